<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-64" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-64.png" width="128" height="48"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="460"/>
   <frame tileid="5" duration="460"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="460"/>
   <frame tileid="6" duration="460"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="460"/>
   <frame tileid="21" duration="460"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="460"/>
   <frame tileid="22" duration="460"/>
  </animation>
 </tile>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
