<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-37 growth" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-37.png" width="128" height="48"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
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
   <frame tileid="76" duration="600"/>
   <frame tileid="78" duration="600"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="600"/>
   <frame tileid="79" duration="600"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="640"/>
   <frame tileid="81" duration="640"/>
   <frame tileid="82" duration="640"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="500"/>
   <frame tileid="84" duration="500"/>
   <frame tileid="85" duration="500"/>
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
   <frame tileid="92" duration="600"/>
   <frame tileid="94" duration="600"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="600"/>
   <frame tileid="95" duration="600"/>
  </animation>
 </tile>
</tileset>
