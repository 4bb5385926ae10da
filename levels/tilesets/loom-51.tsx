<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-51" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-51.png" width="128" height="48"/>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="600"/>
   <frame tileid="67" duration="600"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="600"/>
   <frame tileid="71" duration="600"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="600"/>
   <frame tileid="75" duration="600"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="600"/>
   <frame tileid="83" duration="600"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="600"/>
   <frame tileid="87" duration="600"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="600"/>
   <frame tileid="91" duration="600"/>
  </animation>
 </tile>
</tileset>
