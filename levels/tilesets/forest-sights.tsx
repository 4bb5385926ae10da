<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest-sights" tilewidth="8" tileheight="8" tilecount="2880" columns="80">
 <image source="forest-sights.png" width="640" height="288"/>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="140"/>
   <frame tileid="48" duration="140"/>
   <frame tileid="52" duration="140"/>
   <frame tileid="64" duration="140"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="140"/>
   <frame tileid="49" duration="140"/>
   <frame tileid="53" duration="140"/>
   <frame tileid="65" duration="140"/>
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="140"/>
   <frame tileid="50" duration="140"/>
   <frame tileid="54" duration="140"/>
   <frame tileid="66" duration="140"/>
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="61" duration="140"/>
   <frame tileid="51" duration="140"/>
   <frame tileid="55" duration="140"/>
   <frame tileid="67" duration="140"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="170"/>
   <frame tileid="83" duration="170"/>
   <frame tileid="473" duration="170"/>
  </animation>
 </tile>
 <tile id="138">
  <animation>
   <frame tileid="138" duration="140"/>
   <frame tileid="128" duration="140"/>
   <frame tileid="132" duration="140"/>
   <frame tileid="144" duration="140"/>
  </animation>
 </tile>
 <tile id="139">
  <animation>
   <frame tileid="139" duration="140"/>
   <frame tileid="129" duration="140"/>
   <frame tileid="133" duration="140"/>
   <frame tileid="145" duration="140"/>
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="140"/>
   <frame tileid="130" duration="140"/>
   <frame tileid="134" duration="140"/>
   <frame tileid="146" duration="140"/>
  </animation>
 </tile>
 <tile id="141">
  <animation>
   <frame tileid="141" duration="140"/>
   <frame tileid="131" duration="140"/>
   <frame tileid="135" duration="140"/>
   <frame tileid="147" duration="140"/>
  </animation>
 </tile>
 <tile id="191">
  <animation>
   <frame tileid="191" duration="170"/>
   <frame tileid="161" duration="170"/>
   <frame tileid="551" duration="170"/>
  </animation>
 </tile>
 <tile id="236">
  <animation>
   <frame tileid="236" duration="170"/>
   <frame tileid="56" duration="170"/>
   <frame tileid="57" duration="170"/>
  </animation>
 </tile>
 <tile id="248">
  <animation>
   <frame tileid="248" duration="300"/>
   <frame tileid="40" duration="300"/>
   <frame tileid="6" duration="300"/>
   <frame tileid="41" duration="300"/>
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="276" duration="600"/>
   <frame tileid="68" duration="600"/>
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="170"/>
   <frame tileid="71" duration="170"/>
   <frame tileid="160" duration="170"/>
  </animation>
 </tile>
 <tile id="432">
  <animation>
   <frame tileid="432" duration="170"/>
   <frame tileid="73" duration="170"/>
   <frame tileid="162" duration="170"/>
  </animation>
 </tile>
 <tile id="489">
  <animation>
   <frame tileid="489" duration="380"/>
   <frame tileid="1484" duration="380"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="380"/>
   <frame tileid="1531" duration="380"/>
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="380"/>
   <frame tileid="1532" duration="380"/>
  </animation>
 </tile>
 <tile id="561">
  <animation>
   <frame tileid="561" duration="170"/>
   <frame tileid="114" duration="170"/>
   <frame tileid="174" duration="170"/>
  </animation>
 </tile>
 <tile id="569">
  <animation>
   <frame tileid="569" duration="380"/>
   <frame tileid="1564" duration="380"/>
  </animation>
 </tile>
 <tile id="570">
  <animation>
   <frame tileid="570" duration="380"/>
   <frame tileid="1565" duration="380"/>
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="380"/>
   <frame tileid="1566" duration="380"/>
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="380"/>
   <frame tileid="1567" duration="380"/>
  </animation>
 </tile>
 <tile id="573">
  <animation>
   <frame tileid="573" duration="380"/>
   <frame tileid="1568" duration="380"/>
  </animation>
 </tile>
 <tile id="574">
  <animation>
   <frame tileid="574" duration="380"/>
   <frame tileid="1569" duration="380"/>
  </animation>
 </tile>
 <tile id="575">
  <animation>
   <frame tileid="575" duration="380"/>
   <frame tileid="1570" duration="380"/>
  </animation>
 </tile>
 <tile id="579">
  <animation>
   <frame tileid="579" duration="170"/>
   <frame tileid="661" duration="170"/>
   <frame tileid="882" duration="170"/>
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="170"/>
   <frame tileid="78" duration="170"/>
   <frame tileid="79" duration="170"/>
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="601" duration="380"/>
   <frame tileid="1612" duration="380"/>
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="380"/>
   <frame tileid="1613" duration="380"/>
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="380"/>
   <frame tileid="1614" duration="380"/>
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="604" duration="380"/>
   <frame tileid="1615" duration="380"/>
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="605" duration="380"/>
   <frame tileid="1616" duration="380"/>
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="380"/>
   <frame tileid="1617" duration="380"/>
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="657" duration="170"/>
   <frame tileid="739" duration="170"/>
   <frame tileid="960" duration="170"/>
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="380"/>
   <frame tileid="689" duration="380"/>
  </animation>
 </tile>
 <tile id="962">
  <animation>
   <frame tileid="962" duration="380"/>
   <frame tileid="690" duration="380"/>
  </animation>
 </tile>
 <tile id="966">
  <animation>
   <frame tileid="966" duration="380"/>
   <frame tileid="694" duration="380"/>
  </animation>
 </tile>
 <tile id="967">
  <animation>
   <frame tileid="967" duration="380"/>
   <frame tileid="695" duration="380"/>
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="380"/>
   <frame tileid="770" duration="380"/>
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="380"/>
   <frame tileid="771" duration="380"/>
  </animation>
 </tile>
 <tile id="1044">
  <animation>
   <frame tileid="1044" duration="380"/>
   <frame tileid="772" duration="380"/>
  </animation>
 </tile>
 <tile id="1045">
  <animation>
   <frame tileid="1045" duration="380"/>
   <frame tileid="773" duration="380"/>
  </animation>
 </tile>
 <tile id="1408">
  <animation>
   <frame tileid="1408" duration="170"/>
   <frame tileid="1644" duration="170"/>
   <frame tileid="1690" duration="170"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="170"/>
   <frame tileid="1646" duration="170"/>
   <frame tileid="1692" duration="170"/>
  </animation>
 </tile>
 <tile id="1413">
  <animation>
   <frame tileid="1413" duration="170"/>
   <frame tileid="1649" duration="170"/>
   <frame tileid="1695" duration="170"/>
  </animation>
 </tile>
 <tile id="1415">
  <animation>
   <frame tileid="1415" duration="170"/>
   <frame tileid="1651" duration="170"/>
   <frame tileid="1697" duration="170"/>
  </animation>
 </tile>
 <tile id="2066">
  <animation>
   <frame tileid="2066" duration="170"/>
   <frame tileid="683" duration="170"/>
   <frame tileid="1725" duration="170"/>
  </animation>
 </tile>
 <tile id="2069">
  <animation>
   <frame tileid="2069" duration="170"/>
   <frame tileid="686" duration="170"/>
   <frame tileid="1728" duration="170"/>
  </animation>
 </tile>
 <tile id="2070">
  <animation>
   <frame tileid="2070" duration="170"/>
   <frame tileid="687" duration="170"/>
   <frame tileid="1729" duration="170"/>
  </animation>
 </tile>
 <tile id="2071">
  <animation>
   <frame tileid="2071" duration="170"/>
   <frame tileid="688" duration="170"/>
   <frame tileid="1730" duration="170"/>
  </animation>
 </tile>
 <tile id="2074">
  <animation>
   <frame tileid="2074" duration="170"/>
   <frame tileid="691" duration="170"/>
   <frame tileid="1733" duration="170"/>
  </animation>
 </tile>
 <tile id="2075">
  <animation>
   <frame tileid="2075" duration="170"/>
   <frame tileid="692" duration="170"/>
   <frame tileid="1734" duration="170"/>
  </animation>
 </tile>
 <tile id="2076">
  <animation>
   <frame tileid="2076" duration="170"/>
   <frame tileid="693" duration="170"/>
   <frame tileid="1735" duration="170"/>
  </animation>
 </tile>
 <tile id="2079">
  <animation>
   <frame tileid="2079" duration="170"/>
   <frame tileid="696" duration="170"/>
   <frame tileid="1738" duration="170"/>
  </animation>
 </tile>
 <tile id="2592">
  <animation>
   <frame tileid="2592" duration="600"/>
   <frame tileid="16" duration="600"/>
  </animation>
 </tile>
 <tile id="2672">
  <animation>
   <frame tileid="2672" duration="600"/>
   <frame tileid="96" duration="600"/>
  </animation>
 </tile>
</tileset>
