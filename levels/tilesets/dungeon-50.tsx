<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-50 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-50.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="290"/>
   <frame tileid="3" duration="290"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="290"/>
   <frame tileid="4" duration="290"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="290"/>
   <frame tileid="5" duration="290"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="290"/>
   <frame tileid="19" duration="290"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="290"/>
   <frame tileid="20" duration="290"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="290"/>
   <frame tileid="21" duration="290"/>
  </animation>
 </tile>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="290"/>
   <frame tileid="35" duration="290"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="290"/>
   <frame tileid="36" duration="290"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="290"/>
   <frame tileid="37" duration="290"/>
  </animation>
 </tile>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
</tileset>
