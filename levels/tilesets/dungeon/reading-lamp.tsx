<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon reading lamp" tilewidth="8" tileheight="8" tilecount="2832" columns="59">
 <image source="../../../charset/level/dungeon/reading-lamp.png" width="472" height="384"/>
</tileset>
