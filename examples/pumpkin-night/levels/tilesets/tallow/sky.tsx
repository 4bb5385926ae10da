<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow sky" tilewidth="8" tileheight="8" tilecount="2392" columns="52">
 <image source="../../../charset/level/tallow/sky.png" width="416" height="368"/>
 <tile id="2253">
  <animation>
   <frame tileid="2253" duration="220"/>
   <frame tileid="2257" duration="220"/>
  </animation>
 </tile>
 <tile id="2254">
  <animation>
   <frame tileid="2254" duration="220"/>
   <frame tileid="2258" duration="220"/>
  </animation>
 </tile>
 <tile id="2255">
  <animation>
   <frame tileid="2255" duration="220"/>
   <frame tileid="2259" duration="220"/>
  </animation>
 </tile>
 <tile id="2261">
  <animation>
   <frame tileid="2261" duration="310"/>
   <frame tileid="2263" duration="310"/>
   <frame tileid="2265" duration="310"/>
   <frame tileid="2267" duration="310"/>
  </animation>
 </tile>
 <tile id="2306">
  <animation>
   <frame tileid="2306" duration="220"/>
   <frame tileid="2310" duration="220"/>
  </animation>
 </tile>
 <tile id="2307">
  <animation>
   <frame tileid="2307" duration="220"/>
   <frame tileid="2311" duration="220"/>
  </animation>
 </tile>
</tileset>
