<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-24 growth" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-24.png" width="128" height="48"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
</tileset>
