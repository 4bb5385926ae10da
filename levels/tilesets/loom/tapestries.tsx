<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom tapestries" tilewidth="8" tileheight="8" tilecount="5270" columns="62">
 <image source="../../../charset/level/loom/tapestries.png" width="496" height="680"/>
 <tile id="2046" type="wall"/>
 <tile id="2047" type="wall"/>
 <tile id="2048" type="wall"/>
 <tile id="2049" type="wall"/>
 <tile id="2050" type="wall"/>
 <tile id="2051" type="wall"/>
 <tile id="2052" type="wall"/>
 <tile id="2053" type="wall"/>
 <tile id="2054" type="wall"/>
 <tile id="2055" type="wall"/>
 <tile id="2056" type="wall"/>
 <tile id="2057" type="wall"/>
 <tile id="2058" type="wall"/>
 <tile id="2060" type="wall"/>
 <tile id="2061" type="wall"/>
 <tile id="2062" type="wall"/>
 <tile id="2063" type="wall"/>
 <tile id="2064" type="wall"/>
 <tile id="2065" type="wall"/>
 <tile id="2066" type="wall"/>
 <tile id="2067" type="wall"/>
 <tile id="2068" type="wall"/>
 <tile id="2069" type="wall"/>
 <tile id="2070" type="wall"/>
 <tile id="2071" type="wall"/>
 <tile id="2072" type="wall"/>
 <tile id="2074" type="wall"/>
 <tile id="2075" type="wall"/>
 <tile id="2076" type="wall"/>
 <tile id="2077" type="wall"/>
 <tile id="2078" type="wall"/>
 <tile id="2079" type="wall"/>
 <tile id="2080" type="wall"/>
 <tile id="2081" type="wall"/>
 <tile id="2082" type="wall"/>
 <tile id="2083" type="wall"/>
 <tile id="2084" type="wall"/>
 <tile id="2085" type="wall"/>
 <tile id="2086" type="wall"/>
 <tile id="2088" type="wall"/>
 <tile id="2089" type="wall"/>
 <tile id="2090" type="wall"/>
 <tile id="2091" type="wall"/>
 <tile id="2092" type="wall"/>
 <tile id="2093" type="wall"/>
 <tile id="2094" type="wall"/>
 <tile id="2095" type="wall"/>
 <tile id="2096" type="wall"/>
 <tile id="2097" type="wall"/>
 <tile id="2098" type="wall"/>
 <tile id="2099" type="wall"/>
 <tile id="2100" type="wall"/>
 <tile id="2108" type="wall"/>
 <tile id="2120" type="wall"/>
 <tile id="2122" type="wall"/>
 <tile id="2134" type="wall"/>
 <tile id="2136" type="wall"/>
 <tile id="2148" type="wall"/>
 <tile id="2150" type="wall"/>
 <tile id="2162" type="wall"/>
 <tile id="2385">
  <animation>
   <frame tileid="2385" duration="520"/>
   <frame tileid="2396" duration="520"/>
  </animation>
 </tile>
 <tile id="2386">
  <animation>
   <frame tileid="2386" duration="520"/>
   <frame tileid="2397" duration="520"/>
  </animation>
 </tile>
 <tile id="2389">
  <animation>
   <frame tileid="2389" duration="520"/>
   <frame tileid="2400" duration="520"/>
  </animation>
 </tile>
 <tile id="2390">
  <animation>
   <frame tileid="2390" duration="520"/>
   <frame tileid="2401" duration="520"/>
  </animation>
 </tile>
 <tile id="2391">
  <animation>
   <frame tileid="2391" duration="520"/>
   <frame tileid="2402" duration="520"/>
  </animation>
 </tile>
 <tile id="2392">
  <animation>
   <frame tileid="2392" duration="520"/>
   <frame tileid="2403" duration="520"/>
  </animation>
 </tile>
 <tile id="2447">
  <animation>
   <frame tileid="2447" duration="520"/>
   <frame tileid="2458" duration="520"/>
  </animation>
 </tile>
 <tile id="2448">
  <animation>
   <frame tileid="2448" duration="520"/>
   <frame tileid="2459" duration="520"/>
  </animation>
 </tile>
 <tile id="2449">
  <animation>
   <frame tileid="2449" duration="520"/>
   <frame tileid="2460" duration="520"/>
  </animation>
 </tile>
 <tile id="2450">
  <animation>
   <frame tileid="2450" duration="520"/>
   <frame tileid="2461" duration="520"/>
  </animation>
 </tile>
 <tile id="2451">
  <animation>
   <frame tileid="2451" duration="520"/>
   <frame tileid="2462" duration="520"/>
  </animation>
 </tile>
 <tile id="2452">
  <animation>
   <frame tileid="2452" duration="520"/>
   <frame tileid="2463" duration="520"/>
  </animation>
 </tile>
 <tile id="2453">
  <animation>
   <frame tileid="2453" duration="520"/>
   <frame tileid="2464" duration="520"/>
  </animation>
 </tile>
 <tile id="2454">
  <animation>
   <frame tileid="2454" duration="520"/>
   <frame tileid="2465" duration="520"/>
  </animation>
 </tile>
 <tile id="2455">
  <animation>
   <frame tileid="2455" duration="520"/>
   <frame tileid="2466" duration="520"/>
  </animation>
 </tile>
 <tile id="2509">
  <animation>
   <frame tileid="2509" duration="520"/>
   <frame tileid="2520" duration="520"/>
  </animation>
 </tile>
 <tile id="2510">
  <animation>
   <frame tileid="2510" duration="520"/>
   <frame tileid="2521" duration="520"/>
  </animation>
 </tile>
 <tile id="2511">
  <animation>
   <frame tileid="2511" duration="520"/>
   <frame tileid="2522" duration="520"/>
  </animation>
 </tile>
 <tile id="2512">
  <animation>
   <frame tileid="2512" duration="520"/>
   <frame tileid="2523" duration="520"/>
  </animation>
 </tile>
 <tile id="2513">
  <animation>
   <frame tileid="2513" duration="520"/>
   <frame tileid="2524" duration="520"/>
  </animation>
 </tile>
 <tile id="2514">
  <animation>
   <frame tileid="2514" duration="520"/>
   <frame tileid="2525" duration="520"/>
  </animation>
 </tile>
 <tile id="2515">
  <animation>
   <frame tileid="2515" duration="520"/>
   <frame tileid="2526" duration="520"/>
  </animation>
 </tile>
 <tile id="2516">
  <animation>
   <frame tileid="2516" duration="520"/>
   <frame tileid="2527" duration="520"/>
  </animation>
 </tile>
 <tile id="2517">
  <animation>
   <frame tileid="2517" duration="520"/>
   <frame tileid="2528" duration="520"/>
  </animation>
 </tile>
 <tile id="2571">
  <animation>
   <frame tileid="2571" duration="520"/>
   <frame tileid="2582" duration="520"/>
  </animation>
 </tile>
 <tile id="2572">
  <animation>
   <frame tileid="2572" duration="520"/>
   <frame tileid="2583" duration="520"/>
  </animation>
 </tile>
 <tile id="2573">
  <animation>
   <frame tileid="2573" duration="520"/>
   <frame tileid="2584" duration="520"/>
  </animation>
 </tile>
 <tile id="2574">
  <animation>
   <frame tileid="2574" duration="520"/>
   <frame tileid="2585" duration="520"/>
  </animation>
 </tile>
 <tile id="2575">
  <animation>
   <frame tileid="2575" duration="520"/>
   <frame tileid="2586" duration="520"/>
  </animation>
 </tile>
 <tile id="2576">
  <animation>
   <frame tileid="2576" duration="520"/>
   <frame tileid="2587" duration="520"/>
  </animation>
 </tile>
 <tile id="2577">
  <animation>
   <frame tileid="2577" duration="520"/>
   <frame tileid="2588" duration="520"/>
  </animation>
 </tile>
 <tile id="2578">
  <animation>
   <frame tileid="2578" duration="520"/>
   <frame tileid="2589" duration="520"/>
  </animation>
 </tile>
 <tile id="2579">
  <animation>
   <frame tileid="2579" duration="520"/>
   <frame tileid="2590" duration="520"/>
  </animation>
 </tile>
 <tile id="2633">
  <animation>
   <frame tileid="2633" duration="520"/>
   <frame tileid="2644" duration="520"/>
  </animation>
 </tile>
 <tile id="2634">
  <animation>
   <frame tileid="2634" duration="520"/>
   <frame tileid="2645" duration="520"/>
  </animation>
 </tile>
 <tile id="2635">
  <animation>
   <frame tileid="2635" duration="520"/>
   <frame tileid="2646" duration="520"/>
  </animation>
 </tile>
 <tile id="2637">
  <animation>
   <frame tileid="2637" duration="520"/>
   <frame tileid="2648" duration="520"/>
  </animation>
 </tile>
 <tile id="2638">
  <animation>
   <frame tileid="2638" duration="520"/>
   <frame tileid="2649" duration="520"/>
  </animation>
 </tile>
 <tile id="2639">
  <animation>
   <frame tileid="2639" duration="520"/>
   <frame tileid="2650" duration="520"/>
  </animation>
 </tile>
 <tile id="2640">
  <animation>
   <frame tileid="2640" duration="520"/>
   <frame tileid="2651" duration="520"/>
  </animation>
 </tile>
 <tile id="2694" type="wall"/>
 <tile id="2699">
  <animation>
   <frame tileid="2699" duration="520"/>
   <frame tileid="2710" duration="520"/>
  </animation>
 </tile>
 <tile id="2700">
  <animation>
   <frame tileid="2700" duration="520"/>
   <frame tileid="2711" duration="520"/>
  </animation>
 </tile>
 <tile id="2701">
  <animation>
   <frame tileid="2701" duration="520"/>
   <frame tileid="2712" duration="520"/>
  </animation>
 </tile>
 <tile id="2703" type="wall"/>
 <tile id="2866" type="wall"/>
 <tile id="2867" type="wall"/>
 <tile id="2869" type="wall"/>
 <tile id="2870" type="wall"/>
 <tile id="2872" type="wall"/>
 <tile id="2873" type="wall"/>
 <tile id="2875" type="wall"/>
 <tile id="2876" type="wall"/>
 <tile id="2878" type="wall"/>
 <tile id="2880" type="wall">
  <animation>
   <frame tileid="2880" duration="220"/>
   <frame tileid="2887" duration="220"/>
   <frame tileid="2894" duration="220"/>
   <frame tileid="2901" duration="220"/>
  </animation>
 </tile>
 <tile id="2881" type="wall">
  <animation>
   <frame tileid="2881" duration="220"/>
   <frame tileid="2888" duration="220"/>
   <frame tileid="2895" duration="220"/>
   <frame tileid="2902" duration="220"/>
  </animation>
 </tile>
 <tile id="2882" type="wall">
  <animation>
   <frame tileid="2882" duration="220"/>
   <frame tileid="2889" duration="220"/>
   <frame tileid="2896" duration="220"/>
   <frame tileid="2903" duration="220"/>
  </animation>
 </tile>
 <tile id="2883" type="wall">
  <animation>
   <frame tileid="2883" duration="220"/>
   <frame tileid="2890" duration="220"/>
   <frame tileid="2897" duration="220"/>
   <frame tileid="2904" duration="220"/>
  </animation>
 </tile>
 <tile id="2884" type="wall">
  <animation>
   <frame tileid="2884" duration="220"/>
   <frame tileid="2891" duration="220"/>
   <frame tileid="2898" duration="220"/>
   <frame tileid="2905" duration="220"/>
  </animation>
 </tile>
 <tile id="2885" type="wall">
  <animation>
   <frame tileid="2885" duration="220"/>
   <frame tileid="2892" duration="220"/>
   <frame tileid="2899" duration="220"/>
   <frame tileid="2906" duration="220"/>
  </animation>
 </tile>
 <tile id="2928" type="wall"/>
 <tile id="2940" type="wall"/>
 <tile id="2942" type="wall">
  <animation>
   <frame tileid="2942" duration="220"/>
   <frame tileid="2949" duration="220"/>
   <frame tileid="2956" duration="220"/>
   <frame tileid="2963" duration="220"/>
  </animation>
 </tile>
 <tile id="2943" type="wall">
  <animation>
   <frame tileid="2943" duration="220"/>
   <frame tileid="2950" duration="220"/>
   <frame tileid="2957" duration="220"/>
   <frame tileid="2964" duration="220"/>
  </animation>
 </tile>
 <tile id="2944">
  <animation>
   <frame tileid="2944" duration="220"/>
   <frame tileid="2951" duration="220"/>
   <frame tileid="2958" duration="220"/>
   <frame tileid="2965" duration="220"/>
  </animation>
 </tile>
 <tile id="2945" type="wall">
  <animation>
   <frame tileid="2945" duration="220"/>
   <frame tileid="2952" duration="220"/>
   <frame tileid="2959" duration="220"/>
   <frame tileid="2966" duration="220"/>
  </animation>
 </tile>
 <tile id="2946">
  <animation>
   <frame tileid="2946" duration="220"/>
   <frame tileid="2953" duration="220"/>
   <frame tileid="2960" duration="220"/>
   <frame tileid="2967" duration="220"/>
  </animation>
 </tile>
 <tile id="2947" type="wall">
  <animation>
   <frame tileid="2947" duration="220"/>
   <frame tileid="2954" duration="220"/>
   <frame tileid="2961" duration="220"/>
   <frame tileid="2968" duration="220"/>
  </animation>
 </tile>
 <tile id="3226">
  <animation>
   <frame tileid="3226" duration="300"/>
   <frame tileid="3239" duration="300"/>
   <frame tileid="3252" duration="300"/>
  </animation>
 </tile>
 <tile id="3227">
  <animation>
   <frame tileid="3227" duration="300"/>
   <frame tileid="3240" duration="300"/>
   <frame tileid="3253" duration="300"/>
  </animation>
 </tile>
 <tile id="3228">
  <animation>
   <frame tileid="3228" duration="300"/>
   <frame tileid="3241" duration="300"/>
   <frame tileid="3254" duration="300"/>
  </animation>
 </tile>
 <tile id="3229">
  <animation>
   <frame tileid="3229" duration="300"/>
   <frame tileid="3242" duration="300"/>
   <frame tileid="3255" duration="300"/>
  </animation>
 </tile>
 <tile id="3230">
  <animation>
   <frame tileid="3230" duration="300"/>
   <frame tileid="3243" duration="300"/>
   <frame tileid="3256" duration="300"/>
  </animation>
 </tile>
 <tile id="3231">
  <animation>
   <frame tileid="3231" duration="300"/>
   <frame tileid="3244" duration="300"/>
   <frame tileid="3257" duration="300"/>
  </animation>
 </tile>
 <tile id="3232">
  <animation>
   <frame tileid="3232" duration="300"/>
   <frame tileid="3245" duration="300"/>
   <frame tileid="3258" duration="300"/>
  </animation>
 </tile>
 <tile id="3233">
  <animation>
   <frame tileid="3233" duration="300"/>
   <frame tileid="3246" duration="300"/>
   <frame tileid="3259" duration="300"/>
  </animation>
 </tile>
 <tile id="3288">
  <animation>
   <frame tileid="3288" duration="300"/>
   <frame tileid="3301" duration="300"/>
   <frame tileid="3314" duration="300"/>
  </animation>
 </tile>
 <tile id="3289">
  <animation>
   <frame tileid="3289" duration="300"/>
   <frame tileid="3302" duration="300"/>
   <frame tileid="3315" duration="300"/>
  </animation>
 </tile>
 <tile id="3290">
  <animation>
   <frame tileid="3290" duration="300"/>
   <frame tileid="3303" duration="300"/>
   <frame tileid="3316" duration="300"/>
  </animation>
 </tile>
 <tile id="3291">
  <animation>
   <frame tileid="3291" duration="300"/>
   <frame tileid="3304" duration="300"/>
   <frame tileid="3317" duration="300"/>
  </animation>
 </tile>
 <tile id="3292">
  <animation>
   <frame tileid="3292" duration="300"/>
   <frame tileid="3305" duration="300"/>
   <frame tileid="3318" duration="300"/>
  </animation>
 </tile>
 <tile id="3293">
  <animation>
   <frame tileid="3293" duration="300"/>
   <frame tileid="3306" duration="300"/>
   <frame tileid="3319" duration="300"/>
  </animation>
 </tile>
 <tile id="3294">
  <animation>
   <frame tileid="3294" duration="300"/>
   <frame tileid="3307" duration="300"/>
   <frame tileid="3320" duration="300"/>
  </animation>
 </tile>
 <tile id="3295">
  <animation>
   <frame tileid="3295" duration="300"/>
   <frame tileid="3308" duration="300"/>
   <frame tileid="3321" duration="300"/>
  </animation>
 </tile>
 <tile id="3350">
  <animation>
   <frame tileid="3350" duration="300"/>
   <frame tileid="3363" duration="300"/>
   <frame tileid="3376" duration="300"/>
  </animation>
 </tile>
 <tile id="3351">
  <animation>
   <frame tileid="3351" duration="300"/>
   <frame tileid="3364" duration="300"/>
   <frame tileid="3377" duration="300"/>
  </animation>
 </tile>
 <tile id="3352">
  <animation>
   <frame tileid="3352" duration="300"/>
   <frame tileid="3365" duration="300"/>
   <frame tileid="3378" duration="300"/>
  </animation>
 </tile>
 <tile id="3353">
  <animation>
   <frame tileid="3353" duration="300"/>
   <frame tileid="3366" duration="300"/>
   <frame tileid="3379" duration="300"/>
  </animation>
 </tile>
 <tile id="3354">
  <animation>
   <frame tileid="3354" duration="300"/>
   <frame tileid="3367" duration="300"/>
   <frame tileid="3380" duration="300"/>
  </animation>
 </tile>
 <tile id="3355">
  <animation>
   <frame tileid="3355" duration="300"/>
   <frame tileid="3368" duration="300"/>
   <frame tileid="3381" duration="300"/>
  </animation>
 </tile>
 <tile id="3356">
  <animation>
   <frame tileid="3356" duration="300"/>
   <frame tileid="3369" duration="300"/>
   <frame tileid="3382" duration="300"/>
  </animation>
 </tile>
 <tile id="3357">
  <animation>
   <frame tileid="3357" duration="300"/>
   <frame tileid="3370" duration="300"/>
   <frame tileid="3383" duration="300"/>
  </animation>
 </tile>
 <tile id="3415">
  <animation>
   <frame tileid="3415" duration="300"/>
   <frame tileid="3428" duration="300"/>
   <frame tileid="3441" duration="300"/>
  </animation>
 </tile>
 <tile id="3416">
  <animation>
   <frame tileid="3416" duration="300"/>
   <frame tileid="3429" duration="300"/>
   <frame tileid="3442" duration="300"/>
  </animation>
 </tile>
 <tile id="3417">
  <animation>
   <frame tileid="3417" duration="300"/>
   <frame tileid="3430" duration="300"/>
   <frame tileid="3443" duration="300"/>
  </animation>
 </tile>
 <tile id="3418">
  <animation>
   <frame tileid="3418" duration="300"/>
   <frame tileid="3431" duration="300"/>
   <frame tileid="3444" duration="300"/>
  </animation>
 </tile>
 <tile id="3419">
  <animation>
   <frame tileid="3419" duration="300"/>
   <frame tileid="3432" duration="300"/>
   <frame tileid="3445" duration="300"/>
  </animation>
 </tile>
 <tile id="3845">
  <animation>
   <frame tileid="3845" duration="300"/>
   <frame tileid="3858" duration="300"/>
   <frame tileid="3871" duration="300"/>
  </animation>
 </tile>
 <tile id="3846">
  <animation>
   <frame tileid="3846" duration="300"/>
   <frame tileid="3859" duration="300"/>
   <frame tileid="3872" duration="300"/>
  </animation>
 </tile>
 <tile id="3847">
  <animation>
   <frame tileid="3847" duration="300"/>
   <frame tileid="3860" duration="300"/>
   <frame tileid="3873" duration="300"/>
  </animation>
 </tile>
 <tile id="3848">
  <animation>
   <frame tileid="3848" duration="300"/>
   <frame tileid="3861" duration="300"/>
   <frame tileid="3874" duration="300"/>
  </animation>
 </tile>
 <tile id="3849">
  <animation>
   <frame tileid="3849" duration="300"/>
   <frame tileid="3862" duration="300"/>
   <frame tileid="3875" duration="300"/>
  </animation>
 </tile>
 <tile id="3850">
  <animation>
   <frame tileid="3850" duration="300"/>
   <frame tileid="3863" duration="300"/>
   <frame tileid="3876" duration="300"/>
  </animation>
 </tile>
 <tile id="3851">
  <animation>
   <frame tileid="3851" duration="300"/>
   <frame tileid="3864" duration="300"/>
   <frame tileid="3877" duration="300"/>
  </animation>
 </tile>
 <tile id="3852">
  <animation>
   <frame tileid="3852" duration="300"/>
   <frame tileid="3865" duration="300"/>
   <frame tileid="3878" duration="300"/>
  </animation>
 </tile>
 <tile id="3853">
  <animation>
   <frame tileid="3853" duration="300"/>
   <frame tileid="3866" duration="300"/>
   <frame tileid="3879" duration="300"/>
  </animation>
 </tile>
 <tile id="3907">
  <animation>
   <frame tileid="3907" duration="300"/>
   <frame tileid="3920" duration="300"/>
   <frame tileid="3933" duration="300"/>
  </animation>
 </tile>
 <tile id="3908">
  <animation>
   <frame tileid="3908" duration="300"/>
   <frame tileid="3921" duration="300"/>
   <frame tileid="3934" duration="300"/>
  </animation>
 </tile>
 <tile id="3909">
  <animation>
   <frame tileid="3909" duration="300"/>
   <frame tileid="3922" duration="300"/>
   <frame tileid="3935" duration="300"/>
  </animation>
 </tile>
 <tile id="3910">
  <animation>
   <frame tileid="3910" duration="300"/>
   <frame tileid="3923" duration="300"/>
   <frame tileid="3936" duration="300"/>
  </animation>
 </tile>
 <tile id="3911">
  <animation>
   <frame tileid="3911" duration="300"/>
   <frame tileid="3924" duration="300"/>
   <frame tileid="3937" duration="300"/>
  </animation>
 </tile>
 <tile id="3912">
  <animation>
   <frame tileid="3912" duration="300"/>
   <frame tileid="3925" duration="300"/>
   <frame tileid="3938" duration="300"/>
  </animation>
 </tile>
 <tile id="3913">
  <animation>
   <frame tileid="3913" duration="300"/>
   <frame tileid="3926" duration="300"/>
   <frame tileid="3939" duration="300"/>
  </animation>
 </tile>
 <tile id="3914">
  <animation>
   <frame tileid="3914" duration="300"/>
   <frame tileid="3927" duration="300"/>
   <frame tileid="3940" duration="300"/>
  </animation>
 </tile>
 <tile id="3915">
  <animation>
   <frame tileid="3915" duration="300"/>
   <frame tileid="3928" duration="300"/>
   <frame tileid="3941" duration="300"/>
  </animation>
 </tile>
 <tile id="3969">
  <animation>
   <frame tileid="3969" duration="300"/>
   <frame tileid="3982" duration="300"/>
   <frame tileid="3995" duration="300"/>
  </animation>
 </tile>
 <tile id="3970">
  <animation>
   <frame tileid="3970" duration="300"/>
   <frame tileid="3983" duration="300"/>
   <frame tileid="3996" duration="300"/>
  </animation>
 </tile>
 <tile id="3971">
  <animation>
   <frame tileid="3971" duration="300"/>
   <frame tileid="3984" duration="300"/>
   <frame tileid="3997" duration="300"/>
  </animation>
 </tile>
 <tile id="3972">
  <animation>
   <frame tileid="3972" duration="300"/>
   <frame tileid="3985" duration="300"/>
   <frame tileid="3998" duration="300"/>
  </animation>
 </tile>
 <tile id="3973">
  <animation>
   <frame tileid="3973" duration="300"/>
   <frame tileid="3986" duration="300"/>
   <frame tileid="3999" duration="300"/>
  </animation>
 </tile>
 <tile id="3974">
  <animation>
   <frame tileid="3974" duration="300"/>
   <frame tileid="3987" duration="300"/>
   <frame tileid="4000" duration="300"/>
  </animation>
 </tile>
 <tile id="3975">
  <animation>
   <frame tileid="3975" duration="300"/>
   <frame tileid="3988" duration="300"/>
   <frame tileid="4001" duration="300"/>
  </animation>
 </tile>
 <tile id="3976">
  <animation>
   <frame tileid="3976" duration="300"/>
   <frame tileid="3989" duration="300"/>
   <frame tileid="4002" duration="300"/>
  </animation>
 </tile>
 <tile id="3977">
  <animation>
   <frame tileid="3977" duration="300"/>
   <frame tileid="3990" duration="300"/>
   <frame tileid="4003" duration="300"/>
  </animation>
 </tile>
 <tile id="4036">
  <animation>
   <frame tileid="4036" duration="300"/>
   <frame tileid="4049" duration="300"/>
   <frame tileid="4062" duration="300"/>
  </animation>
 </tile>
 <tile id="4037">
  <animation>
   <frame tileid="4037" duration="300"/>
   <frame tileid="4050" duration="300"/>
   <frame tileid="4063" duration="300"/>
  </animation>
 </tile>
 <tile id="4038">
  <animation>
   <frame tileid="4038" duration="300"/>
   <frame tileid="4051" duration="300"/>
   <frame tileid="4064" duration="300"/>
  </animation>
 </tile>
 <tile id="4039">
  <animation>
   <frame tileid="4039" duration="300"/>
   <frame tileid="4052" duration="300"/>
   <frame tileid="4065" duration="300"/>
  </animation>
 </tile>
 <tile id="4347">
  <animation>
   <frame tileid="4347" duration="300"/>
   <frame tileid="4360" duration="300"/>
   <frame tileid="4373" duration="300"/>
  </animation>
 </tile>
 <tile id="4348">
  <animation>
   <frame tileid="4348" duration="300"/>
   <frame tileid="4361" duration="300"/>
   <frame tileid="4374" duration="300"/>
  </animation>
 </tile>
 <tile id="4349">
  <animation>
   <frame tileid="4349" duration="300"/>
   <frame tileid="4362" duration="300"/>
   <frame tileid="4375" duration="300"/>
  </animation>
 </tile>
 <tile id="4404">
  <animation>
   <frame tileid="4404" duration="300"/>
   <frame tileid="4417" duration="300"/>
   <frame tileid="4430" duration="300"/>
  </animation>
 </tile>
 <tile id="4405">
  <animation>
   <frame tileid="4405" duration="300"/>
   <frame tileid="4418" duration="300"/>
   <frame tileid="4431" duration="300"/>
  </animation>
 </tile>
 <tile id="4406">
  <animation>
   <frame tileid="4406" duration="300"/>
   <frame tileid="4419" duration="300"/>
   <frame tileid="4432" duration="300"/>
  </animation>
 </tile>
 <tile id="4407">
  <animation>
   <frame tileid="4407" duration="300"/>
   <frame tileid="4420" duration="300"/>
   <frame tileid="4433" duration="300"/>
  </animation>
 </tile>
 <tile id="4408">
  <animation>
   <frame tileid="4408" duration="300"/>
   <frame tileid="4421" duration="300"/>
   <frame tileid="4434" duration="300"/>
  </animation>
 </tile>
 <tile id="4409">
  <animation>
   <frame tileid="4409" duration="300"/>
   <frame tileid="4422" duration="300"/>
   <frame tileid="4435" duration="300"/>
  </animation>
 </tile>
 <tile id="4410">
  <animation>
   <frame tileid="4410" duration="300"/>
   <frame tileid="4423" duration="300"/>
   <frame tileid="4436" duration="300"/>
  </animation>
 </tile>
 <tile id="4411">
  <animation>
   <frame tileid="4411" duration="300"/>
   <frame tileid="4424" duration="300"/>
   <frame tileid="4437" duration="300"/>
  </animation>
 </tile>
 <tile id="4466">
  <animation>
   <frame tileid="4466" duration="300"/>
   <frame tileid="4479" duration="300"/>
   <frame tileid="4492" duration="300"/>
  </animation>
 </tile>
 <tile id="4467">
  <animation>
   <frame tileid="4467" duration="300"/>
   <frame tileid="4480" duration="300"/>
   <frame tileid="4493" duration="300"/>
  </animation>
 </tile>
 <tile id="4468">
  <animation>
   <frame tileid="4468" duration="300"/>
   <frame tileid="4481" duration="300"/>
   <frame tileid="4494" duration="300"/>
  </animation>
 </tile>
 <tile id="4469">
  <animation>
   <frame tileid="4469" duration="300"/>
   <frame tileid="4482" duration="300"/>
   <frame tileid="4495" duration="300"/>
  </animation>
 </tile>
 <tile id="4470">
  <animation>
   <frame tileid="4470" duration="300"/>
   <frame tileid="4483" duration="300"/>
   <frame tileid="4496" duration="300"/>
  </animation>
 </tile>
 <tile id="4471">
  <animation>
   <frame tileid="4471" duration="300"/>
   <frame tileid="4484" duration="300"/>
   <frame tileid="4497" duration="300"/>
  </animation>
 </tile>
 <tile id="4472">
  <animation>
   <frame tileid="4472" duration="300"/>
   <frame tileid="4485" duration="300"/>
   <frame tileid="4498" duration="300"/>
  </animation>
 </tile>
 <tile id="4473">
  <animation>
   <frame tileid="4473" duration="300"/>
   <frame tileid="4486" duration="300"/>
   <frame tileid="4499" duration="300"/>
  </animation>
 </tile>
 <tile id="4528">
  <animation>
   <frame tileid="4528" duration="300"/>
   <frame tileid="4541" duration="300"/>
   <frame tileid="4554" duration="300"/>
  </animation>
 </tile>
 <tile id="4529">
  <animation>
   <frame tileid="4529" duration="300"/>
   <frame tileid="4542" duration="300"/>
   <frame tileid="4555" duration="300"/>
  </animation>
 </tile>
 <tile id="4530">
  <animation>
   <frame tileid="4530" duration="300"/>
   <frame tileid="4543" duration="300"/>
   <frame tileid="4556" duration="300"/>
  </animation>
 </tile>
 <tile id="4531">
  <animation>
   <frame tileid="4531" duration="300"/>
   <frame tileid="4544" duration="300"/>
   <frame tileid="4557" duration="300"/>
  </animation>
 </tile>
 <tile id="4532">
  <animation>
   <frame tileid="4532" duration="300"/>
   <frame tileid="4545" duration="300"/>
   <frame tileid="4558" duration="300"/>
  </animation>
 </tile>
 <tile id="4533">
  <animation>
   <frame tileid="4533" duration="300"/>
   <frame tileid="4546" duration="300"/>
   <frame tileid="4559" duration="300"/>
  </animation>
 </tile>
 <tile id="4534">
  <animation>
   <frame tileid="4534" duration="300"/>
   <frame tileid="4547" duration="300"/>
   <frame tileid="4560" duration="300"/>
  </animation>
 </tile>
 <tile id="4535">
  <animation>
   <frame tileid="4535" duration="300"/>
   <frame tileid="4548" duration="300"/>
   <frame tileid="4561" duration="300"/>
  </animation>
 </tile>
 <tile id="4595">
  <animation>
   <frame tileid="4595" duration="300"/>
   <frame tileid="4608" duration="300"/>
   <frame tileid="4621" duration="300"/>
  </animation>
 </tile>
 <tile id="4596">
  <animation>
   <frame tileid="4596" duration="300"/>
   <frame tileid="4609" duration="300"/>
   <frame tileid="4622" duration="300"/>
  </animation>
 </tile>
 <tile id="4597">
  <animation>
   <frame tileid="4597" duration="300"/>
   <frame tileid="4610" duration="300"/>
   <frame tileid="4623" duration="300"/>
  </animation>
 </tile>
 <tile id="4962">
  <animation>
   <frame tileid="4962" duration="300"/>
   <frame tileid="4975" duration="300"/>
   <frame tileid="4988" duration="300"/>
  </animation>
 </tile>
 <tile id="4963">
  <animation>
   <frame tileid="4963" duration="300"/>
   <frame tileid="4976" duration="300"/>
   <frame tileid="4989" duration="300"/>
  </animation>
 </tile>
 <tile id="4964">
  <animation>
   <frame tileid="4964" duration="300"/>
   <frame tileid="4977" duration="300"/>
   <frame tileid="4990" duration="300"/>
  </animation>
 </tile>
 <tile id="4965">
  <animation>
   <frame tileid="4965" duration="300"/>
   <frame tileid="4978" duration="300"/>
   <frame tileid="4991" duration="300"/>
  </animation>
 </tile>
 <tile id="4966">
  <animation>
   <frame tileid="4966" duration="300"/>
   <frame tileid="4979" duration="300"/>
   <frame tileid="4992" duration="300"/>
  </animation>
 </tile>
 <tile id="4967">
  <animation>
   <frame tileid="4967" duration="300"/>
   <frame tileid="4980" duration="300"/>
   <frame tileid="4993" duration="300"/>
  </animation>
 </tile>
 <tile id="4968">
  <animation>
   <frame tileid="4968" duration="300"/>
   <frame tileid="4981" duration="300"/>
   <frame tileid="4994" duration="300"/>
  </animation>
 </tile>
 <tile id="4969">
  <animation>
   <frame tileid="4969" duration="300"/>
   <frame tileid="4982" duration="300"/>
   <frame tileid="4995" duration="300"/>
  </animation>
 </tile>
 <tile id="5024">
  <animation>
   <frame tileid="5024" duration="300"/>
   <frame tileid="5037" duration="300"/>
   <frame tileid="5050" duration="300"/>
  </animation>
 </tile>
 <tile id="5025">
  <animation>
   <frame tileid="5025" duration="300"/>
   <frame tileid="5038" duration="300"/>
   <frame tileid="5051" duration="300"/>
  </animation>
 </tile>
 <tile id="5026">
  <animation>
   <frame tileid="5026" duration="300"/>
   <frame tileid="5039" duration="300"/>
   <frame tileid="5052" duration="300"/>
  </animation>
 </tile>
 <tile id="5027">
  <animation>
   <frame tileid="5027" duration="300"/>
   <frame tileid="5040" duration="300"/>
   <frame tileid="5053" duration="300"/>
  </animation>
 </tile>
 <tile id="5028">
  <animation>
   <frame tileid="5028" duration="300"/>
   <frame tileid="5041" duration="300"/>
   <frame tileid="5054" duration="300"/>
  </animation>
 </tile>
 <tile id="5029">
  <animation>
   <frame tileid="5029" duration="300"/>
   <frame tileid="5042" duration="300"/>
   <frame tileid="5055" duration="300"/>
  </animation>
 </tile>
 <tile id="5030">
  <animation>
   <frame tileid="5030" duration="300"/>
   <frame tileid="5043" duration="300"/>
   <frame tileid="5056" duration="300"/>
  </animation>
 </tile>
 <tile id="5031">
  <animation>
   <frame tileid="5031" duration="300"/>
   <frame tileid="5044" duration="300"/>
   <frame tileid="5057" duration="300"/>
  </animation>
 </tile>
 <tile id="5086">
  <animation>
   <frame tileid="5086" duration="300"/>
   <frame tileid="5099" duration="300"/>
   <frame tileid="5112" duration="300"/>
  </animation>
 </tile>
 <tile id="5087">
  <animation>
   <frame tileid="5087" duration="300"/>
   <frame tileid="5100" duration="300"/>
   <frame tileid="5113" duration="300"/>
  </animation>
 </tile>
 <tile id="5088">
  <animation>
   <frame tileid="5088" duration="300"/>
   <frame tileid="5101" duration="300"/>
   <frame tileid="5114" duration="300"/>
  </animation>
 </tile>
 <tile id="5089">
  <animation>
   <frame tileid="5089" duration="300"/>
   <frame tileid="5102" duration="300"/>
   <frame tileid="5115" duration="300"/>
  </animation>
 </tile>
 <tile id="5090">
  <animation>
   <frame tileid="5090" duration="300"/>
   <frame tileid="5103" duration="300"/>
   <frame tileid="5116" duration="300"/>
  </animation>
 </tile>
 <tile id="5091">
  <animation>
   <frame tileid="5091" duration="300"/>
   <frame tileid="5104" duration="300"/>
   <frame tileid="5117" duration="300"/>
  </animation>
 </tile>
 <tile id="5092">
  <animation>
   <frame tileid="5092" duration="300"/>
   <frame tileid="5105" duration="300"/>
   <frame tileid="5118" duration="300"/>
  </animation>
 </tile>
 <tile id="5093">
  <animation>
   <frame tileid="5093" duration="300"/>
   <frame tileid="5106" duration="300"/>
   <frame tileid="5119" duration="300"/>
  </animation>
 </tile>
 <tile id="5148">
  <animation>
   <frame tileid="5148" duration="300"/>
   <frame tileid="5161" duration="300"/>
   <frame tileid="5174" duration="300"/>
  </animation>
 </tile>
 <tile id="5149">
  <animation>
   <frame tileid="5149" duration="300"/>
   <frame tileid="5162" duration="300"/>
   <frame tileid="5175" duration="300"/>
  </animation>
 </tile>
 <tile id="5150">
  <animation>
   <frame tileid="5150" duration="300"/>
   <frame tileid="5163" duration="300"/>
   <frame tileid="5176" duration="300"/>
  </animation>
 </tile>
</tileset>
