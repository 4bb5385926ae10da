<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom mittens" tilewidth="8" tileheight="8" tilecount="4080" columns="80">
 <image source="../../../charset/level/loom/mittens.png" width="640" height="408"/>
</tileset>
