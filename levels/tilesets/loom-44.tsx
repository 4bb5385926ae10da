<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-44" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-44.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="380"/>
   <frame tileid="2" duration="380"/>
   <frame tileid="4" duration="380"/>
   <frame tileid="6" duration="380"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="380"/>
   <frame tileid="3" duration="380"/>
   <frame tileid="5" duration="380"/>
   <frame tileid="7" duration="380"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="380"/>
   <frame tileid="18" duration="380"/>
   <frame tileid="20" duration="380"/>
   <frame tileid="22" duration="380"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="380"/>
   <frame tileid="19" duration="380"/>
   <frame tileid="21" duration="380"/>
   <frame tileid="23" duration="380"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="380"/>
   <frame tileid="34" duration="380"/>
   <frame tileid="36" duration="380"/>
   <frame tileid="38" duration="380"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="380"/>
   <frame tileid="35" duration="380"/>
   <frame tileid="37" duration="380"/>
   <frame tileid="39" duration="380"/>
  </animation>
 </tile>
</tileset>
