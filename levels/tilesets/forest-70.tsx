<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-70 stones" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-70.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="4" duration="140"/>
   <frame tileid="8" duration="140"/>
   <frame tileid="12" duration="140"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="140"/>
   <frame tileid="5" duration="140"/>
   <frame tileid="9" duration="140"/>
   <frame tileid="13" duration="140"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="140"/>
   <frame tileid="6" duration="140"/>
   <frame tileid="10" duration="140"/>
   <frame tileid="14" duration="140"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="140"/>
   <frame tileid="7" duration="140"/>
   <frame tileid="11" duration="140"/>
   <frame tileid="15" duration="140"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="140"/>
   <frame tileid="20" duration="140"/>
   <frame tileid="24" duration="140"/>
   <frame tileid="28" duration="140"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="140"/>
   <frame tileid="21" duration="140"/>
   <frame tileid="25" duration="140"/>
   <frame tileid="29" duration="140"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="26" duration="140"/>
   <frame tileid="30" duration="140"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="140"/>
   <frame tileid="23" duration="140"/>
   <frame tileid="27" duration="140"/>
   <frame tileid="31" duration="140"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="140"/>
   <frame tileid="36" duration="140"/>
   <frame tileid="40" duration="140"/>
   <frame tileid="44" duration="140"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="140"/>
   <frame tileid="37" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="45" duration="140"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="140"/>
   <frame tileid="38" duration="140"/>
   <frame tileid="42" duration="140"/>
   <frame tileid="46" duration="140"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="140"/>
   <frame tileid="39" duration="140"/>
   <frame tileid="43" duration="140"/>
   <frame tileid="47" duration="140"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="140"/>
   <frame tileid="52" duration="140"/>
   <frame tileid="56" duration="140"/>
   <frame tileid="60" duration="140"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="140"/>
   <frame tileid="53" duration="140"/>
   <frame tileid="57" duration="140"/>
   <frame tileid="61" duration="140"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="140"/>
   <frame tileid="54" duration="140"/>
   <frame tileid="58" duration="140"/>
   <frame tileid="62" duration="140"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="140"/>
   <frame tileid="55" duration="140"/>
   <frame tileid="59" duration="140"/>
   <frame tileid="63" duration="140"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="140"/>
   <frame tileid="68" duration="140"/>
   <frame tileid="72" duration="140"/>
   <frame tileid="76" duration="140"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="140"/>
   <frame tileid="69" duration="140"/>
   <frame tileid="73" duration="140"/>
   <frame tileid="77" duration="140"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="140"/>
   <frame tileid="70" duration="140"/>
   <frame tileid="74" duration="140"/>
   <frame tileid="78" duration="140"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="140"/>
   <frame tileid="71" duration="140"/>
   <frame tileid="75" duration="140"/>
   <frame tileid="79" duration="140"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="140"/>
   <frame tileid="84" duration="140"/>
   <frame tileid="88" duration="140"/>
   <frame tileid="92" duration="140"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="140"/>
   <frame tileid="85" duration="140"/>
   <frame tileid="89" duration="140"/>
   <frame tileid="93" duration="140"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="140"/>
   <frame tileid="86" duration="140"/>
   <frame tileid="90" duration="140"/>
   <frame tileid="94" duration="140"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="140"/>
   <frame tileid="87" duration="140"/>
   <frame tileid="91" duration="140"/>
   <frame tileid="95" duration="140"/>
  </animation>
 </tile>
</tileset>
