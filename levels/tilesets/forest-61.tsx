<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-61 water" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-61.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="700"/>
   <frame tileid="2" duration="700"/>
   <frame tileid="4" duration="700"/>
   <frame tileid="6" duration="700"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="700"/>
   <frame tileid="3" duration="700"/>
   <frame tileid="5" duration="700"/>
   <frame tileid="7" duration="700"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="320"/>
   <frame tileid="9" duration="320"/>
   <frame tileid="10" duration="320"/>
   <frame tileid="11" duration="320"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="13" duration="320"/>
   <frame tileid="14" duration="320"/>
   <frame tileid="15" duration="320"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="700"/>
   <frame tileid="18" duration="700"/>
   <frame tileid="20" duration="700"/>
   <frame tileid="22" duration="700"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="320"/>
   <frame tileid="25" duration="320"/>
   <frame tileid="26" duration="320"/>
   <frame tileid="27" duration="320"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="29" duration="320"/>
   <frame tileid="30" duration="320"/>
   <frame tileid="31" duration="320"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="110"/>
   <frame tileid="52" duration="110"/>
   <frame tileid="56" duration="110"/>
   <frame tileid="60" duration="110"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="110"/>
   <frame tileid="53" duration="110"/>
   <frame tileid="57" duration="110"/>
   <frame tileid="61" duration="110"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="110"/>
   <frame tileid="54" duration="110"/>
   <frame tileid="58" duration="110"/>
   <frame tileid="62" duration="110"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="110"/>
   <frame tileid="55" duration="110"/>
   <frame tileid="59" duration="110"/>
   <frame tileid="63" duration="110"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="110"/>
   <frame tileid="68" duration="110"/>
   <frame tileid="72" duration="110"/>
   <frame tileid="76" duration="110"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="110"/>
   <frame tileid="69" duration="110"/>
   <frame tileid="73" duration="110"/>
   <frame tileid="77" duration="110"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="110"/>
   <frame tileid="70" duration="110"/>
   <frame tileid="74" duration="110"/>
   <frame tileid="78" duration="110"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="110"/>
   <frame tileid="71" duration="110"/>
   <frame tileid="75" duration="110"/>
   <frame tileid="79" duration="110"/>
  </animation>
 </tile>
</tileset>
