<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-40 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-40.png" width="128" height="48"/>
 <tile id="1">
  <animation>
   <frame tileid="1" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="10" duration="110"/>
  </animation>
 </tile>
 <tile id="16" type="wall">
  <animation>
   <frame tileid="16" duration="110"/>
   <frame tileid="19" duration="110"/>
   <frame tileid="22" duration="110"/>
   <frame tileid="25" duration="110"/>
  </animation>
 </tile>
 <tile id="17" type="wall">
  <animation>
   <frame tileid="17" duration="110"/>
   <frame tileid="20" duration="110"/>
   <frame tileid="23" duration="110"/>
   <frame tileid="26" duration="110"/>
  </animation>
 </tile>
 <tile id="18" type="wall">
  <animation>
   <frame tileid="18" duration="110"/>
   <frame tileid="21" duration="110"/>
   <frame tileid="24" duration="110"/>
   <frame tileid="27" duration="110"/>
  </animation>
 </tile>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="31" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="600"/>
   <frame tileid="79" duration="600"/>
  </animation>
 </tile>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="600"/>
   <frame tileid="95" duration="600"/>
  </animation>
 </tile>
</tileset>
