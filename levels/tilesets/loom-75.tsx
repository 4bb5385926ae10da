<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-75" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-75.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="4" duration="200"/>
   <frame tileid="6" duration="200"/>
   <frame tileid="8" duration="200"/>
   <frame tileid="10" duration="200"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="14" duration="200"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="200"/>
   <frame tileid="18" duration="200"/>
   <frame tileid="20" duration="200"/>
   <frame tileid="22" duration="200"/>
   <frame tileid="24" duration="200"/>
   <frame tileid="26" duration="200"/>
   <frame tileid="28" duration="200"/>
   <frame tileid="30" duration="200"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="200"/>
   <frame tileid="19" duration="200"/>
   <frame tileid="21" duration="200"/>
   <frame tileid="23" duration="200"/>
   <frame tileid="25" duration="200"/>
   <frame tileid="27" duration="200"/>
   <frame tileid="29" duration="200"/>
   <frame tileid="31" duration="200"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="200"/>
   <frame tileid="35" duration="200"/>
   <frame tileid="37" duration="200"/>
   <frame tileid="39" duration="200"/>
   <frame tileid="41" duration="200"/>
   <frame tileid="43" duration="200"/>
   <frame tileid="45" duration="200"/>
   <frame tileid="47" duration="200"/>
  </animation>
 </tile>
</tileset>
