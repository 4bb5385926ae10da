<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-64" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-64.png" width="128" height="48"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="61" type="wall"/>
</tileset>
