<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-43" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-43.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="420"/>
   <frame tileid="3" duration="420"/>
   <frame tileid="6" duration="420"/>
   <frame tileid="9" duration="420"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="420"/>
   <frame tileid="4" duration="420"/>
   <frame tileid="7" duration="420"/>
   <frame tileid="10" duration="420"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="420"/>
   <frame tileid="5" duration="420"/>
   <frame tileid="8" duration="420"/>
   <frame tileid="11" duration="420"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="420"/>
   <frame tileid="19" duration="420"/>
   <frame tileid="22" duration="420"/>
   <frame tileid="25" duration="420"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="420"/>
   <frame tileid="20" duration="420"/>
   <frame tileid="23" duration="420"/>
   <frame tileid="26" duration="420"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="420"/>
   <frame tileid="21" duration="420"/>
   <frame tileid="24" duration="420"/>
   <frame tileid="27" duration="420"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="420"/>
   <frame tileid="35" duration="420"/>
   <frame tileid="38" duration="420"/>
   <frame tileid="41" duration="420"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="420"/>
   <frame tileid="36" duration="420"/>
   <frame tileid="39" duration="420"/>
   <frame tileid="42" duration="420"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="420"/>
   <frame tileid="37" duration="420"/>
   <frame tileid="40" duration="420"/>
   <frame tileid="43" duration="420"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="420"/>
   <frame tileid="51" duration="420"/>
   <frame tileid="54" duration="420"/>
   <frame tileid="57" duration="420"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="420"/>
   <frame tileid="52" duration="420"/>
   <frame tileid="55" duration="420"/>
   <frame tileid="58" duration="420"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="420"/>
   <frame tileid="53" duration="420"/>
   <frame tileid="56" duration="420"/>
   <frame tileid="59" duration="420"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="420"/>
   <frame tileid="67" duration="420"/>
   <frame tileid="70" duration="420"/>
   <frame tileid="73" duration="420"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="420"/>
   <frame tileid="68" duration="420"/>
   <frame tileid="71" duration="420"/>
   <frame tileid="74" duration="420"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="420"/>
   <frame tileid="69" duration="420"/>
   <frame tileid="72" duration="420"/>
   <frame tileid="75" duration="420"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="420"/>
   <frame tileid="83" duration="420"/>
   <frame tileid="86" duration="420"/>
   <frame tileid="89" duration="420"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="420"/>
   <frame tileid="84" duration="420"/>
   <frame tileid="87" duration="420"/>
   <frame tileid="90" duration="420"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="420"/>
   <frame tileid="85" duration="420"/>
   <frame tileid="88" duration="420"/>
   <frame tileid="91" duration="420"/>
  </animation>
 </tile>
</tileset>
