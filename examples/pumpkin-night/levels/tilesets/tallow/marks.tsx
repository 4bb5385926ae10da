<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow marks" tilewidth="8" tileheight="8" tilecount="3" columns="3">
 <image source="../../../charset/level/tallow/marks.png" width="24" height="8"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="deep"/>
</tileset>
