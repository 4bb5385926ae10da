<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon newsprint" tilewidth="8" tileheight="8" tilecount="1300" columns="50">
 <image source="../../../charset/level/dungeon/newsprint.png" width="400" height="208"/>
</tileset>
