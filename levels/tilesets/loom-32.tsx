<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-32" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-32.png" width="128" height="48"/>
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
 <tile id="49" type="gap"/>
 <tile id="50" type="gap"/>
 <tile id="51" type="gap"/>
 <tile id="55" type="gap"/>
 <tile id="56" type="gap"/>
 <tile id="57" type="gap"/>
 <tile id="64" type="gap"/>
 <tile id="65" type="gap"/>
 <tile id="66" type="gap"/>
 <tile id="67" type="gap"/>
 <tile id="68" type="gap"/>
 <tile id="69" type="gap"/>
 <tile id="70" type="gap"/>
 <tile id="71" type="gap"/>
 <tile id="72" type="gap"/>
 <tile id="73" type="gap"/>
 <tile id="74" type="gap"/>
 <tile id="75" type="gap"/>
 <tile id="80" type="gap"/>
 <tile id="81" type="gap"/>
 <tile id="82" type="gap"/>
 <tile id="83" type="gap"/>
 <tile id="84" type="gap"/>
 <tile id="85" type="gap"/>
 <tile id="86" type="gap"/>
 <tile id="87" type="gap"/>
 <tile id="88" type="gap"/>
 <tile id="89" type="gap"/>
 <tile id="90" type="gap"/>
 <tile id="91" type="gap"/>
</tileset>
