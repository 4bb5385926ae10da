<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-sights" tilewidth="8" tileheight="8" tilecount="12880" columns="80">
 <image source="loom-sights.png" width="640" height="1288"/>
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
 <tile id="2562">
  <animation>
   <frame tileid="2562" duration="180"/>
   <frame tileid="2569" duration="180"/>
   <frame tileid="2582" duration="180"/>
   <frame tileid="2611" duration="180"/>
  </animation>
 </tile>
 <tile id="2563">
  <animation>
   <frame tileid="2563" duration="180"/>
   <frame tileid="2570" duration="180"/>
   <frame tileid="2583" duration="180"/>
   <frame tileid="2612" duration="180"/>
  </animation>
 </tile>
 <tile id="2564">
  <animation>
   <frame tileid="2564" duration="180"/>
   <frame tileid="2571" duration="180"/>
   <frame tileid="2584" duration="180"/>
   <frame tileid="2613" duration="180"/>
  </animation>
 </tile>
 <tile id="2565">
  <animation>
   <frame tileid="2565" duration="180"/>
   <frame tileid="2572" duration="180"/>
   <frame tileid="2585" duration="180"/>
   <frame tileid="2614" duration="180"/>
  </animation>
 </tile>
 <tile id="2566">
  <animation>
   <frame tileid="2566" duration="180"/>
   <frame tileid="2573" duration="180"/>
   <frame tileid="2586" duration="180"/>
   <frame tileid="2615" duration="180"/>
  </animation>
 </tile>
 <tile id="2567">
  <animation>
   <frame tileid="2567" duration="180"/>
   <frame tileid="2574" duration="180"/>
   <frame tileid="2587" duration="180"/>
   <frame tileid="2616" duration="180"/>
  </animation>
 </tile>
 <tile id="2568">
  <animation>
   <frame tileid="2568" duration="180"/>
   <frame tileid="2575" duration="180"/>
   <frame tileid="2588" duration="180"/>
   <frame tileid="2617" duration="180"/>
  </animation>
 </tile>
 <tile id="2619">
  <animation>
   <frame tileid="2619" duration="180"/>
   <frame tileid="3446" duration="180"/>
   <frame tileid="4357" duration="180"/>
   <frame tileid="4723" duration="180"/>
  </animation>
 </tile>
 <tile id="2620">
  <animation>
   <frame tileid="2620" duration="180"/>
   <frame tileid="3447" duration="180"/>
   <frame tileid="4358" duration="180"/>
   <frame tileid="4724" duration="180"/>
  </animation>
 </tile>
 <tile id="2621">
  <animation>
   <frame tileid="2621" duration="180"/>
   <frame tileid="3448" duration="180"/>
   <frame tileid="4359" duration="180"/>
   <frame tileid="4725" duration="180"/>
  </animation>
 </tile>
 <tile id="2622">
  <animation>
   <frame tileid="2622" duration="180"/>
   <frame tileid="3449" duration="180"/>
   <frame tileid="4360" duration="180"/>
   <frame tileid="4726" duration="180"/>
  </animation>
 </tile>
 <tile id="2623">
  <animation>
   <frame tileid="2623" duration="180"/>
   <frame tileid="3450" duration="180"/>
   <frame tileid="4361" duration="180"/>
   <frame tileid="4727" duration="180"/>
  </animation>
 </tile>
 <tile id="2624">
  <animation>
   <frame tileid="2624" duration="180"/>
   <frame tileid="3451" duration="180"/>
   <frame tileid="4362" duration="180"/>
   <frame tileid="4728" duration="180"/>
  </animation>
 </tile>
 <tile id="2662">
  <animation>
   <frame tileid="2662" duration="180"/>
   <frame tileid="2888" duration="180"/>
   <frame tileid="3372" duration="180"/>
   <frame tileid="6630" duration="180"/>
  </animation>
 </tile>
 <tile id="2663">
  <animation>
   <frame tileid="2663" duration="180"/>
   <frame tileid="2889" duration="180"/>
   <frame tileid="3373" duration="180"/>
   <frame tileid="6631" duration="180"/>
  </animation>
 </tile>
 <tile id="2664">
  <animation>
   <frame tileid="2664" duration="180"/>
   <frame tileid="2890" duration="180"/>
   <frame tileid="3374" duration="180"/>
   <frame tileid="6632" duration="180"/>
  </animation>
 </tile>
 <tile id="2665">
  <animation>
   <frame tileid="2665" duration="180"/>
   <frame tileid="2891" duration="180"/>
   <frame tileid="3375" duration="180"/>
   <frame tileid="6633" duration="180"/>
  </animation>
 </tile>
 <tile id="2666">
  <animation>
   <frame tileid="2666" duration="180"/>
   <frame tileid="2892" duration="180"/>
   <frame tileid="3376" duration="180"/>
   <frame tileid="6634" duration="180"/>
  </animation>
 </tile>
 <tile id="2667">
  <animation>
   <frame tileid="2667" duration="180"/>
   <frame tileid="2893" duration="180"/>
   <frame tileid="3377" duration="180"/>
   <frame tileid="6635" duration="180"/>
  </animation>
 </tile>
 <tile id="2668">
  <animation>
   <frame tileid="2668" duration="180"/>
   <frame tileid="2894" duration="180"/>
   <frame tileid="3378" duration="180"/>
   <frame tileid="6636" duration="180"/>
  </animation>
 </tile>
 <tile id="2669">
  <animation>
   <frame tileid="2669" duration="180"/>
   <frame tileid="2895" duration="180"/>
   <frame tileid="3379" duration="180"/>
   <frame tileid="6637" duration="180"/>
  </animation>
 </tile>
 <tile id="2700">
  <animation>
   <frame tileid="2700" duration="180"/>
   <frame tileid="3527" duration="180"/>
   <frame tileid="4438" duration="180"/>
   <frame tileid="4804" duration="180"/>
  </animation>
 </tile>
 <tile id="2701">
  <animation>
   <frame tileid="2701" duration="180"/>
   <frame tileid="3528" duration="180"/>
   <frame tileid="4439" duration="180"/>
   <frame tileid="4805" duration="180"/>
  </animation>
 </tile>
 <tile id="2702">
  <animation>
   <frame tileid="2702" duration="180"/>
   <frame tileid="3529" duration="180"/>
   <frame tileid="4440" duration="180"/>
   <frame tileid="4806" duration="180"/>
  </animation>
 </tile>
 <tile id="2703">
  <animation>
   <frame tileid="2703" duration="180"/>
   <frame tileid="3530" duration="180"/>
   <frame tileid="4441" duration="180"/>
   <frame tileid="4807" duration="180"/>
  </animation>
 </tile>
 <tile id="2704">
  <animation>
   <frame tileid="2704" duration="180"/>
   <frame tileid="3531" duration="180"/>
   <frame tileid="4442" duration="180"/>
   <frame tileid="4808" duration="180"/>
  </animation>
 </tile>
 <tile id="2742">
  <animation>
   <frame tileid="2742" duration="180"/>
   <frame tileid="2968" duration="180"/>
   <frame tileid="3452" duration="180"/>
   <frame tileid="6710" duration="180"/>
  </animation>
 </tile>
 <tile id="2743">
  <animation>
   <frame tileid="2743" duration="180"/>
   <frame tileid="2969" duration="180"/>
   <frame tileid="3453" duration="180"/>
   <frame tileid="6711" duration="180"/>
  </animation>
 </tile>
 <tile id="2880">
  <animation>
   <frame tileid="2880" duration="180"/>
   <frame tileid="2633" duration="180"/>
   <frame tileid="4560" duration="180"/>
   <frame tileid="4679" duration="180"/>
  </animation>
 </tile>
 <tile id="2881">
  <animation>
   <frame tileid="2881" duration="180"/>
   <frame tileid="2634" duration="180"/>
   <frame tileid="4561" duration="180"/>
   <frame tileid="4680" duration="180"/>
  </animation>
 </tile>
 <tile id="2882">
  <animation>
   <frame tileid="2882" duration="180"/>
   <frame tileid="2635" duration="180"/>
   <frame tileid="4562" duration="180"/>
   <frame tileid="4681" duration="180"/>
  </animation>
 </tile>
 <tile id="2883">
  <animation>
   <frame tileid="2883" duration="180"/>
   <frame tileid="2636" duration="180"/>
   <frame tileid="4563" duration="180"/>
   <frame tileid="4682" duration="180"/>
  </animation>
 </tile>
 <tile id="2884">
  <animation>
   <frame tileid="2884" duration="180"/>
   <frame tileid="2637" duration="180"/>
   <frame tileid="4564" duration="180"/>
   <frame tileid="4683" duration="180"/>
  </animation>
 </tile>
 <tile id="2885">
  <animation>
   <frame tileid="2885" duration="180"/>
   <frame tileid="2638" duration="180"/>
   <frame tileid="4565" duration="180"/>
   <frame tileid="4684" duration="180"/>
  </animation>
 </tile>
 <tile id="2898">
  <animation>
   <frame tileid="2898" duration="180"/>
   <frame tileid="3124" duration="180"/>
   <frame tileid="3608" duration="180"/>
   <frame tileid="6866" duration="180"/>
  </animation>
 </tile>
 <tile id="2899">
  <animation>
   <frame tileid="2899" duration="180"/>
   <frame tileid="3125" duration="180"/>
   <frame tileid="3609" duration="180"/>
   <frame tileid="6867" duration="180"/>
  </animation>
 </tile>
 <tile id="2900">
  <animation>
   <frame tileid="2900" duration="180"/>
   <frame tileid="3126" duration="180"/>
   <frame tileid="3610" duration="180"/>
   <frame tileid="6868" duration="180"/>
  </animation>
 </tile>
 <tile id="2901">
  <animation>
   <frame tileid="2901" duration="180"/>
   <frame tileid="3127" duration="180"/>
   <frame tileid="3611" duration="180"/>
   <frame tileid="6869" duration="180"/>
  </animation>
 </tile>
 <tile id="2964">
  <animation>
   <frame tileid="2964" duration="180"/>
   <frame tileid="2717" duration="180"/>
   <frame tileid="4644" duration="180"/>
   <frame tileid="4763" duration="180"/>
  </animation>
 </tile>
 <tile id="2965">
  <animation>
   <frame tileid="2965" duration="180"/>
   <frame tileid="2718" duration="180"/>
   <frame tileid="4645" duration="180"/>
   <frame tileid="4764" duration="180"/>
  </animation>
 </tile>
 <tile id="3041">
  <animation>
   <frame tileid="3041" duration="180"/>
   <frame tileid="2794" duration="180"/>
   <frame tileid="4721" duration="180"/>
   <frame tileid="4840" duration="180"/>
  </animation>
 </tile>
 <tile id="3042">
  <animation>
   <frame tileid="3042" duration="180"/>
   <frame tileid="2795" duration="180"/>
   <frame tileid="4722" duration="180"/>
   <frame tileid="4841" duration="180"/>
  </animation>
 </tile>
 <tile id="3121">
  <animation>
   <frame tileid="3121" duration="180"/>
   <frame tileid="2874" duration="180"/>
   <frame tileid="4801" duration="180"/>
   <frame tileid="4920" duration="180"/>
  </animation>
 </tile>
 <tile id="3122">
  <animation>
   <frame tileid="3122" duration="180"/>
   <frame tileid="2875" duration="180"/>
   <frame tileid="4802" duration="180"/>
   <frame tileid="4921" duration="180"/>
  </animation>
 </tile>
 <tile id="3295">
  <animation>
   <frame tileid="3295" duration="180"/>
   <frame tileid="4276" duration="180"/>
   <frame tileid="5145" duration="180"/>
   <frame tileid="6148" duration="180"/>
  </animation>
 </tile>
 <tile id="3296">
  <animation>
   <frame tileid="3296" duration="180"/>
   <frame tileid="4277" duration="180"/>
   <frame tileid="5146" duration="180"/>
   <frame tileid="6149" duration="180"/>
  </animation>
 </tile>
 <tile id="3297">
  <animation>
   <frame tileid="3297" duration="180"/>
   <frame tileid="4278" duration="180"/>
   <frame tileid="5147" duration="180"/>
   <frame tileid="6150" duration="180"/>
  </animation>
 </tile>
 <tile id="3298">
  <animation>
   <frame tileid="3298" duration="180"/>
   <frame tileid="4279" duration="180"/>
   <frame tileid="5148" duration="180"/>
   <frame tileid="6151" duration="180"/>
  </animation>
 </tile>
 <tile id="3299">
  <animation>
   <frame tileid="3299" duration="180"/>
   <frame tileid="4280" duration="180"/>
   <frame tileid="5149" duration="180"/>
   <frame tileid="6152" duration="180"/>
  </animation>
 </tile>
 <tile id="4235">
  <animation>
   <frame tileid="4235" duration="180"/>
   <frame tileid="4637" duration="180"/>
   <frame tileid="4882" duration="180"/>
   <frame tileid="4942" duration="180"/>
  </animation>
 </tile>
 <tile id="4236">
  <animation>
   <frame tileid="4236" duration="180"/>
   <frame tileid="4638" duration="180"/>
   <frame tileid="4883" duration="180"/>
   <frame tileid="4943" duration="180"/>
  </animation>
 </tile>
 <tile id="4313">
  <animation>
   <frame tileid="4313" duration="180"/>
   <frame tileid="4715" duration="180"/>
   <frame tileid="4960" duration="180"/>
   <frame tileid="5020" duration="180"/>
  </animation>
 </tile>
 <tile id="4314">
  <animation>
   <frame tileid="4314" duration="180"/>
   <frame tileid="4716" duration="180"/>
   <frame tileid="4961" duration="180"/>
   <frame tileid="5021" duration="180"/>
  </animation>
 </tile>
 <tile id="4315">
  <animation>
   <frame tileid="4315" duration="180"/>
   <frame tileid="4717" duration="180"/>
   <frame tileid="4962" duration="180"/>
   <frame tileid="5022" duration="180"/>
  </animation>
 </tile>
 <tile id="4316">
  <animation>
   <frame tileid="4316" duration="180"/>
   <frame tileid="4718" duration="180"/>
   <frame tileid="4963" duration="180"/>
   <frame tileid="5023" duration="180"/>
  </animation>
 </tile>
 <tile id="4317">
  <animation>
   <frame tileid="4317" duration="180"/>
   <frame tileid="4719" duration="180"/>
   <frame tileid="4964" duration="180"/>
   <frame tileid="5024" duration="180"/>
  </animation>
 </tile>
 <tile id="4394">
  <animation>
   <frame tileid="4394" duration="180"/>
   <frame tileid="4796" duration="180"/>
   <frame tileid="5041" duration="180"/>
   <frame tileid="5101" duration="180"/>
  </animation>
 </tile>
 <tile id="4395">
  <animation>
   <frame tileid="4395" duration="180"/>
   <frame tileid="4797" duration="180"/>
   <frame tileid="5042" duration="180"/>
   <frame tileid="5102" duration="180"/>
  </animation>
 </tile>
 <tile id="4396">
  <animation>
   <frame tileid="4396" duration="180"/>
   <frame tileid="4798" duration="180"/>
   <frame tileid="5043" duration="180"/>
   <frame tileid="5103" duration="180"/>
  </animation>
 </tile>
 <tile id="4397">
  <animation>
   <frame tileid="4397" duration="180"/>
   <frame tileid="4799" duration="180"/>
   <frame tileid="5044" duration="180"/>
   <frame tileid="5104" duration="180"/>
  </animation>
 </tile>
 <tile id="4640">
  <animation>
   <frame tileid="4640" duration="180"/>
   <frame tileid="4884" duration="180"/>
   <frame tileid="5003" duration="180"/>
   <frame tileid="6082" duration="180"/>
  </animation>
 </tile>
 <tile id="4641">
  <animation>
   <frame tileid="4641" duration="180"/>
   <frame tileid="4885" duration="180"/>
   <frame tileid="5004" duration="180"/>
   <frame tileid="6083" duration="180"/>
  </animation>
 </tile>
 <tile id="4642">
  <animation>
   <frame tileid="4642" duration="180"/>
   <frame tileid="4886" duration="180"/>
   <frame tileid="5005" duration="180"/>
   <frame tileid="6084" duration="180"/>
  </animation>
 </tile>
 <tile id="4643">
  <animation>
   <frame tileid="4643" duration="180"/>
   <frame tileid="4887" duration="180"/>
   <frame tileid="5006" duration="180"/>
   <frame tileid="6085" duration="180"/>
  </animation>
 </tile>
 <tile id="4888">
  <animation>
   <frame tileid="4888" duration="180"/>
   <frame tileid="3752" duration="180"/>
   <frame tileid="4877" duration="180"/>
   <frame tileid="5302" duration="180"/>
  </animation>
 </tile>
 <tile id="4889">
  <animation>
   <frame tileid="4889" duration="180"/>
   <frame tileid="3753" duration="180"/>
   <frame tileid="4878" duration="180"/>
   <frame tileid="5303" duration="180"/>
  </animation>
 </tile>
 <tile id="4890">
  <animation>
   <frame tileid="4890" duration="180"/>
   <frame tileid="3754" duration="180"/>
   <frame tileid="4879" duration="180"/>
   <frame tileid="5304" duration="180"/>
  </animation>
 </tile>
 <tile id="4945">
  <animation>
   <frame tileid="4945" duration="180"/>
   <frame tileid="5051" duration="180"/>
   <frame tileid="5183" duration="180"/>
   <frame tileid="5921" duration="180"/>
  </animation>
 </tile>
 <tile id="4946">
  <animation>
   <frame tileid="4946" duration="180"/>
   <frame tileid="5052" duration="180"/>
   <frame tileid="5184" duration="180"/>
   <frame tileid="5922" duration="180"/>
  </animation>
 </tile>
 <tile id="4947">
  <animation>
   <frame tileid="4947" duration="180"/>
   <frame tileid="5053" duration="180"/>
   <frame tileid="5185" duration="180"/>
   <frame tileid="5923" duration="180"/>
  </animation>
 </tile>
 <tile id="4968">
  <animation>
   <frame tileid="4968" duration="180"/>
   <frame tileid="3832" duration="180"/>
   <frame tileid="4957" duration="180"/>
   <frame tileid="5382" duration="180"/>
  </animation>
 </tile>
 <tile id="4969">
  <animation>
   <frame tileid="4969" duration="180"/>
   <frame tileid="3833" duration="180"/>
   <frame tileid="4958" duration="180"/>
   <frame tileid="5383" duration="180"/>
  </animation>
 </tile>
 <tile id="4970">
  <animation>
   <frame tileid="4970" duration="180"/>
   <frame tileid="3834" duration="180"/>
   <frame tileid="4959" duration="180"/>
   <frame tileid="5384" duration="180"/>
  </animation>
 </tile>
 <tile id="5025">
  <animation>
   <frame tileid="5025" duration="180"/>
   <frame tileid="5131" duration="180"/>
   <frame tileid="5263" duration="180"/>
   <frame tileid="6001" duration="180"/>
  </animation>
 </tile>
 <tile id="5026">
  <animation>
   <frame tileid="5026" duration="180"/>
   <frame tileid="5132" duration="180"/>
   <frame tileid="5264" duration="180"/>
   <frame tileid="6002" duration="180"/>
  </animation>
 </tile>
 <tile id="5027">
  <animation>
   <frame tileid="5027" duration="180"/>
   <frame tileid="5133" duration="180"/>
   <frame tileid="5265" duration="180"/>
   <frame tileid="6003" duration="180"/>
  </animation>
 </tile>
 <tile id="5049">
  <animation>
   <frame tileid="5049" duration="180"/>
   <frame tileid="3913" duration="180"/>
   <frame tileid="5038" duration="180"/>
   <frame tileid="5463" duration="180"/>
  </animation>
 </tile>
 <tile id="10072">
  <animation>
   <frame tileid="10072" duration="180"/>
   <frame tileid="7460" duration="180"/>
   <frame tileid="9424" duration="180"/>
   <frame tileid="9430" duration="180"/>
  </animation>
 </tile>
 <tile id="10073">
  <animation>
   <frame tileid="10073" duration="180"/>
   <frame tileid="7461" duration="180"/>
   <frame tileid="9425" duration="180"/>
   <frame tileid="9431" duration="180"/>
  </animation>
 </tile>
 <tile id="10074">
  <animation>
   <frame tileid="10074" duration="180"/>
   <frame tileid="7462" duration="180"/>
   <frame tileid="9426" duration="180"/>
   <frame tileid="9432" duration="180"/>
  </animation>
 </tile>
 <tile id="10075">
  <animation>
   <frame tileid="10075" duration="180"/>
   <frame tileid="7463" duration="180"/>
   <frame tileid="9427" duration="180"/>
   <frame tileid="9433" duration="180"/>
  </animation>
 </tile>
 <tile id="10076">
  <animation>
   <frame tileid="10076" duration="180"/>
   <frame tileid="7464" duration="180"/>
   <frame tileid="9428" duration="180"/>
   <frame tileid="9434" duration="180"/>
  </animation>
 </tile>
 <tile id="10077">
  <animation>
   <frame tileid="10077" duration="180"/>
   <frame tileid="7465" duration="180"/>
   <frame tileid="9429" duration="180"/>
   <frame tileid="9435" duration="180"/>
  </animation>
 </tile>
 <tile id="10152">
  <animation>
   <frame tileid="10152" duration="180"/>
   <frame tileid="7540" duration="180"/>
   <frame tileid="9504" duration="180"/>
   <frame tileid="9510" duration="180"/>
  </animation>
 </tile>
 <tile id="10153">
  <animation>
   <frame tileid="10153" duration="180"/>
   <frame tileid="7541" duration="180"/>
   <frame tileid="9505" duration="180"/>
   <frame tileid="9511" duration="180"/>
  </animation>
 </tile>
 <tile id="10154">
  <animation>
   <frame tileid="10154" duration="180"/>
   <frame tileid="7542" duration="180"/>
   <frame tileid="9506" duration="180"/>
   <frame tileid="9512" duration="180"/>
  </animation>
 </tile>
 <tile id="10155">
  <animation>
   <frame tileid="10155" duration="180"/>
   <frame tileid="7543" duration="180"/>
   <frame tileid="9507" duration="180"/>
   <frame tileid="9513" duration="180"/>
  </animation>
 </tile>
 <tile id="10156">
  <animation>
   <frame tileid="10156" duration="180"/>
   <frame tileid="7544" duration="180"/>
   <frame tileid="9508" duration="180"/>
   <frame tileid="9514" duration="180"/>
  </animation>
 </tile>
 <tile id="10157">
  <animation>
   <frame tileid="10157" duration="180"/>
   <frame tileid="7545" duration="180"/>
   <frame tileid="9509" duration="180"/>
   <frame tileid="9515" duration="180"/>
  </animation>
 </tile>
 <tile id="10433">
  <animation>
   <frame tileid="10433" duration="180"/>
   <frame tileid="9366" duration="180"/>
   <frame tileid="9608" duration="180"/>
   <frame tileid="10498" duration="180"/>
  </animation>
 </tile>
 <tile id="10434">
  <animation>
   <frame tileid="10434" duration="180"/>
   <frame tileid="9367" duration="180"/>
   <frame tileid="9609" duration="180"/>
   <frame tileid="10499" duration="180"/>
  </animation>
 </tile>
 <tile id="10435">
  <animation>
   <frame tileid="10435" duration="180"/>
   <frame tileid="9368" duration="180"/>
   <frame tileid="9610" duration="180"/>
   <frame tileid="10500" duration="180"/>
  </animation>
 </tile>
 <tile id="10436">
  <animation>
   <frame tileid="10436" duration="180"/>
   <frame tileid="9369" duration="180"/>
   <frame tileid="9611" duration="180"/>
   <frame tileid="10501" duration="180"/>
  </animation>
 </tile>
 <tile id="10437">
  <animation>
   <frame tileid="10437" duration="180"/>
   <frame tileid="9370" duration="180"/>
   <frame tileid="9612" duration="180"/>
   <frame tileid="10502" duration="180"/>
  </animation>
 </tile>
 <tile id="10438">
  <animation>
   <frame tileid="10438" duration="180"/>
   <frame tileid="9371" duration="180"/>
   <frame tileid="9613" duration="180"/>
   <frame tileid="10503" duration="180"/>
  </animation>
 </tile>
 <tile id="10513">
  <animation>
   <frame tileid="10513" duration="180"/>
   <frame tileid="9446" duration="180"/>
   <frame tileid="9688" duration="180"/>
   <frame tileid="10578" duration="180"/>
  </animation>
 </tile>
 <tile id="10514">
  <animation>
   <frame tileid="10514" duration="180"/>
   <frame tileid="9447" duration="180"/>
   <frame tileid="9689" duration="180"/>
   <frame tileid="10579" duration="180"/>
  </animation>
 </tile>
 <tile id="10515">
  <animation>
   <frame tileid="10515" duration="180"/>
   <frame tileid="9448" duration="180"/>
   <frame tileid="9690" duration="180"/>
   <frame tileid="10580" duration="180"/>
  </animation>
 </tile>
 <tile id="10516">
  <animation>
   <frame tileid="10516" duration="180"/>
   <frame tileid="9449" duration="180"/>
   <frame tileid="9691" duration="180"/>
   <frame tileid="10581" duration="180"/>
  </animation>
 </tile>
 <tile id="10517">
  <animation>
   <frame tileid="10517" duration="180"/>
   <frame tileid="9450" duration="180"/>
   <frame tileid="9692" duration="180"/>
   <frame tileid="10582" duration="180"/>
  </animation>
 </tile>
 <tile id="10518">
  <animation>
   <frame tileid="10518" duration="180"/>
   <frame tileid="9451" duration="180"/>
   <frame tileid="9693" duration="180"/>
   <frame tileid="10583" duration="180"/>
  </animation>
 </tile>
 <tile id="10593">
  <animation>
   <frame tileid="10593" duration="180"/>
   <frame tileid="9526" duration="180"/>
   <frame tileid="9768" duration="180"/>
   <frame tileid="10658" duration="180"/>
  </animation>
 </tile>
 <tile id="10594">
  <animation>
   <frame tileid="10594" duration="180"/>
   <frame tileid="9527" duration="180"/>
   <frame tileid="9769" duration="180"/>
   <frame tileid="10659" duration="180"/>
  </animation>
 </tile>
 <tile id="10673">
  <animation>
   <frame tileid="10673" duration="180"/>
   <frame tileid="9606" duration="180"/>
   <frame tileid="9848" duration="180"/>
   <frame tileid="10738" duration="180"/>
  </animation>
 </tile>
 <tile id="10674">
  <animation>
   <frame tileid="10674" duration="180"/>
   <frame tileid="9607" duration="180"/>
   <frame tileid="9849" duration="180"/>
   <frame tileid="10739" duration="180"/>
  </animation>
 </tile>
 <tile id="11177">
  <animation>
   <frame tileid="11177" duration="180"/>
   <frame tileid="8565" duration="180"/>
   <frame tileid="10529" duration="180"/>
   <frame tileid="10535" duration="180"/>
  </animation>
 </tile>
 <tile id="11178">
  <animation>
   <frame tileid="11178" duration="180"/>
   <frame tileid="8566" duration="180"/>
   <frame tileid="10530" duration="180"/>
   <frame tileid="10536" duration="180"/>
  </animation>
 </tile>
 <tile id="11179">
  <animation>
   <frame tileid="11179" duration="180"/>
   <frame tileid="8567" duration="180"/>
   <frame tileid="10531" duration="180"/>
   <frame tileid="10537" duration="180"/>
  </animation>
 </tile>
 <tile id="11180">
  <animation>
   <frame tileid="11180" duration="180"/>
   <frame tileid="8568" duration="180"/>
   <frame tileid="10532" duration="180"/>
   <frame tileid="10538" duration="180"/>
  </animation>
 </tile>
 <tile id="11181">
  <animation>
   <frame tileid="11181" duration="180"/>
   <frame tileid="8569" duration="180"/>
   <frame tileid="10533" duration="180"/>
   <frame tileid="10539" duration="180"/>
  </animation>
 </tile>
 <tile id="11258">
  <animation>
   <frame tileid="11258" duration="180"/>
   <frame tileid="8646" duration="180"/>
   <frame tileid="10610" duration="180"/>
   <frame tileid="10616" duration="180"/>
  </animation>
 </tile>
 <tile id="11259">
  <animation>
   <frame tileid="11259" duration="180"/>
   <frame tileid="8647" duration="180"/>
   <frame tileid="10611" duration="180"/>
   <frame tileid="10617" duration="180"/>
  </animation>
 </tile>
 <tile id="11260">
  <animation>
   <frame tileid="11260" duration="180"/>
   <frame tileid="8648" duration="180"/>
   <frame tileid="10612" duration="180"/>
   <frame tileid="10618" duration="180"/>
  </animation>
 </tile>
 <tile id="11575">
  <animation>
   <frame tileid="11575" duration="180"/>
   <frame tileid="10508" duration="180"/>
   <frame tileid="10750" duration="180"/>
   <frame tileid="11640" duration="180"/>
  </animation>
 </tile>
 <tile id="11576">
  <animation>
   <frame tileid="11576" duration="180"/>
   <frame tileid="10509" duration="180"/>
   <frame tileid="10751" duration="180"/>
   <frame tileid="11641" duration="180"/>
  </animation>
 </tile>
 <tile id="11577">
  <animation>
   <frame tileid="11577" duration="180"/>
   <frame tileid="10510" duration="180"/>
   <frame tileid="10752" duration="180"/>
   <frame tileid="11642" duration="180"/>
  </animation>
 </tile>
 <tile id="11578">
  <animation>
   <frame tileid="11578" duration="180"/>
   <frame tileid="10511" duration="180"/>
   <frame tileid="10753" duration="180"/>
   <frame tileid="11643" duration="180"/>
  </animation>
 </tile>
 <tile id="11579">
  <animation>
   <frame tileid="11579" duration="180"/>
   <frame tileid="10512" duration="180"/>
   <frame tileid="10754" duration="180"/>
   <frame tileid="11644" duration="180"/>
  </animation>
 </tile>
</tileset>
