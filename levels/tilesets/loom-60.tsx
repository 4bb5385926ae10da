<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-60" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-60.png" width="128" height="48"/>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="420"/>
   <frame tileid="26" duration="420"/>
  </animation>
 </tile>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="73" type="wall"/>
</tileset>
