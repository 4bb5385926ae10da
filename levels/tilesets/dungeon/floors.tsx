<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon floors" tilewidth="8" tileheight="8" tilecount="1880" columns="40">
 <image source="../../../charset/level/dungeon/floors.png" width="320" height="376"/>
 <tile id="18" type="wall"/>
 <tile id="19" type="wall"/>
 <tile id="20" type="wall"/>
 <tile id="21" type="wall"/>
 <tile id="22" type="wall"/>
 <tile id="23" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="wall"/>
 <tile id="63" type="wall"/>
 <tile id="98" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="101" type="wall"/>
 <tile id="102" type="wall"/>
 <tile id="103" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="178" type="wall"/>
 <tile id="179" type="wall"/>
 <tile id="180" type="wall"/>
 <tile id="181" type="wall"/>
 <tile id="182" type="wall"/>
 <tile id="183" type="wall"/>
 <tile id="218" type="wall"/>
 <tile id="219" type="wall"/>
 <tile id="220" type="wall"/>
 <tile id="221" type="wall"/>
 <tile id="222" type="wall"/>
 <tile id="223" type="wall"/>
 <tile id="292" type="floor"/>
 <tile id="293" type="floor"/>
 <tile id="294" type="floor"/>
 <tile id="332" type="floor"/>
 <tile id="333" type="floor"/>
 <tile id="334" type="floor"/>
 <tile id="372" type="floor"/>
 <tile id="373" type="floor"/>
 <tile id="374" type="floor"/>
 <tile id="416" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="418" type="wall"/>
 <tile id="419" type="wall"/>
 <tile id="420" type="wall"/>
 <tile id="421" type="wall"/>
 <tile id="422" type="wall"/>
 <tile id="423" type="wall"/>
 <tile id="456" type="floor"/>
 <tile id="457" type="floor"/>
 <tile id="458" type="floor"/>
 <tile id="459" type="floor"/>
 <tile id="460" type="floor"/>
 <tile id="461" type="floor"/>
 <tile id="462" type="floor"/>
 <tile id="463" type="floor"/>
 <tile id="496" type="floor"/>
 <tile id="497" type="floor"/>
 <tile id="498" type="floor"/>
 <tile id="499" type="floor"/>
 <tile id="500" type="floor"/>
 <tile id="501" type="floor"/>
 <tile id="502" type="floor"/>
 <tile id="503" type="floor"/>
 <tile id="536" type="floor"/>
 <tile id="537" type="floor"/>
 <tile id="538" type="floor"/>
 <tile id="539" type="floor"/>
 <tile id="540" type="floor"/>
 <tile id="541" type="floor"/>
 <tile id="542" type="floor"/>
 <tile id="543" type="floor"/>
 <tile id="576" type="floor"/>
 <tile id="577" type="floor"/>
 <tile id="578" type="floor"/>
 <tile id="579" type="floor"/>
 <tile id="580" type="floor"/>
 <tile id="581" type="floor"/>
 <tile id="582" type="floor"/>
 <tile id="583" type="floor"/>
 <tile id="616" type="wall"/>
 <tile id="617" type="wall"/>
 <tile id="618" type="wall"/>
 <tile id="619" type="wall"/>
 <tile id="620" type="wall"/>
 <tile id="621" type="wall"/>
 <tile id="622" type="wall"/>
 <tile id="623" type="wall"/>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="260"/>
   <frame tileid="1487" duration="260"/>
   <frame tileid="1489" duration="260"/>
   <frame tileid="1491" duration="260"/>
  </animation>
 </tile>
 <tile id="1493">
  <animation>
   <frame tileid="1493" duration="260"/>
   <frame tileid="1496" duration="260"/>
   <frame tileid="1499" duration="260"/>
   <frame tileid="1502" duration="260"/>
  </animation>
 </tile>
 <tile id="1494">
  <animation>
   <frame tileid="1494" duration="260"/>
   <frame tileid="1497" duration="260"/>
   <frame tileid="1500" duration="260"/>
   <frame tileid="1503" duration="260"/>
  </animation>
 </tile>
 <tile id="1525">
  <animation>
   <frame tileid="1525" duration="260"/>
   <frame tileid="1527" duration="260"/>
   <frame tileid="1529" duration="260"/>
   <frame tileid="1531" duration="260"/>
  </animation>
 </tile>
 <tile id="1533">
  <animation>
   <frame tileid="1533" duration="260"/>
   <frame tileid="1536" duration="260"/>
   <frame tileid="1539" duration="260"/>
   <frame tileid="1542" duration="260"/>
  </animation>
 </tile>
 <tile id="1534">
  <animation>
   <frame tileid="1534" duration="260"/>
   <frame tileid="1537" duration="260"/>
   <frame tileid="1540" duration="260"/>
   <frame tileid="1543" duration="260"/>
  </animation>
 </tile>
 <tile id="1545">
  <animation>
   <frame tileid="1545" duration="260"/>
   <frame tileid="1548" duration="260"/>
   <frame tileid="1551" duration="260"/>
   <frame tileid="1554" duration="260"/>
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="1546" duration="260"/>
   <frame tileid="1549" duration="260"/>
   <frame tileid="1552" duration="260"/>
   <frame tileid="1555" duration="260"/>
  </animation>
 </tile>
 <tile id="1585">
  <animation>
   <frame tileid="1585" duration="260"/>
   <frame tileid="1588" duration="260"/>
   <frame tileid="1591" duration="260"/>
   <frame tileid="1594" duration="260"/>
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1586" duration="260"/>
   <frame tileid="1589" duration="260"/>
   <frame tileid="1592" duration="260"/>
   <frame tileid="1595" duration="260"/>
  </animation>
 </tile>
 <tile id="1600">
  <animation>
   <frame tileid="1600" duration="260"/>
   <frame tileid="1603" duration="260"/>
   <frame tileid="1606" duration="260"/>
   <frame tileid="1609" duration="260"/>
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1601" duration="260"/>
   <frame tileid="1604" duration="260"/>
   <frame tileid="1607" duration="260"/>
   <frame tileid="1610" duration="260"/>
  </animation>
 </tile>
 <tile id="1612">
  <animation>
   <frame tileid="1612" duration="260"/>
   <frame tileid="1614" duration="260"/>
   <frame tileid="1616" duration="260"/>
   <frame tileid="1618" duration="260"/>
  </animation>
 </tile>
 <tile id="1640">
  <animation>
   <frame tileid="1640" duration="260"/>
   <frame tileid="1643" duration="260"/>
   <frame tileid="1646" duration="260"/>
   <frame tileid="1649" duration="260"/>
  </animation>
 </tile>
 <tile id="1641">
  <animation>
   <frame tileid="1641" duration="260"/>
   <frame tileid="1644" duration="260"/>
   <frame tileid="1647" duration="260"/>
   <frame tileid="1650" duration="260"/>
  </animation>
 </tile>
 <tile id="1652">
  <animation>
   <frame tileid="1652" duration="260"/>
   <frame tileid="1654" duration="260"/>
   <frame tileid="1656" duration="260"/>
   <frame tileid="1658" duration="260"/>
  </animation>
 </tile>
 <tile id="1660">
  <animation>
   <frame tileid="1660" duration="260"/>
   <frame tileid="1662" duration="260"/>
   <frame tileid="1664" duration="260"/>
   <frame tileid="1666" duration="260"/>
  </animation>
 </tile>
 <tile id="1668">
  <animation>
   <frame tileid="1668" duration="260"/>
   <frame tileid="1670" duration="260"/>
   <frame tileid="1672" duration="260"/>
   <frame tileid="1674" duration="260"/>
  </animation>
 </tile>
 <tile id="1700">
  <animation>
   <frame tileid="1700" duration="260"/>
   <frame tileid="1702" duration="260"/>
   <frame tileid="1704" duration="260"/>
   <frame tileid="1706" duration="260"/>
  </animation>
 </tile>
 <tile id="1708">
  <animation>
   <frame tileid="1708" duration="260"/>
   <frame tileid="1710" duration="260"/>
   <frame tileid="1712" duration="260"/>
   <frame tileid="1714" duration="260"/>
  </animation>
 </tile>
 <tile id="1726">
  <animation>
   <frame tileid="1726" duration="260"/>
   <frame tileid="1729" duration="260"/>
   <frame tileid="1732" duration="260"/>
   <frame tileid="1735" duration="260"/>
  </animation>
 </tile>
 <tile id="1727">
  <animation>
   <frame tileid="1727" duration="260"/>
   <frame tileid="1730" duration="260"/>
   <frame tileid="1733" duration="260"/>
   <frame tileid="1736" duration="260"/>
  </animation>
 </tile>
 <tile id="1778">
  <animation>
   <frame tileid="1778" duration="260"/>
   <frame tileid="1781" duration="260"/>
   <frame tileid="1784" duration="260"/>
   <frame tileid="1787" duration="260"/>
  </animation>
 </tile>
 <tile id="1779">
  <animation>
   <frame tileid="1779" duration="260"/>
   <frame tileid="1782" duration="260"/>
   <frame tileid="1785" duration="260"/>
   <frame tileid="1788" duration="260"/>
  </animation>
 </tile>
 <tile id="1800">
  <animation>
   <frame tileid="1800" duration="260"/>
   <frame tileid="1803" duration="260"/>
   <frame tileid="1806" duration="260"/>
   <frame tileid="1809" duration="260"/>
  </animation>
 </tile>
 <tile id="1801">
  <animation>
   <frame tileid="1801" duration="260"/>
   <frame tileid="1804" duration="260"/>
   <frame tileid="1807" duration="260"/>
   <frame tileid="1810" duration="260"/>
  </animation>
 </tile>
 <tile id="1852">
  <animation>
   <frame tileid="1852" duration="260"/>
   <frame tileid="1855" duration="260"/>
   <frame tileid="1858" duration="260"/>
   <frame tileid="1861" duration="260"/>
  </animation>
 </tile>
 <tile id="1853">
  <animation>
   <frame tileid="1853" duration="260"/>
   <frame tileid="1856" duration="260"/>
   <frame tileid="1859" duration="260"/>
   <frame tileid="1862" duration="260"/>
  </animation>
 </tile>
 <tile id="1864">
  <animation>
   <frame tileid="1864" duration="260"/>
   <frame tileid="1867" duration="260"/>
   <frame tileid="1870" duration="260"/>
   <frame tileid="1873" duration="260"/>
  </animation>
 </tile>
 <tile id="1865">
  <animation>
   <frame tileid="1865" duration="260"/>
   <frame tileid="1868" duration="260"/>
   <frame tileid="1871" duration="260"/>
   <frame tileid="1874" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="moss" type="corner" tile="761">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="720" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="721" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="722" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="723" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="724" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="725" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="726" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="727" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="728" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="729" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="730" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="731" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="732" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="733" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="734" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="760" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="761" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="762" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="763" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="764" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="765" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="766" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="767" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="768" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="769" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="770" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="771" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="772" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="773" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="774" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="775" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="800" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="801" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="802" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="803" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="804" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="805" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="806" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="807" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="808" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="809" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="810" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="811" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="812" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="813" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="814" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="815" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="843" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="844" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="845" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="846" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="847" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="848" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="849" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="850" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="851" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="852" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="853" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="854" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="855" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="886" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="887" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="888" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="889" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="890" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="891" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="892" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="893" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="894" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="895" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="926" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="927" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="928" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="929" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="930" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="931" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="932" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="933" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="934" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="935" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="lit moss" type="corner" tile="778">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="737" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="738" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="739" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="740" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="741" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="742" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="743" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="744" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="745" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="746" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="747" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="748" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="749" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="750" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="751" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="777" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="778" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="779" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="780" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="781" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="782" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="783" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="784" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="785" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="786" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="787" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="788" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="789" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="790" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="791" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="792" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="817" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="818" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="819" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="820" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="821" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="822" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="823" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="824" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="825" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="826" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="827" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="828" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="829" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="830" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="831" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="832" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="860" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="861" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="862" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="863" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="864" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="865" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="866" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="867" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="868" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="869" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="870" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="871" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="872" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="903" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="904" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="905" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="906" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="907" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="908" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="909" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="910" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="911" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="912" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="943" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="944" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="945" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="946" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="947" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="948" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="949" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="950" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="951" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="952" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="silt" type="corner" tile="1041">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="1000" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="1001" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="1002" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="1003" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="1004" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="1005" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1006" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="1007" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1008" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="1009" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1010" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="1011" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1012" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="1013" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="1014" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1040" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="1041" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1042" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="1043" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="1044" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="1045" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="1046" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1047" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="1048" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1049" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="1050" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="1051" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1052" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1053" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="1054" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1055" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1080" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="1081" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="1082" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="1083" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1084" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1085" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="1086" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1087" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="1088" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1089" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="1090" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="1091" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="1092" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1093" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="1094" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="1095" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="1123" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1124" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1125" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1126" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="1127" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1128" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="1129" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1130" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1131" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1132" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="1133" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="1134" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="1135" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="1166" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1167" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="1168" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="1169" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="1170" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="1171" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1172" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="1173" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="1174" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="1175" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1206" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="1207" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1208" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="1209" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="1210" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1211" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="1212" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="1213" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1214" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="1215" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="brass line" type="corner" tile="1058">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="1017" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="1018" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="1019" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="1020" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="1021" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="1022" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1023" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="1024" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="1025" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="1026" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="1027" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="1028" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="1029" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="1030" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="1031" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="1057" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="1058" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1059" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="1060" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="1061" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="1062" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="1063" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="1064" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="1065" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="1066" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="1067" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="1068" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="1069" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="1070" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="1071" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="1072" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="1097" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="1098" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="1099" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="1100" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="1101" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="1102" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="1103" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="1104" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="1105" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="1106" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="1107" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="1108" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="1109" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="1110" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="1111" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="1112" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="1140" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="1141" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="1142" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="1143" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="1144" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="1145" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="1146" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1147" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="1148" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="1149" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="1150" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="1151" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="1152" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="1183" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="1184" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="1185" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="1186" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="1187" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="1188" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1189" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="1190" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="1191" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="1192" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="1223" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="1224" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="1225" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="1226" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="1227" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="1228" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="1229" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="1230" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="1231" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="1232" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
