<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-66 stones" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-66.png" width="128" height="48"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="330"/>
   <frame tileid="50" duration="330"/>
   <frame tileid="52" duration="330"/>
   <frame tileid="54" duration="330"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="330"/>
   <frame tileid="51" duration="330"/>
   <frame tileid="53" duration="330"/>
   <frame tileid="55" duration="330"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="330"/>
   <frame tileid="66" duration="330"/>
   <frame tileid="68" duration="330"/>
   <frame tileid="70" duration="330"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="330"/>
   <frame tileid="67" duration="330"/>
   <frame tileid="69" duration="330"/>
   <frame tileid="71" duration="330"/>
  </animation>
 </tile>
</tileset>
