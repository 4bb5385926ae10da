<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest mosaics" tilewidth="8" tileheight="8" tilecount="1080" columns="40">
 <image source="../../../charset/level/forest/mosaics.png" width="320" height="216"/>
</tileset>
