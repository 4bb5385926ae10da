<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-34" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-34.png" width="128" height="48"/>
 <tile id="82" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="92" type="wall"/>
</tileset>
