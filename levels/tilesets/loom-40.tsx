<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-40" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-40.png" width="128" height="48"/>
 <tile id="0" type="gap">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="7" type="gap"/>
 <tile id="8" type="gap"/>
 <tile id="9" type="gap"/>
 <tile id="16" type="gap">
  <animation>
   <frame tileid="16" duration="200"/>
   <frame tileid="17" duration="200"/>
   <frame tileid="18" duration="200"/>
   <frame tileid="19" duration="200"/>
  </animation>
 </tile>
 <tile id="22" type="gap"/>
 <tile id="23" type="gap"/>
 <tile id="24" type="gap"/>
 <tile id="25" type="gap"/>
 <tile id="26" type="gap"/>
 <tile id="27" type="gap"/>
 <tile id="32" type="gap">
  <animation>
   <frame tileid="32" duration="200"/>
   <frame tileid="33" duration="200"/>
   <frame tileid="34" duration="200"/>
   <frame tileid="35" duration="200"/>
  </animation>
 </tile>
 <tile id="38" type="gap"/>
 <tile id="39" type="gap"/>
 <tile id="40" type="gap"/>
 <tile id="41" type="gap"/>
 <tile id="42" type="gap"/>
 <tile id="43" type="gap"/>
 <tile id="48" type="gap">
  <animation>
   <frame tileid="48" duration="200"/>
   <frame tileid="49" duration="200"/>
   <frame tileid="50" duration="200"/>
   <frame tileid="51" duration="200"/>
  </animation>
 </tile>
 <tile id="55" type="gap"/>
 <tile id="56" type="gap"/>
 <tile id="57" type="gap"/>
 <tile id="70" type="gap"/>
 <tile id="71" type="gap"/>
 <tile id="72" type="gap"/>
 <tile id="73" type="gap"/>
 <tile id="74" type="gap"/>
 <tile id="75" type="gap"/>
 <tile id="86" type="gap"/>
 <tile id="87" type="gap"/>
 <tile id="88" type="gap"/>
 <tile id="89" type="gap"/>
 <tile id="90" type="gap"/>
 <tile id="91" type="gap"/>
</tileset>
