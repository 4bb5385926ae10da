<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-30" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../charset/level/loom-30.png" width="128" height="48"/>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="480"/>
   <frame tileid="65" duration="480"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="550"/>
   <frame tileid="67" duration="550"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="480"/>
   <frame tileid="71" duration="480"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="550"/>
   <frame tileid="73" duration="550"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="480"/>
   <frame tileid="77" duration="480"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="550"/>
   <frame tileid="79" duration="550"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="480"/>
   <frame tileid="81" duration="480"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="480"/>
   <frame tileid="87" duration="480"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="480"/>
   <frame tileid="93" duration="480"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shadow on cloth" type="corner" tile="43">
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
