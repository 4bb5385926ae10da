<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom pools" tilewidth="8" tileheight="8" tilecount="7560" columns="56">
 <image source="../../../charset/level/loom/pools.png" width="448" height="1080"/>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="300"/>
   <frame tileid="1709" duration="300"/>
   <frame tileid="1718" duration="300"/>
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="300"/>
   <frame tileid="1710" duration="300"/>
   <frame tileid="1719" duration="300"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="300"/>
   <frame tileid="1711" duration="300"/>
   <frame tileid="1720" duration="300"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="300"/>
   <frame tileid="1712" duration="300"/>
   <frame tileid="1721" duration="300"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="300"/>
   <frame tileid="1713" duration="300"/>
   <frame tileid="1722" duration="300"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="300"/>
   <frame tileid="1714" duration="300"/>
   <frame tileid="1723" duration="300"/>
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="300"/>
   <frame tileid="1715" duration="300"/>
   <frame tileid="1724" duration="300"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="300"/>
   <frame tileid="1764" duration="300"/>
   <frame tileid="1773" duration="300"/>
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="300"/>
   <frame tileid="1765" duration="300"/>
   <frame tileid="1774" duration="300"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="300"/>
   <frame tileid="1766" duration="300"/>
   <frame tileid="1775" duration="300"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="300"/>
   <frame tileid="1767" duration="300"/>
   <frame tileid="1776" duration="300"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="300"/>
   <frame tileid="1768" duration="300"/>
   <frame tileid="1777" duration="300"/>
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="300"/>
   <frame tileid="1769" duration="300"/>
   <frame tileid="1778" duration="300"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="300"/>
   <frame tileid="1770" duration="300"/>
   <frame tileid="1779" duration="300"/>
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="300"/>
   <frame tileid="1771" duration="300"/>
   <frame tileid="1780" duration="300"/>
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="316" duration="300"/>
   <frame tileid="1820" duration="300"/>
   <frame tileid="1829" duration="300"/>
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="300"/>
   <frame tileid="1821" duration="300"/>
   <frame tileid="1830" duration="300"/>
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="300"/>
   <frame tileid="1822" duration="300"/>
   <frame tileid="1831" duration="300"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="300"/>
   <frame tileid="1823" duration="300"/>
   <frame tileid="1832" duration="300"/>
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="300"/>
   <frame tileid="1824" duration="300"/>
   <frame tileid="1833" duration="300"/>
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="300"/>
   <frame tileid="1825" duration="300"/>
   <frame tileid="1834" duration="300"/>
  </animation>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="300"/>
   <frame tileid="1826" duration="300"/>
   <frame tileid="1835" duration="300"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="300"/>
   <frame tileid="1877" duration="300"/>
   <frame tileid="1886" duration="300"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="300"/>
   <frame tileid="1878" duration="300"/>
   <frame tileid="1887" duration="300"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="300"/>
   <frame tileid="1879" duration="300"/>
   <frame tileid="1888" duration="300"/>
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="300"/>
   <frame tileid="1880" duration="300"/>
   <frame tileid="1889" duration="300"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="300"/>
   <frame tileid="1881" duration="300"/>
   <frame tileid="1890" duration="300"/>
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="320"/>
   <frame tileid="1514" duration="320"/>
   <frame tileid="1528" duration="320"/>
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="320"/>
   <frame tileid="1515" duration="320"/>
   <frame tileid="1529" duration="320"/>
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="320"/>
   <frame tileid="1516" duration="320"/>
   <frame tileid="1530" duration="320"/>
  </animation>
 </tile>
 <tile id="405">
  <animation>
   <frame tileid="405" duration="320"/>
   <frame tileid="1517" duration="320"/>
   <frame tileid="1531" duration="320"/>
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="320"/>
   <frame tileid="1518" duration="320"/>
   <frame tileid="1532" duration="320"/>
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="320"/>
   <frame tileid="1519" duration="320"/>
   <frame tileid="1533" duration="320"/>
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="320"/>
   <frame tileid="1520" duration="320"/>
   <frame tileid="1534" duration="320"/>
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="320"/>
   <frame tileid="1521" duration="320"/>
   <frame tileid="1535" duration="320"/>
  </animation>
 </tile>
 <tile id="410">
  <animation>
   <frame tileid="410" duration="320"/>
   <frame tileid="1522" duration="320"/>
   <frame tileid="1536" duration="320"/>
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="320"/>
   <frame tileid="1523" duration="320"/>
   <frame tileid="1537" duration="320"/>
  </animation>
 </tile>
 <tile id="412">
  <animation>
   <frame tileid="412" duration="320"/>
   <frame tileid="1524" duration="320"/>
   <frame tileid="1538" duration="320"/>
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="300"/>
   <frame tileid="1933" duration="300"/>
   <frame tileid="1942" duration="300"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="300"/>
   <frame tileid="1934" duration="300"/>
   <frame tileid="1943" duration="300"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="300"/>
   <frame tileid="1935" duration="300"/>
   <frame tileid="1944" duration="300"/>
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="300"/>
   <frame tileid="1936" duration="300"/>
   <frame tileid="1945" duration="300"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="300"/>
   <frame tileid="1937" duration="300"/>
   <frame tileid="1946" duration="300"/>
  </animation>
 </tile>
 <tile id="457">
  <animation>
   <frame tileid="457" duration="320"/>
   <frame tileid="1569" duration="320"/>
   <frame tileid="1583" duration="320"/>
  </animation>
 </tile>
 <tile id="458">
  <animation>
   <frame tileid="458" duration="320"/>
   <frame tileid="1570" duration="320"/>
   <frame tileid="1584" duration="320"/>
  </animation>
 </tile>
 <tile id="459">
  <animation>
   <frame tileid="459" duration="320"/>
   <frame tileid="1571" duration="320"/>
   <frame tileid="1585" duration="320"/>
  </animation>
 </tile>
 <tile id="460">
  <animation>
   <frame tileid="460" duration="320"/>
   <frame tileid="1572" duration="320"/>
   <frame tileid="1586" duration="320"/>
  </animation>
 </tile>
 <tile id="461">
  <animation>
   <frame tileid="461" duration="320"/>
   <frame tileid="1573" duration="320"/>
   <frame tileid="1587" duration="320"/>
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="320"/>
   <frame tileid="1574" duration="320"/>
   <frame tileid="1588" duration="320"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="320"/>
   <frame tileid="1575" duration="320"/>
   <frame tileid="1589" duration="320"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="320"/>
   <frame tileid="1576" duration="320"/>
   <frame tileid="1590" duration="320"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="320"/>
   <frame tileid="1577" duration="320"/>
   <frame tileid="1591" duration="320"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="320"/>
   <frame tileid="1578" duration="320"/>
   <frame tileid="1592" duration="320"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="320"/>
   <frame tileid="1579" duration="320"/>
   <frame tileid="1593" duration="320"/>
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="320"/>
   <frame tileid="1580" duration="320"/>
   <frame tileid="1594" duration="320"/>
  </animation>
 </tile>
 <tile id="485">
  <animation>
   <frame tileid="485" duration="300"/>
   <frame tileid="1989" duration="300"/>
   <frame tileid="1998" duration="300"/>
  </animation>
 </tile>
 <tile id="486">
  <animation>
   <frame tileid="486" duration="300"/>
   <frame tileid="1990" duration="300"/>
   <frame tileid="1999" duration="300"/>
  </animation>
 </tile>
 <tile id="487">
  <animation>
   <frame tileid="487" duration="300"/>
   <frame tileid="1991" duration="300"/>
   <frame tileid="2000" duration="300"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="300"/>
   <frame tileid="1992" duration="300"/>
   <frame tileid="2001" duration="300"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="300"/>
   <frame tileid="1993" duration="300"/>
   <frame tileid="2002" duration="300"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="320"/>
   <frame tileid="1624" duration="320"/>
   <frame tileid="1638" duration="320"/>
  </animation>
 </tile>
 <tile id="513">
  <animation>
   <frame tileid="513" duration="320"/>
   <frame tileid="1625" duration="320"/>
   <frame tileid="1639" duration="320"/>
  </animation>
 </tile>
 <tile id="514">
  <animation>
   <frame tileid="514" duration="320"/>
   <frame tileid="1626" duration="320"/>
   <frame tileid="1640" duration="320"/>
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="320"/>
   <frame tileid="1627" duration="320"/>
   <frame tileid="1641" duration="320"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="320"/>
   <frame tileid="1628" duration="320"/>
   <frame tileid="1642" duration="320"/>
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="320"/>
   <frame tileid="1629" duration="320"/>
   <frame tileid="1643" duration="320"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="320"/>
   <frame tileid="1630" duration="320"/>
   <frame tileid="1644" duration="320"/>
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="320"/>
   <frame tileid="1631" duration="320"/>
   <frame tileid="1645" duration="320"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="320"/>
   <frame tileid="1632" duration="320"/>
   <frame tileid="1646" duration="320"/>
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="320"/>
   <frame tileid="1633" duration="320"/>
   <frame tileid="1647" duration="320"/>
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="320"/>
   <frame tileid="1634" duration="320"/>
   <frame tileid="1648" duration="320"/>
  </animation>
 </tile>
 <tile id="523">
  <animation>
   <frame tileid="523" duration="320"/>
   <frame tileid="1635" duration="320"/>
   <frame tileid="1649" duration="320"/>
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="320"/>
   <frame tileid="1636" duration="320"/>
   <frame tileid="1650" duration="320"/>
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="300"/>
   <frame tileid="2046" duration="300"/>
   <frame tileid="2055" duration="300"/>
  </animation>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="300"/>
   <frame tileid="2047" duration="300"/>
   <frame tileid="2056" duration="300"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="300"/>
   <frame tileid="2048" duration="300"/>
   <frame tileid="2057" duration="300"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="300"/>
   <frame tileid="2049" duration="300"/>
   <frame tileid="2058" duration="300"/>
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="320"/>
   <frame tileid="1681" duration="320"/>
   <frame tileid="1695" duration="320"/>
  </animation>
 </tile>
 <tile id="570">
  <animation>
   <frame tileid="570" duration="320"/>
   <frame tileid="1682" duration="320"/>
   <frame tileid="1696" duration="320"/>
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="320"/>
   <frame tileid="1683" duration="320"/>
   <frame tileid="1697" duration="320"/>
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="320"/>
   <frame tileid="1684" duration="320"/>
   <frame tileid="1698" duration="320"/>
  </animation>
 </tile>
 <tile id="573">
  <animation>
   <frame tileid="573" duration="320"/>
   <frame tileid="1685" duration="320"/>
   <frame tileid="1699" duration="320"/>
  </animation>
 </tile>
 <tile id="574">
  <animation>
   <frame tileid="574" duration="320"/>
   <frame tileid="1686" duration="320"/>
   <frame tileid="1700" duration="320"/>
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="575" duration="320"/>
   <frame tileid="1687" duration="320"/>
   <frame tileid="1701" duration="320"/>
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="320"/>
   <frame tileid="1688" duration="320"/>
   <frame tileid="1702" duration="320"/>
  </animation>
 </tile>
 <tile id="577">
  <animation>
   <frame tileid="577" duration="320"/>
   <frame tileid="1689" duration="320"/>
   <frame tileid="1703" duration="320"/>
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="320"/>
   <frame tileid="1690" duration="320"/>
   <frame tileid="1704" duration="320"/>
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="320"/>
   <frame tileid="1692" duration="320"/>
   <frame tileid="1706" duration="320"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="300"/>
   <frame tileid="2102" duration="300"/>
   <frame tileid="2111" duration="300"/>
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="300"/>
   <frame tileid="2103" duration="300"/>
   <frame tileid="2112" duration="300"/>
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="300"/>
   <frame tileid="2104" duration="300"/>
   <frame tileid="2113" duration="300"/>
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="601" duration="300"/>
   <frame tileid="2105" duration="300"/>
   <frame tileid="2114" duration="300"/>
  </animation>
 </tile>
 <tile id="625">
  <animation>
   <frame tileid="625" duration="320"/>
   <frame tileid="1737" duration="320"/>
   <frame tileid="1751" duration="320"/>
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="320"/>
   <frame tileid="1738" duration="320"/>
   <frame tileid="1752" duration="320"/>
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="320"/>
   <frame tileid="1739" duration="320"/>
   <frame tileid="1753" duration="320"/>
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="320"/>
   <frame tileid="1740" duration="320"/>
   <frame tileid="1754" duration="320"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="320"/>
   <frame tileid="1741" duration="320"/>
   <frame tileid="1755" duration="320"/>
  </animation>
 </tile>
 <tile id="630">
  <animation>
   <frame tileid="630" duration="320"/>
   <frame tileid="1742" duration="320"/>
   <frame tileid="1756" duration="320"/>
  </animation>
 </tile>
 <tile id="631">
  <animation>
   <frame tileid="631" duration="320"/>
   <frame tileid="1743" duration="320"/>
   <frame tileid="1757" duration="320"/>
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="320"/>
   <frame tileid="1745" duration="320"/>
   <frame tileid="1759" duration="320"/>
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="320"/>
   <frame tileid="1746" duration="320"/>
   <frame tileid="1760" duration="320"/>
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="320"/>
   <frame tileid="1748" duration="320"/>
   <frame tileid="1762" duration="320"/>
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="654" duration="300"/>
   <frame tileid="2158" duration="300"/>
   <frame tileid="2167" duration="300"/>
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="655" duration="300"/>
   <frame tileid="2159" duration="300"/>
   <frame tileid="2168" duration="300"/>
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="656" duration="300"/>
   <frame tileid="2160" duration="300"/>
   <frame tileid="2169" duration="300"/>
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="300"/>
   <frame tileid="2161" duration="300"/>
   <frame tileid="2170" duration="300"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="320"/>
   <frame tileid="1794" duration="320"/>
   <frame tileid="1808" duration="320"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="320"/>
   <frame tileid="1795" duration="320"/>
   <frame tileid="1809" duration="320"/>
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="320"/>
   <frame tileid="1796" duration="320"/>
   <frame tileid="1810" duration="320"/>
  </animation>
 </tile>
 <tile id="685">
  <animation>
   <frame tileid="685" duration="320"/>
   <frame tileid="1797" duration="320"/>
   <frame tileid="1811" duration="320"/>
  </animation>
 </tile>
 <tile id="686">
  <animation>
   <frame tileid="686" duration="320"/>
   <frame tileid="1798" duration="320"/>
   <frame tileid="1812" duration="320"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="320"/>
   <frame tileid="1799" duration="320"/>
   <frame tileid="1813" duration="320"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="320"/>
   <frame tileid="1800" duration="320"/>
   <frame tileid="1814" duration="320"/>
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="320"/>
   <frame tileid="1801" duration="320"/>
   <frame tileid="1815" duration="320"/>
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="691" duration="320"/>
   <frame tileid="1803" duration="320"/>
   <frame tileid="1817" duration="320"/>
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="320"/>
   <frame tileid="1804" duration="320"/>
   <frame tileid="1818" duration="320"/>
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="300"/>
   <frame tileid="2214" duration="300"/>
   <frame tileid="2223" duration="300"/>
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="711" duration="300"/>
   <frame tileid="2215" duration="300"/>
   <frame tileid="2224" duration="300"/>
  </animation>
 </tile>
 <tile id="712">
  <animation>
   <frame tileid="712" duration="300"/>
   <frame tileid="2216" duration="300"/>
   <frame tileid="2225" duration="300"/>
  </animation>
 </tile>
 <tile id="713">
  <animation>
   <frame tileid="713" duration="300"/>
   <frame tileid="2217" duration="300"/>
   <frame tileid="2226" duration="300"/>
  </animation>
 </tile>
 <tile id="738">
  <animation>
   <frame tileid="738" duration="320"/>
   <frame tileid="1850" duration="320"/>
   <frame tileid="1864" duration="320"/>
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="320"/>
   <frame tileid="1851" duration="320"/>
   <frame tileid="1865" duration="320"/>
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="320"/>
   <frame tileid="1852" duration="320"/>
   <frame tileid="1866" duration="320"/>
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="320"/>
   <frame tileid="1853" duration="320"/>
   <frame tileid="1867" duration="320"/>
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="320"/>
   <frame tileid="1854" duration="320"/>
   <frame tileid="1868" duration="320"/>
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="320"/>
   <frame tileid="1855" duration="320"/>
   <frame tileid="1869" duration="320"/>
  </animation>
 </tile>
 <tile id="744">
  <animation>
   <frame tileid="744" duration="320"/>
   <frame tileid="1856" duration="320"/>
   <frame tileid="1870" duration="320"/>
  </animation>
 </tile>
 <tile id="745">
  <animation>
   <frame tileid="745" duration="320"/>
   <frame tileid="1857" duration="320"/>
   <frame tileid="1871" duration="320"/>
  </animation>
 </tile>
 <tile id="746">
  <animation>
   <frame tileid="746" duration="320"/>
   <frame tileid="1858" duration="320"/>
   <frame tileid="1872" duration="320"/>
  </animation>
 </tile>
 <tile id="747">
  <animation>
   <frame tileid="747" duration="320"/>
   <frame tileid="1859" duration="320"/>
   <frame tileid="1873" duration="320"/>
  </animation>
 </tile>
 <tile id="748">
  <animation>
   <frame tileid="748" duration="320"/>
   <frame tileid="1860" duration="320"/>
   <frame tileid="1874" duration="320"/>
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="300"/>
   <frame tileid="2270" duration="300"/>
   <frame tileid="2279" duration="300"/>
  </animation>
 </tile>
 <tile id="767">
  <animation>
   <frame tileid="767" duration="300"/>
   <frame tileid="2271" duration="300"/>
   <frame tileid="2280" duration="300"/>
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="300"/>
   <frame tileid="2272" duration="300"/>
   <frame tileid="2281" duration="300"/>
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="300"/>
   <frame tileid="2273" duration="300"/>
   <frame tileid="2282" duration="300"/>
  </animation>
 </tile>
 <tile id="796">
  <animation>
   <frame tileid="796" duration="320"/>
   <frame tileid="1908" duration="320"/>
   <frame tileid="1922" duration="320"/>
  </animation>
 </tile>
 <tile id="797">
  <animation>
   <frame tileid="797" duration="320"/>
   <frame tileid="1909" duration="320"/>
   <frame tileid="1923" duration="320"/>
  </animation>
 </tile>
 <tile id="798">
  <animation>
   <frame tileid="798" duration="320"/>
   <frame tileid="1910" duration="320"/>
   <frame tileid="1924" duration="320"/>
  </animation>
 </tile>
 <tile id="799">
  <animation>
   <frame tileid="799" duration="320"/>
   <frame tileid="1911" duration="320"/>
   <frame tileid="1925" duration="320"/>
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="320"/>
   <frame tileid="1912" duration="320"/>
   <frame tileid="1926" duration="320"/>
  </animation>
 </tile>
 <tile id="802">
  <animation>
   <frame tileid="802" duration="320"/>
   <frame tileid="1914" duration="320"/>
   <frame tileid="1928" duration="320"/>
  </animation>
 </tile>
 <tile id="822">
  <animation>
   <frame tileid="822" duration="300"/>
   <frame tileid="2326" duration="300"/>
   <frame tileid="2335" duration="300"/>
  </animation>
 </tile>
 <tile id="823">
  <animation>
   <frame tileid="823" duration="300"/>
   <frame tileid="2327" duration="300"/>
   <frame tileid="2336" duration="300"/>
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="300"/>
   <frame tileid="2328" duration="300"/>
   <frame tileid="2337" duration="300"/>
  </animation>
 </tile>
 <tile id="825">
  <animation>
   <frame tileid="825" duration="300"/>
   <frame tileid="2329" duration="300"/>
   <frame tileid="2338" duration="300"/>
  </animation>
 </tile>
 <tile id="826">
  <animation>
   <frame tileid="826" duration="300"/>
   <frame tileid="2330" duration="300"/>
   <frame tileid="2339" duration="300"/>
  </animation>
 </tile>
 <tile id="853">
  <animation>
   <frame tileid="853" duration="320"/>
   <frame tileid="1965" duration="320"/>
   <frame tileid="1979" duration="320"/>
  </animation>
 </tile>
 <tile id="854">
  <animation>
   <frame tileid="854" duration="320"/>
   <frame tileid="1966" duration="320"/>
   <frame tileid="1980" duration="320"/>
  </animation>
 </tile>
 <tile id="856">
  <animation>
   <frame tileid="856" duration="320"/>
   <frame tileid="1968" duration="320"/>
   <frame tileid="1982" duration="320"/>
  </animation>
 </tile>
 <tile id="857">
  <animation>
   <frame tileid="857" duration="320"/>
   <frame tileid="1969" duration="320"/>
   <frame tileid="1983" duration="320"/>
  </animation>
 </tile>
 <tile id="858">
  <animation>
   <frame tileid="858" duration="320"/>
   <frame tileid="1970" duration="320"/>
   <frame tileid="1984" duration="320"/>
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="300"/>
   <frame tileid="2383" duration="300"/>
   <frame tileid="2392" duration="300"/>
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="300"/>
   <frame tileid="2384" duration="300"/>
   <frame tileid="2393" duration="300"/>
  </animation>
 </tile>
 <tile id="881">
  <animation>
   <frame tileid="881" duration="300"/>
   <frame tileid="2385" duration="300"/>
   <frame tileid="2394" duration="300"/>
  </animation>
 </tile>
 <tile id="882">
  <animation>
   <frame tileid="882" duration="300"/>
   <frame tileid="2386" duration="300"/>
   <frame tileid="2395" duration="300"/>
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="320"/>
   <frame tileid="2021" duration="320"/>
   <frame tileid="2035" duration="320"/>
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="320"/>
   <frame tileid="2022" duration="320"/>
   <frame tileid="2036" duration="320"/>
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="911" duration="320"/>
   <frame tileid="2023" duration="320"/>
   <frame tileid="2037" duration="320"/>
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="320"/>
   <frame tileid="2024" duration="320"/>
   <frame tileid="2038" duration="320"/>
  </animation>
 </tile>
 <tile id="935">
  <animation>
   <frame tileid="935" duration="300"/>
   <frame tileid="2439" duration="300"/>
   <frame tileid="2448" duration="300"/>
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="300"/>
   <frame tileid="2440" duration="300"/>
   <frame tileid="2449" duration="300"/>
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="300"/>
   <frame tileid="2441" duration="300"/>
   <frame tileid="2450" duration="300"/>
  </animation>
 </tile>
 <tile id="965">
  <animation>
   <frame tileid="965" duration="320"/>
   <frame tileid="2077" duration="320"/>
   <frame tileid="2091" duration="320"/>
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="966" duration="320"/>
   <frame tileid="2078" duration="320"/>
   <frame tileid="2092" duration="320"/>
  </animation>
 </tile>
 <tile id="967">
  <animation>
   <frame tileid="967" duration="320"/>
   <frame tileid="2079" duration="320"/>
   <frame tileid="2093" duration="320"/>
  </animation>
 </tile>
 <tile id="991">
  <animation>
   <frame tileid="991" duration="300"/>
   <frame tileid="2495" duration="300"/>
   <frame tileid="2504" duration="300"/>
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="300"/>
   <frame tileid="2496" duration="300"/>
   <frame tileid="2505" duration="300"/>
  </animation>
 </tile>
 <tile id="993">
  <animation>
   <frame tileid="993" duration="300"/>
   <frame tileid="2497" duration="300"/>
   <frame tileid="2506" duration="300"/>
  </animation>
 </tile>
 <tile id="994">
  <animation>
   <frame tileid="994" duration="300"/>
   <frame tileid="2498" duration="300"/>
   <frame tileid="2507" duration="300"/>
  </animation>
 </tile>
 <tile id="1021">
  <animation>
   <frame tileid="1021" duration="320"/>
   <frame tileid="2133" duration="320"/>
   <frame tileid="2147" duration="320"/>
  </animation>
 </tile>
 <tile id="1022">
  <animation>
   <frame tileid="1022" duration="320"/>
   <frame tileid="2134" duration="320"/>
   <frame tileid="2148" duration="320"/>
  </animation>
 </tile>
 <tile id="1023">
  <animation>
   <frame tileid="1023" duration="320"/>
   <frame tileid="2135" duration="320"/>
   <frame tileid="2149" duration="320"/>
  </animation>
 </tile>
 <tile id="1047">
  <animation>
   <frame tileid="1047" duration="300"/>
   <frame tileid="2551" duration="300"/>
   <frame tileid="2560" duration="300"/>
  </animation>
 </tile>
 <tile id="1048">
  <animation>
   <frame tileid="1048" duration="300"/>
   <frame tileid="2552" duration="300"/>
   <frame tileid="2561" duration="300"/>
  </animation>
 </tile>
 <tile id="1049">
  <animation>
   <frame tileid="1049" duration="300"/>
   <frame tileid="2553" duration="300"/>
   <frame tileid="2562" duration="300"/>
  </animation>
 </tile>
 <tile id="1050">
  <animation>
   <frame tileid="1050" duration="300"/>
   <frame tileid="2554" duration="300"/>
   <frame tileid="2563" duration="300"/>
  </animation>
 </tile>
 <tile id="1077">
  <animation>
   <frame tileid="1077" duration="320"/>
   <frame tileid="2189" duration="320"/>
   <frame tileid="2203" duration="320"/>
  </animation>
 </tile>
 <tile id="1078">
  <animation>
   <frame tileid="1078" duration="320"/>
   <frame tileid="2190" duration="320"/>
   <frame tileid="2204" duration="320"/>
  </animation>
 </tile>
 <tile id="1079">
  <animation>
   <frame tileid="1079" duration="320"/>
   <frame tileid="2191" duration="320"/>
   <frame tileid="2205" duration="320"/>
  </animation>
 </tile>
 <tile id="1103">
  <animation>
   <frame tileid="1103" duration="300"/>
   <frame tileid="2607" duration="300"/>
   <frame tileid="2616" duration="300"/>
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1104" duration="300"/>
   <frame tileid="2608" duration="300"/>
   <frame tileid="2617" duration="300"/>
  </animation>
 </tile>
 <tile id="1105">
  <animation>
   <frame tileid="1105" duration="300"/>
   <frame tileid="2609" duration="300"/>
   <frame tileid="2618" duration="300"/>
  </animation>
 </tile>
 <tile id="1106">
  <animation>
   <frame tileid="1106" duration="300"/>
   <frame tileid="2610" duration="300"/>
   <frame tileid="2619" duration="300"/>
  </animation>
 </tile>
 <tile id="1133">
  <animation>
   <frame tileid="1133" duration="320"/>
   <frame tileid="2245" duration="320"/>
   <frame tileid="2259" duration="320"/>
  </animation>
 </tile>
 <tile id="1134">
  <animation>
   <frame tileid="1134" duration="320"/>
   <frame tileid="2246" duration="320"/>
   <frame tileid="2260" duration="320"/>
  </animation>
 </tile>
 <tile id="1135">
  <animation>
   <frame tileid="1135" duration="320"/>
   <frame tileid="2247" duration="320"/>
   <frame tileid="2261" duration="320"/>
  </animation>
 </tile>
 <tile id="1159">
  <animation>
   <frame tileid="1159" duration="300"/>
   <frame tileid="2663" duration="300"/>
   <frame tileid="2672" duration="300"/>
  </animation>
 </tile>
 <tile id="1160">
  <animation>
   <frame tileid="1160" duration="300"/>
   <frame tileid="2664" duration="300"/>
   <frame tileid="2673" duration="300"/>
  </animation>
 </tile>
 <tile id="1161">
  <animation>
   <frame tileid="1161" duration="300"/>
   <frame tileid="2665" duration="300"/>
   <frame tileid="2674" duration="300"/>
  </animation>
 </tile>
 <tile id="1162">
  <animation>
   <frame tileid="1162" duration="300"/>
   <frame tileid="2666" duration="300"/>
   <frame tileid="2675" duration="300"/>
  </animation>
 </tile>
 <tile id="1189">
  <animation>
   <frame tileid="1189" duration="320"/>
   <frame tileid="2301" duration="320"/>
   <frame tileid="2315" duration="320"/>
  </animation>
 </tile>
 <tile id="1190">
  <animation>
   <frame tileid="1190" duration="320"/>
   <frame tileid="2302" duration="320"/>
   <frame tileid="2316" duration="320"/>
  </animation>
 </tile>
 <tile id="1215">
  <animation>
   <frame tileid="1215" duration="300"/>
   <frame tileid="2719" duration="300"/>
   <frame tileid="2728" duration="300"/>
  </animation>
 </tile>
 <tile id="1216">
  <animation>
   <frame tileid="1216" duration="300"/>
   <frame tileid="2720" duration="300"/>
   <frame tileid="2729" duration="300"/>
  </animation>
 </tile>
 <tile id="1217">
  <animation>
   <frame tileid="1217" duration="300"/>
   <frame tileid="2721" duration="300"/>
   <frame tileid="2730" duration="300"/>
  </animation>
 </tile>
 <tile id="1218">
  <animation>
   <frame tileid="1218" duration="300"/>
   <frame tileid="2722" duration="300"/>
   <frame tileid="2731" duration="300"/>
  </animation>
 </tile>
 <tile id="1245">
  <animation>
   <frame tileid="1245" duration="320"/>
   <frame tileid="2357" duration="320"/>
   <frame tileid="2371" duration="320"/>
  </animation>
 </tile>
 <tile id="1246">
  <animation>
   <frame tileid="1246" duration="320"/>
   <frame tileid="2358" duration="320"/>
   <frame tileid="2372" duration="320"/>
  </animation>
 </tile>
 <tile id="1271">
  <animation>
   <frame tileid="1271" duration="300"/>
   <frame tileid="2775" duration="300"/>
   <frame tileid="2784" duration="300"/>
  </animation>
 </tile>
 <tile id="1272">
  <animation>
   <frame tileid="1272" duration="300"/>
   <frame tileid="2776" duration="300"/>
   <frame tileid="2785" duration="300"/>
  </animation>
 </tile>
 <tile id="1273">
  <animation>
   <frame tileid="1273" duration="300"/>
   <frame tileid="2777" duration="300"/>
   <frame tileid="2786" duration="300"/>
  </animation>
 </tile>
 <tile id="1274">
  <animation>
   <frame tileid="1274" duration="300"/>
   <frame tileid="2778" duration="300"/>
   <frame tileid="2787" duration="300"/>
  </animation>
 </tile>
 <tile id="1301">
  <animation>
   <frame tileid="1301" duration="320"/>
   <frame tileid="2413" duration="320"/>
   <frame tileid="2427" duration="320"/>
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1302" duration="320"/>
   <frame tileid="2414" duration="320"/>
   <frame tileid="2428" duration="320"/>
  </animation>
 </tile>
 <tile id="1303">
  <animation>
   <frame tileid="1303" duration="320"/>
   <frame tileid="2415" duration="320"/>
   <frame tileid="2429" duration="320"/>
  </animation>
 </tile>
 <tile id="1327">
  <animation>
   <frame tileid="1327" duration="300"/>
   <frame tileid="2831" duration="300"/>
   <frame tileid="2840" duration="300"/>
  </animation>
 </tile>
 <tile id="1328">
  <animation>
   <frame tileid="1328" duration="300"/>
   <frame tileid="2832" duration="300"/>
   <frame tileid="2841" duration="300"/>
  </animation>
 </tile>
 <tile id="1329">
  <animation>
   <frame tileid="1329" duration="300"/>
   <frame tileid="2833" duration="300"/>
   <frame tileid="2842" duration="300"/>
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="300"/>
   <frame tileid="2834" duration="300"/>
   <frame tileid="2843" duration="300"/>
  </animation>
 </tile>
 <tile id="1383">
  <animation>
   <frame tileid="1383" duration="300"/>
   <frame tileid="2887" duration="300"/>
   <frame tileid="2896" duration="300"/>
  </animation>
 </tile>
 <tile id="1384">
  <animation>
   <frame tileid="1384" duration="300"/>
   <frame tileid="2888" duration="300"/>
   <frame tileid="2897" duration="300"/>
  </animation>
 </tile>
 <tile id="1385">
  <animation>
   <frame tileid="1385" duration="300"/>
   <frame tileid="2889" duration="300"/>
   <frame tileid="2898" duration="300"/>
  </animation>
 </tile>
 <tile id="1386">
  <animation>
   <frame tileid="1386" duration="300"/>
   <frame tileid="2890" duration="300"/>
   <frame tileid="2899" duration="300"/>
  </animation>
 </tile>
 <tile id="1439">
  <animation>
   <frame tileid="1439" duration="300"/>
   <frame tileid="2943" duration="300"/>
   <frame tileid="2952" duration="300"/>
  </animation>
 </tile>
 <tile id="1440">
  <animation>
   <frame tileid="1440" duration="300"/>
   <frame tileid="2944" duration="300"/>
   <frame tileid="2953" duration="300"/>
  </animation>
 </tile>
 <tile id="1441">
  <animation>
   <frame tileid="1441" duration="300"/>
   <frame tileid="2945" duration="300"/>
   <frame tileid="2954" duration="300"/>
  </animation>
 </tile>
 <tile id="1442">
  <animation>
   <frame tileid="1442" duration="300"/>
   <frame tileid="2946" duration="300"/>
   <frame tileid="2955" duration="300"/>
  </animation>
 </tile>
 <tile id="1495">
  <animation>
   <frame tileid="1495" duration="300"/>
   <frame tileid="2999" duration="300"/>
   <frame tileid="3008" duration="300"/>
  </animation>
 </tile>
 <tile id="1496">
  <animation>
   <frame tileid="1496" duration="300"/>
   <frame tileid="3000" duration="300"/>
   <frame tileid="3009" duration="300"/>
  </animation>
 </tile>
 <tile id="1497">
  <animation>
   <frame tileid="1497" duration="300"/>
   <frame tileid="3001" duration="300"/>
   <frame tileid="3010" duration="300"/>
  </animation>
 </tile>
 <tile id="1498">
  <animation>
   <frame tileid="1498" duration="300"/>
   <frame tileid="3002" duration="300"/>
   <frame tileid="3011" duration="300"/>
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="1551" duration="300"/>
   <frame tileid="3055" duration="300"/>
   <frame tileid="3064" duration="300"/>
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="1552" duration="300"/>
   <frame tileid="3056" duration="300"/>
   <frame tileid="3065" duration="300"/>
  </animation>
 </tile>
 <tile id="1553">
  <animation>
   <frame tileid="1553" duration="300"/>
   <frame tileid="3057" duration="300"/>
   <frame tileid="3066" duration="300"/>
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="1554" duration="300"/>
   <frame tileid="3058" duration="300"/>
   <frame tileid="3067" duration="300"/>
  </animation>
 </tile>
 <tile id="1608">
  <animation>
   <frame tileid="1608" duration="300"/>
   <frame tileid="3112" duration="300"/>
   <frame tileid="3121" duration="300"/>
  </animation>
 </tile>
 <tile id="1609">
  <animation>
   <frame tileid="1609" duration="300"/>
   <frame tileid="3113" duration="300"/>
   <frame tileid="3122" duration="300"/>
  </animation>
 </tile>
 <tile id="2756">
  <animation>
   <frame tileid="2756" duration="300"/>
   <frame tileid="3221" duration="300"/>
   <frame tileid="3231" duration="300"/>
  </animation>
 </tile>
 <tile id="2757">
  <animation>
   <frame tileid="2757" duration="300"/>
   <frame tileid="3222" duration="300"/>
   <frame tileid="3232" duration="300"/>
  </animation>
 </tile>
 <tile id="2809">
  <animation>
   <frame tileid="2809" duration="300"/>
   <frame tileid="3274" duration="300"/>
   <frame tileid="3284" duration="300"/>
  </animation>
 </tile>
 <tile id="2810">
  <animation>
   <frame tileid="2810" duration="300"/>
   <frame tileid="3275" duration="300"/>
   <frame tileid="3285" duration="300"/>
  </animation>
 </tile>
 <tile id="2811">
  <animation>
   <frame tileid="2811" duration="300"/>
   <frame tileid="3276" duration="300"/>
   <frame tileid="3286" duration="300"/>
  </animation>
 </tile>
 <tile id="2812">
  <animation>
   <frame tileid="2812" duration="300"/>
   <frame tileid="3277" duration="300"/>
   <frame tileid="3287" duration="300"/>
  </animation>
 </tile>
 <tile id="2813">
  <animation>
   <frame tileid="2813" duration="300"/>
   <frame tileid="3278" duration="300"/>
   <frame tileid="3288" duration="300"/>
  </animation>
 </tile>
 <tile id="2814">
  <animation>
   <frame tileid="2814" duration="300"/>
   <frame tileid="3279" duration="300"/>
   <frame tileid="3289" duration="300"/>
  </animation>
 </tile>
 <tile id="2815">
  <animation>
   <frame tileid="2815" duration="300"/>
   <frame tileid="3280" duration="300"/>
   <frame tileid="3290" duration="300"/>
  </animation>
 </tile>
 <tile id="2816">
  <animation>
   <frame tileid="2816" duration="300"/>
   <frame tileid="3281" duration="300"/>
   <frame tileid="3291" duration="300"/>
  </animation>
 </tile>
 <tile id="2865">
  <animation>
   <frame tileid="2865" duration="300"/>
   <frame tileid="3330" duration="300"/>
   <frame tileid="3340" duration="300"/>
  </animation>
 </tile>
 <tile id="2866">
  <animation>
   <frame tileid="2866" duration="300"/>
   <frame tileid="3331" duration="300"/>
   <frame tileid="3341" duration="300"/>
  </animation>
 </tile>
 <tile id="2867">
  <animation>
   <frame tileid="2867" duration="300"/>
   <frame tileid="3332" duration="300"/>
   <frame tileid="3342" duration="300"/>
  </animation>
 </tile>
 <tile id="2868">
  <animation>
   <frame tileid="2868" duration="300"/>
   <frame tileid="3333" duration="300"/>
   <frame tileid="3343" duration="300"/>
  </animation>
 </tile>
 <tile id="2869">
  <animation>
   <frame tileid="2869" duration="300"/>
   <frame tileid="3334" duration="300"/>
   <frame tileid="3344" duration="300"/>
  </animation>
 </tile>
 <tile id="2870">
  <animation>
   <frame tileid="2870" duration="300"/>
   <frame tileid="3335" duration="300"/>
   <frame tileid="3345" duration="300"/>
  </animation>
 </tile>
 <tile id="2871">
  <animation>
   <frame tileid="2871" duration="300"/>
   <frame tileid="3336" duration="300"/>
   <frame tileid="3346" duration="300"/>
  </animation>
 </tile>
 <tile id="2872">
  <animation>
   <frame tileid="2872" duration="300"/>
   <frame tileid="3337" duration="300"/>
   <frame tileid="3347" duration="300"/>
  </animation>
 </tile>
 <tile id="2873">
  <animation>
   <frame tileid="2873" duration="300"/>
   <frame tileid="3338" duration="300"/>
   <frame tileid="3348" duration="300"/>
  </animation>
 </tile>
 <tile id="2921">
  <animation>
   <frame tileid="2921" duration="300"/>
   <frame tileid="3386" duration="300"/>
   <frame tileid="3396" duration="300"/>
  </animation>
 </tile>
 <tile id="2922">
  <animation>
   <frame tileid="2922" duration="300"/>
   <frame tileid="3387" duration="300"/>
   <frame tileid="3397" duration="300"/>
  </animation>
 </tile>
 <tile id="2923">
  <animation>
   <frame tileid="2923" duration="300"/>
   <frame tileid="3388" duration="300"/>
   <frame tileid="3398" duration="300"/>
  </animation>
 </tile>
 <tile id="2924">
  <animation>
   <frame tileid="2924" duration="300"/>
   <frame tileid="3389" duration="300"/>
   <frame tileid="3399" duration="300"/>
  </animation>
 </tile>
 <tile id="2925">
  <animation>
   <frame tileid="2925" duration="300"/>
   <frame tileid="3390" duration="300"/>
   <frame tileid="3400" duration="300"/>
  </animation>
 </tile>
 <tile id="2926">
  <animation>
   <frame tileid="2926" duration="300"/>
   <frame tileid="3391" duration="300"/>
   <frame tileid="3401" duration="300"/>
  </animation>
 </tile>
 <tile id="2927">
  <animation>
   <frame tileid="2927" duration="300"/>
   <frame tileid="3392" duration="300"/>
   <frame tileid="3402" duration="300"/>
  </animation>
 </tile>
 <tile id="2928">
  <animation>
   <frame tileid="2928" duration="300"/>
   <frame tileid="3393" duration="300"/>
   <frame tileid="3403" duration="300"/>
  </animation>
 </tile>
 <tile id="2929">
  <animation>
   <frame tileid="2929" duration="300"/>
   <frame tileid="3394" duration="300"/>
   <frame tileid="3404" duration="300"/>
  </animation>
 </tile>
 <tile id="2978">
  <animation>
   <frame tileid="2978" duration="300"/>
   <frame tileid="3443" duration="300"/>
   <frame tileid="3453" duration="300"/>
  </animation>
 </tile>
 <tile id="2979">
  <animation>
   <frame tileid="2979" duration="300"/>
   <frame tileid="3444" duration="300"/>
   <frame tileid="3454" duration="300"/>
  </animation>
 </tile>
 <tile id="2980">
  <animation>
   <frame tileid="2980" duration="300"/>
   <frame tileid="3445" duration="300"/>
   <frame tileid="3455" duration="300"/>
  </animation>
 </tile>
 <tile id="2981">
  <animation>
   <frame tileid="2981" duration="300"/>
   <frame tileid="3446" duration="300"/>
   <frame tileid="3456" duration="300"/>
  </animation>
 </tile>
 <tile id="2982">
  <animation>
   <frame tileid="2982" duration="300"/>
   <frame tileid="3447" duration="300"/>
   <frame tileid="3457" duration="300"/>
  </animation>
 </tile>
 <tile id="2983">
  <animation>
   <frame tileid="2983" duration="300"/>
   <frame tileid="3448" duration="300"/>
   <frame tileid="3458" duration="300"/>
  </animation>
 </tile>
 <tile id="2984">
  <animation>
   <frame tileid="2984" duration="300"/>
   <frame tileid="3449" duration="300"/>
   <frame tileid="3459" duration="300"/>
  </animation>
 </tile>
 <tile id="2985">
  <animation>
   <frame tileid="2985" duration="300"/>
   <frame tileid="3450" duration="300"/>
   <frame tileid="3460" duration="300"/>
  </animation>
 </tile>
 <tile id="3034">
  <animation>
   <frame tileid="3034" duration="300"/>
   <frame tileid="3499" duration="300"/>
   <frame tileid="3509" duration="300"/>
  </animation>
 </tile>
 <tile id="3035">
  <animation>
   <frame tileid="3035" duration="300"/>
   <frame tileid="3500" duration="300"/>
   <frame tileid="3510" duration="300"/>
  </animation>
 </tile>
 <tile id="3036">
  <animation>
   <frame tileid="3036" duration="300"/>
   <frame tileid="3501" duration="300"/>
   <frame tileid="3511" duration="300"/>
  </animation>
 </tile>
 <tile id="3037">
  <animation>
   <frame tileid="3037" duration="300"/>
   <frame tileid="3502" duration="300"/>
   <frame tileid="3512" duration="300"/>
  </animation>
 </tile>
 <tile id="3038">
  <animation>
   <frame tileid="3038" duration="300"/>
   <frame tileid="3503" duration="300"/>
   <frame tileid="3513" duration="300"/>
  </animation>
 </tile>
 <tile id="3039">
  <animation>
   <frame tileid="3039" duration="300"/>
   <frame tileid="3504" duration="300"/>
   <frame tileid="3514" duration="300"/>
  </animation>
 </tile>
 <tile id="3040">
  <animation>
   <frame tileid="3040" duration="300"/>
   <frame tileid="3505" duration="300"/>
   <frame tileid="3515" duration="300"/>
  </animation>
 </tile>
 <tile id="3041">
  <animation>
   <frame tileid="3041" duration="300"/>
   <frame tileid="3506" duration="300"/>
   <frame tileid="3516" duration="300"/>
  </animation>
 </tile>
 <tile id="3093">
  <animation>
   <frame tileid="3093" duration="300"/>
   <frame tileid="3558" duration="300"/>
   <frame tileid="3568" duration="300"/>
  </animation>
 </tile>
 <tile id="3094">
  <animation>
   <frame tileid="3094" duration="300"/>
   <frame tileid="3559" duration="300"/>
   <frame tileid="3569" duration="300"/>
  </animation>
 </tile>
 <tile id="3095">
  <animation>
   <frame tileid="3095" duration="300"/>
   <frame tileid="3560" duration="300"/>
   <frame tileid="3570" duration="300"/>
  </animation>
 </tile>
 <tile id="3149">
  <animation>
   <frame tileid="3149" duration="300"/>
   <frame tileid="3614" duration="300"/>
   <frame tileid="3624" duration="300"/>
  </animation>
 </tile>
 <tile id="3150">
  <animation>
   <frame tileid="3150" duration="300"/>
   <frame tileid="3615" duration="300"/>
   <frame tileid="3625" duration="300"/>
  </animation>
 </tile>
 <tile id="3151">
  <animation>
   <frame tileid="3151" duration="300"/>
   <frame tileid="3616" duration="300"/>
   <frame tileid="3626" duration="300"/>
  </animation>
 </tile>
 <tile id="3204">
  <animation>
   <frame tileid="3204" duration="300"/>
   <frame tileid="3669" duration="300"/>
   <frame tileid="3679" duration="300"/>
  </animation>
 </tile>
 <tile id="3205">
  <animation>
   <frame tileid="3205" duration="300"/>
   <frame tileid="3670" duration="300"/>
   <frame tileid="3680" duration="300"/>
  </animation>
 </tile>
 <tile id="3206">
  <animation>
   <frame tileid="3206" duration="300"/>
   <frame tileid="3671" duration="300"/>
   <frame tileid="3681" duration="300"/>
  </animation>
 </tile>
 <tile id="3260">
  <animation>
   <frame tileid="3260" duration="300"/>
   <frame tileid="3725" duration="300"/>
   <frame tileid="3735" duration="300"/>
  </animation>
 </tile>
 <tile id="3261">
  <animation>
   <frame tileid="3261" duration="300"/>
   <frame tileid="3726" duration="300"/>
   <frame tileid="3736" duration="300"/>
  </animation>
 </tile>
 <tile id="3262">
  <animation>
   <frame tileid="3262" duration="300"/>
   <frame tileid="3727" duration="300"/>
   <frame tileid="3737" duration="300"/>
  </animation>
 </tile>
 <tile id="3315">
  <animation>
   <frame tileid="3315" duration="300"/>
   <frame tileid="3780" duration="300"/>
   <frame tileid="3790" duration="300"/>
  </animation>
 </tile>
 <tile id="3316">
  <animation>
   <frame tileid="3316" duration="300"/>
   <frame tileid="3781" duration="300"/>
   <frame tileid="3791" duration="300"/>
  </animation>
 </tile>
 <tile id="3317">
  <animation>
   <frame tileid="3317" duration="300"/>
   <frame tileid="3782" duration="300"/>
   <frame tileid="3792" duration="300"/>
  </animation>
 </tile>
 <tile id="3371">
  <animation>
   <frame tileid="3371" duration="300"/>
   <frame tileid="3836" duration="300"/>
   <frame tileid="3846" duration="300"/>
  </animation>
 </tile>
 <tile id="3372">
  <animation>
   <frame tileid="3372" duration="300"/>
   <frame tileid="3837" duration="300"/>
   <frame tileid="3847" duration="300"/>
  </animation>
 </tile>
 <tile id="3373">
  <animation>
   <frame tileid="3373" duration="300"/>
   <frame tileid="3838" duration="300"/>
   <frame tileid="3848" duration="300"/>
  </animation>
 </tile>
 <tile id="3427">
  <animation>
   <frame tileid="3427" duration="300"/>
   <frame tileid="3892" duration="300"/>
   <frame tileid="3902" duration="300"/>
  </animation>
 </tile>
 <tile id="3428">
  <animation>
   <frame tileid="3428" duration="300"/>
   <frame tileid="3893" duration="300"/>
   <frame tileid="3903" duration="300"/>
  </animation>
 </tile>
 <tile id="3429">
  <animation>
   <frame tileid="3429" duration="300"/>
   <frame tileid="3894" duration="300"/>
   <frame tileid="3904" duration="300"/>
  </animation>
 </tile>
 <tile id="3483">
  <animation>
   <frame tileid="3483" duration="300"/>
   <frame tileid="3948" duration="300"/>
   <frame tileid="3958" duration="300"/>
  </animation>
 </tile>
 <tile id="3484">
  <animation>
   <frame tileid="3484" duration="300"/>
   <frame tileid="3949" duration="300"/>
   <frame tileid="3959" duration="300"/>
  </animation>
 </tile>
 <tile id="3485">
  <animation>
   <frame tileid="3485" duration="300"/>
   <frame tileid="3950" duration="300"/>
   <frame tileid="3960" duration="300"/>
  </animation>
 </tile>
 <tile id="3539">
  <animation>
   <frame tileid="3539" duration="300"/>
   <frame tileid="4004" duration="300"/>
   <frame tileid="4014" duration="300"/>
  </animation>
 </tile>
 <tile id="3540">
  <animation>
   <frame tileid="3540" duration="300"/>
   <frame tileid="4005" duration="300"/>
   <frame tileid="4015" duration="300"/>
  </animation>
 </tile>
 <tile id="3595">
  <animation>
   <frame tileid="3595" duration="300"/>
   <frame tileid="4060" duration="300"/>
   <frame tileid="4070" duration="300"/>
  </animation>
 </tile>
 <tile id="3596">
  <animation>
   <frame tileid="3596" duration="300"/>
   <frame tileid="4061" duration="300"/>
   <frame tileid="4071" duration="300"/>
  </animation>
 </tile>
 <tile id="3597">
  <animation>
   <frame tileid="3597" duration="300"/>
   <frame tileid="4062" duration="300"/>
   <frame tileid="4072" duration="300"/>
  </animation>
 </tile>
 <tile id="3651">
  <animation>
   <frame tileid="3651" duration="300"/>
   <frame tileid="4116" duration="300"/>
   <frame tileid="4126" duration="300"/>
  </animation>
 </tile>
 <tile id="3652">
  <animation>
   <frame tileid="3652" duration="300"/>
   <frame tileid="4117" duration="300"/>
   <frame tileid="4127" duration="300"/>
  </animation>
 </tile>
 <tile id="3653">
  <animation>
   <frame tileid="3653" duration="300"/>
   <frame tileid="4118" duration="300"/>
   <frame tileid="4128" duration="300"/>
  </animation>
 </tile>
 <tile id="3707">
  <animation>
   <frame tileid="3707" duration="300"/>
   <frame tileid="4172" duration="300"/>
   <frame tileid="4182" duration="300"/>
  </animation>
 </tile>
 <tile id="3708">
  <animation>
   <frame tileid="3708" duration="300"/>
   <frame tileid="4173" duration="300"/>
   <frame tileid="4183" duration="300"/>
  </animation>
 </tile>
 <tile id="3709">
  <animation>
   <frame tileid="3709" duration="300"/>
   <frame tileid="4174" duration="300"/>
   <frame tileid="4184" duration="300"/>
  </animation>
 </tile>
 <tile id="4152">
  <animation>
   <frame tileid="4152" duration="300"/>
   <frame tileid="4282" duration="300"/>
   <frame tileid="4292" duration="300"/>
  </animation>
 </tile>
 <tile id="4153">
  <animation>
   <frame tileid="4153" duration="300"/>
   <frame tileid="4283" duration="300"/>
   <frame tileid="4293" duration="300"/>
  </animation>
 </tile>
 <tile id="4154">
  <animation>
   <frame tileid="4154" duration="300"/>
   <frame tileid="4284" duration="300"/>
   <frame tileid="4294" duration="300"/>
  </animation>
 </tile>
 <tile id="4155">
  <animation>
   <frame tileid="4155" duration="300"/>
   <frame tileid="4285" duration="300"/>
   <frame tileid="4295" duration="300"/>
  </animation>
 </tile>
 <tile id="4156">
  <animation>
   <frame tileid="4156" duration="300"/>
   <frame tileid="4286" duration="300"/>
   <frame tileid="4296" duration="300"/>
  </animation>
 </tile>
 <tile id="4157">
  <animation>
   <frame tileid="4157" duration="300"/>
   <frame tileid="4287" duration="300"/>
   <frame tileid="4297" duration="300"/>
  </animation>
 </tile>
 <tile id="4158">
  <animation>
   <frame tileid="4158" duration="300"/>
   <frame tileid="4288" duration="300"/>
   <frame tileid="4298" duration="300"/>
  </animation>
 </tile>
 <tile id="4159">
  <animation>
   <frame tileid="4159" duration="300"/>
   <frame tileid="4289" duration="300"/>
   <frame tileid="4299" duration="300"/>
  </animation>
 </tile>
 <tile id="4207">
  <animation>
   <frame tileid="4207" duration="300"/>
   <frame tileid="4337" duration="300"/>
   <frame tileid="4347" duration="300"/>
  </animation>
 </tile>
 <tile id="4208">
  <animation>
   <frame tileid="4208" duration="300"/>
   <frame tileid="4338" duration="300"/>
   <frame tileid="4348" duration="300"/>
  </animation>
 </tile>
 <tile id="4209">
  <animation>
   <frame tileid="4209" duration="300"/>
   <frame tileid="4339" duration="300"/>
   <frame tileid="4349" duration="300"/>
  </animation>
 </tile>
 <tile id="4210">
  <animation>
   <frame tileid="4210" duration="300"/>
   <frame tileid="4340" duration="300"/>
   <frame tileid="4350" duration="300"/>
  </animation>
 </tile>
 <tile id="4211">
  <animation>
   <frame tileid="4211" duration="300"/>
   <frame tileid="4341" duration="300"/>
   <frame tileid="4351" duration="300"/>
  </animation>
 </tile>
 <tile id="4212">
  <animation>
   <frame tileid="4212" duration="300"/>
   <frame tileid="4342" duration="300"/>
   <frame tileid="4352" duration="300"/>
  </animation>
 </tile>
 <tile id="4213">
  <animation>
   <frame tileid="4213" duration="300"/>
   <frame tileid="4343" duration="300"/>
   <frame tileid="4353" duration="300"/>
  </animation>
 </tile>
 <tile id="4214">
  <animation>
   <frame tileid="4214" duration="300"/>
   <frame tileid="4344" duration="300"/>
   <frame tileid="4354" duration="300"/>
  </animation>
 </tile>
 <tile id="4215">
  <animation>
   <frame tileid="4215" duration="300"/>
   <frame tileid="4345" duration="300"/>
   <frame tileid="4355" duration="300"/>
  </animation>
 </tile>
 <tile id="4263">
  <animation>
   <frame tileid="4263" duration="300"/>
   <frame tileid="4393" duration="300"/>
   <frame tileid="4403" duration="300"/>
  </animation>
 </tile>
 <tile id="4264">
  <animation>
   <frame tileid="4264" duration="300"/>
   <frame tileid="4394" duration="300"/>
   <frame tileid="4404" duration="300"/>
  </animation>
 </tile>
 <tile id="4265">
  <animation>
   <frame tileid="4265" duration="300"/>
   <frame tileid="4395" duration="300"/>
   <frame tileid="4405" duration="300"/>
  </animation>
 </tile>
 <tile id="4266">
  <animation>
   <frame tileid="4266" duration="300"/>
   <frame tileid="4396" duration="300"/>
   <frame tileid="4406" duration="300"/>
  </animation>
 </tile>
 <tile id="4267">
  <animation>
   <frame tileid="4267" duration="300"/>
   <frame tileid="4397" duration="300"/>
   <frame tileid="4407" duration="300"/>
  </animation>
 </tile>
 <tile id="4268">
  <animation>
   <frame tileid="4268" duration="300"/>
   <frame tileid="4398" duration="300"/>
   <frame tileid="4408" duration="300"/>
  </animation>
 </tile>
 <tile id="4269">
  <animation>
   <frame tileid="4269" duration="300"/>
   <frame tileid="4399" duration="300"/>
   <frame tileid="4409" duration="300"/>
  </animation>
 </tile>
 <tile id="4270">
  <animation>
   <frame tileid="4270" duration="300"/>
   <frame tileid="4400" duration="300"/>
   <frame tileid="4410" duration="300"/>
  </animation>
 </tile>
 <tile id="4271">
  <animation>
   <frame tileid="4271" duration="300"/>
   <frame tileid="4401" duration="300"/>
   <frame tileid="4411" duration="300"/>
  </animation>
 </tile>
 <tile id="4319">
  <animation>
   <frame tileid="4319" duration="300"/>
   <frame tileid="4449" duration="300"/>
   <frame tileid="4459" duration="300"/>
  </animation>
 </tile>
 <tile id="4320">
  <animation>
   <frame tileid="4320" duration="300"/>
   <frame tileid="4450" duration="300"/>
   <frame tileid="4460" duration="300"/>
  </animation>
 </tile>
 <tile id="4321">
  <animation>
   <frame tileid="4321" duration="300"/>
   <frame tileid="4451" duration="300"/>
   <frame tileid="4461" duration="300"/>
  </animation>
 </tile>
 <tile id="4322">
  <animation>
   <frame tileid="4322" duration="300"/>
   <frame tileid="4452" duration="300"/>
   <frame tileid="4462" duration="300"/>
  </animation>
 </tile>
 <tile id="4323">
  <animation>
   <frame tileid="4323" duration="300"/>
   <frame tileid="4453" duration="300"/>
   <frame tileid="4463" duration="300"/>
  </animation>
 </tile>
 <tile id="4324">
  <animation>
   <frame tileid="4324" duration="300"/>
   <frame tileid="4454" duration="300"/>
   <frame tileid="4464" duration="300"/>
  </animation>
 </tile>
 <tile id="4325">
  <animation>
   <frame tileid="4325" duration="300"/>
   <frame tileid="4455" duration="300"/>
   <frame tileid="4465" duration="300"/>
  </animation>
 </tile>
 <tile id="4326">
  <animation>
   <frame tileid="4326" duration="300"/>
   <frame tileid="4456" duration="300"/>
   <frame tileid="4466" duration="300"/>
  </animation>
 </tile>
 <tile id="4376">
  <animation>
   <frame tileid="4376" duration="300"/>
   <frame tileid="4506" duration="300"/>
   <frame tileid="4516" duration="300"/>
  </animation>
 </tile>
 <tile id="4377">
  <animation>
   <frame tileid="4377" duration="300"/>
   <frame tileid="4507" duration="300"/>
   <frame tileid="4517" duration="300"/>
  </animation>
 </tile>
 <tile id="4378">
  <animation>
   <frame tileid="4378" duration="300"/>
   <frame tileid="4508" duration="300"/>
   <frame tileid="4518" duration="300"/>
  </animation>
 </tile>
 <tile id="4379">
  <animation>
   <frame tileid="4379" duration="300"/>
   <frame tileid="4509" duration="300"/>
   <frame tileid="4519" duration="300"/>
  </animation>
 </tile>
 <tile id="4380">
  <animation>
   <frame tileid="4380" duration="300"/>
   <frame tileid="4510" duration="300"/>
   <frame tileid="4520" duration="300"/>
  </animation>
 </tile>
 <tile id="4381">
  <animation>
   <frame tileid="4381" duration="300"/>
   <frame tileid="4511" duration="300"/>
   <frame tileid="4521" duration="300"/>
  </animation>
 </tile>
 <tile id="4432">
  <animation>
   <frame tileid="4432" duration="300"/>
   <frame tileid="4562" duration="300"/>
   <frame tileid="4572" duration="300"/>
  </animation>
 </tile>
 <tile id="4433">
  <animation>
   <frame tileid="4433" duration="300"/>
   <frame tileid="4563" duration="300"/>
   <frame tileid="4573" duration="300"/>
  </animation>
 </tile>
 <tile id="4434">
  <animation>
   <frame tileid="4434" duration="300"/>
   <frame tileid="4564" duration="300"/>
   <frame tileid="4574" duration="300"/>
  </animation>
 </tile>
 <tile id="4435">
  <animation>
   <frame tileid="4435" duration="300"/>
   <frame tileid="4565" duration="300"/>
   <frame tileid="4575" duration="300"/>
  </animation>
 </tile>
 <tile id="4436">
  <animation>
   <frame tileid="4436" duration="300"/>
   <frame tileid="4566" duration="300"/>
   <frame tileid="4576" duration="300"/>
  </animation>
 </tile>
 <tile id="4489">
  <animation>
   <frame tileid="4489" duration="300"/>
   <frame tileid="4619" duration="300"/>
   <frame tileid="4629" duration="300"/>
  </animation>
 </tile>
 <tile id="4490">
  <animation>
   <frame tileid="4490" duration="300"/>
   <frame tileid="4620" duration="300"/>
   <frame tileid="4630" duration="300"/>
  </animation>
 </tile>
 <tile id="4491">
  <animation>
   <frame tileid="4491" duration="300"/>
   <frame tileid="4621" duration="300"/>
   <frame tileid="4631" duration="300"/>
  </animation>
 </tile>
 <tile id="4492">
  <animation>
   <frame tileid="4492" duration="300"/>
   <frame tileid="4622" duration="300"/>
   <frame tileid="4632" duration="300"/>
  </animation>
 </tile>
 <tile id="4546">
  <animation>
   <frame tileid="4546" duration="300"/>
   <frame tileid="4676" duration="300"/>
   <frame tileid="4686" duration="300"/>
  </animation>
 </tile>
 <tile id="4547">
  <animation>
   <frame tileid="4547" duration="300"/>
   <frame tileid="4677" duration="300"/>
   <frame tileid="4687" duration="300"/>
  </animation>
 </tile>
 <tile id="4548">
  <animation>
   <frame tileid="4548" duration="300"/>
   <frame tileid="4678" duration="300"/>
   <frame tileid="4688" duration="300"/>
  </animation>
 </tile>
 <tile id="4549">
  <animation>
   <frame tileid="4549" duration="300"/>
   <frame tileid="4679" duration="300"/>
   <frame tileid="4689" duration="300"/>
  </animation>
 </tile>
 <tile id="4603">
  <animation>
   <frame tileid="4603" duration="300"/>
   <frame tileid="4733" duration="300"/>
   <frame tileid="4743" duration="300"/>
  </animation>
 </tile>
 <tile id="4604">
  <animation>
   <frame tileid="4604" duration="300"/>
   <frame tileid="4734" duration="300"/>
   <frame tileid="4744" duration="300"/>
  </animation>
 </tile>
 <tile id="4605">
  <animation>
   <frame tileid="4605" duration="300"/>
   <frame tileid="4735" duration="300"/>
   <frame tileid="4745" duration="300"/>
  </animation>
 </tile>
 <tile id="4659">
  <animation>
   <frame tileid="4659" duration="300"/>
   <frame tileid="4789" duration="300"/>
   <frame tileid="4799" duration="300"/>
  </animation>
 </tile>
 <tile id="4660">
  <animation>
   <frame tileid="4660" duration="300"/>
   <frame tileid="4790" duration="300"/>
   <frame tileid="4800" duration="300"/>
  </animation>
 </tile>
 <tile id="4661">
  <animation>
   <frame tileid="4661" duration="300"/>
   <frame tileid="4791" duration="300"/>
   <frame tileid="4801" duration="300"/>
  </animation>
 </tile>
 <tile id="4715">
  <animation>
   <frame tileid="4715" duration="300"/>
   <frame tileid="4845" duration="300"/>
   <frame tileid="4855" duration="300"/>
  </animation>
 </tile>
 <tile id="4716">
  <animation>
   <frame tileid="4716" duration="300"/>
   <frame tileid="4846" duration="300"/>
   <frame tileid="4856" duration="300"/>
  </animation>
 </tile>
 <tile id="4717">
  <animation>
   <frame tileid="4717" duration="300"/>
   <frame tileid="4847" duration="300"/>
   <frame tileid="4857" duration="300"/>
  </animation>
 </tile>
 <tile id="4771">
  <animation>
   <frame tileid="4771" duration="300"/>
   <frame tileid="4901" duration="300"/>
   <frame tileid="4911" duration="300"/>
  </animation>
 </tile>
 <tile id="4772">
  <animation>
   <frame tileid="4772" duration="300"/>
   <frame tileid="4902" duration="300"/>
   <frame tileid="4912" duration="300"/>
  </animation>
 </tile>
 <tile id="4773">
  <animation>
   <frame tileid="4773" duration="300"/>
   <frame tileid="4903" duration="300"/>
   <frame tileid="4913" duration="300"/>
  </animation>
 </tile>
 <tile id="4827">
  <animation>
   <frame tileid="4827" duration="300"/>
   <frame tileid="4957" duration="300"/>
   <frame tileid="4967" duration="300"/>
  </animation>
 </tile>
 <tile id="4828">
  <animation>
   <frame tileid="4828" duration="300"/>
   <frame tileid="4958" duration="300"/>
   <frame tileid="4968" duration="300"/>
  </animation>
 </tile>
 <tile id="4829">
  <animation>
   <frame tileid="4829" duration="300"/>
   <frame tileid="4959" duration="300"/>
   <frame tileid="4969" duration="300"/>
  </animation>
 </tile>
 <tile id="4883">
  <animation>
   <frame tileid="4883" duration="300"/>
   <frame tileid="5013" duration="300"/>
   <frame tileid="5023" duration="300"/>
  </animation>
 </tile>
 <tile id="4884">
  <animation>
   <frame tileid="4884" duration="300"/>
   <frame tileid="5014" duration="300"/>
   <frame tileid="5024" duration="300"/>
  </animation>
 </tile>
 <tile id="4885">
  <animation>
   <frame tileid="4885" duration="300"/>
   <frame tileid="5015" duration="300"/>
   <frame tileid="5025" duration="300"/>
  </animation>
 </tile>
 <tile id="4938">
  <animation>
   <frame tileid="4938" duration="300"/>
   <frame tileid="5068" duration="300"/>
   <frame tileid="5078" duration="300"/>
  </animation>
 </tile>
 <tile id="4939">
  <animation>
   <frame tileid="4939" duration="300"/>
   <frame tileid="5069" duration="300"/>
   <frame tileid="5079" duration="300"/>
  </animation>
 </tile>
 <tile id="4940">
  <animation>
   <frame tileid="4940" duration="300"/>
   <frame tileid="5070" duration="300"/>
   <frame tileid="5080" duration="300"/>
  </animation>
 </tile>
 <tile id="4994">
  <animation>
   <frame tileid="4994" duration="300"/>
   <frame tileid="5124" duration="300"/>
   <frame tileid="5134" duration="300"/>
  </animation>
 </tile>
 <tile id="4995">
  <animation>
   <frame tileid="4995" duration="300"/>
   <frame tileid="5125" duration="300"/>
   <frame tileid="5135" duration="300"/>
  </animation>
 </tile>
 <tile id="4996">
  <animation>
   <frame tileid="4996" duration="300"/>
   <frame tileid="5126" duration="300"/>
   <frame tileid="5136" duration="300"/>
  </animation>
 </tile>
 <tile id="5097">
  <animation>
   <frame tileid="5097" duration="260"/>
   <frame tileid="5221" duration="260"/>
   <frame tileid="5231" duration="260"/>
  </animation>
 </tile>
 <tile id="5098">
  <animation>
   <frame tileid="5098" duration="260"/>
   <frame tileid="5222" duration="260"/>
   <frame tileid="5232" duration="260"/>
  </animation>
 </tile>
 <tile id="5099">
  <animation>
   <frame tileid="5099" duration="260"/>
   <frame tileid="5223" duration="260"/>
   <frame tileid="5233" duration="260"/>
  </animation>
 </tile>
 <tile id="5100">
  <animation>
   <frame tileid="5100" duration="260"/>
   <frame tileid="5224" duration="260"/>
   <frame tileid="5234" duration="260"/>
  </animation>
 </tile>
 <tile id="5101">
  <animation>
   <frame tileid="5101" duration="260"/>
   <frame tileid="5225" duration="260"/>
   <frame tileid="5235" duration="260"/>
  </animation>
 </tile>
 <tile id="5153">
  <animation>
   <frame tileid="5153" duration="260"/>
   <frame tileid="5277" duration="260"/>
   <frame tileid="5287" duration="260"/>
  </animation>
 </tile>
 <tile id="5154">
  <animation>
   <frame tileid="5154" duration="260"/>
   <frame tileid="5278" duration="260"/>
   <frame tileid="5288" duration="260"/>
  </animation>
 </tile>
 <tile id="5155">
  <animation>
   <frame tileid="5155" duration="260"/>
   <frame tileid="5279" duration="260"/>
   <frame tileid="5289" duration="260"/>
  </animation>
 </tile>
 <tile id="5156">
  <animation>
   <frame tileid="5156" duration="260"/>
   <frame tileid="5280" duration="260"/>
   <frame tileid="5290" duration="260"/>
  </animation>
 </tile>
 <tile id="5157">
  <animation>
   <frame tileid="5157" duration="260"/>
   <frame tileid="5281" duration="260"/>
   <frame tileid="5291" duration="260"/>
  </animation>
 </tile>
 <tile id="5209">
  <animation>
   <frame tileid="5209" duration="260"/>
   <frame tileid="5333" duration="260"/>
   <frame tileid="5343" duration="260"/>
  </animation>
 </tile>
 <tile id="5210">
  <animation>
   <frame tileid="5210" duration="260"/>
   <frame tileid="5334" duration="260"/>
   <frame tileid="5344" duration="260"/>
  </animation>
 </tile>
 <tile id="5211">
  <animation>
   <frame tileid="5211" duration="260"/>
   <frame tileid="5335" duration="260"/>
   <frame tileid="5345" duration="260"/>
  </animation>
 </tile>
 <tile id="5212">
  <animation>
   <frame tileid="5212" duration="260"/>
   <frame tileid="5336" duration="260"/>
   <frame tileid="5346" duration="260"/>
  </animation>
 </tile>
 <tile id="5213">
  <animation>
   <frame tileid="5213" duration="260"/>
   <frame tileid="5337" duration="260"/>
   <frame tileid="5347" duration="260"/>
  </animation>
 </tile>
 <tile id="5214">
  <animation>
   <frame tileid="5214" duration="260"/>
   <frame tileid="5338" duration="260"/>
   <frame tileid="5348" duration="260"/>
  </animation>
 </tile>
 <tile id="5265">
  <animation>
   <frame tileid="5265" duration="260"/>
   <frame tileid="5389" duration="260"/>
   <frame tileid="5399" duration="260"/>
  </animation>
 </tile>
 <tile id="5266">
  <animation>
   <frame tileid="5266" duration="260"/>
   <frame tileid="5390" duration="260"/>
   <frame tileid="5400" duration="260"/>
  </animation>
 </tile>
 <tile id="5267">
  <animation>
   <frame tileid="5267" duration="260"/>
   <frame tileid="5391" duration="260"/>
   <frame tileid="5401" duration="260"/>
  </animation>
 </tile>
 <tile id="5268">
  <animation>
   <frame tileid="5268" duration="260"/>
   <frame tileid="5392" duration="260"/>
   <frame tileid="5402" duration="260"/>
  </animation>
 </tile>
 <tile id="5269">
  <animation>
   <frame tileid="5269" duration="260"/>
   <frame tileid="5393" duration="260"/>
   <frame tileid="5403" duration="260"/>
  </animation>
 </tile>
 <tile id="5270">
  <animation>
   <frame tileid="5270" duration="260"/>
   <frame tileid="5394" duration="260"/>
   <frame tileid="5404" duration="260"/>
  </animation>
 </tile>
 <tile id="5322">
  <animation>
   <frame tileid="5322" duration="260"/>
   <frame tileid="5446" duration="260"/>
   <frame tileid="5456" duration="260"/>
  </animation>
 </tile>
 <tile id="5323">
  <animation>
   <frame tileid="5323" duration="260"/>
   <frame tileid="5447" duration="260"/>
   <frame tileid="5457" duration="260"/>
  </animation>
 </tile>
 <tile id="5324">
  <animation>
   <frame tileid="5324" duration="260"/>
   <frame tileid="5448" duration="260"/>
   <frame tileid="5458" duration="260"/>
  </animation>
 </tile>
 <tile id="5325">
  <animation>
   <frame tileid="5325" duration="260"/>
   <frame tileid="5449" duration="260"/>
   <frame tileid="5459" duration="260"/>
  </animation>
 </tile>
 <tile id="5326">
  <animation>
   <frame tileid="5326" duration="260"/>
   <frame tileid="5450" duration="260"/>
   <frame tileid="5460" duration="260"/>
  </animation>
 </tile>
 <tile id="5378">
  <animation>
   <frame tileid="5378" duration="260"/>
   <frame tileid="5502" duration="260"/>
   <frame tileid="5512" duration="260"/>
  </animation>
 </tile>
 <tile id="5379">
  <animation>
   <frame tileid="5379" duration="260"/>
   <frame tileid="5503" duration="260"/>
   <frame tileid="5513" duration="260"/>
  </animation>
 </tile>
 <tile id="5380">
  <animation>
   <frame tileid="5380" duration="260"/>
   <frame tileid="5504" duration="260"/>
   <frame tileid="5514" duration="260"/>
  </animation>
 </tile>
 <tile id="5381">
  <animation>
   <frame tileid="5381" duration="260"/>
   <frame tileid="5505" duration="260"/>
   <frame tileid="5515" duration="260"/>
  </animation>
 </tile>
 <tile id="5382">
  <animation>
   <frame tileid="5382" duration="260"/>
   <frame tileid="5506" duration="260"/>
   <frame tileid="5516" duration="260"/>
  </animation>
 </tile>
 <tile id="5383">
  <animation>
   <frame tileid="5383" duration="260"/>
   <frame tileid="5507" duration="260"/>
   <frame tileid="5517" duration="260"/>
  </animation>
 </tile>
 <tile id="5434">
  <animation>
   <frame tileid="5434" duration="260"/>
   <frame tileid="5558" duration="260"/>
   <frame tileid="5568" duration="260"/>
  </animation>
 </tile>
 <tile id="5436">
  <animation>
   <frame tileid="5436" duration="260"/>
   <frame tileid="5560" duration="260"/>
   <frame tileid="5570" duration="260"/>
  </animation>
 </tile>
 <tile id="5437">
  <animation>
   <frame tileid="5437" duration="260"/>
   <frame tileid="5561" duration="260"/>
   <frame tileid="5571" duration="260"/>
  </animation>
 </tile>
 <tile id="5438">
  <animation>
   <frame tileid="5438" duration="260"/>
   <frame tileid="5562" duration="260"/>
   <frame tileid="5572" duration="260"/>
  </animation>
 </tile>
 <tile id="5439">
  <animation>
   <frame tileid="5439" duration="260"/>
   <frame tileid="5563" duration="260"/>
   <frame tileid="5573" duration="260"/>
  </animation>
 </tile>
 <tile id="5491">
  <animation>
   <frame tileid="5491" duration="260"/>
   <frame tileid="5615" duration="260"/>
   <frame tileid="5625" duration="260"/>
  </animation>
 </tile>
 <tile id="5492">
  <animation>
   <frame tileid="5492" duration="260"/>
   <frame tileid="5616" duration="260"/>
   <frame tileid="5626" duration="260"/>
  </animation>
 </tile>
 <tile id="5493">
  <animation>
   <frame tileid="5493" duration="260"/>
   <frame tileid="5617" duration="260"/>
   <frame tileid="5627" duration="260"/>
  </animation>
 </tile>
 <tile id="5494">
  <animation>
   <frame tileid="5494" duration="260"/>
   <frame tileid="5618" duration="260"/>
   <frame tileid="5628" duration="260"/>
  </animation>
 </tile>
 <tile id="5495">
  <animation>
   <frame tileid="5495" duration="260"/>
   <frame tileid="5619" duration="260"/>
   <frame tileid="5629" duration="260"/>
  </animation>
 </tile>
 <tile id="5496">
  <animation>
   <frame tileid="5496" duration="260"/>
   <frame tileid="5620" duration="260"/>
   <frame tileid="5630" duration="260"/>
  </animation>
 </tile>
 <tile id="5547">
  <animation>
   <frame tileid="5547" duration="260"/>
   <frame tileid="5671" duration="260"/>
   <frame tileid="5681" duration="260"/>
  </animation>
 </tile>
 <tile id="5548">
  <animation>
   <frame tileid="5548" duration="260"/>
   <frame tileid="5672" duration="260"/>
   <frame tileid="5682" duration="260"/>
  </animation>
 </tile>
 <tile id="5549">
  <animation>
   <frame tileid="5549" duration="260"/>
   <frame tileid="5673" duration="260"/>
   <frame tileid="5683" duration="260"/>
  </animation>
 </tile>
 <tile id="5550">
  <animation>
   <frame tileid="5550" duration="260"/>
   <frame tileid="5674" duration="260"/>
   <frame tileid="5684" duration="260"/>
  </animation>
 </tile>
 <tile id="5551">
  <animation>
   <frame tileid="5551" duration="260"/>
   <frame tileid="5675" duration="260"/>
   <frame tileid="5685" duration="260"/>
  </animation>
 </tile>
 <tile id="5552">
  <animation>
   <frame tileid="5552" duration="260"/>
   <frame tileid="5676" duration="260"/>
   <frame tileid="5686" duration="260"/>
  </animation>
 </tile>
 <tile id="5604">
  <animation>
   <frame tileid="5604" duration="260"/>
   <frame tileid="5728" duration="260"/>
   <frame tileid="5738" duration="260"/>
  </animation>
 </tile>
 <tile id="5605">
  <animation>
   <frame tileid="5605" duration="260"/>
   <frame tileid="5729" duration="260"/>
   <frame tileid="5739" duration="260"/>
  </animation>
 </tile>
 <tile id="5606">
  <animation>
   <frame tileid="5606" duration="260"/>
   <frame tileid="5730" duration="260"/>
   <frame tileid="5740" duration="260"/>
  </animation>
 </tile>
 <tile id="5607">
  <animation>
   <frame tileid="5607" duration="260"/>
   <frame tileid="5731" duration="260"/>
   <frame tileid="5741" duration="260"/>
  </animation>
 </tile>
 <tile id="5608">
  <animation>
   <frame tileid="5608" duration="260"/>
   <frame tileid="5732" duration="260"/>
   <frame tileid="5742" duration="260"/>
  </animation>
 </tile>
 <tile id="5609">
  <animation>
   <frame tileid="5609" duration="260"/>
   <frame tileid="5733" duration="260"/>
   <frame tileid="5743" duration="260"/>
  </animation>
 </tile>
 <tile id="5661">
  <animation>
   <frame tileid="5661" duration="260"/>
   <frame tileid="5785" duration="260"/>
   <frame tileid="5795" duration="260"/>
  </animation>
 </tile>
 <tile id="5662">
  <animation>
   <frame tileid="5662" duration="260"/>
   <frame tileid="5786" duration="260"/>
   <frame tileid="5796" duration="260"/>
  </animation>
 </tile>
 <tile id="5663">
  <animation>
   <frame tileid="5663" duration="260"/>
   <frame tileid="5787" duration="260"/>
   <frame tileid="5797" duration="260"/>
  </animation>
 </tile>
 <tile id="5664">
  <animation>
   <frame tileid="5664" duration="260"/>
   <frame tileid="5788" duration="260"/>
   <frame tileid="5798" duration="260"/>
  </animation>
 </tile>
 <tile id="5665">
  <animation>
   <frame tileid="5665" duration="260"/>
   <frame tileid="5789" duration="260"/>
   <frame tileid="5799" duration="260"/>
  </animation>
 </tile>
 <tile id="5717">
  <animation>
   <frame tileid="5717" duration="260"/>
   <frame tileid="5841" duration="260"/>
   <frame tileid="5851" duration="260"/>
  </animation>
 </tile>
 <tile id="5718">
  <animation>
   <frame tileid="5718" duration="260"/>
   <frame tileid="5842" duration="260"/>
   <frame tileid="5852" duration="260"/>
  </animation>
 </tile>
 <tile id="5719">
  <animation>
   <frame tileid="5719" duration="260"/>
   <frame tileid="5843" duration="260"/>
   <frame tileid="5853" duration="260"/>
  </animation>
 </tile>
 <tile id="5720">
  <animation>
   <frame tileid="5720" duration="260"/>
   <frame tileid="5844" duration="260"/>
   <frame tileid="5854" duration="260"/>
  </animation>
 </tile>
 <tile id="5721">
  <animation>
   <frame tileid="5721" duration="260"/>
   <frame tileid="5845" duration="260"/>
   <frame tileid="5855" duration="260"/>
  </animation>
 </tile>
 <tile id="5773">
  <animation>
   <frame tileid="5773" duration="260"/>
   <frame tileid="5897" duration="260"/>
   <frame tileid="5907" duration="260"/>
  </animation>
 </tile>
 <tile id="5774">
  <animation>
   <frame tileid="5774" duration="260"/>
   <frame tileid="5898" duration="260"/>
   <frame tileid="5908" duration="260"/>
  </animation>
 </tile>
 <tile id="5775">
  <animation>
   <frame tileid="5775" duration="260"/>
   <frame tileid="5899" duration="260"/>
   <frame tileid="5909" duration="260"/>
  </animation>
 </tile>
 <tile id="5776">
  <animation>
   <frame tileid="5776" duration="260"/>
   <frame tileid="5900" duration="260"/>
   <frame tileid="5910" duration="260"/>
  </animation>
 </tile>
 <tile id="5777">
  <animation>
   <frame tileid="5777" duration="260"/>
   <frame tileid="5901" duration="260"/>
   <frame tileid="5911" duration="260"/>
  </animation>
 </tile>
 <tile id="5829">
  <animation>
   <frame tileid="5829" duration="260"/>
   <frame tileid="5953" duration="260"/>
   <frame tileid="5963" duration="260"/>
  </animation>
 </tile>
 <tile id="5830">
  <animation>
   <frame tileid="5830" duration="260"/>
   <frame tileid="5954" duration="260"/>
   <frame tileid="5964" duration="260"/>
  </animation>
 </tile>
 <tile id="5831">
  <animation>
   <frame tileid="5831" duration="260"/>
   <frame tileid="5955" duration="260"/>
   <frame tileid="5965" duration="260"/>
  </animation>
 </tile>
 <tile id="5832">
  <animation>
   <frame tileid="5832" duration="260"/>
   <frame tileid="5956" duration="260"/>
   <frame tileid="5966" duration="260"/>
  </animation>
 </tile>
 <tile id="5833">
  <animation>
   <frame tileid="5833" duration="260"/>
   <frame tileid="5957" duration="260"/>
   <frame tileid="5967" duration="260"/>
  </animation>
 </tile>
 <tile id="5884">
  <animation>
   <frame tileid="5884" duration="260"/>
   <frame tileid="6008" duration="260"/>
   <frame tileid="6018" duration="260"/>
  </animation>
 </tile>
 <tile id="5885">
  <animation>
   <frame tileid="5885" duration="260"/>
   <frame tileid="6009" duration="260"/>
   <frame tileid="6019" duration="260"/>
  </animation>
 </tile>
 <tile id="5886">
  <animation>
   <frame tileid="5886" duration="260"/>
   <frame tileid="6010" duration="260"/>
   <frame tileid="6020" duration="260"/>
  </animation>
 </tile>
 <tile id="5887">
  <animation>
   <frame tileid="5887" duration="260"/>
   <frame tileid="6011" duration="260"/>
   <frame tileid="6021" duration="260"/>
  </animation>
 </tile>
 <tile id="5888">
  <animation>
   <frame tileid="5888" duration="260"/>
   <frame tileid="6012" duration="260"/>
   <frame tileid="6022" duration="260"/>
  </animation>
 </tile>
 <tile id="5940">
  <animation>
   <frame tileid="5940" duration="260"/>
   <frame tileid="6064" duration="260"/>
   <frame tileid="6074" duration="260"/>
  </animation>
 </tile>
 <tile id="5941">
  <animation>
   <frame tileid="5941" duration="260"/>
   <frame tileid="6065" duration="260"/>
   <frame tileid="6075" duration="260"/>
  </animation>
 </tile>
 <tile id="5942">
  <animation>
   <frame tileid="5942" duration="260"/>
   <frame tileid="6066" duration="260"/>
   <frame tileid="6076" duration="260"/>
  </animation>
 </tile>
 <tile id="5943">
  <animation>
   <frame tileid="5943" duration="260"/>
   <frame tileid="6067" duration="260"/>
   <frame tileid="6077" duration="260"/>
  </animation>
 </tile>
 <tile id="5944">
  <animation>
   <frame tileid="5944" duration="260"/>
   <frame tileid="6068" duration="260"/>
   <frame tileid="6078" duration="260"/>
  </animation>
 </tile>
 <tile id="5996">
  <animation>
   <frame tileid="5996" duration="260"/>
   <frame tileid="6120" duration="260"/>
   <frame tileid="6130" duration="260"/>
  </animation>
 </tile>
 <tile id="5997">
  <animation>
   <frame tileid="5997" duration="260"/>
   <frame tileid="6121" duration="260"/>
   <frame tileid="6131" duration="260"/>
  </animation>
 </tile>
 <tile id="5998">
  <animation>
   <frame tileid="5998" duration="260"/>
   <frame tileid="6122" duration="260"/>
   <frame tileid="6132" duration="260"/>
  </animation>
 </tile>
 <tile id="5999">
  <animation>
   <frame tileid="5999" duration="260"/>
   <frame tileid="6123" duration="260"/>
   <frame tileid="6133" duration="260"/>
  </animation>
 </tile>
 <tile id="6000">
  <animation>
   <frame tileid="6000" duration="260"/>
   <frame tileid="6124" duration="260"/>
   <frame tileid="6134" duration="260"/>
  </animation>
 </tile>
 <tile id="6052">
  <animation>
   <frame tileid="6052" duration="260"/>
   <frame tileid="6176" duration="260"/>
   <frame tileid="6186" duration="260"/>
  </animation>
 </tile>
 <tile id="6053">
  <animation>
   <frame tileid="6053" duration="260"/>
   <frame tileid="6177" duration="260"/>
   <frame tileid="6187" duration="260"/>
  </animation>
 </tile>
 <tile id="6054">
  <animation>
   <frame tileid="6054" duration="260"/>
   <frame tileid="6178" duration="260"/>
   <frame tileid="6188" duration="260"/>
  </animation>
 </tile>
 <tile id="6055">
  <animation>
   <frame tileid="6055" duration="260"/>
   <frame tileid="6179" duration="260"/>
   <frame tileid="6189" duration="260"/>
  </animation>
 </tile>
 <tile id="6056">
  <animation>
   <frame tileid="6056" duration="260"/>
   <frame tileid="6180" duration="260"/>
   <frame tileid="6190" duration="260"/>
  </animation>
 </tile>
 <tile id="6108">
  <animation>
   <frame tileid="6108" duration="260"/>
   <frame tileid="6232" duration="260"/>
   <frame tileid="6242" duration="260"/>
  </animation>
 </tile>
 <tile id="6109">
  <animation>
   <frame tileid="6109" duration="260"/>
   <frame tileid="6233" duration="260"/>
   <frame tileid="6243" duration="260"/>
  </animation>
 </tile>
 <tile id="6110">
  <animation>
   <frame tileid="6110" duration="260"/>
   <frame tileid="6234" duration="260"/>
   <frame tileid="6244" duration="260"/>
  </animation>
 </tile>
 <tile id="6111">
  <animation>
   <frame tileid="6111" duration="260"/>
   <frame tileid="6235" duration="260"/>
   <frame tileid="6245" duration="260"/>
  </animation>
 </tile>
 <tile id="6112">
  <animation>
   <frame tileid="6112" duration="260"/>
   <frame tileid="6236" duration="260"/>
   <frame tileid="6246" duration="260"/>
  </animation>
 </tile>
 <tile id="6164">
  <animation>
   <frame tileid="6164" duration="260"/>
   <frame tileid="6288" duration="260"/>
   <frame tileid="6298" duration="260"/>
  </animation>
 </tile>
 <tile id="6165">
  <animation>
   <frame tileid="6165" duration="260"/>
   <frame tileid="6289" duration="260"/>
   <frame tileid="6299" duration="260"/>
  </animation>
 </tile>
 <tile id="6166">
  <animation>
   <frame tileid="6166" duration="260"/>
   <frame tileid="6290" duration="260"/>
   <frame tileid="6300" duration="260"/>
  </animation>
 </tile>
 <tile id="6167">
  <animation>
   <frame tileid="6167" duration="260"/>
   <frame tileid="6291" duration="260"/>
   <frame tileid="6301" duration="260"/>
  </animation>
 </tile>
 <tile id="6168">
  <animation>
   <frame tileid="6168" duration="260"/>
   <frame tileid="6292" duration="260"/>
   <frame tileid="6302" duration="260"/>
  </animation>
 </tile>
</tileset>
