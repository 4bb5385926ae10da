<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-47 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-47.png" width="128" height="48"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="280"/>
   <frame tileid="51" duration="280"/>
   <frame tileid="54" duration="280"/>
   <frame tileid="57" duration="280"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="280"/>
   <frame tileid="52" duration="280"/>
   <frame tileid="55" duration="280"/>
   <frame tileid="58" duration="280"/>
  </animation>
 </tile>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="280"/>
   <frame tileid="68" duration="280"/>
   <frame tileid="71" duration="280"/>
   <frame tileid="74" duration="280"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="280"/>
   <frame tileid="69" duration="280"/>
   <frame tileid="72" duration="280"/>
   <frame tileid="75" duration="280"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="220"/>
   <frame tileid="82" duration="220"/>
   <frame tileid="84" duration="220"/>
   <frame tileid="86" duration="220"/>
   <frame tileid="88" duration="220"/>
   <frame tileid="90" duration="220"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="220"/>
   <frame tileid="83" duration="220"/>
   <frame tileid="85" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="89" duration="220"/>
   <frame tileid="91" duration="220"/>
  </animation>
 </tile>
</tileset>
