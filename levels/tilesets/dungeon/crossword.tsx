<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon crossword" tilewidth="8" tileheight="8" tilecount="2400" columns="80">
 <image source="../../../charset/level/dungeon/crossword.png" width="640" height="240"/>
</tileset>
