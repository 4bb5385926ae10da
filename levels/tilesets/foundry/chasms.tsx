<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry chasms" tilewidth="8" tileheight="8" tilecount="4148" columns="68">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../../charset/level/foundry/chasms.png" width="544" height="488"/>
 <tile id="5" type="gap"/>
 <tile id="8" type="gap"/>
 <tile id="15" type="gap"/>
 <tile id="18" type="gap"/>
 <tile id="26" type="gap"/>
 <tile id="27" type="gap"/>
 <tile id="28" type="gap"/>
 <tile id="36" type="gap"/>
 <tile id="37" type="gap"/>
 <tile id="38" type="gap"/>
 <tile id="45" type="gap"/>
 <tile id="48" type="gap"/>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="200"/>
   <frame tileid="52" duration="200"/>
   <frame tileid="54" duration="200"/>
   <frame tileid="56" duration="200"/>
  </animation>
 </tile>
 <tile id="71" type="gap"/>
 <tile id="72" type="gap"/>
 <tile id="73" type="gap"/>
 <tile id="75" type="gap"/>
 <tile id="76" type="gap"/>
 <tile id="81" type="gap"/>
 <tile id="82" type="gap"/>
 <tile id="83" type="gap"/>
 <tile id="85" type="gap"/>
 <tile id="86" type="gap"/>
 <tile id="89" type="gap"/>
 <tile id="93" type="gap"/>
 <tile id="95" type="gap"/>
 <tile id="96" type="gap"/>
 <tile id="99" type="gap"/>
 <tile id="103" type="gap"/>
 <tile id="105" type="gap"/>
 <tile id="106" type="gap"/>
 <tile id="111" type="gap"/>
 <tile id="112" type="gap"/>
 <tile id="113" type="gap"/>
 <tile id="115" type="gap"/>
 <tile id="116" type="gap"/>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="200"/>
   <frame tileid="120" duration="200"/>
   <frame tileid="122" duration="200"/>
   <frame tileid="124" duration="200"/>
  </animation>
 </tile>
 <tile id="139" type="gap"/>
 <tile id="140" type="gap"/>
 <tile id="142" type="gap"/>
 <tile id="144" type="gap"/>
 <tile id="149" type="gap"/>
 <tile id="150" type="gap"/>
 <tile id="152" type="gap"/>
 <tile id="154" type="gap"/>
 <tile id="160" type="gap"/>
 <tile id="161" type="gap"/>
 <tile id="164" type="gap"/>
 <tile id="170" type="gap"/>
 <tile id="171" type="gap"/>
 <tile id="174" type="gap"/>
 <tile id="179" type="gap"/>
 <tile id="180" type="gap"/>
 <tile id="182" type="gap"/>
 <tile id="184" type="gap"/>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="200"/>
   <frame tileid="188" duration="200"/>
   <frame tileid="190" duration="200"/>
   <frame tileid="192" duration="200"/>
  </animation>
 </tile>
 <tile id="206" type="gap"/>
 <tile id="207" type="gap"/>
 <tile id="209" type="gap"/>
 <tile id="216" type="gap"/>
 <tile id="217" type="gap"/>
 <tile id="219" type="gap"/>
 <tile id="228" type="gap"/>
 <tile id="230" type="gap"/>
 <tile id="232" type="gap"/>
 <tile id="238" type="gap"/>
 <tile id="240" type="gap"/>
 <tile id="242" type="gap"/>
 <tile id="246" type="gap"/>
 <tile id="247" type="gap"/>
 <tile id="249" type="gap"/>
 <tile id="254">
  <animation>
   <frame tileid="254" duration="200"/>
   <frame tileid="256" duration="200"/>
   <frame tileid="258" duration="200"/>
   <frame tileid="260" duration="200"/>
  </animation>
 </tile>
 <tile id="274" type="gap"/>
 <tile id="275" type="gap"/>
 <tile id="280" type="gap"/>
 <tile id="284" type="gap"/>
 <tile id="285" type="gap"/>
 <tile id="290" type="gap"/>
 <tile id="292" type="gap"/>
 <tile id="294" type="gap"/>
 <tile id="295" type="gap"/>
 <tile id="300" type="gap"/>
 <tile id="302" type="gap"/>
 <tile id="304" type="gap"/>
 <tile id="305" type="gap"/>
 <tile id="310" type="gap"/>
 <tile id="314" type="gap"/>
 <tile id="315" type="gap"/>
 <tile id="320" type="gap"/>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="200"/>
   <frame tileid="324" duration="200"/>
   <frame tileid="326" duration="200"/>
   <frame tileid="328" duration="200"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="chasm wall" type="corner" tile="76">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="76" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="69" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="71" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="75" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="76" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="137" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="139" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="140" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="142" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="143" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="144" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="205" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="206" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="207" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="208" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="209" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="210" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="211" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="212" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="272" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="273" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="274" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="275" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="276" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="277" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="278" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="279" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="280" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="crevasse wall" type="corner" tile="86">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="86" probability="1"/>
   <wangtile tileid="10" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="79" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="81" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="84" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="85" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="86" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="148" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="149" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="150" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="151" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="152" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="153" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="154" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="215" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="216" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="217" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="218" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="219" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="220" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="221" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="222" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="282" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="283" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="284" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="285" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="286" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="287" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="288" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="289" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="290" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="chasm shade" type="corner" tile="160">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="160" probability="1"/>
   <wangtile tileid="20" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="23" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="88" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="89" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="90" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="91" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="93" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="96" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="156" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="159" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="160" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="161" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="162" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="163" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="164" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="224" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="225" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="227" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="228" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="230" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="231" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="232" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="292" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="293" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="294" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="295" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="296" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="297" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="298" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="299" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="300" wangid="0,2,0,1,0,2,0,1"/>
  </wangset>
  <wangset name="chasm depth" type="corner" tile="170">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="170" probability="1"/>
   <wangtile tileid="30" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="33" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="98" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="99" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="100" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="103" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="105" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="166" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="167" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="169" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="170" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="171" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="172" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="173" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="174" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="234" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="235" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="236" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="237" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="238" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="240" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="241" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="242" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="302" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="303" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="304" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="305" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="306" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="308" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="309" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="310" wangid="0,2,0,1,0,2,0,1"/>
  </wangset>
  <wangset name="torn gap" type="corner" tile="116">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="116" probability="1"/>
   <wangtile tileid="40" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="41" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="42" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="43" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="45" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="46" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="109" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="111" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="115" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="116" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="176" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="177" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="180" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="181" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="182" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="183" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="184" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="245" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="246" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="247" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="249" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="250" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="251" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="312" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="313" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="314" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="315" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="316" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="317" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="318" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="319" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="320" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
 </wangsets>
</tileset>
