<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-34" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-34.png" width="128" height="48"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="550"/>
   <frame tileid="17" duration="550"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="480"/>
   <frame tileid="21" duration="480"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="550"/>
   <frame tileid="23" duration="550"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="480"/>
   <frame tileid="37" duration="480"/>
  </animation>
 </tile>
 <tile id="49" type="gap"/>
 <tile id="50" type="gap"/>
 <tile id="51" type="gap"/>
 <tile id="64" type="gap"/>
 <tile id="65" type="gap"/>
 <tile id="66" type="gap"/>
 <tile id="67" type="gap"/>
 <tile id="68" type="gap"/>
 <tile id="69" type="gap"/>
 <tile id="80" type="gap"/>
 <tile id="81" type="gap"/>
 <tile id="82" type="gap"/>
 <tile id="83" type="gap"/>
 <tile id="84" type="gap"/>
 <tile id="85" type="gap"/>
</tileset>
