<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-60 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-60.png" width="128" height="48"/>
 <tile id="0" type="water"/>
 <tile id="1" type="water"/>
 <tile id="2" type="water"/>
 <tile id="3" type="water"/>
 <tile id="4" type="water"/>
 <tile id="5" type="water"/>
 <tile id="6" type="water"/>
 <tile id="7" type="water"/>
 <tile id="8" type="water"/>
 <tile id="9" type="water"/>
 <tile id="16" type="water"/>
 <tile id="17" type="water"/>
 <tile id="18" type="water"/>
 <tile id="19" type="water"/>
 <tile id="20" type="water"/>
 <tile id="21" type="water"/>
 <tile id="22" type="water"/>
 <tile id="23" type="water"/>
 <tile id="24" type="water"/>
 <tile id="25" type="water"/>
 <tile id="32" type="water"/>
 <tile id="33" type="water"/>
 <tile id="34" type="water"/>
 <tile id="35" type="water"/>
 <tile id="36" type="water"/>
 <tile id="37" type="water"/>
 <tile id="38" type="water"/>
 <tile id="39" type="water"/>
 <tile id="40" type="water"/>
 <tile id="41" type="water"/>
 <tile id="48" type="water"/>
 <tile id="49" type="water"/>
 <tile id="50" type="water"/>
 <tile id="51" type="water"/>
 <tile id="52" type="water"/>
 <tile id="53" type="water"/>
 <tile id="54" type="water"/>
 <tile id="55" type="water"/>
 <tile id="56" type="water"/>
 <tile id="57" type="water"/>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="320"/>
   <frame tileid="59" duration="320"/>
   <frame tileid="60" duration="320"/>
   <frame tileid="61" duration="320"/>
  </animation>
 </tile>
 <tile id="64" type="water"/>
 <tile id="65" type="water"/>
 <tile id="66" type="water"/>
 <tile id="67" type="water"/>
 <tile id="68" type="water"/>
 <tile id="69" type="water"/>
 <tile id="70" type="water"/>
 <tile id="71" type="water"/>
 <tile id="72" type="water"/>
 <tile id="73" type="water"/>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="320"/>
   <frame tileid="75" duration="320"/>
   <frame tileid="76" duration="320"/>
   <frame tileid="77" duration="320"/>
  </animation>
 </tile>
</tileset>
