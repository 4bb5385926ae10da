<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-49 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-49.png" width="128" height="48"/>
 <tile id="81" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="94" type="wall"/>
</tileset>
