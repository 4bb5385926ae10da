<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-54 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-54.png" width="128" height="48"/>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="300"/>
   <frame tileid="6" duration="300"/>
   <frame tileid="8" duration="300"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="300"/>
   <frame tileid="7" duration="300"/>
   <frame tileid="9" duration="300"/>
  </animation>
 </tile>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="300"/>
   <frame tileid="22" duration="300"/>
   <frame tileid="24" duration="300"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="300"/>
   <frame tileid="23" duration="300"/>
   <frame tileid="25" duration="300"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="370"/>
   <frame tileid="38" duration="370"/>
   <frame tileid="40" duration="370"/>
   <frame tileid="42" duration="370"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="370"/>
   <frame tileid="39" duration="370"/>
   <frame tileid="41" duration="370"/>
   <frame tileid="43" duration="370"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="420"/>
   <frame tileid="46" duration="420"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="420"/>
   <frame tileid="47" duration="420"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="57" duration="280"/>
   <frame tileid="60" duration="280"/>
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
 <tile id="68">
  <animation>
   <frame tileid="68" duration="280"/>
   <frame tileid="71" duration="280"/>
   <frame tileid="74" duration="280"/>
   <frame tileid="77" duration="280"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="280"/>
   <frame tileid="72" duration="280"/>
   <frame tileid="75" duration="280"/>
   <frame tileid="78" duration="280"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="220"/>
   <frame tileid="85" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="89" duration="220"/>
   <frame tileid="91" duration="220"/>
   <frame tileid="93" duration="220"/>
  </animation>
 </tile>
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
</tileset>
