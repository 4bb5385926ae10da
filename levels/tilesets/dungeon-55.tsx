<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-55 stones" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-55.png" width="128" height="48"/>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="330"/>
   <frame tileid="26" duration="330"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="330"/>
   <frame tileid="27" duration="330"/>
  </animation>
 </tile>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="330"/>
   <frame tileid="42" duration="330"/>
  </animation>
 </tile>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
