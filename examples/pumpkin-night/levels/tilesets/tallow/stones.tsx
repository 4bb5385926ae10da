<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tallow stones" tilewidth="8" tileheight="8" tilecount="1248" columns="52">
 <image source="../../../charset/level/tallow/stones.png" width="416" height="192"/>
 <tile id="768" type="wall"/>
 <tile id="769" type="wall"/>
 <tile id="771" type="wall"/>
 <tile id="772" type="wall"/>
 <tile id="774" type="wall"/>
 <tile id="775" type="wall"/>
 <tile id="777" type="wall"/>
 <tile id="778" type="wall"/>
 <tile id="779" type="wall"/>
 <tile id="812" type="wall"/>
 <tile id="813" type="wall"/>
 <tile id="814" type="wall"/>
 <tile id="817" type="wall"/>
 <tile id="860" type="wall"/>
 <tile id="861" type="wall"/>
 <tile id="862" type="wall"/>
 <tile id="864" type="wall"/>
 <tile id="865" type="wall"/>
 <tile id="866" type="wall"/>
 <tile id="885" type="wall"/>
 <tile id="886" type="wall"/>
 <tile id="908" type="wall"/>
 <tile id="909" type="wall"/>
 <tile id="912" type="wall"/>
 <tile id="913" type="wall"/>
 <tile id="914" type="wall"/>
 <tile id="937" type="wall"/>
 <tile id="938" type="wall"/>
 <tile id="960" type="wall"/>
 <tile id="961" type="wall"/>
 <tile id="1197" type="wall"/>
 <tile id="1198" type="wall"/>
</tileset>
