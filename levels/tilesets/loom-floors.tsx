<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-floors" tilewidth="8" tileheight="8" tilecount="11600" columns="80">
 <image source="loom-floors.png" width="640" height="1160"/>
 <tile id="268">
  <animation>
   <frame tileid="268" duration="300"/>
   <frame tileid="1619" duration="300"/>
   <frame tileid="2046" duration="300"/>
  </animation>
 </tile>
 <tile id="269">
  <animation>
   <frame tileid="269" duration="300"/>
   <frame tileid="1620" duration="300"/>
   <frame tileid="2047" duration="300"/>
  </animation>
 </tile>
 <tile id="270">
  <animation>
   <frame tileid="270" duration="300"/>
   <frame tileid="1621" duration="300"/>
   <frame tileid="2048" duration="300"/>
  </animation>
 </tile>
 <tile id="271">
  <animation>
   <frame tileid="271" duration="300"/>
   <frame tileid="1622" duration="300"/>
   <frame tileid="2049" duration="300"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="300"/>
   <frame tileid="1623" duration="300"/>
   <frame tileid="2050" duration="300"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="300"/>
   <frame tileid="1624" duration="300"/>
   <frame tileid="2051" duration="300"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="300"/>
   <frame tileid="1625" duration="300"/>
   <frame tileid="2052" duration="300"/>
  </animation>
 </tile>
 <tile id="347">
  <animation>
   <frame tileid="347" duration="300"/>
   <frame tileid="1698" duration="300"/>
   <frame tileid="2125" duration="300"/>
  </animation>
 </tile>
 <tile id="348">
  <animation>
   <frame tileid="348" duration="300"/>
   <frame tileid="1699" duration="300"/>
   <frame tileid="2126" duration="300"/>
  </animation>
 </tile>
 <tile id="349">
  <animation>
   <frame tileid="349" duration="300"/>
   <frame tileid="1700" duration="300"/>
   <frame tileid="2127" duration="300"/>
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="300"/>
   <frame tileid="1701" duration="300"/>
   <frame tileid="2128" duration="300"/>
  </animation>
 </tile>
 <tile id="351">
  <animation>
   <frame tileid="351" duration="300"/>
   <frame tileid="1702" duration="300"/>
   <frame tileid="2129" duration="300"/>
  </animation>
 </tile>
 <tile id="352">
  <animation>
   <frame tileid="352" duration="300"/>
   <frame tileid="1703" duration="300"/>
   <frame tileid="2130" duration="300"/>
  </animation>
 </tile>
 <tile id="353">
  <animation>
   <frame tileid="353" duration="300"/>
   <frame tileid="1704" duration="300"/>
   <frame tileid="2131" duration="300"/>
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="300"/>
   <frame tileid="1705" duration="300"/>
   <frame tileid="2132" duration="300"/>
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="300"/>
   <frame tileid="1778" duration="300"/>
   <frame tileid="2205" duration="300"/>
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="300"/>
   <frame tileid="1779" duration="300"/>
   <frame tileid="2206" duration="300"/>
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="300"/>
   <frame tileid="1780" duration="300"/>
   <frame tileid="2207" duration="300"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="300"/>
   <frame tileid="1781" duration="300"/>
   <frame tileid="2208" duration="300"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="300"/>
   <frame tileid="1782" duration="300"/>
   <frame tileid="2209" duration="300"/>
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="300"/>
   <frame tileid="1783" duration="300"/>
   <frame tileid="2210" duration="300"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="300"/>
   <frame tileid="1784" duration="300"/>
   <frame tileid="2211" duration="300"/>
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="300"/>
   <frame tileid="1859" duration="300"/>
   <frame tileid="2286" duration="300"/>
  </animation>
 </tile>
 <tile id="509">
  <animation>
   <frame tileid="509" duration="300"/>
   <frame tileid="1860" duration="300"/>
   <frame tileid="2287" duration="300"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="300"/>
   <frame tileid="1861" duration="300"/>
   <frame tileid="2288" duration="300"/>
  </animation>
 </tile>
 <tile id="511">
  <animation>
   <frame tileid="511" duration="300"/>
   <frame tileid="1862" duration="300"/>
   <frame tileid="2289" duration="300"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="300"/>
   <frame tileid="1863" duration="300"/>
   <frame tileid="2290" duration="300"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="300"/>
   <frame tileid="1939" duration="300"/>
   <frame tileid="2366" duration="300"/>
  </animation>
 </tile>
 <tile id="589">
  <animation>
   <frame tileid="589" duration="300"/>
   <frame tileid="1940" duration="300"/>
   <frame tileid="2367" duration="300"/>
  </animation>
 </tile>
 <tile id="590">
  <animation>
   <frame tileid="590" duration="300"/>
   <frame tileid="1941" duration="300"/>
   <frame tileid="2368" duration="300"/>
  </animation>
 </tile>
 <tile id="591">
  <animation>
   <frame tileid="591" duration="300"/>
   <frame tileid="1942" duration="300"/>
   <frame tileid="2369" duration="300"/>
  </animation>
 </tile>
 <tile id="592">
  <animation>
   <frame tileid="592" duration="300"/>
   <frame tileid="1943" duration="300"/>
   <frame tileid="2370" duration="300"/>
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="652" duration="300"/>
   <frame tileid="2003" duration="300"/>
   <frame tileid="2430" duration="300"/>
  </animation>
 </tile>
 <tile id="653">
  <animation>
   <frame tileid="653" duration="300"/>
   <frame tileid="2004" duration="300"/>
   <frame tileid="2431" duration="300"/>
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="300"/>
   <frame tileid="2019" duration="300"/>
   <frame tileid="2446" duration="300"/>
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="300"/>
   <frame tileid="2020" duration="300"/>
   <frame tileid="2447" duration="300"/>
  </animation>
 </tile>
 <tile id="670">
  <animation>
   <frame tileid="670" duration="300"/>
   <frame tileid="2021" duration="300"/>
   <frame tileid="2448" duration="300"/>
  </animation>
 </tile>
 <tile id="671">
  <animation>
   <frame tileid="671" duration="300"/>
   <frame tileid="2022" duration="300"/>
   <frame tileid="2449" duration="300"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="300"/>
   <frame tileid="2023" duration="300"/>
   <frame tileid="2450" duration="300"/>
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="300"/>
   <frame tileid="2080" duration="300"/>
   <frame tileid="2507" duration="300"/>
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="300"/>
   <frame tileid="2081" duration="300"/>
   <frame tileid="2508" duration="300"/>
  </animation>
 </tile>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="300"/>
   <frame tileid="2082" duration="300"/>
   <frame tileid="2509" duration="300"/>
  </animation>
 </tile>
 <tile id="732">
  <animation>
   <frame tileid="732" duration="300"/>
   <frame tileid="2083" duration="300"/>
   <frame tileid="2510" duration="300"/>
  </animation>
 </tile>
 <tile id="733">
  <animation>
   <frame tileid="733" duration="300"/>
   <frame tileid="2084" duration="300"/>
   <frame tileid="2511" duration="300"/>
  </animation>
 </tile>
 <tile id="734">
  <animation>
   <frame tileid="734" duration="300"/>
   <frame tileid="2085" duration="300"/>
   <frame tileid="2512" duration="300"/>
  </animation>
 </tile>
 <tile id="735">
  <animation>
   <frame tileid="735" duration="300"/>
   <frame tileid="2086" duration="300"/>
   <frame tileid="2513" duration="300"/>
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="736" duration="300"/>
   <frame tileid="2087" duration="300"/>
   <frame tileid="2514" duration="300"/>
  </animation>
 </tile>
 <tile id="749">
  <animation>
   <frame tileid="749" duration="300"/>
   <frame tileid="2100" duration="300"/>
   <frame tileid="2527" duration="300"/>
  </animation>
 </tile>
 <tile id="750">
  <animation>
   <frame tileid="750" duration="300"/>
   <frame tileid="2101" duration="300"/>
   <frame tileid="2528" duration="300"/>
  </animation>
 </tile>
 <tile id="751">
  <animation>
   <frame tileid="751" duration="300"/>
   <frame tileid="2102" duration="300"/>
   <frame tileid="2529" duration="300"/>
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="300"/>
   <frame tileid="2103" duration="300"/>
   <frame tileid="2530" duration="300"/>
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="300"/>
   <frame tileid="2117" duration="300"/>
   <frame tileid="2544" duration="300"/>
  </animation>
 </tile>
 <tile id="767">
  <animation>
   <frame tileid="767" duration="300"/>
   <frame tileid="2118" duration="300"/>
   <frame tileid="2545" duration="300"/>
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="300"/>
   <frame tileid="2119" duration="300"/>
   <frame tileid="2546" duration="300"/>
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="300"/>
   <frame tileid="2120" duration="300"/>
   <frame tileid="2547" duration="300"/>
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="300"/>
   <frame tileid="2121" duration="300"/>
   <frame tileid="2548" duration="300"/>
  </animation>
 </tile>
 <tile id="771">
  <animation>
   <frame tileid="771" duration="300"/>
   <frame tileid="2122" duration="300"/>
   <frame tileid="2549" duration="300"/>
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="300"/>
   <frame tileid="2123" duration="300"/>
   <frame tileid="2550" duration="300"/>
  </animation>
 </tile>
 <tile id="773">
  <animation>
   <frame tileid="773" duration="300"/>
   <frame tileid="2124" duration="300"/>
   <frame tileid="2551" duration="300"/>
  </animation>
 </tile>
 <tile id="809">
  <animation>
   <frame tileid="809" duration="300"/>
   <frame tileid="2160" duration="300"/>
   <frame tileid="2587" duration="300"/>
  </animation>
 </tile>
 <tile id="810">
  <animation>
   <frame tileid="810" duration="300"/>
   <frame tileid="2161" duration="300"/>
   <frame tileid="2588" duration="300"/>
  </animation>
 </tile>
 <tile id="811">
  <animation>
   <frame tileid="811" duration="300"/>
   <frame tileid="2162" duration="300"/>
   <frame tileid="2589" duration="300"/>
  </animation>
 </tile>
 <tile id="812">
  <animation>
   <frame tileid="812" duration="300"/>
   <frame tileid="2163" duration="300"/>
   <frame tileid="2590" duration="300"/>
  </animation>
 </tile>
 <tile id="813">
  <animation>
   <frame tileid="813" duration="300"/>
   <frame tileid="2164" duration="300"/>
   <frame tileid="2591" duration="300"/>
  </animation>
 </tile>
 <tile id="814">
  <animation>
   <frame tileid="814" duration="300"/>
   <frame tileid="2165" duration="300"/>
   <frame tileid="2592" duration="300"/>
  </animation>
 </tile>
 <tile id="815">
  <animation>
   <frame tileid="815" duration="300"/>
   <frame tileid="2166" duration="300"/>
   <frame tileid="2593" duration="300"/>
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="300"/>
   <frame tileid="2167" duration="300"/>
   <frame tileid="2594" duration="300"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="300"/>
   <frame tileid="2168" duration="300"/>
   <frame tileid="2595" duration="300"/>
  </animation>
 </tile>
 <tile id="829">
  <animation>
   <frame tileid="829" duration="300"/>
   <frame tileid="2180" duration="300"/>
   <frame tileid="2607" duration="300"/>
  </animation>
 </tile>
 <tile id="830">
  <animation>
   <frame tileid="830" duration="300"/>
   <frame tileid="2181" duration="300"/>
   <frame tileid="2608" duration="300"/>
  </animation>
 </tile>
 <tile id="831">
  <animation>
   <frame tileid="831" duration="300"/>
   <frame tileid="2182" duration="300"/>
   <frame tileid="2609" duration="300"/>
  </animation>
 </tile>
 <tile id="832">
  <animation>
   <frame tileid="832" duration="300"/>
   <frame tileid="2183" duration="300"/>
   <frame tileid="2610" duration="300"/>
  </animation>
 </tile>
 <tile id="845">
  <animation>
   <frame tileid="845" duration="300"/>
   <frame tileid="2196" duration="300"/>
   <frame tileid="2623" duration="300"/>
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="300"/>
   <frame tileid="2197" duration="300"/>
   <frame tileid="2624" duration="300"/>
  </animation>
 </tile>
 <tile id="847">
  <animation>
   <frame tileid="847" duration="300"/>
   <frame tileid="2198" duration="300"/>
   <frame tileid="2625" duration="300"/>
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="300"/>
   <frame tileid="2199" duration="300"/>
   <frame tileid="2626" duration="300"/>
  </animation>
 </tile>
 <tile id="849">
  <animation>
   <frame tileid="849" duration="300"/>
   <frame tileid="2200" duration="300"/>
   <frame tileid="2627" duration="300"/>
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="300"/>
   <frame tileid="2201" duration="300"/>
   <frame tileid="2628" duration="300"/>
  </animation>
 </tile>
 <tile id="851">
  <animation>
   <frame tileid="851" duration="300"/>
   <frame tileid="2202" duration="300"/>
   <frame tileid="2629" duration="300"/>
  </animation>
 </tile>
 <tile id="852">
  <animation>
   <frame tileid="852" duration="300"/>
   <frame tileid="2203" duration="300"/>
   <frame tileid="2630" duration="300"/>
  </animation>
 </tile>
 <tile id="853">
  <animation>
   <frame tileid="853" duration="300"/>
   <frame tileid="2204" duration="300"/>
   <frame tileid="2631" duration="300"/>
  </animation>
 </tile>
 <tile id="889">
  <animation>
   <frame tileid="889" duration="300"/>
   <frame tileid="2240" duration="300"/>
   <frame tileid="2667" duration="300"/>
  </animation>
 </tile>
 <tile id="890">
  <animation>
   <frame tileid="890" duration="300"/>
   <frame tileid="2241" duration="300"/>
   <frame tileid="2668" duration="300"/>
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="300"/>
   <frame tileid="2242" duration="300"/>
   <frame tileid="2669" duration="300"/>
  </animation>
 </tile>
 <tile id="892">
  <animation>
   <frame tileid="892" duration="300"/>
   <frame tileid="2243" duration="300"/>
   <frame tileid="2670" duration="300"/>
  </animation>
 </tile>
 <tile id="893">
  <animation>
   <frame tileid="893" duration="300"/>
   <frame tileid="2244" duration="300"/>
   <frame tileid="2671" duration="300"/>
  </animation>
 </tile>
 <tile id="894">
  <animation>
   <frame tileid="894" duration="300"/>
   <frame tileid="2245" duration="300"/>
   <frame tileid="2672" duration="300"/>
  </animation>
 </tile>
 <tile id="895">
  <animation>
   <frame tileid="895" duration="300"/>
   <frame tileid="2246" duration="300"/>
   <frame tileid="2673" duration="300"/>
  </animation>
 </tile>
 <tile id="896">
  <animation>
   <frame tileid="896" duration="300"/>
   <frame tileid="2247" duration="300"/>
   <frame tileid="2674" duration="300"/>
  </animation>
 </tile>
 <tile id="897">
  <animation>
   <frame tileid="897" duration="300"/>
   <frame tileid="2248" duration="300"/>
   <frame tileid="2675" duration="300"/>
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="300"/>
   <frame tileid="2260" duration="300"/>
   <frame tileid="2687" duration="300"/>
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="300"/>
   <frame tileid="2261" duration="300"/>
   <frame tileid="2688" duration="300"/>
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="911" duration="300"/>
   <frame tileid="2262" duration="300"/>
   <frame tileid="2689" duration="300"/>
  </animation>
 </tile>
 <tile id="912">
  <animation>
   <frame tileid="912" duration="300"/>
   <frame tileid="2263" duration="300"/>
   <frame tileid="2690" duration="300"/>
  </animation>
 </tile>
 <tile id="925">
  <animation>
   <frame tileid="925" duration="300"/>
   <frame tileid="2276" duration="300"/>
   <frame tileid="2703" duration="300"/>
  </animation>
 </tile>
 <tile id="926">
  <animation>
   <frame tileid="926" duration="300"/>
   <frame tileid="2277" duration="300"/>
   <frame tileid="2704" duration="300"/>
  </animation>
 </tile>
 <tile id="927">
  <animation>
   <frame tileid="927" duration="300"/>
   <frame tileid="2278" duration="300"/>
   <frame tileid="2705" duration="300"/>
  </animation>
 </tile>
 <tile id="928">
  <animation>
   <frame tileid="928" duration="300"/>
   <frame tileid="2279" duration="300"/>
   <frame tileid="2706" duration="300"/>
  </animation>
 </tile>
 <tile id="929">
  <animation>
   <frame tileid="929" duration="300"/>
   <frame tileid="2280" duration="300"/>
   <frame tileid="2707" duration="300"/>
  </animation>
 </tile>
 <tile id="930">
  <animation>
   <frame tileid="930" duration="300"/>
   <frame tileid="2281" duration="300"/>
   <frame tileid="2708" duration="300"/>
  </animation>
 </tile>
 <tile id="931">
  <animation>
   <frame tileid="931" duration="300"/>
   <frame tileid="2282" duration="300"/>
   <frame tileid="2709" duration="300"/>
  </animation>
 </tile>
 <tile id="932">
  <animation>
   <frame tileid="932" duration="300"/>
   <frame tileid="2283" duration="300"/>
   <frame tileid="2710" duration="300"/>
  </animation>
 </tile>
 <tile id="933">
  <animation>
   <frame tileid="933" duration="300"/>
   <frame tileid="2284" duration="300"/>
   <frame tileid="2711" duration="300"/>
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="300"/>
   <frame tileid="2321" duration="300"/>
   <frame tileid="2748" duration="300"/>
  </animation>
 </tile>
 <tile id="971">
  <animation>
   <frame tileid="971" duration="300"/>
   <frame tileid="2322" duration="300"/>
   <frame tileid="2749" duration="300"/>
  </animation>
 </tile>
 <tile id="972">
  <animation>
   <frame tileid="972" duration="300"/>
   <frame tileid="2323" duration="300"/>
   <frame tileid="2750" duration="300"/>
  </animation>
 </tile>
 <tile id="973">
  <animation>
   <frame tileid="973" duration="300"/>
   <frame tileid="2324" duration="300"/>
   <frame tileid="2751" duration="300"/>
  </animation>
 </tile>
 <tile id="974">
  <animation>
   <frame tileid="974" duration="300"/>
   <frame tileid="2325" duration="300"/>
   <frame tileid="2752" duration="300"/>
  </animation>
 </tile>
 <tile id="975">
  <animation>
   <frame tileid="975" duration="300"/>
   <frame tileid="2326" duration="300"/>
   <frame tileid="2753" duration="300"/>
  </animation>
 </tile>
 <tile id="976">
  <animation>
   <frame tileid="976" duration="300"/>
   <frame tileid="2327" duration="300"/>
   <frame tileid="2754" duration="300"/>
  </animation>
 </tile>
 <tile id="977">
  <animation>
   <frame tileid="977" duration="300"/>
   <frame tileid="2328" duration="300"/>
   <frame tileid="2755" duration="300"/>
  </animation>
 </tile>
 <tile id="989">
  <animation>
   <frame tileid="989" duration="300"/>
   <frame tileid="2340" duration="300"/>
   <frame tileid="2767" duration="300"/>
  </animation>
 </tile>
 <tile id="990">
  <animation>
   <frame tileid="990" duration="300"/>
   <frame tileid="2341" duration="300"/>
   <frame tileid="2768" duration="300"/>
  </animation>
 </tile>
 <tile id="991">
  <animation>
   <frame tileid="991" duration="300"/>
   <frame tileid="2342" duration="300"/>
   <frame tileid="2769" duration="300"/>
  </animation>
 </tile>
 <tile id="992">
  <animation>
   <frame tileid="992" duration="300"/>
   <frame tileid="2343" duration="300"/>
   <frame tileid="2770" duration="300"/>
  </animation>
 </tile>
 <tile id="1005">
  <animation>
   <frame tileid="1005" duration="300"/>
   <frame tileid="2356" duration="300"/>
   <frame tileid="2783" duration="300"/>
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="300"/>
   <frame tileid="2357" duration="300"/>
   <frame tileid="2784" duration="300"/>
  </animation>
 </tile>
 <tile id="1007">
  <animation>
   <frame tileid="1007" duration="300"/>
   <frame tileid="2358" duration="300"/>
   <frame tileid="2785" duration="300"/>
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="300"/>
   <frame tileid="2359" duration="300"/>
   <frame tileid="2786" duration="300"/>
  </animation>
 </tile>
 <tile id="1009">
  <animation>
   <frame tileid="1009" duration="300"/>
   <frame tileid="2360" duration="300"/>
   <frame tileid="2787" duration="300"/>
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="300"/>
   <frame tileid="2361" duration="300"/>
   <frame tileid="2788" duration="300"/>
  </animation>
 </tile>
 <tile id="1011">
  <animation>
   <frame tileid="1011" duration="300"/>
   <frame tileid="2362" duration="300"/>
   <frame tileid="2789" duration="300"/>
  </animation>
 </tile>
 <tile id="1012">
  <animation>
   <frame tileid="1012" duration="300"/>
   <frame tileid="2363" duration="300"/>
   <frame tileid="2790" duration="300"/>
  </animation>
 </tile>
 <tile id="1050">
  <animation>
   <frame tileid="1050" duration="300"/>
   <frame tileid="2401" duration="300"/>
   <frame tileid="2828" duration="300"/>
  </animation>
 </tile>
 <tile id="1051">
  <animation>
   <frame tileid="1051" duration="300"/>
   <frame tileid="2402" duration="300"/>
   <frame tileid="2829" duration="300"/>
  </animation>
 </tile>
 <tile id="1052">
  <animation>
   <frame tileid="1052" duration="300"/>
   <frame tileid="2403" duration="300"/>
   <frame tileid="2830" duration="300"/>
  </animation>
 </tile>
 <tile id="1053">
  <animation>
   <frame tileid="1053" duration="300"/>
   <frame tileid="2404" duration="300"/>
   <frame tileid="2831" duration="300"/>
  </animation>
 </tile>
 <tile id="1054">
  <animation>
   <frame tileid="1054" duration="300"/>
   <frame tileid="2405" duration="300"/>
   <frame tileid="2832" duration="300"/>
  </animation>
 </tile>
 <tile id="1055">
  <animation>
   <frame tileid="1055" duration="300"/>
   <frame tileid="2406" duration="300"/>
   <frame tileid="2833" duration="300"/>
  </animation>
 </tile>
 <tile id="1056">
  <animation>
   <frame tileid="1056" duration="300"/>
   <frame tileid="2407" duration="300"/>
   <frame tileid="2834" duration="300"/>
  </animation>
 </tile>
 <tile id="1057">
  <animation>
   <frame tileid="1057" duration="300"/>
   <frame tileid="2408" duration="300"/>
   <frame tileid="2835" duration="300"/>
  </animation>
 </tile>
 <tile id="1069">
  <animation>
   <frame tileid="1069" duration="300"/>
   <frame tileid="2420" duration="300"/>
   <frame tileid="2847" duration="300"/>
  </animation>
 </tile>
 <tile id="1070">
  <animation>
   <frame tileid="1070" duration="300"/>
   <frame tileid="2421" duration="300"/>
   <frame tileid="2848" duration="300"/>
  </animation>
 </tile>
 <tile id="1071">
  <animation>
   <frame tileid="1071" duration="300"/>
   <frame tileid="2422" duration="300"/>
   <frame tileid="2849" duration="300"/>
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="300"/>
   <frame tileid="2423" duration="300"/>
   <frame tileid="2850" duration="300"/>
  </animation>
 </tile>
 <tile id="1086">
  <animation>
   <frame tileid="1086" duration="300"/>
   <frame tileid="2437" duration="300"/>
   <frame tileid="2864" duration="300"/>
  </animation>
 </tile>
 <tile id="1087">
  <animation>
   <frame tileid="1087" duration="300"/>
   <frame tileid="2438" duration="300"/>
   <frame tileid="2865" duration="300"/>
  </animation>
 </tile>
 <tile id="1088">
  <animation>
   <frame tileid="1088" duration="300"/>
   <frame tileid="2439" duration="300"/>
   <frame tileid="2866" duration="300"/>
  </animation>
 </tile>
 <tile id="1089">
  <animation>
   <frame tileid="1089" duration="300"/>
   <frame tileid="2440" duration="300"/>
   <frame tileid="2867" duration="300"/>
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1090" duration="300"/>
   <frame tileid="2441" duration="300"/>
   <frame tileid="2868" duration="300"/>
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="300"/>
   <frame tileid="2442" duration="300"/>
   <frame tileid="2869" duration="300"/>
  </animation>
 </tile>
 <tile id="1133">
  <animation>
   <frame tileid="1133" duration="300"/>
   <frame tileid="2484" duration="300"/>
   <frame tileid="2911" duration="300"/>
  </animation>
 </tile>
 <tile id="1134">
  <animation>
   <frame tileid="1134" duration="300"/>
   <frame tileid="2485" duration="300"/>
   <frame tileid="2912" duration="300"/>
  </animation>
 </tile>
 <tile id="1135">
  <animation>
   <frame tileid="1135" duration="300"/>
   <frame tileid="2486" duration="300"/>
   <frame tileid="2913" duration="300"/>
  </animation>
 </tile>
 <tile id="1149">
  <animation>
   <frame tileid="1149" duration="300"/>
   <frame tileid="2500" duration="300"/>
   <frame tileid="2927" duration="300"/>
  </animation>
 </tile>
 <tile id="1150">
  <animation>
   <frame tileid="1150" duration="300"/>
   <frame tileid="2501" duration="300"/>
   <frame tileid="2928" duration="300"/>
  </animation>
 </tile>
 <tile id="1151">
  <animation>
   <frame tileid="1151" duration="300"/>
   <frame tileid="2502" duration="300"/>
   <frame tileid="2929" duration="300"/>
  </animation>
 </tile>
 <tile id="1152">
  <animation>
   <frame tileid="1152" duration="300"/>
   <frame tileid="2503" duration="300"/>
   <frame tileid="2930" duration="300"/>
  </animation>
 </tile>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="300"/>
   <frame tileid="2504" duration="300"/>
   <frame tileid="2931" duration="300"/>
  </animation>
 </tile>
 <tile id="1166">
  <animation>
   <frame tileid="1166" duration="300"/>
   <frame tileid="2517" duration="300"/>
   <frame tileid="2944" duration="300"/>
  </animation>
 </tile>
 <tile id="1167">
  <animation>
   <frame tileid="1167" duration="300"/>
   <frame tileid="2518" duration="300"/>
   <frame tileid="2945" duration="300"/>
  </animation>
 </tile>
 <tile id="1168">
  <animation>
   <frame tileid="1168" duration="300"/>
   <frame tileid="2519" duration="300"/>
   <frame tileid="2946" duration="300"/>
  </animation>
 </tile>
 <tile id="1169">
  <animation>
   <frame tileid="1169" duration="300"/>
   <frame tileid="2520" duration="300"/>
   <frame tileid="2947" duration="300"/>
  </animation>
 </tile>
 <tile id="1170">
  <animation>
   <frame tileid="1170" duration="300"/>
   <frame tileid="2521" duration="300"/>
   <frame tileid="2948" duration="300"/>
  </animation>
 </tile>
 <tile id="1213">
  <animation>
   <frame tileid="1213" duration="300"/>
   <frame tileid="2564" duration="300"/>
   <frame tileid="2991" duration="300"/>
  </animation>
 </tile>
 <tile id="1214">
  <animation>
   <frame tileid="1214" duration="300"/>
   <frame tileid="2565" duration="300"/>
   <frame tileid="2992" duration="300"/>
  </animation>
 </tile>
 <tile id="1215">
  <animation>
   <frame tileid="1215" duration="300"/>
   <frame tileid="2566" duration="300"/>
   <frame tileid="2993" duration="300"/>
  </animation>
 </tile>
 <tile id="1230">
  <animation>
   <frame tileid="1230" duration="300"/>
   <frame tileid="2581" duration="300"/>
   <frame tileid="3008" duration="300"/>
  </animation>
 </tile>
 <tile id="1231">
  <animation>
   <frame tileid="1231" duration="300"/>
   <frame tileid="2582" duration="300"/>
   <frame tileid="3009" duration="300"/>
  </animation>
 </tile>
 <tile id="1232">
  <animation>
   <frame tileid="1232" duration="300"/>
   <frame tileid="2583" duration="300"/>
   <frame tileid="3010" duration="300"/>
  </animation>
 </tile>
 <tile id="1233">
  <animation>
   <frame tileid="1233" duration="300"/>
   <frame tileid="2584" duration="300"/>
   <frame tileid="3011" duration="300"/>
  </animation>
 </tile>
 <tile id="1247">
  <animation>
   <frame tileid="1247" duration="300"/>
   <frame tileid="2598" duration="300"/>
   <frame tileid="3025" duration="300"/>
  </animation>
 </tile>
 <tile id="1248">
  <animation>
   <frame tileid="1248" duration="300"/>
   <frame tileid="2599" duration="300"/>
   <frame tileid="3026" duration="300"/>
  </animation>
 </tile>
 <tile id="1249">
  <animation>
   <frame tileid="1249" duration="300"/>
   <frame tileid="2600" duration="300"/>
   <frame tileid="3027" duration="300"/>
  </animation>
 </tile>
 <tile id="1250">
  <animation>
   <frame tileid="1250" duration="300"/>
   <frame tileid="2601" duration="300"/>
   <frame tileid="3028" duration="300"/>
  </animation>
 </tile>
 <tile id="1292">
  <animation>
   <frame tileid="1292" duration="300"/>
   <frame tileid="2643" duration="300"/>
   <frame tileid="3070" duration="300"/>
  </animation>
 </tile>
 <tile id="1293">
  <animation>
   <frame tileid="1293" duration="300"/>
   <frame tileid="2644" duration="300"/>
   <frame tileid="3071" duration="300"/>
  </animation>
 </tile>
 <tile id="1294">
  <animation>
   <frame tileid="1294" duration="300"/>
   <frame tileid="2645" duration="300"/>
   <frame tileid="3072" duration="300"/>
  </animation>
 </tile>
 <tile id="1310">
  <animation>
   <frame tileid="1310" duration="300"/>
   <frame tileid="2661" duration="300"/>
   <frame tileid="3088" duration="300"/>
  </animation>
 </tile>
 <tile id="1311">
  <animation>
   <frame tileid="1311" duration="300"/>
   <frame tileid="2662" duration="300"/>
   <frame tileid="3089" duration="300"/>
  </animation>
 </tile>
 <tile id="1312">
  <animation>
   <frame tileid="1312" duration="300"/>
   <frame tileid="2663" duration="300"/>
   <frame tileid="3090" duration="300"/>
  </animation>
 </tile>
 <tile id="1328">
  <animation>
   <frame tileid="1328" duration="300"/>
   <frame tileid="2679" duration="300"/>
   <frame tileid="3106" duration="300"/>
  </animation>
 </tile>
 <tile id="1329">
  <animation>
   <frame tileid="1329" duration="300"/>
   <frame tileid="2680" duration="300"/>
   <frame tileid="3107" duration="300"/>
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="300"/>
   <frame tileid="2681" duration="300"/>
   <frame tileid="3108" duration="300"/>
  </animation>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1331" duration="300"/>
   <frame tileid="2682" duration="300"/>
   <frame tileid="3109" duration="300"/>
  </animation>
 </tile>
 <tile id="1372">
  <animation>
   <frame tileid="1372" duration="300"/>
   <frame tileid="2723" duration="300"/>
   <frame tileid="3150" duration="300"/>
  </animation>
 </tile>
 <tile id="1373">
  <animation>
   <frame tileid="1373" duration="300"/>
   <frame tileid="2724" duration="300"/>
   <frame tileid="3151" duration="300"/>
  </animation>
 </tile>
 <tile id="1374">
  <animation>
   <frame tileid="1374" duration="300"/>
   <frame tileid="2725" duration="300"/>
   <frame tileid="3152" duration="300"/>
  </animation>
 </tile>
 <tile id="1390">
  <animation>
   <frame tileid="1390" duration="300"/>
   <frame tileid="2741" duration="300"/>
   <frame tileid="3168" duration="300"/>
  </animation>
 </tile>
 <tile id="1391">
  <animation>
   <frame tileid="1391" duration="300"/>
   <frame tileid="2742" duration="300"/>
   <frame tileid="3169" duration="300"/>
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="300"/>
   <frame tileid="2743" duration="300"/>
   <frame tileid="3170" duration="300"/>
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="300"/>
   <frame tileid="2744" duration="300"/>
   <frame tileid="3171" duration="300"/>
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1409" duration="300"/>
   <frame tileid="2760" duration="300"/>
   <frame tileid="3187" duration="300"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="300"/>
   <frame tileid="2761" duration="300"/>
   <frame tileid="3188" duration="300"/>
  </animation>
 </tile>
 <tile id="1411">
  <animation>
   <frame tileid="1411" duration="300"/>
   <frame tileid="2762" duration="300"/>
   <frame tileid="3189" duration="300"/>
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1451" duration="300"/>
   <frame tileid="2802" duration="300"/>
   <frame tileid="3229" duration="300"/>
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="300"/>
   <frame tileid="2803" duration="300"/>
   <frame tileid="3230" duration="300"/>
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="300"/>
   <frame tileid="2804" duration="300"/>
   <frame tileid="3231" duration="300"/>
  </animation>
 </tile>
 <tile id="1470">
  <animation>
   <frame tileid="1470" duration="300"/>
   <frame tileid="2821" duration="300"/>
   <frame tileid="3248" duration="300"/>
  </animation>
 </tile>
 <tile id="1471">
  <animation>
   <frame tileid="1471" duration="300"/>
   <frame tileid="2822" duration="300"/>
   <frame tileid="3249" duration="300"/>
  </animation>
 </tile>
 <tile id="1472">
  <animation>
   <frame tileid="1472" duration="300"/>
   <frame tileid="2823" duration="300"/>
   <frame tileid="3250" duration="300"/>
  </animation>
 </tile>
 <tile id="1473">
  <animation>
   <frame tileid="1473" duration="300"/>
   <frame tileid="2824" duration="300"/>
   <frame tileid="3251" duration="300"/>
  </animation>
 </tile>
 <tile id="1489">
  <animation>
   <frame tileid="1489" duration="300"/>
   <frame tileid="2840" duration="300"/>
   <frame tileid="3267" duration="300"/>
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1490" duration="300"/>
   <frame tileid="2841" duration="300"/>
   <frame tileid="3268" duration="300"/>
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="300"/>
   <frame tileid="2842" duration="300"/>
   <frame tileid="3269" duration="300"/>
  </animation>
 </tile>
 <tile id="1531">
  <animation>
   <frame tileid="1531" duration="300"/>
   <frame tileid="2882" duration="300"/>
   <frame tileid="3309" duration="300"/>
  </animation>
 </tile>
 <tile id="1532">
  <animation>
   <frame tileid="1532" duration="300"/>
   <frame tileid="2883" duration="300"/>
   <frame tileid="3310" duration="300"/>
  </animation>
 </tile>
 <tile id="1533">
  <animation>
   <frame tileid="1533" duration="300"/>
   <frame tileid="2884" duration="300"/>
   <frame tileid="3311" duration="300"/>
  </animation>
 </tile>
 <tile id="1550">
  <animation>
   <frame tileid="1550" duration="300"/>
   <frame tileid="2901" duration="300"/>
   <frame tileid="3328" duration="300"/>
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="1551" duration="300"/>
   <frame tileid="2902" duration="300"/>
   <frame tileid="3329" duration="300"/>
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="1552" duration="300"/>
   <frame tileid="2903" duration="300"/>
   <frame tileid="3330" duration="300"/>
  </animation>
 </tile>
 <tile id="1553">
  <animation>
   <frame tileid="1553" duration="300"/>
   <frame tileid="2904" duration="300"/>
   <frame tileid="3331" duration="300"/>
  </animation>
 </tile>
 <tile id="1569">
  <animation>
   <frame tileid="1569" duration="300"/>
   <frame tileid="2920" duration="300"/>
   <frame tileid="3347" duration="300"/>
  </animation>
 </tile>
 <tile id="1570">
  <animation>
   <frame tileid="1570" duration="300"/>
   <frame tileid="2921" duration="300"/>
   <frame tileid="3348" duration="300"/>
  </animation>
 </tile>
 <tile id="1571">
  <animation>
   <frame tileid="1571" duration="300"/>
   <frame tileid="2922" duration="300"/>
   <frame tileid="3349" duration="300"/>
  </animation>
 </tile>
 <tile id="1611">
  <animation>
   <frame tileid="1611" duration="300"/>
   <frame tileid="2962" duration="300"/>
   <frame tileid="3389" duration="300"/>
  </animation>
 </tile>
 <tile id="1612">
  <animation>
   <frame tileid="1612" duration="300"/>
   <frame tileid="2963" duration="300"/>
   <frame tileid="3390" duration="300"/>
  </animation>
 </tile>
 <tile id="1613">
  <animation>
   <frame tileid="1613" duration="300"/>
   <frame tileid="2964" duration="300"/>
   <frame tileid="3391" duration="300"/>
  </animation>
 </tile>
 <tile id="1630">
  <animation>
   <frame tileid="1630" duration="300"/>
   <frame tileid="2981" duration="300"/>
   <frame tileid="3408" duration="300"/>
  </animation>
 </tile>
 <tile id="1631">
  <animation>
   <frame tileid="1631" duration="300"/>
   <frame tileid="2982" duration="300"/>
   <frame tileid="3409" duration="300"/>
  </animation>
 </tile>
 <tile id="1632">
  <animation>
   <frame tileid="1632" duration="300"/>
   <frame tileid="2983" duration="300"/>
   <frame tileid="3410" duration="300"/>
  </animation>
 </tile>
 <tile id="1633">
  <animation>
   <frame tileid="1633" duration="300"/>
   <frame tileid="2984" duration="300"/>
   <frame tileid="3411" duration="300"/>
  </animation>
 </tile>
 <tile id="1649">
  <animation>
   <frame tileid="1649" duration="300"/>
   <frame tileid="3000" duration="300"/>
   <frame tileid="3427" duration="300"/>
  </animation>
 </tile>
 <tile id="1650">
  <animation>
   <frame tileid="1650" duration="300"/>
   <frame tileid="3001" duration="300"/>
   <frame tileid="3428" duration="300"/>
  </animation>
 </tile>
 <tile id="1651">
  <animation>
   <frame tileid="1651" duration="300"/>
   <frame tileid="3002" duration="300"/>
   <frame tileid="3429" duration="300"/>
  </animation>
 </tile>
 <tile id="1691">
  <animation>
   <frame tileid="1691" duration="300"/>
   <frame tileid="3042" duration="300"/>
   <frame tileid="3469" duration="300"/>
  </animation>
 </tile>
 <tile id="1692">
  <animation>
   <frame tileid="1692" duration="300"/>
   <frame tileid="3043" duration="300"/>
   <frame tileid="3470" duration="300"/>
  </animation>
 </tile>
 <tile id="1693">
  <animation>
   <frame tileid="1693" duration="300"/>
   <frame tileid="3044" duration="300"/>
   <frame tileid="3471" duration="300"/>
  </animation>
 </tile>
 <tile id="1710">
  <animation>
   <frame tileid="1710" duration="300"/>
   <frame tileid="3061" duration="300"/>
   <frame tileid="3488" duration="300"/>
  </animation>
 </tile>
 <tile id="1711">
  <animation>
   <frame tileid="1711" duration="300"/>
   <frame tileid="3062" duration="300"/>
   <frame tileid="3489" duration="300"/>
  </animation>
 </tile>
 <tile id="1712">
  <animation>
   <frame tileid="1712" duration="300"/>
   <frame tileid="3063" duration="300"/>
   <frame tileid="3490" duration="300"/>
  </animation>
 </tile>
 <tile id="1713">
  <animation>
   <frame tileid="1713" duration="300"/>
   <frame tileid="3064" duration="300"/>
   <frame tileid="3491" duration="300"/>
  </animation>
 </tile>
 <tile id="1729">
  <animation>
   <frame tileid="1729" duration="300"/>
   <frame tileid="3080" duration="300"/>
   <frame tileid="3507" duration="300"/>
  </animation>
 </tile>
 <tile id="1730">
  <animation>
   <frame tileid="1730" duration="300"/>
   <frame tileid="3081" duration="300"/>
   <frame tileid="3508" duration="300"/>
  </animation>
 </tile>
 <tile id="1731">
  <animation>
   <frame tileid="1731" duration="300"/>
   <frame tileid="3082" duration="300"/>
   <frame tileid="3509" duration="300"/>
  </animation>
 </tile>
 <tile id="1771">
  <animation>
   <frame tileid="1771" duration="300"/>
   <frame tileid="3122" duration="300"/>
   <frame tileid="3549" duration="300"/>
  </animation>
 </tile>
 <tile id="1772">
  <animation>
   <frame tileid="1772" duration="300"/>
   <frame tileid="3123" duration="300"/>
   <frame tileid="3550" duration="300"/>
  </animation>
 </tile>
 <tile id="1790">
  <animation>
   <frame tileid="1790" duration="300"/>
   <frame tileid="3141" duration="300"/>
   <frame tileid="3568" duration="300"/>
  </animation>
 </tile>
 <tile id="1791">
  <animation>
   <frame tileid="1791" duration="300"/>
   <frame tileid="3142" duration="300"/>
   <frame tileid="3569" duration="300"/>
  </animation>
 </tile>
 <tile id="1792">
  <animation>
   <frame tileid="1792" duration="300"/>
   <frame tileid="3143" duration="300"/>
   <frame tileid="3570" duration="300"/>
  </animation>
 </tile>
 <tile id="1793">
  <animation>
   <frame tileid="1793" duration="300"/>
   <frame tileid="3144" duration="300"/>
   <frame tileid="3571" duration="300"/>
  </animation>
 </tile>
 <tile id="1809">
  <animation>
   <frame tileid="1809" duration="300"/>
   <frame tileid="3160" duration="300"/>
   <frame tileid="3587" duration="300"/>
  </animation>
 </tile>
 <tile id="1810">
  <animation>
   <frame tileid="1810" duration="300"/>
   <frame tileid="3161" duration="300"/>
   <frame tileid="3588" duration="300"/>
  </animation>
 </tile>
 <tile id="1811">
  <animation>
   <frame tileid="1811" duration="300"/>
   <frame tileid="3162" duration="300"/>
   <frame tileid="3589" duration="300"/>
  </animation>
 </tile>
 <tile id="1851">
  <animation>
   <frame tileid="1851" duration="300"/>
   <frame tileid="3202" duration="300"/>
   <frame tileid="3629" duration="300"/>
  </animation>
 </tile>
 <tile id="1852">
  <animation>
   <frame tileid="1852" duration="300"/>
   <frame tileid="3203" duration="300"/>
   <frame tileid="3630" duration="300"/>
  </animation>
 </tile>
 <tile id="1853">
  <animation>
   <frame tileid="1853" duration="300"/>
   <frame tileid="3204" duration="300"/>
   <frame tileid="3631" duration="300"/>
  </animation>
 </tile>
 <tile id="1870">
  <animation>
   <frame tileid="1870" duration="300"/>
   <frame tileid="3221" duration="300"/>
   <frame tileid="3648" duration="300"/>
  </animation>
 </tile>
 <tile id="1871">
  <animation>
   <frame tileid="1871" duration="300"/>
   <frame tileid="3222" duration="300"/>
   <frame tileid="3649" duration="300"/>
  </animation>
 </tile>
 <tile id="1872">
  <animation>
   <frame tileid="1872" duration="300"/>
   <frame tileid="3223" duration="300"/>
   <frame tileid="3650" duration="300"/>
  </animation>
 </tile>
 <tile id="1873">
  <animation>
   <frame tileid="1873" duration="300"/>
   <frame tileid="3224" duration="300"/>
   <frame tileid="3651" duration="300"/>
  </animation>
 </tile>
 <tile id="1888">
  <animation>
   <frame tileid="1888" duration="300"/>
   <frame tileid="3239" duration="300"/>
   <frame tileid="3666" duration="300"/>
  </animation>
 </tile>
 <tile id="1889">
  <animation>
   <frame tileid="1889" duration="300"/>
   <frame tileid="3240" duration="300"/>
   <frame tileid="3667" duration="300"/>
  </animation>
 </tile>
 <tile id="1890">
  <animation>
   <frame tileid="1890" duration="300"/>
   <frame tileid="3241" duration="300"/>
   <frame tileid="3668" duration="300"/>
  </animation>
 </tile>
 <tile id="1931">
  <animation>
   <frame tileid="1931" duration="300"/>
   <frame tileid="3282" duration="300"/>
   <frame tileid="3709" duration="300"/>
  </animation>
 </tile>
 <tile id="1932">
  <animation>
   <frame tileid="1932" duration="300"/>
   <frame tileid="3283" duration="300"/>
   <frame tileid="3710" duration="300"/>
  </animation>
 </tile>
 <tile id="1933">
  <animation>
   <frame tileid="1933" duration="300"/>
   <frame tileid="3284" duration="300"/>
   <frame tileid="3711" duration="300"/>
  </animation>
 </tile>
 <tile id="1950">
  <animation>
   <frame tileid="1950" duration="300"/>
   <frame tileid="3301" duration="300"/>
   <frame tileid="3728" duration="300"/>
  </animation>
 </tile>
 <tile id="1951">
  <animation>
   <frame tileid="1951" duration="300"/>
   <frame tileid="3302" duration="300"/>
   <frame tileid="3729" duration="300"/>
  </animation>
 </tile>
 <tile id="1952">
  <animation>
   <frame tileid="1952" duration="300"/>
   <frame tileid="3303" duration="300"/>
   <frame tileid="3730" duration="300"/>
  </animation>
 </tile>
 <tile id="1953">
  <animation>
   <frame tileid="1953" duration="300"/>
   <frame tileid="3304" duration="300"/>
   <frame tileid="3731" duration="300"/>
  </animation>
 </tile>
 <tile id="1968">
  <animation>
   <frame tileid="1968" duration="300"/>
   <frame tileid="3319" duration="300"/>
   <frame tileid="3746" duration="300"/>
  </animation>
 </tile>
 <tile id="1969">
  <animation>
   <frame tileid="1969" duration="300"/>
   <frame tileid="3320" duration="300"/>
   <frame tileid="3747" duration="300"/>
  </animation>
 </tile>
 <tile id="1970">
  <animation>
   <frame tileid="1970" duration="300"/>
   <frame tileid="3321" duration="300"/>
   <frame tileid="3748" duration="300"/>
  </animation>
 </tile>
 <tile id="2011">
  <animation>
   <frame tileid="2011" duration="300"/>
   <frame tileid="3362" duration="300"/>
   <frame tileid="3789" duration="300"/>
  </animation>
 </tile>
 <tile id="2012">
  <animation>
   <frame tileid="2012" duration="300"/>
   <frame tileid="3363" duration="300"/>
   <frame tileid="3790" duration="300"/>
  </animation>
 </tile>
 <tile id="2013">
  <animation>
   <frame tileid="2013" duration="300"/>
   <frame tileid="3364" duration="300"/>
   <frame tileid="3791" duration="300"/>
  </animation>
 </tile>
 <tile id="2030">
  <animation>
   <frame tileid="2030" duration="300"/>
   <frame tileid="3381" duration="300"/>
   <frame tileid="3808" duration="300"/>
  </animation>
 </tile>
 <tile id="2031">
  <animation>
   <frame tileid="2031" duration="300"/>
   <frame tileid="3382" duration="300"/>
   <frame tileid="3809" duration="300"/>
  </animation>
 </tile>
 <tile id="2032">
  <animation>
   <frame tileid="2032" duration="300"/>
   <frame tileid="3383" duration="300"/>
   <frame tileid="3810" duration="300"/>
  </animation>
 </tile>
 <tile id="2033">
  <animation>
   <frame tileid="2033" duration="300"/>
   <frame tileid="3384" duration="300"/>
   <frame tileid="3811" duration="300"/>
  </animation>
 </tile>
 <tile id="2054">
  <animation>
   <frame tileid="2054" duration="260"/>
   <frame tileid="1990" duration="260"/>
   <frame tileid="3590" duration="260"/>
  </animation>
 </tile>
 <tile id="2055">
  <animation>
   <frame tileid="2055" duration="260"/>
   <frame tileid="1991" duration="260"/>
   <frame tileid="3591" duration="260"/>
  </animation>
 </tile>
 <tile id="2056">
  <animation>
   <frame tileid="2056" duration="260"/>
   <frame tileid="1992" duration="260"/>
   <frame tileid="3592" duration="260"/>
  </animation>
 </tile>
 <tile id="2057">
  <animation>
   <frame tileid="2057" duration="260"/>
   <frame tileid="1993" duration="260"/>
   <frame tileid="3593" duration="260"/>
  </animation>
 </tile>
 <tile id="2058">
  <animation>
   <frame tileid="2058" duration="260"/>
   <frame tileid="1994" duration="260"/>
   <frame tileid="3594" duration="260"/>
  </animation>
 </tile>
 <tile id="2110">
  <animation>
   <frame tileid="2110" duration="300"/>
   <frame tileid="3461" duration="300"/>
   <frame tileid="3888" duration="300"/>
  </animation>
 </tile>
 <tile id="2111">
  <animation>
   <frame tileid="2111" duration="300"/>
   <frame tileid="3462" duration="300"/>
   <frame tileid="3889" duration="300"/>
  </animation>
 </tile>
 <tile id="2112">
  <animation>
   <frame tileid="2112" duration="300"/>
   <frame tileid="3463" duration="300"/>
   <frame tileid="3890" duration="300"/>
  </animation>
 </tile>
 <tile id="2113">
  <animation>
   <frame tileid="2113" duration="300"/>
   <frame tileid="3464" duration="300"/>
   <frame tileid="3891" duration="300"/>
  </animation>
 </tile>
 <tile id="2134">
  <animation>
   <frame tileid="2134" duration="260"/>
   <frame tileid="2070" duration="260"/>
   <frame tileid="3670" duration="260"/>
  </animation>
 </tile>
 <tile id="2135">
  <animation>
   <frame tileid="2135" duration="260"/>
   <frame tileid="2071" duration="260"/>
   <frame tileid="3671" duration="260"/>
  </animation>
 </tile>
 <tile id="2136">
  <animation>
   <frame tileid="2136" duration="260"/>
   <frame tileid="2072" duration="260"/>
   <frame tileid="3672" duration="260"/>
  </animation>
 </tile>
 <tile id="2137">
  <animation>
   <frame tileid="2137" duration="260"/>
   <frame tileid="2073" duration="260"/>
   <frame tileid="3673" duration="260"/>
  </animation>
 </tile>
 <tile id="2138">
  <animation>
   <frame tileid="2138" duration="260"/>
   <frame tileid="2074" duration="260"/>
   <frame tileid="3674" duration="260"/>
  </animation>
 </tile>
 <tile id="2190">
  <animation>
   <frame tileid="2190" duration="300"/>
   <frame tileid="3541" duration="300"/>
   <frame tileid="3968" duration="300"/>
  </animation>
 </tile>
 <tile id="2191">
  <animation>
   <frame tileid="2191" duration="300"/>
   <frame tileid="3542" duration="300"/>
   <frame tileid="3969" duration="300"/>
  </animation>
 </tile>
 <tile id="2192">
  <animation>
   <frame tileid="2192" duration="300"/>
   <frame tileid="3543" duration="300"/>
   <frame tileid="3970" duration="300"/>
  </animation>
 </tile>
 <tile id="2193">
  <animation>
   <frame tileid="2193" duration="300"/>
   <frame tileid="3544" duration="300"/>
   <frame tileid="3971" duration="300"/>
  </animation>
 </tile>
 <tile id="2214">
  <animation>
   <frame tileid="2214" duration="260"/>
   <frame tileid="2150" duration="260"/>
   <frame tileid="3750" duration="260"/>
  </animation>
 </tile>
 <tile id="2215">
  <animation>
   <frame tileid="2215" duration="260"/>
   <frame tileid="2151" duration="260"/>
   <frame tileid="3751" duration="260"/>
  </animation>
 </tile>
 <tile id="2216">
  <animation>
   <frame tileid="2216" duration="260"/>
   <frame tileid="2152" duration="260"/>
   <frame tileid="3752" duration="260"/>
  </animation>
 </tile>
 <tile id="2217">
  <animation>
   <frame tileid="2217" duration="260"/>
   <frame tileid="2153" duration="260"/>
   <frame tileid="3753" duration="260"/>
  </animation>
 </tile>
 <tile id="2218">
  <animation>
   <frame tileid="2218" duration="260"/>
   <frame tileid="2154" duration="260"/>
   <frame tileid="3754" duration="260"/>
  </animation>
 </tile>
 <tile id="2219">
  <animation>
   <frame tileid="2219" duration="260"/>
   <frame tileid="2155" duration="260"/>
   <frame tileid="3755" duration="260"/>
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
 <tile id="2294">
  <animation>
   <frame tileid="2294" duration="260"/>
   <frame tileid="2230" duration="260"/>
   <frame tileid="3830" duration="260"/>
  </animation>
 </tile>
 <tile id="2295">
  <animation>
   <frame tileid="2295" duration="260"/>
   <frame tileid="2231" duration="260"/>
   <frame tileid="3831" duration="260"/>
  </animation>
 </tile>
 <tile id="2296">
  <animation>
   <frame tileid="2296" duration="260"/>
   <frame tileid="2232" duration="260"/>
   <frame tileid="3832" duration="260"/>
  </animation>
 </tile>
 <tile id="2297">
  <animation>
   <frame tileid="2297" duration="260"/>
   <frame tileid="2233" duration="260"/>
   <frame tileid="3833" duration="260"/>
  </animation>
 </tile>
 <tile id="2298">
  <animation>
   <frame tileid="2298" duration="260"/>
   <frame tileid="2234" duration="260"/>
   <frame tileid="3834" duration="260"/>
  </animation>
 </tile>
 <tile id="2299">
  <animation>
   <frame tileid="2299" duration="260"/>
   <frame tileid="2235" duration="260"/>
   <frame tileid="3835" duration="260"/>
  </animation>
 </tile>
 <tile id="2375">
  <animation>
   <frame tileid="2375" duration="260"/>
   <frame tileid="2311" duration="260"/>
   <frame tileid="3911" duration="260"/>
  </animation>
 </tile>
 <tile id="2376">
  <animation>
   <frame tileid="2376" duration="260"/>
   <frame tileid="2312" duration="260"/>
   <frame tileid="3912" duration="260"/>
  </animation>
 </tile>
 <tile id="2377">
  <animation>
   <frame tileid="2377" duration="260"/>
   <frame tileid="2313" duration="260"/>
   <frame tileid="3913" duration="260"/>
  </animation>
 </tile>
 <tile id="2378">
  <animation>
   <frame tileid="2378" duration="260"/>
   <frame tileid="2314" duration="260"/>
   <frame tileid="3914" duration="260"/>
  </animation>
 </tile>
 <tile id="2379">
  <animation>
   <frame tileid="2379" duration="260"/>
   <frame tileid="2315" duration="260"/>
   <frame tileid="3915" duration="260"/>
  </animation>
 </tile>
 <tile id="2455">
  <animation>
   <frame tileid="2455" duration="260"/>
   <frame tileid="2391" duration="260"/>
   <frame tileid="3991" duration="260"/>
  </animation>
 </tile>
 <tile id="2456">
  <animation>
   <frame tileid="2456" duration="260"/>
   <frame tileid="2392" duration="260"/>
   <frame tileid="3992" duration="260"/>
  </animation>
 </tile>
 <tile id="2457">
  <animation>
   <frame tileid="2457" duration="260"/>
   <frame tileid="2393" duration="260"/>
   <frame tileid="3993" duration="260"/>
  </animation>
 </tile>
 <tile id="2458">
  <animation>
   <frame tileid="2458" duration="260"/>
   <frame tileid="2394" duration="260"/>
   <frame tileid="3994" duration="260"/>
  </animation>
 </tile>
 <tile id="2459">
  <animation>
   <frame tileid="2459" duration="260"/>
   <frame tileid="2395" duration="260"/>
   <frame tileid="3995" duration="260"/>
  </animation>
 </tile>
 <tile id="2460">
  <animation>
   <frame tileid="2460" duration="260"/>
   <frame tileid="2396" duration="260"/>
   <frame tileid="3996" duration="260"/>
  </animation>
 </tile>
 <tile id="2535">
  <animation>
   <frame tileid="2535" duration="260"/>
   <frame tileid="2471" duration="260"/>
   <frame tileid="4071" duration="260"/>
  </animation>
 </tile>
 <tile id="2537">
  <animation>
   <frame tileid="2537" duration="260"/>
   <frame tileid="2473" duration="260"/>
   <frame tileid="4073" duration="260"/>
  </animation>
 </tile>
 <tile id="2538">
  <animation>
   <frame tileid="2538" duration="260"/>
   <frame tileid="2474" duration="260"/>
   <frame tileid="4074" duration="260"/>
  </animation>
 </tile>
 <tile id="2539">
  <animation>
   <frame tileid="2539" duration="260"/>
   <frame tileid="2475" duration="260"/>
   <frame tileid="4075" duration="260"/>
  </animation>
 </tile>
 <tile id="2540">
  <animation>
   <frame tileid="2540" duration="260"/>
   <frame tileid="2476" duration="260"/>
   <frame tileid="4076" duration="260"/>
  </animation>
 </tile>
 <tile id="2616">
  <animation>
   <frame tileid="2616" duration="260"/>
   <frame tileid="2552" duration="260"/>
   <frame tileid="4152" duration="260"/>
  </animation>
 </tile>
 <tile id="2617">
  <animation>
   <frame tileid="2617" duration="260"/>
   <frame tileid="2553" duration="260"/>
   <frame tileid="4153" duration="260"/>
  </animation>
 </tile>
 <tile id="2618">
  <animation>
   <frame tileid="2618" duration="260"/>
   <frame tileid="2554" duration="260"/>
   <frame tileid="4154" duration="260"/>
  </animation>
 </tile>
 <tile id="2619">
  <animation>
   <frame tileid="2619" duration="260"/>
   <frame tileid="2555" duration="260"/>
   <frame tileid="4155" duration="260"/>
  </animation>
 </tile>
 <tile id="2620">
  <animation>
   <frame tileid="2620" duration="260"/>
   <frame tileid="2556" duration="260"/>
   <frame tileid="4156" duration="260"/>
  </animation>
 </tile>
 <tile id="2621">
  <animation>
   <frame tileid="2621" duration="260"/>
   <frame tileid="2557" duration="260"/>
   <frame tileid="4157" duration="260"/>
  </animation>
 </tile>
 <tile id="2696">
  <animation>
   <frame tileid="2696" duration="260"/>
   <frame tileid="2632" duration="260"/>
   <frame tileid="4232" duration="260"/>
  </animation>
 </tile>
 <tile id="2697">
  <animation>
   <frame tileid="2697" duration="260"/>
   <frame tileid="2633" duration="260"/>
   <frame tileid="4233" duration="260"/>
  </animation>
 </tile>
 <tile id="2698">
  <animation>
   <frame tileid="2698" duration="260"/>
   <frame tileid="2634" duration="260"/>
   <frame tileid="4234" duration="260"/>
  </animation>
 </tile>
 <tile id="2699">
  <animation>
   <frame tileid="2699" duration="260"/>
   <frame tileid="2635" duration="260"/>
   <frame tileid="4235" duration="260"/>
  </animation>
 </tile>
 <tile id="2700">
  <animation>
   <frame tileid="2700" duration="260"/>
   <frame tileid="2636" duration="260"/>
   <frame tileid="4236" duration="260"/>
  </animation>
 </tile>
 <tile id="2701">
  <animation>
   <frame tileid="2701" duration="260"/>
   <frame tileid="2637" duration="260"/>
   <frame tileid="4237" duration="260"/>
  </animation>
 </tile>
 <tile id="2777">
  <animation>
   <frame tileid="2777" duration="260"/>
   <frame tileid="2713" duration="260"/>
   <frame tileid="4313" duration="260"/>
  </animation>
 </tile>
 <tile id="2778">
  <animation>
   <frame tileid="2778" duration="260"/>
   <frame tileid="2714" duration="260"/>
   <frame tileid="4314" duration="260"/>
  </animation>
 </tile>
 <tile id="2779">
  <animation>
   <frame tileid="2779" duration="260"/>
   <frame tileid="2715" duration="260"/>
   <frame tileid="4315" duration="260"/>
  </animation>
 </tile>
 <tile id="2780">
  <animation>
   <frame tileid="2780" duration="260"/>
   <frame tileid="2716" duration="260"/>
   <frame tileid="4316" duration="260"/>
  </animation>
 </tile>
 <tile id="2781">
  <animation>
   <frame tileid="2781" duration="260"/>
   <frame tileid="2717" duration="260"/>
   <frame tileid="4317" duration="260"/>
  </animation>
 </tile>
 <tile id="2782">
  <animation>
   <frame tileid="2782" duration="260"/>
   <frame tileid="2718" duration="260"/>
   <frame tileid="4318" duration="260"/>
  </animation>
 </tile>
 <tile id="2858">
  <animation>
   <frame tileid="2858" duration="260"/>
   <frame tileid="2794" duration="260"/>
   <frame tileid="4394" duration="260"/>
  </animation>
 </tile>
 <tile id="2859">
  <animation>
   <frame tileid="2859" duration="260"/>
   <frame tileid="2795" duration="260"/>
   <frame tileid="4395" duration="260"/>
  </animation>
 </tile>
 <tile id="2860">
  <animation>
   <frame tileid="2860" duration="260"/>
   <frame tileid="2796" duration="260"/>
   <frame tileid="4396" duration="260"/>
  </animation>
 </tile>
 <tile id="2861">
  <animation>
   <frame tileid="2861" duration="260"/>
   <frame tileid="2797" duration="260"/>
   <frame tileid="4397" duration="260"/>
  </animation>
 </tile>
 <tile id="2862">
  <animation>
   <frame tileid="2862" duration="260"/>
   <frame tileid="2798" duration="260"/>
   <frame tileid="4398" duration="260"/>
  </animation>
 </tile>
 <tile id="2938">
  <animation>
   <frame tileid="2938" duration="260"/>
   <frame tileid="2874" duration="260"/>
   <frame tileid="4474" duration="260"/>
  </animation>
 </tile>
 <tile id="2939">
  <animation>
   <frame tileid="2939" duration="260"/>
   <frame tileid="2875" duration="260"/>
   <frame tileid="4475" duration="260"/>
  </animation>
 </tile>
 <tile id="2940">
  <animation>
   <frame tileid="2940" duration="260"/>
   <frame tileid="2876" duration="260"/>
   <frame tileid="4476" duration="260"/>
  </animation>
 </tile>
 <tile id="2941">
  <animation>
   <frame tileid="2941" duration="260"/>
   <frame tileid="2877" duration="260"/>
   <frame tileid="4477" duration="260"/>
  </animation>
 </tile>
 <tile id="2942">
  <animation>
   <frame tileid="2942" duration="260"/>
   <frame tileid="2878" duration="260"/>
   <frame tileid="4478" duration="260"/>
  </animation>
 </tile>
 <tile id="3018">
  <animation>
   <frame tileid="3018" duration="260"/>
   <frame tileid="2954" duration="260"/>
   <frame tileid="4554" duration="260"/>
  </animation>
 </tile>
 <tile id="3019">
  <animation>
   <frame tileid="3019" duration="260"/>
   <frame tileid="2955" duration="260"/>
   <frame tileid="4555" duration="260"/>
  </animation>
 </tile>
 <tile id="3020">
  <animation>
   <frame tileid="3020" duration="260"/>
   <frame tileid="2956" duration="260"/>
   <frame tileid="4556" duration="260"/>
  </animation>
 </tile>
 <tile id="3021">
  <animation>
   <frame tileid="3021" duration="260"/>
   <frame tileid="2957" duration="260"/>
   <frame tileid="4557" duration="260"/>
  </animation>
 </tile>
 <tile id="3022">
  <animation>
   <frame tileid="3022" duration="260"/>
   <frame tileid="2958" duration="260"/>
   <frame tileid="4558" duration="260"/>
  </animation>
 </tile>
 <tile id="3098">
  <animation>
   <frame tileid="3098" duration="260"/>
   <frame tileid="3034" duration="260"/>
   <frame tileid="4634" duration="260"/>
  </animation>
 </tile>
 <tile id="3099">
  <animation>
   <frame tileid="3099" duration="260"/>
   <frame tileid="3035" duration="260"/>
   <frame tileid="4635" duration="260"/>
  </animation>
 </tile>
 <tile id="3100">
  <animation>
   <frame tileid="3100" duration="260"/>
   <frame tileid="3036" duration="260"/>
   <frame tileid="4636" duration="260"/>
  </animation>
 </tile>
 <tile id="3101">
  <animation>
   <frame tileid="3101" duration="260"/>
   <frame tileid="3037" duration="260"/>
   <frame tileid="4637" duration="260"/>
  </animation>
 </tile>
 <tile id="3102">
  <animation>
   <frame tileid="3102" duration="260"/>
   <frame tileid="3038" duration="260"/>
   <frame tileid="4638" duration="260"/>
  </animation>
 </tile>
 <tile id="3177">
  <animation>
   <frame tileid="3177" duration="260"/>
   <frame tileid="3113" duration="260"/>
   <frame tileid="4713" duration="260"/>
  </animation>
 </tile>
 <tile id="3178">
  <animation>
   <frame tileid="3178" duration="260"/>
   <frame tileid="3114" duration="260"/>
   <frame tileid="4714" duration="260"/>
  </animation>
 </tile>
 <tile id="3179">
  <animation>
   <frame tileid="3179" duration="260"/>
   <frame tileid="3115" duration="260"/>
   <frame tileid="4715" duration="260"/>
  </animation>
 </tile>
 <tile id="3180">
  <animation>
   <frame tileid="3180" duration="260"/>
   <frame tileid="3116" duration="260"/>
   <frame tileid="4716" duration="260"/>
  </animation>
 </tile>
 <tile id="3181">
  <animation>
   <frame tileid="3181" duration="260"/>
   <frame tileid="3117" duration="260"/>
   <frame tileid="4717" duration="260"/>
  </animation>
 </tile>
 <tile id="3257">
  <animation>
   <frame tileid="3257" duration="260"/>
   <frame tileid="3193" duration="260"/>
   <frame tileid="4793" duration="260"/>
  </animation>
 </tile>
 <tile id="3258">
  <animation>
   <frame tileid="3258" duration="260"/>
   <frame tileid="3194" duration="260"/>
   <frame tileid="4794" duration="260"/>
  </animation>
 </tile>
 <tile id="3259">
  <animation>
   <frame tileid="3259" duration="260"/>
   <frame tileid="3195" duration="260"/>
   <frame tileid="4795" duration="260"/>
  </animation>
 </tile>
 <tile id="3260">
  <animation>
   <frame tileid="3260" duration="260"/>
   <frame tileid="3196" duration="260"/>
   <frame tileid="4796" duration="260"/>
  </animation>
 </tile>
 <tile id="3261">
  <animation>
   <frame tileid="3261" duration="260"/>
   <frame tileid="3197" duration="260"/>
   <frame tileid="4797" duration="260"/>
  </animation>
 </tile>
 <tile id="3337">
  <animation>
   <frame tileid="3337" duration="260"/>
   <frame tileid="3273" duration="260"/>
   <frame tileid="4873" duration="260"/>
  </animation>
 </tile>
 <tile id="3338">
  <animation>
   <frame tileid="3338" duration="260"/>
   <frame tileid="3274" duration="260"/>
   <frame tileid="4874" duration="260"/>
  </animation>
 </tile>
 <tile id="3339">
  <animation>
   <frame tileid="3339" duration="260"/>
   <frame tileid="3275" duration="260"/>
   <frame tileid="4875" duration="260"/>
  </animation>
 </tile>
 <tile id="3340">
  <animation>
   <frame tileid="3340" duration="260"/>
   <frame tileid="3276" duration="260"/>
   <frame tileid="4876" duration="260"/>
  </animation>
 </tile>
 <tile id="3341">
  <animation>
   <frame tileid="3341" duration="260"/>
   <frame tileid="3277" duration="260"/>
   <frame tileid="4877" duration="260"/>
  </animation>
 </tile>
 <tile id="3417">
  <animation>
   <frame tileid="3417" duration="260"/>
   <frame tileid="3353" duration="260"/>
   <frame tileid="4953" duration="260"/>
  </animation>
 </tile>
 <tile id="3418">
  <animation>
   <frame tileid="3418" duration="260"/>
   <frame tileid="3354" duration="260"/>
   <frame tileid="4954" duration="260"/>
  </animation>
 </tile>
 <tile id="3419">
  <animation>
   <frame tileid="3419" duration="260"/>
   <frame tileid="3355" duration="260"/>
   <frame tileid="4955" duration="260"/>
  </animation>
 </tile>
 <tile id="3420">
  <animation>
   <frame tileid="3420" duration="260"/>
   <frame tileid="3356" duration="260"/>
   <frame tileid="4956" duration="260"/>
  </animation>
 </tile>
 <tile id="3421">
  <animation>
   <frame tileid="3421" duration="260"/>
   <frame tileid="3357" duration="260"/>
   <frame tileid="4957" duration="260"/>
  </animation>
 </tile>
 <tile id="3497">
  <animation>
   <frame tileid="3497" duration="260"/>
   <frame tileid="3433" duration="260"/>
   <frame tileid="5033" duration="260"/>
  </animation>
 </tile>
 <tile id="3498">
  <animation>
   <frame tileid="3498" duration="260"/>
   <frame tileid="3434" duration="260"/>
   <frame tileid="5034" duration="260"/>
  </animation>
 </tile>
 <tile id="3499">
  <animation>
   <frame tileid="3499" duration="260"/>
   <frame tileid="3435" duration="260"/>
   <frame tileid="5035" duration="260"/>
  </animation>
 </tile>
 <tile id="3500">
  <animation>
   <frame tileid="3500" duration="260"/>
   <frame tileid="3436" duration="260"/>
   <frame tileid="5036" duration="260"/>
  </animation>
 </tile>
 <tile id="3501">
  <animation>
   <frame tileid="3501" duration="260"/>
   <frame tileid="3437" duration="260"/>
   <frame tileid="5037" duration="260"/>
  </animation>
 </tile>
 <tile id="3577">
  <animation>
   <frame tileid="3577" duration="260"/>
   <frame tileid="3513" duration="260"/>
   <frame tileid="5113" duration="260"/>
  </animation>
 </tile>
 <tile id="3578">
  <animation>
   <frame tileid="3578" duration="260"/>
   <frame tileid="3514" duration="260"/>
   <frame tileid="5114" duration="260"/>
  </animation>
 </tile>
 <tile id="3579">
  <animation>
   <frame tileid="3579" duration="260"/>
   <frame tileid="3515" duration="260"/>
   <frame tileid="5115" duration="260"/>
  </animation>
 </tile>
 <tile id="3580">
  <animation>
   <frame tileid="3580" duration="260"/>
   <frame tileid="3516" duration="260"/>
   <frame tileid="5116" duration="260"/>
  </animation>
 </tile>
 <tile id="3581">
  <animation>
   <frame tileid="3581" duration="260"/>
   <frame tileid="3517" duration="260"/>
   <frame tileid="5117" duration="260"/>
  </animation>
 </tile>
 <tile id="8890">
  <animation>
   <frame tileid="8890" duration="320"/>
   <frame tileid="59" duration="320"/>
   <frame tileid="629" duration="320"/>
  </animation>
 </tile>
 <tile id="8891">
  <animation>
   <frame tileid="8891" duration="320"/>
   <frame tileid="60" duration="320"/>
   <frame tileid="630" duration="320"/>
  </animation>
 </tile>
 <tile id="8892">
  <animation>
   <frame tileid="8892" duration="320"/>
   <frame tileid="61" duration="320"/>
   <frame tileid="631" duration="320"/>
  </animation>
 </tile>
 <tile id="8893">
  <animation>
   <frame tileid="8893" duration="320"/>
   <frame tileid="62" duration="320"/>
   <frame tileid="632" duration="320"/>
  </animation>
 </tile>
 <tile id="8894">
  <animation>
   <frame tileid="8894" duration="320"/>
   <frame tileid="63" duration="320"/>
   <frame tileid="633" duration="320"/>
  </animation>
 </tile>
 <tile id="8895">
  <animation>
   <frame tileid="8895" duration="320"/>
   <frame tileid="64" duration="320"/>
   <frame tileid="634" duration="320"/>
  </animation>
 </tile>
 <tile id="8896">
  <animation>
   <frame tileid="8896" duration="320"/>
   <frame tileid="65" duration="320"/>
   <frame tileid="635" duration="320"/>
  </animation>
 </tile>
 <tile id="8897">
  <animation>
   <frame tileid="8897" duration="320"/>
   <frame tileid="66" duration="320"/>
   <frame tileid="636" duration="320"/>
  </animation>
 </tile>
 <tile id="8898">
  <animation>
   <frame tileid="8898" duration="320"/>
   <frame tileid="67" duration="320"/>
   <frame tileid="637" duration="320"/>
  </animation>
 </tile>
 <tile id="8899">
  <animation>
   <frame tileid="8899" duration="320"/>
   <frame tileid="68" duration="320"/>
   <frame tileid="638" duration="320"/>
  </animation>
 </tile>
 <tile id="8900">
  <animation>
   <frame tileid="8900" duration="320"/>
   <frame tileid="69" duration="320"/>
   <frame tileid="639" duration="320"/>
  </animation>
 </tile>
 <tile id="8969">
  <animation>
   <frame tileid="8969" duration="320"/>
   <frame tileid="138" duration="320"/>
   <frame tileid="708" duration="320"/>
  </animation>
 </tile>
 <tile id="8970">
  <animation>
   <frame tileid="8970" duration="320"/>
   <frame tileid="139" duration="320"/>
   <frame tileid="709" duration="320"/>
  </animation>
 </tile>
 <tile id="8971">
  <animation>
   <frame tileid="8971" duration="320"/>
   <frame tileid="140" duration="320"/>
   <frame tileid="710" duration="320"/>
  </animation>
 </tile>
 <tile id="8972">
  <animation>
   <frame tileid="8972" duration="320"/>
   <frame tileid="141" duration="320"/>
   <frame tileid="711" duration="320"/>
  </animation>
 </tile>
 <tile id="8973">
  <animation>
   <frame tileid="8973" duration="320"/>
   <frame tileid="142" duration="320"/>
   <frame tileid="712" duration="320"/>
  </animation>
 </tile>
 <tile id="8974">
  <animation>
   <frame tileid="8974" duration="320"/>
   <frame tileid="143" duration="320"/>
   <frame tileid="713" duration="320"/>
  </animation>
 </tile>
 <tile id="8975">
  <animation>
   <frame tileid="8975" duration="320"/>
   <frame tileid="144" duration="320"/>
   <frame tileid="714" duration="320"/>
  </animation>
 </tile>
 <tile id="8976">
  <animation>
   <frame tileid="8976" duration="320"/>
   <frame tileid="145" duration="320"/>
   <frame tileid="715" duration="320"/>
  </animation>
 </tile>
 <tile id="8977">
  <animation>
   <frame tileid="8977" duration="320"/>
   <frame tileid="146" duration="320"/>
   <frame tileid="716" duration="320"/>
  </animation>
 </tile>
 <tile id="8978">
  <animation>
   <frame tileid="8978" duration="320"/>
   <frame tileid="147" duration="320"/>
   <frame tileid="717" duration="320"/>
  </animation>
 </tile>
 <tile id="8979">
  <animation>
   <frame tileid="8979" duration="320"/>
   <frame tileid="148" duration="320"/>
   <frame tileid="718" duration="320"/>
  </animation>
 </tile>
 <tile id="8980">
  <animation>
   <frame tileid="8980" duration="320"/>
   <frame tileid="149" duration="320"/>
   <frame tileid="719" duration="320"/>
  </animation>
 </tile>
 <tile id="9048">
  <animation>
   <frame tileid="9048" duration="320"/>
   <frame tileid="217" duration="320"/>
   <frame tileid="787" duration="320"/>
  </animation>
 </tile>
 <tile id="9049">
  <animation>
   <frame tileid="9049" duration="320"/>
   <frame tileid="218" duration="320"/>
   <frame tileid="788" duration="320"/>
  </animation>
 </tile>
 <tile id="9050">
  <animation>
   <frame tileid="9050" duration="320"/>
   <frame tileid="219" duration="320"/>
   <frame tileid="789" duration="320"/>
  </animation>
 </tile>
 <tile id="9051">
  <animation>
   <frame tileid="9051" duration="320"/>
   <frame tileid="220" duration="320"/>
   <frame tileid="790" duration="320"/>
  </animation>
 </tile>
 <tile id="9052">
  <animation>
   <frame tileid="9052" duration="320"/>
   <frame tileid="221" duration="320"/>
   <frame tileid="791" duration="320"/>
  </animation>
 </tile>
 <tile id="9053">
  <animation>
   <frame tileid="9053" duration="320"/>
   <frame tileid="222" duration="320"/>
   <frame tileid="792" duration="320"/>
  </animation>
 </tile>
 <tile id="9054">
  <animation>
   <frame tileid="9054" duration="320"/>
   <frame tileid="223" duration="320"/>
   <frame tileid="793" duration="320"/>
  </animation>
 </tile>
 <tile id="9055">
  <animation>
   <frame tileid="9055" duration="320"/>
   <frame tileid="224" duration="320"/>
   <frame tileid="794" duration="320"/>
  </animation>
 </tile>
 <tile id="9056">
  <animation>
   <frame tileid="9056" duration="320"/>
   <frame tileid="225" duration="320"/>
   <frame tileid="795" duration="320"/>
  </animation>
 </tile>
 <tile id="9057">
  <animation>
   <frame tileid="9057" duration="320"/>
   <frame tileid="226" duration="320"/>
   <frame tileid="796" duration="320"/>
  </animation>
 </tile>
 <tile id="9058">
  <animation>
   <frame tileid="9058" duration="320"/>
   <frame tileid="227" duration="320"/>
   <frame tileid="797" duration="320"/>
  </animation>
 </tile>
 <tile id="9059">
  <animation>
   <frame tileid="9059" duration="320"/>
   <frame tileid="228" duration="320"/>
   <frame tileid="798" duration="320"/>
  </animation>
 </tile>
 <tile id="9060">
  <animation>
   <frame tileid="9060" duration="320"/>
   <frame tileid="229" duration="320"/>
   <frame tileid="799" duration="320"/>
  </animation>
 </tile>
 <tile id="9129">
  <animation>
   <frame tileid="9129" duration="320"/>
   <frame tileid="298" duration="320"/>
   <frame tileid="868" duration="320"/>
  </animation>
 </tile>
 <tile id="9130">
  <animation>
   <frame tileid="9130" duration="320"/>
   <frame tileid="299" duration="320"/>
   <frame tileid="869" duration="320"/>
  </animation>
 </tile>
 <tile id="9131">
  <animation>
   <frame tileid="9131" duration="320"/>
   <frame tileid="300" duration="320"/>
   <frame tileid="870" duration="320"/>
  </animation>
 </tile>
 <tile id="9132">
  <animation>
   <frame tileid="9132" duration="320"/>
   <frame tileid="301" duration="320"/>
   <frame tileid="871" duration="320"/>
  </animation>
 </tile>
 <tile id="9133">
  <animation>
   <frame tileid="9133" duration="320"/>
   <frame tileid="302" duration="320"/>
   <frame tileid="872" duration="320"/>
  </animation>
 </tile>
 <tile id="9134">
  <animation>
   <frame tileid="9134" duration="320"/>
   <frame tileid="303" duration="320"/>
   <frame tileid="873" duration="320"/>
  </animation>
 </tile>
 <tile id="9135">
  <animation>
   <frame tileid="9135" duration="320"/>
   <frame tileid="304" duration="320"/>
   <frame tileid="874" duration="320"/>
  </animation>
 </tile>
 <tile id="9136">
  <animation>
   <frame tileid="9136" duration="320"/>
   <frame tileid="305" duration="320"/>
   <frame tileid="875" duration="320"/>
  </animation>
 </tile>
 <tile id="9137">
  <animation>
   <frame tileid="9137" duration="320"/>
   <frame tileid="306" duration="320"/>
   <frame tileid="876" duration="320"/>
  </animation>
 </tile>
 <tile id="9138">
  <animation>
   <frame tileid="9138" duration="320"/>
   <frame tileid="307" duration="320"/>
   <frame tileid="877" duration="320"/>
  </animation>
 </tile>
 <tile id="9140">
  <animation>
   <frame tileid="9140" duration="320"/>
   <frame tileid="309" duration="320"/>
   <frame tileid="879" duration="320"/>
  </animation>
 </tile>
 <tile id="9209">
  <animation>
   <frame tileid="9209" duration="320"/>
   <frame tileid="378" duration="320"/>
   <frame tileid="948" duration="320"/>
  </animation>
 </tile>
 <tile id="9210">
  <animation>
   <frame tileid="9210" duration="320"/>
   <frame tileid="379" duration="320"/>
   <frame tileid="949" duration="320"/>
  </animation>
 </tile>
 <tile id="9211">
  <animation>
   <frame tileid="9211" duration="320"/>
   <frame tileid="380" duration="320"/>
   <frame tileid="950" duration="320"/>
  </animation>
 </tile>
 <tile id="9212">
  <animation>
   <frame tileid="9212" duration="320"/>
   <frame tileid="381" duration="320"/>
   <frame tileid="951" duration="320"/>
  </animation>
 </tile>
 <tile id="9213">
  <animation>
   <frame tileid="9213" duration="320"/>
   <frame tileid="382" duration="320"/>
   <frame tileid="952" duration="320"/>
  </animation>
 </tile>
 <tile id="9214">
  <animation>
   <frame tileid="9214" duration="320"/>
   <frame tileid="383" duration="320"/>
   <frame tileid="953" duration="320"/>
  </animation>
 </tile>
 <tile id="9215">
  <animation>
   <frame tileid="9215" duration="320"/>
   <frame tileid="384" duration="320"/>
   <frame tileid="954" duration="320"/>
  </animation>
 </tile>
 <tile id="9217">
  <animation>
   <frame tileid="9217" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="956" duration="320"/>
  </animation>
 </tile>
 <tile id="9218">
  <animation>
   <frame tileid="9218" duration="320"/>
   <frame tileid="387" duration="320"/>
   <frame tileid="957" duration="320"/>
  </animation>
 </tile>
 <tile id="9220">
  <animation>
   <frame tileid="9220" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="959" duration="320"/>
  </animation>
 </tile>
 <tile id="9290">
  <animation>
   <frame tileid="9290" duration="320"/>
   <frame tileid="459" duration="320"/>
   <frame tileid="1029" duration="320"/>
  </animation>
 </tile>
 <tile id="9291">
  <animation>
   <frame tileid="9291" duration="320"/>
   <frame tileid="460" duration="320"/>
   <frame tileid="1030" duration="320"/>
  </animation>
 </tile>
 <tile id="9292">
  <animation>
   <frame tileid="9292" duration="320"/>
   <frame tileid="461" duration="320"/>
   <frame tileid="1031" duration="320"/>
  </animation>
 </tile>
 <tile id="9293">
  <animation>
   <frame tileid="9293" duration="320"/>
   <frame tileid="462" duration="320"/>
   <frame tileid="1032" duration="320"/>
  </animation>
 </tile>
 <tile id="9294">
  <animation>
   <frame tileid="9294" duration="320"/>
   <frame tileid="463" duration="320"/>
   <frame tileid="1033" duration="320"/>
  </animation>
 </tile>
 <tile id="9295">
  <animation>
   <frame tileid="9295" duration="320"/>
   <frame tileid="464" duration="320"/>
   <frame tileid="1034" duration="320"/>
  </animation>
 </tile>
 <tile id="9296">
  <animation>
   <frame tileid="9296" duration="320"/>
   <frame tileid="465" duration="320"/>
   <frame tileid="1035" duration="320"/>
  </animation>
 </tile>
 <tile id="9297">
  <animation>
   <frame tileid="9297" duration="320"/>
   <frame tileid="466" duration="320"/>
   <frame tileid="1036" duration="320"/>
  </animation>
 </tile>
 <tile id="9299">
  <animation>
   <frame tileid="9299" duration="320"/>
   <frame tileid="468" duration="320"/>
   <frame tileid="1038" duration="320"/>
  </animation>
 </tile>
 <tile id="9300">
  <animation>
   <frame tileid="9300" duration="320"/>
   <frame tileid="469" duration="320"/>
   <frame tileid="1039" duration="320"/>
  </animation>
 </tile>
 <tile id="9370">
  <animation>
   <frame tileid="9370" duration="320"/>
   <frame tileid="539" duration="320"/>
   <frame tileid="1109" duration="320"/>
  </animation>
 </tile>
 <tile id="9371">
  <animation>
   <frame tileid="9371" duration="320"/>
   <frame tileid="540" duration="320"/>
   <frame tileid="1110" duration="320"/>
  </animation>
 </tile>
 <tile id="9372">
  <animation>
   <frame tileid="9372" duration="320"/>
   <frame tileid="541" duration="320"/>
   <frame tileid="1111" duration="320"/>
  </animation>
 </tile>
 <tile id="9373">
  <animation>
   <frame tileid="9373" duration="320"/>
   <frame tileid="542" duration="320"/>
   <frame tileid="1112" duration="320"/>
  </animation>
 </tile>
 <tile id="9374">
  <animation>
   <frame tileid="9374" duration="320"/>
   <frame tileid="543" duration="320"/>
   <frame tileid="1113" duration="320"/>
  </animation>
 </tile>
 <tile id="9375">
  <animation>
   <frame tileid="9375" duration="320"/>
   <frame tileid="544" duration="320"/>
   <frame tileid="1114" duration="320"/>
  </animation>
 </tile>
 <tile id="9376">
  <animation>
   <frame tileid="9376" duration="320"/>
   <frame tileid="545" duration="320"/>
   <frame tileid="1115" duration="320"/>
  </animation>
 </tile>
 <tile id="9377">
  <animation>
   <frame tileid="9377" duration="320"/>
   <frame tileid="546" duration="320"/>
   <frame tileid="1116" duration="320"/>
  </animation>
 </tile>
 <tile id="9378">
  <animation>
   <frame tileid="9378" duration="320"/>
   <frame tileid="547" duration="320"/>
   <frame tileid="1117" duration="320"/>
  </animation>
 </tile>
 <tile id="9379">
  <animation>
   <frame tileid="9379" duration="320"/>
   <frame tileid="548" duration="320"/>
   <frame tileid="1118" duration="320"/>
  </animation>
 </tile>
 <tile id="9380">
  <animation>
   <frame tileid="9380" duration="320"/>
   <frame tileid="549" duration="320"/>
   <frame tileid="1119" duration="320"/>
  </animation>
 </tile>
 <tile id="9452">
  <animation>
   <frame tileid="9452" duration="320"/>
   <frame tileid="621" duration="320"/>
   <frame tileid="1191" duration="320"/>
  </animation>
 </tile>
 <tile id="9453">
  <animation>
   <frame tileid="9453" duration="320"/>
   <frame tileid="622" duration="320"/>
   <frame tileid="1192" duration="320"/>
  </animation>
 </tile>
 <tile id="9454">
  <animation>
   <frame tileid="9454" duration="320"/>
   <frame tileid="623" duration="320"/>
   <frame tileid="1193" duration="320"/>
  </animation>
 </tile>
 <tile id="9455">
  <animation>
   <frame tileid="9455" duration="320"/>
   <frame tileid="624" duration="320"/>
   <frame tileid="1194" duration="320"/>
  </animation>
 </tile>
 <tile id="9456">
  <animation>
   <frame tileid="9456" duration="320"/>
   <frame tileid="625" duration="320"/>
   <frame tileid="1195" duration="320"/>
  </animation>
 </tile>
 <tile id="9458">
  <animation>
   <frame tileid="9458" duration="320"/>
   <frame tileid="627" duration="320"/>
   <frame tileid="1197" duration="320"/>
  </animation>
 </tile>
 <tile id="9533">
  <animation>
   <frame tileid="9533" duration="320"/>
   <frame tileid="702" duration="320"/>
   <frame tileid="1272" duration="320"/>
  </animation>
 </tile>
 <tile id="9534">
  <animation>
   <frame tileid="9534" duration="320"/>
   <frame tileid="703" duration="320"/>
   <frame tileid="1273" duration="320"/>
  </animation>
 </tile>
 <tile id="9536">
  <animation>
   <frame tileid="9536" duration="320"/>
   <frame tileid="705" duration="320"/>
   <frame tileid="1275" duration="320"/>
  </animation>
 </tile>
 <tile id="9537">
  <animation>
   <frame tileid="9537" duration="320"/>
   <frame tileid="706" duration="320"/>
   <frame tileid="1276" duration="320"/>
  </animation>
 </tile>
 <tile id="9538">
  <animation>
   <frame tileid="9538" duration="320"/>
   <frame tileid="707" duration="320"/>
   <frame tileid="1277" duration="320"/>
  </animation>
 </tile>
 <tile id="9613">
  <animation>
   <frame tileid="9613" duration="320"/>
   <frame tileid="782" duration="320"/>
   <frame tileid="1352" duration="320"/>
  </animation>
 </tile>
 <tile id="9614">
  <animation>
   <frame tileid="9614" duration="320"/>
   <frame tileid="783" duration="320"/>
   <frame tileid="1353" duration="320"/>
  </animation>
 </tile>
 <tile id="9615">
  <animation>
   <frame tileid="9615" duration="320"/>
   <frame tileid="784" duration="320"/>
   <frame tileid="1354" duration="320"/>
  </animation>
 </tile>
 <tile id="9616">
  <animation>
   <frame tileid="9616" duration="320"/>
   <frame tileid="785" duration="320"/>
   <frame tileid="1355" duration="320"/>
  </animation>
 </tile>
 <tile id="9693">
  <animation>
   <frame tileid="9693" duration="320"/>
   <frame tileid="862" duration="320"/>
   <frame tileid="1432" duration="320"/>
  </animation>
 </tile>
 <tile id="9694">
  <animation>
   <frame tileid="9694" duration="320"/>
   <frame tileid="863" duration="320"/>
   <frame tileid="1433" duration="320"/>
  </animation>
 </tile>
 <tile id="9695">
  <animation>
   <frame tileid="9695" duration="320"/>
   <frame tileid="864" duration="320"/>
   <frame tileid="1434" duration="320"/>
  </animation>
 </tile>
 <tile id="9773">
  <animation>
   <frame tileid="9773" duration="320"/>
   <frame tileid="942" duration="320"/>
   <frame tileid="1512" duration="320"/>
  </animation>
 </tile>
 <tile id="9774">
  <animation>
   <frame tileid="9774" duration="320"/>
   <frame tileid="943" duration="320"/>
   <frame tileid="1513" duration="320"/>
  </animation>
 </tile>
 <tile id="9775">
  <animation>
   <frame tileid="9775" duration="320"/>
   <frame tileid="944" duration="320"/>
   <frame tileid="1514" duration="320"/>
  </animation>
 </tile>
 <tile id="9853">
  <animation>
   <frame tileid="9853" duration="320"/>
   <frame tileid="1022" duration="320"/>
   <frame tileid="1592" duration="320"/>
  </animation>
 </tile>
 <tile id="9854">
  <animation>
   <frame tileid="9854" duration="320"/>
   <frame tileid="1023" duration="320"/>
   <frame tileid="1593" duration="320"/>
  </animation>
 </tile>
 <tile id="9855">
  <animation>
   <frame tileid="9855" duration="320"/>
   <frame tileid="1024" duration="320"/>
   <frame tileid="1594" duration="320"/>
  </animation>
 </tile>
 <tile id="9933">
  <animation>
   <frame tileid="9933" duration="320"/>
   <frame tileid="1102" duration="320"/>
   <frame tileid="1672" duration="320"/>
  </animation>
 </tile>
 <tile id="9934">
  <animation>
   <frame tileid="9934" duration="320"/>
   <frame tileid="1103" duration="320"/>
   <frame tileid="1673" duration="320"/>
  </animation>
 </tile>
 <tile id="9935">
  <animation>
   <frame tileid="9935" duration="320"/>
   <frame tileid="1104" duration="320"/>
   <frame tileid="1674" duration="320"/>
  </animation>
 </tile>
 <tile id="10013">
  <animation>
   <frame tileid="10013" duration="320"/>
   <frame tileid="1182" duration="320"/>
   <frame tileid="1752" duration="320"/>
  </animation>
 </tile>
 <tile id="10014">
  <animation>
   <frame tileid="10014" duration="320"/>
   <frame tileid="1183" duration="320"/>
   <frame tileid="1753" duration="320"/>
  </animation>
 </tile>
 <tile id="10093">
  <animation>
   <frame tileid="10093" duration="320"/>
   <frame tileid="1262" duration="320"/>
   <frame tileid="1832" duration="320"/>
  </animation>
 </tile>
 <tile id="10094">
  <animation>
   <frame tileid="10094" duration="320"/>
   <frame tileid="1263" duration="320"/>
   <frame tileid="1833" duration="320"/>
  </animation>
 </tile>
 <tile id="10173">
  <animation>
   <frame tileid="10173" duration="320"/>
   <frame tileid="1342" duration="320"/>
   <frame tileid="1912" duration="320"/>
  </animation>
 </tile>
 <tile id="10174">
  <animation>
   <frame tileid="10174" duration="320"/>
   <frame tileid="1343" duration="320"/>
   <frame tileid="1913" duration="320"/>
  </animation>
 </tile>
 <tile id="10175">
  <animation>
   <frame tileid="10175" duration="320"/>
   <frame tileid="1344" duration="320"/>
   <frame tileid="1914" duration="320"/>
  </animation>
 </tile>
</tileset>
