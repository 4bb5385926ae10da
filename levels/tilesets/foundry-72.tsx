<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-72" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-72.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="220"/>
   <frame tileid="3" duration="220"/>
   <frame tileid="6" duration="220"/>
   <frame tileid="9" duration="220"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="220"/>
   <frame tileid="4" duration="220"/>
   <frame tileid="7" duration="220"/>
   <frame tileid="10" duration="220"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="220"/>
   <frame tileid="5" duration="220"/>
   <frame tileid="8" duration="220"/>
   <frame tileid="11" duration="220"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="220"/>
   <frame tileid="19" duration="220"/>
   <frame tileid="22" duration="220"/>
   <frame tileid="25" duration="220"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="220"/>
   <frame tileid="20" duration="220"/>
   <frame tileid="23" duration="220"/>
   <frame tileid="26" duration="220"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="220"/>
   <frame tileid="21" duration="220"/>
   <frame tileid="24" duration="220"/>
   <frame tileid="27" duration="220"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="220"/>
   <frame tileid="35" duration="220"/>
   <frame tileid="38" duration="220"/>
   <frame tileid="41" duration="220"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="220"/>
   <frame tileid="36" duration="220"/>
   <frame tileid="39" duration="220"/>
   <frame tileid="42" duration="220"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="220"/>
   <frame tileid="37" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="43" duration="220"/>
  </animation>
 </tile>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="220"/>
   <frame tileid="52" duration="220"/>
   <frame tileid="55" duration="220"/>
   <frame tileid="58" duration="220"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="220"/>
   <frame tileid="53" duration="220"/>
   <frame tileid="56" duration="220"/>
   <frame tileid="59" duration="220"/>
  </animation>
 </tile>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
</tileset>
