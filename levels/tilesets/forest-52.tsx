<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-52 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-52.png" width="128" height="48"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="210"/>
   <frame tileid="81" duration="210"/>
   <frame tileid="82" duration="210"/>
   <frame tileid="83" duration="210"/>
   <frame tileid="84" duration="210"/>
   <frame tileid="85" duration="210"/>
   <frame tileid="86" duration="210"/>
   <frame tileid="87" duration="210"/>
  </animation>
 </tile>
</tileset>
