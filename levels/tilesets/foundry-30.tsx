<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-30" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-30.png" width="128" height="48"/>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="240"/>
   <frame tileid="87" duration="240"/>
   <frame tileid="88" duration="240"/>
   <frame tileid="89" duration="240"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="240"/>
   <frame tileid="91" duration="240"/>
   <frame tileid="92" duration="240"/>
   <frame tileid="93" duration="240"/>
  </animation>
 </tile>
</tileset>
