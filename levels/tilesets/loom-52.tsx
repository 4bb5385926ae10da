<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-52" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-52.png" width="128" height="48"/>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="600"/>
   <frame tileid="67" duration="600"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="600"/>
   <frame tileid="83" duration="600"/>
  </animation>
 </tile>
</tileset>
