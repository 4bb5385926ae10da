<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-65" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-65.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="460"/>
   <frame tileid="2" duration="460"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="460"/>
   <frame tileid="3" duration="460"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="460"/>
   <frame tileid="18" duration="460"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="460"/>
   <frame tileid="19" duration="460"/>
  </animation>
 </tile>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
