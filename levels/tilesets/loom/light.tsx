<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom light" tilewidth="8" tileheight="8" tilecount="3652" columns="44">
 <image source="../../../charset/level/loom/light.png" width="352" height="664"/>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="560"/>
   <frame tileid="155" duration="560"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="560"/>
   <frame tileid="170" duration="560"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="560"/>
   <frame tileid="199" duration="560"/>
  </animation>
 </tile>
 <tile id="185">
  <animation>
   <frame tileid="185" duration="560"/>
   <frame tileid="206" duration="560"/>
  </animation>
 </tile>
 <tile id="186">
  <animation>
   <frame tileid="186" duration="560"/>
   <frame tileid="207" duration="560"/>
  </animation>
 </tile>
 <tile id="226">
  <animation>
   <frame tileid="226" duration="560"/>
   <frame tileid="247" duration="560"/>
  </animation>
 </tile>
 <tile id="229">
  <animation>
   <frame tileid="229" duration="560"/>
   <frame tileid="250" duration="560"/>
  </animation>
 </tile>
 <tile id="230">
  <animation>
   <frame tileid="230" duration="560"/>
   <frame tileid="251" duration="560"/>
  </animation>
 </tile>
 <tile id="233">
  <animation>
   <frame tileid="233" duration="560"/>
   <frame tileid="254" duration="560"/>
  </animation>
 </tile>
 <tile id="396">
  <animation>
   <frame tileid="396" duration="520"/>
   <frame tileid="413" duration="520"/>
  </animation>
 </tile>
 <tile id="397">
  <animation>
   <frame tileid="397" duration="520"/>
   <frame tileid="414" duration="520"/>
  </animation>
 </tile>
 <tile id="408">
  <animation>
   <frame tileid="408" duration="520"/>
   <frame tileid="425" duration="520"/>
  </animation>
 </tile>
 <tile id="410">
  <animation>
   <frame tileid="410" duration="520"/>
   <frame tileid="427" duration="520"/>
  </animation>
 </tile>
 <tile id="411">
  <animation>
   <frame tileid="411" duration="520"/>
   <frame tileid="428" duration="520"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="520"/>
   <frame tileid="458" duration="520"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="520"/>
   <frame tileid="459" duration="520"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="520"/>
   <frame tileid="460" duration="520"/>
  </animation>
 </tile>
 <tile id="444">
  <animation>
   <frame tileid="444" duration="520"/>
   <frame tileid="461" duration="520"/>
  </animation>
 </tile>
 <tile id="445">
  <animation>
   <frame tileid="445" duration="520"/>
   <frame tileid="462" duration="520"/>
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="520"/>
   <frame tileid="463" duration="520"/>
  </animation>
 </tile>
 <tile id="448">
  <animation>
   <frame tileid="448" duration="520"/>
   <frame tileid="465" duration="520"/>
  </animation>
 </tile>
 <tile id="449">
  <animation>
   <frame tileid="449" duration="520"/>
   <frame tileid="466" duration="520"/>
  </animation>
 </tile>
 <tile id="450">
  <animation>
   <frame tileid="450" duration="520"/>
   <frame tileid="467" duration="520"/>
  </animation>
 </tile>
 <tile id="451">
  <animation>
   <frame tileid="451" duration="520"/>
   <frame tileid="468" duration="520"/>
  </animation>
 </tile>
 <tile id="452">
  <animation>
   <frame tileid="452" duration="520"/>
   <frame tileid="469" duration="520"/>
  </animation>
 </tile>
 <tile id="453">
  <animation>
   <frame tileid="453" duration="520"/>
   <frame tileid="470" duration="520"/>
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="520"/>
   <frame tileid="471" duration="520"/>
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="520"/>
   <frame tileid="505" duration="520"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="520"/>
   <frame tileid="506" duration="520"/>
  </animation>
 </tile>
 <tile id="490">
  <animation>
   <frame tileid="490" duration="520"/>
   <frame tileid="507" duration="520"/>
  </animation>
 </tile>
 <tile id="491">
  <animation>
   <frame tileid="491" duration="520"/>
   <frame tileid="508" duration="520"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="520"/>
   <frame tileid="509" duration="520"/>
  </animation>
 </tile>
 <tile id="493">
  <animation>
   <frame tileid="493" duration="520"/>
   <frame tileid="510" duration="520"/>
  </animation>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="520"/>
   <frame tileid="511" duration="520"/>
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="460"/>
   <frame tileid="581" duration="460"/>
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="460"/>
   <frame tileid="582" duration="460"/>
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="380"/>
   <frame tileid="602" duration="380"/>
   <frame tileid="605" duration="380"/>
   <frame tileid="608" duration="380"/>
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="380"/>
   <frame tileid="603" duration="380"/>
   <frame tileid="606" duration="380"/>
   <frame tileid="609" duration="380"/>
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="500"/>
   <frame tileid="613" duration="500"/>
  </animation>
 </tile>
 <tile id="616">
  <animation>
   <frame tileid="616" duration="420"/>
   <frame tileid="619" duration="420"/>
  </animation>
 </tile>
 <tile id="622">
  <animation>
   <frame tileid="622" duration="460"/>
   <frame tileid="625" duration="460"/>
  </animation>
 </tile>
 <tile id="623">
  <animation>
   <frame tileid="623" duration="460"/>
   <frame tileid="626" duration="460"/>
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="170"/>
   <frame tileid="631" duration="170"/>
   <frame tileid="634" duration="170"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="170"/>
   <frame tileid="632" duration="170"/>
   <frame tileid="635" duration="170"/>
  </animation>
 </tile>
 <tile id="643">
  <animation>
   <frame tileid="643" duration="380"/>
   <frame tileid="646" duration="380"/>
   <frame tileid="649" duration="380"/>
   <frame tileid="652" duration="380"/>
  </animation>
 </tile>
 <tile id="644">
  <animation>
   <frame tileid="644" duration="380"/>
   <frame tileid="647" duration="380"/>
   <frame tileid="650" duration="380"/>
   <frame tileid="653" duration="380"/>
  </animation>
 </tile>
 <tile id="666" type="wall"/>
 <tile id="667" type="wall"/>
 <tile id="672" type="wall"/>
 <tile id="673" type="wall"/>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="600"/>
   <frame tileid="684" duration="600"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="600"/>
   <frame tileid="685" duration="600"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="380"/>
   <frame tileid="690" duration="380"/>
   <frame tileid="693" duration="380"/>
   <frame tileid="696" duration="380"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="380"/>
   <frame tileid="691" duration="380"/>
   <frame tileid="694" duration="380"/>
   <frame tileid="697" duration="380"/>
  </animation>
 </tile>
 <tile id="710" type="wall"/>
 <tile id="711" type="wall"/>
 <tile id="749" type="wall"/>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="150"/>
   <frame tileid="763" duration="150"/>
   <frame tileid="766" duration="150"/>
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="150"/>
   <frame tileid="764" duration="150"/>
   <frame tileid="767" duration="150"/>
  </animation>
 </tile>
 <tile id="804" type="wall"/>
 <tile id="805" type="wall">
  <animation>
   <frame tileid="805" duration="150"/>
   <frame tileid="808" duration="150"/>
   <frame tileid="811" duration="150"/>
  </animation>
 </tile>
 <tile id="813">
  <animation>
   <frame tileid="813" duration="200"/>
   <frame tileid="816" duration="200"/>
   <frame tileid="819" duration="200"/>
   <frame tileid="822" duration="200"/>
   <frame tileid="825" duration="200"/>
   <frame tileid="828" duration="200"/>
   <frame tileid="831" duration="200"/>
   <frame tileid="834" duration="200"/>
  </animation>
 </tile>
 <tile id="857">
  <animation>
   <frame tileid="857" duration="200"/>
   <frame tileid="860" duration="200"/>
   <frame tileid="863" duration="200"/>
   <frame tileid="866" duration="200"/>
   <frame tileid="869" duration="200"/>
   <frame tileid="872" duration="200"/>
   <frame tileid="875" duration="200"/>
   <frame tileid="878" duration="200"/>
  </animation>
 </tile>
 <tile id="858">
  <animation>
   <frame tileid="858" duration="200"/>
   <frame tileid="861" duration="200"/>
   <frame tileid="864" duration="200"/>
   <frame tileid="867" duration="200"/>
   <frame tileid="870" duration="200"/>
   <frame tileid="873" duration="200"/>
   <frame tileid="876" duration="200"/>
   <frame tileid="879" duration="200"/>
  </animation>
 </tile>
 <tile id="902">
  <animation>
   <frame tileid="902" duration="200"/>
   <frame tileid="905" duration="200"/>
   <frame tileid="908" duration="200"/>
   <frame tileid="911" duration="200"/>
   <frame tileid="914" duration="200"/>
   <frame tileid="917" duration="200"/>
   <frame tileid="920" duration="200"/>
   <frame tileid="923" duration="200"/>
  </animation>
 </tile>
</tileset>
