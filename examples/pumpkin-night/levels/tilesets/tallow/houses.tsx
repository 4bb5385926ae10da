<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow houses" tilewidth="8" tileheight="8" tilecount="3692" columns="52">
 <image source="../../../charset/level/tallow/houses.png" width="416" height="568"/>
 <tile id="341" type="wall"/>
 <tile id="342" type="wall"/>
 <tile id="343" type="wall"/>
 <tile id="344" type="wall"/>
 <tile id="345" type="wall"/>
 <tile id="346" type="wall"/>
 <tile id="347" type="wall"/>
 <tile id="348" type="wall"/>
 <tile id="349" type="wall"/>
 <tile id="350" type="wall"/>
 <tile id="351" type="wall"/>
 <tile id="352" type="wall"/>
 <tile id="393" type="wall"/>
 <tile id="394" type="wall"/>
 <tile id="395" type="wall"/>
 <tile id="396" type="wall"/>
 <tile id="397" type="wall"/>
 <tile id="398" type="wall"/>
 <tile id="399" type="wall"/>
 <tile id="400" type="wall"/>
 <tile id="401" type="wall"/>
 <tile id="402" type="wall"/>
 <tile id="403" type="wall"/>
 <tile id="404" type="wall"/>
 <tile id="445" type="wall"/>
 <tile id="446" type="wall"/>
 <tile id="447" type="wall"/>
 <tile id="448" type="wall"/>
 <tile id="449" type="wall"/>
 <tile id="450" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="455" type="wall"/>
 <tile id="456" type="wall"/>
 <tile id="488" type="wall"/>
 <tile id="489" type="wall"/>
 <tile id="490" type="wall"/>
 <tile id="491" type="wall"/>
 <tile id="492" type="wall"/>
 <tile id="493" type="wall"/>
 <tile id="497" type="wall"/>
 <tile id="498" type="wall"/>
 <tile id="499" type="wall"/>
 <tile id="500" type="wall"/>
 <tile id="501" type="wall"/>
 <tile id="502" type="wall"/>
 <tile id="503" type="wall"/>
 <tile id="504" type="wall"/>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall"/>
 <tile id="507" type="wall"/>
 <tile id="508" type="wall"/>
 <tile id="521" type="wall"/>
 <tile id="522" type="wall"/>
 <tile id="523" type="wall"/>
 <tile id="524" type="wall"/>
 <tile id="525" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="529" type="wall"/>
 <tile id="530" type="wall"/>
 <tile id="531" type="wall"/>
 <tile id="532" type="wall"/>
 <tile id="533" type="wall"/>
 <tile id="534" type="wall"/>
 <tile id="535" type="wall"/>
 <tile id="536" type="wall"/>
 <tile id="540" type="wall"/>
 <tile id="541" type="wall"/>
 <tile id="542" type="wall"/>
 <tile id="543" type="wall"/>
 <tile id="544" type="wall"/>
 <tile id="545" type="wall"/>
 <tile id="549" type="wall"/>
 <tile id="550" type="wall"/>
 <tile id="551" type="wall"/>
 <tile id="552" type="wall"/>
 <tile id="553" type="wall"/>
 <tile id="554" type="wall"/>
 <tile id="555" type="wall"/>
 <tile id="556" type="wall"/>
 <tile id="557" type="wall"/>
 <tile id="558" type="wall"/>
 <tile id="559" type="wall"/>
 <tile id="560" type="wall"/>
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
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="592" type="wall"/>
 <tile id="593" type="wall"/>
 <tile id="594" type="wall"/>
 <tile id="595" type="wall"/>
 <tile id="596" type="wall"/>
 <tile id="597" type="wall"/>
 <tile id="625" type="wall"/>
 <tile id="626" type="wall"/>
 <tile id="627" type="wall"/>
 <tile id="628" type="wall"/>
 <tile id="629" type="wall"/>
 <tile id="630" type="wall"/>
 <tile id="631" type="wall"/>
 <tile id="632" type="wall"/>
 <tile id="633" type="wall"/>
 <tile id="634" type="wall"/>
 <tile id="635" type="wall"/>
 <tile id="636" type="wall"/>
 <tile id="637" type="wall"/>
 <tile id="638" type="wall"/>
 <tile id="639" type="wall"/>
 <tile id="640" type="wall"/>
 <tile id="677" type="wall"/>
 <tile id="678" type="wall"/>
 <tile id="679" type="wall"/>
 <tile id="680" type="wall"/>
 <tile id="681" type="wall"/>
 <tile id="682" type="wall"/>
 <tile id="683" type="wall"/>
 <tile id="684" type="wall"/>
 <tile id="685" type="wall"/>
 <tile id="686" type="wall"/>
 <tile id="687" type="wall"/>
 <tile id="688" type="wall"/>
 <tile id="689" type="wall"/>
 <tile id="690" type="wall"/>
 <tile id="691" type="wall"/>
 <tile id="692" type="wall"/>
 <tile id="835">
  <animation>
   <frame tileid="835" duration="200"/>
   <frame tileid="848" duration="200"/>
   <frame tileid="861" duration="200"/>
   <frame tileid="874" duration="200"/>
   <frame tileid="1511" duration="200"/>
   <frame tileid="1524" duration="200"/>
   <frame tileid="1537" duration="200"/>
   <frame tileid="1550" duration="200"/>
  </animation>
 </tile>
 <tile id="836">
  <animation>
   <frame tileid="836" duration="200"/>
   <frame tileid="849" duration="200"/>
   <frame tileid="862" duration="200"/>
   <frame tileid="875" duration="200"/>
   <frame tileid="1512" duration="200"/>
   <frame tileid="1525" duration="200"/>
   <frame tileid="1538" duration="200"/>
   <frame tileid="1551" duration="200"/>
  </animation>
 </tile>
 <tile id="837">
  <animation>
   <frame tileid="837" duration="200"/>
   <frame tileid="850" duration="200"/>
   <frame tileid="863" duration="200"/>
   <frame tileid="876" duration="200"/>
   <frame tileid="1513" duration="200"/>
   <frame tileid="1526" duration="200"/>
   <frame tileid="1539" duration="200"/>
   <frame tileid="1552" duration="200"/>
  </animation>
 </tile>
 <tile id="838">
  <animation>
   <frame tileid="838" duration="200"/>
   <frame tileid="851" duration="200"/>
   <frame tileid="864" duration="200"/>
   <frame tileid="877" duration="200"/>
   <frame tileid="1514" duration="200"/>
   <frame tileid="1527" duration="200"/>
   <frame tileid="1540" duration="200"/>
   <frame tileid="1553" duration="200"/>
  </animation>
 </tile>
 <tile id="839">
  <animation>
   <frame tileid="839" duration="200"/>
   <frame tileid="852" duration="200"/>
   <frame tileid="865" duration="200"/>
   <frame tileid="878" duration="200"/>
   <frame tileid="1515" duration="200"/>
   <frame tileid="1528" duration="200"/>
   <frame tileid="1541" duration="200"/>
   <frame tileid="1554" duration="200"/>
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="200"/>
   <frame tileid="853" duration="200"/>
   <frame tileid="866" duration="200"/>
   <frame tileid="879" duration="200"/>
   <frame tileid="1516" duration="200"/>
   <frame tileid="1529" duration="200"/>
   <frame tileid="1542" duration="200"/>
   <frame tileid="1555" duration="200"/>
  </animation>
 </tile>
 <tile id="885">
  <animation>
   <frame tileid="885" duration="200"/>
   <frame tileid="898" duration="200"/>
   <frame tileid="911" duration="200"/>
   <frame tileid="924" duration="200"/>
   <frame tileid="1561" duration="200"/>
   <frame tileid="1574" duration="200"/>
   <frame tileid="1587" duration="200"/>
   <frame tileid="1600" duration="200"/>
  </animation>
 </tile>
 <tile id="886">
  <animation>
   <frame tileid="886" duration="200"/>
   <frame tileid="899" duration="200"/>
   <frame tileid="912" duration="200"/>
   <frame tileid="925" duration="200"/>
   <frame tileid="1562" duration="200"/>
   <frame tileid="1575" duration="200"/>
   <frame tileid="1588" duration="200"/>
   <frame tileid="1601" duration="200"/>
  </animation>
 </tile>
 <tile id="887">
  <animation>
   <frame tileid="887" duration="200"/>
   <frame tileid="900" duration="200"/>
   <frame tileid="913" duration="200"/>
   <frame tileid="926" duration="200"/>
   <frame tileid="1563" duration="200"/>
   <frame tileid="1576" duration="200"/>
   <frame tileid="1589" duration="200"/>
   <frame tileid="1602" duration="200"/>
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="200"/>
   <frame tileid="901" duration="200"/>
   <frame tileid="914" duration="200"/>
   <frame tileid="927" duration="200"/>
   <frame tileid="1564" duration="200"/>
   <frame tileid="1577" duration="200"/>
   <frame tileid="1590" duration="200"/>
   <frame tileid="1603" duration="200"/>
  </animation>
 </tile>
 <tile id="889">
  <animation>
   <frame tileid="889" duration="200"/>
   <frame tileid="902" duration="200"/>
   <frame tileid="915" duration="200"/>
   <frame tileid="928" duration="200"/>
   <frame tileid="1565" duration="200"/>
   <frame tileid="1578" duration="200"/>
   <frame tileid="1591" duration="200"/>
   <frame tileid="1604" duration="200"/>
  </animation>
 </tile>
 <tile id="890">
  <animation>
   <frame tileid="890" duration="200"/>
   <frame tileid="903" duration="200"/>
   <frame tileid="916" duration="200"/>
   <frame tileid="929" duration="200"/>
   <frame tileid="1566" duration="200"/>
   <frame tileid="1579" duration="200"/>
   <frame tileid="1592" duration="200"/>
   <frame tileid="1605" duration="200"/>
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="200"/>
   <frame tileid="904" duration="200"/>
   <frame tileid="917" duration="200"/>
   <frame tileid="930" duration="200"/>
   <frame tileid="1567" duration="200"/>
   <frame tileid="1580" duration="200"/>
   <frame tileid="1593" duration="200"/>
   <frame tileid="1606" duration="200"/>
  </animation>
 </tile>
 <tile id="892">
  <animation>
   <frame tileid="892" duration="200"/>
   <frame tileid="905" duration="200"/>
   <frame tileid="918" duration="200"/>
   <frame tileid="931" duration="200"/>
   <frame tileid="1568" duration="200"/>
   <frame tileid="1581" duration="200"/>
   <frame tileid="1594" duration="200"/>
   <frame tileid="1607" duration="200"/>
  </animation>
 </tile>
 <tile id="893">
  <animation>
   <frame tileid="893" duration="200"/>
   <frame tileid="906" duration="200"/>
   <frame tileid="919" duration="200"/>
   <frame tileid="932" duration="200"/>
   <frame tileid="1569" duration="200"/>
   <frame tileid="1582" duration="200"/>
   <frame tileid="1595" duration="200"/>
   <frame tileid="1608" duration="200"/>
  </animation>
 </tile>
 <tile id="894">
  <animation>
   <frame tileid="894" duration="200"/>
   <frame tileid="907" duration="200"/>
   <frame tileid="920" duration="200"/>
   <frame tileid="933" duration="200"/>
   <frame tileid="1570" duration="200"/>
   <frame tileid="1583" duration="200"/>
   <frame tileid="1596" duration="200"/>
   <frame tileid="1609" duration="200"/>
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="200"/>
   <frame tileid="950" duration="200"/>
   <frame tileid="963" duration="200"/>
   <frame tileid="976" duration="200"/>
   <frame tileid="1613" duration="200"/>
   <frame tileid="1626" duration="200"/>
   <frame tileid="1639" duration="200"/>
   <frame tileid="1652" duration="200"/>
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="200"/>
   <frame tileid="951" duration="200"/>
   <frame tileid="964" duration="200"/>
   <frame tileid="977" duration="200"/>
   <frame tileid="1614" duration="200"/>
   <frame tileid="1627" duration="200"/>
   <frame tileid="1640" duration="200"/>
   <frame tileid="1653" duration="200"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="200"/>
   <frame tileid="952" duration="200"/>
   <frame tileid="965" duration="200"/>
   <frame tileid="978" duration="200"/>
   <frame tileid="1615" duration="200"/>
   <frame tileid="1628" duration="200"/>
   <frame tileid="1641" duration="200"/>
   <frame tileid="1654" duration="200"/>
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="200"/>
   <frame tileid="953" duration="200"/>
   <frame tileid="966" duration="200"/>
   <frame tileid="979" duration="200"/>
   <frame tileid="1616" duration="200"/>
   <frame tileid="1629" duration="200"/>
   <frame tileid="1642" duration="200"/>
   <frame tileid="1655" duration="200"/>
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="941" duration="200"/>
   <frame tileid="954" duration="200"/>
   <frame tileid="967" duration="200"/>
   <frame tileid="980" duration="200"/>
   <frame tileid="1617" duration="200"/>
   <frame tileid="1630" duration="200"/>
   <frame tileid="1643" duration="200"/>
   <frame tileid="1656" duration="200"/>
  </animation>
 </tile>
 <tile id="942">
  <animation>
   <frame tileid="942" duration="200"/>
   <frame tileid="955" duration="200"/>
   <frame tileid="968" duration="200"/>
   <frame tileid="981" duration="200"/>
   <frame tileid="1618" duration="200"/>
   <frame tileid="1631" duration="200"/>
   <frame tileid="1644" duration="200"/>
   <frame tileid="1657" duration="200"/>
  </animation>
 </tile>
 <tile id="943">
  <animation>
   <frame tileid="943" duration="200"/>
   <frame tileid="956" duration="200"/>
   <frame tileid="969" duration="200"/>
   <frame tileid="982" duration="200"/>
   <frame tileid="1619" duration="200"/>
   <frame tileid="1632" duration="200"/>
   <frame tileid="1645" duration="200"/>
   <frame tileid="1658" duration="200"/>
  </animation>
 </tile>
 <tile id="944">
  <animation>
   <frame tileid="944" duration="200"/>
   <frame tileid="957" duration="200"/>
   <frame tileid="970" duration="200"/>
   <frame tileid="983" duration="200"/>
   <frame tileid="1620" duration="200"/>
   <frame tileid="1633" duration="200"/>
   <frame tileid="1646" duration="200"/>
   <frame tileid="1659" duration="200"/>
  </animation>
 </tile>
 <tile id="945">
  <animation>
   <frame tileid="945" duration="200"/>
   <frame tileid="958" duration="200"/>
   <frame tileid="971" duration="200"/>
   <frame tileid="984" duration="200"/>
   <frame tileid="1621" duration="200"/>
   <frame tileid="1634" duration="200"/>
   <frame tileid="1647" duration="200"/>
   <frame tileid="1660" duration="200"/>
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="200"/>
   <frame tileid="959" duration="200"/>
   <frame tileid="972" duration="200"/>
   <frame tileid="985" duration="200"/>
   <frame tileid="1622" duration="200"/>
   <frame tileid="1635" duration="200"/>
   <frame tileid="1648" duration="200"/>
   <frame tileid="1661" duration="200"/>
  </animation>
 </tile>
 <tile id="988">
  <animation>
   <frame tileid="988" duration="200"/>
   <frame tileid="1001" duration="200"/>
   <frame tileid="1014" duration="200"/>
   <frame tileid="1027" duration="200"/>
   <frame tileid="1664" duration="200"/>
   <frame tileid="1677" duration="200"/>
   <frame tileid="1690" duration="200"/>
   <frame tileid="1703" duration="200"/>
  </animation>
 </tile>
 <tile id="989">
  <animation>
   <frame tileid="989" duration="200"/>
   <frame tileid="1002" duration="200"/>
   <frame tileid="1015" duration="200"/>
   <frame tileid="1028" duration="200"/>
   <frame tileid="1665" duration="200"/>
   <frame tileid="1678" duration="200"/>
   <frame tileid="1691" duration="200"/>
   <frame tileid="1704" duration="200"/>
  </animation>
 </tile>
 <tile id="990">
  <animation>
   <frame tileid="990" duration="200"/>
   <frame tileid="1003" duration="200"/>
   <frame tileid="1016" duration="200"/>
   <frame tileid="1029" duration="200"/>
   <frame tileid="1666" duration="200"/>
   <frame tileid="1679" duration="200"/>
   <frame tileid="1692" duration="200"/>
   <frame tileid="1705" duration="200"/>
  </animation>
 </tile>
 <tile id="991">
  <animation>
   <frame tileid="991" duration="200"/>
   <frame tileid="1004" duration="200"/>
   <frame tileid="1017" duration="200"/>
   <frame tileid="1030" duration="200"/>
   <frame tileid="1667" duration="200"/>
   <frame tileid="1680" duration="200"/>
   <frame tileid="1693" duration="200"/>
   <frame tileid="1706" duration="200"/>
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="200"/>
   <frame tileid="1005" duration="200"/>
   <frame tileid="1018" duration="200"/>
   <frame tileid="1031" duration="200"/>
   <frame tileid="1668" duration="200"/>
   <frame tileid="1681" duration="200"/>
   <frame tileid="1694" duration="200"/>
   <frame tileid="1707" duration="200"/>
  </animation>
 </tile>
 <tile id="993">
  <animation>
   <frame tileid="993" duration="200"/>
   <frame tileid="1006" duration="200"/>
   <frame tileid="1019" duration="200"/>
   <frame tileid="1032" duration="200"/>
   <frame tileid="1669" duration="200"/>
   <frame tileid="1682" duration="200"/>
   <frame tileid="1695" duration="200"/>
   <frame tileid="1708" duration="200"/>
  </animation>
 </tile>
 <tile id="994">
  <animation>
   <frame tileid="994" duration="200"/>
   <frame tileid="1007" duration="200"/>
   <frame tileid="1020" duration="200"/>
   <frame tileid="1033" duration="200"/>
   <frame tileid="1670" duration="200"/>
   <frame tileid="1683" duration="200"/>
   <frame tileid="1696" duration="200"/>
   <frame tileid="1709" duration="200"/>
  </animation>
 </tile>
 <tile id="995">
  <animation>
   <frame tileid="995" duration="200"/>
   <frame tileid="1008" duration="200"/>
   <frame tileid="1021" duration="200"/>
   <frame tileid="1034" duration="200"/>
   <frame tileid="1671" duration="200"/>
   <frame tileid="1684" duration="200"/>
   <frame tileid="1697" duration="200"/>
   <frame tileid="1710" duration="200"/>
  </animation>
 </tile>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="200"/>
   <frame tileid="1009" duration="200"/>
   <frame tileid="1022" duration="200"/>
   <frame tileid="1035" duration="200"/>
   <frame tileid="1672" duration="200"/>
   <frame tileid="1685" duration="200"/>
   <frame tileid="1698" duration="200"/>
   <frame tileid="1711" duration="200"/>
  </animation>
 </tile>
 <tile id="997">
  <animation>
   <frame tileid="997" duration="200"/>
   <frame tileid="1010" duration="200"/>
   <frame tileid="1023" duration="200"/>
   <frame tileid="1036" duration="200"/>
   <frame tileid="1673" duration="200"/>
   <frame tileid="1686" duration="200"/>
   <frame tileid="1699" duration="200"/>
   <frame tileid="1712" duration="200"/>
  </animation>
 </tile>
 <tile id="998">
  <animation>
   <frame tileid="998" duration="200"/>
   <frame tileid="1011" duration="200"/>
   <frame tileid="1024" duration="200"/>
   <frame tileid="1037" duration="200"/>
   <frame tileid="1674" duration="200"/>
   <frame tileid="1687" duration="200"/>
   <frame tileid="1700" duration="200"/>
   <frame tileid="1713" duration="200"/>
  </animation>
 </tile>
 <tile id="999">
  <animation>
   <frame tileid="999" duration="200"/>
   <frame tileid="1012" duration="200"/>
   <frame tileid="1025" duration="200"/>
   <frame tileid="1038" duration="200"/>
   <frame tileid="1675" duration="200"/>
   <frame tileid="1688" duration="200"/>
   <frame tileid="1701" duration="200"/>
   <frame tileid="1714" duration="200"/>
  </animation>
 </tile>
 <tile id="1040">
  <animation>
   <frame tileid="1040" duration="200"/>
   <frame tileid="1053" duration="200"/>
   <frame tileid="1066" duration="200"/>
   <frame tileid="1079" duration="200"/>
   <frame tileid="1716" duration="200"/>
   <frame tileid="1729" duration="200"/>
   <frame tileid="1742" duration="200"/>
   <frame tileid="1755" duration="200"/>
  </animation>
 </tile>
 <tile id="1041">
  <animation>
   <frame tileid="1041" duration="200"/>
   <frame tileid="1054" duration="200"/>
   <frame tileid="1067" duration="200"/>
   <frame tileid="1080" duration="200"/>
   <frame tileid="1717" duration="200"/>
   <frame tileid="1730" duration="200"/>
   <frame tileid="1743" duration="200"/>
   <frame tileid="1756" duration="200"/>
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="200"/>
   <frame tileid="1055" duration="200"/>
   <frame tileid="1068" duration="200"/>
   <frame tileid="1081" duration="200"/>
   <frame tileid="1718" duration="200"/>
   <frame tileid="1731" duration="200"/>
   <frame tileid="1744" duration="200"/>
   <frame tileid="1757" duration="200"/>
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="200"/>
   <frame tileid="1056" duration="200"/>
   <frame tileid="1069" duration="200"/>
   <frame tileid="1082" duration="200"/>
   <frame tileid="1719" duration="200"/>
   <frame tileid="1732" duration="200"/>
   <frame tileid="1745" duration="200"/>
   <frame tileid="1758" duration="200"/>
  </animation>
 </tile>
 <tile id="1044">
  <animation>
   <frame tileid="1044" duration="200"/>
   <frame tileid="1057" duration="200"/>
   <frame tileid="1070" duration="200"/>
   <frame tileid="1083" duration="200"/>
   <frame tileid="1720" duration="200"/>
   <frame tileid="1733" duration="200"/>
   <frame tileid="1746" duration="200"/>
   <frame tileid="1759" duration="200"/>
  </animation>
 </tile>
 <tile id="1045">
  <animation>
   <frame tileid="1045" duration="200"/>
   <frame tileid="1058" duration="200"/>
   <frame tileid="1071" duration="200"/>
   <frame tileid="1084" duration="200"/>
   <frame tileid="1721" duration="200"/>
   <frame tileid="1734" duration="200"/>
   <frame tileid="1747" duration="200"/>
   <frame tileid="1760" duration="200"/>
  </animation>
 </tile>
 <tile id="1046">
  <animation>
   <frame tileid="1046" duration="200"/>
   <frame tileid="1059" duration="200"/>
   <frame tileid="1072" duration="200"/>
   <frame tileid="1085" duration="200"/>
   <frame tileid="1722" duration="200"/>
   <frame tileid="1735" duration="200"/>
   <frame tileid="1748" duration="200"/>
   <frame tileid="1761" duration="200"/>
  </animation>
 </tile>
 <tile id="1047">
  <animation>
   <frame tileid="1047" duration="200"/>
   <frame tileid="1060" duration="200"/>
   <frame tileid="1073" duration="200"/>
   <frame tileid="1086" duration="200"/>
   <frame tileid="1723" duration="200"/>
   <frame tileid="1736" duration="200"/>
   <frame tileid="1749" duration="200"/>
   <frame tileid="1762" duration="200"/>
  </animation>
 </tile>
 <tile id="1048">
  <animation>
   <frame tileid="1048" duration="200"/>
   <frame tileid="1061" duration="200"/>
   <frame tileid="1074" duration="200"/>
   <frame tileid="1087" duration="200"/>
   <frame tileid="1724" duration="200"/>
   <frame tileid="1737" duration="200"/>
   <frame tileid="1750" duration="200"/>
   <frame tileid="1763" duration="200"/>
  </animation>
 </tile>
 <tile id="1049">
  <animation>
   <frame tileid="1049" duration="200"/>
   <frame tileid="1062" duration="200"/>
   <frame tileid="1075" duration="200"/>
   <frame tileid="1088" duration="200"/>
   <frame tileid="1725" duration="200"/>
   <frame tileid="1738" duration="200"/>
   <frame tileid="1751" duration="200"/>
   <frame tileid="1764" duration="200"/>
  </animation>
 </tile>
 <tile id="1050">
  <animation>
   <frame tileid="1050" duration="200"/>
   <frame tileid="1063" duration="200"/>
   <frame tileid="1076" duration="200"/>
   <frame tileid="1089" duration="200"/>
   <frame tileid="1726" duration="200"/>
   <frame tileid="1739" duration="200"/>
   <frame tileid="1752" duration="200"/>
   <frame tileid="1765" duration="200"/>
  </animation>
 </tile>
 <tile id="1051">
  <animation>
   <frame tileid="1051" duration="200"/>
   <frame tileid="1064" duration="200"/>
   <frame tileid="1077" duration="200"/>
   <frame tileid="1090" duration="200"/>
   <frame tileid="1727" duration="200"/>
   <frame tileid="1740" duration="200"/>
   <frame tileid="1753" duration="200"/>
   <frame tileid="1766" duration="200"/>
  </animation>
 </tile>
 <tile id="1092">
  <animation>
   <frame tileid="1092" duration="200"/>
   <frame tileid="1105" duration="200"/>
   <frame tileid="1118" duration="200"/>
   <frame tileid="1131" duration="200"/>
   <frame tileid="1768" duration="200"/>
   <frame tileid="1781" duration="200"/>
   <frame tileid="1794" duration="200"/>
   <frame tileid="1807" duration="200"/>
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1093" duration="200"/>
   <frame tileid="1106" duration="200"/>
   <frame tileid="1119" duration="200"/>
   <frame tileid="1132" duration="200"/>
   <frame tileid="1769" duration="200"/>
   <frame tileid="1782" duration="200"/>
   <frame tileid="1795" duration="200"/>
   <frame tileid="1808" duration="200"/>
  </animation>
 </tile>
 <tile id="1094">
  <animation>
   <frame tileid="1094" duration="200"/>
   <frame tileid="1107" duration="200"/>
   <frame tileid="1120" duration="200"/>
   <frame tileid="1133" duration="200"/>
   <frame tileid="1770" duration="200"/>
   <frame tileid="1783" duration="200"/>
   <frame tileid="1796" duration="200"/>
   <frame tileid="1809" duration="200"/>
  </animation>
 </tile>
 <tile id="1095">
  <animation>
   <frame tileid="1095" duration="200"/>
   <frame tileid="1108" duration="200"/>
   <frame tileid="1121" duration="200"/>
   <frame tileid="1134" duration="200"/>
   <frame tileid="1771" duration="200"/>
   <frame tileid="1784" duration="200"/>
   <frame tileid="1797" duration="200"/>
   <frame tileid="1810" duration="200"/>
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1096" duration="200"/>
   <frame tileid="1109" duration="200"/>
   <frame tileid="1122" duration="200"/>
   <frame tileid="1135" duration="200"/>
   <frame tileid="1772" duration="200"/>
   <frame tileid="1785" duration="200"/>
   <frame tileid="1798" duration="200"/>
   <frame tileid="1811" duration="200"/>
  </animation>
 </tile>
 <tile id="1097">
  <animation>
   <frame tileid="1097" duration="200"/>
   <frame tileid="1110" duration="200"/>
   <frame tileid="1123" duration="200"/>
   <frame tileid="1136" duration="200"/>
   <frame tileid="1773" duration="200"/>
   <frame tileid="1786" duration="200"/>
   <frame tileid="1799" duration="200"/>
   <frame tileid="1812" duration="200"/>
  </animation>
 </tile>
 <tile id="1098">
  <animation>
   <frame tileid="1098" duration="200"/>
   <frame tileid="1111" duration="200"/>
   <frame tileid="1124" duration="200"/>
   <frame tileid="1137" duration="200"/>
   <frame tileid="1774" duration="200"/>
   <frame tileid="1787" duration="200"/>
   <frame tileid="1800" duration="200"/>
   <frame tileid="1813" duration="200"/>
  </animation>
 </tile>
 <tile id="1099">
  <animation>
   <frame tileid="1099" duration="200"/>
   <frame tileid="1112" duration="200"/>
   <frame tileid="1125" duration="200"/>
   <frame tileid="1138" duration="200"/>
   <frame tileid="1775" duration="200"/>
   <frame tileid="1788" duration="200"/>
   <frame tileid="1801" duration="200"/>
   <frame tileid="1814" duration="200"/>
  </animation>
 </tile>
 <tile id="1100">
  <animation>
   <frame tileid="1100" duration="200"/>
   <frame tileid="1113" duration="200"/>
   <frame tileid="1126" duration="200"/>
   <frame tileid="1139" duration="200"/>
   <frame tileid="1776" duration="200"/>
   <frame tileid="1789" duration="200"/>
   <frame tileid="1802" duration="200"/>
   <frame tileid="1815" duration="200"/>
  </animation>
 </tile>
 <tile id="1101">
  <animation>
   <frame tileid="1101" duration="200"/>
   <frame tileid="1114" duration="200"/>
   <frame tileid="1127" duration="200"/>
   <frame tileid="1140" duration="200"/>
   <frame tileid="1777" duration="200"/>
   <frame tileid="1790" duration="200"/>
   <frame tileid="1803" duration="200"/>
   <frame tileid="1816" duration="200"/>
  </animation>
 </tile>
 <tile id="1102">
  <animation>
   <frame tileid="1102" duration="200"/>
   <frame tileid="1115" duration="200"/>
   <frame tileid="1128" duration="200"/>
   <frame tileid="1141" duration="200"/>
   <frame tileid="1778" duration="200"/>
   <frame tileid="1791" duration="200"/>
   <frame tileid="1804" duration="200"/>
   <frame tileid="1817" duration="200"/>
  </animation>
 </tile>
 <tile id="1103">
  <animation>
   <frame tileid="1103" duration="200"/>
   <frame tileid="1116" duration="200"/>
   <frame tileid="1129" duration="200"/>
   <frame tileid="1142" duration="200"/>
   <frame tileid="1779" duration="200"/>
   <frame tileid="1792" duration="200"/>
   <frame tileid="1805" duration="200"/>
   <frame tileid="1818" duration="200"/>
  </animation>
 </tile>
 <tile id="1144">
  <animation>
   <frame tileid="1144" duration="200"/>
   <frame tileid="1157" duration="200"/>
   <frame tileid="1170" duration="200"/>
   <frame tileid="1183" duration="200"/>
   <frame tileid="1820" duration="200"/>
   <frame tileid="1833" duration="200"/>
   <frame tileid="1846" duration="200"/>
   <frame tileid="1859" duration="200"/>
  </animation>
 </tile>
 <tile id="1145">
  <animation>
   <frame tileid="1145" duration="200"/>
   <frame tileid="1158" duration="200"/>
   <frame tileid="1171" duration="200"/>
   <frame tileid="1184" duration="200"/>
   <frame tileid="1821" duration="200"/>
   <frame tileid="1834" duration="200"/>
   <frame tileid="1847" duration="200"/>
   <frame tileid="1860" duration="200"/>
  </animation>
 </tile>
 <tile id="1146">
  <animation>
   <frame tileid="1146" duration="200"/>
   <frame tileid="1159" duration="200"/>
   <frame tileid="1172" duration="200"/>
   <frame tileid="1185" duration="200"/>
   <frame tileid="1822" duration="200"/>
   <frame tileid="1835" duration="200"/>
   <frame tileid="1848" duration="200"/>
   <frame tileid="1861" duration="200"/>
  </animation>
 </tile>
 <tile id="1147">
  <animation>
   <frame tileid="1147" duration="200"/>
   <frame tileid="1160" duration="200"/>
   <frame tileid="1173" duration="200"/>
   <frame tileid="1186" duration="200"/>
   <frame tileid="1823" duration="200"/>
   <frame tileid="1836" duration="200"/>
   <frame tileid="1849" duration="200"/>
   <frame tileid="1862" duration="200"/>
  </animation>
 </tile>
 <tile id="1148">
  <animation>
   <frame tileid="1148" duration="200"/>
   <frame tileid="1161" duration="200"/>
   <frame tileid="1174" duration="200"/>
   <frame tileid="1187" duration="200"/>
   <frame tileid="1824" duration="200"/>
   <frame tileid="1837" duration="200"/>
   <frame tileid="1850" duration="200"/>
   <frame tileid="1863" duration="200"/>
  </animation>
 </tile>
 <tile id="1149">
  <animation>
   <frame tileid="1149" duration="200"/>
   <frame tileid="1162" duration="200"/>
   <frame tileid="1175" duration="200"/>
   <frame tileid="1188" duration="200"/>
   <frame tileid="1825" duration="200"/>
   <frame tileid="1838" duration="200"/>
   <frame tileid="1851" duration="200"/>
   <frame tileid="1864" duration="200"/>
  </animation>
 </tile>
 <tile id="1150">
  <animation>
   <frame tileid="1150" duration="200"/>
   <frame tileid="1163" duration="200"/>
   <frame tileid="1176" duration="200"/>
   <frame tileid="1189" duration="200"/>
   <frame tileid="1826" duration="200"/>
   <frame tileid="1839" duration="200"/>
   <frame tileid="1852" duration="200"/>
   <frame tileid="1865" duration="200"/>
  </animation>
 </tile>
 <tile id="1151">
  <animation>
   <frame tileid="1151" duration="200"/>
   <frame tileid="1164" duration="200"/>
   <frame tileid="1177" duration="200"/>
   <frame tileid="1190" duration="200"/>
   <frame tileid="1827" duration="200"/>
   <frame tileid="1840" duration="200"/>
   <frame tileid="1853" duration="200"/>
   <frame tileid="1866" duration="200"/>
  </animation>
 </tile>
 <tile id="1152">
  <animation>
   <frame tileid="1152" duration="200"/>
   <frame tileid="1165" duration="200"/>
   <frame tileid="1178" duration="200"/>
   <frame tileid="1191" duration="200"/>
   <frame tileid="1828" duration="200"/>
   <frame tileid="1841" duration="200"/>
   <frame tileid="1854" duration="200"/>
   <frame tileid="1867" duration="200"/>
  </animation>
 </tile>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="200"/>
   <frame tileid="1166" duration="200"/>
   <frame tileid="1179" duration="200"/>
   <frame tileid="1192" duration="200"/>
   <frame tileid="1829" duration="200"/>
   <frame tileid="1842" duration="200"/>
   <frame tileid="1855" duration="200"/>
   <frame tileid="1868" duration="200"/>
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1154" duration="200"/>
   <frame tileid="1167" duration="200"/>
   <frame tileid="1180" duration="200"/>
   <frame tileid="1193" duration="200"/>
   <frame tileid="1830" duration="200"/>
   <frame tileid="1843" duration="200"/>
   <frame tileid="1856" duration="200"/>
   <frame tileid="1869" duration="200"/>
  </animation>
 </tile>
 <tile id="1155">
  <animation>
   <frame tileid="1155" duration="200"/>
   <frame tileid="1168" duration="200"/>
   <frame tileid="1181" duration="200"/>
   <frame tileid="1194" duration="200"/>
   <frame tileid="1831" duration="200"/>
   <frame tileid="1844" duration="200"/>
   <frame tileid="1857" duration="200"/>
   <frame tileid="1870" duration="200"/>
  </animation>
 </tile>
 <tile id="1196">
  <animation>
   <frame tileid="1196" duration="200"/>
   <frame tileid="1209" duration="200"/>
   <frame tileid="1222" duration="200"/>
   <frame tileid="1235" duration="200"/>
   <frame tileid="1872" duration="200"/>
   <frame tileid="1885" duration="200"/>
   <frame tileid="1898" duration="200"/>
   <frame tileid="1911" duration="200"/>
  </animation>
 </tile>
 <tile id="1197">
  <animation>
   <frame tileid="1197" duration="200"/>
   <frame tileid="1210" duration="200"/>
   <frame tileid="1223" duration="200"/>
   <frame tileid="1236" duration="200"/>
   <frame tileid="1873" duration="200"/>
   <frame tileid="1886" duration="200"/>
   <frame tileid="1899" duration="200"/>
   <frame tileid="1912" duration="200"/>
  </animation>
 </tile>
 <tile id="1198">
  <animation>
   <frame tileid="1198" duration="200"/>
   <frame tileid="1211" duration="200"/>
   <frame tileid="1224" duration="200"/>
   <frame tileid="1237" duration="200"/>
   <frame tileid="1874" duration="200"/>
   <frame tileid="1887" duration="200"/>
   <frame tileid="1900" duration="200"/>
   <frame tileid="1913" duration="200"/>
  </animation>
 </tile>
 <tile id="1199">
  <animation>
   <frame tileid="1199" duration="200"/>
   <frame tileid="1212" duration="200"/>
   <frame tileid="1225" duration="200"/>
   <frame tileid="1238" duration="200"/>
   <frame tileid="1875" duration="200"/>
   <frame tileid="1888" duration="200"/>
   <frame tileid="1901" duration="200"/>
   <frame tileid="1914" duration="200"/>
  </animation>
 </tile>
 <tile id="1200">
  <animation>
   <frame tileid="1200" duration="200"/>
   <frame tileid="1213" duration="200"/>
   <frame tileid="1226" duration="200"/>
   <frame tileid="1239" duration="200"/>
   <frame tileid="1876" duration="200"/>
   <frame tileid="1889" duration="200"/>
   <frame tileid="1902" duration="200"/>
   <frame tileid="1915" duration="200"/>
  </animation>
 </tile>
 <tile id="1201">
  <animation>
   <frame tileid="1201" duration="200"/>
   <frame tileid="1214" duration="200"/>
   <frame tileid="1227" duration="200"/>
   <frame tileid="1240" duration="200"/>
   <frame tileid="1877" duration="200"/>
   <frame tileid="1890" duration="200"/>
   <frame tileid="1903" duration="200"/>
   <frame tileid="1916" duration="200"/>
  </animation>
 </tile>
 <tile id="1202">
  <animation>
   <frame tileid="1202" duration="200"/>
   <frame tileid="1215" duration="200"/>
   <frame tileid="1228" duration="200"/>
   <frame tileid="1241" duration="200"/>
   <frame tileid="1878" duration="200"/>
   <frame tileid="1891" duration="200"/>
   <frame tileid="1904" duration="200"/>
   <frame tileid="1917" duration="200"/>
  </animation>
 </tile>
 <tile id="1203">
  <animation>
   <frame tileid="1203" duration="200"/>
   <frame tileid="1216" duration="200"/>
   <frame tileid="1229" duration="200"/>
   <frame tileid="1242" duration="200"/>
   <frame tileid="1879" duration="200"/>
   <frame tileid="1892" duration="200"/>
   <frame tileid="1905" duration="200"/>
   <frame tileid="1918" duration="200"/>
  </animation>
 </tile>
 <tile id="1204">
  <animation>
   <frame tileid="1204" duration="200"/>
   <frame tileid="1217" duration="200"/>
   <frame tileid="1230" duration="200"/>
   <frame tileid="1243" duration="200"/>
   <frame tileid="1880" duration="200"/>
   <frame tileid="1893" duration="200"/>
   <frame tileid="1906" duration="200"/>
   <frame tileid="1919" duration="200"/>
  </animation>
 </tile>
 <tile id="1205">
  <animation>
   <frame tileid="1205" duration="200"/>
   <frame tileid="1218" duration="200"/>
   <frame tileid="1231" duration="200"/>
   <frame tileid="1244" duration="200"/>
   <frame tileid="1881" duration="200"/>
   <frame tileid="1894" duration="200"/>
   <frame tileid="1907" duration="200"/>
   <frame tileid="1920" duration="200"/>
  </animation>
 </tile>
 <tile id="1206">
  <animation>
   <frame tileid="1206" duration="200"/>
   <frame tileid="1219" duration="200"/>
   <frame tileid="1232" duration="200"/>
   <frame tileid="1245" duration="200"/>
   <frame tileid="1882" duration="200"/>
   <frame tileid="1895" duration="200"/>
   <frame tileid="1908" duration="200"/>
   <frame tileid="1921" duration="200"/>
  </animation>
 </tile>
 <tile id="1207">
  <animation>
   <frame tileid="1207" duration="200"/>
   <frame tileid="1220" duration="200"/>
   <frame tileid="1233" duration="200"/>
   <frame tileid="1246" duration="200"/>
   <frame tileid="1883" duration="200"/>
   <frame tileid="1896" duration="200"/>
   <frame tileid="1909" duration="200"/>
   <frame tileid="1922" duration="200"/>
  </animation>
 </tile>
 <tile id="1248">
  <animation>
   <frame tileid="1248" duration="200"/>
   <frame tileid="1261" duration="200"/>
   <frame tileid="1274" duration="200"/>
   <frame tileid="1287" duration="200"/>
   <frame tileid="1924" duration="200"/>
   <frame tileid="1937" duration="200"/>
   <frame tileid="1950" duration="200"/>
   <frame tileid="1963" duration="200"/>
  </animation>
 </tile>
 <tile id="1249">
  <animation>
   <frame tileid="1249" duration="200"/>
   <frame tileid="1262" duration="200"/>
   <frame tileid="1275" duration="200"/>
   <frame tileid="1288" duration="200"/>
   <frame tileid="1925" duration="200"/>
   <frame tileid="1938" duration="200"/>
   <frame tileid="1951" duration="200"/>
   <frame tileid="1964" duration="200"/>
  </animation>
 </tile>
 <tile id="1250">
  <animation>
   <frame tileid="1250" duration="200"/>
   <frame tileid="1263" duration="200"/>
   <frame tileid="1276" duration="200"/>
   <frame tileid="1289" duration="200"/>
   <frame tileid="1926" duration="200"/>
   <frame tileid="1939" duration="200"/>
   <frame tileid="1952" duration="200"/>
   <frame tileid="1965" duration="200"/>
  </animation>
 </tile>
 <tile id="1251">
  <animation>
   <frame tileid="1251" duration="200"/>
   <frame tileid="1264" duration="200"/>
   <frame tileid="1277" duration="200"/>
   <frame tileid="1290" duration="200"/>
   <frame tileid="1927" duration="200"/>
   <frame tileid="1940" duration="200"/>
   <frame tileid="1953" duration="200"/>
   <frame tileid="1966" duration="200"/>
  </animation>
 </tile>
 <tile id="1252">
  <animation>
   <frame tileid="1252" duration="200"/>
   <frame tileid="1265" duration="200"/>
   <frame tileid="1278" duration="200"/>
   <frame tileid="1291" duration="200"/>
   <frame tileid="1928" duration="200"/>
   <frame tileid="1941" duration="200"/>
   <frame tileid="1954" duration="200"/>
   <frame tileid="1967" duration="200"/>
  </animation>
 </tile>
 <tile id="1253">
  <animation>
   <frame tileid="1253" duration="200"/>
   <frame tileid="1266" duration="200"/>
   <frame tileid="1279" duration="200"/>
   <frame tileid="1292" duration="200"/>
   <frame tileid="1929" duration="200"/>
   <frame tileid="1942" duration="200"/>
   <frame tileid="1955" duration="200"/>
   <frame tileid="1968" duration="200"/>
  </animation>
 </tile>
 <tile id="1254">
  <animation>
   <frame tileid="1254" duration="200"/>
   <frame tileid="1267" duration="200"/>
   <frame tileid="1280" duration="200"/>
   <frame tileid="1293" duration="200"/>
   <frame tileid="1930" duration="200"/>
   <frame tileid="1943" duration="200"/>
   <frame tileid="1956" duration="200"/>
   <frame tileid="1969" duration="200"/>
  </animation>
 </tile>
 <tile id="1255">
  <animation>
   <frame tileid="1255" duration="200"/>
   <frame tileid="1268" duration="200"/>
   <frame tileid="1281" duration="200"/>
   <frame tileid="1294" duration="200"/>
   <frame tileid="1931" duration="200"/>
   <frame tileid="1944" duration="200"/>
   <frame tileid="1957" duration="200"/>
   <frame tileid="1970" duration="200"/>
  </animation>
 </tile>
 <tile id="1256">
  <animation>
   <frame tileid="1256" duration="200"/>
   <frame tileid="1269" duration="200"/>
   <frame tileid="1282" duration="200"/>
   <frame tileid="1295" duration="200"/>
   <frame tileid="1932" duration="200"/>
   <frame tileid="1945" duration="200"/>
   <frame tileid="1958" duration="200"/>
   <frame tileid="1971" duration="200"/>
  </animation>
 </tile>
 <tile id="1257">
  <animation>
   <frame tileid="1257" duration="200"/>
   <frame tileid="1270" duration="200"/>
   <frame tileid="1283" duration="200"/>
   <frame tileid="1296" duration="200"/>
   <frame tileid="1933" duration="200"/>
   <frame tileid="1946" duration="200"/>
   <frame tileid="1959" duration="200"/>
   <frame tileid="1972" duration="200"/>
  </animation>
 </tile>
 <tile id="1258">
  <animation>
   <frame tileid="1258" duration="200"/>
   <frame tileid="1271" duration="200"/>
   <frame tileid="1284" duration="200"/>
   <frame tileid="1297" duration="200"/>
   <frame tileid="1934" duration="200"/>
   <frame tileid="1947" duration="200"/>
   <frame tileid="1960" duration="200"/>
   <frame tileid="1973" duration="200"/>
  </animation>
 </tile>
 <tile id="1259">
  <animation>
   <frame tileid="1259" duration="200"/>
   <frame tileid="1272" duration="200"/>
   <frame tileid="1285" duration="200"/>
   <frame tileid="1298" duration="200"/>
   <frame tileid="1935" duration="200"/>
   <frame tileid="1948" duration="200"/>
   <frame tileid="1961" duration="200"/>
   <frame tileid="1974" duration="200"/>
  </animation>
 </tile>
 <tile id="1301">
  <animation>
   <frame tileid="1301" duration="200"/>
   <frame tileid="1314" duration="200"/>
   <frame tileid="1327" duration="200"/>
   <frame tileid="1340" duration="200"/>
   <frame tileid="1977" duration="200"/>
   <frame tileid="1990" duration="200"/>
   <frame tileid="2003" duration="200"/>
   <frame tileid="2016" duration="200"/>
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1302" duration="200"/>
   <frame tileid="1315" duration="200"/>
   <frame tileid="1328" duration="200"/>
   <frame tileid="1341" duration="200"/>
   <frame tileid="1978" duration="200"/>
   <frame tileid="1991" duration="200"/>
   <frame tileid="2004" duration="200"/>
   <frame tileid="2017" duration="200"/>
  </animation>
 </tile>
 <tile id="1303">
  <animation>
   <frame tileid="1303" duration="200"/>
   <frame tileid="1316" duration="200"/>
   <frame tileid="1329" duration="200"/>
   <frame tileid="1342" duration="200"/>
   <frame tileid="1979" duration="200"/>
   <frame tileid="1992" duration="200"/>
   <frame tileid="2005" duration="200"/>
   <frame tileid="2018" duration="200"/>
  </animation>
 </tile>
 <tile id="1304">
  <animation>
   <frame tileid="1304" duration="200"/>
   <frame tileid="1317" duration="200"/>
   <frame tileid="1330" duration="200"/>
   <frame tileid="1343" duration="200"/>
   <frame tileid="1980" duration="200"/>
   <frame tileid="1993" duration="200"/>
   <frame tileid="2006" duration="200"/>
   <frame tileid="2019" duration="200"/>
  </animation>
 </tile>
 <tile id="1305">
  <animation>
   <frame tileid="1305" duration="200"/>
   <frame tileid="1318" duration="200"/>
   <frame tileid="1331" duration="200"/>
   <frame tileid="1344" duration="200"/>
   <frame tileid="1981" duration="200"/>
   <frame tileid="1994" duration="200"/>
   <frame tileid="2007" duration="200"/>
   <frame tileid="2020" duration="200"/>
  </animation>
 </tile>
 <tile id="1306">
  <animation>
   <frame tileid="1306" duration="200"/>
   <frame tileid="1319" duration="200"/>
   <frame tileid="1332" duration="200"/>
   <frame tileid="1345" duration="200"/>
   <frame tileid="1982" duration="200"/>
   <frame tileid="1995" duration="200"/>
   <frame tileid="2008" duration="200"/>
   <frame tileid="2021" duration="200"/>
  </animation>
 </tile>
 <tile id="1307">
  <animation>
   <frame tileid="1307" duration="200"/>
   <frame tileid="1320" duration="200"/>
   <frame tileid="1333" duration="200"/>
   <frame tileid="1346" duration="200"/>
   <frame tileid="1983" duration="200"/>
   <frame tileid="1996" duration="200"/>
   <frame tileid="2009" duration="200"/>
   <frame tileid="2022" duration="200"/>
  </animation>
 </tile>
 <tile id="1308">
  <animation>
   <frame tileid="1308" duration="200"/>
   <frame tileid="1321" duration="200"/>
   <frame tileid="1334" duration="200"/>
   <frame tileid="1347" duration="200"/>
   <frame tileid="1984" duration="200"/>
   <frame tileid="1997" duration="200"/>
   <frame tileid="2010" duration="200"/>
   <frame tileid="2023" duration="200"/>
  </animation>
 </tile>
 <tile id="1309">
  <animation>
   <frame tileid="1309" duration="200"/>
   <frame tileid="1322" duration="200"/>
   <frame tileid="1335" duration="200"/>
   <frame tileid="1348" duration="200"/>
   <frame tileid="1985" duration="200"/>
   <frame tileid="1998" duration="200"/>
   <frame tileid="2011" duration="200"/>
   <frame tileid="2024" duration="200"/>
  </animation>
 </tile>
 <tile id="1310">
  <animation>
   <frame tileid="1310" duration="200"/>
   <frame tileid="1323" duration="200"/>
   <frame tileid="1336" duration="200"/>
   <frame tileid="1349" duration="200"/>
   <frame tileid="1986" duration="200"/>
   <frame tileid="1999" duration="200"/>
   <frame tileid="2012" duration="200"/>
   <frame tileid="2025" duration="200"/>
  </animation>
 </tile>
 <tile id="1353">
  <animation>
   <frame tileid="1353" duration="200"/>
   <frame tileid="1366" duration="200"/>
   <frame tileid="1379" duration="200"/>
   <frame tileid="1392" duration="200"/>
   <frame tileid="2029" duration="200"/>
   <frame tileid="2042" duration="200"/>
   <frame tileid="2055" duration="200"/>
   <frame tileid="2068" duration="200"/>
  </animation>
 </tile>
 <tile id="1354">
  <animation>
   <frame tileid="1354" duration="200"/>
   <frame tileid="1367" duration="200"/>
   <frame tileid="1380" duration="200"/>
   <frame tileid="1393" duration="200"/>
   <frame tileid="2030" duration="200"/>
   <frame tileid="2043" duration="200"/>
   <frame tileid="2056" duration="200"/>
   <frame tileid="2069" duration="200"/>
  </animation>
 </tile>
 <tile id="1355">
  <animation>
   <frame tileid="1355" duration="200"/>
   <frame tileid="1368" duration="200"/>
   <frame tileid="1381" duration="200"/>
   <frame tileid="1394" duration="200"/>
   <frame tileid="2031" duration="200"/>
   <frame tileid="2044" duration="200"/>
   <frame tileid="2057" duration="200"/>
   <frame tileid="2070" duration="200"/>
  </animation>
 </tile>
 <tile id="1356">
  <animation>
   <frame tileid="1356" duration="200"/>
   <frame tileid="1369" duration="200"/>
   <frame tileid="1382" duration="200"/>
   <frame tileid="1395" duration="200"/>
   <frame tileid="2032" duration="200"/>
   <frame tileid="2045" duration="200"/>
   <frame tileid="2058" duration="200"/>
   <frame tileid="2071" duration="200"/>
  </animation>
 </tile>
 <tile id="1357">
  <animation>
   <frame tileid="1357" duration="200"/>
   <frame tileid="1370" duration="200"/>
   <frame tileid="1383" duration="200"/>
   <frame tileid="1396" duration="200"/>
   <frame tileid="2033" duration="200"/>
   <frame tileid="2046" duration="200"/>
   <frame tileid="2059" duration="200"/>
   <frame tileid="2072" duration="200"/>
  </animation>
 </tile>
 <tile id="1358">
  <animation>
   <frame tileid="1358" duration="200"/>
   <frame tileid="1371" duration="200"/>
   <frame tileid="1384" duration="200"/>
   <frame tileid="1397" duration="200"/>
   <frame tileid="2034" duration="200"/>
   <frame tileid="2047" duration="200"/>
   <frame tileid="2060" duration="200"/>
   <frame tileid="2073" duration="200"/>
  </animation>
 </tile>
 <tile id="1359">
  <animation>
   <frame tileid="1359" duration="200"/>
   <frame tileid="1372" duration="200"/>
   <frame tileid="1385" duration="200"/>
   <frame tileid="1398" duration="200"/>
   <frame tileid="2035" duration="200"/>
   <frame tileid="2048" duration="200"/>
   <frame tileid="2061" duration="200"/>
   <frame tileid="2074" duration="200"/>
  </animation>
 </tile>
 <tile id="1360">
  <animation>
   <frame tileid="1360" duration="200"/>
   <frame tileid="1373" duration="200"/>
   <frame tileid="1386" duration="200"/>
   <frame tileid="1399" duration="200"/>
   <frame tileid="2036" duration="200"/>
   <frame tileid="2049" duration="200"/>
   <frame tileid="2062" duration="200"/>
   <frame tileid="2075" duration="200"/>
  </animation>
 </tile>
 <tile id="1361">
  <animation>
   <frame tileid="1361" duration="200"/>
   <frame tileid="1374" duration="200"/>
   <frame tileid="1387" duration="200"/>
   <frame tileid="1400" duration="200"/>
   <frame tileid="2037" duration="200"/>
   <frame tileid="2050" duration="200"/>
   <frame tileid="2063" duration="200"/>
   <frame tileid="2076" duration="200"/>
  </animation>
 </tile>
 <tile id="1362">
  <animation>
   <frame tileid="1362" duration="200"/>
   <frame tileid="1375" duration="200"/>
   <frame tileid="1388" duration="200"/>
   <frame tileid="1401" duration="200"/>
   <frame tileid="2038" duration="200"/>
   <frame tileid="2051" duration="200"/>
   <frame tileid="2064" duration="200"/>
   <frame tileid="2077" duration="200"/>
  </animation>
 </tile>
 <tile id="1407">
  <animation>
   <frame tileid="1407" duration="200"/>
   <frame tileid="1420" duration="200"/>
   <frame tileid="1433" duration="200"/>
   <frame tileid="1446" duration="200"/>
   <frame tileid="2083" duration="200"/>
   <frame tileid="2096" duration="200"/>
   <frame tileid="2109" duration="200"/>
   <frame tileid="2122" duration="200"/>
  </animation>
 </tile>
 <tile id="1408">
  <animation>
   <frame tileid="1408" duration="200"/>
   <frame tileid="1421" duration="200"/>
   <frame tileid="1434" duration="200"/>
   <frame tileid="1447" duration="200"/>
   <frame tileid="2084" duration="200"/>
   <frame tileid="2097" duration="200"/>
   <frame tileid="2110" duration="200"/>
   <frame tileid="2123" duration="200"/>
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1409" duration="200"/>
   <frame tileid="1422" duration="200"/>
   <frame tileid="1435" duration="200"/>
   <frame tileid="1448" duration="200"/>
   <frame tileid="2085" duration="200"/>
   <frame tileid="2098" duration="200"/>
   <frame tileid="2111" duration="200"/>
   <frame tileid="2124" duration="200"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="200"/>
   <frame tileid="1423" duration="200"/>
   <frame tileid="1436" duration="200"/>
   <frame tileid="1449" duration="200"/>
   <frame tileid="2086" duration="200"/>
   <frame tileid="2099" duration="200"/>
   <frame tileid="2112" duration="200"/>
   <frame tileid="2125" duration="200"/>
  </animation>
 </tile>
 <tile id="1411">
  <animation>
   <frame tileid="1411" duration="200"/>
   <frame tileid="1424" duration="200"/>
   <frame tileid="1437" duration="200"/>
   <frame tileid="1450" duration="200"/>
   <frame tileid="2087" duration="200"/>
   <frame tileid="2100" duration="200"/>
   <frame tileid="2113" duration="200"/>
   <frame tileid="2126" duration="200"/>
  </animation>
 </tile>
 <tile id="1412">
  <animation>
   <frame tileid="1412" duration="200"/>
   <frame tileid="1425" duration="200"/>
   <frame tileid="1438" duration="200"/>
   <frame tileid="1451" duration="200"/>
   <frame tileid="2088" duration="200"/>
   <frame tileid="2101" duration="200"/>
   <frame tileid="2114" duration="200"/>
   <frame tileid="2127" duration="200"/>
  </animation>
 </tile>
 <tile id="2497" type="wall"/>
 <tile id="2498" type="wall"/>
 <tile id="2499" type="wall"/>
 <tile id="2500" type="wall"/>
 <tile id="2501" type="wall"/>
 <tile id="2502" type="wall"/>
 <tile id="2503" type="wall"/>
 <tile id="2504" type="wall"/>
 <tile id="2505" type="wall"/>
 <tile id="2506" type="wall"/>
 <tile id="2510" type="wall"/>
 <tile id="2511" type="wall"/>
 <tile id="2512" type="wall"/>
 <tile id="2513" type="wall"/>
 <tile id="2514" type="wall"/>
 <tile id="2515" type="wall"/>
 <tile id="2516" type="wall"/>
 <tile id="2517" type="wall"/>
 <tile id="2521" type="wall"/>
 <tile id="2522" type="wall"/>
 <tile id="2523" type="wall"/>
 <tile id="2524" type="wall"/>
 <tile id="2525" type="wall"/>
 <tile id="2526" type="wall"/>
 <tile id="2527" type="wall"/>
 <tile id="2528" type="wall"/>
 <tile id="2529" type="wall"/>
 <tile id="2530" type="wall"/>
 <tile id="2534" type="wall"/>
 <tile id="2535" type="wall"/>
 <tile id="2536" type="wall"/>
 <tile id="2537" type="wall"/>
 <tile id="2538" type="wall"/>
 <tile id="2539" type="wall"/>
 <tile id="2540" type="wall"/>
 <tile id="2541" type="wall"/>
 <tile id="2549" type="wall"/>
 <tile id="2550" type="wall"/>
 <tile id="2551" type="wall"/>
 <tile id="2552" type="wall"/>
 <tile id="2553" type="wall"/>
 <tile id="2554" type="wall"/>
 <tile id="2555" type="wall"/>
 <tile id="2556" type="wall"/>
 <tile id="2557" type="wall"/>
 <tile id="2558" type="wall"/>
 <tile id="2562" type="wall"/>
 <tile id="2563" type="wall"/>
 <tile id="2564" type="wall"/>
 <tile id="2565" type="wall"/>
 <tile id="2566" type="wall"/>
 <tile id="2567" type="wall"/>
 <tile id="2568" type="wall"/>
 <tile id="2569" type="wall"/>
 <tile id="2573" type="wall"/>
 <tile id="2574" type="wall"/>
 <tile id="2575" type="wall"/>
 <tile id="2576" type="wall"/>
 <tile id="2577" type="wall"/>
 <tile id="2578" type="wall"/>
 <tile id="2579" type="wall"/>
 <tile id="2580" type="wall"/>
 <tile id="2581" type="wall"/>
 <tile id="2582" type="wall"/>
 <tile id="2586" type="wall"/>
 <tile id="2587" type="wall"/>
 <tile id="2588" type="wall"/>
 <tile id="2589" type="wall"/>
 <tile id="2590" type="wall"/>
 <tile id="2591" type="wall"/>
 <tile id="2592" type="wall"/>
 <tile id="2593" type="wall"/>
 <tile id="2601" type="wall"/>
 <tile id="2602" type="wall"/>
 <tile id="2603" type="wall"/>
 <tile id="2604" type="wall"/>
 <tile id="2605" type="wall"/>
 <tile id="2606" type="wall"/>
 <tile id="2607" type="wall"/>
 <tile id="2608" type="wall"/>
 <tile id="2609" type="wall"/>
 <tile id="2610" type="wall"/>
 <tile id="2614" type="wall"/>
 <tile id="2615" type="wall"/>
 <tile id="2616" type="wall"/>
 <tile id="2617" type="wall"/>
 <tile id="2618" type="wall"/>
 <tile id="2619" type="wall"/>
 <tile id="2620" type="wall"/>
 <tile id="2621" type="wall"/>
 <tile id="2625" type="wall"/>
 <tile id="2626" type="wall"/>
 <tile id="2627" type="wall"/>
 <tile id="2628" type="wall"/>
 <tile id="2629" type="wall"/>
 <tile id="2630" type="wall"/>
 <tile id="2631" type="wall"/>
 <tile id="2632" type="wall"/>
 <tile id="2633" type="wall"/>
 <tile id="2634" type="wall"/>
 <tile id="2638" type="wall"/>
 <tile id="2639" type="wall"/>
 <tile id="2640" type="wall"/>
 <tile id="2641" type="wall"/>
 <tile id="2642" type="wall"/>
 <tile id="2643" type="wall"/>
 <tile id="2644" type="wall"/>
 <tile id="2645" type="wall"/>
 <tile id="2653" type="wall"/>
 <tile id="2654" type="wall"/>
 <tile id="2655" type="wall"/>
 <tile id="2656" type="wall"/>
 <tile id="2657" type="wall"/>
 <tile id="2658" type="wall"/>
 <tile id="2659" type="wall"/>
 <tile id="2660" type="wall"/>
 <tile id="2661" type="wall"/>
 <tile id="2662" type="wall"/>
 <tile id="2666" type="wall"/>
 <tile id="2667" type="wall"/>
 <tile id="2668" type="wall"/>
 <tile id="2669" type="wall"/>
 <tile id="2670" type="wall"/>
 <tile id="2671" type="wall"/>
 <tile id="2672" type="wall"/>
 <tile id="2673" type="wall"/>
 <tile id="2677" type="wall"/>
 <tile id="2678" type="wall"/>
 <tile id="2679" type="wall"/>
 <tile id="2680" type="wall"/>
 <tile id="2681" type="wall"/>
 <tile id="2682" type="wall"/>
 <tile id="2683" type="wall"/>
 <tile id="2684" type="wall"/>
 <tile id="2685" type="wall"/>
 <tile id="2686" type="wall"/>
 <tile id="2690" type="wall"/>
 <tile id="2691" type="wall"/>
 <tile id="2692" type="wall"/>
 <tile id="2693" type="wall"/>
 <tile id="2694" type="wall"/>
 <tile id="2695" type="wall"/>
 <tile id="2696" type="wall"/>
 <tile id="2697" type="wall"/>
 <tile id="3030" type="wall"/>
 <tile id="3031" type="wall"/>
 <tile id="3032" type="wall"/>
 <tile id="3033" type="wall"/>
 <tile id="3034" type="wall"/>
 <tile id="3035" type="wall"/>
 <tile id="3039" type="wall"/>
 <tile id="3040" type="wall"/>
 <tile id="3041" type="wall"/>
 <tile id="3042" type="wall"/>
 <tile id="3043" type="wall"/>
 <tile id="3044" type="wall"/>
 <tile id="3053" type="wall"/>
 <tile id="3054" type="wall"/>
 <tile id="3055" type="wall"/>
 <tile id="3056" type="wall"/>
 <tile id="3057" type="wall"/>
 <tile id="3058" type="wall"/>
 <tile id="3060" type="wall"/>
 <tile id="3061" type="wall"/>
 <tile id="3062" type="wall"/>
 <tile id="3063" type="wall"/>
 <tile id="3064" type="wall"/>
 <tile id="3065" type="wall"/>
 <tile id="3082" type="wall"/>
 <tile id="3083" type="wall"/>
 <tile id="3084" type="wall"/>
 <tile id="3085" type="wall"/>
 <tile id="3086" type="wall"/>
 <tile id="3087" type="wall"/>
 <tile id="3091" type="wall"/>
 <tile id="3092" type="wall"/>
 <tile id="3093" type="wall"/>
 <tile id="3094" type="wall"/>
 <tile id="3095" type="wall"/>
 <tile id="3096" type="wall"/>
 <tile id="3100" type="wall"/>
 <tile id="3101" type="wall"/>
 <tile id="3102" type="wall"/>
 <tile id="3105" type="wall"/>
 <tile id="3106" type="wall"/>
 <tile id="3107" type="wall"/>
 <tile id="3108" type="wall"/>
 <tile id="3109" type="wall"/>
 <tile id="3110" type="wall"/>
 <tile id="3112" type="wall"/>
 <tile id="3113" type="wall"/>
 <tile id="3114" type="wall"/>
 <tile id="3115" type="wall"/>
 <tile id="3116" type="wall"/>
 <tile id="3117" type="wall"/>
 <tile id="3121" type="wall"/>
 <tile id="3122" type="wall"/>
 <tile id="3123" type="wall"/>
 <tile id="3124" type="wall"/>
 <tile id="3125" type="wall"/>
 <tile id="3126" type="wall"/>
 <tile id="3127" type="wall"/>
 <tile id="3128" type="wall"/>
 <tile id="3129" type="wall"/>
 <tile id="3130" type="wall"/>
 <tile id="3134" type="wall"/>
 <tile id="3135" type="wall"/>
 <tile id="3136" type="wall"/>
 <tile id="3137" type="wall"/>
 <tile id="3138" type="wall"/>
 <tile id="3139" type="wall"/>
 <tile id="3143" type="wall"/>
 <tile id="3144" type="wall"/>
 <tile id="3145" type="wall"/>
 <tile id="3146" type="wall"/>
 <tile id="3147" type="wall"/>
 <tile id="3148" type="wall"/>
 <tile id="3152" type="wall"/>
 <tile id="3153" type="wall"/>
 <tile id="3154" type="wall"/>
 <tile id="3173" type="wall"/>
 <tile id="3174" type="wall"/>
 <tile id="3175" type="wall"/>
 <tile id="3176" type="wall"/>
 <tile id="3177" type="wall"/>
 <tile id="3178" type="wall"/>
 <tile id="3179" type="wall"/>
 <tile id="3180" type="wall"/>
 <tile id="3181" type="wall"/>
 <tile id="3182" type="wall"/>
 <tile id="3225" type="wall"/>
 <tile id="3226" type="wall"/>
 <tile id="3227" type="wall"/>
 <tile id="3228" type="wall"/>
 <tile id="3229" type="wall"/>
 <tile id="3230" type="wall"/>
 <tile id="3231" type="wall"/>
 <tile id="3232" type="wall"/>
 <tile id="3233" type="wall"/>
 <tile id="3234" type="wall"/>
 <tile id="3536" type="wall"/>
 <tile id="3537" type="wall"/>
 <tile id="3538" type="wall"/>
 <tile id="3539" type="wall"/>
 <tile id="3540" type="wall"/>
 <tile id="3541" type="wall"/>
 <tile id="3542" type="wall"/>
 <tile id="3543" type="wall"/>
 <tile id="3544" type="wall"/>
 <tile id="3545" type="wall"/>
 <tile id="3546" type="wall"/>
 <tile id="3547" type="wall"/>
 <tile id="3548" type="wall"/>
 <tile id="3549" type="wall"/>
 <tile id="3550" type="wall"/>
 <tile id="3551" type="wall"/>
 <tile id="3588" type="wall"/>
 <tile id="3589" type="wall"/>
 <tile id="3590" type="wall"/>
 <tile id="3591" type="wall"/>
 <tile id="3592" type="wall"/>
 <tile id="3593" type="wall"/>
 <tile id="3594" type="wall"/>
 <tile id="3595" type="wall"/>
 <tile id="3596" type="wall"/>
 <tile id="3597" type="wall"/>
 <tile id="3598" type="wall"/>
 <tile id="3599" type="wall"/>
 <tile id="3600" type="wall"/>
 <tile id="3601" type="wall"/>
 <tile id="3602" type="wall"/>
 <tile id="3603" type="wall"/>
 <tile id="3640" type="wall"/>
 <tile id="3641" type="wall"/>
 <tile id="3642" type="wall"/>
 <tile id="3643" type="wall"/>
 <tile id="3644" type="wall"/>
 <tile id="3645" type="wall"/>
 <tile id="3646" type="wall"/>
 <tile id="3647" type="wall"/>
 <tile id="3648" type="wall"/>
 <tile id="3649" type="wall"/>
 <tile id="3650" type="wall"/>
 <tile id="3651" type="wall"/>
 <tile id="3652" type="wall"/>
 <tile id="3653" type="wall"/>
 <tile id="3654" type="wall"/>
 <tile id="3655" type="wall"/>
</tileset>
