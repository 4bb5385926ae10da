<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-32 trees" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-32.png" width="128" height="48"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="16" type="wall"/>
 <tile id="17" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="37" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="floor"/>
 <tile id="65" type="floor"/>
 <tile id="66" type="floor"/>
 <tile id="67" type="floor"/>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="170"/>
   <frame tileid="71" duration="170"/>
  </animation>
 </tile>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="80" type="floor"/>
 <tile id="81" type="floor"/>
 <tile id="82" type="floor"/>
 <tile id="83" type="floor"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall">
  <animation>
   <frame tileid="85" duration="170"/>
   <frame tileid="87" duration="170"/>
  </animation>
 </tile>
 <tile id="88" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
</tileset>
