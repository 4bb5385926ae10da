<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-28 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-28.png" width="128" height="48"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="150"/>
   <frame tileid="9" duration="150"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="150"/>
   <frame tileid="10" duration="150"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="150"/>
   <frame tileid="13" duration="150"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="150"/>
   <frame tileid="14" duration="150"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="150"/>
   <frame tileid="27" duration="150"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="150"/>
   <frame tileid="28" duration="150"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="150"/>
   <frame tileid="29" duration="150"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="150"/>
   <frame tileid="30" duration="150"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="48" type="wall">
  <animation>
   <frame tileid="48" duration="150"/>
   <frame tileid="56" duration="150"/>
  </animation>
 </tile>
 <tile id="49" type="wall">
  <animation>
   <frame tileid="49" duration="150"/>
   <frame tileid="57" duration="150"/>
  </animation>
 </tile>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall">
  <animation>
   <frame tileid="54" duration="150"/>
   <frame tileid="62" duration="150"/>
  </animation>
 </tile>
 <tile id="55" type="wall">
  <animation>
   <frame tileid="55" duration="150"/>
   <frame tileid="63" duration="150"/>
  </animation>
 </tile>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
</tileset>
