<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-14 trees" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-14.png" width="128" height="48"/>
 <tile id="1" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
</tileset>
