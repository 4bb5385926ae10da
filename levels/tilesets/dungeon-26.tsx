<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-26 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-26.png" width="128" height="48"/>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="370"/>
   <frame tileid="90" duration="370"/>
   <frame tileid="92" duration="370"/>
   <frame tileid="94" duration="370"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="370"/>
   <frame tileid="91" duration="370"/>
   <frame tileid="93" duration="370"/>
   <frame tileid="95" duration="370"/>
  </animation>
 </tile>
</tileset>
