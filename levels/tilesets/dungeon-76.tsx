<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-76 growth" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-76.png" width="128" height="48"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
</tileset>
