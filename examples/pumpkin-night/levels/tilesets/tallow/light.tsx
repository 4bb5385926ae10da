<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow light" tilewidth="8" tileheight="8" tilecount="1716" columns="52">
 <image source="../../../charset/level/tallow/light.png" width="416" height="264"/>
 <tile id="1493">
  <animation>
   <frame tileid="1493" duration="200"/>
   <frame tileid="1495" duration="200"/>
   <frame tileid="1497" duration="200"/>
   <frame tileid="1499" duration="200"/>
   <frame tileid="1501" duration="200"/>
   <frame tileid="1503" duration="200"/>
   <frame tileid="1505" duration="200"/>
   <frame tileid="1507" duration="200"/>
  </animation>
 </tile>
 <tile id="1664">
  <animation>
   <frame tileid="1664" duration="230"/>
   <frame tileid="1666" duration="230"/>
   <frame tileid="1668" duration="230"/>
   <frame tileid="1670" duration="230"/>
   <frame tileid="1672" duration="230"/>
   <frame tileid="1674" duration="230"/>
   <frame tileid="1676" duration="230"/>
   <frame tileid="1678" duration="230"/>
  </animation>
 </tile>
 <tile id="1680">
  <animation>
   <frame tileid="1680" duration="260"/>
   <frame tileid="1682" duration="260"/>
   <frame tileid="1684" duration="260"/>
   <frame tileid="1686" duration="260"/>
   <frame tileid="1688" duration="260"/>
   <frame tileid="1690" duration="260"/>
   <frame tileid="1692" duration="260"/>
   <frame tileid="1694" duration="260"/>
  </animation>
 </tile>
</tileset>
