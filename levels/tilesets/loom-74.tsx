<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-74" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-74.png" width="128" height="48"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="170"/>
   <frame tileid="27" duration="170"/>
   <frame tileid="29" duration="170"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="170"/>
   <frame tileid="28" duration="170"/>
   <frame tileid="30" duration="170"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="200"/>
   <frame tileid="50" duration="200"/>
   <frame tileid="52" duration="200"/>
   <frame tileid="54" duration="200"/>
   <frame tileid="56" duration="200"/>
   <frame tileid="58" duration="200"/>
   <frame tileid="60" duration="200"/>
   <frame tileid="62" duration="200"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="200"/>
   <frame tileid="66" duration="200"/>
   <frame tileid="68" duration="200"/>
   <frame tileid="70" duration="200"/>
   <frame tileid="72" duration="200"/>
   <frame tileid="74" duration="200"/>
   <frame tileid="76" duration="200"/>
   <frame tileid="78" duration="200"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="200"/>
   <frame tileid="67" duration="200"/>
   <frame tileid="69" duration="200"/>
   <frame tileid="71" duration="200"/>
   <frame tileid="73" duration="200"/>
   <frame tileid="75" duration="200"/>
   <frame tileid="77" duration="200"/>
   <frame tileid="79" duration="200"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="200"/>
   <frame tileid="83" duration="200"/>
   <frame tileid="85" duration="200"/>
   <frame tileid="87" duration="200"/>
   <frame tileid="89" duration="200"/>
   <frame tileid="91" duration="200"/>
   <frame tileid="93" duration="200"/>
   <frame tileid="95" duration="200"/>
  </animation>
 </tile>
</tileset>
