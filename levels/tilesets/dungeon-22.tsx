<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-22 landmarks" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/dungeon-22.png" width="128" height="48"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="15" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="640"/>
   <frame tileid="67" duration="640"/>
   <frame tileid="68" duration="640"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="570"/>
   <frame tileid="70" duration="570"/>
   <frame tileid="71" duration="570"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="500"/>
   <frame tileid="73" duration="500"/>
   <frame tileid="74" duration="500"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="500"/>
   <frame tileid="76" duration="500"/>
   <frame tileid="77" duration="500"/>
  </animation>
 </tile>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="500"/>
   <frame tileid="83" duration="500"/>
   <frame tileid="84" duration="500"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="780"/>
   <frame tileid="86" duration="780"/>
   <frame tileid="87" duration="780"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="710"/>
   <frame tileid="89" duration="710"/>
   <frame tileid="90" duration="710"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="570"/>
   <frame tileid="92" duration="570"/>
   <frame tileid="93" duration="570"/>
  </animation>
 </tile>
</tileset>
