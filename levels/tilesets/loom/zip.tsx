<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom zip" tilewidth="8" tileheight="8" tilecount="4851" columns="77">
 <image source="../../../charset/level/loom/zip.png" width="616" height="504"/>
</tileset>
