<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-24 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-24.png" width="128" height="48"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="700"/>
   <frame tileid="14" duration="700"/>
  </animation>
 </tile>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="700"/>
   <frame tileid="15" duration="700"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="700"/>
   <frame tileid="30" duration="700"/>
  </animation>
 </tile>
 <tile id="29">
  <animation>
   <frame tileid="29" duration="700"/>
   <frame tileid="31" duration="700"/>
  </animation>
 </tile>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
</tileset>
