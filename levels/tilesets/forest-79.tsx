<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-79 details" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-79.png" width="128" height="48"/>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="320"/>
   <frame tileid="35" duration="320"/>
   <frame tileid="36" duration="320"/>
   <frame tileid="37" duration="320"/>
  </animation>
 </tile>
 <tile id="38">
  <animation>
   <frame tileid="38" duration="320"/>
   <frame tileid="39" duration="320"/>
   <frame tileid="40" duration="320"/>
   <frame tileid="41" duration="320"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="320"/>
   <frame tileid="51" duration="320"/>
   <frame tileid="52" duration="320"/>
   <frame tileid="53" duration="320"/>
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="54" duration="320"/>
   <frame tileid="55" duration="320"/>
   <frame tileid="56" duration="320"/>
   <frame tileid="57" duration="320"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="320"/>
   <frame tileid="67" duration="320"/>
   <frame tileid="68" duration="320"/>
   <frame tileid="69" duration="320"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="320"/>
   <frame tileid="83" duration="320"/>
   <frame tileid="84" duration="320"/>
   <frame tileid="85" duration="320"/>
  </animation>
 </tile>
</tileset>
