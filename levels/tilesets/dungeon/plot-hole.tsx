<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon plot hole" tilewidth="8" tileheight="8" tilecount="820" columns="41">
 <image source="../../../charset/level/dungeon/plot-hole.png" width="328" height="160"/>
</tileset>
