<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-57" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-57.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="260"/>
   <frame tileid="2" duration="260"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="260"/>
   <frame tileid="3" duration="260"/>
  </animation>
 </tile>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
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
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
</tileset>
