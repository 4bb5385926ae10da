<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon gangways" tilewidth="8" tileheight="8" tilecount="522" columns="29">
 <image source="../../../charset/level/dungeon/gangways.png" width="232" height="144"/>
</tileset>
