<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-62 stones" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-62.png" width="128" height="48"/>
 <tile id="30" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
