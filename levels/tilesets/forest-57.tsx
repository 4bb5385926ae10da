<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-57 cliffs" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-57.png" width="128" height="48"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="320"/>
   <frame tileid="11" duration="320"/>
   <frame tileid="12" duration="320"/>
   <frame tileid="13" duration="320"/>
  </animation>
 </tile>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
  </animation>
 </tile>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="200"/>
   <frame tileid="55" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="57" duration="200"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="600"/>
   <frame tileid="67" duration="600"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="200"/>
   <frame tileid="71" duration="200"/>
   <frame tileid="72" duration="200"/>
   <frame tileid="73" duration="200"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="320"/>
   <frame tileid="75" duration="320"/>
   <frame tileid="76" duration="320"/>
   <frame tileid="77" duration="320"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="600"/>
   <frame tileid="83" duration="600"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="200"/>
   <frame tileid="87" duration="200"/>
   <frame tileid="88" duration="200"/>
   <frame tileid="89" duration="200"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="320"/>
   <frame tileid="91" duration="320"/>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
  </animation>
 </tile>
</tileset>
