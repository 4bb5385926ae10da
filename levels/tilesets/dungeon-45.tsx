<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-45 floors" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-45.png" width="128" height="48"/>
 <tile id="0" type="gap"/>
 <tile id="1" type="gap"/>
 <tile id="2" type="gap"/>
 <tile id="3" type="gap"/>
 <tile id="16" type="gap"/>
 <tile id="17" type="gap"/>
 <tile id="18" type="gap"/>
 <tile id="19" type="gap"/>
 <tile id="32" type="gap"/>
 <tile id="33" type="gap"/>
 <tile id="34" type="gap"/>
 <tile id="35" type="gap"/>
</tileset>
