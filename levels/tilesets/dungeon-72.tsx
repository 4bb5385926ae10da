<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-72 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-72.png" width="128" height="48"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="90"/>
   <frame tileid="68" duration="90"/>
   <frame tileid="72" duration="90"/>
   <frame tileid="76" duration="90"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="90"/>
   <frame tileid="69" duration="90"/>
   <frame tileid="73" duration="90"/>
   <frame tileid="77" duration="90"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="90"/>
   <frame tileid="70" duration="90"/>
   <frame tileid="74" duration="90"/>
   <frame tileid="78" duration="90"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="90"/>
   <frame tileid="71" duration="90"/>
   <frame tileid="75" duration="90"/>
   <frame tileid="79" duration="90"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="90"/>
   <frame tileid="84" duration="90"/>
   <frame tileid="88" duration="90"/>
   <frame tileid="92" duration="90"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="90"/>
   <frame tileid="85" duration="90"/>
   <frame tileid="89" duration="90"/>
   <frame tileid="93" duration="90"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="90"/>
   <frame tileid="86" duration="90"/>
   <frame tileid="90" duration="90"/>
   <frame tileid="94" duration="90"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="90"/>
   <frame tileid="87" duration="90"/>
   <frame tileid="91" duration="90"/>
   <frame tileid="95" duration="90"/>
  </animation>
 </tile>
</tileset>
