<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-floors" tilewidth="8" tileheight="8" tilecount="13440" columns="80">
 <image source="loom-floors.png" width="640" height="1344"/>
 <tile id="616">
  <animation>
   <frame tileid="616" duration="320"/>
   <frame tileid="1586" duration="320"/>
   <frame tileid="2943" duration="320"/>
  </animation>
 </tile>
 <tile id="617">
  <animation>
   <frame tileid="617" duration="320"/>
   <frame tileid="1587" duration="320"/>
   <frame tileid="2944" duration="320"/>
  </animation>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="618" duration="320"/>
   <frame tileid="1588" duration="320"/>
   <frame tileid="2945" duration="320"/>
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="320"/>
   <frame tileid="1589" duration="320"/>
   <frame tileid="2946" duration="320"/>
  </animation>
 </tile>
 <tile id="620">
  <animation>
   <frame tileid="620" duration="320"/>
   <frame tileid="1590" duration="320"/>
   <frame tileid="2947" duration="320"/>
  </animation>
 </tile>
 <tile id="621">
  <animation>
   <frame tileid="621" duration="320"/>
   <frame tileid="1591" duration="320"/>
   <frame tileid="2948" duration="320"/>
  </animation>
 </tile>
 <tile id="622">
  <animation>
   <frame tileid="622" duration="320"/>
   <frame tileid="1592" duration="320"/>
   <frame tileid="2949" duration="320"/>
  </animation>
 </tile>
 <tile id="623">
  <animation>
   <frame tileid="623" duration="320"/>
   <frame tileid="1593" duration="320"/>
   <frame tileid="2950" duration="320"/>
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="624" duration="320"/>
   <frame tileid="1594" duration="320"/>
   <frame tileid="2951" duration="320"/>
  </animation>
 </tile>
 <tile id="625">
  <animation>
   <frame tileid="625" duration="320"/>
   <frame tileid="1595" duration="320"/>
   <frame tileid="2952" duration="320"/>
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="320"/>
   <frame tileid="1596" duration="320"/>
   <frame tileid="2953" duration="320"/>
  </animation>
 </tile>
 <tile id="695">
  <animation>
   <frame tileid="695" duration="320"/>
   <frame tileid="1665" duration="320"/>
   <frame tileid="3022" duration="320"/>
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="320"/>
   <frame tileid="1666" duration="320"/>
   <frame tileid="3023" duration="320"/>
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="320"/>
   <frame tileid="1667" duration="320"/>
   <frame tileid="3024" duration="320"/>
  </animation>
 </tile>
 <tile id="698">
  <animation>
   <frame tileid="698" duration="320"/>
   <frame tileid="1668" duration="320"/>
   <frame tileid="3025" duration="320"/>
  </animation>
 </tile>
 <tile id="699">
  <animation>
   <frame tileid="699" duration="320"/>
   <frame tileid="1669" duration="320"/>
   <frame tileid="3026" duration="320"/>
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="320"/>
   <frame tileid="1670" duration="320"/>
   <frame tileid="3027" duration="320"/>
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="320"/>
   <frame tileid="1671" duration="320"/>
   <frame tileid="3028" duration="320"/>
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="702" duration="320"/>
   <frame tileid="1672" duration="320"/>
   <frame tileid="3029" duration="320"/>
  </animation>
 </tile>
 <tile id="703">
  <animation>
   <frame tileid="703" duration="320"/>
   <frame tileid="1673" duration="320"/>
   <frame tileid="3030" duration="320"/>
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="320"/>
   <frame tileid="1674" duration="320"/>
   <frame tileid="3031" duration="320"/>
  </animation>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="320"/>
   <frame tileid="1675" duration="320"/>
   <frame tileid="3032" duration="320"/>
  </animation>
 </tile>
 <tile id="706">
  <animation>
   <frame tileid="706" duration="320"/>
   <frame tileid="1676" duration="320"/>
   <frame tileid="3033" duration="320"/>
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="320"/>
   <frame tileid="1744" duration="320"/>
   <frame tileid="3101" duration="320"/>
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="775" duration="320"/>
   <frame tileid="1745" duration="320"/>
   <frame tileid="3102" duration="320"/>
  </animation>
 </tile>
 <tile id="776">
  <animation>
   <frame tileid="776" duration="320"/>
   <frame tileid="1746" duration="320"/>
   <frame tileid="3103" duration="320"/>
  </animation>
 </tile>
 <tile id="777">
  <animation>
   <frame tileid="777" duration="320"/>
   <frame tileid="1747" duration="320"/>
   <frame tileid="3104" duration="320"/>
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="320"/>
   <frame tileid="1748" duration="320"/>
   <frame tileid="3105" duration="320"/>
  </animation>
 </tile>
 <tile id="779">
  <animation>
   <frame tileid="779" duration="320"/>
   <frame tileid="1749" duration="320"/>
   <frame tileid="3106" duration="320"/>
  </animation>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="320"/>
   <frame tileid="1750" duration="320"/>
   <frame tileid="3107" duration="320"/>
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="320"/>
   <frame tileid="1751" duration="320"/>
   <frame tileid="3108" duration="320"/>
  </animation>
 </tile>
 <tile id="782">
  <animation>
   <frame tileid="782" duration="320"/>
   <frame tileid="1752" duration="320"/>
   <frame tileid="3109" duration="320"/>
  </animation>
 </tile>
 <tile id="783">
  <animation>
   <frame tileid="783" duration="320"/>
   <frame tileid="1753" duration="320"/>
   <frame tileid="3110" duration="320"/>
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="320"/>
   <frame tileid="1754" duration="320"/>
   <frame tileid="3111" duration="320"/>
  </animation>
 </tile>
 <tile id="785">
  <animation>
   <frame tileid="785" duration="320"/>
   <frame tileid="1755" duration="320"/>
   <frame tileid="3112" duration="320"/>
  </animation>
 </tile>
 <tile id="786">
  <animation>
   <frame tileid="786" duration="320"/>
   <frame tileid="1756" duration="320"/>
   <frame tileid="3113" duration="320"/>
  </animation>
 </tile>
 <tile id="855">
  <animation>
   <frame tileid="855" duration="320"/>
   <frame tileid="1825" duration="320"/>
   <frame tileid="3182" duration="320"/>
  </animation>
 </tile>
 <tile id="856">
  <animation>
   <frame tileid="856" duration="320"/>
   <frame tileid="1826" duration="320"/>
   <frame tileid="3183" duration="320"/>
  </animation>
 </tile>
 <tile id="857">
  <animation>
   <frame tileid="857" duration="320"/>
   <frame tileid="1827" duration="320"/>
   <frame tileid="3184" duration="320"/>
  </animation>
 </tile>
 <tile id="858">
  <animation>
   <frame tileid="858" duration="320"/>
   <frame tileid="1828" duration="320"/>
   <frame tileid="3185" duration="320"/>
  </animation>
 </tile>
 <tile id="859">
  <animation>
   <frame tileid="859" duration="320"/>
   <frame tileid="1829" duration="320"/>
   <frame tileid="3186" duration="320"/>
  </animation>
 </tile>
 <tile id="860">
  <animation>
   <frame tileid="860" duration="320"/>
   <frame tileid="1830" duration="320"/>
   <frame tileid="3187" duration="320"/>
  </animation>
 </tile>
 <tile id="861">
  <animation>
   <frame tileid="861" duration="320"/>
   <frame tileid="1831" duration="320"/>
   <frame tileid="3188" duration="320"/>
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="320"/>
   <frame tileid="1832" duration="320"/>
   <frame tileid="3189" duration="320"/>
  </animation>
 </tile>
 <tile id="863">
  <animation>
   <frame tileid="863" duration="320"/>
   <frame tileid="1833" duration="320"/>
   <frame tileid="3190" duration="320"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="320"/>
   <frame tileid="1834" duration="320"/>
   <frame tileid="3191" duration="320"/>
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="320"/>
   <frame tileid="1836" duration="320"/>
   <frame tileid="3193" duration="320"/>
  </animation>
 </tile>
 <tile id="935">
  <animation>
   <frame tileid="935" duration="320"/>
   <frame tileid="1905" duration="320"/>
   <frame tileid="3262" duration="320"/>
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="320"/>
   <frame tileid="1906" duration="320"/>
   <frame tileid="3263" duration="320"/>
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="320"/>
   <frame tileid="1907" duration="320"/>
   <frame tileid="3264" duration="320"/>
  </animation>
 </tile>
 <tile id="938">
  <animation>
   <frame tileid="938" duration="320"/>
   <frame tileid="1908" duration="320"/>
   <frame tileid="3265" duration="320"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="320"/>
   <frame tileid="1909" duration="320"/>
   <frame tileid="3266" duration="320"/>
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="320"/>
   <frame tileid="1910" duration="320"/>
   <frame tileid="3267" duration="320"/>
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="941" duration="320"/>
   <frame tileid="1911" duration="320"/>
   <frame tileid="3268" duration="320"/>
  </animation>
 </tile>
 <tile id="943">
  <animation>
   <frame tileid="943" duration="320"/>
   <frame tileid="1913" duration="320"/>
   <frame tileid="3270" duration="320"/>
  </animation>
 </tile>
 <tile id="944">
  <animation>
   <frame tileid="944" duration="320"/>
   <frame tileid="1914" duration="320"/>
   <frame tileid="3271" duration="320"/>
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="320"/>
   <frame tileid="1916" duration="320"/>
   <frame tileid="3273" duration="320"/>
  </animation>
 </tile>
 <tile id="1016">
  <animation>
   <frame tileid="1016" duration="320"/>
   <frame tileid="1986" duration="320"/>
   <frame tileid="3343" duration="320"/>
  </animation>
 </tile>
 <tile id="1017">
  <animation>
   <frame tileid="1017" duration="320"/>
   <frame tileid="1987" duration="320"/>
   <frame tileid="3344" duration="320"/>
  </animation>
 </tile>
 <tile id="1018">
  <animation>
   <frame tileid="1018" duration="320"/>
   <frame tileid="1988" duration="320"/>
   <frame tileid="3345" duration="320"/>
  </animation>
 </tile>
 <tile id="1019">
  <animation>
   <frame tileid="1019" duration="320"/>
   <frame tileid="1989" duration="320"/>
   <frame tileid="3346" duration="320"/>
  </animation>
 </tile>
 <tile id="1020">
  <animation>
   <frame tileid="1020" duration="320"/>
   <frame tileid="1990" duration="320"/>
   <frame tileid="3347" duration="320"/>
  </animation>
 </tile>
 <tile id="1021">
  <animation>
   <frame tileid="1021" duration="320"/>
   <frame tileid="1991" duration="320"/>
   <frame tileid="3348" duration="320"/>
  </animation>
 </tile>
 <tile id="1022">
  <animation>
   <frame tileid="1022" duration="320"/>
   <frame tileid="1992" duration="320"/>
   <frame tileid="3349" duration="320"/>
  </animation>
 </tile>
 <tile id="1023">
  <animation>
   <frame tileid="1023" duration="320"/>
   <frame tileid="1993" duration="320"/>
   <frame tileid="3350" duration="320"/>
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1025" duration="320"/>
   <frame tileid="1995" duration="320"/>
   <frame tileid="3352" duration="320"/>
  </animation>
 </tile>
 <tile id="1026">
  <animation>
   <frame tileid="1026" duration="320"/>
   <frame tileid="1996" duration="320"/>
   <frame tileid="3353" duration="320"/>
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1096" duration="320"/>
   <frame tileid="2066" duration="320"/>
   <frame tileid="3423" duration="320"/>
  </animation>
 </tile>
 <tile id="1097">
  <animation>
   <frame tileid="1097" duration="320"/>
   <frame tileid="2067" duration="320"/>
   <frame tileid="3424" duration="320"/>
  </animation>
 </tile>
 <tile id="1098">
  <animation>
   <frame tileid="1098" duration="320"/>
   <frame tileid="2068" duration="320"/>
   <frame tileid="3425" duration="320"/>
  </animation>
 </tile>
 <tile id="1099">
  <animation>
   <frame tileid="1099" duration="320"/>
   <frame tileid="2069" duration="320"/>
   <frame tileid="3426" duration="320"/>
  </animation>
 </tile>
 <tile id="1100">
  <animation>
   <frame tileid="1100" duration="320"/>
   <frame tileid="2070" duration="320"/>
   <frame tileid="3427" duration="320"/>
  </animation>
 </tile>
 <tile id="1101">
  <animation>
   <frame tileid="1101" duration="320"/>
   <frame tileid="2071" duration="320"/>
   <frame tileid="3428" duration="320"/>
  </animation>
 </tile>
 <tile id="1102">
  <animation>
   <frame tileid="1102" duration="320"/>
   <frame tileid="2072" duration="320"/>
   <frame tileid="3429" duration="320"/>
  </animation>
 </tile>
 <tile id="1103">
  <animation>
   <frame tileid="1103" duration="320"/>
   <frame tileid="2073" duration="320"/>
   <frame tileid="3430" duration="320"/>
  </animation>
 </tile>
 <tile id="1104">
  <animation>
   <frame tileid="1104" duration="320"/>
   <frame tileid="2074" duration="320"/>
   <frame tileid="3431" duration="320"/>
  </animation>
 </tile>
 <tile id="1105">
  <animation>
   <frame tileid="1105" duration="320"/>
   <frame tileid="2075" duration="320"/>
   <frame tileid="3432" duration="320"/>
  </animation>
 </tile>
 <tile id="1106">
  <animation>
   <frame tileid="1106" duration="320"/>
   <frame tileid="2076" duration="320"/>
   <frame tileid="3433" duration="320"/>
  </animation>
 </tile>
 <tile id="1178">
  <animation>
   <frame tileid="1178" duration="320"/>
   <frame tileid="2148" duration="320"/>
   <frame tileid="3505" duration="320"/>
  </animation>
 </tile>
 <tile id="1179">
  <animation>
   <frame tileid="1179" duration="320"/>
   <frame tileid="2149" duration="320"/>
   <frame tileid="3506" duration="320"/>
  </animation>
 </tile>
 <tile id="1180">
  <animation>
   <frame tileid="1180" duration="320"/>
   <frame tileid="2150" duration="320"/>
   <frame tileid="3507" duration="320"/>
  </animation>
 </tile>
 <tile id="1181">
  <animation>
   <frame tileid="1181" duration="320"/>
   <frame tileid="2151" duration="320"/>
   <frame tileid="3508" duration="320"/>
  </animation>
 </tile>
 <tile id="1182">
  <animation>
   <frame tileid="1182" duration="320"/>
   <frame tileid="2152" duration="320"/>
   <frame tileid="3509" duration="320"/>
  </animation>
 </tile>
 <tile id="1184">
  <animation>
   <frame tileid="1184" duration="320"/>
   <frame tileid="2154" duration="320"/>
   <frame tileid="3511" duration="320"/>
  </animation>
 </tile>
 <tile id="1259">
  <animation>
   <frame tileid="1259" duration="320"/>
   <frame tileid="2229" duration="320"/>
   <frame tileid="3586" duration="320"/>
  </animation>
 </tile>
 <tile id="1260">
  <animation>
   <frame tileid="1260" duration="320"/>
   <frame tileid="2230" duration="320"/>
   <frame tileid="3587" duration="320"/>
  </animation>
 </tile>
 <tile id="1262">
  <animation>
   <frame tileid="1262" duration="320"/>
   <frame tileid="2232" duration="320"/>
   <frame tileid="3589" duration="320"/>
  </animation>
 </tile>
 <tile id="1263">
  <animation>
   <frame tileid="1263" duration="320"/>
   <frame tileid="2233" duration="320"/>
   <frame tileid="3590" duration="320"/>
  </animation>
 </tile>
 <tile id="1264">
  <animation>
   <frame tileid="1264" duration="320"/>
   <frame tileid="2234" duration="320"/>
   <frame tileid="3591" duration="320"/>
  </animation>
 </tile>
 <tile id="1339">
  <animation>
   <frame tileid="1339" duration="320"/>
   <frame tileid="2309" duration="320"/>
   <frame tileid="3666" duration="320"/>
  </animation>
 </tile>
 <tile id="1340">
  <animation>
   <frame tileid="1340" duration="320"/>
   <frame tileid="2310" duration="320"/>
   <frame tileid="3667" duration="320"/>
  </animation>
 </tile>
 <tile id="1341">
  <animation>
   <frame tileid="1341" duration="320"/>
   <frame tileid="2311" duration="320"/>
   <frame tileid="3668" duration="320"/>
  </animation>
 </tile>
 <tile id="1342">
  <animation>
   <frame tileid="1342" duration="320"/>
   <frame tileid="2312" duration="320"/>
   <frame tileid="3669" duration="320"/>
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="320"/>
   <frame tileid="2389" duration="320"/>
   <frame tileid="3746" duration="320"/>
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="320"/>
   <frame tileid="2390" duration="320"/>
   <frame tileid="3747" duration="320"/>
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="320"/>
   <frame tileid="2391" duration="320"/>
   <frame tileid="3748" duration="320"/>
  </animation>
 </tile>
 <tile id="1499">
  <animation>
   <frame tileid="1499" duration="320"/>
   <frame tileid="2469" duration="320"/>
   <frame tileid="3826" duration="320"/>
  </animation>
 </tile>
 <tile id="1500">
  <animation>
   <frame tileid="1500" duration="320"/>
   <frame tileid="2470" duration="320"/>
   <frame tileid="3827" duration="320"/>
  </animation>
 </tile>
 <tile id="1501">
  <animation>
   <frame tileid="1501" duration="320"/>
   <frame tileid="2471" duration="320"/>
   <frame tileid="3828" duration="320"/>
  </animation>
 </tile>
 <tile id="1579">
  <animation>
   <frame tileid="1579" duration="320"/>
   <frame tileid="2549" duration="320"/>
   <frame tileid="3906" duration="320"/>
  </animation>
 </tile>
 <tile id="1580">
  <animation>
   <frame tileid="1580" duration="320"/>
   <frame tileid="2550" duration="320"/>
   <frame tileid="3907" duration="320"/>
  </animation>
 </tile>
 <tile id="1581">
  <animation>
   <frame tileid="1581" duration="320"/>
   <frame tileid="2551" duration="320"/>
   <frame tileid="3908" duration="320"/>
  </animation>
 </tile>
 <tile id="1659">
  <animation>
   <frame tileid="1659" duration="320"/>
   <frame tileid="2629" duration="320"/>
   <frame tileid="3986" duration="320"/>
  </animation>
 </tile>
 <tile id="1660">
  <animation>
   <frame tileid="1660" duration="320"/>
   <frame tileid="2630" duration="320"/>
   <frame tileid="3987" duration="320"/>
  </animation>
 </tile>
 <tile id="1661">
  <animation>
   <frame tileid="1661" duration="320"/>
   <frame tileid="2631" duration="320"/>
   <frame tileid="3988" duration="320"/>
  </animation>
 </tile>
 <tile id="1739">
  <animation>
   <frame tileid="1739" duration="320"/>
   <frame tileid="2709" duration="320"/>
   <frame tileid="4066" duration="320"/>
  </animation>
 </tile>
 <tile id="1740">
  <animation>
   <frame tileid="1740" duration="320"/>
   <frame tileid="2710" duration="320"/>
   <frame tileid="4067" duration="320"/>
  </animation>
 </tile>
 <tile id="1819">
  <animation>
   <frame tileid="1819" duration="320"/>
   <frame tileid="2789" duration="320"/>
   <frame tileid="4146" duration="320"/>
  </animation>
 </tile>
 <tile id="1820">
  <animation>
   <frame tileid="1820" duration="320"/>
   <frame tileid="2790" duration="320"/>
   <frame tileid="4147" duration="320"/>
  </animation>
 </tile>
 <tile id="1899">
  <animation>
   <frame tileid="1899" duration="320"/>
   <frame tileid="2869" duration="320"/>
   <frame tileid="4226" duration="320"/>
  </animation>
 </tile>
 <tile id="1900">
  <animation>
   <frame tileid="1900" duration="320"/>
   <frame tileid="2870" duration="320"/>
   <frame tileid="4227" duration="320"/>
  </animation>
 </tile>
 <tile id="1901">
  <animation>
   <frame tileid="1901" duration="320"/>
   <frame tileid="2871" duration="320"/>
   <frame tileid="4228" duration="320"/>
  </animation>
 </tile>
 <tile id="2268">
  <animation>
   <frame tileid="2268" duration="300"/>
   <frame tileid="3619" duration="300"/>
   <frame tileid="4046" duration="300"/>
  </animation>
 </tile>
 <tile id="2269">
  <animation>
   <frame tileid="2269" duration="300"/>
   <frame tileid="3620" duration="300"/>
   <frame tileid="4047" duration="300"/>
  </animation>
 </tile>
 <tile id="2270">
  <animation>
   <frame tileid="2270" duration="300"/>
   <frame tileid="3621" duration="300"/>
   <frame tileid="4048" duration="300"/>
  </animation>
 </tile>
 <tile id="2271">
  <animation>
   <frame tileid="2271" duration="300"/>
   <frame tileid="3622" duration="300"/>
   <frame tileid="4049" duration="300"/>
  </animation>
 </tile>
 <tile id="2272">
  <animation>
   <frame tileid="2272" duration="300"/>
   <frame tileid="3623" duration="300"/>
   <frame tileid="4050" duration="300"/>
  </animation>
 </tile>
 <tile id="2273">
  <animation>
   <frame tileid="2273" duration="300"/>
   <frame tileid="3624" duration="300"/>
   <frame tileid="4051" duration="300"/>
  </animation>
 </tile>
 <tile id="2274">
  <animation>
   <frame tileid="2274" duration="300"/>
   <frame tileid="3625" duration="300"/>
   <frame tileid="4052" duration="300"/>
  </animation>
 </tile>
 <tile id="2347">
  <animation>
   <frame tileid="2347" duration="300"/>
   <frame tileid="3698" duration="300"/>
   <frame tileid="4125" duration="300"/>
  </animation>
 </tile>
 <tile id="2348">
  <animation>
   <frame tileid="2348" duration="300"/>
   <frame tileid="3699" duration="300"/>
   <frame tileid="4126" duration="300"/>
  </animation>
 </tile>
 <tile id="2349">
  <animation>
   <frame tileid="2349" duration="300"/>
   <frame tileid="3700" duration="300"/>
   <frame tileid="4127" duration="300"/>
  </animation>
 </tile>
 <tile id="2350">
  <animation>
   <frame tileid="2350" duration="300"/>
   <frame tileid="3701" duration="300"/>
   <frame tileid="4128" duration="300"/>
  </animation>
 </tile>
 <tile id="2351">
  <animation>
   <frame tileid="2351" duration="300"/>
   <frame tileid="3702" duration="300"/>
   <frame tileid="4129" duration="300"/>
  </animation>
 </tile>
 <tile id="2352">
  <animation>
   <frame tileid="2352" duration="300"/>
   <frame tileid="3703" duration="300"/>
   <frame tileid="4130" duration="300"/>
  </animation>
 </tile>
 <tile id="2353">
  <animation>
   <frame tileid="2353" duration="300"/>
   <frame tileid="3704" duration="300"/>
   <frame tileid="4131" duration="300"/>
  </animation>
 </tile>
 <tile id="2354">
  <animation>
   <frame tileid="2354" duration="300"/>
   <frame tileid="3705" duration="300"/>
   <frame tileid="4132" duration="300"/>
  </animation>
 </tile>
 <tile id="2427">
  <animation>
   <frame tileid="2427" duration="300"/>
   <frame tileid="3778" duration="300"/>
   <frame tileid="4205" duration="300"/>
  </animation>
 </tile>
 <tile id="2428">
  <animation>
   <frame tileid="2428" duration="300"/>
   <frame tileid="3779" duration="300"/>
   <frame tileid="4206" duration="300"/>
  </animation>
 </tile>
 <tile id="2429">
  <animation>
   <frame tileid="2429" duration="300"/>
   <frame tileid="3780" duration="300"/>
   <frame tileid="4207" duration="300"/>
  </animation>
 </tile>
 <tile id="2430">
  <animation>
   <frame tileid="2430" duration="300"/>
   <frame tileid="3781" duration="300"/>
   <frame tileid="4208" duration="300"/>
  </animation>
 </tile>
 <tile id="2431">
  <animation>
   <frame tileid="2431" duration="300"/>
   <frame tileid="3782" duration="300"/>
   <frame tileid="4209" duration="300"/>
  </animation>
 </tile>
 <tile id="2432">
  <animation>
   <frame tileid="2432" duration="300"/>
   <frame tileid="3783" duration="300"/>
   <frame tileid="4210" duration="300"/>
  </animation>
 </tile>
 <tile id="2433">
  <animation>
   <frame tileid="2433" duration="300"/>
   <frame tileid="3784" duration="300"/>
   <frame tileid="4211" duration="300"/>
  </animation>
 </tile>
 <tile id="2508">
  <animation>
   <frame tileid="2508" duration="300"/>
   <frame tileid="3859" duration="300"/>
   <frame tileid="4286" duration="300"/>
  </animation>
 </tile>
 <tile id="2509">
  <animation>
   <frame tileid="2509" duration="300"/>
   <frame tileid="3860" duration="300"/>
   <frame tileid="4287" duration="300"/>
  </animation>
 </tile>
 <tile id="2510">
  <animation>
   <frame tileid="2510" duration="300"/>
   <frame tileid="3861" duration="300"/>
   <frame tileid="4288" duration="300"/>
  </animation>
 </tile>
 <tile id="2511">
  <animation>
   <frame tileid="2511" duration="300"/>
   <frame tileid="3862" duration="300"/>
   <frame tileid="4289" duration="300"/>
  </animation>
 </tile>
 <tile id="2512">
  <animation>
   <frame tileid="2512" duration="300"/>
   <frame tileid="3863" duration="300"/>
   <frame tileid="4290" duration="300"/>
  </animation>
 </tile>
 <tile id="2588">
  <animation>
   <frame tileid="2588" duration="300"/>
   <frame tileid="3939" duration="300"/>
   <frame tileid="4366" duration="300"/>
  </animation>
 </tile>
 <tile id="2589">
  <animation>
   <frame tileid="2589" duration="300"/>
   <frame tileid="3940" duration="300"/>
   <frame tileid="4367" duration="300"/>
  </animation>
 </tile>
 <tile id="2590">
  <animation>
   <frame tileid="2590" duration="300"/>
   <frame tileid="3941" duration="300"/>
   <frame tileid="4368" duration="300"/>
  </animation>
 </tile>
 <tile id="2591">
  <animation>
   <frame tileid="2591" duration="300"/>
   <frame tileid="3942" duration="300"/>
   <frame tileid="4369" duration="300"/>
  </animation>
 </tile>
 <tile id="2592">
  <animation>
   <frame tileid="2592" duration="300"/>
   <frame tileid="3943" duration="300"/>
   <frame tileid="4370" duration="300"/>
  </animation>
 </tile>
 <tile id="2652">
  <animation>
   <frame tileid="2652" duration="300"/>
   <frame tileid="4003" duration="300"/>
   <frame tileid="4430" duration="300"/>
  </animation>
 </tile>
 <tile id="2653">
  <animation>
   <frame tileid="2653" duration="300"/>
   <frame tileid="4004" duration="300"/>
   <frame tileid="4431" duration="300"/>
  </animation>
 </tile>
 <tile id="2668">
  <animation>
   <frame tileid="2668" duration="300"/>
   <frame tileid="4019" duration="300"/>
   <frame tileid="4446" duration="300"/>
  </animation>
 </tile>
 <tile id="2669">
  <animation>
   <frame tileid="2669" duration="300"/>
   <frame tileid="4020" duration="300"/>
   <frame tileid="4447" duration="300"/>
  </animation>
 </tile>
 <tile id="2670">
  <animation>
   <frame tileid="2670" duration="300"/>
   <frame tileid="4021" duration="300"/>
   <frame tileid="4448" duration="300"/>
  </animation>
 </tile>
 <tile id="2671">
  <animation>
   <frame tileid="2671" duration="300"/>
   <frame tileid="4022" duration="300"/>
   <frame tileid="4449" duration="300"/>
  </animation>
 </tile>
 <tile id="2672">
  <animation>
   <frame tileid="2672" duration="300"/>
   <frame tileid="4023" duration="300"/>
   <frame tileid="4450" duration="300"/>
  </animation>
 </tile>
 <tile id="2729">
  <animation>
   <frame tileid="2729" duration="300"/>
   <frame tileid="4080" duration="300"/>
   <frame tileid="4507" duration="300"/>
  </animation>
 </tile>
 <tile id="2730">
  <animation>
   <frame tileid="2730" duration="300"/>
   <frame tileid="4081" duration="300"/>
   <frame tileid="4508" duration="300"/>
  </animation>
 </tile>
 <tile id="2731">
  <animation>
   <frame tileid="2731" duration="300"/>
   <frame tileid="4082" duration="300"/>
   <frame tileid="4509" duration="300"/>
  </animation>
 </tile>
 <tile id="2732">
  <animation>
   <frame tileid="2732" duration="300"/>
   <frame tileid="4083" duration="300"/>
   <frame tileid="4510" duration="300"/>
  </animation>
 </tile>
 <tile id="2733">
  <animation>
   <frame tileid="2733" duration="300"/>
   <frame tileid="4084" duration="300"/>
   <frame tileid="4511" duration="300"/>
  </animation>
 </tile>
 <tile id="2734">
  <animation>
   <frame tileid="2734" duration="300"/>
   <frame tileid="4085" duration="300"/>
   <frame tileid="4512" duration="300"/>
  </animation>
 </tile>
 <tile id="2735">
  <animation>
   <frame tileid="2735" duration="300"/>
   <frame tileid="4086" duration="300"/>
   <frame tileid="4513" duration="300"/>
  </animation>
 </tile>
 <tile id="2736">
  <animation>
   <frame tileid="2736" duration="300"/>
   <frame tileid="4087" duration="300"/>
   <frame tileid="4514" duration="300"/>
  </animation>
 </tile>
 <tile id="2749">
  <animation>
   <frame tileid="2749" duration="300"/>
   <frame tileid="4100" duration="300"/>
   <frame tileid="4527" duration="300"/>
  </animation>
 </tile>
 <tile id="2750">
  <animation>
   <frame tileid="2750" duration="300"/>
   <frame tileid="4101" duration="300"/>
   <frame tileid="4528" duration="300"/>
  </animation>
 </tile>
 <tile id="2751">
  <animation>
   <frame tileid="2751" duration="300"/>
   <frame tileid="4102" duration="300"/>
   <frame tileid="4529" duration="300"/>
  </animation>
 </tile>
 <tile id="2752">
  <animation>
   <frame tileid="2752" duration="300"/>
   <frame tileid="4103" duration="300"/>
   <frame tileid="4530" duration="300"/>
  </animation>
 </tile>
 <tile id="2766">
  <animation>
   <frame tileid="2766" duration="300"/>
   <frame tileid="4117" duration="300"/>
   <frame tileid="4544" duration="300"/>
  </animation>
 </tile>
 <tile id="2767">
  <animation>
   <frame tileid="2767" duration="300"/>
   <frame tileid="4118" duration="300"/>
   <frame tileid="4545" duration="300"/>
  </animation>
 </tile>
 <tile id="2768">
  <animation>
   <frame tileid="2768" duration="300"/>
   <frame tileid="4119" duration="300"/>
   <frame tileid="4546" duration="300"/>
  </animation>
 </tile>
 <tile id="2769">
  <animation>
   <frame tileid="2769" duration="300"/>
   <frame tileid="4120" duration="300"/>
   <frame tileid="4547" duration="300"/>
  </animation>
 </tile>
 <tile id="2770">
  <animation>
   <frame tileid="2770" duration="300"/>
   <frame tileid="4121" duration="300"/>
   <frame tileid="4548" duration="300"/>
  </animation>
 </tile>
 <tile id="2771">
  <animation>
   <frame tileid="2771" duration="300"/>
   <frame tileid="4122" duration="300"/>
   <frame tileid="4549" duration="300"/>
  </animation>
 </tile>
 <tile id="2772">
  <animation>
   <frame tileid="2772" duration="300"/>
   <frame tileid="4123" duration="300"/>
   <frame tileid="4550" duration="300"/>
  </animation>
 </tile>
 <tile id="2773">
  <animation>
   <frame tileid="2773" duration="300"/>
   <frame tileid="4124" duration="300"/>
   <frame tileid="4551" duration="300"/>
  </animation>
 </tile>
 <tile id="2809">
  <animation>
   <frame tileid="2809" duration="300"/>
   <frame tileid="4160" duration="300"/>
   <frame tileid="4587" duration="300"/>
  </animation>
 </tile>
 <tile id="2810">
  <animation>
   <frame tileid="2810" duration="300"/>
   <frame tileid="4161" duration="300"/>
   <frame tileid="4588" duration="300"/>
  </animation>
 </tile>
 <tile id="2811">
  <animation>
   <frame tileid="2811" duration="300"/>
   <frame tileid="4162" duration="300"/>
   <frame tileid="4589" duration="300"/>
  </animation>
 </tile>
 <tile id="2812">
  <animation>
   <frame tileid="2812" duration="300"/>
   <frame tileid="4163" duration="300"/>
   <frame tileid="4590" duration="300"/>
  </animation>
 </tile>
 <tile id="2813">
  <animation>
   <frame tileid="2813" duration="300"/>
   <frame tileid="4164" duration="300"/>
   <frame tileid="4591" duration="300"/>
  </animation>
 </tile>
 <tile id="2814">
  <animation>
   <frame tileid="2814" duration="300"/>
   <frame tileid="4165" duration="300"/>
   <frame tileid="4592" duration="300"/>
  </animation>
 </tile>
 <tile id="2815">
  <animation>
   <frame tileid="2815" duration="300"/>
   <frame tileid="4166" duration="300"/>
   <frame tileid="4593" duration="300"/>
  </animation>
 </tile>
 <tile id="2816">
  <animation>
   <frame tileid="2816" duration="300"/>
   <frame tileid="4167" duration="300"/>
   <frame tileid="4594" duration="300"/>
  </animation>
 </tile>
 <tile id="2817">
  <animation>
   <frame tileid="2817" duration="300"/>
   <frame tileid="4168" duration="300"/>
   <frame tileid="4595" duration="300"/>
  </animation>
 </tile>
 <tile id="2829">
  <animation>
   <frame tileid="2829" duration="300"/>
   <frame tileid="4180" duration="300"/>
   <frame tileid="4607" duration="300"/>
  </animation>
 </tile>
 <tile id="2830">
  <animation>
   <frame tileid="2830" duration="300"/>
   <frame tileid="4181" duration="300"/>
   <frame tileid="4608" duration="300"/>
  </animation>
 </tile>
 <tile id="2831">
  <animation>
   <frame tileid="2831" duration="300"/>
   <frame tileid="4182" duration="300"/>
   <frame tileid="4609" duration="300"/>
  </animation>
 </tile>
 <tile id="2832">
  <animation>
   <frame tileid="2832" duration="300"/>
   <frame tileid="4183" duration="300"/>
   <frame tileid="4610" duration="300"/>
  </animation>
 </tile>
 <tile id="2845">
  <animation>
   <frame tileid="2845" duration="300"/>
   <frame tileid="4196" duration="300"/>
   <frame tileid="4623" duration="300"/>
  </animation>
 </tile>
 <tile id="2846">
  <animation>
   <frame tileid="2846" duration="300"/>
   <frame tileid="4197" duration="300"/>
   <frame tileid="4624" duration="300"/>
  </animation>
 </tile>
 <tile id="2847">
  <animation>
   <frame tileid="2847" duration="300"/>
   <frame tileid="4198" duration="300"/>
   <frame tileid="4625" duration="300"/>
  </animation>
 </tile>
 <tile id="2848">
  <animation>
   <frame tileid="2848" duration="300"/>
   <frame tileid="4199" duration="300"/>
   <frame tileid="4626" duration="300"/>
  </animation>
 </tile>
 <tile id="2849">
  <animation>
   <frame tileid="2849" duration="300"/>
   <frame tileid="4200" duration="300"/>
   <frame tileid="4627" duration="300"/>
  </animation>
 </tile>
 <tile id="2850">
  <animation>
   <frame tileid="2850" duration="300"/>
   <frame tileid="4201" duration="300"/>
   <frame tileid="4628" duration="300"/>
  </animation>
 </tile>
 <tile id="2851">
  <animation>
   <frame tileid="2851" duration="300"/>
   <frame tileid="4202" duration="300"/>
   <frame tileid="4629" duration="300"/>
  </animation>
 </tile>
 <tile id="2852">
  <animation>
   <frame tileid="2852" duration="300"/>
   <frame tileid="4203" duration="300"/>
   <frame tileid="4630" duration="300"/>
  </animation>
 </tile>
 <tile id="2853">
  <animation>
   <frame tileid="2853" duration="300"/>
   <frame tileid="4204" duration="300"/>
   <frame tileid="4631" duration="300"/>
  </animation>
 </tile>
 <tile id="2889">
  <animation>
   <frame tileid="2889" duration="300"/>
   <frame tileid="4240" duration="300"/>
   <frame tileid="4667" duration="300"/>
  </animation>
 </tile>
 <tile id="2890">
  <animation>
   <frame tileid="2890" duration="300"/>
   <frame tileid="4241" duration="300"/>
   <frame tileid="4668" duration="300"/>
  </animation>
 </tile>
 <tile id="2891">
  <animation>
   <frame tileid="2891" duration="300"/>
   <frame tileid="4242" duration="300"/>
   <frame tileid="4669" duration="300"/>
  </animation>
 </tile>
 <tile id="2892">
  <animation>
   <frame tileid="2892" duration="300"/>
   <frame tileid="4243" duration="300"/>
   <frame tileid="4670" duration="300"/>
  </animation>
 </tile>
 <tile id="2893">
  <animation>
   <frame tileid="2893" duration="300"/>
   <frame tileid="4244" duration="300"/>
   <frame tileid="4671" duration="300"/>
  </animation>
 </tile>
 <tile id="2894">
  <animation>
   <frame tileid="2894" duration="300"/>
   <frame tileid="4245" duration="300"/>
   <frame tileid="4672" duration="300"/>
  </animation>
 </tile>
 <tile id="2895">
  <animation>
   <frame tileid="2895" duration="300"/>
   <frame tileid="4246" duration="300"/>
   <frame tileid="4673" duration="300"/>
  </animation>
 </tile>
 <tile id="2896">
  <animation>
   <frame tileid="2896" duration="300"/>
   <frame tileid="4247" duration="300"/>
   <frame tileid="4674" duration="300"/>
  </animation>
 </tile>
 <tile id="2897">
  <animation>
   <frame tileid="2897" duration="300"/>
   <frame tileid="4248" duration="300"/>
   <frame tileid="4675" duration="300"/>
  </animation>
 </tile>
 <tile id="2909">
  <animation>
   <frame tileid="2909" duration="300"/>
   <frame tileid="4260" duration="300"/>
   <frame tileid="4687" duration="300"/>
  </animation>
 </tile>
 <tile id="2910">
  <animation>
   <frame tileid="2910" duration="300"/>
   <frame tileid="4261" duration="300"/>
   <frame tileid="4688" duration="300"/>
  </animation>
 </tile>
 <tile id="2911">
  <animation>
   <frame tileid="2911" duration="300"/>
   <frame tileid="4262" duration="300"/>
   <frame tileid="4689" duration="300"/>
  </animation>
 </tile>
 <tile id="2912">
  <animation>
   <frame tileid="2912" duration="300"/>
   <frame tileid="4263" duration="300"/>
   <frame tileid="4690" duration="300"/>
  </animation>
 </tile>
 <tile id="2925">
  <animation>
   <frame tileid="2925" duration="300"/>
   <frame tileid="4276" duration="300"/>
   <frame tileid="4703" duration="300"/>
  </animation>
 </tile>
 <tile id="2926">
  <animation>
   <frame tileid="2926" duration="300"/>
   <frame tileid="4277" duration="300"/>
   <frame tileid="4704" duration="300"/>
  </animation>
 </tile>
 <tile id="2927">
  <animation>
   <frame tileid="2927" duration="300"/>
   <frame tileid="4278" duration="300"/>
   <frame tileid="4705" duration="300"/>
  </animation>
 </tile>
 <tile id="2928">
  <animation>
   <frame tileid="2928" duration="300"/>
   <frame tileid="4279" duration="300"/>
   <frame tileid="4706" duration="300"/>
  </animation>
 </tile>
 <tile id="2929">
  <animation>
   <frame tileid="2929" duration="300"/>
   <frame tileid="4280" duration="300"/>
   <frame tileid="4707" duration="300"/>
  </animation>
 </tile>
 <tile id="2930">
  <animation>
   <frame tileid="2930" duration="300"/>
   <frame tileid="4281" duration="300"/>
   <frame tileid="4708" duration="300"/>
  </animation>
 </tile>
 <tile id="2931">
  <animation>
   <frame tileid="2931" duration="300"/>
   <frame tileid="4282" duration="300"/>
   <frame tileid="4709" duration="300"/>
  </animation>
 </tile>
 <tile id="2932">
  <animation>
   <frame tileid="2932" duration="300"/>
   <frame tileid="4283" duration="300"/>
   <frame tileid="4710" duration="300"/>
  </animation>
 </tile>
 <tile id="2933">
  <animation>
   <frame tileid="2933" duration="300"/>
   <frame tileid="4284" duration="300"/>
   <frame tileid="4711" duration="300"/>
  </animation>
 </tile>
 <tile id="2970">
  <animation>
   <frame tileid="2970" duration="300"/>
   <frame tileid="4321" duration="300"/>
   <frame tileid="4748" duration="300"/>
  </animation>
 </tile>
 <tile id="2971">
  <animation>
   <frame tileid="2971" duration="300"/>
   <frame tileid="4322" duration="300"/>
   <frame tileid="4749" duration="300"/>
  </animation>
 </tile>
 <tile id="2972">
  <animation>
   <frame tileid="2972" duration="300"/>
   <frame tileid="4323" duration="300"/>
   <frame tileid="4750" duration="300"/>
  </animation>
 </tile>
 <tile id="2973">
  <animation>
   <frame tileid="2973" duration="300"/>
   <frame tileid="4324" duration="300"/>
   <frame tileid="4751" duration="300"/>
  </animation>
 </tile>
 <tile id="2974">
  <animation>
   <frame tileid="2974" duration="300"/>
   <frame tileid="4325" duration="300"/>
   <frame tileid="4752" duration="300"/>
  </animation>
 </tile>
 <tile id="2975">
  <animation>
   <frame tileid="2975" duration="300"/>
   <frame tileid="4326" duration="300"/>
   <frame tileid="4753" duration="300"/>
  </animation>
 </tile>
 <tile id="2976">
  <animation>
   <frame tileid="2976" duration="300"/>
   <frame tileid="4327" duration="300"/>
   <frame tileid="4754" duration="300"/>
  </animation>
 </tile>
 <tile id="2977">
  <animation>
   <frame tileid="2977" duration="300"/>
   <frame tileid="4328" duration="300"/>
   <frame tileid="4755" duration="300"/>
  </animation>
 </tile>
 <tile id="2989">
  <animation>
   <frame tileid="2989" duration="300"/>
   <frame tileid="4340" duration="300"/>
   <frame tileid="4767" duration="300"/>
  </animation>
 </tile>
 <tile id="2990">
  <animation>
   <frame tileid="2990" duration="300"/>
   <frame tileid="4341" duration="300"/>
   <frame tileid="4768" duration="300"/>
  </animation>
 </tile>
 <tile id="2991">
  <animation>
   <frame tileid="2991" duration="300"/>
   <frame tileid="4342" duration="300"/>
   <frame tileid="4769" duration="300"/>
  </animation>
 </tile>
 <tile id="2992">
  <animation>
   <frame tileid="2992" duration="300"/>
   <frame tileid="4343" duration="300"/>
   <frame tileid="4770" duration="300"/>
  </animation>
 </tile>
 <tile id="3005">
  <animation>
   <frame tileid="3005" duration="300"/>
   <frame tileid="4356" duration="300"/>
   <frame tileid="4783" duration="300"/>
  </animation>
 </tile>
 <tile id="3006">
  <animation>
   <frame tileid="3006" duration="300"/>
   <frame tileid="4357" duration="300"/>
   <frame tileid="4784" duration="300"/>
  </animation>
 </tile>
 <tile id="3007">
  <animation>
   <frame tileid="3007" duration="300"/>
   <frame tileid="4358" duration="300"/>
   <frame tileid="4785" duration="300"/>
  </animation>
 </tile>
 <tile id="3008">
  <animation>
   <frame tileid="3008" duration="300"/>
   <frame tileid="4359" duration="300"/>
   <frame tileid="4786" duration="300"/>
  </animation>
 </tile>
 <tile id="3009">
  <animation>
   <frame tileid="3009" duration="300"/>
   <frame tileid="4360" duration="300"/>
   <frame tileid="4787" duration="300"/>
  </animation>
 </tile>
 <tile id="3010">
  <animation>
   <frame tileid="3010" duration="300"/>
   <frame tileid="4361" duration="300"/>
   <frame tileid="4788" duration="300"/>
  </animation>
 </tile>
 <tile id="3011">
  <animation>
   <frame tileid="3011" duration="300"/>
   <frame tileid="4362" duration="300"/>
   <frame tileid="4789" duration="300"/>
  </animation>
 </tile>
 <tile id="3012">
  <animation>
   <frame tileid="3012" duration="300"/>
   <frame tileid="4363" duration="300"/>
   <frame tileid="4790" duration="300"/>
  </animation>
 </tile>
 <tile id="3050">
  <animation>
   <frame tileid="3050" duration="300"/>
   <frame tileid="4401" duration="300"/>
   <frame tileid="4828" duration="300"/>
  </animation>
 </tile>
 <tile id="3051">
  <animation>
   <frame tileid="3051" duration="300"/>
   <frame tileid="4402" duration="300"/>
   <frame tileid="4829" duration="300"/>
  </animation>
 </tile>
 <tile id="3052">
  <animation>
   <frame tileid="3052" duration="300"/>
   <frame tileid="4403" duration="300"/>
   <frame tileid="4830" duration="300"/>
  </animation>
 </tile>
 <tile id="3053">
  <animation>
   <frame tileid="3053" duration="300"/>
   <frame tileid="4404" duration="300"/>
   <frame tileid="4831" duration="300"/>
  </animation>
 </tile>
 <tile id="3054">
  <animation>
   <frame tileid="3054" duration="300"/>
   <frame tileid="4405" duration="300"/>
   <frame tileid="4832" duration="300"/>
  </animation>
 </tile>
 <tile id="3055">
  <animation>
   <frame tileid="3055" duration="300"/>
   <frame tileid="4406" duration="300"/>
   <frame tileid="4833" duration="300"/>
  </animation>
 </tile>
 <tile id="3056">
  <animation>
   <frame tileid="3056" duration="300"/>
   <frame tileid="4407" duration="300"/>
   <frame tileid="4834" duration="300"/>
  </animation>
 </tile>
 <tile id="3057">
  <animation>
   <frame tileid="3057" duration="300"/>
   <frame tileid="4408" duration="300"/>
   <frame tileid="4835" duration="300"/>
  </animation>
 </tile>
 <tile id="3069">
  <animation>
   <frame tileid="3069" duration="300"/>
   <frame tileid="4420" duration="300"/>
   <frame tileid="4847" duration="300"/>
  </animation>
 </tile>
 <tile id="3070">
  <animation>
   <frame tileid="3070" duration="300"/>
   <frame tileid="4421" duration="300"/>
   <frame tileid="4848" duration="300"/>
  </animation>
 </tile>
 <tile id="3071">
  <animation>
   <frame tileid="3071" duration="300"/>
   <frame tileid="4422" duration="300"/>
   <frame tileid="4849" duration="300"/>
  </animation>
 </tile>
 <tile id="3072">
  <animation>
   <frame tileid="3072" duration="300"/>
   <frame tileid="4423" duration="300"/>
   <frame tileid="4850" duration="300"/>
  </animation>
 </tile>
 <tile id="3086">
  <animation>
   <frame tileid="3086" duration="300"/>
   <frame tileid="4437" duration="300"/>
   <frame tileid="4864" duration="300"/>
  </animation>
 </tile>
 <tile id="3087">
  <animation>
   <frame tileid="3087" duration="300"/>
   <frame tileid="4438" duration="300"/>
   <frame tileid="4865" duration="300"/>
  </animation>
 </tile>
 <tile id="3088">
  <animation>
   <frame tileid="3088" duration="300"/>
   <frame tileid="4439" duration="300"/>
   <frame tileid="4866" duration="300"/>
  </animation>
 </tile>
 <tile id="3089">
  <animation>
   <frame tileid="3089" duration="300"/>
   <frame tileid="4440" duration="300"/>
   <frame tileid="4867" duration="300"/>
  </animation>
 </tile>
 <tile id="3090">
  <animation>
   <frame tileid="3090" duration="300"/>
   <frame tileid="4441" duration="300"/>
   <frame tileid="4868" duration="300"/>
  </animation>
 </tile>
 <tile id="3091">
  <animation>
   <frame tileid="3091" duration="300"/>
   <frame tileid="4442" duration="300"/>
   <frame tileid="4869" duration="300"/>
  </animation>
 </tile>
 <tile id="3133">
  <animation>
   <frame tileid="3133" duration="300"/>
   <frame tileid="4484" duration="300"/>
   <frame tileid="4911" duration="300"/>
  </animation>
 </tile>
 <tile id="3134">
  <animation>
   <frame tileid="3134" duration="300"/>
   <frame tileid="4485" duration="300"/>
   <frame tileid="4912" duration="300"/>
  </animation>
 </tile>
 <tile id="3135">
  <animation>
   <frame tileid="3135" duration="300"/>
   <frame tileid="4486" duration="300"/>
   <frame tileid="4913" duration="300"/>
  </animation>
 </tile>
 <tile id="3149">
  <animation>
   <frame tileid="3149" duration="300"/>
   <frame tileid="4500" duration="300"/>
   <frame tileid="4927" duration="300"/>
  </animation>
 </tile>
 <tile id="3150">
  <animation>
   <frame tileid="3150" duration="300"/>
   <frame tileid="4501" duration="300"/>
   <frame tileid="4928" duration="300"/>
  </animation>
 </tile>
 <tile id="3151">
  <animation>
   <frame tileid="3151" duration="300"/>
   <frame tileid="4502" duration="300"/>
   <frame tileid="4929" duration="300"/>
  </animation>
 </tile>
 <tile id="3152">
  <animation>
   <frame tileid="3152" duration="300"/>
   <frame tileid="4503" duration="300"/>
   <frame tileid="4930" duration="300"/>
  </animation>
 </tile>
 <tile id="3153">
  <animation>
   <frame tileid="3153" duration="300"/>
   <frame tileid="4504" duration="300"/>
   <frame tileid="4931" duration="300"/>
  </animation>
 </tile>
 <tile id="3166">
  <animation>
   <frame tileid="3166" duration="300"/>
   <frame tileid="4517" duration="300"/>
   <frame tileid="4944" duration="300"/>
  </animation>
 </tile>
 <tile id="3167">
  <animation>
   <frame tileid="3167" duration="300"/>
   <frame tileid="4518" duration="300"/>
   <frame tileid="4945" duration="300"/>
  </animation>
 </tile>
 <tile id="3168">
  <animation>
   <frame tileid="3168" duration="300"/>
   <frame tileid="4519" duration="300"/>
   <frame tileid="4946" duration="300"/>
  </animation>
 </tile>
 <tile id="3169">
  <animation>
   <frame tileid="3169" duration="300"/>
   <frame tileid="4520" duration="300"/>
   <frame tileid="4947" duration="300"/>
  </animation>
 </tile>
 <tile id="3170">
  <animation>
   <frame tileid="3170" duration="300"/>
   <frame tileid="4521" duration="300"/>
   <frame tileid="4948" duration="300"/>
  </animation>
 </tile>
 <tile id="3213">
  <animation>
   <frame tileid="3213" duration="300"/>
   <frame tileid="4564" duration="300"/>
   <frame tileid="4991" duration="300"/>
  </animation>
 </tile>
 <tile id="3214">
  <animation>
   <frame tileid="3214" duration="300"/>
   <frame tileid="4565" duration="300"/>
   <frame tileid="4992" duration="300"/>
  </animation>
 </tile>
 <tile id="3215">
  <animation>
   <frame tileid="3215" duration="300"/>
   <frame tileid="4566" duration="300"/>
   <frame tileid="4993" duration="300"/>
  </animation>
 </tile>
 <tile id="3230">
  <animation>
   <frame tileid="3230" duration="300"/>
   <frame tileid="4581" duration="300"/>
   <frame tileid="5008" duration="300"/>
  </animation>
 </tile>
 <tile id="3231">
  <animation>
   <frame tileid="3231" duration="300"/>
   <frame tileid="4582" duration="300"/>
   <frame tileid="5009" duration="300"/>
  </animation>
 </tile>
 <tile id="3232">
  <animation>
   <frame tileid="3232" duration="300"/>
   <frame tileid="4583" duration="300"/>
   <frame tileid="5010" duration="300"/>
  </animation>
 </tile>
 <tile id="3233">
  <animation>
   <frame tileid="3233" duration="300"/>
   <frame tileid="4584" duration="300"/>
   <frame tileid="5011" duration="300"/>
  </animation>
 </tile>
 <tile id="3247">
  <animation>
   <frame tileid="3247" duration="300"/>
   <frame tileid="4598" duration="300"/>
   <frame tileid="5025" duration="300"/>
  </animation>
 </tile>
 <tile id="3248">
  <animation>
   <frame tileid="3248" duration="300"/>
   <frame tileid="4599" duration="300"/>
   <frame tileid="5026" duration="300"/>
  </animation>
 </tile>
 <tile id="3249">
  <animation>
   <frame tileid="3249" duration="300"/>
   <frame tileid="4600" duration="300"/>
   <frame tileid="5027" duration="300"/>
  </animation>
 </tile>
 <tile id="3250">
  <animation>
   <frame tileid="3250" duration="300"/>
   <frame tileid="4601" duration="300"/>
   <frame tileid="5028" duration="300"/>
  </animation>
 </tile>
 <tile id="3292">
  <animation>
   <frame tileid="3292" duration="300"/>
   <frame tileid="4643" duration="300"/>
   <frame tileid="5070" duration="300"/>
  </animation>
 </tile>
 <tile id="3293">
  <animation>
   <frame tileid="3293" duration="300"/>
   <frame tileid="4644" duration="300"/>
   <frame tileid="5071" duration="300"/>
  </animation>
 </tile>
 <tile id="3294">
  <animation>
   <frame tileid="3294" duration="300"/>
   <frame tileid="4645" duration="300"/>
   <frame tileid="5072" duration="300"/>
  </animation>
 </tile>
 <tile id="3310">
  <animation>
   <frame tileid="3310" duration="300"/>
   <frame tileid="4661" duration="300"/>
   <frame tileid="5088" duration="300"/>
  </animation>
 </tile>
 <tile id="3311">
  <animation>
   <frame tileid="3311" duration="300"/>
   <frame tileid="4662" duration="300"/>
   <frame tileid="5089" duration="300"/>
  </animation>
 </tile>
 <tile id="3312">
  <animation>
   <frame tileid="3312" duration="300"/>
   <frame tileid="4663" duration="300"/>
   <frame tileid="5090" duration="300"/>
  </animation>
 </tile>
 <tile id="3328">
  <animation>
   <frame tileid="3328" duration="300"/>
   <frame tileid="4679" duration="300"/>
   <frame tileid="5106" duration="300"/>
  </animation>
 </tile>
 <tile id="3329">
  <animation>
   <frame tileid="3329" duration="300"/>
   <frame tileid="4680" duration="300"/>
   <frame tileid="5107" duration="300"/>
  </animation>
 </tile>
 <tile id="3330">
  <animation>
   <frame tileid="3330" duration="300"/>
   <frame tileid="4681" duration="300"/>
   <frame tileid="5108" duration="300"/>
  </animation>
 </tile>
 <tile id="3331">
  <animation>
   <frame tileid="3331" duration="300"/>
   <frame tileid="4682" duration="300"/>
   <frame tileid="5109" duration="300"/>
  </animation>
 </tile>
 <tile id="3372">
  <animation>
   <frame tileid="3372" duration="300"/>
   <frame tileid="4723" duration="300"/>
   <frame tileid="5150" duration="300"/>
  </animation>
 </tile>
 <tile id="3373">
  <animation>
   <frame tileid="3373" duration="300"/>
   <frame tileid="4724" duration="300"/>
   <frame tileid="5151" duration="300"/>
  </animation>
 </tile>
 <tile id="3374">
  <animation>
   <frame tileid="3374" duration="300"/>
   <frame tileid="4725" duration="300"/>
   <frame tileid="5152" duration="300"/>
  </animation>
 </tile>
 <tile id="3390">
  <animation>
   <frame tileid="3390" duration="300"/>
   <frame tileid="4741" duration="300"/>
   <frame tileid="5168" duration="300"/>
  </animation>
 </tile>
 <tile id="3391">
  <animation>
   <frame tileid="3391" duration="300"/>
   <frame tileid="4742" duration="300"/>
   <frame tileid="5169" duration="300"/>
  </animation>
 </tile>
 <tile id="3392">
  <animation>
   <frame tileid="3392" duration="300"/>
   <frame tileid="4743" duration="300"/>
   <frame tileid="5170" duration="300"/>
  </animation>
 </tile>
 <tile id="3393">
  <animation>
   <frame tileid="3393" duration="300"/>
   <frame tileid="4744" duration="300"/>
   <frame tileid="5171" duration="300"/>
  </animation>
 </tile>
 <tile id="3409">
  <animation>
   <frame tileid="3409" duration="300"/>
   <frame tileid="4760" duration="300"/>
   <frame tileid="5187" duration="300"/>
  </animation>
 </tile>
 <tile id="3410">
  <animation>
   <frame tileid="3410" duration="300"/>
   <frame tileid="4761" duration="300"/>
   <frame tileid="5188" duration="300"/>
  </animation>
 </tile>
 <tile id="3411">
  <animation>
   <frame tileid="3411" duration="300"/>
   <frame tileid="4762" duration="300"/>
   <frame tileid="5189" duration="300"/>
  </animation>
 </tile>
 <tile id="3451">
  <animation>
   <frame tileid="3451" duration="300"/>
   <frame tileid="4802" duration="300"/>
   <frame tileid="5229" duration="300"/>
  </animation>
 </tile>
 <tile id="3452">
  <animation>
   <frame tileid="3452" duration="300"/>
   <frame tileid="4803" duration="300"/>
   <frame tileid="5230" duration="300"/>
  </animation>
 </tile>
 <tile id="3453">
  <animation>
   <frame tileid="3453" duration="300"/>
   <frame tileid="4804" duration="300"/>
   <frame tileid="5231" duration="300"/>
  </animation>
 </tile>
 <tile id="3470">
  <animation>
   <frame tileid="3470" duration="300"/>
   <frame tileid="4821" duration="300"/>
   <frame tileid="5248" duration="300"/>
  </animation>
 </tile>
 <tile id="3471">
  <animation>
   <frame tileid="3471" duration="300"/>
   <frame tileid="4822" duration="300"/>
   <frame tileid="5249" duration="300"/>
  </animation>
 </tile>
 <tile id="3472">
  <animation>
   <frame tileid="3472" duration="300"/>
   <frame tileid="4823" duration="300"/>
   <frame tileid="5250" duration="300"/>
  </animation>
 </tile>
 <tile id="3473">
  <animation>
   <frame tileid="3473" duration="300"/>
   <frame tileid="4824" duration="300"/>
   <frame tileid="5251" duration="300"/>
  </animation>
 </tile>
 <tile id="3489">
  <animation>
   <frame tileid="3489" duration="300"/>
   <frame tileid="4840" duration="300"/>
   <frame tileid="5267" duration="300"/>
  </animation>
 </tile>
 <tile id="3490">
  <animation>
   <frame tileid="3490" duration="300"/>
   <frame tileid="4841" duration="300"/>
   <frame tileid="5268" duration="300"/>
  </animation>
 </tile>
 <tile id="3491">
  <animation>
   <frame tileid="3491" duration="300"/>
   <frame tileid="4842" duration="300"/>
   <frame tileid="5269" duration="300"/>
  </animation>
 </tile>
 <tile id="3531">
  <animation>
   <frame tileid="3531" duration="300"/>
   <frame tileid="4882" duration="300"/>
   <frame tileid="5309" duration="300"/>
  </animation>
 </tile>
 <tile id="3532">
  <animation>
   <frame tileid="3532" duration="300"/>
   <frame tileid="4883" duration="300"/>
   <frame tileid="5310" duration="300"/>
  </animation>
 </tile>
 <tile id="3533">
  <animation>
   <frame tileid="3533" duration="300"/>
   <frame tileid="4884" duration="300"/>
   <frame tileid="5311" duration="300"/>
  </animation>
 </tile>
 <tile id="3550">
  <animation>
   <frame tileid="3550" duration="300"/>
   <frame tileid="4901" duration="300"/>
   <frame tileid="5328" duration="300"/>
  </animation>
 </tile>
 <tile id="3551">
  <animation>
   <frame tileid="3551" duration="300"/>
   <frame tileid="4902" duration="300"/>
   <frame tileid="5329" duration="300"/>
  </animation>
 </tile>
 <tile id="3552">
  <animation>
   <frame tileid="3552" duration="300"/>
   <frame tileid="4903" duration="300"/>
   <frame tileid="5330" duration="300"/>
  </animation>
 </tile>
 <tile id="3553">
  <animation>
   <frame tileid="3553" duration="300"/>
   <frame tileid="4904" duration="300"/>
   <frame tileid="5331" duration="300"/>
  </animation>
 </tile>
 <tile id="3569">
  <animation>
   <frame tileid="3569" duration="300"/>
   <frame tileid="4920" duration="300"/>
   <frame tileid="5347" duration="300"/>
  </animation>
 </tile>
 <tile id="3570">
  <animation>
   <frame tileid="3570" duration="300"/>
   <frame tileid="4921" duration="300"/>
   <frame tileid="5348" duration="300"/>
  </animation>
 </tile>
 <tile id="3571">
  <animation>
   <frame tileid="3571" duration="300"/>
   <frame tileid="4922" duration="300"/>
   <frame tileid="5349" duration="300"/>
  </animation>
 </tile>
 <tile id="3611">
  <animation>
   <frame tileid="3611" duration="300"/>
   <frame tileid="4962" duration="300"/>
   <frame tileid="5389" duration="300"/>
  </animation>
 </tile>
 <tile id="3612">
  <animation>
   <frame tileid="3612" duration="300"/>
   <frame tileid="4963" duration="300"/>
   <frame tileid="5390" duration="300"/>
  </animation>
 </tile>
 <tile id="3613">
  <animation>
   <frame tileid="3613" duration="300"/>
   <frame tileid="4964" duration="300"/>
   <frame tileid="5391" duration="300"/>
  </animation>
 </tile>
 <tile id="3630">
  <animation>
   <frame tileid="3630" duration="300"/>
   <frame tileid="4981" duration="300"/>
   <frame tileid="5408" duration="300"/>
  </animation>
 </tile>
 <tile id="3631">
  <animation>
   <frame tileid="3631" duration="300"/>
   <frame tileid="4982" duration="300"/>
   <frame tileid="5409" duration="300"/>
  </animation>
 </tile>
 <tile id="3632">
  <animation>
   <frame tileid="3632" duration="300"/>
   <frame tileid="4983" duration="300"/>
   <frame tileid="5410" duration="300"/>
  </animation>
 </tile>
 <tile id="3633">
  <animation>
   <frame tileid="3633" duration="300"/>
   <frame tileid="4984" duration="300"/>
   <frame tileid="5411" duration="300"/>
  </animation>
 </tile>
 <tile id="3649">
  <animation>
   <frame tileid="3649" duration="300"/>
   <frame tileid="5000" duration="300"/>
   <frame tileid="5427" duration="300"/>
  </animation>
 </tile>
 <tile id="3650">
  <animation>
   <frame tileid="3650" duration="300"/>
   <frame tileid="5001" duration="300"/>
   <frame tileid="5428" duration="300"/>
  </animation>
 </tile>
 <tile id="3651">
  <animation>
   <frame tileid="3651" duration="300"/>
   <frame tileid="5002" duration="300"/>
   <frame tileid="5429" duration="300"/>
  </animation>
 </tile>
 <tile id="3691">
  <animation>
   <frame tileid="3691" duration="300"/>
   <frame tileid="5042" duration="300"/>
   <frame tileid="5469" duration="300"/>
  </animation>
 </tile>
 <tile id="3692">
  <animation>
   <frame tileid="3692" duration="300"/>
   <frame tileid="5043" duration="300"/>
   <frame tileid="5470" duration="300"/>
  </animation>
 </tile>
 <tile id="3693">
  <animation>
   <frame tileid="3693" duration="300"/>
   <frame tileid="5044" duration="300"/>
   <frame tileid="5471" duration="300"/>
  </animation>
 </tile>
 <tile id="3710">
  <animation>
   <frame tileid="3710" duration="300"/>
   <frame tileid="5061" duration="300"/>
   <frame tileid="5488" duration="300"/>
  </animation>
 </tile>
 <tile id="3711">
  <animation>
   <frame tileid="3711" duration="300"/>
   <frame tileid="5062" duration="300"/>
   <frame tileid="5489" duration="300"/>
  </animation>
 </tile>
 <tile id="3712">
  <animation>
   <frame tileid="3712" duration="300"/>
   <frame tileid="5063" duration="300"/>
   <frame tileid="5490" duration="300"/>
  </animation>
 </tile>
 <tile id="3713">
  <animation>
   <frame tileid="3713" duration="300"/>
   <frame tileid="5064" duration="300"/>
   <frame tileid="5491" duration="300"/>
  </animation>
 </tile>
 <tile id="3729">
  <animation>
   <frame tileid="3729" duration="300"/>
   <frame tileid="5080" duration="300"/>
   <frame tileid="5507" duration="300"/>
  </animation>
 </tile>
 <tile id="3730">
  <animation>
   <frame tileid="3730" duration="300"/>
   <frame tileid="5081" duration="300"/>
   <frame tileid="5508" duration="300"/>
  </animation>
 </tile>
 <tile id="3731">
  <animation>
   <frame tileid="3731" duration="300"/>
   <frame tileid="5082" duration="300"/>
   <frame tileid="5509" duration="300"/>
  </animation>
 </tile>
 <tile id="3771">
  <animation>
   <frame tileid="3771" duration="300"/>
   <frame tileid="5122" duration="300"/>
   <frame tileid="5549" duration="300"/>
  </animation>
 </tile>
 <tile id="3772">
  <animation>
   <frame tileid="3772" duration="300"/>
   <frame tileid="5123" duration="300"/>
   <frame tileid="5550" duration="300"/>
  </animation>
 </tile>
 <tile id="3790">
  <animation>
   <frame tileid="3790" duration="300"/>
   <frame tileid="5141" duration="300"/>
   <frame tileid="5568" duration="300"/>
  </animation>
 </tile>
 <tile id="3791">
  <animation>
   <frame tileid="3791" duration="300"/>
   <frame tileid="5142" duration="300"/>
   <frame tileid="5569" duration="300"/>
  </animation>
 </tile>
 <tile id="3792">
  <animation>
   <frame tileid="3792" duration="300"/>
   <frame tileid="5143" duration="300"/>
   <frame tileid="5570" duration="300"/>
  </animation>
 </tile>
 <tile id="3793">
  <animation>
   <frame tileid="3793" duration="300"/>
   <frame tileid="5144" duration="300"/>
   <frame tileid="5571" duration="300"/>
  </animation>
 </tile>
 <tile id="3809">
  <animation>
   <frame tileid="3809" duration="300"/>
   <frame tileid="5160" duration="300"/>
   <frame tileid="5587" duration="300"/>
  </animation>
 </tile>
 <tile id="3810">
  <animation>
   <frame tileid="3810" duration="300"/>
   <frame tileid="5161" duration="300"/>
   <frame tileid="5588" duration="300"/>
  </animation>
 </tile>
 <tile id="3811">
  <animation>
   <frame tileid="3811" duration="300"/>
   <frame tileid="5162" duration="300"/>
   <frame tileid="5589" duration="300"/>
  </animation>
 </tile>
 <tile id="3851">
  <animation>
   <frame tileid="3851" duration="300"/>
   <frame tileid="5202" duration="300"/>
   <frame tileid="5629" duration="300"/>
  </animation>
 </tile>
 <tile id="3852">
  <animation>
   <frame tileid="3852" duration="300"/>
   <frame tileid="5203" duration="300"/>
   <frame tileid="5630" duration="300"/>
  </animation>
 </tile>
 <tile id="3853">
  <animation>
   <frame tileid="3853" duration="300"/>
   <frame tileid="5204" duration="300"/>
   <frame tileid="5631" duration="300"/>
  </animation>
 </tile>
 <tile id="3870">
  <animation>
   <frame tileid="3870" duration="300"/>
   <frame tileid="5221" duration="300"/>
   <frame tileid="5648" duration="300"/>
  </animation>
 </tile>
 <tile id="3871">
  <animation>
   <frame tileid="3871" duration="300"/>
   <frame tileid="5222" duration="300"/>
   <frame tileid="5649" duration="300"/>
  </animation>
 </tile>
 <tile id="3872">
  <animation>
   <frame tileid="3872" duration="300"/>
   <frame tileid="5223" duration="300"/>
   <frame tileid="5650" duration="300"/>
  </animation>
 </tile>
 <tile id="3873">
  <animation>
   <frame tileid="3873" duration="300"/>
   <frame tileid="5224" duration="300"/>
   <frame tileid="5651" duration="300"/>
  </animation>
 </tile>
 <tile id="3888">
  <animation>
   <frame tileid="3888" duration="300"/>
   <frame tileid="5239" duration="300"/>
   <frame tileid="5666" duration="300"/>
  </animation>
 </tile>
 <tile id="3889">
  <animation>
   <frame tileid="3889" duration="300"/>
   <frame tileid="5240" duration="300"/>
   <frame tileid="5667" duration="300"/>
  </animation>
 </tile>
 <tile id="3890">
  <animation>
   <frame tileid="3890" duration="300"/>
   <frame tileid="5241" duration="300"/>
   <frame tileid="5668" duration="300"/>
  </animation>
 </tile>
 <tile id="3931">
  <animation>
   <frame tileid="3931" duration="300"/>
   <frame tileid="5282" duration="300"/>
   <frame tileid="5709" duration="300"/>
  </animation>
 </tile>
 <tile id="3932">
  <animation>
   <frame tileid="3932" duration="300"/>
   <frame tileid="5283" duration="300"/>
   <frame tileid="5710" duration="300"/>
  </animation>
 </tile>
 <tile id="3933">
  <animation>
   <frame tileid="3933" duration="300"/>
   <frame tileid="5284" duration="300"/>
   <frame tileid="5711" duration="300"/>
  </animation>
 </tile>
 <tile id="3950">
  <animation>
   <frame tileid="3950" duration="300"/>
   <frame tileid="5301" duration="300"/>
   <frame tileid="5728" duration="300"/>
  </animation>
 </tile>
 <tile id="3951">
  <animation>
   <frame tileid="3951" duration="300"/>
   <frame tileid="5302" duration="300"/>
   <frame tileid="5729" duration="300"/>
  </animation>
 </tile>
 <tile id="3952">
  <animation>
   <frame tileid="3952" duration="300"/>
   <frame tileid="5303" duration="300"/>
   <frame tileid="5730" duration="300"/>
  </animation>
 </tile>
 <tile id="3953">
  <animation>
   <frame tileid="3953" duration="300"/>
   <frame tileid="5304" duration="300"/>
   <frame tileid="5731" duration="300"/>
  </animation>
 </tile>
 <tile id="3968">
  <animation>
   <frame tileid="3968" duration="300"/>
   <frame tileid="5319" duration="300"/>
   <frame tileid="5746" duration="300"/>
  </animation>
 </tile>
 <tile id="3969">
  <animation>
   <frame tileid="3969" duration="300"/>
   <frame tileid="5320" duration="300"/>
   <frame tileid="5747" duration="300"/>
  </animation>
 </tile>
 <tile id="3970">
  <animation>
   <frame tileid="3970" duration="300"/>
   <frame tileid="5321" duration="300"/>
   <frame tileid="5748" duration="300"/>
  </animation>
 </tile>
 <tile id="4011">
  <animation>
   <frame tileid="4011" duration="300"/>
   <frame tileid="5362" duration="300"/>
   <frame tileid="5789" duration="300"/>
  </animation>
 </tile>
 <tile id="4012">
  <animation>
   <frame tileid="4012" duration="300"/>
   <frame tileid="5363" duration="300"/>
   <frame tileid="5790" duration="300"/>
  </animation>
 </tile>
 <tile id="4013">
  <animation>
   <frame tileid="4013" duration="300"/>
   <frame tileid="5364" duration="300"/>
   <frame tileid="5791" duration="300"/>
  </animation>
 </tile>
 <tile id="4030">
  <animation>
   <frame tileid="4030" duration="300"/>
   <frame tileid="5381" duration="300"/>
   <frame tileid="5808" duration="300"/>
  </animation>
 </tile>
 <tile id="4031">
  <animation>
   <frame tileid="4031" duration="300"/>
   <frame tileid="5382" duration="300"/>
   <frame tileid="5809" duration="300"/>
  </animation>
 </tile>
 <tile id="4032">
  <animation>
   <frame tileid="4032" duration="300"/>
   <frame tileid="5383" duration="300"/>
   <frame tileid="5810" duration="300"/>
  </animation>
 </tile>
 <tile id="4033">
  <animation>
   <frame tileid="4033" duration="300"/>
   <frame tileid="5384" duration="300"/>
   <frame tileid="5811" duration="300"/>
  </animation>
 </tile>
 <tile id="4054">
  <animation>
   <frame tileid="4054" duration="260"/>
   <frame tileid="3670" duration="260"/>
   <frame tileid="5270" duration="260"/>
  </animation>
 </tile>
 <tile id="4055">
  <animation>
   <frame tileid="4055" duration="260"/>
   <frame tileid="3671" duration="260"/>
   <frame tileid="5271" duration="260"/>
  </animation>
 </tile>
 <tile id="4056">
  <animation>
   <frame tileid="4056" duration="260"/>
   <frame tileid="3672" duration="260"/>
   <frame tileid="5272" duration="260"/>
  </animation>
 </tile>
 <tile id="4057">
  <animation>
   <frame tileid="4057" duration="260"/>
   <frame tileid="3673" duration="260"/>
   <frame tileid="5273" duration="260"/>
  </animation>
 </tile>
 <tile id="4058">
  <animation>
   <frame tileid="4058" duration="260"/>
   <frame tileid="3674" duration="260"/>
   <frame tileid="5274" duration="260"/>
  </animation>
 </tile>
 <tile id="4110">
  <animation>
   <frame tileid="4110" duration="300"/>
   <frame tileid="5461" duration="300"/>
   <frame tileid="5888" duration="300"/>
  </animation>
 </tile>
 <tile id="4111">
  <animation>
   <frame tileid="4111" duration="300"/>
   <frame tileid="5462" duration="300"/>
   <frame tileid="5889" duration="300"/>
  </animation>
 </tile>
 <tile id="4112">
  <animation>
   <frame tileid="4112" duration="300"/>
   <frame tileid="5463" duration="300"/>
   <frame tileid="5890" duration="300"/>
  </animation>
 </tile>
 <tile id="4113">
  <animation>
   <frame tileid="4113" duration="300"/>
   <frame tileid="5464" duration="300"/>
   <frame tileid="5891" duration="300"/>
  </animation>
 </tile>
 <tile id="4134">
  <animation>
   <frame tileid="4134" duration="260"/>
   <frame tileid="3750" duration="260"/>
   <frame tileid="5350" duration="260"/>
  </animation>
 </tile>
 <tile id="4135">
  <animation>
   <frame tileid="4135" duration="260"/>
   <frame tileid="3751" duration="260"/>
   <frame tileid="5351" duration="260"/>
  </animation>
 </tile>
 <tile id="4136">
  <animation>
   <frame tileid="4136" duration="260"/>
   <frame tileid="3752" duration="260"/>
   <frame tileid="5352" duration="260"/>
  </animation>
 </tile>
 <tile id="4137">
  <animation>
   <frame tileid="4137" duration="260"/>
   <frame tileid="3753" duration="260"/>
   <frame tileid="5353" duration="260"/>
  </animation>
 </tile>
 <tile id="4138">
  <animation>
   <frame tileid="4138" duration="260"/>
   <frame tileid="3754" duration="260"/>
   <frame tileid="5354" duration="260"/>
  </animation>
 </tile>
 <tile id="4190">
  <animation>
   <frame tileid="4190" duration="300"/>
   <frame tileid="5541" duration="300"/>
   <frame tileid="5968" duration="300"/>
  </animation>
 </tile>
 <tile id="4191">
  <animation>
   <frame tileid="4191" duration="300"/>
   <frame tileid="5542" duration="300"/>
   <frame tileid="5969" duration="300"/>
  </animation>
 </tile>
 <tile id="4192">
  <animation>
   <frame tileid="4192" duration="300"/>
   <frame tileid="5543" duration="300"/>
   <frame tileid="5970" duration="300"/>
  </animation>
 </tile>
 <tile id="4193">
  <animation>
   <frame tileid="4193" duration="300"/>
   <frame tileid="5544" duration="300"/>
   <frame tileid="5971" duration="300"/>
  </animation>
 </tile>
 <tile id="4214">
  <animation>
   <frame tileid="4214" duration="260"/>
   <frame tileid="3830" duration="260"/>
   <frame tileid="5430" duration="260"/>
  </animation>
 </tile>
 <tile id="4215">
  <animation>
   <frame tileid="4215" duration="260"/>
   <frame tileid="3831" duration="260"/>
   <frame tileid="5431" duration="260"/>
  </animation>
 </tile>
 <tile id="4216">
  <animation>
   <frame tileid="4216" duration="260"/>
   <frame tileid="3832" duration="260"/>
   <frame tileid="5432" duration="260"/>
  </animation>
 </tile>
 <tile id="4217">
  <animation>
   <frame tileid="4217" duration="260"/>
   <frame tileid="3833" duration="260"/>
   <frame tileid="5433" duration="260"/>
  </animation>
 </tile>
 <tile id="4218">
  <animation>
   <frame tileid="4218" duration="260"/>
   <frame tileid="3834" duration="260"/>
   <frame tileid="5434" duration="260"/>
  </animation>
 </tile>
 <tile id="4219">
  <animation>
   <frame tileid="4219" duration="260"/>
   <frame tileid="3835" duration="260"/>
   <frame tileid="5435" duration="260"/>
  </animation>
 </tile>
 <tile id="4271">
  <animation>
   <frame tileid="4271" duration="300"/>
   <frame tileid="5622" duration="300"/>
   <frame tileid="6049" duration="300"/>
  </animation>
 </tile>
 <tile id="4272">
  <animation>
   <frame tileid="4272" duration="300"/>
   <frame tileid="5623" duration="300"/>
   <frame tileid="6050" duration="300"/>
  </animation>
 </tile>
 <tile id="4294">
  <animation>
   <frame tileid="4294" duration="260"/>
   <frame tileid="3910" duration="260"/>
   <frame tileid="5510" duration="260"/>
  </animation>
 </tile>
 <tile id="4295">
  <animation>
   <frame tileid="4295" duration="260"/>
   <frame tileid="3911" duration="260"/>
   <frame tileid="5511" duration="260"/>
  </animation>
 </tile>
 <tile id="4296">
  <animation>
   <frame tileid="4296" duration="260"/>
   <frame tileid="3912" duration="260"/>
   <frame tileid="5512" duration="260"/>
  </animation>
 </tile>
 <tile id="4297">
  <animation>
   <frame tileid="4297" duration="260"/>
   <frame tileid="3913" duration="260"/>
   <frame tileid="5513" duration="260"/>
  </animation>
 </tile>
 <tile id="4298">
  <animation>
   <frame tileid="4298" duration="260"/>
   <frame tileid="3914" duration="260"/>
   <frame tileid="5514" duration="260"/>
  </animation>
 </tile>
 <tile id="4299">
  <animation>
   <frame tileid="4299" duration="260"/>
   <frame tileid="3915" duration="260"/>
   <frame tileid="5515" duration="260"/>
  </animation>
 </tile>
 <tile id="4375">
  <animation>
   <frame tileid="4375" duration="260"/>
   <frame tileid="3991" duration="260"/>
   <frame tileid="5591" duration="260"/>
  </animation>
 </tile>
 <tile id="4376">
  <animation>
   <frame tileid="4376" duration="260"/>
   <frame tileid="3992" duration="260"/>
   <frame tileid="5592" duration="260"/>
  </animation>
 </tile>
 <tile id="4377">
  <animation>
   <frame tileid="4377" duration="260"/>
   <frame tileid="3993" duration="260"/>
   <frame tileid="5593" duration="260"/>
  </animation>
 </tile>
 <tile id="4378">
  <animation>
   <frame tileid="4378" duration="260"/>
   <frame tileid="3994" duration="260"/>
   <frame tileid="5594" duration="260"/>
  </animation>
 </tile>
 <tile id="4379">
  <animation>
   <frame tileid="4379" duration="260"/>
   <frame tileid="3995" duration="260"/>
   <frame tileid="5595" duration="260"/>
  </animation>
 </tile>
 <tile id="4455">
  <animation>
   <frame tileid="4455" duration="260"/>
   <frame tileid="4071" duration="260"/>
   <frame tileid="5671" duration="260"/>
  </animation>
 </tile>
 <tile id="4456">
  <animation>
   <frame tileid="4456" duration="260"/>
   <frame tileid="4072" duration="260"/>
   <frame tileid="5672" duration="260"/>
  </animation>
 </tile>
 <tile id="4457">
  <animation>
   <frame tileid="4457" duration="260"/>
   <frame tileid="4073" duration="260"/>
   <frame tileid="5673" duration="260"/>
  </animation>
 </tile>
 <tile id="4458">
  <animation>
   <frame tileid="4458" duration="260"/>
   <frame tileid="4074" duration="260"/>
   <frame tileid="5674" duration="260"/>
  </animation>
 </tile>
 <tile id="4459">
  <animation>
   <frame tileid="4459" duration="260"/>
   <frame tileid="4075" duration="260"/>
   <frame tileid="5675" duration="260"/>
  </animation>
 </tile>
 <tile id="4460">
  <animation>
   <frame tileid="4460" duration="260"/>
   <frame tileid="4076" duration="260"/>
   <frame tileid="5676" duration="260"/>
  </animation>
 </tile>
 <tile id="4535">
  <animation>
   <frame tileid="4535" duration="260"/>
   <frame tileid="4151" duration="260"/>
   <frame tileid="5751" duration="260"/>
  </animation>
 </tile>
 <tile id="4537">
  <animation>
   <frame tileid="4537" duration="260"/>
   <frame tileid="4153" duration="260"/>
   <frame tileid="5753" duration="260"/>
  </animation>
 </tile>
 <tile id="4538">
  <animation>
   <frame tileid="4538" duration="260"/>
   <frame tileid="4154" duration="260"/>
   <frame tileid="5754" duration="260"/>
  </animation>
 </tile>
 <tile id="4539">
  <animation>
   <frame tileid="4539" duration="260"/>
   <frame tileid="4155" duration="260"/>
   <frame tileid="5755" duration="260"/>
  </animation>
 </tile>
 <tile id="4540">
  <animation>
   <frame tileid="4540" duration="260"/>
   <frame tileid="4156" duration="260"/>
   <frame tileid="5756" duration="260"/>
  </animation>
 </tile>
 <tile id="4616">
  <animation>
   <frame tileid="4616" duration="260"/>
   <frame tileid="4232" duration="260"/>
   <frame tileid="5832" duration="260"/>
  </animation>
 </tile>
 <tile id="4617">
  <animation>
   <frame tileid="4617" duration="260"/>
   <frame tileid="4233" duration="260"/>
   <frame tileid="5833" duration="260"/>
  </animation>
 </tile>
 <tile id="4618">
  <animation>
   <frame tileid="4618" duration="260"/>
   <frame tileid="4234" duration="260"/>
   <frame tileid="5834" duration="260"/>
  </animation>
 </tile>
 <tile id="4619">
  <animation>
   <frame tileid="4619" duration="260"/>
   <frame tileid="4235" duration="260"/>
   <frame tileid="5835" duration="260"/>
  </animation>
 </tile>
 <tile id="4620">
  <animation>
   <frame tileid="4620" duration="260"/>
   <frame tileid="4236" duration="260"/>
   <frame tileid="5836" duration="260"/>
  </animation>
 </tile>
 <tile id="4621">
  <animation>
   <frame tileid="4621" duration="260"/>
   <frame tileid="4237" duration="260"/>
   <frame tileid="5837" duration="260"/>
  </animation>
 </tile>
 <tile id="4696">
  <animation>
   <frame tileid="4696" duration="260"/>
   <frame tileid="4312" duration="260"/>
   <frame tileid="5912" duration="260"/>
  </animation>
 </tile>
 <tile id="4697">
  <animation>
   <frame tileid="4697" duration="260"/>
   <frame tileid="4313" duration="260"/>
   <frame tileid="5913" duration="260"/>
  </animation>
 </tile>
 <tile id="4698">
  <animation>
   <frame tileid="4698" duration="260"/>
   <frame tileid="4314" duration="260"/>
   <frame tileid="5914" duration="260"/>
  </animation>
 </tile>
 <tile id="4699">
  <animation>
   <frame tileid="4699" duration="260"/>
   <frame tileid="4315" duration="260"/>
   <frame tileid="5915" duration="260"/>
  </animation>
 </tile>
 <tile id="4700">
  <animation>
   <frame tileid="4700" duration="260"/>
   <frame tileid="4316" duration="260"/>
   <frame tileid="5916" duration="260"/>
  </animation>
 </tile>
 <tile id="4701">
  <animation>
   <frame tileid="4701" duration="260"/>
   <frame tileid="4317" duration="260"/>
   <frame tileid="5917" duration="260"/>
  </animation>
 </tile>
 <tile id="4777">
  <animation>
   <frame tileid="4777" duration="260"/>
   <frame tileid="4393" duration="260"/>
   <frame tileid="5993" duration="260"/>
  </animation>
 </tile>
 <tile id="4778">
  <animation>
   <frame tileid="4778" duration="260"/>
   <frame tileid="4394" duration="260"/>
   <frame tileid="5994" duration="260"/>
  </animation>
 </tile>
 <tile id="4779">
  <animation>
   <frame tileid="4779" duration="260"/>
   <frame tileid="4395" duration="260"/>
   <frame tileid="5995" duration="260"/>
  </animation>
 </tile>
 <tile id="4780">
  <animation>
   <frame tileid="4780" duration="260"/>
   <frame tileid="4396" duration="260"/>
   <frame tileid="5996" duration="260"/>
  </animation>
 </tile>
 <tile id="4781">
  <animation>
   <frame tileid="4781" duration="260"/>
   <frame tileid="4397" duration="260"/>
   <frame tileid="5997" duration="260"/>
  </animation>
 </tile>
 <tile id="4782">
  <animation>
   <frame tileid="4782" duration="260"/>
   <frame tileid="4398" duration="260"/>
   <frame tileid="5998" duration="260"/>
  </animation>
 </tile>
 <tile id="4858">
  <animation>
   <frame tileid="4858" duration="260"/>
   <frame tileid="4474" duration="260"/>
   <frame tileid="6074" duration="260"/>
  </animation>
 </tile>
 <tile id="4859">
  <animation>
   <frame tileid="4859" duration="260"/>
   <frame tileid="4475" duration="260"/>
   <frame tileid="6075" duration="260"/>
  </animation>
 </tile>
 <tile id="4860">
  <animation>
   <frame tileid="4860" duration="260"/>
   <frame tileid="4476" duration="260"/>
   <frame tileid="6076" duration="260"/>
  </animation>
 </tile>
 <tile id="4861">
  <animation>
   <frame tileid="4861" duration="260"/>
   <frame tileid="4477" duration="260"/>
   <frame tileid="6077" duration="260"/>
  </animation>
 </tile>
 <tile id="4862">
  <animation>
   <frame tileid="4862" duration="260"/>
   <frame tileid="4478" duration="260"/>
   <frame tileid="6078" duration="260"/>
  </animation>
 </tile>
 <tile id="4938">
  <animation>
   <frame tileid="4938" duration="260"/>
   <frame tileid="4554" duration="260"/>
   <frame tileid="6154" duration="260"/>
  </animation>
 </tile>
 <tile id="4939">
  <animation>
   <frame tileid="4939" duration="260"/>
   <frame tileid="4555" duration="260"/>
   <frame tileid="6155" duration="260"/>
  </animation>
 </tile>
 <tile id="4940">
  <animation>
   <frame tileid="4940" duration="260"/>
   <frame tileid="4556" duration="260"/>
   <frame tileid="6156" duration="260"/>
  </animation>
 </tile>
 <tile id="4941">
  <animation>
   <frame tileid="4941" duration="260"/>
   <frame tileid="4557" duration="260"/>
   <frame tileid="6157" duration="260"/>
  </animation>
 </tile>
 <tile id="4942">
  <animation>
   <frame tileid="4942" duration="260"/>
   <frame tileid="4558" duration="260"/>
   <frame tileid="6158" duration="260"/>
  </animation>
 </tile>
 <tile id="5018">
  <animation>
   <frame tileid="5018" duration="260"/>
   <frame tileid="4634" duration="260"/>
   <frame tileid="6234" duration="260"/>
  </animation>
 </tile>
 <tile id="5019">
  <animation>
   <frame tileid="5019" duration="260"/>
   <frame tileid="4635" duration="260"/>
   <frame tileid="6235" duration="260"/>
  </animation>
 </tile>
 <tile id="5020">
  <animation>
   <frame tileid="5020" duration="260"/>
   <frame tileid="4636" duration="260"/>
   <frame tileid="6236" duration="260"/>
  </animation>
 </tile>
 <tile id="5021">
  <animation>
   <frame tileid="5021" duration="260"/>
   <frame tileid="4637" duration="260"/>
   <frame tileid="6237" duration="260"/>
  </animation>
 </tile>
 <tile id="5022">
  <animation>
   <frame tileid="5022" duration="260"/>
   <frame tileid="4638" duration="260"/>
   <frame tileid="6238" duration="260"/>
  </animation>
 </tile>
 <tile id="5098">
  <animation>
   <frame tileid="5098" duration="260"/>
   <frame tileid="4714" duration="260"/>
   <frame tileid="6314" duration="260"/>
  </animation>
 </tile>
 <tile id="5099">
  <animation>
   <frame tileid="5099" duration="260"/>
   <frame tileid="4715" duration="260"/>
   <frame tileid="6315" duration="260"/>
  </animation>
 </tile>
 <tile id="5100">
  <animation>
   <frame tileid="5100" duration="260"/>
   <frame tileid="4716" duration="260"/>
   <frame tileid="6316" duration="260"/>
  </animation>
 </tile>
 <tile id="5101">
  <animation>
   <frame tileid="5101" duration="260"/>
   <frame tileid="4717" duration="260"/>
   <frame tileid="6317" duration="260"/>
  </animation>
 </tile>
 <tile id="5102">
  <animation>
   <frame tileid="5102" duration="260"/>
   <frame tileid="4718" duration="260"/>
   <frame tileid="6318" duration="260"/>
  </animation>
 </tile>
 <tile id="5177">
  <animation>
   <frame tileid="5177" duration="260"/>
   <frame tileid="4793" duration="260"/>
   <frame tileid="6393" duration="260"/>
  </animation>
 </tile>
 <tile id="5178">
  <animation>
   <frame tileid="5178" duration="260"/>
   <frame tileid="4794" duration="260"/>
   <frame tileid="6394" duration="260"/>
  </animation>
 </tile>
 <tile id="5179">
  <animation>
   <frame tileid="5179" duration="260"/>
   <frame tileid="4795" duration="260"/>
   <frame tileid="6395" duration="260"/>
  </animation>
 </tile>
 <tile id="5180">
  <animation>
   <frame tileid="5180" duration="260"/>
   <frame tileid="4796" duration="260"/>
   <frame tileid="6396" duration="260"/>
  </animation>
 </tile>
 <tile id="5181">
  <animation>
   <frame tileid="5181" duration="260"/>
   <frame tileid="4797" duration="260"/>
   <frame tileid="6397" duration="260"/>
  </animation>
 </tile>
 <tile id="5257">
  <animation>
   <frame tileid="5257" duration="260"/>
   <frame tileid="4873" duration="260"/>
   <frame tileid="6473" duration="260"/>
  </animation>
 </tile>
 <tile id="5258">
  <animation>
   <frame tileid="5258" duration="260"/>
   <frame tileid="4874" duration="260"/>
   <frame tileid="6474" duration="260"/>
  </animation>
 </tile>
 <tile id="5259">
  <animation>
   <frame tileid="5259" duration="260"/>
   <frame tileid="4875" duration="260"/>
   <frame tileid="6475" duration="260"/>
  </animation>
 </tile>
 <tile id="5260">
  <animation>
   <frame tileid="5260" duration="260"/>
   <frame tileid="4876" duration="260"/>
   <frame tileid="6476" duration="260"/>
  </animation>
 </tile>
 <tile id="5261">
  <animation>
   <frame tileid="5261" duration="260"/>
   <frame tileid="4877" duration="260"/>
   <frame tileid="6477" duration="260"/>
  </animation>
 </tile>
 <tile id="5337">
  <animation>
   <frame tileid="5337" duration="260"/>
   <frame tileid="4953" duration="260"/>
   <frame tileid="6553" duration="260"/>
  </animation>
 </tile>
 <tile id="5338">
  <animation>
   <frame tileid="5338" duration="260"/>
   <frame tileid="4954" duration="260"/>
   <frame tileid="6554" duration="260"/>
  </animation>
 </tile>
 <tile id="5339">
  <animation>
   <frame tileid="5339" duration="260"/>
   <frame tileid="4955" duration="260"/>
   <frame tileid="6555" duration="260"/>
  </animation>
 </tile>
 <tile id="5340">
  <animation>
   <frame tileid="5340" duration="260"/>
   <frame tileid="4956" duration="260"/>
   <frame tileid="6556" duration="260"/>
  </animation>
 </tile>
 <tile id="5341">
  <animation>
   <frame tileid="5341" duration="260"/>
   <frame tileid="4957" duration="260"/>
   <frame tileid="6557" duration="260"/>
  </animation>
 </tile>
 <tile id="5417">
  <animation>
   <frame tileid="5417" duration="260"/>
   <frame tileid="5033" duration="260"/>
   <frame tileid="6633" duration="260"/>
  </animation>
 </tile>
 <tile id="5418">
  <animation>
   <frame tileid="5418" duration="260"/>
   <frame tileid="5034" duration="260"/>
   <frame tileid="6634" duration="260"/>
  </animation>
 </tile>
 <tile id="5419">
  <animation>
   <frame tileid="5419" duration="260"/>
   <frame tileid="5035" duration="260"/>
   <frame tileid="6635" duration="260"/>
  </animation>
 </tile>
 <tile id="5420">
  <animation>
   <frame tileid="5420" duration="260"/>
   <frame tileid="5036" duration="260"/>
   <frame tileid="6636" duration="260"/>
  </animation>
 </tile>
 <tile id="5421">
  <animation>
   <frame tileid="5421" duration="260"/>
   <frame tileid="5037" duration="260"/>
   <frame tileid="6637" duration="260"/>
  </animation>
 </tile>
 <tile id="5497">
  <animation>
   <frame tileid="5497" duration="260"/>
   <frame tileid="5113" duration="260"/>
   <frame tileid="6713" duration="260"/>
  </animation>
 </tile>
 <tile id="5498">
  <animation>
   <frame tileid="5498" duration="260"/>
   <frame tileid="5114" duration="260"/>
   <frame tileid="6714" duration="260"/>
  </animation>
 </tile>
 <tile id="5499">
  <animation>
   <frame tileid="5499" duration="260"/>
   <frame tileid="5115" duration="260"/>
   <frame tileid="6715" duration="260"/>
  </animation>
 </tile>
 <tile id="5500">
  <animation>
   <frame tileid="5500" duration="260"/>
   <frame tileid="5116" duration="260"/>
   <frame tileid="6716" duration="260"/>
  </animation>
 </tile>
 <tile id="5501">
  <animation>
   <frame tileid="5501" duration="260"/>
   <frame tileid="5117" duration="260"/>
   <frame tileid="6717" duration="260"/>
  </animation>
 </tile>
 <tile id="5577">
  <animation>
   <frame tileid="5577" duration="260"/>
   <frame tileid="5193" duration="260"/>
   <frame tileid="6793" duration="260"/>
  </animation>
 </tile>
 <tile id="5578">
  <animation>
   <frame tileid="5578" duration="260"/>
   <frame tileid="5194" duration="260"/>
   <frame tileid="6794" duration="260"/>
  </animation>
 </tile>
 <tile id="5579">
  <animation>
   <frame tileid="5579" duration="260"/>
   <frame tileid="5195" duration="260"/>
   <frame tileid="6795" duration="260"/>
  </animation>
 </tile>
 <tile id="5580">
  <animation>
   <frame tileid="5580" duration="260"/>
   <frame tileid="5196" duration="260"/>
   <frame tileid="6796" duration="260"/>
  </animation>
 </tile>
 <tile id="5581">
  <animation>
   <frame tileid="5581" duration="260"/>
   <frame tileid="5197" duration="260"/>
   <frame tileid="6797" duration="260"/>
  </animation>
 </tile>
</tileset>
