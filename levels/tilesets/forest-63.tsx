<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-63 stones" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-63.png" width="128" height="48"/>
 <tile id="61" type="wall"/>
 <tile id="77" type="wall"/>
</tileset>
