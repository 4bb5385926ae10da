<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon mosaics" tilewidth="8" tileheight="8" tilecount="1692" columns="36">
 <image source="../../../charset/level/dungeon/mosaics.png" width="288" height="376"/>
</tileset>
