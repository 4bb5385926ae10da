<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest village" tilewidth="8" tileheight="8" tilecount="1392" columns="48">
 <image source="../../../charset/level/forest/village.png" width="384" height="232"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="101" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="111" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="152" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="154" type="wall"/>
 <tile id="155" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="160" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="180" type="wall"/>
 <tile id="181" type="wall"/>
 <tile id="182" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="192" type="wall"/>
 <tile id="193" type="wall"/>
 <tile id="194" type="wall"/>
 <tile id="195" type="wall"/>
 <tile id="196" type="wall"/>
 <tile id="197" type="wall"/>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="207" type="wall"/>
 <tile id="208" type="wall"/>
 <tile id="265" type="wall"/>
 <tile id="266" type="wall"/>
 <tile id="267" type="wall"/>
 <tile id="268" type="wall"/>
 <tile id="270" type="wall"/>
 <tile id="271" type="wall"/>
 <tile id="272" type="wall"/>
 <tile id="274" type="wall"/>
 <tile id="275" type="wall"/>
 <tile id="276" type="wall"/>
 <tile id="278" type="wall"/>
 <tile id="279" type="wall"/>
 <tile id="280" type="wall"/>
 <tile id="284" type="wall"/>
 <tile id="285" type="wall"/>
 <tile id="286" type="wall"/>
 <tile id="288" type="wall"/>
 <tile id="289" type="wall"/>
 <tile id="290" type="wall"/>
 <tile id="307" type="wall"/>
 <tile id="308" type="wall"/>
 <tile id="309" type="wall"/>
 <tile id="313" type="wall"/>
 <tile id="314" type="wall"/>
 <tile id="315" type="wall"/>
 <tile id="316" type="wall"/>
 <tile id="318" type="wall"/>
 <tile id="319" type="wall"/>
 <tile id="320" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="324" type="wall"/>
 <tile id="326" type="wall"/>
 <tile id="327" type="wall"/>
 <tile id="328" type="wall"/>
 <tile id="332" type="wall"/>
 <tile id="333" type="wall"/>
 <tile id="334" type="wall"/>
 <tile id="336" type="wall"/>
 <tile id="337" type="wall"/>
 <tile id="338" type="wall"/>
 <tile id="340" type="wall"/>
 <tile id="341" type="wall"/>
 <tile id="342" type="wall"/>
 <tile id="343" type="wall"/>
 <tile id="355" type="wall"/>
 <tile id="356" type="wall"/>
 <tile id="388" type="wall"/>
 <tile id="389" type="wall"/>
 <tile id="390" type="wall"/>
 <tile id="391" type="wall"/>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="130"/>
   <frame tileid="485" duration="130"/>
   <frame tileid="490" duration="130"/>
   <frame tileid="495" duration="130"/>
  </animation>
 </tile>
 <tile id="481" type="wall">
  <animation>
   <frame tileid="481" duration="130"/>
   <frame tileid="486" duration="130"/>
   <frame tileid="491" duration="130"/>
   <frame tileid="496" duration="130"/>
  </animation>
 </tile>
 <tile id="482" type="wall">
  <animation>
   <frame tileid="482" duration="130"/>
   <frame tileid="487" duration="130"/>
   <frame tileid="492" duration="130"/>
   <frame tileid="497" duration="130"/>
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="130"/>
   <frame tileid="488" duration="130"/>
   <frame tileid="493" duration="130"/>
   <frame tileid="498" duration="130"/>
  </animation>
 </tile>
 <tile id="528" type="wall">
  <animation>
   <frame tileid="528" duration="130"/>
   <frame tileid="533" duration="130"/>
   <frame tileid="538" duration="130"/>
   <frame tileid="543" duration="130"/>
  </animation>
 </tile>
 <tile id="529" type="wall">
  <animation>
   <frame tileid="529" duration="130"/>
   <frame tileid="534" duration="130"/>
   <frame tileid="539" duration="130"/>
   <frame tileid="544" duration="130"/>
  </animation>
 </tile>
 <tile id="530" type="wall">
  <animation>
   <frame tileid="530" duration="130"/>
   <frame tileid="535" duration="130"/>
   <frame tileid="540" duration="130"/>
   <frame tileid="545" duration="130"/>
  </animation>
 </tile>
 <tile id="531" type="wall">
  <animation>
   <frame tileid="531" duration="130"/>
   <frame tileid="536" duration="130"/>
   <frame tileid="541" duration="130"/>
   <frame tileid="546" duration="130"/>
  </animation>
 </tile>
 <tile id="548" type="wall">
  <animation>
   <frame tileid="548" duration="220"/>
   <frame tileid="555" duration="220"/>
   <frame tileid="562" duration="220"/>
   <frame tileid="569" duration="220"/>
  </animation>
 </tile>
 <tile id="549" type="wall">
  <animation>
   <frame tileid="549" duration="220"/>
   <frame tileid="556" duration="220"/>
   <frame tileid="563" duration="220"/>
   <frame tileid="570" duration="220"/>
  </animation>
 </tile>
 <tile id="550" type="wall">
  <animation>
   <frame tileid="550" duration="220"/>
   <frame tileid="557" duration="220"/>
   <frame tileid="564" duration="220"/>
   <frame tileid="571" duration="220"/>
  </animation>
 </tile>
 <tile id="551" type="wall">
  <animation>
   <frame tileid="551" duration="220"/>
   <frame tileid="558" duration="220"/>
   <frame tileid="565" duration="220"/>
   <frame tileid="572" duration="220"/>
  </animation>
 </tile>
 <tile id="552" type="wall">
  <animation>
   <frame tileid="552" duration="220"/>
   <frame tileid="559" duration="220"/>
   <frame tileid="566" duration="220"/>
   <frame tileid="573" duration="220"/>
  </animation>
 </tile>
 <tile id="553" type="wall">
  <animation>
   <frame tileid="553" duration="220"/>
   <frame tileid="560" duration="220"/>
   <frame tileid="567" duration="220"/>
   <frame tileid="574" duration="220"/>
  </animation>
 </tile>
 <tile id="576" type="wall">
  <animation>
   <frame tileid="576" duration="130"/>
   <frame tileid="581" duration="130"/>
   <frame tileid="586" duration="130"/>
   <frame tileid="591" duration="130"/>
  </animation>
 </tile>
 <tile id="577" type="wall">
  <animation>
   <frame tileid="577" duration="130"/>
   <frame tileid="582" duration="130"/>
   <frame tileid="587" duration="130"/>
   <frame tileid="592" duration="130"/>
  </animation>
 </tile>
 <tile id="578" type="wall">
  <animation>
   <frame tileid="578" duration="130"/>
   <frame tileid="583" duration="130"/>
   <frame tileid="588" duration="130"/>
   <frame tileid="593" duration="130"/>
  </animation>
 </tile>
 <tile id="579" type="wall">
  <animation>
   <frame tileid="579" duration="130"/>
   <frame tileid="584" duration="130"/>
   <frame tileid="589" duration="130"/>
   <frame tileid="594" duration="130"/>
  </animation>
 </tile>
 <tile id="596" type="wall">
  <animation>
   <frame tileid="596" duration="220"/>
   <frame tileid="603" duration="220"/>
   <frame tileid="610" duration="220"/>
   <frame tileid="617" duration="220"/>
  </animation>
 </tile>
 <tile id="597" type="wall">
  <animation>
   <frame tileid="597" duration="220"/>
   <frame tileid="604" duration="220"/>
   <frame tileid="611" duration="220"/>
   <frame tileid="618" duration="220"/>
  </animation>
 </tile>
 <tile id="598" type="wall">
  <animation>
   <frame tileid="598" duration="220"/>
   <frame tileid="605" duration="220"/>
   <frame tileid="612" duration="220"/>
   <frame tileid="619" duration="220"/>
  </animation>
 </tile>
 <tile id="599" type="wall">
  <animation>
   <frame tileid="599" duration="220"/>
   <frame tileid="606" duration="220"/>
   <frame tileid="613" duration="220"/>
   <frame tileid="620" duration="220"/>
  </animation>
 </tile>
 <tile id="600" type="wall">
  <animation>
   <frame tileid="600" duration="220"/>
   <frame tileid="607" duration="220"/>
   <frame tileid="614" duration="220"/>
   <frame tileid="621" duration="220"/>
  </animation>
 </tile>
 <tile id="601" type="wall">
  <animation>
   <frame tileid="601" duration="220"/>
   <frame tileid="608" duration="220"/>
   <frame tileid="615" duration="220"/>
   <frame tileid="622" duration="220"/>
  </animation>
 </tile>
 <tile id="624" type="wall">
  <animation>
   <frame tileid="624" duration="130"/>
   <frame tileid="629" duration="130"/>
   <frame tileid="634" duration="130"/>
   <frame tileid="639" duration="130"/>
  </animation>
 </tile>
 <tile id="625" type="wall">
  <animation>
   <frame tileid="625" duration="130"/>
   <frame tileid="630" duration="130"/>
   <frame tileid="635" duration="130"/>
   <frame tileid="640" duration="130"/>
  </animation>
 </tile>
 <tile id="626" type="wall">
  <animation>
   <frame tileid="626" duration="130"/>
   <frame tileid="631" duration="130"/>
   <frame tileid="636" duration="130"/>
   <frame tileid="641" duration="130"/>
  </animation>
 </tile>
 <tile id="627" type="wall">
  <animation>
   <frame tileid="627" duration="130"/>
   <frame tileid="632" duration="130"/>
   <frame tileid="637" duration="130"/>
   <frame tileid="642" duration="130"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="130"/>
   <frame tileid="677" duration="130"/>
   <frame tileid="682" duration="130"/>
   <frame tileid="687" duration="130"/>
  </animation>
 </tile>
 <tile id="673" type="wall">
  <animation>
   <frame tileid="673" duration="130"/>
   <frame tileid="678" duration="130"/>
   <frame tileid="683" duration="130"/>
   <frame tileid="688" duration="130"/>
  </animation>
 </tile>
 <tile id="674" type="wall">
  <animation>
   <frame tileid="674" duration="130"/>
   <frame tileid="679" duration="130"/>
   <frame tileid="684" duration="130"/>
   <frame tileid="689" duration="130"/>
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="130"/>
   <frame tileid="680" duration="130"/>
   <frame tileid="685" duration="130"/>
   <frame tileid="690" duration="130"/>
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="420"/>
   <frame tileid="811" duration="420"/>
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="190"/>
   <frame tileid="819" duration="190"/>
   <frame tileid="822" duration="190"/>
   <frame tileid="825" duration="190"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="190"/>
   <frame tileid="820" duration="190"/>
   <frame tileid="823" duration="190"/>
   <frame tileid="826" duration="190"/>
  </animation>
 </tile>
 <tile id="828">
  <animation>
   <frame tileid="828" duration="190"/>
   <frame tileid="831" duration="190"/>
   <frame tileid="834" duration="190"/>
   <frame tileid="837" duration="190"/>
  </animation>
 </tile>
 <tile id="829">
  <animation>
   <frame tileid="829" duration="190"/>
   <frame tileid="832" duration="190"/>
   <frame tileid="835" duration="190"/>
   <frame tileid="838" duration="190"/>
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="420"/>
   <frame tileid="852" duration="420"/>
  </animation>
 </tile>
 <tile id="842">
  <animation>
   <frame tileid="842" duration="420"/>
   <frame tileid="853" duration="420"/>
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="420"/>
   <frame tileid="854" duration="420"/>
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="420"/>
   <frame tileid="855" duration="420"/>
  </animation>
 </tile>
 <tile id="845">
  <animation>
   <frame tileid="845" duration="420"/>
   <frame tileid="856" duration="420"/>
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="420"/>
   <frame tileid="857" duration="420"/>
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="420"/>
   <frame tileid="859" duration="420"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="190"/>
   <frame tileid="867" duration="190"/>
   <frame tileid="870" duration="190"/>
   <frame tileid="873" duration="190"/>
  </animation>
 </tile>
 <tile id="865">
  <animation>
   <frame tileid="865" duration="190"/>
   <frame tileid="868" duration="190"/>
   <frame tileid="871" duration="190"/>
   <frame tileid="874" duration="190"/>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="190"/>
   <frame tileid="879" duration="190"/>
   <frame tileid="882" duration="190"/>
   <frame tileid="885" duration="190"/>
  </animation>
 </tile>
 <tile id="877">
  <animation>
   <frame tileid="877" duration="190"/>
   <frame tileid="880" duration="190"/>
   <frame tileid="883" duration="190"/>
   <frame tileid="886" duration="190"/>
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="190"/>
   <frame tileid="915" duration="190"/>
   <frame tileid="918" duration="190"/>
   <frame tileid="921" duration="190"/>
  </animation>
 </tile>
 <tile id="913">
  <animation>
   <frame tileid="913" duration="190"/>
   <frame tileid="916" duration="190"/>
   <frame tileid="919" duration="190"/>
   <frame tileid="922" duration="190"/>
  </animation>
 </tile>
 <tile id="924">
  <animation>
   <frame tileid="924" duration="190"/>
   <frame tileid="927" duration="190"/>
   <frame tileid="930" duration="190"/>
   <frame tileid="933" duration="190"/>
  </animation>
 </tile>
 <tile id="925">
  <animation>
   <frame tileid="925" duration="190"/>
   <frame tileid="928" duration="190"/>
   <frame tileid="931" duration="190"/>
   <frame tileid="934" duration="190"/>
  </animation>
 </tile>
 <tile id="936" type="wall"/>
 <tile id="945" type="wall"/>
 <tile id="960" type="wall"/>
 <tile id="972" type="wall"/>
 <tile id="1057">
  <animation>
   <frame tileid="1057" duration="110"/>
   <frame tileid="1061" duration="110"/>
   <frame tileid="1065" duration="110"/>
   <frame tileid="1069" duration="110"/>
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="200"/>
   <frame tileid="1075" duration="200"/>
   <frame tileid="1078" duration="200"/>
   <frame tileid="1081" duration="200"/>
   <frame tileid="1084" duration="200"/>
   <frame tileid="1087" duration="200"/>
  </animation>
 </tile>
 <tile id="1073">
  <animation>
   <frame tileid="1073" duration="200"/>
   <frame tileid="1076" duration="200"/>
   <frame tileid="1079" duration="200"/>
   <frame tileid="1082" duration="200"/>
   <frame tileid="1085" duration="200"/>
   <frame tileid="1088" duration="200"/>
  </animation>
 </tile>
 <tile id="1104" type="wall">
  <animation>
   <frame tileid="1104" duration="110"/>
   <frame tileid="1108" duration="110"/>
   <frame tileid="1112" duration="110"/>
   <frame tileid="1116" duration="110"/>
  </animation>
 </tile>
 <tile id="1105" type="wall">
  <animation>
   <frame tileid="1105" duration="110"/>
   <frame tileid="1109" duration="110"/>
   <frame tileid="1113" duration="110"/>
   <frame tileid="1117" duration="110"/>
  </animation>
 </tile>
 <tile id="1106" type="wall">
  <animation>
   <frame tileid="1106" duration="110"/>
   <frame tileid="1110" duration="110"/>
   <frame tileid="1114" duration="110"/>
   <frame tileid="1118" duration="110"/>
  </animation>
 </tile>
 <tile id="1120">
  <animation>
   <frame tileid="1120" duration="200"/>
   <frame tileid="1123" duration="200"/>
   <frame tileid="1126" duration="200"/>
   <frame tileid="1129" duration="200"/>
   <frame tileid="1132" duration="200"/>
   <frame tileid="1135" duration="200"/>
  </animation>
 </tile>
 <tile id="1121">
  <animation>
   <frame tileid="1121" duration="200"/>
   <frame tileid="1124" duration="200"/>
   <frame tileid="1127" duration="200"/>
   <frame tileid="1130" duration="200"/>
   <frame tileid="1133" duration="200"/>
   <frame tileid="1136" duration="200"/>
  </animation>
 </tile>
 <tile id="1152" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1168">
  <animation>
   <frame tileid="1168" duration="200"/>
   <frame tileid="1171" duration="200"/>
   <frame tileid="1174" duration="200"/>
   <frame tileid="1177" duration="200"/>
   <frame tileid="1180" duration="200"/>
   <frame tileid="1183" duration="200"/>
  </animation>
 </tile>
 <tile id="1169">
  <animation>
   <frame tileid="1169" duration="200"/>
   <frame tileid="1172" duration="200"/>
   <frame tileid="1175" duration="200"/>
   <frame tileid="1178" duration="200"/>
   <frame tileid="1181" duration="200"/>
   <frame tileid="1184" duration="200"/>
  </animation>
 </tile>
 <tile id="1216">
  <animation>
   <frame tileid="1216" duration="200"/>
   <frame tileid="1219" duration="200"/>
   <frame tileid="1222" duration="200"/>
   <frame tileid="1225" duration="200"/>
   <frame tileid="1228" duration="200"/>
   <frame tileid="1231" duration="200"/>
  </animation>
 </tile>
 <tile id="1217">
  <animation>
   <frame tileid="1217" duration="200"/>
   <frame tileid="1220" duration="200"/>
   <frame tileid="1223" duration="200"/>
   <frame tileid="1226" duration="200"/>
   <frame tileid="1229" duration="200"/>
   <frame tileid="1232" duration="200"/>
  </animation>
 </tile>
 <tile id="1297">
  <animation>
   <frame tileid="1297" duration="170"/>
   <frame tileid="1300" duration="170"/>
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1302" duration="300"/>
   <frame tileid="1305" duration="300"/>
   <frame tileid="1308" duration="300"/>
   <frame tileid="1311" duration="300"/>
   <frame tileid="1314" duration="300"/>
  </animation>
 </tile>
 <tile id="1344" type="wall"/>
 <tile id="1345" type="wall">
  <animation>
   <frame tileid="1345" duration="170"/>
   <frame tileid="1348" duration="170"/>
  </animation>
 </tile>
 <tile id="1350">
  <animation>
   <frame tileid="1350" duration="300"/>
   <frame tileid="1353" duration="300"/>
   <frame tileid="1356" duration="300"/>
   <frame tileid="1359" duration="300"/>
   <frame tileid="1362" duration="300"/>
  </animation>
 </tile>
</tileset>
