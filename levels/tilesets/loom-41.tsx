<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-41" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-41.png" width="128" height="48"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="300"/>
   <frame tileid="66" duration="300"/>
   <frame tileid="68" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="72" duration="300"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="150"/>
   <frame tileid="76" duration="150"/>
   <frame tileid="78" duration="150"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="150"/>
   <frame tileid="77" duration="150"/>
   <frame tileid="79" duration="150"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="300"/>
   <frame tileid="82" duration="300"/>
   <frame tileid="84" duration="300"/>
   <frame tileid="86" duration="300"/>
   <frame tileid="88" duration="300"/>
  </animation>
 </tile>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall">
  <animation>
   <frame tileid="91" duration="150"/>
   <frame tileid="93" duration="150"/>
   <frame tileid="95" duration="150"/>
  </animation>
 </tile>
</tileset>
