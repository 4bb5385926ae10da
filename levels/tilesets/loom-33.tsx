<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-33" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-33.png" width="128" height="48"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="480"/>
   <frame tileid="17" duration="480"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="550"/>
   <frame tileid="19" duration="550"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="480"/>
   <frame tileid="23" duration="480"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="550"/>
   <frame tileid="25" duration="550"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="480"/>
   <frame tileid="29" duration="480"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="550"/>
   <frame tileid="31" duration="550"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="480"/>
   <frame tileid="33" duration="480"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="480"/>
   <frame tileid="39" duration="480"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="480"/>
   <frame tileid="45" duration="480"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="480"/>
   <frame tileid="67" duration="480"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="550"/>
   <frame tileid="69" duration="550"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="480"/>
   <frame tileid="73" duration="480"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="550"/>
   <frame tileid="75" duration="550"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="480"/>
   <frame tileid="79" duration="480"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="480"/>
   <frame tileid="83" duration="480"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="480"/>
   <frame tileid="89" duration="480"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="480"/>
   <frame tileid="95" duration="480"/>
  </animation>
 </tile>
</tileset>
