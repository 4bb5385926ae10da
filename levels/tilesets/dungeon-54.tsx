<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-54 walls" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-54.png" width="128" height="48"/>
 <tile id="6" type="floor"/>
 <tile id="7" type="floor"/>
 <tile id="8" type="floor"/>
 <tile id="22" type="floor"/>
 <tile id="23" type="floor"/>
 <tile id="24" type="floor"/>
 <tile id="38" type="floor"/>
 <tile id="39" type="floor"/>
 <tile id="40" type="floor"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
</tileset>
