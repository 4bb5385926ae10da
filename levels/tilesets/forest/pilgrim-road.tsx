<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest pilgrim road" tilewidth="8" tileheight="8" tilecount="3420" columns="76">
 <image source="../../../charset/level/forest/pilgrim-road.png" width="608" height="360"/>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="300"/>
   <frame tileid="1748" duration="300"/>
   <frame tileid="1750" duration="300"/>
   <frame tileid="1752" duration="300"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="600"/>
   <frame tileid="1754" duration="600"/>
  </animation>
 </tile>
 <tile id="1810">
  <animation>
   <frame tileid="1810" duration="140"/>
   <frame tileid="2457" duration="140"/>
   <frame tileid="2462" duration="140"/>
   <frame tileid="2467" duration="140"/>
  </animation>
 </tile>
 <tile id="1811">
  <animation>
   <frame tileid="1811" duration="140"/>
   <frame tileid="2458" duration="140"/>
   <frame tileid="2463" duration="140"/>
   <frame tileid="2468" duration="140"/>
  </animation>
 </tile>
 <tile id="1812">
  <animation>
   <frame tileid="1812" duration="140"/>
   <frame tileid="2459" duration="140"/>
   <frame tileid="2464" duration="140"/>
   <frame tileid="2469" duration="140"/>
  </animation>
 </tile>
 <tile id="1813">
  <animation>
   <frame tileid="1813" duration="140"/>
   <frame tileid="2460" duration="140"/>
   <frame tileid="2465" duration="140"/>
   <frame tileid="2470" duration="140"/>
  </animation>
 </tile>
 <tile id="1886">
  <animation>
   <frame tileid="1886" duration="140"/>
   <frame tileid="2533" duration="140"/>
   <frame tileid="2538" duration="140"/>
   <frame tileid="2543" duration="140"/>
  </animation>
 </tile>
 <tile id="1887">
  <animation>
   <frame tileid="1887" duration="140"/>
   <frame tileid="2534" duration="140"/>
   <frame tileid="2539" duration="140"/>
   <frame tileid="2544" duration="140"/>
  </animation>
 </tile>
 <tile id="1888">
  <animation>
   <frame tileid="1888" duration="140"/>
   <frame tileid="2535" duration="140"/>
   <frame tileid="2540" duration="140"/>
   <frame tileid="2545" duration="140"/>
  </animation>
 </tile>
 <tile id="1889">
  <animation>
   <frame tileid="1889" duration="140"/>
   <frame tileid="2536" duration="140"/>
   <frame tileid="2541" duration="140"/>
   <frame tileid="2546" duration="140"/>
  </animation>
 </tile>
 <tile id="2637">
  <animation>
   <frame tileid="2637" duration="170"/>
   <frame tileid="2432" duration="170"/>
   <frame tileid="2434" duration="170"/>
  </animation>
 </tile>
 <tile id="3124">
  <animation>
   <frame tileid="3124" duration="600"/>
   <frame tileid="2673" duration="600"/>
  </animation>
 </tile>
 <tile id="3200">
  <animation>
   <frame tileid="3200" duration="600"/>
   <frame tileid="2749" duration="600"/>
  </animation>
 </tile>
</tileset>
