<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom islands" tilewidth="8" tileheight="8" tilecount="13182" columns="78">
 <image source="../../../charset/level/loom/islands.png" width="624" height="1352"/>
 <tile id="11481">
  <animation>
   <frame tileid="11481" duration="180"/>
   <frame tileid="11489" duration="180"/>
   <frame tileid="11496" duration="180"/>
   <frame tileid="11503" duration="180"/>
  </animation>
 </tile>
 <tile id="11482">
  <animation>
   <frame tileid="11482" duration="180"/>
   <frame tileid="11490" duration="180"/>
   <frame tileid="11497" duration="180"/>
   <frame tileid="11504" duration="180"/>
  </animation>
 </tile>
 <tile id="11483">
  <animation>
   <frame tileid="11483" duration="180"/>
   <frame tileid="11491" duration="180"/>
   <frame tileid="11498" duration="180"/>
   <frame tileid="11505" duration="180"/>
  </animation>
 </tile>
 <tile id="11484">
  <animation>
   <frame tileid="11484" duration="180"/>
   <frame tileid="11492" duration="180"/>
   <frame tileid="11499" duration="180"/>
   <frame tileid="11506" duration="180"/>
  </animation>
 </tile>
 <tile id="11485">
  <animation>
   <frame tileid="11485" duration="180"/>
   <frame tileid="11493" duration="180"/>
   <frame tileid="11500" duration="180"/>
   <frame tileid="11507" duration="180"/>
  </animation>
 </tile>
 <tile id="11486">
  <animation>
   <frame tileid="11486" duration="180"/>
   <frame tileid="11494" duration="180"/>
   <frame tileid="11501" duration="180"/>
   <frame tileid="11508" duration="180"/>
  </animation>
 </tile>
 <tile id="11559">
  <animation>
   <frame tileid="11559" duration="180"/>
   <frame tileid="11567" duration="180"/>
   <frame tileid="11574" duration="180"/>
   <frame tileid="11581" duration="180"/>
  </animation>
 </tile>
 <tile id="11560">
  <animation>
   <frame tileid="11560" duration="180"/>
   <frame tileid="11568" duration="180"/>
   <frame tileid="11575" duration="180"/>
   <frame tileid="11582" duration="180"/>
  </animation>
 </tile>
 <tile id="11561">
  <animation>
   <frame tileid="11561" duration="180"/>
   <frame tileid="11569" duration="180"/>
   <frame tileid="11576" duration="180"/>
   <frame tileid="11583" duration="180"/>
  </animation>
 </tile>
 <tile id="11562">
  <animation>
   <frame tileid="11562" duration="180"/>
   <frame tileid="11570" duration="180"/>
   <frame tileid="11577" duration="180"/>
   <frame tileid="11584" duration="180"/>
  </animation>
 </tile>
 <tile id="11563">
  <animation>
   <frame tileid="11563" duration="180"/>
   <frame tileid="11571" duration="180"/>
   <frame tileid="11578" duration="180"/>
   <frame tileid="11585" duration="180"/>
  </animation>
 </tile>
 <tile id="11564">
  <animation>
   <frame tileid="11564" duration="180"/>
   <frame tileid="11572" duration="180"/>
   <frame tileid="11579" duration="180"/>
   <frame tileid="11586" duration="180"/>
  </animation>
 </tile>
 <tile id="11724">
  <animation>
   <frame tileid="11724" duration="180"/>
   <frame tileid="11752" duration="180"/>
   <frame tileid="11759" duration="180"/>
   <frame tileid="11766" duration="180"/>
  </animation>
 </tile>
 <tile id="11725">
  <animation>
   <frame tileid="11725" duration="180"/>
   <frame tileid="11753" duration="180"/>
   <frame tileid="11760" duration="180"/>
   <frame tileid="11767" duration="180"/>
  </animation>
 </tile>
 <tile id="11726">
  <animation>
   <frame tileid="11726" duration="180"/>
   <frame tileid="11754" duration="180"/>
   <frame tileid="11761" duration="180"/>
   <frame tileid="11768" duration="180"/>
  </animation>
 </tile>
 <tile id="11727">
  <animation>
   <frame tileid="11727" duration="180"/>
   <frame tileid="11755" duration="180"/>
   <frame tileid="11762" duration="180"/>
   <frame tileid="11769" duration="180"/>
  </animation>
 </tile>
 <tile id="11728">
  <animation>
   <frame tileid="11728" duration="180"/>
   <frame tileid="11756" duration="180"/>
   <frame tileid="11763" duration="180"/>
   <frame tileid="11770" duration="180"/>
  </animation>
 </tile>
 <tile id="11729">
  <animation>
   <frame tileid="11729" duration="180"/>
   <frame tileid="11757" duration="180"/>
   <frame tileid="11764" duration="180"/>
   <frame tileid="11771" duration="180"/>
  </animation>
 </tile>
 <tile id="11802">
  <animation>
   <frame tileid="11802" duration="180"/>
   <frame tileid="11830" duration="180"/>
   <frame tileid="11837" duration="180"/>
   <frame tileid="11844" duration="180"/>
  </animation>
 </tile>
 <tile id="11803">
  <animation>
   <frame tileid="11803" duration="180"/>
   <frame tileid="11831" duration="180"/>
   <frame tileid="11838" duration="180"/>
   <frame tileid="11845" duration="180"/>
  </animation>
 </tile>
 <tile id="11804">
  <animation>
   <frame tileid="11804" duration="180"/>
   <frame tileid="11832" duration="180"/>
   <frame tileid="11839" duration="180"/>
   <frame tileid="11846" duration="180"/>
  </animation>
 </tile>
 <tile id="11805">
  <animation>
   <frame tileid="11805" duration="180"/>
   <frame tileid="11833" duration="180"/>
   <frame tileid="11840" duration="180"/>
   <frame tileid="11847" duration="180"/>
  </animation>
 </tile>
 <tile id="11806">
  <animation>
   <frame tileid="11806" duration="180"/>
   <frame tileid="11834" duration="180"/>
   <frame tileid="11841" duration="180"/>
   <frame tileid="11848" duration="180"/>
  </animation>
 </tile>
 <tile id="11807">
  <animation>
   <frame tileid="11807" duration="180"/>
   <frame tileid="11835" duration="180"/>
   <frame tileid="11842" duration="180"/>
   <frame tileid="11849" duration="180"/>
  </animation>
 </tile>
 <tile id="11880">
  <animation>
   <frame tileid="11880" duration="180"/>
   <frame tileid="11908" duration="180"/>
   <frame tileid="11915" duration="180"/>
   <frame tileid="11922" duration="180"/>
  </animation>
 </tile>
 <tile id="11881">
  <animation>
   <frame tileid="11881" duration="180"/>
   <frame tileid="11909" duration="180"/>
   <frame tileid="11916" duration="180"/>
   <frame tileid="11923" duration="180"/>
  </animation>
 </tile>
 <tile id="11958">
  <animation>
   <frame tileid="11958" duration="180"/>
   <frame tileid="11986" duration="180"/>
   <frame tileid="11993" duration="180"/>
   <frame tileid="12000" duration="180"/>
  </animation>
 </tile>
 <tile id="11959">
  <animation>
   <frame tileid="11959" duration="180"/>
   <frame tileid="11987" duration="180"/>
   <frame tileid="11994" duration="180"/>
   <frame tileid="12001" duration="180"/>
  </animation>
 </tile>
 <tile id="12558">
  <animation>
   <frame tileid="12558" duration="180"/>
   <frame tileid="11510" duration="180"/>
   <frame tileid="11516" duration="180"/>
   <frame tileid="11522" duration="180"/>
  </animation>
 </tile>
 <tile id="12559">
  <animation>
   <frame tileid="12559" duration="180"/>
   <frame tileid="11511" duration="180"/>
   <frame tileid="11517" duration="180"/>
   <frame tileid="11523" duration="180"/>
  </animation>
 </tile>
 <tile id="12560">
  <animation>
   <frame tileid="12560" duration="180"/>
   <frame tileid="11512" duration="180"/>
   <frame tileid="11518" duration="180"/>
   <frame tileid="11524" duration="180"/>
  </animation>
 </tile>
 <tile id="12561">
  <animation>
   <frame tileid="12561" duration="180"/>
   <frame tileid="11513" duration="180"/>
   <frame tileid="11519" duration="180"/>
   <frame tileid="11525" duration="180"/>
  </animation>
 </tile>
 <tile id="12562">
  <animation>
   <frame tileid="12562" duration="180"/>
   <frame tileid="11514" duration="180"/>
   <frame tileid="11520" duration="180"/>
   <frame tileid="11526" duration="180"/>
  </animation>
 </tile>
 <tile id="12637">
  <animation>
   <frame tileid="12637" duration="180"/>
   <frame tileid="11589" duration="180"/>
   <frame tileid="11595" duration="180"/>
   <frame tileid="11601" duration="180"/>
  </animation>
 </tile>
 <tile id="12638">
  <animation>
   <frame tileid="12638" duration="180"/>
   <frame tileid="11590" duration="180"/>
   <frame tileid="11596" duration="180"/>
   <frame tileid="11602" duration="180"/>
  </animation>
 </tile>
 <tile id="12639">
  <animation>
   <frame tileid="12639" duration="180"/>
   <frame tileid="11591" duration="180"/>
   <frame tileid="11597" duration="180"/>
   <frame tileid="11603" duration="180"/>
  </animation>
 </tile>
 <tile id="12838">
  <animation>
   <frame tileid="12838" duration="180"/>
   <frame tileid="12142" duration="180"/>
   <frame tileid="12148" duration="180"/>
   <frame tileid="12154" duration="180"/>
  </animation>
 </tile>
 <tile id="12839">
  <animation>
   <frame tileid="12839" duration="180"/>
   <frame tileid="12143" duration="180"/>
   <frame tileid="12149" duration="180"/>
   <frame tileid="12155" duration="180"/>
  </animation>
 </tile>
 <tile id="12840">
  <animation>
   <frame tileid="12840" duration="180"/>
   <frame tileid="12144" duration="180"/>
   <frame tileid="12150" duration="180"/>
   <frame tileid="12156" duration="180"/>
  </animation>
 </tile>
 <tile id="12841">
  <animation>
   <frame tileid="12841" duration="180"/>
   <frame tileid="12145" duration="180"/>
   <frame tileid="12151" duration="180"/>
   <frame tileid="12157" duration="180"/>
  </animation>
 </tile>
 <tile id="12842">
  <animation>
   <frame tileid="12842" duration="180"/>
   <frame tileid="12146" duration="180"/>
   <frame tileid="12152" duration="180"/>
   <frame tileid="12158" duration="180"/>
  </animation>
 </tile>
</tileset>
