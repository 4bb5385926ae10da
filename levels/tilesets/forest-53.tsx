<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-53 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-53.png" width="128" height="48"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="420"/>
   <frame tileid="72" duration="420"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="420"/>
   <frame tileid="81" duration="420"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="420"/>
   <frame tileid="82" duration="420"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="420"/>
   <frame tileid="83" duration="420"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="420"/>
   <frame tileid="84" duration="420"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="420"/>
   <frame tileid="85" duration="420"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="420"/>
   <frame tileid="86" duration="420"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="420"/>
   <frame tileid="88" duration="420"/>
  </animation>
 </tile>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
</tileset>
