<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon library" tilewidth="8" tileheight="8" tilecount="3240" columns="40">
 <image source="../../../charset/level/dungeon/library.png" width="320" height="648"/>
 <tile id="0" type="wall"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="wall"/>
 <tile id="3" type="wall"/>
 <tile id="4" type="wall"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="24" type="wall"/>
 <tile id="25" type="wall"/>
 <tile id="26" type="wall"/>
 <tile id="27" type="wall"/>
 <tile id="28" type="wall"/>
 <tile id="40" type="wall"/>
 <tile id="41" type="wall"/>
 <tile id="42" type="wall"/>
 <tile id="43" type="wall"/>
 <tile id="44" type="wall"/>
 <tile id="45" type="wall"/>
 <tile id="46" type="wall"/>
 <tile id="47" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="64" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="85" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="93" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="101" type="wall"/>
 <tile id="102" type="wall"/>
 <tile id="103" type="wall"/>
 <tile id="104" type="wall"/>
 <tile id="105" type="wall"/>
 <tile id="106" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="124" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="144" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="160" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="171" type="wall"/>
 <tile id="172" type="wall"/>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="176" type="wall"/>
 <tile id="177" type="wall"/>
 <tile id="178" type="wall"/>
 <tile id="179" type="wall"/>
 <tile id="287" type="wall"/>
 <tile id="288" type="wall"/>
 <tile id="289" type="wall"/>
 <tile id="314" type="wall"/>
 <tile id="315" type="wall"/>
 <tile id="316" type="wall"/>
 <tile id="317" type="wall"/>
 <tile id="320" type="wall"/>
 <tile id="321" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="327" type="wall"/>
 <tile id="328" type="wall"/>
 <tile id="329" type="wall"/>
 <tile id="354" type="wall"/>
 <tile id="355" type="wall"/>
 <tile id="356" type="wall"/>
 <tile id="357" type="wall"/>
 <tile id="360" type="wall"/>
 <tile id="361" type="wall"/>
 <tile id="362" type="wall"/>
 <tile id="363" type="wall"/>
 <tile id="366" type="wall"/>
 <tile id="367" type="wall"/>
 <tile id="368" type="wall"/>
 <tile id="373" type="wall"/>
 <tile id="374" type="wall"/>
 <tile id="375" type="wall"/>
 <tile id="376" type="wall"/>
 <tile id="387" type="wall"/>
 <tile id="388" type="wall"/>
 <tile id="389" type="wall"/>
 <tile id="390" type="wall"/>
 <tile id="400" type="wall"/>
 <tile id="401" type="wall"/>
 <tile id="402" type="wall"/>
 <tile id="403" type="wall"/>
 <tile id="406" type="wall"/>
 <tile id="407" type="wall"/>
 <tile id="408" type="wall"/>
 <tile id="413" type="wall"/>
 <tile id="414" type="wall"/>
 <tile id="415" type="wall"/>
 <tile id="416" type="wall"/>
 <tile id="427" type="wall"/>
 <tile id="428" type="wall"/>
 <tile id="429" type="wall"/>
 <tile id="430" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="455" type="wall"/>
 <tile id="456" type="wall"/>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="150"/>
   <frame tileid="530" duration="150"/>
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="150"/>
   <frame tileid="531" duration="150"/>
  </animation>
 </tile>
 <tile id="523">
  <animation>
   <frame tileid="523" duration="150"/>
   <frame tileid="532" duration="150"/>
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="150"/>
   <frame tileid="533" duration="150"/>
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="525" duration="150"/>
   <frame tileid="534" duration="150"/>
  </animation>
 </tile>
 <tile id="538">
  <animation>
   <frame tileid="538" duration="130"/>
   <frame tileid="543" duration="130"/>
   <frame tileid="548" duration="130"/>
  </animation>
 </tile>
 <tile id="539">
  <animation>
   <frame tileid="539" duration="130"/>
   <frame tileid="544" duration="130"/>
   <frame tileid="549" duration="130"/>
  </animation>
 </tile>
 <tile id="540">
  <animation>
   <frame tileid="540" duration="130"/>
   <frame tileid="545" duration="130"/>
   <frame tileid="550" duration="130"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="150"/>
   <frame tileid="570" duration="150"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="150"/>
   <frame tileid="571" duration="150"/>
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="150"/>
   <frame tileid="572" duration="150"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="150"/>
   <frame tileid="573" duration="150"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="150"/>
   <frame tileid="574" duration="150"/>
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="150"/>
   <frame tileid="575" duration="150"/>
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="130"/>
   <frame tileid="583" duration="130"/>
   <frame tileid="588" duration="130"/>
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="130"/>
   <frame tileid="584" duration="130"/>
   <frame tileid="589" duration="130"/>
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="130"/>
   <frame tileid="585" duration="130"/>
   <frame tileid="590" duration="130"/>
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="130"/>
   <frame tileid="586" duration="130"/>
   <frame tileid="591" duration="130"/>
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="601" duration="150"/>
   <frame tileid="610" duration="150"/>
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="150"/>
   <frame tileid="611" duration="150"/>
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="150"/>
   <frame tileid="612" duration="150"/>
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="150"/>
   <frame tileid="613" duration="150"/>
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="605" duration="150"/>
   <frame tileid="614" duration="150"/>
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="150"/>
   <frame tileid="615" duration="150"/>
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="607" duration="150"/>
   <frame tileid="616" duration="150"/>
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="130"/>
   <frame tileid="624" duration="130"/>
   <frame tileid="629" duration="130"/>
  </animation>
 </tile>
 <tile id="620">
  <animation>
   <frame tileid="620" duration="130"/>
   <frame tileid="625" duration="130"/>
   <frame tileid="630" duration="130"/>
  </animation>
 </tile>
 <tile id="621">
  <animation>
   <frame tileid="621" duration="130"/>
   <frame tileid="626" duration="130"/>
   <frame tileid="631" duration="130"/>
  </animation>
 </tile>
 <tile id="640">
  <animation>
   <frame tileid="640" duration="150"/>
   <frame tileid="649" duration="150"/>
  </animation>
 </tile>
 <tile id="641">
  <animation>
   <frame tileid="641" duration="150"/>
   <frame tileid="650" duration="150"/>
  </animation>
 </tile>
 <tile id="642">
  <animation>
   <frame tileid="642" duration="150"/>
   <frame tileid="651" duration="150"/>
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="150"/>
   <frame tileid="655" duration="150"/>
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="150"/>
   <frame tileid="656" duration="150"/>
  </animation>
 </tile>
 <tile id="658" type="wall"/>
 <tile id="659" type="wall"/>
 <tile id="660" type="wall">
  <animation>
   <frame tileid="660" duration="130"/>
   <frame tileid="665" duration="130"/>
   <frame tileid="670" duration="130"/>
  </animation>
 </tile>
 <tile id="661" type="wall">
  <animation>
   <frame tileid="661" duration="130"/>
   <frame tileid="666" duration="130"/>
   <frame tileid="671" duration="130"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="150"/>
   <frame tileid="689" duration="150"/>
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="150"/>
   <frame tileid="690" duration="150"/>
  </animation>
 </tile>
 <tile id="686">
  <animation>
   <frame tileid="686" duration="150"/>
   <frame tileid="695" duration="150"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="150"/>
   <frame tileid="696" duration="150"/>
  </animation>
 </tile>
 <tile id="698" type="wall"/>
 <tile id="699" type="wall"/>
 <tile id="700" type="wall"/>
 <tile id="701" type="wall"/>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="150"/>
   <frame tileid="729" duration="150"/>
  </animation>
 </tile>
 <tile id="721">
  <animation>
   <frame tileid="721" duration="150"/>
   <frame tileid="730" duration="150"/>
  </animation>
 </tile>
 <tile id="722">
  <animation>
   <frame tileid="722" duration="150"/>
   <frame tileid="731" duration="150"/>
  </animation>
 </tile>
 <tile id="725">
  <animation>
   <frame tileid="725" duration="150"/>
   <frame tileid="734" duration="150"/>
  </animation>
 </tile>
 <tile id="726">
  <animation>
   <frame tileid="726" duration="150"/>
   <frame tileid="735" duration="150"/>
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="150"/>
   <frame tileid="736" duration="150"/>
  </animation>
 </tile>
 <tile id="738" type="wall"/>
 <tile id="739" type="wall"/>
 <tile id="740" type="wall"/>
 <tile id="741" type="wall"/>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="150"/>
   <frame tileid="770" duration="150"/>
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="150"/>
   <frame tileid="771" duration="150"/>
  </animation>
 </tile>
 <tile id="765">
  <animation>
   <frame tileid="765" duration="150"/>
   <frame tileid="774" duration="150"/>
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="150"/>
   <frame tileid="775" duration="150"/>
  </animation>
 </tile>
 <tile id="803">
  <animation>
   <frame tileid="803" duration="150"/>
   <frame tileid="812" duration="150"/>
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="150"/>
   <frame tileid="813" duration="150"/>
  </animation>
 </tile>
 <tile id="805">
  <animation>
   <frame tileid="805" duration="150"/>
   <frame tileid="814" duration="150"/>
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="150"/>
   <frame tileid="815" duration="150"/>
  </animation>
 </tile>
 <tile id="840" type="wall"/>
 <tile id="841" type="wall"/>
 <tile id="842" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="844" type="wall"/>
 <tile id="845" type="wall"/>
 <tile id="846" type="wall"/>
 <tile id="847" type="wall"/>
 <tile id="880" type="wall">
  <animation>
   <frame tileid="880" duration="150"/>
   <frame tileid="889" duration="150"/>
  </animation>
 </tile>
 <tile id="881" type="wall">
  <animation>
   <frame tileid="881" duration="150"/>
   <frame tileid="890" duration="150"/>
  </animation>
 </tile>
 <tile id="882" type="wall"/>
 <tile id="883" type="wall"/>
 <tile id="884" type="wall"/>
 <tile id="885" type="wall"/>
 <tile id="886" type="wall">
  <animation>
   <frame tileid="886" duration="150"/>
   <frame tileid="895" duration="150"/>
  </animation>
 </tile>
 <tile id="887" type="wall">
  <animation>
   <frame tileid="887" duration="150"/>
   <frame tileid="896" duration="150"/>
  </animation>
 </tile>
 <tile id="1081" type="wall"/>
 <tile id="1082" type="wall"/>
 <tile id="1083" type="wall"/>
 <tile id="1084" type="wall"/>
 <tile id="1085" type="wall"/>
 <tile id="1086" type="wall"/>
 <tile id="1087" type="wall"/>
 <tile id="1088" type="wall"/>
 <tile id="1089" type="wall"/>
 <tile id="1090" type="wall"/>
 <tile id="1091" type="wall"/>
 <tile id="1092" type="wall"/>
 <tile id="1108" type="wall"/>
 <tile id="1109" type="wall"/>
 <tile id="1110" type="wall"/>
 <tile id="1111" type="wall"/>
 <tile id="1112" type="wall"/>
 <tile id="1113" type="wall"/>
 <tile id="1114" type="wall"/>
 <tile id="1115" type="wall"/>
 <tile id="1117" type="wall"/>
 <tile id="1118" type="wall"/>
 <tile id="1119" type="wall"/>
 <tile id="1121" type="wall"/>
 <tile id="1122" type="wall"/>
 <tile id="1123" type="wall"/>
 <tile id="1124" type="wall"/>
 <tile id="1125" type="wall"/>
 <tile id="1126" type="wall"/>
 <tile id="1127" type="wall"/>
 <tile id="1128" type="wall"/>
 <tile id="1129" type="wall"/>
 <tile id="1130" type="wall"/>
 <tile id="1131" type="wall"/>
 <tile id="1132" type="wall"/>
 <tile id="1161" type="wall"/>
 <tile id="1162" type="wall"/>
 <tile id="1163" type="wall"/>
 <tile id="1164" type="wall"/>
 <tile id="1165" type="wall"/>
 <tile id="1166" type="wall"/>
 <tile id="1167" type="wall"/>
 <tile id="1168" type="wall"/>
 <tile id="1169" type="wall"/>
 <tile id="1170" type="wall"/>
 <tile id="1171" type="wall"/>
 <tile id="1172" type="wall"/>
 <tile id="1255" type="wall"/>
 <tile id="1256" type="wall"/>
 <tile id="1257" type="wall"/>
 <tile id="1258" type="wall"/>
 <tile id="1259" type="wall"/>
 <tile id="1260" type="wall"/>
 <tile id="1261" type="wall"/>
 <tile id="1262" type="wall"/>
 <tile id="1269" type="wall"/>
 <tile id="1270" type="wall"/>
 <tile id="1271" type="wall"/>
 <tile id="1272" type="wall"/>
 <tile id="1273" type="wall"/>
 <tile id="1309" type="wall"/>
 <tile id="1310" type="wall"/>
 <tile id="1311" type="wall"/>
 <tile id="1312" type="wall"/>
 <tile id="1313" type="wall"/>
 <tile id="1363">
  <animation>
   <frame tileid="1363" duration="170"/>
   <frame tileid="1368" duration="170"/>
   <frame tileid="1373" duration="170"/>
  </animation>
 </tile>
 <tile id="1378">
  <animation>
   <frame tileid="1378" duration="170"/>
   <frame tileid="1383" duration="170"/>
   <frame tileid="1388" duration="170"/>
  </animation>
 </tile>
 <tile id="1400" type="wall"/>
 <tile id="1401" type="wall"/>
 <tile id="1402" type="wall"/>
 <tile id="1403" type="wall"/>
 <tile id="1415" type="wall"/>
 <tile id="1416" type="wall"/>
 <tile id="1417" type="wall"/>
 <tile id="1418" type="wall"/>
 <tile id="1430" type="wall"/>
 <tile id="1431" type="wall"/>
 <tile id="1432" type="wall"/>
 <tile id="1433" type="wall"/>
 <tile id="1435" type="wall"/>
 <tile id="1436" type="wall"/>
 <tile id="1440" type="wall"/>
 <tile id="1441" type="wall"/>
 <tile id="1442" type="wall"/>
 <tile id="1443" type="wall"/>
 <tile id="1455" type="wall"/>
 <tile id="1456" type="wall"/>
 <tile id="1457" type="wall"/>
 <tile id="1458" type="wall"/>
 <tile id="1470" type="wall"/>
 <tile id="1471" type="wall"/>
 <tile id="1472" type="wall"/>
 <tile id="1473" type="wall"/>
 <tile id="1560" type="wall"/>
 <tile id="1561" type="wall"/>
 <tile id="1562" type="wall"/>
 <tile id="1564" type="wall"/>
 <tile id="1565" type="wall"/>
 <tile id="1566" type="wall"/>
 <tile id="1595" type="wall"/>
 <tile id="1596" type="wall"/>
 <tile id="1597" type="wall"/>
 <tile id="1600" type="wall"/>
 <tile id="1601" type="wall"/>
 <tile id="1602" type="wall"/>
 <tile id="1604" type="wall"/>
 <tile id="1605" type="wall"/>
 <tile id="1606" type="wall"/>
 <tile id="1615" type="wall"/>
 <tile id="1616" type="wall"/>
 <tile id="1617" type="wall"/>
 <tile id="1619" type="wall"/>
 <tile id="1620" type="wall"/>
 <tile id="1621" type="wall"/>
 <tile id="1623" type="wall"/>
 <tile id="1624" type="wall"/>
 <tile id="1625" type="wall"/>
 <tile id="1655" type="wall"/>
 <tile id="1656" type="wall"/>
 <tile id="1657" type="wall"/>
 <tile id="1659" type="wall"/>
 <tile id="1660" type="wall"/>
 <tile id="1661" type="wall"/>
 <tile id="1663" type="wall"/>
 <tile id="1664" type="wall"/>
 <tile id="1665" type="wall"/>
 <tile id="1721">
  <animation>
   <frame tileid="1721" duration="130"/>
   <frame tileid="1732" duration="130"/>
   <frame tileid="1743" duration="130"/>
   <frame tileid="2201" duration="130"/>
   <frame tileid="2212" duration="130"/>
   <frame tileid="2223" duration="130"/>
  </animation>
 </tile>
 <tile id="1723">
  <animation>
   <frame tileid="1723" duration="130"/>
   <frame tileid="1734" duration="130"/>
   <frame tileid="1745" duration="130"/>
   <frame tileid="2203" duration="130"/>
   <frame tileid="2214" duration="130"/>
   <frame tileid="2225" duration="130"/>
  </animation>
 </tile>
 <tile id="1724">
  <animation>
   <frame tileid="1724" duration="130"/>
   <frame tileid="1735" duration="130"/>
   <frame tileid="1746" duration="130"/>
   <frame tileid="2204" duration="130"/>
   <frame tileid="2215" duration="130"/>
   <frame tileid="2226" duration="130"/>
  </animation>
 </tile>
 <tile id="1725">
  <animation>
   <frame tileid="1725" duration="130"/>
   <frame tileid="1736" duration="130"/>
   <frame tileid="1747" duration="130"/>
   <frame tileid="2205" duration="130"/>
   <frame tileid="2216" duration="130"/>
   <frame tileid="2227" duration="130"/>
  </animation>
 </tile>
 <tile id="1726">
  <animation>
   <frame tileid="1726" duration="130"/>
   <frame tileid="1737" duration="130"/>
   <frame tileid="1748" duration="130"/>
   <frame tileid="2206" duration="130"/>
   <frame tileid="2217" duration="130"/>
   <frame tileid="2228" duration="130"/>
  </animation>
 </tile>
 <tile id="1727">
  <animation>
   <frame tileid="1727" duration="130"/>
   <frame tileid="1738" duration="130"/>
   <frame tileid="1749" duration="130"/>
   <frame tileid="2207" duration="130"/>
   <frame tileid="2218" duration="130"/>
   <frame tileid="2229" duration="130"/>
  </animation>
 </tile>
 <tile id="1728">
  <animation>
   <frame tileid="1728" duration="130"/>
   <frame tileid="1739" duration="130"/>
   <frame tileid="1750" duration="130"/>
   <frame tileid="2208" duration="130"/>
   <frame tileid="2219" duration="130"/>
   <frame tileid="2230" duration="130"/>
  </animation>
 </tile>
 <tile id="1729">
  <animation>
   <frame tileid="1729" duration="130"/>
   <frame tileid="1740" duration="130"/>
   <frame tileid="1751" duration="130"/>
   <frame tileid="2209" duration="130"/>
   <frame tileid="2220" duration="130"/>
   <frame tileid="2231" duration="130"/>
  </animation>
 </tile>
 <tile id="1761">
  <animation>
   <frame tileid="1761" duration="130"/>
   <frame tileid="1772" duration="130"/>
   <frame tileid="1783" duration="130"/>
   <frame tileid="2241" duration="130"/>
   <frame tileid="2252" duration="130"/>
   <frame tileid="2263" duration="130"/>
  </animation>
 </tile>
 <tile id="1762">
  <animation>
   <frame tileid="1762" duration="130"/>
   <frame tileid="1773" duration="130"/>
   <frame tileid="1784" duration="130"/>
   <frame tileid="2242" duration="130"/>
   <frame tileid="2253" duration="130"/>
   <frame tileid="2264" duration="130"/>
  </animation>
 </tile>
 <tile id="1763">
  <animation>
   <frame tileid="1763" duration="130"/>
   <frame tileid="1774" duration="130"/>
   <frame tileid="1785" duration="130"/>
   <frame tileid="2243" duration="130"/>
   <frame tileid="2254" duration="130"/>
   <frame tileid="2265" duration="130"/>
  </animation>
 </tile>
 <tile id="1764">
  <animation>
   <frame tileid="1764" duration="130"/>
   <frame tileid="1775" duration="130"/>
   <frame tileid="1786" duration="130"/>
   <frame tileid="2244" duration="130"/>
   <frame tileid="2255" duration="130"/>
   <frame tileid="2266" duration="130"/>
  </animation>
 </tile>
 <tile id="1765">
  <animation>
   <frame tileid="1765" duration="130"/>
   <frame tileid="1776" duration="130"/>
   <frame tileid="1787" duration="130"/>
   <frame tileid="2245" duration="130"/>
   <frame tileid="2256" duration="130"/>
   <frame tileid="2267" duration="130"/>
  </animation>
 </tile>
 <tile id="1766">
  <animation>
   <frame tileid="1766" duration="130"/>
   <frame tileid="1777" duration="130"/>
   <frame tileid="1788" duration="130"/>
   <frame tileid="2246" duration="130"/>
   <frame tileid="2257" duration="130"/>
   <frame tileid="2268" duration="130"/>
  </animation>
 </tile>
 <tile id="1767">
  <animation>
   <frame tileid="1767" duration="130"/>
   <frame tileid="1778" duration="130"/>
   <frame tileid="1789" duration="130"/>
   <frame tileid="2247" duration="130"/>
   <frame tileid="2258" duration="130"/>
   <frame tileid="2269" duration="130"/>
  </animation>
 </tile>
 <tile id="1768">
  <animation>
   <frame tileid="1768" duration="130"/>
   <frame tileid="1779" duration="130"/>
   <frame tileid="1790" duration="130"/>
   <frame tileid="2248" duration="130"/>
   <frame tileid="2259" duration="130"/>
   <frame tileid="2270" duration="130"/>
  </animation>
 </tile>
 <tile id="1769">
  <animation>
   <frame tileid="1769" duration="130"/>
   <frame tileid="1780" duration="130"/>
   <frame tileid="1791" duration="130"/>
   <frame tileid="2249" duration="130"/>
   <frame tileid="2260" duration="130"/>
   <frame tileid="2271" duration="130"/>
  </animation>
 </tile>
 <tile id="1800">
  <animation>
   <frame tileid="1800" duration="130"/>
   <frame tileid="1811" duration="130"/>
   <frame tileid="1822" duration="130"/>
   <frame tileid="2280" duration="130"/>
   <frame tileid="2291" duration="130"/>
   <frame tileid="2302" duration="130"/>
  </animation>
 </tile>
 <tile id="1801">
  <animation>
   <frame tileid="1801" duration="130"/>
   <frame tileid="1812" duration="130"/>
   <frame tileid="1823" duration="130"/>
   <frame tileid="2281" duration="130"/>
   <frame tileid="2292" duration="130"/>
   <frame tileid="2303" duration="130"/>
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1802" duration="130"/>
   <frame tileid="1813" duration="130"/>
   <frame tileid="1824" duration="130"/>
   <frame tileid="2282" duration="130"/>
   <frame tileid="2293" duration="130"/>
   <frame tileid="2304" duration="130"/>
  </animation>
 </tile>
 <tile id="1803">
  <animation>
   <frame tileid="1803" duration="130"/>
   <frame tileid="1814" duration="130"/>
   <frame tileid="1825" duration="130"/>
   <frame tileid="2283" duration="130"/>
   <frame tileid="2294" duration="130"/>
   <frame tileid="2305" duration="130"/>
  </animation>
 </tile>
 <tile id="1804">
  <animation>
   <frame tileid="1804" duration="130"/>
   <frame tileid="1815" duration="130"/>
   <frame tileid="1826" duration="130"/>
   <frame tileid="2284" duration="130"/>
   <frame tileid="2295" duration="130"/>
   <frame tileid="2306" duration="130"/>
  </animation>
 </tile>
 <tile id="1805">
  <animation>
   <frame tileid="1805" duration="130"/>
   <frame tileid="1816" duration="130"/>
   <frame tileid="1827" duration="130"/>
   <frame tileid="2285" duration="130"/>
   <frame tileid="2296" duration="130"/>
   <frame tileid="2307" duration="130"/>
  </animation>
 </tile>
 <tile id="1806">
  <animation>
   <frame tileid="1806" duration="130"/>
   <frame tileid="1817" duration="130"/>
   <frame tileid="1828" duration="130"/>
   <frame tileid="2286" duration="130"/>
   <frame tileid="2297" duration="130"/>
   <frame tileid="2308" duration="130"/>
  </animation>
 </tile>
 <tile id="1807">
  <animation>
   <frame tileid="1807" duration="130"/>
   <frame tileid="1818" duration="130"/>
   <frame tileid="1829" duration="130"/>
   <frame tileid="2287" duration="130"/>
   <frame tileid="2298" duration="130"/>
   <frame tileid="2309" duration="130"/>
  </animation>
 </tile>
 <tile id="1808">
  <animation>
   <frame tileid="1808" duration="130"/>
   <frame tileid="1819" duration="130"/>
   <frame tileid="1830" duration="130"/>
   <frame tileid="2288" duration="130"/>
   <frame tileid="2299" duration="130"/>
   <frame tileid="2310" duration="130"/>
  </animation>
 </tile>
 <tile id="1809">
  <animation>
   <frame tileid="1809" duration="130"/>
   <frame tileid="1820" duration="130"/>
   <frame tileid="1831" duration="130"/>
   <frame tileid="2289" duration="130"/>
   <frame tileid="2300" duration="130"/>
   <frame tileid="2311" duration="130"/>
  </animation>
 </tile>
 <tile id="1840">
  <animation>
   <frame tileid="1840" duration="130"/>
   <frame tileid="1851" duration="130"/>
   <frame tileid="1862" duration="130"/>
   <frame tileid="2320" duration="130"/>
   <frame tileid="2331" duration="130"/>
   <frame tileid="2342" duration="130"/>
  </animation>
 </tile>
 <tile id="1841">
  <animation>
   <frame tileid="1841" duration="130"/>
   <frame tileid="1852" duration="130"/>
   <frame tileid="1863" duration="130"/>
   <frame tileid="2321" duration="130"/>
   <frame tileid="2332" duration="130"/>
   <frame tileid="2343" duration="130"/>
  </animation>
 </tile>
 <tile id="1842">
  <animation>
   <frame tileid="1842" duration="130"/>
   <frame tileid="1853" duration="130"/>
   <frame tileid="1864" duration="130"/>
   <frame tileid="2322" duration="130"/>
   <frame tileid="2333" duration="130"/>
   <frame tileid="2344" duration="130"/>
  </animation>
 </tile>
 <tile id="1843">
  <animation>
   <frame tileid="1843" duration="130"/>
   <frame tileid="1854" duration="130"/>
   <frame tileid="1865" duration="130"/>
   <frame tileid="2323" duration="130"/>
   <frame tileid="2334" duration="130"/>
   <frame tileid="2345" duration="130"/>
  </animation>
 </tile>
 <tile id="1844">
  <animation>
   <frame tileid="1844" duration="130"/>
   <frame tileid="1855" duration="130"/>
   <frame tileid="1866" duration="130"/>
   <frame tileid="2324" duration="130"/>
   <frame tileid="2335" duration="130"/>
   <frame tileid="2346" duration="130"/>
  </animation>
 </tile>
 <tile id="1845">
  <animation>
   <frame tileid="1845" duration="130"/>
   <frame tileid="1856" duration="130"/>
   <frame tileid="1867" duration="130"/>
   <frame tileid="2325" duration="130"/>
   <frame tileid="2336" duration="130"/>
   <frame tileid="2347" duration="130"/>
  </animation>
 </tile>
 <tile id="1846">
  <animation>
   <frame tileid="1846" duration="130"/>
   <frame tileid="1857" duration="130"/>
   <frame tileid="1868" duration="130"/>
   <frame tileid="2326" duration="130"/>
   <frame tileid="2337" duration="130"/>
   <frame tileid="2348" duration="130"/>
  </animation>
 </tile>
 <tile id="1847">
  <animation>
   <frame tileid="1847" duration="130"/>
   <frame tileid="1858" duration="130"/>
   <frame tileid="1869" duration="130"/>
   <frame tileid="2327" duration="130"/>
   <frame tileid="2338" duration="130"/>
   <frame tileid="2349" duration="130"/>
  </animation>
 </tile>
 <tile id="1848">
  <animation>
   <frame tileid="1848" duration="130"/>
   <frame tileid="1859" duration="130"/>
   <frame tileid="1870" duration="130"/>
   <frame tileid="2328" duration="130"/>
   <frame tileid="2339" duration="130"/>
   <frame tileid="2350" duration="130"/>
  </animation>
 </tile>
 <tile id="1881">
  <animation>
   <frame tileid="1881" duration="130"/>
   <frame tileid="1892" duration="130"/>
   <frame tileid="1903" duration="130"/>
   <frame tileid="2361" duration="130"/>
   <frame tileid="2372" duration="130"/>
   <frame tileid="2383" duration="130"/>
  </animation>
 </tile>
 <tile id="1882">
  <animation>
   <frame tileid="1882" duration="130"/>
   <frame tileid="1893" duration="130"/>
   <frame tileid="1904" duration="130"/>
   <frame tileid="2362" duration="130"/>
   <frame tileid="2373" duration="130"/>
   <frame tileid="2384" duration="130"/>
  </animation>
 </tile>
 <tile id="1883">
  <animation>
   <frame tileid="1883" duration="130"/>
   <frame tileid="1894" duration="130"/>
   <frame tileid="1905" duration="130"/>
   <frame tileid="2363" duration="130"/>
   <frame tileid="2374" duration="130"/>
   <frame tileid="2385" duration="130"/>
  </animation>
 </tile>
 <tile id="1884">
  <animation>
   <frame tileid="1884" duration="130"/>
   <frame tileid="1895" duration="130"/>
   <frame tileid="1906" duration="130"/>
   <frame tileid="2364" duration="130"/>
   <frame tileid="2375" duration="130"/>
   <frame tileid="2386" duration="130"/>
  </animation>
 </tile>
 <tile id="1885">
  <animation>
   <frame tileid="1885" duration="130"/>
   <frame tileid="1896" duration="130"/>
   <frame tileid="1907" duration="130"/>
   <frame tileid="2365" duration="130"/>
   <frame tileid="2376" duration="130"/>
   <frame tileid="2387" duration="130"/>
  </animation>
 </tile>
 <tile id="1886">
  <animation>
   <frame tileid="1886" duration="130"/>
   <frame tileid="1897" duration="130"/>
   <frame tileid="1908" duration="130"/>
   <frame tileid="2366" duration="130"/>
   <frame tileid="2377" duration="130"/>
   <frame tileid="2388" duration="130"/>
  </animation>
 </tile>
 <tile id="1887">
  <animation>
   <frame tileid="1887" duration="130"/>
   <frame tileid="1898" duration="130"/>
   <frame tileid="1909" duration="130"/>
   <frame tileid="2367" duration="130"/>
   <frame tileid="2378" duration="130"/>
   <frame tileid="2389" duration="130"/>
  </animation>
 </tile>
 <tile id="1888">
  <animation>
   <frame tileid="1888" duration="130"/>
   <frame tileid="1899" duration="130"/>
   <frame tileid="1910" duration="130"/>
   <frame tileid="2368" duration="130"/>
   <frame tileid="2379" duration="130"/>
   <frame tileid="2390" duration="130"/>
  </animation>
 </tile>
 <tile id="1921">
  <animation>
   <frame tileid="1921" duration="130"/>
   <frame tileid="1932" duration="130"/>
   <frame tileid="1943" duration="130"/>
   <frame tileid="2401" duration="130"/>
   <frame tileid="2412" duration="130"/>
   <frame tileid="2423" duration="130"/>
  </animation>
 </tile>
 <tile id="1922">
  <animation>
   <frame tileid="1922" duration="130"/>
   <frame tileid="1933" duration="130"/>
   <frame tileid="1944" duration="130"/>
   <frame tileid="2402" duration="130"/>
   <frame tileid="2413" duration="130"/>
   <frame tileid="2424" duration="130"/>
  </animation>
 </tile>
 <tile id="1923">
  <animation>
   <frame tileid="1923" duration="130"/>
   <frame tileid="1934" duration="130"/>
   <frame tileid="1945" duration="130"/>
   <frame tileid="2403" duration="130"/>
   <frame tileid="2414" duration="130"/>
   <frame tileid="2425" duration="130"/>
  </animation>
 </tile>
 <tile id="1924">
  <animation>
   <frame tileid="1924" duration="130"/>
   <frame tileid="1935" duration="130"/>
   <frame tileid="1946" duration="130"/>
   <frame tileid="2404" duration="130"/>
   <frame tileid="2415" duration="130"/>
   <frame tileid="2426" duration="130"/>
  </animation>
 </tile>
 <tile id="1925">
  <animation>
   <frame tileid="1925" duration="130"/>
   <frame tileid="1936" duration="130"/>
   <frame tileid="1947" duration="130"/>
   <frame tileid="2405" duration="130"/>
   <frame tileid="2416" duration="130"/>
   <frame tileid="2427" duration="130"/>
  </animation>
 </tile>
 <tile id="1926">
  <animation>
   <frame tileid="1926" duration="130"/>
   <frame tileid="1937" duration="130"/>
   <frame tileid="1948" duration="130"/>
   <frame tileid="2406" duration="130"/>
   <frame tileid="2417" duration="130"/>
   <frame tileid="2428" duration="130"/>
  </animation>
 </tile>
 <tile id="1927">
  <animation>
   <frame tileid="1927" duration="130"/>
   <frame tileid="1938" duration="130"/>
   <frame tileid="1949" duration="130"/>
   <frame tileid="2407" duration="130"/>
   <frame tileid="2418" duration="130"/>
   <frame tileid="2429" duration="130"/>
  </animation>
 </tile>
 <tile id="1961">
  <animation>
   <frame tileid="1961" duration="130"/>
   <frame tileid="1972" duration="130"/>
   <frame tileid="1983" duration="130"/>
   <frame tileid="2441" duration="130"/>
   <frame tileid="2452" duration="130"/>
   <frame tileid="2463" duration="130"/>
  </animation>
 </tile>
 <tile id="1962">
  <animation>
   <frame tileid="1962" duration="130"/>
   <frame tileid="1973" duration="130"/>
   <frame tileid="1984" duration="130"/>
   <frame tileid="2442" duration="130"/>
   <frame tileid="2453" duration="130"/>
   <frame tileid="2464" duration="130"/>
  </animation>
 </tile>
 <tile id="1963">
  <animation>
   <frame tileid="1963" duration="130"/>
   <frame tileid="1974" duration="130"/>
   <frame tileid="1985" duration="130"/>
   <frame tileid="2443" duration="130"/>
   <frame tileid="2454" duration="130"/>
   <frame tileid="2465" duration="130"/>
  </animation>
 </tile>
 <tile id="1964">
  <animation>
   <frame tileid="1964" duration="130"/>
   <frame tileid="1975" duration="130"/>
   <frame tileid="1986" duration="130"/>
   <frame tileid="2444" duration="130"/>
   <frame tileid="2455" duration="130"/>
   <frame tileid="2466" duration="130"/>
  </animation>
 </tile>
 <tile id="1965">
  <animation>
   <frame tileid="1965" duration="130"/>
   <frame tileid="1976" duration="130"/>
   <frame tileid="1987" duration="130"/>
   <frame tileid="2445" duration="130"/>
   <frame tileid="2456" duration="130"/>
   <frame tileid="2467" duration="130"/>
  </animation>
 </tile>
 <tile id="1966">
  <animation>
   <frame tileid="1966" duration="130"/>
   <frame tileid="1977" duration="130"/>
   <frame tileid="1988" duration="130"/>
   <frame tileid="2446" duration="130"/>
   <frame tileid="2457" duration="130"/>
   <frame tileid="2468" duration="130"/>
  </animation>
 </tile>
 <tile id="1967">
  <animation>
   <frame tileid="1967" duration="130"/>
   <frame tileid="1978" duration="130"/>
   <frame tileid="1989" duration="130"/>
   <frame tileid="2447" duration="130"/>
   <frame tileid="2458" duration="130"/>
   <frame tileid="2469" duration="130"/>
  </animation>
 </tile>
 <tile id="2002">
  <animation>
   <frame tileid="2002" duration="130"/>
   <frame tileid="2013" duration="130"/>
   <frame tileid="2024" duration="130"/>
   <frame tileid="2482" duration="130"/>
   <frame tileid="2493" duration="130"/>
   <frame tileid="2504" duration="130"/>
  </animation>
 </tile>
 <tile id="2003">
  <animation>
   <frame tileid="2003" duration="130"/>
   <frame tileid="2014" duration="130"/>
   <frame tileid="2025" duration="130"/>
   <frame tileid="2483" duration="130"/>
   <frame tileid="2494" duration="130"/>
   <frame tileid="2505" duration="130"/>
  </animation>
 </tile>
 <tile id="2004">
  <animation>
   <frame tileid="2004" duration="130"/>
   <frame tileid="2015" duration="130"/>
   <frame tileid="2026" duration="130"/>
   <frame tileid="2484" duration="130"/>
   <frame tileid="2495" duration="130"/>
   <frame tileid="2506" duration="130"/>
  </animation>
 </tile>
 <tile id="2005">
  <animation>
   <frame tileid="2005" duration="130"/>
   <frame tileid="2016" duration="130"/>
   <frame tileid="2027" duration="130"/>
   <frame tileid="2485" duration="130"/>
   <frame tileid="2496" duration="130"/>
   <frame tileid="2507" duration="130"/>
  </animation>
 </tile>
 <tile id="2006">
  <animation>
   <frame tileid="2006" duration="130"/>
   <frame tileid="2017" duration="130"/>
   <frame tileid="2028" duration="130"/>
   <frame tileid="2486" duration="130"/>
   <frame tileid="2497" duration="130"/>
   <frame tileid="2508" duration="130"/>
  </animation>
 </tile>
 <tile id="2007">
  <animation>
   <frame tileid="2007" duration="130"/>
   <frame tileid="2018" duration="130"/>
   <frame tileid="2029" duration="130"/>
   <frame tileid="2487" duration="130"/>
   <frame tileid="2498" duration="130"/>
   <frame tileid="2509" duration="130"/>
  </animation>
 </tile>
 <tile id="2042">
  <animation>
   <frame tileid="2042" duration="130"/>
   <frame tileid="2053" duration="130"/>
   <frame tileid="2064" duration="130"/>
   <frame tileid="2522" duration="130"/>
   <frame tileid="2533" duration="130"/>
   <frame tileid="2544" duration="130"/>
  </animation>
 </tile>
 <tile id="2043">
  <animation>
   <frame tileid="2043" duration="130"/>
   <frame tileid="2054" duration="130"/>
   <frame tileid="2065" duration="130"/>
   <frame tileid="2523" duration="130"/>
   <frame tileid="2534" duration="130"/>
   <frame tileid="2545" duration="130"/>
  </animation>
 </tile>
 <tile id="2044">
  <animation>
   <frame tileid="2044" duration="130"/>
   <frame tileid="2055" duration="130"/>
   <frame tileid="2066" duration="130"/>
   <frame tileid="2524" duration="130"/>
   <frame tileid="2535" duration="130"/>
   <frame tileid="2546" duration="130"/>
  </animation>
 </tile>
 <tile id="2083">
  <animation>
   <frame tileid="2083" duration="130"/>
   <frame tileid="2094" duration="130"/>
   <frame tileid="2105" duration="130"/>
   <frame tileid="2563" duration="130"/>
   <frame tileid="2574" duration="130"/>
   <frame tileid="2585" duration="130"/>
  </animation>
 </tile>
 <tile id="2084">
  <animation>
   <frame tileid="2084" duration="130"/>
   <frame tileid="2095" duration="130"/>
   <frame tileid="2106" duration="130"/>
   <frame tileid="2564" duration="130"/>
   <frame tileid="2575" duration="130"/>
   <frame tileid="2586" duration="130"/>
  </animation>
 </tile>
 <tile id="2085">
  <animation>
   <frame tileid="2085" duration="130"/>
   <frame tileid="2096" duration="130"/>
   <frame tileid="2107" duration="130"/>
   <frame tileid="2565" duration="130"/>
   <frame tileid="2576" duration="130"/>
   <frame tileid="2587" duration="130"/>
  </animation>
 </tile>
 <tile id="2086">
  <animation>
   <frame tileid="2086" duration="130"/>
   <frame tileid="2097" duration="130"/>
   <frame tileid="2108" duration="130"/>
   <frame tileid="2566" duration="130"/>
   <frame tileid="2577" duration="130"/>
   <frame tileid="2588" duration="130"/>
  </animation>
 </tile>
 <tile id="2125">
  <animation>
   <frame tileid="2125" duration="130"/>
   <frame tileid="2136" duration="130"/>
   <frame tileid="2147" duration="130"/>
   <frame tileid="2605" duration="130"/>
   <frame tileid="2616" duration="130"/>
   <frame tileid="2627" duration="130"/>
  </animation>
 </tile>
 <tile id="2864">
  <animation>
   <frame tileid="2864" duration="700"/>
   <frame tileid="2867" duration="700"/>
  </animation>
 </tile>
 <tile id="2865">
  <animation>
   <frame tileid="2865" duration="700"/>
   <frame tileid="2868" duration="700"/>
  </animation>
 </tile>
 <tile id="2870">
  <animation>
   <frame tileid="2870" duration="700"/>
   <frame tileid="2873" duration="700"/>
  </animation>
 </tile>
 <tile id="2871">
  <animation>
   <frame tileid="2871" duration="700"/>
   <frame tileid="2874" duration="700"/>
  </animation>
 </tile>
 <tile id="2904">
  <animation>
   <frame tileid="2904" duration="700"/>
   <frame tileid="2907" duration="700"/>
  </animation>
 </tile>
 <tile id="2905">
  <animation>
   <frame tileid="2905" duration="700"/>
   <frame tileid="2908" duration="700"/>
  </animation>
 </tile>
 <tile id="2944">
  <animation>
   <frame tileid="2944" duration="700"/>
   <frame tileid="2947" duration="700"/>
  </animation>
 </tile>
 <tile id="2945">
  <animation>
   <frame tileid="2945" duration="700"/>
   <frame tileid="2948" duration="700"/>
  </animation>
 </tile>
 <tile id="2984">
  <animation>
   <frame tileid="2984" duration="700"/>
   <frame tileid="2987" duration="700"/>
  </animation>
 </tile>
 <tile id="2985">
  <animation>
   <frame tileid="2985" duration="700"/>
   <frame tileid="2988" duration="700"/>
  </animation>
 </tile>
 <tile id="3100">
  <animation>
   <frame tileid="3100" duration="320"/>
   <frame tileid="3106" duration="320"/>
   <frame tileid="3112" duration="320"/>
   <frame tileid="3118" duration="320"/>
  </animation>
 </tile>
 <tile id="3139">
  <animation>
   <frame tileid="3139" duration="320"/>
   <frame tileid="3145" duration="320"/>
   <frame tileid="3151" duration="320"/>
   <frame tileid="3157" duration="320"/>
  </animation>
 </tile>
 <tile id="3140">
  <animation>
   <frame tileid="3140" duration="320"/>
   <frame tileid="3146" duration="320"/>
   <frame tileid="3152" duration="320"/>
   <frame tileid="3158" duration="320"/>
  </animation>
 </tile>
 <tile id="3141">
  <animation>
   <frame tileid="3141" duration="320"/>
   <frame tileid="3147" duration="320"/>
   <frame tileid="3153" duration="320"/>
   <frame tileid="3159" duration="320"/>
  </animation>
 </tile>
 <tile id="3180">
  <animation>
   <frame tileid="3180" duration="320"/>
   <frame tileid="3186" duration="320"/>
   <frame tileid="3192" duration="320"/>
   <frame tileid="3198" duration="320"/>
  </animation>
 </tile>
 <tile id="3181">
  <animation>
   <frame tileid="3181" duration="320"/>
   <frame tileid="3187" duration="320"/>
   <frame tileid="3193" duration="320"/>
   <frame tileid="3199" duration="320"/>
  </animation>
 </tile>
 <tile id="3220">
  <animation>
   <frame tileid="3220" duration="320"/>
   <frame tileid="3226" duration="320"/>
   <frame tileid="3232" duration="320"/>
   <frame tileid="3238" duration="320"/>
  </animation>
 </tile>
 <tile id="3221">
  <animation>
   <frame tileid="3221" duration="320"/>
   <frame tileid="3227" duration="320"/>
   <frame tileid="3233" duration="320"/>
   <frame tileid="3239" duration="320"/>
  </animation>
 </tile>
</tileset>
