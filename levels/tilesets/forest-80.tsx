<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-80 details" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-80.png" width="128" height="48"/>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="380"/>
   <frame tileid="35" duration="380"/>
   <frame tileid="38" duration="380"/>
   <frame tileid="41" duration="380"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="380"/>
   <frame tileid="36" duration="380"/>
   <frame tileid="39" duration="380"/>
   <frame tileid="42" duration="380"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="380"/>
   <frame tileid="37" duration="380"/>
   <frame tileid="40" duration="380"/>
   <frame tileid="43" duration="380"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="380"/>
   <frame tileid="51" duration="380"/>
   <frame tileid="54" duration="380"/>
   <frame tileid="57" duration="380"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="380"/>
   <frame tileid="52" duration="380"/>
   <frame tileid="55" duration="380"/>
   <frame tileid="58" duration="380"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="380"/>
   <frame tileid="53" duration="380"/>
   <frame tileid="56" duration="380"/>
   <frame tileid="59" duration="380"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="380"/>
   <frame tileid="67" duration="380"/>
   <frame tileid="70" duration="380"/>
   <frame tileid="73" duration="380"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="380"/>
   <frame tileid="68" duration="380"/>
   <frame tileid="71" duration="380"/>
   <frame tileid="74" duration="380"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="380"/>
   <frame tileid="69" duration="380"/>
   <frame tileid="72" duration="380"/>
   <frame tileid="75" duration="380"/>
  </animation>
 </tile>
</tileset>
