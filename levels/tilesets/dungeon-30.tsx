<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-30 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-30.png" width="128" height="48"/>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="110"/>
   <frame tileid="9" duration="110"/>
   <frame tileid="14" duration="110"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="110"/>
   <frame tileid="25" duration="110"/>
   <frame tileid="30" duration="110"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="110"/>
   <frame tileid="41" duration="110"/>
   <frame tileid="46" duration="110"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="110"/>
   <frame tileid="57" duration="110"/>
   <frame tileid="62" duration="110"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="400"/>
   <frame tileid="69" duration="400"/>
   <frame tileid="71" duration="400"/>
   <frame tileid="73" duration="400"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="400"/>
   <frame tileid="70" duration="400"/>
   <frame tileid="72" duration="400"/>
   <frame tileid="74" duration="400"/>
  </animation>
 </tile>
</tileset>
