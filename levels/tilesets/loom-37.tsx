<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-37" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-37.png" width="128" height="48"/>
</tileset>
