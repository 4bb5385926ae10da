<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-42" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-42.png" width="128" height="48"/>
 <tile id="1" type="gap"/>
 <tile id="2" type="gap"/>
 <tile id="3" type="gap"/>
 <tile id="16" type="gap"/>
 <tile id="17" type="gap"/>
 <tile id="18" type="gap"/>
 <tile id="19" type="gap"/>
 <tile id="20" type="gap"/>
 <tile id="21" type="gap"/>
 <tile id="32" type="gap"/>
 <tile id="33" type="gap"/>
 <tile id="34" type="gap"/>
 <tile id="35" type="gap"/>
 <tile id="36" type="gap"/>
 <tile id="37" type="gap"/>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="420"/>
   <frame tileid="51" duration="420"/>
   <frame tileid="54" duration="420"/>
   <frame tileid="57" duration="420"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="420"/>
   <frame tileid="52" duration="420"/>
   <frame tileid="55" duration="420"/>
   <frame tileid="58" duration="420"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="420"/>
   <frame tileid="53" duration="420"/>
   <frame tileid="56" duration="420"/>
   <frame tileid="59" duration="420"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="420"/>
   <frame tileid="67" duration="420"/>
   <frame tileid="70" duration="420"/>
   <frame tileid="73" duration="420"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="420"/>
   <frame tileid="68" duration="420"/>
   <frame tileid="71" duration="420"/>
   <frame tileid="74" duration="420"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="420"/>
   <frame tileid="69" duration="420"/>
   <frame tileid="72" duration="420"/>
   <frame tileid="75" duration="420"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="420"/>
   <frame tileid="83" duration="420"/>
   <frame tileid="86" duration="420"/>
   <frame tileid="89" duration="420"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="420"/>
   <frame tileid="84" duration="420"/>
   <frame tileid="87" duration="420"/>
   <frame tileid="90" duration="420"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="420"/>
   <frame tileid="85" duration="420"/>
   <frame tileid="88" duration="420"/>
   <frame tileid="91" duration="420"/>
  </animation>
 </tile>
</tileset>
