<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-45 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-45.png" width="128" height="48"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="110"/>
   <frame tileid="52" duration="110"/>
   <frame tileid="55" duration="110"/>
   <frame tileid="58" duration="110"/>
  </animation>
 </tile>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="64" type="wall">
  <animation>
   <frame tileid="64" duration="110"/>
   <frame tileid="67" duration="110"/>
   <frame tileid="70" duration="110"/>
   <frame tileid="73" duration="110"/>
  </animation>
 </tile>
 <tile id="65" type="wall">
  <animation>
   <frame tileid="65" duration="110"/>
   <frame tileid="68" duration="110"/>
   <frame tileid="71" duration="110"/>
   <frame tileid="74" duration="110"/>
  </animation>
 </tile>
 <tile id="66" type="wall">
  <animation>
   <frame tileid="66" duration="110"/>
   <frame tileid="69" duration="110"/>
   <frame tileid="72" duration="110"/>
   <frame tileid="75" duration="110"/>
  </animation>
 </tile>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
</tileset>
