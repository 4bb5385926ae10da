<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-38" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-38.png" width="128" height="48"/>
 <tile id="14" type="gap"/>
 <tile id="15" type="gap"/>
 <tile id="30" type="gap"/>
 <tile id="31" type="gap"/>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="600"/>
   <frame tileid="44" duration="600"/>
  </animation>
 </tile>
 <tile id="43">
  <animation>
   <frame tileid="43" duration="600"/>
   <frame tileid="45" duration="600"/>
  </animation>
 </tile>
 <tile id="46" type="gap"/>
 <tile id="47" type="gap"/>
 <tile id="62" type="gap"/>
 <tile id="63" type="gap"/>
</tileset>
