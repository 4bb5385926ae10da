<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-33 growth" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-33.png" width="128" height="48"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
</tileset>
