<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom fan" tilewidth="8" tileheight="8" tilecount="4104" columns="76">
 <image source="../../../charset/level/loom/fan.png" width="608" height="432"/>
</tileset>
