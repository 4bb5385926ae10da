<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest hemside mended" tilewidth="8" tileheight="8" tilecount="3600" columns="80">
 <image source="../../../charset/level/forest/hemside-mended.png" width="640" height="360"/>
 <tile id="357">
  <animation>
   <frame tileid="357" duration="200"/>
   <frame tileid="357" duration="200"/>
   <frame tileid="3520" duration="200"/>
   <frame tileid="3520" duration="200"/>
  </animation>
 </tile>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="200"/>
   <frame tileid="3521" duration="200"/>
   <frame tileid="3521" duration="200"/>
   <frame tileid="360" duration="200"/>
  </animation>
 </tile>
 <tile id="364">
  <animation>
   <frame tileid="364" duration="200"/>
   <frame tileid="3520" duration="200"/>
   <frame tileid="3520" duration="200"/>
   <frame tileid="364" duration="200"/>
  </animation>
 </tile>
 <tile id="524">
  <animation>
   <frame tileid="524" duration="200"/>
   <frame tileid="524" duration="200"/>
   <frame tileid="3522" duration="200"/>
   <frame tileid="3522" duration="200"/>
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="658" duration="200"/>
   <frame tileid="3523" duration="200"/>
   <frame tileid="3523" duration="200"/>
   <frame tileid="3523" duration="200"/>
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="200"/>
   <frame tileid="659" duration="200"/>
   <frame tileid="659" duration="200"/>
   <frame tileid="3524" duration="200"/>
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="660" duration="200"/>
   <frame tileid="660" duration="200"/>
   <frame tileid="3525" duration="200"/>
   <frame tileid="3526" duration="200"/>
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="661" duration="200"/>
   <frame tileid="661" duration="200"/>
   <frame tileid="3527" duration="200"/>
   <frame tileid="661" duration="200"/>
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="662" duration="200"/>
   <frame tileid="3528" duration="200"/>
   <frame tileid="662" duration="200"/>
   <frame tileid="662" duration="200"/>
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="200"/>
   <frame tileid="3529" duration="200"/>
   <frame tileid="3530" duration="200"/>
   <frame tileid="3530" duration="200"/>
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="664" duration="200"/>
   <frame tileid="3531" duration="200"/>
   <frame tileid="3531" duration="200"/>
   <frame tileid="3531" duration="200"/>
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="665" duration="200"/>
   <frame tileid="665" duration="200"/>
   <frame tileid="665" duration="200"/>
   <frame tileid="3532" duration="200"/>
  </animation>
 </tile>
 <tile id="666">
  <animation>
   <frame tileid="666" duration="200"/>
   <frame tileid="666" duration="200"/>
   <frame tileid="3533" duration="200"/>
   <frame tileid="3534" duration="200"/>
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="667" duration="200"/>
   <frame tileid="667" duration="200"/>
   <frame tileid="3535" duration="200"/>
   <frame tileid="667" duration="200"/>
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="668" duration="200"/>
   <frame tileid="3536" duration="200"/>
   <frame tileid="668" duration="200"/>
   <frame tileid="668" duration="200"/>
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="669" duration="200"/>
   <frame tileid="3537" duration="200"/>
   <frame tileid="3538" duration="200"/>
   <frame tileid="3538" duration="200"/>
  </animation>
 </tile>
 <tile id="670">
  <animation>
   <frame tileid="670" duration="200"/>
   <frame tileid="3539" duration="200"/>
   <frame tileid="3539" duration="200"/>
   <frame tileid="3539" duration="200"/>
  </animation>
 </tile>
 <tile id="671">
  <animation>
   <frame tileid="671" duration="200"/>
   <frame tileid="671" duration="200"/>
   <frame tileid="671" duration="200"/>
   <frame tileid="3540" duration="200"/>
  </animation>
 </tile>
 <tile id="672">
  <animation>
   <frame tileid="672" duration="200"/>
   <frame tileid="672" duration="200"/>
   <frame tileid="3541" duration="200"/>
   <frame tileid="3542" duration="200"/>
  </animation>
 </tile>
 <tile id="673">
  <animation>
   <frame tileid="673" duration="200"/>
   <frame tileid="673" duration="200"/>
   <frame tileid="3543" duration="200"/>
   <frame tileid="673" duration="200"/>
  </animation>
 </tile>
 <tile id="674">
  <animation>
   <frame tileid="674" duration="200"/>
   <frame tileid="3544" duration="200"/>
   <frame tileid="674" duration="200"/>
   <frame tileid="674" duration="200"/>
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="200"/>
   <frame tileid="3545" duration="200"/>
   <frame tileid="3546" duration="200"/>
   <frame tileid="3546" duration="200"/>
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="676" duration="200"/>
   <frame tileid="3547" duration="200"/>
   <frame tileid="3547" duration="200"/>
   <frame tileid="3547" duration="200"/>
  </animation>
 </tile>
 <tile id="677">
  <animation>
   <frame tileid="677" duration="200"/>
   <frame tileid="677" duration="200"/>
   <frame tileid="677" duration="200"/>
   <frame tileid="3548" duration="200"/>
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="200"/>
   <frame tileid="678" duration="200"/>
   <frame tileid="3549" duration="200"/>
   <frame tileid="3550" duration="200"/>
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="200"/>
   <frame tileid="679" duration="200"/>
   <frame tileid="3551" duration="200"/>
   <frame tileid="679" duration="200"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="200"/>
   <frame tileid="3552" duration="200"/>
   <frame tileid="680" duration="200"/>
   <frame tileid="680" duration="200"/>
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="200"/>
   <frame tileid="3553" duration="200"/>
   <frame tileid="3554" duration="200"/>
   <frame tileid="3554" duration="200"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="200"/>
   <frame tileid="3555" duration="200"/>
   <frame tileid="3555" duration="200"/>
   <frame tileid="3555" duration="200"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="200"/>
   <frame tileid="683" duration="200"/>
   <frame tileid="683" duration="200"/>
   <frame tileid="3556" duration="200"/>
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="200"/>
   <frame tileid="684" duration="200"/>
   <frame tileid="3557" duration="200"/>
   <frame tileid="3558" duration="200"/>
  </animation>
 </tile>
 <tile id="685">
  <animation>
   <frame tileid="685" duration="200"/>
   <frame tileid="685" duration="200"/>
   <frame tileid="3559" duration="200"/>
   <frame tileid="685" duration="200"/>
  </animation>
 </tile>
 <tile id="686">
  <animation>
   <frame tileid="686" duration="200"/>
   <frame tileid="3560" duration="200"/>
   <frame tileid="686" duration="200"/>
   <frame tileid="686" duration="200"/>
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="200"/>
   <frame tileid="3561" duration="200"/>
   <frame tileid="3562" duration="200"/>
   <frame tileid="3562" duration="200"/>
  </animation>
 </tile>
 <tile id="688">
  <animation>
   <frame tileid="688" duration="200"/>
   <frame tileid="3563" duration="200"/>
   <frame tileid="3563" duration="200"/>
   <frame tileid="3563" duration="200"/>
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="689" duration="200"/>
   <frame tileid="689" duration="200"/>
   <frame tileid="689" duration="200"/>
   <frame tileid="3564" duration="200"/>
  </animation>
 </tile>
 <tile id="690">
  <animation>
   <frame tileid="690" duration="200"/>
   <frame tileid="690" duration="200"/>
   <frame tileid="3565" duration="200"/>
   <frame tileid="3566" duration="200"/>
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="691" duration="200"/>
   <frame tileid="691" duration="200"/>
   <frame tileid="3567" duration="200"/>
   <frame tileid="691" duration="200"/>
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="692" duration="200"/>
   <frame tileid="3568" duration="200"/>
   <frame tileid="692" duration="200"/>
   <frame tileid="692" duration="200"/>
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="693" duration="200"/>
   <frame tileid="3569" duration="200"/>
   <frame tileid="3570" duration="200"/>
   <frame tileid="3570" duration="200"/>
  </animation>
 </tile>
 <tile id="694">
  <animation>
   <frame tileid="694" duration="200"/>
   <frame tileid="3571" duration="200"/>
   <frame tileid="3571" duration="200"/>
   <frame tileid="3571" duration="200"/>
  </animation>
 </tile>
 <tile id="695">
  <animation>
   <frame tileid="695" duration="200"/>
   <frame tileid="695" duration="200"/>
   <frame tileid="695" duration="200"/>
   <frame tileid="3572" duration="200"/>
  </animation>
 </tile>
 <tile id="696">
  <animation>
   <frame tileid="696" duration="200"/>
   <frame tileid="696" duration="200"/>
   <frame tileid="3573" duration="200"/>
   <frame tileid="3574" duration="200"/>
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="697" duration="200"/>
   <frame tileid="697" duration="200"/>
   <frame tileid="3575" duration="200"/>
   <frame tileid="697" duration="200"/>
  </animation>
 </tile>
 <tile id="698">
  <animation>
   <frame tileid="698" duration="200"/>
   <frame tileid="3576" duration="200"/>
   <frame tileid="698" duration="200"/>
   <frame tileid="698" duration="200"/>
  </animation>
 </tile>
 <tile id="699">
  <animation>
   <frame tileid="699" duration="200"/>
   <frame tileid="3577" duration="200"/>
   <frame tileid="3578" duration="200"/>
   <frame tileid="3578" duration="200"/>
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="700" duration="200"/>
   <frame tileid="3579" duration="200"/>
   <frame tileid="3579" duration="200"/>
   <frame tileid="3579" duration="200"/>
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="701" duration="200"/>
   <frame tileid="701" duration="200"/>
   <frame tileid="701" duration="200"/>
   <frame tileid="3580" duration="200"/>
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="702" duration="200"/>
   <frame tileid="702" duration="200"/>
   <frame tileid="3581" duration="200"/>
   <frame tileid="3582" duration="200"/>
  </animation>
 </tile>
 <tile id="1621">
  <animation>
   <frame tileid="1621" duration="200"/>
   <frame tileid="3583" duration="200"/>
   <frame tileid="3584" duration="200"/>
   <frame tileid="3584" duration="200"/>
  </animation>
 </tile>
 <tile id="1622">
  <animation>
   <frame tileid="1622" duration="200"/>
   <frame tileid="3585" duration="200"/>
   <frame tileid="3586" duration="200"/>
   <frame tileid="3587" duration="200"/>
  </animation>
 </tile>
 <tile id="1701">
  <animation>
   <frame tileid="1701" duration="200"/>
   <frame tileid="1701" duration="200"/>
   <frame tileid="3588" duration="200"/>
   <frame tileid="3589" duration="200"/>
  </animation>
 </tile>
 <tile id="1702">
  <animation>
   <frame tileid="1702" duration="200"/>
   <frame tileid="3590" duration="200"/>
   <frame tileid="3591" duration="200"/>
   <frame tileid="3592" duration="200"/>
  </animation>
 </tile>
 <tile id="1782">
  <animation>
   <frame tileid="1782" duration="200"/>
   <frame tileid="3593" duration="200"/>
   <frame tileid="3593" duration="200"/>
   <frame tileid="3594" duration="200"/>
  </animation>
 </tile>
 <tile id="1783">
  <animation>
   <frame tileid="1783" duration="200"/>
   <frame tileid="1783" duration="200"/>
   <frame tileid="3595" duration="200"/>
   <frame tileid="1783" duration="200"/>
  </animation>
 </tile>
 <tile id="1861" type="wall"/>
 <tile id="1862" type="wall"/>
 <tile id="1863" type="wall"/>
 <tile id="1864" type="wall"/>
 <tile id="1865" type="wall"/>
 <tile id="1866" type="wall"/>
 <tile id="1867" type="wall"/>
 <tile id="1868" type="wall"/>
 <tile id="1869" type="wall"/>
 <tile id="1870" type="wall"/>
 <tile id="1871" type="wall"/>
 <tile id="1872" type="wall"/>
 <tile id="1941" type="wall"/>
 <tile id="1942" type="wall">
  <animation>
   <frame tileid="1942" duration="200"/>
   <frame tileid="3596" duration="200"/>
   <frame tileid="3597" duration="200"/>
   <frame tileid="1942" duration="200"/>
  </animation>
 </tile>
 <tile id="1943" type="wall">
  <animation>
   <frame tileid="1943" duration="200"/>
   <frame tileid="3598" duration="200"/>
   <frame tileid="3599" duration="200"/>
   <frame tileid="1943" duration="200"/>
  </animation>
 </tile>
 <tile id="1944" type="wall"/>
 <tile id="1945" type="wall"/>
 <tile id="1946" type="wall"/>
 <tile id="1947" type="wall"/>
 <tile id="1948" type="wall"/>
 <tile id="1949" type="wall"/>
 <tile id="1950" type="wall"/>
 <tile id="1951" type="wall"/>
 <tile id="1952" type="wall"/>
</tileset>
