<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-64" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-64.png" width="128" height="48"/>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="460"/>
   <frame tileid="7" duration="460"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="460"/>
   <frame tileid="8" duration="460"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="460"/>
   <frame tileid="23" duration="460"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="460"/>
   <frame tileid="24" duration="460"/>
  </animation>
 </tile>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
</tileset>
