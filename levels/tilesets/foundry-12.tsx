<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-12" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-12.png" width="128" height="48"/>
 <tile id="16" type="floor"/>
 <tile id="17" type="floor"/>
 <tile id="18" type="floor"/>
 <tile id="19" type="floor"/>
 <tile id="32" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="35" type="floor"/>
 <tile id="48" type="floor"/>
 <tile id="49" type="floor"/>
 <tile id="50" type="floor"/>
 <tile id="51" type="floor"/>
 <tile id="64" type="floor"/>
 <tile id="65" type="floor"/>
 <tile id="66" type="floor"/>
 <tile id="67" type="floor"/>
</tileset>
