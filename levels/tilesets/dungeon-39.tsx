<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-39 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-39.png" width="128" height="48"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
</tileset>
