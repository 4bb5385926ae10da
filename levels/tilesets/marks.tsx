<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="marks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/marks.png" width="128" height="48"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="gap"/>
 <tile id="3" type="water"/>
 <tile id="4" type="deep"/>
 <tile id="5" type="ice"/>
 <tile id="6" type="lava"/>
 <tile id="7" type="grass"/>
</tileset>
