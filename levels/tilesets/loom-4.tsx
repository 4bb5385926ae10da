<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-4" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-4.png" width="128" height="48"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="floor"/>
 <tile id="3" type="floor"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="18" type="floor"/>
 <tile id="19" type="floor"/>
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
 <tile id="26">
  <animation>
   <frame tileid="26" duration="480"/>
   <frame tileid="27" duration="480"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="550"/>
   <frame tileid="29" duration="550"/>
  </animation>
 </tile>
 <tile id="32" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="35" type="floor"/>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="480"/>
   <frame tileid="37" duration="480"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="480"/>
   <frame tileid="43" duration="480"/>
  </animation>
 </tile>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="51" type="floor"/>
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
