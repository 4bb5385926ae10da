<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-49 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-49.png" width="128" height="48"/>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="400"/>
   <frame tileid="25" duration="400"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="400"/>
   <frame tileid="27" duration="400"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="400"/>
   <frame tileid="28" duration="400"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="400"/>
   <frame tileid="30" duration="400"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="160"/>
   <frame tileid="52" duration="160"/>
   <frame tileid="56" duration="160"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="160"/>
   <frame tileid="53" duration="160"/>
   <frame tileid="57" duration="160"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="160"/>
   <frame tileid="54" duration="160"/>
   <frame tileid="58" duration="160"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="160"/>
   <frame tileid="55" duration="160"/>
   <frame tileid="59" duration="160"/>
  </animation>
 </tile>
 <tile id="64" type="wall">
  <animation>
   <frame tileid="64" duration="160"/>
   <frame tileid="68" duration="160"/>
   <frame tileid="72" duration="160"/>
  </animation>
 </tile>
 <tile id="65" type="wall">
  <animation>
   <frame tileid="65" duration="160"/>
   <frame tileid="69" duration="160"/>
   <frame tileid="73" duration="160"/>
  </animation>
 </tile>
 <tile id="66" type="wall">
  <animation>
   <frame tileid="66" duration="160"/>
   <frame tileid="70" duration="160"/>
   <frame tileid="74" duration="160"/>
  </animation>
 </tile>
 <tile id="67" type="wall">
  <animation>
   <frame tileid="67" duration="160"/>
   <frame tileid="71" duration="160"/>
   <frame tileid="75" duration="160"/>
  </animation>
 </tile>
 <tile id="80" type="wall">
  <animation>
   <frame tileid="80" duration="160"/>
   <frame tileid="84" duration="160"/>
   <frame tileid="88" duration="160"/>
  </animation>
 </tile>
 <tile id="81" type="wall">
  <animation>
   <frame tileid="81" duration="160"/>
   <frame tileid="85" duration="160"/>
   <frame tileid="89" duration="160"/>
  </animation>
 </tile>
 <tile id="82" type="wall">
  <animation>
   <frame tileid="82" duration="160"/>
   <frame tileid="86" duration="160"/>
   <frame tileid="90" duration="160"/>
  </animation>
 </tile>
 <tile id="83" type="wall">
  <animation>
   <frame tileid="83" duration="160"/>
   <frame tileid="87" duration="160"/>
   <frame tileid="91" duration="160"/>
  </animation>
 </tile>
</tileset>
