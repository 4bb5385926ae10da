<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-35 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-35.png" width="128" height="48"/>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="240"/>
   <frame tileid="42" duration="240"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="240"/>
   <frame tileid="74" duration="240"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="240"/>
   <frame tileid="75" duration="240"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="240"/>
   <frame tileid="76" duration="240"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="240"/>
   <frame tileid="77" duration="240"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="240"/>
   <frame tileid="90" duration="240"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="240"/>
   <frame tileid="91" duration="240"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="240"/>
   <frame tileid="92" duration="240"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="240"/>
   <frame tileid="93" duration="240"/>
  </animation>
 </tile>
</tileset>
