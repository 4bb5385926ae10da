<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom books and letters" tilewidth="8" tileheight="8" tilecount="4324" columns="46">
 <image source="../../../charset/level/loom/books-and-letters.png" width="368" height="752"/>
 <tile id="1883" type="wall"/>
 <tile id="1884" type="wall"/>
 <tile id="1885" type="wall"/>
 <tile id="2025" type="wall"/>
 <tile id="2026" type="wall"/>
 <tile id="2027" type="wall"/>
 <tile id="2028" type="wall"/>
 <tile id="2029" type="wall"/>
 <tile id="2030" type="wall"/>
 <tile id="2031" type="wall"/>
 <tile id="2032" type="wall"/>
 <tile id="2033" type="wall"/>
 <tile id="2034" type="wall"/>
 <tile id="2035" type="wall"/>
 <tile id="2071" type="wall"/>
 <tile id="2072" type="wall"/>
 <tile id="2073" type="wall"/>
 <tile id="2074" type="wall"/>
 <tile id="2075" type="wall"/>
 <tile id="2076" type="wall"/>
 <tile id="2077" type="wall"/>
 <tile id="2078" type="wall"/>
 <tile id="2079" type="wall"/>
 <tile id="2080" type="wall"/>
 <tile id="2081" type="wall"/>
 <tile id="2117" type="wall"/>
 <tile id="2118" type="wall"/>
 <tile id="2119" type="wall"/>
 <tile id="2120" type="wall"/>
 <tile id="2121" type="wall"/>
 <tile id="2122" type="wall"/>
 <tile id="2123" type="wall"/>
 <tile id="2124" type="wall"/>
 <tile id="2125" type="wall"/>
 <tile id="2126" type="wall"/>
 <tile id="2127" type="wall"/>
 <tile id="2163" type="wall"/>
 <tile id="2164" type="wall"/>
 <tile id="2165" type="wall"/>
 <tile id="2166" type="wall"/>
 <tile id="2167" type="wall"/>
 <tile id="2168" type="wall"/>
 <tile id="2169" type="wall"/>
 <tile id="2170" type="wall"/>
 <tile id="2171" type="wall"/>
 <tile id="2172" type="wall"/>
 <tile id="2173" type="wall"/>
 <tile id="2174" type="wall"/>
 <tile id="2209" type="wall"/>
 <tile id="2210" type="wall"/>
 <tile id="2211" type="wall"/>
 <tile id="2212" type="wall"/>
 <tile id="2213" type="wall"/>
 <tile id="2214" type="wall"/>
 <tile id="2215" type="wall"/>
 <tile id="2216" type="wall"/>
 <tile id="2217" type="wall"/>
 <tile id="2218" type="wall"/>
 <tile id="2219" type="wall"/>
 <tile id="2220" type="wall"/>
 <tile id="2255" type="wall"/>
 <tile id="2256" type="wall"/>
 <tile id="2257" type="wall"/>
 <tile id="2258" type="wall"/>
 <tile id="2259" type="wall"/>
 <tile id="2260" type="wall"/>
 <tile id="2261" type="wall"/>
 <tile id="2262" type="wall"/>
 <tile id="2263" type="wall"/>
 <tile id="2264" type="wall"/>
 <tile id="2265" type="wall"/>
 <tile id="2303" type="wall"/>
 <tile id="2304" type="wall"/>
 <tile id="2305" type="wall"/>
 <tile id="2306" type="wall"/>
 <tile id="2307" type="wall"/>
 <tile id="2308" type="wall"/>
 <tile id="2309" type="wall"/>
 <tile id="2422">
  <animation>
   <frame tileid="2422" duration="170"/>
   <frame tileid="2427" duration="170"/>
   <frame tileid="2432" duration="170"/>
  </animation>
 </tile>
 <tile id="2465" type="wall"/>
 <tile id="2466" type="wall"/>
 <tile id="2467" type="wall"/>
 <tile id="2468" type="wall"/>
 <tile id="2484" type="wall"/>
 <tile id="2485" type="wall"/>
 <tile id="2486" type="wall"/>
 <tile id="2487" type="wall"/>
 <tile id="2488" type="wall"/>
 <tile id="2489" type="wall"/>
 <tile id="2491" type="wall"/>
 <tile id="2492" type="wall"/>
 <tile id="2493" type="wall"/>
 <tile id="2494" type="wall"/>
 <tile id="2503" type="wall"/>
 <tile id="2504" type="wall"/>
 <tile id="2505" type="wall"/>
 <tile id="2506" type="wall"/>
 <tile id="2507" type="wall"/>
 <tile id="2508" type="wall"/>
 <tile id="2509" type="wall"/>
 <tile id="2511" type="wall"/>
 <tile id="2512" type="wall"/>
 <tile id="2513" type="wall"/>
 <tile id="2514" type="wall"/>
 <tile id="2526" type="wall"/>
 <tile id="2527" type="wall"/>
 <tile id="2528" type="wall"/>
 <tile id="2530" type="wall"/>
 <tile id="2531" type="wall"/>
 <tile id="2532" type="wall"/>
 <tile id="2533" type="wall"/>
 <tile id="2534" type="wall"/>
 <tile id="2535" type="wall"/>
 <tile id="2537" type="wall"/>
 <tile id="2538" type="wall"/>
 <tile id="2539" type="wall"/>
 <tile id="2540" type="wall"/>
 <tile id="2543" type="wall"/>
 <tile id="2544" type="wall"/>
 <tile id="2545" type="wall"/>
 <tile id="2546" type="wall"/>
 <tile id="2550" type="wall"/>
 <tile id="2551" type="wall"/>
 <tile id="2552" type="wall"/>
 <tile id="2553" type="wall"/>
 <tile id="2554" type="wall"/>
 <tile id="2576" type="wall"/>
 <tile id="2577" type="wall"/>
 <tile id="2578" type="wall"/>
 <tile id="2579" type="wall"/>
 <tile id="2580" type="wall"/>
 <tile id="2581" type="wall"/>
 <tile id="2583" type="wall"/>
 <tile id="2584" type="wall"/>
 <tile id="2585" type="wall"/>
 <tile id="2586" type="wall"/>
 <tile id="2588" type="wall"/>
 <tile id="2589" type="wall"/>
 <tile id="2590" type="wall"/>
 <tile id="2591" type="wall"/>
 <tile id="2592" type="wall"/>
 <tile id="2637" type="wall"/>
 <tile id="2649" type="wall"/>
 <tile id="2650" type="wall"/>
 <tile id="2714">
  <animation>
   <frame tileid="2714" duration="420"/>
   <frame tileid="2718" duration="420"/>
   <frame tileid="2722" duration="420"/>
   <frame tileid="2726" duration="420"/>
  </animation>
 </tile>
 <tile id="2715">
  <animation>
   <frame tileid="2715" duration="420"/>
   <frame tileid="2719" duration="420"/>
   <frame tileid="2723" duration="420"/>
   <frame tileid="2727" duration="420"/>
  </animation>
 </tile>
 <tile id="2716">
  <animation>
   <frame tileid="2716" duration="420"/>
   <frame tileid="2720" duration="420"/>
   <frame tileid="2724" duration="420"/>
   <frame tileid="2728" duration="420"/>
  </animation>
 </tile>
 <tile id="2730">
  <animation>
   <frame tileid="2730" duration="420"/>
   <frame tileid="2734" duration="420"/>
   <frame tileid="2738" duration="420"/>
   <frame tileid="2742" duration="420"/>
  </animation>
 </tile>
 <tile id="2731">
  <animation>
   <frame tileid="2731" duration="420"/>
   <frame tileid="2735" duration="420"/>
   <frame tileid="2739" duration="420"/>
   <frame tileid="2743" duration="420"/>
  </animation>
 </tile>
 <tile id="2732">
  <animation>
   <frame tileid="2732" duration="420"/>
   <frame tileid="2736" duration="420"/>
   <frame tileid="2740" duration="420"/>
   <frame tileid="2744" duration="420"/>
  </animation>
 </tile>
 <tile id="2760">
  <animation>
   <frame tileid="2760" duration="420"/>
   <frame tileid="2764" duration="420"/>
   <frame tileid="2768" duration="420"/>
   <frame tileid="2772" duration="420"/>
  </animation>
 </tile>
 <tile id="2761">
  <animation>
   <frame tileid="2761" duration="420"/>
   <frame tileid="2765" duration="420"/>
   <frame tileid="2769" duration="420"/>
   <frame tileid="2773" duration="420"/>
  </animation>
 </tile>
 <tile id="2762">
  <animation>
   <frame tileid="2762" duration="420"/>
   <frame tileid="2766" duration="420"/>
   <frame tileid="2770" duration="420"/>
   <frame tileid="2774" duration="420"/>
  </animation>
 </tile>
 <tile id="2776">
  <animation>
   <frame tileid="2776" duration="420"/>
   <frame tileid="2780" duration="420"/>
   <frame tileid="2784" duration="420"/>
   <frame tileid="2788" duration="420"/>
  </animation>
 </tile>
 <tile id="2777">
  <animation>
   <frame tileid="2777" duration="420"/>
   <frame tileid="2781" duration="420"/>
   <frame tileid="2785" duration="420"/>
   <frame tileid="2789" duration="420"/>
  </animation>
 </tile>
 <tile id="2778">
  <animation>
   <frame tileid="2778" duration="420"/>
   <frame tileid="2782" duration="420"/>
   <frame tileid="2786" duration="420"/>
   <frame tileid="2790" duration="420"/>
  </animation>
 </tile>
 <tile id="2806">
  <animation>
   <frame tileid="2806" duration="420"/>
   <frame tileid="2810" duration="420"/>
   <frame tileid="2814" duration="420"/>
   <frame tileid="2818" duration="420"/>
  </animation>
 </tile>
 <tile id="2807">
  <animation>
   <frame tileid="2807" duration="420"/>
   <frame tileid="2811" duration="420"/>
   <frame tileid="2815" duration="420"/>
   <frame tileid="2819" duration="420"/>
  </animation>
 </tile>
 <tile id="2808">
  <animation>
   <frame tileid="2808" duration="420"/>
   <frame tileid="2812" duration="420"/>
   <frame tileid="2816" duration="420"/>
   <frame tileid="2820" duration="420"/>
  </animation>
 </tile>
 <tile id="2822">
  <animation>
   <frame tileid="2822" duration="420"/>
   <frame tileid="2826" duration="420"/>
   <frame tileid="2830" duration="420"/>
   <frame tileid="2834" duration="420"/>
  </animation>
 </tile>
 <tile id="2823">
  <animation>
   <frame tileid="2823" duration="420"/>
   <frame tileid="2827" duration="420"/>
   <frame tileid="2831" duration="420"/>
   <frame tileid="2835" duration="420"/>
  </animation>
 </tile>
 <tile id="2824">
  <animation>
   <frame tileid="2824" duration="420"/>
   <frame tileid="2828" duration="420"/>
   <frame tileid="2832" duration="420"/>
   <frame tileid="2836" duration="420"/>
  </animation>
 </tile>
 <tile id="2898">
  <animation>
   <frame tileid="2898" duration="420"/>
   <frame tileid="2902" duration="420"/>
   <frame tileid="2906" duration="420"/>
   <frame tileid="2910" duration="420"/>
  </animation>
 </tile>
 <tile id="2899">
  <animation>
   <frame tileid="2899" duration="420"/>
   <frame tileid="2903" duration="420"/>
   <frame tileid="2907" duration="420"/>
   <frame tileid="2911" duration="420"/>
  </animation>
 </tile>
 <tile id="2900">
  <animation>
   <frame tileid="2900" duration="420"/>
   <frame tileid="2904" duration="420"/>
   <frame tileid="2908" duration="420"/>
   <frame tileid="2912" duration="420"/>
  </animation>
 </tile>
 <tile id="2944">
  <animation>
   <frame tileid="2944" duration="420"/>
   <frame tileid="2948" duration="420"/>
   <frame tileid="2952" duration="420"/>
   <frame tileid="2956" duration="420"/>
  </animation>
 </tile>
 <tile id="2945">
  <animation>
   <frame tileid="2945" duration="420"/>
   <frame tileid="2949" duration="420"/>
   <frame tileid="2953" duration="420"/>
   <frame tileid="2957" duration="420"/>
  </animation>
 </tile>
 <tile id="2946">
  <animation>
   <frame tileid="2946" duration="420"/>
   <frame tileid="2950" duration="420"/>
   <frame tileid="2954" duration="420"/>
   <frame tileid="2958" duration="420"/>
  </animation>
 </tile>
 <tile id="2990">
  <animation>
   <frame tileid="2990" duration="420"/>
   <frame tileid="2994" duration="420"/>
   <frame tileid="2998" duration="420"/>
   <frame tileid="3002" duration="420"/>
  </animation>
 </tile>
 <tile id="2991">
  <animation>
   <frame tileid="2991" duration="420"/>
   <frame tileid="2995" duration="420"/>
   <frame tileid="2999" duration="420"/>
   <frame tileid="3003" duration="420"/>
  </animation>
 </tile>
 <tile id="2992">
  <animation>
   <frame tileid="2992" duration="420"/>
   <frame tileid="2996" duration="420"/>
   <frame tileid="3000" duration="420"/>
   <frame tileid="3004" duration="420"/>
  </animation>
 </tile>
 <tile id="3066" type="wall"/>
 <tile id="3067" type="wall"/>
 <tile id="3068" type="wall"/>
 <tile id="3069" type="wall"/>
 <tile id="3113" type="wall"/>
 <tile id="3114" type="wall"/>
 <tile id="3128" type="wall"/>
 <tile id="3129" type="wall"/>
 <tile id="3130" type="wall"/>
 <tile id="3131" type="wall"/>
 <tile id="3175" type="wall"/>
 <tile id="3176" type="wall"/>
</tileset>
