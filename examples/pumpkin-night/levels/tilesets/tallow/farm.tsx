<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow farm" tilewidth="8" tileheight="8" tilecount="1404" columns="52">
 <image source="../../../charset/level/tallow/farm.png" width="416" height="216"/>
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
 <tile id="752">
  <animation>
   <frame tileid="752" duration="600"/>
   <frame tileid="765" duration="600"/>
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="600"/>
   <frame tileid="766" duration="600"/>
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="600"/>
   <frame tileid="775" duration="600"/>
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
 <tile id="805">
  <animation>
   <frame tileid="805" duration="600"/>
   <frame tileid="818" duration="600"/>
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="600"/>
   <frame tileid="819" duration="600"/>
  </animation>
 </tile>
 <tile id="807">
  <animation>
   <frame tileid="807" duration="600"/>
   <frame tileid="820" duration="600"/>
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="600"/>
   <frame tileid="821" duration="600"/>
  </animation>
 </tile>
 <tile id="809">
  <animation>
   <frame tileid="809" duration="600"/>
   <frame tileid="822" duration="600"/>
  </animation>
 </tile>
 <tile id="810">
  <animation>
   <frame tileid="810" duration="600"/>
   <frame tileid="823" duration="600"/>
  </animation>
 </tile>
 <tile id="811">
  <animation>
   <frame tileid="811" duration="600"/>
   <frame tileid="824" duration="600"/>
  </animation>
 </tile>
 <tile id="812">
  <animation>
   <frame tileid="812" duration="600"/>
   <frame tileid="825" duration="600"/>
  </animation>
 </tile>
 <tile id="813">
  <animation>
   <frame tileid="813" duration="600"/>
   <frame tileid="826" duration="600"/>
  </animation>
 </tile>
 <tile id="860">
  <animation>
   <frame tileid="860" duration="600"/>
   <frame tileid="873" duration="600"/>
  </animation>
 </tile>
 <tile id="861">
  <animation>
   <frame tileid="861" duration="600"/>
   <frame tileid="874" duration="600"/>
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="600"/>
   <frame tileid="875" duration="600"/>
  </animation>
 </tile>
 <tile id="863">
  <animation>
   <frame tileid="863" duration="600"/>
   <frame tileid="876" duration="600"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="600"/>
   <frame tileid="877" duration="600"/>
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
 <tile id="1108">
  <animation>
   <frame tileid="1108" duration="170"/>
   <frame tileid="1112" duration="170"/>
   <frame tileid="1116" duration="170"/>
   <frame tileid="1120" duration="170"/>
  </animation>
 </tile>
 <tile id="1109">
  <animation>
   <frame tileid="1109" duration="170"/>
   <frame tileid="1113" duration="170"/>
   <frame tileid="1117" duration="170"/>
   <frame tileid="1121" duration="170"/>
  </animation>
 </tile>
 <tile id="1110">
  <animation>
   <frame tileid="1110" duration="170"/>
   <frame tileid="1114" duration="170"/>
   <frame tileid="1118" duration="170"/>
   <frame tileid="1122" duration="170"/>
  </animation>
 </tile>
 <tile id="1144" type="wall"/>
 <tile id="1145" type="wall"/>
 <tile id="1146" type="wall"/>
 <tile id="1148" type="wall"/>
 <tile id="1149" type="wall"/>
 <tile id="1150" type="wall"/>
 <tile id="1152" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1156" type="wall"/>
 <tile id="1157" type="wall"/>
 <tile id="1158" type="wall"/>
 <tile id="1160" type="wall"/>
 <tile id="1161" type="wall">
  <animation>
   <frame tileid="1161" duration="170"/>
   <frame tileid="1165" duration="170"/>
   <frame tileid="1169" duration="170"/>
   <frame tileid="1173" duration="170"/>
  </animation>
 </tile>
 <tile id="1162" type="wall"/>
 <tile id="1176" type="wall"/>
 <tile id="1177" type="wall"/>
 <tile id="1178" type="wall"/>
 <tile id="1180" type="wall"/>
 <tile id="1181" type="wall"/>
 <tile id="1182" type="wall"/>
 <tile id="1184" type="wall"/>
 <tile id="1185" type="wall"/>
 <tile id="1186" type="wall"/>
 <tile id="1188" type="wall"/>
 <tile id="1189" type="wall"/>
 <tile id="1190" type="wall"/>
 <tile id="1192" type="wall"/>
 <tile id="1193" type="wall"/>
 <tile id="1320">
  <animation>
   <frame tileid="1320" duration="700"/>
   <frame tileid="1323" duration="700"/>
  </animation>
 </tile>
</tileset>
