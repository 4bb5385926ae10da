<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon newsprint" tilewidth="8" tileheight="8" tilecount="1222" columns="47">
 <image source="../../../charset/level/dungeon/newsprint.png" width="376" height="208"/>
</tileset>
