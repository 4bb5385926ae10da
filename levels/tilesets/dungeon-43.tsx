<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-43 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-43.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="8" duration="170"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="5" duration="170"/>
   <frame tileid="9" duration="170"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="170"/>
   <frame tileid="6" duration="170"/>
   <frame tileid="10" duration="170"/>
  </animation>
 </tile>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="24" duration="170"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="25" duration="170"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="26" duration="170"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="170"/>
   <frame tileid="23" duration="170"/>
   <frame tileid="27" duration="170"/>
  </animation>
 </tile>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="170"/>
   <frame tileid="36" duration="170"/>
   <frame tileid="40" duration="170"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="41" duration="170"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="170"/>
   <frame tileid="38" duration="170"/>
   <frame tileid="42" duration="170"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="170"/>
   <frame tileid="39" duration="170"/>
   <frame tileid="43" duration="170"/>
  </animation>
 </tile>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="170"/>
   <frame tileid="52" duration="170"/>
   <frame tileid="56" duration="170"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="170"/>
   <frame tileid="53" duration="170"/>
   <frame tileid="57" duration="170"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="170"/>
   <frame tileid="54" duration="170"/>
   <frame tileid="58" duration="170"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="170"/>
   <frame tileid="55" duration="170"/>
   <frame tileid="59" duration="170"/>
  </animation>
 </tile>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="170"/>
   <frame tileid="68" duration="170"/>
   <frame tileid="72" duration="170"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="170"/>
   <frame tileid="69" duration="170"/>
   <frame tileid="73" duration="170"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="170"/>
   <frame tileid="70" duration="170"/>
   <frame tileid="74" duration="170"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="170"/>
   <frame tileid="71" duration="170"/>
   <frame tileid="75" duration="170"/>
  </animation>
 </tile>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="170"/>
   <frame tileid="84" duration="170"/>
   <frame tileid="88" duration="170"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="170"/>
   <frame tileid="85" duration="170"/>
   <frame tileid="89" duration="170"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="170"/>
   <frame tileid="86" duration="170"/>
   <frame tileid="90" duration="170"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="170"/>
   <frame tileid="87" duration="170"/>
   <frame tileid="91" duration="170"/>
  </animation>
 </tile>
</tileset>
