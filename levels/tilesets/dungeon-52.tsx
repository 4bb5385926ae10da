<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-52 walls" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-52.png" width="128" height="48"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="290"/>
   <frame tileid="9" duration="290"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="290"/>
   <frame tileid="10" duration="290"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="290"/>
   <frame tileid="11" duration="290"/>
  </animation>
 </tile>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="290"/>
   <frame tileid="25" duration="290"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="290"/>
   <frame tileid="26" duration="290"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="290"/>
   <frame tileid="27" duration="290"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="290"/>
   <frame tileid="41" duration="290"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="290"/>
   <frame tileid="42" duration="290"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="290"/>
   <frame tileid="43" duration="290"/>
  </animation>
 </tile>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
</tileset>
