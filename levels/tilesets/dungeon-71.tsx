<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-71 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-71.png" width="128" height="48"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="520"/>
   <frame tileid="9" duration="520"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="520"/>
   <frame tileid="10" duration="520"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="520"/>
   <frame tileid="12" duration="520"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="520"/>
   <frame tileid="13" duration="520"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="520"/>
   <frame tileid="14" duration="520"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="520"/>
   <frame tileid="24" duration="520"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="520"/>
   <frame tileid="25" duration="520"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="520"/>
   <frame tileid="26" duration="520"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="520"/>
   <frame tileid="29" duration="520"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="520"/>
   <frame tileid="30" duration="520"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="520"/>
   <frame tileid="31" duration="520"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="520"/>
   <frame tileid="40" duration="520"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="520"/>
   <frame tileid="41" duration="520"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="520"/>
   <frame tileid="46" duration="520"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="520"/>
   <frame tileid="47" duration="520"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="520"/>
   <frame tileid="56" duration="520"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="520"/>
   <frame tileid="57" duration="520"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="520"/>
   <frame tileid="58" duration="520"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="520"/>
   <frame tileid="60" duration="520"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="520"/>
   <frame tileid="62" duration="520"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="520"/>
   <frame tileid="63" duration="520"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="520"/>
   <frame tileid="73" duration="520"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="520"/>
   <frame tileid="74" duration="520"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="520"/>
   <frame tileid="75" duration="520"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="520"/>
   <frame tileid="76" duration="520"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="520"/>
   <frame tileid="77" duration="520"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="520"/>
   <frame tileid="78" duration="520"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="220"/>
   <frame tileid="82" duration="220"/>
   <frame tileid="84" duration="220"/>
   <frame tileid="86" duration="220"/>
   <frame tileid="88" duration="220"/>
   <frame tileid="90" duration="220"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="220"/>
   <frame tileid="83" duration="220"/>
   <frame tileid="85" duration="220"/>
   <frame tileid="87" duration="220"/>
   <frame tileid="89" duration="220"/>
   <frame tileid="91" duration="220"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="420"/>
   <frame tileid="94" duration="420"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="420"/>
   <frame tileid="95" duration="420"/>
  </animation>
 </tile>
</tileset>
