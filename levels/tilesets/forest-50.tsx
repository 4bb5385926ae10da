<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-50 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-50.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="8" duration="130"/>
   <frame tileid="12" duration="130"/>
  </animation>
 </tile>
 <tile id="1" type="wall">
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="9" duration="130"/>
   <frame tileid="13" duration="130"/>
  </animation>
 </tile>
 <tile id="2" type="wall">
  <animation>
   <frame tileid="2" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="10" duration="130"/>
   <frame tileid="14" duration="130"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="130"/>
   <frame tileid="7" duration="130"/>
   <frame tileid="11" duration="130"/>
   <frame tileid="15" duration="130"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="24" duration="130"/>
   <frame tileid="28" duration="130"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="25" duration="130"/>
   <frame tileid="29" duration="130"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="130"/>
   <frame tileid="22" duration="130"/>
   <frame tileid="26" duration="130"/>
   <frame tileid="30" duration="130"/>
  </animation>
 </tile>
 <tile id="19" type="wall">
  <animation>
   <frame tileid="19" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="27" duration="130"/>
   <frame tileid="31" duration="130"/>
  </animation>
 </tile>
 <tile id="32" type="wall">
  <animation>
   <frame tileid="32" duration="130"/>
   <frame tileid="36" duration="130"/>
   <frame tileid="40" duration="130"/>
   <frame tileid="44" duration="130"/>
  </animation>
 </tile>
 <tile id="33" type="wall">
  <animation>
   <frame tileid="33" duration="130"/>
   <frame tileid="37" duration="130"/>
   <frame tileid="41" duration="130"/>
   <frame tileid="45" duration="130"/>
  </animation>
 </tile>
 <tile id="34" type="wall">
  <animation>
   <frame tileid="34" duration="130"/>
   <frame tileid="38" duration="130"/>
   <frame tileid="42" duration="130"/>
   <frame tileid="46" duration="130"/>
  </animation>
 </tile>
 <tile id="35" type="wall">
  <animation>
   <frame tileid="35" duration="130"/>
   <frame tileid="39" duration="130"/>
   <frame tileid="43" duration="130"/>
   <frame tileid="47" duration="130"/>
  </animation>
 </tile>
 <tile id="48" type="wall">
  <animation>
   <frame tileid="48" duration="130"/>
   <frame tileid="52" duration="130"/>
   <frame tileid="56" duration="130"/>
   <frame tileid="60" duration="130"/>
  </animation>
 </tile>
 <tile id="49" type="wall">
  <animation>
   <frame tileid="49" duration="130"/>
   <frame tileid="53" duration="130"/>
   <frame tileid="57" duration="130"/>
   <frame tileid="61" duration="130"/>
  </animation>
 </tile>
 <tile id="50" type="wall">
  <animation>
   <frame tileid="50" duration="130"/>
   <frame tileid="54" duration="130"/>
   <frame tileid="58" duration="130"/>
   <frame tileid="62" duration="130"/>
  </animation>
 </tile>
 <tile id="51" type="wall">
  <animation>
   <frame tileid="51" duration="130"/>
   <frame tileid="55" duration="130"/>
   <frame tileid="59" duration="130"/>
   <frame tileid="63" duration="130"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="130"/>
   <frame tileid="68" duration="130"/>
   <frame tileid="72" duration="130"/>
   <frame tileid="76" duration="130"/>
  </animation>
 </tile>
 <tile id="65" type="wall">
  <animation>
   <frame tileid="65" duration="130"/>
   <frame tileid="69" duration="130"/>
   <frame tileid="73" duration="130"/>
   <frame tileid="77" duration="130"/>
  </animation>
 </tile>
 <tile id="66" type="wall">
  <animation>
   <frame tileid="66" duration="130"/>
   <frame tileid="70" duration="130"/>
   <frame tileid="74" duration="130"/>
   <frame tileid="78" duration="130"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="130"/>
   <frame tileid="71" duration="130"/>
   <frame tileid="75" duration="130"/>
   <frame tileid="79" duration="130"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="82" duration="260"/>
   <frame tileid="84" duration="260"/>
   <frame tileid="86" duration="260"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="260"/>
   <frame tileid="83" duration="260"/>
   <frame tileid="85" duration="260"/>
   <frame tileid="87" duration="260"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="260"/>
   <frame tileid="90" duration="260"/>
   <frame tileid="92" duration="260"/>
   <frame tileid="94" duration="260"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="260"/>
   <frame tileid="91" duration="260"/>
   <frame tileid="93" duration="260"/>
   <frame tileid="95" duration="260"/>
  </animation>
 </tile>
</tileset>
