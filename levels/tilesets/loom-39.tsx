<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-39" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-39.png" width="128" height="48"/>
 <tile id="4" type="gap"/>
 <tile id="5" type="gap"/>
 <tile id="6" type="gap"/>
 <tile id="7" type="gap"/>
 <tile id="12" type="gap"/>
 <tile id="18" type="gap"/>
 <tile id="19" type="gap"/>
 <tile id="20" type="gap"/>
 <tile id="21" type="gap"/>
 <tile id="22" type="gap"/>
 <tile id="23" type="gap"/>
 <tile id="24" type="gap"/>
 <tile id="25" type="gap"/>
 <tile id="28" type="gap"/>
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
 <tile id="44" type="gap"/>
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
 <tile id="60" type="gap"/>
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
 <tile id="76" type="gap"/>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="500"/>
   <frame tileid="78" duration="500"/>
  </animation>
 </tile>
</tileset>
