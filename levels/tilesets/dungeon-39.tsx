<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-39 walls" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-39.png" width="128" height="48"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="130"/>
   <frame tileid="69" duration="130"/>
   <frame tileid="74" duration="130"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="130"/>
   <frame tileid="70" duration="130"/>
   <frame tileid="75" duration="130"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="130"/>
   <frame tileid="71" duration="130"/>
   <frame tileid="76" duration="130"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="130"/>
   <frame tileid="72" duration="130"/>
   <frame tileid="77" duration="130"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="130"/>
   <frame tileid="73" duration="130"/>
   <frame tileid="78" duration="130"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="130"/>
   <frame tileid="85" duration="130"/>
   <frame tileid="90" duration="130"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="130"/>
   <frame tileid="86" duration="130"/>
   <frame tileid="91" duration="130"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="130"/>
   <frame tileid="87" duration="130"/>
   <frame tileid="92" duration="130"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="130"/>
   <frame tileid="88" duration="130"/>
   <frame tileid="93" duration="130"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="130"/>
   <frame tileid="89" duration="130"/>
   <frame tileid="94" duration="130"/>
  </animation>
 </tile>
</tileset>
