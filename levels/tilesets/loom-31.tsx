<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-31" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-31.png" width="128" height="48"/>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="480"/>
   <frame tileid="19" duration="480"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="550"/>
   <frame tileid="21" duration="550"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="480"/>
   <frame tileid="25" duration="480"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="550"/>
   <frame tileid="27" duration="550"/>
  </animation>
 </tile>
 <tile id="30">
  <animation>
   <frame tileid="30" duration="480"/>
   <frame tileid="31" duration="480"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="480"/>
   <frame tileid="35" duration="480"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="480"/>
   <frame tileid="41" duration="480"/>
  </animation>
 </tile>
 <tile id="46">
  <animation>
   <frame tileid="46" duration="480"/>
   <frame tileid="47" duration="480"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="550"/>
   <frame tileid="65" duration="550"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="480"/>
   <frame tileid="69" duration="480"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="550"/>
   <frame tileid="71" duration="550"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="480"/>
   <frame tileid="75" duration="480"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="550"/>
   <frame tileid="77" duration="550"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="480"/>
   <frame tileid="85" duration="480"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="480"/>
   <frame tileid="91" duration="480"/>
  </animation>
 </tile>
</tileset>
