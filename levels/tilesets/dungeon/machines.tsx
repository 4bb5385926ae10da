<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon machines" tilewidth="8" tileheight="8" tilecount="1815" columns="33">
 <image source="../../../charset/level/dungeon/machines.png" width="264" height="440"/>
 <tile id="3">
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="20" duration="170"/>
   <frame tileid="333" duration="170"/>
   <frame tileid="350" duration="170"/>
  </animation>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="170"/>
   <frame tileid="21" duration="170"/>
   <frame tileid="334" duration="170"/>
   <frame tileid="351" duration="170"/>
  </animation>
 </tile>
 <tile id="6">
  <animation>
   <frame tileid="6" duration="170"/>
   <frame tileid="23" duration="170"/>
   <frame tileid="336" duration="170"/>
   <frame tileid="353" duration="170"/>
  </animation>
 </tile>
 <tile id="9">
  <animation>
   <frame tileid="9" duration="170"/>
   <frame tileid="26" duration="170"/>
   <frame tileid="339" duration="170"/>
   <frame tileid="356" duration="170"/>
  </animation>
 </tile>
 <tile id="11">
  <animation>
   <frame tileid="11" duration="170"/>
   <frame tileid="28" duration="170"/>
   <frame tileid="341" duration="170"/>
   <frame tileid="358" duration="170"/>
  </animation>
 </tile>
 <tile id="12">
  <animation>
   <frame tileid="12" duration="170"/>
   <frame tileid="29" duration="170"/>
   <frame tileid="342" duration="170"/>
   <frame tileid="359" duration="170"/>
  </animation>
 </tile>
 <tile id="36">
  <animation>
   <frame tileid="36" duration="170"/>
   <frame tileid="53" duration="170"/>
   <frame tileid="366" duration="170"/>
   <frame tileid="383" duration="170"/>
  </animation>
 </tile>
 <tile id="37">
  <animation>
   <frame tileid="37" duration="170"/>
   <frame tileid="54" duration="170"/>
   <frame tileid="367" duration="170"/>
   <frame tileid="384" duration="170"/>
  </animation>
 </tile>
 <tile id="39">
  <animation>
   <frame tileid="39" duration="170"/>
   <frame tileid="56" duration="170"/>
   <frame tileid="369" duration="170"/>
   <frame tileid="386" duration="170"/>
  </animation>
 </tile>
 <tile id="42">
  <animation>
   <frame tileid="42" duration="170"/>
   <frame tileid="59" duration="170"/>
   <frame tileid="372" duration="170"/>
   <frame tileid="389" duration="170"/>
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="170"/>
   <frame tileid="61" duration="170"/>
   <frame tileid="374" duration="170"/>
   <frame tileid="391" duration="170"/>
  </animation>
 </tile>
 <tile id="45">
  <animation>
   <frame tileid="45" duration="170"/>
   <frame tileid="62" duration="170"/>
   <frame tileid="375" duration="170"/>
   <frame tileid="392" duration="170"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="170"/>
   <frame tileid="86" duration="170"/>
   <frame tileid="399" duration="170"/>
   <frame tileid="416" duration="170"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="170"/>
   <frame tileid="87" duration="170"/>
   <frame tileid="400" duration="170"/>
   <frame tileid="417" duration="170"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="170"/>
   <frame tileid="89" duration="170"/>
   <frame tileid="402" duration="170"/>
   <frame tileid="419" duration="170"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="170"/>
   <frame tileid="90" duration="170"/>
   <frame tileid="403" duration="170"/>
   <frame tileid="420" duration="170"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="170"/>
   <frame tileid="91" duration="170"/>
   <frame tileid="404" duration="170"/>
   <frame tileid="421" duration="170"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="170"/>
   <frame tileid="92" duration="170"/>
   <frame tileid="405" duration="170"/>
   <frame tileid="422" duration="170"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="170"/>
   <frame tileid="94" duration="170"/>
   <frame tileid="407" duration="170"/>
   <frame tileid="424" duration="170"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="170"/>
   <frame tileid="95" duration="170"/>
   <frame tileid="408" duration="170"/>
   <frame tileid="425" duration="170"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="170"/>
   <frame tileid="116" duration="170"/>
   <frame tileid="429" duration="170"/>
   <frame tileid="446" duration="170"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="170"/>
   <frame tileid="117" duration="170"/>
   <frame tileid="430" duration="170"/>
   <frame tileid="447" duration="170"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="170"/>
   <frame tileid="118" duration="170"/>
   <frame tileid="431" duration="170"/>
   <frame tileid="448" duration="170"/>
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="170"/>
   <frame tileid="119" duration="170"/>
   <frame tileid="432" duration="170"/>
   <frame tileid="449" duration="170"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="170"/>
   <frame tileid="120" duration="170"/>
   <frame tileid="433" duration="170"/>
   <frame tileid="450" duration="170"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="170"/>
   <frame tileid="121" duration="170"/>
   <frame tileid="434" duration="170"/>
   <frame tileid="451" duration="170"/>
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="170"/>
   <frame tileid="122" duration="170"/>
   <frame tileid="435" duration="170"/>
   <frame tileid="452" duration="170"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="170"/>
   <frame tileid="123" duration="170"/>
   <frame tileid="436" duration="170"/>
   <frame tileid="453" duration="170"/>
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="170"/>
   <frame tileid="124" duration="170"/>
   <frame tileid="437" duration="170"/>
   <frame tileid="454" duration="170"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="170"/>
   <frame tileid="125" duration="170"/>
   <frame tileid="438" duration="170"/>
   <frame tileid="455" duration="170"/>
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="170"/>
   <frame tileid="126" duration="170"/>
   <frame tileid="439" duration="170"/>
   <frame tileid="456" duration="170"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="170"/>
   <frame tileid="127" duration="170"/>
   <frame tileid="440" duration="170"/>
   <frame tileid="457" duration="170"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="170"/>
   <frame tileid="128" duration="170"/>
   <frame tileid="441" duration="170"/>
   <frame tileid="458" duration="170"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="170"/>
   <frame tileid="129" duration="170"/>
   <frame tileid="442" duration="170"/>
   <frame tileid="459" duration="170"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="170"/>
   <frame tileid="130" duration="170"/>
   <frame tileid="443" duration="170"/>
   <frame tileid="460" duration="170"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="170"/>
   <frame tileid="131" duration="170"/>
   <frame tileid="444" duration="170"/>
   <frame tileid="461" duration="170"/>
  </animation>
 </tile>
 <tile id="132">
  <animation>
   <frame tileid="132" duration="170"/>
   <frame tileid="149" duration="170"/>
   <frame tileid="462" duration="170"/>
   <frame tileid="479" duration="170"/>
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="133" duration="170"/>
   <frame tileid="150" duration="170"/>
   <frame tileid="463" duration="170"/>
   <frame tileid="480" duration="170"/>
  </animation>
 </tile>
 <tile id="134" type="wall">
  <animation>
   <frame tileid="134" duration="170"/>
   <frame tileid="151" duration="170"/>
   <frame tileid="464" duration="170"/>
   <frame tileid="481" duration="170"/>
  </animation>
 </tile>
 <tile id="135" type="wall">
  <animation>
   <frame tileid="135" duration="170"/>
   <frame tileid="152" duration="170"/>
   <frame tileid="465" duration="170"/>
   <frame tileid="482" duration="170"/>
  </animation>
 </tile>
 <tile id="136" type="wall">
  <animation>
   <frame tileid="136" duration="170"/>
   <frame tileid="153" duration="170"/>
   <frame tileid="466" duration="170"/>
   <frame tileid="483" duration="170"/>
  </animation>
 </tile>
 <tile id="137" type="wall">
  <animation>
   <frame tileid="137" duration="170"/>
   <frame tileid="154" duration="170"/>
   <frame tileid="467" duration="170"/>
   <frame tileid="484" duration="170"/>
  </animation>
 </tile>
 <tile id="138" type="wall">
  <animation>
   <frame tileid="138" duration="170"/>
   <frame tileid="155" duration="170"/>
   <frame tileid="468" duration="170"/>
   <frame tileid="485" duration="170"/>
  </animation>
 </tile>
 <tile id="139" type="wall">
  <animation>
   <frame tileid="139" duration="170"/>
   <frame tileid="156" duration="170"/>
   <frame tileid="469" duration="170"/>
   <frame tileid="486" duration="170"/>
  </animation>
 </tile>
 <tile id="140" type="wall">
  <animation>
   <frame tileid="140" duration="170"/>
   <frame tileid="157" duration="170"/>
   <frame tileid="470" duration="170"/>
   <frame tileid="487" duration="170"/>
  </animation>
 </tile>
 <tile id="141" type="wall">
  <animation>
   <frame tileid="141" duration="170"/>
   <frame tileid="158" duration="170"/>
   <frame tileid="471" duration="170"/>
   <frame tileid="488" duration="170"/>
  </animation>
 </tile>
 <tile id="142" type="wall">
  <animation>
   <frame tileid="142" duration="170"/>
   <frame tileid="159" duration="170"/>
   <frame tileid="472" duration="170"/>
   <frame tileid="489" duration="170"/>
  </animation>
 </tile>
 <tile id="143" type="wall">
  <animation>
   <frame tileid="143" duration="170"/>
   <frame tileid="160" duration="170"/>
   <frame tileid="473" duration="170"/>
   <frame tileid="490" duration="170"/>
  </animation>
 </tile>
 <tile id="144" type="wall">
  <animation>
   <frame tileid="144" duration="170"/>
   <frame tileid="161" duration="170"/>
   <frame tileid="474" duration="170"/>
   <frame tileid="491" duration="170"/>
  </animation>
 </tile>
 <tile id="145" type="wall">
  <animation>
   <frame tileid="145" duration="170"/>
   <frame tileid="162" duration="170"/>
   <frame tileid="475" duration="170"/>
   <frame tileid="492" duration="170"/>
  </animation>
 </tile>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="170"/>
   <frame tileid="163" duration="170"/>
   <frame tileid="476" duration="170"/>
   <frame tileid="493" duration="170"/>
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="170"/>
   <frame tileid="164" duration="170"/>
   <frame tileid="477" duration="170"/>
   <frame tileid="494" duration="170"/>
  </animation>
 </tile>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall">
  <animation>
   <frame tileid="168" duration="170"/>
   <frame tileid="185" duration="170"/>
   <frame tileid="498" duration="170"/>
   <frame tileid="515" duration="170"/>
  </animation>
 </tile>
 <tile id="169" type="wall">
  <animation>
   <frame tileid="169" duration="170"/>
   <frame tileid="186" duration="170"/>
   <frame tileid="499" duration="170"/>
   <frame tileid="516" duration="170"/>
  </animation>
 </tile>
 <tile id="170" type="wall">
  <animation>
   <frame tileid="170" duration="170"/>
   <frame tileid="187" duration="170"/>
   <frame tileid="500" duration="170"/>
   <frame tileid="517" duration="170"/>
  </animation>
 </tile>
 <tile id="171" type="wall">
  <animation>
   <frame tileid="171" duration="170"/>
   <frame tileid="188" duration="170"/>
   <frame tileid="501" duration="170"/>
   <frame tileid="518" duration="170"/>
  </animation>
 </tile>
 <tile id="172" type="wall">
  <animation>
   <frame tileid="172" duration="170"/>
   <frame tileid="189" duration="170"/>
   <frame tileid="502" duration="170"/>
   <frame tileid="519" duration="170"/>
  </animation>
 </tile>
 <tile id="173" type="wall">
  <animation>
   <frame tileid="173" duration="170"/>
   <frame tileid="190" duration="170"/>
   <frame tileid="503" duration="170"/>
   <frame tileid="520" duration="170"/>
  </animation>
 </tile>
 <tile id="174" type="wall">
  <animation>
   <frame tileid="174" duration="170"/>
   <frame tileid="191" duration="170"/>
   <frame tileid="504" duration="170"/>
   <frame tileid="521" duration="170"/>
  </animation>
 </tile>
 <tile id="175" type="wall">
  <animation>
   <frame tileid="175" duration="170"/>
   <frame tileid="192" duration="170"/>
   <frame tileid="505" duration="170"/>
   <frame tileid="522" duration="170"/>
  </animation>
 </tile>
 <tile id="176" type="wall">
  <animation>
   <frame tileid="176" duration="170"/>
   <frame tileid="193" duration="170"/>
   <frame tileid="506" duration="170"/>
   <frame tileid="523" duration="170"/>
  </animation>
 </tile>
 <tile id="177" type="wall">
  <animation>
   <frame tileid="177" duration="170"/>
   <frame tileid="194" duration="170"/>
   <frame tileid="507" duration="170"/>
   <frame tileid="524" duration="170"/>
  </animation>
 </tile>
 <tile id="178" type="wall">
  <animation>
   <frame tileid="178" duration="170"/>
   <frame tileid="195" duration="170"/>
   <frame tileid="508" duration="170"/>
   <frame tileid="525" duration="170"/>
  </animation>
 </tile>
 <tile id="200" type="wall">
  <animation>
   <frame tileid="200" duration="170"/>
   <frame tileid="217" duration="170"/>
   <frame tileid="530" duration="170"/>
   <frame tileid="547" duration="170"/>
  </animation>
 </tile>
 <tile id="201" type="wall">
  <animation>
   <frame tileid="201" duration="170"/>
   <frame tileid="218" duration="170"/>
   <frame tileid="531" duration="170"/>
   <frame tileid="548" duration="170"/>
  </animation>
 </tile>
 <tile id="202" type="wall">
  <animation>
   <frame tileid="202" duration="170"/>
   <frame tileid="219" duration="170"/>
   <frame tileid="532" duration="170"/>
   <frame tileid="549" duration="170"/>
  </animation>
 </tile>
 <tile id="203" type="wall">
  <animation>
   <frame tileid="203" duration="170"/>
   <frame tileid="220" duration="170"/>
   <frame tileid="533" duration="170"/>
   <frame tileid="550" duration="170"/>
  </animation>
 </tile>
 <tile id="204" type="wall">
  <animation>
   <frame tileid="204" duration="170"/>
   <frame tileid="221" duration="170"/>
   <frame tileid="534" duration="170"/>
   <frame tileid="551" duration="170"/>
  </animation>
 </tile>
 <tile id="205" type="wall">
  <animation>
   <frame tileid="205" duration="170"/>
   <frame tileid="222" duration="170"/>
   <frame tileid="535" duration="170"/>
   <frame tileid="552" duration="170"/>
  </animation>
 </tile>
 <tile id="206" type="wall">
  <animation>
   <frame tileid="206" duration="170"/>
   <frame tileid="223" duration="170"/>
   <frame tileid="536" duration="170"/>
   <frame tileid="553" duration="170"/>
  </animation>
 </tile>
 <tile id="207" type="wall">
  <animation>
   <frame tileid="207" duration="170"/>
   <frame tileid="224" duration="170"/>
   <frame tileid="537" duration="170"/>
   <frame tileid="554" duration="170"/>
  </animation>
 </tile>
 <tile id="208" type="wall">
  <animation>
   <frame tileid="208" duration="170"/>
   <frame tileid="225" duration="170"/>
   <frame tileid="538" duration="170"/>
   <frame tileid="555" duration="170"/>
  </animation>
 </tile>
 <tile id="209" type="wall">
  <animation>
   <frame tileid="209" duration="170"/>
   <frame tileid="226" duration="170"/>
   <frame tileid="539" duration="170"/>
   <frame tileid="556" duration="170"/>
  </animation>
 </tile>
 <tile id="210" type="wall">
  <animation>
   <frame tileid="210" duration="170"/>
   <frame tileid="227" duration="170"/>
   <frame tileid="540" duration="170"/>
   <frame tileid="557" duration="170"/>
  </animation>
 </tile>
 <tile id="211" type="wall">
  <animation>
   <frame tileid="211" duration="170"/>
   <frame tileid="228" duration="170"/>
   <frame tileid="541" duration="170"/>
   <frame tileid="558" duration="170"/>
  </animation>
 </tile>
 <tile id="233" type="wall"/>
 <tile id="234" type="wall"/>
 <tile id="235" type="wall"/>
 <tile id="236" type="wall"/>
 <tile id="237" type="wall"/>
 <tile id="238" type="wall"/>
 <tile id="239" type="wall"/>
 <tile id="240" type="wall"/>
 <tile id="241" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall"/>
 <tile id="244" type="wall"/>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="240"/>
   <frame tileid="750" duration="240"/>
  </animation>
 </tile>
 <tile id="807">
  <animation>
   <frame tileid="807" duration="240"/>
   <frame tileid="816" duration="240"/>
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="240"/>
   <frame tileid="817" duration="240"/>
  </animation>
 </tile>
 <tile id="809">
  <animation>
   <frame tileid="809" duration="240"/>
   <frame tileid="818" duration="240"/>
  </animation>
 </tile>
 <tile id="810">
  <animation>
   <frame tileid="810" duration="240"/>
   <frame tileid="819" duration="240"/>
  </animation>
 </tile>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="240"/>
   <frame tileid="849" duration="240"/>
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="240"/>
   <frame tileid="850" duration="240"/>
  </animation>
 </tile>
 <tile id="842">
  <animation>
   <frame tileid="842" duration="240"/>
   <frame tileid="851" duration="240"/>
  </animation>
 </tile>
 <tile id="843">
  <animation>
   <frame tileid="843" duration="240"/>
   <frame tileid="852" duration="240"/>
  </animation>
 </tile>
 <tile id="873">
  <animation>
   <frame tileid="873" duration="240"/>
   <frame tileid="882" duration="240"/>
  </animation>
 </tile>
 <tile id="874">
  <animation>
   <frame tileid="874" duration="240"/>
   <frame tileid="883" duration="240"/>
  </animation>
 </tile>
 <tile id="875">
  <animation>
   <frame tileid="875" duration="240"/>
   <frame tileid="884" duration="240"/>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="240"/>
   <frame tileid="885" duration="240"/>
  </animation>
 </tile>
 <tile id="960" type="wall"/>
 <tile id="961" type="wall"/>
 <tile id="962" type="wall"/>
 <tile id="963" type="wall"/>
 <tile id="964" type="wall"/>
 <tile id="965" type="wall"/>
 <tile id="993" type="wall"/>
 <tile id="994" type="wall"/>
 <tile id="995" type="wall"/>
 <tile id="996" type="wall"/>
 <tile id="997" type="wall"/>
 <tile id="998" type="wall"/>
 <tile id="1026" type="wall"/>
 <tile id="1027" type="wall"/>
 <tile id="1028" type="wall"/>
 <tile id="1029" type="wall"/>
 <tile id="1030" type="wall"/>
 <tile id="1031" type="wall"/>
 <tile id="1102" type="wall"/>
 <tile id="1103" type="wall"/>
 <tile id="1104" type="wall"/>
 <tile id="1105" type="wall"/>
 <tile id="1106" type="wall"/>
 <tile id="1107" type="wall"/>
 <tile id="1108" type="wall"/>
 <tile id="1135" type="wall"/>
 <tile id="1136" type="wall"/>
 <tile id="1137" type="wall"/>
 <tile id="1138" type="wall"/>
 <tile id="1139" type="wall"/>
 <tile id="1140" type="wall"/>
 <tile id="1141" type="wall"/>
 <tile id="1168" type="wall"/>
 <tile id="1169" type="wall"/>
 <tile id="1170" type="wall"/>
 <tile id="1171" type="wall"/>
 <tile id="1172" type="wall"/>
 <tile id="1173" type="wall"/>
 <tile id="1174" type="wall"/>
 <tile id="1255">
  <animation>
   <frame tileid="1255" duration="170"/>
   <frame tileid="1264" duration="170"/>
   <frame tileid="1273" duration="170"/>
  </animation>
 </tile>
 <tile id="1256">
  <animation>
   <frame tileid="1256" duration="170"/>
   <frame tileid="1265" duration="170"/>
   <frame tileid="1274" duration="170"/>
  </animation>
 </tile>
 <tile id="1257">
  <animation>
   <frame tileid="1257" duration="170"/>
   <frame tileid="1266" duration="170"/>
   <frame tileid="1275" duration="170"/>
  </animation>
 </tile>
 <tile id="1258">
  <animation>
   <frame tileid="1258" duration="170"/>
   <frame tileid="1267" duration="170"/>
   <frame tileid="1276" duration="170"/>
  </animation>
 </tile>
 <tile id="1259">
  <animation>
   <frame tileid="1259" duration="170"/>
   <frame tileid="1268" duration="170"/>
   <frame tileid="1277" duration="170"/>
  </animation>
 </tile>
 <tile id="1260">
  <animation>
   <frame tileid="1260" duration="170"/>
   <frame tileid="1269" duration="170"/>
   <frame tileid="1278" duration="170"/>
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="170"/>
   <frame tileid="1296" duration="170"/>
   <frame tileid="1305" duration="170"/>
  </animation>
 </tile>
 <tile id="1288">
  <animation>
   <frame tileid="1288" duration="170"/>
   <frame tileid="1297" duration="170"/>
   <frame tileid="1306" duration="170"/>
  </animation>
 </tile>
 <tile id="1289">
  <animation>
   <frame tileid="1289" duration="170"/>
   <frame tileid="1298" duration="170"/>
   <frame tileid="1307" duration="170"/>
  </animation>
 </tile>
 <tile id="1290">
  <animation>
   <frame tileid="1290" duration="170"/>
   <frame tileid="1299" duration="170"/>
   <frame tileid="1308" duration="170"/>
  </animation>
 </tile>
 <tile id="1291">
  <animation>
   <frame tileid="1291" duration="170"/>
   <frame tileid="1300" duration="170"/>
   <frame tileid="1309" duration="170"/>
  </animation>
 </tile>
 <tile id="1292">
  <animation>
   <frame tileid="1292" duration="170"/>
   <frame tileid="1301" duration="170"/>
   <frame tileid="1310" duration="170"/>
  </animation>
 </tile>
 <tile id="1293">
  <animation>
   <frame tileid="1293" duration="170"/>
   <frame tileid="1302" duration="170"/>
   <frame tileid="1311" duration="170"/>
  </animation>
 </tile>
 <tile id="1294">
  <animation>
   <frame tileid="1294" duration="170"/>
   <frame tileid="1303" duration="170"/>
   <frame tileid="1312" duration="170"/>
  </animation>
 </tile>
 <tile id="1320">
  <animation>
   <frame tileid="1320" duration="170"/>
   <frame tileid="1329" duration="170"/>
   <frame tileid="1338" duration="170"/>
  </animation>
 </tile>
 <tile id="1321">
  <animation>
   <frame tileid="1321" duration="170"/>
   <frame tileid="1330" duration="170"/>
   <frame tileid="1339" duration="170"/>
  </animation>
 </tile>
 <tile id="1322">
  <animation>
   <frame tileid="1322" duration="170"/>
   <frame tileid="1331" duration="170"/>
   <frame tileid="1340" duration="170"/>
  </animation>
 </tile>
 <tile id="1323">
  <animation>
   <frame tileid="1323" duration="170"/>
   <frame tileid="1332" duration="170"/>
   <frame tileid="1341" duration="170"/>
  </animation>
 </tile>
 <tile id="1324">
  <animation>
   <frame tileid="1324" duration="170"/>
   <frame tileid="1333" duration="170"/>
   <frame tileid="1342" duration="170"/>
  </animation>
 </tile>
 <tile id="1325">
  <animation>
   <frame tileid="1325" duration="170"/>
   <frame tileid="1334" duration="170"/>
   <frame tileid="1343" duration="170"/>
  </animation>
 </tile>
 <tile id="1326">
  <animation>
   <frame tileid="1326" duration="170"/>
   <frame tileid="1335" duration="170"/>
   <frame tileid="1344" duration="170"/>
  </animation>
 </tile>
 <tile id="1327">
  <animation>
   <frame tileid="1327" duration="170"/>
   <frame tileid="1336" duration="170"/>
   <frame tileid="1345" duration="170"/>
  </animation>
 </tile>
 <tile id="1353">
  <animation>
   <frame tileid="1353" duration="170"/>
   <frame tileid="1362" duration="170"/>
   <frame tileid="1371" duration="170"/>
  </animation>
 </tile>
 <tile id="1354">
  <animation>
   <frame tileid="1354" duration="170"/>
   <frame tileid="1363" duration="170"/>
   <frame tileid="1372" duration="170"/>
  </animation>
 </tile>
 <tile id="1355">
  <animation>
   <frame tileid="1355" duration="170"/>
   <frame tileid="1364" duration="170"/>
   <frame tileid="1373" duration="170"/>
  </animation>
 </tile>
 <tile id="1356">
  <animation>
   <frame tileid="1356" duration="170"/>
   <frame tileid="1365" duration="170"/>
   <frame tileid="1374" duration="170"/>
  </animation>
 </tile>
 <tile id="1357">
  <animation>
   <frame tileid="1357" duration="170"/>
   <frame tileid="1366" duration="170"/>
   <frame tileid="1375" duration="170"/>
  </animation>
 </tile>
 <tile id="1358">
  <animation>
   <frame tileid="1358" duration="170"/>
   <frame tileid="1367" duration="170"/>
   <frame tileid="1376" duration="170"/>
  </animation>
 </tile>
 <tile id="1359">
  <animation>
   <frame tileid="1359" duration="170"/>
   <frame tileid="1368" duration="170"/>
   <frame tileid="1377" duration="170"/>
  </animation>
 </tile>
 <tile id="1360">
  <animation>
   <frame tileid="1360" duration="170"/>
   <frame tileid="1369" duration="170"/>
   <frame tileid="1378" duration="170"/>
  </animation>
 </tile>
 <tile id="1386">
  <animation>
   <frame tileid="1386" duration="170"/>
   <frame tileid="1395" duration="170"/>
   <frame tileid="1404" duration="170"/>
  </animation>
 </tile>
 <tile id="1387">
  <animation>
   <frame tileid="1387" duration="170"/>
   <frame tileid="1396" duration="170"/>
   <frame tileid="1405" duration="170"/>
  </animation>
 </tile>
 <tile id="1388">
  <animation>
   <frame tileid="1388" duration="170"/>
   <frame tileid="1397" duration="170"/>
   <frame tileid="1406" duration="170"/>
  </animation>
 </tile>
 <tile id="1389">
  <animation>
   <frame tileid="1389" duration="170"/>
   <frame tileid="1398" duration="170"/>
   <frame tileid="1407" duration="170"/>
  </animation>
 </tile>
 <tile id="1390">
  <animation>
   <frame tileid="1390" duration="170"/>
   <frame tileid="1399" duration="170"/>
   <frame tileid="1408" duration="170"/>
  </animation>
 </tile>
 <tile id="1391">
  <animation>
   <frame tileid="1391" duration="170"/>
   <frame tileid="1400" duration="170"/>
   <frame tileid="1409" duration="170"/>
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="170"/>
   <frame tileid="1401" duration="170"/>
   <frame tileid="1410" duration="170"/>
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="170"/>
   <frame tileid="1402" duration="170"/>
   <frame tileid="1411" duration="170"/>
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="170"/>
   <frame tileid="1428" duration="170"/>
   <frame tileid="1437" duration="170"/>
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="170"/>
   <frame tileid="1429" duration="170"/>
   <frame tileid="1438" duration="170"/>
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="170"/>
   <frame tileid="1430" duration="170"/>
   <frame tileid="1439" duration="170"/>
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="170"/>
   <frame tileid="1431" duration="170"/>
   <frame tileid="1440" duration="170"/>
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1423" duration="170"/>
   <frame tileid="1432" duration="170"/>
   <frame tileid="1441" duration="170"/>
  </animation>
 </tile>
 <tile id="1424">
  <animation>
   <frame tileid="1424" duration="170"/>
   <frame tileid="1433" duration="170"/>
   <frame tileid="1442" duration="170"/>
  </animation>
 </tile>
 <tile id="1425">
  <animation>
   <frame tileid="1425" duration="170"/>
   <frame tileid="1434" duration="170"/>
   <frame tileid="1443" duration="170"/>
  </animation>
 </tile>
 <tile id="1426">
  <animation>
   <frame tileid="1426" duration="170"/>
   <frame tileid="1435" duration="170"/>
   <frame tileid="1444" duration="170"/>
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="170"/>
   <frame tileid="1461" duration="170"/>
   <frame tileid="1470" duration="170"/>
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="170"/>
   <frame tileid="1462" duration="170"/>
   <frame tileid="1471" duration="170"/>
  </animation>
 </tile>
 <tile id="1454">
  <animation>
   <frame tileid="1454" duration="170"/>
   <frame tileid="1463" duration="170"/>
   <frame tileid="1472" duration="170"/>
  </animation>
 </tile>
 <tile id="1455">
  <animation>
   <frame tileid="1455" duration="170"/>
   <frame tileid="1464" duration="170"/>
   <frame tileid="1473" duration="170"/>
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="170"/>
   <frame tileid="1465" duration="170"/>
   <frame tileid="1474" duration="170"/>
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="170"/>
   <frame tileid="1466" duration="170"/>
   <frame tileid="1475" duration="170"/>
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="170"/>
   <frame tileid="1467" duration="170"/>
   <frame tileid="1476" duration="170"/>
  </animation>
 </tile>
 <tile id="1459">
  <animation>
   <frame tileid="1459" duration="170"/>
   <frame tileid="1468" duration="170"/>
   <frame tileid="1477" duration="170"/>
  </animation>
 </tile>
 <tile id="1486">
  <animation>
   <frame tileid="1486" duration="170"/>
   <frame tileid="1495" duration="170"/>
   <frame tileid="1504" duration="170"/>
  </animation>
 </tile>
 <tile id="1487">
  <animation>
   <frame tileid="1487" duration="170"/>
   <frame tileid="1496" duration="170"/>
   <frame tileid="1505" duration="170"/>
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="170"/>
   <frame tileid="1500" duration="170"/>
   <frame tileid="1509" duration="170"/>
  </animation>
 </tile>
 <tile id="1492">
  <animation>
   <frame tileid="1492" duration="170"/>
   <frame tileid="1501" duration="170"/>
   <frame tileid="1510" duration="170"/>
  </animation>
 </tile>
 <tile id="1551">
  <animation>
   <frame tileid="1551" duration="170"/>
   <frame tileid="1555" duration="170"/>
   <frame tileid="1559" duration="170"/>
  </animation>
 </tile>
 <tile id="1552">
  <animation>
   <frame tileid="1552" duration="170"/>
   <frame tileid="1556" duration="170"/>
   <frame tileid="1560" duration="170"/>
  </animation>
 </tile>
 <tile id="1553">
  <animation>
   <frame tileid="1553" duration="170"/>
   <frame tileid="1557" duration="170"/>
   <frame tileid="1561" duration="170"/>
  </animation>
 </tile>
 <tile id="1584">
  <animation>
   <frame tileid="1584" duration="170"/>
   <frame tileid="1588" duration="170"/>
   <frame tileid="1592" duration="170"/>
  </animation>
 </tile>
 <tile id="1585">
  <animation>
   <frame tileid="1585" duration="170"/>
   <frame tileid="1589" duration="170"/>
   <frame tileid="1593" duration="170"/>
  </animation>
 </tile>
 <tile id="1586">
  <animation>
   <frame tileid="1586" duration="170"/>
   <frame tileid="1590" duration="170"/>
   <frame tileid="1594" duration="170"/>
  </animation>
 </tile>
 <tile id="1605" type="wall"/>
 <tile id="1606" type="wall"/>
 <tile id="1607" type="wall"/>
 <tile id="1608" type="wall"/>
 <tile id="1610" type="wall"/>
 <tile id="1611" type="wall"/>
 <tile id="1612" type="wall"/>
 <tile id="1613" type="wall"/>
 <tile id="1614" type="wall"/>
 <tile id="1617">
  <animation>
   <frame tileid="1617" duration="170"/>
   <frame tileid="1621" duration="170"/>
   <frame tileid="1625" duration="170"/>
  </animation>
 </tile>
 <tile id="1618">
  <animation>
   <frame tileid="1618" duration="170"/>
   <frame tileid="1622" duration="170"/>
   <frame tileid="1626" duration="170"/>
  </animation>
 </tile>
 <tile id="1619">
  <animation>
   <frame tileid="1619" duration="170"/>
   <frame tileid="1623" duration="170"/>
   <frame tileid="1627" duration="170"/>
  </animation>
 </tile>
 <tile id="1638" type="wall"/>
 <tile id="1639" type="wall"/>
 <tile id="1640" type="wall"/>
 <tile id="1641" type="wall"/>
 <tile id="1643" type="wall"/>
 <tile id="1644" type="wall"/>
 <tile id="1645" type="wall"/>
 <tile id="1646" type="wall"/>
 <tile id="1647" type="wall"/>
 <tile id="1671" type="wall"/>
 <tile id="1672" type="wall"/>
 <tile id="1673" type="wall"/>
 <tile id="1674" type="wall"/>
 <tile id="1676" type="wall"/>
 <tile id="1677" type="wall"/>
 <tile id="1678" type="wall"/>
 <tile id="1679" type="wall"/>
 <tile id="1680" type="wall"/>
 <tile id="1762" type="wall"/>
 <tile id="1763" type="wall"/>
 <tile id="1764" type="wall"/>
 <tile id="1765" type="wall"/>
 <tile id="1766" type="wall"/>
 <tile id="1767" type="wall"/>
</tileset>
