<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-68 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-68.png" width="128" height="48"/>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="400"/>
   <frame tileid="25" duration="400"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="400"/>
   <frame tileid="27" duration="400"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="400"/>
   <frame tileid="28" duration="400"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="400"/>
   <frame tileid="30" duration="400"/>
  </animation>
 </tile>
</tileset>
