<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-55 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-55.png" width="128" height="48"/>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="220"/>
   <frame tileid="22" duration="220"/>
   <frame tileid="64" duration="220"/>
   <frame tileid="70" duration="220"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="220"/>
   <frame tileid="23" duration="220"/>
   <frame tileid="65" duration="220"/>
   <frame tileid="71" duration="220"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="220"/>
   <frame tileid="24" duration="220"/>
   <frame tileid="66" duration="220"/>
   <frame tileid="72" duration="220"/>
  </animation>
 </tile>
 <tile id="19" type="wall">
  <animation>
   <frame tileid="19" duration="220"/>
   <frame tileid="25" duration="220"/>
   <frame tileid="67" duration="220"/>
   <frame tileid="73" duration="220"/>
  </animation>
 </tile>
 <tile id="20" type="wall">
  <animation>
   <frame tileid="20" duration="220"/>
   <frame tileid="26" duration="220"/>
   <frame tileid="68" duration="220"/>
   <frame tileid="74" duration="220"/>
  </animation>
 </tile>
 <tile id="21" type="wall">
  <animation>
   <frame tileid="21" duration="220"/>
   <frame tileid="27" duration="220"/>
   <frame tileid="69" duration="220"/>
   <frame tileid="75" duration="220"/>
  </animation>
 </tile>
 <tile id="32" type="wall">
  <animation>
   <frame tileid="32" duration="220"/>
   <frame tileid="38" duration="220"/>
   <frame tileid="80" duration="220"/>
   <frame tileid="86" duration="220"/>
  </animation>
 </tile>
 <tile id="33" type="wall">
  <animation>
   <frame tileid="33" duration="220"/>
   <frame tileid="39" duration="220"/>
   <frame tileid="81" duration="220"/>
   <frame tileid="87" duration="220"/>
  </animation>
 </tile>
 <tile id="34" type="wall">
  <animation>
   <frame tileid="34" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="82" duration="220"/>
   <frame tileid="88" duration="220"/>
  </animation>
 </tile>
 <tile id="35" type="wall">
  <animation>
   <frame tileid="35" duration="220"/>
   <frame tileid="41" duration="220"/>
   <frame tileid="83" duration="220"/>
   <frame tileid="89" duration="220"/>
  </animation>
 </tile>
 <tile id="36" type="wall">
  <animation>
   <frame tileid="36" duration="220"/>
   <frame tileid="42" duration="220"/>
   <frame tileid="84" duration="220"/>
   <frame tileid="90" duration="220"/>
  </animation>
 </tile>
 <tile id="37" type="wall">
  <animation>
   <frame tileid="37" duration="220"/>
   <frame tileid="43" duration="220"/>
   <frame tileid="85" duration="220"/>
   <frame tileid="91" duration="220"/>
  </animation>
 </tile>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="600"/>
   <frame tileid="79" duration="600"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="600"/>
   <frame tileid="95" duration="600"/>
  </animation>
 </tile>
</tileset>
