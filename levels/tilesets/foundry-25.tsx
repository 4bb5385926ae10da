<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-25" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-25.png" width="128" height="48"/>
</tileset>
