<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-59" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-59.png" width="128" height="48"/>
 <tile id="27">
  <animation>
   <frame tileid="27" duration="420"/>
   <frame tileid="29" duration="420"/>
  </animation>
 </tile>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
</tileset>
