<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-76 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-76.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="700"/>
   <frame tileid="2" duration="700"/>
   <frame tileid="4" duration="700"/>
   <frame tileid="6" duration="700"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="700"/>
   <frame tileid="3" duration="700"/>
   <frame tileid="5" duration="700"/>
   <frame tileid="7" duration="700"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="700"/>
   <frame tileid="18" duration="700"/>
   <frame tileid="20" duration="700"/>
   <frame tileid="22" duration="700"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="230"/>
   <frame tileid="57" duration="230"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="230"/>
   <frame tileid="59" duration="230"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="230"/>
   <frame tileid="74" duration="230"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="320"/>
   <frame tileid="77" duration="320"/>
   <frame tileid="78" duration="320"/>
   <frame tileid="79" duration="320"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
   <frame tileid="95" duration="320"/>
  </animation>
 </tile>
</tileset>
