<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry streams and drains" tilewidth="8" tileheight="8" tilecount="10658" columns="73">
 <image source="../../../charset/level/foundry/streams-and-drains.png" width="584" height="1168"/>
 <tile id="878">
  <animation>
   <frame tileid="878" duration="170"/>
   <frame tileid="882" duration="170"/>
   <frame tileid="886" duration="170"/>
   <frame tileid="890" duration="170"/>
  </animation>
 </tile>
 <tile id="1119">
  <animation>
   <frame tileid="1119" duration="170"/>
   <frame tileid="1155" duration="170"/>
   <frame tileid="2798" duration="170"/>
   <frame tileid="2834" duration="170"/>
  </animation>
 </tile>
 <tile id="1191">
  <animation>
   <frame tileid="1191" duration="170"/>
   <frame tileid="1227" duration="170"/>
   <frame tileid="2870" duration="170"/>
   <frame tileid="2906" duration="170"/>
  </animation>
 </tile>
 <tile id="1192">
  <animation>
   <frame tileid="1192" duration="170"/>
   <frame tileid="1228" duration="170"/>
   <frame tileid="2871" duration="170"/>
   <frame tileid="2907" duration="170"/>
  </animation>
 </tile>
 <tile id="1193">
  <animation>
   <frame tileid="1193" duration="170"/>
   <frame tileid="1229" duration="170"/>
   <frame tileid="2872" duration="170"/>
   <frame tileid="2908" duration="170"/>
  </animation>
 </tile>
 <tile id="1241">
  <animation>
   <frame tileid="1241" duration="170"/>
   <frame tileid="1277" duration="170"/>
   <frame tileid="2920" duration="170"/>
   <frame tileid="2956" duration="170"/>
  </animation>
 </tile>
 <tile id="1242">
  <animation>
   <frame tileid="1242" duration="170"/>
   <frame tileid="1278" duration="170"/>
   <frame tileid="2921" duration="170"/>
   <frame tileid="2957" duration="170"/>
  </animation>
 </tile>
 <tile id="1265">
  <animation>
   <frame tileid="1265" duration="170"/>
   <frame tileid="1301" duration="170"/>
   <frame tileid="2944" duration="170"/>
   <frame tileid="2980" duration="170"/>
  </animation>
 </tile>
 <tile id="1266">
  <animation>
   <frame tileid="1266" duration="170"/>
   <frame tileid="1302" duration="170"/>
   <frame tileid="2945" duration="170"/>
   <frame tileid="2981" duration="170"/>
  </animation>
 </tile>
 <tile id="1314">
  <animation>
   <frame tileid="1314" duration="170"/>
   <frame tileid="1350" duration="170"/>
   <frame tileid="2993" duration="170"/>
   <frame tileid="3029" duration="170"/>
  </animation>
 </tile>
 <tile id="1315">
  <animation>
   <frame tileid="1315" duration="170"/>
   <frame tileid="1351" duration="170"/>
   <frame tileid="2994" duration="170"/>
   <frame tileid="3030" duration="170"/>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="170"/>
   <frame tileid="1352" duration="170"/>
   <frame tileid="2995" duration="170"/>
   <frame tileid="3031" duration="170"/>
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1317" duration="170"/>
   <frame tileid="1353" duration="170"/>
   <frame tileid="2996" duration="170"/>
   <frame tileid="3032" duration="170"/>
  </animation>
 </tile>
 <tile id="1318">
  <animation>
   <frame tileid="1318" duration="170"/>
   <frame tileid="1354" duration="170"/>
   <frame tileid="2997" duration="170"/>
   <frame tileid="3033" duration="170"/>
  </animation>
 </tile>
 <tile id="1323">
  <animation>
   <frame tileid="1323" duration="170"/>
   <frame tileid="1359" duration="170"/>
   <frame tileid="3002" duration="170"/>
   <frame tileid="3038" duration="170"/>
  </animation>
 </tile>
 <tile id="1324">
  <animation>
   <frame tileid="1324" duration="170"/>
   <frame tileid="1360" duration="170"/>
   <frame tileid="3003" duration="170"/>
   <frame tileid="3039" duration="170"/>
  </animation>
 </tile>
 <tile id="1325">
  <animation>
   <frame tileid="1325" duration="170"/>
   <frame tileid="1361" duration="170"/>
   <frame tileid="3004" duration="170"/>
   <frame tileid="3040" duration="170"/>
  </animation>
 </tile>
 <tile id="1326">
  <animation>
   <frame tileid="1326" duration="170"/>
   <frame tileid="1362" duration="170"/>
   <frame tileid="3005" duration="170"/>
   <frame tileid="3041" duration="170"/>
  </animation>
 </tile>
 <tile id="1327">
  <animation>
   <frame tileid="1327" duration="170"/>
   <frame tileid="1363" duration="170"/>
   <frame tileid="3006" duration="170"/>
   <frame tileid="3042" duration="170"/>
  </animation>
 </tile>
 <tile id="1328">
  <animation>
   <frame tileid="1328" duration="170"/>
   <frame tileid="1364" duration="170"/>
   <frame tileid="3007" duration="170"/>
   <frame tileid="3043" duration="170"/>
  </animation>
 </tile>
 <tile id="1329">
  <animation>
   <frame tileid="1329" duration="170"/>
   <frame tileid="1365" duration="170"/>
   <frame tileid="3008" duration="170"/>
   <frame tileid="3044" duration="170"/>
  </animation>
 </tile>
 <tile id="1330">
  <animation>
   <frame tileid="1330" duration="170"/>
   <frame tileid="1366" duration="170"/>
   <frame tileid="3009" duration="170"/>
   <frame tileid="3045" duration="170"/>
  </animation>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1331" duration="170"/>
   <frame tileid="1367" duration="170"/>
   <frame tileid="3010" duration="170"/>
   <frame tileid="3046" duration="170"/>
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="170"/>
   <frame tileid="1368" duration="170"/>
   <frame tileid="3011" duration="170"/>
   <frame tileid="3047" duration="170"/>
  </animation>
 </tile>
 <tile id="1333">
  <animation>
   <frame tileid="1333" duration="170"/>
   <frame tileid="1369" duration="170"/>
   <frame tileid="3012" duration="170"/>
   <frame tileid="3048" duration="170"/>
  </animation>
 </tile>
 <tile id="1334">
  <animation>
   <frame tileid="1334" duration="170"/>
   <frame tileid="1370" duration="170"/>
   <frame tileid="3013" duration="170"/>
   <frame tileid="3049" duration="170"/>
  </animation>
 </tile>
 <tile id="1335">
  <animation>
   <frame tileid="1335" duration="170"/>
   <frame tileid="1371" duration="170"/>
   <frame tileid="3014" duration="170"/>
   <frame tileid="3050" duration="170"/>
  </animation>
 </tile>
 <tile id="1336">
  <animation>
   <frame tileid="1336" duration="170"/>
   <frame tileid="1372" duration="170"/>
   <frame tileid="3015" duration="170"/>
   <frame tileid="3051" duration="170"/>
  </animation>
 </tile>
 <tile id="1337">
  <animation>
   <frame tileid="1337" duration="170"/>
   <frame tileid="1373" duration="170"/>
   <frame tileid="3016" duration="170"/>
   <frame tileid="3052" duration="170"/>
  </animation>
 </tile>
 <tile id="1338">
  <animation>
   <frame tileid="1338" duration="170"/>
   <frame tileid="1374" duration="170"/>
   <frame tileid="3017" duration="170"/>
   <frame tileid="3053" duration="170"/>
  </animation>
 </tile>
 <tile id="1339">
  <animation>
   <frame tileid="1339" duration="170"/>
   <frame tileid="1375" duration="170"/>
   <frame tileid="3018" duration="170"/>
   <frame tileid="3054" duration="170"/>
  </animation>
 </tile>
 <tile id="1389">
  <animation>
   <frame tileid="1389" duration="170"/>
   <frame tileid="1425" duration="170"/>
   <frame tileid="3068" duration="170"/>
   <frame tileid="3104" duration="170"/>
  </animation>
 </tile>
 <tile id="1390">
  <animation>
   <frame tileid="1390" duration="170"/>
   <frame tileid="1426" duration="170"/>
   <frame tileid="3069" duration="170"/>
   <frame tileid="3105" duration="170"/>
  </animation>
 </tile>
 <tile id="1391">
  <animation>
   <frame tileid="1391" duration="170"/>
   <frame tileid="1427" duration="170"/>
   <frame tileid="3070" duration="170"/>
   <frame tileid="3106" duration="170"/>
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="170"/>
   <frame tileid="1428" duration="170"/>
   <frame tileid="3071" duration="170"/>
   <frame tileid="3107" duration="170"/>
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="170"/>
   <frame tileid="1429" duration="170"/>
   <frame tileid="3072" duration="170"/>
   <frame tileid="3108" duration="170"/>
  </animation>
 </tile>
 <tile id="1394">
  <animation>
   <frame tileid="1394" duration="170"/>
   <frame tileid="1430" duration="170"/>
   <frame tileid="3073" duration="170"/>
   <frame tileid="3109" duration="170"/>
  </animation>
 </tile>
 <tile id="1395">
  <animation>
   <frame tileid="1395" duration="170"/>
   <frame tileid="1431" duration="170"/>
   <frame tileid="3074" duration="170"/>
   <frame tileid="3110" duration="170"/>
  </animation>
 </tile>
 <tile id="1396">
  <animation>
   <frame tileid="1396" duration="170"/>
   <frame tileid="1432" duration="170"/>
   <frame tileid="3075" duration="170"/>
   <frame tileid="3111" duration="170"/>
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1409" duration="170"/>
   <frame tileid="1445" duration="170"/>
   <frame tileid="3088" duration="170"/>
   <frame tileid="3124" duration="170"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="170"/>
   <frame tileid="1446" duration="170"/>
   <frame tileid="3089" duration="170"/>
   <frame tileid="3125" duration="170"/>
  </animation>
 </tile>
 <tile id="1411">
  <animation>
   <frame tileid="1411" duration="170"/>
   <frame tileid="1447" duration="170"/>
   <frame tileid="3090" duration="170"/>
   <frame tileid="3126" duration="170"/>
  </animation>
 </tile>
 <tile id="1412">
  <animation>
   <frame tileid="1412" duration="170"/>
   <frame tileid="1448" duration="170"/>
   <frame tileid="3091" duration="170"/>
   <frame tileid="3127" duration="170"/>
  </animation>
 </tile>
 <tile id="1413">
  <animation>
   <frame tileid="1413" duration="170"/>
   <frame tileid="1449" duration="170"/>
   <frame tileid="3092" duration="170"/>
   <frame tileid="3128" duration="170"/>
  </animation>
 </tile>
 <tile id="1463">
  <animation>
   <frame tileid="1463" duration="170"/>
   <frame tileid="1499" duration="170"/>
   <frame tileid="3142" duration="170"/>
   <frame tileid="3178" duration="170"/>
  </animation>
 </tile>
 <tile id="1464">
  <animation>
   <frame tileid="1464" duration="170"/>
   <frame tileid="1500" duration="170"/>
   <frame tileid="3143" duration="170"/>
   <frame tileid="3179" duration="170"/>
  </animation>
 </tile>
 <tile id="1465">
  <animation>
   <frame tileid="1465" duration="170"/>
   <frame tileid="1501" duration="170"/>
   <frame tileid="3144" duration="170"/>
   <frame tileid="3180" duration="170"/>
  </animation>
 </tile>
 <tile id="1466">
  <animation>
   <frame tileid="1466" duration="170"/>
   <frame tileid="1502" duration="170"/>
   <frame tileid="3145" duration="170"/>
   <frame tileid="3181" duration="170"/>
  </animation>
 </tile>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="170"/>
   <frame tileid="1521" duration="170"/>
   <frame tileid="3164" duration="170"/>
   <frame tileid="3200" duration="170"/>
  </animation>
 </tile>
 <tile id="1486">
  <animation>
   <frame tileid="1486" duration="170"/>
   <frame tileid="1522" duration="170"/>
   <frame tileid="3165" duration="170"/>
   <frame tileid="3201" duration="170"/>
  </animation>
 </tile>
 <tile id="1490">
  <animation>
   <frame tileid="1490" duration="170"/>
   <frame tileid="1526" duration="170"/>
   <frame tileid="3169" duration="170"/>
   <frame tileid="3205" duration="170"/>
  </animation>
 </tile>
 <tile id="1491">
  <animation>
   <frame tileid="1491" duration="170"/>
   <frame tileid="1527" duration="170"/>
   <frame tileid="3170" duration="170"/>
   <frame tileid="3206" duration="170"/>
  </animation>
 </tile>
 <tile id="1537">
  <animation>
   <frame tileid="1537" duration="170"/>
   <frame tileid="1573" duration="170"/>
   <frame tileid="3216" duration="170"/>
   <frame tileid="3252" duration="170"/>
  </animation>
 </tile>
 <tile id="1538">
  <animation>
   <frame tileid="1538" duration="170"/>
   <frame tileid="1574" duration="170"/>
   <frame tileid="3217" duration="170"/>
   <frame tileid="3253" duration="170"/>
  </animation>
 </tile>
 <tile id="1539">
  <animation>
   <frame tileid="1539" duration="170"/>
   <frame tileid="1575" duration="170"/>
   <frame tileid="3218" duration="170"/>
   <frame tileid="3254" duration="170"/>
  </animation>
 </tile>
 <tile id="1563">
  <animation>
   <frame tileid="1563" duration="170"/>
   <frame tileid="1599" duration="170"/>
   <frame tileid="3242" duration="170"/>
   <frame tileid="3278" duration="170"/>
  </animation>
 </tile>
 <tile id="1564">
  <animation>
   <frame tileid="1564" duration="170"/>
   <frame tileid="1600" duration="170"/>
   <frame tileid="3243" duration="170"/>
   <frame tileid="3279" duration="170"/>
  </animation>
 </tile>
 <tile id="1611">
  <animation>
   <frame tileid="1611" duration="170"/>
   <frame tileid="1647" duration="170"/>
   <frame tileid="3290" duration="170"/>
   <frame tileid="3326" duration="170"/>
  </animation>
 </tile>
 <tile id="1612">
  <animation>
   <frame tileid="1612" duration="170"/>
   <frame tileid="1648" duration="170"/>
   <frame tileid="3291" duration="170"/>
   <frame tileid="3327" duration="170"/>
  </animation>
 </tile>
 <tile id="1613">
  <animation>
   <frame tileid="1613" duration="170"/>
   <frame tileid="1649" duration="170"/>
   <frame tileid="3292" duration="170"/>
   <frame tileid="3328" duration="170"/>
  </animation>
 </tile>
 <tile id="1633">
  <animation>
   <frame tileid="1633" duration="170"/>
   <frame tileid="1669" duration="170"/>
   <frame tileid="3312" duration="170"/>
   <frame tileid="3348" duration="170"/>
  </animation>
 </tile>
 <tile id="1635">
  <animation>
   <frame tileid="1635" duration="170"/>
   <frame tileid="1671" duration="170"/>
   <frame tileid="3314" duration="170"/>
   <frame tileid="3350" duration="170"/>
  </animation>
 </tile>
 <tile id="1636">
  <animation>
   <frame tileid="1636" duration="170"/>
   <frame tileid="1672" duration="170"/>
   <frame tileid="3315" duration="170"/>
   <frame tileid="3351" duration="170"/>
  </animation>
 </tile>
 <tile id="1685">
  <animation>
   <frame tileid="1685" duration="170"/>
   <frame tileid="1721" duration="170"/>
   <frame tileid="3364" duration="170"/>
   <frame tileid="3400" duration="170"/>
  </animation>
 </tile>
 <tile id="1686">
  <animation>
   <frame tileid="1686" duration="170"/>
   <frame tileid="1722" duration="170"/>
   <frame tileid="3365" duration="170"/>
   <frame tileid="3401" duration="170"/>
  </animation>
 </tile>
 <tile id="1687">
  <animation>
   <frame tileid="1687" duration="170"/>
   <frame tileid="1723" duration="170"/>
   <frame tileid="3366" duration="170"/>
   <frame tileid="3402" duration="170"/>
  </animation>
 </tile>
 <tile id="1688">
  <animation>
   <frame tileid="1688" duration="170"/>
   <frame tileid="1724" duration="170"/>
   <frame tileid="3367" duration="170"/>
   <frame tileid="3403" duration="170"/>
  </animation>
 </tile>
 <tile id="1689">
  <animation>
   <frame tileid="1689" duration="170"/>
   <frame tileid="1725" duration="170"/>
   <frame tileid="3368" duration="170"/>
   <frame tileid="3404" duration="170"/>
  </animation>
 </tile>
 <tile id="1690">
  <animation>
   <frame tileid="1690" duration="170"/>
   <frame tileid="1726" duration="170"/>
   <frame tileid="3369" duration="170"/>
   <frame tileid="3405" duration="170"/>
  </animation>
 </tile>
 <tile id="1705">
  <animation>
   <frame tileid="1705" duration="170"/>
   <frame tileid="1741" duration="170"/>
   <frame tileid="3384" duration="170"/>
   <frame tileid="3420" duration="170"/>
  </animation>
 </tile>
 <tile id="1706">
  <animation>
   <frame tileid="1706" duration="170"/>
   <frame tileid="1742" duration="170"/>
   <frame tileid="3385" duration="170"/>
   <frame tileid="3421" duration="170"/>
  </animation>
 </tile>
 <tile id="1707">
  <animation>
   <frame tileid="1707" duration="170"/>
   <frame tileid="1743" duration="170"/>
   <frame tileid="3386" duration="170"/>
   <frame tileid="3422" duration="170"/>
  </animation>
 </tile>
 <tile id="1708">
  <animation>
   <frame tileid="1708" duration="170"/>
   <frame tileid="1744" duration="170"/>
   <frame tileid="3387" duration="170"/>
   <frame tileid="3423" duration="170"/>
  </animation>
 </tile>
 <tile id="1760">
  <animation>
   <frame tileid="1760" duration="170"/>
   <frame tileid="1796" duration="170"/>
   <frame tileid="3439" duration="170"/>
   <frame tileid="3475" duration="170"/>
  </animation>
 </tile>
 <tile id="1761">
  <animation>
   <frame tileid="1761" duration="170"/>
   <frame tileid="1797" duration="170"/>
   <frame tileid="3440" duration="170"/>
   <frame tileid="3476" duration="170"/>
  </animation>
 </tile>
 <tile id="1762">
  <animation>
   <frame tileid="1762" duration="170"/>
   <frame tileid="1798" duration="170"/>
   <frame tileid="3441" duration="170"/>
   <frame tileid="3477" duration="170"/>
  </animation>
 </tile>
 <tile id="1763">
  <animation>
   <frame tileid="1763" duration="170"/>
   <frame tileid="1799" duration="170"/>
   <frame tileid="3442" duration="170"/>
   <frame tileid="3478" duration="170"/>
  </animation>
 </tile>
 <tile id="1778">
  <animation>
   <frame tileid="1778" duration="170"/>
   <frame tileid="1814" duration="170"/>
   <frame tileid="3457" duration="170"/>
   <frame tileid="3493" duration="170"/>
  </animation>
 </tile>
 <tile id="1779">
  <animation>
   <frame tileid="1779" duration="170"/>
   <frame tileid="1815" duration="170"/>
   <frame tileid="3458" duration="170"/>
   <frame tileid="3494" duration="170"/>
  </animation>
 </tile>
 <tile id="1780">
  <animation>
   <frame tileid="1780" duration="170"/>
   <frame tileid="1816" duration="170"/>
   <frame tileid="3459" duration="170"/>
   <frame tileid="3495" duration="170"/>
  </animation>
 </tile>
 <tile id="1852">
  <animation>
   <frame tileid="1852" duration="170"/>
   <frame tileid="1888" duration="170"/>
   <frame tileid="3531" duration="170"/>
   <frame tileid="3567" duration="170"/>
  </animation>
 </tile>
 <tile id="1925">
  <animation>
   <frame tileid="1925" duration="170"/>
   <frame tileid="1961" duration="170"/>
   <frame tileid="3604" duration="170"/>
   <frame tileid="3640" duration="170"/>
  </animation>
 </tile>
 <tile id="1997">
  <animation>
   <frame tileid="1997" duration="170"/>
   <frame tileid="2033" duration="170"/>
   <frame tileid="3676" duration="170"/>
   <frame tileid="3712" duration="170"/>
  </animation>
 </tile>
 <tile id="1998">
  <animation>
   <frame tileid="1998" duration="170"/>
   <frame tileid="2034" duration="170"/>
   <frame tileid="3677" duration="170"/>
   <frame tileid="3713" duration="170"/>
  </animation>
 </tile>
 <tile id="2070">
  <animation>
   <frame tileid="2070" duration="170"/>
   <frame tileid="2106" duration="170"/>
   <frame tileid="3749" duration="170"/>
   <frame tileid="3785" duration="170"/>
  </animation>
 </tile>
 <tile id="2071">
  <animation>
   <frame tileid="2071" duration="170"/>
   <frame tileid="2107" duration="170"/>
   <frame tileid="3750" duration="170"/>
   <frame tileid="3786" duration="170"/>
  </animation>
 </tile>
 <tile id="2130">
  <animation>
   <frame tileid="2130" duration="170"/>
   <frame tileid="2166" duration="170"/>
   <frame tileid="3809" duration="170"/>
   <frame tileid="3845" duration="170"/>
  </animation>
 </tile>
 <tile id="2131">
  <animation>
   <frame tileid="2131" duration="170"/>
   <frame tileid="2167" duration="170"/>
   <frame tileid="3810" duration="170"/>
   <frame tileid="3846" duration="170"/>
  </animation>
 </tile>
 <tile id="2132">
  <animation>
   <frame tileid="2132" duration="170"/>
   <frame tileid="2168" duration="170"/>
   <frame tileid="3811" duration="170"/>
   <frame tileid="3847" duration="170"/>
  </animation>
 </tile>
 <tile id="2143">
  <animation>
   <frame tileid="2143" duration="170"/>
   <frame tileid="2179" duration="170"/>
   <frame tileid="3822" duration="170"/>
   <frame tileid="3858" duration="170"/>
  </animation>
 </tile>
 <tile id="2205">
  <animation>
   <frame tileid="2205" duration="170"/>
   <frame tileid="2241" duration="170"/>
   <frame tileid="3884" duration="170"/>
   <frame tileid="3920" duration="170"/>
  </animation>
 </tile>
 <tile id="2206">
  <animation>
   <frame tileid="2206" duration="170"/>
   <frame tileid="2242" duration="170"/>
   <frame tileid="3885" duration="170"/>
   <frame tileid="3921" duration="170"/>
  </animation>
 </tile>
 <tile id="2207">
  <animation>
   <frame tileid="2207" duration="170"/>
   <frame tileid="2243" duration="170"/>
   <frame tileid="3886" duration="170"/>
   <frame tileid="3922" duration="170"/>
  </animation>
 </tile>
 <tile id="2208">
  <animation>
   <frame tileid="2208" duration="170"/>
   <frame tileid="2244" duration="170"/>
   <frame tileid="3887" duration="170"/>
   <frame tileid="3923" duration="170"/>
  </animation>
 </tile>
 <tile id="2209">
  <animation>
   <frame tileid="2209" duration="170"/>
   <frame tileid="2245" duration="170"/>
   <frame tileid="3888" duration="170"/>
   <frame tileid="3924" duration="170"/>
  </animation>
 </tile>
 <tile id="2215">
  <animation>
   <frame tileid="2215" duration="170"/>
   <frame tileid="2251" duration="170"/>
   <frame tileid="3894" duration="170"/>
   <frame tileid="3930" duration="170"/>
  </animation>
 </tile>
 <tile id="2216">
  <animation>
   <frame tileid="2216" duration="170"/>
   <frame tileid="2252" duration="170"/>
   <frame tileid="3895" duration="170"/>
   <frame tileid="3931" duration="170"/>
  </animation>
 </tile>
 <tile id="2280">
  <animation>
   <frame tileid="2280" duration="170"/>
   <frame tileid="2316" duration="170"/>
   <frame tileid="3959" duration="170"/>
   <frame tileid="3995" duration="170"/>
  </animation>
 </tile>
 <tile id="2281">
  <animation>
   <frame tileid="2281" duration="170"/>
   <frame tileid="2317" duration="170"/>
   <frame tileid="3960" duration="170"/>
   <frame tileid="3996" duration="170"/>
  </animation>
 </tile>
 <tile id="2282">
  <animation>
   <frame tileid="2282" duration="170"/>
   <frame tileid="2318" duration="170"/>
   <frame tileid="3961" duration="170"/>
   <frame tileid="3997" duration="170"/>
  </animation>
 </tile>
 <tile id="2283">
  <animation>
   <frame tileid="2283" duration="170"/>
   <frame tileid="2319" duration="170"/>
   <frame tileid="3962" duration="170"/>
   <frame tileid="3998" duration="170"/>
  </animation>
 </tile>
 <tile id="2284">
  <animation>
   <frame tileid="2284" duration="170"/>
   <frame tileid="2320" duration="170"/>
   <frame tileid="3963" duration="170"/>
   <frame tileid="3999" duration="170"/>
  </animation>
 </tile>
 <tile id="2288">
  <animation>
   <frame tileid="2288" duration="170"/>
   <frame tileid="2324" duration="170"/>
   <frame tileid="3967" duration="170"/>
   <frame tileid="4003" duration="170"/>
  </animation>
 </tile>
 <tile id="2289">
  <animation>
   <frame tileid="2289" duration="170"/>
   <frame tileid="2325" duration="170"/>
   <frame tileid="3968" duration="170"/>
   <frame tileid="4004" duration="170"/>
  </animation>
 </tile>
 <tile id="2356">
  <animation>
   <frame tileid="2356" duration="170"/>
   <frame tileid="2392" duration="170"/>
   <frame tileid="4035" duration="170"/>
   <frame tileid="4071" duration="170"/>
  </animation>
 </tile>
 <tile id="2357">
  <animation>
   <frame tileid="2357" duration="170"/>
   <frame tileid="2393" duration="170"/>
   <frame tileid="4036" duration="170"/>
   <frame tileid="4072" duration="170"/>
  </animation>
 </tile>
 <tile id="2358">
  <animation>
   <frame tileid="2358" duration="170"/>
   <frame tileid="2394" duration="170"/>
   <frame tileid="4037" duration="170"/>
   <frame tileid="4073" duration="170"/>
  </animation>
 </tile>
 <tile id="2360">
  <animation>
   <frame tileid="2360" duration="170"/>
   <frame tileid="2396" duration="170"/>
   <frame tileid="4039" duration="170"/>
   <frame tileid="4075" duration="170"/>
  </animation>
 </tile>
 <tile id="2361">
  <animation>
   <frame tileid="2361" duration="170"/>
   <frame tileid="2397" duration="170"/>
   <frame tileid="4040" duration="170"/>
   <frame tileid="4076" duration="170"/>
  </animation>
 </tile>
 <tile id="2433">
  <animation>
   <frame tileid="2433" duration="170"/>
   <frame tileid="2469" duration="170"/>
   <frame tileid="4112" duration="170"/>
   <frame tileid="4148" duration="170"/>
  </animation>
 </tile>
 <tile id="2434">
  <animation>
   <frame tileid="2434" duration="170"/>
   <frame tileid="2470" duration="170"/>
   <frame tileid="4113" duration="170"/>
   <frame tileid="4149" duration="170"/>
  </animation>
 </tile>
 <tile id="2506">
  <animation>
   <frame tileid="2506" duration="170"/>
   <frame tileid="2542" duration="170"/>
   <frame tileid="4185" duration="170"/>
   <frame tileid="4221" duration="170"/>
  </animation>
 </tile>
 <tile id="2507">
  <animation>
   <frame tileid="2507" duration="170"/>
   <frame tileid="2543" duration="170"/>
   <frame tileid="4186" duration="170"/>
   <frame tileid="4222" duration="170"/>
  </animation>
 </tile>
 <tile id="2579">
  <animation>
   <frame tileid="2579" duration="170"/>
   <frame tileid="2615" duration="170"/>
   <frame tileid="4258" duration="170"/>
   <frame tileid="4294" duration="170"/>
  </animation>
 </tile>
 <tile id="2580">
  <animation>
   <frame tileid="2580" duration="170"/>
   <frame tileid="2616" duration="170"/>
   <frame tileid="4259" duration="170"/>
   <frame tileid="4295" duration="170"/>
  </animation>
 </tile>
 <tile id="2652">
  <animation>
   <frame tileid="2652" duration="170"/>
   <frame tileid="2688" duration="170"/>
   <frame tileid="4331" duration="170"/>
   <frame tileid="4367" duration="170"/>
  </animation>
 </tile>
 <tile id="2653">
  <animation>
   <frame tileid="2653" duration="170"/>
   <frame tileid="2689" duration="170"/>
   <frame tileid="4332" duration="170"/>
   <frame tileid="4368" duration="170"/>
  </animation>
 </tile>
 <tile id="5206">
  <animation>
   <frame tileid="5206" duration="140"/>
   <frame tileid="5243" duration="140"/>
   <frame tileid="6593" duration="140"/>
   <frame tileid="6630" duration="140"/>
  </animation>
 </tile>
 <tile id="5207">
  <animation>
   <frame tileid="5207" duration="140"/>
   <frame tileid="5244" duration="140"/>
   <frame tileid="6594" duration="140"/>
   <frame tileid="6631" duration="140"/>
  </animation>
 </tile>
 <tile id="5278">
  <animation>
   <frame tileid="5278" duration="140"/>
   <frame tileid="5315" duration="140"/>
   <frame tileid="6665" duration="140"/>
   <frame tileid="6702" duration="140"/>
  </animation>
 </tile>
 <tile id="5285">
  <animation>
   <frame tileid="5285" duration="140"/>
   <frame tileid="5322" duration="140"/>
   <frame tileid="6672" duration="140"/>
   <frame tileid="6709" duration="140"/>
  </animation>
 </tile>
 <tile id="5329">
  <animation>
   <frame tileid="5329" duration="140"/>
   <frame tileid="5366" duration="140"/>
   <frame tileid="6716" duration="140"/>
   <frame tileid="6753" duration="140"/>
  </animation>
 </tile>
 <tile id="5330">
  <animation>
   <frame tileid="5330" duration="140"/>
   <frame tileid="5367" duration="140"/>
   <frame tileid="6717" duration="140"/>
   <frame tileid="6754" duration="140"/>
  </animation>
 </tile>
 <tile id="5331">
  <animation>
   <frame tileid="5331" duration="140"/>
   <frame tileid="5368" duration="140"/>
   <frame tileid="6718" duration="140"/>
   <frame tileid="6755" duration="140"/>
  </animation>
 </tile>
 <tile id="5350">
  <animation>
   <frame tileid="5350" duration="140"/>
   <frame tileid="5387" duration="140"/>
   <frame tileid="6737" duration="140"/>
   <frame tileid="6774" duration="140"/>
  </animation>
 </tile>
 <tile id="5351">
  <animation>
   <frame tileid="5351" duration="140"/>
   <frame tileid="5388" duration="140"/>
   <frame tileid="6738" duration="140"/>
   <frame tileid="6775" duration="140"/>
  </animation>
 </tile>
 <tile id="5358">
  <animation>
   <frame tileid="5358" duration="140"/>
   <frame tileid="5395" duration="140"/>
   <frame tileid="6745" duration="140"/>
   <frame tileid="6782" duration="140"/>
  </animation>
 </tile>
 <tile id="5359">
  <animation>
   <frame tileid="5359" duration="140"/>
   <frame tileid="5396" duration="140"/>
   <frame tileid="6746" duration="140"/>
   <frame tileid="6783" duration="140"/>
  </animation>
 </tile>
 <tile id="5402">
  <animation>
   <frame tileid="5402" duration="140"/>
   <frame tileid="5439" duration="140"/>
   <frame tileid="6789" duration="140"/>
   <frame tileid="6826" duration="140"/>
  </animation>
 </tile>
 <tile id="5403">
  <animation>
   <frame tileid="5403" duration="140"/>
   <frame tileid="5440" duration="140"/>
   <frame tileid="6790" duration="140"/>
   <frame tileid="6827" duration="140"/>
  </animation>
 </tile>
 <tile id="5404">
  <animation>
   <frame tileid="5404" duration="140"/>
   <frame tileid="5441" duration="140"/>
   <frame tileid="6791" duration="140"/>
   <frame tileid="6828" duration="140"/>
  </animation>
 </tile>
 <tile id="5405">
  <animation>
   <frame tileid="5405" duration="140"/>
   <frame tileid="5442" duration="140"/>
   <frame tileid="6792" duration="140"/>
   <frame tileid="6829" duration="140"/>
  </animation>
 </tile>
 <tile id="5422">
  <animation>
   <frame tileid="5422" duration="140"/>
   <frame tileid="5459" duration="140"/>
   <frame tileid="6809" duration="140"/>
   <frame tileid="6846" duration="140"/>
  </animation>
 </tile>
 <tile id="5423">
  <animation>
   <frame tileid="5423" duration="140"/>
   <frame tileid="5460" duration="140"/>
   <frame tileid="6810" duration="140"/>
   <frame tileid="6847" duration="140"/>
  </animation>
 </tile>
 <tile id="5432">
  <animation>
   <frame tileid="5432" duration="140"/>
   <frame tileid="5469" duration="140"/>
   <frame tileid="6819" duration="140"/>
   <frame tileid="6856" duration="140"/>
  </animation>
 </tile>
 <tile id="5433">
  <animation>
   <frame tileid="5433" duration="140"/>
   <frame tileid="5470" duration="140"/>
   <frame tileid="6820" duration="140"/>
   <frame tileid="6857" duration="140"/>
  </animation>
 </tile>
 <tile id="5475">
  <animation>
   <frame tileid="5475" duration="140"/>
   <frame tileid="5512" duration="140"/>
   <frame tileid="6862" duration="140"/>
   <frame tileid="6899" duration="140"/>
  </animation>
 </tile>
 <tile id="5476">
  <animation>
   <frame tileid="5476" duration="140"/>
   <frame tileid="5513" duration="140"/>
   <frame tileid="6863" duration="140"/>
   <frame tileid="6900" duration="140"/>
  </animation>
 </tile>
 <tile id="5478">
  <animation>
   <frame tileid="5478" duration="140"/>
   <frame tileid="5515" duration="140"/>
   <frame tileid="6865" duration="140"/>
   <frame tileid="6902" duration="140"/>
  </animation>
 </tile>
 <tile id="5479">
  <animation>
   <frame tileid="5479" duration="140"/>
   <frame tileid="5516" duration="140"/>
   <frame tileid="6866" duration="140"/>
   <frame tileid="6903" duration="140"/>
  </animation>
 </tile>
 <tile id="5480">
  <animation>
   <frame tileid="5480" duration="140"/>
   <frame tileid="5517" duration="140"/>
   <frame tileid="6867" duration="140"/>
   <frame tileid="6904" duration="140"/>
  </animation>
 </tile>
 <tile id="5481">
  <animation>
   <frame tileid="5481" duration="140"/>
   <frame tileid="5518" duration="140"/>
   <frame tileid="6868" duration="140"/>
   <frame tileid="6905" duration="140"/>
  </animation>
 </tile>
 <tile id="5482">
  <animation>
   <frame tileid="5482" duration="140"/>
   <frame tileid="5519" duration="140"/>
   <frame tileid="6869" duration="140"/>
   <frame tileid="6906" duration="140"/>
  </animation>
 </tile>
 <tile id="5483">
  <animation>
   <frame tileid="5483" duration="140"/>
   <frame tileid="5520" duration="140"/>
   <frame tileid="6870" duration="140"/>
   <frame tileid="6907" duration="140"/>
  </animation>
 </tile>
 <tile id="5484">
  <animation>
   <frame tileid="5484" duration="140"/>
   <frame tileid="5521" duration="140"/>
   <frame tileid="6871" duration="140"/>
   <frame tileid="6908" duration="140"/>
  </animation>
 </tile>
 <tile id="5485">
  <animation>
   <frame tileid="5485" duration="140"/>
   <frame tileid="5522" duration="140"/>
   <frame tileid="6872" duration="140"/>
   <frame tileid="6909" duration="140"/>
  </animation>
 </tile>
 <tile id="5486">
  <animation>
   <frame tileid="5486" duration="140"/>
   <frame tileid="5523" duration="140"/>
   <frame tileid="6873" duration="140"/>
   <frame tileid="6910" duration="140"/>
  </animation>
 </tile>
 <tile id="5487">
  <animation>
   <frame tileid="5487" duration="140"/>
   <frame tileid="5524" duration="140"/>
   <frame tileid="6874" duration="140"/>
   <frame tileid="6911" duration="140"/>
  </animation>
 </tile>
 <tile id="5488">
  <animation>
   <frame tileid="5488" duration="140"/>
   <frame tileid="5525" duration="140"/>
   <frame tileid="6875" duration="140"/>
   <frame tileid="6912" duration="140"/>
  </animation>
 </tile>
 <tile id="5489">
  <animation>
   <frame tileid="5489" duration="140"/>
   <frame tileid="5526" duration="140"/>
   <frame tileid="6876" duration="140"/>
   <frame tileid="6913" duration="140"/>
  </animation>
 </tile>
 <tile id="5490">
  <animation>
   <frame tileid="5490" duration="140"/>
   <frame tileid="5527" duration="140"/>
   <frame tileid="6877" duration="140"/>
   <frame tileid="6914" duration="140"/>
  </animation>
 </tile>
 <tile id="5491">
  <animation>
   <frame tileid="5491" duration="140"/>
   <frame tileid="5528" duration="140"/>
   <frame tileid="6878" duration="140"/>
   <frame tileid="6915" duration="140"/>
  </animation>
 </tile>
 <tile id="5492">
  <animation>
   <frame tileid="5492" duration="140"/>
   <frame tileid="5529" duration="140"/>
   <frame tileid="6879" duration="140"/>
   <frame tileid="6916" duration="140"/>
  </animation>
 </tile>
 <tile id="5493">
  <animation>
   <frame tileid="5493" duration="140"/>
   <frame tileid="5530" duration="140"/>
   <frame tileid="6880" duration="140"/>
   <frame tileid="6917" duration="140"/>
  </animation>
 </tile>
 <tile id="5494">
  <animation>
   <frame tileid="5494" duration="140"/>
   <frame tileid="5531" duration="140"/>
   <frame tileid="6881" duration="140"/>
   <frame tileid="6918" duration="140"/>
  </animation>
 </tile>
 <tile id="5495">
  <animation>
   <frame tileid="5495" duration="140"/>
   <frame tileid="5532" duration="140"/>
   <frame tileid="6882" duration="140"/>
   <frame tileid="6919" duration="140"/>
  </animation>
 </tile>
 <tile id="5506">
  <animation>
   <frame tileid="5506" duration="140"/>
   <frame tileid="5543" duration="140"/>
   <frame tileid="6893" duration="140"/>
   <frame tileid="6930" duration="140"/>
  </animation>
 </tile>
 <tile id="5507">
  <animation>
   <frame tileid="5507" duration="140"/>
   <frame tileid="5544" duration="140"/>
   <frame tileid="6894" duration="140"/>
   <frame tileid="6931" duration="140"/>
  </animation>
 </tile>
 <tile id="5549">
  <animation>
   <frame tileid="5549" duration="140"/>
   <frame tileid="5586" duration="140"/>
   <frame tileid="6936" duration="140"/>
   <frame tileid="6973" duration="140"/>
  </animation>
 </tile>
 <tile id="5550">
  <animation>
   <frame tileid="5550" duration="140"/>
   <frame tileid="5587" duration="140"/>
   <frame tileid="6937" duration="140"/>
   <frame tileid="6974" duration="140"/>
  </animation>
 </tile>
 <tile id="5579">
  <animation>
   <frame tileid="5579" duration="140"/>
   <frame tileid="5616" duration="140"/>
   <frame tileid="6966" duration="140"/>
   <frame tileid="7003" duration="140"/>
  </animation>
 </tile>
 <tile id="5580">
  <animation>
   <frame tileid="5580" duration="140"/>
   <frame tileid="5617" duration="140"/>
   <frame tileid="6967" duration="140"/>
   <frame tileid="7004" duration="140"/>
  </animation>
 </tile>
 <tile id="5623">
  <animation>
   <frame tileid="5623" duration="140"/>
   <frame tileid="5660" duration="140"/>
   <frame tileid="7010" duration="140"/>
   <frame tileid="7047" duration="140"/>
  </animation>
 </tile>
 <tile id="5624">
  <animation>
   <frame tileid="5624" duration="140"/>
   <frame tileid="5661" duration="140"/>
   <frame tileid="7011" duration="140"/>
   <frame tileid="7048" duration="140"/>
  </animation>
 </tile>
 <tile id="5625">
  <animation>
   <frame tileid="5625" duration="140"/>
   <frame tileid="5662" duration="140"/>
   <frame tileid="7012" duration="140"/>
   <frame tileid="7049" duration="140"/>
  </animation>
 </tile>
 <tile id="5626">
  <animation>
   <frame tileid="5626" duration="140"/>
   <frame tileid="5663" duration="140"/>
   <frame tileid="7013" duration="140"/>
   <frame tileid="7050" duration="140"/>
  </animation>
 </tile>
 <tile id="5627">
  <animation>
   <frame tileid="5627" duration="140"/>
   <frame tileid="5664" duration="140"/>
   <frame tileid="7014" duration="140"/>
   <frame tileid="7051" duration="140"/>
  </animation>
 </tile>
 <tile id="5628">
  <animation>
   <frame tileid="5628" duration="140"/>
   <frame tileid="5665" duration="140"/>
   <frame tileid="7015" duration="140"/>
   <frame tileid="7052" duration="140"/>
  </animation>
 </tile>
 <tile id="5629">
  <animation>
   <frame tileid="5629" duration="140"/>
   <frame tileid="5666" duration="140"/>
   <frame tileid="7016" duration="140"/>
   <frame tileid="7053" duration="140"/>
  </animation>
 </tile>
 <tile id="5630">
  <animation>
   <frame tileid="5630" duration="140"/>
   <frame tileid="5667" duration="140"/>
   <frame tileid="7017" duration="140"/>
   <frame tileid="7054" duration="140"/>
  </animation>
 </tile>
 <tile id="5631">
  <animation>
   <frame tileid="5631" duration="140"/>
   <frame tileid="5668" duration="140"/>
   <frame tileid="7018" duration="140"/>
   <frame tileid="7055" duration="140"/>
  </animation>
 </tile>
 <tile id="5632">
  <animation>
   <frame tileid="5632" duration="140"/>
   <frame tileid="5669" duration="140"/>
   <frame tileid="7019" duration="140"/>
   <frame tileid="7056" duration="140"/>
  </animation>
 </tile>
 <tile id="5633">
  <animation>
   <frame tileid="5633" duration="140"/>
   <frame tileid="5670" duration="140"/>
   <frame tileid="7020" duration="140"/>
   <frame tileid="7057" duration="140"/>
  </animation>
 </tile>
 <tile id="5634">
  <animation>
   <frame tileid="5634" duration="140"/>
   <frame tileid="5671" duration="140"/>
   <frame tileid="7021" duration="140"/>
   <frame tileid="7058" duration="140"/>
  </animation>
 </tile>
 <tile id="5635">
  <animation>
   <frame tileid="5635" duration="140"/>
   <frame tileid="5672" duration="140"/>
   <frame tileid="7022" duration="140"/>
   <frame tileid="7059" duration="140"/>
  </animation>
 </tile>
 <tile id="5636">
  <animation>
   <frame tileid="5636" duration="140"/>
   <frame tileid="5673" duration="140"/>
   <frame tileid="7023" duration="140"/>
   <frame tileid="7060" duration="140"/>
  </animation>
 </tile>
 <tile id="5652">
  <animation>
   <frame tileid="5652" duration="140"/>
   <frame tileid="5689" duration="140"/>
   <frame tileid="7039" duration="140"/>
   <frame tileid="7076" duration="140"/>
  </animation>
 </tile>
 <tile id="5653">
  <animation>
   <frame tileid="5653" duration="140"/>
   <frame tileid="5690" duration="140"/>
   <frame tileid="7040" duration="140"/>
   <frame tileid="7077" duration="140"/>
  </animation>
 </tile>
 <tile id="5709">
  <animation>
   <frame tileid="5709" duration="140"/>
   <frame tileid="5746" duration="140"/>
   <frame tileid="7096" duration="140"/>
   <frame tileid="7133" duration="140"/>
  </animation>
 </tile>
 <tile id="5710">
  <animation>
   <frame tileid="5710" duration="140"/>
   <frame tileid="5747" duration="140"/>
   <frame tileid="7097" duration="140"/>
   <frame tileid="7134" duration="140"/>
  </animation>
 </tile>
 <tile id="5724">
  <animation>
   <frame tileid="5724" duration="140"/>
   <frame tileid="5761" duration="140"/>
   <frame tileid="7111" duration="140"/>
   <frame tileid="7148" duration="140"/>
  </animation>
 </tile>
 <tile id="5725">
  <animation>
   <frame tileid="5725" duration="140"/>
   <frame tileid="5762" duration="140"/>
   <frame tileid="7112" duration="140"/>
   <frame tileid="7149" duration="140"/>
  </animation>
 </tile>
 <tile id="5726">
  <animation>
   <frame tileid="5726" duration="140"/>
   <frame tileid="5763" duration="140"/>
   <frame tileid="7113" duration="140"/>
   <frame tileid="7150" duration="140"/>
  </animation>
 </tile>
 <tile id="5796">
  <animation>
   <frame tileid="5796" duration="140"/>
   <frame tileid="5833" duration="140"/>
   <frame tileid="7183" duration="140"/>
   <frame tileid="7220" duration="140"/>
  </animation>
 </tile>
 <tile id="5797">
  <animation>
   <frame tileid="5797" duration="140"/>
   <frame tileid="5834" duration="140"/>
   <frame tileid="7184" duration="140"/>
   <frame tileid="7221" duration="140"/>
  </animation>
 </tile>
 <tile id="5798">
  <animation>
   <frame tileid="5798" duration="140"/>
   <frame tileid="5835" duration="140"/>
   <frame tileid="7185" duration="140"/>
   <frame tileid="7222" duration="140"/>
  </animation>
 </tile>
 <tile id="5868">
  <animation>
   <frame tileid="5868" duration="140"/>
   <frame tileid="5905" duration="140"/>
   <frame tileid="7255" duration="140"/>
   <frame tileid="7292" duration="140"/>
  </animation>
 </tile>
 <tile id="5869">
  <animation>
   <frame tileid="5869" duration="140"/>
   <frame tileid="5906" duration="140"/>
   <frame tileid="7256" duration="140"/>
   <frame tileid="7293" duration="140"/>
  </animation>
 </tile>
 <tile id="5870">
  <animation>
   <frame tileid="5870" duration="140"/>
   <frame tileid="5907" duration="140"/>
   <frame tileid="7257" duration="140"/>
   <frame tileid="7294" duration="140"/>
  </animation>
 </tile>
 <tile id="5932">
  <animation>
   <frame tileid="5932" duration="140"/>
   <frame tileid="5969" duration="140"/>
   <frame tileid="7319" duration="140"/>
   <frame tileid="7356" duration="140"/>
  </animation>
 </tile>
 <tile id="5940">
  <animation>
   <frame tileid="5940" duration="140"/>
   <frame tileid="5977" duration="140"/>
   <frame tileid="7327" duration="140"/>
   <frame tileid="7364" duration="140"/>
  </animation>
 </tile>
 <tile id="5941">
  <animation>
   <frame tileid="5941" duration="140"/>
   <frame tileid="5978" duration="140"/>
   <frame tileid="7328" duration="140"/>
   <frame tileid="7365" duration="140"/>
  </animation>
 </tile>
 <tile id="5942">
  <animation>
   <frame tileid="5942" duration="140"/>
   <frame tileid="5979" duration="140"/>
   <frame tileid="7329" duration="140"/>
   <frame tileid="7366" duration="140"/>
  </animation>
 </tile>
 <tile id="6005">
  <animation>
   <frame tileid="6005" duration="140"/>
   <frame tileid="6042" duration="140"/>
   <frame tileid="7392" duration="140"/>
   <frame tileid="7429" duration="140"/>
  </animation>
 </tile>
 <tile id="6006">
  <animation>
   <frame tileid="6006" duration="140"/>
   <frame tileid="6043" duration="140"/>
   <frame tileid="7393" duration="140"/>
   <frame tileid="7430" duration="140"/>
  </animation>
 </tile>
 <tile id="6012">
  <animation>
   <frame tileid="6012" duration="140"/>
   <frame tileid="6049" duration="140"/>
   <frame tileid="7399" duration="140"/>
   <frame tileid="7436" duration="140"/>
  </animation>
 </tile>
 <tile id="6013">
  <animation>
   <frame tileid="6013" duration="140"/>
   <frame tileid="6050" duration="140"/>
   <frame tileid="7400" duration="140"/>
   <frame tileid="7437" duration="140"/>
  </animation>
 </tile>
 <tile id="6014">
  <animation>
   <frame tileid="6014" duration="140"/>
   <frame tileid="6051" duration="140"/>
   <frame tileid="7401" duration="140"/>
   <frame tileid="7438" duration="140"/>
  </animation>
 </tile>
 <tile id="6079">
  <animation>
   <frame tileid="6079" duration="140"/>
   <frame tileid="6116" duration="140"/>
   <frame tileid="7466" duration="140"/>
   <frame tileid="7503" duration="140"/>
  </animation>
 </tile>
 <tile id="6080">
  <animation>
   <frame tileid="6080" duration="140"/>
   <frame tileid="6117" duration="140"/>
   <frame tileid="7467" duration="140"/>
   <frame tileid="7504" duration="140"/>
  </animation>
 </tile>
 <tile id="6084">
  <animation>
   <frame tileid="6084" duration="140"/>
   <frame tileid="6121" duration="140"/>
   <frame tileid="7471" duration="140"/>
   <frame tileid="7508" duration="140"/>
  </animation>
 </tile>
 <tile id="6085">
  <animation>
   <frame tileid="6085" duration="140"/>
   <frame tileid="6122" duration="140"/>
   <frame tileid="7472" duration="140"/>
   <frame tileid="7509" duration="140"/>
  </animation>
 </tile>
 <tile id="6086">
  <animation>
   <frame tileid="6086" duration="140"/>
   <frame tileid="6123" duration="140"/>
   <frame tileid="7473" duration="140"/>
   <frame tileid="7510" duration="140"/>
  </animation>
 </tile>
 <tile id="6153">
  <animation>
   <frame tileid="6153" duration="140"/>
   <frame tileid="6190" duration="140"/>
   <frame tileid="7540" duration="140"/>
   <frame tileid="7577" duration="140"/>
  </animation>
 </tile>
 <tile id="6154">
  <animation>
   <frame tileid="6154" duration="140"/>
   <frame tileid="6191" duration="140"/>
   <frame tileid="7541" duration="140"/>
   <frame tileid="7578" duration="140"/>
  </animation>
 </tile>
 <tile id="6156">
  <animation>
   <frame tileid="6156" duration="140"/>
   <frame tileid="6193" duration="140"/>
   <frame tileid="7543" duration="140"/>
   <frame tileid="7580" duration="140"/>
  </animation>
 </tile>
 <tile id="6157">
  <animation>
   <frame tileid="6157" duration="140"/>
   <frame tileid="6194" duration="140"/>
   <frame tileid="7544" duration="140"/>
   <frame tileid="7581" duration="140"/>
  </animation>
 </tile>
 <tile id="6158">
  <animation>
   <frame tileid="6158" duration="140"/>
   <frame tileid="6195" duration="140"/>
   <frame tileid="7545" duration="140"/>
   <frame tileid="7582" duration="140"/>
  </animation>
 </tile>
 <tile id="6226">
  <animation>
   <frame tileid="6226" duration="140"/>
   <frame tileid="6263" duration="140"/>
   <frame tileid="7613" duration="140"/>
   <frame tileid="7650" duration="140"/>
  </animation>
 </tile>
 <tile id="6227">
  <animation>
   <frame tileid="6227" duration="140"/>
   <frame tileid="6264" duration="140"/>
   <frame tileid="7614" duration="140"/>
   <frame tileid="7651" duration="140"/>
  </animation>
 </tile>
 <tile id="6228">
  <animation>
   <frame tileid="6228" duration="140"/>
   <frame tileid="6265" duration="140"/>
   <frame tileid="7615" duration="140"/>
   <frame tileid="7652" duration="140"/>
  </animation>
 </tile>
 <tile id="6229">
  <animation>
   <frame tileid="6229" duration="140"/>
   <frame tileid="6266" duration="140"/>
   <frame tileid="7616" duration="140"/>
   <frame tileid="7653" duration="140"/>
  </animation>
 </tile>
 <tile id="6230">
  <animation>
   <frame tileid="6230" duration="140"/>
   <frame tileid="6267" duration="140"/>
   <frame tileid="7617" duration="140"/>
   <frame tileid="7654" duration="140"/>
  </animation>
 </tile>
 <tile id="6299">
  <animation>
   <frame tileid="6299" duration="140"/>
   <frame tileid="6336" duration="140"/>
   <frame tileid="7686" duration="140"/>
   <frame tileid="7723" duration="140"/>
  </animation>
 </tile>
 <tile id="6300">
  <animation>
   <frame tileid="6300" duration="140"/>
   <frame tileid="6337" duration="140"/>
   <frame tileid="7687" duration="140"/>
   <frame tileid="7724" duration="140"/>
  </animation>
 </tile>
 <tile id="6301">
  <animation>
   <frame tileid="6301" duration="140"/>
   <frame tileid="6338" duration="140"/>
   <frame tileid="7688" duration="140"/>
   <frame tileid="7725" duration="140"/>
  </animation>
 </tile>
 <tile id="6302">
  <animation>
   <frame tileid="6302" duration="140"/>
   <frame tileid="6339" duration="140"/>
   <frame tileid="7689" duration="140"/>
   <frame tileid="7726" duration="140"/>
  </animation>
 </tile>
 <tile id="6372">
  <animation>
   <frame tileid="6372" duration="140"/>
   <frame tileid="6409" duration="140"/>
   <frame tileid="7759" duration="140"/>
   <frame tileid="7796" duration="140"/>
  </animation>
 </tile>
 <tile id="6373">
  <animation>
   <frame tileid="6373" duration="140"/>
   <frame tileid="6410" duration="140"/>
   <frame tileid="7760" duration="140"/>
   <frame tileid="7797" duration="140"/>
  </animation>
 </tile>
 <tile id="6374">
  <animation>
   <frame tileid="6374" duration="140"/>
   <frame tileid="6411" duration="140"/>
   <frame tileid="7761" duration="140"/>
   <frame tileid="7798" duration="140"/>
  </animation>
 </tile>
 <tile id="6375">
  <animation>
   <frame tileid="6375" duration="140"/>
   <frame tileid="6412" duration="140"/>
   <frame tileid="7762" duration="140"/>
   <frame tileid="7799" duration="140"/>
  </animation>
 </tile>
 <tile id="6445">
  <animation>
   <frame tileid="6445" duration="140"/>
   <frame tileid="6482" duration="140"/>
   <frame tileid="7832" duration="140"/>
   <frame tileid="7869" duration="140"/>
  </animation>
 </tile>
 <tile id="6446">
  <animation>
   <frame tileid="6446" duration="140"/>
   <frame tileid="6483" duration="140"/>
   <frame tileid="7833" duration="140"/>
   <frame tileid="7870" duration="140"/>
  </animation>
 </tile>
 <tile id="6447">
  <animation>
   <frame tileid="6447" duration="140"/>
   <frame tileid="6484" duration="140"/>
   <frame tileid="7834" duration="140"/>
   <frame tileid="7871" duration="140"/>
  </animation>
 </tile>
 <tile id="6448">
  <animation>
   <frame tileid="6448" duration="140"/>
   <frame tileid="6485" duration="140"/>
   <frame tileid="7835" duration="140"/>
   <frame tileid="7872" duration="140"/>
  </animation>
 </tile>
 <tile id="7958">
  <animation>
   <frame tileid="7958" duration="140"/>
   <frame tileid="7984" duration="140"/>
   <frame tileid="9345" duration="140"/>
   <frame tileid="9371" duration="140"/>
  </animation>
 </tile>
 <tile id="7959">
  <animation>
   <frame tileid="7959" duration="140"/>
   <frame tileid="7985" duration="140"/>
   <frame tileid="9346" duration="140"/>
   <frame tileid="9372" duration="140"/>
  </animation>
 </tile>
 <tile id="8031">
  <animation>
   <frame tileid="8031" duration="140"/>
   <frame tileid="8057" duration="140"/>
   <frame tileid="9418" duration="140"/>
   <frame tileid="9444" duration="140"/>
  </animation>
 </tile>
 <tile id="8032">
  <animation>
   <frame tileid="8032" duration="140"/>
   <frame tileid="8058" duration="140"/>
   <frame tileid="9419" duration="140"/>
   <frame tileid="9445" duration="140"/>
  </animation>
 </tile>
 <tile id="8104">
  <animation>
   <frame tileid="8104" duration="140"/>
   <frame tileid="8130" duration="140"/>
   <frame tileid="9491" duration="140"/>
   <frame tileid="9517" duration="140"/>
  </animation>
 </tile>
 <tile id="8105">
  <animation>
   <frame tileid="8105" duration="140"/>
   <frame tileid="8131" duration="140"/>
   <frame tileid="9492" duration="140"/>
   <frame tileid="9518" duration="140"/>
  </animation>
 </tile>
 <tile id="8177">
  <animation>
   <frame tileid="8177" duration="140"/>
   <frame tileid="8203" duration="140"/>
   <frame tileid="9564" duration="140"/>
   <frame tileid="9590" duration="140"/>
  </animation>
 </tile>
 <tile id="8178">
  <animation>
   <frame tileid="8178" duration="140"/>
   <frame tileid="8204" duration="140"/>
   <frame tileid="9565" duration="140"/>
   <frame tileid="9591" duration="140"/>
  </animation>
 </tile>
 <tile id="8250">
  <animation>
   <frame tileid="8250" duration="140"/>
   <frame tileid="8276" duration="140"/>
   <frame tileid="9637" duration="140"/>
   <frame tileid="9663" duration="140"/>
  </animation>
 </tile>
 <tile id="8251">
  <animation>
   <frame tileid="8251" duration="140"/>
   <frame tileid="8277" duration="140"/>
   <frame tileid="9638" duration="140"/>
   <frame tileid="9664" duration="140"/>
  </animation>
 </tile>
 <tile id="8323">
  <animation>
   <frame tileid="8323" duration="140"/>
   <frame tileid="8349" duration="140"/>
   <frame tileid="9710" duration="140"/>
   <frame tileid="9736" duration="140"/>
  </animation>
 </tile>
 <tile id="8324">
  <animation>
   <frame tileid="8324" duration="140"/>
   <frame tileid="8350" duration="140"/>
   <frame tileid="9711" duration="140"/>
   <frame tileid="9737" duration="140"/>
  </animation>
 </tile>
 <tile id="8396">
  <animation>
   <frame tileid="8396" duration="140"/>
   <frame tileid="8422" duration="140"/>
   <frame tileid="9783" duration="140"/>
   <frame tileid="9809" duration="140"/>
  </animation>
 </tile>
 <tile id="8397">
  <animation>
   <frame tileid="8397" duration="140"/>
   <frame tileid="8423" duration="140"/>
   <frame tileid="9784" duration="140"/>
   <frame tileid="9810" duration="140"/>
  </animation>
 </tile>
 <tile id="8469">
  <animation>
   <frame tileid="8469" duration="140"/>
   <frame tileid="8495" duration="140"/>
   <frame tileid="9856" duration="140"/>
   <frame tileid="9882" duration="140"/>
  </animation>
 </tile>
 <tile id="8470">
  <animation>
   <frame tileid="8470" duration="140"/>
   <frame tileid="8496" duration="140"/>
   <frame tileid="9857" duration="140"/>
   <frame tileid="9883" duration="140"/>
  </animation>
 </tile>
 <tile id="8542">
  <animation>
   <frame tileid="8542" duration="140"/>
   <frame tileid="8568" duration="140"/>
   <frame tileid="9929" duration="140"/>
   <frame tileid="9955" duration="140"/>
  </animation>
 </tile>
 <tile id="8543">
  <animation>
   <frame tileid="8543" duration="140"/>
   <frame tileid="8569" duration="140"/>
   <frame tileid="9930" duration="140"/>
   <frame tileid="9956" duration="140"/>
  </animation>
 </tile>
 <tile id="8615">
  <animation>
   <frame tileid="8615" duration="140"/>
   <frame tileid="8641" duration="140"/>
   <frame tileid="10002" duration="140"/>
   <frame tileid="10028" duration="140"/>
  </animation>
 </tile>
 <tile id="8616">
  <animation>
   <frame tileid="8616" duration="140"/>
   <frame tileid="8642" duration="140"/>
   <frame tileid="10003" duration="140"/>
   <frame tileid="10029" duration="140"/>
  </animation>
 </tile>
 <tile id="8689">
  <animation>
   <frame tileid="8689" duration="140"/>
   <frame tileid="8715" duration="140"/>
   <frame tileid="10076" duration="140"/>
   <frame tileid="10102" duration="140"/>
  </animation>
 </tile>
 <tile id="8762">
  <animation>
   <frame tileid="8762" duration="140"/>
   <frame tileid="8788" duration="140"/>
   <frame tileid="10149" duration="140"/>
   <frame tileid="10175" duration="140"/>
  </animation>
 </tile>
 <tile id="8763">
  <animation>
   <frame tileid="8763" duration="140"/>
   <frame tileid="8789" duration="140"/>
   <frame tileid="10150" duration="140"/>
   <frame tileid="10176" duration="140"/>
  </animation>
 </tile>
 <tile id="8783">
  <animation>
   <frame tileid="8783" duration="140"/>
   <frame tileid="8809" duration="140"/>
   <frame tileid="10170" duration="140"/>
   <frame tileid="10196" duration="140"/>
  </animation>
 </tile>
 <tile id="8784">
  <animation>
   <frame tileid="8784" duration="140"/>
   <frame tileid="8810" duration="140"/>
   <frame tileid="10171" duration="140"/>
   <frame tileid="10197" duration="140"/>
  </animation>
 </tile>
 <tile id="8836">
  <animation>
   <frame tileid="8836" duration="140"/>
   <frame tileid="8862" duration="140"/>
   <frame tileid="10223" duration="140"/>
   <frame tileid="10249" duration="140"/>
  </animation>
 </tile>
 <tile id="8837">
  <animation>
   <frame tileid="8837" duration="140"/>
   <frame tileid="8863" duration="140"/>
   <frame tileid="10224" duration="140"/>
   <frame tileid="10250" duration="140"/>
  </animation>
 </tile>
 <tile id="8855">
  <animation>
   <frame tileid="8855" duration="140"/>
   <frame tileid="8881" duration="140"/>
   <frame tileid="10242" duration="140"/>
   <frame tileid="10268" duration="140"/>
  </animation>
 </tile>
 <tile id="8856">
  <animation>
   <frame tileid="8856" duration="140"/>
   <frame tileid="8882" duration="140"/>
   <frame tileid="10243" duration="140"/>
   <frame tileid="10269" duration="140"/>
  </animation>
 </tile>
 <tile id="8857">
  <animation>
   <frame tileid="8857" duration="140"/>
   <frame tileid="8883" duration="140"/>
   <frame tileid="10244" duration="140"/>
   <frame tileid="10270" duration="140"/>
  </animation>
 </tile>
 <tile id="8910">
  <animation>
   <frame tileid="8910" duration="140"/>
   <frame tileid="8936" duration="140"/>
   <frame tileid="10297" duration="140"/>
   <frame tileid="10323" duration="140"/>
  </animation>
 </tile>
 <tile id="8911">
  <animation>
   <frame tileid="8911" duration="140"/>
   <frame tileid="8937" duration="140"/>
   <frame tileid="10298" duration="140"/>
   <frame tileid="10324" duration="140"/>
  </animation>
 </tile>
 <tile id="8927">
  <animation>
   <frame tileid="8927" duration="140"/>
   <frame tileid="8953" duration="140"/>
   <frame tileid="10314" duration="140"/>
   <frame tileid="10340" duration="140"/>
  </animation>
 </tile>
 <tile id="8928">
  <animation>
   <frame tileid="8928" duration="140"/>
   <frame tileid="8954" duration="140"/>
   <frame tileid="10315" duration="140"/>
   <frame tileid="10341" duration="140"/>
  </animation>
 </tile>
 <tile id="8929">
  <animation>
   <frame tileid="8929" duration="140"/>
   <frame tileid="8955" duration="140"/>
   <frame tileid="10316" duration="140"/>
   <frame tileid="10342" duration="140"/>
  </animation>
 </tile>
 <tile id="8984">
  <animation>
   <frame tileid="8984" duration="140"/>
   <frame tileid="9010" duration="140"/>
   <frame tileid="10371" duration="140"/>
   <frame tileid="10397" duration="140"/>
  </animation>
 </tile>
 <tile id="8985">
  <animation>
   <frame tileid="8985" duration="140"/>
   <frame tileid="9011" duration="140"/>
   <frame tileid="10372" duration="140"/>
   <frame tileid="10398" duration="140"/>
  </animation>
 </tile>
 <tile id="8986">
  <animation>
   <frame tileid="8986" duration="140"/>
   <frame tileid="9012" duration="140"/>
   <frame tileid="10373" duration="140"/>
   <frame tileid="10399" duration="140"/>
  </animation>
 </tile>
 <tile id="8987">
  <animation>
   <frame tileid="8987" duration="140"/>
   <frame tileid="9013" duration="140"/>
   <frame tileid="10374" duration="140"/>
   <frame tileid="10400" duration="140"/>
  </animation>
 </tile>
 <tile id="8988">
  <animation>
   <frame tileid="8988" duration="140"/>
   <frame tileid="9014" duration="140"/>
   <frame tileid="10375" duration="140"/>
   <frame tileid="10401" duration="140"/>
  </animation>
 </tile>
 <tile id="8989">
  <animation>
   <frame tileid="8989" duration="140"/>
   <frame tileid="9015" duration="140"/>
   <frame tileid="10376" duration="140"/>
   <frame tileid="10402" duration="140"/>
  </animation>
 </tile>
 <tile id="8990">
  <animation>
   <frame tileid="8990" duration="140"/>
   <frame tileid="9016" duration="140"/>
   <frame tileid="10377" duration="140"/>
   <frame tileid="10403" duration="140"/>
  </animation>
 </tile>
 <tile id="8991">
  <animation>
   <frame tileid="8991" duration="140"/>
   <frame tileid="9017" duration="140"/>
   <frame tileid="10378" duration="140"/>
   <frame tileid="10404" duration="140"/>
  </animation>
 </tile>
 <tile id="8992">
  <animation>
   <frame tileid="8992" duration="140"/>
   <frame tileid="9018" duration="140"/>
   <frame tileid="10379" duration="140"/>
   <frame tileid="10405" duration="140"/>
  </animation>
 </tile>
 <tile id="8993">
  <animation>
   <frame tileid="8993" duration="140"/>
   <frame tileid="9019" duration="140"/>
   <frame tileid="10380" duration="140"/>
   <frame tileid="10406" duration="140"/>
  </animation>
 </tile>
 <tile id="8994">
  <animation>
   <frame tileid="8994" duration="140"/>
   <frame tileid="9020" duration="140"/>
   <frame tileid="10381" duration="140"/>
   <frame tileid="10407" duration="140"/>
  </animation>
 </tile>
 <tile id="8995">
  <animation>
   <frame tileid="8995" duration="140"/>
   <frame tileid="9021" duration="140"/>
   <frame tileid="10382" duration="140"/>
   <frame tileid="10408" duration="140"/>
  </animation>
 </tile>
 <tile id="8996">
  <animation>
   <frame tileid="8996" duration="140"/>
   <frame tileid="9022" duration="140"/>
   <frame tileid="10383" duration="140"/>
   <frame tileid="10409" duration="140"/>
  </animation>
 </tile>
 <tile id="8997">
  <animation>
   <frame tileid="8997" duration="140"/>
   <frame tileid="9023" duration="140"/>
   <frame tileid="10384" duration="140"/>
   <frame tileid="10410" duration="140"/>
  </animation>
 </tile>
 <tile id="8998">
  <animation>
   <frame tileid="8998" duration="140"/>
   <frame tileid="9024" duration="140"/>
   <frame tileid="10385" duration="140"/>
   <frame tileid="10411" duration="140"/>
  </animation>
 </tile>
 <tile id="8999">
  <animation>
   <frame tileid="8999" duration="140"/>
   <frame tileid="9025" duration="140"/>
   <frame tileid="10386" duration="140"/>
   <frame tileid="10412" duration="140"/>
  </animation>
 </tile>
 <tile id="9000">
  <animation>
   <frame tileid="9000" duration="140"/>
   <frame tileid="9026" duration="140"/>
   <frame tileid="10387" duration="140"/>
   <frame tileid="10413" duration="140"/>
  </animation>
 </tile>
 <tile id="9001">
  <animation>
   <frame tileid="9001" duration="140"/>
   <frame tileid="9027" duration="140"/>
   <frame tileid="10388" duration="140"/>
   <frame tileid="10414" duration="140"/>
  </animation>
 </tile>
 <tile id="9058">
  <animation>
   <frame tileid="9058" duration="140"/>
   <frame tileid="9084" duration="140"/>
   <frame tileid="10445" duration="140"/>
   <frame tileid="10471" duration="140"/>
  </animation>
 </tile>
 <tile id="9059">
  <animation>
   <frame tileid="9059" duration="140"/>
   <frame tileid="9085" duration="140"/>
   <frame tileid="10446" duration="140"/>
   <frame tileid="10472" duration="140"/>
  </animation>
 </tile>
 <tile id="9060">
  <animation>
   <frame tileid="9060" duration="140"/>
   <frame tileid="9086" duration="140"/>
   <frame tileid="10447" duration="140"/>
   <frame tileid="10473" duration="140"/>
  </animation>
 </tile>
 <tile id="9061">
  <animation>
   <frame tileid="9061" duration="140"/>
   <frame tileid="9087" duration="140"/>
   <frame tileid="10448" duration="140"/>
   <frame tileid="10474" duration="140"/>
  </animation>
 </tile>
 <tile id="9062">
  <animation>
   <frame tileid="9062" duration="140"/>
   <frame tileid="9088" duration="140"/>
   <frame tileid="10449" duration="140"/>
   <frame tileid="10475" duration="140"/>
  </animation>
 </tile>
 <tile id="9063">
  <animation>
   <frame tileid="9063" duration="140"/>
   <frame tileid="9089" duration="140"/>
   <frame tileid="10450" duration="140"/>
   <frame tileid="10476" duration="140"/>
  </animation>
 </tile>
 <tile id="9064">
  <animation>
   <frame tileid="9064" duration="140"/>
   <frame tileid="9090" duration="140"/>
   <frame tileid="10451" duration="140"/>
   <frame tileid="10477" duration="140"/>
  </animation>
 </tile>
 <tile id="9065">
  <animation>
   <frame tileid="9065" duration="140"/>
   <frame tileid="9091" duration="140"/>
   <frame tileid="10452" duration="140"/>
   <frame tileid="10478" duration="140"/>
  </animation>
 </tile>
 <tile id="9066">
  <animation>
   <frame tileid="9066" duration="140"/>
   <frame tileid="9092" duration="140"/>
   <frame tileid="10453" duration="140"/>
   <frame tileid="10479" duration="140"/>
  </animation>
 </tile>
 <tile id="9067">
  <animation>
   <frame tileid="9067" duration="140"/>
   <frame tileid="9093" duration="140"/>
   <frame tileid="10454" duration="140"/>
   <frame tileid="10480" duration="140"/>
  </animation>
 </tile>
 <tile id="9068">
  <animation>
   <frame tileid="9068" duration="140"/>
   <frame tileid="9094" duration="140"/>
   <frame tileid="10455" duration="140"/>
   <frame tileid="10481" duration="140"/>
  </animation>
 </tile>
 <tile id="9069">
  <animation>
   <frame tileid="9069" duration="140"/>
   <frame tileid="9095" duration="140"/>
   <frame tileid="10456" duration="140"/>
   <frame tileid="10482" duration="140"/>
  </animation>
 </tile>
 <tile id="9070">
  <animation>
   <frame tileid="9070" duration="140"/>
   <frame tileid="9096" duration="140"/>
   <frame tileid="10457" duration="140"/>
   <frame tileid="10483" duration="140"/>
  </animation>
 </tile>
 <tile id="9071">
  <animation>
   <frame tileid="9071" duration="140"/>
   <frame tileid="9097" duration="140"/>
   <frame tileid="10458" duration="140"/>
   <frame tileid="10484" duration="140"/>
  </animation>
 </tile>
 <tile id="9072">
  <animation>
   <frame tileid="9072" duration="140"/>
   <frame tileid="9098" duration="140"/>
   <frame tileid="10459" duration="140"/>
   <frame tileid="10485" duration="140"/>
  </animation>
 </tile>
 <tile id="9073">
  <animation>
   <frame tileid="9073" duration="140"/>
   <frame tileid="9099" duration="140"/>
   <frame tileid="10460" duration="140"/>
   <frame tileid="10486" duration="140"/>
  </animation>
 </tile>
</tileset>
