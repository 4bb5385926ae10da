<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom rugs" tilewidth="8" tileheight="8" tilecount="5440" columns="64">
 <image source="../../../charset/level/loom/rugs.png" width="512" height="680"/>
</tileset>
