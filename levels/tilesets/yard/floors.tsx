<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard floors" tilewidth="8" tileheight="8" tilecount="4030" columns="62">
 <image source="../../../charset/level/yard/floors.png" width="496" height="520"/>
</tileset>
