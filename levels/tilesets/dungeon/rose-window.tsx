<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon rose window" tilewidth="8" tileheight="8" tilecount="396" columns="33">
 <image source="../../../charset/level/dungeon/rose-window.png" width="264" height="96"/>
</tileset>
