<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-52" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-52.png" width="128" height="48"/>
 <tile id="71" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
</tileset>
