<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-19" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-19.png" width="128" height="48"/>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="240"/>
   <frame tileid="73" duration="240"/>
   <frame tileid="74" duration="240"/>
   <frame tileid="75" duration="240"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="240"/>
   <frame tileid="77" duration="240"/>
   <frame tileid="78" duration="240"/>
   <frame tileid="79" duration="240"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="240"/>
   <frame tileid="89" duration="240"/>
   <frame tileid="90" duration="240"/>
   <frame tileid="91" duration="240"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="240"/>
   <frame tileid="93" duration="240"/>
   <frame tileid="94" duration="240"/>
   <frame tileid="95" duration="240"/>
  </animation>
 </tile>
</tileset>
