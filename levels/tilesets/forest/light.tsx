<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest light" tilewidth="8" tileheight="8" tilecount="744" columns="31">
 <image source="../../../charset/level/forest/light.png" width="248" height="192"/>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="210"/>
   <frame tileid="405" duration="210"/>
   <frame tileid="407" duration="210"/>
   <frame tileid="409" duration="210"/>
   <frame tileid="411" duration="210"/>
   <frame tileid="413" duration="210"/>
   <frame tileid="415" duration="210"/>
   <frame tileid="417" duration="210"/>
  </animation>
 </tile>
 <tile id="419">
  <animation>
   <frame tileid="419" duration="250"/>
   <frame tileid="421" duration="250"/>
   <frame tileid="423" duration="250"/>
   <frame tileid="425" duration="250"/>
   <frame tileid="427" duration="250"/>
   <frame tileid="429" duration="250"/>
   <frame tileid="431" duration="250"/>
   <frame tileid="433" duration="250"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="210"/>
   <frame tileid="467" duration="210"/>
   <frame tileid="469" duration="210"/>
   <frame tileid="471" duration="210"/>
   <frame tileid="473" duration="210"/>
   <frame tileid="475" duration="210"/>
   <frame tileid="477" duration="210"/>
   <frame tileid="479" duration="210"/>
  </animation>
 </tile>
 <tile id="481">
  <animation>
   <frame tileid="481" duration="250"/>
   <frame tileid="483" duration="250"/>
   <frame tileid="485" duration="250"/>
   <frame tileid="487" duration="250"/>
   <frame tileid="489" duration="250"/>
   <frame tileid="491" duration="250"/>
   <frame tileid="493" duration="250"/>
   <frame tileid="495" duration="250"/>
  </animation>
 </tile>
 <tile id="527">
  <animation>
   <frame tileid="527" duration="200"/>
   <frame tileid="530" duration="200"/>
   <frame tileid="533" duration="200"/>
   <frame tileid="536" duration="200"/>
   <frame tileid="539" duration="200"/>
   <frame tileid="542" duration="200"/>
   <frame tileid="545" duration="200"/>
   <frame tileid="548" duration="200"/>
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="200"/>
   <frame tileid="561" duration="200"/>
   <frame tileid="564" duration="200"/>
   <frame tileid="567" duration="200"/>
   <frame tileid="570" duration="200"/>
   <frame tileid="573" duration="200"/>
   <frame tileid="576" duration="200"/>
   <frame tileid="579" duration="200"/>
  </animation>
 </tile>
 <tile id="559">
  <animation>
   <frame tileid="559" duration="200"/>
   <frame tileid="562" duration="200"/>
   <frame tileid="565" duration="200"/>
   <frame tileid="568" duration="200"/>
   <frame tileid="571" duration="200"/>
   <frame tileid="574" duration="200"/>
   <frame tileid="577" duration="200"/>
   <frame tileid="580" duration="200"/>
  </animation>
 </tile>
 <tile id="590">
  <animation>
   <frame tileid="590" duration="200"/>
   <frame tileid="593" duration="200"/>
   <frame tileid="596" duration="200"/>
   <frame tileid="599" duration="200"/>
   <frame tileid="602" duration="200"/>
   <frame tileid="605" duration="200"/>
   <frame tileid="608" duration="200"/>
   <frame tileid="611" duration="200"/>
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="200"/>
   <frame tileid="654" duration="200"/>
   <frame tileid="657" duration="200"/>
   <frame tileid="660" duration="200"/>
   <frame tileid="663" duration="200"/>
   <frame tileid="666" duration="200"/>
   <frame tileid="669" duration="200"/>
   <frame tileid="672" duration="200"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="200"/>
   <frame tileid="685" duration="200"/>
   <frame tileid="688" duration="200"/>
   <frame tileid="691" duration="200"/>
   <frame tileid="694" duration="200"/>
   <frame tileid="697" duration="200"/>
   <frame tileid="700" duration="200"/>
   <frame tileid="703" duration="200"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="200"/>
   <frame tileid="686" duration="200"/>
   <frame tileid="689" duration="200"/>
   <frame tileid="692" duration="200"/>
   <frame tileid="695" duration="200"/>
   <frame tileid="698" duration="200"/>
   <frame tileid="701" duration="200"/>
   <frame tileid="704" duration="200"/>
  </animation>
 </tile>
 <tile id="714">
  <animation>
   <frame tileid="714" duration="200"/>
   <frame tileid="717" duration="200"/>
   <frame tileid="720" duration="200"/>
   <frame tileid="723" duration="200"/>
   <frame tileid="726" duration="200"/>
   <frame tileid="729" duration="200"/>
   <frame tileid="732" duration="200"/>
   <frame tileid="735" duration="200"/>
  </animation>
 </tile>
</tileset>
