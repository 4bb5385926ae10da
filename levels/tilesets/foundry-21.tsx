<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-21" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/foundry-21.png" width="128" height="48"/>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
   <frame tileid="15" duration="200"/>
  </animation>
 </tile>
 <tile id="28">
  <animation>
   <frame tileid="28" duration="200"/>
   <frame tileid="29" duration="200"/>
   <frame tileid="30" duration="200"/>
   <frame tileid="31" duration="200"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="200"/>
   <frame tileid="45" duration="200"/>
   <frame tileid="46" duration="200"/>
   <frame tileid="47" duration="200"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="200"/>
   <frame tileid="61" duration="200"/>
   <frame tileid="62" duration="200"/>
   <frame tileid="63" duration="200"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="200"/>
   <frame tileid="77" duration="200"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="200"/>
  </animation>
 </tile>
</tileset>
