<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow stones" tilewidth="8" tileheight="8" tilecount="780" columns="52">
 <image source="../../../charset/level/tallow/stones.png" width="416" height="120"/>
 <tile id="149" type="wall"/>
 <tile id="150" type="wall"/>
 <tile id="152" type="wall"/>
 <tile id="153" type="wall"/>
 <tile id="193" type="wall"/>
 <tile id="194" type="wall"/>
 <tile id="195" type="wall"/>
 <tile id="198" type="wall"/>
 <tile id="241" type="wall"/>
 <tile id="242" type="wall"/>
 <tile id="243" type="wall"/>
 <tile id="245" type="wall"/>
 <tile id="246" type="wall"/>
 <tile id="247" type="wall"/>
 <tile id="284" type="wall"/>
 <tile id="285" type="wall"/>
 <tile id="289" type="wall"/>
 <tile id="290" type="wall"/>
 <tile id="293" type="wall"/>
 <tile id="294" type="wall"/>
 <tile id="295" type="wall"/>
 <tile id="336" type="wall"/>
 <tile id="337" type="wall"/>
 <tile id="341" type="wall"/>
 <tile id="342" type="wall"/>
 <tile id="728" type="wall"/>
 <tile id="729" type="wall"/>
 <tile id="731" type="wall"/>
 <tile id="732" type="wall"/>
 <tile id="733" type="wall"/>
 <tile id="736" type="wall"/>
 <tile id="737" type="wall"/>
</tileset>
