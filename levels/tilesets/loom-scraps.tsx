<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-scraps" tilewidth="8" tileheight="8" tilecount="1792" columns="64">
 <image source="loom-scraps.png" width="512" height="224"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="48" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="109" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="111" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="171" type="wall"/>
 <tile id="172" type="wall"/>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall"/>
 <tile id="176" type="wall"/>
 <tile id="227" type="wall"/>
 <tile id="228" type="wall"/>
 <tile id="229" type="wall"/>
 <tile id="230" type="wall"/>
 <tile id="231" type="wall"/>
 <tile id="232" type="wall"/>
 <tile id="233" type="wall"/>
 <tile id="234" type="wall"/>
 <tile id="235" type="wall"/>
 <tile id="237" type="wall"/>
 <tile id="238" type="wall"/>
 <tile id="239" type="wall"/>
 <tile id="240" type="wall"/>
 <tile id="291" type="wall"/>
 <tile id="292" type="wall"/>
 <tile id="293" type="wall"/>
 <tile id="294" type="wall"/>
 <tile id="295" type="wall"/>
 <tile id="296" type="wall"/>
 <tile id="297" type="wall"/>
 <tile id="298" type="wall"/>
 <tile id="299" type="wall"/>
 <tile id="301" type="wall"/>
 <tile id="302" type="wall"/>
 <tile id="303" type="wall"/>
 <tile id="304" type="wall"/>
 <tile id="339" type="wall"/>
 <tile id="340" type="wall"/>
 <tile id="341" type="wall"/>
 <tile id="342" type="wall"/>
 <tile id="343" type="wall"/>
 <tile id="344" type="wall"/>
 <tile id="348" type="wall"/>
 <tile id="349" type="wall"/>
 <tile id="350" type="wall"/>
 <tile id="351" type="wall"/>
 <tile id="352" type="wall"/>
 <tile id="353" type="wall"/>
 <tile id="356" type="wall"/>
 <tile id="357" type="wall"/>
 <tile id="358" type="wall"/>
 <tile id="359" type="wall"/>
 <tile id="360" type="wall"/>
 <tile id="361" type="wall"/>
 <tile id="362" type="wall"/>
 <tile id="365" type="wall"/>
 <tile id="366" type="wall"/>
 <tile id="367" type="wall"/>
 <tile id="368" type="wall"/>
 <tile id="370" type="wall"/>
 <tile id="371" type="wall"/>
 <tile id="372" type="wall"/>
 <tile id="373" type="wall"/>
 <tile id="375" type="wall"/>
 <tile id="376" type="wall"/>
 <tile id="377" type="wall"/>
 <tile id="385" type="wall"/>
 <tile id="386" type="wall"/>
 <tile id="387" type="wall"/>
 <tile id="388" type="wall"/>
 <tile id="389" type="wall"/>
 <tile id="390" type="wall"/>
 <tile id="391" type="wall"/>
 <tile id="392" type="wall"/>
 <tile id="393" type="wall"/>
 <tile id="394" type="wall"/>
 <tile id="395" type="wall"/>
 <tile id="396" type="wall"/>
 <tile id="403" type="wall"/>
 <tile id="404" type="wall"/>
 <tile id="405" type="wall"/>
 <tile id="406" type="wall"/>
 <tile id="407" type="wall"/>
 <tile id="412" type="wall"/>
 <tile id="413" type="wall"/>
 <tile id="414" type="wall"/>
 <tile id="415" type="wall"/>
 <tile id="416" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="418" type="wall"/>
 <tile id="420" type="wall"/>
 <tile id="421" type="wall"/>
 <tile id="422" type="wall"/>
 <tile id="423" type="wall"/>
 <tile id="424" type="wall"/>
 <tile id="425" type="wall"/>
 <tile id="426" type="wall"/>
 <tile id="430" type="wall"/>
 <tile id="431" type="wall"/>
 <tile id="436" type="wall"/>
 <tile id="439" type="wall"/>
 <tile id="440" type="wall"/>
 <tile id="449" type="wall"/>
 <tile id="450" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="455" type="wall"/>
 <tile id="456" type="wall"/>
 <tile id="457" type="wall"/>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall"/>
 <tile id="467" type="wall"/>
 <tile id="468" type="wall"/>
 <tile id="469" type="wall"/>
 <tile id="470" type="wall"/>
 <tile id="471" type="wall"/>
 <tile id="476" type="wall"/>
 <tile id="477" type="wall"/>
 <tile id="478" type="wall"/>
 <tile id="479" type="wall"/>
 <tile id="480" type="wall"/>
 <tile id="481" type="wall"/>
 <tile id="513" type="wall"/>
 <tile id="514" type="wall"/>
 <tile id="515" type="wall"/>
 <tile id="516" type="wall"/>
 <tile id="517" type="wall"/>
 <tile id="518" type="wall"/>
 <tile id="519" type="wall"/>
 <tile id="520" type="wall"/>
 <tile id="521" type="wall"/>
 <tile id="522" type="wall"/>
 <tile id="523" type="wall"/>
 <tile id="524" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="529" type="wall"/>
 <tile id="540" type="wall"/>
 <tile id="541" type="wall"/>
 <tile id="542" type="wall"/>
 <tile id="543" type="wall"/>
 <tile id="544" type="wall"/>
 <tile id="545" type="wall"/>
 <tile id="547" type="wall">
  <animation>
   <frame tileid="547" duration="220"/>
   <frame tileid="553" duration="220"/>
   <frame tileid="559" duration="220"/>
   <frame tileid="565" duration="220"/>
  </animation>
 </tile>
 <tile id="548" type="wall">
  <animation>
   <frame tileid="548" duration="220"/>
   <frame tileid="554" duration="220"/>
   <frame tileid="560" duration="220"/>
   <frame tileid="566" duration="220"/>
  </animation>
 </tile>
 <tile id="549" type="wall">
  <animation>
   <frame tileid="549" duration="220"/>
   <frame tileid="555" duration="220"/>
   <frame tileid="561" duration="220"/>
   <frame tileid="567" duration="220"/>
  </animation>
 </tile>
 <tile id="550" type="wall">
  <animation>
   <frame tileid="550" duration="220"/>
   <frame tileid="556" duration="220"/>
   <frame tileid="562" duration="220"/>
   <frame tileid="568" duration="220"/>
  </animation>
 </tile>
 <tile id="551" type="wall">
  <animation>
   <frame tileid="551" duration="220"/>
   <frame tileid="557" duration="220"/>
   <frame tileid="563" duration="220"/>
   <frame tileid="569" duration="220"/>
  </animation>
 </tile>
 <tile id="552" type="wall">
  <animation>
   <frame tileid="552" duration="220"/>
   <frame tileid="558" duration="220"/>
   <frame tileid="564" duration="220"/>
   <frame tileid="570" duration="220"/>
  </animation>
 </tile>
 <tile id="577" type="wall"/>
 <tile id="578" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="583" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="585" type="wall"/>
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="591" type="wall"/>
 <tile id="592" type="wall"/>
 <tile id="593" type="wall"/>
 <tile id="611" type="wall">
  <animation>
   <frame tileid="611" duration="220"/>
   <frame tileid="617" duration="220"/>
   <frame tileid="623" duration="220"/>
   <frame tileid="629" duration="220"/>
  </animation>
 </tile>
 <tile id="612" type="wall">
  <animation>
   <frame tileid="612" duration="220"/>
   <frame tileid="618" duration="220"/>
   <frame tileid="624" duration="220"/>
   <frame tileid="630" duration="220"/>
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="220"/>
   <frame tileid="619" duration="220"/>
   <frame tileid="625" duration="220"/>
   <frame tileid="631" duration="220"/>
  </animation>
 </tile>
 <tile id="614" type="wall">
  <animation>
   <frame tileid="614" duration="220"/>
   <frame tileid="620" duration="220"/>
   <frame tileid="626" duration="220"/>
   <frame tileid="632" duration="220"/>
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="615" duration="220"/>
   <frame tileid="621" duration="220"/>
   <frame tileid="627" duration="220"/>
   <frame tileid="633" duration="220"/>
  </animation>
 </tile>
 <tile id="616" type="wall">
  <animation>
   <frame tileid="616" duration="220"/>
   <frame tileid="622" duration="220"/>
   <frame tileid="628" duration="220"/>
   <frame tileid="634" duration="220"/>
  </animation>
 </tile>
 <tile id="642" type="wall"/>
 <tile id="643" type="wall"/>
 <tile id="644" type="wall"/>
 <tile id="645" type="wall"/>
 <tile id="646" type="wall"/>
 <tile id="647" type="wall"/>
 <tile id="648" type="wall"/>
 <tile id="649" type="wall"/>
 <tile id="650" type="wall"/>
 <tile id="651" type="wall"/>
 <tile id="654" type="wall"/>
 <tile id="655" type="wall"/>
 <tile id="656" type="wall"/>
 <tile id="657" type="wall"/>
 <tile id="707" type="wall"/>
 <tile id="708" type="wall"/>
 <tile id="709" type="wall"/>
 <tile id="710" type="wall"/>
 <tile id="711" type="wall"/>
 <tile id="712" type="wall"/>
 <tile id="713" type="wall"/>
 <tile id="714" type="wall"/>
 <tile id="715" type="wall"/>
 <tile id="851" type="wall"/>
 <tile id="852" type="wall"/>
 <tile id="853" type="wall"/>
 <tile id="854" type="wall"/>
 <tile id="855" type="wall"/>
 <tile id="856" type="wall"/>
 <tile id="915" type="wall"/>
 <tile id="916" type="wall"/>
 <tile id="917" type="wall"/>
 <tile id="918" type="wall"/>
 <tile id="919" type="wall"/>
 <tile id="920" type="wall"/>
 <tile id="978" type="wall"/>
 <tile id="979" type="wall"/>
 <tile id="980" type="wall"/>
 <tile id="981" type="wall">
  <animation>
   <frame tileid="981" duration="140"/>
   <frame tileid="989" duration="140"/>
   <frame tileid="997" duration="140"/>
   <frame tileid="1005" duration="140"/>
  </animation>
 </tile>
 <tile id="982" type="wall">
  <animation>
   <frame tileid="982" duration="140"/>
   <frame tileid="990" duration="140"/>
   <frame tileid="998" duration="140"/>
   <frame tileid="1006" duration="140"/>
  </animation>
 </tile>
 <tile id="983" type="wall"/>
 <tile id="984" type="wall"/>
 <tile id="985" type="wall"/>
 <tile id="1042" type="wall"/>
 <tile id="1043" type="wall"/>
 <tile id="1044" type="wall">
  <animation>
   <frame tileid="1044" duration="140"/>
   <frame tileid="1052" duration="140"/>
   <frame tileid="1060" duration="140"/>
   <frame tileid="1068" duration="140"/>
  </animation>
 </tile>
 <tile id="1045" type="wall">
  <animation>
   <frame tileid="1045" duration="140"/>
   <frame tileid="1053" duration="140"/>
   <frame tileid="1061" duration="140"/>
   <frame tileid="1069" duration="140"/>
  </animation>
 </tile>
 <tile id="1046" type="wall">
  <animation>
   <frame tileid="1046" duration="140"/>
   <frame tileid="1054" duration="140"/>
   <frame tileid="1062" duration="140"/>
   <frame tileid="1070" duration="140"/>
  </animation>
 </tile>
 <tile id="1047" type="wall">
  <animation>
   <frame tileid="1047" duration="140"/>
   <frame tileid="1055" duration="140"/>
   <frame tileid="1063" duration="140"/>
   <frame tileid="1071" duration="140"/>
  </animation>
 </tile>
 <tile id="1048" type="wall"/>
 <tile id="1049" type="wall"/>
 <tile id="1106" type="wall"/>
 <tile id="1107" type="wall"/>
 <tile id="1108" type="wall">
  <animation>
   <frame tileid="1108" duration="140"/>
   <frame tileid="1116" duration="140"/>
   <frame tileid="1124" duration="140"/>
   <frame tileid="1132" duration="140"/>
  </animation>
 </tile>
 <tile id="1109" type="wall">
  <animation>
   <frame tileid="1109" duration="140"/>
   <frame tileid="1117" duration="140"/>
   <frame tileid="1125" duration="140"/>
   <frame tileid="1133" duration="140"/>
  </animation>
 </tile>
 <tile id="1110" type="wall">
  <animation>
   <frame tileid="1110" duration="140"/>
   <frame tileid="1118" duration="140"/>
   <frame tileid="1126" duration="140"/>
   <frame tileid="1134" duration="140"/>
  </animation>
 </tile>
 <tile id="1111" type="wall">
  <animation>
   <frame tileid="1111" duration="140"/>
   <frame tileid="1119" duration="140"/>
   <frame tileid="1127" duration="140"/>
   <frame tileid="1135" duration="140"/>
  </animation>
 </tile>
 <tile id="1112" type="wall"/>
 <tile id="1113" type="wall"/>
 <tile id="1170" type="wall"/>
 <tile id="1171" type="wall"/>
 <tile id="1172" type="wall">
  <animation>
   <frame tileid="1172" duration="140"/>
   <frame tileid="1180" duration="140"/>
   <frame tileid="1188" duration="140"/>
   <frame tileid="1196" duration="140"/>
  </animation>
 </tile>
 <tile id="1173" type="wall">
  <animation>
   <frame tileid="1173" duration="140"/>
   <frame tileid="1181" duration="140"/>
   <frame tileid="1189" duration="140"/>
   <frame tileid="1197" duration="140"/>
  </animation>
 </tile>
 <tile id="1174" type="wall">
  <animation>
   <frame tileid="1174" duration="140"/>
   <frame tileid="1182" duration="140"/>
   <frame tileid="1190" duration="140"/>
   <frame tileid="1198" duration="140"/>
  </animation>
 </tile>
 <tile id="1175" type="wall">
  <animation>
   <frame tileid="1175" duration="140"/>
   <frame tileid="1183" duration="140"/>
   <frame tileid="1191" duration="140"/>
   <frame tileid="1199" duration="140"/>
  </animation>
 </tile>
 <tile id="1176" type="wall"/>
 <tile id="1177" type="wall"/>
 <tile id="1234" type="wall"/>
 <tile id="1235" type="wall"/>
 <tile id="1236" type="wall"/>
 <tile id="1237" type="wall"/>
 <tile id="1238" type="wall"/>
 <tile id="1239" type="wall"/>
 <tile id="1240" type="wall"/>
 <tile id="1241" type="wall"/>
 <tile id="1281">
  <animation>
   <frame tileid="1281" duration="170"/>
   <frame tileid="1289" duration="170"/>
   <frame tileid="1297" duration="170"/>
   <frame tileid="1305" duration="170"/>
  </animation>
 </tile>
 <tile id="1282" type="wall">
  <animation>
   <frame tileid="1282" duration="170"/>
   <frame tileid="1290" duration="170"/>
   <frame tileid="1298" duration="170"/>
   <frame tileid="1306" duration="170"/>
  </animation>
 </tile>
 <tile id="1283" type="wall">
  <animation>
   <frame tileid="1283" duration="170"/>
   <frame tileid="1291" duration="170"/>
   <frame tileid="1299" duration="170"/>
   <frame tileid="1307" duration="170"/>
  </animation>
 </tile>
 <tile id="1284" type="wall">
  <animation>
   <frame tileid="1284" duration="170"/>
   <frame tileid="1292" duration="170"/>
   <frame tileid="1300" duration="170"/>
   <frame tileid="1308" duration="170"/>
  </animation>
 </tile>
 <tile id="1285" type="wall">
  <animation>
   <frame tileid="1285" duration="170"/>
   <frame tileid="1293" duration="170"/>
   <frame tileid="1301" duration="170"/>
   <frame tileid="1309" duration="170"/>
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1286" duration="170"/>
   <frame tileid="1294" duration="170"/>
   <frame tileid="1302" duration="170"/>
   <frame tileid="1310" duration="170"/>
  </animation>
 </tile>
 <tile id="1344">
  <animation>
   <frame tileid="1344" duration="170"/>
   <frame tileid="1352" duration="170"/>
   <frame tileid="1360" duration="170"/>
   <frame tileid="1368" duration="170"/>
  </animation>
 </tile>
 <tile id="1345" type="wall">
  <animation>
   <frame tileid="1345" duration="170"/>
   <frame tileid="1353" duration="170"/>
   <frame tileid="1361" duration="170"/>
   <frame tileid="1369" duration="170"/>
  </animation>
 </tile>
 <tile id="1346" type="wall">
  <animation>
   <frame tileid="1346" duration="170"/>
   <frame tileid="1354" duration="170"/>
   <frame tileid="1362" duration="170"/>
   <frame tileid="1370" duration="170"/>
  </animation>
 </tile>
 <tile id="1347" type="wall">
  <animation>
   <frame tileid="1347" duration="170"/>
   <frame tileid="1355" duration="170"/>
   <frame tileid="1363" duration="170"/>
   <frame tileid="1371" duration="170"/>
  </animation>
 </tile>
 <tile id="1348" type="wall">
  <animation>
   <frame tileid="1348" duration="170"/>
   <frame tileid="1356" duration="170"/>
   <frame tileid="1364" duration="170"/>
   <frame tileid="1372" duration="170"/>
  </animation>
 </tile>
 <tile id="1349" type="wall">
  <animation>
   <frame tileid="1349" duration="170"/>
   <frame tileid="1357" duration="170"/>
   <frame tileid="1365" duration="170"/>
   <frame tileid="1373" duration="170"/>
  </animation>
 </tile>
 <tile id="1350" type="wall">
  <animation>
   <frame tileid="1350" duration="170"/>
   <frame tileid="1358" duration="170"/>
   <frame tileid="1366" duration="170"/>
   <frame tileid="1374" duration="170"/>
  </animation>
 </tile>
 <tile id="1351">
  <animation>
   <frame tileid="1351" duration="170"/>
   <frame tileid="1359" duration="170"/>
   <frame tileid="1367" duration="170"/>
   <frame tileid="1375" duration="170"/>
  </animation>
 </tile>
 <tile id="1408">
  <animation>
   <frame tileid="1408" duration="170"/>
   <frame tileid="1416" duration="170"/>
   <frame tileid="1424" duration="170"/>
   <frame tileid="1432" duration="170"/>
  </animation>
 </tile>
 <tile id="1409" type="wall">
  <animation>
   <frame tileid="1409" duration="170"/>
   <frame tileid="1417" duration="170"/>
   <frame tileid="1425" duration="170"/>
   <frame tileid="1433" duration="170"/>
  </animation>
 </tile>
 <tile id="1410" type="wall">
  <animation>
   <frame tileid="1410" duration="170"/>
   <frame tileid="1418" duration="170"/>
   <frame tileid="1426" duration="170"/>
   <frame tileid="1434" duration="170"/>
  </animation>
 </tile>
 <tile id="1411" type="wall">
  <animation>
   <frame tileid="1411" duration="170"/>
   <frame tileid="1419" duration="170"/>
   <frame tileid="1427" duration="170"/>
   <frame tileid="1435" duration="170"/>
  </animation>
 </tile>
 <tile id="1412" type="wall">
  <animation>
   <frame tileid="1412" duration="170"/>
   <frame tileid="1420" duration="170"/>
   <frame tileid="1428" duration="170"/>
   <frame tileid="1436" duration="170"/>
  </animation>
 </tile>
 <tile id="1413" type="wall">
  <animation>
   <frame tileid="1413" duration="170"/>
   <frame tileid="1421" duration="170"/>
   <frame tileid="1429" duration="170"/>
   <frame tileid="1437" duration="170"/>
  </animation>
 </tile>
 <tile id="1414" type="wall">
  <animation>
   <frame tileid="1414" duration="170"/>
   <frame tileid="1422" duration="170"/>
   <frame tileid="1430" duration="170"/>
   <frame tileid="1438" duration="170"/>
  </animation>
 </tile>
 <tile id="1415">
  <animation>
   <frame tileid="1415" duration="170"/>
   <frame tileid="1423" duration="170"/>
   <frame tileid="1431" duration="170"/>
   <frame tileid="1439" duration="170"/>
  </animation>
 </tile>
 <tile id="1472" type="wall">
  <animation>
   <frame tileid="1472" duration="170"/>
   <frame tileid="1480" duration="170"/>
   <frame tileid="1488" duration="170"/>
   <frame tileid="1496" duration="170"/>
  </animation>
 </tile>
 <tile id="1473" type="wall">
  <animation>
   <frame tileid="1473" duration="170"/>
   <frame tileid="1481" duration="170"/>
   <frame tileid="1489" duration="170"/>
   <frame tileid="1497" duration="170"/>
  </animation>
 </tile>
 <tile id="1474" type="wall">
  <animation>
   <frame tileid="1474" duration="170"/>
   <frame tileid="1482" duration="170"/>
   <frame tileid="1490" duration="170"/>
   <frame tileid="1498" duration="170"/>
  </animation>
 </tile>
 <tile id="1475" type="wall"/>
 <tile id="1476" type="wall"/>
 <tile id="1477" type="wall">
  <animation>
   <frame tileid="1477" duration="170"/>
   <frame tileid="1485" duration="170"/>
   <frame tileid="1493" duration="170"/>
   <frame tileid="1501" duration="170"/>
  </animation>
 </tile>
 <tile id="1478" type="wall">
  <animation>
   <frame tileid="1478" duration="170"/>
   <frame tileid="1486" duration="170"/>
   <frame tileid="1494" duration="170"/>
   <frame tileid="1502" duration="170"/>
  </animation>
 </tile>
 <tile id="1479" type="wall">
  <animation>
   <frame tileid="1479" duration="170"/>
   <frame tileid="1487" duration="170"/>
   <frame tileid="1495" duration="170"/>
   <frame tileid="1503" duration="170"/>
  </animation>
 </tile>
 <tile id="1536" type="wall">
  <animation>
   <frame tileid="1536" duration="170"/>
   <frame tileid="1544" duration="170"/>
   <frame tileid="1552" duration="170"/>
   <frame tileid="1560" duration="170"/>
  </animation>
 </tile>
 <tile id="1537" type="wall">
  <animation>
   <frame tileid="1537" duration="170"/>
   <frame tileid="1545" duration="170"/>
   <frame tileid="1553" duration="170"/>
   <frame tileid="1561" duration="170"/>
  </animation>
 </tile>
 <tile id="1538" type="wall">
  <animation>
   <frame tileid="1538" duration="170"/>
   <frame tileid="1546" duration="170"/>
   <frame tileid="1554" duration="170"/>
   <frame tileid="1562" duration="170"/>
  </animation>
 </tile>
 <tile id="1539" type="wall"/>
 <tile id="1540" type="wall"/>
 <tile id="1541" type="wall">
  <animation>
   <frame tileid="1541" duration="170"/>
   <frame tileid="1549" duration="170"/>
   <frame tileid="1557" duration="170"/>
   <frame tileid="1565" duration="170"/>
  </animation>
 </tile>
 <tile id="1542" type="wall">
  <animation>
   <frame tileid="1542" duration="170"/>
   <frame tileid="1550" duration="170"/>
   <frame tileid="1558" duration="170"/>
   <frame tileid="1566" duration="170"/>
  </animation>
 </tile>
 <tile id="1543" type="wall">
  <animation>
   <frame tileid="1543" duration="170"/>
   <frame tileid="1551" duration="170"/>
   <frame tileid="1559" duration="170"/>
   <frame tileid="1567" duration="170"/>
  </animation>
 </tile>
 <tile id="1600" type="wall">
  <animation>
   <frame tileid="1600" duration="170"/>
   <frame tileid="1608" duration="170"/>
   <frame tileid="1616" duration="170"/>
   <frame tileid="1624" duration="170"/>
  </animation>
 </tile>
 <tile id="1601" type="wall">
  <animation>
   <frame tileid="1601" duration="170"/>
   <frame tileid="1609" duration="170"/>
   <frame tileid="1617" duration="170"/>
   <frame tileid="1625" duration="170"/>
  </animation>
 </tile>
 <tile id="1602" type="wall">
  <animation>
   <frame tileid="1602" duration="170"/>
   <frame tileid="1610" duration="170"/>
   <frame tileid="1618" duration="170"/>
   <frame tileid="1626" duration="170"/>
  </animation>
 </tile>
 <tile id="1603" type="wall">
  <animation>
   <frame tileid="1603" duration="170"/>
   <frame tileid="1611" duration="170"/>
   <frame tileid="1619" duration="170"/>
   <frame tileid="1627" duration="170"/>
  </animation>
 </tile>
 <tile id="1604" type="wall">
  <animation>
   <frame tileid="1604" duration="170"/>
   <frame tileid="1612" duration="170"/>
   <frame tileid="1620" duration="170"/>
   <frame tileid="1628" duration="170"/>
  </animation>
 </tile>
 <tile id="1605" type="wall">
  <animation>
   <frame tileid="1605" duration="170"/>
   <frame tileid="1613" duration="170"/>
   <frame tileid="1621" duration="170"/>
   <frame tileid="1629" duration="170"/>
  </animation>
 </tile>
 <tile id="1606" type="wall">
  <animation>
   <frame tileid="1606" duration="170"/>
   <frame tileid="1614" duration="170"/>
   <frame tileid="1622" duration="170"/>
   <frame tileid="1630" duration="170"/>
  </animation>
 </tile>
 <tile id="1607" type="wall">
  <animation>
   <frame tileid="1607" duration="170"/>
   <frame tileid="1615" duration="170"/>
   <frame tileid="1623" duration="170"/>
   <frame tileid="1631" duration="170"/>
  </animation>
 </tile>
 <tile id="1664">
  <animation>
   <frame tileid="1664" duration="170"/>
   <frame tileid="1672" duration="170"/>
   <frame tileid="1680" duration="170"/>
   <frame tileid="1688" duration="170"/>
  </animation>
 </tile>
 <tile id="1665" type="wall">
  <animation>
   <frame tileid="1665" duration="170"/>
   <frame tileid="1673" duration="170"/>
   <frame tileid="1681" duration="170"/>
   <frame tileid="1689" duration="170"/>
  </animation>
 </tile>
 <tile id="1666" type="wall">
  <animation>
   <frame tileid="1666" duration="170"/>
   <frame tileid="1674" duration="170"/>
   <frame tileid="1682" duration="170"/>
   <frame tileid="1690" duration="170"/>
  </animation>
 </tile>
 <tile id="1667" type="wall">
  <animation>
   <frame tileid="1667" duration="170"/>
   <frame tileid="1675" duration="170"/>
   <frame tileid="1683" duration="170"/>
   <frame tileid="1691" duration="170"/>
  </animation>
 </tile>
 <tile id="1668" type="wall">
  <animation>
   <frame tileid="1668" duration="170"/>
   <frame tileid="1676" duration="170"/>
   <frame tileid="1684" duration="170"/>
   <frame tileid="1692" duration="170"/>
  </animation>
 </tile>
 <tile id="1669" type="wall">
  <animation>
   <frame tileid="1669" duration="170"/>
   <frame tileid="1677" duration="170"/>
   <frame tileid="1685" duration="170"/>
   <frame tileid="1693" duration="170"/>
  </animation>
 </tile>
 <tile id="1670" type="wall">
  <animation>
   <frame tileid="1670" duration="170"/>
   <frame tileid="1678" duration="170"/>
   <frame tileid="1686" duration="170"/>
   <frame tileid="1694" duration="170"/>
  </animation>
 </tile>
 <tile id="1671">
  <animation>
   <frame tileid="1671" duration="170"/>
   <frame tileid="1679" duration="170"/>
   <frame tileid="1687" duration="170"/>
   <frame tileid="1695" duration="170"/>
  </animation>
 </tile>
 <tile id="1729" type="wall"/>
 <tile id="1730" type="wall"/>
 <tile id="1731" type="wall"/>
 <tile id="1732" type="wall"/>
 <tile id="1733" type="wall"/>
 <tile id="1734" type="wall">
  <animation>
   <frame tileid="1734" duration="170"/>
   <frame tileid="1742" duration="170"/>
   <frame tileid="1750" duration="170"/>
   <frame tileid="1758" duration="170"/>
  </animation>
 </tile>
</tileset>
