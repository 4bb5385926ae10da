<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-65" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-65.png" width="128" height="48"/>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="460"/>
   <frame tileid="8" duration="460"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="460"/>
   <frame tileid="9" duration="460"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="460"/>
   <frame tileid="24" duration="460"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="460"/>
   <frame tileid="25" duration="460"/>
  </animation>
 </tile>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
</tileset>
