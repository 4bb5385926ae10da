<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-63" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-63.png" width="128" height="48"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="61" type="wall"/>
</tileset>
