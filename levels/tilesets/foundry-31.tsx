<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-31" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-31.png" width="128" height="48"/>
 <tile id="0" type="lava">
  <animation>
   <frame tileid="0" duration="320"/>
   <frame tileid="4" duration="320"/>
   <frame tileid="8" duration="320"/>
   <frame tileid="12" duration="320"/>
  </animation>
 </tile>
 <tile id="1" type="lava">
  <animation>
   <frame tileid="1" duration="320"/>
   <frame tileid="5" duration="320"/>
   <frame tileid="9" duration="320"/>
   <frame tileid="13" duration="320"/>
  </animation>
 </tile>
 <tile id="2" type="lava">
  <animation>
   <frame tileid="2" duration="320"/>
   <frame tileid="6" duration="320"/>
   <frame tileid="10" duration="320"/>
   <frame tileid="14" duration="320"/>
  </animation>
 </tile>
 <tile id="3" type="lava">
  <animation>
   <frame tileid="3" duration="320"/>
   <frame tileid="7" duration="320"/>
   <frame tileid="11" duration="320"/>
   <frame tileid="15" duration="320"/>
  </animation>
 </tile>
 <tile id="16" type="lava">
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="20" duration="320"/>
   <frame tileid="24" duration="320"/>
   <frame tileid="28" duration="320"/>
  </animation>
 </tile>
 <tile id="17" type="lava">
  <animation>
   <frame tileid="17" duration="320"/>
   <frame tileid="21" duration="320"/>
   <frame tileid="25" duration="320"/>
   <frame tileid="29" duration="320"/>
  </animation>
 </tile>
 <tile id="18" type="lava">
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="22" duration="320"/>
   <frame tileid="26" duration="320"/>
   <frame tileid="30" duration="320"/>
  </animation>
 </tile>
 <tile id="19" type="lava">
  <animation>
   <frame tileid="19" duration="320"/>
   <frame tileid="23" duration="320"/>
   <frame tileid="27" duration="320"/>
   <frame tileid="31" duration="320"/>
  </animation>
 </tile>
 <tile id="32" type="lava">
  <animation>
   <frame tileid="32" duration="320"/>
   <frame tileid="36" duration="320"/>
   <frame tileid="40" duration="320"/>
   <frame tileid="44" duration="320"/>
  </animation>
 </tile>
 <tile id="33" type="lava">
  <animation>
   <frame tileid="33" duration="320"/>
   <frame tileid="37" duration="320"/>
   <frame tileid="41" duration="320"/>
   <frame tileid="45" duration="320"/>
  </animation>
 </tile>
 <tile id="34" type="lava">
  <animation>
   <frame tileid="34" duration="320"/>
   <frame tileid="38" duration="320"/>
   <frame tileid="42" duration="320"/>
   <frame tileid="46" duration="320"/>
  </animation>
 </tile>
 <tile id="35" type="lava">
  <animation>
   <frame tileid="35" duration="320"/>
   <frame tileid="39" duration="320"/>
   <frame tileid="43" duration="320"/>
   <frame tileid="47" duration="320"/>
  </animation>
 </tile>
 <tile id="48" type="lava">
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="52" duration="320"/>
   <frame tileid="56" duration="320"/>
   <frame tileid="60" duration="320"/>
  </animation>
 </tile>
 <tile id="49" type="lava">
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="53" duration="320"/>
   <frame tileid="57" duration="320"/>
   <frame tileid="61" duration="320"/>
  </animation>
 </tile>
 <tile id="50" type="lava"/>
 <tile id="51" type="lava">
  <animation>
   <frame tileid="51" duration="320"/>
   <frame tileid="55" duration="320"/>
   <frame tileid="59" duration="320"/>
   <frame tileid="63" duration="320"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="240"/>
   <frame tileid="65" duration="240"/>
   <frame tileid="66" duration="240"/>
   <frame tileid="67" duration="240"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="240"/>
   <frame tileid="69" duration="240"/>
   <frame tileid="70" duration="240"/>
   <frame tileid="71" duration="240"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="240"/>
   <frame tileid="73" duration="240"/>
   <frame tileid="74" duration="240"/>
   <frame tileid="75" duration="240"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="240"/>
   <frame tileid="77" duration="240"/>
   <frame tileid="78" duration="240"/>
   <frame tileid="79" duration="240"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="240"/>
   <frame tileid="81" duration="240"/>
   <frame tileid="82" duration="240"/>
   <frame tileid="83" duration="240"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="240"/>
   <frame tileid="85" duration="240"/>
   <frame tileid="86" duration="240"/>
   <frame tileid="87" duration="240"/>
  </animation>
 </tile>
</tileset>
