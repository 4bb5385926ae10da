<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon long carpet" tilewidth="8" tileheight="8" tilecount="1560" columns="52">
 <image source="../../../charset/level/dungeon/long-carpet.png" width="416" height="240"/>
</tileset>
