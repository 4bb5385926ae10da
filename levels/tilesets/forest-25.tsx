<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-25 trees" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="../../charset/level/forest-25.png" width="128" height="48"/>
 <tile id="14" type="floor"/>
 <tile id="15" type="floor"/>
 <tile id="30" type="floor"/>
 <tile id="31" type="floor"/>
 <tile id="46" type="floor"/>
 <tile id="47" type="floor"/>
 <tile id="48" type="wall"/>
 <tile id="49" type="wall"/>
 <tile id="50" type="wall"/>
 <tile id="51" type="wall"/>
 <tile id="52" type="wall"/>
 <tile id="53" type="wall"/>
 <tile id="54" type="wall"/>
 <tile id="55" type="wall"/>
 <tile id="56" type="wall"/>
 <tile id="57" type="wall"/>
 <tile id="58" type="wall"/>
 <tile id="59" type="wall"/>
 <tile id="60" type="wall"/>
 <tile id="61" type="wall"/>
 <tile id="62" type="floor"/>
 <tile id="63" type="floor"/>
 <tile id="64" type="wall"/>
 <tile id="67" type="wall"/>
 <tile id="71" type="wall"/>
 <tile id="74" type="wall"/>
 <tile id="82" type="wall"/>
 <tile id="83" type="wall"/>
 <tile id="84" type="wall"/>
 <tile id="89" type="wall"/>
 <tile id="90" type="wall"/>
 <tile id="91" type="wall"/>
</tileset>
