<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry furnaces" tilewidth="8" tileheight="8" tilecount="4757" columns="67">
 <image source="../../../charset/level/foundry/furnaces.png" width="536" height="568"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall">
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="23" duration="140"/>
   <frame tileid="40" duration="140"/>
   <frame tileid="57" duration="140"/>
  </animation>
 </tile>
 <tile id="7" type="wall">
  <animation>
   <frame tileid="7" duration="140"/>
   <frame tileid="24" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="58" duration="140"/>
  </animation>
 </tile>
 <tile id="8" type="wall">
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="25" duration="140"/>
   <frame tileid="42" duration="140"/>
   <frame tileid="59" duration="140"/>
  </animation>
 </tile>
 <tile id="9" type="wall">
  <animation>
   <frame tileid="9" duration="140"/>
   <frame tileid="26" duration="140"/>
   <frame tileid="43" duration="140"/>
   <frame tileid="60" duration="140"/>
  </animation>
 </tile>
 <tile id="10" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall">
  <animation>
   <frame tileid="73" duration="140"/>
   <frame tileid="90" duration="140"/>
   <frame tileid="107" duration="140"/>
   <frame tileid="124" duration="140"/>
  </animation>
 </tile>
 <tile id="74" type="wall">
  <animation>
   <frame tileid="74" duration="140"/>
   <frame tileid="91" duration="140"/>
   <frame tileid="108" duration="140"/>
   <frame tileid="125" duration="140"/>
  </animation>
 </tile>
 <tile id="75" type="wall">
  <animation>
   <frame tileid="75" duration="140"/>
   <frame tileid="92" duration="140"/>
   <frame tileid="109" duration="140"/>
   <frame tileid="126" duration="140"/>
  </animation>
 </tile>
 <tile id="76" type="wall">
  <animation>
   <frame tileid="76" duration="140"/>
   <frame tileid="93" duration="140"/>
   <frame tileid="110" duration="140"/>
   <frame tileid="127" duration="140"/>
  </animation>
 </tile>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="206" type="wall"/>
 <tile id="207" type="wall"/>
 <tile id="208" type="wall"/>
 <tile id="209" type="wall"/>
 <tile id="210" type="wall"/>
 <tile id="211" type="wall"/>
 <tile id="214" type="wall"/>
 <tile id="215" type="wall"/>
 <tile id="268" type="wall"/>
 <tile id="269" type="wall"/>
 <tile id="272" type="wall"/>
 <tile id="273" type="wall"/>
 <tile id="274" type="wall"/>
 <tile id="275" type="wall"/>
 <tile id="276" type="wall"/>
 <tile id="277" type="wall"/>
 <tile id="278" type="wall"/>
 <tile id="279" type="wall"/>
 <tile id="282" type="wall"/>
 <tile id="283" type="wall"/>
 <tile id="335" type="wall"/>
 <tile id="336" type="wall"/>
 <tile id="339" type="wall"/>
 <tile id="340" type="wall">
  <animation>
   <frame tileid="340" duration="140"/>
   <frame tileid="357" duration="140"/>
   <frame tileid="374" duration="140"/>
   <frame tileid="391" duration="140"/>
  </animation>
 </tile>
 <tile id="341" type="wall">
  <animation>
   <frame tileid="341" duration="140"/>
   <frame tileid="358" duration="140"/>
   <frame tileid="375" duration="140"/>
   <frame tileid="392" duration="140"/>
  </animation>
 </tile>
 <tile id="342" type="wall">
  <animation>
   <frame tileid="342" duration="140"/>
   <frame tileid="359" duration="140"/>
   <frame tileid="376" duration="140"/>
   <frame tileid="393" duration="140"/>
  </animation>
 </tile>
 <tile id="343" type="wall">
  <animation>
   <frame tileid="343" duration="140"/>
   <frame tileid="360" duration="140"/>
   <frame tileid="377" duration="140"/>
   <frame tileid="394" duration="140"/>
  </animation>
 </tile>
 <tile id="344" type="wall">
  <animation>
   <frame tileid="344" duration="140"/>
   <frame tileid="361" duration="140"/>
   <frame tileid="378" duration="140"/>
   <frame tileid="395" duration="140"/>
  </animation>
 </tile>
 <tile id="345" type="wall">
  <animation>
   <frame tileid="345" duration="140"/>
   <frame tileid="362" duration="140"/>
   <frame tileid="379" duration="140"/>
   <frame tileid="396" duration="140"/>
  </animation>
 </tile>
 <tile id="346" type="wall"/>
 <tile id="349" type="wall"/>
 <tile id="350" type="wall"/>
 <tile id="402" type="wall"/>
 <tile id="403" type="wall"/>
 <tile id="405" type="wall"/>
 <tile id="406" type="wall"/>
 <tile id="407" type="wall"/>
 <tile id="408" type="wall"/>
 <tile id="409" type="wall">
  <animation>
   <frame tileid="409" duration="140"/>
   <frame tileid="426" duration="140"/>
   <frame tileid="443" duration="140"/>
   <frame tileid="460" duration="140"/>
  </animation>
 </tile>
 <tile id="410" type="wall">
  <animation>
   <frame tileid="410" duration="140"/>
   <frame tileid="427" duration="140"/>
   <frame tileid="444" duration="140"/>
   <frame tileid="461" duration="140"/>
  </animation>
 </tile>
 <tile id="411" type="wall"/>
 <tile id="412" type="wall"/>
 <tile id="413" type="wall"/>
 <tile id="414" type="wall"/>
 <tile id="416" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="469" type="wall"/>
 <tile id="470" type="wall"/>
 <tile id="472" type="wall"/>
 <tile id="473" type="wall"/>
 <tile id="474" type="wall"/>
 <tile id="475" type="wall"/>
 <tile id="476" type="wall"/>
 <tile id="477" type="wall"/>
 <tile id="478" type="wall"/>
 <tile id="479" type="wall"/>
 <tile id="480" type="wall"/>
 <tile id="481" type="wall"/>
 <tile id="483" type="wall"/>
 <tile id="484" type="wall"/>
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
 <tile id="548" type="wall"/>
 <tile id="549" type="wall"/>
 <tile id="550" type="wall"/>
 <tile id="551" type="wall"/>
 <tile id="603" type="wall"/>
 <tile id="604" type="wall"/>
 <tile id="606" type="wall"/>
 <tile id="607" type="wall"/>
 <tile id="608" type="wall"/>
 <tile id="609" type="wall">
  <animation>
   <frame tileid="609" duration="140"/>
   <frame tileid="626" duration="140"/>
   <frame tileid="643" duration="140"/>
   <frame tileid="660" duration="140"/>
  </animation>
 </tile>
 <tile id="610" type="wall">
  <animation>
   <frame tileid="610" duration="140"/>
   <frame tileid="627" duration="140"/>
   <frame tileid="644" duration="140"/>
   <frame tileid="661" duration="140"/>
  </animation>
 </tile>
 <tile id="611" type="wall">
  <animation>
   <frame tileid="611" duration="140"/>
   <frame tileid="628" duration="140"/>
   <frame tileid="645" duration="140"/>
   <frame tileid="662" duration="140"/>
  </animation>
 </tile>
 <tile id="612" type="wall">
  <animation>
   <frame tileid="612" duration="140"/>
   <frame tileid="629" duration="140"/>
   <frame tileid="646" duration="140"/>
   <frame tileid="663" duration="140"/>
  </animation>
 </tile>
 <tile id="613" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="615" type="wall"/>
 <tile id="617" type="wall"/>
 <tile id="618" type="wall"/>
 <tile id="670" type="wall"/>
 <tile id="671" type="wall"/>
 <tile id="673" type="wall"/>
 <tile id="674" type="wall"/>
 <tile id="675" type="wall"/>
 <tile id="676" type="wall">
  <animation>
   <frame tileid="676" duration="140"/>
   <frame tileid="693" duration="140"/>
   <frame tileid="710" duration="140"/>
   <frame tileid="727" duration="140"/>
  </animation>
 </tile>
 <tile id="677" type="wall">
  <animation>
   <frame tileid="677" duration="140"/>
   <frame tileid="694" duration="140"/>
   <frame tileid="711" duration="140"/>
   <frame tileid="728" duration="140"/>
  </animation>
 </tile>
 <tile id="678" type="wall">
  <animation>
   <frame tileid="678" duration="140"/>
   <frame tileid="695" duration="140"/>
   <frame tileid="712" duration="140"/>
   <frame tileid="729" duration="140"/>
  </animation>
 </tile>
 <tile id="679" type="wall">
  <animation>
   <frame tileid="679" duration="140"/>
   <frame tileid="696" duration="140"/>
   <frame tileid="713" duration="140"/>
   <frame tileid="730" duration="140"/>
  </animation>
 </tile>
 <tile id="680" type="wall"/>
 <tile id="681" type="wall"/>
 <tile id="682" type="wall"/>
 <tile id="684" type="wall"/>
 <tile id="685" type="wall"/>
 <tile id="737" type="wall"/>
 <tile id="738" type="wall"/>
 <tile id="739" type="wall"/>
 <tile id="740" type="wall"/>
 <tile id="741" type="wall"/>
 <tile id="742" type="wall"/>
 <tile id="743" type="wall">
  <animation>
   <frame tileid="743" duration="140"/>
   <frame tileid="760" duration="140"/>
   <frame tileid="777" duration="140"/>
   <frame tileid="794" duration="140"/>
  </animation>
 </tile>
 <tile id="744" type="wall">
  <animation>
   <frame tileid="744" duration="140"/>
   <frame tileid="761" duration="140"/>
   <frame tileid="778" duration="140"/>
   <frame tileid="795" duration="140"/>
  </animation>
 </tile>
 <tile id="745" type="wall">
  <animation>
   <frame tileid="745" duration="140"/>
   <frame tileid="762" duration="140"/>
   <frame tileid="779" duration="140"/>
   <frame tileid="796" duration="140"/>
  </animation>
 </tile>
 <tile id="746" type="wall">
  <animation>
   <frame tileid="746" duration="140"/>
   <frame tileid="763" duration="140"/>
   <frame tileid="780" duration="140"/>
   <frame tileid="797" duration="140"/>
  </animation>
 </tile>
 <tile id="747" type="wall"/>
 <tile id="748" type="wall"/>
 <tile id="749" type="wall"/>
 <tile id="751" type="wall"/>
 <tile id="752" type="wall"/>
 <tile id="804" type="wall"/>
 <tile id="805" type="wall"/>
 <tile id="807" type="wall"/>
 <tile id="808" type="wall"/>
 <tile id="809" type="wall"/>
 <tile id="810" type="wall">
  <animation>
   <frame tileid="810" duration="140"/>
   <frame tileid="827" duration="140"/>
   <frame tileid="844" duration="140"/>
   <frame tileid="861" duration="140"/>
  </animation>
 </tile>
 <tile id="811" type="wall">
  <animation>
   <frame tileid="811" duration="140"/>
   <frame tileid="828" duration="140"/>
   <frame tileid="845" duration="140"/>
   <frame tileid="862" duration="140"/>
  </animation>
 </tile>
 <tile id="812" type="wall">
  <animation>
   <frame tileid="812" duration="140"/>
   <frame tileid="829" duration="140"/>
   <frame tileid="846" duration="140"/>
   <frame tileid="863" duration="140"/>
  </animation>
 </tile>
 <tile id="813" type="wall">
  <animation>
   <frame tileid="813" duration="140"/>
   <frame tileid="830" duration="140"/>
   <frame tileid="847" duration="140"/>
   <frame tileid="864" duration="140"/>
  </animation>
 </tile>
 <tile id="814" type="wall"/>
 <tile id="815" type="wall"/>
 <tile id="816" type="wall"/>
 <tile id="818" type="wall"/>
 <tile id="819" type="wall"/>
 <tile id="873" type="wall"/>
 <tile id="874" type="wall"/>
 <tile id="875" type="wall"/>
 <tile id="876" type="wall"/>
 <tile id="877" type="wall"/>
 <tile id="878" type="wall">
  <animation>
   <frame tileid="878" duration="140"/>
   <frame tileid="895" duration="140"/>
   <frame tileid="912" duration="140"/>
   <frame tileid="929" duration="140"/>
  </animation>
 </tile>
 <tile id="879" type="wall">
  <animation>
   <frame tileid="879" duration="140"/>
   <frame tileid="896" duration="140"/>
   <frame tileid="913" duration="140"/>
   <frame tileid="930" duration="140"/>
  </animation>
 </tile>
 <tile id="880" type="wall"/>
 <tile id="881" type="wall"/>
 <tile id="882" type="wall"/>
 <tile id="883" type="wall"/>
 <tile id="884" type="wall"/>
 <tile id="1012" type="wall"/>
 <tile id="1013" type="wall"/>
 <tile id="1074" type="wall"/>
 <tile id="1075" type="wall"/>
 <tile id="1076" type="wall"/>
 <tile id="1077" type="wall"/>
 <tile id="1078" type="wall"/>
 <tile id="1079" type="wall"/>
 <tile id="1080" type="wall"/>
 <tile id="1081" type="wall"/>
 <tile id="1082" type="wall"/>
 <tile id="1083" type="wall"/>
 <tile id="1084" type="wall"/>
 <tile id="1085" type="wall"/>
 <tile id="1139" type="wall"/>
 <tile id="1140" type="wall"/>
 <tile id="1141" type="wall"/>
 <tile id="1142" type="wall"/>
 <tile id="1143" type="wall"/>
 <tile id="1144" type="wall"/>
 <tile id="1145" type="wall"/>
 <tile id="1146" type="wall"/>
 <tile id="1147" type="wall"/>
 <tile id="1148" type="wall"/>
 <tile id="1149" type="wall"/>
 <tile id="1150" type="wall"/>
 <tile id="1151" type="wall"/>
 <tile id="1152" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1206" type="wall"/>
 <tile id="1207" type="wall"/>
 <tile id="1208" type="wall"/>
 <tile id="1209" type="wall"/>
 <tile id="1210" type="wall"/>
 <tile id="1211" type="wall"/>
 <tile id="1212" type="wall"/>
 <tile id="1213" type="wall"/>
 <tile id="1214" type="wall"/>
 <tile id="1215" type="wall"/>
 <tile id="1216" type="wall"/>
 <tile id="1217" type="wall"/>
 <tile id="1218" type="wall"/>
 <tile id="1219" type="wall"/>
 <tile id="1220" type="wall"/>
 <tile id="1221" type="wall"/>
 <tile id="1273" type="wall"/>
 <tile id="1274" type="wall"/>
 <tile id="1275" type="wall"/>
 <tile id="1276" type="wall"/>
 <tile id="1277" type="wall"/>
 <tile id="1278" type="wall"/>
 <tile id="1279" type="wall"/>
 <tile id="1280" type="wall">
  <animation>
   <frame tileid="1280" duration="140"/>
   <frame tileid="1297" duration="140"/>
   <frame tileid="1314" duration="140"/>
   <frame tileid="1331" duration="140"/>
  </animation>
 </tile>
 <tile id="1281" type="wall">
  <animation>
   <frame tileid="1281" duration="140"/>
   <frame tileid="1298" duration="140"/>
   <frame tileid="1315" duration="140"/>
   <frame tileid="1332" duration="140"/>
  </animation>
 </tile>
 <tile id="1282" type="wall"/>
 <tile id="1283" type="wall"/>
 <tile id="1284" type="wall"/>
 <tile id="1285" type="wall"/>
 <tile id="1286" type="wall"/>
 <tile id="1287" type="wall"/>
 <tile id="1288" type="wall"/>
 <tile id="1340" type="wall"/>
 <tile id="1341" type="wall"/>
 <tile id="1342" type="wall"/>
 <tile id="1343" type="wall"/>
 <tile id="1344" type="wall"/>
 <tile id="1345" type="wall">
  <animation>
   <frame tileid="1345" duration="140"/>
   <frame tileid="1362" duration="140"/>
   <frame tileid="1379" duration="140"/>
   <frame tileid="1396" duration="140"/>
  </animation>
 </tile>
 <tile id="1346" type="wall">
  <animation>
   <frame tileid="1346" duration="140"/>
   <frame tileid="1363" duration="140"/>
   <frame tileid="1380" duration="140"/>
   <frame tileid="1397" duration="140"/>
  </animation>
 </tile>
 <tile id="1347" type="wall">
  <animation>
   <frame tileid="1347" duration="140"/>
   <frame tileid="1364" duration="140"/>
   <frame tileid="1381" duration="140"/>
   <frame tileid="1398" duration="140"/>
  </animation>
 </tile>
 <tile id="1348" type="wall">
  <animation>
   <frame tileid="1348" duration="140"/>
   <frame tileid="1365" duration="140"/>
   <frame tileid="1382" duration="140"/>
   <frame tileid="1399" duration="140"/>
  </animation>
 </tile>
 <tile id="1349" type="wall">
  <animation>
   <frame tileid="1349" duration="140"/>
   <frame tileid="1366" duration="140"/>
   <frame tileid="1383" duration="140"/>
   <frame tileid="1400" duration="140"/>
  </animation>
 </tile>
 <tile id="1350" type="wall">
  <animation>
   <frame tileid="1350" duration="140"/>
   <frame tileid="1367" duration="140"/>
   <frame tileid="1384" duration="140"/>
   <frame tileid="1401" duration="140"/>
  </animation>
 </tile>
 <tile id="1351" type="wall"/>
 <tile id="1352" type="wall"/>
 <tile id="1353" type="wall"/>
 <tile id="1354" type="wall"/>
 <tile id="1355" type="wall"/>
 <tile id="1407" type="wall"/>
 <tile id="1408" type="wall"/>
 <tile id="1409" type="wall"/>
 <tile id="1410" type="wall"/>
 <tile id="1411" type="wall"/>
 <tile id="1412" type="wall">
  <animation>
   <frame tileid="1412" duration="140"/>
   <frame tileid="1429" duration="140"/>
   <frame tileid="1446" duration="140"/>
   <frame tileid="1463" duration="140"/>
  </animation>
 </tile>
 <tile id="1413" type="wall">
  <animation>
   <frame tileid="1413" duration="140"/>
   <frame tileid="1430" duration="140"/>
   <frame tileid="1447" duration="140"/>
   <frame tileid="1464" duration="140"/>
  </animation>
 </tile>
 <tile id="1414" type="wall">
  <animation>
   <frame tileid="1414" duration="140"/>
   <frame tileid="1431" duration="140"/>
   <frame tileid="1448" duration="140"/>
   <frame tileid="1465" duration="140"/>
  </animation>
 </tile>
 <tile id="1415" type="wall">
  <animation>
   <frame tileid="1415" duration="140"/>
   <frame tileid="1432" duration="140"/>
   <frame tileid="1449" duration="140"/>
   <frame tileid="1466" duration="140"/>
  </animation>
 </tile>
 <tile id="1416" type="wall">
  <animation>
   <frame tileid="1416" duration="140"/>
   <frame tileid="1433" duration="140"/>
   <frame tileid="1450" duration="140"/>
   <frame tileid="1467" duration="140"/>
  </animation>
 </tile>
 <tile id="1417" type="wall">
  <animation>
   <frame tileid="1417" duration="140"/>
   <frame tileid="1434" duration="140"/>
   <frame tileid="1451" duration="140"/>
   <frame tileid="1468" duration="140"/>
  </animation>
 </tile>
 <tile id="1418" type="wall"/>
 <tile id="1419" type="wall"/>
 <tile id="1420" type="wall"/>
 <tile id="1421" type="wall"/>
 <tile id="1422" type="wall"/>
 <tile id="1474" type="wall"/>
 <tile id="1475" type="wall"/>
 <tile id="1476" type="wall"/>
 <tile id="1477" type="wall"/>
 <tile id="1478" type="wall"/>
 <tile id="1479" type="wall">
  <animation>
   <frame tileid="1479" duration="140"/>
   <frame tileid="1496" duration="140"/>
   <frame tileid="1513" duration="140"/>
   <frame tileid="1530" duration="140"/>
  </animation>
 </tile>
 <tile id="1480" type="wall">
  <animation>
   <frame tileid="1480" duration="140"/>
   <frame tileid="1497" duration="140"/>
   <frame tileid="1514" duration="140"/>
   <frame tileid="1531" duration="140"/>
  </animation>
 </tile>
 <tile id="1481" type="wall">
  <animation>
   <frame tileid="1481" duration="140"/>
   <frame tileid="1498" duration="140"/>
   <frame tileid="1515" duration="140"/>
   <frame tileid="1532" duration="140"/>
  </animation>
 </tile>
 <tile id="1482" type="wall">
  <animation>
   <frame tileid="1482" duration="140"/>
   <frame tileid="1499" duration="140"/>
   <frame tileid="1516" duration="140"/>
   <frame tileid="1533" duration="140"/>
  </animation>
 </tile>
 <tile id="1483" type="wall">
  <animation>
   <frame tileid="1483" duration="140"/>
   <frame tileid="1500" duration="140"/>
   <frame tileid="1517" duration="140"/>
   <frame tileid="1534" duration="140"/>
  </animation>
 </tile>
 <tile id="1484" type="wall">
  <animation>
   <frame tileid="1484" duration="140"/>
   <frame tileid="1501" duration="140"/>
   <frame tileid="1518" duration="140"/>
   <frame tileid="1535" duration="140"/>
  </animation>
 </tile>
 <tile id="1485" type="wall"/>
 <tile id="1486" type="wall"/>
 <tile id="1487" type="wall"/>
 <tile id="1488" type="wall"/>
 <tile id="1489" type="wall"/>
 <tile id="1541" type="wall"/>
 <tile id="1542" type="wall"/>
 <tile id="1543" type="wall"/>
 <tile id="1544" type="wall"/>
 <tile id="1545" type="wall"/>
 <tile id="1546" type="wall">
  <animation>
   <frame tileid="1546" duration="140"/>
   <frame tileid="1563" duration="140"/>
   <frame tileid="1580" duration="140"/>
   <frame tileid="1597" duration="140"/>
  </animation>
 </tile>
 <tile id="1547" type="wall">
  <animation>
   <frame tileid="1547" duration="140"/>
   <frame tileid="1564" duration="140"/>
   <frame tileid="1581" duration="140"/>
   <frame tileid="1598" duration="140"/>
  </animation>
 </tile>
 <tile id="1548" type="wall">
  <animation>
   <frame tileid="1548" duration="140"/>
   <frame tileid="1565" duration="140"/>
   <frame tileid="1582" duration="140"/>
   <frame tileid="1599" duration="140"/>
  </animation>
 </tile>
 <tile id="1549" type="wall">
  <animation>
   <frame tileid="1549" duration="140"/>
   <frame tileid="1566" duration="140"/>
   <frame tileid="1583" duration="140"/>
   <frame tileid="1600" duration="140"/>
  </animation>
 </tile>
 <tile id="1550" type="wall">
  <animation>
   <frame tileid="1550" duration="140"/>
   <frame tileid="1567" duration="140"/>
   <frame tileid="1584" duration="140"/>
   <frame tileid="1601" duration="140"/>
  </animation>
 </tile>
 <tile id="1551" type="wall">
  <animation>
   <frame tileid="1551" duration="140"/>
   <frame tileid="1568" duration="140"/>
   <frame tileid="1585" duration="140"/>
   <frame tileid="1602" duration="140"/>
  </animation>
 </tile>
 <tile id="1552" type="wall"/>
 <tile id="1553" type="wall"/>
 <tile id="1554" type="wall"/>
 <tile id="1555" type="wall"/>
 <tile id="1556" type="wall"/>
 <tile id="1608" type="wall"/>
 <tile id="1609" type="wall"/>
 <tile id="1610" type="wall"/>
 <tile id="1611" type="wall"/>
 <tile id="1612" type="wall"/>
 <tile id="1613" type="wall">
  <animation>
   <frame tileid="1613" duration="140"/>
   <frame tileid="1630" duration="140"/>
   <frame tileid="1647" duration="140"/>
   <frame tileid="1664" duration="140"/>
  </animation>
 </tile>
 <tile id="1614" type="wall">
  <animation>
   <frame tileid="1614" duration="140"/>
   <frame tileid="1631" duration="140"/>
   <frame tileid="1648" duration="140"/>
   <frame tileid="1665" duration="140"/>
  </animation>
 </tile>
 <tile id="1615" type="wall">
  <animation>
   <frame tileid="1615" duration="140"/>
   <frame tileid="1632" duration="140"/>
   <frame tileid="1649" duration="140"/>
   <frame tileid="1666" duration="140"/>
  </animation>
 </tile>
 <tile id="1616" type="wall">
  <animation>
   <frame tileid="1616" duration="140"/>
   <frame tileid="1633" duration="140"/>
   <frame tileid="1650" duration="140"/>
   <frame tileid="1667" duration="140"/>
  </animation>
 </tile>
 <tile id="1617" type="wall">
  <animation>
   <frame tileid="1617" duration="140"/>
   <frame tileid="1634" duration="140"/>
   <frame tileid="1651" duration="140"/>
   <frame tileid="1668" duration="140"/>
  </animation>
 </tile>
 <tile id="1618" type="wall">
  <animation>
   <frame tileid="1618" duration="140"/>
   <frame tileid="1635" duration="140"/>
   <frame tileid="1652" duration="140"/>
   <frame tileid="1669" duration="140"/>
  </animation>
 </tile>
 <tile id="1619" type="wall"/>
 <tile id="1620" type="wall"/>
 <tile id="1621" type="wall"/>
 <tile id="1622" type="wall"/>
 <tile id="1623" type="wall"/>
 <tile id="1675" type="wall"/>
 <tile id="1676" type="wall"/>
 <tile id="1677" type="wall"/>
 <tile id="1678" type="wall"/>
 <tile id="1679" type="wall"/>
 <tile id="1680" type="wall">
  <animation>
   <frame tileid="1680" duration="140"/>
   <frame tileid="1697" duration="140"/>
   <frame tileid="1714" duration="140"/>
   <frame tileid="1731" duration="140"/>
  </animation>
 </tile>
 <tile id="1681" type="wall">
  <animation>
   <frame tileid="1681" duration="140"/>
   <frame tileid="1698" duration="140"/>
   <frame tileid="1715" duration="140"/>
   <frame tileid="1732" duration="140"/>
  </animation>
 </tile>
 <tile id="1682" type="wall">
  <animation>
   <frame tileid="1682" duration="140"/>
   <frame tileid="1699" duration="140"/>
   <frame tileid="1716" duration="140"/>
   <frame tileid="1733" duration="140"/>
  </animation>
 </tile>
 <tile id="1683" type="wall">
  <animation>
   <frame tileid="1683" duration="140"/>
   <frame tileid="1700" duration="140"/>
   <frame tileid="1717" duration="140"/>
   <frame tileid="1734" duration="140"/>
  </animation>
 </tile>
 <tile id="1684" type="wall">
  <animation>
   <frame tileid="1684" duration="140"/>
   <frame tileid="1701" duration="140"/>
   <frame tileid="1718" duration="140"/>
   <frame tileid="1735" duration="140"/>
  </animation>
 </tile>
 <tile id="1685" type="wall">
  <animation>
   <frame tileid="1685" duration="140"/>
   <frame tileid="1702" duration="140"/>
   <frame tileid="1719" duration="140"/>
   <frame tileid="1736" duration="140"/>
  </animation>
 </tile>
 <tile id="1686" type="wall"/>
 <tile id="1687" type="wall"/>
 <tile id="1688" type="wall"/>
 <tile id="1689" type="wall"/>
 <tile id="1690" type="wall"/>
 <tile id="1743" type="wall"/>
 <tile id="1744" type="wall"/>
 <tile id="1745" type="wall"/>
 <tile id="1746" type="wall"/>
 <tile id="1747" type="wall"/>
 <tile id="1748" type="wall"/>
 <tile id="1749" type="wall"/>
 <tile id="1750" type="wall"/>
 <tile id="1751" type="wall"/>
 <tile id="1752" type="wall"/>
 <tile id="1753" type="wall"/>
 <tile id="1754" type="wall"/>
 <tile id="1755" type="wall"/>
 <tile id="1756" type="wall"/>
 <tile id="1882" type="wall"/>
 <tile id="1883" type="wall"/>
 <tile id="1884" type="wall"/>
 <tile id="1885" type="wall"/>
 <tile id="1947" type="wall"/>
 <tile id="1948" type="wall"/>
 <tile id="1949" type="wall"/>
 <tile id="1950" type="wall"/>
 <tile id="1951" type="wall"/>
 <tile id="1952" type="wall"/>
 <tile id="1953" type="wall"/>
 <tile id="1954" type="wall"/>
 <tile id="2013" type="wall"/>
 <tile id="2014" type="wall"/>
 <tile id="2015" type="wall"/>
 <tile id="2016" type="wall"/>
 <tile id="2017" type="wall"/>
 <tile id="2018" type="wall"/>
 <tile id="2019" type="wall"/>
 <tile id="2020" type="wall"/>
 <tile id="2021" type="wall"/>
 <tile id="2022" type="wall"/>
 <tile id="2079" type="wall"/>
 <tile id="2080" type="wall"/>
 <tile id="2081" type="wall"/>
 <tile id="2082" type="wall"/>
 <tile id="2083" type="wall"/>
 <tile id="2084" type="wall"/>
 <tile id="2085" type="wall"/>
 <tile id="2086" type="wall"/>
 <tile id="2087" type="wall"/>
 <tile id="2088" type="wall"/>
 <tile id="2089" type="wall"/>
 <tile id="2090" type="wall"/>
 <tile id="2146" type="wall"/>
 <tile id="2147" type="wall"/>
 <tile id="2148" type="wall"/>
 <tile id="2149" type="wall"/>
 <tile id="2150" type="wall"/>
 <tile id="2151" type="wall"/>
 <tile id="2152" type="wall"/>
 <tile id="2153" type="wall"/>
 <tile id="2154" type="wall"/>
 <tile id="2155" type="wall"/>
 <tile id="2156" type="wall"/>
 <tile id="2157" type="wall"/>
 <tile id="2212" type="wall"/>
 <tile id="2213" type="wall"/>
 <tile id="2214" type="wall"/>
 <tile id="2215" type="wall"/>
 <tile id="2216" type="wall"/>
 <tile id="2217" type="wall">
  <animation>
   <frame tileid="2217" duration="140"/>
   <frame tileid="2234" duration="140"/>
   <frame tileid="2251" duration="140"/>
   <frame tileid="2268" duration="140"/>
  </animation>
 </tile>
 <tile id="2218" type="wall">
  <animation>
   <frame tileid="2218" duration="140"/>
   <frame tileid="2235" duration="140"/>
   <frame tileid="2252" duration="140"/>
   <frame tileid="2269" duration="140"/>
  </animation>
 </tile>
 <tile id="2219" type="wall">
  <animation>
   <frame tileid="2219" duration="140"/>
   <frame tileid="2236" duration="140"/>
   <frame tileid="2253" duration="140"/>
   <frame tileid="2270" duration="140"/>
  </animation>
 </tile>
 <tile id="2220" type="wall">
  <animation>
   <frame tileid="2220" duration="140"/>
   <frame tileid="2237" duration="140"/>
   <frame tileid="2254" duration="140"/>
   <frame tileid="2271" duration="140"/>
  </animation>
 </tile>
 <tile id="2221" type="wall"/>
 <tile id="2222" type="wall"/>
 <tile id="2223" type="wall"/>
 <tile id="2224" type="wall"/>
 <tile id="2225" type="wall"/>
 <tile id="2279" type="wall"/>
 <tile id="2280" type="wall"/>
 <tile id="2281" type="wall"/>
 <tile id="2282" type="wall"/>
 <tile id="2283" type="wall">
  <animation>
   <frame tileid="2283" duration="140"/>
   <frame tileid="2300" duration="140"/>
   <frame tileid="2317" duration="140"/>
   <frame tileid="2334" duration="140"/>
  </animation>
 </tile>
 <tile id="2284" type="wall">
  <animation>
   <frame tileid="2284" duration="140"/>
   <frame tileid="2301" duration="140"/>
   <frame tileid="2318" duration="140"/>
   <frame tileid="2335" duration="140"/>
  </animation>
 </tile>
 <tile id="2285" type="wall">
  <animation>
   <frame tileid="2285" duration="140"/>
   <frame tileid="2302" duration="140"/>
   <frame tileid="2319" duration="140"/>
   <frame tileid="2336" duration="140"/>
  </animation>
 </tile>
 <tile id="2286" type="wall">
  <animation>
   <frame tileid="2286" duration="140"/>
   <frame tileid="2303" duration="140"/>
   <frame tileid="2320" duration="140"/>
   <frame tileid="2337" duration="140"/>
  </animation>
 </tile>
 <tile id="2287" type="wall">
  <animation>
   <frame tileid="2287" duration="140"/>
   <frame tileid="2304" duration="140"/>
   <frame tileid="2321" duration="140"/>
   <frame tileid="2338" duration="140"/>
  </animation>
 </tile>
 <tile id="2288" type="wall">
  <animation>
   <frame tileid="2288" duration="140"/>
   <frame tileid="2305" duration="140"/>
   <frame tileid="2322" duration="140"/>
   <frame tileid="2339" duration="140"/>
  </animation>
 </tile>
 <tile id="2289" type="wall"/>
 <tile id="2290" type="wall"/>
 <tile id="2291" type="wall"/>
 <tile id="2292" type="wall"/>
 <tile id="2345" type="wall"/>
 <tile id="2346" type="wall"/>
 <tile id="2347" type="wall"/>
 <tile id="2348" type="wall"/>
 <tile id="2349" type="wall"/>
 <tile id="2350" type="wall">
  <animation>
   <frame tileid="2350" duration="140"/>
   <frame tileid="2367" duration="140"/>
   <frame tileid="2384" duration="140"/>
   <frame tileid="2401" duration="140"/>
  </animation>
 </tile>
 <tile id="2351" type="wall">
  <animation>
   <frame tileid="2351" duration="140"/>
   <frame tileid="2368" duration="140"/>
   <frame tileid="2385" duration="140"/>
   <frame tileid="2402" duration="140"/>
  </animation>
 </tile>
 <tile id="2352" type="wall">
  <animation>
   <frame tileid="2352" duration="140"/>
   <frame tileid="2369" duration="140"/>
   <frame tileid="2386" duration="140"/>
   <frame tileid="2403" duration="140"/>
  </animation>
 </tile>
 <tile id="2353" type="wall">
  <animation>
   <frame tileid="2353" duration="140"/>
   <frame tileid="2370" duration="140"/>
   <frame tileid="2387" duration="140"/>
   <frame tileid="2404" duration="140"/>
  </animation>
 </tile>
 <tile id="2354" type="wall">
  <animation>
   <frame tileid="2354" duration="140"/>
   <frame tileid="2371" duration="140"/>
   <frame tileid="2388" duration="140"/>
   <frame tileid="2405" duration="140"/>
  </animation>
 </tile>
 <tile id="2355" type="wall">
  <animation>
   <frame tileid="2355" duration="140"/>
   <frame tileid="2372" duration="140"/>
   <frame tileid="2389" duration="140"/>
   <frame tileid="2406" duration="140"/>
  </animation>
 </tile>
 <tile id="2356" type="wall"/>
 <tile id="2357" type="wall"/>
 <tile id="2358" type="wall"/>
 <tile id="2359" type="wall"/>
 <tile id="2360" type="wall"/>
 <tile id="2412" type="wall"/>
 <tile id="2413" type="wall"/>
 <tile id="2414" type="wall"/>
 <tile id="2415" type="wall"/>
 <tile id="2416" type="wall"/>
 <tile id="2417" type="wall">
  <animation>
   <frame tileid="2417" duration="140"/>
   <frame tileid="2434" duration="140"/>
   <frame tileid="2451" duration="140"/>
   <frame tileid="2468" duration="140"/>
  </animation>
 </tile>
 <tile id="2418" type="wall">
  <animation>
   <frame tileid="2418" duration="140"/>
   <frame tileid="2435" duration="140"/>
   <frame tileid="2452" duration="140"/>
   <frame tileid="2469" duration="140"/>
  </animation>
 </tile>
 <tile id="2419" type="wall">
  <animation>
   <frame tileid="2419" duration="140"/>
   <frame tileid="2436" duration="140"/>
   <frame tileid="2453" duration="140"/>
   <frame tileid="2470" duration="140"/>
  </animation>
 </tile>
 <tile id="2420" type="wall">
  <animation>
   <frame tileid="2420" duration="140"/>
   <frame tileid="2437" duration="140"/>
   <frame tileid="2454" duration="140"/>
   <frame tileid="2471" duration="140"/>
  </animation>
 </tile>
 <tile id="2421" type="wall">
  <animation>
   <frame tileid="2421" duration="140"/>
   <frame tileid="2438" duration="140"/>
   <frame tileid="2455" duration="140"/>
   <frame tileid="2472" duration="140"/>
  </animation>
 </tile>
 <tile id="2422" type="wall">
  <animation>
   <frame tileid="2422" duration="140"/>
   <frame tileid="2439" duration="140"/>
   <frame tileid="2456" duration="140"/>
   <frame tileid="2473" duration="140"/>
  </animation>
 </tile>
 <tile id="2423" type="wall"/>
 <tile id="2424" type="wall"/>
 <tile id="2425" type="wall"/>
 <tile id="2426" type="wall"/>
 <tile id="2427" type="wall"/>
 <tile id="2479" type="wall"/>
 <tile id="2480" type="wall"/>
 <tile id="2481" type="wall"/>
 <tile id="2482" type="wall"/>
 <tile id="2483" type="wall"/>
 <tile id="2484" type="wall">
  <animation>
   <frame tileid="2484" duration="140"/>
   <frame tileid="2501" duration="140"/>
   <frame tileid="2518" duration="140"/>
   <frame tileid="2535" duration="140"/>
  </animation>
 </tile>
 <tile id="2485" type="wall">
  <animation>
   <frame tileid="2485" duration="140"/>
   <frame tileid="2502" duration="140"/>
   <frame tileid="2519" duration="140"/>
   <frame tileid="2536" duration="140"/>
  </animation>
 </tile>
 <tile id="2486" type="wall">
  <animation>
   <frame tileid="2486" duration="140"/>
   <frame tileid="2503" duration="140"/>
   <frame tileid="2520" duration="140"/>
   <frame tileid="2537" duration="140"/>
  </animation>
 </tile>
 <tile id="2487" type="wall">
  <animation>
   <frame tileid="2487" duration="140"/>
   <frame tileid="2504" duration="140"/>
   <frame tileid="2521" duration="140"/>
   <frame tileid="2538" duration="140"/>
  </animation>
 </tile>
 <tile id="2488" type="wall">
  <animation>
   <frame tileid="2488" duration="140"/>
   <frame tileid="2505" duration="140"/>
   <frame tileid="2522" duration="140"/>
   <frame tileid="2539" duration="140"/>
  </animation>
 </tile>
 <tile id="2489" type="wall">
  <animation>
   <frame tileid="2489" duration="140"/>
   <frame tileid="2506" duration="140"/>
   <frame tileid="2523" duration="140"/>
   <frame tileid="2540" duration="140"/>
  </animation>
 </tile>
 <tile id="2490" type="wall"/>
 <tile id="2491" type="wall"/>
 <tile id="2492" type="wall"/>
 <tile id="2493" type="wall"/>
 <tile id="2494" type="wall"/>
 <tile id="2546" type="wall"/>
 <tile id="2547" type="wall"/>
 <tile id="2548" type="wall"/>
 <tile id="2549" type="wall"/>
 <tile id="2550" type="wall"/>
 <tile id="2551" type="wall">
  <animation>
   <frame tileid="2551" duration="140"/>
   <frame tileid="2568" duration="140"/>
   <frame tileid="2585" duration="140"/>
   <frame tileid="2602" duration="140"/>
  </animation>
 </tile>
 <tile id="2552" type="wall">
  <animation>
   <frame tileid="2552" duration="140"/>
   <frame tileid="2569" duration="140"/>
   <frame tileid="2586" duration="140"/>
   <frame tileid="2603" duration="140"/>
  </animation>
 </tile>
 <tile id="2553" type="wall">
  <animation>
   <frame tileid="2553" duration="140"/>
   <frame tileid="2570" duration="140"/>
   <frame tileid="2587" duration="140"/>
   <frame tileid="2604" duration="140"/>
  </animation>
 </tile>
 <tile id="2554" type="wall">
  <animation>
   <frame tileid="2554" duration="140"/>
   <frame tileid="2571" duration="140"/>
   <frame tileid="2588" duration="140"/>
   <frame tileid="2605" duration="140"/>
  </animation>
 </tile>
 <tile id="2555" type="wall">
  <animation>
   <frame tileid="2555" duration="140"/>
   <frame tileid="2572" duration="140"/>
   <frame tileid="2589" duration="140"/>
   <frame tileid="2606" duration="140"/>
  </animation>
 </tile>
 <tile id="2556" type="wall">
  <animation>
   <frame tileid="2556" duration="140"/>
   <frame tileid="2573" duration="140"/>
   <frame tileid="2590" duration="140"/>
   <frame tileid="2607" duration="140"/>
  </animation>
 </tile>
 <tile id="2557" type="wall"/>
 <tile id="2558" type="wall"/>
 <tile id="2559" type="wall"/>
 <tile id="2560" type="wall"/>
 <tile id="2561" type="wall"/>
 <tile id="2613" type="wall"/>
 <tile id="2614" type="wall"/>
 <tile id="2615" type="wall"/>
 <tile id="2616" type="wall"/>
 <tile id="2617" type="wall"/>
 <tile id="2618" type="wall"/>
 <tile id="2619" type="wall"/>
 <tile id="2620" type="wall"/>
 <tile id="2621" type="wall"/>
 <tile id="2622" type="wall"/>
 <tile id="2623" type="wall"/>
 <tile id="2624" type="wall"/>
 <tile id="2625" type="wall"/>
 <tile id="2626" type="wall"/>
 <tile id="2627" type="wall"/>
 <tile id="2628" type="wall"/>
 <tile id="2747" type="wall"/>
 <tile id="2748" type="wall"/>
 <tile id="2749" type="wall"/>
 <tile id="2750" type="wall"/>
 <tile id="2751" type="wall"/>
 <tile id="2752" type="wall"/>
 <tile id="2753" type="wall"/>
 <tile id="2754" type="wall"/>
 <tile id="2755" type="wall"/>
 <tile id="2756" type="wall"/>
 <tile id="2757" type="wall"/>
 <tile id="2758" type="wall"/>
 <tile id="2814" type="wall"/>
 <tile id="2815" type="wall"/>
 <tile id="2816" type="wall"/>
 <tile id="2817" type="wall"/>
 <tile id="2818" type="wall"/>
 <tile id="2819" type="wall"/>
 <tile id="2820" type="wall"/>
 <tile id="2821" type="wall"/>
 <tile id="2822" type="wall"/>
 <tile id="2823" type="wall"/>
 <tile id="2824" type="wall"/>
 <tile id="2825" type="wall"/>
 <tile id="2881" type="wall"/>
 <tile id="2882" type="wall"/>
 <tile id="2884" type="wall"/>
 <tile id="2885" type="wall"/>
 <tile id="2886" type="wall"/>
 <tile id="2887" type="wall"/>
 <tile id="2888" type="wall"/>
 <tile id="2889" type="wall"/>
 <tile id="2891" type="wall"/>
 <tile id="2892" type="wall"/>
 <tile id="2948" type="wall"/>
 <tile id="2949" type="wall"/>
 <tile id="2951" type="wall"/>
 <tile id="2952" type="wall"/>
 <tile id="2953" type="wall"/>
 <tile id="2954" type="wall"/>
 <tile id="2955" type="wall"/>
 <tile id="2956" type="wall"/>
 <tile id="2958" type="wall"/>
 <tile id="2959" type="wall"/>
 <tile id="3015" type="wall"/>
 <tile id="3016" type="wall"/>
 <tile id="3017" type="wall"/>
 <tile id="3018" type="wall"/>
 <tile id="3019" type="wall"/>
 <tile id="3020" type="wall"/>
 <tile id="3021" type="wall"/>
 <tile id="3022" type="wall"/>
 <tile id="3023" type="wall"/>
 <tile id="3024" type="wall"/>
 <tile id="3025" type="wall"/>
 <tile id="3026" type="wall"/>
 <tile id="3082" type="wall"/>
 <tile id="3083" type="wall"/>
 <tile id="3084" type="wall"/>
 <tile id="3085" type="wall"/>
 <tile id="3086" type="wall"/>
 <tile id="3087" type="wall">
  <animation>
   <frame tileid="3087" duration="140"/>
   <frame tileid="3100" duration="140"/>
   <frame tileid="3113" duration="140"/>
   <frame tileid="3126" duration="140"/>
  </animation>
 </tile>
 <tile id="3088" type="wall">
  <animation>
   <frame tileid="3088" duration="140"/>
   <frame tileid="3101" duration="140"/>
   <frame tileid="3114" duration="140"/>
   <frame tileid="3127" duration="140"/>
  </animation>
 </tile>
 <tile id="3089" type="wall"/>
 <tile id="3090" type="wall"/>
 <tile id="3091" type="wall"/>
 <tile id="3092" type="wall"/>
 <tile id="3093" type="wall"/>
 <tile id="3149" type="wall"/>
 <tile id="3150" type="wall"/>
 <tile id="3151" type="wall"/>
 <tile id="3152" type="wall"/>
 <tile id="3153" type="wall"/>
 <tile id="3154" type="wall">
  <animation>
   <frame tileid="3154" duration="140"/>
   <frame tileid="3167" duration="140"/>
   <frame tileid="3180" duration="140"/>
   <frame tileid="3193" duration="140"/>
  </animation>
 </tile>
 <tile id="3155" type="wall">
  <animation>
   <frame tileid="3155" duration="140"/>
   <frame tileid="3168" duration="140"/>
   <frame tileid="3181" duration="140"/>
   <frame tileid="3194" duration="140"/>
  </animation>
 </tile>
 <tile id="3156" type="wall"/>
 <tile id="3157" type="wall"/>
 <tile id="3158" type="wall"/>
 <tile id="3159" type="wall"/>
 <tile id="3160" type="wall"/>
 <tile id="3216" type="wall"/>
 <tile id="3217" type="wall"/>
 <tile id="3219" type="wall"/>
 <tile id="3220" type="wall"/>
 <tile id="3221" type="wall">
  <animation>
   <frame tileid="3221" duration="140"/>
   <frame tileid="3234" duration="140"/>
   <frame tileid="3247" duration="140"/>
   <frame tileid="3260" duration="140"/>
  </animation>
 </tile>
 <tile id="3222" type="wall">
  <animation>
   <frame tileid="3222" duration="140"/>
   <frame tileid="3235" duration="140"/>
   <frame tileid="3248" duration="140"/>
   <frame tileid="3261" duration="140"/>
  </animation>
 </tile>
 <tile id="3223" type="wall"/>
 <tile id="3224" type="wall"/>
 <tile id="3226" type="wall"/>
 <tile id="3227" type="wall"/>
 <tile id="3283" type="wall"/>
 <tile id="3284" type="wall"/>
 <tile id="3287" type="wall"/>
 <tile id="3288" type="wall">
  <animation>
   <frame tileid="3288" duration="140"/>
   <frame tileid="3301" duration="140"/>
   <frame tileid="3314" duration="140"/>
   <frame tileid="3327" duration="140"/>
  </animation>
 </tile>
 <tile id="3289" type="wall">
  <animation>
   <frame tileid="3289" duration="140"/>
   <frame tileid="3302" duration="140"/>
   <frame tileid="3315" duration="140"/>
   <frame tileid="3328" duration="140"/>
  </animation>
 </tile>
 <tile id="3290" type="wall"/>
 <tile id="3293" type="wall"/>
 <tile id="3294" type="wall"/>
 <tile id="3335" type="wall"/>
 <tile id="3336" type="wall"/>
 <tile id="3337" type="wall"/>
 <tile id="3338" type="wall"/>
 <tile id="3350" type="wall"/>
 <tile id="3351" type="wall"/>
 <tile id="3355" type="wall">
  <animation>
   <frame tileid="3355" duration="140"/>
   <frame tileid="3368" duration="140"/>
   <frame tileid="3381" duration="140"/>
   <frame tileid="3394" duration="140"/>
  </animation>
 </tile>
 <tile id="3356" type="wall">
  <animation>
   <frame tileid="3356" duration="140"/>
   <frame tileid="3369" duration="140"/>
   <frame tileid="3382" duration="140"/>
   <frame tileid="3395" duration="140"/>
  </animation>
 </tile>
 <tile id="3360" type="wall"/>
 <tile id="3361" type="wall"/>
 <tile id="3402" type="wall"/>
 <tile id="3403" type="wall"/>
 <tile id="3404" type="wall"/>
 <tile id="3405" type="wall"/>
 <tile id="3417" type="wall"/>
 <tile id="3418" type="wall"/>
 <tile id="3419" type="wall"/>
 <tile id="3421">
  <animation>
   <frame tileid="3421" duration="140"/>
   <frame tileid="3434" duration="140"/>
   <frame tileid="3447" duration="140"/>
   <frame tileid="3460" duration="140"/>
  </animation>
 </tile>
 <tile id="3422" type="wall">
  <animation>
   <frame tileid="3422" duration="140"/>
   <frame tileid="3435" duration="140"/>
   <frame tileid="3448" duration="140"/>
   <frame tileid="3461" duration="140"/>
  </animation>
 </tile>
 <tile id="3423" type="wall">
  <animation>
   <frame tileid="3423" duration="140"/>
   <frame tileid="3436" duration="140"/>
   <frame tileid="3449" duration="140"/>
   <frame tileid="3462" duration="140"/>
  </animation>
 </tile>
 <tile id="3424">
  <animation>
   <frame tileid="3424" duration="140"/>
   <frame tileid="3437" duration="140"/>
   <frame tileid="3450" duration="140"/>
   <frame tileid="3463" duration="140"/>
  </animation>
 </tile>
 <tile id="3426" type="wall"/>
 <tile id="3427" type="wall"/>
 <tile id="3428" type="wall"/>
 <tile id="3469" type="wall"/>
 <tile id="3470" type="wall"/>
 <tile id="3471" type="wall"/>
 <tile id="3472" type="wall"/>
 <tile id="3484" type="wall"/>
 <tile id="3485" type="wall"/>
 <tile id="3488">
  <animation>
   <frame tileid="3488" duration="140"/>
   <frame tileid="3501" duration="140"/>
   <frame tileid="3514" duration="140"/>
   <frame tileid="3527" duration="140"/>
  </animation>
 </tile>
 <tile id="3489" type="wall">
  <animation>
   <frame tileid="3489" duration="140"/>
   <frame tileid="3502" duration="140"/>
   <frame tileid="3515" duration="140"/>
   <frame tileid="3528" duration="140"/>
  </animation>
 </tile>
 <tile id="3490" type="wall">
  <animation>
   <frame tileid="3490" duration="140"/>
   <frame tileid="3503" duration="140"/>
   <frame tileid="3516" duration="140"/>
   <frame tileid="3529" duration="140"/>
  </animation>
 </tile>
 <tile id="3491">
  <animation>
   <frame tileid="3491" duration="140"/>
   <frame tileid="3504" duration="140"/>
   <frame tileid="3517" duration="140"/>
   <frame tileid="3530" duration="140"/>
  </animation>
 </tile>
 <tile id="3494" type="wall"/>
 <tile id="3495" type="wall"/>
 <tile id="3655" type="wall"/>
 <tile id="3656" type="wall"/>
 <tile id="3721" type="wall"/>
 <tile id="3722" type="wall"/>
 <tile id="3723" type="wall"/>
 <tile id="3724" type="wall"/>
 <tile id="3788" type="wall"/>
 <tile id="3789" type="wall">
  <animation>
   <frame tileid="3789" duration="140"/>
   <frame tileid="3794" duration="140"/>
   <frame tileid="3799" duration="140"/>
   <frame tileid="3804" duration="140"/>
  </animation>
 </tile>
 <tile id="3790" type="wall">
  <animation>
   <frame tileid="3790" duration="140"/>
   <frame tileid="3795" duration="140"/>
   <frame tileid="3800" duration="140"/>
   <frame tileid="3805" duration="140"/>
  </animation>
 </tile>
 <tile id="3791" type="wall"/>
 <tile id="3820" type="wall"/>
 <tile id="3821" type="wall"/>
 <tile id="3822" type="wall"/>
 <tile id="3823" type="wall"/>
 <tile id="3824" type="wall"/>
 <tile id="3825" type="wall"/>
 <tile id="3855" type="wall"/>
 <tile id="3856" type="wall">
  <animation>
   <frame tileid="3856" duration="140"/>
   <frame tileid="3861" duration="140"/>
   <frame tileid="3866" duration="140"/>
   <frame tileid="3871" duration="140"/>
  </animation>
 </tile>
 <tile id="3857" type="wall">
  <animation>
   <frame tileid="3857" duration="140"/>
   <frame tileid="3862" duration="140"/>
   <frame tileid="3867" duration="140"/>
   <frame tileid="3872" duration="140"/>
  </animation>
 </tile>
 <tile id="3858" type="wall"/>
 <tile id="3887" type="wall"/>
 <tile id="3888" type="wall"/>
 <tile id="3889" type="wall"/>
 <tile id="3890" type="wall"/>
 <tile id="3891" type="wall"/>
 <tile id="3892" type="wall"/>
 <tile id="3923" type="wall">
  <animation>
   <frame tileid="3923" duration="140"/>
   <frame tileid="3928" duration="140"/>
   <frame tileid="3933" duration="140"/>
   <frame tileid="3938" duration="140"/>
  </animation>
 </tile>
 <tile id="3924" type="wall">
  <animation>
   <frame tileid="3924" duration="140"/>
   <frame tileid="3929" duration="140"/>
   <frame tileid="3934" duration="140"/>
   <frame tileid="3939" duration="140"/>
  </animation>
 </tile>
 <tile id="3953" type="wall"/>
 <tile id="3954" type="wall"/>
 <tile id="3955" type="wall"/>
 <tile id="3956" type="wall">
  <animation>
   <frame tileid="3956" duration="140"/>
   <frame tileid="3965" duration="140"/>
   <frame tileid="3974" duration="140"/>
   <frame tileid="3983" duration="140"/>
  </animation>
 </tile>
 <tile id="3957" type="wall">
  <animation>
   <frame tileid="3957" duration="140"/>
   <frame tileid="3966" duration="140"/>
   <frame tileid="3975" duration="140"/>
   <frame tileid="3984" duration="140"/>
  </animation>
 </tile>
 <tile id="3958" type="wall"/>
 <tile id="3959" type="wall"/>
 <tile id="3960" type="wall"/>
 <tile id="3990" type="wall">
  <animation>
   <frame tileid="3990" duration="140"/>
   <frame tileid="3995" duration="140"/>
   <frame tileid="4000" duration="140"/>
   <frame tileid="4005" duration="140"/>
  </animation>
 </tile>
 <tile id="3991" type="wall">
  <animation>
   <frame tileid="3991" duration="140"/>
   <frame tileid="3996" duration="140"/>
   <frame tileid="4001" duration="140"/>
   <frame tileid="4006" duration="140"/>
  </animation>
 </tile>
 <tile id="4020" type="wall"/>
 <tile id="4021" type="wall"/>
 <tile id="4022" type="wall">
  <animation>
   <frame tileid="4022" duration="140"/>
   <frame tileid="4031" duration="140"/>
   <frame tileid="4040" duration="140"/>
   <frame tileid="4049" duration="140"/>
  </animation>
 </tile>
 <tile id="4023" type="wall">
  <animation>
   <frame tileid="4023" duration="140"/>
   <frame tileid="4032" duration="140"/>
   <frame tileid="4041" duration="140"/>
   <frame tileid="4050" duration="140"/>
  </animation>
 </tile>
 <tile id="4024" type="wall">
  <animation>
   <frame tileid="4024" duration="140"/>
   <frame tileid="4033" duration="140"/>
   <frame tileid="4042" duration="140"/>
   <frame tileid="4051" duration="140"/>
  </animation>
 </tile>
 <tile id="4025" type="wall">
  <animation>
   <frame tileid="4025" duration="140"/>
   <frame tileid="4034" duration="140"/>
   <frame tileid="4043" duration="140"/>
   <frame tileid="4052" duration="140"/>
  </animation>
 </tile>
 <tile id="4026" type="wall"/>
 <tile id="4027" type="wall"/>
 <tile id="4056">
  <animation>
   <frame tileid="4056" duration="140"/>
   <frame tileid="4061" duration="140"/>
   <frame tileid="4066" duration="140"/>
   <frame tileid="4071" duration="140"/>
  </animation>
 </tile>
 <tile id="4057" type="wall">
  <animation>
   <frame tileid="4057" duration="140"/>
   <frame tileid="4062" duration="140"/>
   <frame tileid="4067" duration="140"/>
   <frame tileid="4072" duration="140"/>
  </animation>
 </tile>
 <tile id="4058" type="wall">
  <animation>
   <frame tileid="4058" duration="140"/>
   <frame tileid="4063" duration="140"/>
   <frame tileid="4068" duration="140"/>
   <frame tileid="4073" duration="140"/>
  </animation>
 </tile>
 <tile id="4059">
  <animation>
   <frame tileid="4059" duration="140"/>
   <frame tileid="4064" duration="140"/>
   <frame tileid="4069" duration="140"/>
   <frame tileid="4074" duration="140"/>
  </animation>
 </tile>
 <tile id="4087" type="wall"/>
 <tile id="4088" type="wall"/>
 <tile id="4089" type="wall">
  <animation>
   <frame tileid="4089" duration="140"/>
   <frame tileid="4098" duration="140"/>
   <frame tileid="4107" duration="140"/>
   <frame tileid="4116" duration="140"/>
  </animation>
 </tile>
 <tile id="4090" type="wall">
  <animation>
   <frame tileid="4090" duration="140"/>
   <frame tileid="4099" duration="140"/>
   <frame tileid="4108" duration="140"/>
   <frame tileid="4117" duration="140"/>
  </animation>
 </tile>
 <tile id="4091" type="wall">
  <animation>
   <frame tileid="4091" duration="140"/>
   <frame tileid="4100" duration="140"/>
   <frame tileid="4109" duration="140"/>
   <frame tileid="4118" duration="140"/>
  </animation>
 </tile>
 <tile id="4092" type="wall">
  <animation>
   <frame tileid="4092" duration="140"/>
   <frame tileid="4101" duration="140"/>
   <frame tileid="4110" duration="140"/>
   <frame tileid="4119" duration="140"/>
  </animation>
 </tile>
 <tile id="4093" type="wall"/>
 <tile id="4094" type="wall"/>
 <tile id="4123" type="wall">
  <animation>
   <frame tileid="4123" duration="140"/>
   <frame tileid="4128" duration="140"/>
   <frame tileid="4133" duration="140"/>
   <frame tileid="4138" duration="140"/>
  </animation>
 </tile>
 <tile id="4124" type="wall">
  <animation>
   <frame tileid="4124" duration="140"/>
   <frame tileid="4129" duration="140"/>
   <frame tileid="4134" duration="140"/>
   <frame tileid="4139" duration="140"/>
  </animation>
 </tile>
 <tile id="4125" type="wall">
  <animation>
   <frame tileid="4125" duration="140"/>
   <frame tileid="4130" duration="140"/>
   <frame tileid="4135" duration="140"/>
   <frame tileid="4140" duration="140"/>
  </animation>
 </tile>
 <tile id="4126" type="wall">
  <animation>
   <frame tileid="4126" duration="140"/>
   <frame tileid="4131" duration="140"/>
   <frame tileid="4136" duration="140"/>
   <frame tileid="4141" duration="140"/>
  </animation>
 </tile>
 <tile id="4154" type="wall"/>
 <tile id="4155" type="wall"/>
 <tile id="4156" type="wall">
  <animation>
   <frame tileid="4156" duration="140"/>
   <frame tileid="4165" duration="140"/>
   <frame tileid="4174" duration="140"/>
   <frame tileid="4183" duration="140"/>
  </animation>
 </tile>
 <tile id="4157" type="wall">
  <animation>
   <frame tileid="4157" duration="140"/>
   <frame tileid="4166" duration="140"/>
   <frame tileid="4175" duration="140"/>
   <frame tileid="4184" duration="140"/>
  </animation>
 </tile>
 <tile id="4158" type="wall">
  <animation>
   <frame tileid="4158" duration="140"/>
   <frame tileid="4167" duration="140"/>
   <frame tileid="4176" duration="140"/>
   <frame tileid="4185" duration="140"/>
  </animation>
 </tile>
 <tile id="4159" type="wall">
  <animation>
   <frame tileid="4159" duration="140"/>
   <frame tileid="4168" duration="140"/>
   <frame tileid="4177" duration="140"/>
   <frame tileid="4186" duration="140"/>
  </animation>
 </tile>
 <tile id="4160" type="wall"/>
 <tile id="4161" type="wall"/>
 <tile id="4221" type="wall"/>
 <tile id="4222" type="wall"/>
 <tile id="4223" type="wall"/>
 <tile id="4224" type="wall"/>
 <tile id="4225" type="wall"/>
 <tile id="4226" type="wall"/>
 <tile id="4227" type="wall"/>
 <tile id="4228" type="wall"/>
 <tile id="4257">
  <animation>
   <frame tileid="4257" duration="220"/>
   <frame tileid="4261" duration="220"/>
   <frame tileid="4265" duration="220"/>
   <frame tileid="4269" duration="220"/>
  </animation>
 </tile>
 <tile id="4258">
  <animation>
   <frame tileid="4258" duration="220"/>
   <frame tileid="4262" duration="220"/>
   <frame tileid="4266" duration="220"/>
   <frame tileid="4270" duration="220"/>
  </animation>
 </tile>
 <tile id="4259">
  <animation>
   <frame tileid="4259" duration="220"/>
   <frame tileid="4263" duration="220"/>
   <frame tileid="4267" duration="220"/>
   <frame tileid="4271" duration="220"/>
  </animation>
 </tile>
 <tile id="4273">
  <animation>
   <frame tileid="4273" duration="220"/>
   <frame tileid="4277" duration="220"/>
   <frame tileid="4281" duration="220"/>
   <frame tileid="4285" duration="220"/>
  </animation>
 </tile>
 <tile id="4274">
  <animation>
   <frame tileid="4274" duration="220"/>
   <frame tileid="4278" duration="220"/>
   <frame tileid="4282" duration="220"/>
   <frame tileid="4286" duration="220"/>
  </animation>
 </tile>
 <tile id="4275">
  <animation>
   <frame tileid="4275" duration="220"/>
   <frame tileid="4279" duration="220"/>
   <frame tileid="4283" duration="220"/>
   <frame tileid="4287" duration="220"/>
  </animation>
 </tile>
 <tile id="4324">
  <animation>
   <frame tileid="4324" duration="220"/>
   <frame tileid="4328" duration="220"/>
   <frame tileid="4332" duration="220"/>
   <frame tileid="4336" duration="220"/>
  </animation>
 </tile>
 <tile id="4325">
  <animation>
   <frame tileid="4325" duration="220"/>
   <frame tileid="4329" duration="220"/>
   <frame tileid="4333" duration="220"/>
   <frame tileid="4337" duration="220"/>
  </animation>
 </tile>
 <tile id="4326">
  <animation>
   <frame tileid="4326" duration="220"/>
   <frame tileid="4330" duration="220"/>
   <frame tileid="4334" duration="220"/>
   <frame tileid="4338" duration="220"/>
  </animation>
 </tile>
 <tile id="4340">
  <animation>
   <frame tileid="4340" duration="220"/>
   <frame tileid="4344" duration="220"/>
   <frame tileid="4348" duration="220"/>
   <frame tileid="4352" duration="220"/>
  </animation>
 </tile>
 <tile id="4341">
  <animation>
   <frame tileid="4341" duration="220"/>
   <frame tileid="4345" duration="220"/>
   <frame tileid="4349" duration="220"/>
   <frame tileid="4353" duration="220"/>
  </animation>
 </tile>
 <tile id="4342">
  <animation>
   <frame tileid="4342" duration="220"/>
   <frame tileid="4346" duration="220"/>
   <frame tileid="4350" duration="220"/>
   <frame tileid="4354" duration="220"/>
  </animation>
 </tile>
 <tile id="4359">
  <animation>
   <frame tileid="4359" duration="260"/>
   <frame tileid="4368" duration="260"/>
   <frame tileid="4377" duration="260"/>
   <frame tileid="4386" duration="260"/>
  </animation>
 </tile>
 <tile id="4360">
  <animation>
   <frame tileid="4360" duration="260"/>
   <frame tileid="4369" duration="260"/>
   <frame tileid="4378" duration="260"/>
   <frame tileid="4387" duration="260"/>
  </animation>
 </tile>
 <tile id="4361">
  <animation>
   <frame tileid="4361" duration="260"/>
   <frame tileid="4370" duration="260"/>
   <frame tileid="4379" duration="260"/>
   <frame tileid="4388" duration="260"/>
  </animation>
 </tile>
 <tile id="4362">
  <animation>
   <frame tileid="4362" duration="260"/>
   <frame tileid="4371" duration="260"/>
   <frame tileid="4380" duration="260"/>
   <frame tileid="4389" duration="260"/>
  </animation>
 </tile>
 <tile id="4391">
  <animation>
   <frame tileid="4391" duration="220"/>
   <frame tileid="4395" duration="220"/>
   <frame tileid="4399" duration="220"/>
   <frame tileid="4403" duration="220"/>
  </animation>
 </tile>
 <tile id="4392">
  <animation>
   <frame tileid="4392" duration="220"/>
   <frame tileid="4396" duration="220"/>
   <frame tileid="4400" duration="220"/>
   <frame tileid="4404" duration="220"/>
  </animation>
 </tile>
 <tile id="4393">
  <animation>
   <frame tileid="4393" duration="220"/>
   <frame tileid="4397" duration="220"/>
   <frame tileid="4401" duration="220"/>
   <frame tileid="4405" duration="220"/>
  </animation>
 </tile>
 <tile id="4407">
  <animation>
   <frame tileid="4407" duration="220"/>
   <frame tileid="4411" duration="220"/>
   <frame tileid="4415" duration="220"/>
   <frame tileid="4419" duration="220"/>
  </animation>
 </tile>
 <tile id="4408">
  <animation>
   <frame tileid="4408" duration="220"/>
   <frame tileid="4412" duration="220"/>
   <frame tileid="4416" duration="220"/>
   <frame tileid="4420" duration="220"/>
  </animation>
 </tile>
 <tile id="4409">
  <animation>
   <frame tileid="4409" duration="220"/>
   <frame tileid="4413" duration="220"/>
   <frame tileid="4417" duration="220"/>
   <frame tileid="4421" duration="220"/>
  </animation>
 </tile>
 <tile id="4424">
  <animation>
   <frame tileid="4424" duration="260"/>
   <frame tileid="4433" duration="260"/>
   <frame tileid="4442" duration="260"/>
   <frame tileid="4451" duration="260"/>
  </animation>
 </tile>
 <tile id="4425" type="wall">
  <animation>
   <frame tileid="4425" duration="260"/>
   <frame tileid="4434" duration="260"/>
   <frame tileid="4443" duration="260"/>
   <frame tileid="4452" duration="260"/>
  </animation>
 </tile>
 <tile id="4426" type="wall">
  <animation>
   <frame tileid="4426" duration="260"/>
   <frame tileid="4435" duration="260"/>
   <frame tileid="4444" duration="260"/>
   <frame tileid="4453" duration="260"/>
  </animation>
 </tile>
 <tile id="4427" type="wall">
  <animation>
   <frame tileid="4427" duration="260"/>
   <frame tileid="4436" duration="260"/>
   <frame tileid="4445" duration="260"/>
   <frame tileid="4454" duration="260"/>
  </animation>
 </tile>
 <tile id="4428" type="wall">
  <animation>
   <frame tileid="4428" duration="260"/>
   <frame tileid="4437" duration="260"/>
   <frame tileid="4446" duration="260"/>
   <frame tileid="4455" duration="260"/>
  </animation>
 </tile>
 <tile id="4429" type="wall">
  <animation>
   <frame tileid="4429" duration="260"/>
   <frame tileid="4438" duration="260"/>
   <frame tileid="4447" duration="260"/>
   <frame tileid="4456" duration="260"/>
  </animation>
 </tile>
 <tile id="4459">
  <animation>
   <frame tileid="4459" duration="220"/>
   <frame tileid="4463" duration="220"/>
   <frame tileid="4467" duration="220"/>
   <frame tileid="4471" duration="220"/>
  </animation>
 </tile>
 <tile id="4460">
  <animation>
   <frame tileid="4460" duration="220"/>
   <frame tileid="4464" duration="220"/>
   <frame tileid="4468" duration="220"/>
   <frame tileid="4472" duration="220"/>
  </animation>
 </tile>
 <tile id="4475">
  <animation>
   <frame tileid="4475" duration="220"/>
   <frame tileid="4479" duration="220"/>
   <frame tileid="4483" duration="220"/>
   <frame tileid="4487" duration="220"/>
  </animation>
 </tile>
 <tile id="4476">
  <animation>
   <frame tileid="4476" duration="220"/>
   <frame tileid="4480" duration="220"/>
   <frame tileid="4484" duration="220"/>
   <frame tileid="4488" duration="220"/>
  </animation>
 </tile>
 <tile id="4490">
  <animation>
   <frame tileid="4490" duration="260"/>
   <frame tileid="4499" duration="260"/>
   <frame tileid="4508" duration="260"/>
   <frame tileid="4517" duration="260"/>
  </animation>
 </tile>
 <tile id="4491" type="wall">
  <animation>
   <frame tileid="4491" duration="260"/>
   <frame tileid="4500" duration="260"/>
   <frame tileid="4509" duration="260"/>
   <frame tileid="4518" duration="260"/>
  </animation>
 </tile>
 <tile id="4492" type="wall">
  <animation>
   <frame tileid="4492" duration="260"/>
   <frame tileid="4501" duration="260"/>
   <frame tileid="4510" duration="260"/>
   <frame tileid="4519" duration="260"/>
  </animation>
 </tile>
 <tile id="4493" type="wall">
  <animation>
   <frame tileid="4493" duration="260"/>
   <frame tileid="4502" duration="260"/>
   <frame tileid="4511" duration="260"/>
   <frame tileid="4520" duration="260"/>
  </animation>
 </tile>
 <tile id="4494" type="wall">
  <animation>
   <frame tileid="4494" duration="260"/>
   <frame tileid="4503" duration="260"/>
   <frame tileid="4512" duration="260"/>
   <frame tileid="4521" duration="260"/>
  </animation>
 </tile>
 <tile id="4495" type="wall">
  <animation>
   <frame tileid="4495" duration="260"/>
   <frame tileid="4504" duration="260"/>
   <frame tileid="4513" duration="260"/>
   <frame tileid="4522" duration="260"/>
  </animation>
 </tile>
 <tile id="4496" type="wall">
  <animation>
   <frame tileid="4496" duration="260"/>
   <frame tileid="4505" duration="260"/>
   <frame tileid="4514" duration="260"/>
   <frame tileid="4523" duration="260"/>
  </animation>
 </tile>
 <tile id="4556" type="wall"/>
 <tile id="4557" type="wall"/>
 <tile id="4558" type="wall">
  <animation>
   <frame tileid="4558" duration="260"/>
   <frame tileid="4567" duration="260"/>
   <frame tileid="4576" duration="260"/>
   <frame tileid="4585" duration="260"/>
  </animation>
 </tile>
 <tile id="4559" type="wall">
  <animation>
   <frame tileid="4559" duration="260"/>
   <frame tileid="4568" duration="260"/>
   <frame tileid="4577" duration="260"/>
   <frame tileid="4586" duration="260"/>
  </animation>
 </tile>
 <tile id="4560" type="wall">
  <animation>
   <frame tileid="4560" duration="260"/>
   <frame tileid="4569" duration="260"/>
   <frame tileid="4578" duration="260"/>
   <frame tileid="4587" duration="260"/>
  </animation>
 </tile>
 <tile id="4561" type="wall">
  <animation>
   <frame tileid="4561" duration="260"/>
   <frame tileid="4570" duration="260"/>
   <frame tileid="4579" duration="260"/>
   <frame tileid="4588" duration="260"/>
  </animation>
 </tile>
 <tile id="4562" type="wall">
  <animation>
   <frame tileid="4562" duration="260"/>
   <frame tileid="4571" duration="260"/>
   <frame tileid="4580" duration="260"/>
   <frame tileid="4589" duration="260"/>
  </animation>
 </tile>
 <tile id="4563">
  <animation>
   <frame tileid="4563" duration="260"/>
   <frame tileid="4572" duration="260"/>
   <frame tileid="4581" duration="260"/>
   <frame tileid="4590" duration="260"/>
  </animation>
 </tile>
 <tile id="4623" type="wall"/>
 <tile id="4624" type="wall"/>
 <tile id="4625" type="wall"/>
 <tile id="4626" type="wall"/>
 <tile id="4627" type="wall">
  <animation>
   <frame tileid="4627" duration="260"/>
   <frame tileid="4636" duration="260"/>
   <frame tileid="4645" duration="260"/>
   <frame tileid="4654" duration="260"/>
  </animation>
 </tile>
 <tile id="4628" type="wall">
  <animation>
   <frame tileid="4628" duration="260"/>
   <frame tileid="4637" duration="260"/>
   <frame tileid="4646" duration="260"/>
   <frame tileid="4655" duration="260"/>
  </animation>
 </tile>
 <tile id="4629" type="wall">
  <animation>
   <frame tileid="4629" duration="260"/>
   <frame tileid="4638" duration="260"/>
   <frame tileid="4647" duration="260"/>
   <frame tileid="4656" duration="260"/>
  </animation>
 </tile>
 <tile id="4630" type="wall">
  <animation>
   <frame tileid="4630" duration="260"/>
   <frame tileid="4639" duration="260"/>
   <frame tileid="4648" duration="260"/>
   <frame tileid="4657" duration="260"/>
  </animation>
 </tile>
 <tile id="4691" type="wall"/>
 <tile id="4692" type="wall"/>
 <tile id="4693" type="wall"/>
 <tile id="4694" type="wall"/>
 <tile id="4695" type="wall"/>
 <tile id="4696" type="wall"/>
</tileset>
