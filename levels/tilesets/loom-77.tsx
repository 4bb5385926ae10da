<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-77" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-77.png" width="128" height="48"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="170"/>
   <frame tileid="18" duration="170"/>
   <frame tileid="20" duration="170"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="170"/>
   <frame tileid="19" duration="170"/>
   <frame tileid="21" duration="170"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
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
