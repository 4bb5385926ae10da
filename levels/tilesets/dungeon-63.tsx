<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-63 library" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-63.png" width="128" height="48"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="340"/>
   <frame tileid="65" duration="340"/>
   <frame tileid="66" duration="340"/>
   <frame tileid="67" duration="340"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="340"/>
   <frame tileid="81" duration="340"/>
   <frame tileid="82" duration="340"/>
   <frame tileid="83" duration="340"/>
  </animation>
 </tile>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
</tileset>
