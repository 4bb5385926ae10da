<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom machines" tilewidth="8" tileheight="8" tilecount="4590" columns="51">
 <image source="../../../charset/level/loom/machines.png" width="408" height="720"/>
 <tile id="147" type="wall"/>
 <tile id="148" type="wall"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="151" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="653" type="wall"/>
 <tile id="654" type="wall"/>
 <tile id="655" type="wall"/>
 <tile id="665" type="wall"/>
 <tile id="666" type="wall"/>
 <tile id="667" type="wall"/>
 <tile id="668" type="wall"/>
 <tile id="669" type="wall"/>
 <tile id="670" type="wall"/>
 <tile id="671" type="wall"/>
 <tile id="672" type="wall"/>
 <tile id="673" type="wall"/>
 <tile id="674" type="wall"/>
 <tile id="675" type="wall"/>
 <tile id="676" type="wall"/>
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
 <tile id="693" type="wall"/>
 <tile id="694" type="wall"/>
 <tile id="695" type="wall"/>
 <tile id="696" type="wall"/>
 <tile id="697" type="wall"/>
 <tile id="698" type="wall"/>
 <tile id="699" type="wall"/>
 <tile id="700" type="wall"/>
 <tile id="704" type="wall"/>
 <tile id="705" type="wall"/>
 <tile id="706" type="wall"/>
 <tile id="716" type="wall"/>
 <tile id="717" type="wall"/>
 <tile id="718" type="wall"/>
 <tile id="719" type="wall"/>
 <tile id="720" type="wall"/>
 <tile id="721" type="wall"/>
 <tile id="722" type="wall"/>
 <tile id="723" type="wall"/>
 <tile id="724" type="wall"/>
 <tile id="725" type="wall"/>
 <tile id="726" type="wall"/>
 <tile id="727" type="wall"/>
 <tile id="728" type="wall"/>
 <tile id="729" type="wall"/>
 <tile id="730" type="wall"/>
 <tile id="731" type="wall"/>
 <tile id="732" type="wall"/>
 <tile id="733" type="wall"/>
 <tile id="734" type="wall"/>
 <tile id="735" type="wall"/>
 <tile id="736" type="wall"/>
 <tile id="737" type="wall"/>
 <tile id="738" type="wall"/>
 <tile id="739" type="wall"/>
 <tile id="740" type="wall"/>
 <tile id="741" type="wall"/>
 <tile id="742" type="wall"/>
 <tile id="743" type="wall"/>
 <tile id="744" type="wall"/>
 <tile id="745" type="wall"/>
 <tile id="746" type="wall"/>
 <tile id="747" type="wall"/>
 <tile id="748" type="wall"/>
 <tile id="749" type="wall"/>
 <tile id="750" type="wall"/>
 <tile id="751" type="wall"/>
 <tile id="755" type="wall"/>
 <tile id="756" type="wall"/>
 <tile id="757" type="wall"/>
 <tile id="767" type="wall"/>
 <tile id="768" type="wall"/>
 <tile id="769" type="wall"/>
 <tile id="770" type="wall"/>
 <tile id="771" type="wall"/>
 <tile id="772" type="wall"/>
 <tile id="773" type="wall"/>
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="776" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="780" type="wall"/>
 <tile id="781" type="wall"/>
 <tile id="782" type="wall"/>
 <tile id="783" type="wall"/>
 <tile id="784" type="wall"/>
 <tile id="785" type="wall"/>
 <tile id="786" type="wall"/>
 <tile id="787" type="wall"/>
 <tile id="788" type="wall"/>
 <tile id="789" type="wall"/>
 <tile id="790" type="wall"/>
 <tile id="791" type="wall"/>
 <tile id="792" type="wall"/>
 <tile id="793" type="wall"/>
 <tile id="794" type="wall"/>
 <tile id="795" type="wall"/>
 <tile id="796" type="wall"/>
 <tile id="797" type="wall"/>
 <tile id="798" type="wall"/>
 <tile id="799" type="wall"/>
 <tile id="800" type="wall"/>
 <tile id="801" type="wall"/>
 <tile id="802" type="wall"/>
 <tile id="817" type="wall"/>
 <tile id="818" type="wall"/>
 <tile id="819" type="wall"/>
 <tile id="820" type="wall"/>
 <tile id="821" type="wall"/>
 <tile id="822" type="wall"/>
 <tile id="823" type="wall"/>
 <tile id="824" type="wall"/>
 <tile id="825" type="wall"/>
 <tile id="826" type="wall"/>
 <tile id="827" type="wall"/>
 <tile id="828" type="wall"/>
 <tile id="829" type="wall"/>
 <tile id="830" type="wall"/>
 <tile id="831" type="wall"/>
 <tile id="832" type="wall"/>
 <tile id="833" type="wall"/>
 <tile id="834" type="wall"/>
 <tile id="835" type="wall"/>
 <tile id="836" type="wall"/>
 <tile id="837" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall"/>
 <tile id="840" type="wall"/>
 <tile id="841" type="wall"/>
 <tile id="842" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="844" type="wall"/>
 <tile id="845" type="wall"/>
 <tile id="846" type="wall"/>
 <tile id="847" type="wall"/>
 <tile id="848" type="wall"/>
 <tile id="849" type="wall"/>
 <tile id="850" type="wall"/>
 <tile id="851" type="wall"/>
 <tile id="852" type="wall"/>
 <tile id="853" type="wall"/>
 <tile id="854" type="wall"/>
 <tile id="868" type="wall"/>
 <tile id="869" type="wall"/>
 <tile id="870" type="wall"/>
 <tile id="871" type="wall"/>
 <tile id="872" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="902" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="904" type="wall"/>
 <tile id="905" type="wall"/>
 <tile id="1418" type="wall"/>
 <tile id="1419" type="wall"/>
 <tile id="1420" type="wall"/>
 <tile id="1421" type="wall"/>
 <tile id="1422" type="wall"/>
 <tile id="1423" type="wall"/>
 <tile id="1424" type="wall"/>
 <tile id="1425" type="wall"/>
 <tile id="1469" type="wall"/>
 <tile id="1470" type="wall"/>
 <tile id="1471" type="wall"/>
 <tile id="1472" type="wall"/>
 <tile id="1473" type="wall"/>
 <tile id="1474" type="wall"/>
 <tile id="1475" type="wall"/>
 <tile id="1476" type="wall"/>
 <tile id="1585">
  <animation>
   <frame tileid="1585" duration="170"/>
   <frame tileid="1598" duration="170"/>
   <frame tileid="1611" duration="170"/>
   <frame tileid="1624" duration="170"/>
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1586" duration="170"/>
   <frame tileid="1599" duration="170"/>
   <frame tileid="1612" duration="170"/>
   <frame tileid="1625" duration="170"/>
  </animation>
 </tile>
 <tile id="1587">
  <animation>
   <frame tileid="1587" duration="170"/>
   <frame tileid="1600" duration="170"/>
   <frame tileid="1613" duration="170"/>
   <frame tileid="1626" duration="170"/>
  </animation>
 </tile>
 <tile id="1588">
  <animation>
   <frame tileid="1588" duration="170"/>
   <frame tileid="1601" duration="170"/>
   <frame tileid="1614" duration="170"/>
   <frame tileid="1627" duration="170"/>
  </animation>
 </tile>
 <tile id="1635">
  <animation>
   <frame tileid="1635" duration="170"/>
   <frame tileid="1648" duration="170"/>
   <frame tileid="1661" duration="170"/>
   <frame tileid="1674" duration="170"/>
  </animation>
 </tile>
 <tile id="1636">
  <animation>
   <frame tileid="1636" duration="170"/>
   <frame tileid="1649" duration="170"/>
   <frame tileid="1662" duration="170"/>
   <frame tileid="1675" duration="170"/>
  </animation>
 </tile>
 <tile id="1637">
  <animation>
   <frame tileid="1637" duration="170"/>
   <frame tileid="1650" duration="170"/>
   <frame tileid="1663" duration="170"/>
   <frame tileid="1676" duration="170"/>
  </animation>
 </tile>
 <tile id="1638">
  <animation>
   <frame tileid="1638" duration="170"/>
   <frame tileid="1651" duration="170"/>
   <frame tileid="1664" duration="170"/>
   <frame tileid="1677" duration="170"/>
  </animation>
 </tile>
 <tile id="1639">
  <animation>
   <frame tileid="1639" duration="170"/>
   <frame tileid="1652" duration="170"/>
   <frame tileid="1665" duration="170"/>
   <frame tileid="1678" duration="170"/>
  </animation>
 </tile>
 <tile id="1640">
  <animation>
   <frame tileid="1640" duration="170"/>
   <frame tileid="1653" duration="170"/>
   <frame tileid="1666" duration="170"/>
   <frame tileid="1679" duration="170"/>
  </animation>
 </tile>
 <tile id="1685">
  <animation>
   <frame tileid="1685" duration="170"/>
   <frame tileid="1698" duration="170"/>
   <frame tileid="1711" duration="170"/>
   <frame tileid="1724" duration="170"/>
  </animation>
 </tile>
 <tile id="1686">
  <animation>
   <frame tileid="1686" duration="170"/>
   <frame tileid="1699" duration="170"/>
   <frame tileid="1712" duration="170"/>
   <frame tileid="1725" duration="170"/>
  </animation>
 </tile>
 <tile id="1687">
  <animation>
   <frame tileid="1687" duration="170"/>
   <frame tileid="1700" duration="170"/>
   <frame tileid="1713" duration="170"/>
   <frame tileid="1726" duration="170"/>
  </animation>
 </tile>
 <tile id="1688">
  <animation>
   <frame tileid="1688" duration="170"/>
   <frame tileid="1701" duration="170"/>
   <frame tileid="1714" duration="170"/>
   <frame tileid="1727" duration="170"/>
  </animation>
 </tile>
 <tile id="1689">
  <animation>
   <frame tileid="1689" duration="170"/>
   <frame tileid="1702" duration="170"/>
   <frame tileid="1715" duration="170"/>
   <frame tileid="1728" duration="170"/>
  </animation>
 </tile>
 <tile id="1690">
  <animation>
   <frame tileid="1690" duration="170"/>
   <frame tileid="1703" duration="170"/>
   <frame tileid="1716" duration="170"/>
   <frame tileid="1729" duration="170"/>
  </animation>
 </tile>
 <tile id="1691">
  <animation>
   <frame tileid="1691" duration="170"/>
   <frame tileid="1704" duration="170"/>
   <frame tileid="1717" duration="170"/>
   <frame tileid="1730" duration="170"/>
  </animation>
 </tile>
 <tile id="1692">
  <animation>
   <frame tileid="1692" duration="170"/>
   <frame tileid="1705" duration="170"/>
   <frame tileid="1718" duration="170"/>
   <frame tileid="1731" duration="170"/>
  </animation>
 </tile>
 <tile id="1736">
  <animation>
   <frame tileid="1736" duration="170"/>
   <frame tileid="1749" duration="170"/>
   <frame tileid="1762" duration="170"/>
   <frame tileid="1775" duration="170"/>
  </animation>
 </tile>
 <tile id="1737">
  <animation>
   <frame tileid="1737" duration="170"/>
   <frame tileid="1750" duration="170"/>
   <frame tileid="1763" duration="170"/>
   <frame tileid="1776" duration="170"/>
  </animation>
 </tile>
 <tile id="1738">
  <animation>
   <frame tileid="1738" duration="170"/>
   <frame tileid="1751" duration="170"/>
   <frame tileid="1764" duration="170"/>
   <frame tileid="1777" duration="170"/>
  </animation>
 </tile>
 <tile id="1739">
  <animation>
   <frame tileid="1739" duration="170"/>
   <frame tileid="1752" duration="170"/>
   <frame tileid="1765" duration="170"/>
   <frame tileid="1778" duration="170"/>
  </animation>
 </tile>
 <tile id="1740">
  <animation>
   <frame tileid="1740" duration="170"/>
   <frame tileid="1753" duration="170"/>
   <frame tileid="1766" duration="170"/>
   <frame tileid="1779" duration="170"/>
  </animation>
 </tile>
 <tile id="1741">
  <animation>
   <frame tileid="1741" duration="170"/>
   <frame tileid="1754" duration="170"/>
   <frame tileid="1767" duration="170"/>
   <frame tileid="1780" duration="170"/>
  </animation>
 </tile>
 <tile id="1742">
  <animation>
   <frame tileid="1742" duration="170"/>
   <frame tileid="1755" duration="170"/>
   <frame tileid="1768" duration="170"/>
   <frame tileid="1781" duration="170"/>
  </animation>
 </tile>
 <tile id="1743">
  <animation>
   <frame tileid="1743" duration="170"/>
   <frame tileid="1756" duration="170"/>
   <frame tileid="1769" duration="170"/>
   <frame tileid="1782" duration="170"/>
  </animation>
 </tile>
 <tile id="1787">
  <animation>
   <frame tileid="1787" duration="170"/>
   <frame tileid="1800" duration="170"/>
   <frame tileid="1813" duration="170"/>
   <frame tileid="1826" duration="170"/>
  </animation>
 </tile>
 <tile id="1788">
  <animation>
   <frame tileid="1788" duration="170"/>
   <frame tileid="1801" duration="170"/>
   <frame tileid="1814" duration="170"/>
   <frame tileid="1827" duration="170"/>
  </animation>
 </tile>
 <tile id="1789">
  <animation>
   <frame tileid="1789" duration="170"/>
   <frame tileid="1802" duration="170"/>
   <frame tileid="1815" duration="170"/>
   <frame tileid="1828" duration="170"/>
  </animation>
 </tile>
 <tile id="1790">
  <animation>
   <frame tileid="1790" duration="170"/>
   <frame tileid="1803" duration="170"/>
   <frame tileid="1816" duration="170"/>
   <frame tileid="1829" duration="170"/>
  </animation>
 </tile>
 <tile id="1791">
  <animation>
   <frame tileid="1791" duration="170"/>
   <frame tileid="1804" duration="170"/>
   <frame tileid="1817" duration="170"/>
   <frame tileid="1830" duration="170"/>
  </animation>
 </tile>
 <tile id="1792">
  <animation>
   <frame tileid="1792" duration="170"/>
   <frame tileid="1805" duration="170"/>
   <frame tileid="1818" duration="170"/>
   <frame tileid="1831" duration="170"/>
  </animation>
 </tile>
 <tile id="1793">
  <animation>
   <frame tileid="1793" duration="170"/>
   <frame tileid="1806" duration="170"/>
   <frame tileid="1819" duration="170"/>
   <frame tileid="1832" duration="170"/>
  </animation>
 </tile>
 <tile id="1794">
  <animation>
   <frame tileid="1794" duration="170"/>
   <frame tileid="1807" duration="170"/>
   <frame tileid="1820" duration="170"/>
   <frame tileid="1833" duration="170"/>
  </animation>
 </tile>
 <tile id="1838">
  <animation>
   <frame tileid="1838" duration="170"/>
   <frame tileid="1851" duration="170"/>
   <frame tileid="1864" duration="170"/>
   <frame tileid="1877" duration="170"/>
  </animation>
 </tile>
 <tile id="1839">
  <animation>
   <frame tileid="1839" duration="170"/>
   <frame tileid="1852" duration="170"/>
   <frame tileid="1865" duration="170"/>
   <frame tileid="1878" duration="170"/>
  </animation>
 </tile>
 <tile id="1840">
  <animation>
   <frame tileid="1840" duration="170"/>
   <frame tileid="1853" duration="170"/>
   <frame tileid="1866" duration="170"/>
   <frame tileid="1879" duration="170"/>
  </animation>
 </tile>
 <tile id="1841">
  <animation>
   <frame tileid="1841" duration="170"/>
   <frame tileid="1854" duration="170"/>
   <frame tileid="1867" duration="170"/>
   <frame tileid="1880" duration="170"/>
  </animation>
 </tile>
 <tile id="1842">
  <animation>
   <frame tileid="1842" duration="170"/>
   <frame tileid="1855" duration="170"/>
   <frame tileid="1868" duration="170"/>
   <frame tileid="1881" duration="170"/>
  </animation>
 </tile>
 <tile id="1843">
  <animation>
   <frame tileid="1843" duration="170"/>
   <frame tileid="1856" duration="170"/>
   <frame tileid="1869" duration="170"/>
   <frame tileid="1882" duration="170"/>
  </animation>
 </tile>
 <tile id="1844">
  <animation>
   <frame tileid="1844" duration="170"/>
   <frame tileid="1857" duration="170"/>
   <frame tileid="1870" duration="170"/>
   <frame tileid="1883" duration="170"/>
  </animation>
 </tile>
 <tile id="1845">
  <animation>
   <frame tileid="1845" duration="170"/>
   <frame tileid="1858" duration="170"/>
   <frame tileid="1871" duration="170"/>
   <frame tileid="1884" duration="170"/>
  </animation>
 </tile>
 <tile id="1889">
  <animation>
   <frame tileid="1889" duration="170"/>
   <frame tileid="1902" duration="170"/>
   <frame tileid="1915" duration="170"/>
   <frame tileid="1928" duration="170"/>
  </animation>
 </tile>
 <tile id="1890">
  <animation>
   <frame tileid="1890" duration="170"/>
   <frame tileid="1903" duration="170"/>
   <frame tileid="1916" duration="170"/>
   <frame tileid="1929" duration="170"/>
  </animation>
 </tile>
 <tile id="1891">
  <animation>
   <frame tileid="1891" duration="170"/>
   <frame tileid="1904" duration="170"/>
   <frame tileid="1917" duration="170"/>
   <frame tileid="1930" duration="170"/>
  </animation>
 </tile>
 <tile id="1892">
  <animation>
   <frame tileid="1892" duration="170"/>
   <frame tileid="1905" duration="170"/>
   <frame tileid="1918" duration="170"/>
   <frame tileid="1931" duration="170"/>
  </animation>
 </tile>
 <tile id="1893">
  <animation>
   <frame tileid="1893" duration="170"/>
   <frame tileid="1906" duration="170"/>
   <frame tileid="1919" duration="170"/>
   <frame tileid="1932" duration="170"/>
  </animation>
 </tile>
 <tile id="1894">
  <animation>
   <frame tileid="1894" duration="170"/>
   <frame tileid="1907" duration="170"/>
   <frame tileid="1920" duration="170"/>
   <frame tileid="1933" duration="170"/>
  </animation>
 </tile>
 <tile id="1895">
  <animation>
   <frame tileid="1895" duration="170"/>
   <frame tileid="1908" duration="170"/>
   <frame tileid="1921" duration="170"/>
   <frame tileid="1934" duration="170"/>
  </animation>
 </tile>
 <tile id="1896">
  <animation>
   <frame tileid="1896" duration="170"/>
   <frame tileid="1909" duration="170"/>
   <frame tileid="1922" duration="170"/>
   <frame tileid="1935" duration="170"/>
  </animation>
 </tile>
 <tile id="1941">
  <animation>
   <frame tileid="1941" duration="170"/>
   <frame tileid="1954" duration="170"/>
   <frame tileid="1967" duration="170"/>
   <frame tileid="1980" duration="170"/>
  </animation>
 </tile>
 <tile id="1942">
  <animation>
   <frame tileid="1942" duration="170"/>
   <frame tileid="1955" duration="170"/>
   <frame tileid="1968" duration="170"/>
   <frame tileid="1981" duration="170"/>
  </animation>
 </tile>
 <tile id="1943">
  <animation>
   <frame tileid="1943" duration="170"/>
   <frame tileid="1956" duration="170"/>
   <frame tileid="1969" duration="170"/>
   <frame tileid="1982" duration="170"/>
  </animation>
 </tile>
 <tile id="1944">
  <animation>
   <frame tileid="1944" duration="170"/>
   <frame tileid="1957" duration="170"/>
   <frame tileid="1970" duration="170"/>
   <frame tileid="1983" duration="170"/>
  </animation>
 </tile>
 <tile id="1945">
  <animation>
   <frame tileid="1945" duration="170"/>
   <frame tileid="1958" duration="170"/>
   <frame tileid="1971" duration="170"/>
   <frame tileid="1984" duration="170"/>
  </animation>
 </tile>
 <tile id="1946">
  <animation>
   <frame tileid="1946" duration="170"/>
   <frame tileid="1959" duration="170"/>
   <frame tileid="1972" duration="170"/>
   <frame tileid="1985" duration="170"/>
  </animation>
 </tile>
 <tile id="2092" type="wall"/>
 <tile id="2093" type="wall"/>
 <tile id="2094" type="wall"/>
 <tile id="2095" type="wall"/>
 <tile id="2096" type="wall"/>
 <tile id="2097" type="wall"/>
 <tile id="2098" type="wall"/>
 <tile id="2099" type="wall"/>
 <tile id="2100" type="wall"/>
 <tile id="2101" type="wall"/>
 <tile id="2144" type="wall"/>
 <tile id="2151" type="wall"/>
 <tile id="2337" type="wall"/>
 <tile id="2338" type="wall"/>
 <tile id="2339" type="wall"/>
 <tile id="2347">
  <animation>
   <frame tileid="2347" duration="300"/>
   <frame tileid="2356" duration="300"/>
   <frame tileid="2365" duration="300"/>
   <frame tileid="2374" duration="300"/>
  </animation>
 </tile>
 <tile id="2348">
  <animation>
   <frame tileid="2348" duration="300"/>
   <frame tileid="2357" duration="300"/>
   <frame tileid="2366" duration="300"/>
   <frame tileid="2375" duration="300"/>
  </animation>
 </tile>
 <tile id="2349">
  <animation>
   <frame tileid="2349" duration="300"/>
   <frame tileid="2358" duration="300"/>
   <frame tileid="2367" duration="300"/>
   <frame tileid="2376" duration="300"/>
  </animation>
 </tile>
 <tile id="2350">
  <animation>
   <frame tileid="2350" duration="300"/>
   <frame tileid="2359" duration="300"/>
   <frame tileid="2368" duration="300"/>
   <frame tileid="2377" duration="300"/>
  </animation>
 </tile>
 <tile id="2351">
  <animation>
   <frame tileid="2351" duration="300"/>
   <frame tileid="2360" duration="300"/>
   <frame tileid="2369" duration="300"/>
   <frame tileid="2378" duration="300"/>
  </animation>
 </tile>
 <tile id="2388" type="wall"/>
 <tile id="2389" type="wall"/>
 <tile id="2397" type="wall"/>
 <tile id="2398" type="wall">
  <animation>
   <frame tileid="2398" duration="300"/>
   <frame tileid="2407" duration="300"/>
   <frame tileid="2416" duration="300"/>
   <frame tileid="2425" duration="300"/>
  </animation>
 </tile>
 <tile id="2399" type="wall">
  <animation>
   <frame tileid="2399" duration="300"/>
   <frame tileid="2408" duration="300"/>
   <frame tileid="2417" duration="300"/>
   <frame tileid="2426" duration="300"/>
  </animation>
 </tile>
 <tile id="2400" type="wall">
  <animation>
   <frame tileid="2400" duration="300"/>
   <frame tileid="2409" duration="300"/>
   <frame tileid="2418" duration="300"/>
   <frame tileid="2427" duration="300"/>
  </animation>
 </tile>
 <tile id="2401" type="wall">
  <animation>
   <frame tileid="2401" duration="300"/>
   <frame tileid="2410" duration="300"/>
   <frame tileid="2419" duration="300"/>
   <frame tileid="2428" duration="300"/>
  </animation>
 </tile>
 <tile id="2402" type="wall">
  <animation>
   <frame tileid="2402" duration="300"/>
   <frame tileid="2411" duration="300"/>
   <frame tileid="2420" duration="300"/>
   <frame tileid="2429" duration="300"/>
  </animation>
 </tile>
 <tile id="2403" type="wall"/>
 <tile id="2404" type="wall"/>
 <tile id="2448" type="wall"/>
 <tile id="2449" type="wall"/>
 <tile id="2450" type="wall">
  <animation>
   <frame tileid="2450" duration="300"/>
   <frame tileid="2459" duration="300"/>
   <frame tileid="2468" duration="300"/>
   <frame tileid="2477" duration="300"/>
  </animation>
 </tile>
 <tile id="2451" type="wall">
  <animation>
   <frame tileid="2451" duration="300"/>
   <frame tileid="2460" duration="300"/>
   <frame tileid="2469" duration="300"/>
   <frame tileid="2478" duration="300"/>
  </animation>
 </tile>
 <tile id="2452" type="wall">
  <animation>
   <frame tileid="2452" duration="300"/>
   <frame tileid="2461" duration="300"/>
   <frame tileid="2470" duration="300"/>
   <frame tileid="2479" duration="300"/>
  </animation>
 </tile>
 <tile id="2453" type="wall"/>
 <tile id="2454" type="wall"/>
 <tile id="2455" type="wall"/>
 <tile id="2499" type="wall"/>
 <tile id="2500" type="wall"/>
 <tile id="2501" type="wall"/>
 <tile id="2502" type="wall"/>
 <tile id="2503" type="wall"/>
 <tile id="2504" type="wall"/>
 <tile id="2505" type="wall"/>
 <tile id="2506" type="wall"/>
 <tile id="2551" type="wall"/>
 <tile id="2552" type="wall"/>
 <tile id="2553" type="wall"/>
 <tile id="2554" type="wall"/>
 <tile id="2555" type="wall"/>
 <tile id="2556" type="wall"/>
 <tile id="2603" type="wall"/>
 <tile id="2604" type="wall"/>
 <tile id="2605" type="wall"/>
 <tile id="2688" type="wall"/>
 <tile id="2689" type="wall"/>
 <tile id="2690" type="wall"/>
 <tile id="2691" type="wall"/>
 <tile id="2739" type="wall"/>
 <tile id="2740" type="wall"/>
 <tile id="2741" type="wall"/>
 <tile id="2742" type="wall"/>
 <tile id="2790" type="wall"/>
 <tile id="2791" type="wall"/>
 <tile id="2792" type="wall"/>
 <tile id="2793" type="wall"/>
 <tile id="2806">
  <animation>
   <frame tileid="2806" duration="300"/>
   <frame tileid="2815" duration="300"/>
   <frame tileid="2824" duration="300"/>
   <frame tileid="2833" duration="300"/>
  </animation>
 </tile>
 <tile id="2807">
  <animation>
   <frame tileid="2807" duration="300"/>
   <frame tileid="2816" duration="300"/>
   <frame tileid="2825" duration="300"/>
   <frame tileid="2834" duration="300"/>
  </animation>
 </tile>
 <tile id="2808">
  <animation>
   <frame tileid="2808" duration="300"/>
   <frame tileid="2817" duration="300"/>
   <frame tileid="2826" duration="300"/>
   <frame tileid="2835" duration="300"/>
  </animation>
 </tile>
 <tile id="2809">
  <animation>
   <frame tileid="2809" duration="300"/>
   <frame tileid="2818" duration="300"/>
   <frame tileid="2827" duration="300"/>
   <frame tileid="2836" duration="300"/>
  </animation>
 </tile>
 <tile id="2810">
  <animation>
   <frame tileid="2810" duration="300"/>
   <frame tileid="2819" duration="300"/>
   <frame tileid="2828" duration="300"/>
   <frame tileid="2837" duration="300"/>
  </animation>
 </tile>
 <tile id="2856" type="wall"/>
 <tile id="2857" type="wall">
  <animation>
   <frame tileid="2857" duration="300"/>
   <frame tileid="2866" duration="300"/>
   <frame tileid="2875" duration="300"/>
   <frame tileid="2884" duration="300"/>
  </animation>
 </tile>
 <tile id="2858" type="wall">
  <animation>
   <frame tileid="2858" duration="300"/>
   <frame tileid="2867" duration="300"/>
   <frame tileid="2876" duration="300"/>
   <frame tileid="2885" duration="300"/>
  </animation>
 </tile>
 <tile id="2859" type="wall">
  <animation>
   <frame tileid="2859" duration="300"/>
   <frame tileid="2868" duration="300"/>
   <frame tileid="2877" duration="300"/>
   <frame tileid="2886" duration="300"/>
  </animation>
 </tile>
 <tile id="2860" type="wall">
  <animation>
   <frame tileid="2860" duration="300"/>
   <frame tileid="2869" duration="300"/>
   <frame tileid="2878" duration="300"/>
   <frame tileid="2887" duration="300"/>
  </animation>
 </tile>
 <tile id="2861" type="wall">
  <animation>
   <frame tileid="2861" duration="300"/>
   <frame tileid="2870" duration="300"/>
   <frame tileid="2879" duration="300"/>
   <frame tileid="2888" duration="300"/>
  </animation>
 </tile>
 <tile id="2862" type="wall"/>
 <tile id="2863" type="wall"/>
 <tile id="2907" type="wall"/>
 <tile id="2908" type="wall"/>
 <tile id="2909" type="wall">
  <animation>
   <frame tileid="2909" duration="300"/>
   <frame tileid="2918" duration="300"/>
   <frame tileid="2927" duration="300"/>
   <frame tileid="2936" duration="300"/>
  </animation>
 </tile>
 <tile id="2910" type="wall">
  <animation>
   <frame tileid="2910" duration="300"/>
   <frame tileid="2919" duration="300"/>
   <frame tileid="2928" duration="300"/>
   <frame tileid="2937" duration="300"/>
  </animation>
 </tile>
 <tile id="2911" type="wall">
  <animation>
   <frame tileid="2911" duration="300"/>
   <frame tileid="2920" duration="300"/>
   <frame tileid="2929" duration="300"/>
   <frame tileid="2938" duration="300"/>
  </animation>
 </tile>
 <tile id="2912" type="wall"/>
 <tile id="2913" type="wall"/>
 <tile id="2914" type="wall"/>
 <tile id="2958" type="wall"/>
 <tile id="2959" type="wall"/>
 <tile id="2960" type="wall"/>
 <tile id="2961" type="wall"/>
 <tile id="2962" type="wall"/>
 <tile id="2963" type="wall"/>
 <tile id="2964" type="wall"/>
 <tile id="2965" type="wall"/>
 <tile id="3010" type="wall"/>
 <tile id="3011" type="wall"/>
 <tile id="3012" type="wall"/>
 <tile id="3013" type="wall"/>
 <tile id="3014" type="wall"/>
 <tile id="3015" type="wall"/>
 <tile id="3062" type="wall"/>
 <tile id="3063" type="wall"/>
 <tile id="3064" type="wall"/>
 <tile id="3265">
  <animation>
   <frame tileid="3265" duration="300"/>
   <frame tileid="3274" duration="300"/>
   <frame tileid="3283" duration="300"/>
   <frame tileid="3292" duration="300"/>
  </animation>
 </tile>
 <tile id="3266">
  <animation>
   <frame tileid="3266" duration="300"/>
   <frame tileid="3275" duration="300"/>
   <frame tileid="3284" duration="300"/>
   <frame tileid="3293" duration="300"/>
  </animation>
 </tile>
 <tile id="3267">
  <animation>
   <frame tileid="3267" duration="300"/>
   <frame tileid="3276" duration="300"/>
   <frame tileid="3285" duration="300"/>
   <frame tileid="3294" duration="300"/>
  </animation>
 </tile>
 <tile id="3268">
  <animation>
   <frame tileid="3268" duration="300"/>
   <frame tileid="3277" duration="300"/>
   <frame tileid="3286" duration="300"/>
   <frame tileid="3295" duration="300"/>
  </animation>
 </tile>
 <tile id="3269">
  <animation>
   <frame tileid="3269" duration="300"/>
   <frame tileid="3278" duration="300"/>
   <frame tileid="3287" duration="300"/>
   <frame tileid="3296" duration="300"/>
  </animation>
 </tile>
 <tile id="3315" type="wall"/>
 <tile id="3316" type="wall">
  <animation>
   <frame tileid="3316" duration="300"/>
   <frame tileid="3325" duration="300"/>
   <frame tileid="3334" duration="300"/>
   <frame tileid="3343" duration="300"/>
  </animation>
 </tile>
 <tile id="3317" type="wall">
  <animation>
   <frame tileid="3317" duration="300"/>
   <frame tileid="3326" duration="300"/>
   <frame tileid="3335" duration="300"/>
   <frame tileid="3344" duration="300"/>
  </animation>
 </tile>
 <tile id="3318" type="wall">
  <animation>
   <frame tileid="3318" duration="300"/>
   <frame tileid="3327" duration="300"/>
   <frame tileid="3336" duration="300"/>
   <frame tileid="3345" duration="300"/>
  </animation>
 </tile>
 <tile id="3319" type="wall">
  <animation>
   <frame tileid="3319" duration="300"/>
   <frame tileid="3328" duration="300"/>
   <frame tileid="3337" duration="300"/>
   <frame tileid="3346" duration="300"/>
  </animation>
 </tile>
 <tile id="3320" type="wall">
  <animation>
   <frame tileid="3320" duration="300"/>
   <frame tileid="3329" duration="300"/>
   <frame tileid="3338" duration="300"/>
   <frame tileid="3347" duration="300"/>
  </animation>
 </tile>
 <tile id="3321" type="wall"/>
 <tile id="3322" type="wall"/>
 <tile id="3366" type="wall"/>
 <tile id="3367" type="wall"/>
 <tile id="3368" type="wall">
  <animation>
   <frame tileid="3368" duration="300"/>
   <frame tileid="3377" duration="300"/>
   <frame tileid="3386" duration="300"/>
   <frame tileid="3395" duration="300"/>
  </animation>
 </tile>
 <tile id="3369" type="wall">
  <animation>
   <frame tileid="3369" duration="300"/>
   <frame tileid="3378" duration="300"/>
   <frame tileid="3387" duration="300"/>
   <frame tileid="3396" duration="300"/>
  </animation>
 </tile>
 <tile id="3370" type="wall">
  <animation>
   <frame tileid="3370" duration="300"/>
   <frame tileid="3379" duration="300"/>
   <frame tileid="3388" duration="300"/>
   <frame tileid="3397" duration="300"/>
  </animation>
 </tile>
 <tile id="3371" type="wall"/>
 <tile id="3372" type="wall"/>
 <tile id="3373" type="wall"/>
 <tile id="3417" type="wall"/>
 <tile id="3418" type="wall"/>
 <tile id="3419" type="wall"/>
 <tile id="3420" type="wall"/>
 <tile id="3421" type="wall"/>
 <tile id="3422" type="wall"/>
 <tile id="3423" type="wall"/>
 <tile id="3424" type="wall"/>
 <tile id="3469" type="wall"/>
 <tile id="3470" type="wall"/>
 <tile id="3471" type="wall"/>
 <tile id="3472" type="wall"/>
 <tile id="3473" type="wall"/>
 <tile id="3474" type="wall"/>
 <tile id="3521" type="wall"/>
 <tile id="3522" type="wall"/>
 <tile id="3523" type="wall"/>
 <tile id="3775" type="wall"/>
 <tile id="3776" type="wall"/>
 <tile id="3777" type="wall"/>
 <tile id="3778" type="wall"/>
 <tile id="3779" type="wall"/>
 <tile id="3780" type="wall"/>
 <tile id="3826" type="wall"/>
 <tile id="3827" type="wall"/>
 <tile id="3828" type="wall"/>
 <tile id="3829" type="wall"/>
 <tile id="3830" type="wall"/>
 <tile id="3831" type="wall"/>
 <tile id="3876" type="wall"/>
 <tile id="3877" type="wall"/>
 <tile id="3878" type="wall"/>
 <tile id="3879" type="wall">
  <animation>
   <frame tileid="3879" duration="140"/>
   <frame tileid="3888" duration="140"/>
   <frame tileid="3897" duration="140"/>
   <frame tileid="3906" duration="140"/>
  </animation>
 </tile>
 <tile id="3880" type="wall">
  <animation>
   <frame tileid="3880" duration="140"/>
   <frame tileid="3889" duration="140"/>
   <frame tileid="3898" duration="140"/>
   <frame tileid="3907" duration="140"/>
  </animation>
 </tile>
 <tile id="3881" type="wall"/>
 <tile id="3882" type="wall"/>
 <tile id="3883" type="wall"/>
 <tile id="3927" type="wall"/>
 <tile id="3928" type="wall"/>
 <tile id="3929" type="wall">
  <animation>
   <frame tileid="3929" duration="140"/>
   <frame tileid="3938" duration="140"/>
   <frame tileid="3947" duration="140"/>
   <frame tileid="3956" duration="140"/>
  </animation>
 </tile>
 <tile id="3930" type="wall">
  <animation>
   <frame tileid="3930" duration="140"/>
   <frame tileid="3939" duration="140"/>
   <frame tileid="3948" duration="140"/>
   <frame tileid="3957" duration="140"/>
  </animation>
 </tile>
 <tile id="3931" type="wall">
  <animation>
   <frame tileid="3931" duration="140"/>
   <frame tileid="3940" duration="140"/>
   <frame tileid="3949" duration="140"/>
   <frame tileid="3958" duration="140"/>
  </animation>
 </tile>
 <tile id="3932" type="wall">
  <animation>
   <frame tileid="3932" duration="140"/>
   <frame tileid="3941" duration="140"/>
   <frame tileid="3950" duration="140"/>
   <frame tileid="3959" duration="140"/>
  </animation>
 </tile>
 <tile id="3933" type="wall"/>
 <tile id="3934" type="wall"/>
 <tile id="3978" type="wall"/>
 <tile id="3979" type="wall"/>
 <tile id="3980" type="wall">
  <animation>
   <frame tileid="3980" duration="140"/>
   <frame tileid="3989" duration="140"/>
   <frame tileid="3998" duration="140"/>
   <frame tileid="4007" duration="140"/>
  </animation>
 </tile>
 <tile id="3981" type="wall">
  <animation>
   <frame tileid="3981" duration="140"/>
   <frame tileid="3990" duration="140"/>
   <frame tileid="3999" duration="140"/>
   <frame tileid="4008" duration="140"/>
  </animation>
 </tile>
 <tile id="3982" type="wall">
  <animation>
   <frame tileid="3982" duration="140"/>
   <frame tileid="3991" duration="140"/>
   <frame tileid="4000" duration="140"/>
   <frame tileid="4009" duration="140"/>
  </animation>
 </tile>
 <tile id="3983" type="wall">
  <animation>
   <frame tileid="3983" duration="140"/>
   <frame tileid="3992" duration="140"/>
   <frame tileid="4001" duration="140"/>
   <frame tileid="4010" duration="140"/>
  </animation>
 </tile>
 <tile id="3984" type="wall"/>
 <tile id="3985" type="wall"/>
 <tile id="4029" type="wall"/>
 <tile id="4030" type="wall"/>
 <tile id="4031" type="wall">
  <animation>
   <frame tileid="4031" duration="140"/>
   <frame tileid="4040" duration="140"/>
   <frame tileid="4049" duration="140"/>
   <frame tileid="4058" duration="140"/>
  </animation>
 </tile>
 <tile id="4032" type="wall">
  <animation>
   <frame tileid="4032" duration="140"/>
   <frame tileid="4041" duration="140"/>
   <frame tileid="4050" duration="140"/>
   <frame tileid="4059" duration="140"/>
  </animation>
 </tile>
 <tile id="4033" type="wall">
  <animation>
   <frame tileid="4033" duration="140"/>
   <frame tileid="4042" duration="140"/>
   <frame tileid="4051" duration="140"/>
   <frame tileid="4060" duration="140"/>
  </animation>
 </tile>
 <tile id="4034" type="wall">
  <animation>
   <frame tileid="4034" duration="140"/>
   <frame tileid="4043" duration="140"/>
   <frame tileid="4052" duration="140"/>
   <frame tileid="4061" duration="140"/>
  </animation>
 </tile>
 <tile id="4035" type="wall"/>
 <tile id="4036" type="wall"/>
 <tile id="4080" type="wall"/>
 <tile id="4081" type="wall"/>
 <tile id="4082" type="wall"/>
 <tile id="4083" type="wall"/>
 <tile id="4084" type="wall"/>
 <tile id="4085" type="wall"/>
 <tile id="4086" type="wall"/>
 <tile id="4087" type="wall"/>
 <tile id="4183">
  <animation>
   <frame tileid="4183" duration="170"/>
   <frame tileid="4192" duration="170"/>
   <frame tileid="4201" duration="170"/>
   <frame tileid="4210" duration="170"/>
  </animation>
 </tile>
 <tile id="4184" type="wall">
  <animation>
   <frame tileid="4184" duration="170"/>
   <frame tileid="4193" duration="170"/>
   <frame tileid="4202" duration="170"/>
   <frame tileid="4211" duration="170"/>
  </animation>
 </tile>
 <tile id="4185" type="wall">
  <animation>
   <frame tileid="4185" duration="170"/>
   <frame tileid="4194" duration="170"/>
   <frame tileid="4203" duration="170"/>
   <frame tileid="4212" duration="170"/>
  </animation>
 </tile>
 <tile id="4186" type="wall">
  <animation>
   <frame tileid="4186" duration="170"/>
   <frame tileid="4195" duration="170"/>
   <frame tileid="4204" duration="170"/>
   <frame tileid="4213" duration="170"/>
  </animation>
 </tile>
 <tile id="4187" type="wall">
  <animation>
   <frame tileid="4187" duration="170"/>
   <frame tileid="4196" duration="170"/>
   <frame tileid="4205" duration="170"/>
   <frame tileid="4214" duration="170"/>
  </animation>
 </tile>
 <tile id="4188">
  <animation>
   <frame tileid="4188" duration="170"/>
   <frame tileid="4197" duration="170"/>
   <frame tileid="4206" duration="170"/>
   <frame tileid="4215" duration="170"/>
  </animation>
 </tile>
 <tile id="4233">
  <animation>
   <frame tileid="4233" duration="170"/>
   <frame tileid="4242" duration="170"/>
   <frame tileid="4251" duration="170"/>
   <frame tileid="4260" duration="170"/>
  </animation>
 </tile>
 <tile id="4234" type="wall">
  <animation>
   <frame tileid="4234" duration="170"/>
   <frame tileid="4243" duration="170"/>
   <frame tileid="4252" duration="170"/>
   <frame tileid="4261" duration="170"/>
  </animation>
 </tile>
 <tile id="4235" type="wall">
  <animation>
   <frame tileid="4235" duration="170"/>
   <frame tileid="4244" duration="170"/>
   <frame tileid="4253" duration="170"/>
   <frame tileid="4262" duration="170"/>
  </animation>
 </tile>
 <tile id="4236" type="wall">
  <animation>
   <frame tileid="4236" duration="170"/>
   <frame tileid="4245" duration="170"/>
   <frame tileid="4254" duration="170"/>
   <frame tileid="4263" duration="170"/>
  </animation>
 </tile>
 <tile id="4237" type="wall">
  <animation>
   <frame tileid="4237" duration="170"/>
   <frame tileid="4246" duration="170"/>
   <frame tileid="4255" duration="170"/>
   <frame tileid="4264" duration="170"/>
  </animation>
 </tile>
 <tile id="4238" type="wall">
  <animation>
   <frame tileid="4238" duration="170"/>
   <frame tileid="4247" duration="170"/>
   <frame tileid="4256" duration="170"/>
   <frame tileid="4265" duration="170"/>
  </animation>
 </tile>
 <tile id="4239" type="wall">
  <animation>
   <frame tileid="4239" duration="170"/>
   <frame tileid="4248" duration="170"/>
   <frame tileid="4257" duration="170"/>
   <frame tileid="4266" duration="170"/>
  </animation>
 </tile>
 <tile id="4240">
  <animation>
   <frame tileid="4240" duration="170"/>
   <frame tileid="4249" duration="170"/>
   <frame tileid="4258" duration="170"/>
   <frame tileid="4267" duration="170"/>
  </animation>
 </tile>
 <tile id="4284">
  <animation>
   <frame tileid="4284" duration="170"/>
   <frame tileid="4293" duration="170"/>
   <frame tileid="4302" duration="170"/>
   <frame tileid="4311" duration="170"/>
  </animation>
 </tile>
 <tile id="4285" type="wall">
  <animation>
   <frame tileid="4285" duration="170"/>
   <frame tileid="4294" duration="170"/>
   <frame tileid="4303" duration="170"/>
   <frame tileid="4312" duration="170"/>
  </animation>
 </tile>
 <tile id="4286" type="wall">
  <animation>
   <frame tileid="4286" duration="170"/>
   <frame tileid="4295" duration="170"/>
   <frame tileid="4304" duration="170"/>
   <frame tileid="4313" duration="170"/>
  </animation>
 </tile>
 <tile id="4287" type="wall">
  <animation>
   <frame tileid="4287" duration="170"/>
   <frame tileid="4296" duration="170"/>
   <frame tileid="4305" duration="170"/>
   <frame tileid="4314" duration="170"/>
  </animation>
 </tile>
 <tile id="4288" type="wall">
  <animation>
   <frame tileid="4288" duration="170"/>
   <frame tileid="4297" duration="170"/>
   <frame tileid="4306" duration="170"/>
   <frame tileid="4315" duration="170"/>
  </animation>
 </tile>
 <tile id="4289" type="wall">
  <animation>
   <frame tileid="4289" duration="170"/>
   <frame tileid="4298" duration="170"/>
   <frame tileid="4307" duration="170"/>
   <frame tileid="4316" duration="170"/>
  </animation>
 </tile>
 <tile id="4290" type="wall">
  <animation>
   <frame tileid="4290" duration="170"/>
   <frame tileid="4299" duration="170"/>
   <frame tileid="4308" duration="170"/>
   <frame tileid="4317" duration="170"/>
  </animation>
 </tile>
 <tile id="4291">
  <animation>
   <frame tileid="4291" duration="170"/>
   <frame tileid="4300" duration="170"/>
   <frame tileid="4309" duration="170"/>
   <frame tileid="4318" duration="170"/>
  </animation>
 </tile>
 <tile id="4335" type="wall">
  <animation>
   <frame tileid="4335" duration="170"/>
   <frame tileid="4344" duration="170"/>
   <frame tileid="4353" duration="170"/>
   <frame tileid="4362" duration="170"/>
  </animation>
 </tile>
 <tile id="4336" type="wall">
  <animation>
   <frame tileid="4336" duration="170"/>
   <frame tileid="4345" duration="170"/>
   <frame tileid="4354" duration="170"/>
   <frame tileid="4363" duration="170"/>
  </animation>
 </tile>
 <tile id="4337" type="wall">
  <animation>
   <frame tileid="4337" duration="170"/>
   <frame tileid="4346" duration="170"/>
   <frame tileid="4355" duration="170"/>
   <frame tileid="4364" duration="170"/>
  </animation>
 </tile>
 <tile id="4338" type="wall"/>
 <tile id="4339" type="wall"/>
 <tile id="4340" type="wall">
  <animation>
   <frame tileid="4340" duration="170"/>
   <frame tileid="4349" duration="170"/>
   <frame tileid="4358" duration="170"/>
   <frame tileid="4367" duration="170"/>
  </animation>
 </tile>
 <tile id="4341" type="wall">
  <animation>
   <frame tileid="4341" duration="170"/>
   <frame tileid="4350" duration="170"/>
   <frame tileid="4359" duration="170"/>
   <frame tileid="4368" duration="170"/>
  </animation>
 </tile>
 <tile id="4342" type="wall">
  <animation>
   <frame tileid="4342" duration="170"/>
   <frame tileid="4351" duration="170"/>
   <frame tileid="4360" duration="170"/>
   <frame tileid="4369" duration="170"/>
  </animation>
 </tile>
 <tile id="4386" type="wall">
  <animation>
   <frame tileid="4386" duration="170"/>
   <frame tileid="4395" duration="170"/>
   <frame tileid="4404" duration="170"/>
   <frame tileid="4413" duration="170"/>
  </animation>
 </tile>
 <tile id="4387" type="wall">
  <animation>
   <frame tileid="4387" duration="170"/>
   <frame tileid="4396" duration="170"/>
   <frame tileid="4405" duration="170"/>
   <frame tileid="4414" duration="170"/>
  </animation>
 </tile>
 <tile id="4388" type="wall">
  <animation>
   <frame tileid="4388" duration="170"/>
   <frame tileid="4397" duration="170"/>
   <frame tileid="4406" duration="170"/>
   <frame tileid="4415" duration="170"/>
  </animation>
 </tile>
 <tile id="4389" type="wall"/>
 <tile id="4390" type="wall"/>
 <tile id="4391" type="wall">
  <animation>
   <frame tileid="4391" duration="170"/>
   <frame tileid="4400" duration="170"/>
   <frame tileid="4409" duration="170"/>
   <frame tileid="4418" duration="170"/>
  </animation>
 </tile>
 <tile id="4392" type="wall">
  <animation>
   <frame tileid="4392" duration="170"/>
   <frame tileid="4401" duration="170"/>
   <frame tileid="4410" duration="170"/>
   <frame tileid="4419" duration="170"/>
  </animation>
 </tile>
 <tile id="4393" type="wall">
  <animation>
   <frame tileid="4393" duration="170"/>
   <frame tileid="4402" duration="170"/>
   <frame tileid="4411" duration="170"/>
   <frame tileid="4420" duration="170"/>
  </animation>
 </tile>
 <tile id="4437" type="wall">
  <animation>
   <frame tileid="4437" duration="170"/>
   <frame tileid="4446" duration="170"/>
   <frame tileid="4455" duration="170"/>
   <frame tileid="4464" duration="170"/>
  </animation>
 </tile>
 <tile id="4438" type="wall">
  <animation>
   <frame tileid="4438" duration="170"/>
   <frame tileid="4447" duration="170"/>
   <frame tileid="4456" duration="170"/>
   <frame tileid="4465" duration="170"/>
  </animation>
 </tile>
 <tile id="4439" type="wall">
  <animation>
   <frame tileid="4439" duration="170"/>
   <frame tileid="4448" duration="170"/>
   <frame tileid="4457" duration="170"/>
   <frame tileid="4466" duration="170"/>
  </animation>
 </tile>
 <tile id="4440" type="wall">
  <animation>
   <frame tileid="4440" duration="170"/>
   <frame tileid="4449" duration="170"/>
   <frame tileid="4458" duration="170"/>
   <frame tileid="4467" duration="170"/>
  </animation>
 </tile>
 <tile id="4441" type="wall">
  <animation>
   <frame tileid="4441" duration="170"/>
   <frame tileid="4450" duration="170"/>
   <frame tileid="4459" duration="170"/>
   <frame tileid="4468" duration="170"/>
  </animation>
 </tile>
 <tile id="4442" type="wall">
  <animation>
   <frame tileid="4442" duration="170"/>
   <frame tileid="4451" duration="170"/>
   <frame tileid="4460" duration="170"/>
   <frame tileid="4469" duration="170"/>
  </animation>
 </tile>
 <tile id="4443" type="wall">
  <animation>
   <frame tileid="4443" duration="170"/>
   <frame tileid="4452" duration="170"/>
   <frame tileid="4461" duration="170"/>
   <frame tileid="4470" duration="170"/>
  </animation>
 </tile>
 <tile id="4444" type="wall">
  <animation>
   <frame tileid="4444" duration="170"/>
   <frame tileid="4453" duration="170"/>
   <frame tileid="4462" duration="170"/>
   <frame tileid="4471" duration="170"/>
  </animation>
 </tile>
 <tile id="4488">
  <animation>
   <frame tileid="4488" duration="170"/>
   <frame tileid="4497" duration="170"/>
   <frame tileid="4506" duration="170"/>
   <frame tileid="4515" duration="170"/>
  </animation>
 </tile>
 <tile id="4489" type="wall">
  <animation>
   <frame tileid="4489" duration="170"/>
   <frame tileid="4498" duration="170"/>
   <frame tileid="4507" duration="170"/>
   <frame tileid="4516" duration="170"/>
  </animation>
 </tile>
 <tile id="4490" type="wall">
  <animation>
   <frame tileid="4490" duration="170"/>
   <frame tileid="4499" duration="170"/>
   <frame tileid="4508" duration="170"/>
   <frame tileid="4517" duration="170"/>
  </animation>
 </tile>
 <tile id="4491" type="wall">
  <animation>
   <frame tileid="4491" duration="170"/>
   <frame tileid="4500" duration="170"/>
   <frame tileid="4509" duration="170"/>
   <frame tileid="4518" duration="170"/>
  </animation>
 </tile>
 <tile id="4492" type="wall">
  <animation>
   <frame tileid="4492" duration="170"/>
   <frame tileid="4501" duration="170"/>
   <frame tileid="4510" duration="170"/>
   <frame tileid="4519" duration="170"/>
  </animation>
 </tile>
 <tile id="4493" type="wall">
  <animation>
   <frame tileid="4493" duration="170"/>
   <frame tileid="4502" duration="170"/>
   <frame tileid="4511" duration="170"/>
   <frame tileid="4520" duration="170"/>
  </animation>
 </tile>
 <tile id="4494" type="wall">
  <animation>
   <frame tileid="4494" duration="170"/>
   <frame tileid="4503" duration="170"/>
   <frame tileid="4512" duration="170"/>
   <frame tileid="4521" duration="170"/>
  </animation>
 </tile>
 <tile id="4495">
  <animation>
   <frame tileid="4495" duration="170"/>
   <frame tileid="4504" duration="170"/>
   <frame tileid="4513" duration="170"/>
   <frame tileid="4522" duration="170"/>
  </animation>
 </tile>
 <tile id="4540" type="wall"/>
 <tile id="4541" type="wall"/>
 <tile id="4542" type="wall"/>
 <tile id="4543" type="wall"/>
 <tile id="4544" type="wall"/>
 <tile id="4545" type="wall">
  <animation>
   <frame tileid="4545" duration="170"/>
   <frame tileid="4554" duration="170"/>
   <frame tileid="4563" duration="170"/>
   <frame tileid="4572" duration="170"/>
  </animation>
 </tile>
</tileset>
