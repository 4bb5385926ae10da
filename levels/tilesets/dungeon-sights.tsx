<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dungeon-sights" tilewidth="8" tileheight="8" tilecount="7520" columns="80">
 <image source="dungeon-sights.png" width="640" height="752"/>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="260"/>
   <frame tileid="22" duration="260"/>
   <frame tileid="40" duration="260"/>
   <frame tileid="68" duration="260"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="260"/>
   <frame tileid="23" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="69" duration="260"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="260"/>
   <frame tileid="67" duration="260"/>
   <frame tileid="80" duration="260"/>
   <frame tileid="159" duration="260"/>
  </animation>
 </tile>
 <tile id="47">
  <animation>
   <frame tileid="47" duration="260"/>
   <frame tileid="49" duration="260"/>
   <frame tileid="51" duration="260"/>
   <frame tileid="53" duration="260"/>
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="260"/>
   <frame tileid="50" duration="260"/>
   <frame tileid="52" duration="260"/>
   <frame tileid="54" duration="260"/>
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="55" duration="260"/>
   <frame tileid="57" duration="260"/>
   <frame tileid="59" duration="260"/>
   <frame tileid="61" duration="260"/>
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="260"/>
   <frame tileid="58" duration="260"/>
   <frame tileid="60" duration="260"/>
   <frame tileid="62" duration="260"/>
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="63" duration="260"/>
   <frame tileid="65" duration="260"/>
   <frame tileid="403" duration="260"/>
   <frame tileid="405" duration="260"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="260"/>
   <frame tileid="66" duration="260"/>
   <frame tileid="404" duration="260"/>
   <frame tileid="406" duration="260"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="320"/>
   <frame tileid="257" duration="320"/>
   <frame tileid="401" duration="320"/>
   <frame tileid="526" duration="320"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="260"/>
   <frame tileid="147" duration="260"/>
   <frame tileid="160" duration="260"/>
   <frame tileid="239" duration="260"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="260"/>
   <frame tileid="408" duration="260"/>
   <frame tileid="412" duration="260"/>
   <frame tileid="414" duration="260"/>
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="260"/>
   <frame tileid="409" duration="260"/>
   <frame tileid="413" duration="260"/>
   <frame tileid="415" duration="260"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="260"/>
   <frame tileid="129" duration="260"/>
   <frame tileid="131" duration="260"/>
   <frame tileid="133" duration="260"/>
  </animation>
 </tile>
 <tile id="128">
  <animation>
   <frame tileid="128" duration="260"/>
   <frame tileid="130" duration="260"/>
   <frame tileid="132" duration="260"/>
   <frame tileid="134" duration="260"/>
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="135" duration="260"/>
   <frame tileid="137" duration="260"/>
   <frame tileid="139" duration="260"/>
   <frame tileid="141" duration="260"/>
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="260"/>
   <frame tileid="138" duration="260"/>
   <frame tileid="140" duration="260"/>
   <frame tileid="142" duration="260"/>
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="143" duration="260"/>
   <frame tileid="145" duration="260"/>
   <frame tileid="483" duration="260"/>
   <frame tileid="485" duration="260"/>
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="260"/>
   <frame tileid="146" duration="260"/>
   <frame tileid="484" duration="260"/>
   <frame tileid="486" duration="260"/>
  </animation>
 </tile>
 <tile id="178">
  <animation>
   <frame tileid="178" duration="320"/>
   <frame tileid="336" duration="320"/>
   <frame tileid="480" duration="320"/>
   <frame tileid="605" duration="320"/>
  </animation>
 </tile>
 <tile id="179">
  <animation>
   <frame tileid="179" duration="320"/>
   <frame tileid="337" duration="320"/>
   <frame tileid="481" duration="320"/>
   <frame tileid="606" duration="320"/>
  </animation>
 </tile>
 <tile id="180">
  <animation>
   <frame tileid="180" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="482" duration="320"/>
   <frame tileid="607" duration="320"/>
  </animation>
 </tile>
 <tile id="240">
  <animation>
   <frame tileid="240" duration="260"/>
   <frame tileid="341" duration="260"/>
   <frame tileid="407" duration="260"/>
   <frame tileid="411" duration="260"/>
  </animation>
 </tile>
 <tile id="259">
  <animation>
   <frame tileid="259" duration="320"/>
   <frame tileid="417" duration="320"/>
   <frame tileid="561" duration="320"/>
   <frame tileid="686" duration="320"/>
  </animation>
 </tile>
 <tile id="260">
  <animation>
   <frame tileid="260" duration="320"/>
   <frame tileid="418" duration="320"/>
   <frame tileid="562" duration="320"/>
   <frame tileid="687" duration="320"/>
  </animation>
 </tile>
 <tile id="320">
  <animation>
   <frame tileid="320" duration="260"/>
   <frame tileid="421" duration="260"/>
   <frame tileid="487" duration="260"/>
   <frame tileid="491" duration="260"/>
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="320"/>
   <frame tileid="497" duration="320"/>
   <frame tileid="641" duration="320"/>
   <frame tileid="766" duration="320"/>
  </animation>
 </tile>
 <tile id="340">
  <animation>
   <frame tileid="340" duration="320"/>
   <frame tileid="498" duration="320"/>
   <frame tileid="642" duration="320"/>
   <frame tileid="767" duration="320"/>
  </animation>
 </tile>
 <tile id="416">
  <animation>
   <frame tileid="416" duration="260"/>
   <frame tileid="419" duration="260"/>
   <frame tileid="420" duration="260"/>
   <frame tileid="528" duration="260"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="260"/>
   <frame tileid="494" duration="260"/>
   <frame tileid="533" duration="260"/>
   <frame tileid="535" duration="260"/>
  </animation>
 </tile>
 <tile id="493">
  <animation>
   <frame tileid="493" duration="260"/>
   <frame tileid="495" duration="260"/>
   <frame tileid="534" duration="260"/>
   <frame tileid="536" duration="260"/>
  </animation>
 </tile>
 <tile id="496">
  <animation>
   <frame tileid="496" duration="260"/>
   <frame tileid="499" duration="260"/>
   <frame tileid="500" duration="260"/>
   <frame tileid="608" duration="260"/>
  </animation>
 </tile>
 <tile id="529">
  <animation>
   <frame tileid="529" duration="260"/>
   <frame tileid="530" duration="260"/>
   <frame tileid="531" duration="260"/>
   <frame tileid="532" duration="260"/>
  </animation>
 </tile>
 <tile id="563">
  <animation>
   <frame tileid="563" duration="260"/>
   <frame tileid="613" duration="260"/>
   <frame tileid="615" duration="260"/>
   <frame tileid="617" duration="260"/>
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="260"/>
   <frame tileid="614" duration="260"/>
   <frame tileid="616" duration="260"/>
   <frame tileid="618" duration="260"/>
  </animation>
 </tile>
 <tile id="609">
  <animation>
   <frame tileid="609" duration="260"/>
   <frame tileid="610" duration="260"/>
   <frame tileid="611" duration="260"/>
   <frame tileid="612" duration="260"/>
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="260"/>
   <frame tileid="684" duration="260"/>
   <frame tileid="688" duration="260"/>
   <frame tileid="690" duration="260"/>
  </animation>
 </tile>
 <tile id="620">
  <animation>
   <frame tileid="620" duration="260"/>
   <frame tileid="685" duration="260"/>
   <frame tileid="689" duration="260"/>
   <frame tileid="691" duration="260"/>
  </animation>
 </tile>
</tileset>
