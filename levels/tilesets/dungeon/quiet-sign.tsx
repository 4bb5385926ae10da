<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon quiet sign" tilewidth="8" tileheight="8" tilecount="12" columns="4">
 <image source="../../../charset/level/dungeon/quiet-sign.png" width="32" height="24"/>
</tileset>
