<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-52" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-52.png" width="128" height="48"/>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="460"/>
   <frame tileid="11" duration="460"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="460"/>
   <frame tileid="12" duration="460"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="460"/>
   <frame tileid="27" duration="460"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="460"/>
   <frame tileid="28" duration="460"/>
  </animation>
 </tile>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
