<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-23 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-23.png" width="128" height="48"/>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="700"/>
   <frame tileid="78" duration="700"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="700"/>
   <frame tileid="79" duration="700"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="700"/>
   <frame tileid="94" duration="700"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="700"/>
   <frame tileid="95" duration="700"/>
  </animation>
 </tile>
</tileset>
