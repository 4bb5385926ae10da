<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-36 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-36.png" width="128" height="48"/>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="240"/>
   <frame tileid="10" duration="240"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="240"/>
   <frame tileid="11" duration="240"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="240"/>
   <frame tileid="12" duration="240"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="240"/>
   <frame tileid="13" duration="240"/>
  </animation>
 </tile>
 <tile id="32" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="64" type="floor"/>
 <tile id="65" type="floor"/>
 <tile id="66" type="floor"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
</tileset>
