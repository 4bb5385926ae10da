<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard water and lava" tilewidth="8" tileheight="8" tilecount="4560" columns="60">
 <image source="../../../charset/level/yard/water-and-lava.png" width="480" height="608"/>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="190"/>
   <frame tileid="827" duration="190"/>
   <frame tileid="833" duration="190"/>
   <frame tileid="839" duration="190"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="190"/>
   <frame tileid="886" duration="190"/>
   <frame tileid="892" duration="190"/>
   <frame tileid="898" duration="190"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="190"/>
   <frame tileid="887" duration="190"/>
   <frame tileid="893" duration="190"/>
   <frame tileid="899" duration="190"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="190"/>
   <frame tileid="945" duration="190"/>
   <frame tileid="951" duration="190"/>
   <frame tileid="957" duration="190"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="190"/>
   <frame tileid="946" duration="190"/>
   <frame tileid="952" duration="190"/>
   <frame tileid="958" duration="190"/>
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="190"/>
   <frame tileid="947" duration="190"/>
   <frame tileid="953" duration="190"/>
   <frame tileid="959" duration="190"/>
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="240"/>
   <frame tileid="235" duration="240"/>
   <frame tileid="237" duration="240"/>
   <frame tileid="239" duration="240"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="190"/>
   <frame tileid="809" duration="190"/>
   <frame tileid="1289" duration="190"/>
   <frame tileid="1769" duration="190"/>
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="190"/>
   <frame tileid="810" duration="190"/>
   <frame tileid="1290" duration="190"/>
   <frame tileid="1770" duration="190"/>
  </animation>
 </tile>
 <tile id="287">
  <animation>
   <frame tileid="287" duration="190"/>
   <frame tileid="1003" duration="190"/>
   <frame tileid="1009" duration="190"/>
   <frame tileid="1015" duration="190"/>
  </animation>
 </tile>
 <tile id="288">
  <animation>
   <frame tileid="288" duration="190"/>
   <frame tileid="1004" duration="190"/>
   <frame tileid="1010" duration="190"/>
   <frame tileid="1016" duration="190"/>
  </animation>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="190"/>
   <frame tileid="1005" duration="190"/>
   <frame tileid="1011" duration="190"/>
   <frame tileid="1017" duration="190"/>
  </animation>
 </tile>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="190"/>
   <frame tileid="1007" duration="190"/>
   <frame tileid="1013" duration="190"/>
   <frame tileid="1019" duration="190"/>
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="190"/>
   <frame tileid="865" duration="190"/>
   <frame tileid="1345" duration="190"/>
   <frame tileid="1825" duration="190"/>
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="190"/>
   <frame tileid="866" duration="190"/>
   <frame tileid="1346" duration="190"/>
   <frame tileid="1826" duration="190"/>
  </animation>
 </tile>
 <tile id="328">
  <animation>
   <frame tileid="328" duration="190"/>
   <frame tileid="867" duration="190"/>
   <frame tileid="1347" duration="190"/>
   <frame tileid="1827" duration="190"/>
  </animation>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="190"/>
   <frame tileid="868" duration="190"/>
   <frame tileid="1348" duration="190"/>
   <frame tileid="1828" duration="190"/>
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="190"/>
   <frame tileid="869" duration="190"/>
   <frame tileid="1349" duration="190"/>
   <frame tileid="1829" duration="190"/>
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="190"/>
   <frame tileid="870" duration="190"/>
   <frame tileid="1350" duration="190"/>
   <frame tileid="1830" duration="190"/>
  </animation>
 </tile>
 <tile id="332">
  <animation>
   <frame tileid="332" duration="190"/>
   <frame tileid="871" duration="190"/>
   <frame tileid="1351" duration="190"/>
   <frame tileid="1831" duration="190"/>
  </animation>
 </tile>
 <tile id="333">
  <animation>
   <frame tileid="333" duration="190"/>
   <frame tileid="872" duration="190"/>
   <frame tileid="1352" duration="190"/>
   <frame tileid="1832" duration="190"/>
  </animation>
 </tile>
 <tile id="334">
  <animation>
   <frame tileid="334" duration="190"/>
   <frame tileid="873" duration="190"/>
   <frame tileid="1353" duration="190"/>
   <frame tileid="1833" duration="190"/>
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="190"/>
   <frame tileid="874" duration="190"/>
   <frame tileid="1354" duration="190"/>
   <frame tileid="1834" duration="190"/>
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="190"/>
   <frame tileid="875" duration="190"/>
   <frame tileid="1355" duration="190"/>
   <frame tileid="1835" duration="190"/>
  </animation>
 </tile>
 <tile id="347">
  <animation>
   <frame tileid="347" duration="190"/>
   <frame tileid="1063" duration="190"/>
   <frame tileid="1069" duration="190"/>
   <frame tileid="1075" duration="190"/>
  </animation>
 </tile>
 <tile id="372">
  <animation>
   <frame tileid="372" duration="190"/>
   <frame tileid="911" duration="190"/>
   <frame tileid="1391" duration="190"/>
   <frame tileid="1871" duration="190"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="190"/>
   <frame tileid="912" duration="190"/>
   <frame tileid="1392" duration="190"/>
   <frame tileid="1872" duration="190"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="190"/>
   <frame tileid="913" duration="190"/>
   <frame tileid="1393" duration="190"/>
   <frame tileid="1873" duration="190"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="190"/>
   <frame tileid="914" duration="190"/>
   <frame tileid="1394" duration="190"/>
   <frame tileid="1874" duration="190"/>
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="190"/>
   <frame tileid="917" duration="190"/>
   <frame tileid="1397" duration="190"/>
   <frame tileid="1877" duration="190"/>
  </animation>
 </tile>
 <tile id="379">
  <animation>
   <frame tileid="379" duration="190"/>
   <frame tileid="918" duration="190"/>
   <frame tileid="1398" duration="190"/>
   <frame tileid="1878" duration="190"/>
  </animation>
 </tile>
 <tile id="383">
  <animation>
   <frame tileid="383" duration="190"/>
   <frame tileid="922" duration="190"/>
   <frame tileid="1402" duration="190"/>
   <frame tileid="1882" duration="190"/>
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="190"/>
   <frame tileid="923" duration="190"/>
   <frame tileid="1403" duration="190"/>
   <frame tileid="1883" duration="190"/>
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="190"/>
   <frame tileid="924" duration="190"/>
   <frame tileid="1404" duration="190"/>
   <frame tileid="1884" duration="190"/>
  </animation>
 </tile>
 <tile id="387">
  <animation>
   <frame tileid="387" duration="190"/>
   <frame tileid="926" duration="190"/>
   <frame tileid="1406" duration="190"/>
   <frame tileid="1886" duration="190"/>
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="190"/>
   <frame tileid="927" duration="190"/>
   <frame tileid="1407" duration="190"/>
   <frame tileid="1887" duration="190"/>
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="190"/>
   <frame tileid="928" duration="190"/>
   <frame tileid="1408" duration="190"/>
   <frame tileid="1888" duration="190"/>
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="190"/>
   <frame tileid="929" duration="190"/>
   <frame tileid="1409" duration="190"/>
   <frame tileid="1889" duration="190"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="190"/>
   <frame tileid="930" duration="190"/>
   <frame tileid="1410" duration="190"/>
   <frame tileid="1890" duration="190"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="190"/>
   <frame tileid="931" duration="190"/>
   <frame tileid="1411" duration="190"/>
   <frame tileid="1891" duration="190"/>
  </animation>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="190"/>
   <frame tileid="932" duration="190"/>
   <frame tileid="1412" duration="190"/>
   <frame tileid="1892" duration="190"/>
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="190"/>
   <frame tileid="933" duration="190"/>
   <frame tileid="1413" duration="190"/>
   <frame tileid="1893" duration="190"/>
  </animation>
 </tile>
 <tile id="395">
  <animation>
   <frame tileid="395" duration="190"/>
   <frame tileid="934" duration="190"/>
   <frame tileid="1414" duration="190"/>
   <frame tileid="1894" duration="190"/>
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="190"/>
   <frame tileid="935" duration="190"/>
   <frame tileid="1415" duration="190"/>
   <frame tileid="1895" duration="190"/>
  </animation>
 </tile>
 <tile id="397">
  <animation>
   <frame tileid="397" duration="190"/>
   <frame tileid="936" duration="190"/>
   <frame tileid="1416" duration="190"/>
   <frame tileid="1896" duration="190"/>
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="190"/>
   <frame tileid="937" duration="190"/>
   <frame tileid="1417" duration="190"/>
   <frame tileid="1897" duration="190"/>
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="190"/>
   <frame tileid="938" duration="190"/>
   <frame tileid="1418" duration="190"/>
   <frame tileid="1898" duration="190"/>
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="190"/>
   <frame tileid="939" duration="190"/>
   <frame tileid="1419" duration="190"/>
   <frame tileid="1899" duration="190"/>
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="190"/>
   <frame tileid="940" duration="190"/>
   <frame tileid="1420" duration="190"/>
   <frame tileid="1900" duration="190"/>
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="190"/>
   <frame tileid="941" duration="190"/>
   <frame tileid="1421" duration="190"/>
   <frame tileid="1901" duration="190"/>
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="190"/>
   <frame tileid="1123" duration="190"/>
   <frame tileid="1129" duration="190"/>
   <frame tileid="1135" duration="190"/>
  </animation>
 </tile>
 <tile id="424">
  <animation>
   <frame tileid="424" duration="190"/>
   <frame tileid="963" duration="190"/>
   <frame tileid="1443" duration="190"/>
   <frame tileid="1923" duration="190"/>
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="190"/>
   <frame tileid="964" duration="190"/>
   <frame tileid="1444" duration="190"/>
   <frame tileid="1924" duration="190"/>
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="190"/>
   <frame tileid="965" duration="190"/>
   <frame tileid="1445" duration="190"/>
   <frame tileid="1925" duration="190"/>
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="190"/>
   <frame tileid="966" duration="190"/>
   <frame tileid="1446" duration="190"/>
   <frame tileid="1926" duration="190"/>
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="190"/>
   <frame tileid="967" duration="190"/>
   <frame tileid="1447" duration="190"/>
   <frame tileid="1927" duration="190"/>
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="190"/>
   <frame tileid="968" duration="190"/>
   <frame tileid="1448" duration="190"/>
   <frame tileid="1928" duration="190"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="190"/>
   <frame tileid="969" duration="190"/>
   <frame tileid="1449" duration="190"/>
   <frame tileid="1929" duration="190"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="190"/>
   <frame tileid="970" duration="190"/>
   <frame tileid="1450" duration="190"/>
   <frame tileid="1930" duration="190"/>
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="190"/>
   <frame tileid="971" duration="190"/>
   <frame tileid="1451" duration="190"/>
   <frame tileid="1931" duration="190"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="190"/>
   <frame tileid="972" duration="190"/>
   <frame tileid="1452" duration="190"/>
   <frame tileid="1932" duration="190"/>
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="190"/>
   <frame tileid="973" duration="190"/>
   <frame tileid="1453" duration="190"/>
   <frame tileid="1933" duration="190"/>
  </animation>
 </tile>
 <tile id="435">
  <animation>
   <frame tileid="435" duration="190"/>
   <frame tileid="974" duration="190"/>
   <frame tileid="1454" duration="190"/>
   <frame tileid="1934" duration="190"/>
  </animation>
 </tile>
 <tile id="436">
  <animation>
   <frame tileid="436" duration="190"/>
   <frame tileid="975" duration="190"/>
   <frame tileid="1455" duration="190"/>
   <frame tileid="1935" duration="190"/>
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="190"/>
   <frame tileid="976" duration="190"/>
   <frame tileid="1456" duration="190"/>
   <frame tileid="1936" duration="190"/>
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="190"/>
   <frame tileid="977" duration="190"/>
   <frame tileid="1457" duration="190"/>
   <frame tileid="1937" duration="190"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="190"/>
   <frame tileid="978" duration="190"/>
   <frame tileid="1458" duration="190"/>
   <frame tileid="1938" duration="190"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="190"/>
   <frame tileid="979" duration="190"/>
   <frame tileid="1459" duration="190"/>
   <frame tileid="1939" duration="190"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="190"/>
   <frame tileid="980" duration="190"/>
   <frame tileid="1460" duration="190"/>
   <frame tileid="1940" duration="190"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="190"/>
   <frame tileid="981" duration="190"/>
   <frame tileid="1461" duration="190"/>
   <frame tileid="1941" duration="190"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="190"/>
   <frame tileid="982" duration="190"/>
   <frame tileid="1462" duration="190"/>
   <frame tileid="1942" duration="190"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="190"/>
   <frame tileid="983" duration="190"/>
   <frame tileid="1463" duration="190"/>
   <frame tileid="1943" duration="190"/>
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="190"/>
   <frame tileid="984" duration="190"/>
   <frame tileid="1464" duration="190"/>
   <frame tileid="1944" duration="190"/>
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="190"/>
   <frame tileid="985" duration="190"/>
   <frame tileid="1465" duration="190"/>
   <frame tileid="1945" duration="190"/>
  </animation>
 </tile>
 <tile id="447">
  <animation>
   <frame tileid="447" duration="190"/>
   <frame tileid="986" duration="190"/>
   <frame tileid="1466" duration="190"/>
   <frame tileid="1946" duration="190"/>
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="190"/>
   <frame tileid="994" duration="190"/>
   <frame tileid="1474" duration="190"/>
   <frame tileid="1954" duration="190"/>
  </animation>
 </tile>
 <tile id="456">
  <animation>
   <frame tileid="456" duration="190"/>
   <frame tileid="995" duration="190"/>
   <frame tileid="1475" duration="190"/>
   <frame tileid="1955" duration="190"/>
  </animation>
 </tile>
 <tile id="457">
  <animation>
   <frame tileid="457" duration="190"/>
   <frame tileid="996" duration="190"/>
   <frame tileid="1476" duration="190"/>
   <frame tileid="1956" duration="190"/>
  </animation>
 </tile>
 <tile id="458">
  <animation>
   <frame tileid="458" duration="190"/>
   <frame tileid="997" duration="190"/>
   <frame tileid="1477" duration="190"/>
   <frame tileid="1957" duration="190"/>
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="190"/>
   <frame tileid="998" duration="190"/>
   <frame tileid="1478" duration="190"/>
   <frame tileid="1958" duration="190"/>
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="190"/>
   <frame tileid="999" duration="190"/>
   <frame tileid="1479" duration="190"/>
   <frame tileid="1959" duration="190"/>
  </animation>
 </tile>
 <tile id="461">
  <animation>
   <frame tileid="461" duration="190"/>
   <frame tileid="1000" duration="190"/>
   <frame tileid="1480" duration="190"/>
   <frame tileid="1960" duration="190"/>
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="190"/>
   <frame tileid="1021" duration="190"/>
   <frame tileid="1501" duration="190"/>
   <frame tileid="1981" duration="190"/>
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="190"/>
   <frame tileid="1022" duration="190"/>
   <frame tileid="1502" duration="190"/>
   <frame tileid="1982" duration="190"/>
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="190"/>
   <frame tileid="1023" duration="190"/>
   <frame tileid="1503" duration="190"/>
   <frame tileid="1983" duration="190"/>
  </animation>
 </tile>
 <tile id="485">
  <animation>
   <frame tileid="485" duration="190"/>
   <frame tileid="1024" duration="190"/>
   <frame tileid="1504" duration="190"/>
   <frame tileid="1984" duration="190"/>
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="190"/>
   <frame tileid="1025" duration="190"/>
   <frame tileid="1505" duration="190"/>
   <frame tileid="1985" duration="190"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="190"/>
   <frame tileid="1027" duration="190"/>
   <frame tileid="1507" duration="190"/>
   <frame tileid="1987" duration="190"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="190"/>
   <frame tileid="1028" duration="190"/>
   <frame tileid="1508" duration="190"/>
   <frame tileid="1988" duration="190"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="190"/>
   <frame tileid="1029" duration="190"/>
   <frame tileid="1509" duration="190"/>
   <frame tileid="1989" duration="190"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="190"/>
   <frame tileid="1030" duration="190"/>
   <frame tileid="1510" duration="190"/>
   <frame tileid="1990" duration="190"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="190"/>
   <frame tileid="1031" duration="190"/>
   <frame tileid="1511" duration="190"/>
   <frame tileid="1991" duration="190"/>
  </animation>
 </tile>
 <tile id="499">
  <animation>
   <frame tileid="499" duration="190"/>
   <frame tileid="1038" duration="190"/>
   <frame tileid="1518" duration="190"/>
   <frame tileid="1998" duration="190"/>
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="190"/>
   <frame tileid="1039" duration="190"/>
   <frame tileid="1519" duration="190"/>
   <frame tileid="1999" duration="190"/>
  </animation>
 </tile>
 <tile id="501">
  <animation>
   <frame tileid="501" duration="190"/>
   <frame tileid="1040" duration="190"/>
   <frame tileid="1520" duration="190"/>
   <frame tileid="2000" duration="190"/>
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="190"/>
   <frame tileid="1041" duration="190"/>
   <frame tileid="1521" duration="190"/>
   <frame tileid="2001" duration="190"/>
  </animation>
 </tile>
 <tile id="503">
  <animation>
   <frame tileid="503" duration="190"/>
   <frame tileid="1042" duration="190"/>
   <frame tileid="1522" duration="190"/>
   <frame tileid="2002" duration="190"/>
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="190"/>
   <frame tileid="1080" duration="190"/>
   <frame tileid="1560" duration="190"/>
   <frame tileid="2040" duration="190"/>
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="190"/>
   <frame tileid="1081" duration="190"/>
   <frame tileid="1561" duration="190"/>
   <frame tileid="2041" duration="190"/>
  </animation>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="190"/>
   <frame tileid="1082" duration="190"/>
   <frame tileid="1562" duration="190"/>
   <frame tileid="2042" duration="190"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="190"/>
   <frame tileid="1083" duration="190"/>
   <frame tileid="1563" duration="190"/>
   <frame tileid="2043" duration="190"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="190"/>
   <frame tileid="1084" duration="190"/>
   <frame tileid="1564" duration="190"/>
   <frame tileid="2044" duration="190"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="190"/>
   <frame tileid="1085" duration="190"/>
   <frame tileid="1565" duration="190"/>
   <frame tileid="2045" duration="190"/>
  </animation>
 </tile>
 <tile id="547">
  <animation>
   <frame tileid="547" duration="190"/>
   <frame tileid="1086" duration="190"/>
   <frame tileid="1566" duration="190"/>
   <frame tileid="2046" duration="190"/>
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="190"/>
   <frame tileid="1087" duration="190"/>
   <frame tileid="1567" duration="190"/>
   <frame tileid="2047" duration="190"/>
  </animation>
 </tile>
 <tile id="549">
  <animation>
   <frame tileid="549" duration="190"/>
   <frame tileid="1088" duration="190"/>
   <frame tileid="1568" duration="190"/>
   <frame tileid="2048" duration="190"/>
  </animation>
 </tile>
 <tile id="550">
  <animation>
   <frame tileid="550" duration="190"/>
   <frame tileid="1089" duration="190"/>
   <frame tileid="1569" duration="190"/>
   <frame tileid="2049" duration="190"/>
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="190"/>
   <frame tileid="1141" duration="190"/>
   <frame tileid="1621" duration="190"/>
   <frame tileid="2101" duration="190"/>
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="190"/>
   <frame tileid="1142" duration="190"/>
   <frame tileid="1622" duration="190"/>
   <frame tileid="2102" duration="190"/>
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="190"/>
   <frame tileid="1143" duration="190"/>
   <frame tileid="1623" duration="190"/>
   <frame tileid="2103" duration="190"/>
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="605" duration="190"/>
   <frame tileid="1144" duration="190"/>
   <frame tileid="1624" duration="190"/>
   <frame tileid="2104" duration="190"/>
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="190"/>
   <frame tileid="1145" duration="190"/>
   <frame tileid="1625" duration="190"/>
   <frame tileid="2105" duration="190"/>
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="607" duration="190"/>
   <frame tileid="1146" duration="190"/>
   <frame tileid="1626" duration="190"/>
   <frame tileid="2106" duration="190"/>
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="608" duration="190"/>
   <frame tileid="1147" duration="190"/>
   <frame tileid="1627" duration="190"/>
   <frame tileid="2107" duration="190"/>
  </animation>
 </tile>
 <tile id="1543">
  <animation>
   <frame tileid="1543" duration="190"/>
   <frame tileid="1547" duration="190"/>
   <frame tileid="1551" duration="190"/>
   <frame tileid="1555" duration="190"/>
  </animation>
 </tile>
 <tile id="1603">
  <animation>
   <frame tileid="1603" duration="190"/>
   <frame tileid="1607" duration="190"/>
   <frame tileid="1611" duration="190"/>
   <frame tileid="1615" duration="190"/>
  </animation>
 </tile>
 <tile id="1604">
  <animation>
   <frame tileid="1604" duration="190"/>
   <frame tileid="1608" duration="190"/>
   <frame tileid="1612" duration="190"/>
   <frame tileid="1616" duration="190"/>
  </animation>
 </tile>
 <tile id="2286">
  <animation>
   <frame tileid="2286" duration="190"/>
   <frame tileid="2303" duration="190"/>
   <frame tileid="2826" duration="190"/>
   <frame tileid="2843" duration="190"/>
  </animation>
 </tile>
 <tile id="2287">
  <animation>
   <frame tileid="2287" duration="190"/>
   <frame tileid="2304" duration="190"/>
   <frame tileid="2827" duration="190"/>
   <frame tileid="2844" duration="190"/>
  </animation>
 </tile>
 <tile id="2288">
  <animation>
   <frame tileid="2288" duration="190"/>
   <frame tileid="2305" duration="190"/>
   <frame tileid="2828" duration="190"/>
   <frame tileid="2845" duration="190"/>
  </animation>
 </tile>
 <tile id="2346">
  <animation>
   <frame tileid="2346" duration="190"/>
   <frame tileid="2363" duration="190"/>
   <frame tileid="2886" duration="190"/>
   <frame tileid="2903" duration="190"/>
  </animation>
 </tile>
 <tile id="2347">
  <animation>
   <frame tileid="2347" duration="190"/>
   <frame tileid="2364" duration="190"/>
   <frame tileid="2887" duration="190"/>
   <frame tileid="2904" duration="190"/>
  </animation>
 </tile>
 <tile id="2348">
  <animation>
   <frame tileid="2348" duration="190"/>
   <frame tileid="2365" duration="190"/>
   <frame tileid="2888" duration="190"/>
   <frame tileid="2905" duration="190"/>
  </animation>
 </tile>
 <tile id="2389">
  <animation>
   <frame tileid="2389" duration="190"/>
   <frame tileid="3612" duration="190"/>
   <frame tileid="3630" duration="190"/>
   <frame tileid="3648" duration="190"/>
  </animation>
 </tile>
 <tile id="2390">
  <animation>
   <frame tileid="2390" duration="190"/>
   <frame tileid="3613" duration="190"/>
   <frame tileid="3631" duration="190"/>
   <frame tileid="3649" duration="190"/>
  </animation>
 </tile>
 <tile id="2406">
  <animation>
   <frame tileid="2406" duration="190"/>
   <frame tileid="2423" duration="190"/>
   <frame tileid="2946" duration="190"/>
   <frame tileid="2963" duration="190"/>
  </animation>
 </tile>
 <tile id="2407">
  <animation>
   <frame tileid="2407" duration="190"/>
   <frame tileid="2424" duration="190"/>
   <frame tileid="2947" duration="190"/>
   <frame tileid="2964" duration="190"/>
  </animation>
 </tile>
 <tile id="2408">
  <animation>
   <frame tileid="2408" duration="190"/>
   <frame tileid="2425" duration="190"/>
   <frame tileid="2948" duration="190"/>
   <frame tileid="2965" duration="190"/>
  </animation>
 </tile>
 <tile id="2443">
  <animation>
   <frame tileid="2443" duration="190"/>
   <frame tileid="3666" duration="190"/>
   <frame tileid="3684" duration="190"/>
   <frame tileid="3702" duration="190"/>
  </animation>
 </tile>
 <tile id="2444">
  <animation>
   <frame tileid="2444" duration="190"/>
   <frame tileid="3667" duration="190"/>
   <frame tileid="3685" duration="190"/>
   <frame tileid="3703" duration="190"/>
  </animation>
 </tile>
 <tile id="2445">
  <animation>
   <frame tileid="2445" duration="190"/>
   <frame tileid="3668" duration="190"/>
   <frame tileid="3686" duration="190"/>
   <frame tileid="3704" duration="190"/>
  </animation>
 </tile>
 <tile id="2446">
  <animation>
   <frame tileid="2446" duration="190"/>
   <frame tileid="3669" duration="190"/>
   <frame tileid="3687" duration="190"/>
   <frame tileid="3705" duration="190"/>
  </animation>
 </tile>
 <tile id="2447">
  <animation>
   <frame tileid="2447" duration="190"/>
   <frame tileid="3670" duration="190"/>
   <frame tileid="3688" duration="190"/>
   <frame tileid="3706" duration="190"/>
  </animation>
 </tile>
 <tile id="2448">
  <animation>
   <frame tileid="2448" duration="190"/>
   <frame tileid="3671" duration="190"/>
   <frame tileid="3689" duration="190"/>
   <frame tileid="3707" duration="190"/>
  </animation>
 </tile>
 <tile id="2449">
  <animation>
   <frame tileid="2449" duration="190"/>
   <frame tileid="3672" duration="190"/>
   <frame tileid="3690" duration="190"/>
   <frame tileid="3708" duration="190"/>
  </animation>
 </tile>
 <tile id="2450">
  <animation>
   <frame tileid="2450" duration="190"/>
   <frame tileid="3673" duration="190"/>
   <frame tileid="3691" duration="190"/>
   <frame tileid="3709" duration="190"/>
  </animation>
 </tile>
 <tile id="2451">
  <animation>
   <frame tileid="2451" duration="190"/>
   <frame tileid="3674" duration="190"/>
   <frame tileid="3692" duration="190"/>
   <frame tileid="3710" duration="190"/>
  </animation>
 </tile>
 <tile id="2466">
  <animation>
   <frame tileid="2466" duration="190"/>
   <frame tileid="2483" duration="190"/>
   <frame tileid="3006" duration="190"/>
   <frame tileid="3023" duration="190"/>
  </animation>
 </tile>
 <tile id="2467">
  <animation>
   <frame tileid="2467" duration="190"/>
   <frame tileid="2484" duration="190"/>
   <frame tileid="3007" duration="190"/>
   <frame tileid="3024" duration="190"/>
  </animation>
 </tile>
 <tile id="2468">
  <animation>
   <frame tileid="2468" duration="190"/>
   <frame tileid="2485" duration="190"/>
   <frame tileid="3008" duration="190"/>
   <frame tileid="3025" duration="190"/>
  </animation>
 </tile>
 <tile id="2502">
  <animation>
   <frame tileid="2502" duration="190"/>
   <frame tileid="3725" duration="190"/>
   <frame tileid="3743" duration="190"/>
   <frame tileid="3761" duration="190"/>
  </animation>
 </tile>
 <tile id="2503">
  <animation>
   <frame tileid="2503" duration="190"/>
   <frame tileid="3726" duration="190"/>
   <frame tileid="3744" duration="190"/>
   <frame tileid="3762" duration="190"/>
  </animation>
 </tile>
 <tile id="2504">
  <animation>
   <frame tileid="2504" duration="190"/>
   <frame tileid="3727" duration="190"/>
   <frame tileid="3745" duration="190"/>
   <frame tileid="3763" duration="190"/>
  </animation>
 </tile>
 <tile id="2505">
  <animation>
   <frame tileid="2505" duration="190"/>
   <frame tileid="3728" duration="190"/>
   <frame tileid="3746" duration="190"/>
   <frame tileid="3764" duration="190"/>
  </animation>
 </tile>
 <tile id="2506">
  <animation>
   <frame tileid="2506" duration="190"/>
   <frame tileid="3729" duration="190"/>
   <frame tileid="3747" duration="190"/>
   <frame tileid="3765" duration="190"/>
  </animation>
 </tile>
 <tile id="2507">
  <animation>
   <frame tileid="2507" duration="190"/>
   <frame tileid="3730" duration="190"/>
   <frame tileid="3748" duration="190"/>
   <frame tileid="3766" duration="190"/>
  </animation>
 </tile>
 <tile id="2508">
  <animation>
   <frame tileid="2508" duration="190"/>
   <frame tileid="3731" duration="190"/>
   <frame tileid="3749" duration="190"/>
   <frame tileid="3767" duration="190"/>
  </animation>
 </tile>
 <tile id="2509">
  <animation>
   <frame tileid="2509" duration="190"/>
   <frame tileid="3732" duration="190"/>
   <frame tileid="3750" duration="190"/>
   <frame tileid="3768" duration="190"/>
  </animation>
 </tile>
 <tile id="2511">
  <animation>
   <frame tileid="2511" duration="190"/>
   <frame tileid="3734" duration="190"/>
   <frame tileid="3752" duration="190"/>
   <frame tileid="3770" duration="190"/>
  </animation>
 </tile>
 <tile id="2526">
  <animation>
   <frame tileid="2526" duration="190"/>
   <frame tileid="2543" duration="190"/>
   <frame tileid="3066" duration="190"/>
   <frame tileid="3083" duration="190"/>
  </animation>
 </tile>
 <tile id="2527">
  <animation>
   <frame tileid="2527" duration="190"/>
   <frame tileid="2544" duration="190"/>
   <frame tileid="3067" duration="190"/>
   <frame tileid="3084" duration="190"/>
  </animation>
 </tile>
 <tile id="2528">
  <animation>
   <frame tileid="2528" duration="190"/>
   <frame tileid="2545" duration="190"/>
   <frame tileid="3068" duration="190"/>
   <frame tileid="3085" duration="190"/>
  </animation>
 </tile>
 <tile id="2559">
  <animation>
   <frame tileid="2559" duration="190"/>
   <frame tileid="3782" duration="190"/>
   <frame tileid="3800" duration="190"/>
   <frame tileid="3818" duration="190"/>
  </animation>
 </tile>
 <tile id="2561">
  <animation>
   <frame tileid="2561" duration="190"/>
   <frame tileid="3784" duration="190"/>
   <frame tileid="3802" duration="190"/>
   <frame tileid="3820" duration="190"/>
  </animation>
 </tile>
 <tile id="2562">
  <animation>
   <frame tileid="2562" duration="190"/>
   <frame tileid="3785" duration="190"/>
   <frame tileid="3803" duration="190"/>
   <frame tileid="3821" duration="190"/>
  </animation>
 </tile>
 <tile id="2567">
  <animation>
   <frame tileid="2567" duration="190"/>
   <frame tileid="3790" duration="190"/>
   <frame tileid="3808" duration="190"/>
   <frame tileid="3826" duration="190"/>
  </animation>
 </tile>
 <tile id="2568">
  <animation>
   <frame tileid="2568" duration="190"/>
   <frame tileid="3791" duration="190"/>
   <frame tileid="3809" duration="190"/>
   <frame tileid="3827" duration="190"/>
  </animation>
 </tile>
 <tile id="2569">
  <animation>
   <frame tileid="2569" duration="190"/>
   <frame tileid="3792" duration="190"/>
   <frame tileid="3810" duration="190"/>
   <frame tileid="3828" duration="190"/>
  </animation>
 </tile>
 <tile id="2570">
  <animation>
   <frame tileid="2570" duration="190"/>
   <frame tileid="3793" duration="190"/>
   <frame tileid="3811" duration="190"/>
   <frame tileid="3829" duration="190"/>
  </animation>
 </tile>
 <tile id="2571">
  <animation>
   <frame tileid="2571" duration="190"/>
   <frame tileid="3794" duration="190"/>
   <frame tileid="3812" duration="190"/>
   <frame tileid="3830" duration="190"/>
  </animation>
 </tile>
 <tile id="2572">
  <animation>
   <frame tileid="2572" duration="190"/>
   <frame tileid="3795" duration="190"/>
   <frame tileid="3813" duration="190"/>
   <frame tileid="3831" duration="190"/>
  </animation>
 </tile>
 <tile id="2573">
  <animation>
   <frame tileid="2573" duration="190"/>
   <frame tileid="3796" duration="190"/>
   <frame tileid="3814" duration="190"/>
   <frame tileid="3832" duration="190"/>
  </animation>
 </tile>
 <tile id="2585">
  <animation>
   <frame tileid="2585" duration="190"/>
   <frame tileid="2602" duration="190"/>
   <frame tileid="3125" duration="190"/>
   <frame tileid="3142" duration="190"/>
  </animation>
 </tile>
 <tile id="2586">
  <animation>
   <frame tileid="2586" duration="190"/>
   <frame tileid="2603" duration="190"/>
   <frame tileid="3126" duration="190"/>
   <frame tileid="3143" duration="190"/>
  </animation>
 </tile>
 <tile id="2587">
  <animation>
   <frame tileid="2587" duration="190"/>
   <frame tileid="2604" duration="190"/>
   <frame tileid="3127" duration="190"/>
   <frame tileid="3144" duration="190"/>
  </animation>
 </tile>
 <tile id="2588">
  <animation>
   <frame tileid="2588" duration="190"/>
   <frame tileid="2605" duration="190"/>
   <frame tileid="3128" duration="190"/>
   <frame tileid="3145" duration="190"/>
  </animation>
 </tile>
 <tile id="2589">
  <animation>
   <frame tileid="2589" duration="190"/>
   <frame tileid="2606" duration="190"/>
   <frame tileid="3129" duration="190"/>
   <frame tileid="3146" duration="190"/>
  </animation>
 </tile>
 <tile id="2618">
  <animation>
   <frame tileid="2618" duration="190"/>
   <frame tileid="3841" duration="190"/>
   <frame tileid="3859" duration="190"/>
   <frame tileid="3877" duration="190"/>
  </animation>
 </tile>
 <tile id="2619">
  <animation>
   <frame tileid="2619" duration="190"/>
   <frame tileid="3842" duration="190"/>
   <frame tileid="3860" duration="190"/>
   <frame tileid="3878" duration="190"/>
  </animation>
 </tile>
 <tile id="2620">
  <animation>
   <frame tileid="2620" duration="190"/>
   <frame tileid="3843" duration="190"/>
   <frame tileid="3861" duration="190"/>
   <frame tileid="3879" duration="190"/>
  </animation>
 </tile>
 <tile id="2621">
  <animation>
   <frame tileid="2621" duration="190"/>
   <frame tileid="3844" duration="190"/>
   <frame tileid="3862" duration="190"/>
   <frame tileid="3880" duration="190"/>
  </animation>
 </tile>
 <tile id="2622">
  <animation>
   <frame tileid="2622" duration="190"/>
   <frame tileid="3845" duration="190"/>
   <frame tileid="3863" duration="190"/>
   <frame tileid="3881" duration="190"/>
  </animation>
 </tile>
 <tile id="2625">
  <animation>
   <frame tileid="2625" duration="190"/>
   <frame tileid="3848" duration="190"/>
   <frame tileid="3866" duration="190"/>
   <frame tileid="3884" duration="190"/>
  </animation>
 </tile>
 <tile id="2626">
  <animation>
   <frame tileid="2626" duration="190"/>
   <frame tileid="3849" duration="190"/>
   <frame tileid="3867" duration="190"/>
   <frame tileid="3885" duration="190"/>
  </animation>
 </tile>
 <tile id="2627">
  <animation>
   <frame tileid="2627" duration="190"/>
   <frame tileid="3850" duration="190"/>
   <frame tileid="3868" duration="190"/>
   <frame tileid="3886" duration="190"/>
  </animation>
 </tile>
 <tile id="2628">
  <animation>
   <frame tileid="2628" duration="190"/>
   <frame tileid="3851" duration="190"/>
   <frame tileid="3869" duration="190"/>
   <frame tileid="3887" duration="190"/>
  </animation>
 </tile>
 <tile id="2629">
  <animation>
   <frame tileid="2629" duration="190"/>
   <frame tileid="3852" duration="190"/>
   <frame tileid="3870" duration="190"/>
   <frame tileid="3888" duration="190"/>
  </animation>
 </tile>
 <tile id="2630">
  <animation>
   <frame tileid="2630" duration="190"/>
   <frame tileid="3853" duration="190"/>
   <frame tileid="3871" duration="190"/>
   <frame tileid="3889" duration="190"/>
  </animation>
 </tile>
 <tile id="2631">
  <animation>
   <frame tileid="2631" duration="190"/>
   <frame tileid="3854" duration="190"/>
   <frame tileid="3872" duration="190"/>
   <frame tileid="3890" duration="190"/>
  </animation>
 </tile>
 <tile id="2645">
  <animation>
   <frame tileid="2645" duration="190"/>
   <frame tileid="2662" duration="190"/>
   <frame tileid="3185" duration="190"/>
   <frame tileid="3202" duration="190"/>
  </animation>
 </tile>
 <tile id="2646">
  <animation>
   <frame tileid="2646" duration="190"/>
   <frame tileid="2663" duration="190"/>
   <frame tileid="3186" duration="190"/>
   <frame tileid="3203" duration="190"/>
  </animation>
 </tile>
 <tile id="2647">
  <animation>
   <frame tileid="2647" duration="190"/>
   <frame tileid="2664" duration="190"/>
   <frame tileid="3187" duration="190"/>
   <frame tileid="3204" duration="190"/>
  </animation>
 </tile>
 <tile id="2648">
  <animation>
   <frame tileid="2648" duration="190"/>
   <frame tileid="2665" duration="190"/>
   <frame tileid="3188" duration="190"/>
   <frame tileid="3205" duration="190"/>
  </animation>
 </tile>
 <tile id="2649">
  <animation>
   <frame tileid="2649" duration="190"/>
   <frame tileid="2666" duration="190"/>
   <frame tileid="3189" duration="190"/>
   <frame tileid="3206" duration="190"/>
  </animation>
 </tile>
 <tile id="2677">
  <animation>
   <frame tileid="2677" duration="190"/>
   <frame tileid="3900" duration="190"/>
   <frame tileid="3918" duration="190"/>
   <frame tileid="3936" duration="190"/>
  </animation>
 </tile>
 <tile id="2678">
  <animation>
   <frame tileid="2678" duration="190"/>
   <frame tileid="3901" duration="190"/>
   <frame tileid="3919" duration="190"/>
   <frame tileid="3937" duration="190"/>
  </animation>
 </tile>
 <tile id="2679">
  <animation>
   <frame tileid="2679" duration="190"/>
   <frame tileid="3902" duration="190"/>
   <frame tileid="3920" duration="190"/>
   <frame tileid="3938" duration="190"/>
  </animation>
 </tile>
 <tile id="2681">
  <animation>
   <frame tileid="2681" duration="190"/>
   <frame tileid="3904" duration="190"/>
   <frame tileid="3922" duration="190"/>
   <frame tileid="3940" duration="190"/>
  </animation>
 </tile>
 <tile id="2682">
  <animation>
   <frame tileid="2682" duration="190"/>
   <frame tileid="3905" duration="190"/>
   <frame tileid="3923" duration="190"/>
   <frame tileid="3941" duration="190"/>
  </animation>
 </tile>
 <tile id="2685">
  <animation>
   <frame tileid="2685" duration="190"/>
   <frame tileid="3908" duration="190"/>
   <frame tileid="3926" duration="190"/>
   <frame tileid="3944" duration="190"/>
  </animation>
 </tile>
 <tile id="2739">
  <animation>
   <frame tileid="2739" duration="190"/>
   <frame tileid="3962" duration="190"/>
   <frame tileid="3980" duration="190"/>
   <frame tileid="3998" duration="190"/>
  </animation>
 </tile>
 <tile id="2740">
  <animation>
   <frame tileid="2740" duration="190"/>
   <frame tileid="3963" duration="190"/>
   <frame tileid="3981" duration="190"/>
   <frame tileid="3999" duration="190"/>
  </animation>
 </tile>
 <tile id="2741">
  <animation>
   <frame tileid="2741" duration="190"/>
   <frame tileid="3964" duration="190"/>
   <frame tileid="3982" duration="190"/>
   <frame tileid="4000" duration="190"/>
  </animation>
 </tile>
 <tile id="3301">
  <animation>
   <frame tileid="3301" duration="190"/>
   <frame tileid="3311" duration="190"/>
   <frame tileid="3321" duration="190"/>
   <frame tileid="3331" duration="190"/>
  </animation>
 </tile>
 <tile id="3302">
  <animation>
   <frame tileid="3302" duration="190"/>
   <frame tileid="3312" duration="190"/>
   <frame tileid="3322" duration="190"/>
   <frame tileid="3332" duration="190"/>
  </animation>
 </tile>
 <tile id="3303">
  <animation>
   <frame tileid="3303" duration="190"/>
   <frame tileid="3313" duration="190"/>
   <frame tileid="3323" duration="190"/>
   <frame tileid="3333" duration="190"/>
  </animation>
 </tile>
 <tile id="3305">
  <animation>
   <frame tileid="3305" duration="190"/>
   <frame tileid="3315" duration="190"/>
   <frame tileid="3325" duration="190"/>
   <frame tileid="3335" duration="190"/>
  </animation>
 </tile>
 <tile id="3360">
  <animation>
   <frame tileid="3360" duration="190"/>
   <frame tileid="3370" duration="190"/>
   <frame tileid="3380" duration="190"/>
   <frame tileid="3390" duration="190"/>
  </animation>
 </tile>
 <tile id="3361">
  <animation>
   <frame tileid="3361" duration="190"/>
   <frame tileid="3371" duration="190"/>
   <frame tileid="3381" duration="190"/>
   <frame tileid="3391" duration="190"/>
  </animation>
 </tile>
 <tile id="3362">
  <animation>
   <frame tileid="3362" duration="190"/>
   <frame tileid="3372" duration="190"/>
   <frame tileid="3382" duration="190"/>
   <frame tileid="3392" duration="190"/>
  </animation>
 </tile>
 <tile id="3363">
  <animation>
   <frame tileid="3363" duration="190"/>
   <frame tileid="3373" duration="190"/>
   <frame tileid="3383" duration="190"/>
   <frame tileid="3393" duration="190"/>
  </animation>
 </tile>
 <tile id="3364">
  <animation>
   <frame tileid="3364" duration="190"/>
   <frame tileid="3374" duration="190"/>
   <frame tileid="3384" duration="190"/>
   <frame tileid="3394" duration="190"/>
  </animation>
 </tile>
 <tile id="3365">
  <animation>
   <frame tileid="3365" duration="190"/>
   <frame tileid="3375" duration="190"/>
   <frame tileid="3385" duration="190"/>
   <frame tileid="3395" duration="190"/>
  </animation>
 </tile>
 <tile id="3366">
  <animation>
   <frame tileid="3366" duration="190"/>
   <frame tileid="3376" duration="190"/>
   <frame tileid="3386" duration="190"/>
   <frame tileid="3396" duration="190"/>
  </animation>
 </tile>
 <tile id="3367">
  <animation>
   <frame tileid="3367" duration="190"/>
   <frame tileid="3377" duration="190"/>
   <frame tileid="3387" duration="190"/>
   <frame tileid="3397" duration="190"/>
  </animation>
 </tile>
 <tile id="3420">
  <animation>
   <frame tileid="3420" duration="190"/>
   <frame tileid="3430" duration="190"/>
   <frame tileid="3440" duration="190"/>
   <frame tileid="3450" duration="190"/>
  </animation>
 </tile>
 <tile id="3421">
  <animation>
   <frame tileid="3421" duration="190"/>
   <frame tileid="3431" duration="190"/>
   <frame tileid="3441" duration="190"/>
   <frame tileid="3451" duration="190"/>
  </animation>
 </tile>
 <tile id="3422">
  <animation>
   <frame tileid="3422" duration="190"/>
   <frame tileid="3432" duration="190"/>
   <frame tileid="3442" duration="190"/>
   <frame tileid="3452" duration="190"/>
  </animation>
 </tile>
 <tile id="3423">
  <animation>
   <frame tileid="3423" duration="190"/>
   <frame tileid="3433" duration="190"/>
   <frame tileid="3443" duration="190"/>
   <frame tileid="3453" duration="190"/>
  </animation>
 </tile>
 <tile id="3424">
  <animation>
   <frame tileid="3424" duration="190"/>
   <frame tileid="3434" duration="190"/>
   <frame tileid="3444" duration="190"/>
   <frame tileid="3454" duration="190"/>
  </animation>
 </tile>
 <tile id="3425">
  <animation>
   <frame tileid="3425" duration="190"/>
   <frame tileid="3435" duration="190"/>
   <frame tileid="3445" duration="190"/>
   <frame tileid="3455" duration="190"/>
  </animation>
 </tile>
 <tile id="3426">
  <animation>
   <frame tileid="3426" duration="190"/>
   <frame tileid="3436" duration="190"/>
   <frame tileid="3446" duration="190"/>
   <frame tileid="3456" duration="190"/>
  </animation>
 </tile>
 <tile id="3427">
  <animation>
   <frame tileid="3427" duration="190"/>
   <frame tileid="3437" duration="190"/>
   <frame tileid="3447" duration="190"/>
   <frame tileid="3457" duration="190"/>
  </animation>
 </tile>
 <tile id="3428">
  <animation>
   <frame tileid="3428" duration="190"/>
   <frame tileid="3438" duration="190"/>
   <frame tileid="3448" duration="190"/>
   <frame tileid="3458" duration="190"/>
  </animation>
 </tile>
 <tile id="3481">
  <animation>
   <frame tileid="3481" duration="190"/>
   <frame tileid="3491" duration="190"/>
   <frame tileid="3501" duration="190"/>
   <frame tileid="3511" duration="190"/>
  </animation>
 </tile>
 <tile id="3482">
  <animation>
   <frame tileid="3482" duration="190"/>
   <frame tileid="3492" duration="190"/>
   <frame tileid="3502" duration="190"/>
   <frame tileid="3512" duration="190"/>
  </animation>
 </tile>
 <tile id="3483">
  <animation>
   <frame tileid="3483" duration="190"/>
   <frame tileid="3493" duration="190"/>
   <frame tileid="3503" duration="190"/>
   <frame tileid="3513" duration="190"/>
  </animation>
 </tile>
 <tile id="3484">
  <animation>
   <frame tileid="3484" duration="190"/>
   <frame tileid="3494" duration="190"/>
   <frame tileid="3504" duration="190"/>
   <frame tileid="3514" duration="190"/>
  </animation>
 </tile>
 <tile id="3485">
  <animation>
   <frame tileid="3485" duration="190"/>
   <frame tileid="3495" duration="190"/>
   <frame tileid="3505" duration="190"/>
   <frame tileid="3515" duration="190"/>
  </animation>
 </tile>
 <tile id="3486">
  <animation>
   <frame tileid="3486" duration="190"/>
   <frame tileid="3496" duration="190"/>
   <frame tileid="3506" duration="190"/>
   <frame tileid="3516" duration="190"/>
  </animation>
 </tile>
 <tile id="3487">
  <animation>
   <frame tileid="3487" duration="190"/>
   <frame tileid="3497" duration="190"/>
   <frame tileid="3507" duration="190"/>
   <frame tileid="3517" duration="190"/>
  </animation>
 </tile>
 <tile id="4084">
  <animation>
   <frame tileid="4084" duration="190"/>
   <frame tileid="4093" duration="190"/>
   <frame tileid="4102" duration="190"/>
   <frame tileid="4111" duration="190"/>
  </animation>
 </tile>
 <tile id="4085">
  <animation>
   <frame tileid="4085" duration="190"/>
   <frame tileid="4094" duration="190"/>
   <frame tileid="4103" duration="190"/>
   <frame tileid="4112" duration="190"/>
  </animation>
 </tile>
 <tile id="4144">
  <animation>
   <frame tileid="4144" duration="190"/>
   <frame tileid="4153" duration="190"/>
   <frame tileid="4162" duration="190"/>
   <frame tileid="4171" duration="190"/>
  </animation>
 </tile>
 <tile id="4145">
  <animation>
   <frame tileid="4145" duration="190"/>
   <frame tileid="4154" duration="190"/>
   <frame tileid="4163" duration="190"/>
   <frame tileid="4172" duration="190"/>
  </animation>
 </tile>
 <tile id="4204">
  <animation>
   <frame tileid="4204" duration="190"/>
   <frame tileid="4213" duration="190"/>
   <frame tileid="4222" duration="190"/>
   <frame tileid="4231" duration="190"/>
  </animation>
 </tile>
 <tile id="4205">
  <animation>
   <frame tileid="4205" duration="190"/>
   <frame tileid="4214" duration="190"/>
   <frame tileid="4223" duration="190"/>
   <frame tileid="4232" duration="190"/>
  </animation>
 </tile>
 <tile id="4263">
  <animation>
   <frame tileid="4263" duration="190"/>
   <frame tileid="4272" duration="190"/>
   <frame tileid="4281" duration="190"/>
   <frame tileid="4290" duration="190"/>
  </animation>
 </tile>
 <tile id="4264">
  <animation>
   <frame tileid="4264" duration="190"/>
   <frame tileid="4273" duration="190"/>
   <frame tileid="4282" duration="190"/>
   <frame tileid="4291" duration="190"/>
  </animation>
 </tile>
 <tile id="4323">
  <animation>
   <frame tileid="4323" duration="190"/>
   <frame tileid="4332" duration="190"/>
   <frame tileid="4341" duration="190"/>
   <frame tileid="4350" duration="190"/>
  </animation>
 </tile>
 <tile id="4324">
  <animation>
   <frame tileid="4324" duration="190"/>
   <frame tileid="4333" duration="190"/>
   <frame tileid="4342" duration="190"/>
   <frame tileid="4351" duration="190"/>
  </animation>
 </tile>
 <tile id="4382">
  <animation>
   <frame tileid="4382" duration="190"/>
   <frame tileid="4391" duration="190"/>
   <frame tileid="4400" duration="190"/>
   <frame tileid="4409" duration="190"/>
  </animation>
 </tile>
 <tile id="4383">
  <animation>
   <frame tileid="4383" duration="190"/>
   <frame tileid="4392" duration="190"/>
   <frame tileid="4401" duration="190"/>
   <frame tileid="4410" duration="190"/>
  </animation>
 </tile>
 <tile id="4442">
  <animation>
   <frame tileid="4442" duration="190"/>
   <frame tileid="4451" duration="190"/>
   <frame tileid="4460" duration="190"/>
   <frame tileid="4469" duration="190"/>
  </animation>
 </tile>
 <tile id="4443">
  <animation>
   <frame tileid="4443" duration="190"/>
   <frame tileid="4452" duration="190"/>
   <frame tileid="4461" duration="190"/>
   <frame tileid="4470" duration="190"/>
  </animation>
 </tile>
</tileset>
