<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest water" tilewidth="8" tileheight="8" tilecount="1540" columns="35">
 <image source="../../../charset/level/forest/water.png" width="280" height="352"/>
 <tile id="36" type="deep"/>
 <tile id="105" type="deep"/>
 <tile id="106" type="deep"/>
 <tile id="110" type="deep"/>
 <tile id="111" type="deep"/>
 <tile id="112" type="deep"/>
 <tile id="113" type="deep"/>
 <tile id="114" type="deep"/>
 <tile id="115" type="deep"/>
 <tile id="116" type="deep"/>
 <tile id="140" type="deep"/>
 <tile id="141" type="deep"/>
 <tile id="142" type="deep"/>
 <tile id="143" type="deep"/>
 <tile id="144" type="deep"/>
 <tile id="145" type="deep"/>
 <tile id="146" type="deep"/>
 <tile id="147" type="deep"/>
 <tile id="148" type="deep"/>
 <tile id="149" type="deep"/>
 <tile id="150" type="deep"/>
 <tile id="151" type="deep"/>
 <tile id="175" type="deep"/>
 <tile id="176" type="deep"/>
 <tile id="177" type="deep"/>
 <tile id="178" type="deep"/>
 <tile id="179" type="deep"/>
 <tile id="180" type="deep"/>
 <tile id="181" type="deep"/>
 <tile id="182" type="deep"/>
 <tile id="183" type="deep"/>
 <tile id="281" type="water"/>
 <tile id="298" type="water"/>
 <tile id="350" type="water"/>
 <tile id="351" type="water"/>
 <tile id="355" type="water"/>
 <tile id="356" type="water"/>
 <tile id="357" type="water"/>
 <tile id="358" type="water"/>
 <tile id="359" type="water"/>
 <tile id="360" type="water"/>
 <tile id="361" type="water"/>
 <tile id="362" type="water"/>
 <tile id="363" type="water"/>
 <tile id="364" type="water"/>
 <tile id="365" type="water"/>
 <tile id="367" type="water"/>
 <tile id="368" type="water"/>
 <tile id="372" type="water"/>
 <tile id="373" type="water"/>
 <tile id="374" type="water"/>
 <tile id="375" type="water"/>
 <tile id="376" type="water"/>
 <tile id="377" type="water"/>
 <tile id="378" type="water"/>
 <tile id="379" type="water"/>
 <tile id="380" type="water"/>
 <tile id="381" type="water"/>
 <tile id="382" type="water"/>
 <tile id="385" type="water"/>
 <tile id="386" type="water"/>
 <tile id="387" type="water"/>
 <tile id="388" type="water"/>
 <tile id="389" type="water"/>
 <tile id="390" type="water"/>
 <tile id="391" type="water"/>
 <tile id="392" type="water"/>
 <tile id="393" type="water"/>
 <tile id="394" type="water"/>
 <tile id="395" type="water"/>
 <tile id="396" type="water"/>
 <tile id="397" type="water"/>
 <tile id="398" type="water"/>
 <tile id="399" type="water"/>
 <tile id="400" type="water"/>
 <tile id="402" type="water"/>
 <tile id="403" type="water"/>
 <tile id="404" type="water"/>
 <tile id="405" type="water"/>
 <tile id="406" type="water"/>
 <tile id="407" type="water"/>
 <tile id="408" type="water"/>
 <tile id="409" type="water"/>
 <tile id="410" type="water"/>
 <tile id="411" type="water"/>
 <tile id="412" type="water"/>
 <tile id="413" type="water"/>
 <tile id="414" type="water"/>
 <tile id="415" type="water"/>
 <tile id="416" type="water"/>
 <tile id="417" type="water"/>
 <tile id="420" type="water"/>
 <tile id="421" type="water"/>
 <tile id="422" type="water"/>
 <tile id="423" type="water"/>
 <tile id="424" type="water"/>
 <tile id="425" type="water"/>
 <tile id="426" type="water"/>
 <tile id="427" type="water"/>
 <tile id="428" type="water"/>
 <tile id="432" type="water"/>
 <tile id="433" type="water"/>
 <tile id="434" type="water"/>
 <tile id="435" type="water"/>
 <tile id="437" type="water"/>
 <tile id="438" type="water"/>
 <tile id="439" type="water"/>
 <tile id="440" type="water"/>
 <tile id="441" type="water"/>
 <tile id="442" type="water"/>
 <tile id="443" type="water"/>
 <tile id="444" type="water"/>
 <tile id="445" type="water"/>
 <tile id="449" type="water"/>
 <tile id="450" type="water"/>
 <tile id="451" type="water"/>
 <tile id="452" type="water"/>
 <tile id="490" type="wall">
  <animation>
   <frame tileid="490" duration="90"/>
   <frame tileid="494" duration="90"/>
   <frame tileid="498" duration="90"/>
   <frame tileid="502" duration="90"/>
  </animation>
 </tile>
 <tile id="491" type="wall">
  <animation>
   <frame tileid="491" duration="90"/>
   <frame tileid="495" duration="90"/>
   <frame tileid="499" duration="90"/>
   <frame tileid="503" duration="90"/>
  </animation>
 </tile>
 <tile id="492" type="wall">
  <animation>
   <frame tileid="492" duration="90"/>
   <frame tileid="496" duration="90"/>
   <frame tileid="500" duration="90"/>
   <frame tileid="504" duration="90"/>
  </animation>
 </tile>
 <tile id="506">
  <animation>
   <frame tileid="506" duration="110"/>
   <frame tileid="511" duration="110"/>
   <frame tileid="516" duration="110"/>
   <frame tileid="521" duration="110"/>
  </animation>
 </tile>
 <tile id="507">
  <animation>
   <frame tileid="507" duration="110"/>
   <frame tileid="512" duration="110"/>
   <frame tileid="517" duration="110"/>
   <frame tileid="522" duration="110"/>
  </animation>
 </tile>
 <tile id="508">
  <animation>
   <frame tileid="508" duration="110"/>
   <frame tileid="513" duration="110"/>
   <frame tileid="518" duration="110"/>
   <frame tileid="523" duration="110"/>
  </animation>
 </tile>
 <tile id="509">
  <animation>
   <frame tileid="509" duration="110"/>
   <frame tileid="514" duration="110"/>
   <frame tileid="519" duration="110"/>
   <frame tileid="524" duration="110"/>
  </animation>
 </tile>
 <tile id="525" type="wall">
  <animation>
   <frame tileid="525" duration="90"/>
   <frame tileid="529" duration="90"/>
   <frame tileid="533" duration="90"/>
   <frame tileid="537" duration="90"/>
  </animation>
 </tile>
 <tile id="526" type="wall">
  <animation>
   <frame tileid="526" duration="90"/>
   <frame tileid="530" duration="90"/>
   <frame tileid="534" duration="90"/>
   <frame tileid="538" duration="90"/>
  </animation>
 </tile>
 <tile id="527" type="wall">
  <animation>
   <frame tileid="527" duration="90"/>
   <frame tileid="531" duration="90"/>
   <frame tileid="535" duration="90"/>
   <frame tileid="539" duration="90"/>
  </animation>
 </tile>
 <tile id="541">
  <animation>
   <frame tileid="541" duration="110"/>
   <frame tileid="546" duration="110"/>
   <frame tileid="551" duration="110"/>
   <frame tileid="556" duration="110"/>
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="110"/>
   <frame tileid="547" duration="110"/>
   <frame tileid="552" duration="110"/>
   <frame tileid="557" duration="110"/>
  </animation>
 </tile>
 <tile id="543">
  <animation>
   <frame tileid="543" duration="110"/>
   <frame tileid="548" duration="110"/>
   <frame tileid="553" duration="110"/>
   <frame tileid="558" duration="110"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="110"/>
   <frame tileid="549" duration="110"/>
   <frame tileid="554" duration="110"/>
   <frame tileid="559" duration="110"/>
  </animation>
 </tile>
 <tile id="560" type="wall">
  <animation>
   <frame tileid="560" duration="90"/>
   <frame tileid="564" duration="90"/>
   <frame tileid="568" duration="90"/>
   <frame tileid="572" duration="90"/>
  </animation>
 </tile>
 <tile id="561" type="wall">
  <animation>
   <frame tileid="561" duration="90"/>
   <frame tileid="565" duration="90"/>
   <frame tileid="569" duration="90"/>
   <frame tileid="573" duration="90"/>
  </animation>
 </tile>
 <tile id="562" type="wall">
  <animation>
   <frame tileid="562" duration="90"/>
   <frame tileid="566" duration="90"/>
   <frame tileid="570" duration="90"/>
   <frame tileid="574" duration="90"/>
  </animation>
 </tile>
 <tile id="595" type="wall">
  <animation>
   <frame tileid="595" duration="90"/>
   <frame tileid="599" duration="90"/>
   <frame tileid="603" duration="90"/>
   <frame tileid="607" duration="90"/>
  </animation>
 </tile>
 <tile id="596" type="wall">
  <animation>
   <frame tileid="596" duration="90"/>
   <frame tileid="600" duration="90"/>
   <frame tileid="604" duration="90"/>
   <frame tileid="608" duration="90"/>
  </animation>
 </tile>
 <tile id="597" type="wall">
  <animation>
   <frame tileid="597" duration="90"/>
   <frame tileid="601" duration="90"/>
   <frame tileid="605" duration="90"/>
   <frame tileid="609" duration="90"/>
  </animation>
 </tile>
 <tile id="630" type="wall">
  <animation>
   <frame tileid="630" duration="90"/>
   <frame tileid="634" duration="90"/>
   <frame tileid="638" duration="90"/>
   <frame tileid="642" duration="90"/>
  </animation>
 </tile>
 <tile id="631" type="wall">
  <animation>
   <frame tileid="631" duration="90"/>
   <frame tileid="635" duration="90"/>
   <frame tileid="639" duration="90"/>
   <frame tileid="643" duration="90"/>
  </animation>
 </tile>
 <tile id="632" type="wall">
  <animation>
   <frame tileid="632" duration="90"/>
   <frame tileid="636" duration="90"/>
   <frame tileid="640" duration="90"/>
   <frame tileid="644" duration="90"/>
  </animation>
 </tile>
 <tile id="700" type="wall"/>
 <tile id="701" type="wall"/>
 <tile id="702" type="wall"/>
 <tile id="703" type="wall"/>
 <tile id="704" type="wall"/>
 <tile id="719">
  <animation>
   <frame tileid="719" duration="330"/>
   <frame tileid="722" duration="330"/>
   <frame tileid="725" duration="330"/>
   <frame tileid="728" duration="330"/>
  </animation>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="720" duration="330"/>
   <frame tileid="723" duration="330"/>
   <frame tileid="726" duration="330"/>
   <frame tileid="729" duration="330"/>
  </animation>
 </tile>
 <tile id="736" type="wall"/>
 <tile id="737" type="wall"/>
 <tile id="738" type="wall"/>
 <tile id="739" type="wall"/>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="520"/>
   <frame tileid="743" duration="520"/>
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="754" duration="330"/>
   <frame tileid="757" duration="330"/>
   <frame tileid="760" duration="330"/>
   <frame tileid="763" duration="330"/>
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="330"/>
   <frame tileid="758" duration="330"/>
   <frame tileid="761" duration="330"/>
   <frame tileid="764" duration="330"/>
  </animation>
 </tile>
 <tile id="1015">
  <animation>
   <frame tileid="1015" duration="260"/>
   <frame tileid="1018" duration="260"/>
   <frame tileid="1021" duration="260"/>
   <frame tileid="1024" duration="260"/>
  </animation>
 </tile>
 <tile id="1016">
  <animation>
   <frame tileid="1016" duration="260"/>
   <frame tileid="1019" duration="260"/>
   <frame tileid="1022" duration="260"/>
   <frame tileid="1025" duration="260"/>
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="260"/>
   <frame tileid="1030" duration="260"/>
   <frame tileid="1033" duration="260"/>
   <frame tileid="1036" duration="260"/>
  </animation>
 </tile>
 <tile id="1028">
  <animation>
   <frame tileid="1028" duration="260"/>
   <frame tileid="1031" duration="260"/>
   <frame tileid="1034" duration="260"/>
   <frame tileid="1037" duration="260"/>
  </animation>
 </tile>
 <tile id="1039">
  <animation>
   <frame tileid="1039" duration="260"/>
   <frame tileid="1042" duration="260"/>
   <frame tileid="1045" duration="260"/>
   <frame tileid="1048" duration="260"/>
  </animation>
 </tile>
 <tile id="1040">
  <animation>
   <frame tileid="1040" duration="260"/>
   <frame tileid="1043" duration="260"/>
   <frame tileid="1046" duration="260"/>
   <frame tileid="1049" duration="260"/>
  </animation>
 </tile>
 <tile id="1085">
  <animation>
   <frame tileid="1085" duration="700"/>
   <frame tileid="1088" duration="700"/>
   <frame tileid="1091" duration="700"/>
   <frame tileid="1094" duration="700"/>
  </animation>
 </tile>
 <tile id="1086">
  <animation>
   <frame tileid="1086" duration="700"/>
   <frame tileid="1089" duration="700"/>
   <frame tileid="1092" duration="700"/>
   <frame tileid="1095" duration="700"/>
  </animation>
 </tile>
 <tile id="1120">
  <animation>
   <frame tileid="1120" duration="700"/>
   <frame tileid="1123" duration="700"/>
   <frame tileid="1126" duration="700"/>
   <frame tileid="1129" duration="700"/>
  </animation>
 </tile>
 <tile id="1225">
  <animation>
   <frame tileid="1225" duration="240"/>
   <frame tileid="1229" duration="240"/>
   <frame tileid="1233" duration="240"/>
   <frame tileid="1237" duration="240"/>
   <frame tileid="1241" duration="240"/>
   <frame tileid="1245" duration="240"/>
   <frame tileid="1249" duration="240"/>
   <frame tileid="1253" duration="240"/>
  </animation>
 </tile>
 <tile id="1226">
  <animation>
   <frame tileid="1226" duration="240"/>
   <frame tileid="1230" duration="240"/>
   <frame tileid="1234" duration="240"/>
   <frame tileid="1238" duration="240"/>
   <frame tileid="1242" duration="240"/>
   <frame tileid="1246" duration="240"/>
   <frame tileid="1250" duration="240"/>
   <frame tileid="1254" duration="240"/>
  </animation>
 </tile>
 <tile id="1227">
  <animation>
   <frame tileid="1227" duration="240"/>
   <frame tileid="1231" duration="240"/>
   <frame tileid="1235" duration="240"/>
   <frame tileid="1239" duration="240"/>
   <frame tileid="1243" duration="240"/>
   <frame tileid="1247" duration="240"/>
   <frame tileid="1251" duration="240"/>
   <frame tileid="1255" duration="240"/>
  </animation>
 </tile>
 <tile id="1260">
  <animation>
   <frame tileid="1260" duration="240"/>
   <frame tileid="1264" duration="240"/>
   <frame tileid="1268" duration="240"/>
   <frame tileid="1272" duration="240"/>
   <frame tileid="1276" duration="240"/>
   <frame tileid="1280" duration="240"/>
   <frame tileid="1284" duration="240"/>
   <frame tileid="1288" duration="240"/>
  </animation>
 </tile>
 <tile id="1261">
  <animation>
   <frame tileid="1261" duration="240"/>
   <frame tileid="1265" duration="240"/>
   <frame tileid="1269" duration="240"/>
   <frame tileid="1273" duration="240"/>
   <frame tileid="1277" duration="240"/>
   <frame tileid="1281" duration="240"/>
   <frame tileid="1285" duration="240"/>
   <frame tileid="1289" duration="240"/>
  </animation>
 </tile>
 <tile id="1262">
  <animation>
   <frame tileid="1262" duration="240"/>
   <frame tileid="1266" duration="240"/>
   <frame tileid="1270" duration="240"/>
   <frame tileid="1274" duration="240"/>
   <frame tileid="1278" duration="240"/>
   <frame tileid="1282" duration="240"/>
   <frame tileid="1286" duration="240"/>
   <frame tileid="1290" duration="240"/>
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="190"/>
   <frame tileid="1334" duration="190"/>
   <frame tileid="1338" duration="190"/>
   <frame tileid="1342" duration="190"/>
  </animation>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1331" duration="190"/>
   <frame tileid="1335" duration="190"/>
   <frame tileid="1339" duration="190"/>
   <frame tileid="1343" duration="190"/>
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="190"/>
   <frame tileid="1336" duration="190"/>
   <frame tileid="1340" duration="190"/>
   <frame tileid="1344" duration="190"/>
  </animation>
 </tile>
 <tile id="1365">
  <animation>
   <frame tileid="1365" duration="190"/>
   <frame tileid="1369" duration="190"/>
   <frame tileid="1373" duration="190"/>
   <frame tileid="1377" duration="190"/>
  </animation>
 </tile>
 <tile id="1366">
  <animation>
   <frame tileid="1366" duration="190"/>
   <frame tileid="1370" duration="190"/>
   <frame tileid="1374" duration="190"/>
   <frame tileid="1378" duration="190"/>
  </animation>
 </tile>
 <tile id="1367">
  <animation>
   <frame tileid="1367" duration="190"/>
   <frame tileid="1371" duration="190"/>
   <frame tileid="1375" duration="190"/>
   <frame tileid="1379" duration="190"/>
  </animation>
 </tile>
 <tile id="1400">
  <animation>
   <frame tileid="1400" duration="190"/>
   <frame tileid="1404" duration="190"/>
   <frame tileid="1408" duration="190"/>
   <frame tileid="1412" duration="190"/>
  </animation>
 </tile>
 <tile id="1401">
  <animation>
   <frame tileid="1401" duration="190"/>
   <frame tileid="1405" duration="190"/>
   <frame tileid="1409" duration="190"/>
   <frame tileid="1413" duration="190"/>
  </animation>
 </tile>
 <tile id="1402">
  <animation>
   <frame tileid="1402" duration="190"/>
   <frame tileid="1406" duration="190"/>
   <frame tileid="1410" duration="190"/>
   <frame tileid="1414" duration="190"/>
  </animation>
 </tile>
 <tile id="1435">
  <animation>
   <frame tileid="1435" duration="190"/>
   <frame tileid="1439" duration="190"/>
   <frame tileid="1443" duration="190"/>
   <frame tileid="1447" duration="190"/>
  </animation>
 </tile>
 <tile id="1436">
  <animation>
   <frame tileid="1436" duration="190"/>
   <frame tileid="1440" duration="190"/>
   <frame tileid="1444" duration="190"/>
   <frame tileid="1448" duration="190"/>
  </animation>
 </tile>
 <tile id="1437">
  <animation>
   <frame tileid="1437" duration="190"/>
   <frame tileid="1441" duration="190"/>
   <frame tileid="1445" duration="190"/>
   <frame tileid="1449" duration="190"/>
  </animation>
 </tile>
 <tile id="1470">
  <animation>
   <frame tileid="1470" duration="190"/>
   <frame tileid="1474" duration="190"/>
   <frame tileid="1478" duration="190"/>
   <frame tileid="1482" duration="190"/>
  </animation>
 </tile>
 <tile id="1471">
  <animation>
   <frame tileid="1471" duration="190"/>
   <frame tileid="1475" duration="190"/>
   <frame tileid="1479" duration="190"/>
   <frame tileid="1483" duration="190"/>
  </animation>
 </tile>
 <tile id="1472">
  <animation>
   <frame tileid="1472" duration="190"/>
   <frame tileid="1476" duration="190"/>
   <frame tileid="1480" duration="190"/>
   <frame tileid="1484" duration="190"/>
  </animation>
 </tile>
 <tile id="1505">
  <animation>
   <frame tileid="1505" duration="190"/>
   <frame tileid="1509" duration="190"/>
   <frame tileid="1513" duration="190"/>
   <frame tileid="1517" duration="190"/>
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="190"/>
   <frame tileid="1510" duration="190"/>
   <frame tileid="1514" duration="190"/>
   <frame tileid="1518" duration="190"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="water" type="corner" tile="36">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#62f2dc" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="14" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="35" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="38" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="40" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="41" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="43" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="70" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="71" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="74" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="76" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="77" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="83" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="105" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="106" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="110" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="111" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="113" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="116" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="141" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="142" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="143" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="144" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="146" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="149" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="150" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="151" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="175" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="176" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="177" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="179" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="180" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="182" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="183" wangid="0,2,0,1,0,2,0,2"/>
  </wangset>
  <wangset name="dark water" type="corner" tile="53">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#62f2dc" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="27" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="53" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="54" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="55" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="58" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="59" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="64" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="66" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="87" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="88" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="89" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="90" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="91" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="93" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="94" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="95" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="100" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="122" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="123" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="126" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="127" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="128" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="131" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="132" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="133" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="157" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="158" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="159" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="160" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="162" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="163" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="165" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="166" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="167" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="168" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="192" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="193" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="194" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="195" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="196" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="197" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="198" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="199" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="200" wangid="0,2,0,1,0,2,0,2"/>
  </wangset>
  <wangset name="shallow water" type="corner" tile="281">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#62f2dc" tile="-1" probability="1"/>
   <wangtile tileid="245" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="247" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="249" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="250" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="251" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="254" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="255" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="256" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="257" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="259" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="260" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="280" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="281" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="282" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="283" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="285" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="286" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="287" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="288" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="289" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="290" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="291" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="292" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="293" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="294" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="295" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="315" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="316" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="317" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="318" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="319" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="320" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="321" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="322" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="323" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="324" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="325" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="327" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="328" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="329" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="330" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="350" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="351" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="352" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="353" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="354" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="355" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="356" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="357" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="358" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="359" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="360" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="361" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="362" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="363" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="364" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="365" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="385" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="386" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="387" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="388" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="389" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="390" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="391" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="393" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="394" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="395" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="396" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="397" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="398" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="399" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="400" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="420" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="421" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="422" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="423" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="424" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="425" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="426" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="427" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="428" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="432" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="433" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="434" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="435" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
  <wangset name="rice paddy" type="corner" tile="298">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#62f2dc" tile="-1" probability="1"/>
   <wangtile tileid="262" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="263" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="264" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="266" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="267" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="268" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="269" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="270" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="271" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="272" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="273" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="275" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="276" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="277" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="297" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="298" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="299" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="300" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="302" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="303" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="304" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="305" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="306" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="307" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="308" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="309" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="310" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="311" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="312" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="332" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="333" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="334" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="335" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="336" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="337" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="338" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="339" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="341" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="342" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="343" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="344" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="345" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="346" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="347" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="367" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="368" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="369" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="370" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="371" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="372" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="373" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="374" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="375" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="376" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="377" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="378" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="379" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="380" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="381" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="382" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="402" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="403" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="404" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="405" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="406" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="407" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="408" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="409" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="410" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="411" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="412" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="413" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="414" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="415" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="416" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="417" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="437" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="438" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="439" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="440" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="441" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="442" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="443" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="444" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="445" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="449" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="450" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="451" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="452" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
