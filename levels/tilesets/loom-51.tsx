<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-51" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-51.png" width="128" height="48"/>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="600"/>
   <frame tileid="69" duration="600"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="600"/>
   <frame tileid="73" duration="600"/>
  </animation>
 </tile>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="600"/>
   <frame tileid="85" duration="600"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="600"/>
   <frame tileid="89" duration="600"/>
  </animation>
 </tile>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
</tileset>
