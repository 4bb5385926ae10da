<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-37 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-37.png" width="128" height="48"/>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="420"/>
   <frame tileid="78" duration="420"/>
  </animation>
 </tile>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="420"/>
   <frame tileid="87" duration="420"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="420"/>
   <frame tileid="88" duration="420"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="420"/>
   <frame tileid="89" duration="420"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="420"/>
   <frame tileid="90" duration="420"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="420"/>
   <frame tileid="91" duration="420"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="420"/>
   <frame tileid="92" duration="420"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="420"/>
   <frame tileid="94" duration="420"/>
  </animation>
 </tile>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
</tileset>
