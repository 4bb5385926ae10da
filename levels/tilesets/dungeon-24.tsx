<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-24 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-24.png" width="128" height="48"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="10" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="42" type="floor"/>
 <tile id="43" type="floor"/>
 <tile id="44" type="floor"/>
 <tile id="48" type="gap"/>
 <tile id="49" type="gap"/>
 <tile id="50" type="gap"/>
 <tile id="51" type="gap"/>
 <tile id="58" type="floor"/>
 <tile id="59" type="floor"/>
 <tile id="60" type="floor"/>
 <tile id="64" type="gap"/>
 <tile id="65" type="gap"/>
 <tile id="66" type="gap"/>
 <tile id="67" type="gap"/>
 <tile id="74" type="floor"/>
 <tile id="75" type="floor"/>
 <tile id="76" type="floor"/>
 <tile id="80" type="gap"/>
 <tile id="81" type="gap"/>
 <tile id="82" type="gap"/>
 <tile id="83" type="gap"/>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="500"/>
   <frame tileid="94" duration="500"/>
   <frame tileid="95" duration="500"/>
  </animation>
 </tile>
</tileset>
