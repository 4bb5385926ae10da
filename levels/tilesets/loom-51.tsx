<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-51" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-51.png" width="128" height="48"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
</tileset>
