<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-machines" tilewidth="8" tileheight="8" tilecount="6144" columns="64">
 <image source="foundry-machines.png" width="512" height="768"/>
 <tile id="5" type="wall"/>
 <tile id="6" type="wall">
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="38" duration="140"/>
   <frame tileid="54" duration="140"/>
  </animation>
 </tile>
 <tile id="7" type="wall">
  <animation>
   <frame tileid="7" duration="140"/>
   <frame tileid="23" duration="140"/>
   <frame tileid="39" duration="140"/>
   <frame tileid="55" duration="140"/>
  </animation>
 </tile>
 <tile id="8" type="wall">
  <animation>
   <frame tileid="8" duration="140"/>
   <frame tileid="24" duration="140"/>
   <frame tileid="40" duration="140"/>
   <frame tileid="56" duration="140"/>
  </animation>
 </tile>
 <tile id="9" type="wall">
  <animation>
   <frame tileid="9" duration="140"/>
   <frame tileid="25" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="57" duration="140"/>
  </animation>
 </tile>
 <tile id="10" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="68" type="wall"/>
 <tile id="69" type="wall"/>
 <tile id="70" type="wall">
  <animation>
   <frame tileid="70" duration="140"/>
   <frame tileid="86" duration="140"/>
   <frame tileid="102" duration="140"/>
   <frame tileid="118" duration="140"/>
  </animation>
 </tile>
 <tile id="71" type="wall">
  <animation>
   <frame tileid="71" duration="140"/>
   <frame tileid="87" duration="140"/>
   <frame tileid="103" duration="140"/>
   <frame tileid="119" duration="140"/>
  </animation>
 </tile>
 <tile id="72" type="wall">
  <animation>
   <frame tileid="72" duration="140"/>
   <frame tileid="88" duration="140"/>
   <frame tileid="104" duration="140"/>
   <frame tileid="120" duration="140"/>
  </animation>
 </tile>
 <tile id="73" type="wall">
  <animation>
   <frame tileid="73" duration="140"/>
   <frame tileid="89" duration="140"/>
   <frame tileid="105" duration="140"/>
   <frame tileid="121" duration="140"/>
  </animation>
 </tile>
 <tile id="74" type="wall"/>
 <tile id="75" type="wall"/>
 <tile id="76" type="wall"/>
 <tile id="77" type="wall"/>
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
 <tile id="193" type="wall"/>
 <tile id="194" type="wall"/>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="205" type="wall"/>
 <tile id="206" type="wall"/>
 <tile id="256" type="wall"/>
 <tile id="257" type="wall"/>
 <tile id="260" type="wall"/>
 <tile id="261" type="wall"/>
 <tile id="262" type="wall"/>
 <tile id="263" type="wall"/>
 <tile id="264" type="wall"/>
 <tile id="265" type="wall"/>
 <tile id="266" type="wall"/>
 <tile id="267" type="wall"/>
 <tile id="270" type="wall"/>
 <tile id="271" type="wall"/>
 <tile id="320" type="wall"/>
 <tile id="321" type="wall"/>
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
 <tile id="334" type="wall"/>
 <tile id="335" type="wall"/>
 <tile id="384" type="wall"/>
 <tile id="385" type="wall"/>
 <tile id="387" type="wall"/>
 <tile id="388" type="wall"/>
 <tile id="389" type="wall"/>
 <tile id="390" type="wall"/>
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
 <tile id="393" type="wall"/>
 <tile id="394" type="wall"/>
 <tile id="395" type="wall"/>
 <tile id="396" type="wall"/>
 <tile id="398" type="wall"/>
 <tile id="399" type="wall"/>
 <tile id="448" type="wall"/>
 <tile id="449" type="wall"/>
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
 <tile id="462" type="wall"/>
 <tile id="463" type="wall"/>
 <tile id="512" type="wall"/>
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
 <tile id="525" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="576" type="wall"/>
 <tile id="577" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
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
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="591" type="wall"/>
 <tile id="640" type="wall"/>
 <tile id="641" type="wall"/>
 <tile id="643" type="wall"/>
 <tile id="644" type="wall"/>
 <tile id="645" type="wall"/>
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
 <tile id="650" type="wall"/>
 <tile id="651" type="wall"/>
 <tile id="652" type="wall"/>
 <tile id="654" type="wall"/>
 <tile id="655" type="wall"/>
 <tile id="704" type="wall"/>
 <tile id="705" type="wall"/>
 <tile id="706" type="wall"/>
 <tile id="707" type="wall"/>
 <tile id="708" type="wall"/>
 <tile id="709" type="wall"/>
 <tile id="710" type="wall">
  <animation>
   <frame tileid="710" duration="140"/>
   <frame tileid="726" duration="140"/>
   <frame tileid="742" duration="140"/>
   <frame tileid="758" duration="140"/>
  </animation>
 </tile>
 <tile id="711" type="wall">
  <animation>
   <frame tileid="711" duration="140"/>
   <frame tileid="727" duration="140"/>
   <frame tileid="743" duration="140"/>
   <frame tileid="759" duration="140"/>
  </animation>
 </tile>
 <tile id="712" type="wall">
  <animation>
   <frame tileid="712" duration="140"/>
   <frame tileid="728" duration="140"/>
   <frame tileid="744" duration="140"/>
   <frame tileid="760" duration="140"/>
  </animation>
 </tile>
 <tile id="713" type="wall">
  <animation>
   <frame tileid="713" duration="140"/>
   <frame tileid="729" duration="140"/>
   <frame tileid="745" duration="140"/>
   <frame tileid="761" duration="140"/>
  </animation>
 </tile>
 <tile id="714" type="wall"/>
 <tile id="715" type="wall"/>
 <tile id="716" type="wall"/>
 <tile id="718" type="wall"/>
 <tile id="719" type="wall"/>
 <tile id="768" type="wall"/>
 <tile id="769" type="wall"/>
 <tile id="771" type="wall"/>
 <tile id="772" type="wall"/>
 <tile id="773" type="wall"/>
 <tile id="774" type="wall">
  <animation>
   <frame tileid="774" duration="140"/>
   <frame tileid="790" duration="140"/>
   <frame tileid="806" duration="140"/>
   <frame tileid="822" duration="140"/>
  </animation>
 </tile>
 <tile id="775" type="wall">
  <animation>
   <frame tileid="775" duration="140"/>
   <frame tileid="791" duration="140"/>
   <frame tileid="807" duration="140"/>
   <frame tileid="823" duration="140"/>
  </animation>
 </tile>
 <tile id="776" type="wall">
  <animation>
   <frame tileid="776" duration="140"/>
   <frame tileid="792" duration="140"/>
   <frame tileid="808" duration="140"/>
   <frame tileid="824" duration="140"/>
  </animation>
 </tile>
 <tile id="777" type="wall">
  <animation>
   <frame tileid="777" duration="140"/>
   <frame tileid="793" duration="140"/>
   <frame tileid="809" duration="140"/>
   <frame tileid="825" duration="140"/>
  </animation>
 </tile>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="780" type="wall"/>
 <tile id="782" type="wall"/>
 <tile id="783" type="wall"/>
 <tile id="834" type="wall"/>
 <tile id="835" type="wall"/>
 <tile id="836" type="wall"/>
 <tile id="837" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall">
  <animation>
   <frame tileid="839" duration="140"/>
   <frame tileid="855" duration="140"/>
   <frame tileid="871" duration="140"/>
   <frame tileid="887" duration="140"/>
  </animation>
 </tile>
 <tile id="840" type="wall">
  <animation>
   <frame tileid="840" duration="140"/>
   <frame tileid="856" duration="140"/>
   <frame tileid="872" duration="140"/>
   <frame tileid="888" duration="140"/>
  </animation>
 </tile>
 <tile id="841" type="wall"/>
 <tile id="842" type="wall"/>
 <tile id="843" type="wall"/>
 <tile id="844" type="wall"/>
 <tile id="845" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="904" type="wall"/>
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
 <tile id="1036" type="wall"/>
 <tile id="1037" type="wall"/>
 <tile id="1038" type="wall"/>
 <tile id="1039" type="wall"/>
 <tile id="1088" type="wall"/>
 <tile id="1089" type="wall"/>
 <tile id="1090" type="wall"/>
 <tile id="1091" type="wall"/>
 <tile id="1092" type="wall"/>
 <tile id="1093" type="wall"/>
 <tile id="1094" type="wall"/>
 <tile id="1095" type="wall"/>
 <tile id="1096" type="wall"/>
 <tile id="1097" type="wall"/>
 <tile id="1098" type="wall"/>
 <tile id="1099" type="wall"/>
 <tile id="1100" type="wall"/>
 <tile id="1101" type="wall"/>
 <tile id="1102" type="wall"/>
 <tile id="1103" type="wall"/>
 <tile id="1152" type="wall"/>
 <tile id="1153" type="wall"/>
 <tile id="1154" type="wall"/>
 <tile id="1155" type="wall"/>
 <tile id="1156" type="wall"/>
 <tile id="1157" type="wall"/>
 <tile id="1158" type="wall"/>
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
 <tile id="1161" type="wall"/>
 <tile id="1162" type="wall"/>
 <tile id="1163" type="wall"/>
 <tile id="1164" type="wall"/>
 <tile id="1165" type="wall"/>
 <tile id="1166" type="wall"/>
 <tile id="1167" type="wall"/>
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
 <tile id="1477" type="wall">
  <animation>
   <frame tileid="1477" duration="140"/>
   <frame tileid="1493" duration="140"/>
   <frame tileid="1509" duration="140"/>
   <frame tileid="1525" duration="140"/>
  </animation>
 </tile>
 <tile id="1478" type="wall">
  <animation>
   <frame tileid="1478" duration="140"/>
   <frame tileid="1494" duration="140"/>
   <frame tileid="1510" duration="140"/>
   <frame tileid="1526" duration="140"/>
  </animation>
 </tile>
 <tile id="1479" type="wall">
  <animation>
   <frame tileid="1479" duration="140"/>
   <frame tileid="1495" duration="140"/>
   <frame tileid="1511" duration="140"/>
   <frame tileid="1527" duration="140"/>
  </animation>
 </tile>
 <tile id="1480" type="wall">
  <animation>
   <frame tileid="1480" duration="140"/>
   <frame tileid="1496" duration="140"/>
   <frame tileid="1512" duration="140"/>
   <frame tileid="1528" duration="140"/>
  </animation>
 </tile>
 <tile id="1481" type="wall">
  <animation>
   <frame tileid="1481" duration="140"/>
   <frame tileid="1497" duration="140"/>
   <frame tileid="1513" duration="140"/>
   <frame tileid="1529" duration="140"/>
  </animation>
 </tile>
 <tile id="1482" type="wall">
  <animation>
   <frame tileid="1482" duration="140"/>
   <frame tileid="1498" duration="140"/>
   <frame tileid="1514" duration="140"/>
   <frame tileid="1530" duration="140"/>
  </animation>
 </tile>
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
 <tile id="1541" type="wall">
  <animation>
   <frame tileid="1541" duration="140"/>
   <frame tileid="1557" duration="140"/>
   <frame tileid="1573" duration="140"/>
   <frame tileid="1589" duration="140"/>
  </animation>
 </tile>
 <tile id="1542" type="wall">
  <animation>
   <frame tileid="1542" duration="140"/>
   <frame tileid="1558" duration="140"/>
   <frame tileid="1574" duration="140"/>
   <frame tileid="1590" duration="140"/>
  </animation>
 </tile>
 <tile id="1543" type="wall">
  <animation>
   <frame tileid="1543" duration="140"/>
   <frame tileid="1559" duration="140"/>
   <frame tileid="1575" duration="140"/>
   <frame tileid="1591" duration="140"/>
  </animation>
 </tile>
 <tile id="1544" type="wall">
  <animation>
   <frame tileid="1544" duration="140"/>
   <frame tileid="1560" duration="140"/>
   <frame tileid="1576" duration="140"/>
   <frame tileid="1592" duration="140"/>
  </animation>
 </tile>
 <tile id="1545" type="wall">
  <animation>
   <frame tileid="1545" duration="140"/>
   <frame tileid="1561" duration="140"/>
   <frame tileid="1577" duration="140"/>
   <frame tileid="1593" duration="140"/>
  </animation>
 </tile>
 <tile id="1546" type="wall">
  <animation>
   <frame tileid="1546" duration="140"/>
   <frame tileid="1562" duration="140"/>
   <frame tileid="1578" duration="140"/>
   <frame tileid="1594" duration="140"/>
  </animation>
 </tile>
 <tile id="1547" type="wall"/>
 <tile id="1548" type="wall"/>
 <tile id="1549" type="wall"/>
 <tile id="1550" type="wall"/>
 <tile id="1551" type="wall"/>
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
 <tile id="1612" type="wall"/>
 <tile id="1613" type="wall"/>
 <tile id="1614" type="wall"/>
 <tile id="1670" type="wall"/>
 <tile id="1671" type="wall"/>
 <tile id="1672" type="wall"/>
 <tile id="1673" type="wall"/>
 <tile id="1732" type="wall"/>
 <tile id="1733" type="wall"/>
 <tile id="1734" type="wall"/>
 <tile id="1735" type="wall"/>
 <tile id="1736" type="wall"/>
 <tile id="1737" type="wall"/>
 <tile id="1738" type="wall"/>
 <tile id="1739" type="wall"/>
 <tile id="1795" type="wall"/>
 <tile id="1796" type="wall"/>
 <tile id="1797" type="wall"/>
 <tile id="1798" type="wall"/>
 <tile id="1799" type="wall"/>
 <tile id="1800" type="wall"/>
 <tile id="1801" type="wall"/>
 <tile id="1802" type="wall"/>
 <tile id="1803" type="wall"/>
 <tile id="1804" type="wall"/>
 <tile id="1858" type="wall"/>
 <tile id="1859" type="wall"/>
 <tile id="1860" type="wall"/>
 <tile id="1861" type="wall"/>
 <tile id="1862" type="wall"/>
 <tile id="1863" type="wall"/>
 <tile id="1864" type="wall"/>
 <tile id="1865" type="wall"/>
 <tile id="1866" type="wall"/>
 <tile id="1867" type="wall"/>
 <tile id="1868" type="wall"/>
 <tile id="1869" type="wall"/>
 <tile id="1922" type="wall"/>
 <tile id="1923" type="wall"/>
 <tile id="1924" type="wall"/>
 <tile id="1925" type="wall"/>
 <tile id="1926" type="wall"/>
 <tile id="1927" type="wall"/>
 <tile id="1928" type="wall"/>
 <tile id="1929" type="wall"/>
 <tile id="1930" type="wall"/>
 <tile id="1931" type="wall"/>
 <tile id="1932" type="wall"/>
 <tile id="1933" type="wall"/>
 <tile id="1985" type="wall"/>
 <tile id="1986" type="wall"/>
 <tile id="1987" type="wall"/>
 <tile id="1988" type="wall"/>
 <tile id="1989" type="wall"/>
 <tile id="1990" type="wall">
  <animation>
   <frame tileid="1990" duration="140"/>
   <frame tileid="2006" duration="140"/>
   <frame tileid="2022" duration="140"/>
   <frame tileid="2038" duration="140"/>
  </animation>
 </tile>
 <tile id="1991" type="wall">
  <animation>
   <frame tileid="1991" duration="140"/>
   <frame tileid="2007" duration="140"/>
   <frame tileid="2023" duration="140"/>
   <frame tileid="2039" duration="140"/>
  </animation>
 </tile>
 <tile id="1992" type="wall">
  <animation>
   <frame tileid="1992" duration="140"/>
   <frame tileid="2008" duration="140"/>
   <frame tileid="2024" duration="140"/>
   <frame tileid="2040" duration="140"/>
  </animation>
 </tile>
 <tile id="1993" type="wall">
  <animation>
   <frame tileid="1993" duration="140"/>
   <frame tileid="2009" duration="140"/>
   <frame tileid="2025" duration="140"/>
   <frame tileid="2041" duration="140"/>
  </animation>
 </tile>
 <tile id="1994" type="wall"/>
 <tile id="1995" type="wall"/>
 <tile id="1996" type="wall"/>
 <tile id="1997" type="wall"/>
 <tile id="1998" type="wall"/>
 <tile id="2049" type="wall"/>
 <tile id="2050" type="wall"/>
 <tile id="2051" type="wall"/>
 <tile id="2052" type="wall"/>
 <tile id="2053" type="wall">
  <animation>
   <frame tileid="2053" duration="140"/>
   <frame tileid="2069" duration="140"/>
   <frame tileid="2085" duration="140"/>
   <frame tileid="2101" duration="140"/>
  </animation>
 </tile>
 <tile id="2054" type="wall">
  <animation>
   <frame tileid="2054" duration="140"/>
   <frame tileid="2070" duration="140"/>
   <frame tileid="2086" duration="140"/>
   <frame tileid="2102" duration="140"/>
  </animation>
 </tile>
 <tile id="2055" type="wall">
  <animation>
   <frame tileid="2055" duration="140"/>
   <frame tileid="2071" duration="140"/>
   <frame tileid="2087" duration="140"/>
   <frame tileid="2103" duration="140"/>
  </animation>
 </tile>
 <tile id="2056" type="wall">
  <animation>
   <frame tileid="2056" duration="140"/>
   <frame tileid="2072" duration="140"/>
   <frame tileid="2088" duration="140"/>
   <frame tileid="2104" duration="140"/>
  </animation>
 </tile>
 <tile id="2057" type="wall">
  <animation>
   <frame tileid="2057" duration="140"/>
   <frame tileid="2073" duration="140"/>
   <frame tileid="2089" duration="140"/>
   <frame tileid="2105" duration="140"/>
  </animation>
 </tile>
 <tile id="2058" type="wall">
  <animation>
   <frame tileid="2058" duration="140"/>
   <frame tileid="2074" duration="140"/>
   <frame tileid="2090" duration="140"/>
   <frame tileid="2106" duration="140"/>
  </animation>
 </tile>
 <tile id="2059" type="wall"/>
 <tile id="2060" type="wall"/>
 <tile id="2061" type="wall"/>
 <tile id="2062" type="wall"/>
 <tile id="2112" type="wall"/>
 <tile id="2113" type="wall"/>
 <tile id="2114" type="wall"/>
 <tile id="2115" type="wall"/>
 <tile id="2116" type="wall"/>
 <tile id="2117" type="wall">
  <animation>
   <frame tileid="2117" duration="140"/>
   <frame tileid="2133" duration="140"/>
   <frame tileid="2149" duration="140"/>
   <frame tileid="2165" duration="140"/>
  </animation>
 </tile>
 <tile id="2118" type="wall">
  <animation>
   <frame tileid="2118" duration="140"/>
   <frame tileid="2134" duration="140"/>
   <frame tileid="2150" duration="140"/>
   <frame tileid="2166" duration="140"/>
  </animation>
 </tile>
 <tile id="2119" type="wall">
  <animation>
   <frame tileid="2119" duration="140"/>
   <frame tileid="2135" duration="140"/>
   <frame tileid="2151" duration="140"/>
   <frame tileid="2167" duration="140"/>
  </animation>
 </tile>
 <tile id="2120" type="wall">
  <animation>
   <frame tileid="2120" duration="140"/>
   <frame tileid="2136" duration="140"/>
   <frame tileid="2152" duration="140"/>
   <frame tileid="2168" duration="140"/>
  </animation>
 </tile>
 <tile id="2121" type="wall">
  <animation>
   <frame tileid="2121" duration="140"/>
   <frame tileid="2137" duration="140"/>
   <frame tileid="2153" duration="140"/>
   <frame tileid="2169" duration="140"/>
  </animation>
 </tile>
 <tile id="2122" type="wall">
  <animation>
   <frame tileid="2122" duration="140"/>
   <frame tileid="2138" duration="140"/>
   <frame tileid="2154" duration="140"/>
   <frame tileid="2170" duration="140"/>
  </animation>
 </tile>
 <tile id="2123" type="wall"/>
 <tile id="2124" type="wall"/>
 <tile id="2125" type="wall"/>
 <tile id="2126" type="wall"/>
 <tile id="2127" type="wall"/>
 <tile id="2176" type="wall"/>
 <tile id="2177" type="wall"/>
 <tile id="2178" type="wall"/>
 <tile id="2179" type="wall"/>
 <tile id="2180" type="wall"/>
 <tile id="2181" type="wall">
  <animation>
   <frame tileid="2181" duration="140"/>
   <frame tileid="2197" duration="140"/>
   <frame tileid="2213" duration="140"/>
   <frame tileid="2229" duration="140"/>
  </animation>
 </tile>
 <tile id="2182" type="wall">
  <animation>
   <frame tileid="2182" duration="140"/>
   <frame tileid="2198" duration="140"/>
   <frame tileid="2214" duration="140"/>
   <frame tileid="2230" duration="140"/>
  </animation>
 </tile>
 <tile id="2183" type="wall">
  <animation>
   <frame tileid="2183" duration="140"/>
   <frame tileid="2199" duration="140"/>
   <frame tileid="2215" duration="140"/>
   <frame tileid="2231" duration="140"/>
  </animation>
 </tile>
 <tile id="2184" type="wall">
  <animation>
   <frame tileid="2184" duration="140"/>
   <frame tileid="2200" duration="140"/>
   <frame tileid="2216" duration="140"/>
   <frame tileid="2232" duration="140"/>
  </animation>
 </tile>
 <tile id="2185" type="wall">
  <animation>
   <frame tileid="2185" duration="140"/>
   <frame tileid="2201" duration="140"/>
   <frame tileid="2217" duration="140"/>
   <frame tileid="2233" duration="140"/>
  </animation>
 </tile>
 <tile id="2186" type="wall">
  <animation>
   <frame tileid="2186" duration="140"/>
   <frame tileid="2202" duration="140"/>
   <frame tileid="2218" duration="140"/>
   <frame tileid="2234" duration="140"/>
  </animation>
 </tile>
 <tile id="2187" type="wall"/>
 <tile id="2188" type="wall"/>
 <tile id="2189" type="wall"/>
 <tile id="2190" type="wall"/>
 <tile id="2191" type="wall"/>
 <tile id="2240" type="wall"/>
 <tile id="2241" type="wall"/>
 <tile id="2242" type="wall"/>
 <tile id="2243" type="wall"/>
 <tile id="2244" type="wall"/>
 <tile id="2245" type="wall">
  <animation>
   <frame tileid="2245" duration="140"/>
   <frame tileid="2261" duration="140"/>
   <frame tileid="2277" duration="140"/>
   <frame tileid="2293" duration="140"/>
  </animation>
 </tile>
 <tile id="2246" type="wall">
  <animation>
   <frame tileid="2246" duration="140"/>
   <frame tileid="2262" duration="140"/>
   <frame tileid="2278" duration="140"/>
   <frame tileid="2294" duration="140"/>
  </animation>
 </tile>
 <tile id="2247" type="wall">
  <animation>
   <frame tileid="2247" duration="140"/>
   <frame tileid="2263" duration="140"/>
   <frame tileid="2279" duration="140"/>
   <frame tileid="2295" duration="140"/>
  </animation>
 </tile>
 <tile id="2248" type="wall">
  <animation>
   <frame tileid="2248" duration="140"/>
   <frame tileid="2264" duration="140"/>
   <frame tileid="2280" duration="140"/>
   <frame tileid="2296" duration="140"/>
  </animation>
 </tile>
 <tile id="2249" type="wall">
  <animation>
   <frame tileid="2249" duration="140"/>
   <frame tileid="2265" duration="140"/>
   <frame tileid="2281" duration="140"/>
   <frame tileid="2297" duration="140"/>
  </animation>
 </tile>
 <tile id="2250" type="wall">
  <animation>
   <frame tileid="2250" duration="140"/>
   <frame tileid="2266" duration="140"/>
   <frame tileid="2282" duration="140"/>
   <frame tileid="2298" duration="140"/>
  </animation>
 </tile>
 <tile id="2251" type="wall"/>
 <tile id="2252" type="wall"/>
 <tile id="2253" type="wall"/>
 <tile id="2254" type="wall"/>
 <tile id="2255" type="wall"/>
 <tile id="2304" type="wall"/>
 <tile id="2305" type="wall"/>
 <tile id="2306" type="wall"/>
 <tile id="2307" type="wall"/>
 <tile id="2308" type="wall"/>
 <tile id="2309" type="wall">
  <animation>
   <frame tileid="2309" duration="140"/>
   <frame tileid="2325" duration="140"/>
   <frame tileid="2341" duration="140"/>
   <frame tileid="2357" duration="140"/>
  </animation>
 </tile>
 <tile id="2310" type="wall">
  <animation>
   <frame tileid="2310" duration="140"/>
   <frame tileid="2326" duration="140"/>
   <frame tileid="2342" duration="140"/>
   <frame tileid="2358" duration="140"/>
  </animation>
 </tile>
 <tile id="2311" type="wall">
  <animation>
   <frame tileid="2311" duration="140"/>
   <frame tileid="2327" duration="140"/>
   <frame tileid="2343" duration="140"/>
   <frame tileid="2359" duration="140"/>
  </animation>
 </tile>
 <tile id="2312" type="wall">
  <animation>
   <frame tileid="2312" duration="140"/>
   <frame tileid="2328" duration="140"/>
   <frame tileid="2344" duration="140"/>
   <frame tileid="2360" duration="140"/>
  </animation>
 </tile>
 <tile id="2313" type="wall">
  <animation>
   <frame tileid="2313" duration="140"/>
   <frame tileid="2329" duration="140"/>
   <frame tileid="2345" duration="140"/>
   <frame tileid="2361" duration="140"/>
  </animation>
 </tile>
 <tile id="2314" type="wall">
  <animation>
   <frame tileid="2314" duration="140"/>
   <frame tileid="2330" duration="140"/>
   <frame tileid="2346" duration="140"/>
   <frame tileid="2362" duration="140"/>
  </animation>
 </tile>
 <tile id="2315" type="wall"/>
 <tile id="2316" type="wall"/>
 <tile id="2317" type="wall"/>
 <tile id="2318" type="wall"/>
 <tile id="2319" type="wall"/>
 <tile id="2368" type="wall"/>
 <tile id="2369" type="wall"/>
 <tile id="2370" type="wall"/>
 <tile id="2371" type="wall"/>
 <tile id="2372" type="wall"/>
 <tile id="2373" type="wall"/>
 <tile id="2374" type="wall"/>
 <tile id="2375" type="wall"/>
 <tile id="2376" type="wall"/>
 <tile id="2377" type="wall"/>
 <tile id="2378" type="wall"/>
 <tile id="2379" type="wall"/>
 <tile id="2380" type="wall"/>
 <tile id="2381" type="wall"/>
 <tile id="2382" type="wall"/>
 <tile id="2383" type="wall"/>
 <tile id="2432" type="wall"/>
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
 <tile id="2544">
  <animation>
   <frame tileid="2544" duration="480"/>
   <frame tileid="2547" duration="480"/>
  </animation>
 </tile>
 <tile id="2545">
  <animation>
   <frame tileid="2545" duration="480"/>
   <frame tileid="2548" duration="480"/>
  </animation>
 </tile>
 <tile id="2546">
  <animation>
   <frame tileid="2546" duration="480"/>
   <frame tileid="2549" duration="480"/>
  </animation>
 </tile>
 <tile id="2560" type="wall"/>
 <tile id="2561" type="wall"/>
 <tile id="2563" type="wall"/>
 <tile id="2564" type="wall"/>
 <tile id="2565" type="wall"/>
 <tile id="2566" type="wall"/>
 <tile id="2567" type="wall"/>
 <tile id="2568" type="wall"/>
 <tile id="2570" type="wall"/>
 <tile id="2571" type="wall"/>
 <tile id="2608">
  <animation>
   <frame tileid="2608" duration="480"/>
   <frame tileid="2611" duration="480"/>
  </animation>
 </tile>
 <tile id="2609">
  <animation>
   <frame tileid="2609" duration="480"/>
   <frame tileid="2612" duration="480"/>
  </animation>
 </tile>
 <tile id="2610">
  <animation>
   <frame tileid="2610" duration="480"/>
   <frame tileid="2613" duration="480"/>
  </animation>
 </tile>
 <tile id="2624" type="wall"/>
 <tile id="2625" type="wall"/>
 <tile id="2627" type="wall"/>
 <tile id="2628" type="wall"/>
 <tile id="2629" type="wall"/>
 <tile id="2630" type="wall"/>
 <tile id="2631" type="wall"/>
 <tile id="2632" type="wall"/>
 <tile id="2634" type="wall"/>
 <tile id="2635" type="wall"/>
 <tile id="2672">
  <animation>
   <frame tileid="2672" duration="480"/>
   <frame tileid="2675" duration="480"/>
  </animation>
 </tile>
 <tile id="2673">
  <animation>
   <frame tileid="2673" duration="480"/>
   <frame tileid="2676" duration="480"/>
  </animation>
 </tile>
 <tile id="2674">
  <animation>
   <frame tileid="2674" duration="480"/>
   <frame tileid="2677" duration="480"/>
  </animation>
 </tile>
 <tile id="2688" type="wall"/>
 <tile id="2689" type="wall"/>
 <tile id="2690" type="wall"/>
 <tile id="2691" type="wall"/>
 <tile id="2692" type="wall"/>
 <tile id="2693" type="wall"/>
 <tile id="2694" type="wall"/>
 <tile id="2695" type="wall"/>
 <tile id="2696" type="wall"/>
 <tile id="2697" type="wall"/>
 <tile id="2698" type="wall"/>
 <tile id="2699" type="wall"/>
 <tile id="2736">
  <animation>
   <frame tileid="2736" duration="480"/>
   <frame tileid="2739" duration="480"/>
  </animation>
 </tile>
 <tile id="2738">
  <animation>
   <frame tileid="2738" duration="480"/>
   <frame tileid="2741" duration="480"/>
  </animation>
 </tile>
 <tile id="2752" type="wall"/>
 <tile id="2753" type="wall"/>
 <tile id="2754" type="wall"/>
 <tile id="2755" type="wall"/>
 <tile id="2756" type="wall"/>
 <tile id="2757" type="wall">
  <animation>
   <frame tileid="2757" duration="140"/>
   <frame tileid="2769" duration="140"/>
   <frame tileid="2781" duration="140"/>
   <frame tileid="2793" duration="140"/>
  </animation>
 </tile>
 <tile id="2758" type="wall">
  <animation>
   <frame tileid="2758" duration="140"/>
   <frame tileid="2770" duration="140"/>
   <frame tileid="2782" duration="140"/>
   <frame tileid="2794" duration="140"/>
  </animation>
 </tile>
 <tile id="2759" type="wall"/>
 <tile id="2760" type="wall"/>
 <tile id="2761" type="wall"/>
 <tile id="2762" type="wall"/>
 <tile id="2763" type="wall"/>
 <tile id="2800">
  <animation>
   <frame tileid="2800" duration="480"/>
   <frame tileid="2803" duration="480"/>
  </animation>
 </tile>
 <tile id="2801">
  <animation>
   <frame tileid="2801" duration="480"/>
   <frame tileid="2804" duration="480"/>
  </animation>
 </tile>
 <tile id="2802">
  <animation>
   <frame tileid="2802" duration="480"/>
   <frame tileid="2805" duration="480"/>
  </animation>
 </tile>
 <tile id="2816" type="wall"/>
 <tile id="2817" type="wall"/>
 <tile id="2818" type="wall"/>
 <tile id="2819" type="wall"/>
 <tile id="2820" type="wall"/>
 <tile id="2821" type="wall">
  <animation>
   <frame tileid="2821" duration="140"/>
   <frame tileid="2833" duration="140"/>
   <frame tileid="2845" duration="140"/>
   <frame tileid="2857" duration="140"/>
  </animation>
 </tile>
 <tile id="2822" type="wall">
  <animation>
   <frame tileid="2822" duration="140"/>
   <frame tileid="2834" duration="140"/>
   <frame tileid="2846" duration="140"/>
   <frame tileid="2858" duration="140"/>
  </animation>
 </tile>
 <tile id="2823" type="wall"/>
 <tile id="2824" type="wall"/>
 <tile id="2825" type="wall"/>
 <tile id="2826" type="wall"/>
 <tile id="2827" type="wall"/>
 <tile id="2864">
  <animation>
   <frame tileid="2864" duration="480"/>
   <frame tileid="2867" duration="480"/>
  </animation>
 </tile>
 <tile id="2865">
  <animation>
   <frame tileid="2865" duration="480"/>
   <frame tileid="2868" duration="480"/>
  </animation>
 </tile>
 <tile id="2866">
  <animation>
   <frame tileid="2866" duration="480"/>
   <frame tileid="2869" duration="480"/>
  </animation>
 </tile>
 <tile id="2880" type="wall"/>
 <tile id="2881" type="wall"/>
 <tile id="2883" type="wall"/>
 <tile id="2884" type="wall"/>
 <tile id="2885" type="wall">
  <animation>
   <frame tileid="2885" duration="140"/>
   <frame tileid="2897" duration="140"/>
   <frame tileid="2909" duration="140"/>
   <frame tileid="2921" duration="140"/>
  </animation>
 </tile>
 <tile id="2886" type="wall">
  <animation>
   <frame tileid="2886" duration="140"/>
   <frame tileid="2898" duration="140"/>
   <frame tileid="2910" duration="140"/>
   <frame tileid="2922" duration="140"/>
  </animation>
 </tile>
 <tile id="2887" type="wall"/>
 <tile id="2888" type="wall"/>
 <tile id="2890" type="wall"/>
 <tile id="2891" type="wall"/>
 <tile id="2928">
  <animation>
   <frame tileid="2928" duration="480"/>
   <frame tileid="2931" duration="480"/>
  </animation>
 </tile>
 <tile id="2929">
  <animation>
   <frame tileid="2929" duration="480"/>
   <frame tileid="2932" duration="480"/>
  </animation>
 </tile>
 <tile id="2930">
  <animation>
   <frame tileid="2930" duration="480"/>
   <frame tileid="2933" duration="480"/>
  </animation>
 </tile>
 <tile id="2944" type="wall"/>
 <tile id="2945" type="wall"/>
 <tile id="2948" type="wall"/>
 <tile id="2949" type="wall">
  <animation>
   <frame tileid="2949" duration="140"/>
   <frame tileid="2961" duration="140"/>
   <frame tileid="2973" duration="140"/>
   <frame tileid="2985" duration="140"/>
  </animation>
 </tile>
 <tile id="2950" type="wall">
  <animation>
   <frame tileid="2950" duration="140"/>
   <frame tileid="2962" duration="140"/>
   <frame tileid="2974" duration="140"/>
   <frame tileid="2986" duration="140"/>
  </animation>
 </tile>
 <tile id="2951" type="wall"/>
 <tile id="2954" type="wall"/>
 <tile id="2955" type="wall"/>
 <tile id="3008" type="wall"/>
 <tile id="3009" type="wall"/>
 <tile id="3013" type="wall">
  <animation>
   <frame tileid="3013" duration="140"/>
   <frame tileid="3025" duration="140"/>
   <frame tileid="3037" duration="140"/>
   <frame tileid="3049" duration="140"/>
  </animation>
 </tile>
 <tile id="3014" type="wall">
  <animation>
   <frame tileid="3014" duration="140"/>
   <frame tileid="3026" duration="140"/>
   <frame tileid="3038" duration="140"/>
   <frame tileid="3050" duration="140"/>
  </animation>
 </tile>
 <tile id="3018" type="wall"/>
 <tile id="3019" type="wall"/>
 <tile id="3072" type="wall"/>
 <tile id="3073" type="wall"/>
 <tile id="3074" type="wall"/>
 <tile id="3076">
  <animation>
   <frame tileid="3076" duration="140"/>
   <frame tileid="3088" duration="140"/>
   <frame tileid="3100" duration="140"/>
   <frame tileid="3112" duration="140"/>
  </animation>
 </tile>
 <tile id="3077" type="wall">
  <animation>
   <frame tileid="3077" duration="140"/>
   <frame tileid="3089" duration="140"/>
   <frame tileid="3101" duration="140"/>
   <frame tileid="3113" duration="140"/>
  </animation>
 </tile>
 <tile id="3078" type="wall">
  <animation>
   <frame tileid="3078" duration="140"/>
   <frame tileid="3090" duration="140"/>
   <frame tileid="3102" duration="140"/>
   <frame tileid="3114" duration="140"/>
  </animation>
 </tile>
 <tile id="3079">
  <animation>
   <frame tileid="3079" duration="140"/>
   <frame tileid="3091" duration="140"/>
   <frame tileid="3103" duration="140"/>
   <frame tileid="3115" duration="140"/>
  </animation>
 </tile>
 <tile id="3081" type="wall"/>
 <tile id="3082" type="wall"/>
 <tile id="3083" type="wall"/>
 <tile id="3136" type="wall"/>
 <tile id="3137" type="wall"/>
 <tile id="3140">
  <animation>
   <frame tileid="3140" duration="140"/>
   <frame tileid="3152" duration="140"/>
   <frame tileid="3164" duration="140"/>
   <frame tileid="3176" duration="140"/>
  </animation>
 </tile>
 <tile id="3141" type="wall">
  <animation>
   <frame tileid="3141" duration="140"/>
   <frame tileid="3153" duration="140"/>
   <frame tileid="3165" duration="140"/>
   <frame tileid="3177" duration="140"/>
  </animation>
 </tile>
 <tile id="3142" type="wall">
  <animation>
   <frame tileid="3142" duration="140"/>
   <frame tileid="3154" duration="140"/>
   <frame tileid="3166" duration="140"/>
   <frame tileid="3178" duration="140"/>
  </animation>
 </tile>
 <tile id="3143">
  <animation>
   <frame tileid="3143" duration="140"/>
   <frame tileid="3155" duration="140"/>
   <frame tileid="3167" duration="140"/>
   <frame tileid="3179" duration="140"/>
  </animation>
 </tile>
 <tile id="3146" type="wall"/>
 <tile id="3147" type="wall"/>
 <tile id="3201">
  <animation>
   <frame tileid="3201" duration="150"/>
   <frame tileid="3209" duration="150"/>
   <frame tileid="3217" duration="150"/>
   <frame tileid="3225" duration="150"/>
  </animation>
 </tile>
 <tile id="3202">
  <animation>
   <frame tileid="3202" duration="150"/>
   <frame tileid="3210" duration="150"/>
   <frame tileid="3218" duration="150"/>
   <frame tileid="3226" duration="150"/>
  </animation>
 </tile>
 <tile id="3203">
  <animation>
   <frame tileid="3203" duration="150"/>
   <frame tileid="3211" duration="150"/>
   <frame tileid="3219" duration="150"/>
   <frame tileid="3227" duration="150"/>
  </animation>
 </tile>
 <tile id="3204">
  <animation>
   <frame tileid="3204" duration="150"/>
   <frame tileid="3212" duration="150"/>
   <frame tileid="3220" duration="150"/>
   <frame tileid="3228" duration="150"/>
  </animation>
 </tile>
 <tile id="3205">
  <animation>
   <frame tileid="3205" duration="150"/>
   <frame tileid="3213" duration="150"/>
   <frame tileid="3221" duration="150"/>
   <frame tileid="3229" duration="150"/>
  </animation>
 </tile>
 <tile id="3206">
  <animation>
   <frame tileid="3206" duration="150"/>
   <frame tileid="3214" duration="150"/>
   <frame tileid="3222" duration="150"/>
   <frame tileid="3230" duration="150"/>
  </animation>
 </tile>
 <tile id="3264">
  <animation>
   <frame tileid="3264" duration="150"/>
   <frame tileid="3272" duration="150"/>
   <frame tileid="3280" duration="150"/>
   <frame tileid="3288" duration="150"/>
  </animation>
 </tile>
 <tile id="3265">
  <animation>
   <frame tileid="3265" duration="150"/>
   <frame tileid="3273" duration="150"/>
   <frame tileid="3281" duration="150"/>
   <frame tileid="3289" duration="150"/>
  </animation>
 </tile>
 <tile id="3266">
  <animation>
   <frame tileid="3266" duration="150"/>
   <frame tileid="3274" duration="150"/>
   <frame tileid="3282" duration="150"/>
   <frame tileid="3290" duration="150"/>
  </animation>
 </tile>
 <tile id="3267">
  <animation>
   <frame tileid="3267" duration="150"/>
   <frame tileid="3275" duration="150"/>
   <frame tileid="3283" duration="150"/>
   <frame tileid="3291" duration="150"/>
  </animation>
 </tile>
 <tile id="3268">
  <animation>
   <frame tileid="3268" duration="150"/>
   <frame tileid="3276" duration="150"/>
   <frame tileid="3284" duration="150"/>
   <frame tileid="3292" duration="150"/>
  </animation>
 </tile>
 <tile id="3269">
  <animation>
   <frame tileid="3269" duration="150"/>
   <frame tileid="3277" duration="150"/>
   <frame tileid="3285" duration="150"/>
   <frame tileid="3293" duration="150"/>
  </animation>
 </tile>
 <tile id="3270">
  <animation>
   <frame tileid="3270" duration="150"/>
   <frame tileid="3278" duration="150"/>
   <frame tileid="3286" duration="150"/>
   <frame tileid="3294" duration="150"/>
  </animation>
 </tile>
 <tile id="3271">
  <animation>
   <frame tileid="3271" duration="150"/>
   <frame tileid="3279" duration="150"/>
   <frame tileid="3287" duration="150"/>
   <frame tileid="3295" duration="150"/>
  </animation>
 </tile>
 <tile id="3328">
  <animation>
   <frame tileid="3328" duration="150"/>
   <frame tileid="3336" duration="150"/>
   <frame tileid="3344" duration="150"/>
   <frame tileid="3352" duration="150"/>
  </animation>
 </tile>
 <tile id="3329">
  <animation>
   <frame tileid="3329" duration="150"/>
   <frame tileid="3337" duration="150"/>
   <frame tileid="3345" duration="150"/>
   <frame tileid="3353" duration="150"/>
  </animation>
 </tile>
 <tile id="3330">
  <animation>
   <frame tileid="3330" duration="150"/>
   <frame tileid="3338" duration="150"/>
   <frame tileid="3346" duration="150"/>
   <frame tileid="3354" duration="150"/>
  </animation>
 </tile>
 <tile id="3331">
  <animation>
   <frame tileid="3331" duration="150"/>
   <frame tileid="3339" duration="150"/>
   <frame tileid="3347" duration="150"/>
   <frame tileid="3355" duration="150"/>
  </animation>
 </tile>
 <tile id="3332">
  <animation>
   <frame tileid="3332" duration="150"/>
   <frame tileid="3340" duration="150"/>
   <frame tileid="3348" duration="150"/>
   <frame tileid="3356" duration="150"/>
  </animation>
 </tile>
 <tile id="3333">
  <animation>
   <frame tileid="3333" duration="150"/>
   <frame tileid="3341" duration="150"/>
   <frame tileid="3349" duration="150"/>
   <frame tileid="3357" duration="150"/>
  </animation>
 </tile>
 <tile id="3334">
  <animation>
   <frame tileid="3334" duration="150"/>
   <frame tileid="3342" duration="150"/>
   <frame tileid="3350" duration="150"/>
   <frame tileid="3358" duration="150"/>
  </animation>
 </tile>
 <tile id="3335">
  <animation>
   <frame tileid="3335" duration="150"/>
   <frame tileid="3343" duration="150"/>
   <frame tileid="3351" duration="150"/>
   <frame tileid="3359" duration="150"/>
  </animation>
 </tile>
 <tile id="3392">
  <animation>
   <frame tileid="3392" duration="150"/>
   <frame tileid="3400" duration="150"/>
   <frame tileid="3408" duration="150"/>
   <frame tileid="3416" duration="150"/>
  </animation>
 </tile>
 <tile id="3393">
  <animation>
   <frame tileid="3393" duration="150"/>
   <frame tileid="3401" duration="150"/>
   <frame tileid="3409" duration="150"/>
   <frame tileid="3417" duration="150"/>
  </animation>
 </tile>
 <tile id="3394">
  <animation>
   <frame tileid="3394" duration="150"/>
   <frame tileid="3402" duration="150"/>
   <frame tileid="3410" duration="150"/>
   <frame tileid="3418" duration="150"/>
  </animation>
 </tile>
 <tile id="3395">
  <animation>
   <frame tileid="3395" duration="150"/>
   <frame tileid="3403" duration="150"/>
   <frame tileid="3411" duration="150"/>
   <frame tileid="3419" duration="150"/>
  </animation>
 </tile>
 <tile id="3396">
  <animation>
   <frame tileid="3396" duration="150"/>
   <frame tileid="3404" duration="150"/>
   <frame tileid="3412" duration="150"/>
   <frame tileid="3420" duration="150"/>
  </animation>
 </tile>
 <tile id="3397">
  <animation>
   <frame tileid="3397" duration="150"/>
   <frame tileid="3405" duration="150"/>
   <frame tileid="3413" duration="150"/>
   <frame tileid="3421" duration="150"/>
  </animation>
 </tile>
 <tile id="3398">
  <animation>
   <frame tileid="3398" duration="150"/>
   <frame tileid="3406" duration="150"/>
   <frame tileid="3414" duration="150"/>
   <frame tileid="3422" duration="150"/>
  </animation>
 </tile>
 <tile id="3399">
  <animation>
   <frame tileid="3399" duration="150"/>
   <frame tileid="3407" duration="150"/>
   <frame tileid="3415" duration="150"/>
   <frame tileid="3423" duration="150"/>
  </animation>
 </tile>
 <tile id="3425" type="wall"/>
 <tile id="3426" type="wall"/>
 <tile id="3427" type="wall"/>
 <tile id="3428" type="wall"/>
 <tile id="3429" type="wall"/>
 <tile id="3430" type="wall"/>
 <tile id="3456">
  <animation>
   <frame tileid="3456" duration="150"/>
   <frame tileid="3464" duration="150"/>
   <frame tileid="3472" duration="150"/>
   <frame tileid="3480" duration="150"/>
  </animation>
 </tile>
 <tile id="3457">
  <animation>
   <frame tileid="3457" duration="150"/>
   <frame tileid="3465" duration="150"/>
   <frame tileid="3473" duration="150"/>
   <frame tileid="3481" duration="150"/>
  </animation>
 </tile>
 <tile id="3458">
  <animation>
   <frame tileid="3458" duration="150"/>
   <frame tileid="3466" duration="150"/>
   <frame tileid="3474" duration="150"/>
   <frame tileid="3482" duration="150"/>
  </animation>
 </tile>
 <tile id="3459">
  <animation>
   <frame tileid="3459" duration="150"/>
   <frame tileid="3467" duration="150"/>
   <frame tileid="3475" duration="150"/>
   <frame tileid="3483" duration="150"/>
  </animation>
 </tile>
 <tile id="3460">
  <animation>
   <frame tileid="3460" duration="150"/>
   <frame tileid="3468" duration="150"/>
   <frame tileid="3476" duration="150"/>
   <frame tileid="3484" duration="150"/>
  </animation>
 </tile>
 <tile id="3461">
  <animation>
   <frame tileid="3461" duration="150"/>
   <frame tileid="3469" duration="150"/>
   <frame tileid="3477" duration="150"/>
   <frame tileid="3485" duration="150"/>
  </animation>
 </tile>
 <tile id="3462">
  <animation>
   <frame tileid="3462" duration="150"/>
   <frame tileid="3470" duration="150"/>
   <frame tileid="3478" duration="150"/>
   <frame tileid="3486" duration="150"/>
  </animation>
 </tile>
 <tile id="3463">
  <animation>
   <frame tileid="3463" duration="150"/>
   <frame tileid="3471" duration="150"/>
   <frame tileid="3479" duration="150"/>
   <frame tileid="3487" duration="150"/>
  </animation>
 </tile>
 <tile id="3489" type="wall"/>
 <tile id="3490" type="wall"/>
 <tile id="3491" type="wall"/>
 <tile id="3492" type="wall"/>
 <tile id="3493" type="wall"/>
 <tile id="3494" type="wall"/>
 <tile id="3520">
  <animation>
   <frame tileid="3520" duration="150"/>
   <frame tileid="3528" duration="150"/>
   <frame tileid="3536" duration="150"/>
   <frame tileid="3544" duration="150"/>
  </animation>
 </tile>
 <tile id="3521">
  <animation>
   <frame tileid="3521" duration="150"/>
   <frame tileid="3529" duration="150"/>
   <frame tileid="3537" duration="150"/>
   <frame tileid="3545" duration="150"/>
  </animation>
 </tile>
 <tile id="3522">
  <animation>
   <frame tileid="3522" duration="150"/>
   <frame tileid="3530" duration="150"/>
   <frame tileid="3538" duration="150"/>
   <frame tileid="3546" duration="150"/>
  </animation>
 </tile>
 <tile id="3523">
  <animation>
   <frame tileid="3523" duration="150"/>
   <frame tileid="3531" duration="150"/>
   <frame tileid="3539" duration="150"/>
   <frame tileid="3547" duration="150"/>
  </animation>
 </tile>
 <tile id="3524">
  <animation>
   <frame tileid="3524" duration="150"/>
   <frame tileid="3532" duration="150"/>
   <frame tileid="3540" duration="150"/>
   <frame tileid="3548" duration="150"/>
  </animation>
 </tile>
 <tile id="3525">
  <animation>
   <frame tileid="3525" duration="150"/>
   <frame tileid="3533" duration="150"/>
   <frame tileid="3541" duration="150"/>
   <frame tileid="3549" duration="150"/>
  </animation>
 </tile>
 <tile id="3526">
  <animation>
   <frame tileid="3526" duration="150"/>
   <frame tileid="3534" duration="150"/>
   <frame tileid="3542" duration="150"/>
   <frame tileid="3550" duration="150"/>
  </animation>
 </tile>
 <tile id="3527">
  <animation>
   <frame tileid="3527" duration="150"/>
   <frame tileid="3535" duration="150"/>
   <frame tileid="3543" duration="150"/>
   <frame tileid="3551" duration="150"/>
  </animation>
 </tile>
 <tile id="3552" type="wall"/>
 <tile id="3553" type="wall"/>
 <tile id="3554" type="wall"/>
 <tile id="3555" type="wall">
  <animation>
   <frame tileid="3555" duration="140"/>
   <frame tileid="3563" duration="140"/>
   <frame tileid="3571" duration="140"/>
   <frame tileid="3579" duration="140"/>
  </animation>
 </tile>
 <tile id="3556" type="wall">
  <animation>
   <frame tileid="3556" duration="140"/>
   <frame tileid="3564" duration="140"/>
   <frame tileid="3572" duration="140"/>
   <frame tileid="3580" duration="140"/>
  </animation>
 </tile>
 <tile id="3557" type="wall"/>
 <tile id="3558" type="wall"/>
 <tile id="3559" type="wall"/>
 <tile id="3584">
  <animation>
   <frame tileid="3584" duration="150"/>
   <frame tileid="3592" duration="150"/>
   <frame tileid="3600" duration="150"/>
   <frame tileid="3608" duration="150"/>
  </animation>
 </tile>
 <tile id="3585">
  <animation>
   <frame tileid="3585" duration="150"/>
   <frame tileid="3593" duration="150"/>
   <frame tileid="3601" duration="150"/>
   <frame tileid="3609" duration="150"/>
  </animation>
 </tile>
 <tile id="3586">
  <animation>
   <frame tileid="3586" duration="150"/>
   <frame tileid="3594" duration="150"/>
   <frame tileid="3602" duration="150"/>
   <frame tileid="3610" duration="150"/>
  </animation>
 </tile>
 <tile id="3587">
  <animation>
   <frame tileid="3587" duration="150"/>
   <frame tileid="3595" duration="150"/>
   <frame tileid="3603" duration="150"/>
   <frame tileid="3611" duration="150"/>
  </animation>
 </tile>
 <tile id="3588">
  <animation>
   <frame tileid="3588" duration="150"/>
   <frame tileid="3596" duration="150"/>
   <frame tileid="3604" duration="150"/>
   <frame tileid="3612" duration="150"/>
  </animation>
 </tile>
 <tile id="3589">
  <animation>
   <frame tileid="3589" duration="150"/>
   <frame tileid="3597" duration="150"/>
   <frame tileid="3605" duration="150"/>
   <frame tileid="3613" duration="150"/>
  </animation>
 </tile>
 <tile id="3590">
  <animation>
   <frame tileid="3590" duration="150"/>
   <frame tileid="3598" duration="150"/>
   <frame tileid="3606" duration="150"/>
   <frame tileid="3614" duration="150"/>
  </animation>
 </tile>
 <tile id="3591">
  <animation>
   <frame tileid="3591" duration="150"/>
   <frame tileid="3599" duration="150"/>
   <frame tileid="3607" duration="150"/>
   <frame tileid="3615" duration="150"/>
  </animation>
 </tile>
 <tile id="3616" type="wall"/>
 <tile id="3617" type="wall"/>
 <tile id="3618" type="wall">
  <animation>
   <frame tileid="3618" duration="140"/>
   <frame tileid="3626" duration="140"/>
   <frame tileid="3634" duration="140"/>
   <frame tileid="3642" duration="140"/>
  </animation>
 </tile>
 <tile id="3619" type="wall">
  <animation>
   <frame tileid="3619" duration="140"/>
   <frame tileid="3627" duration="140"/>
   <frame tileid="3635" duration="140"/>
   <frame tileid="3643" duration="140"/>
  </animation>
 </tile>
 <tile id="3620" type="wall">
  <animation>
   <frame tileid="3620" duration="140"/>
   <frame tileid="3628" duration="140"/>
   <frame tileid="3636" duration="140"/>
   <frame tileid="3644" duration="140"/>
  </animation>
 </tile>
 <tile id="3621" type="wall">
  <animation>
   <frame tileid="3621" duration="140"/>
   <frame tileid="3629" duration="140"/>
   <frame tileid="3637" duration="140"/>
   <frame tileid="3645" duration="140"/>
  </animation>
 </tile>
 <tile id="3622" type="wall"/>
 <tile id="3623" type="wall"/>
 <tile id="3649">
  <animation>
   <frame tileid="3649" duration="150"/>
   <frame tileid="3657" duration="150"/>
   <frame tileid="3665" duration="150"/>
   <frame tileid="3673" duration="150"/>
  </animation>
 </tile>
 <tile id="3650">
  <animation>
   <frame tileid="3650" duration="150"/>
   <frame tileid="3658" duration="150"/>
   <frame tileid="3666" duration="150"/>
   <frame tileid="3674" duration="150"/>
  </animation>
 </tile>
 <tile id="3651">
  <animation>
   <frame tileid="3651" duration="150"/>
   <frame tileid="3659" duration="150"/>
   <frame tileid="3667" duration="150"/>
   <frame tileid="3675" duration="150"/>
  </animation>
 </tile>
 <tile id="3652">
  <animation>
   <frame tileid="3652" duration="150"/>
   <frame tileid="3660" duration="150"/>
   <frame tileid="3668" duration="150"/>
   <frame tileid="3676" duration="150"/>
  </animation>
 </tile>
 <tile id="3653">
  <animation>
   <frame tileid="3653" duration="150"/>
   <frame tileid="3661" duration="150"/>
   <frame tileid="3669" duration="150"/>
   <frame tileid="3677" duration="150"/>
  </animation>
 </tile>
 <tile id="3654">
  <animation>
   <frame tileid="3654" duration="150"/>
   <frame tileid="3662" duration="150"/>
   <frame tileid="3670" duration="150"/>
   <frame tileid="3678" duration="150"/>
  </animation>
 </tile>
 <tile id="3680" type="wall"/>
 <tile id="3681" type="wall"/>
 <tile id="3682" type="wall">
  <animation>
   <frame tileid="3682" duration="140"/>
   <frame tileid="3690" duration="140"/>
   <frame tileid="3698" duration="140"/>
   <frame tileid="3706" duration="140"/>
  </animation>
 </tile>
 <tile id="3683" type="wall">
  <animation>
   <frame tileid="3683" duration="140"/>
   <frame tileid="3691" duration="140"/>
   <frame tileid="3699" duration="140"/>
   <frame tileid="3707" duration="140"/>
  </animation>
 </tile>
 <tile id="3684" type="wall">
  <animation>
   <frame tileid="3684" duration="140"/>
   <frame tileid="3692" duration="140"/>
   <frame tileid="3700" duration="140"/>
   <frame tileid="3708" duration="140"/>
  </animation>
 </tile>
 <tile id="3685" type="wall">
  <animation>
   <frame tileid="3685" duration="140"/>
   <frame tileid="3693" duration="140"/>
   <frame tileid="3701" duration="140"/>
   <frame tileid="3709" duration="140"/>
  </animation>
 </tile>
 <tile id="3686" type="wall"/>
 <tile id="3687" type="wall"/>
 <tile id="3744" type="wall"/>
 <tile id="3745" type="wall"/>
 <tile id="3746" type="wall">
  <animation>
   <frame tileid="3746" duration="140"/>
   <frame tileid="3754" duration="140"/>
   <frame tileid="3762" duration="140"/>
   <frame tileid="3770" duration="140"/>
  </animation>
 </tile>
 <tile id="3747" type="wall">
  <animation>
   <frame tileid="3747" duration="140"/>
   <frame tileid="3755" duration="140"/>
   <frame tileid="3763" duration="140"/>
   <frame tileid="3771" duration="140"/>
  </animation>
 </tile>
 <tile id="3748" type="wall">
  <animation>
   <frame tileid="3748" duration="140"/>
   <frame tileid="3756" duration="140"/>
   <frame tileid="3764" duration="140"/>
   <frame tileid="3772" duration="140"/>
  </animation>
 </tile>
 <tile id="3749" type="wall">
  <animation>
   <frame tileid="3749" duration="140"/>
   <frame tileid="3757" duration="140"/>
   <frame tileid="3765" duration="140"/>
   <frame tileid="3773" duration="140"/>
  </animation>
 </tile>
 <tile id="3750" type="wall"/>
 <tile id="3751" type="wall"/>
 <tile id="3778" type="wall"/>
 <tile id="3779" type="wall"/>
 <tile id="3780" type="wall"/>
 <tile id="3781" type="wall"/>
 <tile id="3808" type="wall"/>
 <tile id="3809" type="wall"/>
 <tile id="3810" type="wall"/>
 <tile id="3811" type="wall"/>
 <tile id="3812" type="wall"/>
 <tile id="3813" type="wall"/>
 <tile id="3814" type="wall"/>
 <tile id="3815" type="wall"/>
 <tile id="3842" type="wall"/>
 <tile id="3843" type="wall"/>
 <tile id="3844" type="wall"/>
 <tile id="3845" type="wall"/>
 <tile id="3905" type="wall"/>
 <tile id="3906" type="wall"/>
 <tile id="3907" type="wall"/>
 <tile id="3908" type="wall"/>
 <tile id="3909" type="wall"/>
 <tile id="3972">
  <animation>
   <frame tileid="3972" duration="90"/>
   <frame tileid="3986" duration="90"/>
   <frame tileid="4000" duration="90"/>
   <frame tileid="4014" duration="90"/>
  </animation>
 </tile>
 <tile id="3973">
  <animation>
   <frame tileid="3973" duration="90"/>
   <frame tileid="3987" duration="90"/>
   <frame tileid="4001" duration="90"/>
   <frame tileid="4015" duration="90"/>
  </animation>
 </tile>
 <tile id="3974">
  <animation>
   <frame tileid="3974" duration="90"/>
   <frame tileid="3988" duration="90"/>
   <frame tileid="4002" duration="90"/>
   <frame tileid="4016" duration="90"/>
  </animation>
 </tile>
 <tile id="3975">
  <animation>
   <frame tileid="3975" duration="90"/>
   <frame tileid="3989" duration="90"/>
   <frame tileid="4003" duration="90"/>
   <frame tileid="4017" duration="90"/>
  </animation>
 </tile>
 <tile id="3976">
  <animation>
   <frame tileid="3976" duration="90"/>
   <frame tileid="3990" duration="90"/>
   <frame tileid="4004" duration="90"/>
   <frame tileid="4018" duration="90"/>
  </animation>
 </tile>
 <tile id="3977">
  <animation>
   <frame tileid="3977" duration="90"/>
   <frame tileid="3991" duration="90"/>
   <frame tileid="4005" duration="90"/>
   <frame tileid="4019" duration="90"/>
  </animation>
 </tile>
 <tile id="3978">
  <animation>
   <frame tileid="3978" duration="90"/>
   <frame tileid="3992" duration="90"/>
   <frame tileid="4006" duration="90"/>
   <frame tileid="4020" duration="90"/>
  </animation>
 </tile>
 <tile id="4034">
  <animation>
   <frame tileid="4034" duration="90"/>
   <frame tileid="4048" duration="90"/>
   <frame tileid="4062" duration="90"/>
   <frame tileid="4076" duration="90"/>
  </animation>
 </tile>
 <tile id="4035">
  <animation>
   <frame tileid="4035" duration="90"/>
   <frame tileid="4049" duration="90"/>
   <frame tileid="4063" duration="90"/>
   <frame tileid="4077" duration="90"/>
  </animation>
 </tile>
 <tile id="4036">
  <animation>
   <frame tileid="4036" duration="90"/>
   <frame tileid="4050" duration="90"/>
   <frame tileid="4064" duration="90"/>
   <frame tileid="4078" duration="90"/>
  </animation>
 </tile>
 <tile id="4037">
  <animation>
   <frame tileid="4037" duration="90"/>
   <frame tileid="4051" duration="90"/>
   <frame tileid="4065" duration="90"/>
   <frame tileid="4079" duration="90"/>
  </animation>
 </tile>
 <tile id="4038">
  <animation>
   <frame tileid="4038" duration="90"/>
   <frame tileid="4052" duration="90"/>
   <frame tileid="4066" duration="90"/>
   <frame tileid="4080" duration="90"/>
  </animation>
 </tile>
 <tile id="4039">
  <animation>
   <frame tileid="4039" duration="90"/>
   <frame tileid="4053" duration="90"/>
   <frame tileid="4067" duration="90"/>
   <frame tileid="4081" duration="90"/>
  </animation>
 </tile>
 <tile id="4040">
  <animation>
   <frame tileid="4040" duration="90"/>
   <frame tileid="4054" duration="90"/>
   <frame tileid="4068" duration="90"/>
   <frame tileid="4082" duration="90"/>
  </animation>
 </tile>
 <tile id="4041">
  <animation>
   <frame tileid="4041" duration="90"/>
   <frame tileid="4055" duration="90"/>
   <frame tileid="4069" duration="90"/>
   <frame tileid="4083" duration="90"/>
  </animation>
 </tile>
 <tile id="4042">
  <animation>
   <frame tileid="4042" duration="90"/>
   <frame tileid="4056" duration="90"/>
   <frame tileid="4070" duration="90"/>
   <frame tileid="4084" duration="90"/>
  </animation>
 </tile>
 <tile id="4098">
  <animation>
   <frame tileid="4098" duration="90"/>
   <frame tileid="4112" duration="90"/>
   <frame tileid="4126" duration="90"/>
   <frame tileid="4140" duration="90"/>
  </animation>
 </tile>
 <tile id="4099">
  <animation>
   <frame tileid="4099" duration="90"/>
   <frame tileid="4113" duration="90"/>
   <frame tileid="4127" duration="90"/>
   <frame tileid="4141" duration="90"/>
  </animation>
 </tile>
 <tile id="4101">
  <animation>
   <frame tileid="4101" duration="90"/>
   <frame tileid="4115" duration="90"/>
   <frame tileid="4129" duration="90"/>
   <frame tileid="4143" duration="90"/>
  </animation>
 </tile>
 <tile id="4102">
  <animation>
   <frame tileid="4102" duration="90"/>
   <frame tileid="4116" duration="90"/>
   <frame tileid="4130" duration="90"/>
   <frame tileid="4144" duration="90"/>
  </animation>
 </tile>
 <tile id="4103">
  <animation>
   <frame tileid="4103" duration="90"/>
   <frame tileid="4117" duration="90"/>
   <frame tileid="4131" duration="90"/>
   <frame tileid="4145" duration="90"/>
  </animation>
 </tile>
 <tile id="4104">
  <animation>
   <frame tileid="4104" duration="90"/>
   <frame tileid="4118" duration="90"/>
   <frame tileid="4132" duration="90"/>
   <frame tileid="4146" duration="90"/>
  </animation>
 </tile>
 <tile id="4106">
  <animation>
   <frame tileid="4106" duration="90"/>
   <frame tileid="4120" duration="90"/>
   <frame tileid="4134" duration="90"/>
   <frame tileid="4148" duration="90"/>
  </animation>
 </tile>
 <tile id="4160" type="wall"/>
 <tile id="4161" type="wall"/>
 <tile id="4162" type="wall"/>
 <tile id="4163" type="wall"/>
 <tile id="4164" type="wall">
  <animation>
   <frame tileid="4164" duration="90"/>
   <frame tileid="4178" duration="90"/>
   <frame tileid="4192" duration="90"/>
   <frame tileid="4206" duration="90"/>
  </animation>
 </tile>
 <tile id="4165" type="wall">
  <animation>
   <frame tileid="4165" duration="90"/>
   <frame tileid="4179" duration="90"/>
   <frame tileid="4193" duration="90"/>
   <frame tileid="4207" duration="90"/>
  </animation>
 </tile>
 <tile id="4166" type="wall">
  <animation>
   <frame tileid="4166" duration="90"/>
   <frame tileid="4180" duration="90"/>
   <frame tileid="4194" duration="90"/>
   <frame tileid="4208" duration="90"/>
  </animation>
 </tile>
 <tile id="4167" type="wall">
  <animation>
   <frame tileid="4167" duration="90"/>
   <frame tileid="4181" duration="90"/>
   <frame tileid="4195" duration="90"/>
   <frame tileid="4209" duration="90"/>
  </animation>
 </tile>
 <tile id="4168" type="wall">
  <animation>
   <frame tileid="4168" duration="90"/>
   <frame tileid="4182" duration="90"/>
   <frame tileid="4196" duration="90"/>
   <frame tileid="4210" duration="90"/>
  </animation>
 </tile>
 <tile id="4169" type="wall">
  <animation>
   <frame tileid="4169" duration="90"/>
   <frame tileid="4183" duration="90"/>
   <frame tileid="4197" duration="90"/>
   <frame tileid="4211" duration="90"/>
  </animation>
 </tile>
 <tile id="4170" type="wall"/>
 <tile id="4171" type="wall"/>
 <tile id="4172" type="wall"/>
 <tile id="4173" type="wall"/>
 <tile id="4225" type="wall"/>
 <tile id="4226" type="wall"/>
 <tile id="4227" type="wall"/>
 <tile id="4228" type="wall">
  <animation>
   <frame tileid="4228" duration="90"/>
   <frame tileid="4242" duration="90"/>
   <frame tileid="4256" duration="90"/>
   <frame tileid="4270" duration="90"/>
  </animation>
 </tile>
 <tile id="4229" type="wall">
  <animation>
   <frame tileid="4229" duration="90"/>
   <frame tileid="4243" duration="90"/>
   <frame tileid="4257" duration="90"/>
   <frame tileid="4271" duration="90"/>
  </animation>
 </tile>
 <tile id="4230" type="wall">
  <animation>
   <frame tileid="4230" duration="90"/>
   <frame tileid="4244" duration="90"/>
   <frame tileid="4258" duration="90"/>
   <frame tileid="4272" duration="90"/>
  </animation>
 </tile>
 <tile id="4231" type="wall">
  <animation>
   <frame tileid="4231" duration="90"/>
   <frame tileid="4245" duration="90"/>
   <frame tileid="4259" duration="90"/>
   <frame tileid="4273" duration="90"/>
  </animation>
 </tile>
 <tile id="4232" type="wall">
  <animation>
   <frame tileid="4232" duration="90"/>
   <frame tileid="4246" duration="90"/>
   <frame tileid="4260" duration="90"/>
   <frame tileid="4274" duration="90"/>
  </animation>
 </tile>
 <tile id="4233" type="wall">
  <animation>
   <frame tileid="4233" duration="90"/>
   <frame tileid="4247" duration="90"/>
   <frame tileid="4261" duration="90"/>
   <frame tileid="4275" duration="90"/>
  </animation>
 </tile>
 <tile id="4234" type="wall"/>
 <tile id="4235" type="wall"/>
 <tile id="4236" type="wall"/>
 <tile id="4288" type="wall"/>
 <tile id="4289" type="wall"/>
 <tile id="4290" type="wall"/>
 <tile id="4291" type="wall"/>
 <tile id="4292" type="wall">
  <animation>
   <frame tileid="4292" duration="90"/>
   <frame tileid="4306" duration="90"/>
   <frame tileid="4320" duration="90"/>
   <frame tileid="4334" duration="90"/>
  </animation>
 </tile>
 <tile id="4293" type="wall">
  <animation>
   <frame tileid="4293" duration="90"/>
   <frame tileid="4307" duration="90"/>
   <frame tileid="4321" duration="90"/>
   <frame tileid="4335" duration="90"/>
  </animation>
 </tile>
 <tile id="4294" type="wall">
  <animation>
   <frame tileid="4294" duration="90"/>
   <frame tileid="4308" duration="90"/>
   <frame tileid="4322" duration="90"/>
   <frame tileid="4336" duration="90"/>
  </animation>
 </tile>
 <tile id="4295" type="wall">
  <animation>
   <frame tileid="4295" duration="90"/>
   <frame tileid="4309" duration="90"/>
   <frame tileid="4323" duration="90"/>
   <frame tileid="4337" duration="90"/>
  </animation>
 </tile>
 <tile id="4296" type="wall">
  <animation>
   <frame tileid="4296" duration="90"/>
   <frame tileid="4310" duration="90"/>
   <frame tileid="4324" duration="90"/>
   <frame tileid="4338" duration="90"/>
  </animation>
 </tile>
 <tile id="4297" type="wall">
  <animation>
   <frame tileid="4297" duration="90"/>
   <frame tileid="4311" duration="90"/>
   <frame tileid="4325" duration="90"/>
   <frame tileid="4339" duration="90"/>
  </animation>
 </tile>
 <tile id="4298" type="wall"/>
 <tile id="4299" type="wall"/>
 <tile id="4300" type="wall"/>
 <tile id="4301" type="wall"/>
 <tile id="4353" type="wall"/>
 <tile id="4354" type="wall"/>
 <tile id="4355" type="wall"/>
 <tile id="4356" type="wall">
  <animation>
   <frame tileid="4356" duration="90"/>
   <frame tileid="4370" duration="90"/>
   <frame tileid="4384" duration="90"/>
   <frame tileid="4398" duration="90"/>
  </animation>
 </tile>
 <tile id="4357" type="wall">
  <animation>
   <frame tileid="4357" duration="90"/>
   <frame tileid="4371" duration="90"/>
   <frame tileid="4385" duration="90"/>
   <frame tileid="4399" duration="90"/>
  </animation>
 </tile>
 <tile id="4358" type="wall">
  <animation>
   <frame tileid="4358" duration="90"/>
   <frame tileid="4372" duration="90"/>
   <frame tileid="4386" duration="90"/>
   <frame tileid="4400" duration="90"/>
  </animation>
 </tile>
 <tile id="4359" type="wall">
  <animation>
   <frame tileid="4359" duration="90"/>
   <frame tileid="4373" duration="90"/>
   <frame tileid="4387" duration="90"/>
   <frame tileid="4401" duration="90"/>
  </animation>
 </tile>
 <tile id="4360" type="wall">
  <animation>
   <frame tileid="4360" duration="90"/>
   <frame tileid="4374" duration="90"/>
   <frame tileid="4388" duration="90"/>
   <frame tileid="4402" duration="90"/>
  </animation>
 </tile>
 <tile id="4361" type="wall">
  <animation>
   <frame tileid="4361" duration="90"/>
   <frame tileid="4375" duration="90"/>
   <frame tileid="4389" duration="90"/>
   <frame tileid="4403" duration="90"/>
  </animation>
 </tile>
 <tile id="4362" type="wall"/>
 <tile id="4363" type="wall"/>
 <tile id="4364" type="wall"/>
 <tile id="4417" type="wall"/>
 <tile id="4418" type="wall"/>
 <tile id="4419" type="wall"/>
 <tile id="4420" type="wall">
  <animation>
   <frame tileid="4420" duration="90"/>
   <frame tileid="4434" duration="90"/>
   <frame tileid="4448" duration="90"/>
   <frame tileid="4462" duration="90"/>
  </animation>
 </tile>
 <tile id="4421" type="wall">
  <animation>
   <frame tileid="4421" duration="90"/>
   <frame tileid="4435" duration="90"/>
   <frame tileid="4449" duration="90"/>
   <frame tileid="4463" duration="90"/>
  </animation>
 </tile>
 <tile id="4422" type="wall">
  <animation>
   <frame tileid="4422" duration="90"/>
   <frame tileid="4436" duration="90"/>
   <frame tileid="4450" duration="90"/>
   <frame tileid="4464" duration="90"/>
  </animation>
 </tile>
 <tile id="4423" type="wall">
  <animation>
   <frame tileid="4423" duration="90"/>
   <frame tileid="4437" duration="90"/>
   <frame tileid="4451" duration="90"/>
   <frame tileid="4465" duration="90"/>
  </animation>
 </tile>
 <tile id="4424" type="wall">
  <animation>
   <frame tileid="4424" duration="90"/>
   <frame tileid="4438" duration="90"/>
   <frame tileid="4452" duration="90"/>
   <frame tileid="4466" duration="90"/>
  </animation>
 </tile>
 <tile id="4425" type="wall">
  <animation>
   <frame tileid="4425" duration="90"/>
   <frame tileid="4439" duration="90"/>
   <frame tileid="4453" duration="90"/>
   <frame tileid="4467" duration="90"/>
  </animation>
 </tile>
 <tile id="4426" type="wall"/>
 <tile id="4427" type="wall"/>
 <tile id="4428" type="wall"/>
 <tile id="4480" type="wall"/>
 <tile id="4481" type="wall"/>
 <tile id="4482" type="wall"/>
 <tile id="4483" type="wall"/>
 <tile id="4484" type="wall"/>
 <tile id="4485" type="wall">
  <animation>
   <frame tileid="4485" duration="90"/>
   <frame tileid="4499" duration="90"/>
   <frame tileid="4513" duration="90"/>
   <frame tileid="4527" duration="90"/>
  </animation>
 </tile>
 <tile id="4486" type="wall">
  <animation>
   <frame tileid="4486" duration="90"/>
   <frame tileid="4500" duration="90"/>
   <frame tileid="4514" duration="90"/>
   <frame tileid="4528" duration="90"/>
  </animation>
 </tile>
 <tile id="4487" type="wall">
  <animation>
   <frame tileid="4487" duration="90"/>
   <frame tileid="4501" duration="90"/>
   <frame tileid="4515" duration="90"/>
   <frame tileid="4529" duration="90"/>
  </animation>
 </tile>
 <tile id="4488" type="wall">
  <animation>
   <frame tileid="4488" duration="90"/>
   <frame tileid="4502" duration="90"/>
   <frame tileid="4516" duration="90"/>
   <frame tileid="4530" duration="90"/>
  </animation>
 </tile>
 <tile id="4489" type="wall"/>
 <tile id="4490" type="wall"/>
 <tile id="4491" type="wall"/>
 <tile id="4492" type="wall"/>
 <tile id="4493" type="wall"/>
 <tile id="4544" type="wall"/>
 <tile id="4545" type="wall"/>
 <tile id="4546" type="wall"/>
 <tile id="4547" type="wall"/>
 <tile id="4548" type="wall"/>
 <tile id="4549" type="wall"/>
 <tile id="4550" type="wall"/>
 <tile id="4551" type="wall"/>
 <tile id="4552" type="wall"/>
 <tile id="4553" type="wall"/>
 <tile id="4554" type="wall"/>
 <tile id="4555" type="wall"/>
 <tile id="4556" type="wall"/>
 <tile id="4557" type="wall"/>
 <tile id="4608" type="wall"/>
 <tile id="4609" type="wall"/>
 <tile id="4610" type="wall"/>
 <tile id="4611" type="wall"/>
 <tile id="4612" type="wall"/>
 <tile id="4613" type="wall"/>
 <tile id="4614" type="wall"/>
 <tile id="4615" type="wall"/>
 <tile id="4616" type="wall"/>
 <tile id="4617" type="wall"/>
 <tile id="4618" type="wall"/>
 <tile id="4619" type="wall"/>
 <tile id="4620" type="wall"/>
 <tile id="4621" type="wall"/>
 <tile id="4673">
  <animation>
   <frame tileid="4673" duration="130"/>
   <frame tileid="4681" duration="130"/>
   <frame tileid="4689" duration="130"/>
   <frame tileid="4697" duration="130"/>
  </animation>
 </tile>
 <tile id="4674" type="wall">
  <animation>
   <frame tileid="4674" duration="130"/>
   <frame tileid="4682" duration="130"/>
   <frame tileid="4690" duration="130"/>
   <frame tileid="4698" duration="130"/>
  </animation>
 </tile>
 <tile id="4675" type="wall">
  <animation>
   <frame tileid="4675" duration="130"/>
   <frame tileid="4683" duration="130"/>
   <frame tileid="4691" duration="130"/>
   <frame tileid="4699" duration="130"/>
  </animation>
 </tile>
 <tile id="4676" type="wall">
  <animation>
   <frame tileid="4676" duration="130"/>
   <frame tileid="4684" duration="130"/>
   <frame tileid="4692" duration="130"/>
   <frame tileid="4700" duration="130"/>
  </animation>
 </tile>
 <tile id="4677" type="wall">
  <animation>
   <frame tileid="4677" duration="130"/>
   <frame tileid="4685" duration="130"/>
   <frame tileid="4693" duration="130"/>
   <frame tileid="4701" duration="130"/>
  </animation>
 </tile>
 <tile id="4678">
  <animation>
   <frame tileid="4678" duration="130"/>
   <frame tileid="4686" duration="130"/>
   <frame tileid="4694" duration="130"/>
   <frame tileid="4702" duration="130"/>
  </animation>
 </tile>
 <tile id="4736">
  <animation>
   <frame tileid="4736" duration="130"/>
   <frame tileid="4744" duration="130"/>
   <frame tileid="4752" duration="130"/>
   <frame tileid="4760" duration="130"/>
  </animation>
 </tile>
 <tile id="4737" type="wall">
  <animation>
   <frame tileid="4737" duration="130"/>
   <frame tileid="4745" duration="130"/>
   <frame tileid="4753" duration="130"/>
   <frame tileid="4761" duration="130"/>
  </animation>
 </tile>
 <tile id="4738" type="wall">
  <animation>
   <frame tileid="4738" duration="130"/>
   <frame tileid="4746" duration="130"/>
   <frame tileid="4754" duration="130"/>
   <frame tileid="4762" duration="130"/>
  </animation>
 </tile>
 <tile id="4739" type="wall">
  <animation>
   <frame tileid="4739" duration="130"/>
   <frame tileid="4747" duration="130"/>
   <frame tileid="4755" duration="130"/>
   <frame tileid="4763" duration="130"/>
  </animation>
 </tile>
 <tile id="4740" type="wall">
  <animation>
   <frame tileid="4740" duration="130"/>
   <frame tileid="4748" duration="130"/>
   <frame tileid="4756" duration="130"/>
   <frame tileid="4764" duration="130"/>
  </animation>
 </tile>
 <tile id="4741" type="wall">
  <animation>
   <frame tileid="4741" duration="130"/>
   <frame tileid="4749" duration="130"/>
   <frame tileid="4757" duration="130"/>
   <frame tileid="4765" duration="130"/>
  </animation>
 </tile>
 <tile id="4742" type="wall">
  <animation>
   <frame tileid="4742" duration="130"/>
   <frame tileid="4750" duration="130"/>
   <frame tileid="4758" duration="130"/>
   <frame tileid="4766" duration="130"/>
  </animation>
 </tile>
 <tile id="4743">
  <animation>
   <frame tileid="4743" duration="130"/>
   <frame tileid="4751" duration="130"/>
   <frame tileid="4759" duration="130"/>
   <frame tileid="4767" duration="130"/>
  </animation>
 </tile>
 <tile id="4800" type="wall">
  <animation>
   <frame tileid="4800" duration="130"/>
   <frame tileid="4808" duration="130"/>
   <frame tileid="4816" duration="130"/>
   <frame tileid="4824" duration="130"/>
  </animation>
 </tile>
 <tile id="4801" type="wall">
  <animation>
   <frame tileid="4801" duration="130"/>
   <frame tileid="4809" duration="130"/>
   <frame tileid="4817" duration="130"/>
   <frame tileid="4825" duration="130"/>
  </animation>
 </tile>
 <tile id="4802" type="wall">
  <animation>
   <frame tileid="4802" duration="130"/>
   <frame tileid="4810" duration="130"/>
   <frame tileid="4818" duration="130"/>
   <frame tileid="4826" duration="130"/>
  </animation>
 </tile>
 <tile id="4803" type="wall">
  <animation>
   <frame tileid="4803" duration="130"/>
   <frame tileid="4811" duration="130"/>
   <frame tileid="4819" duration="130"/>
   <frame tileid="4827" duration="130"/>
  </animation>
 </tile>
 <tile id="4804" type="wall">
  <animation>
   <frame tileid="4804" duration="130"/>
   <frame tileid="4812" duration="130"/>
   <frame tileid="4820" duration="130"/>
   <frame tileid="4828" duration="130"/>
  </animation>
 </tile>
 <tile id="4805" type="wall">
  <animation>
   <frame tileid="4805" duration="130"/>
   <frame tileid="4813" duration="130"/>
   <frame tileid="4821" duration="130"/>
   <frame tileid="4829" duration="130"/>
  </animation>
 </tile>
 <tile id="4806" type="wall">
  <animation>
   <frame tileid="4806" duration="130"/>
   <frame tileid="4814" duration="130"/>
   <frame tileid="4822" duration="130"/>
   <frame tileid="4830" duration="130"/>
  </animation>
 </tile>
 <tile id="4807" type="wall">
  <animation>
   <frame tileid="4807" duration="130"/>
   <frame tileid="4815" duration="130"/>
   <frame tileid="4823" duration="130"/>
   <frame tileid="4831" duration="130"/>
  </animation>
 </tile>
 <tile id="4833">
  <animation>
   <frame tileid="4833" duration="190"/>
   <frame tileid="4839" duration="190"/>
   <frame tileid="4845" duration="190"/>
   <frame tileid="4851" duration="190"/>
  </animation>
 </tile>
 <tile id="4834">
  <animation>
   <frame tileid="4834" duration="190"/>
   <frame tileid="4840" duration="190"/>
   <frame tileid="4846" duration="190"/>
   <frame tileid="4852" duration="190"/>
  </animation>
 </tile>
 <tile id="4835">
  <animation>
   <frame tileid="4835" duration="190"/>
   <frame tileid="4841" duration="190"/>
   <frame tileid="4847" duration="190"/>
   <frame tileid="4853" duration="190"/>
  </animation>
 </tile>
 <tile id="4836">
  <animation>
   <frame tileid="4836" duration="190"/>
   <frame tileid="4842" duration="190"/>
   <frame tileid="4848" duration="190"/>
   <frame tileid="4854" duration="190"/>
  </animation>
 </tile>
 <tile id="4864" type="wall">
  <animation>
   <frame tileid="4864" duration="130"/>
   <frame tileid="4872" duration="130"/>
   <frame tileid="4880" duration="130"/>
   <frame tileid="4888" duration="130"/>
  </animation>
 </tile>
 <tile id="4865" type="wall">
  <animation>
   <frame tileid="4865" duration="130"/>
   <frame tileid="4873" duration="130"/>
   <frame tileid="4881" duration="130"/>
   <frame tileid="4889" duration="130"/>
  </animation>
 </tile>
 <tile id="4866" type="wall">
  <animation>
   <frame tileid="4866" duration="130"/>
   <frame tileid="4874" duration="130"/>
   <frame tileid="4882" duration="130"/>
   <frame tileid="4890" duration="130"/>
  </animation>
 </tile>
 <tile id="4867" type="wall">
  <animation>
   <frame tileid="4867" duration="130"/>
   <frame tileid="4875" duration="130"/>
   <frame tileid="4883" duration="130"/>
   <frame tileid="4891" duration="130"/>
  </animation>
 </tile>
 <tile id="4868" type="wall">
  <animation>
   <frame tileid="4868" duration="130"/>
   <frame tileid="4876" duration="130"/>
   <frame tileid="4884" duration="130"/>
   <frame tileid="4892" duration="130"/>
  </animation>
 </tile>
 <tile id="4869" type="wall">
  <animation>
   <frame tileid="4869" duration="130"/>
   <frame tileid="4877" duration="130"/>
   <frame tileid="4885" duration="130"/>
   <frame tileid="4893" duration="130"/>
  </animation>
 </tile>
 <tile id="4870" type="wall">
  <animation>
   <frame tileid="4870" duration="130"/>
   <frame tileid="4878" duration="130"/>
   <frame tileid="4886" duration="130"/>
   <frame tileid="4894" duration="130"/>
  </animation>
 </tile>
 <tile id="4871" type="wall">
  <animation>
   <frame tileid="4871" duration="130"/>
   <frame tileid="4879" duration="130"/>
   <frame tileid="4887" duration="130"/>
   <frame tileid="4895" duration="130"/>
  </animation>
 </tile>
 <tile id="4897">
  <animation>
   <frame tileid="4897" duration="190"/>
   <frame tileid="4903" duration="190"/>
   <frame tileid="4909" duration="190"/>
   <frame tileid="4915" duration="190"/>
  </animation>
 </tile>
 <tile id="4898">
  <animation>
   <frame tileid="4898" duration="190"/>
   <frame tileid="4904" duration="190"/>
   <frame tileid="4910" duration="190"/>
   <frame tileid="4916" duration="190"/>
  </animation>
 </tile>
 <tile id="4899">
  <animation>
   <frame tileid="4899" duration="190"/>
   <frame tileid="4905" duration="190"/>
   <frame tileid="4911" duration="190"/>
   <frame tileid="4917" duration="190"/>
  </animation>
 </tile>
 <tile id="4900">
  <animation>
   <frame tileid="4900" duration="190"/>
   <frame tileid="4906" duration="190"/>
   <frame tileid="4912" duration="190"/>
   <frame tileid="4918" duration="190"/>
  </animation>
 </tile>
 <tile id="4928" type="wall">
  <animation>
   <frame tileid="4928" duration="130"/>
   <frame tileid="4936" duration="130"/>
   <frame tileid="4944" duration="130"/>
   <frame tileid="4952" duration="130"/>
  </animation>
 </tile>
 <tile id="4929" type="wall">
  <animation>
   <frame tileid="4929" duration="130"/>
   <frame tileid="4937" duration="130"/>
   <frame tileid="4945" duration="130"/>
   <frame tileid="4953" duration="130"/>
  </animation>
 </tile>
 <tile id="4930" type="wall">
  <animation>
   <frame tileid="4930" duration="130"/>
   <frame tileid="4938" duration="130"/>
   <frame tileid="4946" duration="130"/>
   <frame tileid="4954" duration="130"/>
  </animation>
 </tile>
 <tile id="4931" type="wall">
  <animation>
   <frame tileid="4931" duration="130"/>
   <frame tileid="4939" duration="130"/>
   <frame tileid="4947" duration="130"/>
   <frame tileid="4955" duration="130"/>
  </animation>
 </tile>
 <tile id="4932" type="wall">
  <animation>
   <frame tileid="4932" duration="130"/>
   <frame tileid="4940" duration="130"/>
   <frame tileid="4948" duration="130"/>
   <frame tileid="4956" duration="130"/>
  </animation>
 </tile>
 <tile id="4933" type="wall">
  <animation>
   <frame tileid="4933" duration="130"/>
   <frame tileid="4941" duration="130"/>
   <frame tileid="4949" duration="130"/>
   <frame tileid="4957" duration="130"/>
  </animation>
 </tile>
 <tile id="4934" type="wall">
  <animation>
   <frame tileid="4934" duration="130"/>
   <frame tileid="4942" duration="130"/>
   <frame tileid="4950" duration="130"/>
   <frame tileid="4958" duration="130"/>
  </animation>
 </tile>
 <tile id="4935" type="wall">
  <animation>
   <frame tileid="4935" duration="130"/>
   <frame tileid="4943" duration="130"/>
   <frame tileid="4951" duration="130"/>
   <frame tileid="4959" duration="130"/>
  </animation>
 </tile>
 <tile id="4961">
  <animation>
   <frame tileid="4961" duration="190"/>
   <frame tileid="4967" duration="190"/>
   <frame tileid="4973" duration="190"/>
   <frame tileid="4979" duration="190"/>
  </animation>
 </tile>
 <tile id="4962">
  <animation>
   <frame tileid="4962" duration="190"/>
   <frame tileid="4968" duration="190"/>
   <frame tileid="4974" duration="190"/>
   <frame tileid="4980" duration="190"/>
  </animation>
 </tile>
 <tile id="4963">
  <animation>
   <frame tileid="4963" duration="190"/>
   <frame tileid="4969" duration="190"/>
   <frame tileid="4975" duration="190"/>
   <frame tileid="4981" duration="190"/>
  </animation>
 </tile>
 <tile id="4964">
  <animation>
   <frame tileid="4964" duration="190"/>
   <frame tileid="4970" duration="190"/>
   <frame tileid="4976" duration="190"/>
   <frame tileid="4982" duration="190"/>
  </animation>
 </tile>
 <tile id="4992" type="wall">
  <animation>
   <frame tileid="4992" duration="130"/>
   <frame tileid="5000" duration="130"/>
   <frame tileid="5008" duration="130"/>
   <frame tileid="5016" duration="130"/>
  </animation>
 </tile>
 <tile id="4993" type="wall">
  <animation>
   <frame tileid="4993" duration="130"/>
   <frame tileid="5001" duration="130"/>
   <frame tileid="5009" duration="130"/>
   <frame tileid="5017" duration="130"/>
  </animation>
 </tile>
 <tile id="4994" type="wall">
  <animation>
   <frame tileid="4994" duration="130"/>
   <frame tileid="5002" duration="130"/>
   <frame tileid="5010" duration="130"/>
   <frame tileid="5018" duration="130"/>
  </animation>
 </tile>
 <tile id="4995" type="wall">
  <animation>
   <frame tileid="4995" duration="130"/>
   <frame tileid="5003" duration="130"/>
   <frame tileid="5011" duration="130"/>
   <frame tileid="5019" duration="130"/>
  </animation>
 </tile>
 <tile id="4996" type="wall">
  <animation>
   <frame tileid="4996" duration="130"/>
   <frame tileid="5004" duration="130"/>
   <frame tileid="5012" duration="130"/>
   <frame tileid="5020" duration="130"/>
  </animation>
 </tile>
 <tile id="4997" type="wall">
  <animation>
   <frame tileid="4997" duration="130"/>
   <frame tileid="5005" duration="130"/>
   <frame tileid="5013" duration="130"/>
   <frame tileid="5021" duration="130"/>
  </animation>
 </tile>
 <tile id="4998" type="wall">
  <animation>
   <frame tileid="4998" duration="130"/>
   <frame tileid="5006" duration="130"/>
   <frame tileid="5014" duration="130"/>
   <frame tileid="5022" duration="130"/>
  </animation>
 </tile>
 <tile id="4999" type="wall">
  <animation>
   <frame tileid="4999" duration="130"/>
   <frame tileid="5007" duration="130"/>
   <frame tileid="5015" duration="130"/>
   <frame tileid="5023" duration="130"/>
  </animation>
 </tile>
 <tile id="5024">
  <animation>
   <frame tileid="5024" duration="190"/>
   <frame tileid="5030" duration="190"/>
   <frame tileid="5036" duration="190"/>
   <frame tileid="5042" duration="190"/>
  </animation>
 </tile>
 <tile id="5025">
  <animation>
   <frame tileid="5025" duration="190"/>
   <frame tileid="5031" duration="190"/>
   <frame tileid="5037" duration="190"/>
   <frame tileid="5043" duration="190"/>
  </animation>
 </tile>
 <tile id="5026">
  <animation>
   <frame tileid="5026" duration="190"/>
   <frame tileid="5032" duration="190"/>
   <frame tileid="5038" duration="190"/>
   <frame tileid="5044" duration="190"/>
  </animation>
 </tile>
 <tile id="5027">
  <animation>
   <frame tileid="5027" duration="190"/>
   <frame tileid="5033" duration="190"/>
   <frame tileid="5039" duration="190"/>
   <frame tileid="5045" duration="190"/>
  </animation>
 </tile>
 <tile id="5028">
  <animation>
   <frame tileid="5028" duration="190"/>
   <frame tileid="5034" duration="190"/>
   <frame tileid="5040" duration="190"/>
   <frame tileid="5046" duration="190"/>
  </animation>
 </tile>
 <tile id="5029">
  <animation>
   <frame tileid="5029" duration="190"/>
   <frame tileid="5035" duration="190"/>
   <frame tileid="5041" duration="190"/>
   <frame tileid="5047" duration="190"/>
  </animation>
 </tile>
 <tile id="5056">
  <animation>
   <frame tileid="5056" duration="130"/>
   <frame tileid="5064" duration="130"/>
   <frame tileid="5072" duration="130"/>
   <frame tileid="5080" duration="130"/>
  </animation>
 </tile>
 <tile id="5057" type="wall">
  <animation>
   <frame tileid="5057" duration="130"/>
   <frame tileid="5065" duration="130"/>
   <frame tileid="5073" duration="130"/>
   <frame tileid="5081" duration="130"/>
  </animation>
 </tile>
 <tile id="5058" type="wall">
  <animation>
   <frame tileid="5058" duration="130"/>
   <frame tileid="5066" duration="130"/>
   <frame tileid="5074" duration="130"/>
   <frame tileid="5082" duration="130"/>
  </animation>
 </tile>
 <tile id="5059" type="wall">
  <animation>
   <frame tileid="5059" duration="130"/>
   <frame tileid="5067" duration="130"/>
   <frame tileid="5075" duration="130"/>
   <frame tileid="5083" duration="130"/>
  </animation>
 </tile>
 <tile id="5060" type="wall">
  <animation>
   <frame tileid="5060" duration="130"/>
   <frame tileid="5068" duration="130"/>
   <frame tileid="5076" duration="130"/>
   <frame tileid="5084" duration="130"/>
  </animation>
 </tile>
 <tile id="5061" type="wall">
  <animation>
   <frame tileid="5061" duration="130"/>
   <frame tileid="5069" duration="130"/>
   <frame tileid="5077" duration="130"/>
   <frame tileid="5085" duration="130"/>
  </animation>
 </tile>
 <tile id="5062" type="wall">
  <animation>
   <frame tileid="5062" duration="130"/>
   <frame tileid="5070" duration="130"/>
   <frame tileid="5078" duration="130"/>
   <frame tileid="5086" duration="130"/>
  </animation>
 </tile>
 <tile id="5063">
  <animation>
   <frame tileid="5063" duration="130"/>
   <frame tileid="5071" duration="130"/>
   <frame tileid="5079" duration="130"/>
   <frame tileid="5087" duration="130"/>
  </animation>
 </tile>
 <tile id="5088" type="wall"/>
 <tile id="5089" type="wall">
  <animation>
   <frame tileid="5089" duration="190"/>
   <frame tileid="5095" duration="190"/>
   <frame tileid="5101" duration="190"/>
   <frame tileid="5107" duration="190"/>
  </animation>
 </tile>
 <tile id="5090" type="wall">
  <animation>
   <frame tileid="5090" duration="190"/>
   <frame tileid="5096" duration="190"/>
   <frame tileid="5102" duration="190"/>
   <frame tileid="5108" duration="190"/>
  </animation>
 </tile>
 <tile id="5091" type="wall">
  <animation>
   <frame tileid="5091" duration="190"/>
   <frame tileid="5097" duration="190"/>
   <frame tileid="5103" duration="190"/>
   <frame tileid="5109" duration="190"/>
  </animation>
 </tile>
 <tile id="5092" type="wall">
  <animation>
   <frame tileid="5092" duration="190"/>
   <frame tileid="5098" duration="190"/>
   <frame tileid="5104" duration="190"/>
   <frame tileid="5110" duration="190"/>
  </animation>
 </tile>
 <tile id="5093" type="wall">
  <animation>
   <frame tileid="5093" duration="190"/>
   <frame tileid="5099" duration="190"/>
   <frame tileid="5105" duration="190"/>
   <frame tileid="5111" duration="190"/>
  </animation>
 </tile>
 <tile id="5120">
  <animation>
   <frame tileid="5120" duration="130"/>
   <frame tileid="5128" duration="130"/>
   <frame tileid="5136" duration="130"/>
   <frame tileid="5144" duration="130"/>
  </animation>
 </tile>
 <tile id="5121" type="wall">
  <animation>
   <frame tileid="5121" duration="130"/>
   <frame tileid="5129" duration="130"/>
   <frame tileid="5137" duration="130"/>
   <frame tileid="5145" duration="130"/>
  </animation>
 </tile>
 <tile id="5122" type="wall">
  <animation>
   <frame tileid="5122" duration="130"/>
   <frame tileid="5130" duration="130"/>
   <frame tileid="5138" duration="130"/>
   <frame tileid="5146" duration="130"/>
  </animation>
 </tile>
 <tile id="5123" type="wall">
  <animation>
   <frame tileid="5123" duration="130"/>
   <frame tileid="5131" duration="130"/>
   <frame tileid="5139" duration="130"/>
   <frame tileid="5147" duration="130"/>
  </animation>
 </tile>
 <tile id="5124" type="wall">
  <animation>
   <frame tileid="5124" duration="130"/>
   <frame tileid="5132" duration="130"/>
   <frame tileid="5140" duration="130"/>
   <frame tileid="5148" duration="130"/>
  </animation>
 </tile>
 <tile id="5125" type="wall">
  <animation>
   <frame tileid="5125" duration="130"/>
   <frame tileid="5133" duration="130"/>
   <frame tileid="5141" duration="130"/>
   <frame tileid="5149" duration="130"/>
  </animation>
 </tile>
 <tile id="5126" type="wall">
  <animation>
   <frame tileid="5126" duration="130"/>
   <frame tileid="5134" duration="130"/>
   <frame tileid="5142" duration="130"/>
   <frame tileid="5150" duration="130"/>
  </animation>
 </tile>
 <tile id="5127">
  <animation>
   <frame tileid="5127" duration="130"/>
   <frame tileid="5135" duration="130"/>
   <frame tileid="5143" duration="130"/>
   <frame tileid="5151" duration="130"/>
  </animation>
 </tile>
 <tile id="5152" type="wall"/>
 <tile id="5153" type="wall"/>
 <tile id="5154" type="wall"/>
 <tile id="5155" type="wall"/>
 <tile id="5156" type="wall"/>
 <tile id="5157" type="wall"/>
 <tile id="5184">
  <animation>
   <frame tileid="5184" duration="130"/>
   <frame tileid="5192" duration="130"/>
   <frame tileid="5200" duration="130"/>
   <frame tileid="5208" duration="130"/>
  </animation>
 </tile>
 <tile id="5185" type="wall">
  <animation>
   <frame tileid="5185" duration="130"/>
   <frame tileid="5193" duration="130"/>
   <frame tileid="5201" duration="130"/>
   <frame tileid="5209" duration="130"/>
  </animation>
 </tile>
 <tile id="5186" type="wall">
  <animation>
   <frame tileid="5186" duration="130"/>
   <frame tileid="5194" duration="130"/>
   <frame tileid="5202" duration="130"/>
   <frame tileid="5210" duration="130"/>
  </animation>
 </tile>
 <tile id="5187" type="wall">
  <animation>
   <frame tileid="5187" duration="130"/>
   <frame tileid="5195" duration="130"/>
   <frame tileid="5203" duration="130"/>
   <frame tileid="5211" duration="130"/>
  </animation>
 </tile>
 <tile id="5188" type="wall">
  <animation>
   <frame tileid="5188" duration="130"/>
   <frame tileid="5196" duration="130"/>
   <frame tileid="5204" duration="130"/>
   <frame tileid="5212" duration="130"/>
  </animation>
 </tile>
 <tile id="5189" type="wall">
  <animation>
   <frame tileid="5189" duration="130"/>
   <frame tileid="5197" duration="130"/>
   <frame tileid="5205" duration="130"/>
   <frame tileid="5213" duration="130"/>
  </animation>
 </tile>
 <tile id="5190" type="wall">
  <animation>
   <frame tileid="5190" duration="130"/>
   <frame tileid="5198" duration="130"/>
   <frame tileid="5206" duration="130"/>
   <frame tileid="5214" duration="130"/>
  </animation>
 </tile>
 <tile id="5191">
  <animation>
   <frame tileid="5191" duration="130"/>
   <frame tileid="5199" duration="130"/>
   <frame tileid="5207" duration="130"/>
   <frame tileid="5215" duration="130"/>
  </animation>
 </tile>
 <tile id="5216" type="wall"/>
 <tile id="5217" type="wall"/>
 <tile id="5218" type="wall"/>
 <tile id="5219" type="wall"/>
 <tile id="5220" type="wall"/>
 <tile id="5221" type="wall"/>
 <tile id="5249">
  <animation>
   <frame tileid="5249" duration="170"/>
   <frame tileid="5257" duration="170"/>
   <frame tileid="5265" duration="170"/>
   <frame tileid="5273" duration="170"/>
  </animation>
 </tile>
 <tile id="5250" type="wall">
  <animation>
   <frame tileid="5250" duration="170"/>
   <frame tileid="5258" duration="170"/>
   <frame tileid="5266" duration="170"/>
   <frame tileid="5274" duration="170"/>
  </animation>
 </tile>
 <tile id="5251" type="wall">
  <animation>
   <frame tileid="5251" duration="170"/>
   <frame tileid="5259" duration="170"/>
   <frame tileid="5267" duration="170"/>
   <frame tileid="5275" duration="170"/>
  </animation>
 </tile>
 <tile id="5252" type="wall">
  <animation>
   <frame tileid="5252" duration="170"/>
   <frame tileid="5260" duration="170"/>
   <frame tileid="5268" duration="170"/>
   <frame tileid="5276" duration="170"/>
  </animation>
 </tile>
 <tile id="5253" type="wall">
  <animation>
   <frame tileid="5253" duration="170"/>
   <frame tileid="5261" duration="170"/>
   <frame tileid="5269" duration="170"/>
   <frame tileid="5277" duration="170"/>
  </animation>
 </tile>
 <tile id="5254">
  <animation>
   <frame tileid="5254" duration="170"/>
   <frame tileid="5262" duration="170"/>
   <frame tileid="5270" duration="170"/>
   <frame tileid="5278" duration="170"/>
  </animation>
 </tile>
 <tile id="5281" type="wall"/>
 <tile id="5282" type="wall"/>
 <tile id="5297" type="wall"/>
 <tile id="5298" type="wall"/>
 <tile id="5312">
  <animation>
   <frame tileid="5312" duration="170"/>
   <frame tileid="5320" duration="170"/>
   <frame tileid="5328" duration="170"/>
   <frame tileid="5336" duration="170"/>
  </animation>
 </tile>
 <tile id="5313" type="wall">
  <animation>
   <frame tileid="5313" duration="170"/>
   <frame tileid="5321" duration="170"/>
   <frame tileid="5329" duration="170"/>
   <frame tileid="5337" duration="170"/>
  </animation>
 </tile>
 <tile id="5314" type="wall">
  <animation>
   <frame tileid="5314" duration="170"/>
   <frame tileid="5322" duration="170"/>
   <frame tileid="5330" duration="170"/>
   <frame tileid="5338" duration="170"/>
  </animation>
 </tile>
 <tile id="5315" type="wall">
  <animation>
   <frame tileid="5315" duration="170"/>
   <frame tileid="5323" duration="170"/>
   <frame tileid="5331" duration="170"/>
   <frame tileid="5339" duration="170"/>
  </animation>
 </tile>
 <tile id="5316" type="wall">
  <animation>
   <frame tileid="5316" duration="170"/>
   <frame tileid="5324" duration="170"/>
   <frame tileid="5332" duration="170"/>
   <frame tileid="5340" duration="170"/>
  </animation>
 </tile>
 <tile id="5317" type="wall">
  <animation>
   <frame tileid="5317" duration="170"/>
   <frame tileid="5325" duration="170"/>
   <frame tileid="5333" duration="170"/>
   <frame tileid="5341" duration="170"/>
  </animation>
 </tile>
 <tile id="5318" type="wall">
  <animation>
   <frame tileid="5318" duration="170"/>
   <frame tileid="5326" duration="170"/>
   <frame tileid="5334" duration="170"/>
   <frame tileid="5342" duration="170"/>
  </animation>
 </tile>
 <tile id="5319">
  <animation>
   <frame tileid="5319" duration="170"/>
   <frame tileid="5327" duration="170"/>
   <frame tileid="5335" duration="170"/>
   <frame tileid="5343" duration="170"/>
  </animation>
 </tile>
 <tile id="5344" type="wall"/>
 <tile id="5345" type="wall"/>
 <tile id="5346" type="wall"/>
 <tile id="5347" type="wall"/>
 <tile id="5360" type="wall"/>
 <tile id="5361" type="wall"/>
 <tile id="5362" type="wall"/>
 <tile id="5363" type="wall"/>
 <tile id="5376">
  <animation>
   <frame tileid="5376" duration="170"/>
   <frame tileid="5384" duration="170"/>
   <frame tileid="5392" duration="170"/>
   <frame tileid="5400" duration="170"/>
  </animation>
 </tile>
 <tile id="5377" type="wall">
  <animation>
   <frame tileid="5377" duration="170"/>
   <frame tileid="5385" duration="170"/>
   <frame tileid="5393" duration="170"/>
   <frame tileid="5401" duration="170"/>
  </animation>
 </tile>
 <tile id="5378" type="wall">
  <animation>
   <frame tileid="5378" duration="170"/>
   <frame tileid="5386" duration="170"/>
   <frame tileid="5394" duration="170"/>
   <frame tileid="5402" duration="170"/>
  </animation>
 </tile>
 <tile id="5379" type="wall">
  <animation>
   <frame tileid="5379" duration="170"/>
   <frame tileid="5387" duration="170"/>
   <frame tileid="5395" duration="170"/>
   <frame tileid="5403" duration="170"/>
  </animation>
 </tile>
 <tile id="5380" type="wall">
  <animation>
   <frame tileid="5380" duration="170"/>
   <frame tileid="5388" duration="170"/>
   <frame tileid="5396" duration="170"/>
   <frame tileid="5404" duration="170"/>
  </animation>
 </tile>
 <tile id="5381" type="wall">
  <animation>
   <frame tileid="5381" duration="170"/>
   <frame tileid="5389" duration="170"/>
   <frame tileid="5397" duration="170"/>
   <frame tileid="5405" duration="170"/>
  </animation>
 </tile>
 <tile id="5382" type="wall">
  <animation>
   <frame tileid="5382" duration="170"/>
   <frame tileid="5390" duration="170"/>
   <frame tileid="5398" duration="170"/>
   <frame tileid="5406" duration="170"/>
  </animation>
 </tile>
 <tile id="5383">
  <animation>
   <frame tileid="5383" duration="170"/>
   <frame tileid="5391" duration="170"/>
   <frame tileid="5399" duration="170"/>
   <frame tileid="5407" duration="170"/>
  </animation>
 </tile>
 <tile id="5408" type="wall"/>
 <tile id="5409" type="wall">
  <animation>
   <frame tileid="5409" duration="140"/>
   <frame tileid="5413" duration="140"/>
   <frame tileid="5417" duration="140"/>
   <frame tileid="5421" duration="140"/>
  </animation>
 </tile>
 <tile id="5410" type="wall">
  <animation>
   <frame tileid="5410" duration="140"/>
   <frame tileid="5414" duration="140"/>
   <frame tileid="5418" duration="140"/>
   <frame tileid="5422" duration="140"/>
  </animation>
 </tile>
 <tile id="5411" type="wall"/>
 <tile id="5424" type="wall"/>
 <tile id="5425" type="wall">
  <animation>
   <frame tileid="5425" duration="140"/>
   <frame tileid="5429" duration="140"/>
   <frame tileid="5433" duration="140"/>
   <frame tileid="5437" duration="140"/>
  </animation>
 </tile>
 <tile id="5426" type="wall">
  <animation>
   <frame tileid="5426" duration="140"/>
   <frame tileid="5430" duration="140"/>
   <frame tileid="5434" duration="140"/>
   <frame tileid="5438" duration="140"/>
  </animation>
 </tile>
 <tile id="5427" type="wall"/>
 <tile id="5440" type="wall">
  <animation>
   <frame tileid="5440" duration="170"/>
   <frame tileid="5448" duration="170"/>
   <frame tileid="5456" duration="170"/>
   <frame tileid="5464" duration="170"/>
  </animation>
 </tile>
 <tile id="5441" type="wall">
  <animation>
   <frame tileid="5441" duration="170"/>
   <frame tileid="5449" duration="170"/>
   <frame tileid="5457" duration="170"/>
   <frame tileid="5465" duration="170"/>
  </animation>
 </tile>
 <tile id="5442" type="wall">
  <animation>
   <frame tileid="5442" duration="170"/>
   <frame tileid="5450" duration="170"/>
   <frame tileid="5458" duration="170"/>
   <frame tileid="5466" duration="170"/>
  </animation>
 </tile>
 <tile id="5443" type="wall"/>
 <tile id="5444" type="wall"/>
 <tile id="5445" type="wall">
  <animation>
   <frame tileid="5445" duration="170"/>
   <frame tileid="5453" duration="170"/>
   <frame tileid="5461" duration="170"/>
   <frame tileid="5469" duration="170"/>
  </animation>
 </tile>
 <tile id="5446" type="wall">
  <animation>
   <frame tileid="5446" duration="170"/>
   <frame tileid="5454" duration="170"/>
   <frame tileid="5462" duration="170"/>
   <frame tileid="5470" duration="170"/>
  </animation>
 </tile>
 <tile id="5447" type="wall">
  <animation>
   <frame tileid="5447" duration="170"/>
   <frame tileid="5455" duration="170"/>
   <frame tileid="5463" duration="170"/>
   <frame tileid="5471" duration="170"/>
  </animation>
 </tile>
 <tile id="5472" type="wall"/>
 <tile id="5473" type="wall">
  <animation>
   <frame tileid="5473" duration="140"/>
   <frame tileid="5477" duration="140"/>
   <frame tileid="5481" duration="140"/>
   <frame tileid="5485" duration="140"/>
  </animation>
 </tile>
 <tile id="5474" type="wall">
  <animation>
   <frame tileid="5474" duration="140"/>
   <frame tileid="5478" duration="140"/>
   <frame tileid="5482" duration="140"/>
   <frame tileid="5486" duration="140"/>
  </animation>
 </tile>
 <tile id="5475" type="wall"/>
 <tile id="5488" type="wall"/>
 <tile id="5489" type="wall">
  <animation>
   <frame tileid="5489" duration="140"/>
   <frame tileid="5493" duration="140"/>
   <frame tileid="5497" duration="140"/>
   <frame tileid="5501" duration="140"/>
  </animation>
 </tile>
 <tile id="5490" type="wall">
  <animation>
   <frame tileid="5490" duration="140"/>
   <frame tileid="5494" duration="140"/>
   <frame tileid="5498" duration="140"/>
   <frame tileid="5502" duration="140"/>
  </animation>
 </tile>
 <tile id="5491" type="wall"/>
 <tile id="5504" type="wall">
  <animation>
   <frame tileid="5504" duration="170"/>
   <frame tileid="5512" duration="170"/>
   <frame tileid="5520" duration="170"/>
   <frame tileid="5528" duration="170"/>
  </animation>
 </tile>
 <tile id="5505" type="wall">
  <animation>
   <frame tileid="5505" duration="170"/>
   <frame tileid="5513" duration="170"/>
   <frame tileid="5521" duration="170"/>
   <frame tileid="5529" duration="170"/>
  </animation>
 </tile>
 <tile id="5506" type="wall">
  <animation>
   <frame tileid="5506" duration="170"/>
   <frame tileid="5514" duration="170"/>
   <frame tileid="5522" duration="170"/>
   <frame tileid="5530" duration="170"/>
  </animation>
 </tile>
 <tile id="5507" type="wall"/>
 <tile id="5508" type="wall"/>
 <tile id="5509" type="wall">
  <animation>
   <frame tileid="5509" duration="170"/>
   <frame tileid="5517" duration="170"/>
   <frame tileid="5525" duration="170"/>
   <frame tileid="5533" duration="170"/>
  </animation>
 </tile>
 <tile id="5510" type="wall">
  <animation>
   <frame tileid="5510" duration="170"/>
   <frame tileid="5518" duration="170"/>
   <frame tileid="5526" duration="170"/>
   <frame tileid="5534" duration="170"/>
  </animation>
 </tile>
 <tile id="5511" type="wall">
  <animation>
   <frame tileid="5511" duration="170"/>
   <frame tileid="5519" duration="170"/>
   <frame tileid="5527" duration="170"/>
   <frame tileid="5535" duration="170"/>
  </animation>
 </tile>
 <tile id="5537" type="wall">
  <animation>
   <frame tileid="5537" duration="140"/>
   <frame tileid="5541" duration="140"/>
   <frame tileid="5545" duration="140"/>
   <frame tileid="5549" duration="140"/>
  </animation>
 </tile>
 <tile id="5538" type="wall">
  <animation>
   <frame tileid="5538" duration="140"/>
   <frame tileid="5542" duration="140"/>
   <frame tileid="5546" duration="140"/>
   <frame tileid="5550" duration="140"/>
  </animation>
 </tile>
 <tile id="5553" type="wall">
  <animation>
   <frame tileid="5553" duration="140"/>
   <frame tileid="5557" duration="140"/>
   <frame tileid="5561" duration="140"/>
   <frame tileid="5565" duration="140"/>
  </animation>
 </tile>
 <tile id="5554" type="wall">
  <animation>
   <frame tileid="5554" duration="140"/>
   <frame tileid="5558" duration="140"/>
   <frame tileid="5562" duration="140"/>
   <frame tileid="5566" duration="140"/>
  </animation>
 </tile>
 <tile id="5568" type="wall">
  <animation>
   <frame tileid="5568" duration="170"/>
   <frame tileid="5576" duration="170"/>
   <frame tileid="5584" duration="170"/>
   <frame tileid="5592" duration="170"/>
  </animation>
 </tile>
 <tile id="5569" type="wall">
  <animation>
   <frame tileid="5569" duration="170"/>
   <frame tileid="5577" duration="170"/>
   <frame tileid="5585" duration="170"/>
   <frame tileid="5593" duration="170"/>
  </animation>
 </tile>
 <tile id="5570" type="wall">
  <animation>
   <frame tileid="5570" duration="170"/>
   <frame tileid="5578" duration="170"/>
   <frame tileid="5586" duration="170"/>
   <frame tileid="5594" duration="170"/>
  </animation>
 </tile>
 <tile id="5571" type="wall">
  <animation>
   <frame tileid="5571" duration="170"/>
   <frame tileid="5579" duration="170"/>
   <frame tileid="5587" duration="170"/>
   <frame tileid="5595" duration="170"/>
  </animation>
 </tile>
 <tile id="5572" type="wall">
  <animation>
   <frame tileid="5572" duration="170"/>
   <frame tileid="5580" duration="170"/>
   <frame tileid="5588" duration="170"/>
   <frame tileid="5596" duration="170"/>
  </animation>
 </tile>
 <tile id="5573" type="wall">
  <animation>
   <frame tileid="5573" duration="170"/>
   <frame tileid="5581" duration="170"/>
   <frame tileid="5589" duration="170"/>
   <frame tileid="5597" duration="170"/>
  </animation>
 </tile>
 <tile id="5574" type="wall">
  <animation>
   <frame tileid="5574" duration="170"/>
   <frame tileid="5582" duration="170"/>
   <frame tileid="5590" duration="170"/>
   <frame tileid="5598" duration="170"/>
  </animation>
 </tile>
 <tile id="5575" type="wall">
  <animation>
   <frame tileid="5575" duration="170"/>
   <frame tileid="5583" duration="170"/>
   <frame tileid="5591" duration="170"/>
   <frame tileid="5599" duration="170"/>
  </animation>
 </tile>
 <tile id="5601" type="wall">
  <animation>
   <frame tileid="5601" duration="140"/>
   <frame tileid="5605" duration="140"/>
   <frame tileid="5609" duration="140"/>
   <frame tileid="5613" duration="140"/>
  </animation>
 </tile>
 <tile id="5602" type="wall">
  <animation>
   <frame tileid="5602" duration="140"/>
   <frame tileid="5606" duration="140"/>
   <frame tileid="5610" duration="140"/>
   <frame tileid="5614" duration="140"/>
  </animation>
 </tile>
 <tile id="5617" type="wall">
  <animation>
   <frame tileid="5617" duration="140"/>
   <frame tileid="5621" duration="140"/>
   <frame tileid="5625" duration="140"/>
   <frame tileid="5629" duration="140"/>
  </animation>
 </tile>
 <tile id="5618" type="wall">
  <animation>
   <frame tileid="5618" duration="140"/>
   <frame tileid="5622" duration="140"/>
   <frame tileid="5626" duration="140"/>
   <frame tileid="5630" duration="140"/>
  </animation>
 </tile>
 <tile id="5632">
  <animation>
   <frame tileid="5632" duration="170"/>
   <frame tileid="5640" duration="170"/>
   <frame tileid="5648" duration="170"/>
   <frame tileid="5656" duration="170"/>
  </animation>
 </tile>
 <tile id="5633" type="wall">
  <animation>
   <frame tileid="5633" duration="170"/>
   <frame tileid="5641" duration="170"/>
   <frame tileid="5649" duration="170"/>
   <frame tileid="5657" duration="170"/>
  </animation>
 </tile>
 <tile id="5634" type="wall">
  <animation>
   <frame tileid="5634" duration="170"/>
   <frame tileid="5642" duration="170"/>
   <frame tileid="5650" duration="170"/>
   <frame tileid="5658" duration="170"/>
  </animation>
 </tile>
 <tile id="5635" type="wall">
  <animation>
   <frame tileid="5635" duration="170"/>
   <frame tileid="5643" duration="170"/>
   <frame tileid="5651" duration="170"/>
   <frame tileid="5659" duration="170"/>
  </animation>
 </tile>
 <tile id="5636" type="wall">
  <animation>
   <frame tileid="5636" duration="170"/>
   <frame tileid="5644" duration="170"/>
   <frame tileid="5652" duration="170"/>
   <frame tileid="5660" duration="170"/>
  </animation>
 </tile>
 <tile id="5637" type="wall">
  <animation>
   <frame tileid="5637" duration="170"/>
   <frame tileid="5645" duration="170"/>
   <frame tileid="5653" duration="170"/>
   <frame tileid="5661" duration="170"/>
  </animation>
 </tile>
 <tile id="5638" type="wall">
  <animation>
   <frame tileid="5638" duration="170"/>
   <frame tileid="5646" duration="170"/>
   <frame tileid="5654" duration="170"/>
   <frame tileid="5662" duration="170"/>
  </animation>
 </tile>
 <tile id="5639">
  <animation>
   <frame tileid="5639" duration="170"/>
   <frame tileid="5647" duration="170"/>
   <frame tileid="5655" duration="170"/>
   <frame tileid="5663" duration="170"/>
  </animation>
 </tile>
 <tile id="5664">
  <animation>
   <frame tileid="5664" duration="140"/>
   <frame tileid="5668" duration="140"/>
   <frame tileid="5672" duration="140"/>
   <frame tileid="5676" duration="140"/>
  </animation>
 </tile>
 <tile id="5665" type="wall">
  <animation>
   <frame tileid="5665" duration="140"/>
   <frame tileid="5669" duration="140"/>
   <frame tileid="5673" duration="140"/>
   <frame tileid="5677" duration="140"/>
  </animation>
 </tile>
 <tile id="5666" type="wall">
  <animation>
   <frame tileid="5666" duration="140"/>
   <frame tileid="5670" duration="140"/>
   <frame tileid="5674" duration="140"/>
   <frame tileid="5678" duration="140"/>
  </animation>
 </tile>
 <tile id="5667">
  <animation>
   <frame tileid="5667" duration="140"/>
   <frame tileid="5671" duration="140"/>
   <frame tileid="5675" duration="140"/>
   <frame tileid="5679" duration="140"/>
  </animation>
 </tile>
 <tile id="5680">
  <animation>
   <frame tileid="5680" duration="140"/>
   <frame tileid="5684" duration="140"/>
   <frame tileid="5688" duration="140"/>
   <frame tileid="5692" duration="140"/>
  </animation>
 </tile>
 <tile id="5681" type="wall">
  <animation>
   <frame tileid="5681" duration="140"/>
   <frame tileid="5685" duration="140"/>
   <frame tileid="5689" duration="140"/>
   <frame tileid="5693" duration="140"/>
  </animation>
 </tile>
 <tile id="5682" type="wall">
  <animation>
   <frame tileid="5682" duration="140"/>
   <frame tileid="5686" duration="140"/>
   <frame tileid="5690" duration="140"/>
   <frame tileid="5694" duration="140"/>
  </animation>
 </tile>
 <tile id="5683">
  <animation>
   <frame tileid="5683" duration="140"/>
   <frame tileid="5687" duration="140"/>
   <frame tileid="5691" duration="140"/>
   <frame tileid="5695" duration="140"/>
  </animation>
 </tile>
 <tile id="5697" type="wall"/>
 <tile id="5698" type="wall"/>
 <tile id="5699" type="wall"/>
 <tile id="5700" type="wall"/>
 <tile id="5701" type="wall"/>
 <tile id="5702" type="wall">
  <animation>
   <frame tileid="5702" duration="170"/>
   <frame tileid="5710" duration="170"/>
   <frame tileid="5718" duration="170"/>
   <frame tileid="5726" duration="170"/>
  </animation>
 </tile>
 <tile id="5728" type="wall">
  <animation>
   <frame tileid="5728" duration="140"/>
   <frame tileid="5732" duration="140"/>
   <frame tileid="5736" duration="140"/>
   <frame tileid="5740" duration="140"/>
  </animation>
 </tile>
 <tile id="5729" type="wall">
  <animation>
   <frame tileid="5729" duration="140"/>
   <frame tileid="5733" duration="140"/>
   <frame tileid="5737" duration="140"/>
   <frame tileid="5741" duration="140"/>
  </animation>
 </tile>
 <tile id="5730" type="wall">
  <animation>
   <frame tileid="5730" duration="140"/>
   <frame tileid="5734" duration="140"/>
   <frame tileid="5738" duration="140"/>
   <frame tileid="5742" duration="140"/>
  </animation>
 </tile>
 <tile id="5731" type="wall">
  <animation>
   <frame tileid="5731" duration="140"/>
   <frame tileid="5735" duration="140"/>
   <frame tileid="5739" duration="140"/>
   <frame tileid="5743" duration="140"/>
  </animation>
 </tile>
 <tile id="5744" type="wall">
  <animation>
   <frame tileid="5744" duration="140"/>
   <frame tileid="5748" duration="140"/>
   <frame tileid="5752" duration="140"/>
   <frame tileid="5756" duration="140"/>
  </animation>
 </tile>
 <tile id="5745" type="wall">
  <animation>
   <frame tileid="5745" duration="140"/>
   <frame tileid="5749" duration="140"/>
   <frame tileid="5753" duration="140"/>
   <frame tileid="5757" duration="140"/>
  </animation>
 </tile>
 <tile id="5746" type="wall">
  <animation>
   <frame tileid="5746" duration="140"/>
   <frame tileid="5750" duration="140"/>
   <frame tileid="5754" duration="140"/>
   <frame tileid="5758" duration="140"/>
  </animation>
 </tile>
 <tile id="5747" type="wall">
  <animation>
   <frame tileid="5747" duration="140"/>
   <frame tileid="5751" duration="140"/>
   <frame tileid="5755" duration="140"/>
   <frame tileid="5759" duration="140"/>
  </animation>
 </tile>
 <tile id="5764">
  <animation>
   <frame tileid="5764" duration="260"/>
   <frame tileid="5772" duration="260"/>
   <frame tileid="5780" duration="260"/>
   <frame tileid="5788" duration="260"/>
  </animation>
 </tile>
 <tile id="5765">
  <animation>
   <frame tileid="5765" duration="260"/>
   <frame tileid="5773" duration="260"/>
   <frame tileid="5781" duration="260"/>
   <frame tileid="5789" duration="260"/>
  </animation>
 </tile>
 <tile id="5766">
  <animation>
   <frame tileid="5766" duration="260"/>
   <frame tileid="5774" duration="260"/>
   <frame tileid="5782" duration="260"/>
   <frame tileid="5790" duration="260"/>
  </animation>
 </tile>
 <tile id="5767">
  <animation>
   <frame tileid="5767" duration="260"/>
   <frame tileid="5775" duration="260"/>
   <frame tileid="5783" duration="260"/>
   <frame tileid="5791" duration="260"/>
  </animation>
 </tile>
 <tile id="5826">
  <animation>
   <frame tileid="5826" duration="260"/>
   <frame tileid="5834" duration="260"/>
   <frame tileid="5842" duration="260"/>
   <frame tileid="5850" duration="260"/>
  </animation>
 </tile>
 <tile id="5827" type="wall">
  <animation>
   <frame tileid="5827" duration="260"/>
   <frame tileid="5835" duration="260"/>
   <frame tileid="5843" duration="260"/>
   <frame tileid="5851" duration="260"/>
  </animation>
 </tile>
 <tile id="5828" type="wall">
  <animation>
   <frame tileid="5828" duration="260"/>
   <frame tileid="5836" duration="260"/>
   <frame tileid="5844" duration="260"/>
   <frame tileid="5852" duration="260"/>
  </animation>
 </tile>
 <tile id="5829" type="wall">
  <animation>
   <frame tileid="5829" duration="260"/>
   <frame tileid="5837" duration="260"/>
   <frame tileid="5845" duration="260"/>
   <frame tileid="5853" duration="260"/>
  </animation>
 </tile>
 <tile id="5830" type="wall">
  <animation>
   <frame tileid="5830" duration="260"/>
   <frame tileid="5838" duration="260"/>
   <frame tileid="5846" duration="260"/>
   <frame tileid="5854" duration="260"/>
  </animation>
 </tile>
 <tile id="5831" type="wall">
  <animation>
   <frame tileid="5831" duration="260"/>
   <frame tileid="5839" duration="260"/>
   <frame tileid="5847" duration="260"/>
   <frame tileid="5855" duration="260"/>
  </animation>
 </tile>
 <tile id="5857">
  <animation>
   <frame tileid="5857" duration="420"/>
   <frame tileid="5867" duration="420"/>
  </animation>
 </tile>
 <tile id="5861">
  <animation>
   <frame tileid="5861" duration="420"/>
   <frame tileid="5871" duration="420"/>
  </animation>
 </tile>
 <tile id="5889">
  <animation>
   <frame tileid="5889" duration="260"/>
   <frame tileid="5897" duration="260"/>
   <frame tileid="5905" duration="260"/>
   <frame tileid="5913" duration="260"/>
  </animation>
 </tile>
 <tile id="5890" type="wall">
  <animation>
   <frame tileid="5890" duration="260"/>
   <frame tileid="5898" duration="260"/>
   <frame tileid="5906" duration="260"/>
   <frame tileid="5914" duration="260"/>
  </animation>
 </tile>
 <tile id="5891" type="wall">
  <animation>
   <frame tileid="5891" duration="260"/>
   <frame tileid="5899" duration="260"/>
   <frame tileid="5907" duration="260"/>
   <frame tileid="5915" duration="260"/>
  </animation>
 </tile>
 <tile id="5892" type="wall">
  <animation>
   <frame tileid="5892" duration="260"/>
   <frame tileid="5900" duration="260"/>
   <frame tileid="5908" duration="260"/>
   <frame tileid="5916" duration="260"/>
  </animation>
 </tile>
 <tile id="5893" type="wall">
  <animation>
   <frame tileid="5893" duration="260"/>
   <frame tileid="5901" duration="260"/>
   <frame tileid="5909" duration="260"/>
   <frame tileid="5917" duration="260"/>
  </animation>
 </tile>
 <tile id="5894" type="wall">
  <animation>
   <frame tileid="5894" duration="260"/>
   <frame tileid="5902" duration="260"/>
   <frame tileid="5910" duration="260"/>
   <frame tileid="5918" duration="260"/>
  </animation>
 </tile>
 <tile id="5895" type="wall">
  <animation>
   <frame tileid="5895" duration="260"/>
   <frame tileid="5903" duration="260"/>
   <frame tileid="5911" duration="260"/>
   <frame tileid="5919" duration="260"/>
  </animation>
 </tile>
 <tile id="5921">
  <animation>
   <frame tileid="5921" duration="420"/>
   <frame tileid="5931" duration="420"/>
  </animation>
 </tile>
 <tile id="5922">
  <animation>
   <frame tileid="5922" duration="420"/>
   <frame tileid="5932" duration="420"/>
  </animation>
 </tile>
 <tile id="5923">
  <animation>
   <frame tileid="5923" duration="420"/>
   <frame tileid="5933" duration="420"/>
  </animation>
 </tile>
 <tile id="5924">
  <animation>
   <frame tileid="5924" duration="420"/>
   <frame tileid="5934" duration="420"/>
  </animation>
 </tile>
 <tile id="5925">
  <animation>
   <frame tileid="5925" duration="420"/>
   <frame tileid="5935" duration="420"/>
  </animation>
 </tile>
 <tile id="5926">
  <animation>
   <frame tileid="5926" duration="420"/>
   <frame tileid="5936" duration="420"/>
  </animation>
 </tile>
 <tile id="5927">
  <animation>
   <frame tileid="5927" duration="420"/>
   <frame tileid="5937" duration="420"/>
  </animation>
 </tile>
 <tile id="5928">
  <animation>
   <frame tileid="5928" duration="420"/>
   <frame tileid="5938" duration="420"/>
  </animation>
 </tile>
 <tile id="5952" type="wall"/>
 <tile id="5953" type="wall"/>
 <tile id="5954" type="wall">
  <animation>
   <frame tileid="5954" duration="260"/>
   <frame tileid="5962" duration="260"/>
   <frame tileid="5970" duration="260"/>
   <frame tileid="5978" duration="260"/>
  </animation>
 </tile>
 <tile id="5955" type="wall">
  <animation>
   <frame tileid="5955" duration="260"/>
   <frame tileid="5963" duration="260"/>
   <frame tileid="5971" duration="260"/>
   <frame tileid="5979" duration="260"/>
  </animation>
 </tile>
 <tile id="5956" type="wall">
  <animation>
   <frame tileid="5956" duration="260"/>
   <frame tileid="5964" duration="260"/>
   <frame tileid="5972" duration="260"/>
   <frame tileid="5980" duration="260"/>
  </animation>
 </tile>
 <tile id="5957" type="wall">
  <animation>
   <frame tileid="5957" duration="260"/>
   <frame tileid="5965" duration="260"/>
   <frame tileid="5973" duration="260"/>
   <frame tileid="5981" duration="260"/>
  </animation>
 </tile>
 <tile id="5958" type="wall">
  <animation>
   <frame tileid="5958" duration="260"/>
   <frame tileid="5966" duration="260"/>
   <frame tileid="5974" duration="260"/>
   <frame tileid="5982" duration="260"/>
  </animation>
 </tile>
 <tile id="5959">
  <animation>
   <frame tileid="5959" duration="260"/>
   <frame tileid="5967" duration="260"/>
   <frame tileid="5975" duration="260"/>
   <frame tileid="5983" duration="260"/>
  </animation>
 </tile>
 <tile id="5985">
  <animation>
   <frame tileid="5985" duration="420"/>
   <frame tileid="5995" duration="420"/>
  </animation>
 </tile>
 <tile id="5986">
  <animation>
   <frame tileid="5986" duration="420"/>
   <frame tileid="5996" duration="420"/>
  </animation>
 </tile>
 <tile id="5987">
  <animation>
   <frame tileid="5987" duration="420"/>
   <frame tileid="5997" duration="420"/>
  </animation>
 </tile>
 <tile id="5988">
  <animation>
   <frame tileid="5988" duration="420"/>
   <frame tileid="5998" duration="420"/>
  </animation>
 </tile>
 <tile id="5989">
  <animation>
   <frame tileid="5989" duration="420"/>
   <frame tileid="5999" duration="420"/>
  </animation>
 </tile>
 <tile id="5990">
  <animation>
   <frame tileid="5990" duration="420"/>
   <frame tileid="6000" duration="420"/>
  </animation>
 </tile>
 <tile id="5991">
  <animation>
   <frame tileid="5991" duration="420"/>
   <frame tileid="6001" duration="420"/>
  </animation>
 </tile>
 <tile id="5992">
  <animation>
   <frame tileid="5992" duration="420"/>
   <frame tileid="6002" duration="420"/>
  </animation>
 </tile>
 <tile id="6016" type="wall"/>
 <tile id="6017" type="wall"/>
 <tile id="6018" type="wall"/>
 <tile id="6019" type="wall"/>
 <tile id="6020" type="wall">
  <animation>
   <frame tileid="6020" duration="260"/>
   <frame tileid="6028" duration="260"/>
   <frame tileid="6036" duration="260"/>
   <frame tileid="6044" duration="260"/>
  </animation>
 </tile>
 <tile id="6021" type="wall">
  <animation>
   <frame tileid="6021" duration="260"/>
   <frame tileid="6029" duration="260"/>
   <frame tileid="6037" duration="260"/>
   <frame tileid="6045" duration="260"/>
  </animation>
 </tile>
 <tile id="6022" type="wall">
  <animation>
   <frame tileid="6022" duration="260"/>
   <frame tileid="6030" duration="260"/>
   <frame tileid="6038" duration="260"/>
   <frame tileid="6046" duration="260"/>
  </animation>
 </tile>
 <tile id="6023" type="wall">
  <animation>
   <frame tileid="6023" duration="260"/>
   <frame tileid="6031" duration="260"/>
   <frame tileid="6039" duration="260"/>
   <frame tileid="6047" duration="260"/>
  </animation>
 </tile>
 <tile id="6048" type="wall"/>
 <tile id="6057" type="wall"/>
 <tile id="6081" type="wall"/>
 <tile id="6082" type="wall"/>
 <tile id="6083" type="wall"/>
 <tile id="6084" type="wall"/>
 <tile id="6085" type="wall"/>
 <tile id="6086" type="wall"/>
</tileset>
