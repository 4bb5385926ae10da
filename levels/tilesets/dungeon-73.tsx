<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-73 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-73.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="3" duration="170"/>
   <frame tileid="6" duration="170"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="7" duration="170"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="170"/>
   <frame tileid="5" duration="170"/>
   <frame tileid="8" duration="170"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="19" duration="170"/>
   <frame tileid="22" duration="170"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="23" duration="170"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="24" duration="170"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="170"/>
   <frame tileid="35" duration="170"/>
   <frame tileid="38" duration="170"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="170"/>
   <frame tileid="36" duration="170"/>
   <frame tileid="39" duration="170"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="40" duration="170"/>
  </animation>
 </tile>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
</tileset>
