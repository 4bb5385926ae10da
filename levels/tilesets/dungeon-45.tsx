<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-45 library" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-45.png" width="128" height="48"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="340"/>
   <frame tileid="73" duration="340"/>
   <frame tileid="74" duration="340"/>
   <frame tileid="75" duration="340"/>
  </animation>
 </tile>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="340"/>
   <frame tileid="89" duration="340"/>
   <frame tileid="90" duration="340"/>
   <frame tileid="91" duration="340"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="500"/>
   <frame tileid="93" duration="500"/>
   <frame tileid="94" duration="500"/>
  </animation>
 </tile>
</tileset>
