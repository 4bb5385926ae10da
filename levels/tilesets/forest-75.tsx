<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-75 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-75.png" width="128" height="48"/>
 <tile id="0" type="wall">
  <animation>
   <frame tileid="0" duration="90"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="6" duration="90"/>
   <frame tileid="9" duration="90"/>
  </animation>
 </tile>
 <tile id="1" type="wall">
  <animation>
   <frame tileid="1" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="7" duration="90"/>
   <frame tileid="10" duration="90"/>
  </animation>
 </tile>
 <tile id="2" type="wall">
  <animation>
   <frame tileid="2" duration="90"/>
   <frame tileid="5" duration="90"/>
   <frame tileid="8" duration="90"/>
   <frame tileid="11" duration="90"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="13" duration="320"/>
   <frame tileid="14" duration="320"/>
   <frame tileid="15" duration="320"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="25" duration="90"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="23" duration="90"/>
   <frame tileid="26" duration="90"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="24" duration="90"/>
   <frame tileid="27" duration="90"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
   <frame tileid="30" duration="320"/>
   <frame tileid="31" duration="320"/>
  </animation>
 </tile>
 <tile id="32" type="wall">
  <animation>
   <frame tileid="32" duration="90"/>
   <frame tileid="35" duration="90"/>
   <frame tileid="38" duration="90"/>
   <frame tileid="41" duration="90"/>
  </animation>
 </tile>
 <tile id="33" type="wall">
  <animation>
   <frame tileid="33" duration="90"/>
   <frame tileid="36" duration="90"/>
   <frame tileid="39" duration="90"/>
   <frame tileid="42" duration="90"/>
  </animation>
 </tile>
 <tile id="34" type="wall">
  <animation>
   <frame tileid="34" duration="90"/>
   <frame tileid="37" duration="90"/>
   <frame tileid="40" duration="90"/>
   <frame tileid="43" duration="90"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="48" type="wall">
  <animation>
   <frame tileid="48" duration="90"/>
   <frame tileid="51" duration="90"/>
   <frame tileid="54" duration="90"/>
   <frame tileid="57" duration="90"/>
  </animation>
 </tile>
 <tile id="49" type="wall">
  <animation>
   <frame tileid="49" duration="90"/>
   <frame tileid="52" duration="90"/>
   <frame tileid="55" duration="90"/>
   <frame tileid="58" duration="90"/>
  </animation>
 </tile>
 <tile id="50" type="wall">
  <animation>
   <frame tileid="50" duration="90"/>
   <frame tileid="53" duration="90"/>
   <frame tileid="56" duration="90"/>
   <frame tileid="59" duration="90"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="64" type="wall">
  <animation>
   <frame tileid="64" duration="90"/>
   <frame tileid="67" duration="90"/>
   <frame tileid="70" duration="90"/>
   <frame tileid="73" duration="90"/>
  </animation>
 </tile>
 <tile id="65" type="wall">
  <animation>
   <frame tileid="65" duration="90"/>
   <frame tileid="68" duration="90"/>
   <frame tileid="71" duration="90"/>
   <frame tileid="74" duration="90"/>
  </animation>
 </tile>
 <tile id="66" type="wall">
  <animation>
   <frame tileid="66" duration="90"/>
   <frame tileid="69" duration="90"/>
   <frame tileid="72" duration="90"/>
   <frame tileid="75" duration="90"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="320"/>
   <frame tileid="77" duration="320"/>
   <frame tileid="78" duration="320"/>
   <frame tileid="79" duration="320"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
   <frame tileid="95" duration="320"/>
  </animation>
 </tile>
</tileset>
