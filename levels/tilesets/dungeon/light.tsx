<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon light" tilewidth="8" tileheight="8" tilecount="1880" columns="40">
 <image source="../../../charset/level/dungeon/light.png" width="320" height="376"/>
 <tile id="33">
  <animation>
   <frame tileid="33" duration="600"/>
   <frame tileid="36" duration="600"/>
  </animation>
 </tile>
 <tile id="34">
  <animation>
   <frame tileid="34" duration="600"/>
   <frame tileid="37" duration="600"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="190"/>
   <frame tileid="43" duration="190"/>
   <frame tileid="46" duration="190"/>
  </animation>
 </tile>
 <tile id="41">
  <animation>
   <frame tileid="41" duration="190"/>
   <frame tileid="44" duration="190"/>
   <frame tileid="47" duration="190"/>
  </animation>
 </tile>
 <tile id="49">
  <animation>
   <frame tileid="49" duration="330"/>
   <frame tileid="52" duration="330"/>
  </animation>
 </tile>
 <tile id="50">
  <animation>
   <frame tileid="50" duration="330"/>
   <frame tileid="53" duration="330"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="400"/>
   <frame tileid="65" duration="400"/>
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="400"/>
   <frame tileid="67" duration="400"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="400"/>
   <frame tileid="68" duration="400"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="400"/>
   <frame tileid="70" duration="400"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="600"/>
   <frame tileid="76" duration="600"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="600"/>
   <frame tileid="77" duration="600"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="330"/>
   <frame tileid="92" duration="330"/>
  </animation>
 </tile>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="170"/>
   <frame tileid="155" duration="170"/>
   <frame tileid="157" duration="170"/>
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="160"/>
   <frame tileid="174" duration="160"/>
   <frame tileid="179" duration="160"/>
  </animation>
 </tile>
 <tile id="170">
  <animation>
   <frame tileid="170" duration="160"/>
   <frame tileid="175" duration="160"/>
   <frame tileid="180" duration="160"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="160"/>
   <frame tileid="176" duration="160"/>
   <frame tileid="181" duration="160"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="160"/>
   <frame tileid="177" duration="160"/>
   <frame tileid="182" duration="160"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="150"/>
   <frame tileid="187" duration="150"/>
   <frame tileid="190" duration="150"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="150"/>
   <frame tileid="188" duration="150"/>
   <frame tileid="191" duration="150"/>
  </animation>
 </tile>
 <tile id="209" type="wall">
  <animation>
   <frame tileid="209" duration="160"/>
   <frame tileid="214" duration="160"/>
   <frame tileid="219" duration="160"/>
  </animation>
 </tile>
 <tile id="210" type="wall">
  <animation>
   <frame tileid="210" duration="160"/>
   <frame tileid="215" duration="160"/>
   <frame tileid="220" duration="160"/>
  </animation>
 </tile>
 <tile id="211" type="wall">
  <animation>
   <frame tileid="211" duration="160"/>
   <frame tileid="216" duration="160"/>
   <frame tileid="221" duration="160"/>
  </animation>
 </tile>
 <tile id="212" type="wall">
  <animation>
   <frame tileid="212" duration="160"/>
   <frame tileid="217" duration="160"/>
   <frame tileid="222" duration="160"/>
  </animation>
 </tile>
 <tile id="225">
  <animation>
   <frame tileid="225" duration="150"/>
   <frame tileid="228" duration="150"/>
   <frame tileid="231" duration="150"/>
  </animation>
 </tile>
 <tile id="249" type="wall">
  <animation>
   <frame tileid="249" duration="160"/>
   <frame tileid="254" duration="160"/>
   <frame tileid="259" duration="160"/>
  </animation>
 </tile>
 <tile id="250" type="wall">
  <animation>
   <frame tileid="250" duration="160"/>
   <frame tileid="255" duration="160"/>
   <frame tileid="260" duration="160"/>
  </animation>
 </tile>
 <tile id="251" type="wall">
  <animation>
   <frame tileid="251" duration="160"/>
   <frame tileid="256" duration="160"/>
   <frame tileid="261" duration="160"/>
  </animation>
 </tile>
 <tile id="252" type="wall">
  <animation>
   <frame tileid="252" duration="160"/>
   <frame tileid="257" duration="160"/>
   <frame tileid="262" duration="160"/>
  </animation>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="380"/>
   <frame tileid="329" duration="380"/>
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="380"/>
   <frame tileid="330" duration="380"/>
  </animation>
 </tile>
 <tile id="324">
  <animation>
   <frame tileid="324" duration="380"/>
   <frame tileid="331" duration="380"/>
  </animation>
 </tile>
 <tile id="325">
  <animation>
   <frame tileid="325" duration="380"/>
   <frame tileid="332" duration="380"/>
  </animation>
 </tile>
 <tile id="334">
  <animation>
   <frame tileid="334" duration="290"/>
   <frame tileid="338" duration="290"/>
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="290"/>
   <frame tileid="339" duration="290"/>
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="290"/>
   <frame tileid="340" duration="290"/>
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="380"/>
   <frame tileid="368" duration="380"/>
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="380"/>
   <frame tileid="369" duration="380"/>
  </animation>
 </tile>
 <tile id="363">
  <animation>
   <frame tileid="363" duration="380"/>
   <frame tileid="370" duration="380"/>
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="380"/>
   <frame tileid="371" duration="380"/>
  </animation>
 </tile>
 <tile id="365">
  <animation>
   <frame tileid="365" duration="380"/>
   <frame tileid="372" duration="380"/>
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="290"/>
   <frame tileid="378" duration="290"/>
  </animation>
 </tile>
 <tile id="375">
  <animation>
   <frame tileid="375" duration="290"/>
   <frame tileid="379" duration="290"/>
  </animation>
 </tile>
 <tile id="376">
  <animation>
   <frame tileid="376" duration="290"/>
   <frame tileid="380" duration="290"/>
  </animation>
 </tile>
 <tile id="400">
  <animation>
   <frame tileid="400" duration="380"/>
   <frame tileid="407" duration="380"/>
  </animation>
 </tile>
 <tile id="401">
  <animation>
   <frame tileid="401" duration="380"/>
   <frame tileid="408" duration="380"/>
  </animation>
 </tile>
 <tile id="402">
  <animation>
   <frame tileid="402" duration="380"/>
   <frame tileid="409" duration="380"/>
  </animation>
 </tile>
 <tile id="403">
  <animation>
   <frame tileid="403" duration="380"/>
   <frame tileid="410" duration="380"/>
  </animation>
 </tile>
 <tile id="404">
  <animation>
   <frame tileid="404" duration="380"/>
   <frame tileid="411" duration="380"/>
  </animation>
 </tile>
 <tile id="405">
  <animation>
   <frame tileid="405" duration="380"/>
   <frame tileid="412" duration="380"/>
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="290"/>
   <frame tileid="418" duration="290"/>
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="415" duration="290"/>
   <frame tileid="419" duration="290"/>
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="290"/>
   <frame tileid="420" duration="290"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="380"/>
   <frame tileid="447" duration="380"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="380"/>
   <frame tileid="448" duration="380"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="380"/>
   <frame tileid="449" duration="380"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="380"/>
   <frame tileid="450" duration="380"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="380"/>
   <frame tileid="451" duration="380"/>
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="380"/>
   <frame tileid="452" duration="380"/>
  </animation>
 </tile>
 <tile id="480">
  <animation>
   <frame tileid="480" duration="380"/>
   <frame tileid="487" duration="380"/>
  </animation>
 </tile>
 <tile id="481">
  <animation>
   <frame tileid="481" duration="380"/>
   <frame tileid="488" duration="380"/>
  </animation>
 </tile>
 <tile id="482">
  <animation>
   <frame tileid="482" duration="380"/>
   <frame tileid="489" duration="380"/>
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="380"/>
   <frame tileid="490" duration="380"/>
  </animation>
 </tile>
 <tile id="484">
  <animation>
   <frame tileid="484" duration="380"/>
   <frame tileid="491" duration="380"/>
  </animation>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="340"/>
   <frame tileid="496" duration="340"/>
   <frame tileid="498" duration="340"/>
   <frame tileid="500" duration="340"/>
  </animation>
 </tile>
 <tile id="502">
  <animation>
   <frame tileid="502" duration="520"/>
   <frame tileid="504" duration="520"/>
  </animation>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="340"/>
   <frame tileid="536" duration="340"/>
   <frame tileid="538" duration="340"/>
   <frame tileid="540" duration="340"/>
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="310"/>
   <frame tileid="562" duration="310"/>
   <frame tileid="564" duration="310"/>
   <frame tileid="566" duration="310"/>
   <frame tileid="568" duration="310"/>
   <frame tileid="570" duration="310"/>
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="210"/>
   <frame tileid="584" duration="210"/>
   <frame tileid="586" duration="210"/>
   <frame tileid="588" duration="210"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="pale light" type="corner" tile="761">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="720" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="721" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="722" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="723" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="724" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="725" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="726" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="727" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="728" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="729" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="730" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="731" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="732" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="733" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="734" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="760" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="761" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="762" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="763" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="764" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="765" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="766" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="767" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="768" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="769" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="770" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="771" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="772" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="773" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="774" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="775" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="800" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="801" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="802" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="803" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="804" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="805" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="806" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="807" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="808" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="809" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="810" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="811" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="812" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="813" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="814" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="815" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="843" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="844" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="845" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="846" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="847" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="848" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="849" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="850" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="851" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="852" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="853" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="854" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="855" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="886" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="887" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="888" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="889" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="890" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="891" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="892" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="893" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="894" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="895" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="926" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="927" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="928" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="929" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="930" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="931" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="932" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="933" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="934" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="935" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
  <wangset name="darkness" type="corner" tile="778">
   <wangcolor name="edge" color="#ffe066" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
   <wangtile tileid="737" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="738" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="739" wangid="0,0,0,0,0,2,0,0"/>
   <wangtile tileid="740" wangid="0,2,0,0,0,2,0,2"/>
   <wangtile tileid="741" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="742" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="743" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="744" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="745" wangid="0,0,0,1,0,2,0,1"/>
   <wangtile tileid="746" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="747" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="748" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="749" wangid="0,0,0,2,0,0,0,1"/>
   <wangtile tileid="750" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="751" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="777" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="778" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="779" wangid="0,0,0,0,0,2,0,2"/>
   <wangtile tileid="780" wangid="0,0,0,2,0,2,0,2"/>
   <wangtile tileid="781" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="782" wangid="0,2,0,0,0,1,0,2"/>
   <wangtile tileid="783" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="784" wangid="0,1,0,0,0,0,0,2"/>
   <wangtile tileid="785" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="786" wangid="0,0,0,1,0,0,0,2"/>
   <wangtile tileid="787" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="788" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="789" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="790" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="791" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="792" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="817" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="818" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="819" wangid="0,0,0,0,0,0,0,2"/>
   <wangtile tileid="820" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="821" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="822" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="823" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="824" wangid="0,1,0,1,0,0,0,2"/>
   <wangtile tileid="825" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="826" wangid="0,1,0,0,0,1,0,2"/>
   <wangtile tileid="827" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="828" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="829" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="830" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="831" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="832" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="860" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="861" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="862" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="863" wangid="0,1,0,0,0,2,0,2"/>
   <wangtile tileid="864" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="865" wangid="0,0,0,1,0,1,0,2"/>
   <wangtile tileid="866" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="867" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="868" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="869" wangid="0,0,0,2,0,1,0,1"/>
   <wangtile tileid="870" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="871" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="872" wangid="0,0,0,1,0,2,0,0"/>
   <wangtile tileid="903" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="904" wangid="0,1,0,2,0,0,0,2"/>
   <wangtile tileid="905" wangid="0,0,0,2,0,1,0,2"/>
   <wangtile tileid="906" wangid="0,0,0,2,0,0,0,2"/>
   <wangtile tileid="907" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="908" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="909" wangid="0,0,0,0,0,2,0,1"/>
   <wangtile tileid="910" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="911" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="912" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="943" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="944" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="945" wangid="0,0,0,1,0,2,0,2"/>
   <wangtile tileid="946" wangid="0,0,0,0,0,1,0,2"/>
   <wangtile tileid="947" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="948" wangid="0,1,0,0,0,2,0,1"/>
   <wangtile tileid="949" wangid="0,0,0,2,0,2,0,1"/>
   <wangtile tileid="950" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="951" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="952" wangid="0,1,0,2,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
