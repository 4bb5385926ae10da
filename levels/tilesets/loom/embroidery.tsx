<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom embroidery" tilewidth="8" tileheight="8" tilecount="4278" columns="62">
 <image source="../../../charset/level/loom/embroidery.png" width="496" height="552"/>
</tileset>
