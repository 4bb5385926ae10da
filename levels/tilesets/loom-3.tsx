<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-3" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-3.png" width="128" height="48"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="floor"/>
 <tile id="3" type="floor"/>
 <tile id="4" type="floor"/>
 <tile id="5" type="floor"/>
 <tile id="6" type="floor"/>
 <tile id="7" type="floor"/>
 <tile id="8" type="floor"/>
 <tile id="9" type="floor"/>
 <tile id="10" type="floor"/>
 <tile id="11" type="floor"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="18" type="floor"/>
 <tile id="19" type="floor"/>
 <tile id="20" type="floor"/>
 <tile id="21" type="floor"/>
 <tile id="22" type="floor"/>
 <tile id="23" type="floor"/>
 <tile id="24" type="floor"/>
 <tile id="25" type="floor"/>
 <tile id="26" type="floor"/>
 <tile id="27" type="floor"/>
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
 <tile id="32" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="35" type="floor"/>
 <tile id="36" type="floor"/>
 <tile id="37" type="floor"/>
 <tile id="38" type="floor"/>
 <tile id="39" type="floor"/>
 <tile id="40" type="floor"/>
 <tile id="41" type="floor"/>
 <tile id="42" type="floor"/>
 <tile id="43" type="floor"/>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="480"/>
   <frame tileid="45" duration="480"/>
  </animation>
 </tile>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="51" type="floor"/>
 <tile id="52" type="floor"/>
 <tile id="53" type="floor"/>
 <tile id="54" type="floor"/>
 <tile id="55" type="floor"/>
 <tile id="56" type="floor"/>
 <tile id="57" type="floor"/>
 <tile id="58" type="floor"/>
 <tile id="59" type="floor"/>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="480"/>
   <frame tileid="79" duration="480"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="480"/>
   <frame tileid="95" duration="480"/>
  </animation>
 </tile>
</tileset>
