<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow farm" tilewidth="8" tileheight="8" tilecount="1456" columns="52">
 <image source="../../../charset/level/tallow/farm.png" width="416" height="224"/>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="380"/>
   <frame tileid="64" duration="380"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="380"/>
   <frame tileid="65" duration="380"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="380"/>
   <frame tileid="116" duration="380"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="380"/>
   <frame tileid="117" duration="380"/>
  </animation>
 </tile>
 <tile id="188" type="wall"/>
 <tile id="189" type="wall"/>
 <tile id="190" type="wall"/>
 <tile id="191" type="wall"/>
 <tile id="195" type="wall"/>
 <tile id="196" type="wall"/>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="204" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="224" type="wall"/>
 <tile id="225" type="wall"/>
 <tile id="226" type="wall"/>
 <tile id="227" type="wall"/>
 <tile id="228" type="wall"/>
 <tile id="229" type="wall"/>
 <tile id="240" type="wall"/>
 <tile id="241" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall"/>
 <tile id="247" type="wall"/>
 <tile id="248" type="wall"/>
 <tile id="249" type="wall"/>
 <tile id="250" type="wall"/>
 <tile id="254" type="wall"/>
 <tile id="255" type="wall"/>
 <tile id="256" type="wall"/>
 <tile id="257" type="wall"/>
 <tile id="261" type="wall"/>
 <tile id="262" type="wall"/>
 <tile id="263" type="wall"/>
 <tile id="264" type="wall"/>
 <tile id="277" type="wall"/>
 <tile id="278" type="wall"/>
 <tile id="285" type="wall"/>
 <tile id="286" type="wall"/>
 <tile id="289" type="wall"/>
 <tile id="313" type="wall"/>
 <tile id="314" type="wall"/>
 <tile id="315" type="wall"/>
 <tile id="316" type="wall"/>
 <tile id="320" type="wall"/>
 <tile id="577" type="wall"/>
 <tile id="578" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="585" type="wall"/>
 <tile id="586" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="589" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="592" type="wall"/>
 <tile id="593" type="wall"/>
 <tile id="594" type="wall"/>
 <tile id="596" type="wall"/>
 <tile id="597" type="wall"/>
 <tile id="598" type="wall"/>
 <tile id="600" type="wall"/>
 <tile id="601" type="wall"/>
 <tile id="602" type="wall"/>
 <tile id="604" type="wall"/>
 <tile id="605" type="wall"/>
 <tile id="606" type="wall"/>
 <tile id="608" type="wall"/>
 <tile id="609" type="wall"/>
 <tile id="610" type="wall"/>
 <tile id="612" type="wall"/>
 <tile id="613" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="625" type="wall"/>
 <tile id="626" type="wall"/>
 <tile id="629" type="wall"/>
 <tile id="630" type="wall"/>
 <tile id="631" type="wall"/>
 <tile id="632" type="wall"/>
 <tile id="633" type="wall"/>
 <tile id="634" type="wall"/>
 <tile id="636" type="wall"/>
 <tile id="637" type="wall"/>
 <tile id="638" type="wall"/>
 <tile id="640" type="wall"/>
 <tile id="641" type="wall"/>
 <tile id="642" type="wall"/>
 <tile id="644" type="wall"/>
 <tile id="645" type="wall"/>
 <tile id="646" type="wall"/>
 <tile id="648" type="wall"/>
 <tile id="649" type="wall"/>
 <tile id="650" type="wall"/>
 <tile id="652" type="wall"/>
 <tile id="653" type="wall"/>
 <tile id="654" type="wall"/>
 <tile id="656" type="wall"/>
 <tile id="657" type="wall"/>
 <tile id="658" type="wall"/>
 <tile id="660" type="wall"/>
 <tile id="661" type="wall"/>
 <tile id="662" type="wall"/>
 <tile id="664" type="wall"/>
 <tile id="665" type="wall"/>
 <tile id="666" type="wall"/>
 <tile id="668" type="wall"/>
 <tile id="669" type="wall"/>
 <tile id="671" type="wall"/>
 <tile id="672" type="wall"/>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="140"/>
   <frame tileid="734" duration="140"/>
   <frame tileid="739" duration="140"/>
   <frame tileid="744" duration="140"/>
  </animation>
 </tile>
 <tile id="730">
  <animation>
   <frame tileid="730" duration="140"/>
   <frame tileid="735" duration="140"/>
   <frame tileid="740" duration="140"/>
   <frame tileid="745" duration="140"/>
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="600"/>
   <frame tileid="1040" duration="600"/>
  </animation>
 </tile>
 <tile id="765">
  <animation>
   <frame tileid="765" duration="600"/>
   <frame tileid="1041" duration="600"/>
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="600"/>
   <frame tileid="1050" duration="600"/>
  </animation>
 </tile>
 <tile id="781">
  <animation>
   <frame tileid="781" duration="140"/>
   <frame tileid="786" duration="140"/>
   <frame tileid="791" duration="140"/>
   <frame tileid="796" duration="140"/>
  </animation>
 </tile>
 <tile id="782">
  <animation>
   <frame tileid="782" duration="140"/>
   <frame tileid="787" duration="140"/>
   <frame tileid="792" duration="140"/>
   <frame tileid="797" duration="140"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="600"/>
   <frame tileid="1093" duration="600"/>
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="600"/>
   <frame tileid="1094" duration="600"/>
  </animation>
 </tile>
 <tile id="819">
  <animation>
   <frame tileid="819" duration="600"/>
   <frame tileid="1095" duration="600"/>
  </animation>
 </tile>
 <tile id="820">
  <animation>
   <frame tileid="820" duration="600"/>
   <frame tileid="1096" duration="600"/>
  </animation>
 </tile>
 <tile id="821">
  <animation>
   <frame tileid="821" duration="600"/>
   <frame tileid="1097" duration="600"/>
  </animation>
 </tile>
 <tile id="822">
  <animation>
   <frame tileid="822" duration="600"/>
   <frame tileid="1098" duration="600"/>
  </animation>
 </tile>
 <tile id="823">
  <animation>
   <frame tileid="823" duration="600"/>
   <frame tileid="1099" duration="600"/>
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="600"/>
   <frame tileid="1100" duration="600"/>
  </animation>
 </tile>
 <tile id="825">
  <animation>
   <frame tileid="825" duration="600"/>
   <frame tileid="1101" duration="600"/>
  </animation>
 </tile>
 <tile id="852" type="wall"/>
 <tile id="853" type="wall"/>
 <tile id="854" type="wall"/>
 <tile id="856" type="wall"/>
 <tile id="857" type="wall"/>
 <tile id="858" type="wall"/>
 <tile id="860" type="wall"/>
 <tile id="861" type="wall"/>
 <tile id="862" type="wall"/>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="600"/>
   <frame tileid="1148" duration="600"/>
  </animation>
 </tile>
 <tile id="873">
  <animation>
   <frame tileid="873" duration="600"/>
   <frame tileid="1149" duration="600"/>
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="600"/>
   <frame tileid="1150" duration="600"/>
  </animation>
 </tile>
 <tile id="875">
  <animation>
   <frame tileid="875" duration="600"/>
   <frame tileid="1151" duration="600"/>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="600"/>
   <frame tileid="1152" duration="600"/>
  </animation>
 </tile>
 <tile id="885" type="wall">
  <animation>
   <frame tileid="885" duration="140"/>
   <frame tileid="890" duration="140"/>
   <frame tileid="895" duration="140"/>
   <frame tileid="900" duration="140"/>
  </animation>
 </tile>
 <tile id="886" type="wall">
  <animation>
   <frame tileid="886" duration="140"/>
   <frame tileid="891" duration="140"/>
   <frame tileid="896" duration="140"/>
   <frame tileid="901" duration="140"/>
  </animation>
 </tile>
 <tile id="887">
  <animation>
   <frame tileid="887" duration="140"/>
   <frame tileid="892" duration="140"/>
   <frame tileid="897" duration="140"/>
   <frame tileid="902" duration="140"/>
  </animation>
 </tile>
 <tile id="904" type="wall"/>
 <tile id="905" type="wall"/>
 <tile id="906" type="wall"/>
 <tile id="908" type="wall"/>
 <tile id="909" type="wall"/>
 <tile id="910" type="wall"/>
 <tile id="912" type="wall"/>
 <tile id="913" type="wall"/>
 <tile id="914" type="wall"/>
 <tile id="916" type="wall"/>
 <tile id="917" type="wall"/>
 <tile id="918" type="wall"/>
 <tile id="937" type="wall">
  <animation>
   <frame tileid="937" duration="140"/>
   <frame tileid="942" duration="140"/>
   <frame tileid="947" duration="140"/>
   <frame tileid="952" duration="140"/>
  </animation>
 </tile>
 <tile id="938" type="wall">
  <animation>
   <frame tileid="938" duration="140"/>
   <frame tileid="943" duration="140"/>
   <frame tileid="948" duration="140"/>
   <frame tileid="953" duration="140"/>
  </animation>
 </tile>
 <tile id="939">
  <animation>
   <frame tileid="939" duration="140"/>
   <frame tileid="944" duration="140"/>
   <frame tileid="949" duration="140"/>
   <frame tileid="954" duration="140"/>
  </animation>
 </tile>
 <tile id="1121">
  <animation>
   <frame tileid="1121" duration="170"/>
   <frame tileid="1125" duration="170"/>
   <frame tileid="1129" duration="170"/>
   <frame tileid="1133" duration="170"/>
  </animation>
 </tile>
 <tile id="1122">
  <animation>
   <frame tileid="1122" duration="170"/>
   <frame tileid="1126" duration="170"/>
   <frame tileid="1130" duration="170"/>
   <frame tileid="1134" duration="170"/>
  </animation>
 </tile>
 <tile id="1123">
  <animation>
   <frame tileid="1123" duration="170"/>
   <frame tileid="1127" duration="170"/>
   <frame tileid="1131" duration="170"/>
   <frame tileid="1135" duration="170"/>
  </animation>
 </tile>
 <tile id="1157" type="wall"/>
 <tile id="1158" type="wall"/>
 <tile id="1159" type="wall"/>
 <tile id="1161" type="wall"/>
 <tile id="1162" type="wall"/>
 <tile id="1163" type="wall"/>
 <tile id="1165" type="wall"/>
 <tile id="1166" type="wall"/>
 <tile id="1167" type="wall"/>
 <tile id="1169" type="wall"/>
 <tile id="1170" type="wall"/>
 <tile id="1171" type="wall"/>
 <tile id="1173" type="wall"/>
 <tile id="1174" type="wall">
  <animation>
   <frame tileid="1174" duration="170"/>
   <frame tileid="1178" duration="170"/>
   <frame tileid="1182" duration="170"/>
   <frame tileid="1186" duration="170"/>
  </animation>
 </tile>
 <tile id="1175" type="wall"/>
 <tile id="1189" type="wall"/>
 <tile id="1190" type="wall"/>
 <tile id="1191" type="wall"/>
 <tile id="1193" type="wall"/>
 <tile id="1194" type="wall"/>
 <tile id="1195" type="wall"/>
 <tile id="1383">
  <animation>
   <frame tileid="1383" duration="700"/>
   <frame tileid="1386" duration="700"/>
  </animation>
 </tile>
 <tile id="1404" type="wall"/>
 <tile id="1405" type="wall"/>
 <tile id="1406" type="wall"/>
 <tile id="1408" type="wall"/>
 <tile id="1409" type="wall"/>
 <tile id="1410" type="wall"/>
 <tile id="1412" type="wall"/>
 <tile id="1413" type="wall"/>
</tileset>
