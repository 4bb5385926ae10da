<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon statues" tilewidth="8" tileheight="8" tilecount="1056" columns="32">
 <image source="../../../charset/level/dungeon/statues.png" width="256" height="264"/>
 <tile id="161" type="wall"/>
 <tile id="162" type="wall"/>
 <tile id="163" type="wall"/>
 <tile id="164" type="wall"/>
 <tile id="165" type="wall"/>
 <tile id="166" type="wall"/>
 <tile id="167" type="wall"/>
 <tile id="168" type="wall"/>
 <tile id="169" type="wall"/>
 <tile id="170" type="wall"/>
 <tile id="193" type="wall"/>
 <tile id="194" type="wall"/>
 <tile id="195" type="wall"/>
 <tile id="196" type="wall"/>
 <tile id="197" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="199" type="wall"/>
 <tile id="200" type="wall"/>
 <tile id="201" type="wall"/>
 <tile id="202" type="wall"/>
 <tile id="217" type="wall"/>
 <tile id="218" type="wall"/>
 <tile id="219" type="wall"/>
 <tile id="220" type="wall"/>
 <tile id="225" type="wall"/>
 <tile id="226" type="wall"/>
 <tile id="227" type="wall"/>
 <tile id="228" type="wall"/>
 <tile id="229" type="wall"/>
 <tile id="230" type="wall"/>
 <tile id="231" type="wall"/>
 <tile id="232" type="wall"/>
 <tile id="233" type="wall"/>
 <tile id="234" type="wall"/>
 <tile id="249" type="wall"/>
 <tile id="250" type="wall"/>
 <tile id="251" type="wall"/>
 <tile id="252" type="wall"/>
 <tile id="257" type="wall"/>
 <tile id="258" type="wall"/>
 <tile id="259" type="wall"/>
 <tile id="260" type="wall"/>
 <tile id="261" type="wall"/>
 <tile id="262" type="wall"/>
 <tile id="263" type="wall"/>
 <tile id="264" type="wall"/>
 <tile id="265" type="wall"/>
 <tile id="266" type="wall"/>
 <tile id="289" type="wall"/>
 <tile id="290" type="wall"/>
 <tile id="291" type="wall"/>
 <tile id="292" type="wall"/>
 <tile id="293" type="wall"/>
 <tile id="294" type="wall"/>
 <tile id="295" type="wall"/>
 <tile id="296" type="wall"/>
 <tile id="297" type="wall"/>
 <tile id="298" type="wall"/>
 <tile id="321" type="wall"/>
 <tile id="322" type="wall"/>
 <tile id="323" type="wall"/>
 <tile id="324" type="wall"/>
 <tile id="325" type="wall"/>
 <tile id="326" type="wall"/>
 <tile id="327" type="wall"/>
 <tile id="328" type="wall"/>
 <tile id="329" type="wall"/>
 <tile id="330" type="wall"/>
 <tile id="471" type="wall"/>
 <tile id="472" type="wall"/>
 <tile id="473" type="wall"/>
 <tile id="474" type="wall"/>
 <tile id="475" type="wall"/>
 <tile id="476" type="wall"/>
 <tile id="503" type="wall"/>
 <tile id="504" type="wall"/>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall"/>
 <tile id="507" type="wall"/>
 <tile id="508" type="wall"/>
 <tile id="765" type="wall"/>
 <tile id="766" type="wall"/>
 <tile id="797" type="wall"/>
 <tile id="798" type="wall"/>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="110"/>
   <frame tileid="810" duration="110"/>
   <frame tileid="816" duration="110"/>
  </animation>
 </tile>
 <tile id="819" type="wall"/>
 <tile id="820" type="wall"/>
 <tile id="829" type="wall"/>
 <tile id="830" type="wall"/>
 <tile id="836">
  <animation>
   <frame tileid="836" duration="110"/>
   <frame tileid="842" duration="110"/>
   <frame tileid="848" duration="110"/>
  </animation>
 </tile>
 <tile id="851" type="wall"/>
 <tile id="852" type="wall"/>
 <tile id="855" type="wall"/>
 <tile id="856" type="wall"/>
 <tile id="857" type="wall"/>
 <tile id="858" type="wall"/>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="110"/>
   <frame tileid="874" duration="110"/>
   <frame tileid="880" duration="110"/>
  </animation>
 </tile>
 <tile id="887" type="wall"/>
 <tile id="888" type="wall"/>
 <tile id="889" type="wall"/>
 <tile id="890" type="wall"/>
 <tile id="900">
  <animation>
   <frame tileid="900" duration="110"/>
   <frame tileid="906" duration="110"/>
   <frame tileid="912" duration="110"/>
  </animation>
 </tile>
 <tile id="932">
  <animation>
   <frame tileid="932" duration="110"/>
   <frame tileid="938" duration="110"/>
   <frame tileid="944" duration="110"/>
  </animation>
 </tile>
 <tile id="956" type="wall"/>
 <tile id="957" type="wall"/>
 <tile id="958" type="wall"/>
 <tile id="959" type="wall"/>
 <tile id="964">
  <animation>
   <frame tileid="964" duration="110"/>
   <frame tileid="970" duration="110"/>
   <frame tileid="976" duration="110"/>
  </animation>
 </tile>
 <tile id="988" type="wall"/>
 <tile id="989" type="wall"/>
 <tile id="990" type="wall"/>
 <tile id="991" type="wall"/>
 <tile id="996">
  <animation>
   <frame tileid="996" duration="110"/>
   <frame tileid="1002" duration="110"/>
   <frame tileid="1008" duration="110"/>
  </animation>
 </tile>
 <tile id="1010" type="wall"/>
 <tile id="1011" type="wall"/>
 <tile id="1012" type="wall"/>
 <tile id="1013" type="wall"/>
 <tile id="1015" type="wall"/>
 <tile id="1016" type="wall"/>
 <tile id="1042" type="wall"/>
 <tile id="1043" type="wall"/>
 <tile id="1044" type="wall"/>
 <tile id="1045" type="wall"/>
</tileset>
