<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-54 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-54.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="4" duration="200"/>
   <frame tileid="6" duration="200"/>
   <frame tileid="8" duration="200"/>
   <frame tileid="10" duration="200"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="200"/>
   <frame tileid="3" duration="200"/>
   <frame tileid="5" duration="200"/>
   <frame tileid="7" duration="200"/>
   <frame tileid="9" duration="200"/>
   <frame tileid="11" duration="200"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="200"/>
   <frame tileid="18" duration="200"/>
   <frame tileid="20" duration="200"/>
   <frame tileid="22" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="26" duration="200"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="200"/>
   <frame tileid="19" duration="200"/>
   <frame tileid="21" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="25" duration="200"/>
   <frame tileid="27" duration="200"/>
  </animation>
 </tile>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="200"/>
   <frame tileid="34" duration="200"/>
   <frame tileid="36" duration="200"/>
   <frame tileid="38" duration="200"/>
   <frame tileid="40" duration="200"/>
   <frame tileid="42" duration="200"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="200"/>
   <frame tileid="35" duration="200"/>
   <frame tileid="37" duration="200"/>
   <frame tileid="39" duration="200"/>
   <frame tileid="41" duration="200"/>
   <frame tileid="43" duration="200"/>
  </animation>
 </tile>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="200"/>
   <frame tileid="50" duration="200"/>
   <frame tileid="52" duration="200"/>
   <frame tileid="54" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="58" duration="200"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="200"/>
   <frame tileid="51" duration="200"/>
   <frame tileid="53" duration="200"/>
   <frame tileid="55" duration="200"/>
   <frame tileid="57" duration="200"/>
   <frame tileid="59" duration="200"/>
  </animation>
 </tile>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="300"/>
   <frame tileid="66" duration="300"/>
   <frame tileid="68" duration="300"/>
   <frame tileid="70" duration="300"/>
   <frame tileid="72" duration="300"/>
  </animation>
 </tile>
 <tile id="76" type="floor"/>
 <tile id="77" type="floor"/>
 <tile id="78" type="floor"/>
 <tile id="79" type="floor"/>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="300"/>
   <frame tileid="82" duration="300"/>
   <frame tileid="84" duration="300"/>
   <frame tileid="86" duration="300"/>
   <frame tileid="88" duration="300"/>
  </animation>
 </tile>
 <tile id="92" type="floor"/>
 <tile id="93" type="floor"/>
 <tile id="94" type="floor"/>
 <tile id="95" type="floor"/>
</tileset>
