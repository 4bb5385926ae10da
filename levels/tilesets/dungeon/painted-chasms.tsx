<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon painted chasms" tilewidth="8" tileheight="8" tilecount="6780" columns="113">
 <image source="../../../charset/level/dungeon/painted-chasms.png" width="904" height="480"/>
</tileset>
