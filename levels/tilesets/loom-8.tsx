<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom-8" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <transformations hflip="1" vflip="0" rotate="0" preferuntransformed="1"/>
 <image source="../../charset/level/loom-8.png" width="128" height="48"/>
 <tile id="61" type="floor"/>
 <tile id="67" type="floor"/>
 <tile id="69" type="floor"/>
 <tile id="70" type="floor"/>
 <tile id="75" type="floor"/>
 <tile id="76" type="floor"/>
 <tile id="79" type="floor"/>
 <tile id="81" type="floor"/>
 <tile id="82" type="floor"/>
 <tile id="83" type="floor"/>
 <tile id="84" type="floor"/>
 <tile id="85" type="floor"/>
 <tile id="87" type="floor"/>
 <tile id="88" type="floor"/>
 <tile id="89" type="floor"/>
 <tile id="90" type="floor"/>
 <tile id="91" type="floor"/>
 <wangsets>
  <wangset name="bower hem" type="corner" tile="-1">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="-1" probability="1"/>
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
   <wangtile tileid="26" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="43" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
  <wangset name="green cloth" type="corner" tile="91">
   <wangcolor name="edge" color="#f5963a" tile="-1" probability="1"/>
   <wangcolor name="inside" color="#16a3ab" tile="91" probability="1"/>
   <wangtile tileid="48" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="49" wangid="0,0,0,2,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="51" wangid="0,0,0,2,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,0,0,2,0,2,0,0"/>
   <wangtile tileid="53" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="55" wangid="0,1,0,2,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="58" wangid="0,1,0,2,0,1,0,0"/>
   <wangtile tileid="59" wangid="0,1,0,0,0,2,0,0"/>
   <wangtile tileid="60" wangid="0,1,0,1,0,2,0,0"/>
   <wangtile tileid="61" wangid="0,1,0,2,0,2,0,0"/>
   <wangtile tileid="62" wangid="0,2,0,0,0,0,0,0"/>
   <wangtile tileid="63" wangid="0,2,0,1,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,0,0,0"/>
   <wangtile tileid="65" wangid="0,2,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,2,0,1,0,1,0,0"/>
   <wangtile tileid="67" wangid="0,2,0,2,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,2,0,0,0,2,0,0"/>
   <wangtile tileid="69" wangid="0,2,0,1,0,2,0,0"/>
   <wangtile tileid="70" wangid="0,2,0,2,0,2,0,0"/>
   <wangtile tileid="71" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,2,0,0,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="77" wangid="0,2,0,0,0,0,0,1"/>
   <wangtile tileid="78" wangid="0,2,0,1,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,2,0,2,0,0,0,1"/>
   <wangtile tileid="80" wangid="0,2,0,0,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,2,0,0,0,2,0,1"/>
   <wangtile tileid="84" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="85" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="86" wangid="0,2,0,0,0,0,0,2"/>
   <wangtile tileid="87" wangid="0,2,0,1,0,0,0,2"/>
   <wangtile tileid="88" wangid="0,2,0,2,0,0,0,2"/>
   <wangtile tileid="89" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="90" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="91" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
