<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-22 litter" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-22.png" width="128" height="48"/>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="640"/>
   <frame tileid="46" duration="640"/>
   <frame tileid="47" duration="640"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="500"/>
   <frame tileid="62" duration="500"/>
   <frame tileid="63" duration="500"/>
  </animation>
 </tile>
</tileset>
