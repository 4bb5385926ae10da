<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-42 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-42.png" width="128" height="48"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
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
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="64" type="floor"/>
 <tile id="65" type="floor"/>
 <tile id="66" type="floor"/>
 <tile id="67" type="floor"/>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="230"/>
   <frame tileid="71" duration="230"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="230"/>
   <frame tileid="73" duration="230"/>
  </animation>
 </tile>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="80" type="floor"/>
 <tile id="81" type="floor"/>
 <tile id="82" type="floor"/>
 <tile id="83" type="floor"/>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="230"/>
   <frame tileid="88" duration="230"/>
  </animation>
 </tile>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
</tileset>
