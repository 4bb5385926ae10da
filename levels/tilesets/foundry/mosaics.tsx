<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry mosaics" tilewidth="8" tileheight="8" tilecount="3025" columns="55">
 <image source="../../../charset/level/foundry/mosaics.png" width="440" height="440"/>
</tileset>
