<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard paths" tilewidth="8" tileheight="8" tilecount="3762" columns="57">
 <image source="../../../charset/level/yard/paths.png" width="456" height="528"/>
</tileset>
