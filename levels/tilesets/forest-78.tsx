<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-78 details" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-78.png" width="128" height="48"/>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="320"/>
   <frame tileid="11" duration="320"/>
   <frame tileid="12" duration="320"/>
   <frame tileid="13" duration="320"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="320"/>
   <frame tileid="22" duration="320"/>
   <frame tileid="23" duration="320"/>
   <frame tileid="24" duration="320"/>
  </animation>
 </tile>
 <tile id="26">
  <animation>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="320"/>
   <frame tileid="34" duration="320"/>
   <frame tileid="35" duration="320"/>
   <frame tileid="36" duration="320"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="320"/>
   <frame tileid="38" duration="320"/>
   <frame tileid="39" duration="320"/>
   <frame tileid="40" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="45" duration="320"/>
   <frame tileid="46" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="50" duration="320"/>
   <frame tileid="51" duration="320"/>
   <frame tileid="52" duration="320"/>
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="53" duration="320"/>
   <frame tileid="54" duration="320"/>
   <frame tileid="55" duration="320"/>
   <frame tileid="56" duration="320"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="70" duration="320"/>
   <frame tileid="71" duration="320"/>
   <frame tileid="72" duration="320"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="320"/>
   <frame tileid="76" duration="320"/>
   <frame tileid="77" duration="320"/>
   <frame tileid="78" duration="320"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="320"/>
   <frame tileid="92" duration="320"/>
   <frame tileid="93" duration="320"/>
   <frame tileid="94" duration="320"/>
  </animation>
 </tile>
</tileset>
