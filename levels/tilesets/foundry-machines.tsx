<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-machines" tilewidth="8" tileheight="8" tilecount="5248" columns="64">
 <image source="foundry-machines.png" width="512" height="656"/>
 <tile id="7" type="wall"/>
 <tile id="8" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="72" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
 <tile id="128" type="wall"/>
 <tile id="129" type="wall"/>
 <tile id="130" type="wall"/>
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
 <tile id="141" type="wall"/>
 <tile id="142" type="wall"/>
 <tile id="143" type="wall"/>
 <tile id="192" type="wall"/>
 <tile id="193" type="wall"/>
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
 <tile id="206" type="wall"/>
 <tile id="207" type="wall"/>
 <tile id="256" type="wall"/>
 <tile id="257" type="wall"/>
 <tile id="258" type="wall"/>
 <tile id="259" type="wall"/>
 <tile id="260" type="wall"/>
 <tile id="261" type="wall"/>
 <tile id="262" type="wall"/>
 <tile id="263" type="wall">
  <animation>
   <frame tileid="263" duration="140"/>
   <frame tileid="279" duration="140"/>
   <frame tileid="295" duration="140"/>
   <frame tileid="311" duration="140"/>
  </animation>
 </tile>
 <tile id="264" type="wall">
  <animation>
   <frame tileid="264" duration="140"/>
   <frame tileid="280" duration="140"/>
   <frame tileid="296" duration="140"/>
   <frame tileid="312" duration="140"/>
  </animation>
 </tile>
 <tile id="265" type="wall"/>
 <tile id="266" type="wall"/>
 <tile id="267" type="wall"/>
 <tile id="268" type="wall"/>
 <tile id="269" type="wall"/>
 <tile id="270" type="wall"/>
 <tile id="271" type="wall"/>
 <tile id="320" type="wall"/>
 <tile id="321" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="324" type="wall"/>
 <tile id="325" type="wall">
  <animation>
   <frame tileid="325" duration="140"/>
   <frame tileid="341" duration="140"/>
   <frame tileid="357" duration="140"/>
   <frame tileid="373" duration="140"/>
  </animation>
 </tile>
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
 <tile id="330" type="wall">
  <animation>
   <frame tileid="330" duration="140"/>
   <frame tileid="346" duration="140"/>
   <frame tileid="362" duration="140"/>
   <frame tileid="378" duration="140"/>
  </animation>
 </tile>
 <tile id="331" type="wall"/>
 <tile id="332" type="wall"/>
 <tile id="333" type="wall"/>
 <tile id="334" type="wall"/>
 <tile id="335" type="wall"/>
 <tile id="384" type="wall"/>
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
 <tile id="399" type="wall"/>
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
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="776" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="836" type="wall"/>
 <tile id="837" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall"/>
 <tile id="840" type="wall"/>
 <tile id="841" type="wall"/>
 <tile id="842" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="899" type="wall"/>
 <tile id="900" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="902" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="904" type="wall"/>
 <tile id="905" type="wall"/>
 <tile id="906" type="wall"/>
 <tile id="907" type="wall"/>
 <tile id="908" type="wall"/>
 <tile id="962" type="wall"/>
 <tile id="963" type="wall"/>
 <tile id="964" type="wall"/>
 <tile id="965" type="wall"/>
 <tile id="966" type="wall"/>
 <tile id="967" type="wall"/>
 <tile id="968" type="wall"/>
 <tile id="969" type="wall"/>
 <tile id="970" type="wall"/>
 <tile id="971" type="wall"/>
 <tile id="972" type="wall"/>
 <tile id="973" type="wall"/>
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
 <tile id="1036" type="wall"/>
 <tile id="1037" type="wall"/>
 <tile id="1089" type="wall"/>
 <tile id="1090" type="wall"/>
 <tile id="1091" type="wall"/>
 <tile id="1092" type="wall"/>
 <tile id="1093" type="wall"/>
 <tile id="1094" type="wall">
  <animation>
   <frame tileid="1094" duration="140"/>
   <frame tileid="1110" duration="140"/>
   <frame tileid="1126" duration="140"/>
   <frame tileid="1142" duration="140"/>
  </animation>
 </tile>
 <tile id="1095" type="wall">
  <animation>
   <frame tileid="1095" duration="140"/>
   <frame tileid="1111" duration="140"/>
   <frame tileid="1127" duration="140"/>
   <frame tileid="1143" duration="140"/>
  </animation>
 </tile>
 <tile id="1096" type="wall">
  <animation>
   <frame tileid="1096" duration="140"/>
   <frame tileid="1112" duration="140"/>
   <frame tileid="1128" duration="140"/>
   <frame tileid="1144" duration="140"/>
  </animation>
 </tile>
 <tile id="1097" type="wall">
  <animation>
   <frame tileid="1097" duration="140"/>
   <frame tileid="1113" duration="140"/>
   <frame tileid="1129" duration="140"/>
   <frame tileid="1145" duration="140"/>
  </animation>
 </tile>
 <tile id="1098" type="wall"/>
 <tile id="1099" type="wall"/>
 <tile id="1100" type="wall"/>
 <tile id="1101" type="wall"/>
 <tile id="1102" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1155" type="wall"/>
 <tile id="1156" type="wall"/>
 <tile id="1157" type="wall">
  <animation>
   <frame tileid="1157" duration="140"/>
   <frame tileid="1173" duration="140"/>
   <frame tileid="1189" duration="140"/>
   <frame tileid="1205" duration="140"/>
  </animation>
 </tile>
 <tile id="1158" type="wall">
  <animation>
   <frame tileid="1158" duration="140"/>
   <frame tileid="1174" duration="140"/>
   <frame tileid="1190" duration="140"/>
   <frame tileid="1206" duration="140"/>
  </animation>
 </tile>
 <tile id="1159" type="wall">
  <animation>
   <frame tileid="1159" duration="140"/>
   <frame tileid="1175" duration="140"/>
   <frame tileid="1191" duration="140"/>
   <frame tileid="1207" duration="140"/>
  </animation>
 </tile>
 <tile id="1160" type="wall">
  <animation>
   <frame tileid="1160" duration="140"/>
   <frame tileid="1176" duration="140"/>
   <frame tileid="1192" duration="140"/>
   <frame tileid="1208" duration="140"/>
  </animation>
 </tile>
 <tile id="1161" type="wall">
  <animation>
   <frame tileid="1161" duration="140"/>
   <frame tileid="1177" duration="140"/>
   <frame tileid="1193" duration="140"/>
   <frame tileid="1209" duration="140"/>
  </animation>
 </tile>
 <tile id="1162" type="wall">
  <animation>
   <frame tileid="1162" duration="140"/>
   <frame tileid="1178" duration="140"/>
   <frame tileid="1194" duration="140"/>
   <frame tileid="1210" duration="140"/>
  </animation>
 </tile>
 <tile id="1163" type="wall"/>
 <tile id="1164" type="wall"/>
 <tile id="1165" type="wall"/>
 <tile id="1166" type="wall"/>
 <tile id="1216" type="wall"/>
 <tile id="1217" type="wall"/>
 <tile id="1218" type="wall"/>
 <tile id="1219" type="wall"/>
 <tile id="1220" type="wall"/>
 <tile id="1221" type="wall">
  <animation>
   <frame tileid="1221" duration="140"/>
   <frame tileid="1237" duration="140"/>
   <frame tileid="1253" duration="140"/>
   <frame tileid="1269" duration="140"/>
  </animation>
 </tile>
 <tile id="1222" type="wall">
  <animation>
   <frame tileid="1222" duration="140"/>
   <frame tileid="1238" duration="140"/>
   <frame tileid="1254" duration="140"/>
   <frame tileid="1270" duration="140"/>
  </animation>
 </tile>
 <tile id="1223" type="wall">
  <animation>
   <frame tileid="1223" duration="140"/>
   <frame tileid="1239" duration="140"/>
   <frame tileid="1255" duration="140"/>
   <frame tileid="1271" duration="140"/>
  </animation>
 </tile>
 <tile id="1224" type="wall">
  <animation>
   <frame tileid="1224" duration="140"/>
   <frame tileid="1240" duration="140"/>
   <frame tileid="1256" duration="140"/>
   <frame tileid="1272" duration="140"/>
  </animation>
 </tile>
 <tile id="1225" type="wall">
  <animation>
   <frame tileid="1225" duration="140"/>
   <frame tileid="1241" duration="140"/>
   <frame tileid="1257" duration="140"/>
   <frame tileid="1273" duration="140"/>
  </animation>
 </tile>
 <tile id="1226" type="wall">
  <animation>
   <frame tileid="1226" duration="140"/>
   <frame tileid="1242" duration="140"/>
   <frame tileid="1258" duration="140"/>
   <frame tileid="1274" duration="140"/>
  </animation>
 </tile>
 <tile id="1227" type="wall"/>
 <tile id="1228" type="wall"/>
 <tile id="1229" type="wall"/>
 <tile id="1230" type="wall"/>
 <tile id="1231" type="wall"/>
 <tile id="1280" type="wall"/>
 <tile id="1281" type="wall"/>
 <tile id="1282" type="wall"/>
 <tile id="1283" type="wall"/>
 <tile id="1284" type="wall"/>
 <tile id="1285" type="wall">
  <animation>
   <frame tileid="1285" duration="140"/>
   <frame tileid="1301" duration="140"/>
   <frame tileid="1317" duration="140"/>
   <frame tileid="1333" duration="140"/>
  </animation>
 </tile>
 <tile id="1286" type="wall">
  <animation>
   <frame tileid="1286" duration="140"/>
   <frame tileid="1302" duration="140"/>
   <frame tileid="1318" duration="140"/>
   <frame tileid="1334" duration="140"/>
  </animation>
 </tile>
 <tile id="1287" type="wall">
  <animation>
   <frame tileid="1287" duration="140"/>
   <frame tileid="1303" duration="140"/>
   <frame tileid="1319" duration="140"/>
   <frame tileid="1335" duration="140"/>
  </animation>
 </tile>
 <tile id="1288" type="wall">
  <animation>
   <frame tileid="1288" duration="140"/>
   <frame tileid="1304" duration="140"/>
   <frame tileid="1320" duration="140"/>
   <frame tileid="1336" duration="140"/>
  </animation>
 </tile>
 <tile id="1289" type="wall">
  <animation>
   <frame tileid="1289" duration="140"/>
   <frame tileid="1305" duration="140"/>
   <frame tileid="1321" duration="140"/>
   <frame tileid="1337" duration="140"/>
  </animation>
 </tile>
 <tile id="1290" type="wall">
  <animation>
   <frame tileid="1290" duration="140"/>
   <frame tileid="1306" duration="140"/>
   <frame tileid="1322" duration="140"/>
   <frame tileid="1338" duration="140"/>
  </animation>
 </tile>
 <tile id="1291" type="wall"/>
 <tile id="1292" type="wall"/>
 <tile id="1293" type="wall"/>
 <tile id="1294" type="wall"/>
 <tile id="1295" type="wall"/>
 <tile id="1344" type="wall"/>
 <tile id="1345" type="wall"/>
 <tile id="1346" type="wall"/>
 <tile id="1347" type="wall"/>
 <tile id="1348" type="wall"/>
 <tile id="1349" type="wall">
  <animation>
   <frame tileid="1349" duration="140"/>
   <frame tileid="1365" duration="140"/>
   <frame tileid="1381" duration="140"/>
   <frame tileid="1397" duration="140"/>
  </animation>
 </tile>
 <tile id="1350" type="wall">
  <animation>
   <frame tileid="1350" duration="140"/>
   <frame tileid="1366" duration="140"/>
   <frame tileid="1382" duration="140"/>
   <frame tileid="1398" duration="140"/>
  </animation>
 </tile>
 <tile id="1351" type="wall">
  <animation>
   <frame tileid="1351" duration="140"/>
   <frame tileid="1367" duration="140"/>
   <frame tileid="1383" duration="140"/>
   <frame tileid="1399" duration="140"/>
  </animation>
 </tile>
 <tile id="1352" type="wall">
  <animation>
   <frame tileid="1352" duration="140"/>
   <frame tileid="1368" duration="140"/>
   <frame tileid="1384" duration="140"/>
   <frame tileid="1400" duration="140"/>
  </animation>
 </tile>
 <tile id="1353" type="wall">
  <animation>
   <frame tileid="1353" duration="140"/>
   <frame tileid="1369" duration="140"/>
   <frame tileid="1385" duration="140"/>
   <frame tileid="1401" duration="140"/>
  </animation>
 </tile>
 <tile id="1354" type="wall">
  <animation>
   <frame tileid="1354" duration="140"/>
   <frame tileid="1370" duration="140"/>
   <frame tileid="1386" duration="140"/>
   <frame tileid="1402" duration="140"/>
  </animation>
 </tile>
 <tile id="1355" type="wall"/>
 <tile id="1356" type="wall"/>
 <tile id="1357" type="wall"/>
 <tile id="1358" type="wall"/>
 <tile id="1359" type="wall"/>
 <tile id="1408" type="wall"/>
 <tile id="1409" type="wall"/>
 <tile id="1410" type="wall"/>
 <tile id="1411" type="wall"/>
 <tile id="1412" type="wall"/>
 <tile id="1413" type="wall">
  <animation>
   <frame tileid="1413" duration="140"/>
   <frame tileid="1429" duration="140"/>
   <frame tileid="1445" duration="140"/>
   <frame tileid="1461" duration="140"/>
  </animation>
 </tile>
 <tile id="1414" type="wall">
  <animation>
   <frame tileid="1414" duration="140"/>
   <frame tileid="1430" duration="140"/>
   <frame tileid="1446" duration="140"/>
   <frame tileid="1462" duration="140"/>
  </animation>
 </tile>
 <tile id="1415" type="wall">
  <animation>
   <frame tileid="1415" duration="140"/>
   <frame tileid="1431" duration="140"/>
   <frame tileid="1447" duration="140"/>
   <frame tileid="1463" duration="140"/>
  </animation>
 </tile>
 <tile id="1416" type="wall">
  <animation>
   <frame tileid="1416" duration="140"/>
   <frame tileid="1432" duration="140"/>
   <frame tileid="1448" duration="140"/>
   <frame tileid="1464" duration="140"/>
  </animation>
 </tile>
 <tile id="1417" type="wall">
  <animation>
   <frame tileid="1417" duration="140"/>
   <frame tileid="1433" duration="140"/>
   <frame tileid="1449" duration="140"/>
   <frame tileid="1465" duration="140"/>
  </animation>
 </tile>
 <tile id="1418" type="wall">
  <animation>
   <frame tileid="1418" duration="140"/>
   <frame tileid="1434" duration="140"/>
   <frame tileid="1450" duration="140"/>
   <frame tileid="1466" duration="140"/>
  </animation>
 </tile>
 <tile id="1419" type="wall"/>
 <tile id="1420" type="wall"/>
 <tile id="1421" type="wall"/>
 <tile id="1422" type="wall"/>
 <tile id="1423" type="wall"/>
 <tile id="1472" type="wall"/>
 <tile id="1473" type="wall"/>
 <tile id="1474" type="wall"/>
 <tile id="1475" type="wall"/>
 <tile id="1476" type="wall"/>
 <tile id="1477" type="wall"/>
 <tile id="1478" type="wall"/>
 <tile id="1479" type="wall"/>
 <tile id="1480" type="wall"/>
 <tile id="1481" type="wall"/>
 <tile id="1482" type="wall"/>
 <tile id="1483" type="wall"/>
 <tile id="1484" type="wall"/>
 <tile id="1485" type="wall"/>
 <tile id="1486" type="wall"/>
 <tile id="1487" type="wall"/>
 <tile id="1536" type="wall"/>
 <tile id="1537" type="wall"/>
 <tile id="1538" type="wall"/>
 <tile id="1539" type="wall"/>
 <tile id="1540" type="wall"/>
 <tile id="1541" type="wall"/>
 <tile id="1542" type="wall"/>
 <tile id="1543" type="wall"/>
 <tile id="1544" type="wall"/>
 <tile id="1545" type="wall"/>
 <tile id="1546" type="wall"/>
 <tile id="1547" type="wall"/>
 <tile id="1585" type="wall"/>
 <tile id="1586" type="wall"/>
 <tile id="1600" type="wall"/>
 <tile id="1601" type="wall"/>
 <tile id="1602" type="wall"/>
 <tile id="1603" type="wall"/>
 <tile id="1604" type="wall"/>
 <tile id="1605" type="wall"/>
 <tile id="1606" type="wall"/>
 <tile id="1607" type="wall"/>
 <tile id="1608" type="wall"/>
 <tile id="1609" type="wall"/>
 <tile id="1610" type="wall"/>
 <tile id="1611" type="wall"/>
 <tile id="1648" type="wall"/>
 <tile id="1649" type="wall"/>
 <tile id="1650" type="wall"/>
 <tile id="1651" type="wall"/>
 <tile id="1664" type="wall"/>
 <tile id="1665" type="wall"/>
 <tile id="1667" type="wall"/>
 <tile id="1668" type="wall"/>
 <tile id="1669" type="wall"/>
 <tile id="1670" type="wall"/>
 <tile id="1671" type="wall"/>
 <tile id="1672" type="wall"/>
 <tile id="1674" type="wall"/>
 <tile id="1675" type="wall"/>
 <tile id="1712" type="wall"/>
 <tile id="1713" type="wall">
  <animation>
   <frame tileid="1713" duration="140"/>
   <frame tileid="1717" duration="140"/>
   <frame tileid="1721" duration="140"/>
   <frame tileid="1725" duration="140"/>
  </animation>
 </tile>
 <tile id="1714" type="wall">
  <animation>
   <frame tileid="1714" duration="140"/>
   <frame tileid="1718" duration="140"/>
   <frame tileid="1722" duration="140"/>
   <frame tileid="1726" duration="140"/>
  </animation>
 </tile>
 <tile id="1715" type="wall"/>
 <tile id="1728" type="wall"/>
 <tile id="1729" type="wall"/>
 <tile id="1731" type="wall"/>
 <tile id="1732" type="wall"/>
 <tile id="1733" type="wall"/>
 <tile id="1734" type="wall"/>
 <tile id="1735" type="wall"/>
 <tile id="1736" type="wall"/>
 <tile id="1738" type="wall"/>
 <tile id="1739" type="wall"/>
 <tile id="1776" type="wall"/>
 <tile id="1777" type="wall">
  <animation>
   <frame tileid="1777" duration="140"/>
   <frame tileid="1781" duration="140"/>
   <frame tileid="1785" duration="140"/>
   <frame tileid="1789" duration="140"/>
  </animation>
 </tile>
 <tile id="1778" type="wall">
  <animation>
   <frame tileid="1778" duration="140"/>
   <frame tileid="1782" duration="140"/>
   <frame tileid="1786" duration="140"/>
   <frame tileid="1790" duration="140"/>
  </animation>
 </tile>
 <tile id="1779" type="wall"/>
 <tile id="1792" type="wall"/>
 <tile id="1793" type="wall"/>
 <tile id="1794" type="wall"/>
 <tile id="1795" type="wall"/>
 <tile id="1796" type="wall"/>
 <tile id="1797" type="wall"/>
 <tile id="1798" type="wall"/>
 <tile id="1799" type="wall"/>
 <tile id="1800" type="wall"/>
 <tile id="1801" type="wall"/>
 <tile id="1802" type="wall"/>
 <tile id="1803" type="wall"/>
 <tile id="1841" type="wall">
  <animation>
   <frame tileid="1841" duration="140"/>
   <frame tileid="1845" duration="140"/>
   <frame tileid="1849" duration="140"/>
   <frame tileid="1853" duration="140"/>
  </animation>
 </tile>
 <tile id="1842" type="wall">
  <animation>
   <frame tileid="1842" duration="140"/>
   <frame tileid="1846" duration="140"/>
   <frame tileid="1850" duration="140"/>
   <frame tileid="1854" duration="140"/>
  </animation>
 </tile>
 <tile id="1856" type="wall"/>
 <tile id="1857" type="wall"/>
 <tile id="1858" type="wall"/>
 <tile id="1859" type="wall"/>
 <tile id="1860" type="wall"/>
 <tile id="1861" type="wall">
  <animation>
   <frame tileid="1861" duration="140"/>
   <frame tileid="1873" duration="140"/>
   <frame tileid="1885" duration="140"/>
   <frame tileid="1897" duration="140"/>
  </animation>
 </tile>
 <tile id="1862" type="wall">
  <animation>
   <frame tileid="1862" duration="140"/>
   <frame tileid="1874" duration="140"/>
   <frame tileid="1886" duration="140"/>
   <frame tileid="1898" duration="140"/>
  </animation>
 </tile>
 <tile id="1863" type="wall"/>
 <tile id="1864" type="wall"/>
 <tile id="1865" type="wall"/>
 <tile id="1866" type="wall"/>
 <tile id="1867" type="wall"/>
 <tile id="1905" type="wall">
  <animation>
   <frame tileid="1905" duration="140"/>
   <frame tileid="1909" duration="140"/>
   <frame tileid="1913" duration="140"/>
   <frame tileid="1917" duration="140"/>
  </animation>
 </tile>
 <tile id="1906" type="wall">
  <animation>
   <frame tileid="1906" duration="140"/>
   <frame tileid="1910" duration="140"/>
   <frame tileid="1914" duration="140"/>
   <frame tileid="1918" duration="140"/>
  </animation>
 </tile>
 <tile id="1920" type="wall"/>
 <tile id="1921" type="wall"/>
 <tile id="1922" type="wall"/>
 <tile id="1923" type="wall"/>
 <tile id="1924" type="wall"/>
 <tile id="1925" type="wall">
  <animation>
   <frame tileid="1925" duration="140"/>
   <frame tileid="1937" duration="140"/>
   <frame tileid="1949" duration="140"/>
   <frame tileid="1961" duration="140"/>
  </animation>
 </tile>
 <tile id="1926" type="wall">
  <animation>
   <frame tileid="1926" duration="140"/>
   <frame tileid="1938" duration="140"/>
   <frame tileid="1950" duration="140"/>
   <frame tileid="1962" duration="140"/>
  </animation>
 </tile>
 <tile id="1927" type="wall"/>
 <tile id="1928" type="wall"/>
 <tile id="1929" type="wall"/>
 <tile id="1930" type="wall"/>
 <tile id="1931" type="wall"/>
 <tile id="1968">
  <animation>
   <frame tileid="1968" duration="140"/>
   <frame tileid="1972" duration="140"/>
   <frame tileid="1976" duration="140"/>
   <frame tileid="1980" duration="140"/>
  </animation>
 </tile>
 <tile id="1969" type="wall">
  <animation>
   <frame tileid="1969" duration="140"/>
   <frame tileid="1973" duration="140"/>
   <frame tileid="1977" duration="140"/>
   <frame tileid="1981" duration="140"/>
  </animation>
 </tile>
 <tile id="1970" type="wall">
  <animation>
   <frame tileid="1970" duration="140"/>
   <frame tileid="1974" duration="140"/>
   <frame tileid="1978" duration="140"/>
   <frame tileid="1982" duration="140"/>
  </animation>
 </tile>
 <tile id="1971">
  <animation>
   <frame tileid="1971" duration="140"/>
   <frame tileid="1975" duration="140"/>
   <frame tileid="1979" duration="140"/>
   <frame tileid="1983" duration="140"/>
  </animation>
 </tile>
 <tile id="1984" type="wall"/>
 <tile id="1985" type="wall"/>
 <tile id="1987" type="wall"/>
 <tile id="1988" type="wall"/>
 <tile id="1989" type="wall">
  <animation>
   <frame tileid="1989" duration="140"/>
   <frame tileid="2001" duration="140"/>
   <frame tileid="2013" duration="140"/>
   <frame tileid="2025" duration="140"/>
  </animation>
 </tile>
 <tile id="1990" type="wall">
  <animation>
   <frame tileid="1990" duration="140"/>
   <frame tileid="2002" duration="140"/>
   <frame tileid="2014" duration="140"/>
   <frame tileid="2026" duration="140"/>
  </animation>
 </tile>
 <tile id="1991" type="wall"/>
 <tile id="1992" type="wall"/>
 <tile id="1994" type="wall"/>
 <tile id="1995" type="wall"/>
 <tile id="2032" type="wall">
  <animation>
   <frame tileid="2032" duration="140"/>
   <frame tileid="2036" duration="140"/>
   <frame tileid="2040" duration="140"/>
   <frame tileid="2044" duration="140"/>
  </animation>
 </tile>
 <tile id="2033" type="wall">
  <animation>
   <frame tileid="2033" duration="140"/>
   <frame tileid="2037" duration="140"/>
   <frame tileid="2041" duration="140"/>
   <frame tileid="2045" duration="140"/>
  </animation>
 </tile>
 <tile id="2034" type="wall">
  <animation>
   <frame tileid="2034" duration="140"/>
   <frame tileid="2038" duration="140"/>
   <frame tileid="2042" duration="140"/>
   <frame tileid="2046" duration="140"/>
  </animation>
 </tile>
 <tile id="2035" type="wall">
  <animation>
   <frame tileid="2035" duration="140"/>
   <frame tileid="2039" duration="140"/>
   <frame tileid="2043" duration="140"/>
   <frame tileid="2047" duration="140"/>
  </animation>
 </tile>
 <tile id="2048" type="wall"/>
 <tile id="2049" type="wall"/>
 <tile id="2052" type="wall"/>
 <tile id="2053" type="wall">
  <animation>
   <frame tileid="2053" duration="140"/>
   <frame tileid="2065" duration="140"/>
   <frame tileid="2077" duration="140"/>
   <frame tileid="2089" duration="140"/>
  </animation>
 </tile>
 <tile id="2054" type="wall">
  <animation>
   <frame tileid="2054" duration="140"/>
   <frame tileid="2066" duration="140"/>
   <frame tileid="2078" duration="140"/>
   <frame tileid="2090" duration="140"/>
  </animation>
 </tile>
 <tile id="2055" type="wall"/>
 <tile id="2058" type="wall"/>
 <tile id="2059" type="wall"/>
 <tile id="2112" type="wall"/>
 <tile id="2113" type="wall"/>
 <tile id="2117" type="wall">
  <animation>
   <frame tileid="2117" duration="140"/>
   <frame tileid="2129" duration="140"/>
   <frame tileid="2141" duration="140"/>
   <frame tileid="2153" duration="140"/>
  </animation>
 </tile>
 <tile id="2118" type="wall">
  <animation>
   <frame tileid="2118" duration="140"/>
   <frame tileid="2130" duration="140"/>
   <frame tileid="2142" duration="140"/>
   <frame tileid="2154" duration="140"/>
  </animation>
 </tile>
 <tile id="2122" type="wall"/>
 <tile id="2123" type="wall"/>
 <tile id="2176" type="wall"/>
 <tile id="2177" type="wall"/>
 <tile id="2178" type="wall"/>
 <tile id="2180">
  <animation>
   <frame tileid="2180" duration="140"/>
   <frame tileid="2192" duration="140"/>
   <frame tileid="2204" duration="140"/>
   <frame tileid="2216" duration="140"/>
  </animation>
 </tile>
 <tile id="2181" type="wall">
  <animation>
   <frame tileid="2181" duration="140"/>
   <frame tileid="2193" duration="140"/>
   <frame tileid="2205" duration="140"/>
   <frame tileid="2217" duration="140"/>
  </animation>
 </tile>
 <tile id="2182" type="wall">
  <animation>
   <frame tileid="2182" duration="140"/>
   <frame tileid="2194" duration="140"/>
   <frame tileid="2206" duration="140"/>
   <frame tileid="2218" duration="140"/>
  </animation>
 </tile>
 <tile id="2183">
  <animation>
   <frame tileid="2183" duration="140"/>
   <frame tileid="2195" duration="140"/>
   <frame tileid="2207" duration="140"/>
   <frame tileid="2219" duration="140"/>
  </animation>
 </tile>
 <tile id="2185" type="wall"/>
 <tile id="2186" type="wall"/>
 <tile id="2187" type="wall"/>
 <tile id="2240" type="wall"/>
 <tile id="2241" type="wall"/>
 <tile id="2244">
  <animation>
   <frame tileid="2244" duration="140"/>
   <frame tileid="2256" duration="140"/>
   <frame tileid="2268" duration="140"/>
   <frame tileid="2280" duration="140"/>
  </animation>
 </tile>
 <tile id="2245" type="wall">
  <animation>
   <frame tileid="2245" duration="140"/>
   <frame tileid="2257" duration="140"/>
   <frame tileid="2269" duration="140"/>
   <frame tileid="2281" duration="140"/>
  </animation>
 </tile>
 <tile id="2246" type="wall">
  <animation>
   <frame tileid="2246" duration="140"/>
   <frame tileid="2258" duration="140"/>
   <frame tileid="2270" duration="140"/>
   <frame tileid="2282" duration="140"/>
  </animation>
 </tile>
 <tile id="2247">
  <animation>
   <frame tileid="2247" duration="140"/>
   <frame tileid="2259" duration="140"/>
   <frame tileid="2271" duration="140"/>
   <frame tileid="2283" duration="140"/>
  </animation>
 </tile>
 <tile id="2250" type="wall"/>
 <tile id="2251" type="wall"/>
 <tile id="2305">
  <animation>
   <frame tileid="2305" duration="150"/>
   <frame tileid="2313" duration="150"/>
   <frame tileid="2321" duration="150"/>
   <frame tileid="2329" duration="150"/>
  </animation>
 </tile>
 <tile id="2306">
  <animation>
   <frame tileid="2306" duration="150"/>
   <frame tileid="2314" duration="150"/>
   <frame tileid="2322" duration="150"/>
   <frame tileid="2330" duration="150"/>
  </animation>
 </tile>
 <tile id="2307">
  <animation>
   <frame tileid="2307" duration="150"/>
   <frame tileid="2315" duration="150"/>
   <frame tileid="2323" duration="150"/>
   <frame tileid="2331" duration="150"/>
  </animation>
 </tile>
 <tile id="2308">
  <animation>
   <frame tileid="2308" duration="150"/>
   <frame tileid="2316" duration="150"/>
   <frame tileid="2324" duration="150"/>
   <frame tileid="2332" duration="150"/>
  </animation>
 </tile>
 <tile id="2309">
  <animation>
   <frame tileid="2309" duration="150"/>
   <frame tileid="2317" duration="150"/>
   <frame tileid="2325" duration="150"/>
   <frame tileid="2333" duration="150"/>
  </animation>
 </tile>
 <tile id="2310">
  <animation>
   <frame tileid="2310" duration="150"/>
   <frame tileid="2318" duration="150"/>
   <frame tileid="2326" duration="150"/>
   <frame tileid="2334" duration="150"/>
  </animation>
 </tile>
 <tile id="2368">
  <animation>
   <frame tileid="2368" duration="150"/>
   <frame tileid="2376" duration="150"/>
   <frame tileid="2384" duration="150"/>
   <frame tileid="2392" duration="150"/>
  </animation>
 </tile>
 <tile id="2369">
  <animation>
   <frame tileid="2369" duration="150"/>
   <frame tileid="2377" duration="150"/>
   <frame tileid="2385" duration="150"/>
   <frame tileid="2393" duration="150"/>
  </animation>
 </tile>
 <tile id="2370">
  <animation>
   <frame tileid="2370" duration="150"/>
   <frame tileid="2378" duration="150"/>
   <frame tileid="2386" duration="150"/>
   <frame tileid="2394" duration="150"/>
  </animation>
 </tile>
 <tile id="2371">
  <animation>
   <frame tileid="2371" duration="150"/>
   <frame tileid="2379" duration="150"/>
   <frame tileid="2387" duration="150"/>
   <frame tileid="2395" duration="150"/>
  </animation>
 </tile>
 <tile id="2372">
  <animation>
   <frame tileid="2372" duration="150"/>
   <frame tileid="2380" duration="150"/>
   <frame tileid="2388" duration="150"/>
   <frame tileid="2396" duration="150"/>
  </animation>
 </tile>
 <tile id="2373">
  <animation>
   <frame tileid="2373" duration="150"/>
   <frame tileid="2381" duration="150"/>
   <frame tileid="2389" duration="150"/>
   <frame tileid="2397" duration="150"/>
  </animation>
 </tile>
 <tile id="2374">
  <animation>
   <frame tileid="2374" duration="150"/>
   <frame tileid="2382" duration="150"/>
   <frame tileid="2390" duration="150"/>
   <frame tileid="2398" duration="150"/>
  </animation>
 </tile>
 <tile id="2375">
  <animation>
   <frame tileid="2375" duration="150"/>
   <frame tileid="2383" duration="150"/>
   <frame tileid="2391" duration="150"/>
   <frame tileid="2399" duration="150"/>
  </animation>
 </tile>
 <tile id="2432">
  <animation>
   <frame tileid="2432" duration="150"/>
   <frame tileid="2440" duration="150"/>
   <frame tileid="2448" duration="150"/>
   <frame tileid="2456" duration="150"/>
  </animation>
 </tile>
 <tile id="2433">
  <animation>
   <frame tileid="2433" duration="150"/>
   <frame tileid="2441" duration="150"/>
   <frame tileid="2449" duration="150"/>
   <frame tileid="2457" duration="150"/>
  </animation>
 </tile>
 <tile id="2434">
  <animation>
   <frame tileid="2434" duration="150"/>
   <frame tileid="2442" duration="150"/>
   <frame tileid="2450" duration="150"/>
   <frame tileid="2458" duration="150"/>
  </animation>
 </tile>
 <tile id="2435">
  <animation>
   <frame tileid="2435" duration="150"/>
   <frame tileid="2443" duration="150"/>
   <frame tileid="2451" duration="150"/>
   <frame tileid="2459" duration="150"/>
  </animation>
 </tile>
 <tile id="2436">
  <animation>
   <frame tileid="2436" duration="150"/>
   <frame tileid="2444" duration="150"/>
   <frame tileid="2452" duration="150"/>
   <frame tileid="2460" duration="150"/>
  </animation>
 </tile>
 <tile id="2437">
  <animation>
   <frame tileid="2437" duration="150"/>
   <frame tileid="2445" duration="150"/>
   <frame tileid="2453" duration="150"/>
   <frame tileid="2461" duration="150"/>
  </animation>
 </tile>
 <tile id="2438">
  <animation>
   <frame tileid="2438" duration="150"/>
   <frame tileid="2446" duration="150"/>
   <frame tileid="2454" duration="150"/>
   <frame tileid="2462" duration="150"/>
  </animation>
 </tile>
 <tile id="2439">
  <animation>
   <frame tileid="2439" duration="150"/>
   <frame tileid="2447" duration="150"/>
   <frame tileid="2455" duration="150"/>
   <frame tileid="2463" duration="150"/>
  </animation>
 </tile>
 <tile id="2496">
  <animation>
   <frame tileid="2496" duration="150"/>
   <frame tileid="2504" duration="150"/>
   <frame tileid="2512" duration="150"/>
   <frame tileid="2520" duration="150"/>
  </animation>
 </tile>
 <tile id="2497">
  <animation>
   <frame tileid="2497" duration="150"/>
   <frame tileid="2505" duration="150"/>
   <frame tileid="2513" duration="150"/>
   <frame tileid="2521" duration="150"/>
  </animation>
 </tile>
 <tile id="2498">
  <animation>
   <frame tileid="2498" duration="150"/>
   <frame tileid="2506" duration="150"/>
   <frame tileid="2514" duration="150"/>
   <frame tileid="2522" duration="150"/>
  </animation>
 </tile>
 <tile id="2499">
  <animation>
   <frame tileid="2499" duration="150"/>
   <frame tileid="2507" duration="150"/>
   <frame tileid="2515" duration="150"/>
   <frame tileid="2523" duration="150"/>
  </animation>
 </tile>
 <tile id="2500">
  <animation>
   <frame tileid="2500" duration="150"/>
   <frame tileid="2508" duration="150"/>
   <frame tileid="2516" duration="150"/>
   <frame tileid="2524" duration="150"/>
  </animation>
 </tile>
 <tile id="2501">
  <animation>
   <frame tileid="2501" duration="150"/>
   <frame tileid="2509" duration="150"/>
   <frame tileid="2517" duration="150"/>
   <frame tileid="2525" duration="150"/>
  </animation>
 </tile>
 <tile id="2502">
  <animation>
   <frame tileid="2502" duration="150"/>
   <frame tileid="2510" duration="150"/>
   <frame tileid="2518" duration="150"/>
   <frame tileid="2526" duration="150"/>
  </animation>
 </tile>
 <tile id="2503">
  <animation>
   <frame tileid="2503" duration="150"/>
   <frame tileid="2511" duration="150"/>
   <frame tileid="2519" duration="150"/>
   <frame tileid="2527" duration="150"/>
  </animation>
 </tile>
 <tile id="2529" type="wall"/>
 <tile id="2530" type="wall"/>
 <tile id="2531" type="wall"/>
 <tile id="2532" type="wall"/>
 <tile id="2533" type="wall"/>
 <tile id="2534" type="wall"/>
 <tile id="2560">
  <animation>
   <frame tileid="2560" duration="150"/>
   <frame tileid="2568" duration="150"/>
   <frame tileid="2576" duration="150"/>
   <frame tileid="2584" duration="150"/>
  </animation>
 </tile>
 <tile id="2561">
  <animation>
   <frame tileid="2561" duration="150"/>
   <frame tileid="2569" duration="150"/>
   <frame tileid="2577" duration="150"/>
   <frame tileid="2585" duration="150"/>
  </animation>
 </tile>
 <tile id="2562">
  <animation>
   <frame tileid="2562" duration="150"/>
   <frame tileid="2570" duration="150"/>
   <frame tileid="2578" duration="150"/>
   <frame tileid="2586" duration="150"/>
  </animation>
 </tile>
 <tile id="2563">
  <animation>
   <frame tileid="2563" duration="150"/>
   <frame tileid="2571" duration="150"/>
   <frame tileid="2579" duration="150"/>
   <frame tileid="2587" duration="150"/>
  </animation>
 </tile>
 <tile id="2564">
  <animation>
   <frame tileid="2564" duration="150"/>
   <frame tileid="2572" duration="150"/>
   <frame tileid="2580" duration="150"/>
   <frame tileid="2588" duration="150"/>
  </animation>
 </tile>
 <tile id="2565">
  <animation>
   <frame tileid="2565" duration="150"/>
   <frame tileid="2573" duration="150"/>
   <frame tileid="2581" duration="150"/>
   <frame tileid="2589" duration="150"/>
  </animation>
 </tile>
 <tile id="2566">
  <animation>
   <frame tileid="2566" duration="150"/>
   <frame tileid="2574" duration="150"/>
   <frame tileid="2582" duration="150"/>
   <frame tileid="2590" duration="150"/>
  </animation>
 </tile>
 <tile id="2567">
  <animation>
   <frame tileid="2567" duration="150"/>
   <frame tileid="2575" duration="150"/>
   <frame tileid="2583" duration="150"/>
   <frame tileid="2591" duration="150"/>
  </animation>
 </tile>
 <tile id="2593" type="wall"/>
 <tile id="2594" type="wall"/>
 <tile id="2595" type="wall"/>
 <tile id="2596" type="wall"/>
 <tile id="2597" type="wall"/>
 <tile id="2598" type="wall"/>
 <tile id="2624">
  <animation>
   <frame tileid="2624" duration="150"/>
   <frame tileid="2632" duration="150"/>
   <frame tileid="2640" duration="150"/>
   <frame tileid="2648" duration="150"/>
  </animation>
 </tile>
 <tile id="2625">
  <animation>
   <frame tileid="2625" duration="150"/>
   <frame tileid="2633" duration="150"/>
   <frame tileid="2641" duration="150"/>
   <frame tileid="2649" duration="150"/>
  </animation>
 </tile>
 <tile id="2626">
  <animation>
   <frame tileid="2626" duration="150"/>
   <frame tileid="2634" duration="150"/>
   <frame tileid="2642" duration="150"/>
   <frame tileid="2650" duration="150"/>
  </animation>
 </tile>
 <tile id="2627">
  <animation>
   <frame tileid="2627" duration="150"/>
   <frame tileid="2635" duration="150"/>
   <frame tileid="2643" duration="150"/>
   <frame tileid="2651" duration="150"/>
  </animation>
 </tile>
 <tile id="2628">
  <animation>
   <frame tileid="2628" duration="150"/>
   <frame tileid="2636" duration="150"/>
   <frame tileid="2644" duration="150"/>
   <frame tileid="2652" duration="150"/>
  </animation>
 </tile>
 <tile id="2629">
  <animation>
   <frame tileid="2629" duration="150"/>
   <frame tileid="2637" duration="150"/>
   <frame tileid="2645" duration="150"/>
   <frame tileid="2653" duration="150"/>
  </animation>
 </tile>
 <tile id="2630">
  <animation>
   <frame tileid="2630" duration="150"/>
   <frame tileid="2638" duration="150"/>
   <frame tileid="2646" duration="150"/>
   <frame tileid="2654" duration="150"/>
  </animation>
 </tile>
 <tile id="2631">
  <animation>
   <frame tileid="2631" duration="150"/>
   <frame tileid="2639" duration="150"/>
   <frame tileid="2647" duration="150"/>
   <frame tileid="2655" duration="150"/>
  </animation>
 </tile>
 <tile id="2656" type="wall"/>
 <tile id="2657" type="wall"/>
 <tile id="2658" type="wall"/>
 <tile id="2659" type="wall">
  <animation>
   <frame tileid="2659" duration="140"/>
   <frame tileid="2667" duration="140"/>
   <frame tileid="2675" duration="140"/>
   <frame tileid="2683" duration="140"/>
  </animation>
 </tile>
 <tile id="2660" type="wall">
  <animation>
   <frame tileid="2660" duration="140"/>
   <frame tileid="2668" duration="140"/>
   <frame tileid="2676" duration="140"/>
   <frame tileid="2684" duration="140"/>
  </animation>
 </tile>
 <tile id="2661" type="wall"/>
 <tile id="2662" type="wall"/>
 <tile id="2663" type="wall"/>
 <tile id="2688">
  <animation>
   <frame tileid="2688" duration="150"/>
   <frame tileid="2696" duration="150"/>
   <frame tileid="2704" duration="150"/>
   <frame tileid="2712" duration="150"/>
  </animation>
 </tile>
 <tile id="2689">
  <animation>
   <frame tileid="2689" duration="150"/>
   <frame tileid="2697" duration="150"/>
   <frame tileid="2705" duration="150"/>
   <frame tileid="2713" duration="150"/>
  </animation>
 </tile>
 <tile id="2690">
  <animation>
   <frame tileid="2690" duration="150"/>
   <frame tileid="2698" duration="150"/>
   <frame tileid="2706" duration="150"/>
   <frame tileid="2714" duration="150"/>
  </animation>
 </tile>
 <tile id="2691">
  <animation>
   <frame tileid="2691" duration="150"/>
   <frame tileid="2699" duration="150"/>
   <frame tileid="2707" duration="150"/>
   <frame tileid="2715" duration="150"/>
  </animation>
 </tile>
 <tile id="2692">
  <animation>
   <frame tileid="2692" duration="150"/>
   <frame tileid="2700" duration="150"/>
   <frame tileid="2708" duration="150"/>
   <frame tileid="2716" duration="150"/>
  </animation>
 </tile>
 <tile id="2693">
  <animation>
   <frame tileid="2693" duration="150"/>
   <frame tileid="2701" duration="150"/>
   <frame tileid="2709" duration="150"/>
   <frame tileid="2717" duration="150"/>
  </animation>
 </tile>
 <tile id="2694">
  <animation>
   <frame tileid="2694" duration="150"/>
   <frame tileid="2702" duration="150"/>
   <frame tileid="2710" duration="150"/>
   <frame tileid="2718" duration="150"/>
  </animation>
 </tile>
 <tile id="2695">
  <animation>
   <frame tileid="2695" duration="150"/>
   <frame tileid="2703" duration="150"/>
   <frame tileid="2711" duration="150"/>
   <frame tileid="2719" duration="150"/>
  </animation>
 </tile>
 <tile id="2720" type="wall"/>
 <tile id="2721" type="wall"/>
 <tile id="2722" type="wall">
  <animation>
   <frame tileid="2722" duration="140"/>
   <frame tileid="2730" duration="140"/>
   <frame tileid="2738" duration="140"/>
   <frame tileid="2746" duration="140"/>
  </animation>
 </tile>
 <tile id="2723" type="wall">
  <animation>
   <frame tileid="2723" duration="140"/>
   <frame tileid="2731" duration="140"/>
   <frame tileid="2739" duration="140"/>
   <frame tileid="2747" duration="140"/>
  </animation>
 </tile>
 <tile id="2724" type="wall">
  <animation>
   <frame tileid="2724" duration="140"/>
   <frame tileid="2732" duration="140"/>
   <frame tileid="2740" duration="140"/>
   <frame tileid="2748" duration="140"/>
  </animation>
 </tile>
 <tile id="2725" type="wall">
  <animation>
   <frame tileid="2725" duration="140"/>
   <frame tileid="2733" duration="140"/>
   <frame tileid="2741" duration="140"/>
   <frame tileid="2749" duration="140"/>
  </animation>
 </tile>
 <tile id="2726" type="wall"/>
 <tile id="2727" type="wall"/>
 <tile id="2753">
  <animation>
   <frame tileid="2753" duration="150"/>
   <frame tileid="2761" duration="150"/>
   <frame tileid="2769" duration="150"/>
   <frame tileid="2777" duration="150"/>
  </animation>
 </tile>
 <tile id="2754">
  <animation>
   <frame tileid="2754" duration="150"/>
   <frame tileid="2762" duration="150"/>
   <frame tileid="2770" duration="150"/>
   <frame tileid="2778" duration="150"/>
  </animation>
 </tile>
 <tile id="2755">
  <animation>
   <frame tileid="2755" duration="150"/>
   <frame tileid="2763" duration="150"/>
   <frame tileid="2771" duration="150"/>
   <frame tileid="2779" duration="150"/>
  </animation>
 </tile>
 <tile id="2756">
  <animation>
   <frame tileid="2756" duration="150"/>
   <frame tileid="2764" duration="150"/>
   <frame tileid="2772" duration="150"/>
   <frame tileid="2780" duration="150"/>
  </animation>
 </tile>
 <tile id="2757">
  <animation>
   <frame tileid="2757" duration="150"/>
   <frame tileid="2765" duration="150"/>
   <frame tileid="2773" duration="150"/>
   <frame tileid="2781" duration="150"/>
  </animation>
 </tile>
 <tile id="2758">
  <animation>
   <frame tileid="2758" duration="150"/>
   <frame tileid="2766" duration="150"/>
   <frame tileid="2774" duration="150"/>
   <frame tileid="2782" duration="150"/>
  </animation>
 </tile>
 <tile id="2784" type="wall"/>
 <tile id="2785" type="wall"/>
 <tile id="2786" type="wall">
  <animation>
   <frame tileid="2786" duration="140"/>
   <frame tileid="2794" duration="140"/>
   <frame tileid="2802" duration="140"/>
   <frame tileid="2810" duration="140"/>
  </animation>
 </tile>
 <tile id="2787" type="wall">
  <animation>
   <frame tileid="2787" duration="140"/>
   <frame tileid="2795" duration="140"/>
   <frame tileid="2803" duration="140"/>
   <frame tileid="2811" duration="140"/>
  </animation>
 </tile>
 <tile id="2788" type="wall">
  <animation>
   <frame tileid="2788" duration="140"/>
   <frame tileid="2796" duration="140"/>
   <frame tileid="2804" duration="140"/>
   <frame tileid="2812" duration="140"/>
  </animation>
 </tile>
 <tile id="2789" type="wall">
  <animation>
   <frame tileid="2789" duration="140"/>
   <frame tileid="2797" duration="140"/>
   <frame tileid="2805" duration="140"/>
   <frame tileid="2813" duration="140"/>
  </animation>
 </tile>
 <tile id="2790" type="wall"/>
 <tile id="2791" type="wall"/>
 <tile id="2848" type="wall"/>
 <tile id="2849" type="wall"/>
 <tile id="2850" type="wall">
  <animation>
   <frame tileid="2850" duration="140"/>
   <frame tileid="2858" duration="140"/>
   <frame tileid="2866" duration="140"/>
   <frame tileid="2874" duration="140"/>
  </animation>
 </tile>
 <tile id="2851" type="wall">
  <animation>
   <frame tileid="2851" duration="140"/>
   <frame tileid="2859" duration="140"/>
   <frame tileid="2867" duration="140"/>
   <frame tileid="2875" duration="140"/>
  </animation>
 </tile>
 <tile id="2852" type="wall">
  <animation>
   <frame tileid="2852" duration="140"/>
   <frame tileid="2860" duration="140"/>
   <frame tileid="2868" duration="140"/>
   <frame tileid="2876" duration="140"/>
  </animation>
 </tile>
 <tile id="2853" type="wall">
  <animation>
   <frame tileid="2853" duration="140"/>
   <frame tileid="2861" duration="140"/>
   <frame tileid="2869" duration="140"/>
   <frame tileid="2877" duration="140"/>
  </animation>
 </tile>
 <tile id="2854" type="wall"/>
 <tile id="2855" type="wall"/>
 <tile id="2882" type="wall"/>
 <tile id="2883" type="wall"/>
 <tile id="2884" type="wall"/>
 <tile id="2885" type="wall"/>
 <tile id="2912" type="wall"/>
 <tile id="2913" type="wall"/>
 <tile id="2914" type="wall"/>
 <tile id="2915" type="wall"/>
 <tile id="2916" type="wall"/>
 <tile id="2917" type="wall"/>
 <tile id="2918" type="wall"/>
 <tile id="2919" type="wall"/>
 <tile id="2946" type="wall"/>
 <tile id="2947" type="wall"/>
 <tile id="2948" type="wall"/>
 <tile id="2949" type="wall"/>
 <tile id="3009" type="wall"/>
 <tile id="3010" type="wall"/>
 <tile id="3011" type="wall"/>
 <tile id="3012" type="wall"/>
 <tile id="3013" type="wall"/>
 <tile id="3076">
  <animation>
   <frame tileid="3076" duration="90"/>
   <frame tileid="3090" duration="90"/>
   <frame tileid="3104" duration="90"/>
   <frame tileid="3118" duration="90"/>
  </animation>
 </tile>
 <tile id="3077">
  <animation>
   <frame tileid="3077" duration="90"/>
   <frame tileid="3091" duration="90"/>
   <frame tileid="3105" duration="90"/>
   <frame tileid="3119" duration="90"/>
  </animation>
 </tile>
 <tile id="3078">
  <animation>
   <frame tileid="3078" duration="90"/>
   <frame tileid="3092" duration="90"/>
   <frame tileid="3106" duration="90"/>
   <frame tileid="3120" duration="90"/>
  </animation>
 </tile>
 <tile id="3079">
  <animation>
   <frame tileid="3079" duration="90"/>
   <frame tileid="3093" duration="90"/>
   <frame tileid="3107" duration="90"/>
   <frame tileid="3121" duration="90"/>
  </animation>
 </tile>
 <tile id="3080">
  <animation>
   <frame tileid="3080" duration="90"/>
   <frame tileid="3094" duration="90"/>
   <frame tileid="3108" duration="90"/>
   <frame tileid="3122" duration="90"/>
  </animation>
 </tile>
 <tile id="3081">
  <animation>
   <frame tileid="3081" duration="90"/>
   <frame tileid="3095" duration="90"/>
   <frame tileid="3109" duration="90"/>
   <frame tileid="3123" duration="90"/>
  </animation>
 </tile>
 <tile id="3082">
  <animation>
   <frame tileid="3082" duration="90"/>
   <frame tileid="3096" duration="90"/>
   <frame tileid="3110" duration="90"/>
   <frame tileid="3124" duration="90"/>
  </animation>
 </tile>
 <tile id="3138">
  <animation>
   <frame tileid="3138" duration="90"/>
   <frame tileid="3152" duration="90"/>
   <frame tileid="3166" duration="90"/>
   <frame tileid="3180" duration="90"/>
  </animation>
 </tile>
 <tile id="3139">
  <animation>
   <frame tileid="3139" duration="90"/>
   <frame tileid="3153" duration="90"/>
   <frame tileid="3167" duration="90"/>
   <frame tileid="3181" duration="90"/>
  </animation>
 </tile>
 <tile id="3140">
  <animation>
   <frame tileid="3140" duration="90"/>
   <frame tileid="3154" duration="90"/>
   <frame tileid="3168" duration="90"/>
   <frame tileid="3182" duration="90"/>
  </animation>
 </tile>
 <tile id="3141">
  <animation>
   <frame tileid="3141" duration="90"/>
   <frame tileid="3155" duration="90"/>
   <frame tileid="3169" duration="90"/>
   <frame tileid="3183" duration="90"/>
  </animation>
 </tile>
 <tile id="3142">
  <animation>
   <frame tileid="3142" duration="90"/>
   <frame tileid="3156" duration="90"/>
   <frame tileid="3170" duration="90"/>
   <frame tileid="3184" duration="90"/>
  </animation>
 </tile>
 <tile id="3143">
  <animation>
   <frame tileid="3143" duration="90"/>
   <frame tileid="3157" duration="90"/>
   <frame tileid="3171" duration="90"/>
   <frame tileid="3185" duration="90"/>
  </animation>
 </tile>
 <tile id="3144">
  <animation>
   <frame tileid="3144" duration="90"/>
   <frame tileid="3158" duration="90"/>
   <frame tileid="3172" duration="90"/>
   <frame tileid="3186" duration="90"/>
  </animation>
 </tile>
 <tile id="3145">
  <animation>
   <frame tileid="3145" duration="90"/>
   <frame tileid="3159" duration="90"/>
   <frame tileid="3173" duration="90"/>
   <frame tileid="3187" duration="90"/>
  </animation>
 </tile>
 <tile id="3146">
  <animation>
   <frame tileid="3146" duration="90"/>
   <frame tileid="3160" duration="90"/>
   <frame tileid="3174" duration="90"/>
   <frame tileid="3188" duration="90"/>
  </animation>
 </tile>
 <tile id="3202">
  <animation>
   <frame tileid="3202" duration="90"/>
   <frame tileid="3216" duration="90"/>
   <frame tileid="3230" duration="90"/>
   <frame tileid="3244" duration="90"/>
  </animation>
 </tile>
 <tile id="3203">
  <animation>
   <frame tileid="3203" duration="90"/>
   <frame tileid="3217" duration="90"/>
   <frame tileid="3231" duration="90"/>
   <frame tileid="3245" duration="90"/>
  </animation>
 </tile>
 <tile id="3205">
  <animation>
   <frame tileid="3205" duration="90"/>
   <frame tileid="3219" duration="90"/>
   <frame tileid="3233" duration="90"/>
   <frame tileid="3247" duration="90"/>
  </animation>
 </tile>
 <tile id="3206">
  <animation>
   <frame tileid="3206" duration="90"/>
   <frame tileid="3220" duration="90"/>
   <frame tileid="3234" duration="90"/>
   <frame tileid="3248" duration="90"/>
  </animation>
 </tile>
 <tile id="3207">
  <animation>
   <frame tileid="3207" duration="90"/>
   <frame tileid="3221" duration="90"/>
   <frame tileid="3235" duration="90"/>
   <frame tileid="3249" duration="90"/>
  </animation>
 </tile>
 <tile id="3208">
  <animation>
   <frame tileid="3208" duration="90"/>
   <frame tileid="3222" duration="90"/>
   <frame tileid="3236" duration="90"/>
   <frame tileid="3250" duration="90"/>
  </animation>
 </tile>
 <tile id="3210">
  <animation>
   <frame tileid="3210" duration="90"/>
   <frame tileid="3224" duration="90"/>
   <frame tileid="3238" duration="90"/>
   <frame tileid="3252" duration="90"/>
  </animation>
 </tile>
 <tile id="3264" type="wall"/>
 <tile id="3265" type="wall"/>
 <tile id="3266" type="wall"/>
 <tile id="3267" type="wall"/>
 <tile id="3268" type="wall">
  <animation>
   <frame tileid="3268" duration="90"/>
   <frame tileid="3282" duration="90"/>
   <frame tileid="3296" duration="90"/>
   <frame tileid="3310" duration="90"/>
  </animation>
 </tile>
 <tile id="3269" type="wall">
  <animation>
   <frame tileid="3269" duration="90"/>
   <frame tileid="3283" duration="90"/>
   <frame tileid="3297" duration="90"/>
   <frame tileid="3311" duration="90"/>
  </animation>
 </tile>
 <tile id="3270" type="wall">
  <animation>
   <frame tileid="3270" duration="90"/>
   <frame tileid="3284" duration="90"/>
   <frame tileid="3298" duration="90"/>
   <frame tileid="3312" duration="90"/>
  </animation>
 </tile>
 <tile id="3271" type="wall">
  <animation>
   <frame tileid="3271" duration="90"/>
   <frame tileid="3285" duration="90"/>
   <frame tileid="3299" duration="90"/>
   <frame tileid="3313" duration="90"/>
  </animation>
 </tile>
 <tile id="3272" type="wall">
  <animation>
   <frame tileid="3272" duration="90"/>
   <frame tileid="3286" duration="90"/>
   <frame tileid="3300" duration="90"/>
   <frame tileid="3314" duration="90"/>
  </animation>
 </tile>
 <tile id="3273" type="wall">
  <animation>
   <frame tileid="3273" duration="90"/>
   <frame tileid="3287" duration="90"/>
   <frame tileid="3301" duration="90"/>
   <frame tileid="3315" duration="90"/>
  </animation>
 </tile>
 <tile id="3274" type="wall"/>
 <tile id="3275" type="wall"/>
 <tile id="3276" type="wall"/>
 <tile id="3277" type="wall"/>
 <tile id="3329" type="wall"/>
 <tile id="3330" type="wall"/>
 <tile id="3331" type="wall"/>
 <tile id="3332" type="wall">
  <animation>
   <frame tileid="3332" duration="90"/>
   <frame tileid="3346" duration="90"/>
   <frame tileid="3360" duration="90"/>
   <frame tileid="3374" duration="90"/>
  </animation>
 </tile>
 <tile id="3333" type="wall">
  <animation>
   <frame tileid="3333" duration="90"/>
   <frame tileid="3347" duration="90"/>
   <frame tileid="3361" duration="90"/>
   <frame tileid="3375" duration="90"/>
  </animation>
 </tile>
 <tile id="3334" type="wall">
  <animation>
   <frame tileid="3334" duration="90"/>
   <frame tileid="3348" duration="90"/>
   <frame tileid="3362" duration="90"/>
   <frame tileid="3376" duration="90"/>
  </animation>
 </tile>
 <tile id="3335" type="wall">
  <animation>
   <frame tileid="3335" duration="90"/>
   <frame tileid="3349" duration="90"/>
   <frame tileid="3363" duration="90"/>
   <frame tileid="3377" duration="90"/>
  </animation>
 </tile>
 <tile id="3336" type="wall">
  <animation>
   <frame tileid="3336" duration="90"/>
   <frame tileid="3350" duration="90"/>
   <frame tileid="3364" duration="90"/>
   <frame tileid="3378" duration="90"/>
  </animation>
 </tile>
 <tile id="3337" type="wall">
  <animation>
   <frame tileid="3337" duration="90"/>
   <frame tileid="3351" duration="90"/>
   <frame tileid="3365" duration="90"/>
   <frame tileid="3379" duration="90"/>
  </animation>
 </tile>
 <tile id="3338" type="wall"/>
 <tile id="3339" type="wall"/>
 <tile id="3340" type="wall"/>
 <tile id="3392" type="wall"/>
 <tile id="3393" type="wall"/>
 <tile id="3394" type="wall"/>
 <tile id="3395" type="wall"/>
 <tile id="3396" type="wall">
  <animation>
   <frame tileid="3396" duration="90"/>
   <frame tileid="3410" duration="90"/>
   <frame tileid="3424" duration="90"/>
   <frame tileid="3438" duration="90"/>
  </animation>
 </tile>
 <tile id="3397" type="wall">
  <animation>
   <frame tileid="3397" duration="90"/>
   <frame tileid="3411" duration="90"/>
   <frame tileid="3425" duration="90"/>
   <frame tileid="3439" duration="90"/>
  </animation>
 </tile>
 <tile id="3398" type="wall">
  <animation>
   <frame tileid="3398" duration="90"/>
   <frame tileid="3412" duration="90"/>
   <frame tileid="3426" duration="90"/>
   <frame tileid="3440" duration="90"/>
  </animation>
 </tile>
 <tile id="3399" type="wall">
  <animation>
   <frame tileid="3399" duration="90"/>
   <frame tileid="3413" duration="90"/>
   <frame tileid="3427" duration="90"/>
   <frame tileid="3441" duration="90"/>
  </animation>
 </tile>
 <tile id="3400" type="wall">
  <animation>
   <frame tileid="3400" duration="90"/>
   <frame tileid="3414" duration="90"/>
   <frame tileid="3428" duration="90"/>
   <frame tileid="3442" duration="90"/>
  </animation>
 </tile>
 <tile id="3401" type="wall">
  <animation>
   <frame tileid="3401" duration="90"/>
   <frame tileid="3415" duration="90"/>
   <frame tileid="3429" duration="90"/>
   <frame tileid="3443" duration="90"/>
  </animation>
 </tile>
 <tile id="3402" type="wall"/>
 <tile id="3403" type="wall"/>
 <tile id="3404" type="wall"/>
 <tile id="3405" type="wall"/>
 <tile id="3457" type="wall"/>
 <tile id="3458" type="wall"/>
 <tile id="3459" type="wall"/>
 <tile id="3460" type="wall">
  <animation>
   <frame tileid="3460" duration="90"/>
   <frame tileid="3474" duration="90"/>
   <frame tileid="3488" duration="90"/>
   <frame tileid="3502" duration="90"/>
  </animation>
 </tile>
 <tile id="3461" type="wall">
  <animation>
   <frame tileid="3461" duration="90"/>
   <frame tileid="3475" duration="90"/>
   <frame tileid="3489" duration="90"/>
   <frame tileid="3503" duration="90"/>
  </animation>
 </tile>
 <tile id="3462" type="wall">
  <animation>
   <frame tileid="3462" duration="90"/>
   <frame tileid="3476" duration="90"/>
   <frame tileid="3490" duration="90"/>
   <frame tileid="3504" duration="90"/>
  </animation>
 </tile>
 <tile id="3463" type="wall">
  <animation>
   <frame tileid="3463" duration="90"/>
   <frame tileid="3477" duration="90"/>
   <frame tileid="3491" duration="90"/>
   <frame tileid="3505" duration="90"/>
  </animation>
 </tile>
 <tile id="3464" type="wall">
  <animation>
   <frame tileid="3464" duration="90"/>
   <frame tileid="3478" duration="90"/>
   <frame tileid="3492" duration="90"/>
   <frame tileid="3506" duration="90"/>
  </animation>
 </tile>
 <tile id="3465" type="wall">
  <animation>
   <frame tileid="3465" duration="90"/>
   <frame tileid="3479" duration="90"/>
   <frame tileid="3493" duration="90"/>
   <frame tileid="3507" duration="90"/>
  </animation>
 </tile>
 <tile id="3466" type="wall"/>
 <tile id="3467" type="wall"/>
 <tile id="3468" type="wall"/>
 <tile id="3521" type="wall"/>
 <tile id="3522" type="wall"/>
 <tile id="3523" type="wall"/>
 <tile id="3524" type="wall">
  <animation>
   <frame tileid="3524" duration="90"/>
   <frame tileid="3538" duration="90"/>
   <frame tileid="3552" duration="90"/>
   <frame tileid="3566" duration="90"/>
  </animation>
 </tile>
 <tile id="3525" type="wall">
  <animation>
   <frame tileid="3525" duration="90"/>
   <frame tileid="3539" duration="90"/>
   <frame tileid="3553" duration="90"/>
   <frame tileid="3567" duration="90"/>
  </animation>
 </tile>
 <tile id="3526" type="wall">
  <animation>
   <frame tileid="3526" duration="90"/>
   <frame tileid="3540" duration="90"/>
   <frame tileid="3554" duration="90"/>
   <frame tileid="3568" duration="90"/>
  </animation>
 </tile>
 <tile id="3527" type="wall">
  <animation>
   <frame tileid="3527" duration="90"/>
   <frame tileid="3541" duration="90"/>
   <frame tileid="3555" duration="90"/>
   <frame tileid="3569" duration="90"/>
  </animation>
 </tile>
 <tile id="3528" type="wall">
  <animation>
   <frame tileid="3528" duration="90"/>
   <frame tileid="3542" duration="90"/>
   <frame tileid="3556" duration="90"/>
   <frame tileid="3570" duration="90"/>
  </animation>
 </tile>
 <tile id="3529" type="wall">
  <animation>
   <frame tileid="3529" duration="90"/>
   <frame tileid="3543" duration="90"/>
   <frame tileid="3557" duration="90"/>
   <frame tileid="3571" duration="90"/>
  </animation>
 </tile>
 <tile id="3530" type="wall"/>
 <tile id="3531" type="wall"/>
 <tile id="3532" type="wall"/>
 <tile id="3584" type="wall"/>
 <tile id="3585" type="wall"/>
 <tile id="3586" type="wall"/>
 <tile id="3587" type="wall"/>
 <tile id="3588" type="wall"/>
 <tile id="3589" type="wall">
  <animation>
   <frame tileid="3589" duration="90"/>
   <frame tileid="3603" duration="90"/>
   <frame tileid="3617" duration="90"/>
   <frame tileid="3631" duration="90"/>
  </animation>
 </tile>
 <tile id="3590" type="wall">
  <animation>
   <frame tileid="3590" duration="90"/>
   <frame tileid="3604" duration="90"/>
   <frame tileid="3618" duration="90"/>
   <frame tileid="3632" duration="90"/>
  </animation>
 </tile>
 <tile id="3591" type="wall">
  <animation>
   <frame tileid="3591" duration="90"/>
   <frame tileid="3605" duration="90"/>
   <frame tileid="3619" duration="90"/>
   <frame tileid="3633" duration="90"/>
  </animation>
 </tile>
 <tile id="3592" type="wall">
  <animation>
   <frame tileid="3592" duration="90"/>
   <frame tileid="3606" duration="90"/>
   <frame tileid="3620" duration="90"/>
   <frame tileid="3634" duration="90"/>
  </animation>
 </tile>
 <tile id="3593" type="wall"/>
 <tile id="3594" type="wall"/>
 <tile id="3595" type="wall"/>
 <tile id="3596" type="wall"/>
 <tile id="3597" type="wall"/>
 <tile id="3648" type="wall"/>
 <tile id="3649" type="wall"/>
 <tile id="3650" type="wall"/>
 <tile id="3651" type="wall"/>
 <tile id="3652" type="wall"/>
 <tile id="3653" type="wall"/>
 <tile id="3654" type="wall"/>
 <tile id="3655" type="wall"/>
 <tile id="3656" type="wall"/>
 <tile id="3657" type="wall"/>
 <tile id="3658" type="wall"/>
 <tile id="3659" type="wall"/>
 <tile id="3660" type="wall"/>
 <tile id="3661" type="wall"/>
 <tile id="3712" type="wall"/>
 <tile id="3713" type="wall"/>
 <tile id="3714" type="wall"/>
 <tile id="3715" type="wall"/>
 <tile id="3716" type="wall"/>
 <tile id="3717" type="wall"/>
 <tile id="3718" type="wall"/>
 <tile id="3719" type="wall"/>
 <tile id="3720" type="wall"/>
 <tile id="3721" type="wall"/>
 <tile id="3722" type="wall"/>
 <tile id="3723" type="wall"/>
 <tile id="3724" type="wall"/>
 <tile id="3725" type="wall"/>
 <tile id="3777">
  <animation>
   <frame tileid="3777" duration="130"/>
   <frame tileid="3785" duration="130"/>
   <frame tileid="3793" duration="130"/>
   <frame tileid="3801" duration="130"/>
  </animation>
 </tile>
 <tile id="3778" type="wall">
  <animation>
   <frame tileid="3778" duration="130"/>
   <frame tileid="3786" duration="130"/>
   <frame tileid="3794" duration="130"/>
   <frame tileid="3802" duration="130"/>
  </animation>
 </tile>
 <tile id="3779" type="wall">
  <animation>
   <frame tileid="3779" duration="130"/>
   <frame tileid="3787" duration="130"/>
   <frame tileid="3795" duration="130"/>
   <frame tileid="3803" duration="130"/>
  </animation>
 </tile>
 <tile id="3780" type="wall">
  <animation>
   <frame tileid="3780" duration="130"/>
   <frame tileid="3788" duration="130"/>
   <frame tileid="3796" duration="130"/>
   <frame tileid="3804" duration="130"/>
  </animation>
 </tile>
 <tile id="3781" type="wall">
  <animation>
   <frame tileid="3781" duration="130"/>
   <frame tileid="3789" duration="130"/>
   <frame tileid="3797" duration="130"/>
   <frame tileid="3805" duration="130"/>
  </animation>
 </tile>
 <tile id="3782">
  <animation>
   <frame tileid="3782" duration="130"/>
   <frame tileid="3790" duration="130"/>
   <frame tileid="3798" duration="130"/>
   <frame tileid="3806" duration="130"/>
  </animation>
 </tile>
 <tile id="3840">
  <animation>
   <frame tileid="3840" duration="130"/>
   <frame tileid="3848" duration="130"/>
   <frame tileid="3856" duration="130"/>
   <frame tileid="3864" duration="130"/>
  </animation>
 </tile>
 <tile id="3841" type="wall">
  <animation>
   <frame tileid="3841" duration="130"/>
   <frame tileid="3849" duration="130"/>
   <frame tileid="3857" duration="130"/>
   <frame tileid="3865" duration="130"/>
  </animation>
 </tile>
 <tile id="3842" type="wall">
  <animation>
   <frame tileid="3842" duration="130"/>
   <frame tileid="3850" duration="130"/>
   <frame tileid="3858" duration="130"/>
   <frame tileid="3866" duration="130"/>
  </animation>
 </tile>
 <tile id="3843" type="wall">
  <animation>
   <frame tileid="3843" duration="130"/>
   <frame tileid="3851" duration="130"/>
   <frame tileid="3859" duration="130"/>
   <frame tileid="3867" duration="130"/>
  </animation>
 </tile>
 <tile id="3844" type="wall">
  <animation>
   <frame tileid="3844" duration="130"/>
   <frame tileid="3852" duration="130"/>
   <frame tileid="3860" duration="130"/>
   <frame tileid="3868" duration="130"/>
  </animation>
 </tile>
 <tile id="3845" type="wall">
  <animation>
   <frame tileid="3845" duration="130"/>
   <frame tileid="3853" duration="130"/>
   <frame tileid="3861" duration="130"/>
   <frame tileid="3869" duration="130"/>
  </animation>
 </tile>
 <tile id="3846" type="wall">
  <animation>
   <frame tileid="3846" duration="130"/>
   <frame tileid="3854" duration="130"/>
   <frame tileid="3862" duration="130"/>
   <frame tileid="3870" duration="130"/>
  </animation>
 </tile>
 <tile id="3847">
  <animation>
   <frame tileid="3847" duration="130"/>
   <frame tileid="3855" duration="130"/>
   <frame tileid="3863" duration="130"/>
   <frame tileid="3871" duration="130"/>
  </animation>
 </tile>
 <tile id="3904" type="wall">
  <animation>
   <frame tileid="3904" duration="130"/>
   <frame tileid="3912" duration="130"/>
   <frame tileid="3920" duration="130"/>
   <frame tileid="3928" duration="130"/>
  </animation>
 </tile>
 <tile id="3905" type="wall">
  <animation>
   <frame tileid="3905" duration="130"/>
   <frame tileid="3913" duration="130"/>
   <frame tileid="3921" duration="130"/>
   <frame tileid="3929" duration="130"/>
  </animation>
 </tile>
 <tile id="3906" type="wall">
  <animation>
   <frame tileid="3906" duration="130"/>
   <frame tileid="3914" duration="130"/>
   <frame tileid="3922" duration="130"/>
   <frame tileid="3930" duration="130"/>
  </animation>
 </tile>
 <tile id="3907" type="wall">
  <animation>
   <frame tileid="3907" duration="130"/>
   <frame tileid="3915" duration="130"/>
   <frame tileid="3923" duration="130"/>
   <frame tileid="3931" duration="130"/>
  </animation>
 </tile>
 <tile id="3908" type="wall">
  <animation>
   <frame tileid="3908" duration="130"/>
   <frame tileid="3916" duration="130"/>
   <frame tileid="3924" duration="130"/>
   <frame tileid="3932" duration="130"/>
  </animation>
 </tile>
 <tile id="3909" type="wall">
  <animation>
   <frame tileid="3909" duration="130"/>
   <frame tileid="3917" duration="130"/>
   <frame tileid="3925" duration="130"/>
   <frame tileid="3933" duration="130"/>
  </animation>
 </tile>
 <tile id="3910" type="wall">
  <animation>
   <frame tileid="3910" duration="130"/>
   <frame tileid="3918" duration="130"/>
   <frame tileid="3926" duration="130"/>
   <frame tileid="3934" duration="130"/>
  </animation>
 </tile>
 <tile id="3911" type="wall">
  <animation>
   <frame tileid="3911" duration="130"/>
   <frame tileid="3919" duration="130"/>
   <frame tileid="3927" duration="130"/>
   <frame tileid="3935" duration="130"/>
  </animation>
 </tile>
 <tile id="3937">
  <animation>
   <frame tileid="3937" duration="190"/>
   <frame tileid="3943" duration="190"/>
   <frame tileid="3949" duration="190"/>
   <frame tileid="3955" duration="190"/>
  </animation>
 </tile>
 <tile id="3938">
  <animation>
   <frame tileid="3938" duration="190"/>
   <frame tileid="3944" duration="190"/>
   <frame tileid="3950" duration="190"/>
   <frame tileid="3956" duration="190"/>
  </animation>
 </tile>
 <tile id="3939">
  <animation>
   <frame tileid="3939" duration="190"/>
   <frame tileid="3945" duration="190"/>
   <frame tileid="3951" duration="190"/>
   <frame tileid="3957" duration="190"/>
  </animation>
 </tile>
 <tile id="3940">
  <animation>
   <frame tileid="3940" duration="190"/>
   <frame tileid="3946" duration="190"/>
   <frame tileid="3952" duration="190"/>
   <frame tileid="3958" duration="190"/>
  </animation>
 </tile>
 <tile id="3968" type="wall">
  <animation>
   <frame tileid="3968" duration="130"/>
   <frame tileid="3976" duration="130"/>
   <frame tileid="3984" duration="130"/>
   <frame tileid="3992" duration="130"/>
  </animation>
 </tile>
 <tile id="3969" type="wall">
  <animation>
   <frame tileid="3969" duration="130"/>
   <frame tileid="3977" duration="130"/>
   <frame tileid="3985" duration="130"/>
   <frame tileid="3993" duration="130"/>
  </animation>
 </tile>
 <tile id="3970" type="wall">
  <animation>
   <frame tileid="3970" duration="130"/>
   <frame tileid="3978" duration="130"/>
   <frame tileid="3986" duration="130"/>
   <frame tileid="3994" duration="130"/>
  </animation>
 </tile>
 <tile id="3971" type="wall">
  <animation>
   <frame tileid="3971" duration="130"/>
   <frame tileid="3979" duration="130"/>
   <frame tileid="3987" duration="130"/>
   <frame tileid="3995" duration="130"/>
  </animation>
 </tile>
 <tile id="3972" type="wall">
  <animation>
   <frame tileid="3972" duration="130"/>
   <frame tileid="3980" duration="130"/>
   <frame tileid="3988" duration="130"/>
   <frame tileid="3996" duration="130"/>
  </animation>
 </tile>
 <tile id="3973" type="wall">
  <animation>
   <frame tileid="3973" duration="130"/>
   <frame tileid="3981" duration="130"/>
   <frame tileid="3989" duration="130"/>
   <frame tileid="3997" duration="130"/>
  </animation>
 </tile>
 <tile id="3974" type="wall">
  <animation>
   <frame tileid="3974" duration="130"/>
   <frame tileid="3982" duration="130"/>
   <frame tileid="3990" duration="130"/>
   <frame tileid="3998" duration="130"/>
  </animation>
 </tile>
 <tile id="3975" type="wall">
  <animation>
   <frame tileid="3975" duration="130"/>
   <frame tileid="3983" duration="130"/>
   <frame tileid="3991" duration="130"/>
   <frame tileid="3999" duration="130"/>
  </animation>
 </tile>
 <tile id="4001">
  <animation>
   <frame tileid="4001" duration="190"/>
   <frame tileid="4007" duration="190"/>
   <frame tileid="4013" duration="190"/>
   <frame tileid="4019" duration="190"/>
  </animation>
 </tile>
 <tile id="4002">
  <animation>
   <frame tileid="4002" duration="190"/>
   <frame tileid="4008" duration="190"/>
   <frame tileid="4014" duration="190"/>
   <frame tileid="4020" duration="190"/>
  </animation>
 </tile>
 <tile id="4003">
  <animation>
   <frame tileid="4003" duration="190"/>
   <frame tileid="4009" duration="190"/>
   <frame tileid="4015" duration="190"/>
   <frame tileid="4021" duration="190"/>
  </animation>
 </tile>
 <tile id="4004">
  <animation>
   <frame tileid="4004" duration="190"/>
   <frame tileid="4010" duration="190"/>
   <frame tileid="4016" duration="190"/>
   <frame tileid="4022" duration="190"/>
  </animation>
 </tile>
 <tile id="4032" type="wall">
  <animation>
   <frame tileid="4032" duration="130"/>
   <frame tileid="4040" duration="130"/>
   <frame tileid="4048" duration="130"/>
   <frame tileid="4056" duration="130"/>
  </animation>
 </tile>
 <tile id="4033" type="wall">
  <animation>
   <frame tileid="4033" duration="130"/>
   <frame tileid="4041" duration="130"/>
   <frame tileid="4049" duration="130"/>
   <frame tileid="4057" duration="130"/>
  </animation>
 </tile>
 <tile id="4034" type="wall">
  <animation>
   <frame tileid="4034" duration="130"/>
   <frame tileid="4042" duration="130"/>
   <frame tileid="4050" duration="130"/>
   <frame tileid="4058" duration="130"/>
  </animation>
 </tile>
 <tile id="4035" type="wall">
  <animation>
   <frame tileid="4035" duration="130"/>
   <frame tileid="4043" duration="130"/>
   <frame tileid="4051" duration="130"/>
   <frame tileid="4059" duration="130"/>
  </animation>
 </tile>
 <tile id="4036" type="wall">
  <animation>
   <frame tileid="4036" duration="130"/>
   <frame tileid="4044" duration="130"/>
   <frame tileid="4052" duration="130"/>
   <frame tileid="4060" duration="130"/>
  </animation>
 </tile>
 <tile id="4037" type="wall">
  <animation>
   <frame tileid="4037" duration="130"/>
   <frame tileid="4045" duration="130"/>
   <frame tileid="4053" duration="130"/>
   <frame tileid="4061" duration="130"/>
  </animation>
 </tile>
 <tile id="4038" type="wall">
  <animation>
   <frame tileid="4038" duration="130"/>
   <frame tileid="4046" duration="130"/>
   <frame tileid="4054" duration="130"/>
   <frame tileid="4062" duration="130"/>
  </animation>
 </tile>
 <tile id="4039" type="wall">
  <animation>
   <frame tileid="4039" duration="130"/>
   <frame tileid="4047" duration="130"/>
   <frame tileid="4055" duration="130"/>
   <frame tileid="4063" duration="130"/>
  </animation>
 </tile>
 <tile id="4065">
  <animation>
   <frame tileid="4065" duration="190"/>
   <frame tileid="4071" duration="190"/>
   <frame tileid="4077" duration="190"/>
   <frame tileid="4083" duration="190"/>
  </animation>
 </tile>
 <tile id="4066">
  <animation>
   <frame tileid="4066" duration="190"/>
   <frame tileid="4072" duration="190"/>
   <frame tileid="4078" duration="190"/>
   <frame tileid="4084" duration="190"/>
  </animation>
 </tile>
 <tile id="4067">
  <animation>
   <frame tileid="4067" duration="190"/>
   <frame tileid="4073" duration="190"/>
   <frame tileid="4079" duration="190"/>
   <frame tileid="4085" duration="190"/>
  </animation>
 </tile>
 <tile id="4068">
  <animation>
   <frame tileid="4068" duration="190"/>
   <frame tileid="4074" duration="190"/>
   <frame tileid="4080" duration="190"/>
   <frame tileid="4086" duration="190"/>
  </animation>
 </tile>
 <tile id="4096" type="wall">
  <animation>
   <frame tileid="4096" duration="130"/>
   <frame tileid="4104" duration="130"/>
   <frame tileid="4112" duration="130"/>
   <frame tileid="4120" duration="130"/>
  </animation>
 </tile>
 <tile id="4097" type="wall">
  <animation>
   <frame tileid="4097" duration="130"/>
   <frame tileid="4105" duration="130"/>
   <frame tileid="4113" duration="130"/>
   <frame tileid="4121" duration="130"/>
  </animation>
 </tile>
 <tile id="4098" type="wall">
  <animation>
   <frame tileid="4098" duration="130"/>
   <frame tileid="4106" duration="130"/>
   <frame tileid="4114" duration="130"/>
   <frame tileid="4122" duration="130"/>
  </animation>
 </tile>
 <tile id="4099" type="wall">
  <animation>
   <frame tileid="4099" duration="130"/>
   <frame tileid="4107" duration="130"/>
   <frame tileid="4115" duration="130"/>
   <frame tileid="4123" duration="130"/>
  </animation>
 </tile>
 <tile id="4100" type="wall">
  <animation>
   <frame tileid="4100" duration="130"/>
   <frame tileid="4108" duration="130"/>
   <frame tileid="4116" duration="130"/>
   <frame tileid="4124" duration="130"/>
  </animation>
 </tile>
 <tile id="4101" type="wall">
  <animation>
   <frame tileid="4101" duration="130"/>
   <frame tileid="4109" duration="130"/>
   <frame tileid="4117" duration="130"/>
   <frame tileid="4125" duration="130"/>
  </animation>
 </tile>
 <tile id="4102" type="wall">
  <animation>
   <frame tileid="4102" duration="130"/>
   <frame tileid="4110" duration="130"/>
   <frame tileid="4118" duration="130"/>
   <frame tileid="4126" duration="130"/>
  </animation>
 </tile>
 <tile id="4103" type="wall">
  <animation>
   <frame tileid="4103" duration="130"/>
   <frame tileid="4111" duration="130"/>
   <frame tileid="4119" duration="130"/>
   <frame tileid="4127" duration="130"/>
  </animation>
 </tile>
 <tile id="4128">
  <animation>
   <frame tileid="4128" duration="190"/>
   <frame tileid="4134" duration="190"/>
   <frame tileid="4140" duration="190"/>
   <frame tileid="4146" duration="190"/>
  </animation>
 </tile>
 <tile id="4129">
  <animation>
   <frame tileid="4129" duration="190"/>
   <frame tileid="4135" duration="190"/>
   <frame tileid="4141" duration="190"/>
   <frame tileid="4147" duration="190"/>
  </animation>
 </tile>
 <tile id="4130">
  <animation>
   <frame tileid="4130" duration="190"/>
   <frame tileid="4136" duration="190"/>
   <frame tileid="4142" duration="190"/>
   <frame tileid="4148" duration="190"/>
  </animation>
 </tile>
 <tile id="4131">
  <animation>
   <frame tileid="4131" duration="190"/>
   <frame tileid="4137" duration="190"/>
   <frame tileid="4143" duration="190"/>
   <frame tileid="4149" duration="190"/>
  </animation>
 </tile>
 <tile id="4132">
  <animation>
   <frame tileid="4132" duration="190"/>
   <frame tileid="4138" duration="190"/>
   <frame tileid="4144" duration="190"/>
   <frame tileid="4150" duration="190"/>
  </animation>
 </tile>
 <tile id="4133">
  <animation>
   <frame tileid="4133" duration="190"/>
   <frame tileid="4139" duration="190"/>
   <frame tileid="4145" duration="190"/>
   <frame tileid="4151" duration="190"/>
  </animation>
 </tile>
 <tile id="4160">
  <animation>
   <frame tileid="4160" duration="130"/>
   <frame tileid="4168" duration="130"/>
   <frame tileid="4176" duration="130"/>
   <frame tileid="4184" duration="130"/>
  </animation>
 </tile>
 <tile id="4161" type="wall">
  <animation>
   <frame tileid="4161" duration="130"/>
   <frame tileid="4169" duration="130"/>
   <frame tileid="4177" duration="130"/>
   <frame tileid="4185" duration="130"/>
  </animation>
 </tile>
 <tile id="4162" type="wall">
  <animation>
   <frame tileid="4162" duration="130"/>
   <frame tileid="4170" duration="130"/>
   <frame tileid="4178" duration="130"/>
   <frame tileid="4186" duration="130"/>
  </animation>
 </tile>
 <tile id="4163" type="wall">
  <animation>
   <frame tileid="4163" duration="130"/>
   <frame tileid="4171" duration="130"/>
   <frame tileid="4179" duration="130"/>
   <frame tileid="4187" duration="130"/>
  </animation>
 </tile>
 <tile id="4164" type="wall">
  <animation>
   <frame tileid="4164" duration="130"/>
   <frame tileid="4172" duration="130"/>
   <frame tileid="4180" duration="130"/>
   <frame tileid="4188" duration="130"/>
  </animation>
 </tile>
 <tile id="4165" type="wall">
  <animation>
   <frame tileid="4165" duration="130"/>
   <frame tileid="4173" duration="130"/>
   <frame tileid="4181" duration="130"/>
   <frame tileid="4189" duration="130"/>
  </animation>
 </tile>
 <tile id="4166" type="wall">
  <animation>
   <frame tileid="4166" duration="130"/>
   <frame tileid="4174" duration="130"/>
   <frame tileid="4182" duration="130"/>
   <frame tileid="4190" duration="130"/>
  </animation>
 </tile>
 <tile id="4167">
  <animation>
   <frame tileid="4167" duration="130"/>
   <frame tileid="4175" duration="130"/>
   <frame tileid="4183" duration="130"/>
   <frame tileid="4191" duration="130"/>
  </animation>
 </tile>
 <tile id="4192" type="wall"/>
 <tile id="4193" type="wall">
  <animation>
   <frame tileid="4193" duration="190"/>
   <frame tileid="4199" duration="190"/>
   <frame tileid="4205" duration="190"/>
   <frame tileid="4211" duration="190"/>
  </animation>
 </tile>
 <tile id="4194" type="wall">
  <animation>
   <frame tileid="4194" duration="190"/>
   <frame tileid="4200" duration="190"/>
   <frame tileid="4206" duration="190"/>
   <frame tileid="4212" duration="190"/>
  </animation>
 </tile>
 <tile id="4195" type="wall">
  <animation>
   <frame tileid="4195" duration="190"/>
   <frame tileid="4201" duration="190"/>
   <frame tileid="4207" duration="190"/>
   <frame tileid="4213" duration="190"/>
  </animation>
 </tile>
 <tile id="4196" type="wall">
  <animation>
   <frame tileid="4196" duration="190"/>
   <frame tileid="4202" duration="190"/>
   <frame tileid="4208" duration="190"/>
   <frame tileid="4214" duration="190"/>
  </animation>
 </tile>
 <tile id="4197" type="wall">
  <animation>
   <frame tileid="4197" duration="190"/>
   <frame tileid="4203" duration="190"/>
   <frame tileid="4209" duration="190"/>
   <frame tileid="4215" duration="190"/>
  </animation>
 </tile>
 <tile id="4224">
  <animation>
   <frame tileid="4224" duration="130"/>
   <frame tileid="4232" duration="130"/>
   <frame tileid="4240" duration="130"/>
   <frame tileid="4248" duration="130"/>
  </animation>
 </tile>
 <tile id="4225" type="wall">
  <animation>
   <frame tileid="4225" duration="130"/>
   <frame tileid="4233" duration="130"/>
   <frame tileid="4241" duration="130"/>
   <frame tileid="4249" duration="130"/>
  </animation>
 </tile>
 <tile id="4226" type="wall">
  <animation>
   <frame tileid="4226" duration="130"/>
   <frame tileid="4234" duration="130"/>
   <frame tileid="4242" duration="130"/>
   <frame tileid="4250" duration="130"/>
  </animation>
 </tile>
 <tile id="4227" type="wall">
  <animation>
   <frame tileid="4227" duration="130"/>
   <frame tileid="4235" duration="130"/>
   <frame tileid="4243" duration="130"/>
   <frame tileid="4251" duration="130"/>
  </animation>
 </tile>
 <tile id="4228" type="wall">
  <animation>
   <frame tileid="4228" duration="130"/>
   <frame tileid="4236" duration="130"/>
   <frame tileid="4244" duration="130"/>
   <frame tileid="4252" duration="130"/>
  </animation>
 </tile>
 <tile id="4229" type="wall">
  <animation>
   <frame tileid="4229" duration="130"/>
   <frame tileid="4237" duration="130"/>
   <frame tileid="4245" duration="130"/>
   <frame tileid="4253" duration="130"/>
  </animation>
 </tile>
 <tile id="4230" type="wall">
  <animation>
   <frame tileid="4230" duration="130"/>
   <frame tileid="4238" duration="130"/>
   <frame tileid="4246" duration="130"/>
   <frame tileid="4254" duration="130"/>
  </animation>
 </tile>
 <tile id="4231">
  <animation>
   <frame tileid="4231" duration="130"/>
   <frame tileid="4239" duration="130"/>
   <frame tileid="4247" duration="130"/>
   <frame tileid="4255" duration="130"/>
  </animation>
 </tile>
 <tile id="4256" type="wall"/>
 <tile id="4257" type="wall"/>
 <tile id="4258" type="wall"/>
 <tile id="4259" type="wall"/>
 <tile id="4260" type="wall"/>
 <tile id="4261" type="wall"/>
 <tile id="4288">
  <animation>
   <frame tileid="4288" duration="130"/>
   <frame tileid="4296" duration="130"/>
   <frame tileid="4304" duration="130"/>
   <frame tileid="4312" duration="130"/>
  </animation>
 </tile>
 <tile id="4289" type="wall">
  <animation>
   <frame tileid="4289" duration="130"/>
   <frame tileid="4297" duration="130"/>
   <frame tileid="4305" duration="130"/>
   <frame tileid="4313" duration="130"/>
  </animation>
 </tile>
 <tile id="4290" type="wall">
  <animation>
   <frame tileid="4290" duration="130"/>
   <frame tileid="4298" duration="130"/>
   <frame tileid="4306" duration="130"/>
   <frame tileid="4314" duration="130"/>
  </animation>
 </tile>
 <tile id="4291" type="wall">
  <animation>
   <frame tileid="4291" duration="130"/>
   <frame tileid="4299" duration="130"/>
   <frame tileid="4307" duration="130"/>
   <frame tileid="4315" duration="130"/>
  </animation>
 </tile>
 <tile id="4292" type="wall">
  <animation>
   <frame tileid="4292" duration="130"/>
   <frame tileid="4300" duration="130"/>
   <frame tileid="4308" duration="130"/>
   <frame tileid="4316" duration="130"/>
  </animation>
 </tile>
 <tile id="4293" type="wall">
  <animation>
   <frame tileid="4293" duration="130"/>
   <frame tileid="4301" duration="130"/>
   <frame tileid="4309" duration="130"/>
   <frame tileid="4317" duration="130"/>
  </animation>
 </tile>
 <tile id="4294" type="wall">
  <animation>
   <frame tileid="4294" duration="130"/>
   <frame tileid="4302" duration="130"/>
   <frame tileid="4310" duration="130"/>
   <frame tileid="4318" duration="130"/>
  </animation>
 </tile>
 <tile id="4295">
  <animation>
   <frame tileid="4295" duration="130"/>
   <frame tileid="4303" duration="130"/>
   <frame tileid="4311" duration="130"/>
   <frame tileid="4319" duration="130"/>
  </animation>
 </tile>
 <tile id="4320" type="wall"/>
 <tile id="4321" type="wall"/>
 <tile id="4322" type="wall"/>
 <tile id="4323" type="wall"/>
 <tile id="4324" type="wall"/>
 <tile id="4325" type="wall"/>
 <tile id="4353">
  <animation>
   <frame tileid="4353" duration="170"/>
   <frame tileid="4361" duration="170"/>
   <frame tileid="4369" duration="170"/>
   <frame tileid="4377" duration="170"/>
  </animation>
 </tile>
 <tile id="4354" type="wall">
  <animation>
   <frame tileid="4354" duration="170"/>
   <frame tileid="4362" duration="170"/>
   <frame tileid="4370" duration="170"/>
   <frame tileid="4378" duration="170"/>
  </animation>
 </tile>
 <tile id="4355" type="wall">
  <animation>
   <frame tileid="4355" duration="170"/>
   <frame tileid="4363" duration="170"/>
   <frame tileid="4371" duration="170"/>
   <frame tileid="4379" duration="170"/>
  </animation>
 </tile>
 <tile id="4356" type="wall">
  <animation>
   <frame tileid="4356" duration="170"/>
   <frame tileid="4364" duration="170"/>
   <frame tileid="4372" duration="170"/>
   <frame tileid="4380" duration="170"/>
  </animation>
 </tile>
 <tile id="4357" type="wall">
  <animation>
   <frame tileid="4357" duration="170"/>
   <frame tileid="4365" duration="170"/>
   <frame tileid="4373" duration="170"/>
   <frame tileid="4381" duration="170"/>
  </animation>
 </tile>
 <tile id="4358">
  <animation>
   <frame tileid="4358" duration="170"/>
   <frame tileid="4366" duration="170"/>
   <frame tileid="4374" duration="170"/>
   <frame tileid="4382" duration="170"/>
  </animation>
 </tile>
 <tile id="4385" type="wall"/>
 <tile id="4386" type="wall"/>
 <tile id="4416">
  <animation>
   <frame tileid="4416" duration="170"/>
   <frame tileid="4424" duration="170"/>
   <frame tileid="4432" duration="170"/>
   <frame tileid="4440" duration="170"/>
  </animation>
 </tile>
 <tile id="4417" type="wall">
  <animation>
   <frame tileid="4417" duration="170"/>
   <frame tileid="4425" duration="170"/>
   <frame tileid="4433" duration="170"/>
   <frame tileid="4441" duration="170"/>
  </animation>
 </tile>
 <tile id="4418" type="wall">
  <animation>
   <frame tileid="4418" duration="170"/>
   <frame tileid="4426" duration="170"/>
   <frame tileid="4434" duration="170"/>
   <frame tileid="4442" duration="170"/>
  </animation>
 </tile>
 <tile id="4419" type="wall">
  <animation>
   <frame tileid="4419" duration="170"/>
   <frame tileid="4427" duration="170"/>
   <frame tileid="4435" duration="170"/>
   <frame tileid="4443" duration="170"/>
  </animation>
 </tile>
 <tile id="4420" type="wall">
  <animation>
   <frame tileid="4420" duration="170"/>
   <frame tileid="4428" duration="170"/>
   <frame tileid="4436" duration="170"/>
   <frame tileid="4444" duration="170"/>
  </animation>
 </tile>
 <tile id="4421" type="wall">
  <animation>
   <frame tileid="4421" duration="170"/>
   <frame tileid="4429" duration="170"/>
   <frame tileid="4437" duration="170"/>
   <frame tileid="4445" duration="170"/>
  </animation>
 </tile>
 <tile id="4422" type="wall">
  <animation>
   <frame tileid="4422" duration="170"/>
   <frame tileid="4430" duration="170"/>
   <frame tileid="4438" duration="170"/>
   <frame tileid="4446" duration="170"/>
  </animation>
 </tile>
 <tile id="4423">
  <animation>
   <frame tileid="4423" duration="170"/>
   <frame tileid="4431" duration="170"/>
   <frame tileid="4439" duration="170"/>
   <frame tileid="4447" duration="170"/>
  </animation>
 </tile>
 <tile id="4448" type="wall"/>
 <tile id="4449" type="wall"/>
 <tile id="4450" type="wall"/>
 <tile id="4451" type="wall"/>
 <tile id="4480">
  <animation>
   <frame tileid="4480" duration="170"/>
   <frame tileid="4488" duration="170"/>
   <frame tileid="4496" duration="170"/>
   <frame tileid="4504" duration="170"/>
  </animation>
 </tile>
 <tile id="4481" type="wall">
  <animation>
   <frame tileid="4481" duration="170"/>
   <frame tileid="4489" duration="170"/>
   <frame tileid="4497" duration="170"/>
   <frame tileid="4505" duration="170"/>
  </animation>
 </tile>
 <tile id="4482" type="wall">
  <animation>
   <frame tileid="4482" duration="170"/>
   <frame tileid="4490" duration="170"/>
   <frame tileid="4498" duration="170"/>
   <frame tileid="4506" duration="170"/>
  </animation>
 </tile>
 <tile id="4483" type="wall">
  <animation>
   <frame tileid="4483" duration="170"/>
   <frame tileid="4491" duration="170"/>
   <frame tileid="4499" duration="170"/>
   <frame tileid="4507" duration="170"/>
  </animation>
 </tile>
 <tile id="4484" type="wall">
  <animation>
   <frame tileid="4484" duration="170"/>
   <frame tileid="4492" duration="170"/>
   <frame tileid="4500" duration="170"/>
   <frame tileid="4508" duration="170"/>
  </animation>
 </tile>
 <tile id="4485" type="wall">
  <animation>
   <frame tileid="4485" duration="170"/>
   <frame tileid="4493" duration="170"/>
   <frame tileid="4501" duration="170"/>
   <frame tileid="4509" duration="170"/>
  </animation>
 </tile>
 <tile id="4486" type="wall">
  <animation>
   <frame tileid="4486" duration="170"/>
   <frame tileid="4494" duration="170"/>
   <frame tileid="4502" duration="170"/>
   <frame tileid="4510" duration="170"/>
  </animation>
 </tile>
 <tile id="4487">
  <animation>
   <frame tileid="4487" duration="170"/>
   <frame tileid="4495" duration="170"/>
   <frame tileid="4503" duration="170"/>
   <frame tileid="4511" duration="170"/>
  </animation>
 </tile>
 <tile id="4512" type="wall"/>
 <tile id="4513" type="wall">
  <animation>
   <frame tileid="4513" duration="140"/>
   <frame tileid="4517" duration="140"/>
   <frame tileid="4521" duration="140"/>
   <frame tileid="4525" duration="140"/>
  </animation>
 </tile>
 <tile id="4514" type="wall">
  <animation>
   <frame tileid="4514" duration="140"/>
   <frame tileid="4518" duration="140"/>
   <frame tileid="4522" duration="140"/>
   <frame tileid="4526" duration="140"/>
  </animation>
 </tile>
 <tile id="4515" type="wall"/>
 <tile id="4544" type="wall">
  <animation>
   <frame tileid="4544" duration="170"/>
   <frame tileid="4552" duration="170"/>
   <frame tileid="4560" duration="170"/>
   <frame tileid="4568" duration="170"/>
  </animation>
 </tile>
 <tile id="4545" type="wall">
  <animation>
   <frame tileid="4545" duration="170"/>
   <frame tileid="4553" duration="170"/>
   <frame tileid="4561" duration="170"/>
   <frame tileid="4569" duration="170"/>
  </animation>
 </tile>
 <tile id="4546" type="wall">
  <animation>
   <frame tileid="4546" duration="170"/>
   <frame tileid="4554" duration="170"/>
   <frame tileid="4562" duration="170"/>
   <frame tileid="4570" duration="170"/>
  </animation>
 </tile>
 <tile id="4547" type="wall"/>
 <tile id="4548" type="wall"/>
 <tile id="4549" type="wall">
  <animation>
   <frame tileid="4549" duration="170"/>
   <frame tileid="4557" duration="170"/>
   <frame tileid="4565" duration="170"/>
   <frame tileid="4573" duration="170"/>
  </animation>
 </tile>
 <tile id="4550" type="wall">
  <animation>
   <frame tileid="4550" duration="170"/>
   <frame tileid="4558" duration="170"/>
   <frame tileid="4566" duration="170"/>
   <frame tileid="4574" duration="170"/>
  </animation>
 </tile>
 <tile id="4551" type="wall">
  <animation>
   <frame tileid="4551" duration="170"/>
   <frame tileid="4559" duration="170"/>
   <frame tileid="4567" duration="170"/>
   <frame tileid="4575" duration="170"/>
  </animation>
 </tile>
 <tile id="4576" type="wall"/>
 <tile id="4577" type="wall">
  <animation>
   <frame tileid="4577" duration="140"/>
   <frame tileid="4581" duration="140"/>
   <frame tileid="4585" duration="140"/>
   <frame tileid="4589" duration="140"/>
  </animation>
 </tile>
 <tile id="4578" type="wall">
  <animation>
   <frame tileid="4578" duration="140"/>
   <frame tileid="4582" duration="140"/>
   <frame tileid="4586" duration="140"/>
   <frame tileid="4590" duration="140"/>
  </animation>
 </tile>
 <tile id="4579" type="wall"/>
 <tile id="4608" type="wall">
  <animation>
   <frame tileid="4608" duration="170"/>
   <frame tileid="4616" duration="170"/>
   <frame tileid="4624" duration="170"/>
   <frame tileid="4632" duration="170"/>
  </animation>
 </tile>
 <tile id="4609" type="wall">
  <animation>
   <frame tileid="4609" duration="170"/>
   <frame tileid="4617" duration="170"/>
   <frame tileid="4625" duration="170"/>
   <frame tileid="4633" duration="170"/>
  </animation>
 </tile>
 <tile id="4610" type="wall">
  <animation>
   <frame tileid="4610" duration="170"/>
   <frame tileid="4618" duration="170"/>
   <frame tileid="4626" duration="170"/>
   <frame tileid="4634" duration="170"/>
  </animation>
 </tile>
 <tile id="4611" type="wall"/>
 <tile id="4612" type="wall"/>
 <tile id="4613" type="wall">
  <animation>
   <frame tileid="4613" duration="170"/>
   <frame tileid="4621" duration="170"/>
   <frame tileid="4629" duration="170"/>
   <frame tileid="4637" duration="170"/>
  </animation>
 </tile>
 <tile id="4614" type="wall">
  <animation>
   <frame tileid="4614" duration="170"/>
   <frame tileid="4622" duration="170"/>
   <frame tileid="4630" duration="170"/>
   <frame tileid="4638" duration="170"/>
  </animation>
 </tile>
 <tile id="4615" type="wall">
  <animation>
   <frame tileid="4615" duration="170"/>
   <frame tileid="4623" duration="170"/>
   <frame tileid="4631" duration="170"/>
   <frame tileid="4639" duration="170"/>
  </animation>
 </tile>
 <tile id="4641" type="wall">
  <animation>
   <frame tileid="4641" duration="140"/>
   <frame tileid="4645" duration="140"/>
   <frame tileid="4649" duration="140"/>
   <frame tileid="4653" duration="140"/>
  </animation>
 </tile>
 <tile id="4642" type="wall">
  <animation>
   <frame tileid="4642" duration="140"/>
   <frame tileid="4646" duration="140"/>
   <frame tileid="4650" duration="140"/>
   <frame tileid="4654" duration="140"/>
  </animation>
 </tile>
 <tile id="4672" type="wall">
  <animation>
   <frame tileid="4672" duration="170"/>
   <frame tileid="4680" duration="170"/>
   <frame tileid="4688" duration="170"/>
   <frame tileid="4696" duration="170"/>
  </animation>
 </tile>
 <tile id="4673" type="wall">
  <animation>
   <frame tileid="4673" duration="170"/>
   <frame tileid="4681" duration="170"/>
   <frame tileid="4689" duration="170"/>
   <frame tileid="4697" duration="170"/>
  </animation>
 </tile>
 <tile id="4674" type="wall">
  <animation>
   <frame tileid="4674" duration="170"/>
   <frame tileid="4682" duration="170"/>
   <frame tileid="4690" duration="170"/>
   <frame tileid="4698" duration="170"/>
  </animation>
 </tile>
 <tile id="4675" type="wall">
  <animation>
   <frame tileid="4675" duration="170"/>
   <frame tileid="4683" duration="170"/>
   <frame tileid="4691" duration="170"/>
   <frame tileid="4699" duration="170"/>
  </animation>
 </tile>
 <tile id="4676" type="wall">
  <animation>
   <frame tileid="4676" duration="170"/>
   <frame tileid="4684" duration="170"/>
   <frame tileid="4692" duration="170"/>
   <frame tileid="4700" duration="170"/>
  </animation>
 </tile>
 <tile id="4677" type="wall">
  <animation>
   <frame tileid="4677" duration="170"/>
   <frame tileid="4685" duration="170"/>
   <frame tileid="4693" duration="170"/>
   <frame tileid="4701" duration="170"/>
  </animation>
 </tile>
 <tile id="4678" type="wall">
  <animation>
   <frame tileid="4678" duration="170"/>
   <frame tileid="4686" duration="170"/>
   <frame tileid="4694" duration="170"/>
   <frame tileid="4702" duration="170"/>
  </animation>
 </tile>
 <tile id="4679" type="wall">
  <animation>
   <frame tileid="4679" duration="170"/>
   <frame tileid="4687" duration="170"/>
   <frame tileid="4695" duration="170"/>
   <frame tileid="4703" duration="170"/>
  </animation>
 </tile>
 <tile id="4705" type="wall">
  <animation>
   <frame tileid="4705" duration="140"/>
   <frame tileid="4709" duration="140"/>
   <frame tileid="4713" duration="140"/>
   <frame tileid="4717" duration="140"/>
  </animation>
 </tile>
 <tile id="4706" type="wall">
  <animation>
   <frame tileid="4706" duration="140"/>
   <frame tileid="4710" duration="140"/>
   <frame tileid="4714" duration="140"/>
   <frame tileid="4718" duration="140"/>
  </animation>
 </tile>
 <tile id="4736">
  <animation>
   <frame tileid="4736" duration="170"/>
   <frame tileid="4744" duration="170"/>
   <frame tileid="4752" duration="170"/>
   <frame tileid="4760" duration="170"/>
  </animation>
 </tile>
 <tile id="4737" type="wall">
  <animation>
   <frame tileid="4737" duration="170"/>
   <frame tileid="4745" duration="170"/>
   <frame tileid="4753" duration="170"/>
   <frame tileid="4761" duration="170"/>
  </animation>
 </tile>
 <tile id="4738" type="wall">
  <animation>
   <frame tileid="4738" duration="170"/>
   <frame tileid="4746" duration="170"/>
   <frame tileid="4754" duration="170"/>
   <frame tileid="4762" duration="170"/>
  </animation>
 </tile>
 <tile id="4739" type="wall">
  <animation>
   <frame tileid="4739" duration="170"/>
   <frame tileid="4747" duration="170"/>
   <frame tileid="4755" duration="170"/>
   <frame tileid="4763" duration="170"/>
  </animation>
 </tile>
 <tile id="4740" type="wall">
  <animation>
   <frame tileid="4740" duration="170"/>
   <frame tileid="4748" duration="170"/>
   <frame tileid="4756" duration="170"/>
   <frame tileid="4764" duration="170"/>
  </animation>
 </tile>
 <tile id="4741" type="wall">
  <animation>
   <frame tileid="4741" duration="170"/>
   <frame tileid="4749" duration="170"/>
   <frame tileid="4757" duration="170"/>
   <frame tileid="4765" duration="170"/>
  </animation>
 </tile>
 <tile id="4742" type="wall">
  <animation>
   <frame tileid="4742" duration="170"/>
   <frame tileid="4750" duration="170"/>
   <frame tileid="4758" duration="170"/>
   <frame tileid="4766" duration="170"/>
  </animation>
 </tile>
 <tile id="4743">
  <animation>
   <frame tileid="4743" duration="170"/>
   <frame tileid="4751" duration="170"/>
   <frame tileid="4759" duration="170"/>
   <frame tileid="4767" duration="170"/>
  </animation>
 </tile>
 <tile id="4768">
  <animation>
   <frame tileid="4768" duration="140"/>
   <frame tileid="4772" duration="140"/>
   <frame tileid="4776" duration="140"/>
   <frame tileid="4780" duration="140"/>
  </animation>
 </tile>
 <tile id="4769" type="wall">
  <animation>
   <frame tileid="4769" duration="140"/>
   <frame tileid="4773" duration="140"/>
   <frame tileid="4777" duration="140"/>
   <frame tileid="4781" duration="140"/>
  </animation>
 </tile>
 <tile id="4770" type="wall">
  <animation>
   <frame tileid="4770" duration="140"/>
   <frame tileid="4774" duration="140"/>
   <frame tileid="4778" duration="140"/>
   <frame tileid="4782" duration="140"/>
  </animation>
 </tile>
 <tile id="4771">
  <animation>
   <frame tileid="4771" duration="140"/>
   <frame tileid="4775" duration="140"/>
   <frame tileid="4779" duration="140"/>
   <frame tileid="4783" duration="140"/>
  </animation>
 </tile>
 <tile id="4801" type="wall"/>
 <tile id="4802" type="wall"/>
 <tile id="4803" type="wall"/>
 <tile id="4804" type="wall"/>
 <tile id="4805" type="wall"/>
 <tile id="4806" type="wall">
  <animation>
   <frame tileid="4806" duration="170"/>
   <frame tileid="4814" duration="170"/>
   <frame tileid="4822" duration="170"/>
   <frame tileid="4830" duration="170"/>
  </animation>
 </tile>
 <tile id="4832" type="wall">
  <animation>
   <frame tileid="4832" duration="140"/>
   <frame tileid="4836" duration="140"/>
   <frame tileid="4840" duration="140"/>
   <frame tileid="4844" duration="140"/>
  </animation>
 </tile>
 <tile id="4833" type="wall">
  <animation>
   <frame tileid="4833" duration="140"/>
   <frame tileid="4837" duration="140"/>
   <frame tileid="4841" duration="140"/>
   <frame tileid="4845" duration="140"/>
  </animation>
 </tile>
 <tile id="4834" type="wall">
  <animation>
   <frame tileid="4834" duration="140"/>
   <frame tileid="4838" duration="140"/>
   <frame tileid="4842" duration="140"/>
   <frame tileid="4846" duration="140"/>
  </animation>
 </tile>
 <tile id="4835" type="wall">
  <animation>
   <frame tileid="4835" duration="140"/>
   <frame tileid="4839" duration="140"/>
   <frame tileid="4843" duration="140"/>
   <frame tileid="4847" duration="140"/>
  </animation>
 </tile>
 <tile id="4868">
  <animation>
   <frame tileid="4868" duration="260"/>
   <frame tileid="4876" duration="260"/>
   <frame tileid="4884" duration="260"/>
   <frame tileid="4892" duration="260"/>
  </animation>
 </tile>
 <tile id="4869">
  <animation>
   <frame tileid="4869" duration="260"/>
   <frame tileid="4877" duration="260"/>
   <frame tileid="4885" duration="260"/>
   <frame tileid="4893" duration="260"/>
  </animation>
 </tile>
 <tile id="4870">
  <animation>
   <frame tileid="4870" duration="260"/>
   <frame tileid="4878" duration="260"/>
   <frame tileid="4886" duration="260"/>
   <frame tileid="4894" duration="260"/>
  </animation>
 </tile>
 <tile id="4871">
  <animation>
   <frame tileid="4871" duration="260"/>
   <frame tileid="4879" duration="260"/>
   <frame tileid="4887" duration="260"/>
   <frame tileid="4895" duration="260"/>
  </animation>
 </tile>
 <tile id="4930">
  <animation>
   <frame tileid="4930" duration="260"/>
   <frame tileid="4938" duration="260"/>
   <frame tileid="4946" duration="260"/>
   <frame tileid="4954" duration="260"/>
  </animation>
 </tile>
 <tile id="4931" type="wall">
  <animation>
   <frame tileid="4931" duration="260"/>
   <frame tileid="4939" duration="260"/>
   <frame tileid="4947" duration="260"/>
   <frame tileid="4955" duration="260"/>
  </animation>
 </tile>
 <tile id="4932" type="wall">
  <animation>
   <frame tileid="4932" duration="260"/>
   <frame tileid="4940" duration="260"/>
   <frame tileid="4948" duration="260"/>
   <frame tileid="4956" duration="260"/>
  </animation>
 </tile>
 <tile id="4933" type="wall">
  <animation>
   <frame tileid="4933" duration="260"/>
   <frame tileid="4941" duration="260"/>
   <frame tileid="4949" duration="260"/>
   <frame tileid="4957" duration="260"/>
  </animation>
 </tile>
 <tile id="4934" type="wall">
  <animation>
   <frame tileid="4934" duration="260"/>
   <frame tileid="4942" duration="260"/>
   <frame tileid="4950" duration="260"/>
   <frame tileid="4958" duration="260"/>
  </animation>
 </tile>
 <tile id="4935" type="wall">
  <animation>
   <frame tileid="4935" duration="260"/>
   <frame tileid="4943" duration="260"/>
   <frame tileid="4951" duration="260"/>
   <frame tileid="4959" duration="260"/>
  </animation>
 </tile>
 <tile id="4961">
  <animation>
   <frame tileid="4961" duration="420"/>
   <frame tileid="4971" duration="420"/>
  </animation>
 </tile>
 <tile id="4965">
  <animation>
   <frame tileid="4965" duration="420"/>
   <frame tileid="4975" duration="420"/>
  </animation>
 </tile>
 <tile id="4993">
  <animation>
   <frame tileid="4993" duration="260"/>
   <frame tileid="5001" duration="260"/>
   <frame tileid="5009" duration="260"/>
   <frame tileid="5017" duration="260"/>
  </animation>
 </tile>
 <tile id="4994" type="wall">
  <animation>
   <frame tileid="4994" duration="260"/>
   <frame tileid="5002" duration="260"/>
   <frame tileid="5010" duration="260"/>
   <frame tileid="5018" duration="260"/>
  </animation>
 </tile>
 <tile id="4995" type="wall">
  <animation>
   <frame tileid="4995" duration="260"/>
   <frame tileid="5003" duration="260"/>
   <frame tileid="5011" duration="260"/>
   <frame tileid="5019" duration="260"/>
  </animation>
 </tile>
 <tile id="4996" type="wall">
  <animation>
   <frame tileid="4996" duration="260"/>
   <frame tileid="5004" duration="260"/>
   <frame tileid="5012" duration="260"/>
   <frame tileid="5020" duration="260"/>
  </animation>
 </tile>
 <tile id="4997" type="wall">
  <animation>
   <frame tileid="4997" duration="260"/>
   <frame tileid="5005" duration="260"/>
   <frame tileid="5013" duration="260"/>
   <frame tileid="5021" duration="260"/>
  </animation>
 </tile>
 <tile id="4998" type="wall">
  <animation>
   <frame tileid="4998" duration="260"/>
   <frame tileid="5006" duration="260"/>
   <frame tileid="5014" duration="260"/>
   <frame tileid="5022" duration="260"/>
  </animation>
 </tile>
 <tile id="4999" type="wall">
  <animation>
   <frame tileid="4999" duration="260"/>
   <frame tileid="5007" duration="260"/>
   <frame tileid="5015" duration="260"/>
   <frame tileid="5023" duration="260"/>
  </animation>
 </tile>
 <tile id="5025">
  <animation>
   <frame tileid="5025" duration="420"/>
   <frame tileid="5035" duration="420"/>
  </animation>
 </tile>
 <tile id="5026">
  <animation>
   <frame tileid="5026" duration="420"/>
   <frame tileid="5036" duration="420"/>
  </animation>
 </tile>
 <tile id="5027">
  <animation>
   <frame tileid="5027" duration="420"/>
   <frame tileid="5037" duration="420"/>
  </animation>
 </tile>
 <tile id="5028">
  <animation>
   <frame tileid="5028" duration="420"/>
   <frame tileid="5038" duration="420"/>
  </animation>
 </tile>
 <tile id="5029">
  <animation>
   <frame tileid="5029" duration="420"/>
   <frame tileid="5039" duration="420"/>
  </animation>
 </tile>
 <tile id="5030">
  <animation>
   <frame tileid="5030" duration="420"/>
   <frame tileid="5040" duration="420"/>
  </animation>
 </tile>
 <tile id="5031">
  <animation>
   <frame tileid="5031" duration="420"/>
   <frame tileid="5041" duration="420"/>
  </animation>
 </tile>
 <tile id="5032">
  <animation>
   <frame tileid="5032" duration="420"/>
   <frame tileid="5042" duration="420"/>
  </animation>
 </tile>
 <tile id="5056" type="wall"/>
 <tile id="5057" type="wall"/>
 <tile id="5058" type="wall">
  <animation>
   <frame tileid="5058" duration="260"/>
   <frame tileid="5066" duration="260"/>
   <frame tileid="5074" duration="260"/>
   <frame tileid="5082" duration="260"/>
  </animation>
 </tile>
 <tile id="5059" type="wall">
  <animation>
   <frame tileid="5059" duration="260"/>
   <frame tileid="5067" duration="260"/>
   <frame tileid="5075" duration="260"/>
   <frame tileid="5083" duration="260"/>
  </animation>
 </tile>
 <tile id="5060" type="wall">
  <animation>
   <frame tileid="5060" duration="260"/>
   <frame tileid="5068" duration="260"/>
   <frame tileid="5076" duration="260"/>
   <frame tileid="5084" duration="260"/>
  </animation>
 </tile>
 <tile id="5061" type="wall">
  <animation>
   <frame tileid="5061" duration="260"/>
   <frame tileid="5069" duration="260"/>
   <frame tileid="5077" duration="260"/>
   <frame tileid="5085" duration="260"/>
  </animation>
 </tile>
 <tile id="5062" type="wall">
  <animation>
   <frame tileid="5062" duration="260"/>
   <frame tileid="5070" duration="260"/>
   <frame tileid="5078" duration="260"/>
   <frame tileid="5086" duration="260"/>
  </animation>
 </tile>
 <tile id="5063">
  <animation>
   <frame tileid="5063" duration="260"/>
   <frame tileid="5071" duration="260"/>
   <frame tileid="5079" duration="260"/>
   <frame tileid="5087" duration="260"/>
  </animation>
 </tile>
 <tile id="5089">
  <animation>
   <frame tileid="5089" duration="420"/>
   <frame tileid="5099" duration="420"/>
  </animation>
 </tile>
 <tile id="5090">
  <animation>
   <frame tileid="5090" duration="420"/>
   <frame tileid="5100" duration="420"/>
  </animation>
 </tile>
 <tile id="5091">
  <animation>
   <frame tileid="5091" duration="420"/>
   <frame tileid="5101" duration="420"/>
  </animation>
 </tile>
 <tile id="5092">
  <animation>
   <frame tileid="5092" duration="420"/>
   <frame tileid="5102" duration="420"/>
  </animation>
 </tile>
 <tile id="5093">
  <animation>
   <frame tileid="5093" duration="420"/>
   <frame tileid="5103" duration="420"/>
  </animation>
 </tile>
 <tile id="5094">
  <animation>
   <frame tileid="5094" duration="420"/>
   <frame tileid="5104" duration="420"/>
  </animation>
 </tile>
 <tile id="5095">
  <animation>
   <frame tileid="5095" duration="420"/>
   <frame tileid="5105" duration="420"/>
  </animation>
 </tile>
 <tile id="5096">
  <animation>
   <frame tileid="5096" duration="420"/>
   <frame tileid="5106" duration="420"/>
  </animation>
 </tile>
 <tile id="5120" type="wall"/>
 <tile id="5121" type="wall"/>
 <tile id="5122" type="wall"/>
 <tile id="5123" type="wall"/>
 <tile id="5124" type="wall">
  <animation>
   <frame tileid="5124" duration="260"/>
   <frame tileid="5132" duration="260"/>
   <frame tileid="5140" duration="260"/>
   <frame tileid="5148" duration="260"/>
  </animation>
 </tile>
 <tile id="5125" type="wall">
  <animation>
   <frame tileid="5125" duration="260"/>
   <frame tileid="5133" duration="260"/>
   <frame tileid="5141" duration="260"/>
   <frame tileid="5149" duration="260"/>
  </animation>
 </tile>
 <tile id="5126" type="wall">
  <animation>
   <frame tileid="5126" duration="260"/>
   <frame tileid="5134" duration="260"/>
   <frame tileid="5142" duration="260"/>
   <frame tileid="5150" duration="260"/>
  </animation>
 </tile>
 <tile id="5127" type="wall">
  <animation>
   <frame tileid="5127" duration="260"/>
   <frame tileid="5135" duration="260"/>
   <frame tileid="5143" duration="260"/>
   <frame tileid="5151" duration="260"/>
  </animation>
 </tile>
 <tile id="5152" type="wall"/>
 <tile id="5161" type="wall"/>
 <tile id="5185" type="wall"/>
 <tile id="5186" type="wall"/>
 <tile id="5187" type="wall"/>
 <tile id="5188" type="wall"/>
 <tile id="5189" type="wall"/>
 <tile id="5190" type="wall"/>
</tileset>
