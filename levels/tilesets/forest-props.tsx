<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-props" tilewidth="8" tileheight="8" tilecount="1728" columns="64">
 <image source="forest-props.png" width="512" height="216"/>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="240"/>
   <frame tileid="127" duration="240"/>
   <frame tileid="144" duration="240"/>
   <frame tileid="145" duration="240"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="520"/>
   <frame tileid="101" duration="520"/>
  </animation>
 </tile>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall"/>
 <tile id="176" type="wall"/>
 <tile id="177" type="wall"/>
 <tile id="178" type="wall"/>
 <tile id="179" type="wall"/>
 <tile id="180" type="wall"/>
 <tile id="181" type="wall"/>
 <tile id="182" type="wall"/>
 <tile id="183" type="wall"/>
 <tile id="184" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall"/>
 <tile id="236" type="wall"/>
 <tile id="237" type="wall"/>
 <tile id="238" type="wall"/>
 <tile id="239" type="wall"/>
 <tile id="240" type="wall"/>
 <tile id="241" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall"/>
 <tile id="244" type="wall"/>
 <tile id="245" type="wall"/>
 <tile id="246" type="wall"/>
 <tile id="247" type="wall"/>
 <tile id="248" type="wall"/>
 <tile id="249" type="wall"/>
 <tile id="250" type="wall"/>
 <tile id="300" type="wall"/>
 <tile id="301" type="wall"/>
 <tile id="302" type="wall"/>
 <tile id="303" type="wall"/>
 <tile id="304" type="wall"/>
 <tile id="305" type="wall"/>
 <tile id="306" type="wall"/>
 <tile id="307" type="wall">
  <animation>
   <frame tileid="307" duration="140"/>
   <frame tileid="391" duration="140"/>
   <frame tileid="471" duration="140"/>
  </animation>
 </tile>
 <tile id="308" type="wall"/>
 <tile id="309" type="wall"/>
 <tile id="310" type="wall"/>
 <tile id="311" type="wall">
  <animation>
   <frame tileid="311" duration="140"/>
   <frame tileid="395" duration="140"/>
   <frame tileid="475" duration="140"/>
  </animation>
 </tile>
 <tile id="312" type="wall"/>
 <tile id="313" type="wall"/>
 <tile id="314" type="wall"/>
 <tile id="364" type="wall"/>
 <tile id="365" type="wall"/>
 <tile id="366" type="wall">
  <animation>
   <frame tileid="366" duration="140"/>
   <frame tileid="450" duration="140"/>
   <frame tileid="530" duration="140"/>
  </animation>
 </tile>
 <tile id="367" type="wall">
  <animation>
   <frame tileid="367" duration="140"/>
   <frame tileid="451" duration="140"/>
   <frame tileid="531" duration="140"/>
  </animation>
 </tile>
 <tile id="368" type="wall"/>
 <tile id="369" type="wall"/>
 <tile id="370" type="wall">
  <animation>
   <frame tileid="370" duration="140"/>
   <frame tileid="454" duration="140"/>
   <frame tileid="534" duration="140"/>
  </animation>
 </tile>
 <tile id="371" type="wall">
  <animation>
   <frame tileid="371" duration="140"/>
   <frame tileid="455" duration="140"/>
   <frame tileid="535" duration="140"/>
  </animation>
 </tile>
 <tile id="372" type="wall">
  <animation>
   <frame tileid="372" duration="140"/>
   <frame tileid="456" duration="140"/>
   <frame tileid="536" duration="140"/>
  </animation>
 </tile>
 <tile id="373" type="wall"/>
 <tile id="374" type="wall">
  <animation>
   <frame tileid="374" duration="140"/>
   <frame tileid="458" duration="140"/>
   <frame tileid="538" duration="140"/>
  </animation>
 </tile>
 <tile id="375" type="wall">
  <animation>
   <frame tileid="375" duration="140"/>
   <frame tileid="459" duration="140"/>
   <frame tileid="539" duration="140"/>
  </animation>
 </tile>
 <tile id="376" type="wall">
  <animation>
   <frame tileid="376" duration="140"/>
   <frame tileid="460" duration="140"/>
   <frame tileid="540" duration="140"/>
  </animation>
 </tile>
 <tile id="377" type="wall"/>
 <tile id="378" type="wall"/>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="140"/>
   <frame tileid="514" duration="140"/>
   <frame tileid="594" duration="140"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="140"/>
   <frame tileid="515" duration="140"/>
   <frame tileid="595" duration="140"/>
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="140"/>
   <frame tileid="518" duration="140"/>
   <frame tileid="598" duration="140"/>
  </animation>
 </tile>
 <tile id="435">
  <animation>
   <frame tileid="435" duration="140"/>
   <frame tileid="519" duration="140"/>
   <frame tileid="599" duration="140"/>
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="140"/>
   <frame tileid="520" duration="140"/>
   <frame tileid="600" duration="140"/>
  </animation>
 </tile>
 <tile id="486" type="wall"/>
 <tile id="487" type="wall"/>
 <tile id="488" type="wall"/>
 <tile id="489" type="wall"/>
 <tile id="490" type="wall"/>
 <tile id="550" type="wall"/>
 <tile id="551" type="wall"/>
 <tile id="552" type="wall"/>
 <tile id="553" type="wall"/>
 <tile id="554" type="wall"/>
 <tile id="555" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="615" type="wall"/>
 <tile id="616" type="wall"/>
 <tile id="617" type="wall"/>
 <tile id="618" type="wall"/>
 <tile id="619" type="wall"/>
</tileset>
