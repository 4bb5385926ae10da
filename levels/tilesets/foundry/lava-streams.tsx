<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry lava streams" tilewidth="8" tileheight="8" tilecount="4845" columns="51">
 <image source="../../../charset/level/foundry/lava-streams.png" width="408" height="760"/>
 <tile id="168">
  <animation>
   <frame tileid="168" duration="480"/>
   <frame tileid="1898" duration="480"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="480"/>
   <frame tileid="1948" duration="480"/>
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="480"/>
   <frame tileid="1949" duration="480"/>
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="480"/>
   <frame tileid="1950" duration="480"/>
  </animation>
 </tile>
 <tile id="221">
  <animation>
   <frame tileid="221" duration="480"/>
   <frame tileid="1951" duration="480"/>
  </animation>
 </tile>
 <tile id="222">
  <animation>
   <frame tileid="222" duration="480"/>
   <frame tileid="1952" duration="480"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="480"/>
   <frame tileid="1953" duration="480"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="480"/>
   <frame tileid="1996" duration="480"/>
  </animation>
 </tile>
 <tile id="267">
  <animation>
   <frame tileid="267" duration="480"/>
   <frame tileid="1997" duration="480"/>
  </animation>
 </tile>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="480"/>
   <frame tileid="1998" duration="480"/>
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="480"/>
   <frame tileid="1999" duration="480"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="480"/>
   <frame tileid="2003" duration="480"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="480"/>
   <frame tileid="2004" duration="480"/>
  </animation>
 </tile>
 <tile id="316">
  <animation>
   <frame tileid="316" duration="480"/>
   <frame tileid="2046" duration="480"/>
  </animation>
 </tile>
 <tile id="317">
  <animation>
   <frame tileid="317" duration="480"/>
   <frame tileid="2047" duration="480"/>
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="325" duration="480"/>
   <frame tileid="2055" duration="480"/>
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="480"/>
   <frame tileid="2056" duration="480"/>
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="480"/>
   <frame tileid="2095" duration="480"/>
  </animation>
 </tile>
 <tile id="367">
  <animation>
   <frame tileid="367" duration="480"/>
   <frame tileid="2097" duration="480"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="480"/>
   <frame tileid="2107" duration="480"/>
  </animation>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="480"/>
   <frame tileid="2108" duration="480"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="480"/>
   <frame tileid="2121" duration="480"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="480"/>
   <frame tileid="2122" duration="480"/>
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="415" duration="480"/>
   <frame tileid="2145" duration="480"/>
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="480"/>
   <frame tileid="2146" duration="480"/>
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="480"/>
   <frame tileid="2159" duration="480"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="480"/>
   <frame tileid="2170" duration="480"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="480"/>
   <frame tileid="2171" duration="480"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="480"/>
   <frame tileid="2172" duration="480"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="480"/>
   <frame tileid="2174" duration="480"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="480"/>
   <frame tileid="2193" duration="480"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="480"/>
   <frame tileid="2194" duration="480"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="480"/>
   <frame tileid="2195" duration="480"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="480"/>
   <frame tileid="2196" duration="480"/>
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="480"/>
   <frame tileid="2210" duration="480"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="480"/>
   <frame tileid="2221" duration="480"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="480"/>
   <frame tileid="2246" duration="480"/>
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="480"/>
   <frame tileid="2247" duration="480"/>
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="480"/>
   <frame tileid="2261" duration="480"/>
  </animation>
 </tile>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="480"/>
   <frame tileid="2262" duration="480"/>
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="480"/>
   <frame tileid="2271" duration="480"/>
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="480"/>
   <frame tileid="2272" duration="480"/>
  </animation>
 </tile>
 <tile id="547">
  <animation>
   <frame tileid="547" duration="480"/>
   <frame tileid="2277" duration="480"/>
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="480"/>
   <frame tileid="2278" duration="480"/>
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="480"/>
   <frame tileid="2312" duration="480"/>
  </animation>
 </tile>
 <tile id="583">
  <animation>
   <frame tileid="583" duration="480"/>
   <frame tileid="2313" duration="480"/>
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="584" duration="480"/>
   <frame tileid="2314" duration="480"/>
  </animation>
 </tile>
 <tile id="591">
  <animation>
   <frame tileid="591" duration="480"/>
   <frame tileid="2321" duration="480"/>
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="480"/>
   <frame tileid="2322" duration="480"/>
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="480"/>
   <frame tileid="2329" duration="480"/>
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="633" duration="480"/>
   <frame tileid="2363" duration="480"/>
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="634" duration="480"/>
   <frame tileid="2364" duration="480"/>
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="480"/>
   <frame tileid="2365" duration="480"/>
  </animation>
 </tile>
 <tile id="639">
  <animation>
   <frame tileid="639" duration="480"/>
   <frame tileid="2369" duration="480"/>
  </animation>
 </tile>
 <tile id="640">
  <animation>
   <frame tileid="640" duration="480"/>
   <frame tileid="2370" duration="480"/>
  </animation>
 </tile>
 <tile id="641">
  <animation>
   <frame tileid="641" duration="480"/>
   <frame tileid="2371" duration="480"/>
  </animation>
 </tile>
 <tile id="650">
  <animation>
   <frame tileid="650" duration="480"/>
   <frame tileid="2380" duration="480"/>
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="480"/>
   <frame tileid="2381" duration="480"/>
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="480"/>
   <frame tileid="2414" duration="480"/>
  </animation>
 </tile>
 <tile id="685">
  <animation>
   <frame tileid="685" duration="480"/>
   <frame tileid="2415" duration="480"/>
  </animation>
 </tile>
 <tile id="686">
  <animation>
   <frame tileid="686" duration="480"/>
   <frame tileid="2416" duration="480"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="480"/>
   <frame tileid="2417" duration="480"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="480"/>
   <frame tileid="2418" duration="480"/>
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="480"/>
   <frame tileid="2419" duration="480"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="480"/>
   <frame tileid="2420" duration="480"/>
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="480"/>
   <frame tileid="2431" duration="480"/>
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="702" duration="480"/>
   <frame tileid="2432" duration="480"/>
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="480"/>
   <frame tileid="2466" duration="480"/>
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="480"/>
   <frame tileid="2483" duration="480"/>
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="480"/>
   <frame tileid="2518" duration="480"/>
  </animation>
 </tile>
 <tile id="839">
  <animation>
   <frame tileid="839" duration="480"/>
   <frame tileid="2569" duration="480"/>
  </animation>
 </tile>
 <tile id="889">
  <animation>
   <frame tileid="889" duration="480"/>
   <frame tileid="2619" duration="480"/>
  </animation>
 </tile>
 <tile id="940">
  <animation>
   <frame tileid="940" duration="480"/>
   <frame tileid="2670" duration="480"/>
  </animation>
 </tile>
 <tile id="941">
  <animation>
   <frame tileid="941" duration="480"/>
   <frame tileid="2671" duration="480"/>
  </animation>
 </tile>
 <tile id="991">
  <animation>
   <frame tileid="991" duration="480"/>
   <frame tileid="2721" duration="480"/>
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="480"/>
   <frame tileid="2722" duration="480"/>
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="480"/>
   <frame tileid="2772" duration="480"/>
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="480"/>
   <frame tileid="2773" duration="480"/>
  </animation>
 </tile>
 <tile id="1145">
  <animation>
   <frame tileid="1145" duration="480"/>
   <frame tileid="2875" duration="480"/>
  </animation>
 </tile>
 <tile id="1195">
  <animation>
   <frame tileid="1195" duration="480"/>
   <frame tileid="2925" duration="480"/>
  </animation>
 </tile>
 <tile id="1246">
  <animation>
   <frame tileid="1246" duration="480"/>
   <frame tileid="2976" duration="480"/>
  </animation>
 </tile>
 <tile id="1347">
  <animation>
   <frame tileid="1347" duration="480"/>
   <frame tileid="3077" duration="480"/>
  </animation>
 </tile>
 <tile id="1348">
  <animation>
   <frame tileid="1348" duration="480"/>
   <frame tileid="3078" duration="480"/>
  </animation>
 </tile>
 <tile id="1398">
  <animation>
   <frame tileid="1398" duration="480"/>
   <frame tileid="3128" duration="480"/>
  </animation>
 </tile>
 <tile id="1399">
  <animation>
   <frame tileid="1399" duration="480"/>
   <frame tileid="3129" duration="480"/>
  </animation>
 </tile>
 <tile id="1401">
  <animation>
   <frame tileid="1401" duration="480"/>
   <frame tileid="3131" duration="480"/>
  </animation>
 </tile>
 <tile id="1402">
  <animation>
   <frame tileid="1402" duration="480"/>
   <frame tileid="3132" duration="480"/>
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="480"/>
   <frame tileid="3180" duration="480"/>
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="480"/>
   <frame tileid="3182" duration="480"/>
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="480"/>
   <frame tileid="3183" duration="480"/>
  </animation>
 </tile>
 <tile id="1500">
  <animation>
   <frame tileid="1500" duration="480"/>
   <frame tileid="3230" duration="480"/>
  </animation>
 </tile>
 <tile id="1501">
  <animation>
   <frame tileid="1501" duration="480"/>
   <frame tileid="3231" duration="480"/>
  </animation>
 </tile>
 <tile id="1505">
  <animation>
   <frame tileid="1505" duration="480"/>
   <frame tileid="3235" duration="480"/>
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="480"/>
   <frame tileid="3236" duration="480"/>
  </animation>
 </tile>
 <tile id="1507">
  <animation>
   <frame tileid="1507" duration="480"/>
   <frame tileid="3237" duration="480"/>
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1508" duration="480"/>
   <frame tileid="3238" duration="480"/>
  </animation>
 </tile>
 <tile id="1509">
  <animation>
   <frame tileid="1509" duration="480"/>
   <frame tileid="3239" duration="480"/>
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="1551" duration="480"/>
   <frame tileid="3281" duration="480"/>
  </animation>
 </tile>
 <tile id="1558">
  <animation>
   <frame tileid="1558" duration="480"/>
   <frame tileid="3288" duration="480"/>
  </animation>
 </tile>
 <tile id="1559">
  <animation>
   <frame tileid="1559" duration="480"/>
   <frame tileid="3289" duration="480"/>
  </animation>
 </tile>
 <tile id="1560">
  <animation>
   <frame tileid="1560" duration="480"/>
   <frame tileid="3290" duration="480"/>
  </animation>
 </tile>
 <tile id="1561">
  <animation>
   <frame tileid="1561" duration="480"/>
   <frame tileid="3291" duration="480"/>
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1562" duration="480"/>
   <frame tileid="3292" duration="480"/>
  </animation>
 </tile>
 <tile id="1563">
  <animation>
   <frame tileid="1563" duration="480"/>
   <frame tileid="3293" duration="480"/>
  </animation>
 </tile>
 <tile id="1565">
  <animation>
   <frame tileid="1565" duration="480"/>
   <frame tileid="3295" duration="480"/>
  </animation>
 </tile>
 <tile id="1566">
  <animation>
   <frame tileid="1566" duration="480"/>
   <frame tileid="3296" duration="480"/>
  </animation>
 </tile>
 <tile id="1567">
  <animation>
   <frame tileid="1567" duration="480"/>
   <frame tileid="3297" duration="480"/>
  </animation>
 </tile>
 <tile id="1569">
  <animation>
   <frame tileid="1569" duration="480"/>
   <frame tileid="3299" duration="480"/>
  </animation>
 </tile>
 <tile id="1570">
  <animation>
   <frame tileid="1570" duration="480"/>
   <frame tileid="3300" duration="480"/>
  </animation>
 </tile>
 <tile id="1571">
  <animation>
   <frame tileid="1571" duration="480"/>
   <frame tileid="3301" duration="480"/>
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="480"/>
   <frame tileid="3302" duration="480"/>
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="480"/>
   <frame tileid="3303" duration="480"/>
  </animation>
 </tile>
 <tile id="1574">
  <animation>
   <frame tileid="1574" duration="480"/>
   <frame tileid="3304" duration="480"/>
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1601" duration="480"/>
   <frame tileid="3331" duration="480"/>
  </animation>
 </tile>
 <tile id="1602">
  <animation>
   <frame tileid="1602" duration="480"/>
   <frame tileid="3332" duration="480"/>
  </animation>
 </tile>
 <tile id="1610">
  <animation>
   <frame tileid="1610" duration="480"/>
   <frame tileid="3340" duration="480"/>
  </animation>
 </tile>
 <tile id="1611">
  <animation>
   <frame tileid="1611" duration="480"/>
   <frame tileid="3341" duration="480"/>
  </animation>
 </tile>
 <tile id="1621">
  <animation>
   <frame tileid="1621" duration="480"/>
   <frame tileid="3351" duration="480"/>
  </animation>
 </tile>
 <tile id="1622">
  <animation>
   <frame tileid="1622" duration="480"/>
   <frame tileid="3352" duration="480"/>
  </animation>
 </tile>
 <tile id="1623">
  <animation>
   <frame tileid="1623" duration="480"/>
   <frame tileid="3353" duration="480"/>
  </animation>
 </tile>
 <tile id="1624">
  <animation>
   <frame tileid="1624" duration="480"/>
   <frame tileid="3354" duration="480"/>
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="480"/>
   <frame tileid="3355" duration="480"/>
  </animation>
 </tile>
 <tile id="1652">
  <animation>
   <frame tileid="1652" duration="480"/>
   <frame tileid="3382" duration="480"/>
  </animation>
 </tile>
 <tile id="1702">
  <animation>
   <frame tileid="1702" duration="480"/>
   <frame tileid="3432" duration="480"/>
  </animation>
 </tile>
 <tile id="2084">
  <animation>
   <frame tileid="2084" duration="480"/>
   <frame tileid="2898" duration="480"/>
  </animation>
 </tile>
 <tile id="2085">
  <animation>
   <frame tileid="2085" duration="480"/>
   <frame tileid="2899" duration="480"/>
  </animation>
 </tile>
 <tile id="2136">
  <animation>
   <frame tileid="2136" duration="480"/>
   <frame tileid="2950" duration="480"/>
  </animation>
 </tile>
 <tile id="2186">
  <animation>
   <frame tileid="2186" duration="480"/>
   <frame tileid="3000" duration="480"/>
  </animation>
 </tile>
 <tile id="2187">
  <animation>
   <frame tileid="2187" duration="480"/>
   <frame tileid="3001" duration="480"/>
  </animation>
 </tile>
 <tile id="2237">
  <animation>
   <frame tileid="2237" duration="480"/>
   <frame tileid="3051" duration="480"/>
  </animation>
 </tile>
 <tile id="2288">
  <animation>
   <frame tileid="2288" duration="480"/>
   <frame tileid="3102" duration="480"/>
  </animation>
 </tile>
 <tile id="2340">
  <animation>
   <frame tileid="2340" duration="480"/>
   <frame tileid="3154" duration="480"/>
  </animation>
 </tile>
 <tile id="2341">
  <animation>
   <frame tileid="2341" duration="480"/>
   <frame tileid="3155" duration="480"/>
  </animation>
 </tile>
 <tile id="2392">
  <animation>
   <frame tileid="2392" duration="480"/>
   <frame tileid="3206" duration="480"/>
  </animation>
 </tile>
 <tile id="2443">
  <animation>
   <frame tileid="2443" duration="480"/>
   <frame tileid="3257" duration="480"/>
  </animation>
 </tile>
 <tile id="2493">
  <animation>
   <frame tileid="2493" duration="480"/>
   <frame tileid="3307" duration="480"/>
  </animation>
 </tile>
 <tile id="2494">
  <animation>
   <frame tileid="2494" duration="480"/>
   <frame tileid="3308" duration="480"/>
  </animation>
 </tile>
 <tile id="2543">
  <animation>
   <frame tileid="2543" duration="480"/>
   <frame tileid="3357" duration="480"/>
  </animation>
 </tile>
 <tile id="2544">
  <animation>
   <frame tileid="2544" duration="480"/>
   <frame tileid="3358" duration="480"/>
  </animation>
 </tile>
 <tile id="2595">
  <animation>
   <frame tileid="2595" duration="480"/>
   <frame tileid="3409" duration="480"/>
  </animation>
 </tile>
 <tile id="2596">
  <animation>
   <frame tileid="2596" duration="480"/>
   <frame tileid="3410" duration="480"/>
  </animation>
 </tile>
 <tile id="2597">
  <animation>
   <frame tileid="2597" duration="480"/>
   <frame tileid="3411" duration="480"/>
  </animation>
 </tile>
 <tile id="2648">
  <animation>
   <frame tileid="2648" duration="480"/>
   <frame tileid="3462" duration="480"/>
  </animation>
 </tile>
 <tile id="2649">
  <animation>
   <frame tileid="2649" duration="480"/>
   <frame tileid="3463" duration="480"/>
  </animation>
 </tile>
 <tile id="2700">
  <animation>
   <frame tileid="2700" duration="480"/>
   <frame tileid="3514" duration="480"/>
  </animation>
 </tile>
 <tile id="2701">
  <animation>
   <frame tileid="2701" duration="480"/>
   <frame tileid="3515" duration="480"/>
  </animation>
 </tile>
 <tile id="2751">
  <animation>
   <frame tileid="2751" duration="480"/>
   <frame tileid="3565" duration="480"/>
  </animation>
 </tile>
 <tile id="2752">
  <animation>
   <frame tileid="2752" duration="480"/>
   <frame tileid="3566" duration="480"/>
  </animation>
 </tile>
 <tile id="2802">
  <animation>
   <frame tileid="2802" duration="480"/>
   <frame tileid="3616" duration="480"/>
  </animation>
 </tile>
 <tile id="3902">
  <animation>
   <frame tileid="3902" duration="480"/>
   <frame tileid="4411" duration="480"/>
  </animation>
 </tile>
 <tile id="3903">
  <animation>
   <frame tileid="3903" duration="480"/>
   <frame tileid="4412" duration="480"/>
  </animation>
 </tile>
 <tile id="3904">
  <animation>
   <frame tileid="3904" duration="480"/>
   <frame tileid="4413" duration="480"/>
  </animation>
 </tile>
 <tile id="3905">
  <animation>
   <frame tileid="3905" duration="480"/>
   <frame tileid="4414" duration="480"/>
  </animation>
 </tile>
 <tile id="3906">
  <animation>
   <frame tileid="3906" duration="480"/>
   <frame tileid="4415" duration="480"/>
  </animation>
 </tile>
 <tile id="3907">
  <animation>
   <frame tileid="3907" duration="480"/>
   <frame tileid="4416" duration="480"/>
  </animation>
 </tile>
 <tile id="3908">
  <animation>
   <frame tileid="3908" duration="480"/>
   <frame tileid="4417" duration="480"/>
  </animation>
 </tile>
 <tile id="3909">
  <animation>
   <frame tileid="3909" duration="480"/>
   <frame tileid="4418" duration="480"/>
  </animation>
 </tile>
 <tile id="3946">
  <animation>
   <frame tileid="3946" duration="480"/>
   <frame tileid="4455" duration="480"/>
  </animation>
 </tile>
 <tile id="3948">
  <animation>
   <frame tileid="3948" duration="480"/>
   <frame tileid="4457" duration="480"/>
  </animation>
 </tile>
 <tile id="3949">
  <animation>
   <frame tileid="3949" duration="480"/>
   <frame tileid="4458" duration="480"/>
  </animation>
 </tile>
 <tile id="3951">
  <animation>
   <frame tileid="3951" duration="480"/>
   <frame tileid="4460" duration="480"/>
  </animation>
 </tile>
 <tile id="3952">
  <animation>
   <frame tileid="3952" duration="480"/>
   <frame tileid="4461" duration="480"/>
  </animation>
 </tile>
 <tile id="3953">
  <animation>
   <frame tileid="3953" duration="480"/>
   <frame tileid="4462" duration="480"/>
  </animation>
 </tile>
 <tile id="3955">
  <animation>
   <frame tileid="3955" duration="480"/>
   <frame tileid="4464" duration="480"/>
  </animation>
 </tile>
 <tile id="3956">
  <animation>
   <frame tileid="3956" duration="480"/>
   <frame tileid="4465" duration="480"/>
  </animation>
 </tile>
 <tile id="3957">
  <animation>
   <frame tileid="3957" duration="480"/>
   <frame tileid="4466" duration="480"/>
  </animation>
 </tile>
 <tile id="3958">
  <animation>
   <frame tileid="3958" duration="480"/>
   <frame tileid="4467" duration="480"/>
  </animation>
 </tile>
 <tile id="3959">
  <animation>
   <frame tileid="3959" duration="480"/>
   <frame tileid="4468" duration="480"/>
  </animation>
 </tile>
 <tile id="3960">
  <animation>
   <frame tileid="3960" duration="480"/>
   <frame tileid="4469" duration="480"/>
  </animation>
 </tile>
 <tile id="3962">
  <animation>
   <frame tileid="3962" duration="480"/>
   <frame tileid="4471" duration="480"/>
  </animation>
 </tile>
 <tile id="3963">
  <animation>
   <frame tileid="3963" duration="480"/>
   <frame tileid="4472" duration="480"/>
  </animation>
 </tile>
 <tile id="3964">
  <animation>
   <frame tileid="3964" duration="480"/>
   <frame tileid="4473" duration="480"/>
  </animation>
 </tile>
 <tile id="3965">
  <animation>
   <frame tileid="3965" duration="480"/>
   <frame tileid="4474" duration="480"/>
  </animation>
 </tile>
 <tile id="3966">
  <animation>
   <frame tileid="3966" duration="480"/>
   <frame tileid="4475" duration="480"/>
  </animation>
 </tile>
 <tile id="3979">
  <animation>
   <frame tileid="3979" duration="480"/>
   <frame tileid="4488" duration="480"/>
  </animation>
 </tile>
 <tile id="3997">
  <animation>
   <frame tileid="3997" duration="480"/>
   <frame tileid="4506" duration="480"/>
  </animation>
 </tile>
 <tile id="4017">
  <animation>
   <frame tileid="4017" duration="480"/>
   <frame tileid="4526" duration="480"/>
  </animation>
 </tile>
 <tile id="4018">
  <animation>
   <frame tileid="4018" duration="480"/>
   <frame tileid="4527" duration="480"/>
  </animation>
 </tile>
 <tile id="4019">
  <animation>
   <frame tileid="4019" duration="480"/>
   <frame tileid="4528" duration="480"/>
  </animation>
 </tile>
 <tile id="4020">
  <animation>
   <frame tileid="4020" duration="480"/>
   <frame tileid="4529" duration="480"/>
  </animation>
 </tile>
 <tile id="4030">
  <animation>
   <frame tileid="4030" duration="480"/>
   <frame tileid="4539" duration="480"/>
  </animation>
 </tile>
 <tile id="4047">
  <animation>
   <frame tileid="4047" duration="480"/>
   <frame tileid="4556" duration="480"/>
  </animation>
 </tile>
 <tile id="4048">
  <animation>
   <frame tileid="4048" duration="480"/>
   <frame tileid="4557" duration="480"/>
  </animation>
 </tile>
 <tile id="4071">
  <animation>
   <frame tileid="4071" duration="480"/>
   <frame tileid="4580" duration="480"/>
  </animation>
 </tile>
 <tile id="4072">
  <animation>
   <frame tileid="4072" duration="480"/>
   <frame tileid="4581" duration="480"/>
  </animation>
 </tile>
 <tile id="4073">
  <animation>
   <frame tileid="4073" duration="480"/>
   <frame tileid="4582" duration="480"/>
  </animation>
 </tile>
 <tile id="4082">
  <animation>
   <frame tileid="4082" duration="480"/>
   <frame tileid="4591" duration="480"/>
  </animation>
 </tile>
 <tile id="4083">
  <animation>
   <frame tileid="4083" duration="480"/>
   <frame tileid="4592" duration="480"/>
  </animation>
 </tile>
 <tile id="4096">
  <animation>
   <frame tileid="4096" duration="480"/>
   <frame tileid="4605" duration="480"/>
  </animation>
 </tile>
 <tile id="4097">
  <animation>
   <frame tileid="4097" duration="480"/>
   <frame tileid="4606" duration="480"/>
  </animation>
 </tile>
 <tile id="4123">
  <animation>
   <frame tileid="4123" duration="480"/>
   <frame tileid="4632" duration="480"/>
  </animation>
 </tile>
 <tile id="4124">
  <animation>
   <frame tileid="4124" duration="480"/>
   <frame tileid="4633" duration="480"/>
  </animation>
 </tile>
 <tile id="4125">
  <animation>
   <frame tileid="4125" duration="480"/>
   <frame tileid="4634" duration="480"/>
  </animation>
 </tile>
 <tile id="4126">
  <animation>
   <frame tileid="4126" duration="480"/>
   <frame tileid="4635" duration="480"/>
  </animation>
 </tile>
 <tile id="4146">
  <animation>
   <frame tileid="4146" duration="480"/>
   <frame tileid="4655" duration="480"/>
  </animation>
 </tile>
 <tile id="4177">
  <animation>
   <frame tileid="4177" duration="480"/>
   <frame tileid="4686" duration="480"/>
  </animation>
 </tile>
 <tile id="4186">
  <animation>
   <frame tileid="4186" duration="480"/>
   <frame tileid="4695" duration="480"/>
  </animation>
 </tile>
 <tile id="4187">
  <animation>
   <frame tileid="4187" duration="480"/>
   <frame tileid="4696" duration="480"/>
  </animation>
 </tile>
 <tile id="4188">
  <animation>
   <frame tileid="4188" duration="480"/>
   <frame tileid="4697" duration="480"/>
  </animation>
 </tile>
 <tile id="4239">
  <animation>
   <frame tileid="4239" duration="480"/>
   <frame tileid="4748" duration="480"/>
  </animation>
 </tile>
 <tile id="4240">
  <animation>
   <frame tileid="4240" duration="480"/>
   <frame tileid="4749" duration="480"/>
  </animation>
 </tile>
 <tile id="4293">
  <animation>
   <frame tileid="4293" duration="480"/>
   <frame tileid="4802" duration="480"/>
  </animation>
 </tile>
 <tile id="4294">
  <animation>
   <frame tileid="4294" duration="480"/>
   <frame tileid="4803" duration="480"/>
  </animation>
 </tile>
 <tile id="4295">
  <animation>
   <frame tileid="4295" duration="480"/>
   <frame tileid="4804" duration="480"/>
  </animation>
 </tile>
 <tile id="4296">
  <animation>
   <frame tileid="4296" duration="480"/>
   <frame tileid="4805" duration="480"/>
  </animation>
 </tile>
</tileset>
