<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-75" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-75.png" width="128" height="48"/>
 <tile id="0" type="wall">
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="4" duration="160"/>
   <frame tileid="8" duration="160"/>
   <frame tileid="12" duration="160"/>
  </animation>
 </tile>
 <tile id="1" type="wall">
  <animation>
   <frame tileid="1" duration="160"/>
   <frame tileid="5" duration="160"/>
   <frame tileid="9" duration="160"/>
   <frame tileid="13" duration="160"/>
  </animation>
 </tile>
 <tile id="2" type="wall">
  <animation>
   <frame tileid="2" duration="160"/>
   <frame tileid="6" duration="160"/>
   <frame tileid="10" duration="160"/>
   <frame tileid="14" duration="160"/>
  </animation>
 </tile>
 <tile id="3" type="wall">
  <animation>
   <frame tileid="3" duration="160"/>
   <frame tileid="7" duration="160"/>
   <frame tileid="11" duration="160"/>
   <frame tileid="15" duration="160"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="160"/>
   <frame tileid="20" duration="160"/>
   <frame tileid="24" duration="160"/>
   <frame tileid="28" duration="160"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="25" duration="160"/>
   <frame tileid="29" duration="160"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="26" duration="160"/>
   <frame tileid="30" duration="160"/>
  </animation>
 </tile>
 <tile id="19" type="wall">
  <animation>
   <frame tileid="19" duration="160"/>
   <frame tileid="23" duration="160"/>
   <frame tileid="27" duration="160"/>
   <frame tileid="31" duration="160"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="170"/>
   <frame tileid="55" duration="170"/>
   <frame tileid="59" duration="170"/>
  </animation>
 </tile>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
</tileset>
