<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry lava" tilewidth="8" tileheight="8" tilecount="546" columns="39">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../../charset/level/foundry/lava.png" width="312" height="112"/>
 <tile id="5" type="lava"/>
 <tile id="8" type="lava"/>
 <tile id="15" type="lava"/>
 <tile id="18" type="lava"/>
 <tile id="25" type="gap"/>
 <tile id="28" type="gap"/>
 <tile id="42" type="lava"/>
 <tile id="43" type="lava"/>
 <tile id="44" type="lava"/>
 <tile id="46" type="lava"/>
 <tile id="47" type="lava"/>
 <tile id="52" type="lava"/>
 <tile id="53" type="lava"/>
 <tile id="54" type="lava"/>
 <tile id="56" type="lava"/>
 <tile id="57" type="lava"/>
 <tile id="62" type="gap"/>
 <tile id="63" type="gap"/>
 <tile id="64" type="gap"/>
 <tile id="66" type="gap"/>
 <tile id="67" type="gap"/>
 <tile id="81" type="lava"/>
 <tile id="82" type="lava"/>
 <tile id="84" type="lava"/>
 <tile id="86" type="lava"/>
 <tile id="91" type="lava"/>
 <tile id="92" type="lava"/>
 <tile id="94" type="lava"/>
 <tile id="96" type="lava"/>
 <tile id="101" type="gap"/>
 <tile id="102" type="gap"/>
 <tile id="104" type="gap"/>
 <tile id="106" type="gap"/>
 <tile id="119" type="lava"/>
 <tile id="120" type="lava"/>
 <tile id="122" type="lava"/>
 <tile id="129" type="lava"/>
 <tile id="130" type="lava"/>
 <tile id="132" type="lava"/>
 <tile id="139" type="gap"/>
 <tile id="140" type="gap"/>
 <tile id="142" type="gap"/>
 <tile id="158" type="lava"/>
 <tile id="159" type="lava"/>
 <tile id="164" type="lava"/>
 <tile id="168" type="lava"/>
 <tile id="169" type="lava"/>
 <tile id="174" type="lava"/>
 <tile id="178" type="gap"/>
 <tile id="179" type="gap"/>
 <tile id="184" type="gap"/>
 <tile id="234" type="lava">
  <animation>
   <frame tileid="234" duration="320"/>
   <frame tileid="239" duration="320"/>
   <frame tileid="244" duration="320"/>
   <frame tileid="249" duration="320"/>
  </animation>
 </tile>
 <tile id="235" type="lava">
  <animation>
   <frame tileid="235" duration="320"/>
   <frame tileid="240" duration="320"/>
   <frame tileid="245" duration="320"/>
   <frame tileid="250" duration="320"/>
  </animation>
 </tile>
 <tile id="236" type="lava">
  <animation>
   <frame tileid="236" duration="320"/>
   <frame tileid="241" duration="320"/>
   <frame tileid="246" duration="320"/>
   <frame tileid="251" duration="320"/>
  </animation>
 </tile>
 <tile id="237" type="lava">
  <animation>
   <frame tileid="237" duration="320"/>
   <frame tileid="242" duration="320"/>
   <frame tileid="247" duration="320"/>
   <frame tileid="252" duration="320"/>
  </animation>
 </tile>
 <tile id="273" type="lava">
  <animation>
   <frame tileid="273" duration="320"/>
   <frame tileid="278" duration="320"/>
   <frame tileid="283" duration="320"/>
   <frame tileid="288" duration="320"/>
  </animation>
 </tile>
 <tile id="274" type="lava">
  <animation>
   <frame tileid="274" duration="320"/>
   <frame tileid="279" duration="320"/>
   <frame tileid="284" duration="320"/>
   <frame tileid="289" duration="320"/>
  </animation>
 </tile>
 <tile id="275" type="lava">
  <animation>
   <frame tileid="275" duration="320"/>
   <frame tileid="280" duration="320"/>
   <frame tileid="285" duration="320"/>
   <frame tileid="290" duration="320"/>
  </animation>
 </tile>
 <tile id="276" type="lava">
  <animation>
   <frame tileid="276" duration="320"/>
   <frame tileid="281" duration="320"/>
   <frame tileid="286" duration="320"/>
   <frame tileid="291" duration="320"/>
  </animation>
 </tile>
 <tile id="312" type="lava">
  <animation>
   <frame tileid="312" duration="320"/>
   <frame tileid="317" duration="320"/>
   <frame tileid="322" duration="320"/>
   <frame tileid="327" duration="320"/>
  </animation>
 </tile>
 <tile id="313" type="lava">
  <animation>
   <frame tileid="313" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="323" duration="320"/>
   <frame tileid="328" duration="320"/>
  </animation>
 </tile>
 <tile id="314" type="lava">
  <animation>
   <frame tileid="314" duration="320"/>
   <frame tileid="319" duration="320"/>
   <frame tileid="324" duration="320"/>
   <frame tileid="329" duration="320"/>
  </animation>
 </tile>
 <tile id="315" type="lava">
  <animation>
   <frame tileid="315" duration="320"/>
   <frame tileid="320" duration="320"/>
   <frame tileid="325" duration="320"/>
   <frame tileid="330" duration="320"/>
  </animation>
 </tile>
 <tile id="351" type="lava">
  <animation>
   <frame tileid="351" duration="320"/>
   <frame tileid="356" duration="320"/>
   <frame tileid="361" duration="320"/>
   <frame tileid="366" duration="320"/>
  </animation>
 </tile>
 <tile id="352" type="lava">
  <animation>
   <frame tileid="352" duration="320"/>
   <frame tileid="357" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="367" duration="320"/>
  </animation>
 </tile>
 <tile id="353" type="lava"/>
 <tile id="354" type="lava">
  <animation>
   <frame tileid="354" duration="320"/>
   <frame tileid="359" duration="320"/>
   <frame tileid="364" duration="320"/>
   <frame tileid="369" duration="320"/>
  </animation>
 </tile>
 <tile id="429">
  <animation>
   <frame tileid="429" duration="240"/>
   <frame tileid="431" duration="240"/>
   <frame tileid="433" duration="240"/>
   <frame tileid="435" duration="240"/>
  </animation>
 </tile>
 <tile id="437">
  <animation>
   <frame tileid="437" duration="240"/>
   <frame tileid="439" duration="240"/>
   <frame tileid="441" duration="240"/>
   <frame tileid="443" duration="240"/>
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="240"/>
   <frame tileid="447" duration="240"/>
   <frame tileid="449" duration="240"/>
   <frame tileid="451" duration="240"/>
  </animation>
 </tile>
 <tile id="453">
  <animation>
   <frame tileid="453" duration="240"/>
   <frame tileid="455" duration="240"/>
   <frame tileid="457" duration="240"/>
   <frame tileid="459" duration="240"/>
  </animation>
 </tile>
 <tile id="461">
  <animation>
   <frame tileid="461" duration="260"/>
   <frame tileid="463" duration="260"/>
   <frame tileid="465" duration="260"/>
   <frame tileid="467" duration="260"/>
  </animation>
 </tile>
 <tile id="507">
  <animation>
   <frame tileid="507" duration="260"/>
   <frame tileid="509" duration="260"/>
   <frame tileid="511" duration="260"/>
   <frame tileid="513" duration="260"/>
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="260"/>
   <frame tileid="517" duration="260"/>
   <frame tileid="519" duration="260"/>
   <frame tileid="521" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="lava" type="corner" tile="47">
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
  <wangset name="lava crust" type="corner" tile="57">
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
  <wangset name="lava far below" type="corner" tile="67">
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
  <wangset name="lava light" type="corner" tile="77">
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
