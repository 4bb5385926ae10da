<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom paper pattern" tilewidth="8" tileheight="8" tilecount="5082" columns="77">
 <image source="../../../charset/level/loom/paper-pattern.png" width="616" height="528"/>
</tileset>
