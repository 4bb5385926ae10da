<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-machines" tilewidth="8" tileheight="8" tilecount="3712" columns="64">
 <image source="loom-machines.png" width="512" height="464"/>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="520"/>
   <frame tileid="175" duration="520"/>
  </animation>
 </tile>
 <tile id="166">
  <animation>
   <frame tileid="166" duration="520"/>
   <frame tileid="176" duration="520"/>
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="520"/>
   <frame tileid="179" duration="520"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="520"/>
   <frame tileid="180" duration="520"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="520"/>
   <frame tileid="181" duration="520"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="520"/>
   <frame tileid="182" duration="520"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="520"/>
   <frame tileid="239" duration="520"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="520"/>
   <frame tileid="240" duration="520"/>
  </animation>
 </tile>
 <tile id="231">
  <animation>
   <frame tileid="231" duration="520"/>
   <frame tileid="241" duration="520"/>
  </animation>
 </tile>
 <tile id="232">
  <animation>
   <frame tileid="232" duration="520"/>
   <frame tileid="242" duration="520"/>
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="520"/>
   <frame tileid="243" duration="520"/>
  </animation>
 </tile>
 <tile id="234">
  <animation>
   <frame tileid="234" duration="520"/>
   <frame tileid="244" duration="520"/>
  </animation>
 </tile>
 <tile id="235">
  <animation>
   <frame tileid="235" duration="520"/>
   <frame tileid="245" duration="520"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="520"/>
   <frame tileid="246" duration="520"/>
  </animation>
 </tile>
 <tile id="237">
  <animation>
   <frame tileid="237" duration="520"/>
   <frame tileid="247" duration="520"/>
  </animation>
 </tile>
 <tile id="293">
  <animation>
   <frame tileid="293" duration="520"/>
   <frame tileid="303" duration="520"/>
  </animation>
 </tile>
 <tile id="294">
  <animation>
   <frame tileid="294" duration="520"/>
   <frame tileid="304" duration="520"/>
  </animation>
 </tile>
 <tile id="295">
  <animation>
   <frame tileid="295" duration="520"/>
   <frame tileid="305" duration="520"/>
  </animation>
 </tile>
 <tile id="296">
  <animation>
   <frame tileid="296" duration="520"/>
   <frame tileid="306" duration="520"/>
  </animation>
 </tile>
 <tile id="297">
  <animation>
   <frame tileid="297" duration="520"/>
   <frame tileid="307" duration="520"/>
  </animation>
 </tile>
 <tile id="298">
  <animation>
   <frame tileid="298" duration="520"/>
   <frame tileid="308" duration="520"/>
  </animation>
 </tile>
 <tile id="299">
  <animation>
   <frame tileid="299" duration="520"/>
   <frame tileid="309" duration="520"/>
  </animation>
 </tile>
 <tile id="300">
  <animation>
   <frame tileid="300" duration="520"/>
   <frame tileid="310" duration="520"/>
  </animation>
 </tile>
 <tile id="301">
  <animation>
   <frame tileid="301" duration="520"/>
   <frame tileid="311" duration="520"/>
  </animation>
 </tile>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="520"/>
   <frame tileid="367" duration="520"/>
  </animation>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="520"/>
   <frame tileid="368" duration="520"/>
  </animation>
 </tile>
 <tile id="359">
  <animation>
   <frame tileid="359" duration="520"/>
   <frame tileid="369" duration="520"/>
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="520"/>
   <frame tileid="370" duration="520"/>
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="520"/>
   <frame tileid="371" duration="520"/>
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="520"/>
   <frame tileid="372" duration="520"/>
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="520"/>
   <frame tileid="373" duration="520"/>
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="520"/>
   <frame tileid="374" duration="520"/>
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="520"/>
   <frame tileid="375" duration="520"/>
  </animation>
 </tile>
 <tile id="421">
  <animation>
   <frame tileid="421" duration="520"/>
   <frame tileid="431" duration="520"/>
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="520"/>
   <frame tileid="432" duration="520"/>
  </animation>
 </tile>
 <tile id="423">
  <animation>
   <frame tileid="423" duration="520"/>
   <frame tileid="433" duration="520"/>
  </animation>
 </tile>
 <tile id="425">
  <animation>
   <frame tileid="425" duration="520"/>
   <frame tileid="435" duration="520"/>
  </animation>
 </tile>
 <tile id="426">
  <animation>
   <frame tileid="426" duration="520"/>
   <frame tileid="436" duration="520"/>
  </animation>
 </tile>
 <tile id="427">
  <animation>
   <frame tileid="427" duration="520"/>
   <frame tileid="437" duration="520"/>
  </animation>
 </tile>
 <tile id="428">
  <animation>
   <frame tileid="428" duration="520"/>
   <frame tileid="438" duration="520"/>
  </animation>
 </tile>
 <tile id="484" type="wall"/>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="520"/>
   <frame tileid="499" duration="520"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="520"/>
   <frame tileid="500" duration="520"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="520"/>
   <frame tileid="501" duration="520"/>
  </animation>
 </tile>
 <tile id="493" type="wall"/>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="120"/>
   <frame tileid="551" duration="120"/>
   <frame tileid="554" duration="120"/>
   <frame tileid="557" duration="120"/>
  </animation>
 </tile>
 <tile id="549">
  <animation>
   <frame tileid="549" duration="120"/>
   <frame tileid="552" duration="120"/>
   <frame tileid="555" duration="120"/>
   <frame tileid="558" duration="120"/>
  </animation>
 </tile>
 <tile id="550">
  <animation>
   <frame tileid="550" duration="120"/>
   <frame tileid="553" duration="120"/>
   <frame tileid="556" duration="120"/>
   <frame tileid="559" duration="120"/>
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="120"/>
   <frame tileid="563" duration="120"/>
   <frame tileid="566" duration="120"/>
   <frame tileid="569" duration="120"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="120"/>
   <frame tileid="564" duration="120"/>
   <frame tileid="567" duration="120"/>
   <frame tileid="570" duration="120"/>
  </animation>
 </tile>
 <tile id="562">
  <animation>
   <frame tileid="562" duration="120"/>
   <frame tileid="565" duration="120"/>
   <frame tileid="568" duration="120"/>
   <frame tileid="571" duration="120"/>
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="612" duration="120"/>
   <frame tileid="615" duration="120"/>
   <frame tileid="618" duration="120"/>
   <frame tileid="621" duration="120"/>
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="120"/>
   <frame tileid="616" duration="120"/>
   <frame tileid="619" duration="120"/>
   <frame tileid="622" duration="120"/>
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="120"/>
   <frame tileid="617" duration="120"/>
   <frame tileid="620" duration="120"/>
   <frame tileid="623" duration="120"/>
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="624" duration="120"/>
   <frame tileid="627" duration="120"/>
   <frame tileid="630" duration="120"/>
   <frame tileid="633" duration="120"/>
  </animation>
 </tile>
 <tile id="625">
  <animation>
   <frame tileid="625" duration="120"/>
   <frame tileid="628" duration="120"/>
   <frame tileid="631" duration="120"/>
   <frame tileid="634" duration="120"/>
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="120"/>
   <frame tileid="629" duration="120"/>
   <frame tileid="632" duration="120"/>
   <frame tileid="635" duration="120"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="120"/>
   <frame tileid="679" duration="120"/>
   <frame tileid="682" duration="120"/>
   <frame tileid="685" duration="120"/>
  </animation>
 </tile>
 <tile id="677">
  <animation>
   <frame tileid="677" duration="120"/>
   <frame tileid="680" duration="120"/>
   <frame tileid="683" duration="120"/>
   <frame tileid="686" duration="120"/>
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="120"/>
   <frame tileid="681" duration="120"/>
   <frame tileid="684" duration="120"/>
   <frame tileid="687" duration="120"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="120"/>
   <frame tileid="691" duration="120"/>
   <frame tileid="694" duration="120"/>
   <frame tileid="697" duration="120"/>
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="120"/>
   <frame tileid="692" duration="120"/>
   <frame tileid="695" duration="120"/>
   <frame tileid="698" duration="120"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="120"/>
   <frame tileid="693" duration="120"/>
   <frame tileid="696" duration="120"/>
   <frame tileid="699" duration="120"/>
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="740" duration="120"/>
   <frame tileid="743" duration="120"/>
   <frame tileid="746" duration="120"/>
   <frame tileid="749" duration="120"/>
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="741" duration="120"/>
   <frame tileid="744" duration="120"/>
   <frame tileid="747" duration="120"/>
   <frame tileid="750" duration="120"/>
  </animation>
 </tile>
 <tile id="742">
  <animation>
   <frame tileid="742" duration="120"/>
   <frame tileid="745" duration="120"/>
   <frame tileid="748" duration="120"/>
   <frame tileid="751" duration="120"/>
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="120"/>
   <frame tileid="755" duration="120"/>
   <frame tileid="758" duration="120"/>
   <frame tileid="761" duration="120"/>
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="120"/>
   <frame tileid="756" duration="120"/>
   <frame tileid="759" duration="120"/>
   <frame tileid="762" duration="120"/>
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="754" duration="120"/>
   <frame tileid="757" duration="120"/>
   <frame tileid="760" duration="120"/>
   <frame tileid="763" duration="120"/>
  </animation>
 </tile>
 <tile id="768" type="wall">
  <animation>
   <frame tileid="768" duration="500"/>
   <frame tileid="786" duration="500"/>
  </animation>
 </tile>
 <tile id="769" type="wall">
  <animation>
   <frame tileid="769" duration="500"/>
   <frame tileid="787" duration="500"/>
  </animation>
 </tile>
 <tile id="770" type="wall"/>
 <tile id="771" type="wall"/>
 <tile id="772" type="wall">
  <animation>
   <frame tileid="772" duration="500"/>
   <frame tileid="790" duration="500"/>
  </animation>
 </tile>
 <tile id="773" type="wall">
  <animation>
   <frame tileid="773" duration="500"/>
   <frame tileid="791" duration="500"/>
  </animation>
 </tile>
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="776" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="780" type="wall">
  <animation>
   <frame tileid="780" duration="500"/>
   <frame tileid="798" duration="500"/>
  </animation>
 </tile>
 <tile id="781" type="wall">
  <animation>
   <frame tileid="781" duration="500"/>
   <frame tileid="799" duration="500"/>
  </animation>
 </tile>
 <tile id="782" type="wall"/>
 <tile id="783" type="wall"/>
 <tile id="784" type="wall">
  <animation>
   <frame tileid="784" duration="500"/>
   <frame tileid="802" duration="500"/>
  </animation>
 </tile>
 <tile id="785" type="wall">
  <animation>
   <frame tileid="785" duration="500"/>
   <frame tileid="803" duration="500"/>
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="120"/>
   <frame tileid="807" duration="120"/>
   <frame tileid="810" duration="120"/>
   <frame tileid="813" duration="120"/>
  </animation>
 </tile>
 <tile id="805">
  <animation>
   <frame tileid="805" duration="120"/>
   <frame tileid="808" duration="120"/>
   <frame tileid="811" duration="120"/>
   <frame tileid="814" duration="120"/>
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="120"/>
   <frame tileid="809" duration="120"/>
   <frame tileid="812" duration="120"/>
   <frame tileid="815" duration="120"/>
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="120"/>
   <frame tileid="819" duration="120"/>
   <frame tileid="822" duration="120"/>
   <frame tileid="825" duration="120"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="120"/>
   <frame tileid="820" duration="120"/>
   <frame tileid="823" duration="120"/>
   <frame tileid="826" duration="120"/>
  </animation>
 </tile>
 <tile id="818">
  <animation>
   <frame tileid="818" duration="120"/>
   <frame tileid="821" duration="120"/>
   <frame tileid="824" duration="120"/>
   <frame tileid="827" duration="120"/>
  </animation>
 </tile>
 <tile id="834" type="wall"/>
 <tile id="835" type="wall"/>
 <tile id="836" type="wall">
  <animation>
   <frame tileid="836" duration="500"/>
   <frame tileid="854" duration="500"/>
  </animation>
 </tile>
 <tile id="837" type="wall">
  <animation>
   <frame tileid="837" duration="500"/>
   <frame tileid="855" duration="500"/>
  </animation>
 </tile>
 <tile id="838" type="wall"/>
 <tile id="839" type="wall">
  <animation>
   <frame tileid="839" duration="500"/>
   <frame tileid="857" duration="500"/>
  </animation>
 </tile>
 <tile id="840" type="wall">
  <animation>
   <frame tileid="840" duration="500"/>
   <frame tileid="858" duration="500"/>
  </animation>
 </tile>
 <tile id="841" type="wall">
  <animation>
   <frame tileid="841" duration="500"/>
   <frame tileid="859" duration="500"/>
  </animation>
 </tile>
 <tile id="842" type="wall">
  <animation>
   <frame tileid="842" duration="500"/>
   <frame tileid="860" duration="500"/>
  </animation>
 </tile>
 <tile id="843" type="wall"/>
 <tile id="844" type="wall">
  <animation>
   <frame tileid="844" duration="500"/>
   <frame tileid="862" duration="500"/>
  </animation>
 </tile>
 <tile id="845" type="wall">
  <animation>
   <frame tileid="845" duration="500"/>
   <frame tileid="863" duration="500"/>
  </animation>
 </tile>
 <tile id="846" type="wall"/>
 <tile id="847" type="wall"/>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="120"/>
   <frame tileid="871" duration="120"/>
   <frame tileid="874" duration="120"/>
   <frame tileid="877" duration="120"/>
  </animation>
 </tile>
 <tile id="869">
  <animation>
   <frame tileid="869" duration="120"/>
   <frame tileid="872" duration="120"/>
   <frame tileid="875" duration="120"/>
   <frame tileid="878" duration="120"/>
  </animation>
 </tile>
 <tile id="870">
  <animation>
   <frame tileid="870" duration="120"/>
   <frame tileid="873" duration="120"/>
   <frame tileid="876" duration="120"/>
   <frame tileid="879" duration="120"/>
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="120"/>
   <frame tileid="883" duration="120"/>
   <frame tileid="886" duration="120"/>
   <frame tileid="889" duration="120"/>
  </animation>
 </tile>
 <tile id="881">
  <animation>
   <frame tileid="881" duration="120"/>
   <frame tileid="884" duration="120"/>
   <frame tileid="887" duration="120"/>
   <frame tileid="890" duration="120"/>
  </animation>
 </tile>
 <tile id="882">
  <animation>
   <frame tileid="882" duration="120"/>
   <frame tileid="885" duration="120"/>
   <frame tileid="888" duration="120"/>
   <frame tileid="891" duration="120"/>
  </animation>
 </tile>
 <tile id="898" type="wall"/>
 <tile id="899" type="wall"/>
 <tile id="900" type="wall"/>
 <tile id="901" type="wall"/>
 <tile id="902" type="wall"/>
 <tile id="903" type="wall"/>
 <tile id="904" type="wall"/>
 <tile id="905" type="wall"/>
 <tile id="906" type="wall"/>
 <tile id="907" type="wall"/>
 <tile id="908" type="wall"/>
 <tile id="909" type="wall"/>
 <tile id="910" type="wall"/>
 <tile id="911" type="wall"/>
 <tile id="932">
  <animation>
   <frame tileid="932" duration="120"/>
   <frame tileid="935" duration="120"/>
   <frame tileid="938" duration="120"/>
   <frame tileid="941" duration="120"/>
  </animation>
 </tile>
 <tile id="933">
  <animation>
   <frame tileid="933" duration="120"/>
   <frame tileid="936" duration="120"/>
   <frame tileid="939" duration="120"/>
   <frame tileid="942" duration="120"/>
  </animation>
 </tile>
 <tile id="934">
  <animation>
   <frame tileid="934" duration="120"/>
   <frame tileid="937" duration="120"/>
   <frame tileid="940" duration="120"/>
   <frame tileid="943" duration="120"/>
  </animation>
 </tile>
 <tile id="944">
  <animation>
   <frame tileid="944" duration="120"/>
   <frame tileid="947" duration="120"/>
   <frame tileid="950" duration="120"/>
   <frame tileid="953" duration="120"/>
  </animation>
 </tile>
 <tile id="945">
  <animation>
   <frame tileid="945" duration="120"/>
   <frame tileid="948" duration="120"/>
   <frame tileid="951" duration="120"/>
   <frame tileid="954" duration="120"/>
  </animation>
 </tile>
 <tile id="946">
  <animation>
   <frame tileid="946" duration="120"/>
   <frame tileid="949" duration="120"/>
   <frame tileid="952" duration="120"/>
   <frame tileid="955" duration="120"/>
  </animation>
 </tile>
 <tile id="962" type="wall"/>
 <tile id="963" type="wall"/>
 <tile id="964" type="wall"/>
 <tile id="965" type="wall"/>
 <tile id="966" type="wall"/>
 <tile id="967" type="wall"/>
 <tile id="968" type="wall"/>
 <tile id="969" type="wall"/>
 <tile id="970" type="wall"/>
 <tile id="971" type="wall"/>
 <tile id="972" type="wall"/>
 <tile id="973" type="wall"/>
 <tile id="974" type="wall"/>
 <tile id="975" type="wall"/>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="120"/>
   <frame tileid="999" duration="120"/>
   <frame tileid="1002" duration="120"/>
   <frame tileid="1005" duration="120"/>
  </animation>
 </tile>
 <tile id="997">
  <animation>
   <frame tileid="997" duration="120"/>
   <frame tileid="1000" duration="120"/>
   <frame tileid="1003" duration="120"/>
   <frame tileid="1006" duration="120"/>
  </animation>
 </tile>
 <tile id="998">
  <animation>
   <frame tileid="998" duration="120"/>
   <frame tileid="1001" duration="120"/>
   <frame tileid="1004" duration="120"/>
   <frame tileid="1007" duration="120"/>
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="120"/>
   <frame tileid="1011" duration="120"/>
   <frame tileid="1014" duration="120"/>
   <frame tileid="1017" duration="120"/>
  </animation>
 </tile>
 <tile id="1009">
  <animation>
   <frame tileid="1009" duration="120"/>
   <frame tileid="1012" duration="120"/>
   <frame tileid="1015" duration="120"/>
   <frame tileid="1018" duration="120"/>
  </animation>
 </tile>
 <tile id="1010">
  <animation>
   <frame tileid="1010" duration="120"/>
   <frame tileid="1013" duration="120"/>
   <frame tileid="1016" duration="120"/>
   <frame tileid="1019" duration="120"/>
  </animation>
 </tile>
 <tile id="1026" type="wall"/>
 <tile id="1027" type="wall"/>
 <tile id="1028" type="wall"/>
 <tile id="1029" type="wall"/>
 <tile id="1030" type="wall"/>
 <tile id="1031" type="wall"/>
 <tile id="1032" type="wall"/>
 <tile id="1033" type="wall"/>
 <tile id="1034" type="wall"/>
 <tile id="1035" type="wall"/>
 <tile id="1036" type="wall"/>
 <tile id="1037" type="wall"/>
 <tile id="1038" type="wall"/>
 <tile id="1039" type="wall"/>
 <tile id="1072">
  <animation>
   <frame tileid="1072" duration="120"/>
   <frame tileid="1075" duration="120"/>
   <frame tileid="1078" duration="120"/>
   <frame tileid="1081" duration="120"/>
  </animation>
 </tile>
 <tile id="1073">
  <animation>
   <frame tileid="1073" duration="120"/>
   <frame tileid="1076" duration="120"/>
   <frame tileid="1079" duration="120"/>
   <frame tileid="1082" duration="120"/>
  </animation>
 </tile>
 <tile id="1074">
  <animation>
   <frame tileid="1074" duration="120"/>
   <frame tileid="1077" duration="120"/>
   <frame tileid="1080" duration="120"/>
   <frame tileid="1083" duration="120"/>
  </animation>
 </tile>
 <tile id="1136">
  <animation>
   <frame tileid="1136" duration="120"/>
   <frame tileid="1139" duration="120"/>
   <frame tileid="1142" duration="120"/>
   <frame tileid="1145" duration="120"/>
  </animation>
 </tile>
 <tile id="1137">
  <animation>
   <frame tileid="1137" duration="120"/>
   <frame tileid="1140" duration="120"/>
   <frame tileid="1143" duration="120"/>
   <frame tileid="1146" duration="120"/>
  </animation>
 </tile>
 <tile id="1138">
  <animation>
   <frame tileid="1138" duration="120"/>
   <frame tileid="1141" duration="120"/>
   <frame tileid="1144" duration="120"/>
   <frame tileid="1147" duration="120"/>
  </animation>
 </tile>
 <tile id="1156">
  <animation>
   <frame tileid="1156" duration="170"/>
   <frame tileid="1168" duration="170"/>
   <frame tileid="1180" duration="170"/>
   <frame tileid="1192" duration="170"/>
  </animation>
 </tile>
 <tile id="1157">
  <animation>
   <frame tileid="1157" duration="170"/>
   <frame tileid="1169" duration="170"/>
   <frame tileid="1181" duration="170"/>
   <frame tileid="1193" duration="170"/>
  </animation>
 </tile>
 <tile id="1158">
  <animation>
   <frame tileid="1158" duration="170"/>
   <frame tileid="1170" duration="170"/>
   <frame tileid="1182" duration="170"/>
   <frame tileid="1194" duration="170"/>
  </animation>
 </tile>
 <tile id="1159">
  <animation>
   <frame tileid="1159" duration="170"/>
   <frame tileid="1171" duration="170"/>
   <frame tileid="1183" duration="170"/>
   <frame tileid="1195" duration="170"/>
  </animation>
 </tile>
 <tile id="1200">
  <animation>
   <frame tileid="1200" duration="120"/>
   <frame tileid="1203" duration="120"/>
   <frame tileid="1206" duration="120"/>
   <frame tileid="1209" duration="120"/>
  </animation>
 </tile>
 <tile id="1201">
  <animation>
   <frame tileid="1201" duration="120"/>
   <frame tileid="1204" duration="120"/>
   <frame tileid="1207" duration="120"/>
   <frame tileid="1210" duration="120"/>
  </animation>
 </tile>
 <tile id="1202">
  <animation>
   <frame tileid="1202" duration="120"/>
   <frame tileid="1205" duration="120"/>
   <frame tileid="1208" duration="120"/>
   <frame tileid="1211" duration="120"/>
  </animation>
 </tile>
 <tile id="1219">
  <animation>
   <frame tileid="1219" duration="170"/>
   <frame tileid="1231" duration="170"/>
   <frame tileid="1243" duration="170"/>
   <frame tileid="1255" duration="170"/>
  </animation>
 </tile>
 <tile id="1220">
  <animation>
   <frame tileid="1220" duration="170"/>
   <frame tileid="1232" duration="170"/>
   <frame tileid="1244" duration="170"/>
   <frame tileid="1256" duration="170"/>
  </animation>
 </tile>
 <tile id="1221">
  <animation>
   <frame tileid="1221" duration="170"/>
   <frame tileid="1233" duration="170"/>
   <frame tileid="1245" duration="170"/>
   <frame tileid="1257" duration="170"/>
  </animation>
 </tile>
 <tile id="1222">
  <animation>
   <frame tileid="1222" duration="170"/>
   <frame tileid="1234" duration="170"/>
   <frame tileid="1246" duration="170"/>
   <frame tileid="1258" duration="170"/>
  </animation>
 </tile>
 <tile id="1223">
  <animation>
   <frame tileid="1223" duration="170"/>
   <frame tileid="1235" duration="170"/>
   <frame tileid="1247" duration="170"/>
   <frame tileid="1259" duration="170"/>
  </animation>
 </tile>
 <tile id="1224">
  <animation>
   <frame tileid="1224" duration="170"/>
   <frame tileid="1236" duration="170"/>
   <frame tileid="1248" duration="170"/>
   <frame tileid="1260" duration="170"/>
  </animation>
 </tile>
 <tile id="1264">
  <animation>
   <frame tileid="1264" duration="120"/>
   <frame tileid="1267" duration="120"/>
   <frame tileid="1270" duration="120"/>
   <frame tileid="1273" duration="120"/>
  </animation>
 </tile>
 <tile id="1265">
  <animation>
   <frame tileid="1265" duration="120"/>
   <frame tileid="1268" duration="120"/>
   <frame tileid="1271" duration="120"/>
   <frame tileid="1274" duration="120"/>
  </animation>
 </tile>
 <tile id="1266">
  <animation>
   <frame tileid="1266" duration="120"/>
   <frame tileid="1269" duration="120"/>
   <frame tileid="1272" duration="120"/>
   <frame tileid="1275" duration="120"/>
  </animation>
 </tile>
 <tile id="1282">
  <animation>
   <frame tileid="1282" duration="170"/>
   <frame tileid="1294" duration="170"/>
   <frame tileid="1306" duration="170"/>
   <frame tileid="1318" duration="170"/>
  </animation>
 </tile>
 <tile id="1283">
  <animation>
   <frame tileid="1283" duration="170"/>
   <frame tileid="1295" duration="170"/>
   <frame tileid="1307" duration="170"/>
   <frame tileid="1319" duration="170"/>
  </animation>
 </tile>
 <tile id="1284">
  <animation>
   <frame tileid="1284" duration="170"/>
   <frame tileid="1296" duration="170"/>
   <frame tileid="1308" duration="170"/>
   <frame tileid="1320" duration="170"/>
  </animation>
 </tile>
 <tile id="1285">
  <animation>
   <frame tileid="1285" duration="170"/>
   <frame tileid="1297" duration="170"/>
   <frame tileid="1309" duration="170"/>
   <frame tileid="1321" duration="170"/>
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1286" duration="170"/>
   <frame tileid="1298" duration="170"/>
   <frame tileid="1310" duration="170"/>
   <frame tileid="1322" duration="170"/>
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="170"/>
   <frame tileid="1299" duration="170"/>
   <frame tileid="1311" duration="170"/>
   <frame tileid="1323" duration="170"/>
  </animation>
 </tile>
 <tile id="1288">
  <animation>
   <frame tileid="1288" duration="170"/>
   <frame tileid="1300" duration="170"/>
   <frame tileid="1312" duration="170"/>
   <frame tileid="1324" duration="170"/>
  </animation>
 </tile>
 <tile id="1289">
  <animation>
   <frame tileid="1289" duration="170"/>
   <frame tileid="1301" duration="170"/>
   <frame tileid="1313" duration="170"/>
   <frame tileid="1325" duration="170"/>
  </animation>
 </tile>
 <tile id="1328">
  <animation>
   <frame tileid="1328" duration="120"/>
   <frame tileid="1331" duration="120"/>
   <frame tileid="1334" duration="120"/>
   <frame tileid="1337" duration="120"/>
  </animation>
 </tile>
 <tile id="1329">
  <animation>
   <frame tileid="1329" duration="120"/>
   <frame tileid="1332" duration="120"/>
   <frame tileid="1335" duration="120"/>
   <frame tileid="1338" duration="120"/>
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="120"/>
   <frame tileid="1333" duration="120"/>
   <frame tileid="1336" duration="120"/>
   <frame tileid="1339" duration="120"/>
  </animation>
 </tile>
 <tile id="1346">
  <animation>
   <frame tileid="1346" duration="170"/>
   <frame tileid="1358" duration="170"/>
   <frame tileid="1370" duration="170"/>
   <frame tileid="1382" duration="170"/>
  </animation>
 </tile>
 <tile id="1347">
  <animation>
   <frame tileid="1347" duration="170"/>
   <frame tileid="1359" duration="170"/>
   <frame tileid="1371" duration="170"/>
   <frame tileid="1383" duration="170"/>
  </animation>
 </tile>
 <tile id="1348">
  <animation>
   <frame tileid="1348" duration="170"/>
   <frame tileid="1360" duration="170"/>
   <frame tileid="1372" duration="170"/>
   <frame tileid="1384" duration="170"/>
  </animation>
 </tile>
 <tile id="1349">
  <animation>
   <frame tileid="1349" duration="170"/>
   <frame tileid="1361" duration="170"/>
   <frame tileid="1373" duration="170"/>
   <frame tileid="1385" duration="170"/>
  </animation>
 </tile>
 <tile id="1350">
  <animation>
   <frame tileid="1350" duration="170"/>
   <frame tileid="1362" duration="170"/>
   <frame tileid="1374" duration="170"/>
   <frame tileid="1386" duration="170"/>
  </animation>
 </tile>
 <tile id="1351">
  <animation>
   <frame tileid="1351" duration="170"/>
   <frame tileid="1363" duration="170"/>
   <frame tileid="1375" duration="170"/>
   <frame tileid="1387" duration="170"/>
  </animation>
 </tile>
 <tile id="1352">
  <animation>
   <frame tileid="1352" duration="170"/>
   <frame tileid="1364" duration="170"/>
   <frame tileid="1376" duration="170"/>
   <frame tileid="1388" duration="170"/>
  </animation>
 </tile>
 <tile id="1353">
  <animation>
   <frame tileid="1353" duration="170"/>
   <frame tileid="1365" duration="170"/>
   <frame tileid="1377" duration="170"/>
   <frame tileid="1389" duration="170"/>
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="120"/>
   <frame tileid="1395" duration="120"/>
   <frame tileid="1398" duration="120"/>
   <frame tileid="1401" duration="120"/>
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="120"/>
   <frame tileid="1396" duration="120"/>
   <frame tileid="1399" duration="120"/>
   <frame tileid="1402" duration="120"/>
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="120"/>
   <frame tileid="1397" duration="120"/>
   <frame tileid="1400" duration="120"/>
   <frame tileid="1403" duration="120"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="170"/>
   <frame tileid="1422" duration="170"/>
   <frame tileid="1434" duration="170"/>
   <frame tileid="1446" duration="170"/>
  </animation>
 </tile>
 <tile id="1411">
  <animation>
   <frame tileid="1411" duration="170"/>
   <frame tileid="1423" duration="170"/>
   <frame tileid="1435" duration="170"/>
   <frame tileid="1447" duration="170"/>
  </animation>
 </tile>
 <tile id="1412">
  <animation>
   <frame tileid="1412" duration="170"/>
   <frame tileid="1424" duration="170"/>
   <frame tileid="1436" duration="170"/>
   <frame tileid="1448" duration="170"/>
  </animation>
 </tile>
 <tile id="1413">
  <animation>
   <frame tileid="1413" duration="170"/>
   <frame tileid="1425" duration="170"/>
   <frame tileid="1437" duration="170"/>
   <frame tileid="1449" duration="170"/>
  </animation>
 </tile>
 <tile id="1414">
  <animation>
   <frame tileid="1414" duration="170"/>
   <frame tileid="1426" duration="170"/>
   <frame tileid="1438" duration="170"/>
   <frame tileid="1450" duration="170"/>
  </animation>
 </tile>
 <tile id="1415">
  <animation>
   <frame tileid="1415" duration="170"/>
   <frame tileid="1427" duration="170"/>
   <frame tileid="1439" duration="170"/>
   <frame tileid="1451" duration="170"/>
  </animation>
 </tile>
 <tile id="1416">
  <animation>
   <frame tileid="1416" duration="170"/>
   <frame tileid="1428" duration="170"/>
   <frame tileid="1440" duration="170"/>
   <frame tileid="1452" duration="170"/>
  </animation>
 </tile>
 <tile id="1417">
  <animation>
   <frame tileid="1417" duration="170"/>
   <frame tileid="1429" duration="170"/>
   <frame tileid="1441" duration="170"/>
   <frame tileid="1453" duration="170"/>
  </animation>
 </tile>
 <tile id="1456">
  <animation>
   <frame tileid="1456" duration="120"/>
   <frame tileid="1459" duration="120"/>
   <frame tileid="1462" duration="120"/>
   <frame tileid="1465" duration="120"/>
  </animation>
 </tile>
 <tile id="1457">
  <animation>
   <frame tileid="1457" duration="120"/>
   <frame tileid="1460" duration="120"/>
   <frame tileid="1463" duration="120"/>
   <frame tileid="1466" duration="120"/>
  </animation>
 </tile>
 <tile id="1458">
  <animation>
   <frame tileid="1458" duration="120"/>
   <frame tileid="1461" duration="120"/>
   <frame tileid="1464" duration="120"/>
   <frame tileid="1467" duration="120"/>
  </animation>
 </tile>
 <tile id="1474">
  <animation>
   <frame tileid="1474" duration="170"/>
   <frame tileid="1486" duration="170"/>
   <frame tileid="1498" duration="170"/>
   <frame tileid="1510" duration="170"/>
  </animation>
 </tile>
 <tile id="1475">
  <animation>
   <frame tileid="1475" duration="170"/>
   <frame tileid="1487" duration="170"/>
   <frame tileid="1499" duration="170"/>
   <frame tileid="1511" duration="170"/>
  </animation>
 </tile>
 <tile id="1476">
  <animation>
   <frame tileid="1476" duration="170"/>
   <frame tileid="1488" duration="170"/>
   <frame tileid="1500" duration="170"/>
   <frame tileid="1512" duration="170"/>
  </animation>
 </tile>
 <tile id="1477">
  <animation>
   <frame tileid="1477" duration="170"/>
   <frame tileid="1489" duration="170"/>
   <frame tileid="1501" duration="170"/>
   <frame tileid="1513" duration="170"/>
  </animation>
 </tile>
 <tile id="1478">
  <animation>
   <frame tileid="1478" duration="170"/>
   <frame tileid="1490" duration="170"/>
   <frame tileid="1502" duration="170"/>
   <frame tileid="1514" duration="170"/>
  </animation>
 </tile>
 <tile id="1479">
  <animation>
   <frame tileid="1479" duration="170"/>
   <frame tileid="1491" duration="170"/>
   <frame tileid="1503" duration="170"/>
   <frame tileid="1515" duration="170"/>
  </animation>
 </tile>
 <tile id="1480">
  <animation>
   <frame tileid="1480" duration="170"/>
   <frame tileid="1492" duration="170"/>
   <frame tileid="1504" duration="170"/>
   <frame tileid="1516" duration="170"/>
  </animation>
 </tile>
 <tile id="1481">
  <animation>
   <frame tileid="1481" duration="170"/>
   <frame tileid="1493" duration="170"/>
   <frame tileid="1505" duration="170"/>
   <frame tileid="1517" duration="170"/>
  </animation>
 </tile>
 <tile id="1520">
  <animation>
   <frame tileid="1520" duration="120"/>
   <frame tileid="1523" duration="120"/>
   <frame tileid="1526" duration="120"/>
   <frame tileid="1529" duration="120"/>
  </animation>
 </tile>
 <tile id="1521">
  <animation>
   <frame tileid="1521" duration="120"/>
   <frame tileid="1524" duration="120"/>
   <frame tileid="1527" duration="120"/>
   <frame tileid="1530" duration="120"/>
  </animation>
 </tile>
 <tile id="1522">
  <animation>
   <frame tileid="1522" duration="120"/>
   <frame tileid="1525" duration="120"/>
   <frame tileid="1528" duration="120"/>
   <frame tileid="1531" duration="120"/>
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="170"/>
   <frame tileid="1550" duration="170"/>
   <frame tileid="1562" duration="170"/>
   <frame tileid="1574" duration="170"/>
  </animation>
 </tile>
 <tile id="1539">
  <animation>
   <frame tileid="1539" duration="170"/>
   <frame tileid="1551" duration="170"/>
   <frame tileid="1563" duration="170"/>
   <frame tileid="1575" duration="170"/>
  </animation>
 </tile>
 <tile id="1540">
  <animation>
   <frame tileid="1540" duration="170"/>
   <frame tileid="1552" duration="170"/>
   <frame tileid="1564" duration="170"/>
   <frame tileid="1576" duration="170"/>
  </animation>
 </tile>
 <tile id="1541">
  <animation>
   <frame tileid="1541" duration="170"/>
   <frame tileid="1553" duration="170"/>
   <frame tileid="1565" duration="170"/>
   <frame tileid="1577" duration="170"/>
  </animation>
 </tile>
 <tile id="1542">
  <animation>
   <frame tileid="1542" duration="170"/>
   <frame tileid="1554" duration="170"/>
   <frame tileid="1566" duration="170"/>
   <frame tileid="1578" duration="170"/>
  </animation>
 </tile>
 <tile id="1543">
  <animation>
   <frame tileid="1543" duration="170"/>
   <frame tileid="1555" duration="170"/>
   <frame tileid="1567" duration="170"/>
   <frame tileid="1579" duration="170"/>
  </animation>
 </tile>
 <tile id="1544">
  <animation>
   <frame tileid="1544" duration="170"/>
   <frame tileid="1556" duration="170"/>
   <frame tileid="1568" duration="170"/>
   <frame tileid="1580" duration="170"/>
  </animation>
 </tile>
 <tile id="1545">
  <animation>
   <frame tileid="1545" duration="170"/>
   <frame tileid="1557" duration="170"/>
   <frame tileid="1569" duration="170"/>
   <frame tileid="1581" duration="170"/>
  </animation>
 </tile>
 <tile id="1603">
  <animation>
   <frame tileid="1603" duration="170"/>
   <frame tileid="1615" duration="170"/>
   <frame tileid="1627" duration="170"/>
   <frame tileid="1639" duration="170"/>
  </animation>
 </tile>
 <tile id="1604">
  <animation>
   <frame tileid="1604" duration="170"/>
   <frame tileid="1616" duration="170"/>
   <frame tileid="1628" duration="170"/>
   <frame tileid="1640" duration="170"/>
  </animation>
 </tile>
 <tile id="1605">
  <animation>
   <frame tileid="1605" duration="170"/>
   <frame tileid="1617" duration="170"/>
   <frame tileid="1629" duration="170"/>
   <frame tileid="1641" duration="170"/>
  </animation>
 </tile>
 <tile id="1606">
  <animation>
   <frame tileid="1606" duration="170"/>
   <frame tileid="1618" duration="170"/>
   <frame tileid="1630" duration="170"/>
   <frame tileid="1642" duration="170"/>
  </animation>
 </tile>
 <tile id="1607">
  <animation>
   <frame tileid="1607" duration="170"/>
   <frame tileid="1619" duration="170"/>
   <frame tileid="1631" duration="170"/>
   <frame tileid="1643" duration="170"/>
  </animation>
 </tile>
 <tile id="1608">
  <animation>
   <frame tileid="1608" duration="170"/>
   <frame tileid="1620" duration="170"/>
   <frame tileid="1632" duration="170"/>
   <frame tileid="1644" duration="170"/>
  </animation>
 </tile>
 <tile id="1793" type="wall"/>
 <tile id="1794" type="wall"/>
 <tile id="1795" type="wall"/>
 <tile id="1796" type="wall"/>
 <tile id="1797" type="wall"/>
 <tile id="1798" type="wall"/>
 <tile id="1799" type="wall"/>
 <tile id="1800" type="wall"/>
 <tile id="1801" type="wall"/>
 <tile id="1802" type="wall"/>
 <tile id="1858" type="wall"/>
 <tile id="1865" type="wall"/>
 <tile id="2049">
  <animation>
   <frame tileid="2049" duration="300"/>
   <frame tileid="2057" duration="300"/>
   <frame tileid="2065" duration="300"/>
   <frame tileid="2073" duration="300"/>
  </animation>
 </tile>
 <tile id="2050">
  <animation>
   <frame tileid="2050" duration="300"/>
   <frame tileid="2058" duration="300"/>
   <frame tileid="2066" duration="300"/>
   <frame tileid="2074" duration="300"/>
  </animation>
 </tile>
 <tile id="2051">
  <animation>
   <frame tileid="2051" duration="300"/>
   <frame tileid="2059" duration="300"/>
   <frame tileid="2067" duration="300"/>
   <frame tileid="2075" duration="300"/>
  </animation>
 </tile>
 <tile id="2052">
  <animation>
   <frame tileid="2052" duration="300"/>
   <frame tileid="2060" duration="300"/>
   <frame tileid="2068" duration="300"/>
   <frame tileid="2076" duration="300"/>
  </animation>
 </tile>
 <tile id="2053">
  <animation>
   <frame tileid="2053" duration="300"/>
   <frame tileid="2061" duration="300"/>
   <frame tileid="2069" duration="300"/>
   <frame tileid="2077" duration="300"/>
  </animation>
 </tile>
 <tile id="2081">
  <animation>
   <frame tileid="2081" duration="300"/>
   <frame tileid="2089" duration="300"/>
   <frame tileid="2097" duration="300"/>
   <frame tileid="2105" duration="300"/>
  </animation>
 </tile>
 <tile id="2082">
  <animation>
   <frame tileid="2082" duration="300"/>
   <frame tileid="2090" duration="300"/>
   <frame tileid="2098" duration="300"/>
   <frame tileid="2106" duration="300"/>
  </animation>
 </tile>
 <tile id="2083">
  <animation>
   <frame tileid="2083" duration="300"/>
   <frame tileid="2091" duration="300"/>
   <frame tileid="2099" duration="300"/>
   <frame tileid="2107" duration="300"/>
  </animation>
 </tile>
 <tile id="2084">
  <animation>
   <frame tileid="2084" duration="300"/>
   <frame tileid="2092" duration="300"/>
   <frame tileid="2100" duration="300"/>
   <frame tileid="2108" duration="300"/>
  </animation>
 </tile>
 <tile id="2085">
  <animation>
   <frame tileid="2085" duration="300"/>
   <frame tileid="2093" duration="300"/>
   <frame tileid="2101" duration="300"/>
   <frame tileid="2109" duration="300"/>
  </animation>
 </tile>
 <tile id="2112" type="wall"/>
 <tile id="2113" type="wall">
  <animation>
   <frame tileid="2113" duration="300"/>
   <frame tileid="2121" duration="300"/>
   <frame tileid="2129" duration="300"/>
   <frame tileid="2137" duration="300"/>
  </animation>
 </tile>
 <tile id="2114" type="wall">
  <animation>
   <frame tileid="2114" duration="300"/>
   <frame tileid="2122" duration="300"/>
   <frame tileid="2130" duration="300"/>
   <frame tileid="2138" duration="300"/>
  </animation>
 </tile>
 <tile id="2115" type="wall">
  <animation>
   <frame tileid="2115" duration="300"/>
   <frame tileid="2123" duration="300"/>
   <frame tileid="2131" duration="300"/>
   <frame tileid="2139" duration="300"/>
  </animation>
 </tile>
 <tile id="2116" type="wall">
  <animation>
   <frame tileid="2116" duration="300"/>
   <frame tileid="2124" duration="300"/>
   <frame tileid="2132" duration="300"/>
   <frame tileid="2140" duration="300"/>
  </animation>
 </tile>
 <tile id="2117" type="wall">
  <animation>
   <frame tileid="2117" duration="300"/>
   <frame tileid="2125" duration="300"/>
   <frame tileid="2133" duration="300"/>
   <frame tileid="2141" duration="300"/>
  </animation>
 </tile>
 <tile id="2118" type="wall"/>
 <tile id="2119" type="wall"/>
 <tile id="2144" type="wall"/>
 <tile id="2145" type="wall">
  <animation>
   <frame tileid="2145" duration="300"/>
   <frame tileid="2153" duration="300"/>
   <frame tileid="2161" duration="300"/>
   <frame tileid="2169" duration="300"/>
  </animation>
 </tile>
 <tile id="2146" type="wall">
  <animation>
   <frame tileid="2146" duration="300"/>
   <frame tileid="2154" duration="300"/>
   <frame tileid="2162" duration="300"/>
   <frame tileid="2170" duration="300"/>
  </animation>
 </tile>
 <tile id="2147" type="wall">
  <animation>
   <frame tileid="2147" duration="300"/>
   <frame tileid="2155" duration="300"/>
   <frame tileid="2163" duration="300"/>
   <frame tileid="2171" duration="300"/>
  </animation>
 </tile>
 <tile id="2148" type="wall">
  <animation>
   <frame tileid="2148" duration="300"/>
   <frame tileid="2156" duration="300"/>
   <frame tileid="2164" duration="300"/>
   <frame tileid="2172" duration="300"/>
  </animation>
 </tile>
 <tile id="2149" type="wall">
  <animation>
   <frame tileid="2149" duration="300"/>
   <frame tileid="2157" duration="300"/>
   <frame tileid="2165" duration="300"/>
   <frame tileid="2173" duration="300"/>
  </animation>
 </tile>
 <tile id="2150" type="wall"/>
 <tile id="2151" type="wall"/>
 <tile id="2176" type="wall"/>
 <tile id="2177" type="wall"/>
 <tile id="2178" type="wall">
  <animation>
   <frame tileid="2178" duration="300"/>
   <frame tileid="2186" duration="300"/>
   <frame tileid="2194" duration="300"/>
   <frame tileid="2202" duration="300"/>
  </animation>
 </tile>
 <tile id="2179" type="wall">
  <animation>
   <frame tileid="2179" duration="300"/>
   <frame tileid="2187" duration="300"/>
   <frame tileid="2195" duration="300"/>
   <frame tileid="2203" duration="300"/>
  </animation>
 </tile>
 <tile id="2180" type="wall">
  <animation>
   <frame tileid="2180" duration="300"/>
   <frame tileid="2188" duration="300"/>
   <frame tileid="2196" duration="300"/>
   <frame tileid="2204" duration="300"/>
  </animation>
 </tile>
 <tile id="2181" type="wall"/>
 <tile id="2182" type="wall"/>
 <tile id="2183" type="wall"/>
 <tile id="2208" type="wall"/>
 <tile id="2209" type="wall"/>
 <tile id="2210" type="wall">
  <animation>
   <frame tileid="2210" duration="300"/>
   <frame tileid="2218" duration="300"/>
   <frame tileid="2226" duration="300"/>
   <frame tileid="2234" duration="300"/>
  </animation>
 </tile>
 <tile id="2211" type="wall">
  <animation>
   <frame tileid="2211" duration="300"/>
   <frame tileid="2219" duration="300"/>
   <frame tileid="2227" duration="300"/>
   <frame tileid="2235" duration="300"/>
  </animation>
 </tile>
 <tile id="2212" type="wall">
  <animation>
   <frame tileid="2212" duration="300"/>
   <frame tileid="2220" duration="300"/>
   <frame tileid="2228" duration="300"/>
   <frame tileid="2236" duration="300"/>
  </animation>
 </tile>
 <tile id="2213" type="wall"/>
 <tile id="2214" type="wall"/>
 <tile id="2215" type="wall"/>
 <tile id="2240" type="wall"/>
 <tile id="2241" type="wall"/>
 <tile id="2242" type="wall"/>
 <tile id="2243" type="wall"/>
 <tile id="2244" type="wall"/>
 <tile id="2245" type="wall"/>
 <tile id="2246" type="wall"/>
 <tile id="2247" type="wall"/>
 <tile id="2272" type="wall"/>
 <tile id="2273" type="wall"/>
 <tile id="2274" type="wall"/>
 <tile id="2275" type="wall"/>
 <tile id="2276" type="wall"/>
 <tile id="2277" type="wall"/>
 <tile id="2278" type="wall"/>
 <tile id="2279" type="wall"/>
 <tile id="2305" type="wall"/>
 <tile id="2306" type="wall"/>
 <tile id="2307" type="wall"/>
 <tile id="2308" type="wall"/>
 <tile id="2309" type="wall"/>
 <tile id="2310" type="wall"/>
 <tile id="2337" type="wall"/>
 <tile id="2338" type="wall"/>
 <tile id="2339" type="wall"/>
 <tile id="2340" type="wall"/>
 <tile id="2341" type="wall"/>
 <tile id="2342" type="wall"/>
 <tile id="2370" type="wall"/>
 <tile id="2371" type="wall"/>
 <tile id="2372" type="wall"/>
 <tile id="2402" type="wall"/>
 <tile id="2403" type="wall"/>
 <tile id="2404" type="wall"/>
 <tile id="2464">
  <animation>
   <frame tileid="2464" duration="120"/>
   <frame tileid="2467" duration="120"/>
   <frame tileid="2470" duration="120"/>
   <frame tileid="2473" duration="120"/>
  </animation>
 </tile>
 <tile id="2465">
  <animation>
   <frame tileid="2465" duration="120"/>
   <frame tileid="2468" duration="120"/>
   <frame tileid="2471" duration="120"/>
   <frame tileid="2474" duration="120"/>
  </animation>
 </tile>
 <tile id="2466">
  <animation>
   <frame tileid="2466" duration="120"/>
   <frame tileid="2469" duration="120"/>
   <frame tileid="2472" duration="120"/>
   <frame tileid="2475" duration="120"/>
  </animation>
 </tile>
 <tile id="2476">
  <animation>
   <frame tileid="2476" duration="120"/>
   <frame tileid="2479" duration="120"/>
   <frame tileid="2482" duration="120"/>
   <frame tileid="2485" duration="120"/>
  </animation>
 </tile>
 <tile id="2477">
  <animation>
   <frame tileid="2477" duration="120"/>
   <frame tileid="2480" duration="120"/>
   <frame tileid="2483" duration="120"/>
   <frame tileid="2486" duration="120"/>
  </animation>
 </tile>
 <tile id="2478">
  <animation>
   <frame tileid="2478" duration="120"/>
   <frame tileid="2481" duration="120"/>
   <frame tileid="2484" duration="120"/>
   <frame tileid="2487" duration="120"/>
  </animation>
 </tile>
 <tile id="2528">
  <animation>
   <frame tileid="2528" duration="120"/>
   <frame tileid="2531" duration="120"/>
   <frame tileid="2534" duration="120"/>
   <frame tileid="2537" duration="120"/>
  </animation>
 </tile>
 <tile id="2529">
  <animation>
   <frame tileid="2529" duration="120"/>
   <frame tileid="2532" duration="120"/>
   <frame tileid="2535" duration="120"/>
   <frame tileid="2538" duration="120"/>
  </animation>
 </tile>
 <tile id="2530">
  <animation>
   <frame tileid="2530" duration="120"/>
   <frame tileid="2533" duration="120"/>
   <frame tileid="2536" duration="120"/>
   <frame tileid="2539" duration="120"/>
  </animation>
 </tile>
 <tile id="2540">
  <animation>
   <frame tileid="2540" duration="120"/>
   <frame tileid="2543" duration="120"/>
   <frame tileid="2546" duration="120"/>
   <frame tileid="2549" duration="120"/>
  </animation>
 </tile>
 <tile id="2541">
  <animation>
   <frame tileid="2541" duration="120"/>
   <frame tileid="2544" duration="120"/>
   <frame tileid="2547" duration="120"/>
   <frame tileid="2550" duration="120"/>
  </animation>
 </tile>
 <tile id="2542">
  <animation>
   <frame tileid="2542" duration="120"/>
   <frame tileid="2545" duration="120"/>
   <frame tileid="2548" duration="120"/>
   <frame tileid="2551" duration="120"/>
  </animation>
 </tile>
 <tile id="2561">
  <animation>
   <frame tileid="2561" duration="300"/>
   <frame tileid="2569" duration="300"/>
   <frame tileid="2577" duration="300"/>
   <frame tileid="2585" duration="300"/>
  </animation>
 </tile>
 <tile id="2562">
  <animation>
   <frame tileid="2562" duration="300"/>
   <frame tileid="2570" duration="300"/>
   <frame tileid="2578" duration="300"/>
   <frame tileid="2586" duration="300"/>
  </animation>
 </tile>
 <tile id="2563">
  <animation>
   <frame tileid="2563" duration="300"/>
   <frame tileid="2571" duration="300"/>
   <frame tileid="2579" duration="300"/>
   <frame tileid="2587" duration="300"/>
  </animation>
 </tile>
 <tile id="2564">
  <animation>
   <frame tileid="2564" duration="300"/>
   <frame tileid="2572" duration="300"/>
   <frame tileid="2580" duration="300"/>
   <frame tileid="2588" duration="300"/>
  </animation>
 </tile>
 <tile id="2565">
  <animation>
   <frame tileid="2565" duration="300"/>
   <frame tileid="2573" duration="300"/>
   <frame tileid="2581" duration="300"/>
   <frame tileid="2589" duration="300"/>
  </animation>
 </tile>
 <tile id="2592">
  <animation>
   <frame tileid="2592" duration="120"/>
   <frame tileid="2595" duration="120"/>
   <frame tileid="2598" duration="120"/>
   <frame tileid="2601" duration="120"/>
  </animation>
 </tile>
 <tile id="2593">
  <animation>
   <frame tileid="2593" duration="120"/>
   <frame tileid="2596" duration="120"/>
   <frame tileid="2599" duration="120"/>
   <frame tileid="2602" duration="120"/>
  </animation>
 </tile>
 <tile id="2594">
  <animation>
   <frame tileid="2594" duration="120"/>
   <frame tileid="2597" duration="120"/>
   <frame tileid="2600" duration="120"/>
   <frame tileid="2603" duration="120"/>
  </animation>
 </tile>
 <tile id="2604">
  <animation>
   <frame tileid="2604" duration="120"/>
   <frame tileid="2607" duration="120"/>
   <frame tileid="2610" duration="120"/>
   <frame tileid="2613" duration="120"/>
  </animation>
 </tile>
 <tile id="2605">
  <animation>
   <frame tileid="2605" duration="120"/>
   <frame tileid="2608" duration="120"/>
   <frame tileid="2611" duration="120"/>
   <frame tileid="2614" duration="120"/>
  </animation>
 </tile>
 <tile id="2606">
  <animation>
   <frame tileid="2606" duration="120"/>
   <frame tileid="2609" duration="120"/>
   <frame tileid="2612" duration="120"/>
   <frame tileid="2615" duration="120"/>
  </animation>
 </tile>
 <tile id="2624" type="wall"/>
 <tile id="2625" type="wall">
  <animation>
   <frame tileid="2625" duration="300"/>
   <frame tileid="2633" duration="300"/>
   <frame tileid="2641" duration="300"/>
   <frame tileid="2649" duration="300"/>
  </animation>
 </tile>
 <tile id="2626" type="wall">
  <animation>
   <frame tileid="2626" duration="300"/>
   <frame tileid="2634" duration="300"/>
   <frame tileid="2642" duration="300"/>
   <frame tileid="2650" duration="300"/>
  </animation>
 </tile>
 <tile id="2627" type="wall">
  <animation>
   <frame tileid="2627" duration="300"/>
   <frame tileid="2635" duration="300"/>
   <frame tileid="2643" duration="300"/>
   <frame tileid="2651" duration="300"/>
  </animation>
 </tile>
 <tile id="2628" type="wall">
  <animation>
   <frame tileid="2628" duration="300"/>
   <frame tileid="2636" duration="300"/>
   <frame tileid="2644" duration="300"/>
   <frame tileid="2652" duration="300"/>
  </animation>
 </tile>
 <tile id="2629" type="wall">
  <animation>
   <frame tileid="2629" duration="300"/>
   <frame tileid="2637" duration="300"/>
   <frame tileid="2645" duration="300"/>
   <frame tileid="2653" duration="300"/>
  </animation>
 </tile>
 <tile id="2630" type="wall"/>
 <tile id="2631" type="wall"/>
 <tile id="2656">
  <animation>
   <frame tileid="2656" duration="120"/>
   <frame tileid="2659" duration="120"/>
   <frame tileid="2662" duration="120"/>
   <frame tileid="2665" duration="120"/>
  </animation>
 </tile>
 <tile id="2657">
  <animation>
   <frame tileid="2657" duration="120"/>
   <frame tileid="2660" duration="120"/>
   <frame tileid="2663" duration="120"/>
   <frame tileid="2666" duration="120"/>
  </animation>
 </tile>
 <tile id="2658">
  <animation>
   <frame tileid="2658" duration="120"/>
   <frame tileid="2661" duration="120"/>
   <frame tileid="2664" duration="120"/>
   <frame tileid="2667" duration="120"/>
  </animation>
 </tile>
 <tile id="2668">
  <animation>
   <frame tileid="2668" duration="120"/>
   <frame tileid="2671" duration="120"/>
   <frame tileid="2674" duration="120"/>
   <frame tileid="2677" duration="120"/>
  </animation>
 </tile>
 <tile id="2669">
  <animation>
   <frame tileid="2669" duration="120"/>
   <frame tileid="2672" duration="120"/>
   <frame tileid="2675" duration="120"/>
   <frame tileid="2678" duration="120"/>
  </animation>
 </tile>
 <tile id="2670">
  <animation>
   <frame tileid="2670" duration="120"/>
   <frame tileid="2673" duration="120"/>
   <frame tileid="2676" duration="120"/>
   <frame tileid="2679" duration="120"/>
  </animation>
 </tile>
 <tile id="2688" type="wall"/>
 <tile id="2689" type="wall"/>
 <tile id="2690" type="wall">
  <animation>
   <frame tileid="2690" duration="300"/>
   <frame tileid="2698" duration="300"/>
   <frame tileid="2706" duration="300"/>
   <frame tileid="2714" duration="300"/>
  </animation>
 </tile>
 <tile id="2691" type="wall">
  <animation>
   <frame tileid="2691" duration="300"/>
   <frame tileid="2699" duration="300"/>
   <frame tileid="2707" duration="300"/>
   <frame tileid="2715" duration="300"/>
  </animation>
 </tile>
 <tile id="2692" type="wall">
  <animation>
   <frame tileid="2692" duration="300"/>
   <frame tileid="2700" duration="300"/>
   <frame tileid="2708" duration="300"/>
   <frame tileid="2716" duration="300"/>
  </animation>
 </tile>
 <tile id="2693" type="wall"/>
 <tile id="2694" type="wall"/>
 <tile id="2695" type="wall"/>
 <tile id="2720">
  <animation>
   <frame tileid="2720" duration="120"/>
   <frame tileid="2723" duration="120"/>
   <frame tileid="2726" duration="120"/>
   <frame tileid="2729" duration="120"/>
  </animation>
 </tile>
 <tile id="2721">
  <animation>
   <frame tileid="2721" duration="120"/>
   <frame tileid="2724" duration="120"/>
   <frame tileid="2727" duration="120"/>
   <frame tileid="2730" duration="120"/>
  </animation>
 </tile>
 <tile id="2722">
  <animation>
   <frame tileid="2722" duration="120"/>
   <frame tileid="2725" duration="120"/>
   <frame tileid="2728" duration="120"/>
   <frame tileid="2731" duration="120"/>
  </animation>
 </tile>
 <tile id="2732">
  <animation>
   <frame tileid="2732" duration="120"/>
   <frame tileid="2735" duration="120"/>
   <frame tileid="2738" duration="120"/>
   <frame tileid="2741" duration="120"/>
  </animation>
 </tile>
 <tile id="2733">
  <animation>
   <frame tileid="2733" duration="120"/>
   <frame tileid="2736" duration="120"/>
   <frame tileid="2739" duration="120"/>
   <frame tileid="2742" duration="120"/>
  </animation>
 </tile>
 <tile id="2734">
  <animation>
   <frame tileid="2734" duration="120"/>
   <frame tileid="2737" duration="120"/>
   <frame tileid="2740" duration="120"/>
   <frame tileid="2743" duration="120"/>
  </animation>
 </tile>
 <tile id="2752" type="wall"/>
 <tile id="2753" type="wall"/>
 <tile id="2754" type="wall"/>
 <tile id="2755" type="wall"/>
 <tile id="2756" type="wall"/>
 <tile id="2757" type="wall"/>
 <tile id="2758" type="wall"/>
 <tile id="2759" type="wall"/>
 <tile id="2784">
  <animation>
   <frame tileid="2784" duration="120"/>
   <frame tileid="2787" duration="120"/>
   <frame tileid="2790" duration="120"/>
   <frame tileid="2793" duration="120"/>
  </animation>
 </tile>
 <tile id="2785">
  <animation>
   <frame tileid="2785" duration="120"/>
   <frame tileid="2788" duration="120"/>
   <frame tileid="2791" duration="120"/>
   <frame tileid="2794" duration="120"/>
  </animation>
 </tile>
 <tile id="2786">
  <animation>
   <frame tileid="2786" duration="120"/>
   <frame tileid="2789" duration="120"/>
   <frame tileid="2792" duration="120"/>
   <frame tileid="2795" duration="120"/>
  </animation>
 </tile>
 <tile id="2796">
  <animation>
   <frame tileid="2796" duration="120"/>
   <frame tileid="2799" duration="120"/>
   <frame tileid="2802" duration="120"/>
   <frame tileid="2805" duration="120"/>
  </animation>
 </tile>
 <tile id="2797">
  <animation>
   <frame tileid="2797" duration="120"/>
   <frame tileid="2800" duration="120"/>
   <frame tileid="2803" duration="120"/>
   <frame tileid="2806" duration="120"/>
  </animation>
 </tile>
 <tile id="2798">
  <animation>
   <frame tileid="2798" duration="120"/>
   <frame tileid="2801" duration="120"/>
   <frame tileid="2804" duration="120"/>
   <frame tileid="2807" duration="120"/>
  </animation>
 </tile>
 <tile id="2817" type="wall"/>
 <tile id="2818" type="wall"/>
 <tile id="2819" type="wall"/>
 <tile id="2820" type="wall"/>
 <tile id="2821" type="wall"/>
 <tile id="2822" type="wall"/>
 <tile id="2848">
  <animation>
   <frame tileid="2848" duration="120"/>
   <frame tileid="2851" duration="120"/>
   <frame tileid="2854" duration="120"/>
   <frame tileid="2857" duration="120"/>
  </animation>
 </tile>
 <tile id="2849">
  <animation>
   <frame tileid="2849" duration="120"/>
   <frame tileid="2852" duration="120"/>
   <frame tileid="2855" duration="120"/>
   <frame tileid="2858" duration="120"/>
  </animation>
 </tile>
 <tile id="2850">
  <animation>
   <frame tileid="2850" duration="120"/>
   <frame tileid="2853" duration="120"/>
   <frame tileid="2856" duration="120"/>
   <frame tileid="2859" duration="120"/>
  </animation>
 </tile>
 <tile id="2860">
  <animation>
   <frame tileid="2860" duration="120"/>
   <frame tileid="2863" duration="120"/>
   <frame tileid="2866" duration="120"/>
   <frame tileid="2869" duration="120"/>
  </animation>
 </tile>
 <tile id="2861">
  <animation>
   <frame tileid="2861" duration="120"/>
   <frame tileid="2864" duration="120"/>
   <frame tileid="2867" duration="120"/>
   <frame tileid="2870" duration="120"/>
  </animation>
 </tile>
 <tile id="2862">
  <animation>
   <frame tileid="2862" duration="120"/>
   <frame tileid="2865" duration="120"/>
   <frame tileid="2868" duration="120"/>
   <frame tileid="2871" duration="120"/>
  </animation>
 </tile>
 <tile id="2882" type="wall"/>
 <tile id="2883" type="wall"/>
 <tile id="2884" type="wall"/>
 <tile id="2912">
  <animation>
   <frame tileid="2912" duration="120"/>
   <frame tileid="2915" duration="120"/>
   <frame tileid="2918" duration="120"/>
   <frame tileid="2921" duration="120"/>
  </animation>
 </tile>
 <tile id="2913">
  <animation>
   <frame tileid="2913" duration="120"/>
   <frame tileid="2916" duration="120"/>
   <frame tileid="2919" duration="120"/>
   <frame tileid="2922" duration="120"/>
  </animation>
 </tile>
 <tile id="2914">
  <animation>
   <frame tileid="2914" duration="120"/>
   <frame tileid="2917" duration="120"/>
   <frame tileid="2920" duration="120"/>
   <frame tileid="2923" duration="120"/>
  </animation>
 </tile>
 <tile id="2924">
  <animation>
   <frame tileid="2924" duration="120"/>
   <frame tileid="2927" duration="120"/>
   <frame tileid="2930" duration="120"/>
   <frame tileid="2933" duration="120"/>
  </animation>
 </tile>
 <tile id="2925">
  <animation>
   <frame tileid="2925" duration="120"/>
   <frame tileid="2928" duration="120"/>
   <frame tileid="2931" duration="120"/>
   <frame tileid="2934" duration="120"/>
  </animation>
 </tile>
 <tile id="2926">
  <animation>
   <frame tileid="2926" duration="120"/>
   <frame tileid="2929" duration="120"/>
   <frame tileid="2932" duration="120"/>
   <frame tileid="2935" duration="120"/>
  </animation>
 </tile>
 <tile id="3138">
  <animation>
   <frame tileid="3138" duration="560"/>
   <frame tileid="3158" duration="560"/>
  </animation>
 </tile>
 <tile id="3153">
  <animation>
   <frame tileid="3153" duration="560"/>
   <frame tileid="3173" duration="560"/>
  </animation>
 </tile>
 <tile id="3202">
  <animation>
   <frame tileid="3202" duration="560"/>
   <frame tileid="3222" duration="560"/>
  </animation>
 </tile>
 <tile id="3209">
  <animation>
   <frame tileid="3209" duration="560"/>
   <frame tileid="3229" duration="560"/>
  </animation>
 </tile>
 <tile id="3210">
  <animation>
   <frame tileid="3210" duration="560"/>
   <frame tileid="3230" duration="560"/>
  </animation>
 </tile>
 <tile id="3270">
  <animation>
   <frame tileid="3270" duration="560"/>
   <frame tileid="3290" duration="560"/>
  </animation>
 </tile>
 <tile id="3273">
  <animation>
   <frame tileid="3273" duration="560"/>
   <frame tileid="3293" duration="560"/>
  </animation>
 </tile>
 <tile id="3274">
  <animation>
   <frame tileid="3274" duration="560"/>
   <frame tileid="3294" duration="560"/>
  </animation>
 </tile>
 <tile id="3277">
  <animation>
   <frame tileid="3277" duration="560"/>
   <frame tileid="3297" duration="560"/>
  </animation>
 </tile>
 <tile id="3456">
  <animation>
   <frame tileid="3456" duration="520"/>
   <frame tileid="3472" duration="520"/>
  </animation>
 </tile>
 <tile id="3457">
  <animation>
   <frame tileid="3457" duration="520"/>
   <frame tileid="3473" duration="520"/>
  </animation>
 </tile>
 <tile id="3468">
  <animation>
   <frame tileid="3468" duration="520"/>
   <frame tileid="3484" duration="520"/>
  </animation>
 </tile>
 <tile id="3470">
  <animation>
   <frame tileid="3470" duration="520"/>
   <frame tileid="3486" duration="520"/>
  </animation>
 </tile>
 <tile id="3471">
  <animation>
   <frame tileid="3471" duration="520"/>
   <frame tileid="3487" duration="520"/>
  </animation>
 </tile>
 <tile id="3521">
  <animation>
   <frame tileid="3521" duration="520"/>
   <frame tileid="3537" duration="520"/>
  </animation>
 </tile>
 <tile id="3522">
  <animation>
   <frame tileid="3522" duration="520"/>
   <frame tileid="3538" duration="520"/>
  </animation>
 </tile>
 <tile id="3523">
  <animation>
   <frame tileid="3523" duration="520"/>
   <frame tileid="3539" duration="520"/>
  </animation>
 </tile>
 <tile id="3524">
  <animation>
   <frame tileid="3524" duration="520"/>
   <frame tileid="3540" duration="520"/>
  </animation>
 </tile>
 <tile id="3525">
  <animation>
   <frame tileid="3525" duration="520"/>
   <frame tileid="3541" duration="520"/>
  </animation>
 </tile>
 <tile id="3526">
  <animation>
   <frame tileid="3526" duration="520"/>
   <frame tileid="3542" duration="520"/>
  </animation>
 </tile>
 <tile id="3528">
  <animation>
   <frame tileid="3528" duration="520"/>
   <frame tileid="3544" duration="520"/>
  </animation>
 </tile>
 <tile id="3529">
  <animation>
   <frame tileid="3529" duration="520"/>
   <frame tileid="3545" duration="520"/>
  </animation>
 </tile>
 <tile id="3530">
  <animation>
   <frame tileid="3530" duration="520"/>
   <frame tileid="3546" duration="520"/>
  </animation>
 </tile>
 <tile id="3531">
  <animation>
   <frame tileid="3531" duration="520"/>
   <frame tileid="3547" duration="520"/>
  </animation>
 </tile>
 <tile id="3532">
  <animation>
   <frame tileid="3532" duration="520"/>
   <frame tileid="3548" duration="520"/>
  </animation>
 </tile>
 <tile id="3533">
  <animation>
   <frame tileid="3533" duration="520"/>
   <frame tileid="3549" duration="520"/>
  </animation>
 </tile>
 <tile id="3534">
  <animation>
   <frame tileid="3534" duration="520"/>
   <frame tileid="3550" duration="520"/>
  </animation>
 </tile>
 <tile id="3588">
  <animation>
   <frame tileid="3588" duration="520"/>
   <frame tileid="3604" duration="520"/>
  </animation>
 </tile>
 <tile id="3589">
  <animation>
   <frame tileid="3589" duration="520"/>
   <frame tileid="3605" duration="520"/>
  </animation>
 </tile>
 <tile id="3590">
  <animation>
   <frame tileid="3590" duration="520"/>
   <frame tileid="3606" duration="520"/>
  </animation>
 </tile>
 <tile id="3591">
  <animation>
   <frame tileid="3591" duration="520"/>
   <frame tileid="3607" duration="520"/>
  </animation>
 </tile>
 <tile id="3592">
  <animation>
   <frame tileid="3592" duration="520"/>
   <frame tileid="3608" duration="520"/>
  </animation>
 </tile>
 <tile id="3593">
  <animation>
   <frame tileid="3593" duration="520"/>
   <frame tileid="3609" duration="520"/>
  </animation>
 </tile>
 <tile id="3594">
  <animation>
   <frame tileid="3594" duration="520"/>
   <frame tileid="3610" duration="520"/>
  </animation>
 </tile>
</tileset>
