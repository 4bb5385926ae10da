<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom water" tilewidth="8" tileheight="8" tilecount="1692" columns="47">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../../charset/level/loom/water.png" width="376" height="288"/>
 <tile id="5" type="water"/>
 <tile id="8" type="water"/>
 <tile id="15" type="ice"/>
 <tile id="18" type="ice"/>
 <tile id="25" type="lava"/>
 <tile id="28" type="lava"/>
 <tile id="35" type="water"/>
 <tile id="38" type="water"/>
 <tile id="50" type="water"/>
 <tile id="51" type="water"/>
 <tile id="52" type="water"/>
 <tile id="54" type="water"/>
 <tile id="55" type="water"/>
 <tile id="60" type="ice"/>
 <tile id="61" type="ice"/>
 <tile id="62" type="ice"/>
 <tile id="64" type="ice"/>
 <tile id="65" type="ice"/>
 <tile id="70" type="lava"/>
 <tile id="71" type="lava"/>
 <tile id="72" type="lava"/>
 <tile id="74" type="lava"/>
 <tile id="75" type="lava"/>
 <tile id="80" type="water"/>
 <tile id="81" type="water"/>
 <tile id="82" type="water"/>
 <tile id="84" type="water"/>
 <tile id="85" type="water"/>
 <tile id="97" type="water"/>
 <tile id="98" type="water"/>
 <tile id="100" type="water"/>
 <tile id="102" type="water"/>
 <tile id="107" type="ice"/>
 <tile id="108" type="ice"/>
 <tile id="110" type="ice"/>
 <tile id="112" type="ice"/>
 <tile id="117" type="lava"/>
 <tile id="118" type="lava"/>
 <tile id="120" type="lava"/>
 <tile id="122" type="lava"/>
 <tile id="127" type="water"/>
 <tile id="128" type="water"/>
 <tile id="130" type="water"/>
 <tile id="132" type="water"/>
 <tile id="143" type="water"/>
 <tile id="144" type="water"/>
 <tile id="146" type="water"/>
 <tile id="153" type="ice"/>
 <tile id="154" type="ice"/>
 <tile id="156" type="ice"/>
 <tile id="163" type="lava"/>
 <tile id="164" type="lava"/>
 <tile id="166" type="lava"/>
 <tile id="173" type="water"/>
 <tile id="174" type="water"/>
 <tile id="176" type="water"/>
 <tile id="190" type="water"/>
 <tile id="191" type="water"/>
 <tile id="196" type="water"/>
 <tile id="200" type="ice"/>
 <tile id="201" type="ice"/>
 <tile id="206" type="ice"/>
 <tile id="210" type="lava"/>
 <tile id="211" type="lava"/>
 <tile id="216" type="lava"/>
 <tile id="220" type="water"/>
 <tile id="221" type="water"/>
 <tile id="226" type="water"/>
 <tile id="287" type="deep"/>
 <tile id="290" type="deep"/>
 <tile id="297" type="water"/>
 <tile id="300" type="water"/>
 <tile id="307" type="water"/>
 <tile id="310" type="water"/>
 <tile id="332" type="deep"/>
 <tile id="333" type="deep"/>
 <tile id="334" type="deep"/>
 <tile id="336" type="deep"/>
 <tile id="337" type="deep"/>
 <tile id="342" type="water"/>
 <tile id="343" type="water"/>
 <tile id="344" type="water"/>
 <tile id="346" type="water"/>
 <tile id="347" type="water"/>
 <tile id="352" type="water"/>
 <tile id="353" type="water"/>
 <tile id="354" type="water"/>
 <tile id="356" type="water"/>
 <tile id="357" type="water"/>
 <tile id="379" type="deep"/>
 <tile id="380" type="deep"/>
 <tile id="382" type="deep"/>
 <tile id="384" type="deep"/>
 <tile id="389" type="water"/>
 <tile id="390" type="water"/>
 <tile id="392" type="water"/>
 <tile id="394" type="water"/>
 <tile id="399" type="water"/>
 <tile id="400" type="water"/>
 <tile id="402" type="water"/>
 <tile id="404" type="water"/>
 <tile id="425" type="deep"/>
 <tile id="426" type="deep"/>
 <tile id="428" type="deep"/>
 <tile id="435" type="water"/>
 <tile id="436" type="water"/>
 <tile id="438" type="water"/>
 <tile id="445" type="water"/>
 <tile id="446" type="water"/>
 <tile id="448" type="water"/>
 <tile id="472" type="deep"/>
 <tile id="473" type="deep"/>
 <tile id="478" type="deep"/>
 <tile id="482" type="water"/>
 <tile id="483" type="water"/>
 <tile id="488" type="water"/>
 <tile id="492" type="water"/>
 <tile id="493" type="water"/>
 <tile id="498" type="water"/>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="120"/>
   <frame tileid="568" duration="120"/>
   <frame tileid="572" duration="120"/>
   <frame tileid="576" duration="120"/>
  </animation>
 </tile>
 <tile id="565">
  <animation>
   <frame tileid="565" duration="120"/>
   <frame tileid="569" duration="120"/>
   <frame tileid="573" duration="120"/>
   <frame tileid="577" duration="120"/>
  </animation>
 </tile>
 <tile id="566">
  <animation>
   <frame tileid="566" duration="120"/>
   <frame tileid="570" duration="120"/>
   <frame tileid="574" duration="120"/>
   <frame tileid="578" duration="120"/>
  </animation>
 </tile>
 <tile id="580">
  <animation>
   <frame tileid="580" duration="120"/>
   <frame tileid="584" duration="120"/>
   <frame tileid="588" duration="120"/>
   <frame tileid="592" duration="120"/>
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="120"/>
   <frame tileid="585" duration="120"/>
   <frame tileid="589" duration="120"/>
   <frame tileid="593" duration="120"/>
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="120"/>
   <frame tileid="586" duration="120"/>
   <frame tileid="590" duration="120"/>
   <frame tileid="594" duration="120"/>
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="596" duration="120"/>
   <frame tileid="600" duration="120"/>
   <frame tileid="604" duration="120"/>
   <frame tileid="608" duration="120"/>
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="120"/>
   <frame tileid="601" duration="120"/>
   <frame tileid="605" duration="120"/>
   <frame tileid="609" duration="120"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="120"/>
   <frame tileid="602" duration="120"/>
   <frame tileid="606" duration="120"/>
   <frame tileid="610" duration="120"/>
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="120"/>
   <frame tileid="615" duration="120"/>
   <frame tileid="619" duration="120"/>
   <frame tileid="623" duration="120"/>
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="612" duration="120"/>
   <frame tileid="616" duration="120"/>
   <frame tileid="620" duration="120"/>
   <frame tileid="624" duration="120"/>
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="613" duration="120"/>
   <frame tileid="617" duration="120"/>
   <frame tileid="621" duration="120"/>
   <frame tileid="625" duration="120"/>
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="120"/>
   <frame tileid="631" duration="120"/>
   <frame tileid="635" duration="120"/>
   <frame tileid="639" duration="120"/>
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="120"/>
   <frame tileid="632" duration="120"/>
   <frame tileid="636" duration="120"/>
   <frame tileid="640" duration="120"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="120"/>
   <frame tileid="633" duration="120"/>
   <frame tileid="637" duration="120"/>
   <frame tileid="641" duration="120"/>
  </animation>
 </tile>
 <tile id="643">
  <animation>
   <frame tileid="643" duration="120"/>
   <frame tileid="647" duration="120"/>
   <frame tileid="651" duration="120"/>
   <frame tileid="655" duration="120"/>
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="120"/>
   <frame tileid="648" duration="120"/>
   <frame tileid="652" duration="120"/>
   <frame tileid="656" duration="120"/>
  </animation>
 </tile>
 <tile id="645">
  <animation>
   <frame tileid="645" duration="120"/>
   <frame tileid="649" duration="120"/>
   <frame tileid="653" duration="120"/>
   <frame tileid="657" duration="120"/>
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="658" duration="120"/>
   <frame tileid="662" duration="120"/>
   <frame tileid="666" duration="120"/>
   <frame tileid="670" duration="120"/>
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="120"/>
   <frame tileid="663" duration="120"/>
   <frame tileid="667" duration="120"/>
   <frame tileid="671" duration="120"/>
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="660" duration="120"/>
   <frame tileid="664" duration="120"/>
   <frame tileid="668" duration="120"/>
   <frame tileid="672" duration="120"/>
  </animation>
 </tile>
 <tile id="674">
  <animation>
   <frame tileid="674" duration="120"/>
   <frame tileid="678" duration="120"/>
   <frame tileid="682" duration="120"/>
   <frame tileid="686" duration="120"/>
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="120"/>
   <frame tileid="679" duration="120"/>
   <frame tileid="683" duration="120"/>
   <frame tileid="687" duration="120"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="120"/>
   <frame tileid="680" duration="120"/>
   <frame tileid="684" duration="120"/>
   <frame tileid="688" duration="120"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="120"/>
   <frame tileid="694" duration="120"/>
   <frame tileid="698" duration="120"/>
   <frame tileid="702" duration="120"/>
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="691" duration="120"/>
   <frame tileid="695" duration="120"/>
   <frame tileid="699" duration="120"/>
   <frame tileid="703" duration="120"/>
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="120"/>
   <frame tileid="696" duration="120"/>
   <frame tileid="700" duration="120"/>
   <frame tileid="704" duration="120"/>
  </animation>
 </tile>
 <tile id="705">
  <animation>
   <frame tileid="705" duration="120"/>
   <frame tileid="709" duration="120"/>
   <frame tileid="713" duration="120"/>
   <frame tileid="717" duration="120"/>
  </animation>
 </tile>
 <tile id="706">
  <animation>
   <frame tileid="706" duration="120"/>
   <frame tileid="710" duration="120"/>
   <frame tileid="714" duration="120"/>
   <frame tileid="718" duration="120"/>
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="120"/>
   <frame tileid="711" duration="120"/>
   <frame tileid="715" duration="120"/>
   <frame tileid="719" duration="120"/>
  </animation>
 </tile>
 <tile id="721">
  <animation>
   <frame tileid="721" duration="120"/>
   <frame tileid="725" duration="120"/>
   <frame tileid="729" duration="120"/>
   <frame tileid="733" duration="120"/>
  </animation>
 </tile>
 <tile id="722">
  <animation>
   <frame tileid="722" duration="120"/>
   <frame tileid="726" duration="120"/>
   <frame tileid="730" duration="120"/>
   <frame tileid="734" duration="120"/>
  </animation>
 </tile>
 <tile id="723">
  <animation>
   <frame tileid="723" duration="120"/>
   <frame tileid="727" duration="120"/>
   <frame tileid="731" duration="120"/>
   <frame tileid="735" duration="120"/>
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="737" duration="120"/>
   <frame tileid="741" duration="120"/>
   <frame tileid="745" duration="120"/>
   <frame tileid="749" duration="120"/>
  </animation>
 </tile>
 <tile id="738">
  <animation>
   <frame tileid="738" duration="120"/>
   <frame tileid="742" duration="120"/>
   <frame tileid="746" duration="120"/>
   <frame tileid="750" duration="120"/>
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="120"/>
   <frame tileid="743" duration="120"/>
   <frame tileid="747" duration="120"/>
   <frame tileid="751" duration="120"/>
  </animation>
 </tile>
 <tile id="752">
  <animation>
   <frame tileid="752" duration="120"/>
   <frame tileid="756" duration="120"/>
   <frame tileid="760" duration="120"/>
   <frame tileid="764" duration="120"/>
  </animation>
 </tile>
 <tile id="753">
  <animation>
   <frame tileid="753" duration="120"/>
   <frame tileid="757" duration="120"/>
   <frame tileid="761" duration="120"/>
   <frame tileid="765" duration="120"/>
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="754" duration="120"/>
   <frame tileid="758" duration="120"/>
   <frame tileid="762" duration="120"/>
   <frame tileid="766" duration="120"/>
  </animation>
 </tile>
 <tile id="768">
  <animation>
   <frame tileid="768" duration="120"/>
   <frame tileid="772" duration="120"/>
   <frame tileid="776" duration="120"/>
   <frame tileid="780" duration="120"/>
  </animation>
 </tile>
 <tile id="769">
  <animation>
   <frame tileid="769" duration="120"/>
   <frame tileid="773" duration="120"/>
   <frame tileid="777" duration="120"/>
   <frame tileid="781" duration="120"/>
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="120"/>
   <frame tileid="774" duration="120"/>
   <frame tileid="778" duration="120"/>
   <frame tileid="782" duration="120"/>
  </animation>
 </tile>
 <tile id="784">
  <animation>
   <frame tileid="784" duration="120"/>
   <frame tileid="788" duration="120"/>
   <frame tileid="792" duration="120"/>
   <frame tileid="796" duration="120"/>
  </animation>
 </tile>
 <tile id="785">
  <animation>
   <frame tileid="785" duration="120"/>
   <frame tileid="789" duration="120"/>
   <frame tileid="793" duration="120"/>
   <frame tileid="797" duration="120"/>
  </animation>
 </tile>
 <tile id="786">
  <animation>
   <frame tileid="786" duration="120"/>
   <frame tileid="790" duration="120"/>
   <frame tileid="794" duration="120"/>
   <frame tileid="798" duration="120"/>
  </animation>
 </tile>
 <tile id="799">
  <animation>
   <frame tileid="799" duration="120"/>
   <frame tileid="803" duration="120"/>
   <frame tileid="807" duration="120"/>
   <frame tileid="811" duration="120"/>
  </animation>
 </tile>
 <tile id="800">
  <animation>
   <frame tileid="800" duration="120"/>
   <frame tileid="804" duration="120"/>
   <frame tileid="808" duration="120"/>
   <frame tileid="812" duration="120"/>
  </animation>
 </tile>
 <tile id="801">
  <animation>
   <frame tileid="801" duration="120"/>
   <frame tileid="805" duration="120"/>
   <frame tileid="809" duration="120"/>
   <frame tileid="813" duration="120"/>
  </animation>
 </tile>
 <tile id="815">
  <animation>
   <frame tileid="815" duration="120"/>
   <frame tileid="819" duration="120"/>
   <frame tileid="823" duration="120"/>
   <frame tileid="827" duration="120"/>
  </animation>
 </tile>
 <tile id="816">
  <animation>
   <frame tileid="816" duration="120"/>
   <frame tileid="820" duration="120"/>
   <frame tileid="824" duration="120"/>
   <frame tileid="828" duration="120"/>
  </animation>
 </tile>
 <tile id="817">
  <animation>
   <frame tileid="817" duration="120"/>
   <frame tileid="821" duration="120"/>
   <frame tileid="825" duration="120"/>
   <frame tileid="829" duration="120"/>
  </animation>
 </tile>
 <tile id="831">
  <animation>
   <frame tileid="831" duration="120"/>
   <frame tileid="835" duration="120"/>
   <frame tileid="839" duration="120"/>
   <frame tileid="843" duration="120"/>
  </animation>
 </tile>
 <tile id="832">
  <animation>
   <frame tileid="832" duration="120"/>
   <frame tileid="836" duration="120"/>
   <frame tileid="840" duration="120"/>
   <frame tileid="844" duration="120"/>
  </animation>
 </tile>
 <tile id="833">
  <animation>
   <frame tileid="833" duration="120"/>
   <frame tileid="837" duration="120"/>
   <frame tileid="841" duration="120"/>
   <frame tileid="845" duration="120"/>
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="120"/>
   <frame tileid="850" duration="120"/>
   <frame tileid="854" duration="120"/>
   <frame tileid="858" duration="120"/>
  </animation>
 </tile>
 <tile id="847">
  <animation>
   <frame tileid="847" duration="120"/>
   <frame tileid="851" duration="120"/>
   <frame tileid="855" duration="120"/>
   <frame tileid="859" duration="120"/>
  </animation>
 </tile>
 <tile id="848">
  <animation>
   <frame tileid="848" duration="120"/>
   <frame tileid="852" duration="120"/>
   <frame tileid="856" duration="120"/>
   <frame tileid="860" duration="120"/>
  </animation>
 </tile>
 <tile id="862">
  <animation>
   <frame tileid="862" duration="120"/>
   <frame tileid="866" duration="120"/>
   <frame tileid="870" duration="120"/>
   <frame tileid="874" duration="120"/>
  </animation>
 </tile>
 <tile id="863">
  <animation>
   <frame tileid="863" duration="120"/>
   <frame tileid="867" duration="120"/>
   <frame tileid="871" duration="120"/>
   <frame tileid="875" duration="120"/>
  </animation>
 </tile>
 <tile id="864">
  <animation>
   <frame tileid="864" duration="120"/>
   <frame tileid="868" duration="120"/>
   <frame tileid="872" duration="120"/>
   <frame tileid="876" duration="120"/>
  </animation>
 </tile>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="120"/>
   <frame tileid="882" duration="120"/>
   <frame tileid="886" duration="120"/>
   <frame tileid="890" duration="120"/>
  </animation>
 </tile>
 <tile id="879">
  <animation>
   <frame tileid="879" duration="120"/>
   <frame tileid="883" duration="120"/>
   <frame tileid="887" duration="120"/>
   <frame tileid="891" duration="120"/>
  </animation>
 </tile>
 <tile id="880">
  <animation>
   <frame tileid="880" duration="120"/>
   <frame tileid="884" duration="120"/>
   <frame tileid="888" duration="120"/>
   <frame tileid="892" duration="120"/>
  </animation>
 </tile>
 <tile id="893">
  <animation>
   <frame tileid="893" duration="120"/>
   <frame tileid="897" duration="120"/>
   <frame tileid="901" duration="120"/>
   <frame tileid="905" duration="120"/>
  </animation>
 </tile>
 <tile id="894">
  <animation>
   <frame tileid="894" duration="120"/>
   <frame tileid="898" duration="120"/>
   <frame tileid="902" duration="120"/>
   <frame tileid="906" duration="120"/>
  </animation>
 </tile>
 <tile id="895">
  <animation>
   <frame tileid="895" duration="120"/>
   <frame tileid="899" duration="120"/>
   <frame tileid="903" duration="120"/>
   <frame tileid="907" duration="120"/>
  </animation>
 </tile>
 <tile id="909">
  <animation>
   <frame tileid="909" duration="120"/>
   <frame tileid="913" duration="120"/>
   <frame tileid="917" duration="120"/>
   <frame tileid="921" duration="120"/>
  </animation>
 </tile>
 <tile id="910">
  <animation>
   <frame tileid="910" duration="120"/>
   <frame tileid="914" duration="120"/>
   <frame tileid="918" duration="120"/>
   <frame tileid="922" duration="120"/>
  </animation>
 </tile>
 <tile id="911">
  <animation>
   <frame tileid="911" duration="120"/>
   <frame tileid="915" duration="120"/>
   <frame tileid="919" duration="120"/>
   <frame tileid="923" duration="120"/>
  </animation>
 </tile>
 <tile id="925">
  <animation>
   <frame tileid="925" duration="120"/>
   <frame tileid="929" duration="120"/>
   <frame tileid="933" duration="120"/>
   <frame tileid="937" duration="120"/>
  </animation>
 </tile>
 <tile id="926">
  <animation>
   <frame tileid="926" duration="120"/>
   <frame tileid="930" duration="120"/>
   <frame tileid="934" duration="120"/>
   <frame tileid="938" duration="120"/>
  </animation>
 </tile>
 <tile id="927">
  <animation>
   <frame tileid="927" duration="120"/>
   <frame tileid="931" duration="120"/>
   <frame tileid="935" duration="120"/>
   <frame tileid="939" duration="120"/>
  </animation>
 </tile>
 <tile id="987">
  <animation>
   <frame tileid="987" duration="120"/>
   <frame tileid="991" duration="120"/>
   <frame tileid="995" duration="120"/>
   <frame tileid="999" duration="120"/>
  </animation>
 </tile>
 <tile id="988">
  <animation>
   <frame tileid="988" duration="120"/>
   <frame tileid="992" duration="120"/>
   <frame tileid="996" duration="120"/>
   <frame tileid="1000" duration="120"/>
  </animation>
 </tile>
 <tile id="989">
  <animation>
   <frame tileid="989" duration="120"/>
   <frame tileid="993" duration="120"/>
   <frame tileid="997" duration="120"/>
   <frame tileid="1001" duration="120"/>
  </animation>
 </tile>
 <tile id="1003">
  <animation>
   <frame tileid="1003" duration="120"/>
   <frame tileid="1007" duration="120"/>
   <frame tileid="1011" duration="120"/>
   <frame tileid="1015" duration="120"/>
  </animation>
 </tile>
 <tile id="1004">
  <animation>
   <frame tileid="1004" duration="120"/>
   <frame tileid="1008" duration="120"/>
   <frame tileid="1012" duration="120"/>
   <frame tileid="1016" duration="120"/>
  </animation>
 </tile>
 <tile id="1005">
  <animation>
   <frame tileid="1005" duration="120"/>
   <frame tileid="1009" duration="120"/>
   <frame tileid="1013" duration="120"/>
   <frame tileid="1017" duration="120"/>
  </animation>
 </tile>
 <tile id="1034">
  <animation>
   <frame tileid="1034" duration="120"/>
   <frame tileid="1038" duration="120"/>
   <frame tileid="1042" duration="120"/>
   <frame tileid="1046" duration="120"/>
  </animation>
 </tile>
 <tile id="1035">
  <animation>
   <frame tileid="1035" duration="120"/>
   <frame tileid="1039" duration="120"/>
   <frame tileid="1043" duration="120"/>
   <frame tileid="1047" duration="120"/>
  </animation>
 </tile>
 <tile id="1036">
  <animation>
   <frame tileid="1036" duration="120"/>
   <frame tileid="1040" duration="120"/>
   <frame tileid="1044" duration="120"/>
   <frame tileid="1048" duration="120"/>
  </animation>
 </tile>
 <tile id="1050">
  <animation>
   <frame tileid="1050" duration="120"/>
   <frame tileid="1054" duration="120"/>
   <frame tileid="1058" duration="120"/>
   <frame tileid="1062" duration="120"/>
  </animation>
 </tile>
 <tile id="1051">
  <animation>
   <frame tileid="1051" duration="120"/>
   <frame tileid="1055" duration="120"/>
   <frame tileid="1059" duration="120"/>
   <frame tileid="1063" duration="120"/>
  </animation>
 </tile>
 <tile id="1052">
  <animation>
   <frame tileid="1052" duration="120"/>
   <frame tileid="1056" duration="120"/>
   <frame tileid="1060" duration="120"/>
   <frame tileid="1064" duration="120"/>
  </animation>
 </tile>
 <tile id="1081">
  <animation>
   <frame tileid="1081" duration="120"/>
   <frame tileid="1085" duration="120"/>
   <frame tileid="1089" duration="120"/>
   <frame tileid="1093" duration="120"/>
  </animation>
 </tile>
 <tile id="1082">
  <animation>
   <frame tileid="1082" duration="120"/>
   <frame tileid="1086" duration="120"/>
   <frame tileid="1090" duration="120"/>
   <frame tileid="1094" duration="120"/>
  </animation>
 </tile>
 <tile id="1083">
  <animation>
   <frame tileid="1083" duration="120"/>
   <frame tileid="1087" duration="120"/>
   <frame tileid="1091" duration="120"/>
   <frame tileid="1095" duration="120"/>
  </animation>
 </tile>
 <tile id="1097">
  <animation>
   <frame tileid="1097" duration="120"/>
   <frame tileid="1101" duration="120"/>
   <frame tileid="1105" duration="120"/>
   <frame tileid="1109" duration="120"/>
  </animation>
 </tile>
 <tile id="1098">
  <animation>
   <frame tileid="1098" duration="120"/>
   <frame tileid="1102" duration="120"/>
   <frame tileid="1106" duration="120"/>
   <frame tileid="1110" duration="120"/>
  </animation>
 </tile>
 <tile id="1099">
  <animation>
   <frame tileid="1099" duration="120"/>
   <frame tileid="1103" duration="120"/>
   <frame tileid="1107" duration="120"/>
   <frame tileid="1111" duration="120"/>
  </animation>
 </tile>
 <tile id="1128">
  <animation>
   <frame tileid="1128" duration="120"/>
   <frame tileid="1132" duration="120"/>
   <frame tileid="1136" duration="120"/>
   <frame tileid="1140" duration="120"/>
  </animation>
 </tile>
 <tile id="1129">
  <animation>
   <frame tileid="1129" duration="120"/>
   <frame tileid="1133" duration="120"/>
   <frame tileid="1137" duration="120"/>
   <frame tileid="1141" duration="120"/>
  </animation>
 </tile>
 <tile id="1130">
  <animation>
   <frame tileid="1130" duration="120"/>
   <frame tileid="1134" duration="120"/>
   <frame tileid="1138" duration="120"/>
   <frame tileid="1142" duration="120"/>
  </animation>
 </tile>
 <tile id="1144">
  <animation>
   <frame tileid="1144" duration="120"/>
   <frame tileid="1148" duration="120"/>
   <frame tileid="1152" duration="120"/>
   <frame tileid="1156" duration="120"/>
  </animation>
 </tile>
 <tile id="1145">
  <animation>
   <frame tileid="1145" duration="120"/>
   <frame tileid="1149" duration="120"/>
   <frame tileid="1153" duration="120"/>
   <frame tileid="1157" duration="120"/>
  </animation>
 </tile>
 <tile id="1146">
  <animation>
   <frame tileid="1146" duration="120"/>
   <frame tileid="1150" duration="120"/>
   <frame tileid="1154" duration="120"/>
   <frame tileid="1158" duration="120"/>
  </animation>
 </tile>
 <tile id="1175">
  <animation>
   <frame tileid="1175" duration="120"/>
   <frame tileid="1179" duration="120"/>
   <frame tileid="1183" duration="120"/>
   <frame tileid="1187" duration="120"/>
  </animation>
 </tile>
 <tile id="1176">
  <animation>
   <frame tileid="1176" duration="120"/>
   <frame tileid="1180" duration="120"/>
   <frame tileid="1184" duration="120"/>
   <frame tileid="1188" duration="120"/>
  </animation>
 </tile>
 <tile id="1177">
  <animation>
   <frame tileid="1177" duration="120"/>
   <frame tileid="1181" duration="120"/>
   <frame tileid="1185" duration="120"/>
   <frame tileid="1189" duration="120"/>
  </animation>
 </tile>
 <tile id="1191">
  <animation>
   <frame tileid="1191" duration="120"/>
   <frame tileid="1195" duration="120"/>
   <frame tileid="1199" duration="120"/>
   <frame tileid="1203" duration="120"/>
  </animation>
 </tile>
 <tile id="1192">
  <animation>
   <frame tileid="1192" duration="120"/>
   <frame tileid="1196" duration="120"/>
   <frame tileid="1200" duration="120"/>
   <frame tileid="1204" duration="120"/>
  </animation>
 </tile>
 <tile id="1193">
  <animation>
   <frame tileid="1193" duration="120"/>
   <frame tileid="1197" duration="120"/>
   <frame tileid="1201" duration="120"/>
   <frame tileid="1205" duration="120"/>
  </animation>
 </tile>
 <tile id="1222">
  <animation>
   <frame tileid="1222" duration="120"/>
   <frame tileid="1226" duration="120"/>
   <frame tileid="1230" duration="120"/>
   <frame tileid="1234" duration="120"/>
  </animation>
 </tile>
 <tile id="1223">
  <animation>
   <frame tileid="1223" duration="120"/>
   <frame tileid="1227" duration="120"/>
   <frame tileid="1231" duration="120"/>
   <frame tileid="1235" duration="120"/>
  </animation>
 </tile>
 <tile id="1224">
  <animation>
   <frame tileid="1224" duration="120"/>
   <frame tileid="1228" duration="120"/>
   <frame tileid="1232" duration="120"/>
   <frame tileid="1236" duration="120"/>
  </animation>
 </tile>
 <tile id="1238">
  <animation>
   <frame tileid="1238" duration="120"/>
   <frame tileid="1242" duration="120"/>
   <frame tileid="1246" duration="120"/>
   <frame tileid="1250" duration="120"/>
  </animation>
 </tile>
 <tile id="1239">
  <animation>
   <frame tileid="1239" duration="120"/>
   <frame tileid="1243" duration="120"/>
   <frame tileid="1247" duration="120"/>
   <frame tileid="1251" duration="120"/>
  </animation>
 </tile>
 <tile id="1240">
  <animation>
   <frame tileid="1240" duration="120"/>
   <frame tileid="1244" duration="120"/>
   <frame tileid="1248" duration="120"/>
   <frame tileid="1252" duration="120"/>
  </animation>
 </tile>
 <tile id="1269">
  <animation>
   <frame tileid="1269" duration="120"/>
   <frame tileid="1273" duration="120"/>
   <frame tileid="1277" duration="120"/>
   <frame tileid="1281" duration="120"/>
  </animation>
 </tile>
 <tile id="1270">
  <animation>
   <frame tileid="1270" duration="120"/>
   <frame tileid="1274" duration="120"/>
   <frame tileid="1278" duration="120"/>
   <frame tileid="1282" duration="120"/>
  </animation>
 </tile>
 <tile id="1271">
  <animation>
   <frame tileid="1271" duration="120"/>
   <frame tileid="1275" duration="120"/>
   <frame tileid="1279" duration="120"/>
   <frame tileid="1283" duration="120"/>
  </animation>
 </tile>
 <tile id="1285">
  <animation>
   <frame tileid="1285" duration="120"/>
   <frame tileid="1289" duration="120"/>
   <frame tileid="1293" duration="120"/>
   <frame tileid="1297" duration="120"/>
  </animation>
 </tile>
 <tile id="1286">
  <animation>
   <frame tileid="1286" duration="120"/>
   <frame tileid="1290" duration="120"/>
   <frame tileid="1294" duration="120"/>
   <frame tileid="1298" duration="120"/>
  </animation>
 </tile>
 <tile id="1287">
  <animation>
   <frame tileid="1287" duration="120"/>
   <frame tileid="1291" duration="120"/>
   <frame tileid="1295" duration="120"/>
   <frame tileid="1299" duration="120"/>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="120"/>
   <frame tileid="1320" duration="120"/>
   <frame tileid="1324" duration="120"/>
   <frame tileid="1328" duration="120"/>
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1317" duration="120"/>
   <frame tileid="1321" duration="120"/>
   <frame tileid="1325" duration="120"/>
   <frame tileid="1329" duration="120"/>
  </animation>
 </tile>
 <tile id="1318">
  <animation>
   <frame tileid="1318" duration="120"/>
   <frame tileid="1322" duration="120"/>
   <frame tileid="1326" duration="120"/>
   <frame tileid="1330" duration="120"/>
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="120"/>
   <frame tileid="1336" duration="120"/>
   <frame tileid="1340" duration="120"/>
   <frame tileid="1344" duration="120"/>
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1333" duration="120"/>
   <frame tileid="1337" duration="120"/>
   <frame tileid="1341" duration="120"/>
   <frame tileid="1345" duration="120"/>
  </animation>
 </tile>
 <tile id="1334">
  <animation>
   <frame tileid="1334" duration="120"/>
   <frame tileid="1338" duration="120"/>
   <frame tileid="1342" duration="120"/>
   <frame tileid="1346" duration="120"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="260"/>
   <frame tileid="1413" duration="260"/>
   <frame tileid="1416" duration="260"/>
   <frame tileid="1419" duration="260"/>
  </animation>
 </tile>
 <tile id="1411">
  <animation>
   <frame tileid="1411" duration="260"/>
   <frame tileid="1414" duration="260"/>
   <frame tileid="1417" duration="260"/>
   <frame tileid="1420" duration="260"/>
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="260"/>
   <frame tileid="1425" duration="260"/>
   <frame tileid="1428" duration="260"/>
   <frame tileid="1431" duration="260"/>
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1423" duration="260"/>
   <frame tileid="1426" duration="260"/>
   <frame tileid="1429" duration="260"/>
   <frame tileid="1432" duration="260"/>
  </animation>
 </tile>
 <tile id="1434">
  <animation>
   <frame tileid="1434" duration="260"/>
   <frame tileid="1437" duration="260"/>
   <frame tileid="1440" duration="260"/>
   <frame tileid="1443" duration="260"/>
  </animation>
 </tile>
 <tile id="1435">
  <animation>
   <frame tileid="1435" duration="260"/>
   <frame tileid="1438" duration="260"/>
   <frame tileid="1441" duration="260"/>
   <frame tileid="1444" duration="260"/>
  </animation>
 </tile>
 <tile id="1446">
  <animation>
   <frame tileid="1446" duration="260"/>
   <frame tileid="1449" duration="260"/>
   <frame tileid="1452" duration="260"/>
   <frame tileid="1455" duration="260"/>
  </animation>
 </tile>
 <tile id="1447">
  <animation>
   <frame tileid="1447" duration="260"/>
   <frame tileid="1450" duration="260"/>
   <frame tileid="1453" duration="260"/>
   <frame tileid="1456" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shallow water" type="corner" tile="55">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="55" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="2" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="3" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="6" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="52" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="55" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="100" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="101" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="102" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="142" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="144" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="145" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="146" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="147" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="149" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="188" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="189" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="190" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="191" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="192" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="193" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="194" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="195" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="196" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="ice" type="corner" tile="65">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="65" probability="1"/>
   <wangtile tileid="10" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="15" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="16" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="63" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="65" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="107" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="110" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="111" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="152" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="153" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="154" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="155" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="156" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="157" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="158" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="159" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="198" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="199" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="200" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="201" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="202" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="203" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="204" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="205" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="206" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="lava" type="corner" tile="75">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="75" probability="1"/>
   <wangtile tileid="20" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="22" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="23" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="26" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="27" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="74" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="120" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="121" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="122" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="162" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="163" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="164" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="166" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="167" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="168" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="169" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="208" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="209" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="210" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="211" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="212" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="213" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="214" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="215" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="216" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="spilt ink" type="corner" tile="85">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="85" probability="1"/>
   <wangtile tileid="30" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="31" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="35" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="37" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="124" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="129" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="130" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="131" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="172" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="173" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="174" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="175" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="176" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="177" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="179" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="218" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="219" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="220" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="221" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="222" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="223" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="224" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="225" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="226" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="indigo dye" type="corner" tile="337">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="337" probability="1"/>
   <wangtile tileid="282" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="283" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="284" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="285" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="286" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="287" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="288" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="289" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="290" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="329" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="330" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="332" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="333" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="334" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="335" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="336" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="337" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="376" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="377" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="378" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="379" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="380" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="381" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="382" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="383" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="384" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="424" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="425" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="426" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="427" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="428" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="429" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="430" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="431" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="470" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="471" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="472" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="473" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="474" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="475" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="476" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="477" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="478" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="madder dye" type="corner" tile="347">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="347" probability="1"/>
   <wangtile tileid="292" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="293" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="294" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="295" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="296" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="297" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="298" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="299" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="300" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="339" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="340" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="341" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="342" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="343" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="344" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="345" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="346" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="347" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="386" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="387" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="389" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="390" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="391" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="392" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="393" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="394" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="434" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="435" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="436" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="437" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="438" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="439" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="440" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="441" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="480" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="481" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="482" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="483" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="484" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="485" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="486" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="487" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="488" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
  <wangset name="green dye" type="corner" tile="357">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="357" probability="1"/>
   <wangtile tileid="302" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="303" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="304" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="305" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="306" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="307" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="308" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="309" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="310" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="349" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="350" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="352" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="353" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="354" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="355" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="356" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="357" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="396" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="397" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="398" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="399" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="400" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="401" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="402" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="403" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="404" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="444" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="445" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="446" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="447" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="448" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="449" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="450" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="451" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="490" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="491" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="492" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="493" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="494" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="495" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="496" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="497" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="498" wangid="0,2,0,1,0,2,0,0"/>
  </wangset>
 </wangsets>
</tileset>
