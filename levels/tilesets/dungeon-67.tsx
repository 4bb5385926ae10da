<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-67 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-67.png" width="128" height="48"/>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="380"/>
   <frame tileid="8" duration="380"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="380"/>
   <frame tileid="9" duration="380"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="380"/>
   <frame tileid="10" duration="380"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="380"/>
   <frame tileid="11" duration="380"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="600"/>
   <frame tileid="14" duration="600"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="600"/>
   <frame tileid="15" duration="600"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="380"/>
   <frame tileid="23" duration="380"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="380"/>
   <frame tileid="24" duration="380"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="380"/>
   <frame tileid="25" duration="380"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="380"/>
   <frame tileid="26" duration="380"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="380"/>
   <frame tileid="27" duration="380"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="30" duration="600"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="600"/>
   <frame tileid="31" duration="600"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="380"/>
   <frame tileid="38" duration="380"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="380"/>
   <frame tileid="39" duration="380"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="380"/>
   <frame tileid="40" duration="380"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="380"/>
   <frame tileid="41" duration="380"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="380"/>
   <frame tileid="42" duration="380"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="380"/>
   <frame tileid="43" duration="380"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="170"/>
   <frame tileid="45" duration="170"/>
   <frame tileid="46" duration="170"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="380"/>
   <frame tileid="54" duration="380"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="380"/>
   <frame tileid="55" duration="380"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="380"/>
   <frame tileid="56" duration="380"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="380"/>
   <frame tileid="57" duration="380"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="380"/>
   <frame tileid="58" duration="380"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="380"/>
   <frame tileid="59" duration="380"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="380"/>
   <frame tileid="70" duration="380"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="380"/>
   <frame tileid="71" duration="380"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="380"/>
   <frame tileid="72" duration="380"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="380"/>
   <frame tileid="73" duration="380"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="380"/>
   <frame tileid="74" duration="380"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="310"/>
   <frame tileid="81" duration="310"/>
   <frame tileid="82" duration="310"/>
   <frame tileid="83" duration="310"/>
   <frame tileid="84" duration="310"/>
   <frame tileid="85" duration="310"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="210"/>
   <frame tileid="87" duration="210"/>
   <frame tileid="88" duration="210"/>
   <frame tileid="89" duration="210"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="520"/>
   <frame tileid="91" duration="520"/>
  </animation>
 </tile>
</tileset>
