<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-71" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-71.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="8" duration="170"/>
   <frame tileid="12" duration="170"/>
  </animation>
 </tile>
 <tile id="1" type="wall">
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="5" duration="170"/>
   <frame tileid="9" duration="170"/>
   <frame tileid="13" duration="170"/>
  </animation>
 </tile>
 <tile id="2" type="wall">
  <animation>
   <frame tileid="2" duration="170"/>
   <frame tileid="6" duration="170"/>
   <frame tileid="10" duration="170"/>
   <frame tileid="14" duration="170"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="11" duration="170"/>
   <frame tileid="15" duration="170"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="24" duration="170"/>
   <frame tileid="28" duration="170"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="25" duration="170"/>
   <frame tileid="29" duration="170"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="30" duration="170"/>
  </animation>
 </tile>
 <tile id="19" type="wall">
  <animation>
   <frame tileid="19" duration="170"/>
   <frame tileid="23" duration="170"/>
   <frame tileid="27" duration="170"/>
   <frame tileid="31" duration="170"/>
  </animation>
 </tile>
 <tile id="32" type="wall">
  <animation>
   <frame tileid="32" duration="170"/>
   <frame tileid="36" duration="170"/>
   <frame tileid="40" duration="170"/>
   <frame tileid="44" duration="170"/>
  </animation>
 </tile>
 <tile id="33" type="wall">
  <animation>
   <frame tileid="33" duration="170"/>
   <frame tileid="37" duration="170"/>
   <frame tileid="41" duration="170"/>
   <frame tileid="45" duration="170"/>
  </animation>
 </tile>
 <tile id="34" type="wall">
  <animation>
   <frame tileid="34" duration="170"/>
   <frame tileid="38" duration="170"/>
   <frame tileid="42" duration="170"/>
   <frame tileid="46" duration="170"/>
  </animation>
 </tile>
 <tile id="35" type="wall">
  <animation>
   <frame tileid="35" duration="170"/>
   <frame tileid="39" duration="170"/>
   <frame tileid="43" duration="170"/>
   <frame tileid="47" duration="170"/>
  </animation>
 </tile>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall">
  <animation>
   <frame tileid="51" duration="170"/>
   <frame tileid="55" duration="170"/>
   <frame tileid="59" duration="170"/>
   <frame tileid="63" duration="170"/>
  </animation>
 </tile>
</tileset>
