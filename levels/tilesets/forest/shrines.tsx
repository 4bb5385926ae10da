<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest shrines" tilewidth="8" tileheight="8" tilecount="2064" columns="43">
 <image source="../../../charset/level/forest/shrines.png" width="344" height="384"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="124" type="wall"/>
 <tile id="126" type="wall"/>
 <tile id="127" type="wall"/>
 <tile id="128" type="wall"/>
 <tile id="157" type="wall"/>
 <tile id="158" type="wall"/>
 <tile id="159" type="wall"/>
 <tile id="160" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="171" type="wall"/>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="203" type="wall"/>
 <tile id="216" type="wall"/>
 <tile id="221" type="wall"/>
 <tile id="225" type="wall"/>
 <tile id="230" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall"/>
 <tile id="244" type="wall"/>
 <tile id="245" type="wall"/>
 <tile id="246" type="wall"/>
 <tile id="247" type="wall"/>
 <tile id="292" type="wall"/>
 <tile id="293" type="wall"/>
 <tile id="414" type="wall"/>
 <tile id="415" type="wall"/>
 <tile id="416" type="wall"/>
 <tile id="417" type="wall"/>
 <tile id="451" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="457" type="wall"/>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="460" type="wall"/>
 <tile id="462" type="wall"/>
 <tile id="463" type="wall"/>
 <tile id="464" type="wall"/>
 <tile id="467" type="wall"/>
 <tile id="468" type="wall"/>
 <tile id="469" type="wall"/>
 <tile id="471" type="wall"/>
 <tile id="472" type="wall"/>
 <tile id="484" type="wall"/>
 <tile id="485" type="wall"/>
 <tile id="486" type="wall"/>
 <tile id="487" type="wall"/>
 <tile id="488" type="wall"/>
 <tile id="489" type="wall"/>
 <tile id="494" type="wall"/>
 <tile id="495" type="wall"/>
 <tile id="496" type="wall"/>
 <tile id="497" type="wall"/>
 <tile id="500" type="wall"/>
 <tile id="501" type="wall"/>
 <tile id="502" type="wall"/>
 <tile id="503" type="wall"/>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall"/>
 <tile id="507" type="wall"/>
 <tile id="510" type="wall"/>
 <tile id="511" type="wall"/>
 <tile id="512" type="wall"/>
 <tile id="526" type="wall"/>
 <tile id="527" type="wall"/>
 <tile id="528" type="wall"/>
 <tile id="529" type="wall"/>
 <tile id="530" type="wall"/>
 <tile id="531" type="wall"/>
 <tile id="532" type="wall"/>
 <tile id="533" type="wall"/>
 <tile id="536" type="wall"/>
 <tile id="537" type="wall"/>
 <tile id="538" type="wall"/>
 <tile id="539" type="wall"/>
 <tile id="540" type="wall"/>
 <tile id="541" type="wall"/>
 <tile id="548" type="wall"/>
 <tile id="549" type="wall"/>
 <tile id="550" type="wall"/>
 <tile id="569" type="wall"/>
 <tile id="570" type="wall"/>
 <tile id="571" type="wall"/>
 <tile id="572" type="wall"/>
 <tile id="573" type="wall"/>
 <tile id="574" type="wall"/>
 <tile id="575" type="wall"/>
 <tile id="576" type="wall"/>
 <tile id="579" type="wall"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="583" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="600" type="wall"/>
 <tile id="601" type="wall"/>
 <tile id="612" type="wall"/>
 <tile id="613" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="615" type="wall"/>
 <tile id="616" type="wall"/>
 <tile id="617" type="wall"/>
 <tile id="618" type="wall"/>
 <tile id="619" type="wall"/>
 <tile id="629" type="wall"/>
 <tile id="630" type="wall"/>
 <tile id="639" type="wall"/>
 <tile id="640" type="wall"/>
 <tile id="643" type="wall"/>
 <tile id="644" type="wall"/>
 <tile id="655" type="wall"/>
 <tile id="656" type="wall"/>
 <tile id="657" type="wall"/>
 <tile id="658" type="wall"/>
 <tile id="659" type="wall"/>
 <tile id="660" type="wall"/>
 <tile id="661" type="wall"/>
 <tile id="662" type="wall"/>
 <tile id="672" type="wall"/>
 <tile id="673" type="wall"/>
 <tile id="675" type="wall"/>
 <tile id="676" type="wall"/>
 <tile id="682" type="wall"/>
 <tile id="683" type="wall"/>
 <tile id="689" type="wall"/>
 <tile id="690" type="wall"/>
 <tile id="691" type="wall"/>
 <tile id="692" type="wall"/>
 <tile id="693" type="wall"/>
 <tile id="694" type="wall"/>
 <tile id="698" type="wall"/>
 <tile id="699" type="wall"/>
 <tile id="700" type="wall"/>
 <tile id="701" type="wall"/>
 <tile id="702" type="wall"/>
 <tile id="703" type="wall"/>
 <tile id="704" type="wall"/>
 <tile id="705" type="wall"/>
 <tile id="718" type="wall"/>
 <tile id="719" type="wall"/>
 <tile id="732" type="wall"/>
 <tile id="733" type="wall"/>
 <tile id="734" type="wall"/>
 <tile id="735" type="wall"/>
 <tile id="736" type="wall"/>
 <tile id="737" type="wall"/>
 <tile id="764">
  <animation>
   <frame tileid="764" duration="230"/>
   <frame tileid="768" duration="230"/>
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="230"/>
   <frame tileid="770" duration="230"/>
  </animation>
 </tile>
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="776" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="780" type="wall"/>
 <tile id="781" type="wall"/>
 <tile id="794">
  <animation>
   <frame tileid="794" duration="170"/>
   <frame tileid="797" duration="170"/>
   <frame tileid="800" duration="170"/>
  </animation>
 </tile>
 <tile id="795">
  <animation>
   <frame tileid="795" duration="170"/>
   <frame tileid="798" duration="170"/>
   <frame tileid="801" duration="170"/>
  </animation>
 </tile>
 <tile id="808">
  <animation>
   <frame tileid="808" duration="230"/>
   <frame tileid="812" duration="230"/>
  </animation>
 </tile>
 <tile id="817" type="wall"/>
 <tile id="818" type="wall"/>
 <tile id="819" type="wall"/>
 <tile id="820" type="wall"/>
 <tile id="821" type="wall"/>
 <tile id="822" type="wall"/>
 <tile id="823" type="wall"/>
 <tile id="824" type="wall"/>
 <tile id="837" type="wall"/>
 <tile id="838" type="wall"/>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="170"/>
   <frame tileid="1065" duration="170"/>
   <frame tileid="1070" duration="170"/>
  </animation>
 </tile>
 <tile id="1101">
  <animation>
   <frame tileid="1101" duration="170"/>
   <frame tileid="1106" duration="170"/>
   <frame tileid="1111" duration="170"/>
  </animation>
 </tile>
 <tile id="1273">
  <animation>
   <frame tileid="1273" duration="170"/>
   <frame tileid="1279" duration="170"/>
   <frame tileid="1285" duration="170"/>
  </animation>
 </tile>
 <tile id="1275">
  <animation>
   <frame tileid="1275" duration="170"/>
   <frame tileid="1281" duration="170"/>
   <frame tileid="1287" duration="170"/>
  </animation>
 </tile>
 <tile id="1292">
  <animation>
   <frame tileid="1292" duration="170"/>
   <frame tileid="936" duration="170"/>
   <frame tileid="938" duration="170"/>
  </animation>
 </tile>
 <tile id="1295">
  <animation>
   <frame tileid="1295" duration="170"/>
   <frame tileid="920" duration="170"/>
   <frame tileid="924" duration="170"/>
  </animation>
 </tile>
 <tile id="1296">
  <animation>
   <frame tileid="1296" duration="170"/>
   <frame tileid="921" duration="170"/>
   <frame tileid="925" duration="170"/>
  </animation>
 </tile>
 <tile id="1297">
  <animation>
   <frame tileid="1297" duration="170"/>
   <frame tileid="922" duration="170"/>
   <frame tileid="926" duration="170"/>
  </animation>
 </tile>
 <tile id="1300">
  <animation>
   <frame tileid="1300" duration="170"/>
   <frame tileid="928" duration="170"/>
   <frame tileid="932" duration="170"/>
  </animation>
 </tile>
 <tile id="1301">
  <animation>
   <frame tileid="1301" duration="170"/>
   <frame tileid="929" duration="170"/>
   <frame tileid="933" duration="170"/>
  </animation>
 </tile>
 <tile id="1302">
  <animation>
   <frame tileid="1302" duration="170"/>
   <frame tileid="930" duration="170"/>
   <frame tileid="934" duration="170"/>
  </animation>
 </tile>
 <tile id="1305">
  <animation>
   <frame tileid="1305" duration="170"/>
   <frame tileid="940" duration="170"/>
   <frame tileid="942" duration="170"/>
  </animation>
 </tile>
 <tile id="1429">
  <animation>
   <frame tileid="1429" duration="170"/>
   <frame tileid="1432" duration="170"/>
   <frame tileid="1435" duration="170"/>
  </animation>
 </tile>
 <tile id="1440">
  <animation>
   <frame tileid="1440" duration="170"/>
   <frame tileid="1445" duration="170"/>
   <frame tileid="1450" duration="170"/>
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1463" duration="170"/>
   <frame tileid="1466" duration="170"/>
   <frame tileid="1469" duration="170"/>
  </animation>
 </tile>
 <tile id="1481">
  <animation>
   <frame tileid="1481" duration="170"/>
   <frame tileid="1486" duration="170"/>
   <frame tileid="1491" duration="170"/>
  </animation>
 </tile>
 <tile id="1635">
  <animation>
   <frame tileid="1635" duration="170"/>
   <frame tileid="1645" duration="170"/>
   <frame tileid="1655" duration="170"/>
  </animation>
 </tile>
 <tile id="1637">
  <animation>
   <frame tileid="1637" duration="170"/>
   <frame tileid="1647" duration="170"/>
   <frame tileid="1657" duration="170"/>
  </animation>
 </tile>
 <tile id="1640">
  <animation>
   <frame tileid="1640" duration="170"/>
   <frame tileid="1650" duration="170"/>
   <frame tileid="1660" duration="170"/>
  </animation>
 </tile>
 <tile id="1642">
  <animation>
   <frame tileid="1642" duration="170"/>
   <frame tileid="1652" duration="170"/>
   <frame tileid="1662" duration="170"/>
  </animation>
 </tile>
 <tile id="1807">
  <animation>
   <frame tileid="1807" duration="380"/>
   <frame tileid="1816" duration="380"/>
  </animation>
 </tile>
 <tile id="1808">
  <animation>
   <frame tileid="1808" duration="380"/>
   <frame tileid="1817" duration="380"/>
  </animation>
 </tile>
 <tile id="1825">
  <animation>
   <frame tileid="1825" duration="380"/>
   <frame tileid="1834" duration="380"/>
  </animation>
 </tile>
 <tile id="1851">
  <animation>
   <frame tileid="1851" duration="380"/>
   <frame tileid="1860" duration="380"/>
  </animation>
 </tile>
 <tile id="1852">
  <animation>
   <frame tileid="1852" duration="380"/>
   <frame tileid="1861" duration="380"/>
  </animation>
 </tile>
 <tile id="1853">
  <animation>
   <frame tileid="1853" duration="380"/>
   <frame tileid="1862" duration="380"/>
  </animation>
 </tile>
 <tile id="1854">
  <animation>
   <frame tileid="1854" duration="380"/>
   <frame tileid="1863" duration="380"/>
  </animation>
 </tile>
 <tile id="1855">
  <animation>
   <frame tileid="1855" duration="380"/>
   <frame tileid="1864" duration="380"/>
  </animation>
 </tile>
 <tile id="1856">
  <animation>
   <frame tileid="1856" duration="380"/>
   <frame tileid="1865" duration="380"/>
  </animation>
 </tile>
 <tile id="1868">
  <animation>
   <frame tileid="1868" duration="380"/>
   <frame tileid="1877" duration="380"/>
  </animation>
 </tile>
 <tile id="1869">
  <animation>
   <frame tileid="1869" duration="380"/>
   <frame tileid="1878" duration="380"/>
  </animation>
 </tile>
 <tile id="1870">
  <animation>
   <frame tileid="1870" duration="380"/>
   <frame tileid="1879" duration="380"/>
  </animation>
 </tile>
 <tile id="1871">
  <animation>
   <frame tileid="1871" duration="380"/>
   <frame tileid="1880" duration="380"/>
  </animation>
 </tile>
 <tile id="1872">
  <animation>
   <frame tileid="1872" duration="380"/>
   <frame tileid="1881" duration="380"/>
  </animation>
 </tile>
 <tile id="1873">
  <animation>
   <frame tileid="1873" duration="380"/>
   <frame tileid="1882" duration="380"/>
  </animation>
 </tile>
 <tile id="1874">
  <animation>
   <frame tileid="1874" duration="380"/>
   <frame tileid="1883" duration="380"/>
  </animation>
 </tile>
 <tile id="1979">
  <animation>
   <frame tileid="1979" duration="380"/>
   <frame tileid="1988" duration="380"/>
  </animation>
 </tile>
 <tile id="1980">
  <animation>
   <frame tileid="1980" duration="380"/>
   <frame tileid="1989" duration="380"/>
  </animation>
 </tile>
 <tile id="1984">
  <animation>
   <frame tileid="1984" duration="380"/>
   <frame tileid="1993" duration="380"/>
  </animation>
 </tile>
 <tile id="1985">
  <animation>
   <frame tileid="1985" duration="380"/>
   <frame tileid="1994" duration="380"/>
  </animation>
 </tile>
 <tile id="2023">
  <animation>
   <frame tileid="2023" duration="380"/>
   <frame tileid="2032" duration="380"/>
  </animation>
 </tile>
 <tile id="2024">
  <animation>
   <frame tileid="2024" duration="380"/>
   <frame tileid="2033" duration="380"/>
  </animation>
 </tile>
 <tile id="2025">
  <animation>
   <frame tileid="2025" duration="380"/>
   <frame tileid="2034" duration="380"/>
  </animation>
 </tile>
 <tile id="2026">
  <animation>
   <frame tileid="2026" duration="380"/>
   <frame tileid="2035" duration="380"/>
  </animation>
 </tile>
</tileset>
