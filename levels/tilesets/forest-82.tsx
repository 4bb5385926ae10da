<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-82 light" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-82.png" width="128" height="48"/>
</tileset>
