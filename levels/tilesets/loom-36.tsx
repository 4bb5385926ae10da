<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-36" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-36.png" width="128" height="48"/>
 <tile id="3" type="gap"/>
 <tile id="4" type="gap"/>
 <tile id="5" type="gap"/>
 <tile id="9" type="gap"/>
 <tile id="10" type="gap"/>
 <tile id="11" type="gap"/>
 <tile id="18" type="gap"/>
 <tile id="19" type="gap"/>
 <tile id="20" type="gap"/>
 <tile id="21" type="gap"/>
 <tile id="22" type="gap"/>
 <tile id="23" type="gap"/>
 <tile id="24" type="gap"/>
 <tile id="25" type="gap"/>
 <tile id="26" type="gap"/>
 <tile id="27" type="gap"/>
 <tile id="28" type="gap"/>
 <tile id="29" type="gap"/>
 <tile id="34" type="gap"/>
 <tile id="35" type="gap"/>
 <tile id="36" type="gap"/>
 <tile id="37" type="gap"/>
 <tile id="38" type="gap"/>
 <tile id="39" type="gap"/>
 <tile id="40" type="gap"/>
 <tile id="41" type="gap"/>
 <tile id="42" type="gap"/>
 <tile id="43" type="gap"/>
 <tile id="44" type="gap"/>
 <tile id="45" type="gap"/>
</tileset>
