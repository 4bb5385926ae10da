<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-48" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-48.png" width="128" height="48"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
