<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-28 trees" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-28.png" width="128" height="48"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
</tileset>
