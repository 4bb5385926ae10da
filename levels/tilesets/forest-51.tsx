<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-51 village" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-51.png" width="128" height="48"/>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="190"/>
   <frame tileid="18" duration="190"/>
   <frame tileid="20" duration="190"/>
   <frame tileid="22" duration="190"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="190"/>
   <frame tileid="19" duration="190"/>
   <frame tileid="21" duration="190"/>
   <frame tileid="23" duration="190"/>
  </animation>
 </tile>
 <tile id="24">
  <animation>
   <frame tileid="24" duration="190"/>
   <frame tileid="26" duration="190"/>
   <frame tileid="28" duration="190"/>
   <frame tileid="30" duration="190"/>
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="190"/>
   <frame tileid="27" duration="190"/>
   <frame tileid="29" duration="190"/>
   <frame tileid="31" duration="190"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="190"/>
   <frame tileid="34" duration="190"/>
   <frame tileid="36" duration="190"/>
   <frame tileid="38" duration="190"/>
  </animation>
 </tile>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="190"/>
   <frame tileid="35" duration="190"/>
   <frame tileid="37" duration="190"/>
   <frame tileid="39" duration="190"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="190"/>
   <frame tileid="42" duration="190"/>
   <frame tileid="44" duration="190"/>
   <frame tileid="46" duration="190"/>
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="190"/>
   <frame tileid="43" duration="190"/>
   <frame tileid="45" duration="190"/>
   <frame tileid="47" duration="190"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="190"/>
   <frame tileid="50" duration="190"/>
   <frame tileid="52" duration="190"/>
   <frame tileid="54" duration="190"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="190"/>
   <frame tileid="51" duration="190"/>
   <frame tileid="53" duration="190"/>
   <frame tileid="55" duration="190"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="190"/>
   <frame tileid="58" duration="190"/>
   <frame tileid="60" duration="190"/>
   <frame tileid="62" duration="190"/>
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="190"/>
   <frame tileid="59" duration="190"/>
   <frame tileid="61" duration="190"/>
   <frame tileid="63" duration="190"/>
  </animation>
 </tile>
 <tile id="64" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="210"/>
   <frame tileid="81" duration="210"/>
   <frame tileid="82" duration="210"/>
   <frame tileid="83" duration="210"/>
   <frame tileid="84" duration="210"/>
   <frame tileid="85" duration="210"/>
   <frame tileid="86" duration="210"/>
   <frame tileid="87" duration="210"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="250"/>
   <frame tileid="89" duration="250"/>
   <frame tileid="90" duration="250"/>
   <frame tileid="91" duration="250"/>
   <frame tileid="92" duration="250"/>
   <frame tileid="93" duration="250"/>
   <frame tileid="94" duration="250"/>
   <frame tileid="95" duration="250"/>
  </animation>
 </tile>
</tileset>
