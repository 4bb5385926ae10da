<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-54 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-54.png" width="128" height="48"/>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="300"/>
   <frame tileid="9" duration="300"/>
   <frame tileid="11" duration="300"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="300"/>
   <frame tileid="10" duration="300"/>
   <frame tileid="12" duration="300"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="300"/>
   <frame tileid="25" duration="300"/>
   <frame tileid="27" duration="300"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="300"/>
   <frame tileid="26" duration="300"/>
   <frame tileid="28" duration="300"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="370"/>
   <frame tileid="41" duration="370"/>
   <frame tileid="43" duration="370"/>
   <frame tileid="45" duration="370"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="370"/>
   <frame tileid="42" duration="370"/>
   <frame tileid="44" duration="370"/>
   <frame tileid="46" duration="370"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="280"/>
   <frame tileid="55" duration="280"/>
   <frame tileid="58" duration="280"/>
   <frame tileid="61" duration="280"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="280"/>
   <frame tileid="56" duration="280"/>
   <frame tileid="59" duration="280"/>
   <frame tileid="62" duration="280"/>
  </animation>
 </tile>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="280"/>
   <frame tileid="72" duration="280"/>
   <frame tileid="75" duration="280"/>
   <frame tileid="78" duration="280"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="280"/>
   <frame tileid="73" duration="280"/>
   <frame tileid="76" duration="280"/>
   <frame tileid="79" duration="280"/>
  </animation>
 </tile>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="220"/>
   <frame tileid="86" duration="220"/>
   <frame tileid="88" duration="220"/>
   <frame tileid="90" duration="220"/>
   <frame tileid="92" duration="220"/>
   <frame tileid="94" duration="220"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="89" duration="220"/>
   <frame tileid="91" duration="220"/>
   <frame tileid="93" duration="220"/>
   <frame tileid="95" duration="220"/>
  </animation>
 </tile>
</tileset>
