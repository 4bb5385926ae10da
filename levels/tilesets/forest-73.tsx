<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-73 cliffs" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-73.png" width="128" height="48"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="floor"/>
 <tile id="8" type="floor"/>
 <tile id="9" type="floor"/>
 <tile id="10" type="floor"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="14" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="floor"/>
 <tile id="24" type="floor"/>
 <tile id="25" type="floor"/>
 <tile id="26" type="floor"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="30" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="floor"/>
 <tile id="40" type="floor"/>
 <tile id="41" type="floor"/>
 <tile id="42" type="floor"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="floor"/>
 <tile id="56" type="floor"/>
 <tile id="57" type="floor"/>
 <tile id="58" type="floor"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="floor"/>
 <tile id="72" type="floor"/>
 <tile id="73" type="floor"/>
 <tile id="74" type="floor"/>
 <tile id="75" type="wall"/>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="600"/>
   <frame tileid="79" duration="600"/>
  </animation>
 </tile>
 <tile id="80" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="600"/>
   <frame tileid="95" duration="600"/>
  </animation>
 </tile>
</tileset>
