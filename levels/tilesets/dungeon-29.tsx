<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-29 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-29.png" width="128" height="48"/>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="110"/>
   <frame tileid="57" duration="110"/>
   <frame tileid="62" duration="110"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="110"/>
   <frame tileid="73" duration="110"/>
   <frame tileid="78" duration="110"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="110"/>
   <frame tileid="89" duration="110"/>
   <frame tileid="94" duration="110"/>
  </animation>
 </tile>
</tileset>
