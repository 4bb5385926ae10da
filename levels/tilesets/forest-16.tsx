<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-16 trees" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-16.png" width="128" height="48"/>
 <tile id="80" type="grass">
  <animation>
   <frame tileid="80" duration="300"/>
   <frame tileid="81" duration="300"/>
   <frame tileid="82" duration="300"/>
   <frame tileid="83" duration="300"/>
  </animation>
 </tile>
</tileset>
