<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-80 litter" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-80.png" width="128" height="48"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="640"/>
   <frame tileid="65" duration="640"/>
   <frame tileid="66" duration="640"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="570"/>
   <frame tileid="68" duration="570"/>
   <frame tileid="69" duration="570"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="500"/>
   <frame tileid="71" duration="500"/>
   <frame tileid="72" duration="500"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="500"/>
   <frame tileid="74" duration="500"/>
   <frame tileid="75" duration="500"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="500"/>
   <frame tileid="77" duration="500"/>
   <frame tileid="78" duration="500"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="500"/>
   <frame tileid="81" duration="500"/>
   <frame tileid="82" duration="500"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="780"/>
   <frame tileid="84" duration="780"/>
   <frame tileid="85" duration="780"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="710"/>
   <frame tileid="87" duration="710"/>
   <frame tileid="88" duration="710"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="570"/>
   <frame tileid="90" duration="570"/>
   <frame tileid="91" duration="570"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="570"/>
   <frame tileid="93" duration="570"/>
   <frame tileid="94" duration="570"/>
  </animation>
 </tile>
</tileset>
