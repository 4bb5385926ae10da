<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom weave" tilewidth="8" tileheight="8" tilecount="4240" columns="80">
 <image source="../../../charset/level/loom/weave.png" width="640" height="424"/>
</tileset>
