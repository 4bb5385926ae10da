<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest plants" tilewidth="8" tileheight="8" tilecount="1240" columns="40">
 <image source="../../../charset/level/forest/plants.png" width="320" height="248"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="11" type="wall"/>
 <tile id="12" type="wall"/>
 <tile id="13" type="wall"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="29" type="wall"/>
 <tile id="33" type="wall"/>
 <tile id="34" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="38" type="wall"/>
 <tile id="39" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="102" type="wall"/>
 <tile id="103" type="wall"/>
 <tile id="104" type="wall"/>
 <tile id="105" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="109" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="128" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="154" type="wall"/>
 <tile id="155" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="204" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="208" type="wall"/>
 <tile id="212" type="wall"/>
 <tile id="240" type="wall"/>
 <tile id="241" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="244" type="wall"/>
 <tile id="245" type="wall"/>
 <tile id="248" type="wall"/>
 <tile id="249" type="wall"/>
 <tile id="251" type="wall"/>
 <tile id="252" type="wall"/>
 <tile id="253" type="wall"/>
 <tile id="752" type="wall"/>
 <tile id="782" type="wall"/>
 <tile id="787" type="wall"/>
 <tile id="788" type="wall"/>
 <tile id="815" type="wall"/>
 <tile id="816" type="wall"/>
 <tile id="822" type="wall"/>
 <tile id="855" type="wall"/>
 <tile id="856" type="wall"/>
 <tile id="1005" type="wall"/>
 <tile id="1006" type="wall"/>
 <tile id="1045" type="wall"/>
 <tile id="1046" type="wall"/>
 <tile id="1121">
  <animation>
   <frame tileid="1121" duration="600"/>
   <frame tileid="1124" duration="600"/>
  </animation>
 </tile>
 <tile id="1127">
  <animation>
   <frame tileid="1127" duration="600"/>
   <frame tileid="1130" duration="600"/>
  </animation>
 </tile>
 <tile id="1133">
  <animation>
   <frame tileid="1133" duration="600"/>
   <frame tileid="1136" duration="600"/>
  </animation>
 </tile>
 <tile id="1139">
  <animation>
   <frame tileid="1139" duration="600"/>
   <frame tileid="1142" duration="600"/>
  </animation>
 </tile>
 <tile id="1145">
  <animation>
   <frame tileid="1145" duration="600"/>
   <frame tileid="1148" duration="600"/>
  </animation>
 </tile>
 <tile id="1153" type="grass">
  <animation>
   <frame tileid="1153" duration="300"/>
   <frame tileid="1155" duration="300"/>
   <frame tileid="1157" duration="300"/>
   <frame tileid="1159" duration="300"/>
  </animation>
 </tile>
 <tile id="1161">
  <animation>
   <frame tileid="1161" duration="600"/>
   <frame tileid="1164" duration="600"/>
  </animation>
 </tile>
 <tile id="1167">
  <animation>
   <frame tileid="1167" duration="600"/>
   <frame tileid="1170" duration="600"/>
  </animation>
 </tile>
 <tile id="1173">
  <animation>
   <frame tileid="1173" duration="600"/>
   <frame tileid="1176" duration="600"/>
  </animation>
 </tile>
 <tile id="1179">
  <animation>
   <frame tileid="1179" duration="600"/>
   <frame tileid="1182" duration="600"/>
  </animation>
 </tile>
 <tile id="1185">
  <animation>
   <frame tileid="1185" duration="600"/>
   <frame tileid="1188" duration="600"/>
  </animation>
 </tile>
 <tile id="1233" type="grass">
  <animation>
   <frame tileid="1233" duration="300"/>
   <frame tileid="1235" duration="300"/>
   <frame tileid="1237" duration="300"/>
   <frame tileid="1239" duration="300"/>
  </animation>
 </tile>
</tileset>
