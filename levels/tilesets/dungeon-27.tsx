<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-27 library" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-27.png" width="128" height="48"/>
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
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="780"/>
   <frame tileid="87" duration="780"/>
   <frame tileid="88" duration="780"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="500"/>
   <frame tileid="90" duration="500"/>
   <frame tileid="91" duration="500"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="710"/>
   <frame tileid="93" duration="710"/>
   <frame tileid="94" duration="710"/>
  </animation>
 </tile>
</tileset>
