<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-36 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-36.png" width="128" height="48"/>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="400"/>
   <frame tileid="25" duration="400"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="400"/>
   <frame tileid="27" duration="400"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="400"/>
   <frame tileid="28" duration="400"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="400"/>
   <frame tileid="30" duration="400"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="380"/>
   <frame tileid="53" duration="380"/>
   <frame tileid="58" duration="380"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="380"/>
   <frame tileid="54" duration="380"/>
   <frame tileid="59" duration="380"/>
  </animation>
 </tile>
 <tile id="51">
  <animation>
   <frame tileid="51" duration="380"/>
   <frame tileid="56" duration="380"/>
   <frame tileid="61" duration="380"/>
  </animation>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="380"/>
   <frame tileid="57" duration="380"/>
   <frame tileid="62" duration="380"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="380"/>
   <frame tileid="69" duration="380"/>
   <frame tileid="74" duration="380"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="380"/>
   <frame tileid="70" duration="380"/>
   <frame tileid="75" duration="380"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="380"/>
   <frame tileid="72" duration="380"/>
   <frame tileid="77" duration="380"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="380"/>
   <frame tileid="73" duration="380"/>
   <frame tileid="78" duration="380"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="380"/>
   <frame tileid="85" duration="380"/>
   <frame tileid="90" duration="380"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="380"/>
   <frame tileid="86" duration="380"/>
   <frame tileid="91" duration="380"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="380"/>
   <frame tileid="87" duration="380"/>
   <frame tileid="92" duration="380"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="380"/>
   <frame tileid="88" duration="380"/>
   <frame tileid="93" duration="380"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="380"/>
   <frame tileid="89" duration="380"/>
   <frame tileid="94" duration="380"/>
  </animation>
 </tile>
</tileset>
