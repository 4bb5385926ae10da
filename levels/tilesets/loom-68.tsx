<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-68" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-68.png" width="128" height="48"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
</tileset>
