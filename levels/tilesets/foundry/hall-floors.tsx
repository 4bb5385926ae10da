<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry hall floors" tilewidth="8" tileheight="8" tilecount="5767" columns="73">
 <image source="../../../charset/level/foundry/hall-floors.png" width="584" height="632"/>
</tileset>
