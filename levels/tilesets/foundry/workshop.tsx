<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry workshop" tilewidth="8" tileheight="8" tilecount="2184" columns="39">
 <image source="../../../charset/level/foundry/workshop.png" width="312" height="448"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="78" type="wall"/>
 <tile id="79" type="wall"/>
 <tile id="80" type="wall"/>
 <tile id="81" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="86" type="wall"/>
 <tile id="87" type="wall"/>
 <tile id="88" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="92" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="97" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="101" type="wall"/>
 <tile id="102" type="wall"/>
 <tile id="103" type="wall"/>
 <tile id="104" type="wall"/>
 <tile id="106" type="wall"/>
 <tile id="107" type="wall"/>
 <tile id="108" type="wall"/>
 <tile id="109" type="wall"/>
 <tile id="110" type="wall"/>
 <tile id="112" type="wall"/>
 <tile id="113" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="119" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="125" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="128" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="145" type="wall"/>
 <tile id="146" type="wall"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="156" type="wall"/>
 <tile id="157" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="160" type="wall"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="173" type="wall"/>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall"/>
 <tile id="179" type="wall"/>
 <tile id="180" type="wall"/>
 <tile id="181" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall"/>
 <tile id="187" type="wall"/>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="206" type="wall"/>
 <tile id="207" type="wall"/>
 <tile id="339" type="wall"/>
 <tile id="340" type="wall"/>
 <tile id="341" type="wall"/>
 <tile id="342" type="wall"/>
 <tile id="343" type="wall"/>
 <tile id="346" type="wall"/>
 <tile id="347" type="wall"/>
 <tile id="348" type="wall"/>
 <tile id="364" type="wall"/>
 <tile id="365" type="wall"/>
 <tile id="366" type="wall"/>
 <tile id="367" type="wall"/>
 <tile id="368" type="wall"/>
 <tile id="369" type="wall"/>
 <tile id="371" type="wall"/>
 <tile id="372" type="wall"/>
 <tile id="373" type="wall"/>
 <tile id="374" type="wall"/>
 <tile id="375" type="wall"/>
 <tile id="376" type="wall"/>
 <tile id="378" type="wall"/>
 <tile id="379" type="wall"/>
 <tile id="380" type="wall"/>
 <tile id="381" type="wall"/>
 <tile id="382" type="wall"/>
 <tile id="385" type="wall"/>
 <tile id="386" type="wall"/>
 <tile id="403" type="wall"/>
 <tile id="404" type="wall"/>
 <tile id="405" type="wall"/>
 <tile id="406" type="wall"/>
 <tile id="407" type="wall"/>
 <tile id="408" type="wall"/>
 <tile id="410" type="wall"/>
 <tile id="411" type="wall"/>
 <tile id="412" type="wall"/>
 <tile id="413" type="wall"/>
 <tile id="414" type="wall"/>
 <tile id="415" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="421" type="wall"/>
 <tile id="442" type="wall"/>
 <tile id="443" type="wall"/>
 <tile id="444" type="wall"/>
 <tile id="445" type="wall"/>
 <tile id="446" type="wall"/>
 <tile id="447" type="wall"/>
 <tile id="449" type="wall"/>
 <tile id="450" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="481" type="wall"/>
 <tile id="482" type="wall"/>
 <tile id="483" type="wall"/>
 <tile id="484" type="wall"/>
 <tile id="485" type="wall"/>
 <tile id="486" type="wall"/>
 <tile id="488" type="wall"/>
 <tile id="489" type="wall"/>
 <tile id="490" type="wall"/>
 <tile id="491" type="wall"/>
 <tile id="492" type="wall"/>
 <tile id="493" type="wall"/>
 <tile id="501" type="wall"/>
 <tile id="502" type="wall"/>
 <tile id="503" type="wall"/>
 <tile id="504" type="wall"/>
 <tile id="535" type="wall"/>
 <tile id="536" type="wall"/>
 <tile id="537" type="wall"/>
 <tile id="538" type="wall"/>
 <tile id="540" type="wall"/>
 <tile id="541" type="wall"/>
 <tile id="542" type="wall"/>
 <tile id="543" type="wall"/>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="170"/>
   <frame tileid="567" duration="170"/>
   <frame tileid="572" duration="170"/>
  </animation>
 </tile>
 <tile id="574" type="wall"/>
 <tile id="575" type="wall"/>
 <tile id="576" type="wall"/>
 <tile id="577" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="598" type="wall"/>
 <tile id="599" type="wall"/>
 <tile id="600" type="wall"/>
 <tile id="601" type="wall"/>
 <tile id="613" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="615" type="wall"/>
 <tile id="616" type="wall"/>
 <tile id="637" type="wall"/>
 <tile id="638" type="wall"/>
 <tile id="639" type="wall"/>
 <tile id="640" type="wall"/>
 <tile id="789" type="wall"/>
 <tile id="790" type="wall"/>
 <tile id="791" type="wall"/>
 <tile id="793" type="wall"/>
 <tile id="794" type="wall"/>
 <tile id="795" type="wall"/>
 <tile id="796" type="wall"/>
 <tile id="797" type="wall"/>
 <tile id="799" type="wall"/>
 <tile id="800" type="wall"/>
 <tile id="801" type="wall"/>
 <tile id="802" type="wall"/>
 <tile id="804" type="wall"/>
 <tile id="805" type="wall"/>
 <tile id="806" type="wall"/>
 <tile id="812" type="wall"/>
 <tile id="813" type="wall"/>
 <tile id="820" type="wall"/>
 <tile id="821" type="wall"/>
 <tile id="822" type="wall"/>
 <tile id="823" type="wall"/>
 <tile id="824" type="wall"/>
 <tile id="825" type="wall"/>
 <tile id="828" type="wall"/>
 <tile id="829" type="wall"/>
 <tile id="830" type="wall"/>
 <tile id="832" type="wall"/>
 <tile id="833" type="wall"/>
 <tile id="834" type="wall"/>
 <tile id="835" type="wall"/>
 <tile id="836" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall"/>
 <tile id="840" type="wall"/>
 <tile id="841" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="844" type="wall"/>
 <tile id="845" type="wall"/>
 <tile id="847" type="wall"/>
 <tile id="848" type="wall"/>
 <tile id="849" type="wall"/>
 <tile id="859" type="wall"/>
 <tile id="860" type="wall"/>
 <tile id="861" type="wall"/>
 <tile id="862" type="wall"/>
 <tile id="863" type="wall"/>
 <tile id="864" type="wall"/>
 <tile id="872" type="wall"/>
 <tile id="873" type="wall"/>
 <tile id="874" type="wall"/>
 <tile id="897" type="wall"/>
 <tile id="898" type="wall"/>
 <tile id="899" type="wall"/>
 <tile id="900" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="902" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="1054">
  <animation>
   <frame tileid="1054" duration="420"/>
   <frame tileid="1065" duration="420"/>
  </animation>
 </tile>
 <tile id="1058">
  <animation>
   <frame tileid="1058" duration="420"/>
   <frame tileid="1069" duration="420"/>
  </animation>
 </tile>
 <tile id="1075">
  <animation>
   <frame tileid="1075" duration="480"/>
   <frame tileid="1079" duration="480"/>
  </animation>
 </tile>
 <tile id="1076">
  <animation>
   <frame tileid="1076" duration="480"/>
   <frame tileid="1080" duration="480"/>
  </animation>
 </tile>
 <tile id="1077">
  <animation>
   <frame tileid="1077" duration="480"/>
   <frame tileid="1081" duration="480"/>
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1093" duration="420"/>
   <frame tileid="1104" duration="420"/>
  </animation>
 </tile>
 <tile id="1094">
  <animation>
   <frame tileid="1094" duration="420"/>
   <frame tileid="1105" duration="420"/>
  </animation>
 </tile>
 <tile id="1095">
  <animation>
   <frame tileid="1095" duration="420"/>
   <frame tileid="1106" duration="420"/>
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1096" duration="420"/>
   <frame tileid="1107" duration="420"/>
  </animation>
 </tile>
 <tile id="1097">
  <animation>
   <frame tileid="1097" duration="420"/>
   <frame tileid="1108" duration="420"/>
  </animation>
 </tile>
 <tile id="1098">
  <animation>
   <frame tileid="1098" duration="420"/>
   <frame tileid="1109" duration="420"/>
  </animation>
 </tile>
 <tile id="1099">
  <animation>
   <frame tileid="1099" duration="420"/>
   <frame tileid="1110" duration="420"/>
  </animation>
 </tile>
 <tile id="1100">
  <animation>
   <frame tileid="1100" duration="420"/>
   <frame tileid="1111" duration="420"/>
  </animation>
 </tile>
 <tile id="1114">
  <animation>
   <frame tileid="1114" duration="480"/>
   <frame tileid="1118" duration="480"/>
  </animation>
 </tile>
 <tile id="1115">
  <animation>
   <frame tileid="1115" duration="480"/>
   <frame tileid="1119" duration="480"/>
  </animation>
 </tile>
 <tile id="1116">
  <animation>
   <frame tileid="1116" duration="480"/>
   <frame tileid="1120" duration="480"/>
  </animation>
 </tile>
 <tile id="1132">
  <animation>
   <frame tileid="1132" duration="420"/>
   <frame tileid="1143" duration="420"/>
  </animation>
 </tile>
 <tile id="1133">
  <animation>
   <frame tileid="1133" duration="420"/>
   <frame tileid="1144" duration="420"/>
  </animation>
 </tile>
 <tile id="1134">
  <animation>
   <frame tileid="1134" duration="420"/>
   <frame tileid="1145" duration="420"/>
  </animation>
 </tile>
 <tile id="1135">
  <animation>
   <frame tileid="1135" duration="420"/>
   <frame tileid="1146" duration="420"/>
  </animation>
 </tile>
 <tile id="1136">
  <animation>
   <frame tileid="1136" duration="420"/>
   <frame tileid="1147" duration="420"/>
  </animation>
 </tile>
 <tile id="1137">
  <animation>
   <frame tileid="1137" duration="420"/>
   <frame tileid="1148" duration="420"/>
  </animation>
 </tile>
 <tile id="1138">
  <animation>
   <frame tileid="1138" duration="420"/>
   <frame tileid="1149" duration="420"/>
  </animation>
 </tile>
 <tile id="1139">
  <animation>
   <frame tileid="1139" duration="420"/>
   <frame tileid="1150" duration="420"/>
  </animation>
 </tile>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="480"/>
   <frame tileid="1157" duration="480"/>
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1154" duration="480"/>
   <frame tileid="1158" duration="480"/>
  </animation>
 </tile>
 <tile id="1155">
  <animation>
   <frame tileid="1155" duration="480"/>
   <frame tileid="1159" duration="480"/>
  </animation>
 </tile>
 <tile id="1170" type="wall"/>
 <tile id="1179" type="wall"/>
 <tile id="1192">
  <animation>
   <frame tileid="1192" duration="480"/>
   <frame tileid="1196" duration="480"/>
  </animation>
 </tile>
 <tile id="1194">
  <animation>
   <frame tileid="1194" duration="480"/>
   <frame tileid="1198" duration="480"/>
  </animation>
 </tile>
 <tile id="1231">
  <animation>
   <frame tileid="1231" duration="480"/>
   <frame tileid="1235" duration="480"/>
  </animation>
 </tile>
 <tile id="1232">
  <animation>
   <frame tileid="1232" duration="480"/>
   <frame tileid="1236" duration="480"/>
  </animation>
 </tile>
 <tile id="1233">
  <animation>
   <frame tileid="1233" duration="480"/>
   <frame tileid="1237" duration="480"/>
  </animation>
 </tile>
 <tile id="1270">
  <animation>
   <frame tileid="1270" duration="480"/>
   <frame tileid="1274" duration="480"/>
  </animation>
 </tile>
 <tile id="1271">
  <animation>
   <frame tileid="1271" duration="480"/>
   <frame tileid="1275" duration="480"/>
  </animation>
 </tile>
 <tile id="1272">
  <animation>
   <frame tileid="1272" duration="480"/>
   <frame tileid="1276" duration="480"/>
  </animation>
 </tile>
 <tile id="1309">
  <animation>
   <frame tileid="1309" duration="480"/>
   <frame tileid="1313" duration="480"/>
  </animation>
 </tile>
 <tile id="1310">
  <animation>
   <frame tileid="1310" duration="480"/>
   <frame tileid="1314" duration="480"/>
  </animation>
 </tile>
 <tile id="1311">
  <animation>
   <frame tileid="1311" duration="480"/>
   <frame tileid="1315" duration="480"/>
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1483" duration="160"/>
   <frame tileid="1486" duration="160"/>
   <frame tileid="1489" duration="160"/>
   <frame tileid="1492" duration="160"/>
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1508" duration="160"/>
   <frame tileid="1512" duration="160"/>
   <frame tileid="1516" duration="160"/>
   <frame tileid="1520" duration="160"/>
  </animation>
 </tile>
 <tile id="1521">
  <animation>
   <frame tileid="1521" duration="160"/>
   <frame tileid="1524" duration="160"/>
   <frame tileid="1527" duration="160"/>
   <frame tileid="1530" duration="160"/>
  </animation>
 </tile>
 <tile id="1522">
  <animation>
   <frame tileid="1522" duration="160"/>
   <frame tileid="1525" duration="160"/>
   <frame tileid="1528" duration="160"/>
   <frame tileid="1531" duration="160"/>
  </animation>
 </tile>
 <tile id="1534">
  <animation>
   <frame tileid="1534" duration="160"/>
   <frame tileid="1537" duration="160"/>
   <frame tileid="1540" duration="160"/>
   <frame tileid="1543" duration="160"/>
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="1546" duration="160"/>
   <frame tileid="1550" duration="160"/>
   <frame tileid="1554" duration="160"/>
   <frame tileid="1558" duration="160"/>
  </animation>
 </tile>
 <tile id="1547">
  <animation>
   <frame tileid="1547" duration="160"/>
   <frame tileid="1551" duration="160"/>
   <frame tileid="1555" duration="160"/>
   <frame tileid="1559" duration="160"/>
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="160"/>
   <frame tileid="1575" duration="160"/>
   <frame tileid="1578" duration="160"/>
   <frame tileid="1581" duration="160"/>
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="160"/>
   <frame tileid="1576" duration="160"/>
   <frame tileid="1579" duration="160"/>
   <frame tileid="1582" duration="160"/>
  </animation>
 </tile>
 <tile id="1584">
  <animation>
   <frame tileid="1584" duration="160"/>
   <frame tileid="1588" duration="160"/>
   <frame tileid="1592" duration="160"/>
   <frame tileid="1596" duration="160"/>
  </animation>
 </tile>
 <tile id="1585">
  <animation>
   <frame tileid="1585" duration="160"/>
   <frame tileid="1589" duration="160"/>
   <frame tileid="1593" duration="160"/>
   <frame tileid="1597" duration="160"/>
  </animation>
 </tile>
 <tile id="1772">
  <animation>
   <frame tileid="1772" duration="160"/>
   <frame tileid="1776" duration="160"/>
   <frame tileid="1780" duration="160"/>
   <frame tileid="1784" duration="160"/>
  </animation>
 </tile>
 <tile id="1796">
  <animation>
   <frame tileid="1796" duration="160"/>
   <frame tileid="1800" duration="160"/>
   <frame tileid="1804" duration="160"/>
   <frame tileid="1808" duration="160"/>
  </animation>
 </tile>
 <tile id="1810">
  <animation>
   <frame tileid="1810" duration="160"/>
   <frame tileid="1814" duration="160"/>
   <frame tileid="1818" duration="160"/>
   <frame tileid="1822" duration="160"/>
  </animation>
 </tile>
 <tile id="1811">
  <animation>
   <frame tileid="1811" duration="160"/>
   <frame tileid="1815" duration="160"/>
   <frame tileid="1819" duration="160"/>
   <frame tileid="1823" duration="160"/>
  </animation>
 </tile>
 <tile id="1833">
  <animation>
   <frame tileid="1833" duration="160"/>
   <frame tileid="1837" duration="160"/>
   <frame tileid="1841" duration="160"/>
   <frame tileid="1845" duration="160"/>
  </animation>
 </tile>
 <tile id="1834">
  <animation>
   <frame tileid="1834" duration="160"/>
   <frame tileid="1838" duration="160"/>
   <frame tileid="1842" duration="160"/>
   <frame tileid="1846" duration="160"/>
  </animation>
 </tile>
 <tile id="1835">
  <animation>
   <frame tileid="1835" duration="160"/>
   <frame tileid="1839" duration="160"/>
   <frame tileid="1843" duration="160"/>
   <frame tileid="1847" duration="160"/>
  </animation>
 </tile>
 <tile id="1849">
  <animation>
   <frame tileid="1849" duration="160"/>
   <frame tileid="1853" duration="160"/>
   <frame tileid="1857" duration="160"/>
   <frame tileid="1861" duration="160"/>
  </animation>
 </tile>
 <tile id="1850">
  <animation>
   <frame tileid="1850" duration="160"/>
   <frame tileid="1854" duration="160"/>
   <frame tileid="1858" duration="160"/>
   <frame tileid="1862" duration="160"/>
  </animation>
 </tile>
 <tile id="1990">
  <animation>
   <frame tileid="1990" duration="160"/>
   <frame tileid="1994" duration="160"/>
   <frame tileid="1998" duration="160"/>
   <frame tileid="2002" duration="160"/>
  </animation>
 </tile>
 <tile id="1991">
  <animation>
   <frame tileid="1991" duration="160"/>
   <frame tileid="1995" duration="160"/>
   <frame tileid="1999" duration="160"/>
   <frame tileid="2003" duration="160"/>
  </animation>
 </tile>
 <tile id="2029">
  <animation>
   <frame tileid="2029" duration="160"/>
   <frame tileid="2033" duration="160"/>
   <frame tileid="2037" duration="160"/>
   <frame tileid="2041" duration="160"/>
  </animation>
 </tile>
 <tile id="2030">
  <animation>
   <frame tileid="2030" duration="160"/>
   <frame tileid="2034" duration="160"/>
   <frame tileid="2038" duration="160"/>
   <frame tileid="2042" duration="160"/>
  </animation>
 </tile>
 <tile id="2084">
  <animation>
   <frame tileid="2084" duration="160"/>
   <frame tileid="2088" duration="160"/>
   <frame tileid="2092" duration="160"/>
   <frame tileid="2096" duration="160"/>
  </animation>
 </tile>
 <tile id="2085">
  <animation>
   <frame tileid="2085" duration="160"/>
   <frame tileid="2089" duration="160"/>
   <frame tileid="2093" duration="160"/>
   <frame tileid="2097" duration="160"/>
  </animation>
 </tile>
 <tile id="2122">
  <animation>
   <frame tileid="2122" duration="160"/>
   <frame tileid="2126" duration="160"/>
   <frame tileid="2130" duration="160"/>
   <frame tileid="2134" duration="160"/>
  </animation>
 </tile>
 <tile id="2123">
  <animation>
   <frame tileid="2123" duration="160"/>
   <frame tileid="2127" duration="160"/>
   <frame tileid="2131" duration="160"/>
   <frame tileid="2135" duration="160"/>
  </animation>
 </tile>
 <tile id="2124">
  <animation>
   <frame tileid="2124" duration="160"/>
   <frame tileid="2128" duration="160"/>
   <frame tileid="2132" duration="160"/>
   <frame tileid="2136" duration="160"/>
  </animation>
 </tile>
</tileset>
