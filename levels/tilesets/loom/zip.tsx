<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="loom zip" tilewidth="8" tileheight="8" tilecount="4602" columns="78">
 <image source="../../../charset/level/loom/zip.png" width="624" height="472"/>
</tileset>
