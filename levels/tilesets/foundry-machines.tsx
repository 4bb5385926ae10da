<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-machines" tilewidth="8" tileheight="8" tilecount="4480" columns="64">
 <image source="foundry-machines.png" width="512" height="560"/>
 <tile id="6" type="wall"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="9" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="131" type="wall"/>
 <tile id="132" type="wall"/>
 <tile id="133" type="wall"/>
 <tile id="134" type="wall"/>
 <tile id="135" type="wall"/>
 <tile id="136" type="wall"/>
 <tile id="137" type="wall"/>
 <tile id="138" type="wall"/>
 <tile id="139" type="wall"/>
 <tile id="140" type="wall"/>
 <tile id="194" type="wall"/>
 <tile id="195" type="wall"/>
 <tile id="196" type="wall"/>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="204" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="258" type="wall"/>
 <tile id="259" type="wall"/>
 <tile id="260" type="wall"/>
 <tile id="261" type="wall"/>
 <tile id="262" type="wall"/>
 <tile id="263" type="wall"/>
 <tile id="264" type="wall"/>
 <tile id="265" type="wall"/>
 <tile id="266" type="wall"/>
 <tile id="267" type="wall"/>
 <tile id="268" type="wall"/>
 <tile id="269" type="wall"/>
 <tile id="321" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="324" type="wall"/>
 <tile id="325" type="wall"/>
 <tile id="326" type="wall">
  <animation>
   <frame tileid="326" duration="140"/>
   <frame tileid="342" duration="140"/>
   <frame tileid="358" duration="140"/>
   <frame tileid="374" duration="140"/>
  </animation>
 </tile>
 <tile id="327" type="wall">
  <animation>
   <frame tileid="327" duration="140"/>
   <frame tileid="343" duration="140"/>
   <frame tileid="359" duration="140"/>
   <frame tileid="375" duration="140"/>
  </animation>
 </tile>
 <tile id="328" type="wall">
  <animation>
   <frame tileid="328" duration="140"/>
   <frame tileid="344" duration="140"/>
   <frame tileid="360" duration="140"/>
   <frame tileid="376" duration="140"/>
  </animation>
 </tile>
 <tile id="329" type="wall">
  <animation>
   <frame tileid="329" duration="140"/>
   <frame tileid="345" duration="140"/>
   <frame tileid="361" duration="140"/>
   <frame tileid="377" duration="140"/>
  </animation>
 </tile>
 <tile id="330" type="wall"/>
 <tile id="331" type="wall"/>
 <tile id="332" type="wall"/>
 <tile id="333" type="wall"/>
 <tile id="334" type="wall"/>
 <tile id="385" type="wall"/>
 <tile id="386" type="wall"/>
 <tile id="387" type="wall"/>
 <tile id="388" type="wall"/>
 <tile id="389" type="wall">
  <animation>
   <frame tileid="389" duration="140"/>
   <frame tileid="405" duration="140"/>
   <frame tileid="421" duration="140"/>
   <frame tileid="437" duration="140"/>
  </animation>
 </tile>
 <tile id="390" type="wall">
  <animation>
   <frame tileid="390" duration="140"/>
   <frame tileid="406" duration="140"/>
   <frame tileid="422" duration="140"/>
   <frame tileid="438" duration="140"/>
  </animation>
 </tile>
 <tile id="391" type="wall">
  <animation>
   <frame tileid="391" duration="140"/>
   <frame tileid="407" duration="140"/>
   <frame tileid="423" duration="140"/>
   <frame tileid="439" duration="140"/>
  </animation>
 </tile>
 <tile id="392" type="wall">
  <animation>
   <frame tileid="392" duration="140"/>
   <frame tileid="408" duration="140"/>
   <frame tileid="424" duration="140"/>
   <frame tileid="440" duration="140"/>
  </animation>
 </tile>
 <tile id="393" type="wall">
  <animation>
   <frame tileid="393" duration="140"/>
   <frame tileid="409" duration="140"/>
   <frame tileid="425" duration="140"/>
   <frame tileid="441" duration="140"/>
  </animation>
 </tile>
 <tile id="394" type="wall">
  <animation>
   <frame tileid="394" duration="140"/>
   <frame tileid="410" duration="140"/>
   <frame tileid="426" duration="140"/>
   <frame tileid="442" duration="140"/>
  </animation>
 </tile>
 <tile id="395" type="wall"/>
 <tile id="396" type="wall"/>
 <tile id="397" type="wall"/>
 <tile id="398" type="wall"/>
 <tile id="448" type="wall"/>
 <tile id="449" type="wall"/>
 <tile id="450" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall">
  <animation>
   <frame tileid="453" duration="140"/>
   <frame tileid="469" duration="140"/>
   <frame tileid="485" duration="140"/>
   <frame tileid="501" duration="140"/>
  </animation>
 </tile>
 <tile id="454" type="wall">
  <animation>
   <frame tileid="454" duration="140"/>
   <frame tileid="470" duration="140"/>
   <frame tileid="486" duration="140"/>
   <frame tileid="502" duration="140"/>
  </animation>
 </tile>
 <tile id="455" type="wall">
  <animation>
   <frame tileid="455" duration="140"/>
   <frame tileid="471" duration="140"/>
   <frame tileid="487" duration="140"/>
   <frame tileid="503" duration="140"/>
  </animation>
 </tile>
 <tile id="456" type="wall">
  <animation>
   <frame tileid="456" duration="140"/>
   <frame tileid="472" duration="140"/>
   <frame tileid="488" duration="140"/>
   <frame tileid="504" duration="140"/>
  </animation>
 </tile>
 <tile id="457" type="wall">
  <animation>
   <frame tileid="457" duration="140"/>
   <frame tileid="473" duration="140"/>
   <frame tileid="489" duration="140"/>
   <frame tileid="505" duration="140"/>
  </animation>
 </tile>
 <tile id="458" type="wall">
  <animation>
   <frame tileid="458" duration="140"/>
   <frame tileid="474" duration="140"/>
   <frame tileid="490" duration="140"/>
   <frame tileid="506" duration="140"/>
  </animation>
 </tile>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall"/>
 <tile id="461" type="wall"/>
 <tile id="462" type="wall"/>
 <tile id="463" type="wall"/>
 <tile id="512" type="wall"/>
 <tile id="513" type="wall"/>
 <tile id="514" type="wall"/>
 <tile id="515" type="wall"/>
 <tile id="516" type="wall"/>
 <tile id="517" type="wall">
  <animation>
   <frame tileid="517" duration="140"/>
   <frame tileid="533" duration="140"/>
   <frame tileid="549" duration="140"/>
   <frame tileid="565" duration="140"/>
  </animation>
 </tile>
 <tile id="518" type="wall">
  <animation>
   <frame tileid="518" duration="140"/>
   <frame tileid="534" duration="140"/>
   <frame tileid="550" duration="140"/>
   <frame tileid="566" duration="140"/>
  </animation>
 </tile>
 <tile id="519" type="wall">
  <animation>
   <frame tileid="519" duration="140"/>
   <frame tileid="535" duration="140"/>
   <frame tileid="551" duration="140"/>
   <frame tileid="567" duration="140"/>
  </animation>
 </tile>
 <tile id="520" type="wall">
  <animation>
   <frame tileid="520" duration="140"/>
   <frame tileid="536" duration="140"/>
   <frame tileid="552" duration="140"/>
   <frame tileid="568" duration="140"/>
  </animation>
 </tile>
 <tile id="521" type="wall">
  <animation>
   <frame tileid="521" duration="140"/>
   <frame tileid="537" duration="140"/>
   <frame tileid="553" duration="140"/>
   <frame tileid="569" duration="140"/>
  </animation>
 </tile>
 <tile id="522" type="wall">
  <animation>
   <frame tileid="522" duration="140"/>
   <frame tileid="538" duration="140"/>
   <frame tileid="554" duration="140"/>
   <frame tileid="570" duration="140"/>
  </animation>
 </tile>
 <tile id="523" type="wall"/>
 <tile id="524" type="wall"/>
 <tile id="525" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="576" type="wall"/>
 <tile id="577" type="wall"/>
 <tile id="578" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall">
  <animation>
   <frame tileid="581" duration="140"/>
   <frame tileid="597" duration="140"/>
   <frame tileid="613" duration="140"/>
   <frame tileid="629" duration="140"/>
  </animation>
 </tile>
 <tile id="582" type="wall">
  <animation>
   <frame tileid="582" duration="140"/>
   <frame tileid="598" duration="140"/>
   <frame tileid="614" duration="140"/>
   <frame tileid="630" duration="140"/>
  </animation>
 </tile>
 <tile id="583" type="wall">
  <animation>
   <frame tileid="583" duration="140"/>
   <frame tileid="599" duration="140"/>
   <frame tileid="615" duration="140"/>
   <frame tileid="631" duration="140"/>
  </animation>
 </tile>
 <tile id="584" type="wall">
  <animation>
   <frame tileid="584" duration="140"/>
   <frame tileid="600" duration="140"/>
   <frame tileid="616" duration="140"/>
   <frame tileid="632" duration="140"/>
  </animation>
 </tile>
 <tile id="585" type="wall">
  <animation>
   <frame tileid="585" duration="140"/>
   <frame tileid="601" duration="140"/>
   <frame tileid="617" duration="140"/>
   <frame tileid="633" duration="140"/>
  </animation>
 </tile>
 <tile id="586" type="wall">
  <animation>
   <frame tileid="586" duration="140"/>
   <frame tileid="602" duration="140"/>
   <frame tileid="618" duration="140"/>
   <frame tileid="634" duration="140"/>
  </animation>
 </tile>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="589" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="591" type="wall"/>
 <tile id="640" type="wall"/>
 <tile id="641" type="wall"/>
 <tile id="642" type="wall"/>
 <tile id="643" type="wall"/>
 <tile id="644" type="wall"/>
 <tile id="645" type="wall">
  <animation>
   <frame tileid="645" duration="140"/>
   <frame tileid="661" duration="140"/>
   <frame tileid="677" duration="140"/>
   <frame tileid="693" duration="140"/>
  </animation>
 </tile>
 <tile id="646" type="wall">
  <animation>
   <frame tileid="646" duration="140"/>
   <frame tileid="662" duration="140"/>
   <frame tileid="678" duration="140"/>
   <frame tileid="694" duration="140"/>
  </animation>
 </tile>
 <tile id="647" type="wall">
  <animation>
   <frame tileid="647" duration="140"/>
   <frame tileid="663" duration="140"/>
   <frame tileid="679" duration="140"/>
   <frame tileid="695" duration="140"/>
  </animation>
 </tile>
 <tile id="648" type="wall">
  <animation>
   <frame tileid="648" duration="140"/>
   <frame tileid="664" duration="140"/>
   <frame tileid="680" duration="140"/>
   <frame tileid="696" duration="140"/>
  </animation>
 </tile>
 <tile id="649" type="wall">
  <animation>
   <frame tileid="649" duration="140"/>
   <frame tileid="665" duration="140"/>
   <frame tileid="681" duration="140"/>
   <frame tileid="697" duration="140"/>
  </animation>
 </tile>
 <tile id="650" type="wall">
  <animation>
   <frame tileid="650" duration="140"/>
   <frame tileid="666" duration="140"/>
   <frame tileid="682" duration="140"/>
   <frame tileid="698" duration="140"/>
  </animation>
 </tile>
 <tile id="651" type="wall"/>
 <tile id="652" type="wall"/>
 <tile id="653" type="wall"/>
 <tile id="654" type="wall"/>
 <tile id="655" type="wall"/>
 <tile id="704" type="wall"/>
 <tile id="705" type="wall"/>
 <tile id="706" type="wall"/>
 <tile id="707" type="wall"/>
 <tile id="708" type="wall"/>
 <tile id="709" type="wall"/>
 <tile id="710" type="wall"/>
 <tile id="711" type="wall"/>
 <tile id="712" type="wall"/>
 <tile id="713" type="wall"/>
 <tile id="714" type="wall"/>
 <tile id="715" type="wall"/>
 <tile id="716" type="wall"/>
 <tile id="717" type="wall"/>
 <tile id="718" type="wall"/>
 <tile id="719" type="wall"/>
 <tile id="768" type="wall"/>
 <tile id="769" type="wall"/>
 <tile id="770" type="wall"/>
 <tile id="771" type="wall"/>
 <tile id="772" type="wall"/>
 <tile id="773" type="wall"/>
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="776" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="817" type="wall"/>
 <tile id="818" type="wall"/>
 <tile id="832" type="wall"/>
 <tile id="833" type="wall"/>
 <tile id="834" type="wall"/>
 <tile id="835" type="wall"/>
 <tile id="836" type="wall"/>
 <tile id="837" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall"/>
 <tile id="840" type="wall"/>
 <tile id="841" type="wall"/>
 <tile id="842" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="880" type="wall"/>
 <tile id="881" type="wall"/>
 <tile id="882" type="wall"/>
 <tile id="883" type="wall"/>
 <tile id="896" type="wall"/>
 <tile id="897" type="wall"/>
 <tile id="899" type="wall"/>
 <tile id="900" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="902" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="904" type="wall"/>
 <tile id="906" type="wall"/>
 <tile id="907" type="wall"/>
 <tile id="944" type="wall"/>
 <tile id="945" type="wall">
  <animation>
   <frame tileid="945" duration="140"/>
   <frame tileid="949" duration="140"/>
   <frame tileid="953" duration="140"/>
   <frame tileid="957" duration="140"/>
  </animation>
 </tile>
 <tile id="946" type="wall">
  <animation>
   <frame tileid="946" duration="140"/>
   <frame tileid="950" duration="140"/>
   <frame tileid="954" duration="140"/>
   <frame tileid="958" duration="140"/>
  </animation>
 </tile>
 <tile id="947" type="wall"/>
 <tile id="960" type="wall"/>
 <tile id="961" type="wall"/>
 <tile id="963" type="wall"/>
 <tile id="964" type="wall"/>
 <tile id="965" type="wall"/>
 <tile id="966" type="wall"/>
 <tile id="967" type="wall"/>
 <tile id="968" type="wall"/>
 <tile id="970" type="wall"/>
 <tile id="971" type="wall"/>
 <tile id="1008" type="wall"/>
 <tile id="1009" type="wall">
  <animation>
   <frame tileid="1009" duration="140"/>
   <frame tileid="1013" duration="140"/>
   <frame tileid="1017" duration="140"/>
   <frame tileid="1021" duration="140"/>
  </animation>
 </tile>
 <tile id="1010" type="wall">
  <animation>
   <frame tileid="1010" duration="140"/>
   <frame tileid="1014" duration="140"/>
   <frame tileid="1018" duration="140"/>
   <frame tileid="1022" duration="140"/>
  </animation>
 </tile>
 <tile id="1011" type="wall"/>
 <tile id="1024" type="wall"/>
 <tile id="1025" type="wall"/>
 <tile id="1026" type="wall"/>
 <tile id="1027" type="wall"/>
 <tile id="1028" type="wall"/>
 <tile id="1029" type="wall"/>
 <tile id="1030" type="wall"/>
 <tile id="1031" type="wall"/>
 <tile id="1032" type="wall"/>
 <tile id="1033" type="wall"/>
 <tile id="1034" type="wall"/>
 <tile id="1035" type="wall"/>
 <tile id="1073" type="wall">
  <animation>
   <frame tileid="1073" duration="140"/>
   <frame tileid="1077" duration="140"/>
   <frame tileid="1081" duration="140"/>
   <frame tileid="1085" duration="140"/>
  </animation>
 </tile>
 <tile id="1074" type="wall">
  <animation>
   <frame tileid="1074" duration="140"/>
   <frame tileid="1078" duration="140"/>
   <frame tileid="1082" duration="140"/>
   <frame tileid="1086" duration="140"/>
  </animation>
 </tile>
 <tile id="1088" type="wall"/>
 <tile id="1089" type="wall"/>
 <tile id="1090" type="wall"/>
 <tile id="1091" type="wall"/>
 <tile id="1092" type="wall"/>
 <tile id="1093" type="wall">
  <animation>
   <frame tileid="1093" duration="140"/>
   <frame tileid="1105" duration="140"/>
   <frame tileid="1117" duration="140"/>
   <frame tileid="1129" duration="140"/>
  </animation>
 </tile>
 <tile id="1094" type="wall">
  <animation>
   <frame tileid="1094" duration="140"/>
   <frame tileid="1106" duration="140"/>
   <frame tileid="1118" duration="140"/>
   <frame tileid="1130" duration="140"/>
  </animation>
 </tile>
 <tile id="1095" type="wall"/>
 <tile id="1096" type="wall"/>
 <tile id="1097" type="wall"/>
 <tile id="1098" type="wall"/>
 <tile id="1099" type="wall"/>
 <tile id="1137" type="wall">
  <animation>
   <frame tileid="1137" duration="140"/>
   <frame tileid="1141" duration="140"/>
   <frame tileid="1145" duration="140"/>
   <frame tileid="1149" duration="140"/>
  </animation>
 </tile>
 <tile id="1138" type="wall">
  <animation>
   <frame tileid="1138" duration="140"/>
   <frame tileid="1142" duration="140"/>
   <frame tileid="1146" duration="140"/>
   <frame tileid="1150" duration="140"/>
  </animation>
 </tile>
 <tile id="1152" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1155" type="wall"/>
 <tile id="1156" type="wall"/>
 <tile id="1157" type="wall">
  <animation>
   <frame tileid="1157" duration="140"/>
   <frame tileid="1169" duration="140"/>
   <frame tileid="1181" duration="140"/>
   <frame tileid="1193" duration="140"/>
  </animation>
 </tile>
 <tile id="1158" type="wall">
  <animation>
   <frame tileid="1158" duration="140"/>
   <frame tileid="1170" duration="140"/>
   <frame tileid="1182" duration="140"/>
   <frame tileid="1194" duration="140"/>
  </animation>
 </tile>
 <tile id="1159" type="wall"/>
 <tile id="1160" type="wall"/>
 <tile id="1161" type="wall"/>
 <tile id="1162" type="wall"/>
 <tile id="1163" type="wall"/>
 <tile id="1200">
  <animation>
   <frame tileid="1200" duration="140"/>
   <frame tileid="1204" duration="140"/>
   <frame tileid="1208" duration="140"/>
   <frame tileid="1212" duration="140"/>
  </animation>
 </tile>
 <tile id="1201" type="wall">
  <animation>
   <frame tileid="1201" duration="140"/>
   <frame tileid="1205" duration="140"/>
   <frame tileid="1209" duration="140"/>
   <frame tileid="1213" duration="140"/>
  </animation>
 </tile>
 <tile id="1202" type="wall">
  <animation>
   <frame tileid="1202" duration="140"/>
   <frame tileid="1206" duration="140"/>
   <frame tileid="1210" duration="140"/>
   <frame tileid="1214" duration="140"/>
  </animation>
 </tile>
 <tile id="1203">
  <animation>
   <frame tileid="1203" duration="140"/>
   <frame tileid="1207" duration="140"/>
   <frame tileid="1211" duration="140"/>
   <frame tileid="1215" duration="140"/>
  </animation>
 </tile>
 <tile id="1216" type="wall"/>
 <tile id="1217" type="wall"/>
 <tile id="1219" type="wall"/>
 <tile id="1220" type="wall"/>
 <tile id="1221" type="wall">
  <animation>
   <frame tileid="1221" duration="140"/>
   <frame tileid="1233" duration="140"/>
   <frame tileid="1245" duration="140"/>
   <frame tileid="1257" duration="140"/>
  </animation>
 </tile>
 <tile id="1222" type="wall">
  <animation>
   <frame tileid="1222" duration="140"/>
   <frame tileid="1234" duration="140"/>
   <frame tileid="1246" duration="140"/>
   <frame tileid="1258" duration="140"/>
  </animation>
 </tile>
 <tile id="1223" type="wall"/>
 <tile id="1224" type="wall"/>
 <tile id="1226" type="wall"/>
 <tile id="1227" type="wall"/>
 <tile id="1264" type="wall">
  <animation>
   <frame tileid="1264" duration="140"/>
   <frame tileid="1268" duration="140"/>
   <frame tileid="1272" duration="140"/>
   <frame tileid="1276" duration="140"/>
  </animation>
 </tile>
 <tile id="1265" type="wall">
  <animation>
   <frame tileid="1265" duration="140"/>
   <frame tileid="1269" duration="140"/>
   <frame tileid="1273" duration="140"/>
   <frame tileid="1277" duration="140"/>
  </animation>
 </tile>
 <tile id="1266" type="wall">
  <animation>
   <frame tileid="1266" duration="140"/>
   <frame tileid="1270" duration="140"/>
   <frame tileid="1274" duration="140"/>
   <frame tileid="1278" duration="140"/>
  </animation>
 </tile>
 <tile id="1267" type="wall">
  <animation>
   <frame tileid="1267" duration="140"/>
   <frame tileid="1271" duration="140"/>
   <frame tileid="1275" duration="140"/>
   <frame tileid="1279" duration="140"/>
  </animation>
 </tile>
 <tile id="1280" type="wall"/>
 <tile id="1281" type="wall"/>
 <tile id="1284" type="wall"/>
 <tile id="1285" type="wall">
  <animation>
   <frame tileid="1285" duration="140"/>
   <frame tileid="1297" duration="140"/>
   <frame tileid="1309" duration="140"/>
   <frame tileid="1321" duration="140"/>
  </animation>
 </tile>
 <tile id="1286" type="wall">
  <animation>
   <frame tileid="1286" duration="140"/>
   <frame tileid="1298" duration="140"/>
   <frame tileid="1310" duration="140"/>
   <frame tileid="1322" duration="140"/>
  </animation>
 </tile>
 <tile id="1287" type="wall"/>
 <tile id="1290" type="wall"/>
 <tile id="1291" type="wall"/>
 <tile id="1344" type="wall"/>
 <tile id="1345" type="wall"/>
 <tile id="1349" type="wall">
  <animation>
   <frame tileid="1349" duration="140"/>
   <frame tileid="1361" duration="140"/>
   <frame tileid="1373" duration="140"/>
   <frame tileid="1385" duration="140"/>
  </animation>
 </tile>
 <tile id="1350" type="wall">
  <animation>
   <frame tileid="1350" duration="140"/>
   <frame tileid="1362" duration="140"/>
   <frame tileid="1374" duration="140"/>
   <frame tileid="1386" duration="140"/>
  </animation>
 </tile>
 <tile id="1354" type="wall"/>
 <tile id="1355" type="wall"/>
 <tile id="1408" type="wall"/>
 <tile id="1409" type="wall"/>
 <tile id="1410" type="wall"/>
 <tile id="1412">
  <animation>
   <frame tileid="1412" duration="140"/>
   <frame tileid="1424" duration="140"/>
   <frame tileid="1436" duration="140"/>
   <frame tileid="1448" duration="140"/>
  </animation>
 </tile>
 <tile id="1413" type="wall">
  <animation>
   <frame tileid="1413" duration="140"/>
   <frame tileid="1425" duration="140"/>
   <frame tileid="1437" duration="140"/>
   <frame tileid="1449" duration="140"/>
  </animation>
 </tile>
 <tile id="1414" type="wall">
  <animation>
   <frame tileid="1414" duration="140"/>
   <frame tileid="1426" duration="140"/>
   <frame tileid="1438" duration="140"/>
   <frame tileid="1450" duration="140"/>
  </animation>
 </tile>
 <tile id="1415">
  <animation>
   <frame tileid="1415" duration="140"/>
   <frame tileid="1427" duration="140"/>
   <frame tileid="1439" duration="140"/>
   <frame tileid="1451" duration="140"/>
  </animation>
 </tile>
 <tile id="1417" type="wall"/>
 <tile id="1418" type="wall"/>
 <tile id="1419" type="wall"/>
 <tile id="1472" type="wall"/>
 <tile id="1473" type="wall"/>
 <tile id="1476">
  <animation>
   <frame tileid="1476" duration="140"/>
   <frame tileid="1488" duration="140"/>
   <frame tileid="1500" duration="140"/>
   <frame tileid="1512" duration="140"/>
  </animation>
 </tile>
 <tile id="1477" type="wall">
  <animation>
   <frame tileid="1477" duration="140"/>
   <frame tileid="1489" duration="140"/>
   <frame tileid="1501" duration="140"/>
   <frame tileid="1513" duration="140"/>
  </animation>
 </tile>
 <tile id="1478" type="wall">
  <animation>
   <frame tileid="1478" duration="140"/>
   <frame tileid="1490" duration="140"/>
   <frame tileid="1502" duration="140"/>
   <frame tileid="1514" duration="140"/>
  </animation>
 </tile>
 <tile id="1479">
  <animation>
   <frame tileid="1479" duration="140"/>
   <frame tileid="1491" duration="140"/>
   <frame tileid="1503" duration="140"/>
   <frame tileid="1515" duration="140"/>
  </animation>
 </tile>
 <tile id="1482" type="wall"/>
 <tile id="1483" type="wall"/>
 <tile id="1537">
  <animation>
   <frame tileid="1537" duration="150"/>
   <frame tileid="1545" duration="150"/>
   <frame tileid="1553" duration="150"/>
   <frame tileid="1561" duration="150"/>
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="150"/>
   <frame tileid="1546" duration="150"/>
   <frame tileid="1554" duration="150"/>
   <frame tileid="1562" duration="150"/>
  </animation>
 </tile>
 <tile id="1539">
  <animation>
   <frame tileid="1539" duration="150"/>
   <frame tileid="1547" duration="150"/>
   <frame tileid="1555" duration="150"/>
   <frame tileid="1563" duration="150"/>
  </animation>
 </tile>
 <tile id="1540">
  <animation>
   <frame tileid="1540" duration="150"/>
   <frame tileid="1548" duration="150"/>
   <frame tileid="1556" duration="150"/>
   <frame tileid="1564" duration="150"/>
  </animation>
 </tile>
 <tile id="1541">
  <animation>
   <frame tileid="1541" duration="150"/>
   <frame tileid="1549" duration="150"/>
   <frame tileid="1557" duration="150"/>
   <frame tileid="1565" duration="150"/>
  </animation>
 </tile>
 <tile id="1542">
  <animation>
   <frame tileid="1542" duration="150"/>
   <frame tileid="1550" duration="150"/>
   <frame tileid="1558" duration="150"/>
   <frame tileid="1566" duration="150"/>
  </animation>
 </tile>
 <tile id="1600">
  <animation>
   <frame tileid="1600" duration="150"/>
   <frame tileid="1608" duration="150"/>
   <frame tileid="1616" duration="150"/>
   <frame tileid="1624" duration="150"/>
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1601" duration="150"/>
   <frame tileid="1609" duration="150"/>
   <frame tileid="1617" duration="150"/>
   <frame tileid="1625" duration="150"/>
  </animation>
 </tile>
 <tile id="1602">
  <animation>
   <frame tileid="1602" duration="150"/>
   <frame tileid="1610" duration="150"/>
   <frame tileid="1618" duration="150"/>
   <frame tileid="1626" duration="150"/>
  </animation>
 </tile>
 <tile id="1603">
  <animation>
   <frame tileid="1603" duration="150"/>
   <frame tileid="1611" duration="150"/>
   <frame tileid="1619" duration="150"/>
   <frame tileid="1627" duration="150"/>
  </animation>
 </tile>
 <tile id="1604">
  <animation>
   <frame tileid="1604" duration="150"/>
   <frame tileid="1612" duration="150"/>
   <frame tileid="1620" duration="150"/>
   <frame tileid="1628" duration="150"/>
  </animation>
 </tile>
 <tile id="1605">
  <animation>
   <frame tileid="1605" duration="150"/>
   <frame tileid="1613" duration="150"/>
   <frame tileid="1621" duration="150"/>
   <frame tileid="1629" duration="150"/>
  </animation>
 </tile>
 <tile id="1606">
  <animation>
   <frame tileid="1606" duration="150"/>
   <frame tileid="1614" duration="150"/>
   <frame tileid="1622" duration="150"/>
   <frame tileid="1630" duration="150"/>
  </animation>
 </tile>
 <tile id="1607">
  <animation>
   <frame tileid="1607" duration="150"/>
   <frame tileid="1615" duration="150"/>
   <frame tileid="1623" duration="150"/>
   <frame tileid="1631" duration="150"/>
  </animation>
 </tile>
 <tile id="1664">
  <animation>
   <frame tileid="1664" duration="150"/>
   <frame tileid="1672" duration="150"/>
   <frame tileid="1680" duration="150"/>
   <frame tileid="1688" duration="150"/>
  </animation>
 </tile>
 <tile id="1665">
  <animation>
   <frame tileid="1665" duration="150"/>
   <frame tileid="1673" duration="150"/>
   <frame tileid="1681" duration="150"/>
   <frame tileid="1689" duration="150"/>
  </animation>
 </tile>
 <tile id="1666">
  <animation>
   <frame tileid="1666" duration="150"/>
   <frame tileid="1674" duration="150"/>
   <frame tileid="1682" duration="150"/>
   <frame tileid="1690" duration="150"/>
  </animation>
 </tile>
 <tile id="1667">
  <animation>
   <frame tileid="1667" duration="150"/>
   <frame tileid="1675" duration="150"/>
   <frame tileid="1683" duration="150"/>
   <frame tileid="1691" duration="150"/>
  </animation>
 </tile>
 <tile id="1668">
  <animation>
   <frame tileid="1668" duration="150"/>
   <frame tileid="1676" duration="150"/>
   <frame tileid="1684" duration="150"/>
   <frame tileid="1692" duration="150"/>
  </animation>
 </tile>
 <tile id="1669">
  <animation>
   <frame tileid="1669" duration="150"/>
   <frame tileid="1677" duration="150"/>
   <frame tileid="1685" duration="150"/>
   <frame tileid="1693" duration="150"/>
  </animation>
 </tile>
 <tile id="1670">
  <animation>
   <frame tileid="1670" duration="150"/>
   <frame tileid="1678" duration="150"/>
   <frame tileid="1686" duration="150"/>
   <frame tileid="1694" duration="150"/>
  </animation>
 </tile>
 <tile id="1671">
  <animation>
   <frame tileid="1671" duration="150"/>
   <frame tileid="1679" duration="150"/>
   <frame tileid="1687" duration="150"/>
   <frame tileid="1695" duration="150"/>
  </animation>
 </tile>
 <tile id="1728">
  <animation>
   <frame tileid="1728" duration="150"/>
   <frame tileid="1736" duration="150"/>
   <frame tileid="1744" duration="150"/>
   <frame tileid="1752" duration="150"/>
  </animation>
 </tile>
 <tile id="1729">
  <animation>
   <frame tileid="1729" duration="150"/>
   <frame tileid="1737" duration="150"/>
   <frame tileid="1745" duration="150"/>
   <frame tileid="1753" duration="150"/>
  </animation>
 </tile>
 <tile id="1730">
  <animation>
   <frame tileid="1730" duration="150"/>
   <frame tileid="1738" duration="150"/>
   <frame tileid="1746" duration="150"/>
   <frame tileid="1754" duration="150"/>
  </animation>
 </tile>
 <tile id="1731">
  <animation>
   <frame tileid="1731" duration="150"/>
   <frame tileid="1739" duration="150"/>
   <frame tileid="1747" duration="150"/>
   <frame tileid="1755" duration="150"/>
  </animation>
 </tile>
 <tile id="1732">
  <animation>
   <frame tileid="1732" duration="150"/>
   <frame tileid="1740" duration="150"/>
   <frame tileid="1748" duration="150"/>
   <frame tileid="1756" duration="150"/>
  </animation>
 </tile>
 <tile id="1733">
  <animation>
   <frame tileid="1733" duration="150"/>
   <frame tileid="1741" duration="150"/>
   <frame tileid="1749" duration="150"/>
   <frame tileid="1757" duration="150"/>
  </animation>
 </tile>
 <tile id="1734">
  <animation>
   <frame tileid="1734" duration="150"/>
   <frame tileid="1742" duration="150"/>
   <frame tileid="1750" duration="150"/>
   <frame tileid="1758" duration="150"/>
  </animation>
 </tile>
 <tile id="1735">
  <animation>
   <frame tileid="1735" duration="150"/>
   <frame tileid="1743" duration="150"/>
   <frame tileid="1751" duration="150"/>
   <frame tileid="1759" duration="150"/>
  </animation>
 </tile>
 <tile id="1761" type="wall"/>
 <tile id="1762" type="wall"/>
 <tile id="1763" type="wall"/>
 <tile id="1764" type="wall"/>
 <tile id="1765" type="wall"/>
 <tile id="1766" type="wall"/>
 <tile id="1792">
  <animation>
   <frame tileid="1792" duration="150"/>
   <frame tileid="1800" duration="150"/>
   <frame tileid="1808" duration="150"/>
   <frame tileid="1816" duration="150"/>
  </animation>
 </tile>
 <tile id="1793">
  <animation>
   <frame tileid="1793" duration="150"/>
   <frame tileid="1801" duration="150"/>
   <frame tileid="1809" duration="150"/>
   <frame tileid="1817" duration="150"/>
  </animation>
 </tile>
 <tile id="1794">
  <animation>
   <frame tileid="1794" duration="150"/>
   <frame tileid="1802" duration="150"/>
   <frame tileid="1810" duration="150"/>
   <frame tileid="1818" duration="150"/>
  </animation>
 </tile>
 <tile id="1795">
  <animation>
   <frame tileid="1795" duration="150"/>
   <frame tileid="1803" duration="150"/>
   <frame tileid="1811" duration="150"/>
   <frame tileid="1819" duration="150"/>
  </animation>
 </tile>
 <tile id="1796">
  <animation>
   <frame tileid="1796" duration="150"/>
   <frame tileid="1804" duration="150"/>
   <frame tileid="1812" duration="150"/>
   <frame tileid="1820" duration="150"/>
  </animation>
 </tile>
 <tile id="1797">
  <animation>
   <frame tileid="1797" duration="150"/>
   <frame tileid="1805" duration="150"/>
   <frame tileid="1813" duration="150"/>
   <frame tileid="1821" duration="150"/>
  </animation>
 </tile>
 <tile id="1798">
  <animation>
   <frame tileid="1798" duration="150"/>
   <frame tileid="1806" duration="150"/>
   <frame tileid="1814" duration="150"/>
   <frame tileid="1822" duration="150"/>
  </animation>
 </tile>
 <tile id="1799">
  <animation>
   <frame tileid="1799" duration="150"/>
   <frame tileid="1807" duration="150"/>
   <frame tileid="1815" duration="150"/>
   <frame tileid="1823" duration="150"/>
  </animation>
 </tile>
 <tile id="1825" type="wall"/>
 <tile id="1826" type="wall"/>
 <tile id="1827" type="wall"/>
 <tile id="1828" type="wall"/>
 <tile id="1829" type="wall"/>
 <tile id="1830" type="wall"/>
 <tile id="1856">
  <animation>
   <frame tileid="1856" duration="150"/>
   <frame tileid="1864" duration="150"/>
   <frame tileid="1872" duration="150"/>
   <frame tileid="1880" duration="150"/>
  </animation>
 </tile>
 <tile id="1857">
  <animation>
   <frame tileid="1857" duration="150"/>
   <frame tileid="1865" duration="150"/>
   <frame tileid="1873" duration="150"/>
   <frame tileid="1881" duration="150"/>
  </animation>
 </tile>
 <tile id="1858">
  <animation>
   <frame tileid="1858" duration="150"/>
   <frame tileid="1866" duration="150"/>
   <frame tileid="1874" duration="150"/>
   <frame tileid="1882" duration="150"/>
  </animation>
 </tile>
 <tile id="1859">
  <animation>
   <frame tileid="1859" duration="150"/>
   <frame tileid="1867" duration="150"/>
   <frame tileid="1875" duration="150"/>
   <frame tileid="1883" duration="150"/>
  </animation>
 </tile>
 <tile id="1860">
  <animation>
   <frame tileid="1860" duration="150"/>
   <frame tileid="1868" duration="150"/>
   <frame tileid="1876" duration="150"/>
   <frame tileid="1884" duration="150"/>
  </animation>
 </tile>
 <tile id="1861">
  <animation>
   <frame tileid="1861" duration="150"/>
   <frame tileid="1869" duration="150"/>
   <frame tileid="1877" duration="150"/>
   <frame tileid="1885" duration="150"/>
  </animation>
 </tile>
 <tile id="1862">
  <animation>
   <frame tileid="1862" duration="150"/>
   <frame tileid="1870" duration="150"/>
   <frame tileid="1878" duration="150"/>
   <frame tileid="1886" duration="150"/>
  </animation>
 </tile>
 <tile id="1863">
  <animation>
   <frame tileid="1863" duration="150"/>
   <frame tileid="1871" duration="150"/>
   <frame tileid="1879" duration="150"/>
   <frame tileid="1887" duration="150"/>
  </animation>
 </tile>
 <tile id="1888" type="wall"/>
 <tile id="1889" type="wall"/>
 <tile id="1890" type="wall"/>
 <tile id="1891" type="wall">
  <animation>
   <frame tileid="1891" duration="140"/>
   <frame tileid="1899" duration="140"/>
   <frame tileid="1907" duration="140"/>
   <frame tileid="1915" duration="140"/>
  </animation>
 </tile>
 <tile id="1892" type="wall">
  <animation>
   <frame tileid="1892" duration="140"/>
   <frame tileid="1900" duration="140"/>
   <frame tileid="1908" duration="140"/>
   <frame tileid="1916" duration="140"/>
  </animation>
 </tile>
 <tile id="1893" type="wall"/>
 <tile id="1894" type="wall"/>
 <tile id="1895" type="wall"/>
 <tile id="1920">
  <animation>
   <frame tileid="1920" duration="150"/>
   <frame tileid="1928" duration="150"/>
   <frame tileid="1936" duration="150"/>
   <frame tileid="1944" duration="150"/>
  </animation>
 </tile>
 <tile id="1921">
  <animation>
   <frame tileid="1921" duration="150"/>
   <frame tileid="1929" duration="150"/>
   <frame tileid="1937" duration="150"/>
   <frame tileid="1945" duration="150"/>
  </animation>
 </tile>
 <tile id="1922">
  <animation>
   <frame tileid="1922" duration="150"/>
   <frame tileid="1930" duration="150"/>
   <frame tileid="1938" duration="150"/>
   <frame tileid="1946" duration="150"/>
  </animation>
 </tile>
 <tile id="1923">
  <animation>
   <frame tileid="1923" duration="150"/>
   <frame tileid="1931" duration="150"/>
   <frame tileid="1939" duration="150"/>
   <frame tileid="1947" duration="150"/>
  </animation>
 </tile>
 <tile id="1924">
  <animation>
   <frame tileid="1924" duration="150"/>
   <frame tileid="1932" duration="150"/>
   <frame tileid="1940" duration="150"/>
   <frame tileid="1948" duration="150"/>
  </animation>
 </tile>
 <tile id="1925">
  <animation>
   <frame tileid="1925" duration="150"/>
   <frame tileid="1933" duration="150"/>
   <frame tileid="1941" duration="150"/>
   <frame tileid="1949" duration="150"/>
  </animation>
 </tile>
 <tile id="1926">
  <animation>
   <frame tileid="1926" duration="150"/>
   <frame tileid="1934" duration="150"/>
   <frame tileid="1942" duration="150"/>
   <frame tileid="1950" duration="150"/>
  </animation>
 </tile>
 <tile id="1927">
  <animation>
   <frame tileid="1927" duration="150"/>
   <frame tileid="1935" duration="150"/>
   <frame tileid="1943" duration="150"/>
   <frame tileid="1951" duration="150"/>
  </animation>
 </tile>
 <tile id="1952" type="wall"/>
 <tile id="1953" type="wall"/>
 <tile id="1954" type="wall">
  <animation>
   <frame tileid="1954" duration="140"/>
   <frame tileid="1962" duration="140"/>
   <frame tileid="1970" duration="140"/>
   <frame tileid="1978" duration="140"/>
  </animation>
 </tile>
 <tile id="1955" type="wall">
  <animation>
   <frame tileid="1955" duration="140"/>
   <frame tileid="1963" duration="140"/>
   <frame tileid="1971" duration="140"/>
   <frame tileid="1979" duration="140"/>
  </animation>
 </tile>
 <tile id="1956" type="wall">
  <animation>
   <frame tileid="1956" duration="140"/>
   <frame tileid="1964" duration="140"/>
   <frame tileid="1972" duration="140"/>
   <frame tileid="1980" duration="140"/>
  </animation>
 </tile>
 <tile id="1957" type="wall">
  <animation>
   <frame tileid="1957" duration="140"/>
   <frame tileid="1965" duration="140"/>
   <frame tileid="1973" duration="140"/>
   <frame tileid="1981" duration="140"/>
  </animation>
 </tile>
 <tile id="1958" type="wall"/>
 <tile id="1959" type="wall"/>
 <tile id="1985">
  <animation>
   <frame tileid="1985" duration="150"/>
   <frame tileid="1993" duration="150"/>
   <frame tileid="2001" duration="150"/>
   <frame tileid="2009" duration="150"/>
  </animation>
 </tile>
 <tile id="1986">
  <animation>
   <frame tileid="1986" duration="150"/>
   <frame tileid="1994" duration="150"/>
   <frame tileid="2002" duration="150"/>
   <frame tileid="2010" duration="150"/>
  </animation>
 </tile>
 <tile id="1987">
  <animation>
   <frame tileid="1987" duration="150"/>
   <frame tileid="1995" duration="150"/>
   <frame tileid="2003" duration="150"/>
   <frame tileid="2011" duration="150"/>
  </animation>
 </tile>
 <tile id="1988">
  <animation>
   <frame tileid="1988" duration="150"/>
   <frame tileid="1996" duration="150"/>
   <frame tileid="2004" duration="150"/>
   <frame tileid="2012" duration="150"/>
  </animation>
 </tile>
 <tile id="1989">
  <animation>
   <frame tileid="1989" duration="150"/>
   <frame tileid="1997" duration="150"/>
   <frame tileid="2005" duration="150"/>
   <frame tileid="2013" duration="150"/>
  </animation>
 </tile>
 <tile id="1990">
  <animation>
   <frame tileid="1990" duration="150"/>
   <frame tileid="1998" duration="150"/>
   <frame tileid="2006" duration="150"/>
   <frame tileid="2014" duration="150"/>
  </animation>
 </tile>
 <tile id="2016" type="wall"/>
 <tile id="2017" type="wall"/>
 <tile id="2018" type="wall">
  <animation>
   <frame tileid="2018" duration="140"/>
   <frame tileid="2026" duration="140"/>
   <frame tileid="2034" duration="140"/>
   <frame tileid="2042" duration="140"/>
  </animation>
 </tile>
 <tile id="2019" type="wall">
  <animation>
   <frame tileid="2019" duration="140"/>
   <frame tileid="2027" duration="140"/>
   <frame tileid="2035" duration="140"/>
   <frame tileid="2043" duration="140"/>
  </animation>
 </tile>
 <tile id="2020" type="wall">
  <animation>
   <frame tileid="2020" duration="140"/>
   <frame tileid="2028" duration="140"/>
   <frame tileid="2036" duration="140"/>
   <frame tileid="2044" duration="140"/>
  </animation>
 </tile>
 <tile id="2021" type="wall">
  <animation>
   <frame tileid="2021" duration="140"/>
   <frame tileid="2029" duration="140"/>
   <frame tileid="2037" duration="140"/>
   <frame tileid="2045" duration="140"/>
  </animation>
 </tile>
 <tile id="2022" type="wall"/>
 <tile id="2023" type="wall"/>
 <tile id="2080" type="wall"/>
 <tile id="2081" type="wall"/>
 <tile id="2082" type="wall">
  <animation>
   <frame tileid="2082" duration="140"/>
   <frame tileid="2090" duration="140"/>
   <frame tileid="2098" duration="140"/>
   <frame tileid="2106" duration="140"/>
  </animation>
 </tile>
 <tile id="2083" type="wall">
  <animation>
   <frame tileid="2083" duration="140"/>
   <frame tileid="2091" duration="140"/>
   <frame tileid="2099" duration="140"/>
   <frame tileid="2107" duration="140"/>
  </animation>
 </tile>
 <tile id="2084" type="wall">
  <animation>
   <frame tileid="2084" duration="140"/>
   <frame tileid="2092" duration="140"/>
   <frame tileid="2100" duration="140"/>
   <frame tileid="2108" duration="140"/>
  </animation>
 </tile>
 <tile id="2085" type="wall">
  <animation>
   <frame tileid="2085" duration="140"/>
   <frame tileid="2093" duration="140"/>
   <frame tileid="2101" duration="140"/>
   <frame tileid="2109" duration="140"/>
  </animation>
 </tile>
 <tile id="2086" type="wall"/>
 <tile id="2087" type="wall"/>
 <tile id="2114" type="wall"/>
 <tile id="2115" type="wall"/>
 <tile id="2116" type="wall"/>
 <tile id="2117" type="wall"/>
 <tile id="2144" type="wall"/>
 <tile id="2145" type="wall"/>
 <tile id="2146" type="wall"/>
 <tile id="2147" type="wall"/>
 <tile id="2148" type="wall"/>
 <tile id="2149" type="wall"/>
 <tile id="2150" type="wall"/>
 <tile id="2151" type="wall"/>
 <tile id="2178" type="wall"/>
 <tile id="2179" type="wall"/>
 <tile id="2180" type="wall"/>
 <tile id="2181" type="wall"/>
 <tile id="2241" type="wall"/>
 <tile id="2242" type="wall"/>
 <tile id="2243" type="wall"/>
 <tile id="2244" type="wall"/>
 <tile id="2245" type="wall"/>
 <tile id="2308">
  <animation>
   <frame tileid="2308" duration="90"/>
   <frame tileid="2322" duration="90"/>
   <frame tileid="2336" duration="90"/>
   <frame tileid="2350" duration="90"/>
  </animation>
 </tile>
 <tile id="2309">
  <animation>
   <frame tileid="2309" duration="90"/>
   <frame tileid="2323" duration="90"/>
   <frame tileid="2337" duration="90"/>
   <frame tileid="2351" duration="90"/>
  </animation>
 </tile>
 <tile id="2310">
  <animation>
   <frame tileid="2310" duration="90"/>
   <frame tileid="2324" duration="90"/>
   <frame tileid="2338" duration="90"/>
   <frame tileid="2352" duration="90"/>
  </animation>
 </tile>
 <tile id="2311">
  <animation>
   <frame tileid="2311" duration="90"/>
   <frame tileid="2325" duration="90"/>
   <frame tileid="2339" duration="90"/>
   <frame tileid="2353" duration="90"/>
  </animation>
 </tile>
 <tile id="2312">
  <animation>
   <frame tileid="2312" duration="90"/>
   <frame tileid="2326" duration="90"/>
   <frame tileid="2340" duration="90"/>
   <frame tileid="2354" duration="90"/>
  </animation>
 </tile>
 <tile id="2313">
  <animation>
   <frame tileid="2313" duration="90"/>
   <frame tileid="2327" duration="90"/>
   <frame tileid="2341" duration="90"/>
   <frame tileid="2355" duration="90"/>
  </animation>
 </tile>
 <tile id="2314">
  <animation>
   <frame tileid="2314" duration="90"/>
   <frame tileid="2328" duration="90"/>
   <frame tileid="2342" duration="90"/>
   <frame tileid="2356" duration="90"/>
  </animation>
 </tile>
 <tile id="2370">
  <animation>
   <frame tileid="2370" duration="90"/>
   <frame tileid="2384" duration="90"/>
   <frame tileid="2398" duration="90"/>
   <frame tileid="2412" duration="90"/>
  </animation>
 </tile>
 <tile id="2371">
  <animation>
   <frame tileid="2371" duration="90"/>
   <frame tileid="2385" duration="90"/>
   <frame tileid="2399" duration="90"/>
   <frame tileid="2413" duration="90"/>
  </animation>
 </tile>
 <tile id="2372">
  <animation>
   <frame tileid="2372" duration="90"/>
   <frame tileid="2386" duration="90"/>
   <frame tileid="2400" duration="90"/>
   <frame tileid="2414" duration="90"/>
  </animation>
 </tile>
 <tile id="2373">
  <animation>
   <frame tileid="2373" duration="90"/>
   <frame tileid="2387" duration="90"/>
   <frame tileid="2401" duration="90"/>
   <frame tileid="2415" duration="90"/>
  </animation>
 </tile>
 <tile id="2374">
  <animation>
   <frame tileid="2374" duration="90"/>
   <frame tileid="2388" duration="90"/>
   <frame tileid="2402" duration="90"/>
   <frame tileid="2416" duration="90"/>
  </animation>
 </tile>
 <tile id="2375">
  <animation>
   <frame tileid="2375" duration="90"/>
   <frame tileid="2389" duration="90"/>
   <frame tileid="2403" duration="90"/>
   <frame tileid="2417" duration="90"/>
  </animation>
 </tile>
 <tile id="2376">
  <animation>
   <frame tileid="2376" duration="90"/>
   <frame tileid="2390" duration="90"/>
   <frame tileid="2404" duration="90"/>
   <frame tileid="2418" duration="90"/>
  </animation>
 </tile>
 <tile id="2377">
  <animation>
   <frame tileid="2377" duration="90"/>
   <frame tileid="2391" duration="90"/>
   <frame tileid="2405" duration="90"/>
   <frame tileid="2419" duration="90"/>
  </animation>
 </tile>
 <tile id="2378">
  <animation>
   <frame tileid="2378" duration="90"/>
   <frame tileid="2392" duration="90"/>
   <frame tileid="2406" duration="90"/>
   <frame tileid="2420" duration="90"/>
  </animation>
 </tile>
 <tile id="2434">
  <animation>
   <frame tileid="2434" duration="90"/>
   <frame tileid="2448" duration="90"/>
   <frame tileid="2462" duration="90"/>
   <frame tileid="2476" duration="90"/>
  </animation>
 </tile>
 <tile id="2435">
  <animation>
   <frame tileid="2435" duration="90"/>
   <frame tileid="2449" duration="90"/>
   <frame tileid="2463" duration="90"/>
   <frame tileid="2477" duration="90"/>
  </animation>
 </tile>
 <tile id="2437">
  <animation>
   <frame tileid="2437" duration="90"/>
   <frame tileid="2451" duration="90"/>
   <frame tileid="2465" duration="90"/>
   <frame tileid="2479" duration="90"/>
  </animation>
 </tile>
 <tile id="2438">
  <animation>
   <frame tileid="2438" duration="90"/>
   <frame tileid="2452" duration="90"/>
   <frame tileid="2466" duration="90"/>
   <frame tileid="2480" duration="90"/>
  </animation>
 </tile>
 <tile id="2439">
  <animation>
   <frame tileid="2439" duration="90"/>
   <frame tileid="2453" duration="90"/>
   <frame tileid="2467" duration="90"/>
   <frame tileid="2481" duration="90"/>
  </animation>
 </tile>
 <tile id="2440">
  <animation>
   <frame tileid="2440" duration="90"/>
   <frame tileid="2454" duration="90"/>
   <frame tileid="2468" duration="90"/>
   <frame tileid="2482" duration="90"/>
  </animation>
 </tile>
 <tile id="2442">
  <animation>
   <frame tileid="2442" duration="90"/>
   <frame tileid="2456" duration="90"/>
   <frame tileid="2470" duration="90"/>
   <frame tileid="2484" duration="90"/>
  </animation>
 </tile>
 <tile id="2496" type="wall"/>
 <tile id="2497" type="wall"/>
 <tile id="2498" type="wall"/>
 <tile id="2499" type="wall"/>
 <tile id="2500" type="wall">
  <animation>
   <frame tileid="2500" duration="90"/>
   <frame tileid="2514" duration="90"/>
   <frame tileid="2528" duration="90"/>
   <frame tileid="2542" duration="90"/>
  </animation>
 </tile>
 <tile id="2501" type="wall">
  <animation>
   <frame tileid="2501" duration="90"/>
   <frame tileid="2515" duration="90"/>
   <frame tileid="2529" duration="90"/>
   <frame tileid="2543" duration="90"/>
  </animation>
 </tile>
 <tile id="2502" type="wall">
  <animation>
   <frame tileid="2502" duration="90"/>
   <frame tileid="2516" duration="90"/>
   <frame tileid="2530" duration="90"/>
   <frame tileid="2544" duration="90"/>
  </animation>
 </tile>
 <tile id="2503" type="wall">
  <animation>
   <frame tileid="2503" duration="90"/>
   <frame tileid="2517" duration="90"/>
   <frame tileid="2531" duration="90"/>
   <frame tileid="2545" duration="90"/>
  </animation>
 </tile>
 <tile id="2504" type="wall">
  <animation>
   <frame tileid="2504" duration="90"/>
   <frame tileid="2518" duration="90"/>
   <frame tileid="2532" duration="90"/>
   <frame tileid="2546" duration="90"/>
  </animation>
 </tile>
 <tile id="2505" type="wall">
  <animation>
   <frame tileid="2505" duration="90"/>
   <frame tileid="2519" duration="90"/>
   <frame tileid="2533" duration="90"/>
   <frame tileid="2547" duration="90"/>
  </animation>
 </tile>
 <tile id="2506" type="wall"/>
 <tile id="2507" type="wall"/>
 <tile id="2508" type="wall"/>
 <tile id="2509" type="wall"/>
 <tile id="2561" type="wall"/>
 <tile id="2562" type="wall"/>
 <tile id="2563" type="wall"/>
 <tile id="2564" type="wall">
  <animation>
   <frame tileid="2564" duration="90"/>
   <frame tileid="2578" duration="90"/>
   <frame tileid="2592" duration="90"/>
   <frame tileid="2606" duration="90"/>
  </animation>
 </tile>
 <tile id="2565" type="wall">
  <animation>
   <frame tileid="2565" duration="90"/>
   <frame tileid="2579" duration="90"/>
   <frame tileid="2593" duration="90"/>
   <frame tileid="2607" duration="90"/>
  </animation>
 </tile>
 <tile id="2566" type="wall">
  <animation>
   <frame tileid="2566" duration="90"/>
   <frame tileid="2580" duration="90"/>
   <frame tileid="2594" duration="90"/>
   <frame tileid="2608" duration="90"/>
  </animation>
 </tile>
 <tile id="2567" type="wall">
  <animation>
   <frame tileid="2567" duration="90"/>
   <frame tileid="2581" duration="90"/>
   <frame tileid="2595" duration="90"/>
   <frame tileid="2609" duration="90"/>
  </animation>
 </tile>
 <tile id="2568" type="wall">
  <animation>
   <frame tileid="2568" duration="90"/>
   <frame tileid="2582" duration="90"/>
   <frame tileid="2596" duration="90"/>
   <frame tileid="2610" duration="90"/>
  </animation>
 </tile>
 <tile id="2569" type="wall">
  <animation>
   <frame tileid="2569" duration="90"/>
   <frame tileid="2583" duration="90"/>
   <frame tileid="2597" duration="90"/>
   <frame tileid="2611" duration="90"/>
  </animation>
 </tile>
 <tile id="2570" type="wall"/>
 <tile id="2571" type="wall"/>
 <tile id="2572" type="wall"/>
 <tile id="2624" type="wall"/>
 <tile id="2625" type="wall"/>
 <tile id="2626" type="wall"/>
 <tile id="2627" type="wall"/>
 <tile id="2628" type="wall">
  <animation>
   <frame tileid="2628" duration="90"/>
   <frame tileid="2642" duration="90"/>
   <frame tileid="2656" duration="90"/>
   <frame tileid="2670" duration="90"/>
  </animation>
 </tile>
 <tile id="2629" type="wall">
  <animation>
   <frame tileid="2629" duration="90"/>
   <frame tileid="2643" duration="90"/>
   <frame tileid="2657" duration="90"/>
   <frame tileid="2671" duration="90"/>
  </animation>
 </tile>
 <tile id="2630" type="wall">
  <animation>
   <frame tileid="2630" duration="90"/>
   <frame tileid="2644" duration="90"/>
   <frame tileid="2658" duration="90"/>
   <frame tileid="2672" duration="90"/>
  </animation>
 </tile>
 <tile id="2631" type="wall">
  <animation>
   <frame tileid="2631" duration="90"/>
   <frame tileid="2645" duration="90"/>
   <frame tileid="2659" duration="90"/>
   <frame tileid="2673" duration="90"/>
  </animation>
 </tile>
 <tile id="2632" type="wall">
  <animation>
   <frame tileid="2632" duration="90"/>
   <frame tileid="2646" duration="90"/>
   <frame tileid="2660" duration="90"/>
   <frame tileid="2674" duration="90"/>
  </animation>
 </tile>
 <tile id="2633" type="wall">
  <animation>
   <frame tileid="2633" duration="90"/>
   <frame tileid="2647" duration="90"/>
   <frame tileid="2661" duration="90"/>
   <frame tileid="2675" duration="90"/>
  </animation>
 </tile>
 <tile id="2634" type="wall"/>
 <tile id="2635" type="wall"/>
 <tile id="2636" type="wall"/>
 <tile id="2637" type="wall"/>
 <tile id="2689" type="wall"/>
 <tile id="2690" type="wall"/>
 <tile id="2691" type="wall"/>
 <tile id="2692" type="wall">
  <animation>
   <frame tileid="2692" duration="90"/>
   <frame tileid="2706" duration="90"/>
   <frame tileid="2720" duration="90"/>
   <frame tileid="2734" duration="90"/>
  </animation>
 </tile>
 <tile id="2693" type="wall">
  <animation>
   <frame tileid="2693" duration="90"/>
   <frame tileid="2707" duration="90"/>
   <frame tileid="2721" duration="90"/>
   <frame tileid="2735" duration="90"/>
  </animation>
 </tile>
 <tile id="2694" type="wall">
  <animation>
   <frame tileid="2694" duration="90"/>
   <frame tileid="2708" duration="90"/>
   <frame tileid="2722" duration="90"/>
   <frame tileid="2736" duration="90"/>
  </animation>
 </tile>
 <tile id="2695" type="wall">
  <animation>
   <frame tileid="2695" duration="90"/>
   <frame tileid="2709" duration="90"/>
   <frame tileid="2723" duration="90"/>
   <frame tileid="2737" duration="90"/>
  </animation>
 </tile>
 <tile id="2696" type="wall">
  <animation>
   <frame tileid="2696" duration="90"/>
   <frame tileid="2710" duration="90"/>
   <frame tileid="2724" duration="90"/>
   <frame tileid="2738" duration="90"/>
  </animation>
 </tile>
 <tile id="2697" type="wall">
  <animation>
   <frame tileid="2697" duration="90"/>
   <frame tileid="2711" duration="90"/>
   <frame tileid="2725" duration="90"/>
   <frame tileid="2739" duration="90"/>
  </animation>
 </tile>
 <tile id="2698" type="wall"/>
 <tile id="2699" type="wall"/>
 <tile id="2700" type="wall"/>
 <tile id="2753" type="wall"/>
 <tile id="2754" type="wall"/>
 <tile id="2755" type="wall"/>
 <tile id="2756" type="wall">
  <animation>
   <frame tileid="2756" duration="90"/>
   <frame tileid="2770" duration="90"/>
   <frame tileid="2784" duration="90"/>
   <frame tileid="2798" duration="90"/>
  </animation>
 </tile>
 <tile id="2757" type="wall">
  <animation>
   <frame tileid="2757" duration="90"/>
   <frame tileid="2771" duration="90"/>
   <frame tileid="2785" duration="90"/>
   <frame tileid="2799" duration="90"/>
  </animation>
 </tile>
 <tile id="2758" type="wall">
  <animation>
   <frame tileid="2758" duration="90"/>
   <frame tileid="2772" duration="90"/>
   <frame tileid="2786" duration="90"/>
   <frame tileid="2800" duration="90"/>
  </animation>
 </tile>
 <tile id="2759" type="wall">
  <animation>
   <frame tileid="2759" duration="90"/>
   <frame tileid="2773" duration="90"/>
   <frame tileid="2787" duration="90"/>
   <frame tileid="2801" duration="90"/>
  </animation>
 </tile>
 <tile id="2760" type="wall">
  <animation>
   <frame tileid="2760" duration="90"/>
   <frame tileid="2774" duration="90"/>
   <frame tileid="2788" duration="90"/>
   <frame tileid="2802" duration="90"/>
  </animation>
 </tile>
 <tile id="2761" type="wall">
  <animation>
   <frame tileid="2761" duration="90"/>
   <frame tileid="2775" duration="90"/>
   <frame tileid="2789" duration="90"/>
   <frame tileid="2803" duration="90"/>
  </animation>
 </tile>
 <tile id="2762" type="wall"/>
 <tile id="2763" type="wall"/>
 <tile id="2764" type="wall"/>
 <tile id="2816" type="wall"/>
 <tile id="2817" type="wall"/>
 <tile id="2818" type="wall"/>
 <tile id="2819" type="wall"/>
 <tile id="2820" type="wall"/>
 <tile id="2821" type="wall">
  <animation>
   <frame tileid="2821" duration="90"/>
   <frame tileid="2835" duration="90"/>
   <frame tileid="2849" duration="90"/>
   <frame tileid="2863" duration="90"/>
  </animation>
 </tile>
 <tile id="2822" type="wall">
  <animation>
   <frame tileid="2822" duration="90"/>
   <frame tileid="2836" duration="90"/>
   <frame tileid="2850" duration="90"/>
   <frame tileid="2864" duration="90"/>
  </animation>
 </tile>
 <tile id="2823" type="wall">
  <animation>
   <frame tileid="2823" duration="90"/>
   <frame tileid="2837" duration="90"/>
   <frame tileid="2851" duration="90"/>
   <frame tileid="2865" duration="90"/>
  </animation>
 </tile>
 <tile id="2824" type="wall">
  <animation>
   <frame tileid="2824" duration="90"/>
   <frame tileid="2838" duration="90"/>
   <frame tileid="2852" duration="90"/>
   <frame tileid="2866" duration="90"/>
  </animation>
 </tile>
 <tile id="2825" type="wall"/>
 <tile id="2826" type="wall"/>
 <tile id="2827" type="wall"/>
 <tile id="2828" type="wall"/>
 <tile id="2829" type="wall"/>
 <tile id="2880" type="wall"/>
 <tile id="2881" type="wall"/>
 <tile id="2882" type="wall"/>
 <tile id="2883" type="wall"/>
 <tile id="2884" type="wall"/>
 <tile id="2885" type="wall"/>
 <tile id="2886" type="wall"/>
 <tile id="2887" type="wall"/>
 <tile id="2888" type="wall"/>
 <tile id="2889" type="wall"/>
 <tile id="2890" type="wall"/>
 <tile id="2891" type="wall"/>
 <tile id="2892" type="wall"/>
 <tile id="2893" type="wall"/>
 <tile id="2944" type="wall"/>
 <tile id="2945" type="wall"/>
 <tile id="2946" type="wall"/>
 <tile id="2947" type="wall"/>
 <tile id="2948" type="wall"/>
 <tile id="2949" type="wall"/>
 <tile id="2950" type="wall"/>
 <tile id="2951" type="wall"/>
 <tile id="2952" type="wall"/>
 <tile id="2953" type="wall"/>
 <tile id="2954" type="wall"/>
 <tile id="2955" type="wall"/>
 <tile id="2956" type="wall"/>
 <tile id="2957" type="wall"/>
 <tile id="3009">
  <animation>
   <frame tileid="3009" duration="130"/>
   <frame tileid="3017" duration="130"/>
   <frame tileid="3025" duration="130"/>
   <frame tileid="3033" duration="130"/>
  </animation>
 </tile>
 <tile id="3010" type="wall">
  <animation>
   <frame tileid="3010" duration="130"/>
   <frame tileid="3018" duration="130"/>
   <frame tileid="3026" duration="130"/>
   <frame tileid="3034" duration="130"/>
  </animation>
 </tile>
 <tile id="3011" type="wall">
  <animation>
   <frame tileid="3011" duration="130"/>
   <frame tileid="3019" duration="130"/>
   <frame tileid="3027" duration="130"/>
   <frame tileid="3035" duration="130"/>
  </animation>
 </tile>
 <tile id="3012" type="wall">
  <animation>
   <frame tileid="3012" duration="130"/>
   <frame tileid="3020" duration="130"/>
   <frame tileid="3028" duration="130"/>
   <frame tileid="3036" duration="130"/>
  </animation>
 </tile>
 <tile id="3013" type="wall">
  <animation>
   <frame tileid="3013" duration="130"/>
   <frame tileid="3021" duration="130"/>
   <frame tileid="3029" duration="130"/>
   <frame tileid="3037" duration="130"/>
  </animation>
 </tile>
 <tile id="3014">
  <animation>
   <frame tileid="3014" duration="130"/>
   <frame tileid="3022" duration="130"/>
   <frame tileid="3030" duration="130"/>
   <frame tileid="3038" duration="130"/>
  </animation>
 </tile>
 <tile id="3072">
  <animation>
   <frame tileid="3072" duration="130"/>
   <frame tileid="3080" duration="130"/>
   <frame tileid="3088" duration="130"/>
   <frame tileid="3096" duration="130"/>
  </animation>
 </tile>
 <tile id="3073" type="wall">
  <animation>
   <frame tileid="3073" duration="130"/>
   <frame tileid="3081" duration="130"/>
   <frame tileid="3089" duration="130"/>
   <frame tileid="3097" duration="130"/>
  </animation>
 </tile>
 <tile id="3074" type="wall">
  <animation>
   <frame tileid="3074" duration="130"/>
   <frame tileid="3082" duration="130"/>
   <frame tileid="3090" duration="130"/>
   <frame tileid="3098" duration="130"/>
  </animation>
 </tile>
 <tile id="3075" type="wall">
  <animation>
   <frame tileid="3075" duration="130"/>
   <frame tileid="3083" duration="130"/>
   <frame tileid="3091" duration="130"/>
   <frame tileid="3099" duration="130"/>
  </animation>
 </tile>
 <tile id="3076" type="wall">
  <animation>
   <frame tileid="3076" duration="130"/>
   <frame tileid="3084" duration="130"/>
   <frame tileid="3092" duration="130"/>
   <frame tileid="3100" duration="130"/>
  </animation>
 </tile>
 <tile id="3077" type="wall">
  <animation>
   <frame tileid="3077" duration="130"/>
   <frame tileid="3085" duration="130"/>
   <frame tileid="3093" duration="130"/>
   <frame tileid="3101" duration="130"/>
  </animation>
 </tile>
 <tile id="3078" type="wall">
  <animation>
   <frame tileid="3078" duration="130"/>
   <frame tileid="3086" duration="130"/>
   <frame tileid="3094" duration="130"/>
   <frame tileid="3102" duration="130"/>
  </animation>
 </tile>
 <tile id="3079">
  <animation>
   <frame tileid="3079" duration="130"/>
   <frame tileid="3087" duration="130"/>
   <frame tileid="3095" duration="130"/>
   <frame tileid="3103" duration="130"/>
  </animation>
 </tile>
 <tile id="3136" type="wall">
  <animation>
   <frame tileid="3136" duration="130"/>
   <frame tileid="3144" duration="130"/>
   <frame tileid="3152" duration="130"/>
   <frame tileid="3160" duration="130"/>
  </animation>
 </tile>
 <tile id="3137" type="wall">
  <animation>
   <frame tileid="3137" duration="130"/>
   <frame tileid="3145" duration="130"/>
   <frame tileid="3153" duration="130"/>
   <frame tileid="3161" duration="130"/>
  </animation>
 </tile>
 <tile id="3138" type="wall">
  <animation>
   <frame tileid="3138" duration="130"/>
   <frame tileid="3146" duration="130"/>
   <frame tileid="3154" duration="130"/>
   <frame tileid="3162" duration="130"/>
  </animation>
 </tile>
 <tile id="3139" type="wall">
  <animation>
   <frame tileid="3139" duration="130"/>
   <frame tileid="3147" duration="130"/>
   <frame tileid="3155" duration="130"/>
   <frame tileid="3163" duration="130"/>
  </animation>
 </tile>
 <tile id="3140" type="wall">
  <animation>
   <frame tileid="3140" duration="130"/>
   <frame tileid="3148" duration="130"/>
   <frame tileid="3156" duration="130"/>
   <frame tileid="3164" duration="130"/>
  </animation>
 </tile>
 <tile id="3141" type="wall">
  <animation>
   <frame tileid="3141" duration="130"/>
   <frame tileid="3149" duration="130"/>
   <frame tileid="3157" duration="130"/>
   <frame tileid="3165" duration="130"/>
  </animation>
 </tile>
 <tile id="3142" type="wall">
  <animation>
   <frame tileid="3142" duration="130"/>
   <frame tileid="3150" duration="130"/>
   <frame tileid="3158" duration="130"/>
   <frame tileid="3166" duration="130"/>
  </animation>
 </tile>
 <tile id="3143" type="wall">
  <animation>
   <frame tileid="3143" duration="130"/>
   <frame tileid="3151" duration="130"/>
   <frame tileid="3159" duration="130"/>
   <frame tileid="3167" duration="130"/>
  </animation>
 </tile>
 <tile id="3169">
  <animation>
   <frame tileid="3169" duration="190"/>
   <frame tileid="3175" duration="190"/>
   <frame tileid="3181" duration="190"/>
   <frame tileid="3187" duration="190"/>
  </animation>
 </tile>
 <tile id="3170">
  <animation>
   <frame tileid="3170" duration="190"/>
   <frame tileid="3176" duration="190"/>
   <frame tileid="3182" duration="190"/>
   <frame tileid="3188" duration="190"/>
  </animation>
 </tile>
 <tile id="3171">
  <animation>
   <frame tileid="3171" duration="190"/>
   <frame tileid="3177" duration="190"/>
   <frame tileid="3183" duration="190"/>
   <frame tileid="3189" duration="190"/>
  </animation>
 </tile>
 <tile id="3172">
  <animation>
   <frame tileid="3172" duration="190"/>
   <frame tileid="3178" duration="190"/>
   <frame tileid="3184" duration="190"/>
   <frame tileid="3190" duration="190"/>
  </animation>
 </tile>
 <tile id="3200" type="wall">
  <animation>
   <frame tileid="3200" duration="130"/>
   <frame tileid="3208" duration="130"/>
   <frame tileid="3216" duration="130"/>
   <frame tileid="3224" duration="130"/>
  </animation>
 </tile>
 <tile id="3201" type="wall">
  <animation>
   <frame tileid="3201" duration="130"/>
   <frame tileid="3209" duration="130"/>
   <frame tileid="3217" duration="130"/>
   <frame tileid="3225" duration="130"/>
  </animation>
 </tile>
 <tile id="3202" type="wall">
  <animation>
   <frame tileid="3202" duration="130"/>
   <frame tileid="3210" duration="130"/>
   <frame tileid="3218" duration="130"/>
   <frame tileid="3226" duration="130"/>
  </animation>
 </tile>
 <tile id="3203" type="wall">
  <animation>
   <frame tileid="3203" duration="130"/>
   <frame tileid="3211" duration="130"/>
   <frame tileid="3219" duration="130"/>
   <frame tileid="3227" duration="130"/>
  </animation>
 </tile>
 <tile id="3204" type="wall">
  <animation>
   <frame tileid="3204" duration="130"/>
   <frame tileid="3212" duration="130"/>
   <frame tileid="3220" duration="130"/>
   <frame tileid="3228" duration="130"/>
  </animation>
 </tile>
 <tile id="3205" type="wall">
  <animation>
   <frame tileid="3205" duration="130"/>
   <frame tileid="3213" duration="130"/>
   <frame tileid="3221" duration="130"/>
   <frame tileid="3229" duration="130"/>
  </animation>
 </tile>
 <tile id="3206" type="wall">
  <animation>
   <frame tileid="3206" duration="130"/>
   <frame tileid="3214" duration="130"/>
   <frame tileid="3222" duration="130"/>
   <frame tileid="3230" duration="130"/>
  </animation>
 </tile>
 <tile id="3207" type="wall">
  <animation>
   <frame tileid="3207" duration="130"/>
   <frame tileid="3215" duration="130"/>
   <frame tileid="3223" duration="130"/>
   <frame tileid="3231" duration="130"/>
  </animation>
 </tile>
 <tile id="3233">
  <animation>
   <frame tileid="3233" duration="190"/>
   <frame tileid="3239" duration="190"/>
   <frame tileid="3245" duration="190"/>
   <frame tileid="3251" duration="190"/>
  </animation>
 </tile>
 <tile id="3234">
  <animation>
   <frame tileid="3234" duration="190"/>
   <frame tileid="3240" duration="190"/>
   <frame tileid="3246" duration="190"/>
   <frame tileid="3252" duration="190"/>
  </animation>
 </tile>
 <tile id="3235">
  <animation>
   <frame tileid="3235" duration="190"/>
   <frame tileid="3241" duration="190"/>
   <frame tileid="3247" duration="190"/>
   <frame tileid="3253" duration="190"/>
  </animation>
 </tile>
 <tile id="3236">
  <animation>
   <frame tileid="3236" duration="190"/>
   <frame tileid="3242" duration="190"/>
   <frame tileid="3248" duration="190"/>
   <frame tileid="3254" duration="190"/>
  </animation>
 </tile>
 <tile id="3264" type="wall">
  <animation>
   <frame tileid="3264" duration="130"/>
   <frame tileid="3272" duration="130"/>
   <frame tileid="3280" duration="130"/>
   <frame tileid="3288" duration="130"/>
  </animation>
 </tile>
 <tile id="3265" type="wall">
  <animation>
   <frame tileid="3265" duration="130"/>
   <frame tileid="3273" duration="130"/>
   <frame tileid="3281" duration="130"/>
   <frame tileid="3289" duration="130"/>
  </animation>
 </tile>
 <tile id="3266" type="wall">
  <animation>
   <frame tileid="3266" duration="130"/>
   <frame tileid="3274" duration="130"/>
   <frame tileid="3282" duration="130"/>
   <frame tileid="3290" duration="130"/>
  </animation>
 </tile>
 <tile id="3267" type="wall">
  <animation>
   <frame tileid="3267" duration="130"/>
   <frame tileid="3275" duration="130"/>
   <frame tileid="3283" duration="130"/>
   <frame tileid="3291" duration="130"/>
  </animation>
 </tile>
 <tile id="3268" type="wall">
  <animation>
   <frame tileid="3268" duration="130"/>
   <frame tileid="3276" duration="130"/>
   <frame tileid="3284" duration="130"/>
   <frame tileid="3292" duration="130"/>
  </animation>
 </tile>
 <tile id="3269" type="wall">
  <animation>
   <frame tileid="3269" duration="130"/>
   <frame tileid="3277" duration="130"/>
   <frame tileid="3285" duration="130"/>
   <frame tileid="3293" duration="130"/>
  </animation>
 </tile>
 <tile id="3270" type="wall">
  <animation>
   <frame tileid="3270" duration="130"/>
   <frame tileid="3278" duration="130"/>
   <frame tileid="3286" duration="130"/>
   <frame tileid="3294" duration="130"/>
  </animation>
 </tile>
 <tile id="3271" type="wall">
  <animation>
   <frame tileid="3271" duration="130"/>
   <frame tileid="3279" duration="130"/>
   <frame tileid="3287" duration="130"/>
   <frame tileid="3295" duration="130"/>
  </animation>
 </tile>
 <tile id="3297">
  <animation>
   <frame tileid="3297" duration="190"/>
   <frame tileid="3303" duration="190"/>
   <frame tileid="3309" duration="190"/>
   <frame tileid="3315" duration="190"/>
  </animation>
 </tile>
 <tile id="3298">
  <animation>
   <frame tileid="3298" duration="190"/>
   <frame tileid="3304" duration="190"/>
   <frame tileid="3310" duration="190"/>
   <frame tileid="3316" duration="190"/>
  </animation>
 </tile>
 <tile id="3299">
  <animation>
   <frame tileid="3299" duration="190"/>
   <frame tileid="3305" duration="190"/>
   <frame tileid="3311" duration="190"/>
   <frame tileid="3317" duration="190"/>
  </animation>
 </tile>
 <tile id="3300">
  <animation>
   <frame tileid="3300" duration="190"/>
   <frame tileid="3306" duration="190"/>
   <frame tileid="3312" duration="190"/>
   <frame tileid="3318" duration="190"/>
  </animation>
 </tile>
 <tile id="3328" type="wall">
  <animation>
   <frame tileid="3328" duration="130"/>
   <frame tileid="3336" duration="130"/>
   <frame tileid="3344" duration="130"/>
   <frame tileid="3352" duration="130"/>
  </animation>
 </tile>
 <tile id="3329" type="wall">
  <animation>
   <frame tileid="3329" duration="130"/>
   <frame tileid="3337" duration="130"/>
   <frame tileid="3345" duration="130"/>
   <frame tileid="3353" duration="130"/>
  </animation>
 </tile>
 <tile id="3330" type="wall">
  <animation>
   <frame tileid="3330" duration="130"/>
   <frame tileid="3338" duration="130"/>
   <frame tileid="3346" duration="130"/>
   <frame tileid="3354" duration="130"/>
  </animation>
 </tile>
 <tile id="3331" type="wall">
  <animation>
   <frame tileid="3331" duration="130"/>
   <frame tileid="3339" duration="130"/>
   <frame tileid="3347" duration="130"/>
   <frame tileid="3355" duration="130"/>
  </animation>
 </tile>
 <tile id="3332" type="wall">
  <animation>
   <frame tileid="3332" duration="130"/>
   <frame tileid="3340" duration="130"/>
   <frame tileid="3348" duration="130"/>
   <frame tileid="3356" duration="130"/>
  </animation>
 </tile>
 <tile id="3333" type="wall">
  <animation>
   <frame tileid="3333" duration="130"/>
   <frame tileid="3341" duration="130"/>
   <frame tileid="3349" duration="130"/>
   <frame tileid="3357" duration="130"/>
  </animation>
 </tile>
 <tile id="3334" type="wall">
  <animation>
   <frame tileid="3334" duration="130"/>
   <frame tileid="3342" duration="130"/>
   <frame tileid="3350" duration="130"/>
   <frame tileid="3358" duration="130"/>
  </animation>
 </tile>
 <tile id="3335" type="wall">
  <animation>
   <frame tileid="3335" duration="130"/>
   <frame tileid="3343" duration="130"/>
   <frame tileid="3351" duration="130"/>
   <frame tileid="3359" duration="130"/>
  </animation>
 </tile>
 <tile id="3360">
  <animation>
   <frame tileid="3360" duration="190"/>
   <frame tileid="3366" duration="190"/>
   <frame tileid="3372" duration="190"/>
   <frame tileid="3378" duration="190"/>
  </animation>
 </tile>
 <tile id="3361">
  <animation>
   <frame tileid="3361" duration="190"/>
   <frame tileid="3367" duration="190"/>
   <frame tileid="3373" duration="190"/>
   <frame tileid="3379" duration="190"/>
  </animation>
 </tile>
 <tile id="3362">
  <animation>
   <frame tileid="3362" duration="190"/>
   <frame tileid="3368" duration="190"/>
   <frame tileid="3374" duration="190"/>
   <frame tileid="3380" duration="190"/>
  </animation>
 </tile>
 <tile id="3363">
  <animation>
   <frame tileid="3363" duration="190"/>
   <frame tileid="3369" duration="190"/>
   <frame tileid="3375" duration="190"/>
   <frame tileid="3381" duration="190"/>
  </animation>
 </tile>
 <tile id="3364">
  <animation>
   <frame tileid="3364" duration="190"/>
   <frame tileid="3370" duration="190"/>
   <frame tileid="3376" duration="190"/>
   <frame tileid="3382" duration="190"/>
  </animation>
 </tile>
 <tile id="3365">
  <animation>
   <frame tileid="3365" duration="190"/>
   <frame tileid="3371" duration="190"/>
   <frame tileid="3377" duration="190"/>
   <frame tileid="3383" duration="190"/>
  </animation>
 </tile>
 <tile id="3392">
  <animation>
   <frame tileid="3392" duration="130"/>
   <frame tileid="3400" duration="130"/>
   <frame tileid="3408" duration="130"/>
   <frame tileid="3416" duration="130"/>
  </animation>
 </tile>
 <tile id="3393" type="wall">
  <animation>
   <frame tileid="3393" duration="130"/>
   <frame tileid="3401" duration="130"/>
   <frame tileid="3409" duration="130"/>
   <frame tileid="3417" duration="130"/>
  </animation>
 </tile>
 <tile id="3394" type="wall">
  <animation>
   <frame tileid="3394" duration="130"/>
   <frame tileid="3402" duration="130"/>
   <frame tileid="3410" duration="130"/>
   <frame tileid="3418" duration="130"/>
  </animation>
 </tile>
 <tile id="3395" type="wall">
  <animation>
   <frame tileid="3395" duration="130"/>
   <frame tileid="3403" duration="130"/>
   <frame tileid="3411" duration="130"/>
   <frame tileid="3419" duration="130"/>
  </animation>
 </tile>
 <tile id="3396" type="wall">
  <animation>
   <frame tileid="3396" duration="130"/>
   <frame tileid="3404" duration="130"/>
   <frame tileid="3412" duration="130"/>
   <frame tileid="3420" duration="130"/>
  </animation>
 </tile>
 <tile id="3397" type="wall">
  <animation>
   <frame tileid="3397" duration="130"/>
   <frame tileid="3405" duration="130"/>
   <frame tileid="3413" duration="130"/>
   <frame tileid="3421" duration="130"/>
  </animation>
 </tile>
 <tile id="3398" type="wall">
  <animation>
   <frame tileid="3398" duration="130"/>
   <frame tileid="3406" duration="130"/>
   <frame tileid="3414" duration="130"/>
   <frame tileid="3422" duration="130"/>
  </animation>
 </tile>
 <tile id="3399">
  <animation>
   <frame tileid="3399" duration="130"/>
   <frame tileid="3407" duration="130"/>
   <frame tileid="3415" duration="130"/>
   <frame tileid="3423" duration="130"/>
  </animation>
 </tile>
 <tile id="3424" type="wall"/>
 <tile id="3425" type="wall">
  <animation>
   <frame tileid="3425" duration="190"/>
   <frame tileid="3431" duration="190"/>
   <frame tileid="3437" duration="190"/>
   <frame tileid="3443" duration="190"/>
  </animation>
 </tile>
 <tile id="3426" type="wall">
  <animation>
   <frame tileid="3426" duration="190"/>
   <frame tileid="3432" duration="190"/>
   <frame tileid="3438" duration="190"/>
   <frame tileid="3444" duration="190"/>
  </animation>
 </tile>
 <tile id="3427" type="wall">
  <animation>
   <frame tileid="3427" duration="190"/>
   <frame tileid="3433" duration="190"/>
   <frame tileid="3439" duration="190"/>
   <frame tileid="3445" duration="190"/>
  </animation>
 </tile>
 <tile id="3428" type="wall">
  <animation>
   <frame tileid="3428" duration="190"/>
   <frame tileid="3434" duration="190"/>
   <frame tileid="3440" duration="190"/>
   <frame tileid="3446" duration="190"/>
  </animation>
 </tile>
 <tile id="3429" type="wall">
  <animation>
   <frame tileid="3429" duration="190"/>
   <frame tileid="3435" duration="190"/>
   <frame tileid="3441" duration="190"/>
   <frame tileid="3447" duration="190"/>
  </animation>
 </tile>
 <tile id="3456">
  <animation>
   <frame tileid="3456" duration="130"/>
   <frame tileid="3464" duration="130"/>
   <frame tileid="3472" duration="130"/>
   <frame tileid="3480" duration="130"/>
  </animation>
 </tile>
 <tile id="3457" type="wall">
  <animation>
   <frame tileid="3457" duration="130"/>
   <frame tileid="3465" duration="130"/>
   <frame tileid="3473" duration="130"/>
   <frame tileid="3481" duration="130"/>
  </animation>
 </tile>
 <tile id="3458" type="wall">
  <animation>
   <frame tileid="3458" duration="130"/>
   <frame tileid="3466" duration="130"/>
   <frame tileid="3474" duration="130"/>
   <frame tileid="3482" duration="130"/>
  </animation>
 </tile>
 <tile id="3459" type="wall">
  <animation>
   <frame tileid="3459" duration="130"/>
   <frame tileid="3467" duration="130"/>
   <frame tileid="3475" duration="130"/>
   <frame tileid="3483" duration="130"/>
  </animation>
 </tile>
 <tile id="3460" type="wall">
  <animation>
   <frame tileid="3460" duration="130"/>
   <frame tileid="3468" duration="130"/>
   <frame tileid="3476" duration="130"/>
   <frame tileid="3484" duration="130"/>
  </animation>
 </tile>
 <tile id="3461" type="wall">
  <animation>
   <frame tileid="3461" duration="130"/>
   <frame tileid="3469" duration="130"/>
   <frame tileid="3477" duration="130"/>
   <frame tileid="3485" duration="130"/>
  </animation>
 </tile>
 <tile id="3462" type="wall">
  <animation>
   <frame tileid="3462" duration="130"/>
   <frame tileid="3470" duration="130"/>
   <frame tileid="3478" duration="130"/>
   <frame tileid="3486" duration="130"/>
  </animation>
 </tile>
 <tile id="3463">
  <animation>
   <frame tileid="3463" duration="130"/>
   <frame tileid="3471" duration="130"/>
   <frame tileid="3479" duration="130"/>
   <frame tileid="3487" duration="130"/>
  </animation>
 </tile>
 <tile id="3488" type="wall"/>
 <tile id="3489" type="wall"/>
 <tile id="3490" type="wall"/>
 <tile id="3491" type="wall"/>
 <tile id="3492" type="wall"/>
 <tile id="3493" type="wall"/>
 <tile id="3520">
  <animation>
   <frame tileid="3520" duration="130"/>
   <frame tileid="3528" duration="130"/>
   <frame tileid="3536" duration="130"/>
   <frame tileid="3544" duration="130"/>
  </animation>
 </tile>
 <tile id="3521" type="wall">
  <animation>
   <frame tileid="3521" duration="130"/>
   <frame tileid="3529" duration="130"/>
   <frame tileid="3537" duration="130"/>
   <frame tileid="3545" duration="130"/>
  </animation>
 </tile>
 <tile id="3522" type="wall">
  <animation>
   <frame tileid="3522" duration="130"/>
   <frame tileid="3530" duration="130"/>
   <frame tileid="3538" duration="130"/>
   <frame tileid="3546" duration="130"/>
  </animation>
 </tile>
 <tile id="3523" type="wall">
  <animation>
   <frame tileid="3523" duration="130"/>
   <frame tileid="3531" duration="130"/>
   <frame tileid="3539" duration="130"/>
   <frame tileid="3547" duration="130"/>
  </animation>
 </tile>
 <tile id="3524" type="wall">
  <animation>
   <frame tileid="3524" duration="130"/>
   <frame tileid="3532" duration="130"/>
   <frame tileid="3540" duration="130"/>
   <frame tileid="3548" duration="130"/>
  </animation>
 </tile>
 <tile id="3525" type="wall">
  <animation>
   <frame tileid="3525" duration="130"/>
   <frame tileid="3533" duration="130"/>
   <frame tileid="3541" duration="130"/>
   <frame tileid="3549" duration="130"/>
  </animation>
 </tile>
 <tile id="3526" type="wall">
  <animation>
   <frame tileid="3526" duration="130"/>
   <frame tileid="3534" duration="130"/>
   <frame tileid="3542" duration="130"/>
   <frame tileid="3550" duration="130"/>
  </animation>
 </tile>
 <tile id="3527">
  <animation>
   <frame tileid="3527" duration="130"/>
   <frame tileid="3535" duration="130"/>
   <frame tileid="3543" duration="130"/>
   <frame tileid="3551" duration="130"/>
  </animation>
 </tile>
 <tile id="3552" type="wall"/>
 <tile id="3553" type="wall"/>
 <tile id="3554" type="wall"/>
 <tile id="3555" type="wall"/>
 <tile id="3556" type="wall"/>
 <tile id="3557" type="wall"/>
 <tile id="3585">
  <animation>
   <frame tileid="3585" duration="170"/>
   <frame tileid="3593" duration="170"/>
   <frame tileid="3601" duration="170"/>
   <frame tileid="3609" duration="170"/>
  </animation>
 </tile>
 <tile id="3586" type="wall">
  <animation>
   <frame tileid="3586" duration="170"/>
   <frame tileid="3594" duration="170"/>
   <frame tileid="3602" duration="170"/>
   <frame tileid="3610" duration="170"/>
  </animation>
 </tile>
 <tile id="3587" type="wall">
  <animation>
   <frame tileid="3587" duration="170"/>
   <frame tileid="3595" duration="170"/>
   <frame tileid="3603" duration="170"/>
   <frame tileid="3611" duration="170"/>
  </animation>
 </tile>
 <tile id="3588" type="wall">
  <animation>
   <frame tileid="3588" duration="170"/>
   <frame tileid="3596" duration="170"/>
   <frame tileid="3604" duration="170"/>
   <frame tileid="3612" duration="170"/>
  </animation>
 </tile>
 <tile id="3589" type="wall">
  <animation>
   <frame tileid="3589" duration="170"/>
   <frame tileid="3597" duration="170"/>
   <frame tileid="3605" duration="170"/>
   <frame tileid="3613" duration="170"/>
  </animation>
 </tile>
 <tile id="3590">
  <animation>
   <frame tileid="3590" duration="170"/>
   <frame tileid="3598" duration="170"/>
   <frame tileid="3606" duration="170"/>
   <frame tileid="3614" duration="170"/>
  </animation>
 </tile>
 <tile id="3617" type="wall"/>
 <tile id="3618" type="wall"/>
 <tile id="3648">
  <animation>
   <frame tileid="3648" duration="170"/>
   <frame tileid="3656" duration="170"/>
   <frame tileid="3664" duration="170"/>
   <frame tileid="3672" duration="170"/>
  </animation>
 </tile>
 <tile id="3649" type="wall">
  <animation>
   <frame tileid="3649" duration="170"/>
   <frame tileid="3657" duration="170"/>
   <frame tileid="3665" duration="170"/>
   <frame tileid="3673" duration="170"/>
  </animation>
 </tile>
 <tile id="3650" type="wall">
  <animation>
   <frame tileid="3650" duration="170"/>
   <frame tileid="3658" duration="170"/>
   <frame tileid="3666" duration="170"/>
   <frame tileid="3674" duration="170"/>
  </animation>
 </tile>
 <tile id="3651" type="wall">
  <animation>
   <frame tileid="3651" duration="170"/>
   <frame tileid="3659" duration="170"/>
   <frame tileid="3667" duration="170"/>
   <frame tileid="3675" duration="170"/>
  </animation>
 </tile>
 <tile id="3652" type="wall">
  <animation>
   <frame tileid="3652" duration="170"/>
   <frame tileid="3660" duration="170"/>
   <frame tileid="3668" duration="170"/>
   <frame tileid="3676" duration="170"/>
  </animation>
 </tile>
 <tile id="3653" type="wall">
  <animation>
   <frame tileid="3653" duration="170"/>
   <frame tileid="3661" duration="170"/>
   <frame tileid="3669" duration="170"/>
   <frame tileid="3677" duration="170"/>
  </animation>
 </tile>
 <tile id="3654" type="wall">
  <animation>
   <frame tileid="3654" duration="170"/>
   <frame tileid="3662" duration="170"/>
   <frame tileid="3670" duration="170"/>
   <frame tileid="3678" duration="170"/>
  </animation>
 </tile>
 <tile id="3655">
  <animation>
   <frame tileid="3655" duration="170"/>
   <frame tileid="3663" duration="170"/>
   <frame tileid="3671" duration="170"/>
   <frame tileid="3679" duration="170"/>
  </animation>
 </tile>
 <tile id="3680" type="wall"/>
 <tile id="3681" type="wall"/>
 <tile id="3682" type="wall"/>
 <tile id="3683" type="wall"/>
 <tile id="3712">
  <animation>
   <frame tileid="3712" duration="170"/>
   <frame tileid="3720" duration="170"/>
   <frame tileid="3728" duration="170"/>
   <frame tileid="3736" duration="170"/>
  </animation>
 </tile>
 <tile id="3713" type="wall">
  <animation>
   <frame tileid="3713" duration="170"/>
   <frame tileid="3721" duration="170"/>
   <frame tileid="3729" duration="170"/>
   <frame tileid="3737" duration="170"/>
  </animation>
 </tile>
 <tile id="3714" type="wall">
  <animation>
   <frame tileid="3714" duration="170"/>
   <frame tileid="3722" duration="170"/>
   <frame tileid="3730" duration="170"/>
   <frame tileid="3738" duration="170"/>
  </animation>
 </tile>
 <tile id="3715" type="wall">
  <animation>
   <frame tileid="3715" duration="170"/>
   <frame tileid="3723" duration="170"/>
   <frame tileid="3731" duration="170"/>
   <frame tileid="3739" duration="170"/>
  </animation>
 </tile>
 <tile id="3716" type="wall">
  <animation>
   <frame tileid="3716" duration="170"/>
   <frame tileid="3724" duration="170"/>
   <frame tileid="3732" duration="170"/>
   <frame tileid="3740" duration="170"/>
  </animation>
 </tile>
 <tile id="3717" type="wall">
  <animation>
   <frame tileid="3717" duration="170"/>
   <frame tileid="3725" duration="170"/>
   <frame tileid="3733" duration="170"/>
   <frame tileid="3741" duration="170"/>
  </animation>
 </tile>
 <tile id="3718" type="wall">
  <animation>
   <frame tileid="3718" duration="170"/>
   <frame tileid="3726" duration="170"/>
   <frame tileid="3734" duration="170"/>
   <frame tileid="3742" duration="170"/>
  </animation>
 </tile>
 <tile id="3719">
  <animation>
   <frame tileid="3719" duration="170"/>
   <frame tileid="3727" duration="170"/>
   <frame tileid="3735" duration="170"/>
   <frame tileid="3743" duration="170"/>
  </animation>
 </tile>
 <tile id="3744" type="wall"/>
 <tile id="3745" type="wall">
  <animation>
   <frame tileid="3745" duration="140"/>
   <frame tileid="3749" duration="140"/>
   <frame tileid="3753" duration="140"/>
   <frame tileid="3757" duration="140"/>
  </animation>
 </tile>
 <tile id="3746" type="wall">
  <animation>
   <frame tileid="3746" duration="140"/>
   <frame tileid="3750" duration="140"/>
   <frame tileid="3754" duration="140"/>
   <frame tileid="3758" duration="140"/>
  </animation>
 </tile>
 <tile id="3747" type="wall"/>
 <tile id="3776" type="wall">
  <animation>
   <frame tileid="3776" duration="170"/>
   <frame tileid="3784" duration="170"/>
   <frame tileid="3792" duration="170"/>
   <frame tileid="3800" duration="170"/>
  </animation>
 </tile>
 <tile id="3777" type="wall">
  <animation>
   <frame tileid="3777" duration="170"/>
   <frame tileid="3785" duration="170"/>
   <frame tileid="3793" duration="170"/>
   <frame tileid="3801" duration="170"/>
  </animation>
 </tile>
 <tile id="3778" type="wall">
  <animation>
   <frame tileid="3778" duration="170"/>
   <frame tileid="3786" duration="170"/>
   <frame tileid="3794" duration="170"/>
   <frame tileid="3802" duration="170"/>
  </animation>
 </tile>
 <tile id="3779" type="wall"/>
 <tile id="3780" type="wall"/>
 <tile id="3781" type="wall">
  <animation>
   <frame tileid="3781" duration="170"/>
   <frame tileid="3789" duration="170"/>
   <frame tileid="3797" duration="170"/>
   <frame tileid="3805" duration="170"/>
  </animation>
 </tile>
 <tile id="3782" type="wall">
  <animation>
   <frame tileid="3782" duration="170"/>
   <frame tileid="3790" duration="170"/>
   <frame tileid="3798" duration="170"/>
   <frame tileid="3806" duration="170"/>
  </animation>
 </tile>
 <tile id="3783" type="wall">
  <animation>
   <frame tileid="3783" duration="170"/>
   <frame tileid="3791" duration="170"/>
   <frame tileid="3799" duration="170"/>
   <frame tileid="3807" duration="170"/>
  </animation>
 </tile>
 <tile id="3808" type="wall"/>
 <tile id="3809" type="wall">
  <animation>
   <frame tileid="3809" duration="140"/>
   <frame tileid="3813" duration="140"/>
   <frame tileid="3817" duration="140"/>
   <frame tileid="3821" duration="140"/>
  </animation>
 </tile>
 <tile id="3810" type="wall">
  <animation>
   <frame tileid="3810" duration="140"/>
   <frame tileid="3814" duration="140"/>
   <frame tileid="3818" duration="140"/>
   <frame tileid="3822" duration="140"/>
  </animation>
 </tile>
 <tile id="3811" type="wall"/>
 <tile id="3840" type="wall">
  <animation>
   <frame tileid="3840" duration="170"/>
   <frame tileid="3848" duration="170"/>
   <frame tileid="3856" duration="170"/>
   <frame tileid="3864" duration="170"/>
  </animation>
 </tile>
 <tile id="3841" type="wall">
  <animation>
   <frame tileid="3841" duration="170"/>
   <frame tileid="3849" duration="170"/>
   <frame tileid="3857" duration="170"/>
   <frame tileid="3865" duration="170"/>
  </animation>
 </tile>
 <tile id="3842" type="wall">
  <animation>
   <frame tileid="3842" duration="170"/>
   <frame tileid="3850" duration="170"/>
   <frame tileid="3858" duration="170"/>
   <frame tileid="3866" duration="170"/>
  </animation>
 </tile>
 <tile id="3843" type="wall"/>
 <tile id="3844" type="wall"/>
 <tile id="3845" type="wall">
  <animation>
   <frame tileid="3845" duration="170"/>
   <frame tileid="3853" duration="170"/>
   <frame tileid="3861" duration="170"/>
   <frame tileid="3869" duration="170"/>
  </animation>
 </tile>
 <tile id="3846" type="wall">
  <animation>
   <frame tileid="3846" duration="170"/>
   <frame tileid="3854" duration="170"/>
   <frame tileid="3862" duration="170"/>
   <frame tileid="3870" duration="170"/>
  </animation>
 </tile>
 <tile id="3847" type="wall">
  <animation>
   <frame tileid="3847" duration="170"/>
   <frame tileid="3855" duration="170"/>
   <frame tileid="3863" duration="170"/>
   <frame tileid="3871" duration="170"/>
  </animation>
 </tile>
 <tile id="3873" type="wall">
  <animation>
   <frame tileid="3873" duration="140"/>
   <frame tileid="3877" duration="140"/>
   <frame tileid="3881" duration="140"/>
   <frame tileid="3885" duration="140"/>
  </animation>
 </tile>
 <tile id="3874" type="wall">
  <animation>
   <frame tileid="3874" duration="140"/>
   <frame tileid="3878" duration="140"/>
   <frame tileid="3882" duration="140"/>
   <frame tileid="3886" duration="140"/>
  </animation>
 </tile>
 <tile id="3904" type="wall">
  <animation>
   <frame tileid="3904" duration="170"/>
   <frame tileid="3912" duration="170"/>
   <frame tileid="3920" duration="170"/>
   <frame tileid="3928" duration="170"/>
  </animation>
 </tile>
 <tile id="3905" type="wall">
  <animation>
   <frame tileid="3905" duration="170"/>
   <frame tileid="3913" duration="170"/>
   <frame tileid="3921" duration="170"/>
   <frame tileid="3929" duration="170"/>
  </animation>
 </tile>
 <tile id="3906" type="wall">
  <animation>
   <frame tileid="3906" duration="170"/>
   <frame tileid="3914" duration="170"/>
   <frame tileid="3922" duration="170"/>
   <frame tileid="3930" duration="170"/>
  </animation>
 </tile>
 <tile id="3907" type="wall">
  <animation>
   <frame tileid="3907" duration="170"/>
   <frame tileid="3915" duration="170"/>
   <frame tileid="3923" duration="170"/>
   <frame tileid="3931" duration="170"/>
  </animation>
 </tile>
 <tile id="3908" type="wall">
  <animation>
   <frame tileid="3908" duration="170"/>
   <frame tileid="3916" duration="170"/>
   <frame tileid="3924" duration="170"/>
   <frame tileid="3932" duration="170"/>
  </animation>
 </tile>
 <tile id="3909" type="wall">
  <animation>
   <frame tileid="3909" duration="170"/>
   <frame tileid="3917" duration="170"/>
   <frame tileid="3925" duration="170"/>
   <frame tileid="3933" duration="170"/>
  </animation>
 </tile>
 <tile id="3910" type="wall">
  <animation>
   <frame tileid="3910" duration="170"/>
   <frame tileid="3918" duration="170"/>
   <frame tileid="3926" duration="170"/>
   <frame tileid="3934" duration="170"/>
  </animation>
 </tile>
 <tile id="3911" type="wall">
  <animation>
   <frame tileid="3911" duration="170"/>
   <frame tileid="3919" duration="170"/>
   <frame tileid="3927" duration="170"/>
   <frame tileid="3935" duration="170"/>
  </animation>
 </tile>
 <tile id="3937" type="wall">
  <animation>
   <frame tileid="3937" duration="140"/>
   <frame tileid="3941" duration="140"/>
   <frame tileid="3945" duration="140"/>
   <frame tileid="3949" duration="140"/>
  </animation>
 </tile>
 <tile id="3938" type="wall">
  <animation>
   <frame tileid="3938" duration="140"/>
   <frame tileid="3942" duration="140"/>
   <frame tileid="3946" duration="140"/>
   <frame tileid="3950" duration="140"/>
  </animation>
 </tile>
 <tile id="3968">
  <animation>
   <frame tileid="3968" duration="170"/>
   <frame tileid="3976" duration="170"/>
   <frame tileid="3984" duration="170"/>
   <frame tileid="3992" duration="170"/>
  </animation>
 </tile>
 <tile id="3969" type="wall">
  <animation>
   <frame tileid="3969" duration="170"/>
   <frame tileid="3977" duration="170"/>
   <frame tileid="3985" duration="170"/>
   <frame tileid="3993" duration="170"/>
  </animation>
 </tile>
 <tile id="3970" type="wall">
  <animation>
   <frame tileid="3970" duration="170"/>
   <frame tileid="3978" duration="170"/>
   <frame tileid="3986" duration="170"/>
   <frame tileid="3994" duration="170"/>
  </animation>
 </tile>
 <tile id="3971" type="wall">
  <animation>
   <frame tileid="3971" duration="170"/>
   <frame tileid="3979" duration="170"/>
   <frame tileid="3987" duration="170"/>
   <frame tileid="3995" duration="170"/>
  </animation>
 </tile>
 <tile id="3972" type="wall">
  <animation>
   <frame tileid="3972" duration="170"/>
   <frame tileid="3980" duration="170"/>
   <frame tileid="3988" duration="170"/>
   <frame tileid="3996" duration="170"/>
  </animation>
 </tile>
 <tile id="3973" type="wall">
  <animation>
   <frame tileid="3973" duration="170"/>
   <frame tileid="3981" duration="170"/>
   <frame tileid="3989" duration="170"/>
   <frame tileid="3997" duration="170"/>
  </animation>
 </tile>
 <tile id="3974" type="wall">
  <animation>
   <frame tileid="3974" duration="170"/>
   <frame tileid="3982" duration="170"/>
   <frame tileid="3990" duration="170"/>
   <frame tileid="3998" duration="170"/>
  </animation>
 </tile>
 <tile id="3975">
  <animation>
   <frame tileid="3975" duration="170"/>
   <frame tileid="3983" duration="170"/>
   <frame tileid="3991" duration="170"/>
   <frame tileid="3999" duration="170"/>
  </animation>
 </tile>
 <tile id="4000">
  <animation>
   <frame tileid="4000" duration="140"/>
   <frame tileid="4004" duration="140"/>
   <frame tileid="4008" duration="140"/>
   <frame tileid="4012" duration="140"/>
  </animation>
 </tile>
 <tile id="4001" type="wall">
  <animation>
   <frame tileid="4001" duration="140"/>
   <frame tileid="4005" duration="140"/>
   <frame tileid="4009" duration="140"/>
   <frame tileid="4013" duration="140"/>
  </animation>
 </tile>
 <tile id="4002" type="wall">
  <animation>
   <frame tileid="4002" duration="140"/>
   <frame tileid="4006" duration="140"/>
   <frame tileid="4010" duration="140"/>
   <frame tileid="4014" duration="140"/>
  </animation>
 </tile>
 <tile id="4003">
  <animation>
   <frame tileid="4003" duration="140"/>
   <frame tileid="4007" duration="140"/>
   <frame tileid="4011" duration="140"/>
   <frame tileid="4015" duration="140"/>
  </animation>
 </tile>
 <tile id="4033" type="wall"/>
 <tile id="4034" type="wall"/>
 <tile id="4035" type="wall"/>
 <tile id="4036" type="wall"/>
 <tile id="4037" type="wall"/>
 <tile id="4038" type="wall">
  <animation>
   <frame tileid="4038" duration="170"/>
   <frame tileid="4046" duration="170"/>
   <frame tileid="4054" duration="170"/>
   <frame tileid="4062" duration="170"/>
  </animation>
 </tile>
 <tile id="4064" type="wall">
  <animation>
   <frame tileid="4064" duration="140"/>
   <frame tileid="4068" duration="140"/>
   <frame tileid="4072" duration="140"/>
   <frame tileid="4076" duration="140"/>
  </animation>
 </tile>
 <tile id="4065" type="wall">
  <animation>
   <frame tileid="4065" duration="140"/>
   <frame tileid="4069" duration="140"/>
   <frame tileid="4073" duration="140"/>
   <frame tileid="4077" duration="140"/>
  </animation>
 </tile>
 <tile id="4066" type="wall">
  <animation>
   <frame tileid="4066" duration="140"/>
   <frame tileid="4070" duration="140"/>
   <frame tileid="4074" duration="140"/>
   <frame tileid="4078" duration="140"/>
  </animation>
 </tile>
 <tile id="4067" type="wall">
  <animation>
   <frame tileid="4067" duration="140"/>
   <frame tileid="4071" duration="140"/>
   <frame tileid="4075" duration="140"/>
   <frame tileid="4079" duration="140"/>
  </animation>
 </tile>
 <tile id="4100">
  <animation>
   <frame tileid="4100" duration="260"/>
   <frame tileid="4108" duration="260"/>
   <frame tileid="4116" duration="260"/>
   <frame tileid="4124" duration="260"/>
  </animation>
 </tile>
 <tile id="4101">
  <animation>
   <frame tileid="4101" duration="260"/>
   <frame tileid="4109" duration="260"/>
   <frame tileid="4117" duration="260"/>
   <frame tileid="4125" duration="260"/>
  </animation>
 </tile>
 <tile id="4102">
  <animation>
   <frame tileid="4102" duration="260"/>
   <frame tileid="4110" duration="260"/>
   <frame tileid="4118" duration="260"/>
   <frame tileid="4126" duration="260"/>
  </animation>
 </tile>
 <tile id="4103">
  <animation>
   <frame tileid="4103" duration="260"/>
   <frame tileid="4111" duration="260"/>
   <frame tileid="4119" duration="260"/>
   <frame tileid="4127" duration="260"/>
  </animation>
 </tile>
 <tile id="4162">
  <animation>
   <frame tileid="4162" duration="260"/>
   <frame tileid="4170" duration="260"/>
   <frame tileid="4178" duration="260"/>
   <frame tileid="4186" duration="260"/>
  </animation>
 </tile>
 <tile id="4163" type="wall">
  <animation>
   <frame tileid="4163" duration="260"/>
   <frame tileid="4171" duration="260"/>
   <frame tileid="4179" duration="260"/>
   <frame tileid="4187" duration="260"/>
  </animation>
 </tile>
 <tile id="4164" type="wall">
  <animation>
   <frame tileid="4164" duration="260"/>
   <frame tileid="4172" duration="260"/>
   <frame tileid="4180" duration="260"/>
   <frame tileid="4188" duration="260"/>
  </animation>
 </tile>
 <tile id="4165" type="wall">
  <animation>
   <frame tileid="4165" duration="260"/>
   <frame tileid="4173" duration="260"/>
   <frame tileid="4181" duration="260"/>
   <frame tileid="4189" duration="260"/>
  </animation>
 </tile>
 <tile id="4166" type="wall">
  <animation>
   <frame tileid="4166" duration="260"/>
   <frame tileid="4174" duration="260"/>
   <frame tileid="4182" duration="260"/>
   <frame tileid="4190" duration="260"/>
  </animation>
 </tile>
 <tile id="4167" type="wall">
  <animation>
   <frame tileid="4167" duration="260"/>
   <frame tileid="4175" duration="260"/>
   <frame tileid="4183" duration="260"/>
   <frame tileid="4191" duration="260"/>
  </animation>
 </tile>
 <tile id="4193">
  <animation>
   <frame tileid="4193" duration="420"/>
   <frame tileid="4203" duration="420"/>
  </animation>
 </tile>
 <tile id="4197">
  <animation>
   <frame tileid="4197" duration="420"/>
   <frame tileid="4207" duration="420"/>
  </animation>
 </tile>
 <tile id="4225">
  <animation>
   <frame tileid="4225" duration="260"/>
   <frame tileid="4233" duration="260"/>
   <frame tileid="4241" duration="260"/>
   <frame tileid="4249" duration="260"/>
  </animation>
 </tile>
 <tile id="4226" type="wall">
  <animation>
   <frame tileid="4226" duration="260"/>
   <frame tileid="4234" duration="260"/>
   <frame tileid="4242" duration="260"/>
   <frame tileid="4250" duration="260"/>
  </animation>
 </tile>
 <tile id="4227" type="wall">
  <animation>
   <frame tileid="4227" duration="260"/>
   <frame tileid="4235" duration="260"/>
   <frame tileid="4243" duration="260"/>
   <frame tileid="4251" duration="260"/>
  </animation>
 </tile>
 <tile id="4228" type="wall">
  <animation>
   <frame tileid="4228" duration="260"/>
   <frame tileid="4236" duration="260"/>
   <frame tileid="4244" duration="260"/>
   <frame tileid="4252" duration="260"/>
  </animation>
 </tile>
 <tile id="4229" type="wall">
  <animation>
   <frame tileid="4229" duration="260"/>
   <frame tileid="4237" duration="260"/>
   <frame tileid="4245" duration="260"/>
   <frame tileid="4253" duration="260"/>
  </animation>
 </tile>
 <tile id="4230" type="wall">
  <animation>
   <frame tileid="4230" duration="260"/>
   <frame tileid="4238" duration="260"/>
   <frame tileid="4246" duration="260"/>
   <frame tileid="4254" duration="260"/>
  </animation>
 </tile>
 <tile id="4231" type="wall">
  <animation>
   <frame tileid="4231" duration="260"/>
   <frame tileid="4239" duration="260"/>
   <frame tileid="4247" duration="260"/>
   <frame tileid="4255" duration="260"/>
  </animation>
 </tile>
 <tile id="4257">
  <animation>
   <frame tileid="4257" duration="420"/>
   <frame tileid="4267" duration="420"/>
  </animation>
 </tile>
 <tile id="4258">
  <animation>
   <frame tileid="4258" duration="420"/>
   <frame tileid="4268" duration="420"/>
  </animation>
 </tile>
 <tile id="4259">
  <animation>
   <frame tileid="4259" duration="420"/>
   <frame tileid="4269" duration="420"/>
  </animation>
 </tile>
 <tile id="4260">
  <animation>
   <frame tileid="4260" duration="420"/>
   <frame tileid="4270" duration="420"/>
  </animation>
 </tile>
 <tile id="4261">
  <animation>
   <frame tileid="4261" duration="420"/>
   <frame tileid="4271" duration="420"/>
  </animation>
 </tile>
 <tile id="4262">
  <animation>
   <frame tileid="4262" duration="420"/>
   <frame tileid="4272" duration="420"/>
  </animation>
 </tile>
 <tile id="4263">
  <animation>
   <frame tileid="4263" duration="420"/>
   <frame tileid="4273" duration="420"/>
  </animation>
 </tile>
 <tile id="4264">
  <animation>
   <frame tileid="4264" duration="420"/>
   <frame tileid="4274" duration="420"/>
  </animation>
 </tile>
 <tile id="4288" type="wall"/>
 <tile id="4289" type="wall"/>
 <tile id="4290" type="wall">
  <animation>
   <frame tileid="4290" duration="260"/>
   <frame tileid="4298" duration="260"/>
   <frame tileid="4306" duration="260"/>
   <frame tileid="4314" duration="260"/>
  </animation>
 </tile>
 <tile id="4291" type="wall">
  <animation>
   <frame tileid="4291" duration="260"/>
   <frame tileid="4299" duration="260"/>
   <frame tileid="4307" duration="260"/>
   <frame tileid="4315" duration="260"/>
  </animation>
 </tile>
 <tile id="4292" type="wall">
  <animation>
   <frame tileid="4292" duration="260"/>
   <frame tileid="4300" duration="260"/>
   <frame tileid="4308" duration="260"/>
   <frame tileid="4316" duration="260"/>
  </animation>
 </tile>
 <tile id="4293" type="wall">
  <animation>
   <frame tileid="4293" duration="260"/>
   <frame tileid="4301" duration="260"/>
   <frame tileid="4309" duration="260"/>
   <frame tileid="4317" duration="260"/>
  </animation>
 </tile>
 <tile id="4294" type="wall">
  <animation>
   <frame tileid="4294" duration="260"/>
   <frame tileid="4302" duration="260"/>
   <frame tileid="4310" duration="260"/>
   <frame tileid="4318" duration="260"/>
  </animation>
 </tile>
 <tile id="4295">
  <animation>
   <frame tileid="4295" duration="260"/>
   <frame tileid="4303" duration="260"/>
   <frame tileid="4311" duration="260"/>
   <frame tileid="4319" duration="260"/>
  </animation>
 </tile>
 <tile id="4321">
  <animation>
   <frame tileid="4321" duration="420"/>
   <frame tileid="4331" duration="420"/>
  </animation>
 </tile>
 <tile id="4322">
  <animation>
   <frame tileid="4322" duration="420"/>
   <frame tileid="4332" duration="420"/>
  </animation>
 </tile>
 <tile id="4323">
  <animation>
   <frame tileid="4323" duration="420"/>
   <frame tileid="4333" duration="420"/>
  </animation>
 </tile>
 <tile id="4324">
  <animation>
   <frame tileid="4324" duration="420"/>
   <frame tileid="4334" duration="420"/>
  </animation>
 </tile>
 <tile id="4325">
  <animation>
   <frame tileid="4325" duration="420"/>
   <frame tileid="4335" duration="420"/>
  </animation>
 </tile>
 <tile id="4326">
  <animation>
   <frame tileid="4326" duration="420"/>
   <frame tileid="4336" duration="420"/>
  </animation>
 </tile>
 <tile id="4327">
  <animation>
   <frame tileid="4327" duration="420"/>
   <frame tileid="4337" duration="420"/>
  </animation>
 </tile>
 <tile id="4328">
  <animation>
   <frame tileid="4328" duration="420"/>
   <frame tileid="4338" duration="420"/>
  </animation>
 </tile>
 <tile id="4352" type="wall"/>
 <tile id="4353" type="wall"/>
 <tile id="4354" type="wall"/>
 <tile id="4355" type="wall"/>
 <tile id="4356" type="wall">
  <animation>
   <frame tileid="4356" duration="260"/>
   <frame tileid="4364" duration="260"/>
   <frame tileid="4372" duration="260"/>
   <frame tileid="4380" duration="260"/>
  </animation>
 </tile>
 <tile id="4357" type="wall">
  <animation>
   <frame tileid="4357" duration="260"/>
   <frame tileid="4365" duration="260"/>
   <frame tileid="4373" duration="260"/>
   <frame tileid="4381" duration="260"/>
  </animation>
 </tile>
 <tile id="4358" type="wall">
  <animation>
   <frame tileid="4358" duration="260"/>
   <frame tileid="4366" duration="260"/>
   <frame tileid="4374" duration="260"/>
   <frame tileid="4382" duration="260"/>
  </animation>
 </tile>
 <tile id="4359" type="wall">
  <animation>
   <frame tileid="4359" duration="260"/>
   <frame tileid="4367" duration="260"/>
   <frame tileid="4375" duration="260"/>
   <frame tileid="4383" duration="260"/>
  </animation>
 </tile>
 <tile id="4384" type="wall"/>
 <tile id="4393" type="wall"/>
 <tile id="4417" type="wall"/>
 <tile id="4418" type="wall"/>
 <tile id="4419" type="wall"/>
 <tile id="4420" type="wall"/>
 <tile id="4421" type="wall"/>
 <tile id="4422" type="wall"/>
</tileset>
