<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom ironing board" tilewidth="8" tileheight="8" tilecount="6320" columns="79">
 <image source="../../../charset/level/loom/ironing-board.png" width="632" height="640"/>
</tileset>
