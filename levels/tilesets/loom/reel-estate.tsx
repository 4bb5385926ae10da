<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom reel estate" tilewidth="8" tileheight="8" tilecount="4290" columns="78">
 <image source="../../../charset/level/loom/reel-estate.png" width="624" height="440"/>
</tileset>
