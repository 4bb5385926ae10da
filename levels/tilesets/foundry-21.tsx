<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-21" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-21.png" width="128" height="48"/>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="240"/>
   <frame tileid="24" duration="240"/>
   <frame tileid="25" duration="240"/>
   <frame tileid="26" duration="240"/>
  </animation>
 </tile>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="240"/>
   <frame tileid="28" duration="240"/>
   <frame tileid="29" duration="240"/>
   <frame tileid="30" duration="240"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="240"/>
   <frame tileid="33" duration="240"/>
   <frame tileid="34" duration="240"/>
   <frame tileid="35" duration="240"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="240"/>
   <frame tileid="37" duration="240"/>
   <frame tileid="38" duration="240"/>
   <frame tileid="39" duration="240"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="240"/>
   <frame tileid="41" duration="240"/>
   <frame tileid="42" duration="240"/>
   <frame tileid="43" duration="240"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="240"/>
   <frame tileid="45" duration="240"/>
   <frame tileid="46" duration="240"/>
   <frame tileid="47" duration="240"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="240"/>
   <frame tileid="49" duration="240"/>
   <frame tileid="50" duration="240"/>
   <frame tileid="51" duration="240"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="240"/>
   <frame tileid="53" duration="240"/>
   <frame tileid="54" duration="240"/>
   <frame tileid="55" duration="240"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="260"/>
   <frame tileid="73" duration="260"/>
   <frame tileid="74" duration="260"/>
   <frame tileid="75" duration="260"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="260"/>
   <frame tileid="77" duration="260"/>
   <frame tileid="78" duration="260"/>
   <frame tileid="79" duration="260"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="81" duration="260"/>
   <frame tileid="82" duration="260"/>
   <frame tileid="83" duration="260"/>
  </animation>
 </tile>
 <tile id="91" type="grass"/>
 <tile id="92" type="grass"/>
 <tile id="93" type="grass"/>
</tileset>
