<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom plants" tilewidth="8" tileheight="8" tilecount="2394" columns="38">
 <image source="../../../charset/level/loom/plants.png" width="304" height="504"/>
 <tile id="28" type="wall"/>
 <tile id="32" type="wall"/>
 <tile id="35" type="wall"/>
 <tile id="36" type="wall"/>
 <tile id="65" type="wall"/>
 <tile id="66" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="70" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="73" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
 <tile id="94" type="wall"/>
 <tile id="95" type="wall"/>
 <tile id="96" type="wall"/>
 <tile id="99" type="wall"/>
 <tile id="100" type="wall"/>
 <tile id="101" type="wall"/>
 <tile id="114" type="wall"/>
 <tile id="115" type="wall"/>
 <tile id="116" type="wall"/>
 <tile id="117" type="wall"/>
 <tile id="118" type="wall"/>
 <tile id="120" type="wall"/>
 <tile id="121" type="wall"/>
 <tile id="122" type="wall"/>
 <tile id="123" type="wall"/>
 <tile id="124" type="wall"/>
 <tile id="146">
  <animation>
   <frame tileid="146" duration="600"/>
   <frame tileid="149" duration="600"/>
  </animation>
 </tile>
 <tile id="165">
  <animation>
   <frame tileid="165" duration="600"/>
   <frame tileid="168" duration="600"/>
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="600"/>
   <frame tileid="174" duration="600"/>
  </animation>
 </tile>
 <tile id="184">
  <animation>
   <frame tileid="184" duration="600"/>
   <frame tileid="187" duration="600"/>
  </animation>
 </tile>
 <tile id="203">
  <animation>
   <frame tileid="203" duration="600"/>
   <frame tileid="206" duration="600"/>
  </animation>
 </tile>
 <tile id="209">
  <animation>
   <frame tileid="209" duration="600"/>
   <frame tileid="212" duration="600"/>
  </animation>
 </tile>
</tileset>
