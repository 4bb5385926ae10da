<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-53" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-53.png" width="128" height="48"/>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="600"/>
   <frame tileid="72" duration="600"/>
  </animation>
 </tile>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="600"/>
   <frame tileid="88" duration="600"/>
  </animation>
 </tile>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
</tileset>
