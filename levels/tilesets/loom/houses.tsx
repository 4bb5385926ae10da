<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom houses" tilewidth="8" tileheight="8" tilecount="1292" columns="38">
 <image source="../../../charset/level/loom/houses.png" width="304" height="272"/>
 <tile id="456" type="wall">
  <animation>
   <frame tileid="456" duration="500"/>
   <frame tileid="475" duration="500"/>
  </animation>
 </tile>
 <tile id="457" type="wall">
  <animation>
   <frame tileid="457" duration="500"/>
   <frame tileid="476" duration="500"/>
  </animation>
 </tile>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall">
  <animation>
   <frame tileid="460" duration="500"/>
   <frame tileid="479" duration="500"/>
  </animation>
 </tile>
 <tile id="461" type="wall">
  <animation>
   <frame tileid="461" duration="500"/>
   <frame tileid="480" duration="500"/>
  </animation>
 </tile>
 <tile id="462" type="wall"/>
 <tile id="463" type="wall"/>
 <tile id="464" type="wall"/>
 <tile id="465" type="wall"/>
 <tile id="466" type="wall"/>
 <tile id="467" type="wall"/>
 <tile id="468" type="wall">
  <animation>
   <frame tileid="468" duration="500"/>
   <frame tileid="487" duration="500"/>
  </animation>
 </tile>
 <tile id="469" type="wall">
  <animation>
   <frame tileid="469" duration="500"/>
   <frame tileid="488" duration="500"/>
  </animation>
 </tile>
 <tile id="470" type="wall"/>
 <tile id="471" type="wall"/>
 <tile id="472" type="wall">
  <animation>
   <frame tileid="472" duration="500"/>
   <frame tileid="491" duration="500"/>
  </animation>
 </tile>
 <tile id="473" type="wall">
  <animation>
   <frame tileid="473" duration="500"/>
   <frame tileid="492" duration="500"/>
  </animation>
 </tile>
 <tile id="496" type="wall"/>
 <tile id="497" type="wall"/>
 <tile id="498" type="wall">
  <animation>
   <frame tileid="498" duration="500"/>
   <frame tileid="517" duration="500"/>
  </animation>
 </tile>
 <tile id="499" type="wall">
  <animation>
   <frame tileid="499" duration="500"/>
   <frame tileid="518" duration="500"/>
  </animation>
 </tile>
 <tile id="500" type="wall"/>
 <tile id="501" type="wall">
  <animation>
   <frame tileid="501" duration="500"/>
   <frame tileid="520" duration="500"/>
  </animation>
 </tile>
 <tile id="502" type="wall">
  <animation>
   <frame tileid="502" duration="500"/>
   <frame tileid="521" duration="500"/>
  </animation>
 </tile>
 <tile id="503" type="wall">
  <animation>
   <frame tileid="503" duration="500"/>
   <frame tileid="522" duration="500"/>
  </animation>
 </tile>
 <tile id="504" type="wall">
  <animation>
   <frame tileid="504" duration="500"/>
   <frame tileid="523" duration="500"/>
  </animation>
 </tile>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall">
  <animation>
   <frame tileid="506" duration="500"/>
   <frame tileid="525" duration="500"/>
  </animation>
 </tile>
 <tile id="507" type="wall">
  <animation>
   <frame tileid="507" duration="500"/>
   <frame tileid="526" duration="500"/>
  </animation>
 </tile>
 <tile id="508" type="wall"/>
 <tile id="509" type="wall"/>
 <tile id="534" type="wall"/>
 <tile id="535" type="wall"/>
 <tile id="536" type="wall"/>
 <tile id="537" type="wall"/>
 <tile id="538" type="wall"/>
 <tile id="539" type="wall"/>
 <tile id="540" type="wall"/>
 <tile id="541" type="wall"/>
 <tile id="542" type="wall"/>
 <tile id="543" type="wall"/>
 <tile id="544" type="wall"/>
 <tile id="545" type="wall"/>
 <tile id="546" type="wall"/>
 <tile id="547" type="wall"/>
 <tile id="572" type="wall"/>
 <tile id="573" type="wall"/>
 <tile id="574" type="wall"/>
 <tile id="575" type="wall"/>
 <tile id="576" type="wall"/>
 <tile id="577" type="wall"/>
 <tile id="578" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="583" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="585" type="wall"/>
 <tile id="610" type="wall"/>
 <tile id="611" type="wall"/>
 <tile id="612" type="wall"/>
 <tile id="613" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="615" type="wall"/>
 <tile id="616" type="wall"/>
 <tile id="617" type="wall"/>
 <tile id="618" type="wall"/>
 <tile id="619" type="wall"/>
 <tile id="620" type="wall"/>
 <tile id="621" type="wall"/>
 <tile id="622" type="wall"/>
 <tile id="623" type="wall"/>
 <tile id="723" type="wall"/>
 <tile id="724" type="wall"/>
 <tile id="725" type="wall"/>
 <tile id="726" type="wall"/>
 <tile id="727" type="wall"/>
 <tile id="728" type="wall"/>
 <tile id="729" type="wall"/>
 <tile id="730" type="wall"/>
 <tile id="761" type="wall"/>
 <tile id="762" type="wall"/>
 <tile id="763" type="wall"/>
 <tile id="764" type="wall"/>
 <tile id="765" type="wall"/>
 <tile id="766" type="wall"/>
 <tile id="767" type="wall"/>
 <tile id="768" type="wall"/>
 <tile id="771" type="wall"/>
 <tile id="772" type="wall"/>
 <tile id="773" type="wall"/>
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="776" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="799" type="wall"/>
 <tile id="800" type="wall"/>
 <tile id="801" type="wall"/>
 <tile id="802" type="wall"/>
 <tile id="803" type="wall"/>
 <tile id="804" type="wall"/>
 <tile id="805" type="wall"/>
 <tile id="806" type="wall"/>
 <tile id="809" type="wall"/>
 <tile id="810" type="wall"/>
 <tile id="811" type="wall"/>
 <tile id="812" type="wall"/>
 <tile id="813" type="wall"/>
 <tile id="814" type="wall"/>
 <tile id="815" type="wall"/>
 <tile id="816" type="wall"/>
 <tile id="817" type="wall"/>
 <tile id="837" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall"/>
 <tile id="840" type="wall"/>
 <tile id="841" type="wall"/>
 <tile id="842" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="844" type="wall"/>
 <tile id="847" type="wall"/>
 <tile id="848" type="wall"/>
 <tile id="849" type="wall"/>
 <tile id="850" type="wall"/>
 <tile id="851" type="wall"/>
 <tile id="852" type="wall"/>
 <tile id="853" type="wall"/>
 <tile id="854" type="wall"/>
 <tile id="855" type="wall"/>
 <tile id="857" type="wall"/>
 <tile id="858" type="wall"/>
 <tile id="859" type="wall"/>
 <tile id="860" type="wall"/>
 <tile id="861" type="wall"/>
 <tile id="862" type="wall"/>
 <tile id="863" type="wall"/>
 <tile id="867" type="wall"/>
 <tile id="868" type="wall"/>
 <tile id="869" type="wall"/>
 <tile id="870" type="wall"/>
 <tile id="871" type="wall"/>
 <tile id="872" type="wall"/>
 <tile id="875" type="wall"/>
 <tile id="876" type="wall"/>
 <tile id="877" type="wall"/>
 <tile id="878" type="wall"/>
 <tile id="879" type="wall"/>
 <tile id="880" type="wall"/>
 <tile id="881" type="wall"/>
 <tile id="882" type="wall"/>
 <tile id="886" type="wall"/>
 <tile id="887" type="wall"/>
 <tile id="888" type="wall"/>
 <tile id="889" type="wall"/>
 <tile id="890" type="wall"/>
 <tile id="891" type="wall"/>
 <tile id="892" type="wall"/>
 <tile id="896" type="wall"/>
 <tile id="897" type="wall"/>
 <tile id="898" type="wall"/>
 <tile id="899" type="wall"/>
 <tile id="900" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="905" type="wall"/>
 <tile id="906" type="wall"/>
 <tile id="907" type="wall"/>
 <tile id="908" type="wall"/>
 <tile id="909" type="wall"/>
 <tile id="910" type="wall"/>
 <tile id="911" type="wall"/>
 <tile id="924" type="wall"/>
 <tile id="925" type="wall"/>
 <tile id="926" type="wall"/>
 <tile id="927" type="wall"/>
 <tile id="928" type="wall"/>
 <tile id="929" type="wall"/>
 <tile id="930" type="wall"/>
 <tile id="934" type="wall"/>
 <tile id="935" type="wall"/>
 <tile id="936" type="wall"/>
 <tile id="937" type="wall"/>
 <tile id="938" type="wall"/>
 <tile id="943" type="wall"/>
 <tile id="944" type="wall"/>
 <tile id="945" type="wall"/>
 <tile id="946" type="wall"/>
 <tile id="947" type="wall"/>
 <tile id="948" type="wall"/>
 <tile id="972" type="wall"/>
 <tile id="973" type="wall"/>
 <tile id="974" type="wall"/>
 <tile id="975" type="wall"/>
 <tile id="976" type="wall"/>
 <tile id="981" type="wall"/>
 <tile id="982" type="wall"/>
 <tile id="983" type="wall"/>
 <tile id="984" type="wall"/>
 <tile id="985" type="wall"/>
 <tile id="986" type="wall"/>
 <tile id="1114" type="wall"/>
 <tile id="1115" type="wall"/>
 <tile id="1116" type="wall"/>
 <tile id="1117" type="wall"/>
 <tile id="1120" type="wall"/>
 <tile id="1121" type="wall"/>
 <tile id="1122" type="wall"/>
 <tile id="1123" type="wall"/>
 <tile id="1125" type="wall"/>
 <tile id="1126" type="wall"/>
 <tile id="1140" type="wall"/>
 <tile id="1141" type="wall"/>
 <tile id="1142" type="wall"/>
 <tile id="1143" type="wall"/>
 <tile id="1144" type="wall"/>
 <tile id="1145" type="wall"/>
 <tile id="1147" type="wall"/>
 <tile id="1148" type="wall"/>
 <tile id="1149" type="wall"/>
 <tile id="1150" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1156" type="wall"/>
 <tile id="1158" type="wall"/>
 <tile id="1159" type="wall"/>
 <tile id="1160" type="wall"/>
 <tile id="1161" type="wall"/>
 <tile id="1163" type="wall"/>
 <tile id="1164" type="wall"/>
 <tile id="1178" type="wall"/>
 <tile id="1179" type="wall"/>
 <tile id="1180" type="wall"/>
 <tile id="1181" type="wall"/>
 <tile id="1182" type="wall"/>
 <tile id="1183" type="wall"/>
 <tile id="1185" type="wall"/>
 <tile id="1186" type="wall"/>
 <tile id="1187" type="wall"/>
 <tile id="1188" type="wall"/>
 <tile id="1216" type="wall"/>
 <tile id="1217" type="wall"/>
 <tile id="1218" type="wall"/>
 <tile id="1219" type="wall"/>
 <tile id="1220" type="wall"/>
 <tile id="1221" type="wall"/>
 <tile id="1224" type="wall"/>
 <tile id="1225" type="wall"/>
 <tile id="1228">
  <animation>
   <frame tileid="1228" duration="300"/>
   <frame tileid="1231" duration="300"/>
   <frame tileid="1234" duration="300"/>
   <frame tileid="1237" duration="300"/>
   <frame tileid="1240" duration="300"/>
  </animation>
 </tile>
 <tile id="1266">
  <animation>
   <frame tileid="1266" duration="300"/>
   <frame tileid="1269" duration="300"/>
   <frame tileid="1272" duration="300"/>
   <frame tileid="1275" duration="300"/>
   <frame tileid="1278" duration="300"/>
  </animation>
 </tile>
</tileset>
