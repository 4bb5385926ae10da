<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-47" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-47.png" width="128" height="48"/>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="420"/>
   <frame tileid="27" duration="420"/>
  </animation>
 </tile>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
</tileset>
