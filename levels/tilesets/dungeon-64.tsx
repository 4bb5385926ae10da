<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-64 library" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-64.png" width="128" height="48"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="11" duration="170"/>
  </animation>
 </tile>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="170"/>
   <frame tileid="55" duration="170"/>
   <frame tileid="59" duration="170"/>
  </animation>
 </tile>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
</tileset>
