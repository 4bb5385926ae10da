<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-69 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-69.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="4" duration="160"/>
   <frame tileid="8" duration="160"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="160"/>
   <frame tileid="5" duration="160"/>
   <frame tileid="9" duration="160"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="160"/>
   <frame tileid="6" duration="160"/>
   <frame tileid="10" duration="160"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="160"/>
   <frame tileid="7" duration="160"/>
   <frame tileid="11" duration="160"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="24" duration="160"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="25" duration="160"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="26" duration="160"/>
  </animation>
 </tile>
 <tile id="19" type="wall">
  <animation>
   <frame tileid="19" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="27" duration="160"/>
  </animation>
 </tile>
 <tile id="32" type="wall">
  <animation>
   <frame tileid="32" duration="160"/>
   <frame tileid="36" duration="160"/>
   <frame tileid="40" duration="160"/>
  </animation>
 </tile>
 <tile id="33" type="wall">
  <animation>
   <frame tileid="33" duration="160"/>
   <frame tileid="37" duration="160"/>
   <frame tileid="41" duration="160"/>
  </animation>
 </tile>
 <tile id="34" type="wall">
  <animation>
   <frame tileid="34" duration="160"/>
   <frame tileid="38" duration="160"/>
   <frame tileid="42" duration="160"/>
  </animation>
 </tile>
 <tile id="35" type="wall">
  <animation>
   <frame tileid="35" duration="160"/>
   <frame tileid="39" duration="160"/>
   <frame tileid="43" duration="160"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="290"/>
   <frame tileid="51" duration="290"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="290"/>
   <frame tileid="52" duration="290"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="290"/>
   <frame tileid="53" duration="290"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="290"/>
   <frame tileid="67" duration="290"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="290"/>
   <frame tileid="68" duration="290"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="290"/>
   <frame tileid="69" duration="290"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="290"/>
   <frame tileid="83" duration="290"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="290"/>
   <frame tileid="84" duration="290"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="290"/>
   <frame tileid="85" duration="290"/>
  </animation>
 </tile>
</tileset>
