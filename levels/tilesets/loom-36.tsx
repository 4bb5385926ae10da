<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-36" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-36.png" width="128" height="48"/>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="600"/>
   <frame tileid="46" duration="600"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="600"/>
   <frame tileid="47" duration="600"/>
  </animation>
 </tile>
</tileset>
