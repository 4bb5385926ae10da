<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom fringes" tilewidth="8" tileheight="8" tilecount="6380" columns="58">
 <image source="../../../charset/level/loom/fringes.png" width="464" height="880"/>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="480"/>
   <frame tileid="85" duration="480"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="480"/>
   <frame tileid="89" duration="480"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="480"/>
   <frame tileid="93" duration="480"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="480"/>
   <frame tileid="97" duration="480"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="480"/>
   <frame tileid="101" duration="480"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="480"/>
   <frame tileid="105" duration="480"/>
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="480"/>
   <frame tileid="109" duration="480"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="480"/>
   <frame tileid="113" duration="480"/>
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="480"/>
   <frame tileid="143" duration="480"/>
  </animation>
 </tile>
 <tile id="145">
  <animation>
   <frame tileid="145" duration="480"/>
   <frame tileid="147" duration="480"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="480"/>
   <frame tileid="151" duration="480"/>
  </animation>
 </tile>
 <tile id="153">
  <animation>
   <frame tileid="153" duration="480"/>
   <frame tileid="155" duration="480"/>
  </animation>
 </tile>
 <tile id="157">
  <animation>
   <frame tileid="157" duration="480"/>
   <frame tileid="159" duration="480"/>
  </animation>
 </tile>
 <tile id="161">
  <animation>
   <frame tileid="161" duration="480"/>
   <frame tileid="163" duration="480"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="480"/>
   <frame tileid="167" duration="480"/>
  </animation>
 </tile>
 <tile id="169">
  <animation>
   <frame tileid="169" duration="480"/>
   <frame tileid="171" duration="480"/>
  </animation>
 </tile>
 <tile id="315">
  <animation>
   <frame tileid="315" duration="480"/>
   <frame tileid="317" duration="480"/>
  </animation>
 </tile>
 <tile id="319">
  <animation>
   <frame tileid="319" duration="480"/>
   <frame tileid="321" duration="480"/>
  </animation>
 </tile>
 <tile id="323">
  <animation>
   <frame tileid="323" duration="480"/>
   <frame tileid="325" duration="480"/>
  </animation>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="550"/>
   <frame tileid="329" duration="550"/>
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="550"/>
   <frame tileid="333" duration="550"/>
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="550"/>
   <frame tileid="341" duration="550"/>
  </animation>
 </tile>
 <tile id="373">
  <animation>
   <frame tileid="373" duration="480"/>
   <frame tileid="375" duration="480"/>
  </animation>
 </tile>
 <tile id="377">
  <animation>
   <frame tileid="377" duration="480"/>
   <frame tileid="379" duration="480"/>
  </animation>
 </tile>
 <tile id="381">
  <animation>
   <frame tileid="381" duration="480"/>
   <frame tileid="383" duration="480"/>
  </animation>
 </tile>
 <tile id="464">
  <animation>
   <frame tileid="464" duration="550"/>
   <frame tileid="466" duration="550"/>
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="550"/>
   <frame tileid="472" duration="550"/>
  </animation>
 </tile>
 <tile id="478">
  <animation>
   <frame tileid="478" duration="550"/>
   <frame tileid="480" duration="550"/>
  </animation>
 </tile>
 <tile id="501">
  <animation>
   <frame tileid="501" duration="550"/>
   <frame tileid="503" duration="550"/>
  </animation>
 </tile>
 <tile id="507">
  <animation>
   <frame tileid="507" duration="550"/>
   <frame tileid="509" duration="550"/>
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="550"/>
   <frame tileid="517" duration="550"/>
  </animation>
 </tile>
 <tile id="548">
  <animation>
   <frame tileid="548" duration="550"/>
   <frame tileid="550" duration="550"/>
  </animation>
 </tile>
 <tile id="638">
  <animation>
   <frame tileid="638" duration="550"/>
   <frame tileid="640" duration="550"/>
  </animation>
 </tile>
 <tile id="5626">
  <animation>
   <frame tileid="5626" duration="180"/>
   <frame tileid="5633" duration="180"/>
   <frame tileid="5640" duration="180"/>
   <frame tileid="5647" duration="180"/>
  </animation>
 </tile>
 <tile id="5627">
  <animation>
   <frame tileid="5627" duration="180"/>
   <frame tileid="5634" duration="180"/>
   <frame tileid="5641" duration="180"/>
   <frame tileid="5648" duration="180"/>
  </animation>
 </tile>
 <tile id="5628">
  <animation>
   <frame tileid="5628" duration="180"/>
   <frame tileid="5635" duration="180"/>
   <frame tileid="5642" duration="180"/>
   <frame tileid="5649" duration="180"/>
  </animation>
 </tile>
 <tile id="5629">
  <animation>
   <frame tileid="5629" duration="180"/>
   <frame tileid="5636" duration="180"/>
   <frame tileid="5643" duration="180"/>
   <frame tileid="5650" duration="180"/>
  </animation>
 </tile>
 <tile id="5630">
  <animation>
   <frame tileid="5630" duration="180"/>
   <frame tileid="5637" duration="180"/>
   <frame tileid="5644" duration="180"/>
   <frame tileid="5651" duration="180"/>
  </animation>
 </tile>
 <tile id="5631">
  <animation>
   <frame tileid="5631" duration="180"/>
   <frame tileid="5638" duration="180"/>
   <frame tileid="5645" duration="180"/>
   <frame tileid="5652" duration="180"/>
  </animation>
 </tile>
 <tile id="5685">
  <animation>
   <frame tileid="5685" duration="180"/>
   <frame tileid="5692" duration="180"/>
   <frame tileid="5699" duration="180"/>
   <frame tileid="5706" duration="180"/>
  </animation>
 </tile>
 <tile id="5686">
  <animation>
   <frame tileid="5686" duration="180"/>
   <frame tileid="5693" duration="180"/>
   <frame tileid="5700" duration="180"/>
   <frame tileid="5707" duration="180"/>
  </animation>
 </tile>
 <tile id="5687">
  <animation>
   <frame tileid="5687" duration="180"/>
   <frame tileid="5694" duration="180"/>
   <frame tileid="5701" duration="180"/>
   <frame tileid="5708" duration="180"/>
  </animation>
 </tile>
 <tile id="5688">
  <animation>
   <frame tileid="5688" duration="180"/>
   <frame tileid="5695" duration="180"/>
   <frame tileid="5702" duration="180"/>
   <frame tileid="5709" duration="180"/>
  </animation>
 </tile>
 <tile id="5689">
  <animation>
   <frame tileid="5689" duration="180"/>
   <frame tileid="5696" duration="180"/>
   <frame tileid="5703" duration="180"/>
   <frame tileid="5710" duration="180"/>
  </animation>
 </tile>
 <tile id="5974">
  <animation>
   <frame tileid="5974" duration="180"/>
   <frame tileid="5982" duration="180"/>
   <frame tileid="5990" duration="180"/>
   <frame tileid="5998" duration="180"/>
  </animation>
 </tile>
 <tile id="5975">
  <animation>
   <frame tileid="5975" duration="180"/>
   <frame tileid="5983" duration="180"/>
   <frame tileid="5991" duration="180"/>
   <frame tileid="5999" duration="180"/>
  </animation>
 </tile>
 <tile id="5976">
  <animation>
   <frame tileid="5976" duration="180"/>
   <frame tileid="5984" duration="180"/>
   <frame tileid="5992" duration="180"/>
   <frame tileid="6000" duration="180"/>
  </animation>
 </tile>
 <tile id="5977">
  <animation>
   <frame tileid="5977" duration="180"/>
   <frame tileid="5985" duration="180"/>
   <frame tileid="5993" duration="180"/>
   <frame tileid="6001" duration="180"/>
  </animation>
 </tile>
 <tile id="5978">
  <animation>
   <frame tileid="5978" duration="180"/>
   <frame tileid="5986" duration="180"/>
   <frame tileid="5994" duration="180"/>
   <frame tileid="6002" duration="180"/>
  </animation>
 </tile>
 <tile id="5979">
  <animation>
   <frame tileid="5979" duration="180"/>
   <frame tileid="5987" duration="180"/>
   <frame tileid="5995" duration="180"/>
   <frame tileid="6003" duration="180"/>
  </animation>
 </tile>
 <tile id="5980">
  <animation>
   <frame tileid="5980" duration="180"/>
   <frame tileid="5988" duration="180"/>
   <frame tileid="5996" duration="180"/>
   <frame tileid="6004" duration="180"/>
  </animation>
 </tile>
 <tile id="6216">
  <animation>
   <frame tileid="6216" duration="180"/>
   <frame tileid="6222" duration="180"/>
   <frame tileid="6228" duration="180"/>
   <frame tileid="6234" duration="180"/>
  </animation>
 </tile>
 <tile id="6217">
  <animation>
   <frame tileid="6217" duration="180"/>
   <frame tileid="6223" duration="180"/>
   <frame tileid="6229" duration="180"/>
   <frame tileid="6235" duration="180"/>
  </animation>
 </tile>
 <tile id="6218">
  <animation>
   <frame tileid="6218" duration="180"/>
   <frame tileid="6224" duration="180"/>
   <frame tileid="6230" duration="180"/>
   <frame tileid="6236" duration="180"/>
  </animation>
 </tile>
 <tile id="6219">
  <animation>
   <frame tileid="6219" duration="180"/>
   <frame tileid="6225" duration="180"/>
   <frame tileid="6231" duration="180"/>
   <frame tileid="6237" duration="180"/>
  </animation>
 </tile>
 <tile id="6220">
  <animation>
   <frame tileid="6220" duration="180"/>
   <frame tileid="6226" duration="180"/>
   <frame tileid="6232" duration="180"/>
   <frame tileid="6238" duration="180"/>
  </animation>
 </tile>
 <tile id="6339">
  <animation>
   <frame tileid="6339" duration="180"/>
   <frame tileid="6344" duration="180"/>
   <frame tileid="6349" duration="180"/>
   <frame tileid="6354" duration="180"/>
  </animation>
 </tile>
 <tile id="6340">
  <animation>
   <frame tileid="6340" duration="180"/>
   <frame tileid="6345" duration="180"/>
   <frame tileid="6350" duration="180"/>
   <frame tileid="6355" duration="180"/>
  </animation>
 </tile>
 <tile id="6341">
  <animation>
   <frame tileid="6341" duration="180"/>
   <frame tileid="6346" duration="180"/>
   <frame tileid="6351" duration="180"/>
   <frame tileid="6356" duration="180"/>
  </animation>
 </tile>
 <tile id="6342">
  <animation>
   <frame tileid="6342" duration="180"/>
   <frame tileid="6347" duration="180"/>
   <frame tileid="6352" duration="180"/>
   <frame tileid="6357" duration="180"/>
  </animation>
 </tile>
</tileset>
