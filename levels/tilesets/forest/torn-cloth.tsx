<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest torn cloth" tilewidth="8" tileheight="8" tilecount="1564" columns="34">
 <image source="../../../charset/level/forest/torn-cloth.png" width="272" height="368"/>
 <tile id="35" type="gap"/>
 <tile id="102" type="gap"/>
 <tile id="103" type="gap"/>
 <tile id="107" type="gap"/>
 <tile id="108" type="gap"/>
 <tile id="109" type="gap"/>
 <tile id="110" type="gap"/>
 <tile id="111" type="gap"/>
 <tile id="112" type="gap"/>
 <tile id="113" type="gap"/>
 <tile id="114" type="gap"/>
 <tile id="115" type="gap"/>
 <tile id="116" type="gap"/>
 <tile id="117" type="gap"/>
 <tile id="136" type="gap"/>
 <tile id="137" type="gap"/>
 <tile id="138" type="gap"/>
 <tile id="139" type="gap"/>
 <tile id="140" type="gap"/>
 <tile id="141" type="gap"/>
 <tile id="142" type="gap"/>
 <tile id="143" type="gap"/>
 <tile id="144" type="gap"/>
 <tile id="145" type="gap"/>
 <tile id="146" type="gap"/>
 <tile id="147" type="gap"/>
 <tile id="148" type="gap"/>
 <tile id="149" type="gap"/>
 <tile id="150" type="gap"/>
 <tile id="151" type="gap"/>
 <tile id="170" type="gap"/>
 <tile id="171" type="gap"/>
 <tile id="172" type="gap"/>
 <tile id="173" type="gap"/>
 <tile id="174" type="gap"/>
 <tile id="175" type="gap"/>
 <tile id="176" type="gap"/>
 <tile id="177" type="gap"/>
 <tile id="178" type="gap"/>
 <tile id="182" type="gap"/>
 <tile id="183" type="gap"/>
 <tile id="184" type="gap"/>
 <tile id="185" type="gap"/>
 <tile id="238">
  <animation>
   <frame tileid="238" duration="140"/>
   <frame tileid="243" duration="140"/>
   <frame tileid="248" duration="140"/>
   <frame tileid="253" duration="140"/>
  </animation>
 </tile>
 <tile id="239">
  <animation>
   <frame tileid="239" duration="140"/>
   <frame tileid="244" duration="140"/>
   <frame tileid="249" duration="140"/>
   <frame tileid="254" duration="140"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="140"/>
   <frame tileid="245" duration="140"/>
   <frame tileid="250" duration="140"/>
   <frame tileid="255" duration="140"/>
  </animation>
 </tile>
 <tile id="241">
  <animation>
   <frame tileid="241" duration="140"/>
   <frame tileid="246" duration="140"/>
   <frame tileid="251" duration="140"/>
   <frame tileid="256" duration="140"/>
  </animation>
 </tile>
 <tile id="258">
  <animation>
   <frame tileid="258" duration="200"/>
   <frame tileid="260" duration="200"/>
   <frame tileid="262" duration="200"/>
   <frame tileid="264" duration="200"/>
  </animation>
 </tile>
 <tile id="272">
  <animation>
   <frame tileid="272" duration="140"/>
   <frame tileid="277" duration="140"/>
   <frame tileid="282" duration="140"/>
   <frame tileid="287" duration="140"/>
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="273" duration="140"/>
   <frame tileid="278" duration="140"/>
   <frame tileid="283" duration="140"/>
   <frame tileid="288" duration="140"/>
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="274" duration="140"/>
   <frame tileid="279" duration="140"/>
   <frame tileid="284" duration="140"/>
   <frame tileid="289" duration="140"/>
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="275" duration="140"/>
   <frame tileid="280" duration="140"/>
   <frame tileid="285" duration="140"/>
   <frame tileid="290" duration="140"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="200"/>
   <frame tileid="294" duration="200"/>
   <frame tileid="296" duration="200"/>
   <frame tileid="298" duration="200"/>
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="140"/>
   <frame tileid="311" duration="140"/>
   <frame tileid="316" duration="140"/>
   <frame tileid="321" duration="140"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="140"/>
   <frame tileid="312" duration="140"/>
   <frame tileid="317" duration="140"/>
   <frame tileid="322" duration="140"/>
  </animation>
 </tile>
 <tile id="308">
  <animation>
   <frame tileid="308" duration="140"/>
   <frame tileid="313" duration="140"/>
   <frame tileid="318" duration="140"/>
   <frame tileid="323" duration="140"/>
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="140"/>
   <frame tileid="314" duration="140"/>
   <frame tileid="319" duration="140"/>
   <frame tileid="324" duration="140"/>
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="200"/>
   <frame tileid="328" duration="200"/>
   <frame tileid="330" duration="200"/>
   <frame tileid="332" duration="200"/>
  </animation>
 </tile>
 <tile id="340">
  <animation>
   <frame tileid="340" duration="140"/>
   <frame tileid="345" duration="140"/>
   <frame tileid="350" duration="140"/>
   <frame tileid="355" duration="140"/>
  </animation>
 </tile>
 <tile id="341">
  <animation>
   <frame tileid="341" duration="140"/>
   <frame tileid="346" duration="140"/>
   <frame tileid="351" duration="140"/>
   <frame tileid="356" duration="140"/>
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="140"/>
   <frame tileid="347" duration="140"/>
   <frame tileid="352" duration="140"/>
   <frame tileid="357" duration="140"/>
  </animation>
 </tile>
 <tile id="343">
  <animation>
   <frame tileid="343" duration="140"/>
   <frame tileid="348" duration="140"/>
   <frame tileid="353" duration="140"/>
   <frame tileid="358" duration="140"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="140"/>
   <frame tileid="379" duration="140"/>
   <frame tileid="384" duration="140"/>
   <frame tileid="389" duration="140"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="140"/>
   <frame tileid="380" duration="140"/>
   <frame tileid="385" duration="140"/>
   <frame tileid="390" duration="140"/>
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="140"/>
   <frame tileid="381" duration="140"/>
   <frame tileid="386" duration="140"/>
   <frame tileid="391" duration="140"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="140"/>
   <frame tileid="382" duration="140"/>
   <frame tileid="387" duration="140"/>
   <frame tileid="392" duration="140"/>
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="700"/>
   <frame tileid="401" duration="700"/>
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="700"/>
   <frame tileid="405" duration="700"/>
  </animation>
 </tile>
 <tile id="399">
  <animation>
   <frame tileid="399" duration="700"/>
   <frame tileid="406" duration="700"/>
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="140"/>
   <frame tileid="413" duration="140"/>
   <frame tileid="418" duration="140"/>
   <frame tileid="423" duration="140"/>
  </animation>
 </tile>
 <tile id="409">
  <animation>
   <frame tileid="409" duration="140"/>
   <frame tileid="414" duration="140"/>
   <frame tileid="419" duration="140"/>
   <frame tileid="424" duration="140"/>
  </animation>
 </tile>
 <tile id="410">
  <animation>
   <frame tileid="410" duration="140"/>
   <frame tileid="415" duration="140"/>
   <frame tileid="420" duration="140"/>
   <frame tileid="425" duration="140"/>
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="140"/>
   <frame tileid="416" duration="140"/>
   <frame tileid="421" duration="140"/>
   <frame tileid="426" duration="140"/>
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="700"/>
   <frame tileid="435" duration="700"/>
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="700"/>
   <frame tileid="436" duration="700"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="700"/>
   <frame tileid="437" duration="700"/>
  </animation>
 </tile>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="700"/>
   <frame tileid="438" duration="700"/>
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="700"/>
   <frame tileid="439" duration="700"/>
  </animation>
 </tile>
 <tile id="433">
  <animation>
   <frame tileid="433" duration="700"/>
   <frame tileid="440" duration="700"/>
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="700"/>
   <frame tileid="469" duration="700"/>
  </animation>
 </tile>
 <tile id="463">
  <animation>
   <frame tileid="463" duration="700"/>
   <frame tileid="470" duration="700"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="700"/>
   <frame tileid="471" duration="700"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="700"/>
   <frame tileid="472" duration="700"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="700"/>
   <frame tileid="473" duration="700"/>
  </animation>
 </tile>
 <tile id="476">
  <animation>
   <frame tileid="476" duration="380"/>
   <frame tileid="480" duration="380"/>
   <frame tileid="484" duration="380"/>
   <frame tileid="488" duration="380"/>
  </animation>
 </tile>
 <tile id="477">
  <animation>
   <frame tileid="477" duration="380"/>
   <frame tileid="481" duration="380"/>
   <frame tileid="485" duration="380"/>
   <frame tileid="489" duration="380"/>
  </animation>
 </tile>
 <tile id="478">
  <animation>
   <frame tileid="478" duration="380"/>
   <frame tileid="482" duration="380"/>
   <frame tileid="486" duration="380"/>
   <frame tileid="490" duration="380"/>
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="380"/>
   <frame tileid="514" duration="380"/>
   <frame tileid="518" duration="380"/>
   <frame tileid="522" duration="380"/>
  </animation>
 </tile>
 <tile id="511">
  <animation>
   <frame tileid="511" duration="380"/>
   <frame tileid="515" duration="380"/>
   <frame tileid="519" duration="380"/>
   <frame tileid="523" duration="380"/>
  </animation>
 </tile>
 <tile id="512">
  <animation>
   <frame tileid="512" duration="380"/>
   <frame tileid="516" duration="380"/>
   <frame tileid="520" duration="380"/>
   <frame tileid="524" duration="380"/>
  </animation>
 </tile>
 <tile id="526">
  <animation>
   <frame tileid="526" duration="700"/>
   <frame tileid="533" duration="700"/>
  </animation>
 </tile>
 <tile id="527">
  <animation>
   <frame tileid="527" duration="700"/>
   <frame tileid="534" duration="700"/>
  </animation>
 </tile>
 <tile id="531">
  <animation>
   <frame tileid="531" duration="700"/>
   <frame tileid="538" duration="700"/>
  </animation>
 </tile>
 <tile id="544">
  <animation>
   <frame tileid="544" duration="380"/>
   <frame tileid="548" duration="380"/>
   <frame tileid="552" duration="380"/>
   <frame tileid="556" duration="380"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="380"/>
   <frame tileid="549" duration="380"/>
   <frame tileid="553" duration="380"/>
   <frame tileid="557" duration="380"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="380"/>
   <frame tileid="550" duration="380"/>
   <frame tileid="554" duration="380"/>
   <frame tileid="558" duration="380"/>
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="700"/>
   <frame tileid="567" duration="700"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="700"/>
   <frame tileid="568" duration="700"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="700"/>
   <frame tileid="569" duration="700"/>
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="700"/>
   <frame tileid="570" duration="700"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="700"/>
   <frame tileid="571" duration="700"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="700"/>
   <frame tileid="572" duration="700"/>
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="595" duration="700"/>
   <frame tileid="602" duration="700"/>
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="700"/>
   <frame tileid="603" duration="700"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="700"/>
   <frame tileid="604" duration="700"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="700"/>
   <frame tileid="605" duration="700"/>
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="320"/>
   <frame tileid="648" duration="320"/>
   <frame tileid="650" duration="320"/>
   <frame tileid="652" duration="320"/>
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="654" duration="320"/>
   <frame tileid="656" duration="320"/>
   <frame tileid="658" duration="320"/>
   <frame tileid="660" duration="320"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="320"/>
   <frame tileid="664" duration="320"/>
   <frame tileid="666" duration="320"/>
   <frame tileid="668" duration="320"/>
  </animation>
 </tile>
 <tile id="670">
  <animation>
   <frame tileid="670" duration="320"/>
   <frame tileid="672" duration="320"/>
   <frame tileid="674" duration="320"/>
   <frame tileid="676" duration="320"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="320"/>
   <frame tileid="682" duration="320"/>
   <frame tileid="684" duration="320"/>
   <frame tileid="686" duration="320"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="320"/>
   <frame tileid="690" duration="320"/>
   <frame tileid="692" duration="320"/>
   <frame tileid="694" duration="320"/>
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="320"/>
   <frame tileid="698" duration="320"/>
   <frame tileid="700" duration="320"/>
   <frame tileid="702" duration="320"/>
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="320"/>
   <frame tileid="706" duration="320"/>
   <frame tileid="708" duration="320"/>
   <frame tileid="710" duration="320"/>
  </animation>
 </tile>
 <tile id="748">
  <animation>
   <frame tileid="748" duration="320"/>
   <frame tileid="750" duration="320"/>
   <frame tileid="752" duration="320"/>
   <frame tileid="754" duration="320"/>
  </animation>
 </tile>
 <tile id="756">
  <animation>
   <frame tileid="756" duration="320"/>
   <frame tileid="758" duration="320"/>
   <frame tileid="760" duration="320"/>
   <frame tileid="762" duration="320"/>
  </animation>
 </tile>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="320"/>
   <frame tileid="766" duration="320"/>
   <frame tileid="768" duration="320"/>
   <frame tileid="770" duration="320"/>
  </animation>
 </tile>
 <tile id="772">
  <animation>
   <frame tileid="772" duration="320"/>
   <frame tileid="774" duration="320"/>
   <frame tileid="776" duration="320"/>
   <frame tileid="778" duration="320"/>
  </animation>
 </tile>
 <tile id="782">
  <animation>
   <frame tileid="782" duration="320"/>
   <frame tileid="784" duration="320"/>
   <frame tileid="786" duration="320"/>
   <frame tileid="788" duration="320"/>
  </animation>
 </tile>
 <tile id="790">
  <animation>
   <frame tileid="790" duration="320"/>
   <frame tileid="792" duration="320"/>
   <frame tileid="794" duration="320"/>
   <frame tileid="796" duration="320"/>
  </animation>
 </tile>
 <tile id="798">
  <animation>
   <frame tileid="798" duration="320"/>
   <frame tileid="800" duration="320"/>
   <frame tileid="802" duration="320"/>
   <frame tileid="804" duration="320"/>
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="320"/>
   <frame tileid="808" duration="320"/>
   <frame tileid="810" duration="320"/>
   <frame tileid="812" duration="320"/>
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="320"/>
   <frame tileid="852" duration="320"/>
   <frame tileid="854" duration="320"/>
   <frame tileid="856" duration="320"/>
  </animation>
 </tile>
 <tile id="858">
  <animation>
   <frame tileid="858" duration="320"/>
   <frame tileid="860" duration="320"/>
   <frame tileid="862" duration="320"/>
   <frame tileid="864" duration="320"/>
  </animation>
 </tile>
 <tile id="866">
  <animation>
   <frame tileid="866" duration="320"/>
   <frame tileid="868" duration="320"/>
   <frame tileid="870" duration="320"/>
   <frame tileid="872" duration="320"/>
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="320"/>
   <frame tileid="876" duration="320"/>
   <frame tileid="878" duration="320"/>
   <frame tileid="880" duration="320"/>
  </animation>
 </tile>
 <tile id="884">
  <animation>
   <frame tileid="884" duration="320"/>
   <frame tileid="886" duration="320"/>
   <frame tileid="888" duration="320"/>
   <frame tileid="890" duration="320"/>
  </animation>
 </tile>
 <tile id="892">
  <animation>
   <frame tileid="892" duration="320"/>
   <frame tileid="894" duration="320"/>
   <frame tileid="896" duration="320"/>
   <frame tileid="898" duration="320"/>
  </animation>
 </tile>
 <tile id="900">
  <animation>
   <frame tileid="900" duration="320"/>
   <frame tileid="902" duration="320"/>
   <frame tileid="904" duration="320"/>
   <frame tileid="906" duration="320"/>
  </animation>
 </tile>
 <tile id="908">
  <animation>
   <frame tileid="908" duration="320"/>
   <frame tileid="910" duration="320"/>
   <frame tileid="912" duration="320"/>
   <frame tileid="914" duration="320"/>
  </animation>
 </tile>
 <tile id="952">
  <animation>
   <frame tileid="952" duration="320"/>
   <frame tileid="954" duration="320"/>
   <frame tileid="956" duration="320"/>
   <frame tileid="958" duration="320"/>
  </animation>
 </tile>
 <tile id="960">
  <animation>
   <frame tileid="960" duration="320"/>
   <frame tileid="962" duration="320"/>
   <frame tileid="964" duration="320"/>
   <frame tileid="966" duration="320"/>
  </animation>
 </tile>
 <tile id="968">
  <animation>
   <frame tileid="968" duration="320"/>
   <frame tileid="970" duration="320"/>
   <frame tileid="972" duration="320"/>
   <frame tileid="974" duration="320"/>
  </animation>
 </tile>
 <tile id="986">
  <animation>
   <frame tileid="986" duration="320"/>
   <frame tileid="988" duration="320"/>
   <frame tileid="990" duration="320"/>
   <frame tileid="992" duration="320"/>
  </animation>
 </tile>
 <tile id="994">
  <animation>
   <frame tileid="994" duration="320"/>
   <frame tileid="996" duration="320"/>
   <frame tileid="998" duration="320"/>
   <frame tileid="1000" duration="320"/>
  </animation>
 </tile>
 <tile id="1002">
  <animation>
   <frame tileid="1002" duration="320"/>
   <frame tileid="1004" duration="320"/>
   <frame tileid="1006" duration="320"/>
   <frame tileid="1008" duration="320"/>
  </animation>
 </tile>
 <tile id="1275" type="wall"/>
 <tile id="1276" type="wall"/>
 <tile id="1277" type="wall"/>
 <tile id="1308" type="wall"/>
 <tile id="1309" type="wall"/>
 <tile id="1310" type="wall"/>
 <tile id="1311" type="wall"/>
 <tile id="1312" type="wall"/>
 <tile id="1337" type="wall"/>
 <tile id="1338" type="wall"/>
 <tile id="1343" type="wall"/>
 <tile id="1344" type="wall"/>
 <tile id="1345" type="wall"/>
 <tile id="1497" type="wall"/>
 <tile id="1498" type="wall"/>
 <tile id="1499" type="wall"/>
 <tile id="1503" type="wall"/>
 <tile id="1504" type="wall"/>
 <tile id="1531" type="wall"/>
 <tile id="1532" type="wall"/>
 <tile id="1537" type="wall"/>
 <tile id="1538" type="wall"/>
 <wangsets>
  <wangset name="torn gap" type="corner" tile="35">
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
   <wangtile tileid="34" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="35" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="37" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="40" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="68" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="70" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="72" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="74" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="81" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="102" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="103" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="107" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="108" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="109" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="113" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="115" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="116" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="117" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="136" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="137" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="138" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="140" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="142" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="144" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="145" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="146" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="147" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="148" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="149" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="150" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="151" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="170" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="171" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="172" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="173" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="174" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="177" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="178" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="182" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="183" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="185" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
  <wangset name="bare weave" type="corner" tile="52">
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
   <wangtile tileid="51" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="54" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="57" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="66" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="85" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="87" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="89" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="91" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="98" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="99" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="119" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="120" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="124" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="125" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="126" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="127" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="128" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="130" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="153" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="154" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="155" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="156" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="157" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="158" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="159" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="161" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="162" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="163" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="164" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="187" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="188" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="189" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="191" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="192" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="194" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="195" wangid="0,2,0,1,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
