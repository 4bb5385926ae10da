<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-sights" tilewidth="8" tileheight="8" tilecount="11600" columns="80">
 <image source="foundry-sights.png" width="640" height="1160"/>
 <tile id="2253">
  <animation>
   <frame tileid="2253" duration="170"/>
   <frame tileid="2247" duration="170"/>
   <frame tileid="2258" duration="170"/>
   <frame tileid="2264" duration="170"/>
  </animation>
 </tile>
 <tile id="2422">
  <animation>
   <frame tileid="2422" duration="160"/>
   <frame tileid="2956" duration="160"/>
   <frame tileid="2961" duration="160"/>
   <frame tileid="2963" duration="160"/>
  </animation>
 </tile>
 <tile id="2501">
  <animation>
   <frame tileid="2501" duration="160"/>
   <frame tileid="3035" duration="160"/>
   <frame tileid="3040" duration="160"/>
   <frame tileid="3042" duration="160"/>
  </animation>
 </tile>
 <tile id="2502">
  <animation>
   <frame tileid="2502" duration="160"/>
   <frame tileid="3036" duration="160"/>
   <frame tileid="3041" duration="160"/>
   <frame tileid="3043" duration="160"/>
  </animation>
 </tile>
 <tile id="2910">
  <animation>
   <frame tileid="2910" duration="160"/>
   <frame tileid="2610" duration="160"/>
   <frame tileid="2743" duration="160"/>
   <frame tileid="2762" duration="160"/>
  </animation>
 </tile>
 <tile id="2916">
  <animation>
   <frame tileid="2916" duration="160"/>
   <frame tileid="2752" duration="160"/>
   <frame tileid="2774" duration="160"/>
   <frame tileid="2819" duration="160"/>
  </animation>
 </tile>
 <tile id="2918">
  <animation>
   <frame tileid="2918" duration="160"/>
   <frame tileid="2573" duration="160"/>
   <frame tileid="2622" duration="160"/>
   <frame tileid="2759" duration="160"/>
  </animation>
 </tile>
 <tile id="2919">
  <animation>
   <frame tileid="2919" duration="160"/>
   <frame tileid="2574" duration="160"/>
   <frame tileid="2623" duration="160"/>
   <frame tileid="2760" duration="160"/>
  </animation>
 </tile>
 <tile id="2937">
  <animation>
   <frame tileid="2937" duration="160"/>
   <frame tileid="2319" duration="160"/>
   <frame tileid="2935" duration="160"/>
   <frame tileid="2943" duration="160"/>
  </animation>
 </tile>
 <tile id="2958">
  <animation>
   <frame tileid="2958" duration="160"/>
   <frame tileid="2859" duration="160"/>
   <frame tileid="2871" duration="160"/>
   <frame tileid="2874" duration="160"/>
  </animation>
 </tile>
 <tile id="2959">
  <animation>
   <frame tileid="2959" duration="160"/>
   <frame tileid="2860" duration="160"/>
   <frame tileid="2872" duration="160"/>
   <frame tileid="2875" duration="160"/>
  </animation>
 </tile>
 <tile id="2989">
  <animation>
   <frame tileid="2989" duration="160"/>
   <frame tileid="2689" duration="160"/>
   <frame tileid="2822" duration="160"/>
   <frame tileid="2841" duration="160"/>
  </animation>
 </tile>
 <tile id="2990">
  <animation>
   <frame tileid="2990" duration="160"/>
   <frame tileid="2690" duration="160"/>
   <frame tileid="2823" duration="160"/>
   <frame tileid="2842" duration="160"/>
  </animation>
 </tile>
 <tile id="2994">
  <animation>
   <frame tileid="2994" duration="160"/>
   <frame tileid="2334" duration="160"/>
   <frame tileid="2896" duration="160"/>
   <frame tileid="2903" duration="160"/>
  </animation>
 </tile>
 <tile id="2995">
  <animation>
   <frame tileid="2995" duration="160"/>
   <frame tileid="2831" duration="160"/>
   <frame tileid="2853" duration="160"/>
   <frame tileid="2898" duration="160"/>
  </animation>
 </tile>
 <tile id="2996">
  <animation>
   <frame tileid="2996" duration="160"/>
   <frame tileid="2832" duration="160"/>
   <frame tileid="2854" duration="160"/>
   <frame tileid="2899" duration="160"/>
  </animation>
 </tile>
 <tile id="2998">
  <animation>
   <frame tileid="2998" duration="160"/>
   <frame tileid="2653" duration="160"/>
   <frame tileid="2702" duration="160"/>
   <frame tileid="2839" duration="160"/>
  </animation>
 </tile>
 <tile id="2999">
  <animation>
   <frame tileid="2999" duration="160"/>
   <frame tileid="2654" duration="160"/>
   <frame tileid="2703" duration="160"/>
   <frame tileid="2840" duration="160"/>
  </animation>
 </tile>
 <tile id="3016">
  <animation>
   <frame tileid="3016" duration="160"/>
   <frame tileid="2398" duration="160"/>
   <frame tileid="3014" duration="160"/>
   <frame tileid="3022" duration="160"/>
  </animation>
 </tile>
 <tile id="3017">
  <animation>
   <frame tileid="3017" duration="160"/>
   <frame tileid="2399" duration="160"/>
   <frame tileid="3015" duration="160"/>
   <frame tileid="3023" duration="160"/>
  </animation>
 </tile>
 <tile id="3037">
  <animation>
   <frame tileid="3037" duration="160"/>
   <frame tileid="2938" duration="160"/>
   <frame tileid="2950" duration="160"/>
   <frame tileid="2953" duration="160"/>
  </animation>
 </tile>
 <tile id="3038">
  <animation>
   <frame tileid="3038" duration="160"/>
   <frame tileid="2939" duration="160"/>
   <frame tileid="2951" duration="160"/>
   <frame tileid="2954" duration="160"/>
  </animation>
 </tile>
 <tile id="3039">
  <animation>
   <frame tileid="3039" duration="160"/>
   <frame tileid="2940" duration="160"/>
   <frame tileid="2952" duration="160"/>
   <frame tileid="2955" duration="160"/>
  </animation>
 </tile>
 <tile id="3068">
  <animation>
   <frame tileid="3068" duration="160"/>
   <frame tileid="2768" duration="160"/>
   <frame tileid="2901" duration="160"/>
   <frame tileid="2920" duration="160"/>
  </animation>
 </tile>
 <tile id="3069">
  <animation>
   <frame tileid="3069" duration="160"/>
   <frame tileid="2769" duration="160"/>
   <frame tileid="2902" duration="160"/>
   <frame tileid="2921" duration="160"/>
  </animation>
 </tile>
 <tile id="3072">
  <animation>
   <frame tileid="3072" duration="160"/>
   <frame tileid="2412" duration="160"/>
   <frame tileid="2974" duration="160"/>
   <frame tileid="2981" duration="160"/>
  </animation>
 </tile>
 <tile id="3073">
  <animation>
   <frame tileid="3073" duration="160"/>
   <frame tileid="2413" duration="160"/>
   <frame tileid="2975" duration="160"/>
   <frame tileid="2982" duration="160"/>
  </animation>
 </tile>
 <tile id="3074">
  <animation>
   <frame tileid="3074" duration="160"/>
   <frame tileid="2414" duration="160"/>
   <frame tileid="2976" duration="160"/>
   <frame tileid="2983" duration="160"/>
  </animation>
 </tile>
 <tile id="3075">
  <animation>
   <frame tileid="3075" duration="160"/>
   <frame tileid="2911" duration="160"/>
   <frame tileid="2933" duration="160"/>
   <frame tileid="2978" duration="160"/>
  </animation>
 </tile>
 <tile id="3076">
  <animation>
   <frame tileid="3076" duration="160"/>
   <frame tileid="2912" duration="160"/>
   <frame tileid="2934" duration="160"/>
   <frame tileid="2979" duration="160"/>
  </animation>
 </tile>
 <tile id="3627">
  <animation>
   <frame tileid="3627" duration="140"/>
   <frame tileid="7280" duration="140"/>
   <frame tileid="8278" duration="140"/>
   <frame tileid="9682" duration="140"/>
  </animation>
 </tile>
 <tile id="3628">
  <animation>
   <frame tileid="3628" duration="140"/>
   <frame tileid="7281" duration="140"/>
   <frame tileid="8279" duration="140"/>
   <frame tileid="9683" duration="140"/>
  </animation>
 </tile>
 <tile id="3707">
  <animation>
   <frame tileid="3707" duration="140"/>
   <frame tileid="7360" duration="140"/>
   <frame tileid="8358" duration="140"/>
   <frame tileid="9762" duration="140"/>
  </animation>
 </tile>
 <tile id="3708">
  <animation>
   <frame tileid="3708" duration="140"/>
   <frame tileid="7361" duration="140"/>
   <frame tileid="8359" duration="140"/>
   <frame tileid="9763" duration="140"/>
  </animation>
 </tile>
 <tile id="3787">
  <animation>
   <frame tileid="3787" duration="140"/>
   <frame tileid="7440" duration="140"/>
   <frame tileid="8438" duration="140"/>
   <frame tileid="9842" duration="140"/>
  </animation>
 </tile>
 <tile id="3788">
  <animation>
   <frame tileid="3788" duration="140"/>
   <frame tileid="7441" duration="140"/>
   <frame tileid="8439" duration="140"/>
   <frame tileid="9843" duration="140"/>
  </animation>
 </tile>
 <tile id="3867">
  <animation>
   <frame tileid="3867" duration="140"/>
   <frame tileid="7520" duration="140"/>
   <frame tileid="8518" duration="140"/>
   <frame tileid="9922" duration="140"/>
  </animation>
 </tile>
 <tile id="3868">
  <animation>
   <frame tileid="3868" duration="140"/>
   <frame tileid="7521" duration="140"/>
   <frame tileid="8519" duration="140"/>
   <frame tileid="9923" duration="140"/>
  </animation>
 </tile>
 <tile id="3947">
  <animation>
   <frame tileid="3947" duration="140"/>
   <frame tileid="7600" duration="140"/>
   <frame tileid="8598" duration="140"/>
   <frame tileid="10002" duration="140"/>
  </animation>
 </tile>
 <tile id="3948">
  <animation>
   <frame tileid="3948" duration="140"/>
   <frame tileid="7601" duration="140"/>
   <frame tileid="8599" duration="140"/>
   <frame tileid="10003" duration="140"/>
  </animation>
 </tile>
 <tile id="4027">
  <animation>
   <frame tileid="4027" duration="140"/>
   <frame tileid="7680" duration="140"/>
   <frame tileid="8678" duration="140"/>
   <frame tileid="10082" duration="140"/>
  </animation>
 </tile>
 <tile id="4028">
  <animation>
   <frame tileid="4028" duration="140"/>
   <frame tileid="7681" duration="140"/>
   <frame tileid="8679" duration="140"/>
   <frame tileid="10083" duration="140"/>
  </animation>
 </tile>
 <tile id="4107">
  <animation>
   <frame tileid="4107" duration="140"/>
   <frame tileid="7760" duration="140"/>
   <frame tileid="8758" duration="140"/>
   <frame tileid="10162" duration="140"/>
  </animation>
 </tile>
 <tile id="4108">
  <animation>
   <frame tileid="4108" duration="140"/>
   <frame tileid="7761" duration="140"/>
   <frame tileid="8759" duration="140"/>
   <frame tileid="10163" duration="140"/>
  </animation>
 </tile>
 <tile id="4187">
  <animation>
   <frame tileid="4187" duration="140"/>
   <frame tileid="7840" duration="140"/>
   <frame tileid="8838" duration="140"/>
   <frame tileid="10242" duration="140"/>
  </animation>
 </tile>
 <tile id="4188">
  <animation>
   <frame tileid="4188" duration="140"/>
   <frame tileid="7841" duration="140"/>
   <frame tileid="8839" duration="140"/>
   <frame tileid="10243" duration="140"/>
  </animation>
 </tile>
 <tile id="4267">
  <animation>
   <frame tileid="4267" duration="140"/>
   <frame tileid="7920" duration="140"/>
   <frame tileid="8918" duration="140"/>
   <frame tileid="10322" duration="140"/>
  </animation>
 </tile>
 <tile id="4268">
  <animation>
   <frame tileid="4268" duration="140"/>
   <frame tileid="7921" duration="140"/>
   <frame tileid="8919" duration="140"/>
   <frame tileid="10323" duration="140"/>
  </animation>
 </tile>
 <tile id="4347">
  <animation>
   <frame tileid="4347" duration="140"/>
   <frame tileid="8000" duration="140"/>
   <frame tileid="8998" duration="140"/>
   <frame tileid="10402" duration="140"/>
  </animation>
 </tile>
 <tile id="4348">
  <animation>
   <frame tileid="4348" duration="140"/>
   <frame tileid="8001" duration="140"/>
   <frame tileid="8999" duration="140"/>
   <frame tileid="10403" duration="140"/>
  </animation>
 </tile>
 <tile id="4428">
  <animation>
   <frame tileid="4428" duration="140"/>
   <frame tileid="8081" duration="140"/>
   <frame tileid="9079" duration="140"/>
   <frame tileid="10483" duration="140"/>
  </animation>
 </tile>
 <tile id="4508">
  <animation>
   <frame tileid="4508" duration="140"/>
   <frame tileid="8161" duration="140"/>
   <frame tileid="9159" duration="140"/>
   <frame tileid="10563" duration="140"/>
  </animation>
 </tile>
 <tile id="4509">
  <animation>
   <frame tileid="4509" duration="140"/>
   <frame tileid="8162" duration="140"/>
   <frame tileid="9160" duration="140"/>
   <frame tileid="10564" duration="140"/>
  </animation>
 </tile>
 <tile id="4529">
  <animation>
   <frame tileid="4529" duration="140"/>
   <frame tileid="8182" duration="140"/>
   <frame tileid="9180" duration="140"/>
   <frame tileid="10584" duration="140"/>
  </animation>
 </tile>
 <tile id="4530">
  <animation>
   <frame tileid="4530" duration="140"/>
   <frame tileid="8183" duration="140"/>
   <frame tileid="9181" duration="140"/>
   <frame tileid="10585" duration="140"/>
  </animation>
 </tile>
 <tile id="4589">
  <animation>
   <frame tileid="4589" duration="140"/>
   <frame tileid="8242" duration="140"/>
   <frame tileid="9240" duration="140"/>
   <frame tileid="10644" duration="140"/>
  </animation>
 </tile>
 <tile id="4590">
  <animation>
   <frame tileid="4590" duration="140"/>
   <frame tileid="8243" duration="140"/>
   <frame tileid="9241" duration="140"/>
   <frame tileid="10645" duration="140"/>
  </animation>
 </tile>
 <tile id="4608">
  <animation>
   <frame tileid="4608" duration="140"/>
   <frame tileid="8261" duration="140"/>
   <frame tileid="9259" duration="140"/>
   <frame tileid="10663" duration="140"/>
  </animation>
 </tile>
 <tile id="4609">
  <animation>
   <frame tileid="4609" duration="140"/>
   <frame tileid="8262" duration="140"/>
   <frame tileid="9260" duration="140"/>
   <frame tileid="10664" duration="140"/>
  </animation>
 </tile>
 <tile id="4610">
  <animation>
   <frame tileid="4610" duration="140"/>
   <frame tileid="8263" duration="140"/>
   <frame tileid="9261" duration="140"/>
   <frame tileid="10665" duration="140"/>
  </animation>
 </tile>
 <tile id="4670">
  <animation>
   <frame tileid="4670" duration="140"/>
   <frame tileid="8323" duration="140"/>
   <frame tileid="9321" duration="140"/>
   <frame tileid="10725" duration="140"/>
  </animation>
 </tile>
 <tile id="4671">
  <animation>
   <frame tileid="4671" duration="140"/>
   <frame tileid="8324" duration="140"/>
   <frame tileid="9322" duration="140"/>
   <frame tileid="10726" duration="140"/>
  </animation>
 </tile>
 <tile id="4687">
  <animation>
   <frame tileid="4687" duration="140"/>
   <frame tileid="8340" duration="140"/>
   <frame tileid="9338" duration="140"/>
   <frame tileid="10742" duration="140"/>
  </animation>
 </tile>
 <tile id="4688">
  <animation>
   <frame tileid="4688" duration="140"/>
   <frame tileid="8341" duration="140"/>
   <frame tileid="9339" duration="140"/>
   <frame tileid="10743" duration="140"/>
  </animation>
 </tile>
 <tile id="4689">
  <animation>
   <frame tileid="4689" duration="140"/>
   <frame tileid="8342" duration="140"/>
   <frame tileid="9340" duration="140"/>
   <frame tileid="10744" duration="140"/>
  </animation>
 </tile>
 <tile id="4751">
  <animation>
   <frame tileid="4751" duration="140"/>
   <frame tileid="8404" duration="140"/>
   <frame tileid="9402" duration="140"/>
   <frame tileid="10806" duration="140"/>
  </animation>
 </tile>
 <tile id="4752">
  <animation>
   <frame tileid="4752" duration="140"/>
   <frame tileid="8405" duration="140"/>
   <frame tileid="9403" duration="140"/>
   <frame tileid="10807" duration="140"/>
  </animation>
 </tile>
 <tile id="4753">
  <animation>
   <frame tileid="4753" duration="140"/>
   <frame tileid="8406" duration="140"/>
   <frame tileid="9404" duration="140"/>
   <frame tileid="10808" duration="140"/>
  </animation>
 </tile>
 <tile id="4754">
  <animation>
   <frame tileid="4754" duration="140"/>
   <frame tileid="8407" duration="140"/>
   <frame tileid="9405" duration="140"/>
   <frame tileid="10809" duration="140"/>
  </animation>
 </tile>
 <tile id="4755">
  <animation>
   <frame tileid="4755" duration="140"/>
   <frame tileid="8408" duration="140"/>
   <frame tileid="9406" duration="140"/>
   <frame tileid="10810" duration="140"/>
  </animation>
 </tile>
 <tile id="4756">
  <animation>
   <frame tileid="4756" duration="140"/>
   <frame tileid="8409" duration="140"/>
   <frame tileid="9407" duration="140"/>
   <frame tileid="10811" duration="140"/>
  </animation>
 </tile>
 <tile id="4757">
  <animation>
   <frame tileid="4757" duration="140"/>
   <frame tileid="8410" duration="140"/>
   <frame tileid="9408" duration="140"/>
   <frame tileid="10812" duration="140"/>
  </animation>
 </tile>
 <tile id="4758">
  <animation>
   <frame tileid="4758" duration="140"/>
   <frame tileid="8411" duration="140"/>
   <frame tileid="9409" duration="140"/>
   <frame tileid="10813" duration="140"/>
  </animation>
 </tile>
 <tile id="4759">
  <animation>
   <frame tileid="4759" duration="140"/>
   <frame tileid="8412" duration="140"/>
   <frame tileid="9410" duration="140"/>
   <frame tileid="10814" duration="140"/>
  </animation>
 </tile>
 <tile id="4760">
  <animation>
   <frame tileid="4760" duration="140"/>
   <frame tileid="8413" duration="140"/>
   <frame tileid="9411" duration="140"/>
   <frame tileid="10815" duration="140"/>
  </animation>
 </tile>
 <tile id="4761">
  <animation>
   <frame tileid="4761" duration="140"/>
   <frame tileid="8414" duration="140"/>
   <frame tileid="9412" duration="140"/>
   <frame tileid="10816" duration="140"/>
  </animation>
 </tile>
 <tile id="4762">
  <animation>
   <frame tileid="4762" duration="140"/>
   <frame tileid="8415" duration="140"/>
   <frame tileid="9413" duration="140"/>
   <frame tileid="10817" duration="140"/>
  </animation>
 </tile>
 <tile id="4763">
  <animation>
   <frame tileid="4763" duration="140"/>
   <frame tileid="8416" duration="140"/>
   <frame tileid="9414" duration="140"/>
   <frame tileid="10818" duration="140"/>
  </animation>
 </tile>
 <tile id="4764">
  <animation>
   <frame tileid="4764" duration="140"/>
   <frame tileid="8417" duration="140"/>
   <frame tileid="9415" duration="140"/>
   <frame tileid="10819" duration="140"/>
  </animation>
 </tile>
 <tile id="4765">
  <animation>
   <frame tileid="4765" duration="140"/>
   <frame tileid="8418" duration="140"/>
   <frame tileid="9416" duration="140"/>
   <frame tileid="10820" duration="140"/>
  </animation>
 </tile>
 <tile id="4766">
  <animation>
   <frame tileid="4766" duration="140"/>
   <frame tileid="8419" duration="140"/>
   <frame tileid="9417" duration="140"/>
   <frame tileid="10821" duration="140"/>
  </animation>
 </tile>
 <tile id="4767">
  <animation>
   <frame tileid="4767" duration="140"/>
   <frame tileid="8420" duration="140"/>
   <frame tileid="9418" duration="140"/>
   <frame tileid="10822" duration="140"/>
  </animation>
 </tile>
 <tile id="4768">
  <animation>
   <frame tileid="4768" duration="140"/>
   <frame tileid="8421" duration="140"/>
   <frame tileid="9419" duration="140"/>
   <frame tileid="10823" duration="140"/>
  </animation>
 </tile>
 <tile id="4832">
  <animation>
   <frame tileid="4832" duration="140"/>
   <frame tileid="8485" duration="140"/>
   <frame tileid="9483" duration="140"/>
   <frame tileid="10887" duration="140"/>
  </animation>
 </tile>
 <tile id="4833">
  <animation>
   <frame tileid="4833" duration="140"/>
   <frame tileid="8486" duration="140"/>
   <frame tileid="9484" duration="140"/>
   <frame tileid="10888" duration="140"/>
  </animation>
 </tile>
 <tile id="4834">
  <animation>
   <frame tileid="4834" duration="140"/>
   <frame tileid="8487" duration="140"/>
   <frame tileid="9485" duration="140"/>
   <frame tileid="10889" duration="140"/>
  </animation>
 </tile>
 <tile id="4835">
  <animation>
   <frame tileid="4835" duration="140"/>
   <frame tileid="8488" duration="140"/>
   <frame tileid="9486" duration="140"/>
   <frame tileid="10890" duration="140"/>
  </animation>
 </tile>
 <tile id="4836">
  <animation>
   <frame tileid="4836" duration="140"/>
   <frame tileid="8489" duration="140"/>
   <frame tileid="9487" duration="140"/>
   <frame tileid="10891" duration="140"/>
  </animation>
 </tile>
 <tile id="4837">
  <animation>
   <frame tileid="4837" duration="140"/>
   <frame tileid="8490" duration="140"/>
   <frame tileid="9488" duration="140"/>
   <frame tileid="10892" duration="140"/>
  </animation>
 </tile>
 <tile id="4838">
  <animation>
   <frame tileid="4838" duration="140"/>
   <frame tileid="8491" duration="140"/>
   <frame tileid="9489" duration="140"/>
   <frame tileid="10893" duration="140"/>
  </animation>
 </tile>
 <tile id="4839">
  <animation>
   <frame tileid="4839" duration="140"/>
   <frame tileid="8492" duration="140"/>
   <frame tileid="9490" duration="140"/>
   <frame tileid="10894" duration="140"/>
  </animation>
 </tile>
 <tile id="4840">
  <animation>
   <frame tileid="4840" duration="140"/>
   <frame tileid="8493" duration="140"/>
   <frame tileid="9491" duration="140"/>
   <frame tileid="10895" duration="140"/>
  </animation>
 </tile>
 <tile id="4841">
  <animation>
   <frame tileid="4841" duration="140"/>
   <frame tileid="8494" duration="140"/>
   <frame tileid="9492" duration="140"/>
   <frame tileid="10896" duration="140"/>
  </animation>
 </tile>
 <tile id="4842">
  <animation>
   <frame tileid="4842" duration="140"/>
   <frame tileid="8495" duration="140"/>
   <frame tileid="9493" duration="140"/>
   <frame tileid="10897" duration="140"/>
  </animation>
 </tile>
 <tile id="4843">
  <animation>
   <frame tileid="4843" duration="140"/>
   <frame tileid="8496" duration="140"/>
   <frame tileid="9494" duration="140"/>
   <frame tileid="10898" duration="140"/>
  </animation>
 </tile>
 <tile id="4844">
  <animation>
   <frame tileid="4844" duration="140"/>
   <frame tileid="8497" duration="140"/>
   <frame tileid="9495" duration="140"/>
   <frame tileid="10899" duration="140"/>
  </animation>
 </tile>
 <tile id="4845">
  <animation>
   <frame tileid="4845" duration="140"/>
   <frame tileid="8498" duration="140"/>
   <frame tileid="9496" duration="140"/>
   <frame tileid="10900" duration="140"/>
  </animation>
 </tile>
 <tile id="4846">
  <animation>
   <frame tileid="4846" duration="140"/>
   <frame tileid="8499" duration="140"/>
   <frame tileid="9497" duration="140"/>
   <frame tileid="10901" duration="140"/>
  </animation>
 </tile>
 <tile id="4847">
  <animation>
   <frame tileid="4847" duration="140"/>
   <frame tileid="8500" duration="140"/>
   <frame tileid="9498" duration="140"/>
   <frame tileid="10902" duration="140"/>
  </animation>
 </tile>
 <tile id="6309">
  <animation>
   <frame tileid="6309" duration="170"/>
   <frame tileid="7173" duration="170"/>
   <frame tileid="7626" duration="170"/>
   <frame tileid="8630" duration="170"/>
  </animation>
 </tile>
 <tile id="6388">
  <animation>
   <frame tileid="6388" duration="170"/>
   <frame tileid="7252" duration="170"/>
   <frame tileid="7705" duration="170"/>
   <frame tileid="8709" duration="170"/>
  </animation>
 </tile>
 <tile id="6389">
  <animation>
   <frame tileid="6389" duration="170"/>
   <frame tileid="7253" duration="170"/>
   <frame tileid="7706" duration="170"/>
   <frame tileid="8710" duration="170"/>
  </animation>
 </tile>
 <tile id="6390">
  <animation>
   <frame tileid="6390" duration="170"/>
   <frame tileid="7254" duration="170"/>
   <frame tileid="7707" duration="170"/>
   <frame tileid="8711" duration="170"/>
  </animation>
 </tile>
 <tile id="6423">
  <animation>
   <frame tileid="6423" duration="140"/>
   <frame tileid="9063" duration="140"/>
   <frame tileid="9733" duration="140"/>
   <frame tileid="10188" duration="140"/>
  </animation>
 </tile>
 <tile id="6424">
  <animation>
   <frame tileid="6424" duration="140"/>
   <frame tileid="9064" duration="140"/>
   <frame tileid="9734" duration="140"/>
   <frame tileid="10189" duration="140"/>
  </animation>
 </tile>
 <tile id="6445">
  <animation>
   <frame tileid="6445" duration="170"/>
   <frame tileid="7309" duration="170"/>
   <frame tileid="7762" duration="170"/>
   <frame tileid="8766" duration="170"/>
  </animation>
 </tile>
 <tile id="6446">
  <animation>
   <frame tileid="6446" duration="170"/>
   <frame tileid="7310" duration="170"/>
   <frame tileid="7763" duration="170"/>
   <frame tileid="8767" duration="170"/>
  </animation>
 </tile>
 <tile id="6469">
  <animation>
   <frame tileid="6469" duration="170"/>
   <frame tileid="7333" duration="170"/>
   <frame tileid="7786" duration="170"/>
   <frame tileid="8790" duration="170"/>
  </animation>
 </tile>
 <tile id="6470">
  <animation>
   <frame tileid="6470" duration="170"/>
   <frame tileid="7334" duration="170"/>
   <frame tileid="7787" duration="170"/>
   <frame tileid="8791" duration="170"/>
  </animation>
 </tile>
 <tile id="6502">
  <animation>
   <frame tileid="6502" duration="140"/>
   <frame tileid="9142" duration="140"/>
   <frame tileid="9812" duration="140"/>
   <frame tileid="10267" duration="140"/>
  </animation>
 </tile>
 <tile id="6509">
  <animation>
   <frame tileid="6509" duration="140"/>
   <frame tileid="9149" duration="140"/>
   <frame tileid="9819" duration="140"/>
   <frame tileid="10274" duration="140"/>
  </animation>
 </tile>
 <tile id="6525">
  <animation>
   <frame tileid="6525" duration="170"/>
   <frame tileid="7389" duration="170"/>
   <frame tileid="7842" duration="170"/>
   <frame tileid="8846" duration="170"/>
  </animation>
 </tile>
 <tile id="6526">
  <animation>
   <frame tileid="6526" duration="170"/>
   <frame tileid="7390" duration="170"/>
   <frame tileid="7843" duration="170"/>
   <frame tileid="8847" duration="170"/>
  </animation>
 </tile>
 <tile id="6527">
  <animation>
   <frame tileid="6527" duration="170"/>
   <frame tileid="7391" duration="170"/>
   <frame tileid="7844" duration="170"/>
   <frame tileid="8848" duration="170"/>
  </animation>
 </tile>
 <tile id="6528">
  <animation>
   <frame tileid="6528" duration="170"/>
   <frame tileid="7392" duration="170"/>
   <frame tileid="7845" duration="170"/>
   <frame tileid="8849" duration="170"/>
  </animation>
 </tile>
 <tile id="6529">
  <animation>
   <frame tileid="6529" duration="170"/>
   <frame tileid="7393" duration="170"/>
   <frame tileid="7846" duration="170"/>
   <frame tileid="8850" duration="170"/>
  </animation>
 </tile>
 <tile id="6534">
  <animation>
   <frame tileid="6534" duration="170"/>
   <frame tileid="7398" duration="170"/>
   <frame tileid="7851" duration="170"/>
   <frame tileid="8855" duration="170"/>
  </animation>
 </tile>
 <tile id="6535">
  <animation>
   <frame tileid="6535" duration="170"/>
   <frame tileid="7399" duration="170"/>
   <frame tileid="7852" duration="170"/>
   <frame tileid="8856" duration="170"/>
  </animation>
 </tile>
 <tile id="6536">
  <animation>
   <frame tileid="6536" duration="170"/>
   <frame tileid="7400" duration="170"/>
   <frame tileid="7853" duration="170"/>
   <frame tileid="8857" duration="170"/>
  </animation>
 </tile>
 <tile id="6537">
  <animation>
   <frame tileid="6537" duration="170"/>
   <frame tileid="7401" duration="170"/>
   <frame tileid="7854" duration="170"/>
   <frame tileid="8858" duration="170"/>
  </animation>
 </tile>
 <tile id="6538">
  <animation>
   <frame tileid="6538" duration="170"/>
   <frame tileid="7402" duration="170"/>
   <frame tileid="7855" duration="170"/>
   <frame tileid="8859" duration="170"/>
  </animation>
 </tile>
 <tile id="6539">
  <animation>
   <frame tileid="6539" duration="170"/>
   <frame tileid="7403" duration="170"/>
   <frame tileid="7856" duration="170"/>
   <frame tileid="8860" duration="170"/>
  </animation>
 </tile>
 <tile id="6540">
  <animation>
   <frame tileid="6540" duration="170"/>
   <frame tileid="7404" duration="170"/>
   <frame tileid="7857" duration="170"/>
   <frame tileid="8861" duration="170"/>
  </animation>
 </tile>
 <tile id="6541">
  <animation>
   <frame tileid="6541" duration="170"/>
   <frame tileid="7405" duration="170"/>
   <frame tileid="7858" duration="170"/>
   <frame tileid="8862" duration="170"/>
  </animation>
 </tile>
 <tile id="6542">
  <animation>
   <frame tileid="6542" duration="170"/>
   <frame tileid="7406" duration="170"/>
   <frame tileid="7859" duration="170"/>
   <frame tileid="8863" duration="170"/>
  </animation>
 </tile>
 <tile id="6543">
  <animation>
   <frame tileid="6543" duration="170"/>
   <frame tileid="7407" duration="170"/>
   <frame tileid="7860" duration="170"/>
   <frame tileid="8864" duration="170"/>
  </animation>
 </tile>
 <tile id="6544">
  <animation>
   <frame tileid="6544" duration="170"/>
   <frame tileid="7408" duration="170"/>
   <frame tileid="7861" duration="170"/>
   <frame tileid="8865" duration="170"/>
  </animation>
 </tile>
 <tile id="6545">
  <animation>
   <frame tileid="6545" duration="170"/>
   <frame tileid="7409" duration="170"/>
   <frame tileid="7862" duration="170"/>
   <frame tileid="8866" duration="170"/>
  </animation>
 </tile>
 <tile id="6546">
  <animation>
   <frame tileid="6546" duration="170"/>
   <frame tileid="7410" duration="170"/>
   <frame tileid="7863" duration="170"/>
   <frame tileid="8867" duration="170"/>
  </animation>
 </tile>
 <tile id="6547">
  <animation>
   <frame tileid="6547" duration="170"/>
   <frame tileid="7411" duration="170"/>
   <frame tileid="7864" duration="170"/>
   <frame tileid="8868" duration="170"/>
  </animation>
 </tile>
 <tile id="6548">
  <animation>
   <frame tileid="6548" duration="170"/>
   <frame tileid="7412" duration="170"/>
   <frame tileid="7865" duration="170"/>
   <frame tileid="8869" duration="170"/>
  </animation>
 </tile>
 <tile id="6549">
  <animation>
   <frame tileid="6549" duration="170"/>
   <frame tileid="7413" duration="170"/>
   <frame tileid="7866" duration="170"/>
   <frame tileid="8870" duration="170"/>
  </animation>
 </tile>
 <tile id="6550">
  <animation>
   <frame tileid="6550" duration="170"/>
   <frame tileid="7414" duration="170"/>
   <frame tileid="7867" duration="170"/>
   <frame tileid="8871" duration="170"/>
  </animation>
 </tile>
 <tile id="6560">
  <animation>
   <frame tileid="6560" duration="140"/>
   <frame tileid="9200" duration="140"/>
   <frame tileid="9870" duration="140"/>
   <frame tileid="10325" duration="140"/>
  </animation>
 </tile>
 <tile id="6561">
  <animation>
   <frame tileid="6561" duration="140"/>
   <frame tileid="9201" duration="140"/>
   <frame tileid="9871" duration="140"/>
   <frame tileid="10326" duration="140"/>
  </animation>
 </tile>
 <tile id="6562">
  <animation>
   <frame tileid="6562" duration="140"/>
   <frame tileid="9202" duration="140"/>
   <frame tileid="9872" duration="140"/>
   <frame tileid="10327" duration="140"/>
  </animation>
 </tile>
 <tile id="6581">
  <animation>
   <frame tileid="6581" duration="140"/>
   <frame tileid="9221" duration="140"/>
   <frame tileid="9891" duration="140"/>
   <frame tileid="10346" duration="140"/>
  </animation>
 </tile>
 <tile id="6582">
  <animation>
   <frame tileid="6582" duration="140"/>
   <frame tileid="9222" duration="140"/>
   <frame tileid="9892" duration="140"/>
   <frame tileid="10347" duration="140"/>
  </animation>
 </tile>
 <tile id="6589">
  <animation>
   <frame tileid="6589" duration="140"/>
   <frame tileid="9229" duration="140"/>
   <frame tileid="9899" duration="140"/>
   <frame tileid="10354" duration="140"/>
  </animation>
 </tile>
 <tile id="6590">
  <animation>
   <frame tileid="6590" duration="140"/>
   <frame tileid="9230" duration="140"/>
   <frame tileid="9900" duration="140"/>
   <frame tileid="10355" duration="140"/>
  </animation>
 </tile>
 <tile id="6607">
  <animation>
   <frame tileid="6607" duration="170"/>
   <frame tileid="7471" duration="170"/>
   <frame tileid="7924" duration="170"/>
   <frame tileid="8928" duration="170"/>
  </animation>
 </tile>
 <tile id="6608">
  <animation>
   <frame tileid="6608" duration="170"/>
   <frame tileid="7472" duration="170"/>
   <frame tileid="7925" duration="170"/>
   <frame tileid="8929" duration="170"/>
  </animation>
 </tile>
 <tile id="6609">
  <animation>
   <frame tileid="6609" duration="170"/>
   <frame tileid="7473" duration="170"/>
   <frame tileid="7926" duration="170"/>
   <frame tileid="8930" duration="170"/>
  </animation>
 </tile>
 <tile id="6610">
  <animation>
   <frame tileid="6610" duration="170"/>
   <frame tileid="7474" duration="170"/>
   <frame tileid="7927" duration="170"/>
   <frame tileid="8931" duration="170"/>
  </animation>
 </tile>
 <tile id="6611">
  <animation>
   <frame tileid="6611" duration="170"/>
   <frame tileid="7475" duration="170"/>
   <frame tileid="7928" duration="170"/>
   <frame tileid="8932" duration="170"/>
  </animation>
 </tile>
 <tile id="6612">
  <animation>
   <frame tileid="6612" duration="170"/>
   <frame tileid="7476" duration="170"/>
   <frame tileid="7929" duration="170"/>
   <frame tileid="8933" duration="170"/>
  </animation>
 </tile>
 <tile id="6613">
  <animation>
   <frame tileid="6613" duration="170"/>
   <frame tileid="7477" duration="170"/>
   <frame tileid="7930" duration="170"/>
   <frame tileid="8934" duration="170"/>
  </animation>
 </tile>
 <tile id="6614">
  <animation>
   <frame tileid="6614" duration="170"/>
   <frame tileid="7478" duration="170"/>
   <frame tileid="7931" duration="170"/>
   <frame tileid="8935" duration="170"/>
  </animation>
 </tile>
 <tile id="6627">
  <animation>
   <frame tileid="6627" duration="170"/>
   <frame tileid="7491" duration="170"/>
   <frame tileid="7944" duration="170"/>
   <frame tileid="8948" duration="170"/>
  </animation>
 </tile>
 <tile id="6628">
  <animation>
   <frame tileid="6628" duration="170"/>
   <frame tileid="7492" duration="170"/>
   <frame tileid="7945" duration="170"/>
   <frame tileid="8949" duration="170"/>
  </animation>
 </tile>
 <tile id="6629">
  <animation>
   <frame tileid="6629" duration="170"/>
   <frame tileid="7493" duration="170"/>
   <frame tileid="7946" duration="170"/>
   <frame tileid="8950" duration="170"/>
  </animation>
 </tile>
 <tile id="6630">
  <animation>
   <frame tileid="6630" duration="170"/>
   <frame tileid="7494" duration="170"/>
   <frame tileid="7947" duration="170"/>
   <frame tileid="8951" duration="170"/>
  </animation>
 </tile>
 <tile id="6631">
  <animation>
   <frame tileid="6631" duration="170"/>
   <frame tileid="7495" duration="170"/>
   <frame tileid="7948" duration="170"/>
   <frame tileid="8952" duration="170"/>
  </animation>
 </tile>
 <tile id="6640">
  <animation>
   <frame tileid="6640" duration="140"/>
   <frame tileid="9280" duration="140"/>
   <frame tileid="9950" duration="140"/>
   <frame tileid="10405" duration="140"/>
  </animation>
 </tile>
 <tile id="6641">
  <animation>
   <frame tileid="6641" duration="140"/>
   <frame tileid="9281" duration="140"/>
   <frame tileid="9951" duration="140"/>
   <frame tileid="10406" duration="140"/>
  </animation>
 </tile>
 <tile id="6642">
  <animation>
   <frame tileid="6642" duration="140"/>
   <frame tileid="9282" duration="140"/>
   <frame tileid="9952" duration="140"/>
   <frame tileid="10407" duration="140"/>
  </animation>
 </tile>
 <tile id="6643">
  <animation>
   <frame tileid="6643" duration="140"/>
   <frame tileid="9283" duration="140"/>
   <frame tileid="9953" duration="140"/>
   <frame tileid="10408" duration="140"/>
  </animation>
 </tile>
 <tile id="6660">
  <animation>
   <frame tileid="6660" duration="140"/>
   <frame tileid="9300" duration="140"/>
   <frame tileid="9970" duration="140"/>
   <frame tileid="10425" duration="140"/>
  </animation>
 </tile>
 <tile id="6661">
  <animation>
   <frame tileid="6661" duration="140"/>
   <frame tileid="9301" duration="140"/>
   <frame tileid="9971" duration="140"/>
   <frame tileid="10426" duration="140"/>
  </animation>
 </tile>
 <tile id="6670">
  <animation>
   <frame tileid="6670" duration="140"/>
   <frame tileid="9310" duration="140"/>
   <frame tileid="9980" duration="140"/>
   <frame tileid="10435" duration="140"/>
  </animation>
 </tile>
 <tile id="6671">
  <animation>
   <frame tileid="6671" duration="140"/>
   <frame tileid="9311" duration="140"/>
   <frame tileid="9981" duration="140"/>
   <frame tileid="10436" duration="140"/>
  </animation>
 </tile>
 <tile id="6688">
  <animation>
   <frame tileid="6688" duration="170"/>
   <frame tileid="7552" duration="170"/>
   <frame tileid="8005" duration="170"/>
   <frame tileid="9009" duration="170"/>
  </animation>
 </tile>
 <tile id="6689">
  <animation>
   <frame tileid="6689" duration="170"/>
   <frame tileid="7553" duration="170"/>
   <frame tileid="8006" duration="170"/>
   <frame tileid="9010" duration="170"/>
  </animation>
 </tile>
 <tile id="6690">
  <animation>
   <frame tileid="6690" duration="170"/>
   <frame tileid="7554" duration="170"/>
   <frame tileid="8007" duration="170"/>
   <frame tileid="9011" duration="170"/>
  </animation>
 </tile>
 <tile id="6691">
  <animation>
   <frame tileid="6691" duration="170"/>
   <frame tileid="7555" duration="170"/>
   <frame tileid="8008" duration="170"/>
   <frame tileid="9012" duration="170"/>
  </animation>
 </tile>
 <tile id="6710">
  <animation>
   <frame tileid="6710" duration="170"/>
   <frame tileid="7574" duration="170"/>
   <frame tileid="8027" duration="170"/>
   <frame tileid="9031" duration="170"/>
  </animation>
 </tile>
 <tile id="6711">
  <animation>
   <frame tileid="6711" duration="170"/>
   <frame tileid="7575" duration="170"/>
   <frame tileid="8028" duration="170"/>
   <frame tileid="9032" duration="170"/>
  </animation>
 </tile>
 <tile id="6715">
  <animation>
   <frame tileid="6715" duration="170"/>
   <frame tileid="7579" duration="170"/>
   <frame tileid="8032" duration="170"/>
   <frame tileid="9036" duration="170"/>
  </animation>
 </tile>
 <tile id="6716">
  <animation>
   <frame tileid="6716" duration="170"/>
   <frame tileid="7580" duration="170"/>
   <frame tileid="8033" duration="170"/>
   <frame tileid="9037" duration="170"/>
  </animation>
 </tile>
 <tile id="6720">
  <animation>
   <frame tileid="6720" duration="140"/>
   <frame tileid="9360" duration="140"/>
   <frame tileid="10030" duration="140"/>
   <frame tileid="10485" duration="140"/>
  </animation>
 </tile>
 <tile id="6721">
  <animation>
   <frame tileid="6721" duration="140"/>
   <frame tileid="9361" duration="140"/>
   <frame tileid="10031" duration="140"/>
   <frame tileid="10486" duration="140"/>
  </animation>
 </tile>
 <tile id="6723">
  <animation>
   <frame tileid="6723" duration="140"/>
   <frame tileid="9363" duration="140"/>
   <frame tileid="10033" duration="140"/>
   <frame tileid="10488" duration="140"/>
  </animation>
 </tile>
 <tile id="6724">
  <animation>
   <frame tileid="6724" duration="140"/>
   <frame tileid="9364" duration="140"/>
   <frame tileid="10034" duration="140"/>
   <frame tileid="10489" duration="140"/>
  </animation>
 </tile>
 <tile id="6725">
  <animation>
   <frame tileid="6725" duration="140"/>
   <frame tileid="9365" duration="140"/>
   <frame tileid="10035" duration="140"/>
   <frame tileid="10490" duration="140"/>
  </animation>
 </tile>
 <tile id="6726">
  <animation>
   <frame tileid="6726" duration="140"/>
   <frame tileid="9366" duration="140"/>
   <frame tileid="10036" duration="140"/>
   <frame tileid="10491" duration="140"/>
  </animation>
 </tile>
 <tile id="6727">
  <animation>
   <frame tileid="6727" duration="140"/>
   <frame tileid="9367" duration="140"/>
   <frame tileid="10037" duration="140"/>
   <frame tileid="10492" duration="140"/>
  </animation>
 </tile>
 <tile id="6728">
  <animation>
   <frame tileid="6728" duration="140"/>
   <frame tileid="9368" duration="140"/>
   <frame tileid="10038" duration="140"/>
   <frame tileid="10493" duration="140"/>
  </animation>
 </tile>
 <tile id="6729">
  <animation>
   <frame tileid="6729" duration="140"/>
   <frame tileid="9369" duration="140"/>
   <frame tileid="10039" duration="140"/>
   <frame tileid="10494" duration="140"/>
  </animation>
 </tile>
 <tile id="6730">
  <animation>
   <frame tileid="6730" duration="140"/>
   <frame tileid="9370" duration="140"/>
   <frame tileid="10040" duration="140"/>
   <frame tileid="10495" duration="140"/>
  </animation>
 </tile>
 <tile id="6731">
  <animation>
   <frame tileid="6731" duration="140"/>
   <frame tileid="9371" duration="140"/>
   <frame tileid="10041" duration="140"/>
   <frame tileid="10496" duration="140"/>
  </animation>
 </tile>
 <tile id="6732">
  <animation>
   <frame tileid="6732" duration="140"/>
   <frame tileid="9372" duration="140"/>
   <frame tileid="10042" duration="140"/>
   <frame tileid="10497" duration="140"/>
  </animation>
 </tile>
 <tile id="6733">
  <animation>
   <frame tileid="6733" duration="140"/>
   <frame tileid="9373" duration="140"/>
   <frame tileid="10043" duration="140"/>
   <frame tileid="10498" duration="140"/>
  </animation>
 </tile>
 <tile id="6734">
  <animation>
   <frame tileid="6734" duration="140"/>
   <frame tileid="9374" duration="140"/>
   <frame tileid="10044" duration="140"/>
   <frame tileid="10499" duration="140"/>
  </animation>
 </tile>
 <tile id="6735">
  <animation>
   <frame tileid="6735" duration="140"/>
   <frame tileid="9375" duration="140"/>
   <frame tileid="10045" duration="140"/>
   <frame tileid="10500" duration="140"/>
  </animation>
 </tile>
 <tile id="6736">
  <animation>
   <frame tileid="6736" duration="140"/>
   <frame tileid="9376" duration="140"/>
   <frame tileid="10046" duration="140"/>
   <frame tileid="10501" duration="140"/>
  </animation>
 </tile>
 <tile id="6737">
  <animation>
   <frame tileid="6737" duration="140"/>
   <frame tileid="9377" duration="140"/>
   <frame tileid="10047" duration="140"/>
   <frame tileid="10502" duration="140"/>
  </animation>
 </tile>
 <tile id="6738">
  <animation>
   <frame tileid="6738" duration="140"/>
   <frame tileid="9378" duration="140"/>
   <frame tileid="10048" duration="140"/>
   <frame tileid="10503" duration="140"/>
  </animation>
 </tile>
 <tile id="6739">
  <animation>
   <frame tileid="6739" duration="140"/>
   <frame tileid="9379" duration="140"/>
   <frame tileid="10049" duration="140"/>
   <frame tileid="10504" duration="140"/>
  </animation>
 </tile>
 <tile id="6740">
  <animation>
   <frame tileid="6740" duration="140"/>
   <frame tileid="9380" duration="140"/>
   <frame tileid="10050" duration="140"/>
   <frame tileid="10505" duration="140"/>
  </animation>
 </tile>
 <tile id="6751">
  <animation>
   <frame tileid="6751" duration="140"/>
   <frame tileid="9391" duration="140"/>
   <frame tileid="10061" duration="140"/>
   <frame tileid="10516" duration="140"/>
  </animation>
 </tile>
 <tile id="6752">
  <animation>
   <frame tileid="6752" duration="140"/>
   <frame tileid="9392" duration="140"/>
   <frame tileid="10062" duration="140"/>
   <frame tileid="10517" duration="140"/>
  </animation>
 </tile>
 <tile id="6769">
  <animation>
   <frame tileid="6769" duration="170"/>
   <frame tileid="7633" duration="170"/>
   <frame tileid="8086" duration="170"/>
   <frame tileid="9090" duration="170"/>
  </animation>
 </tile>
 <tile id="6770">
  <animation>
   <frame tileid="6770" duration="170"/>
   <frame tileid="7634" duration="170"/>
   <frame tileid="8087" duration="170"/>
   <frame tileid="9091" duration="170"/>
  </animation>
 </tile>
 <tile id="6771">
  <animation>
   <frame tileid="6771" duration="170"/>
   <frame tileid="7635" duration="170"/>
   <frame tileid="8088" duration="170"/>
   <frame tileid="9092" duration="170"/>
  </animation>
 </tile>
 <tile id="6795">
  <animation>
   <frame tileid="6795" duration="170"/>
   <frame tileid="7659" duration="170"/>
   <frame tileid="8112" duration="170"/>
   <frame tileid="9116" duration="170"/>
  </animation>
 </tile>
 <tile id="6796">
  <animation>
   <frame tileid="6796" duration="170"/>
   <frame tileid="7660" duration="170"/>
   <frame tileid="8113" duration="170"/>
   <frame tileid="9117" duration="170"/>
  </animation>
 </tile>
 <tile id="6801">
  <animation>
   <frame tileid="6801" duration="140"/>
   <frame tileid="9441" duration="140"/>
   <frame tileid="10111" duration="140"/>
   <frame tileid="10566" duration="140"/>
  </animation>
 </tile>
 <tile id="6802">
  <animation>
   <frame tileid="6802" duration="140"/>
   <frame tileid="9442" duration="140"/>
   <frame tileid="10112" duration="140"/>
   <frame tileid="10567" duration="140"/>
  </animation>
 </tile>
 <tile id="6831">
  <animation>
   <frame tileid="6831" duration="140"/>
   <frame tileid="9471" duration="140"/>
   <frame tileid="10141" duration="140"/>
   <frame tileid="10596" duration="140"/>
  </animation>
 </tile>
 <tile id="6832">
  <animation>
   <frame tileid="6832" duration="140"/>
   <frame tileid="9472" duration="140"/>
   <frame tileid="10142" duration="140"/>
   <frame tileid="10597" duration="140"/>
  </animation>
 </tile>
 <tile id="6850">
  <animation>
   <frame tileid="6850" duration="170"/>
   <frame tileid="7714" duration="170"/>
   <frame tileid="8167" duration="170"/>
   <frame tileid="9171" duration="170"/>
  </animation>
 </tile>
 <tile id="6851">
  <animation>
   <frame tileid="6851" duration="170"/>
   <frame tileid="7715" duration="170"/>
   <frame tileid="8168" duration="170"/>
   <frame tileid="9172" duration="170"/>
  </animation>
 </tile>
 <tile id="6852">
  <animation>
   <frame tileid="6852" duration="170"/>
   <frame tileid="7716" duration="170"/>
   <frame tileid="8169" duration="170"/>
   <frame tileid="9173" duration="170"/>
  </animation>
 </tile>
 <tile id="6872">
  <animation>
   <frame tileid="6872" duration="170"/>
   <frame tileid="7736" duration="170"/>
   <frame tileid="8189" duration="170"/>
   <frame tileid="9193" duration="170"/>
  </animation>
 </tile>
 <tile id="6874">
  <animation>
   <frame tileid="6874" duration="170"/>
   <frame tileid="7738" duration="170"/>
   <frame tileid="8191" duration="170"/>
   <frame tileid="9195" duration="170"/>
  </animation>
 </tile>
 <tile id="6875">
  <animation>
   <frame tileid="6875" duration="170"/>
   <frame tileid="7739" duration="170"/>
   <frame tileid="8192" duration="170"/>
   <frame tileid="9196" duration="170"/>
  </animation>
 </tile>
 <tile id="6882">
  <animation>
   <frame tileid="6882" duration="140"/>
   <frame tileid="9522" duration="140"/>
   <frame tileid="10192" duration="140"/>
   <frame tileid="10647" duration="140"/>
  </animation>
 </tile>
 <tile id="6883">
  <animation>
   <frame tileid="6883" duration="140"/>
   <frame tileid="9523" duration="140"/>
   <frame tileid="10193" duration="140"/>
   <frame tileid="10648" duration="140"/>
  </animation>
 </tile>
 <tile id="6884">
  <animation>
   <frame tileid="6884" duration="140"/>
   <frame tileid="9524" duration="140"/>
   <frame tileid="10194" duration="140"/>
   <frame tileid="10649" duration="140"/>
  </animation>
 </tile>
 <tile id="6885">
  <animation>
   <frame tileid="6885" duration="140"/>
   <frame tileid="9525" duration="140"/>
   <frame tileid="10195" duration="140"/>
   <frame tileid="10650" duration="140"/>
  </animation>
 </tile>
 <tile id="6886">
  <animation>
   <frame tileid="6886" duration="140"/>
   <frame tileid="9526" duration="140"/>
   <frame tileid="10196" duration="140"/>
   <frame tileid="10651" duration="140"/>
  </animation>
 </tile>
 <tile id="6887">
  <animation>
   <frame tileid="6887" duration="140"/>
   <frame tileid="9527" duration="140"/>
   <frame tileid="10197" duration="140"/>
   <frame tileid="10652" duration="140"/>
  </animation>
 </tile>
 <tile id="6888">
  <animation>
   <frame tileid="6888" duration="140"/>
   <frame tileid="9528" duration="140"/>
   <frame tileid="10198" duration="140"/>
   <frame tileid="10653" duration="140"/>
  </animation>
 </tile>
 <tile id="6889">
  <animation>
   <frame tileid="6889" duration="140"/>
   <frame tileid="9529" duration="140"/>
   <frame tileid="10199" duration="140"/>
   <frame tileid="10654" duration="140"/>
  </animation>
 </tile>
 <tile id="6890">
  <animation>
   <frame tileid="6890" duration="140"/>
   <frame tileid="9530" duration="140"/>
   <frame tileid="10200" duration="140"/>
   <frame tileid="10655" duration="140"/>
  </animation>
 </tile>
 <tile id="6891">
  <animation>
   <frame tileid="6891" duration="140"/>
   <frame tileid="9531" duration="140"/>
   <frame tileid="10201" duration="140"/>
   <frame tileid="10656" duration="140"/>
  </animation>
 </tile>
 <tile id="6892">
  <animation>
   <frame tileid="6892" duration="140"/>
   <frame tileid="9532" duration="140"/>
   <frame tileid="10202" duration="140"/>
   <frame tileid="10657" duration="140"/>
  </animation>
 </tile>
 <tile id="6893">
  <animation>
   <frame tileid="6893" duration="140"/>
   <frame tileid="9533" duration="140"/>
   <frame tileid="10203" duration="140"/>
   <frame tileid="10658" duration="140"/>
  </animation>
 </tile>
 <tile id="6894">
  <animation>
   <frame tileid="6894" duration="140"/>
   <frame tileid="9534" duration="140"/>
   <frame tileid="10204" duration="140"/>
   <frame tileid="10659" duration="140"/>
  </animation>
 </tile>
 <tile id="6895">
  <animation>
   <frame tileid="6895" duration="140"/>
   <frame tileid="9535" duration="140"/>
   <frame tileid="10205" duration="140"/>
   <frame tileid="10660" duration="140"/>
  </animation>
 </tile>
 <tile id="6911">
  <animation>
   <frame tileid="6911" duration="140"/>
   <frame tileid="9551" duration="140"/>
   <frame tileid="10221" duration="140"/>
   <frame tileid="10676" duration="140"/>
  </animation>
 </tile>
 <tile id="6912">
  <animation>
   <frame tileid="6912" duration="140"/>
   <frame tileid="9552" duration="140"/>
   <frame tileid="10222" duration="140"/>
   <frame tileid="10677" duration="140"/>
  </animation>
 </tile>
 <tile id="6931">
  <animation>
   <frame tileid="6931" duration="170"/>
   <frame tileid="7795" duration="170"/>
   <frame tileid="8248" duration="170"/>
   <frame tileid="9252" duration="170"/>
  </animation>
 </tile>
 <tile id="6932">
  <animation>
   <frame tileid="6932" duration="170"/>
   <frame tileid="7796" duration="170"/>
   <frame tileid="8249" duration="170"/>
   <frame tileid="9253" duration="170"/>
  </animation>
 </tile>
 <tile id="6933">
  <animation>
   <frame tileid="6933" duration="170"/>
   <frame tileid="7797" duration="170"/>
   <frame tileid="8250" duration="170"/>
   <frame tileid="9254" duration="170"/>
  </animation>
 </tile>
 <tile id="6934">
  <animation>
   <frame tileid="6934" duration="170"/>
   <frame tileid="7798" duration="170"/>
   <frame tileid="8251" duration="170"/>
   <frame tileid="9255" duration="170"/>
  </animation>
 </tile>
 <tile id="6935">
  <animation>
   <frame tileid="6935" duration="170"/>
   <frame tileid="7799" duration="170"/>
   <frame tileid="8252" duration="170"/>
   <frame tileid="9256" duration="170"/>
  </animation>
 </tile>
 <tile id="6936">
  <animation>
   <frame tileid="6936" duration="170"/>
   <frame tileid="7800" duration="170"/>
   <frame tileid="8253" duration="170"/>
   <frame tileid="9257" duration="170"/>
  </animation>
 </tile>
 <tile id="6951">
  <animation>
   <frame tileid="6951" duration="170"/>
   <frame tileid="7815" duration="170"/>
   <frame tileid="8268" duration="170"/>
   <frame tileid="9272" duration="170"/>
  </animation>
 </tile>
 <tile id="6952">
  <animation>
   <frame tileid="6952" duration="170"/>
   <frame tileid="7816" duration="170"/>
   <frame tileid="8269" duration="170"/>
   <frame tileid="9273" duration="170"/>
  </animation>
 </tile>
 <tile id="6953">
  <animation>
   <frame tileid="6953" duration="170"/>
   <frame tileid="7817" duration="170"/>
   <frame tileid="8270" duration="170"/>
   <frame tileid="9274" duration="170"/>
  </animation>
 </tile>
 <tile id="6954">
  <animation>
   <frame tileid="6954" duration="170"/>
   <frame tileid="7818" duration="170"/>
   <frame tileid="8271" duration="170"/>
   <frame tileid="9275" duration="170"/>
  </animation>
 </tile>
 <tile id="6975">
  <animation>
   <frame tileid="6975" duration="140"/>
   <frame tileid="9615" duration="140"/>
   <frame tileid="10285" duration="140"/>
   <frame tileid="10740" duration="140"/>
  </animation>
 </tile>
 <tile id="6976">
  <animation>
   <frame tileid="6976" duration="140"/>
   <frame tileid="9616" duration="140"/>
   <frame tileid="10286" duration="140"/>
   <frame tileid="10741" duration="140"/>
  </animation>
 </tile>
 <tile id="6990">
  <animation>
   <frame tileid="6990" duration="140"/>
   <frame tileid="9630" duration="140"/>
   <frame tileid="10300" duration="140"/>
   <frame tileid="10755" duration="140"/>
  </animation>
 </tile>
 <tile id="6991">
  <animation>
   <frame tileid="6991" duration="140"/>
   <frame tileid="9631" duration="140"/>
   <frame tileid="10301" duration="140"/>
   <frame tileid="10756" duration="140"/>
  </animation>
 </tile>
 <tile id="6992">
  <animation>
   <frame tileid="6992" duration="140"/>
   <frame tileid="9632" duration="140"/>
   <frame tileid="10302" duration="140"/>
   <frame tileid="10757" duration="140"/>
  </animation>
 </tile>
 <tile id="7013">
  <animation>
   <frame tileid="7013" duration="170"/>
   <frame tileid="7877" duration="170"/>
   <frame tileid="8330" duration="170"/>
   <frame tileid="9334" duration="170"/>
  </animation>
 </tile>
 <tile id="7014">
  <animation>
   <frame tileid="7014" duration="170"/>
   <frame tileid="7878" duration="170"/>
   <frame tileid="8331" duration="170"/>
   <frame tileid="9335" duration="170"/>
  </animation>
 </tile>
 <tile id="7015">
  <animation>
   <frame tileid="7015" duration="170"/>
   <frame tileid="7879" duration="170"/>
   <frame tileid="8332" duration="170"/>
   <frame tileid="9336" duration="170"/>
  </animation>
 </tile>
 <tile id="7016">
  <animation>
   <frame tileid="7016" duration="170"/>
   <frame tileid="7880" duration="170"/>
   <frame tileid="8333" duration="170"/>
   <frame tileid="9337" duration="170"/>
  </animation>
 </tile>
 <tile id="7031">
  <animation>
   <frame tileid="7031" duration="170"/>
   <frame tileid="7895" duration="170"/>
   <frame tileid="8348" duration="170"/>
   <frame tileid="9352" duration="170"/>
  </animation>
 </tile>
 <tile id="7032">
  <animation>
   <frame tileid="7032" duration="170"/>
   <frame tileid="7896" duration="170"/>
   <frame tileid="8349" duration="170"/>
   <frame tileid="9353" duration="170"/>
  </animation>
 </tile>
 <tile id="7033">
  <animation>
   <frame tileid="7033" duration="170"/>
   <frame tileid="7897" duration="170"/>
   <frame tileid="8350" duration="170"/>
   <frame tileid="9354" duration="170"/>
  </animation>
 </tile>
 <tile id="7069">
  <animation>
   <frame tileid="7069" duration="140"/>
   <frame tileid="9709" duration="140"/>
   <frame tileid="10379" duration="140"/>
   <frame tileid="10834" duration="140"/>
  </animation>
 </tile>
 <tile id="7070">
  <animation>
   <frame tileid="7070" duration="140"/>
   <frame tileid="9710" duration="140"/>
   <frame tileid="10380" duration="140"/>
   <frame tileid="10835" duration="140"/>
  </animation>
 </tile>
 <tile id="7071">
  <animation>
   <frame tileid="7071" duration="140"/>
   <frame tileid="9711" duration="140"/>
   <frame tileid="10381" duration="140"/>
   <frame tileid="10836" duration="140"/>
  </animation>
 </tile>
 <tile id="7112">
  <animation>
   <frame tileid="7112" duration="170"/>
   <frame tileid="7976" duration="170"/>
   <frame tileid="8429" duration="170"/>
   <frame tileid="9433" duration="170"/>
  </animation>
 </tile>
 <tile id="7148">
  <animation>
   <frame tileid="7148" duration="140"/>
   <frame tileid="9788" duration="140"/>
   <frame tileid="10458" duration="140"/>
   <frame tileid="10913" duration="140"/>
  </animation>
 </tile>
 <tile id="7149">
  <animation>
   <frame tileid="7149" duration="140"/>
   <frame tileid="9789" duration="140"/>
   <frame tileid="10459" duration="140"/>
   <frame tileid="10914" duration="140"/>
  </animation>
 </tile>
 <tile id="7150">
  <animation>
   <frame tileid="7150" duration="140"/>
   <frame tileid="9790" duration="140"/>
   <frame tileid="10460" duration="140"/>
   <frame tileid="10915" duration="140"/>
  </animation>
 </tile>
 <tile id="7192">
  <animation>
   <frame tileid="7192" duration="170"/>
   <frame tileid="8056" duration="170"/>
   <frame tileid="8509" duration="170"/>
   <frame tileid="9513" duration="170"/>
  </animation>
 </tile>
 <tile id="7219">
  <animation>
   <frame tileid="7219" duration="140"/>
   <frame tileid="9859" duration="140"/>
   <frame tileid="10529" duration="140"/>
   <frame tileid="10984" duration="140"/>
  </animation>
 </tile>
 <tile id="7227">
  <animation>
   <frame tileid="7227" duration="140"/>
   <frame tileid="9867" duration="140"/>
   <frame tileid="10537" duration="140"/>
   <frame tileid="10992" duration="140"/>
  </animation>
 </tile>
 <tile id="7228">
  <animation>
   <frame tileid="7228" duration="140"/>
   <frame tileid="9868" duration="140"/>
   <frame tileid="10538" duration="140"/>
   <frame tileid="10993" duration="140"/>
  </animation>
 </tile>
 <tile id="7229">
  <animation>
   <frame tileid="7229" duration="140"/>
   <frame tileid="9869" duration="140"/>
   <frame tileid="10539" duration="140"/>
   <frame tileid="10994" duration="140"/>
  </animation>
 </tile>
 <tile id="7271">
  <animation>
   <frame tileid="7271" duration="170"/>
   <frame tileid="8135" duration="170"/>
   <frame tileid="8588" duration="170"/>
   <frame tileid="9592" duration="170"/>
  </animation>
 </tile>
 <tile id="7272">
  <animation>
   <frame tileid="7272" duration="170"/>
   <frame tileid="8136" duration="170"/>
   <frame tileid="8589" duration="170"/>
   <frame tileid="9593" duration="170"/>
  </animation>
 </tile>
 <tile id="7299">
  <animation>
   <frame tileid="7299" duration="140"/>
   <frame tileid="9939" duration="140"/>
   <frame tileid="10609" duration="140"/>
   <frame tileid="11064" duration="140"/>
  </animation>
 </tile>
 <tile id="7300">
  <animation>
   <frame tileid="7300" duration="140"/>
   <frame tileid="9940" duration="140"/>
   <frame tileid="10610" duration="140"/>
   <frame tileid="11065" duration="140"/>
  </animation>
 </tile>
 <tile id="7306">
  <animation>
   <frame tileid="7306" duration="140"/>
   <frame tileid="9946" duration="140"/>
   <frame tileid="10616" duration="140"/>
   <frame tileid="11071" duration="140"/>
  </animation>
 </tile>
 <tile id="7307">
  <animation>
   <frame tileid="7307" duration="140"/>
   <frame tileid="9947" duration="140"/>
   <frame tileid="10617" duration="140"/>
   <frame tileid="11072" duration="140"/>
  </animation>
 </tile>
 <tile id="7308">
  <animation>
   <frame tileid="7308" duration="140"/>
   <frame tileid="9948" duration="140"/>
   <frame tileid="10618" duration="140"/>
   <frame tileid="11073" duration="140"/>
  </animation>
 </tile>
 <tile id="7351">
  <animation>
   <frame tileid="7351" duration="170"/>
   <frame tileid="8215" duration="170"/>
   <frame tileid="8668" duration="170"/>
   <frame tileid="9672" duration="170"/>
  </animation>
 </tile>
 <tile id="7352">
  <animation>
   <frame tileid="7352" duration="170"/>
   <frame tileid="8216" duration="170"/>
   <frame tileid="8669" duration="170"/>
   <frame tileid="9673" duration="170"/>
  </animation>
 </tile>
 <tile id="7380">
  <animation>
   <frame tileid="7380" duration="140"/>
   <frame tileid="10020" duration="140"/>
   <frame tileid="10690" duration="140"/>
   <frame tileid="11145" duration="140"/>
  </animation>
 </tile>
 <tile id="7381">
  <animation>
   <frame tileid="7381" duration="140"/>
   <frame tileid="10021" duration="140"/>
   <frame tileid="10691" duration="140"/>
   <frame tileid="11146" duration="140"/>
  </animation>
 </tile>
 <tile id="7385">
  <animation>
   <frame tileid="7385" duration="140"/>
   <frame tileid="10025" duration="140"/>
   <frame tileid="10695" duration="140"/>
   <frame tileid="11150" duration="140"/>
  </animation>
 </tile>
 <tile id="7386">
  <animation>
   <frame tileid="7386" duration="140"/>
   <frame tileid="10026" duration="140"/>
   <frame tileid="10696" duration="140"/>
   <frame tileid="11151" duration="140"/>
  </animation>
 </tile>
 <tile id="7387">
  <animation>
   <frame tileid="7387" duration="140"/>
   <frame tileid="10027" duration="140"/>
   <frame tileid="10697" duration="140"/>
   <frame tileid="11152" duration="140"/>
  </animation>
 </tile>
 <tile id="7418">
  <animation>
   <frame tileid="7418" duration="170"/>
   <frame tileid="8282" duration="170"/>
   <frame tileid="8735" duration="170"/>
   <frame tileid="9739" duration="170"/>
  </animation>
 </tile>
 <tile id="7419">
  <animation>
   <frame tileid="7419" duration="170"/>
   <frame tileid="8283" duration="170"/>
   <frame tileid="8736" duration="170"/>
   <frame tileid="9740" duration="170"/>
  </animation>
 </tile>
 <tile id="7420">
  <animation>
   <frame tileid="7420" duration="170"/>
   <frame tileid="8284" duration="170"/>
   <frame tileid="8737" duration="170"/>
   <frame tileid="9741" duration="170"/>
  </animation>
 </tile>
 <tile id="7431">
  <animation>
   <frame tileid="7431" duration="170"/>
   <frame tileid="8295" duration="170"/>
   <frame tileid="8748" duration="170"/>
   <frame tileid="9752" duration="170"/>
  </animation>
 </tile>
 <tile id="7461">
  <animation>
   <frame tileid="7461" duration="140"/>
   <frame tileid="10101" duration="140"/>
   <frame tileid="10771" duration="140"/>
   <frame tileid="11226" duration="140"/>
  </animation>
 </tile>
 <tile id="7462">
  <animation>
   <frame tileid="7462" duration="140"/>
   <frame tileid="10102" duration="140"/>
   <frame tileid="10772" duration="140"/>
   <frame tileid="11227" duration="140"/>
  </animation>
 </tile>
 <tile id="7464">
  <animation>
   <frame tileid="7464" duration="140"/>
   <frame tileid="10104" duration="140"/>
   <frame tileid="10774" duration="140"/>
   <frame tileid="11229" duration="140"/>
  </animation>
 </tile>
 <tile id="7465">
  <animation>
   <frame tileid="7465" duration="140"/>
   <frame tileid="10105" duration="140"/>
   <frame tileid="10775" duration="140"/>
   <frame tileid="11230" duration="140"/>
  </animation>
 </tile>
 <tile id="7466">
  <animation>
   <frame tileid="7466" duration="140"/>
   <frame tileid="10106" duration="140"/>
   <frame tileid="10776" duration="140"/>
   <frame tileid="11231" duration="140"/>
  </animation>
 </tile>
 <tile id="7500">
  <animation>
   <frame tileid="7500" duration="170"/>
   <frame tileid="8364" duration="170"/>
   <frame tileid="8817" duration="170"/>
   <frame tileid="9821" duration="170"/>
  </animation>
 </tile>
 <tile id="7501">
  <animation>
   <frame tileid="7501" duration="170"/>
   <frame tileid="8365" duration="170"/>
   <frame tileid="8818" duration="170"/>
   <frame tileid="9822" duration="170"/>
  </animation>
 </tile>
 <tile id="7502">
  <animation>
   <frame tileid="7502" duration="170"/>
   <frame tileid="8366" duration="170"/>
   <frame tileid="8819" duration="170"/>
   <frame tileid="9823" duration="170"/>
  </animation>
 </tile>
 <tile id="7503">
  <animation>
   <frame tileid="7503" duration="170"/>
   <frame tileid="8367" duration="170"/>
   <frame tileid="8820" duration="170"/>
   <frame tileid="9824" duration="170"/>
  </animation>
 </tile>
 <tile id="7504">
  <animation>
   <frame tileid="7504" duration="170"/>
   <frame tileid="8368" duration="170"/>
   <frame tileid="8821" duration="170"/>
   <frame tileid="9825" duration="170"/>
  </animation>
 </tile>
 <tile id="7510">
  <animation>
   <frame tileid="7510" duration="170"/>
   <frame tileid="8374" duration="170"/>
   <frame tileid="8827" duration="170"/>
   <frame tileid="9831" duration="170"/>
  </animation>
 </tile>
 <tile id="7511">
  <animation>
   <frame tileid="7511" duration="170"/>
   <frame tileid="8375" duration="170"/>
   <frame tileid="8828" duration="170"/>
   <frame tileid="9832" duration="170"/>
  </animation>
 </tile>
 <tile id="7541">
  <animation>
   <frame tileid="7541" duration="140"/>
   <frame tileid="10181" duration="140"/>
   <frame tileid="10851" duration="140"/>
   <frame tileid="11306" duration="140"/>
  </animation>
 </tile>
 <tile id="7542">
  <animation>
   <frame tileid="7542" duration="140"/>
   <frame tileid="10182" duration="140"/>
   <frame tileid="10852" duration="140"/>
   <frame tileid="11307" duration="140"/>
  </animation>
 </tile>
 <tile id="7543">
  <animation>
   <frame tileid="7543" duration="140"/>
   <frame tileid="10183" duration="140"/>
   <frame tileid="10853" duration="140"/>
   <frame tileid="11308" duration="140"/>
  </animation>
 </tile>
 <tile id="7544">
  <animation>
   <frame tileid="7544" duration="140"/>
   <frame tileid="10184" duration="140"/>
   <frame tileid="10854" duration="140"/>
   <frame tileid="11309" duration="140"/>
  </animation>
 </tile>
 <tile id="7545">
  <animation>
   <frame tileid="7545" duration="140"/>
   <frame tileid="10185" duration="140"/>
   <frame tileid="10855" duration="140"/>
   <frame tileid="11310" duration="140"/>
  </animation>
 </tile>
 <tile id="7582">
  <animation>
   <frame tileid="7582" duration="170"/>
   <frame tileid="8446" duration="170"/>
   <frame tileid="8899" duration="170"/>
   <frame tileid="9903" duration="170"/>
  </animation>
 </tile>
 <tile id="7583">
  <animation>
   <frame tileid="7583" duration="170"/>
   <frame tileid="8447" duration="170"/>
   <frame tileid="8900" duration="170"/>
   <frame tileid="9904" duration="170"/>
  </animation>
 </tile>
 <tile id="7584">
  <animation>
   <frame tileid="7584" duration="170"/>
   <frame tileid="8448" duration="170"/>
   <frame tileid="8901" duration="170"/>
   <frame tileid="9905" duration="170"/>
  </animation>
 </tile>
 <tile id="7585">
  <animation>
   <frame tileid="7585" duration="170"/>
   <frame tileid="8449" duration="170"/>
   <frame tileid="8902" duration="170"/>
   <frame tileid="9906" duration="170"/>
  </animation>
 </tile>
 <tile id="7586">
  <animation>
   <frame tileid="7586" duration="170"/>
   <frame tileid="8450" duration="170"/>
   <frame tileid="8903" duration="170"/>
   <frame tileid="9907" duration="170"/>
  </animation>
 </tile>
 <tile id="7590">
  <animation>
   <frame tileid="7590" duration="170"/>
   <frame tileid="8454" duration="170"/>
   <frame tileid="8907" duration="170"/>
   <frame tileid="9911" duration="170"/>
  </animation>
 </tile>
 <tile id="7591">
  <animation>
   <frame tileid="7591" duration="170"/>
   <frame tileid="8455" duration="170"/>
   <frame tileid="8908" duration="170"/>
   <frame tileid="9912" duration="170"/>
  </animation>
 </tile>
 <tile id="7621">
  <animation>
   <frame tileid="7621" duration="140"/>
   <frame tileid="10261" duration="140"/>
   <frame tileid="10931" duration="140"/>
   <frame tileid="11386" duration="140"/>
  </animation>
 </tile>
 <tile id="7622">
  <animation>
   <frame tileid="7622" duration="140"/>
   <frame tileid="10262" duration="140"/>
   <frame tileid="10932" duration="140"/>
   <frame tileid="11387" duration="140"/>
  </animation>
 </tile>
 <tile id="7623">
  <animation>
   <frame tileid="7623" duration="140"/>
   <frame tileid="10263" duration="140"/>
   <frame tileid="10933" duration="140"/>
   <frame tileid="11388" duration="140"/>
  </animation>
 </tile>
 <tile id="7624">
  <animation>
   <frame tileid="7624" duration="140"/>
   <frame tileid="10264" duration="140"/>
   <frame tileid="10934" duration="140"/>
   <frame tileid="11389" duration="140"/>
  </animation>
 </tile>
 <tile id="7665">
  <animation>
   <frame tileid="7665" duration="170"/>
   <frame tileid="8529" duration="170"/>
   <frame tileid="8982" duration="170"/>
   <frame tileid="9986" duration="170"/>
  </animation>
 </tile>
 <tile id="7666">
  <animation>
   <frame tileid="7666" duration="170"/>
   <frame tileid="8530" duration="170"/>
   <frame tileid="8983" duration="170"/>
   <frame tileid="9987" duration="170"/>
  </animation>
 </tile>
 <tile id="7667">
  <animation>
   <frame tileid="7667" duration="170"/>
   <frame tileid="8531" duration="170"/>
   <frame tileid="8984" duration="170"/>
   <frame tileid="9988" duration="170"/>
  </animation>
 </tile>
 <tile id="7669">
  <animation>
   <frame tileid="7669" duration="170"/>
   <frame tileid="8533" duration="170"/>
   <frame tileid="8986" duration="170"/>
   <frame tileid="9990" duration="170"/>
  </animation>
 </tile>
 <tile id="7670">
  <animation>
   <frame tileid="7670" duration="170"/>
   <frame tileid="8534" duration="170"/>
   <frame tileid="8987" duration="170"/>
   <frame tileid="9991" duration="170"/>
  </animation>
 </tile>
 <tile id="7701">
  <animation>
   <frame tileid="7701" duration="140"/>
   <frame tileid="10341" duration="140"/>
   <frame tileid="11011" duration="140"/>
   <frame tileid="11466" duration="140"/>
  </animation>
 </tile>
 <tile id="7702">
  <animation>
   <frame tileid="7702" duration="140"/>
   <frame tileid="10342" duration="140"/>
   <frame tileid="11012" duration="140"/>
   <frame tileid="11467" duration="140"/>
  </animation>
 </tile>
 <tile id="7703">
  <animation>
   <frame tileid="7703" duration="140"/>
   <frame tileid="10343" duration="140"/>
   <frame tileid="11013" duration="140"/>
   <frame tileid="11468" duration="140"/>
  </animation>
 </tile>
 <tile id="7704">
  <animation>
   <frame tileid="7704" duration="140"/>
   <frame tileid="10344" duration="140"/>
   <frame tileid="11014" duration="140"/>
   <frame tileid="11469" duration="140"/>
  </animation>
 </tile>
 <tile id="7749">
  <animation>
   <frame tileid="7749" duration="170"/>
   <frame tileid="8613" duration="170"/>
   <frame tileid="9066" duration="170"/>
   <frame tileid="10070" duration="170"/>
  </animation>
 </tile>
 <tile id="7750">
  <animation>
   <frame tileid="7750" duration="170"/>
   <frame tileid="8614" duration="170"/>
   <frame tileid="9067" duration="170"/>
   <frame tileid="10071" duration="170"/>
  </animation>
 </tile>
 <tile id="7781">
  <animation>
   <frame tileid="7781" duration="140"/>
   <frame tileid="10421" duration="140"/>
   <frame tileid="11091" duration="140"/>
   <frame tileid="11546" duration="140"/>
  </animation>
 </tile>
 <tile id="7782">
  <animation>
   <frame tileid="7782" duration="140"/>
   <frame tileid="10422" duration="140"/>
   <frame tileid="11092" duration="140"/>
   <frame tileid="11547" duration="140"/>
  </animation>
 </tile>
 <tile id="7783">
  <animation>
   <frame tileid="7783" duration="140"/>
   <frame tileid="10423" duration="140"/>
   <frame tileid="11093" duration="140"/>
   <frame tileid="11548" duration="140"/>
  </animation>
 </tile>
 <tile id="7784">
  <animation>
   <frame tileid="7784" duration="140"/>
   <frame tileid="10424" duration="140"/>
   <frame tileid="11094" duration="140"/>
   <frame tileid="11549" duration="140"/>
  </animation>
 </tile>
 <tile id="7829">
  <animation>
   <frame tileid="7829" duration="170"/>
   <frame tileid="8693" duration="170"/>
   <frame tileid="9146" duration="170"/>
   <frame tileid="10150" duration="170"/>
  </animation>
 </tile>
 <tile id="7830">
  <animation>
   <frame tileid="7830" duration="170"/>
   <frame tileid="8694" duration="170"/>
   <frame tileid="9147" duration="170"/>
   <frame tileid="10151" duration="170"/>
  </animation>
 </tile>
 <tile id="7909">
  <animation>
   <frame tileid="7909" duration="170"/>
   <frame tileid="8773" duration="170"/>
   <frame tileid="9226" duration="170"/>
   <frame tileid="10230" duration="170"/>
  </animation>
 </tile>
 <tile id="7910">
  <animation>
   <frame tileid="7910" duration="170"/>
   <frame tileid="8774" duration="170"/>
   <frame tileid="9227" duration="170"/>
   <frame tileid="10231" duration="170"/>
  </animation>
 </tile>
 <tile id="7989">
  <animation>
   <frame tileid="7989" duration="170"/>
   <frame tileid="8853" duration="170"/>
   <frame tileid="9306" duration="170"/>
   <frame tileid="10310" duration="170"/>
  </animation>
 </tile>
 <tile id="7990">
  <animation>
   <frame tileid="7990" duration="170"/>
   <frame tileid="8854" duration="170"/>
   <frame tileid="9307" duration="170"/>
   <frame tileid="10311" duration="170"/>
  </animation>
 </tile>
</tileset>
