<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon quiet sign" tilewidth="8" tileheight="8" tilecount="18" columns="6">
 <image source="../../../charset/level/dungeon/quiet-sign.png" width="48" height="24"/>
</tileset>
