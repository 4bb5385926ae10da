<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-1" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-1.png" width="128" height="48"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="2" type="floor"/>
 <tile id="3" type="floor"/>
 <tile id="4" type="floor"/>
 <tile id="5" type="floor"/>
 <tile id="6" type="floor"/>
 <tile id="7" type="floor"/>
 <tile id="8" type="floor"/>
 <tile id="9" type="floor"/>
 <tile id="10" type="floor"/>
 <tile id="11" type="floor"/>
 <tile id="12" type="floor"/>
 <tile id="13" type="floor"/>
 <tile id="14" type="floor"/>
 <tile id="15" type="floor"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="18" type="floor"/>
 <tile id="19" type="floor"/>
 <tile id="20" type="floor"/>
 <tile id="21" type="floor"/>
 <tile id="22" type="floor"/>
 <tile id="23" type="floor"/>
 <tile id="24" type="floor"/>
 <tile id="25" type="floor"/>
 <tile id="26" type="floor"/>
 <tile id="27" type="floor"/>
 <tile id="28" type="floor"/>
 <tile id="29" type="floor"/>
 <tile id="30" type="floor"/>
 <tile id="31" type="floor"/>
 <tile id="32" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="35" type="floor"/>
 <tile id="36" type="floor"/>
 <tile id="37" type="floor"/>
 <tile id="38" type="floor"/>
 <tile id="39" type="floor"/>
 <tile id="40" type="floor"/>
 <tile id="41" type="floor"/>
 <tile id="42" type="floor"/>
 <tile id="43" type="floor"/>
 <tile id="44" type="floor"/>
 <tile id="45" type="floor"/>
 <tile id="46" type="floor"/>
 <tile id="47" type="floor"/>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="51" type="floor"/>
 <tile id="52" type="floor"/>
 <tile id="53" type="floor"/>
 <tile id="54" type="floor"/>
 <tile id="55" type="floor"/>
 <tile id="56" type="floor"/>
 <tile id="57" type="floor"/>
 <tile id="58" type="floor"/>
 <tile id="59" type="floor"/>
 <tile id="60" type="floor"/>
 <tile id="61" type="floor"/>
 <tile id="62" type="floor"/>
 <tile id="63" type="floor"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="260"/>
   <frame tileid="66" duration="260"/>
   <frame tileid="68" duration="260"/>
   <frame tileid="70" duration="260"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="260"/>
   <frame tileid="67" duration="260"/>
   <frame tileid="69" duration="260"/>
   <frame tileid="71" duration="260"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="260"/>
   <frame tileid="74" duration="260"/>
   <frame tileid="76" duration="260"/>
   <frame tileid="78" duration="260"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="260"/>
   <frame tileid="75" duration="260"/>
   <frame tileid="77" duration="260"/>
   <frame tileid="79" duration="260"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="82" duration="260"/>
   <frame tileid="84" duration="260"/>
   <frame tileid="86" duration="260"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="260"/>
   <frame tileid="83" duration="260"/>
   <frame tileid="85" duration="260"/>
   <frame tileid="87" duration="260"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="260"/>
   <frame tileid="90" duration="260"/>
   <frame tileid="92" duration="260"/>
   <frame tileid="94" duration="260"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="260"/>
   <frame tileid="91" duration="260"/>
   <frame tileid="93" duration="260"/>
   <frame tileid="95" duration="260"/>
  </animation>
 </tile>
</tileset>
