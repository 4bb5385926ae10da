<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-66 lamps" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-66.png" width="128" height="48"/>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="190"/>
   <frame tileid="24" duration="190"/>
   <frame tileid="26" duration="190"/>
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="190"/>
   <frame tileid="25" duration="190"/>
   <frame tileid="27" duration="190"/>
  </animation>
 </tile>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="150"/>
   <frame tileid="72" duration="150"/>
   <frame tileid="74" duration="150"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="150"/>
   <frame tileid="73" duration="150"/>
   <frame tileid="75" duration="150"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="330"/>
   <frame tileid="78" duration="330"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="330"/>
   <frame tileid="79" duration="330"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="150"/>
   <frame tileid="89" duration="150"/>
   <frame tileid="91" duration="150"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="330"/>
   <frame tileid="94" duration="330"/>
  </animation>
 </tile>
</tileset>
