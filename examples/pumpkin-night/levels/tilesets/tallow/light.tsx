<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow light" tilewidth="8" tileheight="8" tilecount="832" columns="52">
 <image source="../../../charset/level/tallow/light.png" width="416" height="128"/>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="200"/>
   <frame tileid="611" duration="200"/>
   <frame tileid="613" duration="200"/>
   <frame tileid="615" duration="200"/>
   <frame tileid="617" duration="200"/>
   <frame tileid="619" duration="200"/>
   <frame tileid="621" duration="200"/>
   <frame tileid="623" duration="200"/>
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="230"/>
   <frame tileid="782" duration="230"/>
   <frame tileid="784" duration="230"/>
   <frame tileid="786" duration="230"/>
   <frame tileid="788" duration="230"/>
   <frame tileid="790" duration="230"/>
   <frame tileid="792" duration="230"/>
   <frame tileid="794" duration="230"/>
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="260"/>
   <frame tileid="798" duration="260"/>
   <frame tileid="800" duration="260"/>
   <frame tileid="802" duration="260"/>
   <frame tileid="804" duration="260"/>
   <frame tileid="806" duration="260"/>
   <frame tileid="808" duration="260"/>
   <frame tileid="810" duration="260"/>
  </animation>
 </tile>
</tileset>
