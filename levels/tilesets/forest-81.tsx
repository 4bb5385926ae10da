<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-81 details" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-81.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="700"/>
   <frame tileid="6" duration="700"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="700"/>
   <frame tileid="10" duration="700"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="700"/>
   <frame tileid="11" duration="700"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="700"/>
   <frame tileid="22" duration="700"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="700"/>
   <frame tileid="23" duration="700"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="700"/>
   <frame tileid="24" duration="700"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="700"/>
   <frame tileid="25" duration="700"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="700"/>
   <frame tileid="26" duration="700"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="700"/>
   <frame tileid="27" duration="700"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="700"/>
   <frame tileid="38" duration="700"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="700"/>
   <frame tileid="39" duration="700"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="700"/>
   <frame tileid="40" duration="700"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="700"/>
   <frame tileid="41" duration="700"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="700"/>
   <frame tileid="42" duration="700"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="700"/>
   <frame tileid="54" duration="700"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="700"/>
   <frame tileid="55" duration="700"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="700"/>
   <frame tileid="59" duration="700"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="700"/>
   <frame tileid="70" duration="700"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="700"/>
   <frame tileid="71" duration="700"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="700"/>
   <frame tileid="72" duration="700"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="700"/>
   <frame tileid="73" duration="700"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="700"/>
   <frame tileid="74" duration="700"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="700"/>
   <frame tileid="75" duration="700"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="700"/>
   <frame tileid="87" duration="700"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="700"/>
   <frame tileid="88" duration="700"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="700"/>
   <frame tileid="89" duration="700"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="700"/>
   <frame tileid="90" duration="700"/>
  </animation>
 </tile>
</tileset>
