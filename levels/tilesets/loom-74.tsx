<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-74" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-74.png" width="128" height="48"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="11" duration="170"/>
  </animation>
 </tile>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="170"/>
   <frame tileid="75" duration="170"/>
   <frame tileid="77" duration="170"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="170"/>
   <frame tileid="76" duration="170"/>
   <frame tileid="78" duration="170"/>
  </animation>
 </tile>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
</tileset>
