<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-40" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-40.png" width="128" height="48"/>
 <tile id="4" type="gap"/>
 <tile id="5" type="gap"/>
 <tile id="6" type="gap"/>
 <tile id="7" type="gap"/>
 <tile id="12" type="gap">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
 <tile id="18" type="gap"/>
 <tile id="19" type="gap"/>
 <tile id="20" type="gap"/>
 <tile id="21" type="gap"/>
 <tile id="22" type="gap"/>
 <tile id="23" type="gap"/>
 <tile id="24" type="gap"/>
 <tile id="25" type="gap"/>
 <tile id="28" type="gap">
  <animation>
   <frame tileid="28" duration="200"/>
   <frame tileid="29" duration="200"/>
   <frame tileid="30" duration="200"/>
   <frame tileid="31" duration="200"/>
  </animation>
 </tile>
 <tile id="32" type="gap"/>
 <tile id="33" type="gap"/>
 <tile id="34" type="gap"/>
 <tile id="35" type="gap"/>
 <tile id="36" type="gap"/>
 <tile id="37" type="gap"/>
 <tile id="38" type="gap"/>
 <tile id="39" type="gap"/>
 <tile id="40" type="gap"/>
 <tile id="41" type="gap"/>
 <tile id="42" type="gap"/>
 <tile id="44" type="gap">
  <animation>
   <frame tileid="44" duration="200"/>
   <frame tileid="45" duration="200"/>
   <frame tileid="46" duration="200"/>
   <frame tileid="47" duration="200"/>
  </animation>
 </tile>
 <tile id="48" type="gap"/>
 <tile id="49" type="gap"/>
 <tile id="50" type="gap"/>
 <tile id="51" type="gap"/>
 <tile id="52" type="gap"/>
 <tile id="53" type="gap"/>
 <tile id="54" type="gap"/>
 <tile id="55" type="gap"/>
 <tile id="56" type="gap"/>
 <tile id="57" type="gap"/>
 <tile id="58" type="gap"/>
 <tile id="59" type="gap"/>
 <tile id="60" type="gap">
  <animation>
   <frame tileid="60" duration="200"/>
   <frame tileid="61" duration="200"/>
   <frame tileid="62" duration="200"/>
   <frame tileid="63" duration="200"/>
  </animation>
 </tile>
 <tile id="64" type="gap"/>
 <tile id="65" type="gap"/>
 <tile id="66" type="gap"/>
 <tile id="67" type="gap"/>
 <tile id="68" type="gap"/>
 <tile id="69" type="gap"/>
 <tile id="70" type="gap"/>
 <tile id="71" type="gap"/>
 <tile id="72" type="gap"/>
 <tile id="73" type="gap"/>
 <tile id="74" type="gap"/>
</tileset>
