<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-70 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-70.png" width="128" height="48"/>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="300"/>
   <frame tileid="74" duration="300"/>
   <frame tileid="76" duration="300"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="300"/>
   <frame tileid="75" duration="300"/>
   <frame tileid="77" duration="300"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="300"/>
   <frame tileid="90" duration="300"/>
   <frame tileid="92" duration="300"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="300"/>
   <frame tileid="91" duration="300"/>
   <frame tileid="93" duration="300"/>
  </animation>
 </tile>
</tileset>
