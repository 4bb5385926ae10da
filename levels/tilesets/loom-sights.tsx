<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-sights" tilewidth="8" tileheight="8" tilecount="2560" columns="80">
 <image source="loom-sights.png" width="640" height="256"/>
 <tile id="279">
  <animation>
   <frame tileid="279" duration="300"/>
   <frame tileid="49" duration="300"/>
   <frame tileid="57" duration="300"/>
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="300"/>
   <frame tileid="50" duration="300"/>
   <frame tileid="58" duration="300"/>
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="300"/>
   <frame tileid="51" duration="300"/>
   <frame tileid="59" duration="300"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="300"/>
   <frame tileid="52" duration="300"/>
   <frame tileid="60" duration="300"/>
  </animation>
 </tile>
 <tile id="283">
  <animation>
   <frame tileid="283" duration="300"/>
   <frame tileid="53" duration="300"/>
   <frame tileid="61" duration="300"/>
  </animation>
 </tile>
 <tile id="284">
  <animation>
   <frame tileid="284" duration="300"/>
   <frame tileid="54" duration="300"/>
   <frame tileid="62" duration="300"/>
  </animation>
 </tile>
 <tile id="285">
  <animation>
   <frame tileid="285" duration="300"/>
   <frame tileid="55" duration="300"/>
   <frame tileid="63" duration="300"/>
  </animation>
 </tile>
 <tile id="286">
  <animation>
   <frame tileid="286" duration="300"/>
   <frame tileid="56" duration="300"/>
   <frame tileid="64" duration="300"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="300"/>
   <frame tileid="368" duration="300"/>
   <frame tileid="377" duration="300"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="300"/>
   <frame tileid="369" duration="300"/>
   <frame tileid="378" duration="300"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="300"/>
   <frame tileid="370" duration="300"/>
   <frame tileid="379" duration="300"/>
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="300"/>
   <frame tileid="371" duration="300"/>
   <frame tileid="380" duration="300"/>
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="300"/>
   <frame tileid="372" duration="300"/>
   <frame tileid="381" duration="300"/>
  </animation>
 </tile>
 <tile id="311">
  <animation>
   <frame tileid="311" duration="300"/>
   <frame tileid="373" duration="300"/>
   <frame tileid="382" duration="300"/>
  </animation>
 </tile>
 <tile id="312">
  <animation>
   <frame tileid="312" duration="300"/>
   <frame tileid="374" duration="300"/>
   <frame tileid="383" duration="300"/>
  </animation>
 </tile>
 <tile id="313">
  <animation>
   <frame tileid="313" duration="300"/>
   <frame tileid="375" duration="300"/>
   <frame tileid="384" duration="300"/>
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="300"/>
   <frame tileid="376" duration="300"/>
   <frame tileid="385" duration="300"/>
  </animation>
 </tile>
 <tile id="359">
  <animation>
   <frame tileid="359" duration="300"/>
   <frame tileid="129" duration="300"/>
   <frame tileid="137" duration="300"/>
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="300"/>
   <frame tileid="130" duration="300"/>
   <frame tileid="138" duration="300"/>
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="300"/>
   <frame tileid="131" duration="300"/>
   <frame tileid="139" duration="300"/>
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="300"/>
   <frame tileid="132" duration="300"/>
   <frame tileid="140" duration="300"/>
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="300"/>
   <frame tileid="133" duration="300"/>
   <frame tileid="141" duration="300"/>
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="300"/>
   <frame tileid="134" duration="300"/>
   <frame tileid="142" duration="300"/>
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="300"/>
   <frame tileid="135" duration="300"/>
   <frame tileid="143" duration="300"/>
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="300"/>
   <frame tileid="136" duration="300"/>
   <frame tileid="144" duration="300"/>
  </animation>
 </tile>
 <tile id="386">
  <animation>
   <frame tileid="386" duration="300"/>
   <frame tileid="448" duration="300"/>
   <frame tileid="457" duration="300"/>
  </animation>
 </tile>
 <tile id="387">
  <animation>
   <frame tileid="387" duration="300"/>
   <frame tileid="449" duration="300"/>
   <frame tileid="458" duration="300"/>
  </animation>
 </tile>
 <tile id="388">
  <animation>
   <frame tileid="388" duration="300"/>
   <frame tileid="450" duration="300"/>
   <frame tileid="459" duration="300"/>
  </animation>
 </tile>
 <tile id="389">
  <animation>
   <frame tileid="389" duration="300"/>
   <frame tileid="451" duration="300"/>
   <frame tileid="460" duration="300"/>
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="300"/>
   <frame tileid="452" duration="300"/>
   <frame tileid="461" duration="300"/>
  </animation>
 </tile>
 <tile id="391">
  <animation>
   <frame tileid="391" duration="300"/>
   <frame tileid="453" duration="300"/>
   <frame tileid="462" duration="300"/>
  </animation>
 </tile>
 <tile id="392">
  <animation>
   <frame tileid="392" duration="300"/>
   <frame tileid="454" duration="300"/>
   <frame tileid="463" duration="300"/>
  </animation>
 </tile>
 <tile id="393">
  <animation>
   <frame tileid="393" duration="300"/>
   <frame tileid="455" duration="300"/>
   <frame tileid="464" duration="300"/>
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="300"/>
   <frame tileid="456" duration="300"/>
   <frame tileid="465" duration="300"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="300"/>
   <frame tileid="209" duration="300"/>
   <frame tileid="217" duration="300"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="300"/>
   <frame tileid="210" duration="300"/>
   <frame tileid="218" duration="300"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="300"/>
   <frame tileid="211" duration="300"/>
   <frame tileid="219" duration="300"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="300"/>
   <frame tileid="212" duration="300"/>
   <frame tileid="220" duration="300"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="300"/>
   <frame tileid="213" duration="300"/>
   <frame tileid="221" duration="300"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="300"/>
   <frame tileid="214" duration="300"/>
   <frame tileid="222" duration="300"/>
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="300"/>
   <frame tileid="215" duration="300"/>
   <frame tileid="223" duration="300"/>
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="300"/>
   <frame tileid="216" duration="300"/>
   <frame tileid="224" duration="300"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="300"/>
   <frame tileid="528" duration="300"/>
   <frame tileid="537" duration="300"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="300"/>
   <frame tileid="529" duration="300"/>
   <frame tileid="538" duration="300"/>
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="300"/>
   <frame tileid="530" duration="300"/>
   <frame tileid="539" duration="300"/>
  </animation>
 </tile>
 <tile id="469">
  <animation>
   <frame tileid="469" duration="300"/>
   <frame tileid="531" duration="300"/>
   <frame tileid="540" duration="300"/>
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="300"/>
   <frame tileid="532" duration="300"/>
   <frame tileid="541" duration="300"/>
  </animation>
 </tile>
 <tile id="471">
  <animation>
   <frame tileid="471" duration="300"/>
   <frame tileid="533" duration="300"/>
   <frame tileid="542" duration="300"/>
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="300"/>
   <frame tileid="534" duration="300"/>
   <frame tileid="543" duration="300"/>
  </animation>
 </tile>
 <tile id="473">
  <animation>
   <frame tileid="473" duration="300"/>
   <frame tileid="535" duration="300"/>
   <frame tileid="544" duration="300"/>
  </animation>
 </tile>
 <tile id="474">
  <animation>
   <frame tileid="474" duration="300"/>
   <frame tileid="536" duration="300"/>
   <frame tileid="545" duration="300"/>
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="300"/>
   <frame tileid="292" duration="300"/>
   <frame tileid="300" duration="300"/>
  </animation>
 </tile>
 <tile id="523">
  <animation>
   <frame tileid="523" duration="300"/>
   <frame tileid="293" duration="300"/>
   <frame tileid="301" duration="300"/>
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="300"/>
   <frame tileid="294" duration="300"/>
   <frame tileid="302" duration="300"/>
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="525" duration="300"/>
   <frame tileid="295" duration="300"/>
   <frame tileid="303" duration="300"/>
  </animation>
 </tile>
 <tile id="526">
  <animation>
   <frame tileid="526" duration="300"/>
   <frame tileid="296" duration="300"/>
   <frame tileid="304" duration="300"/>
  </animation>
 </tile>
 <tile id="551">
  <animation>
   <frame tileid="551" duration="300"/>
   <frame tileid="613" duration="300"/>
   <frame tileid="622" duration="300"/>
  </animation>
 </tile>
 <tile id="552">
  <animation>
   <frame tileid="552" duration="300"/>
   <frame tileid="614" duration="300"/>
   <frame tileid="623" duration="300"/>
  </animation>
 </tile>
 <tile id="553">
  <animation>
   <frame tileid="553" duration="300"/>
   <frame tileid="615" duration="300"/>
   <frame tileid="624" duration="300"/>
  </animation>
 </tile>
 <tile id="554">
  <animation>
   <frame tileid="554" duration="300"/>
   <frame tileid="616" duration="300"/>
   <frame tileid="625" duration="300"/>
  </animation>
 </tile>
 <tile id="855">
  <animation>
   <frame tileid="855" duration="300"/>
   <frame tileid="604" duration="300"/>
   <frame tileid="628" duration="300"/>
  </animation>
 </tile>
 <tile id="856">
  <animation>
   <frame tileid="856" duration="300"/>
   <frame tileid="605" duration="300"/>
   <frame tileid="629" duration="300"/>
  </animation>
 </tile>
 <tile id="857">
  <animation>
   <frame tileid="857" duration="300"/>
   <frame tileid="606" duration="300"/>
   <frame tileid="630" duration="300"/>
  </animation>
 </tile>
 <tile id="930">
  <animation>
   <frame tileid="930" duration="300"/>
   <frame tileid="679" duration="300"/>
   <frame tileid="703" duration="300"/>
  </animation>
 </tile>
 <tile id="931">
  <animation>
   <frame tileid="931" duration="300"/>
   <frame tileid="680" duration="300"/>
   <frame tileid="704" duration="300"/>
  </animation>
 </tile>
 <tile id="932">
  <animation>
   <frame tileid="932" duration="300"/>
   <frame tileid="681" duration="300"/>
   <frame tileid="705" duration="300"/>
  </animation>
 </tile>
 <tile id="933">
  <animation>
   <frame tileid="933" duration="300"/>
   <frame tileid="682" duration="300"/>
   <frame tileid="706" duration="300"/>
  </animation>
 </tile>
 <tile id="934">
  <animation>
   <frame tileid="934" duration="300"/>
   <frame tileid="683" duration="300"/>
   <frame tileid="707" duration="300"/>
  </animation>
 </tile>
 <tile id="935">
  <animation>
   <frame tileid="935" duration="300"/>
   <frame tileid="684" duration="300"/>
   <frame tileid="708" duration="300"/>
  </animation>
 </tile>
 <tile id="936">
  <animation>
   <frame tileid="936" duration="300"/>
   <frame tileid="685" duration="300"/>
   <frame tileid="709" duration="300"/>
  </animation>
 </tile>
 <tile id="937">
  <animation>
   <frame tileid="937" duration="300"/>
   <frame tileid="686" duration="300"/>
   <frame tileid="710" duration="300"/>
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="300"/>
   <frame tileid="759" duration="300"/>
   <frame tileid="783" duration="300"/>
  </animation>
 </tile>
 <tile id="1011">
  <animation>
   <frame tileid="1011" duration="300"/>
   <frame tileid="760" duration="300"/>
   <frame tileid="784" duration="300"/>
  </animation>
 </tile>
 <tile id="1012">
  <animation>
   <frame tileid="1012" duration="300"/>
   <frame tileid="761" duration="300"/>
   <frame tileid="785" duration="300"/>
  </animation>
 </tile>
 <tile id="1013">
  <animation>
   <frame tileid="1013" duration="300"/>
   <frame tileid="762" duration="300"/>
   <frame tileid="786" duration="300"/>
  </animation>
 </tile>
 <tile id="1014">
  <animation>
   <frame tileid="1014" duration="300"/>
   <frame tileid="763" duration="300"/>
   <frame tileid="787" duration="300"/>
  </animation>
 </tile>
 <tile id="1015">
  <animation>
   <frame tileid="1015" duration="300"/>
   <frame tileid="764" duration="300"/>
   <frame tileid="788" duration="300"/>
  </animation>
 </tile>
 <tile id="1016">
  <animation>
   <frame tileid="1016" duration="300"/>
   <frame tileid="765" duration="300"/>
   <frame tileid="789" duration="300"/>
  </animation>
 </tile>
 <tile id="1017">
  <animation>
   <frame tileid="1017" duration="300"/>
   <frame tileid="766" duration="300"/>
   <frame tileid="790" duration="300"/>
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1090" duration="300"/>
   <frame tileid="839" duration="300"/>
   <frame tileid="863" duration="300"/>
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="300"/>
   <frame tileid="840" duration="300"/>
   <frame tileid="864" duration="300"/>
  </animation>
 </tile>
 <tile id="1092">
  <animation>
   <frame tileid="1092" duration="300"/>
   <frame tileid="841" duration="300"/>
   <frame tileid="865" duration="300"/>
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1093" duration="300"/>
   <frame tileid="842" duration="300"/>
   <frame tileid="866" duration="300"/>
  </animation>
 </tile>
 <tile id="1094">
  <animation>
   <frame tileid="1094" duration="300"/>
   <frame tileid="843" duration="300"/>
   <frame tileid="867" duration="300"/>
  </animation>
 </tile>
 <tile id="1095">
  <animation>
   <frame tileid="1095" duration="300"/>
   <frame tileid="844" duration="300"/>
   <frame tileid="868" duration="300"/>
  </animation>
 </tile>
 <tile id="1096">
  <animation>
   <frame tileid="1096" duration="300"/>
   <frame tileid="845" duration="300"/>
   <frame tileid="869" duration="300"/>
  </animation>
 </tile>
 <tile id="1097">
  <animation>
   <frame tileid="1097" duration="300"/>
   <frame tileid="846" duration="300"/>
   <frame tileid="870" duration="300"/>
  </animation>
 </tile>
 <tile id="1175">
  <animation>
   <frame tileid="1175" duration="300"/>
   <frame tileid="924" duration="300"/>
   <frame tileid="948" duration="300"/>
  </animation>
 </tile>
 <tile id="1176">
  <animation>
   <frame tileid="1176" duration="300"/>
   <frame tileid="925" duration="300"/>
   <frame tileid="949" duration="300"/>
  </animation>
 </tile>
 <tile id="1177">
  <animation>
   <frame tileid="1177" duration="300"/>
   <frame tileid="926" duration="300"/>
   <frame tileid="950" duration="300"/>
  </animation>
 </tile>
 <tile id="1236">
  <animation>
   <frame tileid="1236" duration="300"/>
   <frame tileid="711" duration="300"/>
   <frame tileid="939" duration="300"/>
  </animation>
 </tile>
 <tile id="1237">
  <animation>
   <frame tileid="1237" duration="300"/>
   <frame tileid="712" duration="300"/>
   <frame tileid="940" duration="300"/>
  </animation>
 </tile>
 <tile id="1238">
  <animation>
   <frame tileid="1238" duration="300"/>
   <frame tileid="713" duration="300"/>
   <frame tileid="941" duration="300"/>
  </animation>
 </tile>
 <tile id="1239">
  <animation>
   <frame tileid="1239" duration="300"/>
   <frame tileid="714" duration="300"/>
   <frame tileid="942" duration="300"/>
  </animation>
 </tile>
 <tile id="1240">
  <animation>
   <frame tileid="1240" duration="300"/>
   <frame tileid="715" duration="300"/>
   <frame tileid="943" duration="300"/>
  </animation>
 </tile>
 <tile id="1241">
  <animation>
   <frame tileid="1241" duration="300"/>
   <frame tileid="716" duration="300"/>
   <frame tileid="944" duration="300"/>
  </animation>
 </tile>
 <tile id="1242">
  <animation>
   <frame tileid="1242" duration="300"/>
   <frame tileid="717" duration="300"/>
   <frame tileid="945" duration="300"/>
  </animation>
 </tile>
 <tile id="1243">
  <animation>
   <frame tileid="1243" duration="300"/>
   <frame tileid="718" duration="300"/>
   <frame tileid="946" duration="300"/>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="300"/>
   <frame tileid="791" duration="300"/>
   <frame tileid="1019" duration="300"/>
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1317" duration="300"/>
   <frame tileid="792" duration="300"/>
   <frame tileid="1020" duration="300"/>
  </animation>
 </tile>
 <tile id="1318">
  <animation>
   <frame tileid="1318" duration="300"/>
   <frame tileid="793" duration="300"/>
   <frame tileid="1021" duration="300"/>
  </animation>
 </tile>
 <tile id="1319">
  <animation>
   <frame tileid="1319" duration="300"/>
   <frame tileid="794" duration="300"/>
   <frame tileid="1022" duration="300"/>
  </animation>
 </tile>
 <tile id="1320">
  <animation>
   <frame tileid="1320" duration="300"/>
   <frame tileid="795" duration="300"/>
   <frame tileid="1023" duration="300"/>
  </animation>
 </tile>
 <tile id="1321">
  <animation>
   <frame tileid="1321" duration="300"/>
   <frame tileid="796" duration="300"/>
   <frame tileid="1024" duration="300"/>
  </animation>
 </tile>
 <tile id="1322">
  <animation>
   <frame tileid="1322" duration="300"/>
   <frame tileid="797" duration="300"/>
   <frame tileid="1025" duration="300"/>
  </animation>
 </tile>
 <tile id="1323">
  <animation>
   <frame tileid="1323" duration="300"/>
   <frame tileid="798" duration="300"/>
   <frame tileid="1026" duration="300"/>
  </animation>
 </tile>
 <tile id="1396">
  <animation>
   <frame tileid="1396" duration="300"/>
   <frame tileid="871" duration="300"/>
   <frame tileid="1099" duration="300"/>
  </animation>
 </tile>
 <tile id="1397">
  <animation>
   <frame tileid="1397" duration="300"/>
   <frame tileid="872" duration="300"/>
   <frame tileid="1100" duration="300"/>
  </animation>
 </tile>
 <tile id="1398">
  <animation>
   <frame tileid="1398" duration="300"/>
   <frame tileid="873" duration="300"/>
   <frame tileid="1101" duration="300"/>
  </animation>
 </tile>
 <tile id="1399">
  <animation>
   <frame tileid="1399" duration="300"/>
   <frame tileid="874" duration="300"/>
   <frame tileid="1102" duration="300"/>
  </animation>
 </tile>
 <tile id="1400">
  <animation>
   <frame tileid="1400" duration="300"/>
   <frame tileid="875" duration="300"/>
   <frame tileid="1103" duration="300"/>
  </animation>
 </tile>
 <tile id="1401">
  <animation>
   <frame tileid="1401" duration="300"/>
   <frame tileid="876" duration="300"/>
   <frame tileid="1104" duration="300"/>
  </animation>
 </tile>
 <tile id="1402">
  <animation>
   <frame tileid="1402" duration="300"/>
   <frame tileid="877" duration="300"/>
   <frame tileid="1105" duration="300"/>
  </animation>
 </tile>
 <tile id="1403">
  <animation>
   <frame tileid="1403" duration="300"/>
   <frame tileid="878" duration="300"/>
   <frame tileid="1106" duration="300"/>
  </animation>
 </tile>
 <tile id="1476">
  <animation>
   <frame tileid="1476" duration="300"/>
   <frame tileid="951" duration="300"/>
   <frame tileid="1179" duration="300"/>
  </animation>
 </tile>
 <tile id="1477">
  <animation>
   <frame tileid="1477" duration="300"/>
   <frame tileid="952" duration="300"/>
   <frame tileid="1180" duration="300"/>
  </animation>
 </tile>
 <tile id="1478">
  <animation>
   <frame tileid="1478" duration="300"/>
   <frame tileid="953" duration="300"/>
   <frame tileid="1181" duration="300"/>
  </animation>
 </tile>
</tileset>
