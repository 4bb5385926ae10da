<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon bell rings" tilewidth="8" tileheight="8" tilecount="1404" columns="52">
 <image source="../../../charset/level/dungeon/bell-rings.png" width="416" height="216"/>
</tileset>
