<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-62" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-62.png" width="128" height="48"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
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
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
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
