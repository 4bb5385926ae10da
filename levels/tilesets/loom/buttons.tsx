<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom buttons" tilewidth="8" tileheight="8" tilecount="5120" columns="80">
 <image source="../../../charset/level/loom/buttons.png" width="640" height="512"/>
</tileset>
