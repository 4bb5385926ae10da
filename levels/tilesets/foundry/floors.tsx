<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry floors" tilewidth="8" tileheight="8" tilecount="3100" columns="62">
 <image source="../../../charset/level/foundry/floors.png" width="496" height="400"/>
 <tile id="1404" type="grass"/>
 <tile id="1406" type="grass"/>
 <tile id="1408" type="grass"/>
</tileset>
