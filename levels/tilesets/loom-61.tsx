<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-61" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/loom-61.png" width="128" height="48"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="420"/>
   <frame tileid="18" duration="420"/>
  </animation>
 </tile>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="600"/>
   <frame tileid="71" duration="600"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="600"/>
   <frame tileid="75" duration="600"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="600"/>
   <frame tileid="87" duration="600"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="600"/>
   <frame tileid="91" duration="600"/>
  </animation>
 </tile>
</tileset>
