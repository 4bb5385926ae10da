<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom odd sock" tilewidth="8" tileheight="8" tilecount="5928" columns="78">
 <image source="../../../charset/level/loom/odd-sock.png" width="624" height="608"/>
</tileset>
