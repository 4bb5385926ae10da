<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-42 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-42.png" width="128" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="170"/>
   <frame tileid="4" duration="170"/>
   <frame tileid="8" duration="170"/>
  </animation>
 </tile>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="170"/>
   <frame tileid="5" duration="170"/>
   <frame tileid="9" duration="170"/>
  </animation>
 </tile>
 <tile id="2">
  <animation>
   <frame tileid="2" duration="170"/>
   <frame tileid="6" duration="170"/>
   <frame tileid="10" duration="170"/>
  </animation>
 </tile>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="7" duration="170"/>
   <frame tileid="11" duration="170"/>
  </animation>
 </tile>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="25" duration="170"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="170"/>
   <frame tileid="22" duration="170"/>
   <frame tileid="26" duration="170"/>
  </animation>
 </tile>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
</tileset>
