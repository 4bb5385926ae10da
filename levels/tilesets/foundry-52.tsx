<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-52" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-52.png" width="128" height="48"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="330"/>
   <frame tileid="66" duration="330"/>
   <frame tileid="68" duration="330"/>
   <frame tileid="70" duration="330"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="330"/>
   <frame tileid="67" duration="330"/>
   <frame tileid="69" duration="330"/>
   <frame tileid="71" duration="330"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="330"/>
   <frame tileid="82" duration="330"/>
   <frame tileid="84" duration="330"/>
   <frame tileid="86" duration="330"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="330"/>
   <frame tileid="83" duration="330"/>
   <frame tileid="85" duration="330"/>
   <frame tileid="87" duration="330"/>
  </animation>
 </tile>
</tileset>
