<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard light" tilewidth="8" tileheight="8" tilecount="1326" columns="34">
 <image source="../../../charset/level/yard/light.png" width="272" height="312"/>
</tileset>
