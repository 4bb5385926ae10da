<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-27 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-27.png" width="128" height="48"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="150"/>
   <frame tileid="9" duration="150"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="150"/>
   <frame tileid="10" duration="150"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="150"/>
   <frame tileid="11" duration="150"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="150"/>
   <frame tileid="12" duration="150"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="150"/>
   <frame tileid="13" duration="150"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="150"/>
   <frame tileid="25" duration="150"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="150"/>
   <frame tileid="26" duration="150"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="150"/>
   <frame tileid="27" duration="150"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="150"/>
   <frame tileid="28" duration="150"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="150"/>
   <frame tileid="29" duration="150"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="150"/>
   <frame tileid="30" duration="150"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="150"/>
   <frame tileid="41" duration="150"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="150"/>
   <frame tileid="42" duration="150"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="150"/>
   <frame tileid="43" duration="150"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="150"/>
   <frame tileid="44" duration="150"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="150"/>
   <frame tileid="45" duration="150"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="150"/>
   <frame tileid="46" duration="150"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="150"/>
   <frame tileid="47" duration="150"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="150"/>
   <frame tileid="56" duration="150"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="150"/>
   <frame tileid="57" duration="150"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="150"/>
   <frame tileid="58" duration="150"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="150"/>
   <frame tileid="62" duration="150"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="150"/>
   <frame tileid="63" duration="150"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="150"/>
   <frame tileid="72" duration="150"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="150"/>
   <frame tileid="73" duration="150"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="150"/>
   <frame tileid="78" duration="150"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="150"/>
   <frame tileid="79" duration="150"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="150"/>
   <frame tileid="88" duration="150"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="150"/>
   <frame tileid="89" duration="150"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="150"/>
   <frame tileid="90" duration="150"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="150"/>
   <frame tileid="93" duration="150"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="150"/>
   <frame tileid="94" duration="150"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="150"/>
   <frame tileid="95" duration="150"/>
  </animation>
 </tile>
</tileset>
