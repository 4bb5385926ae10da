<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-26 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-26.png" width="128" height="48"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="600"/>
   <frame tileid="14" duration="600"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="600"/>
   <frame tileid="15" duration="600"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="190"/>
   <frame tileid="24" duration="190"/>
   <frame tileid="26" duration="190"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="190"/>
   <frame tileid="25" duration="190"/>
   <frame tileid="27" duration="190"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="30" duration="600"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="600"/>
   <frame tileid="31" duration="600"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="170"/>
   <frame tileid="45" duration="170"/>
   <frame tileid="46" duration="170"/>
  </animation>
 </tile>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="150"/>
   <frame tileid="72" duration="150"/>
   <frame tileid="74" duration="150"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="150"/>
   <frame tileid="73" duration="150"/>
   <frame tileid="75" duration="150"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="570"/>
   <frame tileid="77" duration="570"/>
   <frame tileid="78" duration="570"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="150"/>
   <frame tileid="89" duration="150"/>
   <frame tileid="91" duration="150"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="710"/>
   <frame tileid="93" duration="710"/>
   <frame tileid="94" duration="710"/>
  </animation>
 </tile>
</tileset>
