<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-41" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-41.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="420"/>
   <frame tileid="3" duration="420"/>
   <frame tileid="6" duration="420"/>
   <frame tileid="9" duration="420"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="420"/>
   <frame tileid="4" duration="420"/>
   <frame tileid="7" duration="420"/>
   <frame tileid="10" duration="420"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="420"/>
   <frame tileid="5" duration="420"/>
   <frame tileid="8" duration="420"/>
   <frame tileid="11" duration="420"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="420"/>
   <frame tileid="19" duration="420"/>
   <frame tileid="22" duration="420"/>
   <frame tileid="25" duration="420"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="420"/>
   <frame tileid="20" duration="420"/>
   <frame tileid="23" duration="420"/>
   <frame tileid="26" duration="420"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="420"/>
   <frame tileid="21" duration="420"/>
   <frame tileid="24" duration="420"/>
   <frame tileid="27" duration="420"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="420"/>
   <frame tileid="35" duration="420"/>
   <frame tileid="38" duration="420"/>
   <frame tileid="41" duration="420"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="420"/>
   <frame tileid="36" duration="420"/>
   <frame tileid="39" duration="420"/>
   <frame tileid="42" duration="420"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="420"/>
   <frame tileid="37" duration="420"/>
   <frame tileid="40" duration="420"/>
   <frame tileid="43" duration="420"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="380"/>
   <frame tileid="58" duration="380"/>
   <frame tileid="60" duration="380"/>
   <frame tileid="62" duration="380"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="380"/>
   <frame tileid="59" duration="380"/>
   <frame tileid="61" duration="380"/>
   <frame tileid="63" duration="380"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="380"/>
   <frame tileid="74" duration="380"/>
   <frame tileid="76" duration="380"/>
   <frame tileid="78" duration="380"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="380"/>
   <frame tileid="75" duration="380"/>
   <frame tileid="77" duration="380"/>
   <frame tileid="79" duration="380"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="380"/>
   <frame tileid="90" duration="380"/>
   <frame tileid="92" duration="380"/>
   <frame tileid="94" duration="380"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="380"/>
   <frame tileid="91" duration="380"/>
   <frame tileid="93" duration="380"/>
   <frame tileid="95" duration="380"/>
  </animation>
 </tile>
</tileset>
