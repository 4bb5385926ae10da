<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-52" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-52.png" width="128" height="48"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
</tileset>
