<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom void" tilewidth="8" tileheight="8" tilecount="3564" columns="54">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../../charset/level/loom/void.png" width="432" height="528"/>
 <tile id="5" type="gap"/>
 <tile id="8" type="gap"/>
 <tile id="15" type="gap"/>
 <tile id="18" type="gap"/>
 <tile id="25" type="gap"/>
 <tile id="28" type="gap"/>
 <tile id="35" type="gap"/>
 <tile id="38" type="gap"/>
 <tile id="57" type="gap"/>
 <tile id="58" type="gap"/>
 <tile id="59" type="gap"/>
 <tile id="61" type="gap"/>
 <tile id="62" type="gap"/>
 <tile id="67" type="gap"/>
 <tile id="68" type="gap"/>
 <tile id="69" type="gap"/>
 <tile id="71" type="gap"/>
 <tile id="72" type="gap"/>
 <tile id="77" type="gap"/>
 <tile id="78" type="gap"/>
 <tile id="79" type="gap"/>
 <tile id="81" type="gap"/>
 <tile id="82" type="gap"/>
 <tile id="87" type="gap"/>
 <tile id="88" type="gap"/>
 <tile id="89" type="gap"/>
 <tile id="91" type="gap"/>
 <tile id="92" type="gap"/>
 <tile id="111" type="gap"/>
 <tile id="112" type="gap"/>
 <tile id="114" type="gap"/>
 <tile id="116" type="gap"/>
 <tile id="121" type="gap"/>
 <tile id="122" type="gap"/>
 <tile id="124" type="gap"/>
 <tile id="126" type="gap"/>
 <tile id="131" type="gap"/>
 <tile id="132" type="gap"/>
 <tile id="134" type="gap"/>
 <tile id="136" type="gap"/>
 <tile id="141" type="gap"/>
 <tile id="142" type="gap"/>
 <tile id="144" type="gap"/>
 <tile id="146" type="gap"/>
 <tile id="164" type="gap"/>
 <tile id="165" type="gap"/>
 <tile id="167" type="gap"/>
 <tile id="174" type="gap"/>
 <tile id="175" type="gap"/>
 <tile id="177" type="gap"/>
 <tile id="184" type="gap"/>
 <tile id="185" type="gap"/>
 <tile id="187" type="gap"/>
 <tile id="194" type="gap"/>
 <tile id="195" type="gap"/>
 <tile id="197" type="gap"/>
 <tile id="218" type="gap"/>
 <tile id="219" type="gap"/>
 <tile id="224" type="gap"/>
 <tile id="228" type="gap"/>
 <tile id="229" type="gap"/>
 <tile id="234" type="gap"/>
 <tile id="238" type="gap"/>
 <tile id="239" type="gap"/>
 <tile id="244" type="gap"/>
 <tile id="248" type="gap"/>
 <tile id="249" type="gap"/>
 <tile id="254" type="gap"/>
 <tile id="328" type="gap"/>
 <tile id="329" type="gap"/>
 <tile id="330" type="gap"/>
 <tile id="331" type="gap"/>
 <tile id="341" type="gap"/>
 <tile id="342" type="gap"/>
 <tile id="343" type="gap"/>
 <tile id="344" type="gap"/>
 <tile id="352" type="gap"/>
 <tile id="353" type="gap"/>
 <tile id="354" type="gap"/>
 <tile id="355" type="gap"/>
 <tile id="363" type="gap"/>
 <tile id="364" type="gap"/>
 <tile id="365" type="gap"/>
 <tile id="366" type="gap"/>
 <tile id="373" type="gap"/>
 <tile id="374" type="gap"/>
 <tile id="375" type="gap"/>
 <tile id="380" type="gap"/>
 <tile id="381" type="gap"/>
 <tile id="382" type="gap"/>
 <tile id="383" type="gap"/>
 <tile id="384" type="gap"/>
 <tile id="385" type="gap"/>
 <tile id="386" type="gap"/>
 <tile id="387" type="gap"/>
 <tile id="393" type="gap"/>
 <tile id="394" type="gap"/>
 <tile id="395" type="gap"/>
 <tile id="396" type="gap"/>
 <tile id="397" type="gap"/>
 <tile id="398" type="gap"/>
 <tile id="399" type="gap"/>
 <tile id="400" type="gap"/>
 <tile id="405" type="gap"/>
 <tile id="406" type="gap"/>
 <tile id="407" type="gap"/>
 <tile id="408" type="gap"/>
 <tile id="409" type="gap"/>
 <tile id="410" type="gap"/>
 <tile id="411" type="gap"/>
 <tile id="412" type="gap"/>
 <tile id="416" type="gap"/>
 <tile id="417" type="gap"/>
 <tile id="418" type="gap"/>
 <tile id="419" type="gap"/>
 <tile id="420" type="gap"/>
 <tile id="421" type="gap"/>
 <tile id="422" type="gap"/>
 <tile id="423" type="gap"/>
 <tile id="426" type="gap"/>
 <tile id="427" type="gap"/>
 <tile id="428" type="gap"/>
 <tile id="429" type="gap"/>
 <tile id="430" type="gap"/>
 <tile id="431" type="gap"/>
 <tile id="432" type="gap"/>
 <tile id="433" type="gap"/>
 <tile id="434" type="gap"/>
 <tile id="435" type="gap"/>
 <tile id="436" type="gap"/>
 <tile id="437" type="gap"/>
 <tile id="438" type="gap"/>
 <tile id="439" type="gap"/>
 <tile id="440" type="gap"/>
 <tile id="441" type="gap"/>
 <tile id="442" type="gap"/>
 <tile id="445" type="gap"/>
 <tile id="446" type="gap"/>
 <tile id="447" type="gap"/>
 <tile id="448" type="gap"/>
 <tile id="449" type="gap"/>
 <tile id="450" type="gap"/>
 <tile id="451" type="gap"/>
 <tile id="452" type="gap"/>
 <tile id="453" type="gap"/>
 <tile id="454" type="gap"/>
 <tile id="455" type="gap"/>
 <tile id="458" type="gap"/>
 <tile id="459" type="gap"/>
 <tile id="460" type="gap"/>
 <tile id="461" type="gap"/>
 <tile id="462" type="gap"/>
 <tile id="463" type="gap"/>
 <tile id="464" type="gap"/>
 <tile id="465" type="gap"/>
 <tile id="466" type="gap"/>
 <tile id="467" type="gap"/>
 <tile id="469" type="gap"/>
 <tile id="470" type="gap"/>
 <tile id="471" type="gap"/>
 <tile id="472" type="gap"/>
 <tile id="473" type="gap"/>
 <tile id="474" type="gap"/>
 <tile id="475" type="gap"/>
 <tile id="476" type="gap"/>
 <tile id="477" type="gap"/>
 <tile id="478" type="gap"/>
 <tile id="480" type="gap"/>
 <tile id="481" type="gap"/>
 <tile id="482" type="gap"/>
 <tile id="483" type="gap"/>
 <tile id="484" type="gap"/>
 <tile id="485" type="gap"/>
 <tile id="486" type="gap"/>
 <tile id="487" type="gap"/>
 <tile id="488" type="gap"/>
 <tile id="489" type="gap"/>
 <tile id="490" type="gap"/>
 <tile id="491" type="gap"/>
 <tile id="492" type="gap"/>
 <tile id="493" type="gap"/>
 <tile id="494" type="gap"/>
 <tile id="495" type="gap"/>
 <tile id="496" type="gap"/>
 <tile id="497" type="gap"/>
 <tile id="499" type="gap"/>
 <tile id="500" type="gap"/>
 <tile id="501" type="gap"/>
 <tile id="502" type="gap"/>
 <tile id="503" type="gap"/>
 <tile id="504" type="gap"/>
 <tile id="505" type="gap"/>
 <tile id="506" type="gap"/>
 <tile id="507" type="gap"/>
 <tile id="508" type="gap"/>
 <tile id="509" type="gap"/>
 <tile id="510" type="gap"/>
 <tile id="512" type="gap"/>
 <tile id="513" type="gap"/>
 <tile id="514" type="gap"/>
 <tile id="515" type="gap"/>
 <tile id="516" type="gap"/>
 <tile id="517" type="gap"/>
 <tile id="518" type="gap"/>
 <tile id="519" type="gap"/>
 <tile id="520" type="gap"/>
 <tile id="521" type="gap"/>
 <tile id="523" type="gap"/>
 <tile id="524" type="gap"/>
 <tile id="525" type="gap"/>
 <tile id="526" type="gap"/>
 <tile id="527" type="gap"/>
 <tile id="528" type="gap"/>
 <tile id="529" type="gap"/>
 <tile id="530" type="gap"/>
 <tile id="531" type="gap"/>
 <tile id="532" type="gap"/>
 <tile id="540" type="gap"/>
 <tile id="541" type="gap"/>
 <tile id="542" type="gap"/>
 <tile id="543" type="gap"/>
 <tile id="544" type="gap"/>
 <tile id="545" type="gap"/>
 <tile id="546" type="gap"/>
 <tile id="547" type="gap"/>
 <tile id="548" type="gap"/>
 <tile id="549" type="gap"/>
 <tile id="550" type="gap"/>
 <tile id="553" type="gap"/>
 <tile id="554" type="gap"/>
 <tile id="555" type="gap"/>
 <tile id="556" type="gap"/>
 <tile id="557" type="gap"/>
 <tile id="558" type="gap"/>
 <tile id="559" type="gap"/>
 <tile id="560" type="gap"/>
 <tile id="561" type="gap"/>
 <tile id="562" type="gap"/>
 <tile id="563" type="gap"/>
 <tile id="568" type="gap"/>
 <tile id="569" type="gap"/>
 <tile id="570" type="gap"/>
 <tile id="571" type="gap"/>
 <tile id="572" type="gap"/>
 <tile id="579" type="gap"/>
 <tile id="580" type="gap"/>
 <tile id="581" type="gap"/>
 <tile id="582" type="gap"/>
 <tile id="583" type="gap"/>
 <tile id="589" type="gap"/>
 <tile id="590" type="gap"/>
 <tile id="591" type="gap"/>
 <tile id="642" type="gap"/>
 <tile id="643" type="gap"/>
 <tile id="644" type="gap"/>
 <tile id="645" type="gap"/>
 <tile id="646" type="gap"/>
 <tile id="647" type="gap"/>
 <tile id="650" type="gap"/>
 <tile id="651" type="gap"/>
 <tile id="659" type="gap"/>
 <tile id="660" type="gap"/>
 <tile id="696" type="gap"/>
 <tile id="697" type="gap"/>
 <tile id="698" type="gap"/>
 <tile id="699" type="gap"/>
 <tile id="700" type="gap"/>
 <tile id="701" type="gap"/>
 <tile id="703" type="gap"/>
 <tile id="704" type="gap"/>
 <tile id="705" type="gap"/>
 <tile id="706" type="gap"/>
 <tile id="707" type="gap"/>
 <tile id="708" type="gap"/>
 <tile id="709" type="gap"/>
 <tile id="712" type="gap"/>
 <tile id="713" type="gap"/>
 <tile id="714" type="gap"/>
 <tile id="715" type="gap"/>
 <tile id="716" type="gap"/>
 <tile id="717" type="gap"/>
 <tile id="718" type="gap"/>
 <tile id="756" type="gap"/>
 <tile id="757" type="gap"/>
 <tile id="758" type="gap"/>
 <tile id="759" type="gap"/>
 <tile id="760" type="gap"/>
 <tile id="761" type="gap"/>
 <tile id="762" type="gap"/>
 <tile id="763" type="gap"/>
 <tile id="765" type="gap"/>
 <tile id="766" type="gap"/>
 <tile id="767" type="gap"/>
 <tile id="768" type="gap"/>
 <tile id="769" type="gap"/>
 <tile id="770" type="gap"/>
 <tile id="771" type="gap"/>
 <tile id="772" type="gap"/>
 <tile id="810" type="gap"/>
 <tile id="811" type="gap"/>
 <tile id="812" type="gap"/>
 <tile id="813" type="gap"/>
 <tile id="814" type="gap"/>
 <tile id="815" type="gap"/>
 <tile id="816" type="gap"/>
 <tile id="819" type="gap"/>
 <tile id="820" type="gap"/>
 <tile id="821" type="gap"/>
 <tile id="822" type="gap"/>
 <tile id="823" type="gap"/>
 <tile id="824" type="gap"/>
 <tile id="825" type="gap"/>
 <tile id="2592">
  <animation>
   <frame tileid="2592" duration="180"/>
   <frame tileid="2600" duration="180"/>
   <frame tileid="2608" duration="180"/>
   <frame tileid="2616" duration="180"/>
  </animation>
 </tile>
 <tile id="2593">
  <animation>
   <frame tileid="2593" duration="180"/>
   <frame tileid="2601" duration="180"/>
   <frame tileid="2609" duration="180"/>
   <frame tileid="2617" duration="180"/>
  </animation>
 </tile>
 <tile id="2594">
  <animation>
   <frame tileid="2594" duration="180"/>
   <frame tileid="2602" duration="180"/>
   <frame tileid="2610" duration="180"/>
   <frame tileid="2618" duration="180"/>
  </animation>
 </tile>
 <tile id="2595">
  <animation>
   <frame tileid="2595" duration="180"/>
   <frame tileid="2603" duration="180"/>
   <frame tileid="2611" duration="180"/>
   <frame tileid="2619" duration="180"/>
  </animation>
 </tile>
 <tile id="2596">
  <animation>
   <frame tileid="2596" duration="180"/>
   <frame tileid="2604" duration="180"/>
   <frame tileid="2612" duration="180"/>
   <frame tileid="2620" duration="180"/>
  </animation>
 </tile>
 <tile id="2597">
  <animation>
   <frame tileid="2597" duration="180"/>
   <frame tileid="2605" duration="180"/>
   <frame tileid="2613" duration="180"/>
   <frame tileid="2621" duration="180"/>
  </animation>
 </tile>
 <tile id="2624" type="gap"/>
 <tile id="2626" type="gap"/>
 <tile id="2628" type="gap"/>
 <tile id="2630" type="gap">
  <animation>
   <frame tileid="2630" duration="200"/>
   <frame tileid="2632" duration="200"/>
   <frame tileid="2634" duration="200"/>
   <frame tileid="2636" duration="200"/>
  </animation>
 </tile>
 <tile id="2650">
  <animation>
   <frame tileid="2650" duration="180"/>
   <frame tileid="2658" duration="180"/>
   <frame tileid="2666" duration="180"/>
   <frame tileid="2674" duration="180"/>
  </animation>
 </tile>
 <tile id="2651">
  <animation>
   <frame tileid="2651" duration="180"/>
   <frame tileid="2659" duration="180"/>
   <frame tileid="2667" duration="180"/>
   <frame tileid="2675" duration="180"/>
  </animation>
 </tile>
 <tile id="2678" type="gap"/>
 <tile id="2680" type="gap"/>
 <tile id="2682" type="gap"/>
 <tile id="2684" type="gap">
  <animation>
   <frame tileid="2684" duration="200"/>
   <frame tileid="2686" duration="200"/>
   <frame tileid="2688" duration="200"/>
   <frame tileid="2690" duration="200"/>
  </animation>
 </tile>
 <tile id="2701">
  <animation>
   <frame tileid="2701" duration="180"/>
   <frame tileid="2709" duration="180"/>
   <frame tileid="2717" duration="180"/>
   <frame tileid="2725" duration="180"/>
  </animation>
 </tile>
 <tile id="2702">
  <animation>
   <frame tileid="2702" duration="180"/>
   <frame tileid="2710" duration="180"/>
   <frame tileid="2718" duration="180"/>
   <frame tileid="2726" duration="180"/>
  </animation>
 </tile>
 <tile id="2732" type="gap"/>
 <tile id="2734" type="gap"/>
 <tile id="2736" type="gap"/>
 <tile id="2738" type="gap">
  <animation>
   <frame tileid="2738" duration="200"/>
   <frame tileid="2740" duration="200"/>
   <frame tileid="2742" duration="200"/>
   <frame tileid="2744" duration="200"/>
  </animation>
 </tile>
 <tile id="2755">
  <animation>
   <frame tileid="2755" duration="180"/>
   <frame tileid="2763" duration="180"/>
   <frame tileid="2771" duration="180"/>
   <frame tileid="2779" duration="180"/>
  </animation>
 </tile>
 <tile id="2756">
  <animation>
   <frame tileid="2756" duration="180"/>
   <frame tileid="2764" duration="180"/>
   <frame tileid="2772" duration="180"/>
   <frame tileid="2780" duration="180"/>
  </animation>
 </tile>
 <tile id="2786" type="gap"/>
 <tile id="2788" type="gap"/>
 <tile id="2790" type="gap"/>
 <tile id="2792" type="gap">
  <animation>
   <frame tileid="2792" duration="200"/>
   <frame tileid="2794" duration="200"/>
   <frame tileid="2796" duration="200"/>
   <frame tileid="2798" duration="200"/>
  </animation>
 </tile>
 <tile id="2800" type="gap"/>
 <tile id="2804" type="gap"/>
 <tile id="2806" type="gap"/>
 <tile id="2914" type="gap"/>
 <tile id="2920">
  <animation>
   <frame tileid="2920" duration="180"/>
   <frame tileid="2933" duration="180"/>
   <frame tileid="2946" duration="180"/>
   <frame tileid="2959" duration="180"/>
  </animation>
 </tile>
 <tile id="2921">
  <animation>
   <frame tileid="2921" duration="180"/>
   <frame tileid="2934" duration="180"/>
   <frame tileid="2947" duration="180"/>
   <frame tileid="2960" duration="180"/>
  </animation>
 </tile>
 <tile id="2922">
  <animation>
   <frame tileid="2922" duration="180"/>
   <frame tileid="2935" duration="180"/>
   <frame tileid="2948" duration="180"/>
   <frame tileid="2961" duration="180"/>
  </animation>
 </tile>
 <tile id="2923">
  <animation>
   <frame tileid="2923" duration="180"/>
   <frame tileid="2936" duration="180"/>
   <frame tileid="2949" duration="180"/>
   <frame tileid="2962" duration="180"/>
  </animation>
 </tile>
 <tile id="2924">
  <animation>
   <frame tileid="2924" duration="180"/>
   <frame tileid="2937" duration="180"/>
   <frame tileid="2950" duration="180"/>
   <frame tileid="2963" duration="180"/>
  </animation>
 </tile>
 <tile id="2925">
  <animation>
   <frame tileid="2925" duration="180"/>
   <frame tileid="2938" duration="180"/>
   <frame tileid="2951" duration="180"/>
   <frame tileid="2964" duration="180"/>
  </animation>
 </tile>
 <tile id="2926">
  <animation>
   <frame tileid="2926" duration="180"/>
   <frame tileid="2939" duration="180"/>
   <frame tileid="2952" duration="180"/>
   <frame tileid="2965" duration="180"/>
  </animation>
 </tile>
 <tile id="2927">
  <animation>
   <frame tileid="2927" duration="180"/>
   <frame tileid="2940" duration="180"/>
   <frame tileid="2953" duration="180"/>
   <frame tileid="2966" duration="180"/>
  </animation>
 </tile>
 <tile id="2974">
  <animation>
   <frame tileid="2974" duration="180"/>
   <frame tileid="2987" duration="180"/>
   <frame tileid="3000" duration="180"/>
   <frame tileid="3013" duration="180"/>
  </animation>
 </tile>
 <tile id="2975">
  <animation>
   <frame tileid="2975" duration="180"/>
   <frame tileid="2988" duration="180"/>
   <frame tileid="3001" duration="180"/>
   <frame tileid="3014" duration="180"/>
  </animation>
 </tile>
 <tile id="3022" type="gap"/>
 <tile id="3078">
  <animation>
   <frame tileid="3078" duration="180"/>
   <frame tileid="3091" duration="180"/>
   <frame tileid="3104" duration="180"/>
   <frame tileid="3117" duration="180"/>
  </animation>
 </tile>
 <tile id="3079">
  <animation>
   <frame tileid="3079" duration="180"/>
   <frame tileid="3092" duration="180"/>
   <frame tileid="3105" duration="180"/>
   <frame tileid="3118" duration="180"/>
  </animation>
 </tile>
 <tile id="3080">
  <animation>
   <frame tileid="3080" duration="180"/>
   <frame tileid="3093" duration="180"/>
   <frame tileid="3106" duration="180"/>
   <frame tileid="3119" duration="180"/>
  </animation>
 </tile>
 <tile id="3081">
  <animation>
   <frame tileid="3081" duration="180"/>
   <frame tileid="3094" duration="180"/>
   <frame tileid="3107" duration="180"/>
   <frame tileid="3120" duration="180"/>
  </animation>
 </tile>
 <tile id="3130" type="gap"/>
 <tile id="3188">
  <animation>
   <frame tileid="3188" duration="180"/>
   <frame tileid="3195" duration="180"/>
   <frame tileid="3202" duration="180"/>
   <frame tileid="3209" duration="180"/>
  </animation>
 </tile>
 <tile id="3189">
  <animation>
   <frame tileid="3189" duration="180"/>
   <frame tileid="3196" duration="180"/>
   <frame tileid="3203" duration="180"/>
   <frame tileid="3210" duration="180"/>
  </animation>
 </tile>
 <tile id="3214">
  <animation>
   <frame tileid="3214" duration="180"/>
   <frame tileid="3219" duration="180"/>
   <frame tileid="3224" duration="180"/>
   <frame tileid="3229" duration="180"/>
  </animation>
 </tile>
 <tile id="3215">
  <animation>
   <frame tileid="3215" duration="180"/>
   <frame tileid="3220" duration="180"/>
   <frame tileid="3225" duration="180"/>
   <frame tileid="3230" duration="180"/>
  </animation>
 </tile>
 <tile id="3216">
  <animation>
   <frame tileid="3216" duration="180"/>
   <frame tileid="3221" duration="180"/>
   <frame tileid="3226" duration="180"/>
   <frame tileid="3231" duration="180"/>
  </animation>
 </tile>
 <tile id="3234" type="gap"/>
 <tile id="3240">
  <animation>
   <frame tileid="3240" duration="180"/>
   <frame tileid="3247" duration="180"/>
   <frame tileid="3254" duration="180"/>
   <frame tileid="3261" duration="180"/>
  </animation>
 </tile>
 <tile id="3241">
  <animation>
   <frame tileid="3241" duration="180"/>
   <frame tileid="3248" duration="180"/>
   <frame tileid="3255" duration="180"/>
   <frame tileid="3262" duration="180"/>
  </animation>
 </tile>
 <tile id="3242">
  <animation>
   <frame tileid="3242" duration="180"/>
   <frame tileid="3249" duration="180"/>
   <frame tileid="3256" duration="180"/>
   <frame tileid="3263" duration="180"/>
  </animation>
 </tile>
 <tile id="3243">
  <animation>
   <frame tileid="3243" duration="180"/>
   <frame tileid="3250" duration="180"/>
   <frame tileid="3257" duration="180"/>
   <frame tileid="3264" duration="180"/>
  </animation>
 </tile>
 <tile id="3244">
  <animation>
   <frame tileid="3244" duration="180"/>
   <frame tileid="3251" duration="180"/>
   <frame tileid="3258" duration="180"/>
   <frame tileid="3265" duration="180"/>
  </animation>
 </tile>
 <tile id="3268">
  <animation>
   <frame tileid="3268" duration="180"/>
   <frame tileid="3273" duration="180"/>
   <frame tileid="3278" duration="180"/>
   <frame tileid="3283" duration="180"/>
  </animation>
 </tile>
 <tile id="3269">
  <animation>
   <frame tileid="3269" duration="180"/>
   <frame tileid="3274" duration="180"/>
   <frame tileid="3279" duration="180"/>
   <frame tileid="3284" duration="180"/>
  </animation>
 </tile>
 <tile id="3270">
  <animation>
   <frame tileid="3270" duration="180"/>
   <frame tileid="3275" duration="180"/>
   <frame tileid="3280" duration="180"/>
   <frame tileid="3285" duration="180"/>
  </animation>
 </tile>
 <tile id="3295">
  <animation>
   <frame tileid="3295" duration="180"/>
   <frame tileid="3302" duration="180"/>
   <frame tileid="3309" duration="180"/>
   <frame tileid="3316" duration="180"/>
  </animation>
 </tile>
 <tile id="3296">
  <animation>
   <frame tileid="3296" duration="180"/>
   <frame tileid="3303" duration="180"/>
   <frame tileid="3310" duration="180"/>
   <frame tileid="3317" duration="180"/>
  </animation>
 </tile>
 <tile id="3297">
  <animation>
   <frame tileid="3297" duration="180"/>
   <frame tileid="3304" duration="180"/>
   <frame tileid="3311" duration="180"/>
   <frame tileid="3318" duration="180"/>
  </animation>
 </tile>
 <tile id="3298">
  <animation>
   <frame tileid="3298" duration="180"/>
   <frame tileid="3305" duration="180"/>
   <frame tileid="3312" duration="180"/>
   <frame tileid="3319" duration="180"/>
  </animation>
 </tile>
 <tile id="3323">
  <animation>
   <frame tileid="3323" duration="180"/>
   <frame tileid="3328" duration="180"/>
   <frame tileid="3333" duration="180"/>
   <frame tileid="3338" duration="180"/>
  </animation>
 </tile>
 <tile id="3402">
  <animation>
   <frame tileid="3402" duration="180"/>
   <frame tileid="3407" duration="180"/>
   <frame tileid="3412" duration="180"/>
   <frame tileid="3417" duration="180"/>
  </animation>
 </tile>
 <tile id="3403">
  <animation>
   <frame tileid="3403" duration="180"/>
   <frame tileid="3408" duration="180"/>
   <frame tileid="3413" duration="180"/>
   <frame tileid="3418" duration="180"/>
  </animation>
 </tile>
 <tile id="3404">
  <animation>
   <frame tileid="3404" duration="180"/>
   <frame tileid="3409" duration="180"/>
   <frame tileid="3414" duration="180"/>
   <frame tileid="3419" duration="180"/>
  </animation>
 </tile>
 <tile id="3422">
  <animation>
   <frame tileid="3422" duration="260"/>
   <frame tileid="3425" duration="260"/>
   <frame tileid="3428" duration="260"/>
   <frame tileid="3431" duration="260"/>
  </animation>
 </tile>
 <tile id="3423">
  <animation>
   <frame tileid="3423" duration="260"/>
   <frame tileid="3426" duration="260"/>
   <frame tileid="3429" duration="260"/>
   <frame tileid="3432" duration="260"/>
  </animation>
 </tile>
 <tile id="3434" type="gap">
  <animation>
   <frame tileid="3434" duration="420"/>
   <frame tileid="3436" duration="420"/>
   <frame tileid="3438" duration="420"/>
   <frame tileid="3440" duration="420"/>
  </animation>
 </tile>
 <tile id="3442" type="gap">
  <animation>
   <frame tileid="3442" duration="420"/>
   <frame tileid="3444" duration="420"/>
   <frame tileid="3446" duration="420"/>
   <frame tileid="3448" duration="420"/>
  </animation>
 </tile>
 <tile id="3456">
  <animation>
   <frame tileid="3456" duration="180"/>
   <frame tileid="3461" duration="180"/>
   <frame tileid="3466" duration="180"/>
   <frame tileid="3471" duration="180"/>
  </animation>
 </tile>
 <tile id="3457">
  <animation>
   <frame tileid="3457" duration="180"/>
   <frame tileid="3462" duration="180"/>
   <frame tileid="3467" duration="180"/>
   <frame tileid="3472" duration="180"/>
  </animation>
 </tile>
 <tile id="3458">
  <animation>
   <frame tileid="3458" duration="180"/>
   <frame tileid="3463" duration="180"/>
   <frame tileid="3468" duration="180"/>
   <frame tileid="3473" duration="180"/>
  </animation>
 </tile>
 <tile id="3530" type="gap">
  <animation>
   <frame tileid="3530" duration="420"/>
   <frame tileid="3532" duration="420"/>
   <frame tileid="3534" duration="420"/>
   <frame tileid="3536" duration="420"/>
  </animation>
 </tile>
 <tile id="3538" type="gap">
  <animation>
   <frame tileid="3538" duration="420"/>
   <frame tileid="3540" duration="420"/>
   <frame tileid="3542" duration="420"/>
   <frame tileid="3544" duration="420"/>
  </animation>
 </tile>
 <tile id="3546" type="gap">
  <animation>
   <frame tileid="3546" duration="420"/>
   <frame tileid="3548" duration="420"/>
   <frame tileid="3550" duration="420"/>
   <frame tileid="3552" duration="420"/>
  </animation>
 </tile>
 <tile id="3554" type="gap">
  <animation>
   <frame tileid="3554" duration="420"/>
   <frame tileid="3556" duration="420"/>
   <frame tileid="3558" duration="420"/>
   <frame tileid="3560" duration="420"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="void" type="corner" tile="62">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="62" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="60" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="62" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="115" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="116" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="163" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="165" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="167" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="168" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="169" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="170" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="216" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="217" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="218" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="219" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="220" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="221" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="222" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="223" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="224" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="void haze" type="corner" tile="72">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="72" probability="1"/>
   <wangtile tileid="10" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="118" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="124" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="125" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="173" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="174" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="176" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="177" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="180" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="227" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="228" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="229" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="230" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="231" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="232" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="233" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="234" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="void glow" type="corner" tile="82">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="82" probability="1"/>
   <wangtile tileid="20" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="22" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="26" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="128" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="133" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="134" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="135" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="136" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="183" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="184" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="185" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="186" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="187" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="188" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="189" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="190" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="237" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="238" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="239" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="240" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="241" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="242" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="243" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="void bloom" type="corner" tile="92">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="92" probability="1"/>
   <wangtile tileid="30" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="37" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="87" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="90" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="91" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="92" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="144" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="145" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="146" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="193" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="195" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="196" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="198" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="199" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="200" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="247" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="248" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="249" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="250" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="251" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="252" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="253" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="254" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
 </wangsets>
</tileset>
