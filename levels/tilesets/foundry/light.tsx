<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry light" tilewidth="8" tileheight="8" tilecount="1482" columns="38">
 <image source="../../../charset/level/foundry/light.png" width="304" height="312"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="3" duration="260"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="260"/>
   <frame tileid="4" duration="260"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="240"/>
   <frame tileid="17" duration="240"/>
   <frame tileid="19" duration="240"/>
   <frame tileid="21" duration="240"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="240"/>
   <frame tileid="25" duration="240"/>
   <frame tileid="27" duration="240"/>
   <frame tileid="29" duration="240"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="170"/>
   <frame tileid="47" duration="170"/>
   <frame tileid="50" duration="170"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="170"/>
   <frame tileid="48" duration="170"/>
   <frame tileid="51" duration="170"/>
  </animation>
 </tile>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
</tileset>
