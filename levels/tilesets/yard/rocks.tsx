<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard rocks" tilewidth="8" tileheight="8" tilecount="450" columns="30">
 <image source="../../../charset/level/yard/rocks.png" width="240" height="120"/>
</tileset>
