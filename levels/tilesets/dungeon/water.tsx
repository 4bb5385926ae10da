<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon water" tilewidth="8" tileheight="8" tilecount="1485" columns="33">
 <image source="../../../charset/level/dungeon/water.png" width="264" height="360"/>
 <tile id="3" type="water"/>
 <tile id="4" type="water"/>
 <tile id="7" type="water"/>
 <tile id="20" type="deep"/>
 <tile id="21" type="deep"/>
 <tile id="24" type="deep"/>
 <tile id="34" type="water"/>
 <tile id="36" type="water"/>
 <tile id="37" type="water"/>
 <tile id="38" type="water"/>
 <tile id="39" type="water"/>
 <tile id="41" type="water"/>
 <tile id="43" type="water"/>
 <tile id="51" type="deep"/>
 <tile id="53" type="deep"/>
 <tile id="54" type="deep"/>
 <tile id="55" type="deep"/>
 <tile id="56" type="deep"/>
 <tile id="58" type="deep"/>
 <tile id="60" type="deep"/>
 <tile id="69" type="water"/>
 <tile id="70" type="water"/>
 <tile id="72" type="water"/>
 <tile id="74" type="water"/>
 <tile id="79" type="water"/>
 <tile id="86" type="deep"/>
 <tile id="87" type="deep"/>
 <tile id="89" type="deep"/>
 <tile id="91" type="deep"/>
 <tile id="96" type="deep"/>
 <tile id="102" type="water"/>
 <tile id="103" type="water"/>
 <tile id="105" type="water"/>
 <tile id="106" type="water"/>
 <tile id="109" type="water"/>
 <tile id="119" type="deep"/>
 <tile id="120" type="deep"/>
 <tile id="122" type="deep"/>
 <tile id="123" type="deep"/>
 <tile id="126" type="deep"/>
 <tile id="138" type="water"/>
 <tile id="139" type="water"/>
 <tile id="140" type="water"/>
 <tile id="142" type="water"/>
 <tile id="143" type="water"/>
 <tile id="145" type="water"/>
 <tile id="146" type="water"/>
 <tile id="155" type="deep"/>
 <tile id="156" type="deep"/>
 <tile id="157" type="deep"/>
 <tile id="159" type="deep"/>
 <tile id="160" type="deep"/>
 <tile id="162" type="deep"/>
 <tile id="163" type="deep"/>
 <tile id="171" type="water"/>
 <tile id="172" type="water"/>
 <tile id="173" type="water"/>
 <tile id="175" type="water"/>
 <tile id="177" type="water"/>
 <tile id="188" type="deep"/>
 <tile id="189" type="deep"/>
 <tile id="190" type="deep"/>
 <tile id="192" type="deep"/>
 <tile id="194" type="deep"/>
 <tile id="234" type="deep"/>
 <tile id="235" type="deep"/>
 <tile id="238" type="deep"/>
 <tile id="265" type="deep"/>
 <tile id="267" type="deep"/>
 <tile id="268" type="deep"/>
 <tile id="269" type="deep"/>
 <tile id="270" type="deep"/>
 <tile id="272" type="deep"/>
 <tile id="274" type="deep"/>
 <tile id="300" type="deep"/>
 <tile id="301" type="deep"/>
 <tile id="303" type="deep"/>
 <tile id="305" type="deep"/>
 <tile id="310" type="deep"/>
 <tile id="333" type="deep"/>
 <tile id="334" type="deep"/>
 <tile id="336" type="deep"/>
 <tile id="337" type="deep"/>
 <tile id="340" type="deep"/>
 <tile id="369" type="deep"/>
 <tile id="370" type="deep"/>
 <tile id="371" type="deep"/>
 <tile id="373" type="deep"/>
 <tile id="374" type="deep"/>
 <tile id="376" type="deep"/>
 <tile id="377" type="deep"/>
 <tile id="402" type="deep"/>
 <tile id="403" type="deep"/>
 <tile id="404" type="deep"/>
 <tile id="406" type="deep"/>
 <tile id="408" type="deep"/>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="90"/>
   <frame tileid="467" duration="90"/>
   <frame tileid="472" duration="90"/>
   <frame tileid="477" duration="90"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="90"/>
   <frame tileid="468" duration="90"/>
   <frame tileid="473" duration="90"/>
   <frame tileid="478" duration="90"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="90"/>
   <frame tileid="469" duration="90"/>
   <frame tileid="474" duration="90"/>
   <frame tileid="479" duration="90"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="90"/>
   <frame tileid="470" duration="90"/>
   <frame tileid="475" duration="90"/>
   <frame tileid="480" duration="90"/>
  </animation>
 </tile>
 <tile id="495">
  <animation>
   <frame tileid="495" duration="90"/>
   <frame tileid="500" duration="90"/>
   <frame tileid="505" duration="90"/>
   <frame tileid="510" duration="90"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="90"/>
   <frame tileid="501" duration="90"/>
   <frame tileid="506" duration="90"/>
   <frame tileid="511" duration="90"/>
  </animation>
 </tile>
 <tile id="497">
  <animation>
   <frame tileid="497" duration="90"/>
   <frame tileid="502" duration="90"/>
   <frame tileid="507" duration="90"/>
   <frame tileid="512" duration="90"/>
  </animation>
 </tile>
 <tile id="498">
  <animation>
   <frame tileid="498" duration="90"/>
   <frame tileid="503" duration="90"/>
   <frame tileid="508" duration="90"/>
   <frame tileid="513" duration="90"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="130"/>
   <frame tileid="567" duration="130"/>
   <frame tileid="573" duration="130"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="130"/>
   <frame tileid="568" duration="130"/>
   <frame tileid="574" duration="130"/>
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="130"/>
   <frame tileid="569" duration="130"/>
   <frame tileid="575" duration="130"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="130"/>
   <frame tileid="570" duration="130"/>
   <frame tileid="576" duration="130"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="130"/>
   <frame tileid="571" duration="130"/>
   <frame tileid="577" duration="130"/>
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="280"/>
   <frame tileid="583" duration="280"/>
   <frame tileid="587" duration="280"/>
   <frame tileid="591" duration="280"/>
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="280"/>
   <frame tileid="584" duration="280"/>
   <frame tileid="588" duration="280"/>
   <frame tileid="592" duration="280"/>
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="594" duration="130"/>
   <frame tileid="600" duration="130"/>
   <frame tileid="606" duration="130"/>
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="130"/>
   <frame tileid="601" duration="130"/>
   <frame tileid="607" duration="130"/>
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="130"/>
   <frame tileid="602" duration="130"/>
   <frame tileid="608" duration="130"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="130"/>
   <frame tileid="603" duration="130"/>
   <frame tileid="609" duration="130"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="130"/>
   <frame tileid="604" duration="130"/>
   <frame tileid="610" duration="130"/>
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="280"/>
   <frame tileid="617" duration="280"/>
   <frame tileid="621" duration="280"/>
   <frame tileid="625" duration="280"/>
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="280"/>
   <frame tileid="618" duration="280"/>
   <frame tileid="622" duration="280"/>
   <frame tileid="626" duration="280"/>
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="660" duration="420"/>
   <frame tileid="666" duration="420"/>
   <frame tileid="672" duration="420"/>
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="661" duration="420"/>
   <frame tileid="667" duration="420"/>
   <frame tileid="673" duration="420"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="420"/>
   <frame tileid="668" duration="420"/>
   <frame tileid="674" duration="420"/>
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="420"/>
   <frame tileid="669" duration="420"/>
   <frame tileid="675" duration="420"/>
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="420"/>
   <frame tileid="670" duration="420"/>
   <frame tileid="676" duration="420"/>
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="420"/>
   <frame tileid="699" duration="420"/>
   <frame tileid="705" duration="420"/>
  </animation>
 </tile>
 <tile id="694">
  <animation>
   <frame tileid="694" duration="420"/>
   <frame tileid="700" duration="420"/>
   <frame tileid="706" duration="420"/>
  </animation>
 </tile>
 <tile id="695">
  <animation>
   <frame tileid="695" duration="420"/>
   <frame tileid="701" duration="420"/>
   <frame tileid="707" duration="420"/>
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="420"/>
   <frame tileid="702" duration="420"/>
   <frame tileid="708" duration="420"/>
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="420"/>
   <frame tileid="703" duration="420"/>
   <frame tileid="709" duration="420"/>
  </animation>
 </tile>
 <tile id="934">
  <animation>
   <frame tileid="934" duration="520"/>
   <frame tileid="943" duration="520"/>
  </animation>
 </tile>
 <tile id="935">
  <animation>
   <frame tileid="935" duration="520"/>
   <frame tileid="944" duration="520"/>
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="520"/>
   <frame tileid="946" duration="520"/>
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="520"/>
   <frame tileid="947" duration="520"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="520"/>
   <frame tileid="948" duration="520"/>
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="966" duration="520"/>
   <frame tileid="975" duration="520"/>
  </animation>
 </tile>
 <tile id="967">
  <animation>
   <frame tileid="967" duration="520"/>
   <frame tileid="976" duration="520"/>
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="968" duration="520"/>
   <frame tileid="977" duration="520"/>
  </animation>
 </tile>
 <tile id="971">
  <animation>
   <frame tileid="971" duration="520"/>
   <frame tileid="980" duration="520"/>
  </animation>
 </tile>
 <tile id="972">
  <animation>
   <frame tileid="972" duration="520"/>
   <frame tileid="981" duration="520"/>
  </animation>
 </tile>
 <tile id="973">
  <animation>
   <frame tileid="973" duration="520"/>
   <frame tileid="982" duration="520"/>
  </animation>
 </tile>
 <tile id="999">
  <animation>
   <frame tileid="999" duration="520"/>
   <frame tileid="1008" duration="520"/>
  </animation>
 </tile>
 <tile id="1000">
  <animation>
   <frame tileid="1000" duration="520"/>
   <frame tileid="1009" duration="520"/>
  </animation>
 </tile>
 <tile id="1005">
  <animation>
   <frame tileid="1005" duration="520"/>
   <frame tileid="1014" duration="520"/>
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="520"/>
   <frame tileid="1015" duration="520"/>
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="520"/>
   <frame tileid="1041" duration="520"/>
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1033" duration="520"/>
   <frame tileid="1042" duration="520"/>
  </animation>
 </tile>
 <tile id="1034">
  <animation>
   <frame tileid="1034" duration="520"/>
   <frame tileid="1043" duration="520"/>
  </animation>
 </tile>
 <tile id="1036">
  <animation>
   <frame tileid="1036" duration="520"/>
   <frame tileid="1045" duration="520"/>
  </animation>
 </tile>
 <tile id="1038">
  <animation>
   <frame tileid="1038" duration="520"/>
   <frame tileid="1047" duration="520"/>
  </animation>
 </tile>
 <tile id="1039">
  <animation>
   <frame tileid="1039" duration="520"/>
   <frame tileid="1048" duration="520"/>
  </animation>
 </tile>
 <tile id="1066">
  <animation>
   <frame tileid="1066" duration="520"/>
   <frame tileid="1075" duration="520"/>
  </animation>
 </tile>
 <tile id="1067">
  <animation>
   <frame tileid="1067" duration="520"/>
   <frame tileid="1076" duration="520"/>
  </animation>
 </tile>
 <tile id="1068">
  <animation>
   <frame tileid="1068" duration="520"/>
   <frame tileid="1077" duration="520"/>
  </animation>
 </tile>
 <tile id="1069">
  <animation>
   <frame tileid="1069" duration="520"/>
   <frame tileid="1078" duration="520"/>
  </animation>
 </tile>
 <tile id="1070">
  <animation>
   <frame tileid="1070" duration="520"/>
   <frame tileid="1079" duration="520"/>
  </animation>
 </tile>
 <tile id="1071">
  <animation>
   <frame tileid="1071" duration="520"/>
   <frame tileid="1080" duration="520"/>
  </animation>
 </tile>
 <tile id="1216">
  <animation>
   <frame tileid="1216" duration="420"/>
   <frame tileid="1219" duration="420"/>
  </animation>
 </tile>
 <tile id="1217">
  <animation>
   <frame tileid="1217" duration="420"/>
   <frame tileid="1220" duration="420"/>
  </animation>
 </tile>
 <tile id="1238">
  <animation>
   <frame tileid="1238" duration="300"/>
   <frame tileid="1241" duration="300"/>
   <frame tileid="1244" duration="300"/>
  </animation>
 </tile>
 <tile id="1239">
  <animation>
   <frame tileid="1239" duration="300"/>
   <frame tileid="1242" duration="300"/>
   <frame tileid="1245" duration="300"/>
  </animation>
 </tile>
 <tile id="1254">
  <animation>
   <frame tileid="1254" duration="370"/>
   <frame tileid="1257" duration="370"/>
   <frame tileid="1260" duration="370"/>
   <frame tileid="1263" duration="370"/>
  </animation>
 </tile>
 <tile id="1255">
  <animation>
   <frame tileid="1255" duration="370"/>
   <frame tileid="1258" duration="370"/>
   <frame tileid="1261" duration="370"/>
   <frame tileid="1264" duration="370"/>
  </animation>
 </tile>
 <tile id="1271">
  <animation>
   <frame tileid="1271" duration="300"/>
   <frame tileid="1274" duration="300"/>
   <frame tileid="1277" duration="300"/>
  </animation>
 </tile>
 <tile id="1272">
  <animation>
   <frame tileid="1272" duration="300"/>
   <frame tileid="1275" duration="300"/>
   <frame tileid="1278" duration="300"/>
  </animation>
 </tile>
 <tile id="1320">
  <animation>
   <frame tileid="1320" duration="400"/>
   <frame tileid="1323" duration="400"/>
   <frame tileid="1326" duration="400"/>
   <frame tileid="1329" duration="400"/>
  </animation>
 </tile>
 <tile id="1321">
  <animation>
   <frame tileid="1321" duration="400"/>
   <frame tileid="1324" duration="400"/>
   <frame tileid="1327" duration="400"/>
   <frame tileid="1330" duration="400"/>
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="220"/>
   <frame tileid="1335" duration="220"/>
   <frame tileid="1338" duration="220"/>
   <frame tileid="1341" duration="220"/>
   <frame tileid="1344" duration="220"/>
   <frame tileid="1347" duration="220"/>
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1333" duration="220"/>
   <frame tileid="1336" duration="220"/>
   <frame tileid="1339" duration="220"/>
   <frame tileid="1342" duration="220"/>
   <frame tileid="1345" duration="220"/>
   <frame tileid="1348" duration="220"/>
  </animation>
 </tile>
 <tile id="1386">
  <animation>
   <frame tileid="1386" duration="180"/>
   <frame tileid="1393" duration="180"/>
   <frame tileid="1400" duration="180"/>
   <frame tileid="1407" duration="180"/>
  </animation>
 </tile>
 <tile id="1387">
  <animation>
   <frame tileid="1387" duration="180"/>
   <frame tileid="1394" duration="180"/>
   <frame tileid="1401" duration="180"/>
   <frame tileid="1408" duration="180"/>
  </animation>
 </tile>
 <tile id="1388">
  <animation>
   <frame tileid="1388" duration="180"/>
   <frame tileid="1395" duration="180"/>
   <frame tileid="1402" duration="180"/>
   <frame tileid="1409" duration="180"/>
  </animation>
 </tile>
 <tile id="1389">
  <animation>
   <frame tileid="1389" duration="180"/>
   <frame tileid="1396" duration="180"/>
   <frame tileid="1403" duration="180"/>
   <frame tileid="1410" duration="180"/>
  </animation>
 </tile>
 <tile id="1390">
  <animation>
   <frame tileid="1390" duration="180"/>
   <frame tileid="1397" duration="180"/>
   <frame tileid="1404" duration="180"/>
   <frame tileid="1411" duration="180"/>
  </animation>
 </tile>
 <tile id="1391">
  <animation>
   <frame tileid="1391" duration="180"/>
   <frame tileid="1398" duration="180"/>
   <frame tileid="1405" duration="180"/>
   <frame tileid="1412" duration="180"/>
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="180"/>
   <frame tileid="1426" duration="180"/>
   <frame tileid="1433" duration="180"/>
   <frame tileid="1440" duration="180"/>
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="180"/>
   <frame tileid="1427" duration="180"/>
   <frame tileid="1434" duration="180"/>
   <frame tileid="1441" duration="180"/>
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="180"/>
   <frame tileid="1428" duration="180"/>
   <frame tileid="1435" duration="180"/>
   <frame tileid="1442" duration="180"/>
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="180"/>
   <frame tileid="1429" duration="180"/>
   <frame tileid="1436" duration="180"/>
   <frame tileid="1443" duration="180"/>
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1423" duration="180"/>
   <frame tileid="1430" duration="180"/>
   <frame tileid="1437" duration="180"/>
   <frame tileid="1444" duration="180"/>
  </animation>
 </tile>
 <tile id="1424">
  <animation>
   <frame tileid="1424" duration="180"/>
   <frame tileid="1431" duration="180"/>
   <frame tileid="1438" duration="180"/>
   <frame tileid="1445" duration="180"/>
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="180"/>
   <frame tileid="1459" duration="180"/>
   <frame tileid="1466" duration="180"/>
   <frame tileid="1473" duration="180"/>
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="180"/>
   <frame tileid="1460" duration="180"/>
   <frame tileid="1467" duration="180"/>
   <frame tileid="1474" duration="180"/>
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="180"/>
   <frame tileid="1461" duration="180"/>
   <frame tileid="1468" duration="180"/>
   <frame tileid="1475" duration="180"/>
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1455" duration="180"/>
   <frame tileid="1462" duration="180"/>
   <frame tileid="1469" duration="180"/>
   <frame tileid="1476" duration="180"/>
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="180"/>
   <frame tileid="1463" duration="180"/>
   <frame tileid="1470" duration="180"/>
   <frame tileid="1477" duration="180"/>
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="180"/>
   <frame tileid="1464" duration="180"/>
   <frame tileid="1471" duration="180"/>
   <frame tileid="1478" duration="180"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shallow water" type="corner" tile="34">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="3" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="10" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="13" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="33" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="38" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="39" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="41" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="69" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="71" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="74" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="76" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="81" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="106" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="139" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="140" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="141" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="142" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="145" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="146" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="172" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="174" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="175" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="178" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="180" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="deep water" type="corner" tile="51">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="20" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="30" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="53" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="54" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="55" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="58" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="83" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="86" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="88" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="91" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="92" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="93" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="98" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="123" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="126" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="156" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="157" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="158" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="159" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="162" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="188" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="189" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="190" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="191" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="192" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="196" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="canal" type="corner" tile="265">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="231" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="232" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="233" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="234" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="235" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="236" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="237" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="238" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="239" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="240" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="241" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="243" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="244" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="264" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="265" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="266" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="267" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="268" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="269" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="270" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="272" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="273" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="274" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="275" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="277" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="278" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="279" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="297" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="298" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="299" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="300" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="301" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="302" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="303" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="304" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="305" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="306" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="307" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="308" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="309" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="310" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="311" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="312" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="333" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="334" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="335" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="336" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="337" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="338" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="339" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="340" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="341" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="342" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="343" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="344" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="345" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="369" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="370" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="371" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="372" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="373" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="374" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="375" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="376" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="377" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="378" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="402" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="403" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="404" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="405" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="406" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="407" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="408" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="409" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="410" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="411" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="sheen on water" type="corner" tile="282">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="248" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="249" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="250" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="251" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="252" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="253" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="254" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="255" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="256" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="257" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="258" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="260" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="261" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="262" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="281" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="282" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="283" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="284" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="285" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="286" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="287" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="288" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="289" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="291" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="292" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="293" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="294" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="296" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="314" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="315" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="316" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="317" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="319" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="320" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="321" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="322" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="323" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="324" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="326" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="327" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="328" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="329" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="350" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="352" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="353" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="354" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="355" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="356" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="357" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="358" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="359" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="360" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="361" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="362" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="386" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="387" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="388" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="389" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="390" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="392" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="393" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="394" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="395" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="419" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="420" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="421" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="422" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="423" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="424" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="425" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="426" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="427" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="428" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
