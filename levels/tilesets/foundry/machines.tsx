<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry machines" tilewidth="8" tileheight="8" tilecount="3886" columns="58">
 <image source="../../../charset/level/foundry/machines.png" width="464" height="536"/>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="90"/>
   <frame tileid="19" duration="90"/>
   <frame tileid="700" duration="90"/>
   <frame tileid="715" duration="90"/>
  </animation>
 </tile>
 <tile id="5">
  <animation>
   <frame tileid="5" duration="90"/>
   <frame tileid="20" duration="90"/>
   <frame tileid="701" duration="90"/>
   <frame tileid="716" duration="90"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="90"/>
   <frame tileid="21" duration="90"/>
   <frame tileid="702" duration="90"/>
   <frame tileid="717" duration="90"/>
  </animation>
 </tile>
 <tile id="7">
  <animation>
   <frame tileid="7" duration="90"/>
   <frame tileid="22" duration="90"/>
   <frame tileid="703" duration="90"/>
   <frame tileid="718" duration="90"/>
  </animation>
 </tile>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="90"/>
   <frame tileid="23" duration="90"/>
   <frame tileid="704" duration="90"/>
   <frame tileid="719" duration="90"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="90"/>
   <frame tileid="24" duration="90"/>
   <frame tileid="705" duration="90"/>
   <frame tileid="720" duration="90"/>
  </animation>
 </tile>
 <tile id="10">
  <animation>
   <frame tileid="10" duration="90"/>
   <frame tileid="25" duration="90"/>
   <frame tileid="706" duration="90"/>
   <frame tileid="721" duration="90"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="90"/>
   <frame tileid="75" duration="90"/>
   <frame tileid="756" duration="90"/>
   <frame tileid="771" duration="90"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="90"/>
   <frame tileid="76" duration="90"/>
   <frame tileid="757" duration="90"/>
   <frame tileid="772" duration="90"/>
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="62" duration="90"/>
   <frame tileid="77" duration="90"/>
   <frame tileid="758" duration="90"/>
   <frame tileid="773" duration="90"/>
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="90"/>
   <frame tileid="78" duration="90"/>
   <frame tileid="759" duration="90"/>
   <frame tileid="774" duration="90"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="90"/>
   <frame tileid="79" duration="90"/>
   <frame tileid="760" duration="90"/>
   <frame tileid="775" duration="90"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="90"/>
   <frame tileid="80" duration="90"/>
   <frame tileid="761" duration="90"/>
   <frame tileid="776" duration="90"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="90"/>
   <frame tileid="81" duration="90"/>
   <frame tileid="762" duration="90"/>
   <frame tileid="777" duration="90"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="90"/>
   <frame tileid="82" duration="90"/>
   <frame tileid="763" duration="90"/>
   <frame tileid="778" duration="90"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="90"/>
   <frame tileid="83" duration="90"/>
   <frame tileid="764" duration="90"/>
   <frame tileid="779" duration="90"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="90"/>
   <frame tileid="133" duration="90"/>
   <frame tileid="814" duration="90"/>
   <frame tileid="829" duration="90"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="90"/>
   <frame tileid="134" duration="90"/>
   <frame tileid="815" duration="90"/>
   <frame tileid="830" duration="90"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="90"/>
   <frame tileid="136" duration="90"/>
   <frame tileid="817" duration="90"/>
   <frame tileid="832" duration="90"/>
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="90"/>
   <frame tileid="137" duration="90"/>
   <frame tileid="818" duration="90"/>
   <frame tileid="833" duration="90"/>
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="90"/>
   <frame tileid="138" duration="90"/>
   <frame tileid="819" duration="90"/>
   <frame tileid="834" duration="90"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="90"/>
   <frame tileid="139" duration="90"/>
   <frame tileid="820" duration="90"/>
   <frame tileid="835" duration="90"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="90"/>
   <frame tileid="141" duration="90"/>
   <frame tileid="822" duration="90"/>
   <frame tileid="837" duration="90"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="190"/>
   <frame tileid="154" duration="190"/>
   <frame tileid="161" duration="190"/>
   <frame tileid="168" duration="190"/>
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="148" duration="190"/>
   <frame tileid="155" duration="190"/>
   <frame tileid="162" duration="190"/>
   <frame tileid="169" duration="190"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="190"/>
   <frame tileid="156" duration="190"/>
   <frame tileid="163" duration="190"/>
   <frame tileid="170" duration="190"/>
  </animation>
 </tile>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="190"/>
   <frame tileid="157" duration="190"/>
   <frame tileid="164" duration="190"/>
   <frame tileid="171" duration="190"/>
  </animation>
 </tile>
 <tile id="174" type="wall"/>
 <tile id="175" type="wall"/>
 <tile id="176" type="wall"/>
 <tile id="177" type="wall"/>
 <tile id="178" type="wall">
  <animation>
   <frame tileid="178" duration="90"/>
   <frame tileid="193" duration="90"/>
   <frame tileid="874" duration="90"/>
   <frame tileid="889" duration="90"/>
  </animation>
 </tile>
 <tile id="179" type="wall">
  <animation>
   <frame tileid="179" duration="90"/>
   <frame tileid="194" duration="90"/>
   <frame tileid="875" duration="90"/>
   <frame tileid="890" duration="90"/>
  </animation>
 </tile>
 <tile id="180" type="wall">
  <animation>
   <frame tileid="180" duration="90"/>
   <frame tileid="195" duration="90"/>
   <frame tileid="876" duration="90"/>
   <frame tileid="891" duration="90"/>
  </animation>
 </tile>
 <tile id="181" type="wall">
  <animation>
   <frame tileid="181" duration="90"/>
   <frame tileid="196" duration="90"/>
   <frame tileid="877" duration="90"/>
   <frame tileid="892" duration="90"/>
  </animation>
 </tile>
 <tile id="182" type="wall">
  <animation>
   <frame tileid="182" duration="90"/>
   <frame tileid="197" duration="90"/>
   <frame tileid="878" duration="90"/>
   <frame tileid="893" duration="90"/>
  </animation>
 </tile>
 <tile id="183" type="wall">
  <animation>
   <frame tileid="183" duration="90"/>
   <frame tileid="198" duration="90"/>
   <frame tileid="879" duration="90"/>
   <frame tileid="894" duration="90"/>
  </animation>
 </tile>
 <tile id="184" type="wall"/>
 <tile id="185" type="wall"/>
 <tile id="186" type="wall"/>
 <tile id="187" type="wall"/>
 <tile id="205">
  <animation>
   <frame tileid="205" duration="190"/>
   <frame tileid="212" duration="190"/>
   <frame tileid="219" duration="190"/>
   <frame tileid="226" duration="190"/>
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="190"/>
   <frame tileid="213" duration="190"/>
   <frame tileid="220" duration="190"/>
   <frame tileid="227" duration="190"/>
  </animation>
 </tile>
 <tile id="207">
  <animation>
   <frame tileid="207" duration="190"/>
   <frame tileid="214" duration="190"/>
   <frame tileid="221" duration="190"/>
   <frame tileid="228" duration="190"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="190"/>
   <frame tileid="215" duration="190"/>
   <frame tileid="222" duration="190"/>
   <frame tileid="229" duration="190"/>
  </animation>
 </tile>
 <tile id="233" type="wall"/>
 <tile id="234" type="wall"/>
 <tile id="235" type="wall"/>
 <tile id="236" type="wall">
  <animation>
   <frame tileid="236" duration="90"/>
   <frame tileid="251" duration="90"/>
   <frame tileid="932" duration="90"/>
   <frame tileid="947" duration="90"/>
  </animation>
 </tile>
 <tile id="237" type="wall">
  <animation>
   <frame tileid="237" duration="90"/>
   <frame tileid="252" duration="90"/>
   <frame tileid="933" duration="90"/>
   <frame tileid="948" duration="90"/>
  </animation>
 </tile>
 <tile id="238" type="wall">
  <animation>
   <frame tileid="238" duration="90"/>
   <frame tileid="253" duration="90"/>
   <frame tileid="934" duration="90"/>
   <frame tileid="949" duration="90"/>
  </animation>
 </tile>
 <tile id="239" type="wall">
  <animation>
   <frame tileid="239" duration="90"/>
   <frame tileid="254" duration="90"/>
   <frame tileid="935" duration="90"/>
   <frame tileid="950" duration="90"/>
  </animation>
 </tile>
 <tile id="240" type="wall">
  <animation>
   <frame tileid="240" duration="90"/>
   <frame tileid="255" duration="90"/>
   <frame tileid="936" duration="90"/>
   <frame tileid="951" duration="90"/>
  </animation>
 </tile>
 <tile id="241" type="wall">
  <animation>
   <frame tileid="241" duration="90"/>
   <frame tileid="256" duration="90"/>
   <frame tileid="937" duration="90"/>
   <frame tileid="952" duration="90"/>
  </animation>
 </tile>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall"/>
 <tile id="244" type="wall"/>
 <tile id="263">
  <animation>
   <frame tileid="263" duration="190"/>
   <frame tileid="270" duration="190"/>
   <frame tileid="277" duration="190"/>
   <frame tileid="284" duration="190"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="190"/>
   <frame tileid="271" duration="190"/>
   <frame tileid="278" duration="190"/>
   <frame tileid="285" duration="190"/>
  </animation>
 </tile>
 <tile id="265">
  <animation>
   <frame tileid="265" duration="190"/>
   <frame tileid="272" duration="190"/>
   <frame tileid="279" duration="190"/>
   <frame tileid="286" duration="190"/>
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="190"/>
   <frame tileid="273" duration="190"/>
   <frame tileid="280" duration="190"/>
   <frame tileid="287" duration="190"/>
  </animation>
 </tile>
 <tile id="290" type="wall"/>
 <tile id="291" type="wall"/>
 <tile id="292" type="wall"/>
 <tile id="293" type="wall"/>
 <tile id="294" type="wall">
  <animation>
   <frame tileid="294" duration="90"/>
   <frame tileid="309" duration="90"/>
   <frame tileid="990" duration="90"/>
   <frame tileid="1005" duration="90"/>
  </animation>
 </tile>
 <tile id="295" type="wall">
  <animation>
   <frame tileid="295" duration="90"/>
   <frame tileid="310" duration="90"/>
   <frame tileid="991" duration="90"/>
   <frame tileid="1006" duration="90"/>
  </animation>
 </tile>
 <tile id="296" type="wall">
  <animation>
   <frame tileid="296" duration="90"/>
   <frame tileid="311" duration="90"/>
   <frame tileid="992" duration="90"/>
   <frame tileid="1007" duration="90"/>
  </animation>
 </tile>
 <tile id="297" type="wall">
  <animation>
   <frame tileid="297" duration="90"/>
   <frame tileid="312" duration="90"/>
   <frame tileid="993" duration="90"/>
   <frame tileid="1008" duration="90"/>
  </animation>
 </tile>
 <tile id="298" type="wall">
  <animation>
   <frame tileid="298" duration="90"/>
   <frame tileid="313" duration="90"/>
   <frame tileid="994" duration="90"/>
   <frame tileid="1009" duration="90"/>
  </animation>
 </tile>
 <tile id="299" type="wall">
  <animation>
   <frame tileid="299" duration="90"/>
   <frame tileid="314" duration="90"/>
   <frame tileid="995" duration="90"/>
   <frame tileid="1010" duration="90"/>
  </animation>
 </tile>
 <tile id="300" type="wall"/>
 <tile id="301" type="wall"/>
 <tile id="302" type="wall"/>
 <tile id="303" type="wall"/>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="190"/>
   <frame tileid="327" duration="190"/>
   <frame tileid="334" duration="190"/>
   <frame tileid="341" duration="190"/>
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="190"/>
   <frame tileid="328" duration="190"/>
   <frame tileid="335" duration="190"/>
   <frame tileid="342" duration="190"/>
  </animation>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="190"/>
   <frame tileid="329" duration="190"/>
   <frame tileid="336" duration="190"/>
   <frame tileid="343" duration="190"/>
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="190"/>
   <frame tileid="330" duration="190"/>
   <frame tileid="337" duration="190"/>
   <frame tileid="344" duration="190"/>
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="190"/>
   <frame tileid="331" duration="190"/>
   <frame tileid="338" duration="190"/>
   <frame tileid="345" duration="190"/>
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="325" duration="190"/>
   <frame tileid="332" duration="190"/>
   <frame tileid="339" duration="190"/>
   <frame tileid="346" duration="190"/>
  </animation>
 </tile>
 <tile id="349" type="wall"/>
 <tile id="350" type="wall"/>
 <tile id="351" type="wall"/>
 <tile id="352" type="wall">
  <animation>
   <frame tileid="352" duration="90"/>
   <frame tileid="367" duration="90"/>
   <frame tileid="1048" duration="90"/>
   <frame tileid="1063" duration="90"/>
  </animation>
 </tile>
 <tile id="353" type="wall">
  <animation>
   <frame tileid="353" duration="90"/>
   <frame tileid="368" duration="90"/>
   <frame tileid="1049" duration="90"/>
   <frame tileid="1064" duration="90"/>
  </animation>
 </tile>
 <tile id="354" type="wall">
  <animation>
   <frame tileid="354" duration="90"/>
   <frame tileid="369" duration="90"/>
   <frame tileid="1050" duration="90"/>
   <frame tileid="1065" duration="90"/>
  </animation>
 </tile>
 <tile id="355" type="wall">
  <animation>
   <frame tileid="355" duration="90"/>
   <frame tileid="370" duration="90"/>
   <frame tileid="1051" duration="90"/>
   <frame tileid="1066" duration="90"/>
  </animation>
 </tile>
 <tile id="356" type="wall">
  <animation>
   <frame tileid="356" duration="90"/>
   <frame tileid="371" duration="90"/>
   <frame tileid="1052" duration="90"/>
   <frame tileid="1067" duration="90"/>
  </animation>
 </tile>
 <tile id="357" type="wall">
  <animation>
   <frame tileid="357" duration="90"/>
   <frame tileid="372" duration="90"/>
   <frame tileid="1053" duration="90"/>
   <frame tileid="1068" duration="90"/>
  </animation>
 </tile>
 <tile id="358" type="wall"/>
 <tile id="359" type="wall"/>
 <tile id="360" type="wall"/>
 <tile id="378" type="wall"/>
 <tile id="379" type="wall">
  <animation>
   <frame tileid="379" duration="190"/>
   <frame tileid="386" duration="190"/>
   <frame tileid="393" duration="190"/>
   <frame tileid="400" duration="190"/>
  </animation>
 </tile>
 <tile id="380" type="wall">
  <animation>
   <frame tileid="380" duration="190"/>
   <frame tileid="387" duration="190"/>
   <frame tileid="394" duration="190"/>
   <frame tileid="401" duration="190"/>
  </animation>
 </tile>
 <tile id="381" type="wall">
  <animation>
   <frame tileid="381" duration="190"/>
   <frame tileid="388" duration="190"/>
   <frame tileid="395" duration="190"/>
   <frame tileid="402" duration="190"/>
  </animation>
 </tile>
 <tile id="382" type="wall">
  <animation>
   <frame tileid="382" duration="190"/>
   <frame tileid="389" duration="190"/>
   <frame tileid="396" duration="190"/>
   <frame tileid="403" duration="190"/>
  </animation>
 </tile>
 <tile id="383" type="wall">
  <animation>
   <frame tileid="383" duration="190"/>
   <frame tileid="390" duration="190"/>
   <frame tileid="397" duration="190"/>
   <frame tileid="404" duration="190"/>
  </animation>
 </tile>
 <tile id="407" type="wall"/>
 <tile id="408" type="wall"/>
 <tile id="409" type="wall"/>
 <tile id="410" type="wall">
  <animation>
   <frame tileid="410" duration="90"/>
   <frame tileid="425" duration="90"/>
   <frame tileid="1106" duration="90"/>
   <frame tileid="1121" duration="90"/>
  </animation>
 </tile>
 <tile id="411" type="wall">
  <animation>
   <frame tileid="411" duration="90"/>
   <frame tileid="426" duration="90"/>
   <frame tileid="1107" duration="90"/>
   <frame tileid="1122" duration="90"/>
  </animation>
 </tile>
 <tile id="412" type="wall">
  <animation>
   <frame tileid="412" duration="90"/>
   <frame tileid="427" duration="90"/>
   <frame tileid="1108" duration="90"/>
   <frame tileid="1123" duration="90"/>
  </animation>
 </tile>
 <tile id="413" type="wall">
  <animation>
   <frame tileid="413" duration="90"/>
   <frame tileid="428" duration="90"/>
   <frame tileid="1109" duration="90"/>
   <frame tileid="1124" duration="90"/>
  </animation>
 </tile>
 <tile id="414" type="wall">
  <animation>
   <frame tileid="414" duration="90"/>
   <frame tileid="429" duration="90"/>
   <frame tileid="1110" duration="90"/>
   <frame tileid="1125" duration="90"/>
  </animation>
 </tile>
 <tile id="415" type="wall">
  <animation>
   <frame tileid="415" duration="90"/>
   <frame tileid="430" duration="90"/>
   <frame tileid="1111" duration="90"/>
   <frame tileid="1126" duration="90"/>
  </animation>
 </tile>
 <tile id="416" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="418" type="wall"/>
 <tile id="436" type="wall"/>
 <tile id="437" type="wall"/>
 <tile id="438" type="wall"/>
 <tile id="439" type="wall"/>
 <tile id="440" type="wall"/>
 <tile id="441" type="wall"/>
 <tile id="464" type="wall"/>
 <tile id="465" type="wall"/>
 <tile id="466" type="wall"/>
 <tile id="467" type="wall"/>
 <tile id="468" type="wall"/>
 <tile id="469" type="wall">
  <animation>
   <frame tileid="469" duration="90"/>
   <frame tileid="484" duration="90"/>
   <frame tileid="1165" duration="90"/>
   <frame tileid="1180" duration="90"/>
  </animation>
 </tile>
 <tile id="470" type="wall">
  <animation>
   <frame tileid="470" duration="90"/>
   <frame tileid="485" duration="90"/>
   <frame tileid="1166" duration="90"/>
   <frame tileid="1181" duration="90"/>
  </animation>
 </tile>
 <tile id="471" type="wall">
  <animation>
   <frame tileid="471" duration="90"/>
   <frame tileid="486" duration="90"/>
   <frame tileid="1167" duration="90"/>
   <frame tileid="1182" duration="90"/>
  </animation>
 </tile>
 <tile id="472" type="wall">
  <animation>
   <frame tileid="472" duration="90"/>
   <frame tileid="487" duration="90"/>
   <frame tileid="1168" duration="90"/>
   <frame tileid="1183" duration="90"/>
  </animation>
 </tile>
 <tile id="473" type="wall"/>
 <tile id="474" type="wall"/>
 <tile id="475" type="wall"/>
 <tile id="476" type="wall"/>
 <tile id="477" type="wall"/>
 <tile id="494" type="wall"/>
 <tile id="495" type="wall"/>
 <tile id="496" type="wall"/>
 <tile id="497" type="wall"/>
 <tile id="498" type="wall"/>
 <tile id="499" type="wall"/>
 <tile id="522" type="wall"/>
 <tile id="523" type="wall"/>
 <tile id="524" type="wall"/>
 <tile id="525" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="529" type="wall"/>
 <tile id="530" type="wall"/>
 <tile id="531" type="wall"/>
 <tile id="532" type="wall"/>
 <tile id="533" type="wall"/>
 <tile id="534" type="wall"/>
 <tile id="535" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="583" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="585" type="wall"/>
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="588" type="wall"/>
 <tile id="589" type="wall"/>
 <tile id="590" type="wall"/>
 <tile id="591" type="wall"/>
 <tile id="592" type="wall"/>
 <tile id="593" type="wall"/>
 <tile id="611" type="wall"/>
 <tile id="612" type="wall"/>
 <tile id="668" type="wall"/>
 <tile id="669" type="wall"/>
 <tile id="670" type="wall"/>
 <tile id="671" type="wall"/>
 <tile id="726" type="wall"/>
 <tile id="727" type="wall">
  <animation>
   <frame tileid="727" duration="140"/>
   <frame tileid="732" duration="140"/>
   <frame tileid="737" duration="140"/>
   <frame tileid="742" duration="140"/>
  </animation>
 </tile>
 <tile id="728" type="wall">
  <animation>
   <frame tileid="728" duration="140"/>
   <frame tileid="733" duration="140"/>
   <frame tileid="738" duration="140"/>
   <frame tileid="743" duration="140"/>
  </animation>
 </tile>
 <tile id="729" type="wall"/>
 <tile id="784" type="wall"/>
 <tile id="785" type="wall">
  <animation>
   <frame tileid="785" duration="140"/>
   <frame tileid="790" duration="140"/>
   <frame tileid="795" duration="140"/>
   <frame tileid="800" duration="140"/>
  </animation>
 </tile>
 <tile id="786" type="wall">
  <animation>
   <frame tileid="786" duration="140"/>
   <frame tileid="791" duration="140"/>
   <frame tileid="796" duration="140"/>
   <frame tileid="801" duration="140"/>
  </animation>
 </tile>
 <tile id="787" type="wall"/>
 <tile id="843" type="wall">
  <animation>
   <frame tileid="843" duration="140"/>
   <frame tileid="848" duration="140"/>
   <frame tileid="853" duration="140"/>
   <frame tileid="858" duration="140"/>
  </animation>
 </tile>
 <tile id="844" type="wall">
  <animation>
   <frame tileid="844" duration="140"/>
   <frame tileid="849" duration="140"/>
   <frame tileid="854" duration="140"/>
   <frame tileid="859" duration="140"/>
  </animation>
 </tile>
 <tile id="864" type="wall"/>
 <tile id="865" type="wall"/>
 <tile id="866" type="wall"/>
 <tile id="867" type="wall"/>
 <tile id="868" type="wall"/>
 <tile id="869" type="wall"/>
 <tile id="901" type="wall">
  <animation>
   <frame tileid="901" duration="140"/>
   <frame tileid="906" duration="140"/>
   <frame tileid="911" duration="140"/>
   <frame tileid="916" duration="140"/>
  </animation>
 </tile>
 <tile id="902" type="wall">
  <animation>
   <frame tileid="902" duration="140"/>
   <frame tileid="907" duration="140"/>
   <frame tileid="912" duration="140"/>
   <frame tileid="917" duration="140"/>
  </animation>
 </tile>
 <tile id="922" type="wall"/>
 <tile id="923" type="wall"/>
 <tile id="924" type="wall"/>
 <tile id="925" type="wall"/>
 <tile id="926" type="wall"/>
 <tile id="927" type="wall"/>
 <tile id="958">
  <animation>
   <frame tileid="958" duration="140"/>
   <frame tileid="963" duration="140"/>
   <frame tileid="968" duration="140"/>
   <frame tileid="973" duration="140"/>
  </animation>
 </tile>
 <tile id="959" type="wall">
  <animation>
   <frame tileid="959" duration="140"/>
   <frame tileid="964" duration="140"/>
   <frame tileid="969" duration="140"/>
   <frame tileid="974" duration="140"/>
  </animation>
 </tile>
 <tile id="960" type="wall">
  <animation>
   <frame tileid="960" duration="140"/>
   <frame tileid="965" duration="140"/>
   <frame tileid="970" duration="140"/>
   <frame tileid="975" duration="140"/>
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="140"/>
   <frame tileid="966" duration="140"/>
   <frame tileid="971" duration="140"/>
   <frame tileid="976" duration="140"/>
  </animation>
 </tile>
 <tile id="980" type="wall"/>
 <tile id="981" type="wall"/>
 <tile id="982" type="wall"/>
 <tile id="983" type="wall"/>
 <tile id="984" type="wall"/>
 <tile id="985" type="wall"/>
 <tile id="1016" type="wall">
  <animation>
   <frame tileid="1016" duration="140"/>
   <frame tileid="1021" duration="140"/>
   <frame tileid="1026" duration="140"/>
   <frame tileid="1031" duration="140"/>
  </animation>
 </tile>
 <tile id="1017" type="wall">
  <animation>
   <frame tileid="1017" duration="140"/>
   <frame tileid="1022" duration="140"/>
   <frame tileid="1027" duration="140"/>
   <frame tileid="1032" duration="140"/>
  </animation>
 </tile>
 <tile id="1018" type="wall">
  <animation>
   <frame tileid="1018" duration="140"/>
   <frame tileid="1023" duration="140"/>
   <frame tileid="1028" duration="140"/>
   <frame tileid="1033" duration="140"/>
  </animation>
 </tile>
 <tile id="1019" type="wall">
  <animation>
   <frame tileid="1019" duration="140"/>
   <frame tileid="1024" duration="140"/>
   <frame tileid="1029" duration="140"/>
   <frame tileid="1034" duration="140"/>
  </animation>
 </tile>
 <tile id="1039" type="wall"/>
 <tile id="1040" type="wall"/>
 <tile id="1041" type="wall"/>
 <tile id="1132">
  <animation>
   <frame tileid="1132" duration="170"/>
   <frame tileid="1137" duration="170"/>
   <frame tileid="1142" duration="170"/>
   <frame tileid="1147" duration="170"/>
  </animation>
 </tile>
 <tile id="1133" type="wall">
  <animation>
   <frame tileid="1133" duration="170"/>
   <frame tileid="1138" duration="170"/>
   <frame tileid="1143" duration="170"/>
   <frame tileid="1148" duration="170"/>
  </animation>
 </tile>
 <tile id="1134" type="wall">
  <animation>
   <frame tileid="1134" duration="170"/>
   <frame tileid="1139" duration="170"/>
   <frame tileid="1144" duration="170"/>
   <frame tileid="1149" duration="170"/>
  </animation>
 </tile>
 <tile id="1135">
  <animation>
   <frame tileid="1135" duration="170"/>
   <frame tileid="1140" duration="170"/>
   <frame tileid="1145" duration="170"/>
   <frame tileid="1150" duration="170"/>
  </animation>
 </tile>
 <tile id="1190" type="wall">
  <animation>
   <frame tileid="1190" duration="170"/>
   <frame tileid="1195" duration="170"/>
   <frame tileid="1200" duration="170"/>
   <frame tileid="1205" duration="170"/>
  </animation>
 </tile>
 <tile id="1191" type="wall">
  <animation>
   <frame tileid="1191" duration="170"/>
   <frame tileid="1196" duration="170"/>
   <frame tileid="1201" duration="170"/>
   <frame tileid="1206" duration="170"/>
  </animation>
 </tile>
 <tile id="1192" type="wall">
  <animation>
   <frame tileid="1192" duration="170"/>
   <frame tileid="1197" duration="170"/>
   <frame tileid="1202" duration="170"/>
   <frame tileid="1207" duration="170"/>
  </animation>
 </tile>
 <tile id="1193" type="wall">
  <animation>
   <frame tileid="1193" duration="170"/>
   <frame tileid="1198" duration="170"/>
   <frame tileid="1203" duration="170"/>
   <frame tileid="1208" duration="170"/>
  </animation>
 </tile>
 <tile id="1210" type="wall"/>
 <tile id="1211" type="wall"/>
 <tile id="1212" type="wall"/>
 <tile id="1213" type="wall"/>
 <tile id="1214" type="wall"/>
 <tile id="1215" type="wall"/>
 <tile id="1248" type="wall">
  <animation>
   <frame tileid="1248" duration="170"/>
   <frame tileid="1253" duration="170"/>
   <frame tileid="1258" duration="170"/>
   <frame tileid="1263" duration="170"/>
  </animation>
 </tile>
 <tile id="1249" type="wall">
  <animation>
   <frame tileid="1249" duration="170"/>
   <frame tileid="1254" duration="170"/>
   <frame tileid="1259" duration="170"/>
   <frame tileid="1264" duration="170"/>
  </animation>
 </tile>
 <tile id="1250" type="wall">
  <animation>
   <frame tileid="1250" duration="170"/>
   <frame tileid="1255" duration="170"/>
   <frame tileid="1260" duration="170"/>
   <frame tileid="1265" duration="170"/>
  </animation>
 </tile>
 <tile id="1251" type="wall">
  <animation>
   <frame tileid="1251" duration="170"/>
   <frame tileid="1256" duration="170"/>
   <frame tileid="1261" duration="170"/>
   <frame tileid="1266" duration="170"/>
  </animation>
 </tile>
 <tile id="1268" type="wall"/>
 <tile id="1269" type="wall"/>
 <tile id="1270" type="wall"/>
 <tile id="1271" type="wall"/>
 <tile id="1272" type="wall"/>
 <tile id="1273" type="wall"/>
 <tile id="1306" type="wall"/>
 <tile id="1307" type="wall"/>
 <tile id="1308" type="wall"/>
 <tile id="1309" type="wall">
  <animation>
   <frame tileid="1309" duration="170"/>
   <frame tileid="1314" duration="170"/>
   <frame tileid="1319" duration="170"/>
   <frame tileid="1324" duration="170"/>
  </animation>
 </tile>
 <tile id="1327" type="wall"/>
 <tile id="1328" type="wall"/>
 <tile id="1329" type="wall"/>
 <tile id="1330" type="wall"/>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="150"/>
   <frame tileid="1402" duration="150"/>
   <frame tileid="1411" duration="150"/>
   <frame tileid="1420" duration="150"/>
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="150"/>
   <frame tileid="1403" duration="150"/>
   <frame tileid="1412" duration="150"/>
   <frame tileid="1421" duration="150"/>
  </animation>
 </tile>
 <tile id="1395">
  <animation>
   <frame tileid="1395" duration="150"/>
   <frame tileid="1404" duration="150"/>
   <frame tileid="1413" duration="150"/>
   <frame tileid="1422" duration="150"/>
  </animation>
 </tile>
 <tile id="1396">
  <animation>
   <frame tileid="1396" duration="150"/>
   <frame tileid="1405" duration="150"/>
   <frame tileid="1414" duration="150"/>
   <frame tileid="1423" duration="150"/>
  </animation>
 </tile>
 <tile id="1397">
  <animation>
   <frame tileid="1397" duration="150"/>
   <frame tileid="1406" duration="150"/>
   <frame tileid="1415" duration="150"/>
   <frame tileid="1424" duration="150"/>
  </animation>
 </tile>
 <tile id="1398">
  <animation>
   <frame tileid="1398" duration="150"/>
   <frame tileid="1407" duration="150"/>
   <frame tileid="1416" duration="150"/>
   <frame tileid="1425" duration="150"/>
  </animation>
 </tile>
 <tile id="1428" type="wall">
  <animation>
   <frame tileid="1428" duration="160"/>
   <frame tileid="1433" duration="160"/>
   <frame tileid="1438" duration="160"/>
   <frame tileid="1443" duration="160"/>
  </animation>
 </tile>
 <tile id="1429" type="wall">
  <animation>
   <frame tileid="1429" duration="160"/>
   <frame tileid="1434" duration="160"/>
   <frame tileid="1439" duration="160"/>
   <frame tileid="1444" duration="160"/>
  </animation>
 </tile>
 <tile id="1430" type="wall">
  <animation>
   <frame tileid="1430" duration="160"/>
   <frame tileid="1435" duration="160"/>
   <frame tileid="1440" duration="160"/>
   <frame tileid="1445" duration="160"/>
  </animation>
 </tile>
 <tile id="1431" type="wall">
  <animation>
   <frame tileid="1431" duration="160"/>
   <frame tileid="1436" duration="160"/>
   <frame tileid="1441" duration="160"/>
   <frame tileid="1446" duration="160"/>
  </animation>
 </tile>
 <tile id="1450">
  <animation>
   <frame tileid="1450" duration="150"/>
   <frame tileid="1459" duration="150"/>
   <frame tileid="1468" duration="150"/>
   <frame tileid="1477" duration="150"/>
  </animation>
 </tile>
 <tile id="1451">
  <animation>
   <frame tileid="1451" duration="150"/>
   <frame tileid="1460" duration="150"/>
   <frame tileid="1469" duration="150"/>
   <frame tileid="1478" duration="150"/>
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="150"/>
   <frame tileid="1461" duration="150"/>
   <frame tileid="1470" duration="150"/>
   <frame tileid="1479" duration="150"/>
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="150"/>
   <frame tileid="1462" duration="150"/>
   <frame tileid="1471" duration="150"/>
   <frame tileid="1480" duration="150"/>
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="150"/>
   <frame tileid="1463" duration="150"/>
   <frame tileid="1472" duration="150"/>
   <frame tileid="1481" duration="150"/>
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1455" duration="150"/>
   <frame tileid="1464" duration="150"/>
   <frame tileid="1473" duration="150"/>
   <frame tileid="1482" duration="150"/>
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="150"/>
   <frame tileid="1465" duration="150"/>
   <frame tileid="1474" duration="150"/>
   <frame tileid="1483" duration="150"/>
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="150"/>
   <frame tileid="1466" duration="150"/>
   <frame tileid="1475" duration="150"/>
   <frame tileid="1484" duration="150"/>
  </animation>
 </tile>
 <tile id="1486" type="wall">
  <animation>
   <frame tileid="1486" duration="160"/>
   <frame tileid="1491" duration="160"/>
   <frame tileid="1496" duration="160"/>
   <frame tileid="1501" duration="160"/>
  </animation>
 </tile>
 <tile id="1487" type="wall">
  <animation>
   <frame tileid="1487" duration="160"/>
   <frame tileid="1492" duration="160"/>
   <frame tileid="1497" duration="160"/>
   <frame tileid="1502" duration="160"/>
  </animation>
 </tile>
 <tile id="1488" type="wall">
  <animation>
   <frame tileid="1488" duration="160"/>
   <frame tileid="1493" duration="160"/>
   <frame tileid="1498" duration="160"/>
   <frame tileid="1503" duration="160"/>
  </animation>
 </tile>
 <tile id="1489" type="wall">
  <animation>
   <frame tileid="1489" duration="160"/>
   <frame tileid="1494" duration="160"/>
   <frame tileid="1499" duration="160"/>
   <frame tileid="1504" duration="160"/>
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1508" duration="150"/>
   <frame tileid="1517" duration="150"/>
   <frame tileid="1526" duration="150"/>
   <frame tileid="1535" duration="150"/>
  </animation>
 </tile>
 <tile id="1509">
  <animation>
   <frame tileid="1509" duration="150"/>
   <frame tileid="1518" duration="150"/>
   <frame tileid="1527" duration="150"/>
   <frame tileid="1536" duration="150"/>
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1510" duration="150"/>
   <frame tileid="1519" duration="150"/>
   <frame tileid="1528" duration="150"/>
   <frame tileid="1537" duration="150"/>
  </animation>
 </tile>
 <tile id="1511">
  <animation>
   <frame tileid="1511" duration="150"/>
   <frame tileid="1520" duration="150"/>
   <frame tileid="1529" duration="150"/>
   <frame tileid="1538" duration="150"/>
  </animation>
 </tile>
 <tile id="1512">
  <animation>
   <frame tileid="1512" duration="150"/>
   <frame tileid="1521" duration="150"/>
   <frame tileid="1530" duration="150"/>
   <frame tileid="1539" duration="150"/>
  </animation>
 </tile>
 <tile id="1513">
  <animation>
   <frame tileid="1513" duration="150"/>
   <frame tileid="1522" duration="150"/>
   <frame tileid="1531" duration="150"/>
   <frame tileid="1540" duration="150"/>
  </animation>
 </tile>
 <tile id="1514">
  <animation>
   <frame tileid="1514" duration="150"/>
   <frame tileid="1523" duration="150"/>
   <frame tileid="1532" duration="150"/>
   <frame tileid="1541" duration="150"/>
  </animation>
 </tile>
 <tile id="1515">
  <animation>
   <frame tileid="1515" duration="150"/>
   <frame tileid="1524" duration="150"/>
   <frame tileid="1533" duration="150"/>
   <frame tileid="1542" duration="150"/>
  </animation>
 </tile>
 <tile id="1544" type="wall"/>
 <tile id="1545" type="wall"/>
 <tile id="1546" type="wall"/>
 <tile id="1547" type="wall"/>
 <tile id="1566">
  <animation>
   <frame tileid="1566" duration="150"/>
   <frame tileid="1575" duration="150"/>
   <frame tileid="1584" duration="150"/>
   <frame tileid="1593" duration="150"/>
  </animation>
 </tile>
 <tile id="1567">
  <animation>
   <frame tileid="1567" duration="150"/>
   <frame tileid="1576" duration="150"/>
   <frame tileid="1585" duration="150"/>
   <frame tileid="1594" duration="150"/>
  </animation>
 </tile>
 <tile id="1568">
  <animation>
   <frame tileid="1568" duration="150"/>
   <frame tileid="1577" duration="150"/>
   <frame tileid="1586" duration="150"/>
   <frame tileid="1595" duration="150"/>
  </animation>
 </tile>
 <tile id="1569">
  <animation>
   <frame tileid="1569" duration="150"/>
   <frame tileid="1578" duration="150"/>
   <frame tileid="1587" duration="150"/>
   <frame tileid="1596" duration="150"/>
  </animation>
 </tile>
 <tile id="1570">
  <animation>
   <frame tileid="1570" duration="150"/>
   <frame tileid="1579" duration="150"/>
   <frame tileid="1588" duration="150"/>
   <frame tileid="1597" duration="150"/>
  </animation>
 </tile>
 <tile id="1571">
  <animation>
   <frame tileid="1571" duration="150"/>
   <frame tileid="1580" duration="150"/>
   <frame tileid="1589" duration="150"/>
   <frame tileid="1598" duration="150"/>
  </animation>
 </tile>
 <tile id="1572">
  <animation>
   <frame tileid="1572" duration="150"/>
   <frame tileid="1581" duration="150"/>
   <frame tileid="1590" duration="150"/>
   <frame tileid="1599" duration="150"/>
  </animation>
 </tile>
 <tile id="1573">
  <animation>
   <frame tileid="1573" duration="150"/>
   <frame tileid="1582" duration="150"/>
   <frame tileid="1591" duration="150"/>
   <frame tileid="1600" duration="150"/>
  </animation>
 </tile>
 <tile id="1624">
  <animation>
   <frame tileid="1624" duration="150"/>
   <frame tileid="1633" duration="150"/>
   <frame tileid="1642" duration="150"/>
   <frame tileid="1651" duration="150"/>
  </animation>
 </tile>
 <tile id="1625">
  <animation>
   <frame tileid="1625" duration="150"/>
   <frame tileid="1634" duration="150"/>
   <frame tileid="1643" duration="150"/>
   <frame tileid="1652" duration="150"/>
  </animation>
 </tile>
 <tile id="1626">
  <animation>
   <frame tileid="1626" duration="150"/>
   <frame tileid="1635" duration="150"/>
   <frame tileid="1644" duration="150"/>
   <frame tileid="1653" duration="150"/>
  </animation>
 </tile>
 <tile id="1627">
  <animation>
   <frame tileid="1627" duration="150"/>
   <frame tileid="1636" duration="150"/>
   <frame tileid="1645" duration="150"/>
   <frame tileid="1654" duration="150"/>
  </animation>
 </tile>
 <tile id="1628">
  <animation>
   <frame tileid="1628" duration="150"/>
   <frame tileid="1637" duration="150"/>
   <frame tileid="1646" duration="150"/>
   <frame tileid="1655" duration="150"/>
  </animation>
 </tile>
 <tile id="1629">
  <animation>
   <frame tileid="1629" duration="150"/>
   <frame tileid="1638" duration="150"/>
   <frame tileid="1647" duration="150"/>
   <frame tileid="1656" duration="150"/>
  </animation>
 </tile>
 <tile id="1630">
  <animation>
   <frame tileid="1630" duration="150"/>
   <frame tileid="1639" duration="150"/>
   <frame tileid="1648" duration="150"/>
   <frame tileid="1657" duration="150"/>
  </animation>
 </tile>
 <tile id="1631">
  <animation>
   <frame tileid="1631" duration="150"/>
   <frame tileid="1640" duration="150"/>
   <frame tileid="1649" duration="150"/>
   <frame tileid="1658" duration="150"/>
  </animation>
 </tile>
 <tile id="1678" type="wall"/>
 <tile id="1679" type="wall"/>
 <tile id="1682">
  <animation>
   <frame tileid="1682" duration="150"/>
   <frame tileid="1691" duration="150"/>
   <frame tileid="1700" duration="150"/>
   <frame tileid="1709" duration="150"/>
  </animation>
 </tile>
 <tile id="1683">
  <animation>
   <frame tileid="1683" duration="150"/>
   <frame tileid="1692" duration="150"/>
   <frame tileid="1701" duration="150"/>
   <frame tileid="1710" duration="150"/>
  </animation>
 </tile>
 <tile id="1684">
  <animation>
   <frame tileid="1684" duration="150"/>
   <frame tileid="1693" duration="150"/>
   <frame tileid="1702" duration="150"/>
   <frame tileid="1711" duration="150"/>
  </animation>
 </tile>
 <tile id="1685">
  <animation>
   <frame tileid="1685" duration="150"/>
   <frame tileid="1694" duration="150"/>
   <frame tileid="1703" duration="150"/>
   <frame tileid="1712" duration="150"/>
  </animation>
 </tile>
 <tile id="1686">
  <animation>
   <frame tileid="1686" duration="150"/>
   <frame tileid="1695" duration="150"/>
   <frame tileid="1704" duration="150"/>
   <frame tileid="1713" duration="150"/>
  </animation>
 </tile>
 <tile id="1687">
  <animation>
   <frame tileid="1687" duration="150"/>
   <frame tileid="1696" duration="150"/>
   <frame tileid="1705" duration="150"/>
   <frame tileid="1714" duration="150"/>
  </animation>
 </tile>
 <tile id="1688">
  <animation>
   <frame tileid="1688" duration="150"/>
   <frame tileid="1697" duration="150"/>
   <frame tileid="1706" duration="150"/>
   <frame tileid="1715" duration="150"/>
  </animation>
 </tile>
 <tile id="1689">
  <animation>
   <frame tileid="1689" duration="150"/>
   <frame tileid="1698" duration="150"/>
   <frame tileid="1707" duration="150"/>
   <frame tileid="1716" duration="150"/>
  </animation>
 </tile>
 <tile id="1735" type="wall"/>
 <tile id="1736" type="wall"/>
 <tile id="1737" type="wall"/>
 <tile id="1738" type="wall"/>
 <tile id="1740">
  <animation>
   <frame tileid="1740" duration="150"/>
   <frame tileid="1749" duration="150"/>
   <frame tileid="1758" duration="150"/>
   <frame tileid="1767" duration="150"/>
  </animation>
 </tile>
 <tile id="1741">
  <animation>
   <frame tileid="1741" duration="150"/>
   <frame tileid="1750" duration="150"/>
   <frame tileid="1759" duration="150"/>
   <frame tileid="1768" duration="150"/>
  </animation>
 </tile>
 <tile id="1742">
  <animation>
   <frame tileid="1742" duration="150"/>
   <frame tileid="1751" duration="150"/>
   <frame tileid="1760" duration="150"/>
   <frame tileid="1769" duration="150"/>
  </animation>
 </tile>
 <tile id="1743">
  <animation>
   <frame tileid="1743" duration="150"/>
   <frame tileid="1752" duration="150"/>
   <frame tileid="1761" duration="150"/>
   <frame tileid="1770" duration="150"/>
  </animation>
 </tile>
 <tile id="1744">
  <animation>
   <frame tileid="1744" duration="150"/>
   <frame tileid="1753" duration="150"/>
   <frame tileid="1762" duration="150"/>
   <frame tileid="1771" duration="150"/>
  </animation>
 </tile>
 <tile id="1745">
  <animation>
   <frame tileid="1745" duration="150"/>
   <frame tileid="1754" duration="150"/>
   <frame tileid="1763" duration="150"/>
   <frame tileid="1772" duration="150"/>
  </animation>
 </tile>
 <tile id="1746">
  <animation>
   <frame tileid="1746" duration="150"/>
   <frame tileid="1755" duration="150"/>
   <frame tileid="1764" duration="150"/>
   <frame tileid="1773" duration="150"/>
  </animation>
 </tile>
 <tile id="1747">
  <animation>
   <frame tileid="1747" duration="150"/>
   <frame tileid="1756" duration="150"/>
   <frame tileid="1765" duration="150"/>
   <frame tileid="1774" duration="150"/>
  </animation>
 </tile>
 <tile id="1793" type="wall"/>
 <tile id="1794" type="wall"/>
 <tile id="1795" type="wall"/>
 <tile id="1796" type="wall"/>
 <tile id="1799">
  <animation>
   <frame tileid="1799" duration="150"/>
   <frame tileid="1808" duration="150"/>
   <frame tileid="1817" duration="150"/>
   <frame tileid="1826" duration="150"/>
  </animation>
 </tile>
 <tile id="1800">
  <animation>
   <frame tileid="1800" duration="150"/>
   <frame tileid="1809" duration="150"/>
   <frame tileid="1818" duration="150"/>
   <frame tileid="1827" duration="150"/>
  </animation>
 </tile>
 <tile id="1801">
  <animation>
   <frame tileid="1801" duration="150"/>
   <frame tileid="1810" duration="150"/>
   <frame tileid="1819" duration="150"/>
   <frame tileid="1828" duration="150"/>
  </animation>
 </tile>
 <tile id="1802">
  <animation>
   <frame tileid="1802" duration="150"/>
   <frame tileid="1811" duration="150"/>
   <frame tileid="1820" duration="150"/>
   <frame tileid="1829" duration="150"/>
  </animation>
 </tile>
 <tile id="1803">
  <animation>
   <frame tileid="1803" duration="150"/>
   <frame tileid="1812" duration="150"/>
   <frame tileid="1821" duration="150"/>
   <frame tileid="1830" duration="150"/>
  </animation>
 </tile>
 <tile id="1804">
  <animation>
   <frame tileid="1804" duration="150"/>
   <frame tileid="1813" duration="150"/>
   <frame tileid="1822" duration="150"/>
   <frame tileid="1831" duration="150"/>
  </animation>
 </tile>
 <tile id="1851" type="wall"/>
 <tile id="1852" type="wall"/>
 <tile id="1853" type="wall"/>
 <tile id="1854" type="wall"/>
 <tile id="1909" type="wall"/>
 <tile id="1910" type="wall"/>
 <tile id="1911" type="wall"/>
 <tile id="1912" type="wall"/>
 <tile id="1916" type="wall"/>
 <tile id="1917" type="wall"/>
 <tile id="1918" type="wall"/>
 <tile id="1919" type="wall"/>
 <tile id="1951" type="wall"/>
 <tile id="1952" type="wall"/>
 <tile id="1953" type="wall"/>
 <tile id="1954" type="wall"/>
 <tile id="1957" type="wall"/>
 <tile id="1958" type="wall"/>
 <tile id="1961" type="wall"/>
 <tile id="1962" type="wall"/>
 <tile id="1963" type="wall"/>
 <tile id="1964" type="wall"/>
 <tile id="1967" type="wall"/>
 <tile id="1968" type="wall"/>
 <tile id="1969" type="wall"/>
 <tile id="1970" type="wall"/>
 <tile id="1974" type="wall"/>
 <tile id="1975" type="wall"/>
 <tile id="1976" type="wall"/>
 <tile id="1977" type="wall"/>
 <tile id="2009" type="wall"/>
 <tile id="2010" type="wall"/>
 <tile id="2011" type="wall"/>
 <tile id="2012" type="wall"/>
 <tile id="2013" type="wall"/>
 <tile id="2014" type="wall"/>
 <tile id="2015" type="wall"/>
 <tile id="2016" type="wall"/>
 <tile id="2017" type="wall"/>
 <tile id="2018" type="wall"/>
 <tile id="2019" type="wall"/>
 <tile id="2020" type="wall"/>
 <tile id="2021" type="wall"/>
 <tile id="2022" type="wall"/>
 <tile id="2031" type="wall"/>
 <tile id="2032" type="wall"/>
 <tile id="2033" type="wall"/>
 <tile id="2034" type="wall"/>
 <tile id="2035" type="wall"/>
 <tile id="2067" type="wall"/>
 <tile id="2068" type="wall"/>
 <tile id="2069" type="wall"/>
 <tile id="2070" type="wall"/>
 <tile id="2071" type="wall"/>
 <tile id="2072" type="wall"/>
 <tile id="2073" type="wall"/>
 <tile id="2074" type="wall"/>
 <tile id="2075" type="wall"/>
 <tile id="2076" type="wall"/>
 <tile id="2077" type="wall"/>
 <tile id="2078" type="wall"/>
 <tile id="2079" type="wall"/>
 <tile id="2080" type="wall"/>
 <tile id="2084" type="wall"/>
 <tile id="2085" type="wall"/>
 <tile id="2125" type="wall"/>
 <tile id="2126" type="wall"/>
 <tile id="2127" type="wall"/>
 <tile id="2128" type="wall"/>
 <tile id="2129" type="wall"/>
 <tile id="2130" type="wall"/>
 <tile id="2131" type="wall"/>
 <tile id="2132" type="wall"/>
 <tile id="2133" type="wall"/>
 <tile id="2134" type="wall"/>
 <tile id="2135" type="wall"/>
 <tile id="2136" type="wall"/>
 <tile id="2137" type="wall"/>
 <tile id="2138" type="wall"/>
 <tile id="2141" type="wall"/>
 <tile id="2142" type="wall"/>
 <tile id="2143" type="wall"/>
 <tile id="2144" type="wall"/>
 <tile id="2147">
  <animation>
   <frame tileid="2147" duration="130"/>
   <frame tileid="2156" duration="130"/>
   <frame tileid="2165" duration="130"/>
   <frame tileid="2174" duration="130"/>
  </animation>
 </tile>
 <tile id="2148" type="wall">
  <animation>
   <frame tileid="2148" duration="130"/>
   <frame tileid="2157" duration="130"/>
   <frame tileid="2166" duration="130"/>
   <frame tileid="2175" duration="130"/>
  </animation>
 </tile>
 <tile id="2149" type="wall">
  <animation>
   <frame tileid="2149" duration="130"/>
   <frame tileid="2158" duration="130"/>
   <frame tileid="2167" duration="130"/>
   <frame tileid="2176" duration="130"/>
  </animation>
 </tile>
 <tile id="2150" type="wall">
  <animation>
   <frame tileid="2150" duration="130"/>
   <frame tileid="2159" duration="130"/>
   <frame tileid="2168" duration="130"/>
   <frame tileid="2177" duration="130"/>
  </animation>
 </tile>
 <tile id="2151" type="wall">
  <animation>
   <frame tileid="2151" duration="130"/>
   <frame tileid="2160" duration="130"/>
   <frame tileid="2169" duration="130"/>
   <frame tileid="2178" duration="130"/>
  </animation>
 </tile>
 <tile id="2152">
  <animation>
   <frame tileid="2152" duration="130"/>
   <frame tileid="2161" duration="130"/>
   <frame tileid="2170" duration="130"/>
   <frame tileid="2179" duration="130"/>
  </animation>
 </tile>
 <tile id="2183" type="wall"/>
 <tile id="2184" type="wall"/>
 <tile id="2185" type="wall"/>
 <tile id="2186" type="wall"/>
 <tile id="2187" type="wall"/>
 <tile id="2188" type="wall"/>
 <tile id="2189" type="wall"/>
 <tile id="2190" type="wall"/>
 <tile id="2191" type="wall"/>
 <tile id="2192" type="wall"/>
 <tile id="2193" type="wall"/>
 <tile id="2194" type="wall"/>
 <tile id="2195" type="wall"/>
 <tile id="2196" type="wall"/>
 <tile id="2199" type="wall"/>
 <tile id="2200" type="wall"/>
 <tile id="2201" type="wall"/>
 <tile id="2202" type="wall"/>
 <tile id="2204">
  <animation>
   <frame tileid="2204" duration="130"/>
   <frame tileid="2213" duration="130"/>
   <frame tileid="2222" duration="130"/>
   <frame tileid="2231" duration="130"/>
  </animation>
 </tile>
 <tile id="2205" type="wall">
  <animation>
   <frame tileid="2205" duration="130"/>
   <frame tileid="2214" duration="130"/>
   <frame tileid="2223" duration="130"/>
   <frame tileid="2232" duration="130"/>
  </animation>
 </tile>
 <tile id="2206" type="wall">
  <animation>
   <frame tileid="2206" duration="130"/>
   <frame tileid="2215" duration="130"/>
   <frame tileid="2224" duration="130"/>
   <frame tileid="2233" duration="130"/>
  </animation>
 </tile>
 <tile id="2207" type="wall">
  <animation>
   <frame tileid="2207" duration="130"/>
   <frame tileid="2216" duration="130"/>
   <frame tileid="2225" duration="130"/>
   <frame tileid="2234" duration="130"/>
  </animation>
 </tile>
 <tile id="2208" type="wall">
  <animation>
   <frame tileid="2208" duration="130"/>
   <frame tileid="2217" duration="130"/>
   <frame tileid="2226" duration="130"/>
   <frame tileid="2235" duration="130"/>
  </animation>
 </tile>
 <tile id="2209" type="wall">
  <animation>
   <frame tileid="2209" duration="130"/>
   <frame tileid="2218" duration="130"/>
   <frame tileid="2227" duration="130"/>
   <frame tileid="2236" duration="130"/>
  </animation>
 </tile>
 <tile id="2210" type="wall">
  <animation>
   <frame tileid="2210" duration="130"/>
   <frame tileid="2219" duration="130"/>
   <frame tileid="2228" duration="130"/>
   <frame tileid="2237" duration="130"/>
  </animation>
 </tile>
 <tile id="2211">
  <animation>
   <frame tileid="2211" duration="130"/>
   <frame tileid="2220" duration="130"/>
   <frame tileid="2229" duration="130"/>
   <frame tileid="2238" duration="130"/>
  </animation>
 </tile>
 <tile id="2241" type="wall"/>
 <tile id="2242" type="wall"/>
 <tile id="2243" type="wall"/>
 <tile id="2244" type="wall"/>
 <tile id="2245" type="wall"/>
 <tile id="2246" type="wall"/>
 <tile id="2247" type="wall"/>
 <tile id="2248" type="wall"/>
 <tile id="2249" type="wall"/>
 <tile id="2250" type="wall"/>
 <tile id="2251" type="wall"/>
 <tile id="2252" type="wall"/>
 <tile id="2253" type="wall"/>
 <tile id="2254" type="wall"/>
 <tile id="2257" type="wall"/>
 <tile id="2258" type="wall"/>
 <tile id="2259" type="wall"/>
 <tile id="2260" type="wall"/>
 <tile id="2262" type="wall">
  <animation>
   <frame tileid="2262" duration="130"/>
   <frame tileid="2271" duration="130"/>
   <frame tileid="2280" duration="130"/>
   <frame tileid="2289" duration="130"/>
  </animation>
 </tile>
 <tile id="2263" type="wall">
  <animation>
   <frame tileid="2263" duration="130"/>
   <frame tileid="2272" duration="130"/>
   <frame tileid="2281" duration="130"/>
   <frame tileid="2290" duration="130"/>
  </animation>
 </tile>
 <tile id="2264" type="wall">
  <animation>
   <frame tileid="2264" duration="130"/>
   <frame tileid="2273" duration="130"/>
   <frame tileid="2282" duration="130"/>
   <frame tileid="2291" duration="130"/>
  </animation>
 </tile>
 <tile id="2265" type="wall">
  <animation>
   <frame tileid="2265" duration="130"/>
   <frame tileid="2274" duration="130"/>
   <frame tileid="2283" duration="130"/>
   <frame tileid="2292" duration="130"/>
  </animation>
 </tile>
 <tile id="2266" type="wall">
  <animation>
   <frame tileid="2266" duration="130"/>
   <frame tileid="2275" duration="130"/>
   <frame tileid="2284" duration="130"/>
   <frame tileid="2293" duration="130"/>
  </animation>
 </tile>
 <tile id="2267" type="wall">
  <animation>
   <frame tileid="2267" duration="130"/>
   <frame tileid="2276" duration="130"/>
   <frame tileid="2285" duration="130"/>
   <frame tileid="2294" duration="130"/>
  </animation>
 </tile>
 <tile id="2268" type="wall">
  <animation>
   <frame tileid="2268" duration="130"/>
   <frame tileid="2277" duration="130"/>
   <frame tileid="2286" duration="130"/>
   <frame tileid="2295" duration="130"/>
  </animation>
 </tile>
 <tile id="2269" type="wall">
  <animation>
   <frame tileid="2269" duration="130"/>
   <frame tileid="2278" duration="130"/>
   <frame tileid="2287" duration="130"/>
   <frame tileid="2296" duration="130"/>
  </animation>
 </tile>
 <tile id="2299" type="wall"/>
 <tile id="2300" type="wall"/>
 <tile id="2301" type="wall"/>
 <tile id="2302" type="wall"/>
 <tile id="2303" type="wall"/>
 <tile id="2304" type="wall"/>
 <tile id="2305" type="wall"/>
 <tile id="2306" type="wall"/>
 <tile id="2307" type="wall"/>
 <tile id="2308" type="wall"/>
 <tile id="2309" type="wall"/>
 <tile id="2310" type="wall"/>
 <tile id="2311" type="wall"/>
 <tile id="2312" type="wall"/>
 <tile id="2315" type="wall"/>
 <tile id="2316" type="wall"/>
 <tile id="2317" type="wall"/>
 <tile id="2318" type="wall"/>
 <tile id="2320" type="wall">
  <animation>
   <frame tileid="2320" duration="130"/>
   <frame tileid="2329" duration="130"/>
   <frame tileid="2338" duration="130"/>
   <frame tileid="2347" duration="130"/>
  </animation>
 </tile>
 <tile id="2321" type="wall">
  <animation>
   <frame tileid="2321" duration="130"/>
   <frame tileid="2330" duration="130"/>
   <frame tileid="2339" duration="130"/>
   <frame tileid="2348" duration="130"/>
  </animation>
 </tile>
 <tile id="2322" type="wall">
  <animation>
   <frame tileid="2322" duration="130"/>
   <frame tileid="2331" duration="130"/>
   <frame tileid="2340" duration="130"/>
   <frame tileid="2349" duration="130"/>
  </animation>
 </tile>
 <tile id="2323" type="wall">
  <animation>
   <frame tileid="2323" duration="130"/>
   <frame tileid="2332" duration="130"/>
   <frame tileid="2341" duration="130"/>
   <frame tileid="2350" duration="130"/>
  </animation>
 </tile>
 <tile id="2324" type="wall">
  <animation>
   <frame tileid="2324" duration="130"/>
   <frame tileid="2333" duration="130"/>
   <frame tileid="2342" duration="130"/>
   <frame tileid="2351" duration="130"/>
  </animation>
 </tile>
 <tile id="2325" type="wall">
  <animation>
   <frame tileid="2325" duration="130"/>
   <frame tileid="2334" duration="130"/>
   <frame tileid="2343" duration="130"/>
   <frame tileid="2352" duration="130"/>
  </animation>
 </tile>
 <tile id="2326" type="wall">
  <animation>
   <frame tileid="2326" duration="130"/>
   <frame tileid="2335" duration="130"/>
   <frame tileid="2344" duration="130"/>
   <frame tileid="2353" duration="130"/>
  </animation>
 </tile>
 <tile id="2327" type="wall">
  <animation>
   <frame tileid="2327" duration="130"/>
   <frame tileid="2336" duration="130"/>
   <frame tileid="2345" duration="130"/>
   <frame tileid="2354" duration="130"/>
  </animation>
 </tile>
 <tile id="2356" type="wall"/>
 <tile id="2357" type="wall"/>
 <tile id="2358" type="wall"/>
 <tile id="2359" type="wall"/>
 <tile id="2360" type="wall"/>
 <tile id="2361" type="wall"/>
 <tile id="2362" type="wall"/>
 <tile id="2363" type="wall"/>
 <tile id="2364" type="wall"/>
 <tile id="2365" type="wall"/>
 <tile id="2366" type="wall"/>
 <tile id="2367" type="wall"/>
 <tile id="2368" type="wall"/>
 <tile id="2369" type="wall"/>
 <tile id="2370" type="wall"/>
 <tile id="2371" type="wall"/>
 <tile id="2373" type="wall"/>
 <tile id="2374" type="wall"/>
 <tile id="2375" type="wall"/>
 <tile id="2376" type="wall"/>
 <tile id="2378" type="wall">
  <animation>
   <frame tileid="2378" duration="130"/>
   <frame tileid="2387" duration="130"/>
   <frame tileid="2396" duration="130"/>
   <frame tileid="2405" duration="130"/>
  </animation>
 </tile>
 <tile id="2379" type="wall">
  <animation>
   <frame tileid="2379" duration="130"/>
   <frame tileid="2388" duration="130"/>
   <frame tileid="2397" duration="130"/>
   <frame tileid="2406" duration="130"/>
  </animation>
 </tile>
 <tile id="2380" type="wall">
  <animation>
   <frame tileid="2380" duration="130"/>
   <frame tileid="2389" duration="130"/>
   <frame tileid="2398" duration="130"/>
   <frame tileid="2407" duration="130"/>
  </animation>
 </tile>
 <tile id="2381" type="wall">
  <animation>
   <frame tileid="2381" duration="130"/>
   <frame tileid="2390" duration="130"/>
   <frame tileid="2399" duration="130"/>
   <frame tileid="2408" duration="130"/>
  </animation>
 </tile>
 <tile id="2382" type="wall">
  <animation>
   <frame tileid="2382" duration="130"/>
   <frame tileid="2391" duration="130"/>
   <frame tileid="2400" duration="130"/>
   <frame tileid="2409" duration="130"/>
  </animation>
 </tile>
 <tile id="2383" type="wall">
  <animation>
   <frame tileid="2383" duration="130"/>
   <frame tileid="2392" duration="130"/>
   <frame tileid="2401" duration="130"/>
   <frame tileid="2410" duration="130"/>
  </animation>
 </tile>
 <tile id="2384" type="wall">
  <animation>
   <frame tileid="2384" duration="130"/>
   <frame tileid="2393" duration="130"/>
   <frame tileid="2402" duration="130"/>
   <frame tileid="2411" duration="130"/>
  </animation>
 </tile>
 <tile id="2385" type="wall">
  <animation>
   <frame tileid="2385" duration="130"/>
   <frame tileid="2394" duration="130"/>
   <frame tileid="2403" duration="130"/>
   <frame tileid="2412" duration="130"/>
  </animation>
 </tile>
 <tile id="2414" type="wall"/>
 <tile id="2415" type="wall"/>
 <tile id="2416" type="wall"/>
 <tile id="2417" type="wall"/>
 <tile id="2418" type="wall"/>
 <tile id="2419" type="wall"/>
 <tile id="2420" type="wall"/>
 <tile id="2421" type="wall"/>
 <tile id="2422" type="wall"/>
 <tile id="2423" type="wall"/>
 <tile id="2424" type="wall"/>
 <tile id="2425" type="wall"/>
 <tile id="2426" type="wall"/>
 <tile id="2427" type="wall"/>
 <tile id="2428" type="wall"/>
 <tile id="2429" type="wall"/>
 <tile id="2436" type="wall">
  <animation>
   <frame tileid="2436" duration="130"/>
   <frame tileid="2445" duration="130"/>
   <frame tileid="2454" duration="130"/>
   <frame tileid="2463" duration="130"/>
  </animation>
 </tile>
 <tile id="2437" type="wall">
  <animation>
   <frame tileid="2437" duration="130"/>
   <frame tileid="2446" duration="130"/>
   <frame tileid="2455" duration="130"/>
   <frame tileid="2464" duration="130"/>
  </animation>
 </tile>
 <tile id="2438" type="wall">
  <animation>
   <frame tileid="2438" duration="130"/>
   <frame tileid="2447" duration="130"/>
   <frame tileid="2456" duration="130"/>
   <frame tileid="2465" duration="130"/>
  </animation>
 </tile>
 <tile id="2439" type="wall">
  <animation>
   <frame tileid="2439" duration="130"/>
   <frame tileid="2448" duration="130"/>
   <frame tileid="2457" duration="130"/>
   <frame tileid="2466" duration="130"/>
  </animation>
 </tile>
 <tile id="2440" type="wall">
  <animation>
   <frame tileid="2440" duration="130"/>
   <frame tileid="2449" duration="130"/>
   <frame tileid="2458" duration="130"/>
   <frame tileid="2467" duration="130"/>
  </animation>
 </tile>
 <tile id="2441" type="wall">
  <animation>
   <frame tileid="2441" duration="130"/>
   <frame tileid="2450" duration="130"/>
   <frame tileid="2459" duration="130"/>
   <frame tileid="2468" duration="130"/>
  </animation>
 </tile>
 <tile id="2442" type="wall">
  <animation>
   <frame tileid="2442" duration="130"/>
   <frame tileid="2451" duration="130"/>
   <frame tileid="2460" duration="130"/>
   <frame tileid="2469" duration="130"/>
  </animation>
 </tile>
 <tile id="2443" type="wall">
  <animation>
   <frame tileid="2443" duration="130"/>
   <frame tileid="2452" duration="130"/>
   <frame tileid="2461" duration="130"/>
   <frame tileid="2470" duration="130"/>
  </animation>
 </tile>
 <tile id="2472" type="wall"/>
 <tile id="2473" type="wall"/>
 <tile id="2474" type="wall"/>
 <tile id="2475" type="wall"/>
 <tile id="2476" type="wall"/>
 <tile id="2477" type="wall"/>
 <tile id="2478" type="wall"/>
 <tile id="2479" type="wall"/>
 <tile id="2480" type="wall"/>
 <tile id="2481" type="wall"/>
 <tile id="2482" type="wall"/>
 <tile id="2483" type="wall"/>
 <tile id="2484" type="wall"/>
 <tile id="2485" type="wall"/>
 <tile id="2486" type="wall"/>
 <tile id="2487" type="wall"/>
 <tile id="2494">
  <animation>
   <frame tileid="2494" duration="130"/>
   <frame tileid="2503" duration="130"/>
   <frame tileid="2512" duration="130"/>
   <frame tileid="2521" duration="130"/>
  </animation>
 </tile>
 <tile id="2495" type="wall">
  <animation>
   <frame tileid="2495" duration="130"/>
   <frame tileid="2504" duration="130"/>
   <frame tileid="2513" duration="130"/>
   <frame tileid="2522" duration="130"/>
  </animation>
 </tile>
 <tile id="2496" type="wall">
  <animation>
   <frame tileid="2496" duration="130"/>
   <frame tileid="2505" duration="130"/>
   <frame tileid="2514" duration="130"/>
   <frame tileid="2523" duration="130"/>
  </animation>
 </tile>
 <tile id="2497" type="wall">
  <animation>
   <frame tileid="2497" duration="130"/>
   <frame tileid="2506" duration="130"/>
   <frame tileid="2515" duration="130"/>
   <frame tileid="2524" duration="130"/>
  </animation>
 </tile>
 <tile id="2498" type="wall">
  <animation>
   <frame tileid="2498" duration="130"/>
   <frame tileid="2507" duration="130"/>
   <frame tileid="2516" duration="130"/>
   <frame tileid="2525" duration="130"/>
  </animation>
 </tile>
 <tile id="2499" type="wall">
  <animation>
   <frame tileid="2499" duration="130"/>
   <frame tileid="2508" duration="130"/>
   <frame tileid="2517" duration="130"/>
   <frame tileid="2526" duration="130"/>
  </animation>
 </tile>
 <tile id="2500" type="wall">
  <animation>
   <frame tileid="2500" duration="130"/>
   <frame tileid="2509" duration="130"/>
   <frame tileid="2518" duration="130"/>
   <frame tileid="2527" duration="130"/>
  </animation>
 </tile>
 <tile id="2501">
  <animation>
   <frame tileid="2501" duration="130"/>
   <frame tileid="2510" duration="130"/>
   <frame tileid="2519" duration="130"/>
   <frame tileid="2528" duration="130"/>
  </animation>
 </tile>
 <tile id="2531" type="wall"/>
 <tile id="2532" type="wall"/>
 <tile id="2533" type="wall"/>
 <tile id="2534" type="wall"/>
 <tile id="2535" type="wall"/>
 <tile id="2536" type="wall"/>
 <tile id="2537" type="wall"/>
 <tile id="2538" type="wall"/>
 <tile id="2539" type="wall"/>
 <tile id="2540" type="wall"/>
 <tile id="2541" type="wall"/>
 <tile id="2542" type="wall"/>
 <tile id="2543" type="wall"/>
 <tile id="2544" type="wall"/>
 <tile id="2552">
  <animation>
   <frame tileid="2552" duration="130"/>
   <frame tileid="2561" duration="130"/>
   <frame tileid="2570" duration="130"/>
   <frame tileid="2579" duration="130"/>
  </animation>
 </tile>
 <tile id="2553" type="wall">
  <animation>
   <frame tileid="2553" duration="130"/>
   <frame tileid="2562" duration="130"/>
   <frame tileid="2571" duration="130"/>
   <frame tileid="2580" duration="130"/>
  </animation>
 </tile>
 <tile id="2554" type="wall">
  <animation>
   <frame tileid="2554" duration="130"/>
   <frame tileid="2563" duration="130"/>
   <frame tileid="2572" duration="130"/>
   <frame tileid="2581" duration="130"/>
  </animation>
 </tile>
 <tile id="2555" type="wall">
  <animation>
   <frame tileid="2555" duration="130"/>
   <frame tileid="2564" duration="130"/>
   <frame tileid="2573" duration="130"/>
   <frame tileid="2582" duration="130"/>
  </animation>
 </tile>
 <tile id="2556" type="wall">
  <animation>
   <frame tileid="2556" duration="130"/>
   <frame tileid="2565" duration="130"/>
   <frame tileid="2574" duration="130"/>
   <frame tileid="2583" duration="130"/>
  </animation>
 </tile>
 <tile id="2557" type="wall">
  <animation>
   <frame tileid="2557" duration="130"/>
   <frame tileid="2566" duration="130"/>
   <frame tileid="2575" duration="130"/>
   <frame tileid="2584" duration="130"/>
  </animation>
 </tile>
 <tile id="2558" type="wall">
  <animation>
   <frame tileid="2558" duration="130"/>
   <frame tileid="2567" duration="130"/>
   <frame tileid="2576" duration="130"/>
   <frame tileid="2585" duration="130"/>
  </animation>
 </tile>
 <tile id="2559">
  <animation>
   <frame tileid="2559" duration="130"/>
   <frame tileid="2568" duration="130"/>
   <frame tileid="2577" duration="130"/>
   <frame tileid="2586" duration="130"/>
  </animation>
 </tile>
 <tile id="2610">
  <animation>
   <frame tileid="2610" duration="130"/>
   <frame tileid="2619" duration="130"/>
   <frame tileid="2628" duration="130"/>
   <frame tileid="2637" duration="130"/>
  </animation>
 </tile>
 <tile id="2611" type="wall">
  <animation>
   <frame tileid="2611" duration="130"/>
   <frame tileid="2620" duration="130"/>
   <frame tileid="2629" duration="130"/>
   <frame tileid="2638" duration="130"/>
  </animation>
 </tile>
 <tile id="2612" type="wall">
  <animation>
   <frame tileid="2612" duration="130"/>
   <frame tileid="2621" duration="130"/>
   <frame tileid="2630" duration="130"/>
   <frame tileid="2639" duration="130"/>
  </animation>
 </tile>
 <tile id="2613" type="wall">
  <animation>
   <frame tileid="2613" duration="130"/>
   <frame tileid="2622" duration="130"/>
   <frame tileid="2631" duration="130"/>
   <frame tileid="2640" duration="130"/>
  </animation>
 </tile>
 <tile id="2614" type="wall">
  <animation>
   <frame tileid="2614" duration="130"/>
   <frame tileid="2623" duration="130"/>
   <frame tileid="2632" duration="130"/>
   <frame tileid="2641" duration="130"/>
  </animation>
 </tile>
 <tile id="2615" type="wall">
  <animation>
   <frame tileid="2615" duration="130"/>
   <frame tileid="2624" duration="130"/>
   <frame tileid="2633" duration="130"/>
   <frame tileid="2642" duration="130"/>
  </animation>
 </tile>
 <tile id="2616" type="wall">
  <animation>
   <frame tileid="2616" duration="130"/>
   <frame tileid="2625" duration="130"/>
   <frame tileid="2634" duration="130"/>
   <frame tileid="2643" duration="130"/>
  </animation>
 </tile>
 <tile id="2617">
  <animation>
   <frame tileid="2617" duration="130"/>
   <frame tileid="2626" duration="130"/>
   <frame tileid="2635" duration="130"/>
   <frame tileid="2644" duration="130"/>
  </animation>
 </tile>
 <tile id="2727">
  <animation>
   <frame tileid="2727" duration="170"/>
   <frame tileid="2736" duration="170"/>
   <frame tileid="2745" duration="170"/>
   <frame tileid="2754" duration="170"/>
  </animation>
 </tile>
 <tile id="2728" type="wall">
  <animation>
   <frame tileid="2728" duration="170"/>
   <frame tileid="2737" duration="170"/>
   <frame tileid="2746" duration="170"/>
   <frame tileid="2755" duration="170"/>
  </animation>
 </tile>
 <tile id="2729" type="wall">
  <animation>
   <frame tileid="2729" duration="170"/>
   <frame tileid="2738" duration="170"/>
   <frame tileid="2747" duration="170"/>
   <frame tileid="2756" duration="170"/>
  </animation>
 </tile>
 <tile id="2730" type="wall">
  <animation>
   <frame tileid="2730" duration="170"/>
   <frame tileid="2739" duration="170"/>
   <frame tileid="2748" duration="170"/>
   <frame tileid="2757" duration="170"/>
  </animation>
 </tile>
 <tile id="2731" type="wall">
  <animation>
   <frame tileid="2731" duration="170"/>
   <frame tileid="2740" duration="170"/>
   <frame tileid="2749" duration="170"/>
   <frame tileid="2758" duration="170"/>
  </animation>
 </tile>
 <tile id="2732">
  <animation>
   <frame tileid="2732" duration="170"/>
   <frame tileid="2741" duration="170"/>
   <frame tileid="2750" duration="170"/>
   <frame tileid="2759" duration="170"/>
  </animation>
 </tile>
 <tile id="2784">
  <animation>
   <frame tileid="2784" duration="170"/>
   <frame tileid="2793" duration="170"/>
   <frame tileid="2802" duration="170"/>
   <frame tileid="2811" duration="170"/>
  </animation>
 </tile>
 <tile id="2785" type="wall">
  <animation>
   <frame tileid="2785" duration="170"/>
   <frame tileid="2794" duration="170"/>
   <frame tileid="2803" duration="170"/>
   <frame tileid="2812" duration="170"/>
  </animation>
 </tile>
 <tile id="2786" type="wall">
  <animation>
   <frame tileid="2786" duration="170"/>
   <frame tileid="2795" duration="170"/>
   <frame tileid="2804" duration="170"/>
   <frame tileid="2813" duration="170"/>
  </animation>
 </tile>
 <tile id="2787" type="wall">
  <animation>
   <frame tileid="2787" duration="170"/>
   <frame tileid="2796" duration="170"/>
   <frame tileid="2805" duration="170"/>
   <frame tileid="2814" duration="170"/>
  </animation>
 </tile>
 <tile id="2788" type="wall">
  <animation>
   <frame tileid="2788" duration="170"/>
   <frame tileid="2797" duration="170"/>
   <frame tileid="2806" duration="170"/>
   <frame tileid="2815" duration="170"/>
  </animation>
 </tile>
 <tile id="2789" type="wall">
  <animation>
   <frame tileid="2789" duration="170"/>
   <frame tileid="2798" duration="170"/>
   <frame tileid="2807" duration="170"/>
   <frame tileid="2816" duration="170"/>
  </animation>
 </tile>
 <tile id="2790" type="wall">
  <animation>
   <frame tileid="2790" duration="170"/>
   <frame tileid="2799" duration="170"/>
   <frame tileid="2808" duration="170"/>
   <frame tileid="2817" duration="170"/>
  </animation>
 </tile>
 <tile id="2791">
  <animation>
   <frame tileid="2791" duration="170"/>
   <frame tileid="2800" duration="170"/>
   <frame tileid="2809" duration="170"/>
   <frame tileid="2818" duration="170"/>
  </animation>
 </tile>
 <tile id="2842">
  <animation>
   <frame tileid="2842" duration="170"/>
   <frame tileid="2851" duration="170"/>
   <frame tileid="2860" duration="170"/>
   <frame tileid="2869" duration="170"/>
  </animation>
 </tile>
 <tile id="2843" type="wall">
  <animation>
   <frame tileid="2843" duration="170"/>
   <frame tileid="2852" duration="170"/>
   <frame tileid="2861" duration="170"/>
   <frame tileid="2870" duration="170"/>
  </animation>
 </tile>
 <tile id="2844" type="wall">
  <animation>
   <frame tileid="2844" duration="170"/>
   <frame tileid="2853" duration="170"/>
   <frame tileid="2862" duration="170"/>
   <frame tileid="2871" duration="170"/>
  </animation>
 </tile>
 <tile id="2845" type="wall">
  <animation>
   <frame tileid="2845" duration="170"/>
   <frame tileid="2854" duration="170"/>
   <frame tileid="2863" duration="170"/>
   <frame tileid="2872" duration="170"/>
  </animation>
 </tile>
 <tile id="2846" type="wall">
  <animation>
   <frame tileid="2846" duration="170"/>
   <frame tileid="2855" duration="170"/>
   <frame tileid="2864" duration="170"/>
   <frame tileid="2873" duration="170"/>
  </animation>
 </tile>
 <tile id="2847" type="wall">
  <animation>
   <frame tileid="2847" duration="170"/>
   <frame tileid="2856" duration="170"/>
   <frame tileid="2865" duration="170"/>
   <frame tileid="2874" duration="170"/>
  </animation>
 </tile>
 <tile id="2848" type="wall">
  <animation>
   <frame tileid="2848" duration="170"/>
   <frame tileid="2857" duration="170"/>
   <frame tileid="2866" duration="170"/>
   <frame tileid="2875" duration="170"/>
  </animation>
 </tile>
 <tile id="2849">
  <animation>
   <frame tileid="2849" duration="170"/>
   <frame tileid="2858" duration="170"/>
   <frame tileid="2867" duration="170"/>
   <frame tileid="2876" duration="170"/>
  </animation>
 </tile>
 <tile id="2889" type="wall"/>
 <tile id="2890" type="wall"/>
 <tile id="2891" type="wall"/>
 <tile id="2892" type="wall"/>
 <tile id="2893" type="wall"/>
 <tile id="2894" type="wall"/>
 <tile id="2900" type="wall">
  <animation>
   <frame tileid="2900" duration="170"/>
   <frame tileid="2909" duration="170"/>
   <frame tileid="2918" duration="170"/>
   <frame tileid="2927" duration="170"/>
  </animation>
 </tile>
 <tile id="2901" type="wall">
  <animation>
   <frame tileid="2901" duration="170"/>
   <frame tileid="2910" duration="170"/>
   <frame tileid="2919" duration="170"/>
   <frame tileid="2928" duration="170"/>
  </animation>
 </tile>
 <tile id="2902" type="wall">
  <animation>
   <frame tileid="2902" duration="170"/>
   <frame tileid="2911" duration="170"/>
   <frame tileid="2920" duration="170"/>
   <frame tileid="2929" duration="170"/>
  </animation>
 </tile>
 <tile id="2903" type="wall"/>
 <tile id="2904" type="wall"/>
 <tile id="2905" type="wall">
  <animation>
   <frame tileid="2905" duration="170"/>
   <frame tileid="2914" duration="170"/>
   <frame tileid="2923" duration="170"/>
   <frame tileid="2932" duration="170"/>
  </animation>
 </tile>
 <tile id="2906" type="wall">
  <animation>
   <frame tileid="2906" duration="170"/>
   <frame tileid="2915" duration="170"/>
   <frame tileid="2924" duration="170"/>
   <frame tileid="2933" duration="170"/>
  </animation>
 </tile>
 <tile id="2907" type="wall">
  <animation>
   <frame tileid="2907" duration="170"/>
   <frame tileid="2916" duration="170"/>
   <frame tileid="2925" duration="170"/>
   <frame tileid="2934" duration="170"/>
  </animation>
 </tile>
 <tile id="2947" type="wall"/>
 <tile id="2948" type="wall"/>
 <tile id="2949" type="wall"/>
 <tile id="2950" type="wall"/>
 <tile id="2951" type="wall"/>
 <tile id="2952" type="wall"/>
 <tile id="2958" type="wall">
  <animation>
   <frame tileid="2958" duration="170"/>
   <frame tileid="2967" duration="170"/>
   <frame tileid="2976" duration="170"/>
   <frame tileid="2985" duration="170"/>
  </animation>
 </tile>
 <tile id="2959" type="wall">
  <animation>
   <frame tileid="2959" duration="170"/>
   <frame tileid="2968" duration="170"/>
   <frame tileid="2977" duration="170"/>
   <frame tileid="2986" duration="170"/>
  </animation>
 </tile>
 <tile id="2960" type="wall">
  <animation>
   <frame tileid="2960" duration="170"/>
   <frame tileid="2969" duration="170"/>
   <frame tileid="2978" duration="170"/>
   <frame tileid="2987" duration="170"/>
  </animation>
 </tile>
 <tile id="2961" type="wall"/>
 <tile id="2962" type="wall"/>
 <tile id="2963" type="wall">
  <animation>
   <frame tileid="2963" duration="170"/>
   <frame tileid="2972" duration="170"/>
   <frame tileid="2981" duration="170"/>
   <frame tileid="2990" duration="170"/>
  </animation>
 </tile>
 <tile id="2964" type="wall">
  <animation>
   <frame tileid="2964" duration="170"/>
   <frame tileid="2973" duration="170"/>
   <frame tileid="2982" duration="170"/>
   <frame tileid="2991" duration="170"/>
  </animation>
 </tile>
 <tile id="2965" type="wall">
  <animation>
   <frame tileid="2965" duration="170"/>
   <frame tileid="2974" duration="170"/>
   <frame tileid="2983" duration="170"/>
   <frame tileid="2992" duration="170"/>
  </animation>
 </tile>
 <tile id="3005" type="wall"/>
 <tile id="3006" type="wall"/>
 <tile id="3007" type="wall"/>
 <tile id="3008" type="wall"/>
 <tile id="3009" type="wall"/>
 <tile id="3010" type="wall"/>
 <tile id="3016" type="wall">
  <animation>
   <frame tileid="3016" duration="170"/>
   <frame tileid="3025" duration="170"/>
   <frame tileid="3034" duration="170"/>
   <frame tileid="3043" duration="170"/>
  </animation>
 </tile>
 <tile id="3017" type="wall">
  <animation>
   <frame tileid="3017" duration="170"/>
   <frame tileid="3026" duration="170"/>
   <frame tileid="3035" duration="170"/>
   <frame tileid="3044" duration="170"/>
  </animation>
 </tile>
 <tile id="3018" type="wall">
  <animation>
   <frame tileid="3018" duration="170"/>
   <frame tileid="3027" duration="170"/>
   <frame tileid="3036" duration="170"/>
   <frame tileid="3045" duration="170"/>
  </animation>
 </tile>
 <tile id="3019" type="wall">
  <animation>
   <frame tileid="3019" duration="170"/>
   <frame tileid="3028" duration="170"/>
   <frame tileid="3037" duration="170"/>
   <frame tileid="3046" duration="170"/>
  </animation>
 </tile>
 <tile id="3020" type="wall">
  <animation>
   <frame tileid="3020" duration="170"/>
   <frame tileid="3029" duration="170"/>
   <frame tileid="3038" duration="170"/>
   <frame tileid="3047" duration="170"/>
  </animation>
 </tile>
 <tile id="3021" type="wall">
  <animation>
   <frame tileid="3021" duration="170"/>
   <frame tileid="3030" duration="170"/>
   <frame tileid="3039" duration="170"/>
   <frame tileid="3048" duration="170"/>
  </animation>
 </tile>
 <tile id="3022" type="wall">
  <animation>
   <frame tileid="3022" duration="170"/>
   <frame tileid="3031" duration="170"/>
   <frame tileid="3040" duration="170"/>
   <frame tileid="3049" duration="170"/>
  </animation>
 </tile>
 <tile id="3023" type="wall">
  <animation>
   <frame tileid="3023" duration="170"/>
   <frame tileid="3032" duration="170"/>
   <frame tileid="3041" duration="170"/>
   <frame tileid="3050" duration="170"/>
  </animation>
 </tile>
 <tile id="3064" type="wall"/>
 <tile id="3065" type="wall"/>
 <tile id="3066" type="wall"/>
 <tile id="3074">
  <animation>
   <frame tileid="3074" duration="170"/>
   <frame tileid="3083" duration="170"/>
   <frame tileid="3092" duration="170"/>
   <frame tileid="3101" duration="170"/>
  </animation>
 </tile>
 <tile id="3075" type="wall">
  <animation>
   <frame tileid="3075" duration="170"/>
   <frame tileid="3084" duration="170"/>
   <frame tileid="3093" duration="170"/>
   <frame tileid="3102" duration="170"/>
  </animation>
 </tile>
 <tile id="3076" type="wall">
  <animation>
   <frame tileid="3076" duration="170"/>
   <frame tileid="3085" duration="170"/>
   <frame tileid="3094" duration="170"/>
   <frame tileid="3103" duration="170"/>
  </animation>
 </tile>
 <tile id="3077" type="wall">
  <animation>
   <frame tileid="3077" duration="170"/>
   <frame tileid="3086" duration="170"/>
   <frame tileid="3095" duration="170"/>
   <frame tileid="3104" duration="170"/>
  </animation>
 </tile>
 <tile id="3078" type="wall">
  <animation>
   <frame tileid="3078" duration="170"/>
   <frame tileid="3087" duration="170"/>
   <frame tileid="3096" duration="170"/>
   <frame tileid="3105" duration="170"/>
  </animation>
 </tile>
 <tile id="3079" type="wall">
  <animation>
   <frame tileid="3079" duration="170"/>
   <frame tileid="3088" duration="170"/>
   <frame tileid="3097" duration="170"/>
   <frame tileid="3106" duration="170"/>
  </animation>
 </tile>
 <tile id="3080" type="wall">
  <animation>
   <frame tileid="3080" duration="170"/>
   <frame tileid="3089" duration="170"/>
   <frame tileid="3098" duration="170"/>
   <frame tileid="3107" duration="170"/>
  </animation>
 </tile>
 <tile id="3081">
  <animation>
   <frame tileid="3081" duration="170"/>
   <frame tileid="3090" duration="170"/>
   <frame tileid="3099" duration="170"/>
   <frame tileid="3108" duration="170"/>
  </animation>
 </tile>
 <tile id="3110" type="wall"/>
 <tile id="3111" type="wall"/>
 <tile id="3112" type="wall"/>
 <tile id="3113" type="wall"/>
 <tile id="3133" type="wall"/>
 <tile id="3134" type="wall"/>
 <tile id="3135" type="wall"/>
 <tile id="3136" type="wall"/>
 <tile id="3137" type="wall"/>
 <tile id="3138" type="wall">
  <animation>
   <frame tileid="3138" duration="170"/>
   <frame tileid="3147" duration="170"/>
   <frame tileid="3156" duration="170"/>
   <frame tileid="3165" duration="170"/>
  </animation>
 </tile>
 <tile id="3168" type="wall"/>
 <tile id="3169" type="wall"/>
 <tile id="3170" type="wall"/>
 <tile id="3171" type="wall"/>
 <tile id="3181" type="wall"/>
 <tile id="3182" type="wall"/>
 <tile id="3238" type="wall"/>
 <tile id="3239" type="wall"/>
 <tile id="3240" type="wall"/>
 <tile id="3241" type="wall"/>
 <tile id="3295" type="wall"/>
 <tile id="3296" type="wall"/>
 <tile id="3297" type="wall"/>
 <tile id="3298" type="wall"/>
 <tile id="3299" type="wall"/>
 <tile id="3300" type="wall"/>
 <tile id="3345" type="wall"/>
 <tile id="3346" type="wall"/>
 <tile id="3347" type="wall"/>
 <tile id="3348" type="wall"/>
 <tile id="3349" type="wall"/>
 <tile id="3350" type="wall"/>
 <tile id="3353" type="wall"/>
 <tile id="3354" type="wall"/>
 <tile id="3355" type="wall"/>
 <tile id="3356" type="wall"/>
 <tile id="3357" type="wall"/>
 <tile id="3358" type="wall"/>
 <tile id="3403" type="wall"/>
 <tile id="3404" type="wall"/>
 <tile id="3405" type="wall"/>
 <tile id="3406" type="wall"/>
 <tile id="3407" type="wall"/>
 <tile id="3408" type="wall"/>
 <tile id="3412" type="wall"/>
 <tile id="3413" type="wall"/>
 <tile id="3414" type="wall"/>
 <tile id="3415" type="wall"/>
 <tile id="3462" type="wall"/>
 <tile id="3463" type="wall"/>
 <tile id="3464" type="wall"/>
 <tile id="3465" type="wall"/>
 <tile id="3471" type="wall"/>
 <tile id="3472" type="wall"/>
 <tile id="3577" type="wall"/>
 <tile id="3578" type="wall"/>
 <tile id="3579" type="wall"/>
 <tile id="3580" type="wall"/>
 <tile id="3581" type="wall"/>
 <tile id="3582" type="wall"/>
 <tile id="3583" type="wall"/>
 <tile id="3584" type="wall"/>
 <tile id="3586" type="wall"/>
 <tile id="3587" type="wall"/>
 <tile id="3588" type="wall"/>
 <tile id="3589" type="wall"/>
 <tile id="3590" type="wall"/>
 <tile id="3591" type="wall"/>
 <tile id="3635" type="wall"/>
 <tile id="3636" type="wall"/>
 <tile id="3637" type="wall"/>
 <tile id="3638" type="wall"/>
 <tile id="3639" type="wall"/>
 <tile id="3640" type="wall"/>
 <tile id="3641" type="wall"/>
 <tile id="3642" type="wall"/>
 <tile id="3644" type="wall"/>
 <tile id="3645" type="wall"/>
 <tile id="3646" type="wall"/>
 <tile id="3647" type="wall"/>
 <tile id="3648" type="wall"/>
 <tile id="3649" type="wall"/>
 <tile id="3693" type="wall"/>
 <tile id="3694" type="wall"/>
 <tile id="3695" type="wall"/>
 <tile id="3696" type="wall"/>
 <tile id="3697" type="wall"/>
 <tile id="3698" type="wall"/>
 <tile id="3699" type="wall"/>
 <tile id="3700" type="wall"/>
 <tile id="3702" type="wall"/>
 <tile id="3703" type="wall"/>
 <tile id="3704" type="wall"/>
 <tile id="3705" type="wall"/>
 <tile id="3706" type="wall"/>
 <tile id="3707" type="wall"/>
 <tile id="3752" type="wall"/>
 <tile id="3757" type="wall"/>
 <tile id="3761" type="wall"/>
 <tile id="3764" type="wall"/>
</tileset>
