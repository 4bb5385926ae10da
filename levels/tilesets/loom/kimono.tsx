<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom kimono" tilewidth="8" tileheight="8" tilecount="4080" columns="80">
 <image source="../../../charset/level/loom/kimono.png" width="640" height="408"/>
</tileset>
