<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-39 floors" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-39.png" width="128" height="48"/>
 <tile id="11" type="floor"/>
 <tile id="12" type="floor"/>
 <tile id="13" type="floor"/>
 <tile id="27" type="floor"/>
 <tile id="28" type="floor"/>
 <tile id="29" type="floor"/>
 <tile id="43" type="floor"/>
 <tile id="44" type="floor"/>
 <tile id="45" type="floor"/>
</tileset>
