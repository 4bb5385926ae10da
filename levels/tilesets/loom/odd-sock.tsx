<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom odd sock" tilewidth="8" tileheight="8" tilecount="5548" columns="76">
 <image source="../../../charset/level/loom/odd-sock.png" width="608" height="584"/>
</tileset>
