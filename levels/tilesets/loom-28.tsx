<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-28" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../charset/level/loom-28.png" width="128" height="48"/>
 <tile id="13" type="floor"/>
 <tile id="19" type="floor"/>
 <tile id="21" type="floor"/>
 <tile id="22" type="floor"/>
 <tile id="27" type="floor"/>
 <tile id="28" type="floor"/>
 <tile id="31" type="floor"/>
 <tile id="33" type="floor"/>
 <tile id="34" type="floor"/>
 <tile id="35" type="floor"/>
 <tile id="36" type="floor"/>
 <tile id="37" type="floor"/>
 <tile id="39" type="floor"/>
 <tile id="40" type="floor"/>
 <tile id="41" type="floor"/>
 <tile id="42" type="floor"/>
 <tile id="43" type="floor"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="550"/>
   <frame tileid="65" duration="550"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="480"/>
   <frame tileid="69" duration="480"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="550"/>
   <frame tileid="71" duration="550"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="480"/>
   <frame tileid="75" duration="480"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="550"/>
   <frame tileid="77" duration="550"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="480"/>
   <frame tileid="85" duration="480"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="480"/>
   <frame tileid="91" duration="480"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="earth path" type="corner" tile="43">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="43" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="3" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="8" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="10" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="11" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="12" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="13" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="14" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="15" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="17" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="19" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="21" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="22" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="23" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="28" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="29" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="30" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="32" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="38" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="39" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="40" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="41" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="42" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
