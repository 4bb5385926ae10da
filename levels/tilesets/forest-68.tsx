<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-68 stones" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-68.png" width="128" height="48"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="600"/>
   <frame tileid="79" duration="600"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="600"/>
   <frame tileid="95" duration="600"/>
  </animation>
 </tile>
</tileset>
