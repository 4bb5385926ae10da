<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-sights" tilewidth="8" tileheight="8" tilecount="2240" columns="80">
 <image source="foundry-sights.png" width="640" height="224"/>
</tileset>
