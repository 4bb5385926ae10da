<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard fort" tilewidth="8" tileheight="8" tilecount="3200" columns="64">
 <image source="../../../charset/level/yard/fort.png" width="512" height="400"/>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="190"/>
   <frame tileid="52" duration="190"/>
   <frame tileid="55" duration="190"/>
   <frame tileid="58" duration="190"/>
  </animation>
 </tile>
 <tile id="410">
  <animation>
   <frame tileid="410" duration="190"/>
   <frame tileid="43" duration="190"/>
   <frame tileid="46" duration="190"/>
   <frame tileid="49" duration="190"/>
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="190"/>
   <frame tileid="44" duration="190"/>
   <frame tileid="47" duration="190"/>
   <frame tileid="50" duration="190"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="190"/>
   <frame tileid="116" duration="190"/>
   <frame tileid="119" duration="190"/>
   <frame tileid="122" duration="190"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="190"/>
   <frame tileid="117" duration="190"/>
   <frame tileid="120" duration="190"/>
   <frame tileid="123" duration="190"/>
  </animation>
 </tile>
 <tile id="474">
  <animation>
   <frame tileid="474" duration="190"/>
   <frame tileid="107" duration="190"/>
   <frame tileid="110" duration="190"/>
   <frame tileid="113" duration="190"/>
  </animation>
 </tile>
 <tile id="475">
  <animation>
   <frame tileid="475" duration="190"/>
   <frame tileid="108" duration="190"/>
   <frame tileid="111" duration="190"/>
   <frame tileid="114" duration="190"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="190"/>
   <frame tileid="768" duration="190"/>
   <frame tileid="771" duration="190"/>
   <frame tileid="774" duration="190"/>
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="190"/>
   <frame tileid="832" duration="190"/>
   <frame tileid="835" duration="190"/>
   <frame tileid="838" duration="190"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="190"/>
   <frame tileid="833" duration="190"/>
   <frame tileid="836" duration="190"/>
   <frame tileid="839" duration="190"/>
  </animation>
 </tile>
 <tile id="637">
  <animation>
   <frame tileid="637" duration="190"/>
   <frame tileid="777" duration="190"/>
   <frame tileid="780" duration="190"/>
   <frame tileid="783" duration="190"/>
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="190"/>
   <frame tileid="841" duration="190"/>
   <frame tileid="844" duration="190"/>
   <frame tileid="847" duration="190"/>
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="702" duration="190"/>
   <frame tileid="842" duration="190"/>
   <frame tileid="845" duration="190"/>
   <frame tileid="848" duration="190"/>
  </animation>
 </tile>
 <tile id="1653" type="wall"/>
 <tile id="1654" type="wall"/>
 <tile id="1655" type="wall"/>
 <tile id="1656" type="wall"/>
 <tile id="1657" type="wall"/>
 <tile id="1717" type="wall"/>
 <tile id="1718" type="wall"/>
 <tile id="1719" type="wall"/>
 <tile id="1720" type="wall"/>
 <tile id="1721" type="wall"/>
 <tile id="1722" type="wall"/>
 <tile id="1752">
  <animation>
   <frame tileid="1752" duration="190"/>
   <frame tileid="1013" duration="190"/>
   <frame tileid="1016" duration="190"/>
   <frame tileid="1019" duration="190"/>
  </animation>
 </tile>
 <tile id="1781" type="wall"/>
 <tile id="1782" type="wall"/>
 <tile id="1783" type="wall"/>
 <tile id="1784" type="wall"/>
 <tile id="1785" type="wall"/>
 <tile id="1786" type="wall"/>
 <tile id="1816">
  <animation>
   <frame tileid="1816" duration="190"/>
   <frame tileid="1077" duration="190"/>
   <frame tileid="1080" duration="190"/>
   <frame tileid="1083" duration="190"/>
  </animation>
 </tile>
 <tile id="1817">
  <animation>
   <frame tileid="1817" duration="190"/>
   <frame tileid="1078" duration="190"/>
   <frame tileid="1081" duration="190"/>
   <frame tileid="1084" duration="190"/>
  </animation>
 </tile>
 <tile id="2433" type="wall"/>
 <tile id="2434" type="wall"/>
 <tile id="2435" type="wall"/>
 <tile id="2436" type="wall"/>
 <tile id="2437" type="wall"/>
 <tile id="2438" type="wall"/>
 <tile id="2439" type="wall"/>
 <tile id="2440" type="wall"/>
 <tile id="2441" type="wall"/>
 <tile id="2442" type="wall"/>
 <tile id="2443" type="wall"/>
 <tile id="2444" type="wall"/>
 <tile id="2445" type="wall"/>
 <tile id="2446" type="wall"/>
 <tile id="2496" type="wall"/>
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
 <tile id="2507" type="wall"/>
 <tile id="2508" type="wall"/>
 <tile id="2509" type="wall"/>
 <tile id="2510" type="wall"/>
 <tile id="2560" type="wall"/>
 <tile id="2561" type="wall"/>
 <tile id="2562" type="wall"/>
 <tile id="2563" type="wall"/>
 <tile id="2564" type="wall"/>
 <tile id="2565" type="wall"/>
 <tile id="2566" type="wall"/>
 <tile id="2567" type="wall">
  <animation>
   <frame tileid="2567" duration="140"/>
   <frame tileid="2584" duration="140"/>
   <frame tileid="2601" duration="140"/>
  </animation>
 </tile>
 <tile id="2568" type="wall"/>
 <tile id="2569" type="wall"/>
 <tile id="2570" type="wall"/>
 <tile id="2571" type="wall">
  <animation>
   <frame tileid="2571" duration="140"/>
   <frame tileid="2588" duration="140"/>
   <frame tileid="2605" duration="140"/>
  </animation>
 </tile>
 <tile id="2572" type="wall"/>
 <tile id="2573" type="wall"/>
 <tile id="2574" type="wall"/>
 <tile id="2624" type="wall"/>
 <tile id="2625" type="wall"/>
 <tile id="2626" type="wall">
  <animation>
   <frame tileid="2626" duration="140"/>
   <frame tileid="2643" duration="140"/>
   <frame tileid="2660" duration="140"/>
  </animation>
 </tile>
 <tile id="2627" type="wall">
  <animation>
   <frame tileid="2627" duration="140"/>
   <frame tileid="2644" duration="140"/>
   <frame tileid="2661" duration="140"/>
  </animation>
 </tile>
 <tile id="2628" type="wall"/>
 <tile id="2629" type="wall"/>
 <tile id="2630" type="wall">
  <animation>
   <frame tileid="2630" duration="140"/>
   <frame tileid="2647" duration="140"/>
   <frame tileid="2664" duration="140"/>
  </animation>
 </tile>
 <tile id="2631" type="wall">
  <animation>
   <frame tileid="2631" duration="140"/>
   <frame tileid="2648" duration="140"/>
   <frame tileid="2665" duration="140"/>
  </animation>
 </tile>
 <tile id="2632" type="wall">
  <animation>
   <frame tileid="2632" duration="140"/>
   <frame tileid="2649" duration="140"/>
   <frame tileid="2666" duration="140"/>
  </animation>
 </tile>
 <tile id="2633" type="wall"/>
 <tile id="2634" type="wall">
  <animation>
   <frame tileid="2634" duration="140"/>
   <frame tileid="2651" duration="140"/>
   <frame tileid="2668" duration="140"/>
  </animation>
 </tile>
 <tile id="2635" type="wall">
  <animation>
   <frame tileid="2635" duration="140"/>
   <frame tileid="2652" duration="140"/>
   <frame tileid="2669" duration="140"/>
  </animation>
 </tile>
 <tile id="2636" type="wall">
  <animation>
   <frame tileid="2636" duration="140"/>
   <frame tileid="2653" duration="140"/>
   <frame tileid="2670" duration="140"/>
  </animation>
 </tile>
 <tile id="2637" type="wall"/>
 <tile id="2638" type="wall"/>
 <tile id="2690">
  <animation>
   <frame tileid="2690" duration="140"/>
   <frame tileid="2707" duration="140"/>
   <frame tileid="2724" duration="140"/>
  </animation>
 </tile>
 <tile id="2691">
  <animation>
   <frame tileid="2691" duration="140"/>
   <frame tileid="2708" duration="140"/>
   <frame tileid="2725" duration="140"/>
  </animation>
 </tile>
 <tile id="2694">
  <animation>
   <frame tileid="2694" duration="140"/>
   <frame tileid="2711" duration="140"/>
   <frame tileid="2728" duration="140"/>
  </animation>
 </tile>
 <tile id="2695">
  <animation>
   <frame tileid="2695" duration="140"/>
   <frame tileid="2712" duration="140"/>
   <frame tileid="2729" duration="140"/>
  </animation>
 </tile>
 <tile id="2696">
  <animation>
   <frame tileid="2696" duration="140"/>
   <frame tileid="2713" duration="140"/>
   <frame tileid="2730" duration="140"/>
  </animation>
 </tile>
 <tile id="2817">
  <animation>
   <frame tileid="2817" duration="190"/>
   <frame tileid="2821" duration="190"/>
   <frame tileid="2825" duration="190"/>
   <frame tileid="2829" duration="190"/>
  </animation>
 </tile>
 <tile id="2833">
  <animation>
   <frame tileid="2833" duration="190"/>
   <frame tileid="2837" duration="190"/>
   <frame tileid="2841" duration="190"/>
   <frame tileid="2845" duration="190"/>
  </animation>
 </tile>
 <tile id="2881">
  <animation>
   <frame tileid="2881" duration="190"/>
   <frame tileid="2885" duration="190"/>
   <frame tileid="2889" duration="190"/>
   <frame tileid="2893" duration="190"/>
  </animation>
 </tile>
 <tile id="2882">
  <animation>
   <frame tileid="2882" duration="190"/>
   <frame tileid="2886" duration="190"/>
   <frame tileid="2890" duration="190"/>
   <frame tileid="2894" duration="190"/>
  </animation>
 </tile>
 <tile id="2897">
  <animation>
   <frame tileid="2897" duration="190"/>
   <frame tileid="2901" duration="190"/>
   <frame tileid="2905" duration="190"/>
   <frame tileid="2909" duration="190"/>
  </animation>
 </tile>
 <tile id="2898">
  <animation>
   <frame tileid="2898" duration="190"/>
   <frame tileid="2902" duration="190"/>
   <frame tileid="2906" duration="190"/>
   <frame tileid="2910" duration="190"/>
  </animation>
 </tile>
 <tile id="2945">
  <animation>
   <frame tileid="2945" duration="190"/>
   <frame tileid="2949" duration="190"/>
   <frame tileid="2953" duration="190"/>
   <frame tileid="2957" duration="190"/>
  </animation>
 </tile>
 <tile id="2946">
  <animation>
   <frame tileid="2946" duration="190"/>
   <frame tileid="2950" duration="190"/>
   <frame tileid="2954" duration="190"/>
   <frame tileid="2958" duration="190"/>
  </animation>
 </tile>
</tileset>
