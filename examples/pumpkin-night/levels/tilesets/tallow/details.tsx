<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow details" tilewidth="8" tileheight="8" tilecount="780" columns="52">
 <image source="../../../charset/level/tallow/details.png" width="416" height="120"/>
 <tile id="13">
  <animation>
   <frame tileid="13" duration="340"/>
   <frame tileid="26" duration="340"/>
   <frame tileid="39" duration="340"/>
  </animation>
 </tile>
 <tile id="14">
  <animation>
   <frame tileid="14" duration="340"/>
   <frame tileid="27" duration="340"/>
   <frame tileid="40" duration="340"/>
  </animation>
 </tile>
 <tile id="15">
  <animation>
   <frame tileid="15" duration="340"/>
   <frame tileid="28" duration="340"/>
   <frame tileid="41" duration="340"/>
  </animation>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="340"/>
   <frame tileid="29" duration="340"/>
   <frame tileid="42" duration="340"/>
  </animation>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="340"/>
   <frame tileid="30" duration="340"/>
   <frame tileid="43" duration="340"/>
  </animation>
 </tile>
 <tile id="18">
  <animation>
   <frame tileid="18" duration="340"/>
   <frame tileid="31" duration="340"/>
   <frame tileid="44" duration="340"/>
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="340"/>
   <frame tileid="32" duration="340"/>
   <frame tileid="45" duration="340"/>
  </animation>
 </tile>
 <tile id="20">
  <animation>
   <frame tileid="20" duration="340"/>
   <frame tileid="33" duration="340"/>
   <frame tileid="46" duration="340"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="340"/>
   <frame tileid="34" duration="340"/>
   <frame tileid="47" duration="340"/>
  </animation>
 </tile>
 <tile id="22">
  <animation>
   <frame tileid="22" duration="340"/>
   <frame tileid="35" duration="340"/>
   <frame tileid="48" duration="340"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="340"/>
   <frame tileid="79" duration="340"/>
   <frame tileid="92" duration="340"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="340"/>
   <frame tileid="80" duration="340"/>
   <frame tileid="93" duration="340"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="340"/>
   <frame tileid="81" duration="340"/>
   <frame tileid="94" duration="340"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="340"/>
   <frame tileid="82" duration="340"/>
   <frame tileid="95" duration="340"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="340"/>
   <frame tileid="83" duration="340"/>
   <frame tileid="96" duration="340"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="340"/>
   <frame tileid="84" duration="340"/>
   <frame tileid="97" duration="340"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="340"/>
   <frame tileid="85" duration="340"/>
   <frame tileid="98" duration="340"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="340"/>
   <frame tileid="86" duration="340"/>
   <frame tileid="99" duration="340"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="340"/>
   <frame tileid="132" duration="340"/>
   <frame tileid="145" duration="340"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="340"/>
   <frame tileid="133" duration="340"/>
   <frame tileid="146" duration="340"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="340"/>
   <frame tileid="134" duration="340"/>
   <frame tileid="147" duration="340"/>
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="340"/>
   <frame tileid="135" duration="340"/>
   <frame tileid="148" duration="340"/>
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="340"/>
   <frame tileid="136" duration="340"/>
   <frame tileid="149" duration="340"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="340"/>
   <frame tileid="137" duration="340"/>
   <frame tileid="150" duration="340"/>
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="340"/>
   <frame tileid="138" duration="340"/>
   <frame tileid="151" duration="340"/>
  </animation>
 </tile>
 <tile id="172">
  <animation>
   <frame tileid="172" duration="340"/>
   <frame tileid="185" duration="340"/>
   <frame tileid="198" duration="340"/>
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="340"/>
   <frame tileid="186" duration="340"/>
   <frame tileid="199" duration="340"/>
  </animation>
 </tile>
 <tile id="174">
  <animation>
   <frame tileid="174" duration="340"/>
   <frame tileid="187" duration="340"/>
   <frame tileid="200" duration="340"/>
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="340"/>
   <frame tileid="188" duration="340"/>
   <frame tileid="201" duration="340"/>
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="588" duration="260"/>
   <frame tileid="591" duration="260"/>
  </animation>
 </tile>
 <tile id="641">
  <animation>
   <frame tileid="641" duration="260"/>
   <frame tileid="644" duration="260"/>
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="646" duration="520"/>
   <frame tileid="649" duration="520"/>
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="520"/>
   <frame tileid="650" duration="520"/>
  </animation>
 </tile>
 <tile id="750">
  <animation>
   <frame tileid="750" duration="330"/>
   <frame tileid="753" duration="330"/>
   <frame tileid="756" duration="330"/>
   <frame tileid="759" duration="330"/>
  </animation>
 </tile>
 <tile id="751">
  <animation>
   <frame tileid="751" duration="330"/>
   <frame tileid="754" duration="330"/>
   <frame tileid="757" duration="330"/>
   <frame tileid="760" duration="330"/>
  </animation>
 </tile>
</tileset>
