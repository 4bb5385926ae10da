<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-machines" tilewidth="8" tileheight="8" tilecount="1856" columns="64">
 <image source="loom-machines.png" width="512" height="232"/>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="170"/>
   <frame tileid="80" duration="170"/>
   <frame tileid="92" duration="170"/>
   <frame tileid="104" duration="170"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="170"/>
   <frame tileid="81" duration="170"/>
   <frame tileid="93" duration="170"/>
   <frame tileid="105" duration="170"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="170"/>
   <frame tileid="82" duration="170"/>
   <frame tileid="94" duration="170"/>
   <frame tileid="106" duration="170"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="170"/>
   <frame tileid="83" duration="170"/>
   <frame tileid="95" duration="170"/>
   <frame tileid="107" duration="170"/>
  </animation>
 </tile>
 <tile id="131">
  <animation>
   <frame tileid="131" duration="170"/>
   <frame tileid="143" duration="170"/>
   <frame tileid="155" duration="170"/>
   <frame tileid="167" duration="170"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="170"/>
   <frame tileid="144" duration="170"/>
   <frame tileid="156" duration="170"/>
   <frame tileid="168" duration="170"/>
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="170"/>
   <frame tileid="145" duration="170"/>
   <frame tileid="157" duration="170"/>
   <frame tileid="169" duration="170"/>
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="170"/>
   <frame tileid="146" duration="170"/>
   <frame tileid="158" duration="170"/>
   <frame tileid="170" duration="170"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="170"/>
   <frame tileid="147" duration="170"/>
   <frame tileid="159" duration="170"/>
   <frame tileid="171" duration="170"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="170"/>
   <frame tileid="148" duration="170"/>
   <frame tileid="160" duration="170"/>
   <frame tileid="172" duration="170"/>
  </animation>
 </tile>
 <tile id="194">
  <animation>
   <frame tileid="194" duration="170"/>
   <frame tileid="206" duration="170"/>
   <frame tileid="218" duration="170"/>
   <frame tileid="230" duration="170"/>
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="170"/>
   <frame tileid="207" duration="170"/>
   <frame tileid="219" duration="170"/>
   <frame tileid="231" duration="170"/>
  </animation>
 </tile>
 <tile id="196">
  <animation>
   <frame tileid="196" duration="170"/>
   <frame tileid="208" duration="170"/>
   <frame tileid="220" duration="170"/>
   <frame tileid="232" duration="170"/>
  </animation>
 </tile>
 <tile id="197">
  <animation>
   <frame tileid="197" duration="170"/>
   <frame tileid="209" duration="170"/>
   <frame tileid="221" duration="170"/>
   <frame tileid="233" duration="170"/>
  </animation>
 </tile>
 <tile id="198">
  <animation>
   <frame tileid="198" duration="170"/>
   <frame tileid="210" duration="170"/>
   <frame tileid="222" duration="170"/>
   <frame tileid="234" duration="170"/>
  </animation>
 </tile>
 <tile id="199">
  <animation>
   <frame tileid="199" duration="170"/>
   <frame tileid="211" duration="170"/>
   <frame tileid="223" duration="170"/>
   <frame tileid="235" duration="170"/>
  </animation>
 </tile>
 <tile id="200">
  <animation>
   <frame tileid="200" duration="170"/>
   <frame tileid="212" duration="170"/>
   <frame tileid="224" duration="170"/>
   <frame tileid="236" duration="170"/>
  </animation>
 </tile>
 <tile id="201">
  <animation>
   <frame tileid="201" duration="170"/>
   <frame tileid="213" duration="170"/>
   <frame tileid="225" duration="170"/>
   <frame tileid="237" duration="170"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="170"/>
   <frame tileid="270" duration="170"/>
   <frame tileid="282" duration="170"/>
   <frame tileid="294" duration="170"/>
  </animation>
 </tile>
 <tile id="259">
  <animation>
   <frame tileid="259" duration="170"/>
   <frame tileid="271" duration="170"/>
   <frame tileid="283" duration="170"/>
   <frame tileid="295" duration="170"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="170"/>
   <frame tileid="272" duration="170"/>
   <frame tileid="284" duration="170"/>
   <frame tileid="296" duration="170"/>
  </animation>
 </tile>
 <tile id="261">
  <animation>
   <frame tileid="261" duration="170"/>
   <frame tileid="273" duration="170"/>
   <frame tileid="285" duration="170"/>
   <frame tileid="297" duration="170"/>
  </animation>
 </tile>
 <tile id="262">
  <animation>
   <frame tileid="262" duration="170"/>
   <frame tileid="274" duration="170"/>
   <frame tileid="286" duration="170"/>
   <frame tileid="298" duration="170"/>
  </animation>
 </tile>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="170"/>
   <frame tileid="275" duration="170"/>
   <frame tileid="287" duration="170"/>
   <frame tileid="299" duration="170"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="170"/>
   <frame tileid="276" duration="170"/>
   <frame tileid="288" duration="170"/>
   <frame tileid="300" duration="170"/>
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="170"/>
   <frame tileid="277" duration="170"/>
   <frame tileid="289" duration="170"/>
   <frame tileid="301" duration="170"/>
  </animation>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="170"/>
   <frame tileid="334" duration="170"/>
   <frame tileid="346" duration="170"/>
   <frame tileid="358" duration="170"/>
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="170"/>
   <frame tileid="335" duration="170"/>
   <frame tileid="347" duration="170"/>
   <frame tileid="359" duration="170"/>
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="170"/>
   <frame tileid="336" duration="170"/>
   <frame tileid="348" duration="170"/>
   <frame tileid="360" duration="170"/>
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="325" duration="170"/>
   <frame tileid="337" duration="170"/>
   <frame tileid="349" duration="170"/>
   <frame tileid="361" duration="170"/>
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="170"/>
   <frame tileid="338" duration="170"/>
   <frame tileid="350" duration="170"/>
   <frame tileid="362" duration="170"/>
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="170"/>
   <frame tileid="339" duration="170"/>
   <frame tileid="351" duration="170"/>
   <frame tileid="363" duration="170"/>
  </animation>
 </tile>
 <tile id="328">
  <animation>
   <frame tileid="328" duration="170"/>
   <frame tileid="340" duration="170"/>
   <frame tileid="352" duration="170"/>
   <frame tileid="364" duration="170"/>
  </animation>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="170"/>
   <frame tileid="341" duration="170"/>
   <frame tileid="353" duration="170"/>
   <frame tileid="365" duration="170"/>
  </animation>
 </tile>
 <tile id="386">
  <animation>
   <frame tileid="386" duration="170"/>
   <frame tileid="398" duration="170"/>
   <frame tileid="410" duration="170"/>
   <frame tileid="422" duration="170"/>
  </animation>
 </tile>
 <tile id="387">
  <animation>
   <frame tileid="387" duration="170"/>
   <frame tileid="399" duration="170"/>
   <frame tileid="411" duration="170"/>
   <frame tileid="423" duration="170"/>
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="170"/>
   <frame tileid="400" duration="170"/>
   <frame tileid="412" duration="170"/>
   <frame tileid="424" duration="170"/>
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="170"/>
   <frame tileid="401" duration="170"/>
   <frame tileid="413" duration="170"/>
   <frame tileid="425" duration="170"/>
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="170"/>
   <frame tileid="402" duration="170"/>
   <frame tileid="414" duration="170"/>
   <frame tileid="426" duration="170"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="170"/>
   <frame tileid="403" duration="170"/>
   <frame tileid="415" duration="170"/>
   <frame tileid="427" duration="170"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="170"/>
   <frame tileid="404" duration="170"/>
   <frame tileid="416" duration="170"/>
   <frame tileid="428" duration="170"/>
  </animation>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="170"/>
   <frame tileid="405" duration="170"/>
   <frame tileid="417" duration="170"/>
   <frame tileid="429" duration="170"/>
  </animation>
 </tile>
 <tile id="450">
  <animation>
   <frame tileid="450" duration="170"/>
   <frame tileid="462" duration="170"/>
   <frame tileid="474" duration="170"/>
   <frame tileid="486" duration="170"/>
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="170"/>
   <frame tileid="463" duration="170"/>
   <frame tileid="475" duration="170"/>
   <frame tileid="487" duration="170"/>
  </animation>
 </tile>
 <tile id="452">
  <animation>
   <frame tileid="452" duration="170"/>
   <frame tileid="464" duration="170"/>
   <frame tileid="476" duration="170"/>
   <frame tileid="488" duration="170"/>
  </animation>
 </tile>
 <tile id="453">
  <animation>
   <frame tileid="453" duration="170"/>
   <frame tileid="465" duration="170"/>
   <frame tileid="477" duration="170"/>
   <frame tileid="489" duration="170"/>
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="170"/>
   <frame tileid="466" duration="170"/>
   <frame tileid="478" duration="170"/>
   <frame tileid="490" duration="170"/>
  </animation>
 </tile>
 <tile id="455">
  <animation>
   <frame tileid="455" duration="170"/>
   <frame tileid="467" duration="170"/>
   <frame tileid="479" duration="170"/>
   <frame tileid="491" duration="170"/>
  </animation>
 </tile>
 <tile id="456">
  <animation>
   <frame tileid="456" duration="170"/>
   <frame tileid="468" duration="170"/>
   <frame tileid="480" duration="170"/>
   <frame tileid="492" duration="170"/>
  </animation>
 </tile>
 <tile id="457">
  <animation>
   <frame tileid="457" duration="170"/>
   <frame tileid="469" duration="170"/>
   <frame tileid="481" duration="170"/>
   <frame tileid="493" duration="170"/>
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="170"/>
   <frame tileid="527" duration="170"/>
   <frame tileid="539" duration="170"/>
   <frame tileid="551" duration="170"/>
  </animation>
 </tile>
 <tile id="516">
  <animation>
   <frame tileid="516" duration="170"/>
   <frame tileid="528" duration="170"/>
   <frame tileid="540" duration="170"/>
   <frame tileid="552" duration="170"/>
  </animation>
 </tile>
 <tile id="517">
  <animation>
   <frame tileid="517" duration="170"/>
   <frame tileid="529" duration="170"/>
   <frame tileid="541" duration="170"/>
   <frame tileid="553" duration="170"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="170"/>
   <frame tileid="530" duration="170"/>
   <frame tileid="542" duration="170"/>
   <frame tileid="554" duration="170"/>
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="170"/>
   <frame tileid="531" duration="170"/>
   <frame tileid="543" duration="170"/>
   <frame tileid="555" duration="170"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="170"/>
   <frame tileid="532" duration="170"/>
   <frame tileid="544" duration="170"/>
   <frame tileid="556" duration="170"/>
  </animation>
 </tile>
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
 <tile id="770" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="520"/>
   <frame tileid="971" duration="520"/>
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="962" duration="520"/>
   <frame tileid="972" duration="520"/>
  </animation>
 </tile>
 <tile id="965">
  <animation>
   <frame tileid="965" duration="520"/>
   <frame tileid="975" duration="520"/>
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="966" duration="520"/>
   <frame tileid="976" duration="520"/>
  </animation>
 </tile>
 <tile id="967">
  <animation>
   <frame tileid="967" duration="520"/>
   <frame tileid="977" duration="520"/>
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="968" duration="520"/>
   <frame tileid="978" duration="520"/>
  </animation>
 </tile>
 <tile id="981">
  <animation>
   <frame tileid="981" duration="300"/>
   <frame tileid="989" duration="300"/>
   <frame tileid="997" duration="300"/>
   <frame tileid="1005" duration="300"/>
  </animation>
 </tile>
 <tile id="982">
  <animation>
   <frame tileid="982" duration="300"/>
   <frame tileid="990" duration="300"/>
   <frame tileid="998" duration="300"/>
   <frame tileid="1006" duration="300"/>
  </animation>
 </tile>
 <tile id="983">
  <animation>
   <frame tileid="983" duration="300"/>
   <frame tileid="991" duration="300"/>
   <frame tileid="999" duration="300"/>
   <frame tileid="1007" duration="300"/>
  </animation>
 </tile>
 <tile id="984">
  <animation>
   <frame tileid="984" duration="300"/>
   <frame tileid="992" duration="300"/>
   <frame tileid="1000" duration="300"/>
   <frame tileid="1008" duration="300"/>
  </animation>
 </tile>
 <tile id="985">
  <animation>
   <frame tileid="985" duration="300"/>
   <frame tileid="993" duration="300"/>
   <frame tileid="1001" duration="300"/>
   <frame tileid="1009" duration="300"/>
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1025" duration="520"/>
   <frame tileid="1035" duration="520"/>
  </animation>
 </tile>
 <tile id="1026">
  <animation>
   <frame tileid="1026" duration="520"/>
   <frame tileid="1036" duration="520"/>
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="520"/>
   <frame tileid="1037" duration="520"/>
  </animation>
 </tile>
 <tile id="1028">
  <animation>
   <frame tileid="1028" duration="520"/>
   <frame tileid="1038" duration="520"/>
  </animation>
 </tile>
 <tile id="1029">
  <animation>
   <frame tileid="1029" duration="520"/>
   <frame tileid="1039" duration="520"/>
  </animation>
 </tile>
 <tile id="1030">
  <animation>
   <frame tileid="1030" duration="520"/>
   <frame tileid="1040" duration="520"/>
  </animation>
 </tile>
 <tile id="1031">
  <animation>
   <frame tileid="1031" duration="520"/>
   <frame tileid="1041" duration="520"/>
  </animation>
 </tile>
 <tile id="1032">
  <animation>
   <frame tileid="1032" duration="520"/>
   <frame tileid="1042" duration="520"/>
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1033" duration="520"/>
   <frame tileid="1043" duration="520"/>
  </animation>
 </tile>
 <tile id="1044" type="wall"/>
 <tile id="1045" type="wall">
  <animation>
   <frame tileid="1045" duration="300"/>
   <frame tileid="1053" duration="300"/>
   <frame tileid="1061" duration="300"/>
   <frame tileid="1069" duration="300"/>
  </animation>
 </tile>
 <tile id="1046" type="wall">
  <animation>
   <frame tileid="1046" duration="300"/>
   <frame tileid="1054" duration="300"/>
   <frame tileid="1062" duration="300"/>
   <frame tileid="1070" duration="300"/>
  </animation>
 </tile>
 <tile id="1047" type="wall">
  <animation>
   <frame tileid="1047" duration="300"/>
   <frame tileid="1055" duration="300"/>
   <frame tileid="1063" duration="300"/>
   <frame tileid="1071" duration="300"/>
  </animation>
 </tile>
 <tile id="1048" type="wall">
  <animation>
   <frame tileid="1048" duration="300"/>
   <frame tileid="1056" duration="300"/>
   <frame tileid="1064" duration="300"/>
   <frame tileid="1072" duration="300"/>
  </animation>
 </tile>
 <tile id="1049" type="wall">
  <animation>
   <frame tileid="1049" duration="300"/>
   <frame tileid="1057" duration="300"/>
   <frame tileid="1065" duration="300"/>
   <frame tileid="1073" duration="300"/>
  </animation>
 </tile>
 <tile id="1050" type="wall"/>
 <tile id="1051" type="wall"/>
 <tile id="1089">
  <animation>
   <frame tileid="1089" duration="520"/>
   <frame tileid="1099" duration="520"/>
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1090" duration="520"/>
   <frame tileid="1100" duration="520"/>
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="520"/>
   <frame tileid="1101" duration="520"/>
  </animation>
 </tile>
 <tile id="1092">
  <animation>
   <frame tileid="1092" duration="520"/>
   <frame tileid="1102" duration="520"/>
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1093" duration="520"/>
   <frame tileid="1103" duration="520"/>
  </animation>
 </tile>
 <tile id="1094">
  <animation>
   <frame tileid="1094" duration="520"/>
   <frame tileid="1104" duration="520"/>
  </animation>
 </tile>
 <tile id="1095">
  <animation>
   <frame tileid="1095" duration="520"/>
   <frame tileid="1105" duration="520"/>
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1096" duration="520"/>
   <frame tileid="1106" duration="520"/>
  </animation>
 </tile>
 <tile id="1097">
  <animation>
   <frame tileid="1097" duration="520"/>
   <frame tileid="1107" duration="520"/>
  </animation>
 </tile>
 <tile id="1108" type="wall"/>
 <tile id="1109" type="wall"/>
 <tile id="1110" type="wall">
  <animation>
   <frame tileid="1110" duration="300"/>
   <frame tileid="1118" duration="300"/>
   <frame tileid="1126" duration="300"/>
   <frame tileid="1134" duration="300"/>
  </animation>
 </tile>
 <tile id="1111" type="wall">
  <animation>
   <frame tileid="1111" duration="300"/>
   <frame tileid="1119" duration="300"/>
   <frame tileid="1127" duration="300"/>
   <frame tileid="1135" duration="300"/>
  </animation>
 </tile>
 <tile id="1112" type="wall">
  <animation>
   <frame tileid="1112" duration="300"/>
   <frame tileid="1120" duration="300"/>
   <frame tileid="1128" duration="300"/>
   <frame tileid="1136" duration="300"/>
  </animation>
 </tile>
 <tile id="1113" type="wall"/>
 <tile id="1114" type="wall"/>
 <tile id="1115" type="wall"/>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="520"/>
   <frame tileid="1163" duration="520"/>
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1154" duration="520"/>
   <frame tileid="1164" duration="520"/>
  </animation>
 </tile>
 <tile id="1155">
  <animation>
   <frame tileid="1155" duration="520"/>
   <frame tileid="1165" duration="520"/>
  </animation>
 </tile>
 <tile id="1156">
  <animation>
   <frame tileid="1156" duration="520"/>
   <frame tileid="1166" duration="520"/>
  </animation>
 </tile>
 <tile id="1157">
  <animation>
   <frame tileid="1157" duration="520"/>
   <frame tileid="1167" duration="520"/>
  </animation>
 </tile>
 <tile id="1158">
  <animation>
   <frame tileid="1158" duration="520"/>
   <frame tileid="1168" duration="520"/>
  </animation>
 </tile>
 <tile id="1159">
  <animation>
   <frame tileid="1159" duration="520"/>
   <frame tileid="1169" duration="520"/>
  </animation>
 </tile>
 <tile id="1160">
  <animation>
   <frame tileid="1160" duration="520"/>
   <frame tileid="1170" duration="520"/>
  </animation>
 </tile>
 <tile id="1161">
  <animation>
   <frame tileid="1161" duration="520"/>
   <frame tileid="1171" duration="520"/>
  </animation>
 </tile>
 <tile id="1172" type="wall"/>
 <tile id="1173" type="wall"/>
 <tile id="1174" type="wall"/>
 <tile id="1175" type="wall"/>
 <tile id="1176" type="wall"/>
 <tile id="1177" type="wall"/>
 <tile id="1178" type="wall"/>
 <tile id="1179" type="wall"/>
 <tile id="1217">
  <animation>
   <frame tileid="1217" duration="520"/>
   <frame tileid="1227" duration="520"/>
  </animation>
 </tile>
 <tile id="1218">
  <animation>
   <frame tileid="1218" duration="520"/>
   <frame tileid="1228" duration="520"/>
  </animation>
 </tile>
 <tile id="1219">
  <animation>
   <frame tileid="1219" duration="520"/>
   <frame tileid="1229" duration="520"/>
  </animation>
 </tile>
 <tile id="1221">
  <animation>
   <frame tileid="1221" duration="520"/>
   <frame tileid="1231" duration="520"/>
  </animation>
 </tile>
 <tile id="1222">
  <animation>
   <frame tileid="1222" duration="520"/>
   <frame tileid="1232" duration="520"/>
  </animation>
 </tile>
 <tile id="1223">
  <animation>
   <frame tileid="1223" duration="520"/>
   <frame tileid="1233" duration="520"/>
  </animation>
 </tile>
 <tile id="1224">
  <animation>
   <frame tileid="1224" duration="520"/>
   <frame tileid="1234" duration="520"/>
  </animation>
 </tile>
 <tile id="1237" type="wall"/>
 <tile id="1238" type="wall"/>
 <tile id="1239" type="wall"/>
 <tile id="1240" type="wall"/>
 <tile id="1241" type="wall"/>
 <tile id="1242" type="wall"/>
 <tile id="1280" type="wall"/>
 <tile id="1285">
  <animation>
   <frame tileid="1285" duration="520"/>
   <frame tileid="1295" duration="520"/>
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1286" duration="520"/>
   <frame tileid="1296" duration="520"/>
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="520"/>
   <frame tileid="1297" duration="520"/>
  </animation>
 </tile>
 <tile id="1289" type="wall"/>
 <tile id="1302" type="wall"/>
 <tile id="1303" type="wall"/>
 <tile id="1304" type="wall"/>
 <tile id="1473">
  <animation>
   <frame tileid="1473" duration="300"/>
   <frame tileid="1481" duration="300"/>
   <frame tileid="1489" duration="300"/>
   <frame tileid="1497" duration="300"/>
  </animation>
 </tile>
 <tile id="1474">
  <animation>
   <frame tileid="1474" duration="300"/>
   <frame tileid="1482" duration="300"/>
   <frame tileid="1490" duration="300"/>
   <frame tileid="1498" duration="300"/>
  </animation>
 </tile>
 <tile id="1475">
  <animation>
   <frame tileid="1475" duration="300"/>
   <frame tileid="1483" duration="300"/>
   <frame tileid="1491" duration="300"/>
   <frame tileid="1499" duration="300"/>
  </animation>
 </tile>
 <tile id="1476">
  <animation>
   <frame tileid="1476" duration="300"/>
   <frame tileid="1484" duration="300"/>
   <frame tileid="1492" duration="300"/>
   <frame tileid="1500" duration="300"/>
  </animation>
 </tile>
 <tile id="1477">
  <animation>
   <frame tileid="1477" duration="300"/>
   <frame tileid="1485" duration="300"/>
   <frame tileid="1493" duration="300"/>
   <frame tileid="1501" duration="300"/>
  </animation>
 </tile>
 <tile id="1505">
  <animation>
   <frame tileid="1505" duration="300"/>
   <frame tileid="1513" duration="300"/>
   <frame tileid="1521" duration="300"/>
   <frame tileid="1529" duration="300"/>
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="300"/>
   <frame tileid="1514" duration="300"/>
   <frame tileid="1522" duration="300"/>
   <frame tileid="1530" duration="300"/>
  </animation>
 </tile>
 <tile id="1507">
  <animation>
   <frame tileid="1507" duration="300"/>
   <frame tileid="1515" duration="300"/>
   <frame tileid="1523" duration="300"/>
   <frame tileid="1531" duration="300"/>
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1508" duration="300"/>
   <frame tileid="1516" duration="300"/>
   <frame tileid="1524" duration="300"/>
   <frame tileid="1532" duration="300"/>
  </animation>
 </tile>
 <tile id="1509">
  <animation>
   <frame tileid="1509" duration="300"/>
   <frame tileid="1517" duration="300"/>
   <frame tileid="1525" duration="300"/>
   <frame tileid="1533" duration="300"/>
  </animation>
 </tile>
 <tile id="1536" type="wall"/>
 <tile id="1537" type="wall">
  <animation>
   <frame tileid="1537" duration="300"/>
   <frame tileid="1545" duration="300"/>
   <frame tileid="1553" duration="300"/>
   <frame tileid="1561" duration="300"/>
  </animation>
 </tile>
 <tile id="1538" type="wall">
  <animation>
   <frame tileid="1538" duration="300"/>
   <frame tileid="1546" duration="300"/>
   <frame tileid="1554" duration="300"/>
   <frame tileid="1562" duration="300"/>
  </animation>
 </tile>
 <tile id="1539" type="wall">
  <animation>
   <frame tileid="1539" duration="300"/>
   <frame tileid="1547" duration="300"/>
   <frame tileid="1555" duration="300"/>
   <frame tileid="1563" duration="300"/>
  </animation>
 </tile>
 <tile id="1540" type="wall">
  <animation>
   <frame tileid="1540" duration="300"/>
   <frame tileid="1548" duration="300"/>
   <frame tileid="1556" duration="300"/>
   <frame tileid="1564" duration="300"/>
  </animation>
 </tile>
 <tile id="1541" type="wall">
  <animation>
   <frame tileid="1541" duration="300"/>
   <frame tileid="1549" duration="300"/>
   <frame tileid="1557" duration="300"/>
   <frame tileid="1565" duration="300"/>
  </animation>
 </tile>
 <tile id="1542" type="wall"/>
 <tile id="1543" type="wall"/>
 <tile id="1568" type="wall"/>
 <tile id="1569" type="wall">
  <animation>
   <frame tileid="1569" duration="300"/>
   <frame tileid="1577" duration="300"/>
   <frame tileid="1585" duration="300"/>
   <frame tileid="1593" duration="300"/>
  </animation>
 </tile>
 <tile id="1570" type="wall">
  <animation>
   <frame tileid="1570" duration="300"/>
   <frame tileid="1578" duration="300"/>
   <frame tileid="1586" duration="300"/>
   <frame tileid="1594" duration="300"/>
  </animation>
 </tile>
 <tile id="1571" type="wall">
  <animation>
   <frame tileid="1571" duration="300"/>
   <frame tileid="1579" duration="300"/>
   <frame tileid="1587" duration="300"/>
   <frame tileid="1595" duration="300"/>
  </animation>
 </tile>
 <tile id="1572" type="wall">
  <animation>
   <frame tileid="1572" duration="300"/>
   <frame tileid="1580" duration="300"/>
   <frame tileid="1588" duration="300"/>
   <frame tileid="1596" duration="300"/>
  </animation>
 </tile>
 <tile id="1573" type="wall">
  <animation>
   <frame tileid="1573" duration="300"/>
   <frame tileid="1581" duration="300"/>
   <frame tileid="1589" duration="300"/>
   <frame tileid="1597" duration="300"/>
  </animation>
 </tile>
 <tile id="1574" type="wall"/>
 <tile id="1575" type="wall"/>
 <tile id="1600" type="wall"/>
 <tile id="1601" type="wall"/>
 <tile id="1602" type="wall">
  <animation>
   <frame tileid="1602" duration="300"/>
   <frame tileid="1610" duration="300"/>
   <frame tileid="1618" duration="300"/>
   <frame tileid="1626" duration="300"/>
  </animation>
 </tile>
 <tile id="1603" type="wall">
  <animation>
   <frame tileid="1603" duration="300"/>
   <frame tileid="1611" duration="300"/>
   <frame tileid="1619" duration="300"/>
   <frame tileid="1627" duration="300"/>
  </animation>
 </tile>
 <tile id="1604" type="wall">
  <animation>
   <frame tileid="1604" duration="300"/>
   <frame tileid="1612" duration="300"/>
   <frame tileid="1620" duration="300"/>
   <frame tileid="1628" duration="300"/>
  </animation>
 </tile>
 <tile id="1605" type="wall"/>
 <tile id="1606" type="wall"/>
 <tile id="1607" type="wall"/>
 <tile id="1632" type="wall"/>
 <tile id="1633" type="wall"/>
 <tile id="1634" type="wall">
  <animation>
   <frame tileid="1634" duration="300"/>
   <frame tileid="1642" duration="300"/>
   <frame tileid="1650" duration="300"/>
   <frame tileid="1658" duration="300"/>
  </animation>
 </tile>
 <tile id="1635" type="wall">
  <animation>
   <frame tileid="1635" duration="300"/>
   <frame tileid="1643" duration="300"/>
   <frame tileid="1651" duration="300"/>
   <frame tileid="1659" duration="300"/>
  </animation>
 </tile>
 <tile id="1636" type="wall">
  <animation>
   <frame tileid="1636" duration="300"/>
   <frame tileid="1644" duration="300"/>
   <frame tileid="1652" duration="300"/>
   <frame tileid="1660" duration="300"/>
  </animation>
 </tile>
 <tile id="1637" type="wall"/>
 <tile id="1638" type="wall"/>
 <tile id="1639" type="wall"/>
 <tile id="1664" type="wall"/>
 <tile id="1665" type="wall"/>
 <tile id="1666" type="wall"/>
 <tile id="1667" type="wall"/>
 <tile id="1668" type="wall"/>
 <tile id="1669" type="wall"/>
 <tile id="1670" type="wall"/>
 <tile id="1671" type="wall"/>
 <tile id="1696" type="wall"/>
 <tile id="1697" type="wall"/>
 <tile id="1698" type="wall"/>
 <tile id="1699" type="wall"/>
 <tile id="1700" type="wall"/>
 <tile id="1701" type="wall"/>
 <tile id="1702" type="wall"/>
 <tile id="1703" type="wall"/>
 <tile id="1729" type="wall"/>
 <tile id="1730" type="wall"/>
 <tile id="1731" type="wall"/>
 <tile id="1732" type="wall"/>
 <tile id="1733" type="wall"/>
 <tile id="1734" type="wall"/>
 <tile id="1761" type="wall"/>
 <tile id="1762" type="wall"/>
 <tile id="1763" type="wall"/>
 <tile id="1764" type="wall"/>
 <tile id="1765" type="wall"/>
 <tile id="1766" type="wall"/>
 <tile id="1794" type="wall"/>
 <tile id="1795" type="wall"/>
 <tile id="1796" type="wall"/>
 <tile id="1826" type="wall"/>
 <tile id="1827" type="wall"/>
 <tile id="1828" type="wall"/>
</tileset>
