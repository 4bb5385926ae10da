<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry snow roads" tilewidth="8" tileheight="8" tilecount="7381" columns="61">
 <image source="../../../charset/level/foundry/snow-roads.png" width="488" height="968"/>
</tileset>
