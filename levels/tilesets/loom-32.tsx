<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-32" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-32.png" width="128" height="48"/>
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
 <tile id="64">
  <animation>
   <frame tileid="64" duration="480"/>
   <frame tileid="65" duration="480"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="550"/>
   <frame tileid="67" duration="550"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="480"/>
   <frame tileid="71" duration="480"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="550"/>
   <frame tileid="73" duration="550"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="480"/>
   <frame tileid="81" duration="480"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="480"/>
   <frame tileid="87" duration="480"/>
  </animation>
 </tile>
</tileset>
