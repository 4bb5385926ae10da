<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-20" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-20.png" width="128" height="48"/>
 <tile id="28" type="floor"/>
 <tile id="29" type="floor"/>
 <tile id="30" type="floor"/>
 <tile id="31" type="floor"/>
 <tile id="44" type="floor"/>
 <tile id="45" type="floor"/>
 <tile id="46" type="floor"/>
 <tile id="47" type="floor"/>
 <tile id="60" type="floor"/>
 <tile id="61" type="floor"/>
 <tile id="62" type="floor"/>
 <tile id="63" type="floor"/>
 <tile id="76" type="floor"/>
 <tile id="77" type="floor"/>
 <tile id="78" type="floor"/>
 <tile id="79" type="floor"/>
</tileset>
