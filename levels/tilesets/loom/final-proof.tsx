<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom final proof" tilewidth="8" tileheight="8" tilecount="3510" columns="78">
 <image source="../../../charset/level/loom/final-proof.png" width="624" height="360"/>
</tileset>
