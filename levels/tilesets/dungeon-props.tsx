<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-props" tilewidth="8" tileheight="8" tilecount="2496" columns="64">
 <image source="dungeon-props.png" width="512" height="312"/>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="130"/>
   <frame tileid="93" duration="130"/>
   <frame tileid="103" duration="130"/>
   <frame tileid="113" duration="130"/>
   <frame tileid="257" duration="130"/>
   <frame tileid="843" duration="130"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="130"/>
   <frame tileid="95" duration="130"/>
   <frame tileid="105" duration="130"/>
   <frame tileid="115" duration="130"/>
   <frame tileid="259" duration="130"/>
   <frame tileid="845" duration="130"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="130"/>
   <frame tileid="96" duration="130"/>
   <frame tileid="106" duration="130"/>
   <frame tileid="116" duration="130"/>
   <frame tileid="260" duration="130"/>
   <frame tileid="846" duration="130"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="130"/>
   <frame tileid="97" duration="130"/>
   <frame tileid="107" duration="130"/>
   <frame tileid="117" duration="130"/>
   <frame tileid="261" duration="130"/>
   <frame tileid="847" duration="130"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="130"/>
   <frame tileid="98" duration="130"/>
   <frame tileid="108" duration="130"/>
   <frame tileid="118" duration="130"/>
   <frame tileid="262" duration="130"/>
   <frame tileid="848" duration="130"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="130"/>
   <frame tileid="99" duration="130"/>
   <frame tileid="109" duration="130"/>
   <frame tileid="119" duration="130"/>
   <frame tileid="263" duration="130"/>
   <frame tileid="849" duration="130"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="130"/>
   <frame tileid="100" duration="130"/>
   <frame tileid="110" duration="130"/>
   <frame tileid="120" duration="130"/>
   <frame tileid="264" duration="130"/>
   <frame tileid="850" duration="130"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="130"/>
   <frame tileid="101" duration="130"/>
   <frame tileid="111" duration="130"/>
   <frame tileid="121" duration="130"/>
   <frame tileid="265" duration="130"/>
   <frame tileid="851" duration="130"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="130"/>
   <frame tileid="157" duration="130"/>
   <frame tileid="167" duration="130"/>
   <frame tileid="177" duration="130"/>
   <frame tileid="321" duration="130"/>
   <frame tileid="907" duration="130"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="130"/>
   <frame tileid="158" duration="130"/>
   <frame tileid="168" duration="130"/>
   <frame tileid="178" duration="130"/>
   <frame tileid="322" duration="130"/>
   <frame tileid="908" duration="130"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="130"/>
   <frame tileid="159" duration="130"/>
   <frame tileid="169" duration="130"/>
   <frame tileid="179" duration="130"/>
   <frame tileid="323" duration="130"/>
   <frame tileid="909" duration="130"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="130"/>
   <frame tileid="160" duration="130"/>
   <frame tileid="170" duration="130"/>
   <frame tileid="180" duration="130"/>
   <frame tileid="324" duration="130"/>
   <frame tileid="910" duration="130"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="130"/>
   <frame tileid="161" duration="130"/>
   <frame tileid="171" duration="130"/>
   <frame tileid="181" duration="130"/>
   <frame tileid="325" duration="130"/>
   <frame tileid="911" duration="130"/>
  </animation>
 </tile>
 <tile id="152">
  <animation>
   <frame tileid="152" duration="130"/>
   <frame tileid="162" duration="130"/>
   <frame tileid="172" duration="130"/>
   <frame tileid="182" duration="130"/>
   <frame tileid="326" duration="130"/>
   <frame tileid="912" duration="130"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="130"/>
   <frame tileid="163" duration="130"/>
   <frame tileid="173" duration="130"/>
   <frame tileid="183" duration="130"/>
   <frame tileid="327" duration="130"/>
   <frame tileid="913" duration="130"/>
  </animation>
 </tile>
 <tile id="154">
  <animation>
   <frame tileid="154" duration="130"/>
   <frame tileid="164" duration="130"/>
   <frame tileid="174" duration="130"/>
   <frame tileid="184" duration="130"/>
   <frame tileid="328" duration="130"/>
   <frame tileid="914" duration="130"/>
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="130"/>
   <frame tileid="165" duration="130"/>
   <frame tileid="175" duration="130"/>
   <frame tileid="185" duration="130"/>
   <frame tileid="329" duration="130"/>
   <frame tileid="915" duration="130"/>
  </animation>
 </tile>
 <tile id="210">
  <animation>
   <frame tileid="210" duration="130"/>
   <frame tileid="220" duration="130"/>
   <frame tileid="230" duration="130"/>
   <frame tileid="240" duration="130"/>
   <frame tileid="384" duration="130"/>
   <frame tileid="970" duration="130"/>
  </animation>
 </tile>
 <tile id="211">
  <animation>
   <frame tileid="211" duration="130"/>
   <frame tileid="221" duration="130"/>
   <frame tileid="231" duration="130"/>
   <frame tileid="241" duration="130"/>
   <frame tileid="385" duration="130"/>
   <frame tileid="971" duration="130"/>
  </animation>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="130"/>
   <frame tileid="222" duration="130"/>
   <frame tileid="232" duration="130"/>
   <frame tileid="242" duration="130"/>
   <frame tileid="386" duration="130"/>
   <frame tileid="972" duration="130"/>
  </animation>
 </tile>
 <tile id="213">
  <animation>
   <frame tileid="213" duration="130"/>
   <frame tileid="223" duration="130"/>
   <frame tileid="233" duration="130"/>
   <frame tileid="243" duration="130"/>
   <frame tileid="387" duration="130"/>
   <frame tileid="973" duration="130"/>
  </animation>
 </tile>
 <tile id="214">
  <animation>
   <frame tileid="214" duration="130"/>
   <frame tileid="224" duration="130"/>
   <frame tileid="234" duration="130"/>
   <frame tileid="244" duration="130"/>
   <frame tileid="388" duration="130"/>
   <frame tileid="974" duration="130"/>
  </animation>
 </tile>
 <tile id="215">
  <animation>
   <frame tileid="215" duration="130"/>
   <frame tileid="225" duration="130"/>
   <frame tileid="235" duration="130"/>
   <frame tileid="245" duration="130"/>
   <frame tileid="389" duration="130"/>
   <frame tileid="975" duration="130"/>
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="130"/>
   <frame tileid="226" duration="130"/>
   <frame tileid="236" duration="130"/>
   <frame tileid="246" duration="130"/>
   <frame tileid="390" duration="130"/>
   <frame tileid="976" duration="130"/>
  </animation>
 </tile>
 <tile id="217">
  <animation>
   <frame tileid="217" duration="130"/>
   <frame tileid="227" duration="130"/>
   <frame tileid="237" duration="130"/>
   <frame tileid="247" duration="130"/>
   <frame tileid="391" duration="130"/>
   <frame tileid="977" duration="130"/>
  </animation>
 </tile>
 <tile id="218">
  <animation>
   <frame tileid="218" duration="130"/>
   <frame tileid="228" duration="130"/>
   <frame tileid="238" duration="130"/>
   <frame tileid="248" duration="130"/>
   <frame tileid="392" duration="130"/>
   <frame tileid="978" duration="130"/>
  </animation>
 </tile>
 <tile id="219">
  <animation>
   <frame tileid="219" duration="130"/>
   <frame tileid="229" duration="130"/>
   <frame tileid="239" duration="130"/>
   <frame tileid="249" duration="130"/>
   <frame tileid="393" duration="130"/>
   <frame tileid="979" duration="130"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="130"/>
   <frame tileid="284" duration="130"/>
   <frame tileid="294" duration="130"/>
   <frame tileid="304" duration="130"/>
   <frame tileid="448" duration="130"/>
   <frame tileid="1034" duration="130"/>
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="130"/>
   <frame tileid="285" duration="130"/>
   <frame tileid="295" duration="130"/>
   <frame tileid="305" duration="130"/>
   <frame tileid="449" duration="130"/>
   <frame tileid="1035" duration="130"/>
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="130"/>
   <frame tileid="286" duration="130"/>
   <frame tileid="296" duration="130"/>
   <frame tileid="306" duration="130"/>
   <frame tileid="450" duration="130"/>
   <frame tileid="1036" duration="130"/>
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="277" duration="130"/>
   <frame tileid="287" duration="130"/>
   <frame tileid="297" duration="130"/>
   <frame tileid="307" duration="130"/>
   <frame tileid="451" duration="130"/>
   <frame tileid="1037" duration="130"/>
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="278" duration="130"/>
   <frame tileid="288" duration="130"/>
   <frame tileid="298" duration="130"/>
   <frame tileid="308" duration="130"/>
   <frame tileid="452" duration="130"/>
   <frame tileid="1038" duration="130"/>
  </animation>
 </tile>
 <tile id="279">
  <animation>
   <frame tileid="279" duration="130"/>
   <frame tileid="289" duration="130"/>
   <frame tileid="299" duration="130"/>
   <frame tileid="309" duration="130"/>
   <frame tileid="453" duration="130"/>
   <frame tileid="1039" duration="130"/>
  </animation>
 </tile>
 <tile id="280">
  <animation>
   <frame tileid="280" duration="130"/>
   <frame tileid="290" duration="130"/>
   <frame tileid="300" duration="130"/>
   <frame tileid="310" duration="130"/>
   <frame tileid="454" duration="130"/>
   <frame tileid="1040" duration="130"/>
  </animation>
 </tile>
 <tile id="281">
  <animation>
   <frame tileid="281" duration="130"/>
   <frame tileid="291" duration="130"/>
   <frame tileid="301" duration="130"/>
   <frame tileid="311" duration="130"/>
   <frame tileid="455" duration="130"/>
   <frame tileid="1041" duration="130"/>
  </animation>
 </tile>
 <tile id="282">
  <animation>
   <frame tileid="282" duration="130"/>
   <frame tileid="292" duration="130"/>
   <frame tileid="302" duration="130"/>
   <frame tileid="312" duration="130"/>
   <frame tileid="456" duration="130"/>
   <frame tileid="1042" duration="130"/>
  </animation>
 </tile>
 <tile id="314" type="wall"/>
 <tile id="315" type="wall"/>
 <tile id="316" type="wall"/>
 <tile id="317" type="wall"/>
 <tile id="318" type="wall"/>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="130"/>
   <frame tileid="349" duration="130"/>
   <frame tileid="359" duration="130"/>
   <frame tileid="369" duration="130"/>
   <frame tileid="513" duration="130"/>
   <frame tileid="1099" duration="130"/>
  </animation>
 </tile>
 <tile id="340">
  <animation>
   <frame tileid="340" duration="130"/>
   <frame tileid="350" duration="130"/>
   <frame tileid="360" duration="130"/>
   <frame tileid="370" duration="130"/>
   <frame tileid="514" duration="130"/>
   <frame tileid="1100" duration="130"/>
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="130"/>
   <frame tileid="351" duration="130"/>
   <frame tileid="361" duration="130"/>
   <frame tileid="371" duration="130"/>
   <frame tileid="515" duration="130"/>
   <frame tileid="1101" duration="130"/>
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="130"/>
   <frame tileid="352" duration="130"/>
   <frame tileid="362" duration="130"/>
   <frame tileid="372" duration="130"/>
   <frame tileid="516" duration="130"/>
   <frame tileid="1102" duration="130"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="130"/>
   <frame tileid="353" duration="130"/>
   <frame tileid="363" duration="130"/>
   <frame tileid="373" duration="130"/>
   <frame tileid="517" duration="130"/>
   <frame tileid="1103" duration="130"/>
  </animation>
 </tile>
 <tile id="344">
  <animation>
   <frame tileid="344" duration="130"/>
   <frame tileid="354" duration="130"/>
   <frame tileid="364" duration="130"/>
   <frame tileid="374" duration="130"/>
   <frame tileid="518" duration="130"/>
   <frame tileid="1104" duration="130"/>
  </animation>
 </tile>
 <tile id="345">
  <animation>
   <frame tileid="345" duration="130"/>
   <frame tileid="355" duration="130"/>
   <frame tileid="365" duration="130"/>
   <frame tileid="375" duration="130"/>
   <frame tileid="519" duration="130"/>
   <frame tileid="1105" duration="130"/>
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="130"/>
   <frame tileid="356" duration="130"/>
   <frame tileid="366" duration="130"/>
   <frame tileid="376" duration="130"/>
   <frame tileid="520" duration="130"/>
   <frame tileid="1106" duration="130"/>
  </animation>
 </tile>
 <tile id="378" type="wall"/>
 <tile id="379" type="wall"/>
 <tile id="380" type="wall"/>
 <tile id="381" type="wall"/>
 <tile id="382" type="wall"/>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="130"/>
   <frame tileid="413" duration="130"/>
   <frame tileid="423" duration="130"/>
   <frame tileid="433" duration="130"/>
   <frame tileid="577" duration="130"/>
   <frame tileid="1163" duration="130"/>
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="130"/>
   <frame tileid="414" duration="130"/>
   <frame tileid="424" duration="130"/>
   <frame tileid="434" duration="130"/>
   <frame tileid="578" duration="130"/>
   <frame tileid="1164" duration="130"/>
  </animation>
 </tile>
 <tile id="405">
  <animation>
   <frame tileid="405" duration="130"/>
   <frame tileid="415" duration="130"/>
   <frame tileid="425" duration="130"/>
   <frame tileid="435" duration="130"/>
   <frame tileid="579" duration="130"/>
   <frame tileid="1165" duration="130"/>
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="130"/>
   <frame tileid="416" duration="130"/>
   <frame tileid="426" duration="130"/>
   <frame tileid="436" duration="130"/>
   <frame tileid="580" duration="130"/>
   <frame tileid="1166" duration="130"/>
  </animation>
 </tile>
 <tile id="407">
  <animation>
   <frame tileid="407" duration="130"/>
   <frame tileid="417" duration="130"/>
   <frame tileid="427" duration="130"/>
   <frame tileid="437" duration="130"/>
   <frame tileid="581" duration="130"/>
   <frame tileid="1167" duration="130"/>
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="130"/>
   <frame tileid="418" duration="130"/>
   <frame tileid="428" duration="130"/>
   <frame tileid="438" duration="130"/>
   <frame tileid="582" duration="130"/>
   <frame tileid="1168" duration="130"/>
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="130"/>
   <frame tileid="419" duration="130"/>
   <frame tileid="429" duration="130"/>
   <frame tileid="439" duration="130"/>
   <frame tileid="583" duration="130"/>
   <frame tileid="1169" duration="130"/>
  </animation>
 </tile>
 <tile id="442" type="wall"/>
 <tile id="443" type="wall"/>
 <tile id="444" type="wall"/>
 <tile id="445" type="wall"/>
 <tile id="446" type="wall"/>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall"/>
 <tile id="461" type="wall"/>
 <tile id="462" type="wall"/>
 <tile id="463" type="wall"/>
 <tile id="464" type="wall"/>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="130"/>
   <frame tileid="477" duration="130"/>
   <frame tileid="487" duration="130"/>
   <frame tileid="497" duration="130"/>
   <frame tileid="641" duration="130"/>
   <frame tileid="1227" duration="130"/>
  </animation>
 </tile>
 <tile id="468">
  <animation>
   <frame tileid="468" duration="130"/>
   <frame tileid="478" duration="130"/>
   <frame tileid="488" duration="130"/>
   <frame tileid="498" duration="130"/>
   <frame tileid="642" duration="130"/>
   <frame tileid="1228" duration="130"/>
  </animation>
 </tile>
 <tile id="469">
  <animation>
   <frame tileid="469" duration="130"/>
   <frame tileid="479" duration="130"/>
   <frame tileid="489" duration="130"/>
   <frame tileid="499" duration="130"/>
   <frame tileid="643" duration="130"/>
   <frame tileid="1229" duration="130"/>
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="130"/>
   <frame tileid="480" duration="130"/>
   <frame tileid="490" duration="130"/>
   <frame tileid="500" duration="130"/>
   <frame tileid="644" duration="130"/>
   <frame tileid="1230" duration="130"/>
  </animation>
 </tile>
 <tile id="471">
  <animation>
   <frame tileid="471" duration="130"/>
   <frame tileid="481" duration="130"/>
   <frame tileid="491" duration="130"/>
   <frame tileid="501" duration="130"/>
   <frame tileid="645" duration="130"/>
   <frame tileid="1231" duration="130"/>
  </animation>
 </tile>
 <tile id="472">
  <animation>
   <frame tileid="472" duration="130"/>
   <frame tileid="482" duration="130"/>
   <frame tileid="492" duration="130"/>
   <frame tileid="502" duration="130"/>
   <frame tileid="646" duration="130"/>
   <frame tileid="1232" duration="130"/>
  </animation>
 </tile>
 <tile id="473">
  <animation>
   <frame tileid="473" duration="130"/>
   <frame tileid="483" duration="130"/>
   <frame tileid="493" duration="130"/>
   <frame tileid="503" duration="130"/>
   <frame tileid="647" duration="130"/>
   <frame tileid="1233" duration="130"/>
  </animation>
 </tile>
 <tile id="522" type="wall"/>
 <tile id="523" type="wall"/>
 <tile id="524" type="wall"/>
 <tile id="525" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="532">
  <animation>
   <frame tileid="532" duration="130"/>
   <frame tileid="542" duration="130"/>
   <frame tileid="552" duration="130"/>
   <frame tileid="562" duration="130"/>
   <frame tileid="706" duration="130"/>
   <frame tileid="1292" duration="130"/>
  </animation>
 </tile>
 <tile id="533">
  <animation>
   <frame tileid="533" duration="130"/>
   <frame tileid="543" duration="130"/>
   <frame tileid="553" duration="130"/>
   <frame tileid="563" duration="130"/>
   <frame tileid="707" duration="130"/>
   <frame tileid="1293" duration="130"/>
  </animation>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="130"/>
   <frame tileid="544" duration="130"/>
   <frame tileid="554" duration="130"/>
   <frame tileid="564" duration="130"/>
   <frame tileid="708" duration="130"/>
   <frame tileid="1294" duration="130"/>
  </animation>
 </tile>
 <tile id="535">
  <animation>
   <frame tileid="535" duration="130"/>
   <frame tileid="545" duration="130"/>
   <frame tileid="555" duration="130"/>
   <frame tileid="565" duration="130"/>
   <frame tileid="709" duration="130"/>
   <frame tileid="1295" duration="130"/>
  </animation>
 </tile>
 <tile id="536">
  <animation>
   <frame tileid="536" duration="130"/>
   <frame tileid="546" duration="130"/>
   <frame tileid="556" duration="130"/>
   <frame tileid="566" duration="130"/>
   <frame tileid="710" duration="130"/>
   <frame tileid="1296" duration="130"/>
  </animation>
 </tile>
 <tile id="537">
  <animation>
   <frame tileid="537" duration="130"/>
   <frame tileid="547" duration="130"/>
   <frame tileid="557" duration="130"/>
   <frame tileid="567" duration="130"/>
   <frame tileid="711" duration="130"/>
   <frame tileid="1297" duration="130"/>
  </animation>
 </tile>
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="589" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="591" type="wall"/>
 <tile id="592" type="wall"/>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="130"/>
   <frame tileid="606" duration="130"/>
   <frame tileid="616" duration="130"/>
   <frame tileid="626" duration="130"/>
   <frame tileid="770" duration="130"/>
   <frame tileid="1356" duration="130"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="130"/>
   <frame tileid="607" duration="130"/>
   <frame tileid="617" duration="130"/>
   <frame tileid="627" duration="130"/>
   <frame tileid="771" duration="130"/>
   <frame tileid="1357" duration="130"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="130"/>
   <frame tileid="608" duration="130"/>
   <frame tileid="618" duration="130"/>
   <frame tileid="628" duration="130"/>
   <frame tileid="772" duration="130"/>
   <frame tileid="1358" duration="130"/>
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="661" duration="130"/>
   <frame tileid="671" duration="130"/>
   <frame tileid="681" duration="130"/>
   <frame tileid="691" duration="130"/>
   <frame tileid="835" duration="130"/>
   <frame tileid="1421" duration="130"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="130"/>
   <frame tileid="672" duration="130"/>
   <frame tileid="682" duration="130"/>
   <frame tileid="692" duration="130"/>
   <frame tileid="836" duration="130"/>
   <frame tileid="1422" duration="130"/>
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="130"/>
   <frame tileid="673" duration="130"/>
   <frame tileid="683" duration="130"/>
   <frame tileid="693" duration="130"/>
   <frame tileid="837" duration="130"/>
   <frame tileid="1423" duration="130"/>
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="130"/>
   <frame tileid="674" duration="130"/>
   <frame tileid="684" duration="130"/>
   <frame tileid="694" duration="130"/>
   <frame tileid="838" duration="130"/>
   <frame tileid="1424" duration="130"/>
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="130"/>
   <frame tileid="737" duration="130"/>
   <frame tileid="747" duration="130"/>
   <frame tileid="757" duration="130"/>
   <frame tileid="901" duration="130"/>
   <frame tileid="1487" duration="130"/>
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="170"/>
   <frame tileid="1394" duration="170"/>
   <frame tileid="1539" duration="170"/>
   <frame tileid="1811" duration="170"/>
  </animation>
 </tile>
 <tile id="819">
  <animation>
   <frame tileid="819" duration="170"/>
   <frame tileid="1395" duration="170"/>
   <frame tileid="1540" duration="170"/>
   <frame tileid="1812" duration="170"/>
  </animation>
 </tile>
 <tile id="821">
  <animation>
   <frame tileid="821" duration="170"/>
   <frame tileid="1397" duration="170"/>
   <frame tileid="1542" duration="170"/>
   <frame tileid="1814" duration="170"/>
  </animation>
 </tile>
 <tile id="824">
  <animation>
   <frame tileid="824" duration="170"/>
   <frame tileid="1400" duration="170"/>
   <frame tileid="1545" duration="170"/>
   <frame tileid="1817" duration="170"/>
  </animation>
 </tile>
 <tile id="826">
  <animation>
   <frame tileid="826" duration="170"/>
   <frame tileid="1402" duration="170"/>
   <frame tileid="1547" duration="170"/>
   <frame tileid="1819" duration="170"/>
  </animation>
 </tile>
 <tile id="827">
  <animation>
   <frame tileid="827" duration="170"/>
   <frame tileid="1403" duration="170"/>
   <frame tileid="1548" duration="170"/>
   <frame tileid="1820" duration="170"/>
  </animation>
 </tile>
 <tile id="882">
  <animation>
   <frame tileid="882" duration="170"/>
   <frame tileid="1458" duration="170"/>
   <frame tileid="1603" duration="170"/>
   <frame tileid="1875" duration="170"/>
  </animation>
 </tile>
 <tile id="883">
  <animation>
   <frame tileid="883" duration="170"/>
   <frame tileid="1459" duration="170"/>
   <frame tileid="1604" duration="170"/>
   <frame tileid="1876" duration="170"/>
  </animation>
 </tile>
 <tile id="885">
  <animation>
   <frame tileid="885" duration="170"/>
   <frame tileid="1461" duration="170"/>
   <frame tileid="1606" duration="170"/>
   <frame tileid="1878" duration="170"/>
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="170"/>
   <frame tileid="1464" duration="170"/>
   <frame tileid="1609" duration="170"/>
   <frame tileid="1881" duration="170"/>
  </animation>
 </tile>
 <tile id="890">
  <animation>
   <frame tileid="890" duration="170"/>
   <frame tileid="1466" duration="170"/>
   <frame tileid="1611" duration="170"/>
   <frame tileid="1883" duration="170"/>
  </animation>
 </tile>
 <tile id="891">
  <animation>
   <frame tileid="891" duration="170"/>
   <frame tileid="1467" duration="170"/>
   <frame tileid="1612" duration="170"/>
   <frame tileid="1884" duration="170"/>
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="170"/>
   <frame tileid="1522" duration="170"/>
   <frame tileid="1667" duration="170"/>
   <frame tileid="1939" duration="170"/>
  </animation>
 </tile>
 <tile id="947">
  <animation>
   <frame tileid="947" duration="170"/>
   <frame tileid="1523" duration="170"/>
   <frame tileid="1668" duration="170"/>
   <frame tileid="1940" duration="170"/>
  </animation>
 </tile>
 <tile id="949">
  <animation>
   <frame tileid="949" duration="170"/>
   <frame tileid="1525" duration="170"/>
   <frame tileid="1670" duration="170"/>
   <frame tileid="1942" duration="170"/>
  </animation>
 </tile>
 <tile id="950">
  <animation>
   <frame tileid="950" duration="170"/>
   <frame tileid="1526" duration="170"/>
   <frame tileid="1671" duration="170"/>
   <frame tileid="1943" duration="170"/>
  </animation>
 </tile>
 <tile id="951">
  <animation>
   <frame tileid="951" duration="170"/>
   <frame tileid="1527" duration="170"/>
   <frame tileid="1672" duration="170"/>
   <frame tileid="1944" duration="170"/>
  </animation>
 </tile>
 <tile id="952">
  <animation>
   <frame tileid="952" duration="170"/>
   <frame tileid="1528" duration="170"/>
   <frame tileid="1673" duration="170"/>
   <frame tileid="1945" duration="170"/>
  </animation>
 </tile>
 <tile id="954">
  <animation>
   <frame tileid="954" duration="170"/>
   <frame tileid="1530" duration="170"/>
   <frame tileid="1675" duration="170"/>
   <frame tileid="1947" duration="170"/>
  </animation>
 </tile>
 <tile id="955">
  <animation>
   <frame tileid="955" duration="170"/>
   <frame tileid="1531" duration="170"/>
   <frame tileid="1676" duration="170"/>
   <frame tileid="1948" duration="170"/>
  </animation>
 </tile>
 <tile id="1007">
  <animation>
   <frame tileid="1007" duration="170"/>
   <frame tileid="1583" duration="170"/>
   <frame tileid="1728" duration="170"/>
   <frame tileid="2000" duration="170"/>
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="170"/>
   <frame tileid="1584" duration="170"/>
   <frame tileid="1729" duration="170"/>
   <frame tileid="2001" duration="170"/>
  </animation>
 </tile>
 <tile id="1009">
  <animation>
   <frame tileid="1009" duration="170"/>
   <frame tileid="1585" duration="170"/>
   <frame tileid="1730" duration="170"/>
   <frame tileid="2002" duration="170"/>
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="170"/>
   <frame tileid="1586" duration="170"/>
   <frame tileid="1731" duration="170"/>
   <frame tileid="2003" duration="170"/>
  </animation>
 </tile>
 <tile id="1011">
  <animation>
   <frame tileid="1011" duration="170"/>
   <frame tileid="1587" duration="170"/>
   <frame tileid="1732" duration="170"/>
   <frame tileid="2004" duration="170"/>
  </animation>
 </tile>
 <tile id="1012">
  <animation>
   <frame tileid="1012" duration="170"/>
   <frame tileid="1588" duration="170"/>
   <frame tileid="1733" duration="170"/>
   <frame tileid="2005" duration="170"/>
  </animation>
 </tile>
 <tile id="1013">
  <animation>
   <frame tileid="1013" duration="170"/>
   <frame tileid="1589" duration="170"/>
   <frame tileid="1734" duration="170"/>
   <frame tileid="2006" duration="170"/>
  </animation>
 </tile>
 <tile id="1014">
  <animation>
   <frame tileid="1014" duration="170"/>
   <frame tileid="1590" duration="170"/>
   <frame tileid="1735" duration="170"/>
   <frame tileid="2007" duration="170"/>
  </animation>
 </tile>
 <tile id="1015">
  <animation>
   <frame tileid="1015" duration="170"/>
   <frame tileid="1591" duration="170"/>
   <frame tileid="1736" duration="170"/>
   <frame tileid="2008" duration="170"/>
  </animation>
 </tile>
 <tile id="1016">
  <animation>
   <frame tileid="1016" duration="170"/>
   <frame tileid="1592" duration="170"/>
   <frame tileid="1737" duration="170"/>
   <frame tileid="2009" duration="170"/>
  </animation>
 </tile>
 <tile id="1017">
  <animation>
   <frame tileid="1017" duration="170"/>
   <frame tileid="1593" duration="170"/>
   <frame tileid="1738" duration="170"/>
   <frame tileid="2010" duration="170"/>
  </animation>
 </tile>
 <tile id="1018">
  <animation>
   <frame tileid="1018" duration="170"/>
   <frame tileid="1594" duration="170"/>
   <frame tileid="1739" duration="170"/>
   <frame tileid="2011" duration="170"/>
  </animation>
 </tile>
 <tile id="1019">
  <animation>
   <frame tileid="1019" duration="170"/>
   <frame tileid="1595" duration="170"/>
   <frame tileid="1740" duration="170"/>
   <frame tileid="2012" duration="170"/>
  </animation>
 </tile>
 <tile id="1020">
  <animation>
   <frame tileid="1020" duration="170"/>
   <frame tileid="1596" duration="170"/>
   <frame tileid="1741" duration="170"/>
   <frame tileid="2013" duration="170"/>
  </animation>
 </tile>
 <tile id="1021">
  <animation>
   <frame tileid="1021" duration="170"/>
   <frame tileid="1597" duration="170"/>
   <frame tileid="1742" duration="170"/>
   <frame tileid="2014" duration="170"/>
  </animation>
 </tile>
 <tile id="1022">
  <animation>
   <frame tileid="1022" duration="170"/>
   <frame tileid="1598" duration="170"/>
   <frame tileid="1743" duration="170"/>
   <frame tileid="2015" duration="170"/>
  </animation>
 </tile>
 <tile id="1071">
  <animation>
   <frame tileid="1071" duration="170"/>
   <frame tileid="1647" duration="170"/>
   <frame tileid="1792" duration="170"/>
   <frame tileid="2064" duration="170"/>
  </animation>
 </tile>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="170"/>
   <frame tileid="1648" duration="170"/>
   <frame tileid="1793" duration="170"/>
   <frame tileid="2065" duration="170"/>
  </animation>
 </tile>
 <tile id="1073" type="wall">
  <animation>
   <frame tileid="1073" duration="170"/>
   <frame tileid="1649" duration="170"/>
   <frame tileid="1794" duration="170"/>
   <frame tileid="2066" duration="170"/>
  </animation>
 </tile>
 <tile id="1074" type="wall">
  <animation>
   <frame tileid="1074" duration="170"/>
   <frame tileid="1650" duration="170"/>
   <frame tileid="1795" duration="170"/>
   <frame tileid="2067" duration="170"/>
  </animation>
 </tile>
 <tile id="1075" type="wall">
  <animation>
   <frame tileid="1075" duration="170"/>
   <frame tileid="1651" duration="170"/>
   <frame tileid="1796" duration="170"/>
   <frame tileid="2068" duration="170"/>
  </animation>
 </tile>
 <tile id="1076" type="wall">
  <animation>
   <frame tileid="1076" duration="170"/>
   <frame tileid="1652" duration="170"/>
   <frame tileid="1797" duration="170"/>
   <frame tileid="2069" duration="170"/>
  </animation>
 </tile>
 <tile id="1077" type="wall">
  <animation>
   <frame tileid="1077" duration="170"/>
   <frame tileid="1653" duration="170"/>
   <frame tileid="1798" duration="170"/>
   <frame tileid="2070" duration="170"/>
  </animation>
 </tile>
 <tile id="1078" type="wall">
  <animation>
   <frame tileid="1078" duration="170"/>
   <frame tileid="1654" duration="170"/>
   <frame tileid="1799" duration="170"/>
   <frame tileid="2071" duration="170"/>
  </animation>
 </tile>
 <tile id="1079" type="wall">
  <animation>
   <frame tileid="1079" duration="170"/>
   <frame tileid="1655" duration="170"/>
   <frame tileid="1800" duration="170"/>
   <frame tileid="2072" duration="170"/>
  </animation>
 </tile>
 <tile id="1080" type="wall">
  <animation>
   <frame tileid="1080" duration="170"/>
   <frame tileid="1656" duration="170"/>
   <frame tileid="1801" duration="170"/>
   <frame tileid="2073" duration="170"/>
  </animation>
 </tile>
 <tile id="1081" type="wall">
  <animation>
   <frame tileid="1081" duration="170"/>
   <frame tileid="1657" duration="170"/>
   <frame tileid="1802" duration="170"/>
   <frame tileid="2074" duration="170"/>
  </animation>
 </tile>
 <tile id="1082" type="wall">
  <animation>
   <frame tileid="1082" duration="170"/>
   <frame tileid="1658" duration="170"/>
   <frame tileid="1803" duration="170"/>
   <frame tileid="2075" duration="170"/>
  </animation>
 </tile>
 <tile id="1083" type="wall">
  <animation>
   <frame tileid="1083" duration="170"/>
   <frame tileid="1659" duration="170"/>
   <frame tileid="1804" duration="170"/>
   <frame tileid="2076" duration="170"/>
  </animation>
 </tile>
 <tile id="1084" type="wall">
  <animation>
   <frame tileid="1084" duration="170"/>
   <frame tileid="1660" duration="170"/>
   <frame tileid="1805" duration="170"/>
   <frame tileid="2077" duration="170"/>
  </animation>
 </tile>
 <tile id="1085">
  <animation>
   <frame tileid="1085" duration="170"/>
   <frame tileid="1661" duration="170"/>
   <frame tileid="1806" duration="170"/>
   <frame tileid="2078" duration="170"/>
  </animation>
 </tile>
 <tile id="1086">
  <animation>
   <frame tileid="1086" duration="170"/>
   <frame tileid="1662" duration="170"/>
   <frame tileid="1807" duration="170"/>
   <frame tileid="2079" duration="170"/>
  </animation>
 </tile>
 <tile id="1137" type="wall"/>
 <tile id="1138" type="wall">
  <animation>
   <frame tileid="1138" duration="170"/>
   <frame tileid="1714" duration="170"/>
   <frame tileid="1859" duration="170"/>
   <frame tileid="2131" duration="170"/>
  </animation>
 </tile>
 <tile id="1139" type="wall">
  <animation>
   <frame tileid="1139" duration="170"/>
   <frame tileid="1715" duration="170"/>
   <frame tileid="1860" duration="170"/>
   <frame tileid="2132" duration="170"/>
  </animation>
 </tile>
 <tile id="1140" type="wall">
  <animation>
   <frame tileid="1140" duration="170"/>
   <frame tileid="1716" duration="170"/>
   <frame tileid="1861" duration="170"/>
   <frame tileid="2133" duration="170"/>
  </animation>
 </tile>
 <tile id="1141" type="wall">
  <animation>
   <frame tileid="1141" duration="170"/>
   <frame tileid="1717" duration="170"/>
   <frame tileid="1862" duration="170"/>
   <frame tileid="2134" duration="170"/>
  </animation>
 </tile>
 <tile id="1142" type="wall">
  <animation>
   <frame tileid="1142" duration="170"/>
   <frame tileid="1718" duration="170"/>
   <frame tileid="1863" duration="170"/>
   <frame tileid="2135" duration="170"/>
  </animation>
 </tile>
 <tile id="1143" type="wall">
  <animation>
   <frame tileid="1143" duration="170"/>
   <frame tileid="1719" duration="170"/>
   <frame tileid="1864" duration="170"/>
   <frame tileid="2136" duration="170"/>
  </animation>
 </tile>
 <tile id="1144" type="wall">
  <animation>
   <frame tileid="1144" duration="170"/>
   <frame tileid="1720" duration="170"/>
   <frame tileid="1865" duration="170"/>
   <frame tileid="2137" duration="170"/>
  </animation>
 </tile>
 <tile id="1145" type="wall">
  <animation>
   <frame tileid="1145" duration="170"/>
   <frame tileid="1721" duration="170"/>
   <frame tileid="1866" duration="170"/>
   <frame tileid="2138" duration="170"/>
  </animation>
 </tile>
 <tile id="1146" type="wall">
  <animation>
   <frame tileid="1146" duration="170"/>
   <frame tileid="1722" duration="170"/>
   <frame tileid="1867" duration="170"/>
   <frame tileid="2139" duration="170"/>
  </animation>
 </tile>
 <tile id="1147" type="wall">
  <animation>
   <frame tileid="1147" duration="170"/>
   <frame tileid="1723" duration="170"/>
   <frame tileid="1868" duration="170"/>
   <frame tileid="2140" duration="170"/>
  </animation>
 </tile>
 <tile id="1148" type="wall">
  <animation>
   <frame tileid="1148" duration="170"/>
   <frame tileid="1724" duration="170"/>
   <frame tileid="1869" duration="170"/>
   <frame tileid="2141" duration="170"/>
  </animation>
 </tile>
 <tile id="1201" type="wall">
  <animation>
   <frame tileid="1201" duration="170"/>
   <frame tileid="1777" duration="170"/>
   <frame tileid="1922" duration="170"/>
   <frame tileid="2194" duration="170"/>
  </animation>
 </tile>
 <tile id="1202" type="wall">
  <animation>
   <frame tileid="1202" duration="170"/>
   <frame tileid="1778" duration="170"/>
   <frame tileid="1923" duration="170"/>
   <frame tileid="2195" duration="170"/>
  </animation>
 </tile>
 <tile id="1203" type="wall">
  <animation>
   <frame tileid="1203" duration="170"/>
   <frame tileid="1779" duration="170"/>
   <frame tileid="1924" duration="170"/>
   <frame tileid="2196" duration="170"/>
  </animation>
 </tile>
 <tile id="1204" type="wall">
  <animation>
   <frame tileid="1204" duration="170"/>
   <frame tileid="1780" duration="170"/>
   <frame tileid="1925" duration="170"/>
   <frame tileid="2197" duration="170"/>
  </animation>
 </tile>
 <tile id="1205" type="wall">
  <animation>
   <frame tileid="1205" duration="170"/>
   <frame tileid="1781" duration="170"/>
   <frame tileid="1926" duration="170"/>
   <frame tileid="2198" duration="170"/>
  </animation>
 </tile>
 <tile id="1206" type="wall">
  <animation>
   <frame tileid="1206" duration="170"/>
   <frame tileid="1782" duration="170"/>
   <frame tileid="1927" duration="170"/>
   <frame tileid="2199" duration="170"/>
  </animation>
 </tile>
 <tile id="1207" type="wall">
  <animation>
   <frame tileid="1207" duration="170"/>
   <frame tileid="1783" duration="170"/>
   <frame tileid="1928" duration="170"/>
   <frame tileid="2200" duration="170"/>
  </animation>
 </tile>
 <tile id="1208" type="wall">
  <animation>
   <frame tileid="1208" duration="170"/>
   <frame tileid="1784" duration="170"/>
   <frame tileid="1929" duration="170"/>
   <frame tileid="2201" duration="170"/>
  </animation>
 </tile>
 <tile id="1209" type="wall">
  <animation>
   <frame tileid="1209" duration="170"/>
   <frame tileid="1785" duration="170"/>
   <frame tileid="1930" duration="170"/>
   <frame tileid="2202" duration="170"/>
  </animation>
 </tile>
 <tile id="1210" type="wall">
  <animation>
   <frame tileid="1210" duration="170"/>
   <frame tileid="1786" duration="170"/>
   <frame tileid="1931" duration="170"/>
   <frame tileid="2203" duration="170"/>
  </animation>
 </tile>
 <tile id="1211" type="wall">
  <animation>
   <frame tileid="1211" duration="170"/>
   <frame tileid="1787" duration="170"/>
   <frame tileid="1932" duration="170"/>
   <frame tileid="2204" duration="170"/>
  </animation>
 </tile>
 <tile id="1212" type="wall">
  <animation>
   <frame tileid="1212" duration="170"/>
   <frame tileid="1788" duration="170"/>
   <frame tileid="1933" duration="170"/>
   <frame tileid="2205" duration="170"/>
  </animation>
 </tile>
 <tile id="1265" type="wall"/>
 <tile id="1266" type="wall"/>
 <tile id="1267" type="wall"/>
 <tile id="1268" type="wall"/>
 <tile id="1269" type="wall"/>
 <tile id="1270" type="wall"/>
 <tile id="1271" type="wall"/>
 <tile id="1272" type="wall"/>
 <tile id="1273" type="wall"/>
 <tile id="1274" type="wall"/>
 <tile id="1275" type="wall"/>
 <tile id="1276" type="wall"/>
 <tile id="2112">
  <animation>
   <frame tileid="2112" duration="180"/>
   <frame tileid="2118" duration="180"/>
   <frame tileid="2208" duration="180"/>
   <frame tileid="2304" duration="180"/>
  </animation>
 </tile>
 <tile id="2113">
  <animation>
   <frame tileid="2113" duration="180"/>
   <frame tileid="2119" duration="180"/>
   <frame tileid="2209" duration="180"/>
   <frame tileid="2305" duration="180"/>
  </animation>
 </tile>
 <tile id="2114">
  <animation>
   <frame tileid="2114" duration="180"/>
   <frame tileid="2120" duration="180"/>
   <frame tileid="2210" duration="180"/>
   <frame tileid="2306" duration="180"/>
  </animation>
 </tile>
 <tile id="2115">
  <animation>
   <frame tileid="2115" duration="180"/>
   <frame tileid="2121" duration="180"/>
   <frame tileid="2211" duration="180"/>
   <frame tileid="2307" duration="180"/>
  </animation>
 </tile>
 <tile id="2116">
  <animation>
   <frame tileid="2116" duration="180"/>
   <frame tileid="2122" duration="180"/>
   <frame tileid="2212" duration="180"/>
   <frame tileid="2308" duration="180"/>
  </animation>
 </tile>
 <tile id="2117">
  <animation>
   <frame tileid="2117" duration="180"/>
   <frame tileid="2123" duration="180"/>
   <frame tileid="2213" duration="180"/>
   <frame tileid="2309" duration="180"/>
  </animation>
 </tile>
 <tile id="2176">
  <animation>
   <frame tileid="2176" duration="180"/>
   <frame tileid="2182" duration="180"/>
   <frame tileid="2272" duration="180"/>
   <frame tileid="2368" duration="180"/>
  </animation>
 </tile>
 <tile id="2177">
  <animation>
   <frame tileid="2177" duration="180"/>
   <frame tileid="2183" duration="180"/>
   <frame tileid="2273" duration="180"/>
   <frame tileid="2369" duration="180"/>
  </animation>
 </tile>
 <tile id="2178">
  <animation>
   <frame tileid="2178" duration="180"/>
   <frame tileid="2184" duration="180"/>
   <frame tileid="2274" duration="180"/>
   <frame tileid="2370" duration="180"/>
  </animation>
 </tile>
 <tile id="2179">
  <animation>
   <frame tileid="2179" duration="180"/>
   <frame tileid="2185" duration="180"/>
   <frame tileid="2275" duration="180"/>
   <frame tileid="2371" duration="180"/>
  </animation>
 </tile>
 <tile id="2180">
  <animation>
   <frame tileid="2180" duration="180"/>
   <frame tileid="2186" duration="180"/>
   <frame tileid="2276" duration="180"/>
   <frame tileid="2372" duration="180"/>
  </animation>
 </tile>
 <tile id="2181">
  <animation>
   <frame tileid="2181" duration="180"/>
   <frame tileid="2187" duration="180"/>
   <frame tileid="2277" duration="180"/>
   <frame tileid="2373" duration="180"/>
  </animation>
 </tile>
 <tile id="2240">
  <animation>
   <frame tileid="2240" duration="180"/>
   <frame tileid="2246" duration="180"/>
   <frame tileid="2336" duration="180"/>
   <frame tileid="2432" duration="180"/>
  </animation>
 </tile>
 <tile id="2241">
  <animation>
   <frame tileid="2241" duration="180"/>
   <frame tileid="2247" duration="180"/>
   <frame tileid="2337" duration="180"/>
   <frame tileid="2433" duration="180"/>
  </animation>
 </tile>
 <tile id="2242">
  <animation>
   <frame tileid="2242" duration="180"/>
   <frame tileid="2248" duration="180"/>
   <frame tileid="2338" duration="180"/>
   <frame tileid="2434" duration="180"/>
  </animation>
 </tile>
 <tile id="2243">
  <animation>
   <frame tileid="2243" duration="180"/>
   <frame tileid="2249" duration="180"/>
   <frame tileid="2339" duration="180"/>
   <frame tileid="2435" duration="180"/>
  </animation>
 </tile>
 <tile id="2244">
  <animation>
   <frame tileid="2244" duration="180"/>
   <frame tileid="2250" duration="180"/>
   <frame tileid="2340" duration="180"/>
   <frame tileid="2436" duration="180"/>
  </animation>
 </tile>
 <tile id="2245">
  <animation>
   <frame tileid="2245" duration="180"/>
   <frame tileid="2251" duration="180"/>
   <frame tileid="2341" duration="180"/>
   <frame tileid="2437" duration="180"/>
  </animation>
 </tile>
</tileset>
