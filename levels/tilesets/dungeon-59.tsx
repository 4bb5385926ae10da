<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-59 library" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-59.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="130"/>
   <frame tileid="4" duration="130"/>
   <frame tileid="8" duration="130"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="130"/>
   <frame tileid="5" duration="130"/>
   <frame tileid="9" duration="130"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="130"/>
   <frame tileid="6" duration="130"/>
   <frame tileid="10" duration="130"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="24" duration="130"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="25" duration="130"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="130"/>
   <frame tileid="22" duration="130"/>
   <frame tileid="26" duration="130"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="130"/>
   <frame tileid="23" duration="130"/>
   <frame tileid="27" duration="130"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="130"/>
   <frame tileid="37" duration="130"/>
   <frame tileid="41" duration="130"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="130"/>
   <frame tileid="38" duration="130"/>
   <frame tileid="42" duration="130"/>
  </animation>
 </tile>
 <tile id="35">
  <animation>
   <frame tileid="35" duration="130"/>
   <frame tileid="39" duration="130"/>
   <frame tileid="43" duration="130"/>
  </animation>
 </tile>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall">
  <animation>
   <frame tileid="50" duration="130"/>
   <frame tileid="54" duration="130"/>
   <frame tileid="58" duration="130"/>
  </animation>
 </tile>
 <tile id="51" type="wall">
  <animation>
   <frame tileid="51" duration="130"/>
   <frame tileid="55" duration="130"/>
   <frame tileid="59" duration="130"/>
  </animation>
 </tile>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="700"/>
   <frame tileid="78" duration="700"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="700"/>
   <frame tileid="79" duration="700"/>
  </animation>
 </tile>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
</tileset>
