<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-60" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-60.png" width="128" height="48"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="420"/>
   <frame tileid="18" duration="420"/>
  </animation>
 </tile>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="72" duration="300"/>
   <frame tileid="74" duration="300"/>
   <frame tileid="76" duration="300"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="300"/>
   <frame tileid="86" duration="300"/>
   <frame tileid="88" duration="300"/>
   <frame tileid="90" duration="300"/>
   <frame tileid="92" duration="300"/>
  </animation>
 </tile>
</tileset>
