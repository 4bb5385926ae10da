<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon chasms" tilewidth="8" tileheight="8" tilecount="330" columns="33">
 <image source="../../../charset/level/dungeon/chasms.png" width="264" height="80"/>
 <tile id="3" type="gap"/>
 <tile id="4" type="gap"/>
 <tile id="7" type="gap"/>
 <tile id="20" type="gap"/>
 <tile id="21" type="gap"/>
 <tile id="24" type="gap"/>
 <tile id="34" type="gap"/>
 <tile id="36" type="gap"/>
 <tile id="37" type="gap"/>
 <tile id="38" type="gap"/>
 <tile id="39" type="gap"/>
 <tile id="41" type="gap"/>
 <tile id="43" type="gap"/>
 <tile id="51" type="gap"/>
 <tile id="53" type="gap"/>
 <tile id="54" type="gap"/>
 <tile id="55" type="gap"/>
 <tile id="56" type="gap"/>
 <tile id="58" type="gap"/>
 <tile id="60" type="gap"/>
 <tile id="69" type="gap"/>
 <tile id="70" type="gap"/>
 <tile id="72" type="gap"/>
 <tile id="74" type="gap"/>
 <tile id="79" type="gap"/>
 <tile id="86" type="gap"/>
 <tile id="87" type="gap"/>
 <tile id="89" type="gap"/>
 <tile id="91" type="gap"/>
 <tile id="96" type="gap"/>
 <tile id="102" type="gap"/>
 <tile id="103" type="gap"/>
 <tile id="105" type="gap"/>
 <tile id="106" type="gap"/>
 <tile id="109" type="gap"/>
 <tile id="119" type="gap"/>
 <tile id="120" type="gap"/>
 <tile id="122" type="gap"/>
 <tile id="123" type="gap"/>
 <tile id="126" type="gap"/>
 <tile id="138" type="gap"/>
 <tile id="139" type="gap"/>
 <tile id="140" type="gap"/>
 <tile id="142" type="gap"/>
 <tile id="143" type="gap"/>
 <tile id="145" type="gap"/>
 <tile id="146" type="gap"/>
 <tile id="155" type="gap"/>
 <tile id="156" type="gap"/>
 <tile id="157" type="gap"/>
 <tile id="159" type="gap"/>
 <tile id="160" type="gap"/>
 <tile id="162" type="gap"/>
 <tile id="163" type="gap"/>
 <tile id="171" type="gap"/>
 <tile id="172" type="gap"/>
 <tile id="173" type="gap"/>
 <tile id="175" type="gap"/>
 <tile id="177" type="gap"/>
 <tile id="188" type="gap"/>
 <tile id="189" type="gap"/>
 <tile id="190" type="gap"/>
 <tile id="192" type="gap"/>
 <tile id="194" type="gap"/>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="640"/>
   <frame tileid="233" duration="640"/>
   <frame tileid="235" duration="640"/>
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="570"/>
   <frame tileid="239" duration="570"/>
   <frame tileid="241" duration="570"/>
  </animation>
 </tile>
 <tile id="243">
  <animation>
   <frame tileid="243" duration="500"/>
   <frame tileid="245" duration="500"/>
   <frame tileid="247" duration="500"/>
  </animation>
 </tile>
 <tile id="249">
  <animation>
   <frame tileid="249" duration="500"/>
   <frame tileid="251" duration="500"/>
   <frame tileid="253" duration="500"/>
  </animation>
 </tile>
 <tile id="255">
  <animation>
   <frame tileid="255" duration="500"/>
   <frame tileid="257" duration="500"/>
   <frame tileid="259" duration="500"/>
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="500"/>
   <frame tileid="299" duration="500"/>
   <frame tileid="301" duration="500"/>
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="780"/>
   <frame tileid="305" duration="780"/>
   <frame tileid="307" duration="780"/>
  </animation>
 </tile>
 <tile id="309">
  <animation>
   <frame tileid="309" duration="710"/>
   <frame tileid="311" duration="710"/>
   <frame tileid="313" duration="710"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="570"/>
   <frame tileid="317" duration="570"/>
   <frame tileid="319" duration="570"/>
  </animation>
 </tile>
 <tile id="321">
  <animation>
   <frame tileid="321" duration="570"/>
   <frame tileid="323" duration="570"/>
   <frame tileid="325" duration="570"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="chasm" type="corner" tile="34">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="3" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="5" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="9" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="10" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="13" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="33" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="38" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="39" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="41" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="44" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="67" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="69" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="71" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="74" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="76" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="81" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="106" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="107" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="108" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="139" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="140" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="141" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="142" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="144" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="145" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="146" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="171" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="172" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="173" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="174" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="175" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="176" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="177" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="178" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="180" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="torn gap" type="corner" tile="51">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="19" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="20" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="26" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="27" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="30" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="31" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="52" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="53" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="54" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="55" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="56" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="58" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="59" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="60" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="62" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="65" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="83" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="85" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="86" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="88" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="91" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="92" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="93" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="97" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="98" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="119" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="122" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="123" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="125" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="126" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="129" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="130" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="155" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="156" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="157" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="158" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="159" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="160" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="161" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="162" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="188" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="189" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="190" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="191" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="192" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="193" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="194" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="195" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="196" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="197" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
