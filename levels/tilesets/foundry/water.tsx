<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry water" tilewidth="8" tileheight="8" tilecount="390" columns="39">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../../charset/level/foundry/water.png" width="312" height="80"/>
 <tile id="5" type="water"/>
 <tile id="8" type="water"/>
 <tile id="15" type="deep"/>
 <tile id="18" type="deep"/>
 <tile id="42" type="water"/>
 <tile id="43" type="water"/>
 <tile id="44" type="water"/>
 <tile id="46" type="water"/>
 <tile id="47" type="water"/>
 <tile id="52" type="deep"/>
 <tile id="53" type="deep"/>
 <tile id="54" type="deep"/>
 <tile id="56" type="deep"/>
 <tile id="57" type="deep"/>
 <tile id="81" type="water"/>
 <tile id="82" type="water"/>
 <tile id="84" type="water"/>
 <tile id="86" type="water"/>
 <tile id="91" type="deep"/>
 <tile id="92" type="deep"/>
 <tile id="94" type="deep"/>
 <tile id="96" type="deep"/>
 <tile id="119" type="water"/>
 <tile id="120" type="water"/>
 <tile id="122" type="water"/>
 <tile id="129" type="deep"/>
 <tile id="130" type="deep"/>
 <tile id="132" type="deep"/>
 <tile id="158" type="water"/>
 <tile id="159" type="water"/>
 <tile id="164" type="water"/>
 <tile id="168" type="deep"/>
 <tile id="169" type="deep"/>
 <tile id="174" type="deep"/>
 <tile id="252">
  <animation>
   <frame tileid="252" duration="330"/>
   <frame tileid="255" duration="330"/>
   <frame tileid="258" duration="330"/>
   <frame tileid="261" duration="330"/>
  </animation>
 </tile>
 <tile id="253">
  <animation>
   <frame tileid="253" duration="330"/>
   <frame tileid="256" duration="330"/>
   <frame tileid="259" duration="330"/>
   <frame tileid="262" duration="330"/>
  </animation>
 </tile>
 <tile id="264">
  <animation>
   <frame tileid="264" duration="240"/>
   <frame tileid="266" duration="240"/>
   <frame tileid="268" duration="240"/>
   <frame tileid="270" duration="240"/>
  </animation>
 </tile>
 <tile id="280" type="wall"/>
 <tile id="281" type="wall"/>
 <tile id="282" type="wall"/>
 <tile id="283" type="wall"/>
 <tile id="284" type="wall"/>
 <tile id="285" type="wall"/>
 <tile id="291">
  <animation>
   <frame tileid="291" duration="330"/>
   <frame tileid="294" duration="330"/>
   <frame tileid="297" duration="330"/>
   <frame tileid="300" duration="330"/>
  </animation>
 </tile>
 <tile id="292">
  <animation>
   <frame tileid="292" duration="330"/>
   <frame tileid="295" duration="330"/>
   <frame tileid="298" duration="330"/>
   <frame tileid="301" duration="330"/>
  </animation>
 </tile>
 <tile id="320" type="wall"/>
 <tile id="321" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="240"/>
   <frame tileid="344" duration="240"/>
   <frame tileid="346" duration="240"/>
   <frame tileid="348" duration="240"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shallow water" type="corner" tile="47">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="47" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="39" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="44" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="45" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="78" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="83" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="84" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="85" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="118" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="119" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="120" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="123" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="124" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="125" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="156" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="157" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="158" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="159" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="161" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="162" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="163" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="164" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="deep water" type="corner" tile="57">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="57" probability="1"/>
   <wangtile tileid="10" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="55" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="88" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="94" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="95" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="128" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="129" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="130" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="132" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="134" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="135" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="167" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="168" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="169" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="170" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="171" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="172" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="173" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="174" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="dark water" type="corner" tile="67">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="67" probability="1"/>
   <wangtile tileid="20" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="22" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="26" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="62" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="104" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="105" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="138" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="139" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="140" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="141" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="142" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="144" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="145" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="176" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="177" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="178" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="179" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="180" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="181" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="182" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="183" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="184" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="shoal" type="corner" tile="77">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="77" probability="1"/>
   <wangtile tileid="30" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="37" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="77" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="114" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="115" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="116" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="148" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="149" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="150" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="152" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="154" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="155" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="186" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="187" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="188" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="189" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="190" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="191" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="192" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="193" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="194" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
 </wangsets>
</tileset>
