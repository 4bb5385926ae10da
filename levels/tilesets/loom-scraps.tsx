<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-scraps" tilewidth="8" tileheight="8" tilecount="1344" columns="64">
 <image source="loom-scraps.png" width="512" height="168"/>
 <tile id="211" type="wall"/>
 <tile id="212" type="wall"/>
 <tile id="213" type="wall"/>
 <tile id="214" type="wall"/>
 <tile id="215" type="wall"/>
 <tile id="216" type="wall"/>
 <tile id="275" type="wall"/>
 <tile id="276" type="wall"/>
 <tile id="277" type="wall"/>
 <tile id="278" type="wall"/>
 <tile id="279" type="wall"/>
 <tile id="280" type="wall"/>
 <tile id="312" type="wall"/>
 <tile id="313" type="wall"/>
 <tile id="314" type="wall"/>
 <tile id="315" type="wall"/>
 <tile id="316" type="wall"/>
 <tile id="317" type="wall"/>
 <tile id="318" type="wall"/>
 <tile id="338" type="wall"/>
 <tile id="339" type="wall"/>
 <tile id="340" type="wall"/>
 <tile id="341" type="wall">
  <animation>
   <frame tileid="341" duration="140"/>
   <frame tileid="349" duration="140"/>
   <frame tileid="357" duration="140"/>
   <frame tileid="365" duration="140"/>
  </animation>
 </tile>
 <tile id="342" type="wall">
  <animation>
   <frame tileid="342" duration="140"/>
   <frame tileid="350" duration="140"/>
   <frame tileid="358" duration="140"/>
   <frame tileid="366" duration="140"/>
  </animation>
 </tile>
 <tile id="343" type="wall"/>
 <tile id="344" type="wall"/>
 <tile id="345" type="wall"/>
 <tile id="377" type="wall"/>
 <tile id="378" type="wall"/>
 <tile id="379" type="wall"/>
 <tile id="380" type="wall"/>
 <tile id="381" type="wall"/>
 <tile id="382" type="wall"/>
 <tile id="385" type="wall"/>
 <tile id="386" type="wall"/>
 <tile id="387" type="wall"/>
 <tile id="388" type="wall"/>
 <tile id="389" type="wall"/>
 <tile id="390" type="wall"/>
 <tile id="391" type="wall"/>
 <tile id="392" type="wall"/>
 <tile id="393" type="wall"/>
 <tile id="394" type="wall"/>
 <tile id="395" type="wall"/>
 <tile id="396" type="wall"/>
 <tile id="402" type="wall"/>
 <tile id="403" type="wall"/>
 <tile id="404" type="wall">
  <animation>
   <frame tileid="404" duration="140"/>
   <frame tileid="412" duration="140"/>
   <frame tileid="420" duration="140"/>
   <frame tileid="428" duration="140"/>
  </animation>
 </tile>
 <tile id="405" type="wall">
  <animation>
   <frame tileid="405" duration="140"/>
   <frame tileid="413" duration="140"/>
   <frame tileid="421" duration="140"/>
   <frame tileid="429" duration="140"/>
  </animation>
 </tile>
 <tile id="406" type="wall">
  <animation>
   <frame tileid="406" duration="140"/>
   <frame tileid="414" duration="140"/>
   <frame tileid="422" duration="140"/>
   <frame tileid="430" duration="140"/>
  </animation>
 </tile>
 <tile id="407" type="wall">
  <animation>
   <frame tileid="407" duration="140"/>
   <frame tileid="415" duration="140"/>
   <frame tileid="423" duration="140"/>
   <frame tileid="431" duration="140"/>
  </animation>
 </tile>
 <tile id="408" type="wall"/>
 <tile id="409" type="wall"/>
 <tile id="434" type="wall"/>
 <tile id="435" type="wall"/>
 <tile id="436" type="wall"/>
 <tile id="437" type="wall"/>
 <tile id="438" type="wall"/>
 <tile id="439" type="wall"/>
 <tile id="441" type="wall"/>
 <tile id="442" type="wall"/>
 <tile id="443" type="wall"/>
 <tile id="444" type="wall"/>
 <tile id="445" type="wall"/>
 <tile id="449" type="wall"/>
 <tile id="450" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="455" type="wall"/>
 <tile id="456" type="wall"/>
 <tile id="457" type="wall"/>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall"/>
 <tile id="466" type="wall"/>
 <tile id="467" type="wall"/>
 <tile id="468" type="wall">
  <animation>
   <frame tileid="468" duration="140"/>
   <frame tileid="476" duration="140"/>
   <frame tileid="484" duration="140"/>
   <frame tileid="492" duration="140"/>
  </animation>
 </tile>
 <tile id="469" type="wall">
  <animation>
   <frame tileid="469" duration="140"/>
   <frame tileid="477" duration="140"/>
   <frame tileid="485" duration="140"/>
   <frame tileid="493" duration="140"/>
  </animation>
 </tile>
 <tile id="470" type="wall">
  <animation>
   <frame tileid="470" duration="140"/>
   <frame tileid="478" duration="140"/>
   <frame tileid="486" duration="140"/>
   <frame tileid="494" duration="140"/>
  </animation>
 </tile>
 <tile id="471" type="wall">
  <animation>
   <frame tileid="471" duration="140"/>
   <frame tileid="479" duration="140"/>
   <frame tileid="487" duration="140"/>
   <frame tileid="495" duration="140"/>
  </animation>
 </tile>
 <tile id="472" type="wall"/>
 <tile id="473" type="wall"/>
 <tile id="498" type="wall"/>
 <tile id="499" type="wall"/>
 <tile id="500" type="wall"/>
 <tile id="501" type="wall"/>
 <tile id="502" type="wall"/>
 <tile id="503" type="wall"/>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall"/>
 <tile id="507" type="wall"/>
 <tile id="508" type="wall"/>
 <tile id="509" type="wall"/>
 <tile id="513" type="wall"/>
 <tile id="514" type="wall"/>
 <tile id="515" type="wall"/>
 <tile id="516" type="wall"/>
 <tile id="517" type="wall"/>
 <tile id="518" type="wall"/>
 <tile id="519" type="wall"/>
 <tile id="520" type="wall"/>
 <tile id="521" type="wall"/>
 <tile id="522" type="wall"/>
 <tile id="523" type="wall"/>
 <tile id="524" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="529" type="wall"/>
 <tile id="530" type="wall"/>
 <tile id="531" type="wall"/>
 <tile id="532" type="wall">
  <animation>
   <frame tileid="532" duration="140"/>
   <frame tileid="540" duration="140"/>
   <frame tileid="548" duration="140"/>
   <frame tileid="556" duration="140"/>
  </animation>
 </tile>
 <tile id="533" type="wall">
  <animation>
   <frame tileid="533" duration="140"/>
   <frame tileid="541" duration="140"/>
   <frame tileid="549" duration="140"/>
   <frame tileid="557" duration="140"/>
  </animation>
 </tile>
 <tile id="534" type="wall">
  <animation>
   <frame tileid="534" duration="140"/>
   <frame tileid="542" duration="140"/>
   <frame tileid="550" duration="140"/>
   <frame tileid="558" duration="140"/>
  </animation>
 </tile>
 <tile id="535" type="wall">
  <animation>
   <frame tileid="535" duration="140"/>
   <frame tileid="543" duration="140"/>
   <frame tileid="551" duration="140"/>
   <frame tileid="559" duration="140"/>
  </animation>
 </tile>
 <tile id="536" type="wall"/>
 <tile id="537" type="wall"/>
 <tile id="562" type="wall"/>
 <tile id="563" type="wall"/>
 <tile id="564" type="wall"/>
 <tile id="565" type="wall"/>
 <tile id="566" type="wall"/>
 <tile id="567" type="wall"/>
 <tile id="577" type="wall"/>
 <tile id="578" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="583" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="585" type="wall"/>
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="591" type="wall"/>
 <tile id="592" type="wall"/>
 <tile id="593" type="wall"/>
 <tile id="594" type="wall"/>
 <tile id="595" type="wall"/>
 <tile id="596" type="wall"/>
 <tile id="597" type="wall"/>
 <tile id="598" type="wall"/>
 <tile id="599" type="wall"/>
 <tile id="600" type="wall"/>
 <tile id="601" type="wall"/>
 <tile id="626" type="wall"/>
 <tile id="627" type="wall"/>
 <tile id="628" type="wall"/>
 <tile id="629" type="wall"/>
 <tile id="630" type="wall"/>
 <tile id="631" type="wall"/>
 <tile id="642" type="wall"/>
 <tile id="643" type="wall"/>
 <tile id="644" type="wall"/>
 <tile id="645" type="wall"/>
 <tile id="646" type="wall"/>
 <tile id="647" type="wall"/>
 <tile id="648" type="wall"/>
 <tile id="649" type="wall"/>
 <tile id="650" type="wall"/>
 <tile id="651" type="wall"/>
 <tile id="654" type="wall"/>
 <tile id="655" type="wall"/>
 <tile id="656" type="wall"/>
 <tile id="657" type="wall"/>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="170"/>
   <frame tileid="667" duration="170"/>
   <frame tileid="675" duration="170"/>
   <frame tileid="683" duration="170"/>
  </animation>
 </tile>
 <tile id="660" type="wall">
  <animation>
   <frame tileid="660" duration="170"/>
   <frame tileid="668" duration="170"/>
   <frame tileid="676" duration="170"/>
   <frame tileid="684" duration="170"/>
  </animation>
 </tile>
 <tile id="661" type="wall">
  <animation>
   <frame tileid="661" duration="170"/>
   <frame tileid="669" duration="170"/>
   <frame tileid="677" duration="170"/>
   <frame tileid="685" duration="170"/>
  </animation>
 </tile>
 <tile id="662" type="wall">
  <animation>
   <frame tileid="662" duration="170"/>
   <frame tileid="670" duration="170"/>
   <frame tileid="678" duration="170"/>
   <frame tileid="686" duration="170"/>
  </animation>
 </tile>
 <tile id="663" type="wall">
  <animation>
   <frame tileid="663" duration="170"/>
   <frame tileid="671" duration="170"/>
   <frame tileid="679" duration="170"/>
   <frame tileid="687" duration="170"/>
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="170"/>
   <frame tileid="672" duration="170"/>
   <frame tileid="680" duration="170"/>
   <frame tileid="688" duration="170"/>
  </animation>
 </tile>
 <tile id="707" type="wall"/>
 <tile id="708" type="wall"/>
 <tile id="709" type="wall"/>
 <tile id="710" type="wall"/>
 <tile id="711" type="wall"/>
 <tile id="712" type="wall"/>
 <tile id="713" type="wall"/>
 <tile id="714" type="wall"/>
 <tile id="715" type="wall"/>
 <tile id="722">
  <animation>
   <frame tileid="722" duration="170"/>
   <frame tileid="730" duration="170"/>
   <frame tileid="738" duration="170"/>
   <frame tileid="746" duration="170"/>
  </animation>
 </tile>
 <tile id="723" type="wall">
  <animation>
   <frame tileid="723" duration="170"/>
   <frame tileid="731" duration="170"/>
   <frame tileid="739" duration="170"/>
   <frame tileid="747" duration="170"/>
  </animation>
 </tile>
 <tile id="724" type="wall">
  <animation>
   <frame tileid="724" duration="170"/>
   <frame tileid="732" duration="170"/>
   <frame tileid="740" duration="170"/>
   <frame tileid="748" duration="170"/>
  </animation>
 </tile>
 <tile id="725" type="wall">
  <animation>
   <frame tileid="725" duration="170"/>
   <frame tileid="733" duration="170"/>
   <frame tileid="741" duration="170"/>
   <frame tileid="749" duration="170"/>
  </animation>
 </tile>
 <tile id="726" type="wall">
  <animation>
   <frame tileid="726" duration="170"/>
   <frame tileid="734" duration="170"/>
   <frame tileid="742" duration="170"/>
   <frame tileid="750" duration="170"/>
  </animation>
 </tile>
 <tile id="727" type="wall">
  <animation>
   <frame tileid="727" duration="170"/>
   <frame tileid="735" duration="170"/>
   <frame tileid="743" duration="170"/>
   <frame tileid="751" duration="170"/>
  </animation>
 </tile>
 <tile id="728" type="wall">
  <animation>
   <frame tileid="728" duration="170"/>
   <frame tileid="736" duration="170"/>
   <frame tileid="744" duration="170"/>
   <frame tileid="752" duration="170"/>
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="170"/>
   <frame tileid="737" duration="170"/>
   <frame tileid="745" duration="170"/>
   <frame tileid="753" duration="170"/>
  </animation>
 </tile>
 <tile id="786">
  <animation>
   <frame tileid="786" duration="170"/>
   <frame tileid="794" duration="170"/>
   <frame tileid="802" duration="170"/>
   <frame tileid="810" duration="170"/>
  </animation>
 </tile>
 <tile id="787" type="wall">
  <animation>
   <frame tileid="787" duration="170"/>
   <frame tileid="795" duration="170"/>
   <frame tileid="803" duration="170"/>
   <frame tileid="811" duration="170"/>
  </animation>
 </tile>
 <tile id="788" type="wall">
  <animation>
   <frame tileid="788" duration="170"/>
   <frame tileid="796" duration="170"/>
   <frame tileid="804" duration="170"/>
   <frame tileid="812" duration="170"/>
  </animation>
 </tile>
 <tile id="789" type="wall">
  <animation>
   <frame tileid="789" duration="170"/>
   <frame tileid="797" duration="170"/>
   <frame tileid="805" duration="170"/>
   <frame tileid="813" duration="170"/>
  </animation>
 </tile>
 <tile id="790" type="wall">
  <animation>
   <frame tileid="790" duration="170"/>
   <frame tileid="798" duration="170"/>
   <frame tileid="806" duration="170"/>
   <frame tileid="814" duration="170"/>
  </animation>
 </tile>
 <tile id="791" type="wall">
  <animation>
   <frame tileid="791" duration="170"/>
   <frame tileid="799" duration="170"/>
   <frame tileid="807" duration="170"/>
   <frame tileid="815" duration="170"/>
  </animation>
 </tile>
 <tile id="792" type="wall">
  <animation>
   <frame tileid="792" duration="170"/>
   <frame tileid="800" duration="170"/>
   <frame tileid="808" duration="170"/>
   <frame tileid="816" duration="170"/>
  </animation>
 </tile>
 <tile id="793">
  <animation>
   <frame tileid="793" duration="170"/>
   <frame tileid="801" duration="170"/>
   <frame tileid="809" duration="170"/>
   <frame tileid="817" duration="170"/>
  </animation>
 </tile>
 <tile id="850" type="wall">
  <animation>
   <frame tileid="850" duration="170"/>
   <frame tileid="858" duration="170"/>
   <frame tileid="866" duration="170"/>
   <frame tileid="874" duration="170"/>
  </animation>
 </tile>
 <tile id="851" type="wall">
  <animation>
   <frame tileid="851" duration="170"/>
   <frame tileid="859" duration="170"/>
   <frame tileid="867" duration="170"/>
   <frame tileid="875" duration="170"/>
  </animation>
 </tile>
 <tile id="852" type="wall">
  <animation>
   <frame tileid="852" duration="170"/>
   <frame tileid="860" duration="170"/>
   <frame tileid="868" duration="170"/>
   <frame tileid="876" duration="170"/>
  </animation>
 </tile>
 <tile id="853" type="wall"/>
 <tile id="854" type="wall"/>
 <tile id="855" type="wall">
  <animation>
   <frame tileid="855" duration="170"/>
   <frame tileid="863" duration="170"/>
   <frame tileid="871" duration="170"/>
   <frame tileid="879" duration="170"/>
  </animation>
 </tile>
 <tile id="856" type="wall">
  <animation>
   <frame tileid="856" duration="170"/>
   <frame tileid="864" duration="170"/>
   <frame tileid="872" duration="170"/>
   <frame tileid="880" duration="170"/>
  </animation>
 </tile>
 <tile id="857" type="wall">
  <animation>
   <frame tileid="857" duration="170"/>
   <frame tileid="865" duration="170"/>
   <frame tileid="873" duration="170"/>
   <frame tileid="881" duration="170"/>
  </animation>
 </tile>
 <tile id="889" type="wall"/>
 <tile id="890" type="wall"/>
 <tile id="891" type="wall"/>
 <tile id="892" type="wall"/>
 <tile id="893" type="wall"/>
 <tile id="894" type="wall"/>
 <tile id="896" type="wall"/>
 <tile id="897" type="wall"/>
 <tile id="898" type="wall"/>
 <tile id="899" type="wall"/>
 <tile id="900" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="902" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="904" type="wall"/>
 <tile id="914" type="wall">
  <animation>
   <frame tileid="914" duration="170"/>
   <frame tileid="922" duration="170"/>
   <frame tileid="930" duration="170"/>
   <frame tileid="938" duration="170"/>
  </animation>
 </tile>
 <tile id="915" type="wall">
  <animation>
   <frame tileid="915" duration="170"/>
   <frame tileid="923" duration="170"/>
   <frame tileid="931" duration="170"/>
   <frame tileid="939" duration="170"/>
  </animation>
 </tile>
 <tile id="916" type="wall">
  <animation>
   <frame tileid="916" duration="170"/>
   <frame tileid="924" duration="170"/>
   <frame tileid="932" duration="170"/>
   <frame tileid="940" duration="170"/>
  </animation>
 </tile>
 <tile id="917" type="wall"/>
 <tile id="918" type="wall"/>
 <tile id="919" type="wall">
  <animation>
   <frame tileid="919" duration="170"/>
   <frame tileid="927" duration="170"/>
   <frame tileid="935" duration="170"/>
   <frame tileid="943" duration="170"/>
  </animation>
 </tile>
 <tile id="920" type="wall">
  <animation>
   <frame tileid="920" duration="170"/>
   <frame tileid="928" duration="170"/>
   <frame tileid="936" duration="170"/>
   <frame tileid="944" duration="170"/>
  </animation>
 </tile>
 <tile id="921" type="wall">
  <animation>
   <frame tileid="921" duration="170"/>
   <frame tileid="929" duration="170"/>
   <frame tileid="937" duration="170"/>
   <frame tileid="945" duration="170"/>
  </animation>
 </tile>
 <tile id="953" type="wall"/>
 <tile id="954" type="wall"/>
 <tile id="955" type="wall"/>
 <tile id="956" type="wall"/>
 <tile id="957" type="wall"/>
 <tile id="958" type="wall"/>
 <tile id="959" type="wall"/>
 <tile id="960" type="wall"/>
 <tile id="961" type="wall"/>
 <tile id="962" type="wall"/>
 <tile id="963" type="wall"/>
 <tile id="964" type="wall"/>
 <tile id="965" type="wall"/>
 <tile id="966" type="wall"/>
 <tile id="967" type="wall"/>
 <tile id="968" type="wall"/>
 <tile id="978" type="wall">
  <animation>
   <frame tileid="978" duration="170"/>
   <frame tileid="986" duration="170"/>
   <frame tileid="994" duration="170"/>
   <frame tileid="1002" duration="170"/>
  </animation>
 </tile>
 <tile id="979" type="wall">
  <animation>
   <frame tileid="979" duration="170"/>
   <frame tileid="987" duration="170"/>
   <frame tileid="995" duration="170"/>
   <frame tileid="1003" duration="170"/>
  </animation>
 </tile>
 <tile id="980" type="wall">
  <animation>
   <frame tileid="980" duration="170"/>
   <frame tileid="988" duration="170"/>
   <frame tileid="996" duration="170"/>
   <frame tileid="1004" duration="170"/>
  </animation>
 </tile>
 <tile id="981" type="wall">
  <animation>
   <frame tileid="981" duration="170"/>
   <frame tileid="989" duration="170"/>
   <frame tileid="997" duration="170"/>
   <frame tileid="1005" duration="170"/>
  </animation>
 </tile>
 <tile id="982" type="wall">
  <animation>
   <frame tileid="982" duration="170"/>
   <frame tileid="990" duration="170"/>
   <frame tileid="998" duration="170"/>
   <frame tileid="1006" duration="170"/>
  </animation>
 </tile>
 <tile id="983" type="wall">
  <animation>
   <frame tileid="983" duration="170"/>
   <frame tileid="991" duration="170"/>
   <frame tileid="999" duration="170"/>
   <frame tileid="1007" duration="170"/>
  </animation>
 </tile>
 <tile id="984" type="wall">
  <animation>
   <frame tileid="984" duration="170"/>
   <frame tileid="992" duration="170"/>
   <frame tileid="1000" duration="170"/>
   <frame tileid="1008" duration="170"/>
  </animation>
 </tile>
 <tile id="985" type="wall">
  <animation>
   <frame tileid="985" duration="170"/>
   <frame tileid="993" duration="170"/>
   <frame tileid="1001" duration="170"/>
   <frame tileid="1009" duration="170"/>
  </animation>
 </tile>
 <tile id="1010" type="wall"/>
 <tile id="1011" type="wall"/>
 <tile id="1012" type="wall"/>
 <tile id="1013" type="wall"/>
 <tile id="1017" type="wall"/>
 <tile id="1018" type="wall"/>
 <tile id="1019" type="wall"/>
 <tile id="1020" type="wall"/>
 <tile id="1021" type="wall"/>
 <tile id="1022" type="wall"/>
 <tile id="1024" type="wall"/>
 <tile id="1025" type="wall"/>
 <tile id="1026" type="wall"/>
 <tile id="1027" type="wall"/>
 <tile id="1028" type="wall"/>
 <tile id="1029" type="wall"/>
 <tile id="1030" type="wall"/>
 <tile id="1031" type="wall"/>
 <tile id="1032" type="wall"/>
 <tile id="1039" type="wall"/>
 <tile id="1040" type="wall"/>
 <tile id="1041" type="wall"/>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="170"/>
   <frame tileid="1050" duration="170"/>
   <frame tileid="1058" duration="170"/>
   <frame tileid="1066" duration="170"/>
  </animation>
 </tile>
 <tile id="1043" type="wall">
  <animation>
   <frame tileid="1043" duration="170"/>
   <frame tileid="1051" duration="170"/>
   <frame tileid="1059" duration="170"/>
   <frame tileid="1067" duration="170"/>
  </animation>
 </tile>
 <tile id="1044" type="wall">
  <animation>
   <frame tileid="1044" duration="170"/>
   <frame tileid="1052" duration="170"/>
   <frame tileid="1060" duration="170"/>
   <frame tileid="1068" duration="170"/>
  </animation>
 </tile>
 <tile id="1045" type="wall">
  <animation>
   <frame tileid="1045" duration="170"/>
   <frame tileid="1053" duration="170"/>
   <frame tileid="1061" duration="170"/>
   <frame tileid="1069" duration="170"/>
  </animation>
 </tile>
 <tile id="1046" type="wall">
  <animation>
   <frame tileid="1046" duration="170"/>
   <frame tileid="1054" duration="170"/>
   <frame tileid="1062" duration="170"/>
   <frame tileid="1070" duration="170"/>
  </animation>
 </tile>
 <tile id="1047" type="wall">
  <animation>
   <frame tileid="1047" duration="170"/>
   <frame tileid="1055" duration="170"/>
   <frame tileid="1063" duration="170"/>
   <frame tileid="1071" duration="170"/>
  </animation>
 </tile>
 <tile id="1048" type="wall">
  <animation>
   <frame tileid="1048" duration="170"/>
   <frame tileid="1056" duration="170"/>
   <frame tileid="1064" duration="170"/>
   <frame tileid="1072" duration="170"/>
  </animation>
 </tile>
 <tile id="1049">
  <animation>
   <frame tileid="1049" duration="170"/>
   <frame tileid="1057" duration="170"/>
   <frame tileid="1065" duration="170"/>
   <frame tileid="1073" duration="170"/>
  </animation>
 </tile>
 <tile id="1076" type="wall"/>
 <tile id="1081" type="wall"/>
 <tile id="1082" type="wall"/>
 <tile id="1083" type="wall"/>
 <tile id="1084" type="wall"/>
 <tile id="1085" type="wall"/>
 <tile id="1086" type="wall"/>
 <tile id="1089" type="wall"/>
 <tile id="1090" type="wall"/>
 <tile id="1091" type="wall"/>
 <tile id="1092" type="wall"/>
 <tile id="1093" type="wall"/>
 <tile id="1094" type="wall"/>
 <tile id="1095" type="wall"/>
 <tile id="1103" type="wall"/>
 <tile id="1104" type="wall"/>
 <tile id="1107" type="wall"/>
 <tile id="1108" type="wall"/>
 <tile id="1109" type="wall"/>
 <tile id="1110" type="wall"/>
 <tile id="1111" type="wall"/>
 <tile id="1112" type="wall">
  <animation>
   <frame tileid="1112" duration="170"/>
   <frame tileid="1120" duration="170"/>
   <frame tileid="1128" duration="170"/>
   <frame tileid="1136" duration="170"/>
  </animation>
 </tile>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1155" type="wall"/>
 <tile id="1156" type="wall"/>
 <tile id="1157" type="wall"/>
 <tile id="1158" type="wall"/>
 <tile id="1159" type="wall"/>
 <tile id="1225" type="wall">
  <animation>
   <frame tileid="1225" duration="220"/>
   <frame tileid="1231" duration="220"/>
   <frame tileid="1237" duration="220"/>
   <frame tileid="1243" duration="220"/>
  </animation>
 </tile>
 <tile id="1226" type="wall">
  <animation>
   <frame tileid="1226" duration="220"/>
   <frame tileid="1232" duration="220"/>
   <frame tileid="1238" duration="220"/>
   <frame tileid="1244" duration="220"/>
  </animation>
 </tile>
 <tile id="1227" type="wall">
  <animation>
   <frame tileid="1227" duration="220"/>
   <frame tileid="1233" duration="220"/>
   <frame tileid="1239" duration="220"/>
   <frame tileid="1245" duration="220"/>
  </animation>
 </tile>
 <tile id="1228" type="wall">
  <animation>
   <frame tileid="1228" duration="220"/>
   <frame tileid="1234" duration="220"/>
   <frame tileid="1240" duration="220"/>
   <frame tileid="1246" duration="220"/>
  </animation>
 </tile>
 <tile id="1229" type="wall">
  <animation>
   <frame tileid="1229" duration="220"/>
   <frame tileid="1235" duration="220"/>
   <frame tileid="1241" duration="220"/>
   <frame tileid="1247" duration="220"/>
  </animation>
 </tile>
 <tile id="1230" type="wall">
  <animation>
   <frame tileid="1230" duration="220"/>
   <frame tileid="1236" duration="220"/>
   <frame tileid="1242" duration="220"/>
   <frame tileid="1248" duration="220"/>
  </animation>
 </tile>
 <tile id="1289" type="wall">
  <animation>
   <frame tileid="1289" duration="220"/>
   <frame tileid="1295" duration="220"/>
   <frame tileid="1301" duration="220"/>
   <frame tileid="1307" duration="220"/>
  </animation>
 </tile>
 <tile id="1290" type="wall">
  <animation>
   <frame tileid="1290" duration="220"/>
   <frame tileid="1296" duration="220"/>
   <frame tileid="1302" duration="220"/>
   <frame tileid="1308" duration="220"/>
  </animation>
 </tile>
 <tile id="1291">
  <animation>
   <frame tileid="1291" duration="220"/>
   <frame tileid="1297" duration="220"/>
   <frame tileid="1303" duration="220"/>
   <frame tileid="1309" duration="220"/>
  </animation>
 </tile>
 <tile id="1292" type="wall">
  <animation>
   <frame tileid="1292" duration="220"/>
   <frame tileid="1298" duration="220"/>
   <frame tileid="1304" duration="220"/>
   <frame tileid="1310" duration="220"/>
  </animation>
 </tile>
 <tile id="1293">
  <animation>
   <frame tileid="1293" duration="220"/>
   <frame tileid="1299" duration="220"/>
   <frame tileid="1305" duration="220"/>
   <frame tileid="1311" duration="220"/>
  </animation>
 </tile>
 <tile id="1294" type="wall">
  <animation>
   <frame tileid="1294" duration="220"/>
   <frame tileid="1300" duration="220"/>
   <frame tileid="1306" duration="220"/>
   <frame tileid="1312" duration="220"/>
  </animation>
 </tile>
</tileset>
