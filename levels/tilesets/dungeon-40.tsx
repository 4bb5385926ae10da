<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-40 library" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-40.png" width="128" height="48"/>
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
 <tile id="47" type="wall"/>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="170"/>
   <frame tileid="55" duration="170"/>
   <frame tileid="59" duration="170"/>
  </animation>
 </tile>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="570"/>
   <frame tileid="93" duration="570"/>
   <frame tileid="94" duration="570"/>
  </animation>
 </tile>
</tileset>
