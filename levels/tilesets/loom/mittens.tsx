<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom mittens" tilewidth="8" tileheight="8" tilecount="3774" columns="74">
 <image source="../../../charset/level/loom/mittens.png" width="592" height="408"/>
</tileset>
