<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest hemside bunting" tilewidth="8" tileheight="8" tilecount="3840" columns="80">
 <image source="../../../charset/level/forest/hemside-bunting.png" width="640" height="384"/>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="220"/>
   <frame tileid="3520" duration="220"/>
   <frame tileid="3521" duration="220"/>
   <frame tileid="3520" duration="220"/>
  </animation>
 </tile>
 <tile id="223">
  <animation>
   <frame tileid="223" duration="220"/>
   <frame tileid="3522" duration="220"/>
   <frame tileid="3523" duration="220"/>
   <frame tileid="3522" duration="220"/>
  </animation>
 </tile>
 <tile id="256">
  <animation>
   <frame tileid="256" duration="220"/>
   <frame tileid="3524" duration="220"/>
   <frame tileid="256" duration="220"/>
   <frame tileid="3525" duration="220"/>
  </animation>
 </tile>
 <tile id="257">
  <animation>
   <frame tileid="257" duration="220"/>
   <frame tileid="3526" duration="220"/>
   <frame tileid="3527" duration="220"/>
   <frame tileid="3526" duration="220"/>
  </animation>
 </tile>
 <tile id="303">
  <animation>
   <frame tileid="303" duration="220"/>
   <frame tileid="3528" duration="220"/>
   <frame tileid="3529" duration="220"/>
   <frame tileid="3528" duration="220"/>
  </animation>
 </tile>
 <tile id="304">
  <animation>
   <frame tileid="304" duration="220"/>
   <frame tileid="3530" duration="220"/>
   <frame tileid="3531" duration="220"/>
   <frame tileid="3531" duration="220"/>
  </animation>
 </tile>
 <tile id="335">
  <animation>
   <frame tileid="335" duration="220"/>
   <frame tileid="3532" duration="220"/>
   <frame tileid="3533" duration="220"/>
   <frame tileid="3534" duration="220"/>
  </animation>
 </tile>
 <tile id="336">
  <animation>
   <frame tileid="336" duration="220"/>
   <frame tileid="3535" duration="220"/>
   <frame tileid="336" duration="220"/>
   <frame tileid="3536" duration="220"/>
  </animation>
 </tile>
 <tile id="384">
  <animation>
   <frame tileid="384" duration="220"/>
   <frame tileid="3537" duration="220"/>
   <frame tileid="384" duration="220"/>
   <frame tileid="3538" duration="220"/>
  </animation>
 </tile>
 <tile id="385">
  <animation>
   <frame tileid="385" duration="220"/>
   <frame tileid="3539" duration="220"/>
   <frame tileid="385" duration="220"/>
   <frame tileid="3540" duration="220"/>
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="220"/>
   <frame tileid="3541" duration="220"/>
   <frame tileid="3542" duration="220"/>
   <frame tileid="3543" duration="220"/>
  </animation>
 </tile>
 <tile id="415">
  <animation>
   <frame tileid="415" duration="220"/>
   <frame tileid="3544" duration="220"/>
   <frame tileid="3545" duration="220"/>
   <frame tileid="3544" duration="220"/>
  </animation>
 </tile>
 <tile id="465">
  <animation>
   <frame tileid="465" duration="220"/>
   <frame tileid="3546" duration="220"/>
   <frame tileid="3547" duration="220"/>
   <frame tileid="3546" duration="220"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="220"/>
   <frame tileid="3548" duration="220"/>
   <frame tileid="3549" duration="220"/>
   <frame tileid="3548" duration="220"/>
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="220"/>
   <frame tileid="3550" duration="220"/>
   <frame tileid="3551" duration="220"/>
   <frame tileid="3550" duration="220"/>
  </animation>
 </tile>
 <tile id="493">
  <animation>
   <frame tileid="493" duration="220"/>
   <frame tileid="3552" duration="220"/>
   <frame tileid="3553" duration="220"/>
   <frame tileid="3554" duration="220"/>
  </animation>
 </tile>
 <tile id="494">
  <animation>
   <frame tileid="494" duration="220"/>
   <frame tileid="3555" duration="220"/>
   <frame tileid="494" duration="220"/>
   <frame tileid="3556" duration="220"/>
  </animation>
 </tile>
 <tile id="545">
  <animation>
   <frame tileid="545" duration="220"/>
   <frame tileid="545" duration="220"/>
   <frame tileid="3557" duration="220"/>
   <frame tileid="545" duration="220"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="220"/>
   <frame tileid="3558" duration="220"/>
   <frame tileid="3559" duration="220"/>
   <frame tileid="3560" duration="220"/>
  </animation>
 </tile>
 <tile id="547">
  <animation>
   <frame tileid="547" duration="220"/>
   <frame tileid="3561" duration="220"/>
   <frame tileid="547" duration="220"/>
   <frame tileid="3562" duration="220"/>
  </animation>
 </tile>
 <tile id="570">
  <animation>
   <frame tileid="570" duration="220"/>
   <frame tileid="570" duration="220"/>
   <frame tileid="3563" duration="220"/>
   <frame tileid="570" duration="220"/>
  </animation>
 </tile>
 <tile id="571">
  <animation>
   <frame tileid="571" duration="220"/>
   <frame tileid="3564" duration="220"/>
   <frame tileid="571" duration="220"/>
   <frame tileid="3565" duration="220"/>
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="220"/>
   <frame tileid="3566" duration="220"/>
   <frame tileid="3567" duration="220"/>
   <frame tileid="3566" duration="220"/>
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="220"/>
   <frame tileid="3568" duration="220"/>
   <frame tileid="3569" duration="220"/>
   <frame tileid="3570" duration="220"/>
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="220"/>
   <frame tileid="3571" duration="220"/>
   <frame tileid="3572" duration="220"/>
   <frame tileid="3571" duration="220"/>
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="629" duration="220"/>
   <frame tileid="629" duration="220"/>
   <frame tileid="629" duration="220"/>
   <frame tileid="3573" duration="220"/>
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="648" duration="220"/>
   <frame tileid="3574" duration="220"/>
   <frame tileid="3575" duration="220"/>
   <frame tileid="3575" duration="220"/>
  </animation>
 </tile>
 <tile id="649">
  <animation>
   <frame tileid="649" duration="220"/>
   <frame tileid="3576" duration="220"/>
   <frame tileid="3577" duration="220"/>
   <frame tileid="3578" duration="220"/>
  </animation>
 </tile>
 <tile id="650">
  <animation>
   <frame tileid="650" duration="220"/>
   <frame tileid="3579" duration="220"/>
   <frame tileid="3580" duration="220"/>
   <frame tileid="3579" duration="220"/>
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="220"/>
   <frame tileid="3581" duration="220"/>
   <frame tileid="651" duration="220"/>
   <frame tileid="3582" duration="220"/>
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="220"/>
   <frame tileid="3583" duration="220"/>
   <frame tileid="3584" duration="220"/>
   <frame tileid="3583" duration="220"/>
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="709" duration="220"/>
   <frame tileid="3585" duration="220"/>
   <frame tileid="709" duration="220"/>
   <frame tileid="3586" duration="220"/>
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="710" duration="220"/>
   <frame tileid="3587" duration="220"/>
   <frame tileid="3588" duration="220"/>
   <frame tileid="3587" duration="220"/>
  </animation>
 </tile>
 <tile id="726">
  <animation>
   <frame tileid="726" duration="220"/>
   <frame tileid="3589" duration="220"/>
   <frame tileid="726" duration="220"/>
   <frame tileid="3590" duration="220"/>
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="220"/>
   <frame tileid="3591" duration="220"/>
   <frame tileid="3592" duration="220"/>
   <frame tileid="3593" duration="220"/>
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="728" duration="220"/>
   <frame tileid="3594" duration="220"/>
   <frame tileid="3595" duration="220"/>
   <frame tileid="3596" duration="220"/>
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="729" duration="220"/>
   <frame tileid="3597" duration="220"/>
   <frame tileid="729" duration="220"/>
   <frame tileid="3598" duration="220"/>
  </animation>
 </tile>
 <tile id="790">
  <animation>
   <frame tileid="790" duration="220"/>
   <frame tileid="3599" duration="220"/>
   <frame tileid="3600" duration="220"/>
   <frame tileid="3599" duration="220"/>
  </animation>
 </tile>
 <tile id="791">
  <animation>
   <frame tileid="791" duration="220"/>
   <frame tileid="3601" duration="220"/>
   <frame tileid="3602" duration="220"/>
   <frame tileid="3603" duration="220"/>
  </animation>
 </tile>
 <tile id="792">
  <animation>
   <frame tileid="792" duration="220"/>
   <frame tileid="3604" duration="220"/>
   <frame tileid="792" duration="220"/>
   <frame tileid="3605" duration="220"/>
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="220"/>
   <frame tileid="3606" duration="220"/>
   <frame tileid="806" duration="220"/>
   <frame tileid="3607" duration="220"/>
  </animation>
 </tile>
 <tile id="807">
  <animation>
   <frame tileid="807" duration="220"/>
   <frame tileid="3555" duration="220"/>
   <frame tileid="807" duration="220"/>
   <frame tileid="807" duration="220"/>
  </animation>
 </tile>
 <tile id="871">
  <animation>
   <frame tileid="871" duration="220"/>
   <frame tileid="3608" duration="220"/>
   <frame tileid="871" duration="220"/>
   <frame tileid="3609" duration="220"/>
  </animation>
 </tile>
 <tile id="872">
  <animation>
   <frame tileid="872" duration="220"/>
   <frame tileid="872" duration="220"/>
   <frame tileid="872" duration="220"/>
   <frame tileid="3555" duration="220"/>
  </animation>
 </tile>
 <tile id="1140">
  <animation>
   <frame tileid="1140" duration="220"/>
   <frame tileid="1140" duration="220"/>
   <frame tileid="3610" duration="220"/>
   <frame tileid="1140" duration="220"/>
  </animation>
 </tile>
 <tile id="1141">
  <animation>
   <frame tileid="1141" duration="220"/>
   <frame tileid="3611" duration="220"/>
   <frame tileid="3612" duration="220"/>
   <frame tileid="3611" duration="220"/>
  </animation>
 </tile>
 <tile id="1142">
  <animation>
   <frame tileid="1142" duration="220"/>
   <frame tileid="3613" duration="220"/>
   <frame tileid="1142" duration="220"/>
   <frame tileid="3614" duration="220"/>
  </animation>
 </tile>
 <tile id="1221">
  <animation>
   <frame tileid="1221" duration="220"/>
   <frame tileid="3615" duration="220"/>
   <frame tileid="3616" duration="220"/>
   <frame tileid="3615" duration="220"/>
  </animation>
 </tile>
 <tile id="1222">
  <animation>
   <frame tileid="1222" duration="220"/>
   <frame tileid="3617" duration="220"/>
   <frame tileid="1222" duration="220"/>
   <frame tileid="3618" duration="220"/>
  </animation>
 </tile>
 <tile id="1223">
  <animation>
   <frame tileid="1223" duration="220"/>
   <frame tileid="3619" duration="220"/>
   <frame tileid="3620" duration="220"/>
   <frame tileid="3619" duration="220"/>
  </animation>
 </tile>
 <tile id="1224">
  <animation>
   <frame tileid="1224" duration="220"/>
   <frame tileid="3621" duration="220"/>
   <frame tileid="3622" duration="220"/>
   <frame tileid="1224" duration="220"/>
  </animation>
 </tile>
 <tile id="1303">
  <animation>
   <frame tileid="1303" duration="220"/>
   <frame tileid="3623" duration="220"/>
   <frame tileid="3624" duration="220"/>
   <frame tileid="3623" duration="220"/>
  </animation>
 </tile>
 <tile id="1304">
  <animation>
   <frame tileid="1304" duration="220"/>
   <frame tileid="3625" duration="220"/>
   <frame tileid="1304" duration="220"/>
   <frame tileid="3626" duration="220"/>
  </animation>
 </tile>
 <tile id="1305">
  <animation>
   <frame tileid="1305" duration="220"/>
   <frame tileid="3627" duration="220"/>
   <frame tileid="3628" duration="220"/>
   <frame tileid="3629" duration="220"/>
  </animation>
 </tile>
 <tile id="1306">
  <animation>
   <frame tileid="1306" duration="220"/>
   <frame tileid="3630" duration="220"/>
   <frame tileid="3631" duration="220"/>
   <frame tileid="3632" duration="220"/>
  </animation>
 </tile>
 <tile id="1307">
  <animation>
   <frame tileid="1307" duration="220"/>
   <frame tileid="3633" duration="220"/>
   <frame tileid="3634" duration="220"/>
   <frame tileid="1307" duration="220"/>
  </animation>
 </tile>
 <tile id="1331">
  <animation>
   <frame tileid="1331" duration="220"/>
   <frame tileid="3635" duration="220"/>
   <frame tileid="3636" duration="220"/>
   <frame tileid="3637" duration="220"/>
  </animation>
 </tile>
 <tile id="1332">
  <animation>
   <frame tileid="1332" duration="220"/>
   <frame tileid="3638" duration="220"/>
   <frame tileid="1332" duration="220"/>
   <frame tileid="3639" duration="220"/>
  </animation>
 </tile>
 <tile id="1339">
  <animation>
   <frame tileid="1339" duration="220"/>
   <frame tileid="3640" duration="220"/>
   <frame tileid="3641" duration="220"/>
   <frame tileid="3640" duration="220"/>
  </animation>
 </tile>
 <tile id="1340">
  <animation>
   <frame tileid="1340" duration="220"/>
   <frame tileid="1340" duration="220"/>
   <frame tileid="1340" duration="220"/>
   <frame tileid="3642" duration="220"/>
  </animation>
 </tile>
 <tile id="1385">
  <animation>
   <frame tileid="1385" duration="220"/>
   <frame tileid="3643" duration="220"/>
   <frame tileid="3644" duration="220"/>
   <frame tileid="3643" duration="220"/>
  </animation>
 </tile>
 <tile id="1386">
  <animation>
   <frame tileid="1386" duration="220"/>
   <frame tileid="3645" duration="220"/>
   <frame tileid="3646" duration="220"/>
   <frame tileid="3647" duration="220"/>
  </animation>
 </tile>
 <tile id="1387">
  <animation>
   <frame tileid="1387" duration="220"/>
   <frame tileid="3648" duration="220"/>
   <frame tileid="3649" duration="220"/>
   <frame tileid="3650" duration="220"/>
  </animation>
 </tile>
 <tile id="1388">
  <animation>
   <frame tileid="1388" duration="220"/>
   <frame tileid="3651" duration="220"/>
   <frame tileid="3652" duration="220"/>
   <frame tileid="3653" duration="220"/>
  </animation>
 </tile>
 <tile id="1389">
  <animation>
   <frame tileid="1389" duration="220"/>
   <frame tileid="3654" duration="220"/>
   <frame tileid="1389" duration="220"/>
   <frame tileid="3655" duration="220"/>
  </animation>
 </tile>
 <tile id="1390">
  <animation>
   <frame tileid="1390" duration="220"/>
   <frame tileid="3656" duration="220"/>
   <frame tileid="3657" duration="220"/>
   <frame tileid="3656" duration="220"/>
  </animation>
 </tile>
 <tile id="1391">
  <animation>
   <frame tileid="1391" duration="220"/>
   <frame tileid="3658" duration="220"/>
   <frame tileid="1391" duration="220"/>
   <frame tileid="3659" duration="220"/>
  </animation>
 </tile>
 <tile id="1392">
  <animation>
   <frame tileid="1392" duration="220"/>
   <frame tileid="3660" duration="220"/>
   <frame tileid="3661" duration="220"/>
   <frame tileid="3662" duration="220"/>
  </animation>
 </tile>
 <tile id="1393">
  <animation>
   <frame tileid="1393" duration="220"/>
   <frame tileid="3663" duration="220"/>
   <frame tileid="3664" duration="220"/>
   <frame tileid="3665" duration="220"/>
  </animation>
 </tile>
 <tile id="1408">
  <animation>
   <frame tileid="1408" duration="220"/>
   <frame tileid="1408" duration="220"/>
   <frame tileid="3666" duration="220"/>
   <frame tileid="1408" duration="220"/>
  </animation>
 </tile>
 <tile id="1409">
  <animation>
   <frame tileid="1409" duration="220"/>
   <frame tileid="3667" duration="220"/>
   <frame tileid="1409" duration="220"/>
   <frame tileid="3668" duration="220"/>
  </animation>
 </tile>
 <tile id="1410">
  <animation>
   <frame tileid="1410" duration="220"/>
   <frame tileid="3669" duration="220"/>
   <frame tileid="3670" duration="220"/>
   <frame tileid="3671" duration="220"/>
  </animation>
 </tile>
 <tile id="1411">
  <animation>
   <frame tileid="1411" duration="220"/>
   <frame tileid="3672" duration="220"/>
   <frame tileid="3673" duration="220"/>
   <frame tileid="3674" duration="220"/>
  </animation>
 </tile>
 <tile id="1412">
  <animation>
   <frame tileid="1412" duration="220"/>
   <frame tileid="3675" duration="220"/>
   <frame tileid="1412" duration="220"/>
   <frame tileid="3609" duration="220"/>
  </animation>
 </tile>
 <tile id="1419">
  <animation>
   <frame tileid="1419" duration="220"/>
   <frame tileid="3676" duration="220"/>
   <frame tileid="3677" duration="220"/>
   <frame tileid="3676" duration="220"/>
  </animation>
 </tile>
 <tile id="1420">
  <animation>
   <frame tileid="1420" duration="220"/>
   <frame tileid="3678" duration="220"/>
   <frame tileid="1420" duration="220"/>
   <frame tileid="3679" duration="220"/>
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="220"/>
   <frame tileid="3680" duration="220"/>
   <frame tileid="3681" duration="220"/>
   <frame tileid="3682" duration="220"/>
  </animation>
 </tile>
 <tile id="1422">
  <animation>
   <frame tileid="1422" duration="220"/>
   <frame tileid="3683" duration="220"/>
   <frame tileid="3684" duration="220"/>
   <frame tileid="3685" duration="220"/>
  </animation>
 </tile>
 <tile id="1423">
  <animation>
   <frame tileid="1423" duration="220"/>
   <frame tileid="1423" duration="220"/>
   <frame tileid="3686" duration="220"/>
   <frame tileid="3687" duration="220"/>
  </animation>
 </tile>
 <tile id="1424">
  <animation>
   <frame tileid="1424" duration="220"/>
   <frame tileid="1424" duration="220"/>
   <frame tileid="3688" duration="220"/>
   <frame tileid="1424" duration="220"/>
  </animation>
 </tile>
 <tile id="1429">
  <animation>
   <frame tileid="1429" duration="220"/>
   <frame tileid="3689" duration="220"/>
   <frame tileid="3690" duration="220"/>
   <frame tileid="3690" duration="220"/>
  </animation>
 </tile>
 <tile id="1430">
  <animation>
   <frame tileid="1430" duration="220"/>
   <frame tileid="3691" duration="220"/>
   <frame tileid="1430" duration="220"/>
   <frame tileid="1430" duration="220"/>
  </animation>
 </tile>
 <tile id="1469">
  <animation>
   <frame tileid="1469" duration="220"/>
   <frame tileid="3692" duration="220"/>
   <frame tileid="1469" duration="220"/>
   <frame tileid="3615" duration="220"/>
  </animation>
 </tile>
 <tile id="1470">
  <animation>
   <frame tileid="1470" duration="220"/>
   <frame tileid="3693" duration="220"/>
   <frame tileid="3694" duration="220"/>
   <frame tileid="3693" duration="220"/>
  </animation>
 </tile>
 <tile id="1471">
  <animation>
   <frame tileid="1471" duration="220"/>
   <frame tileid="3695" duration="220"/>
   <frame tileid="1471" duration="220"/>
   <frame tileid="3696" duration="220"/>
  </animation>
 </tile>
 <tile id="1472">
  <animation>
   <frame tileid="1472" duration="220"/>
   <frame tileid="3697" duration="220"/>
   <frame tileid="3698" duration="220"/>
   <frame tileid="3697" duration="220"/>
  </animation>
 </tile>
 <tile id="1473">
  <animation>
   <frame tileid="1473" duration="220"/>
   <frame tileid="3699" duration="220"/>
   <frame tileid="3700" duration="220"/>
   <frame tileid="3701" duration="220"/>
  </animation>
 </tile>
 <tile id="1474">
  <animation>
   <frame tileid="1474" duration="220"/>
   <frame tileid="3702" duration="220"/>
   <frame tileid="3703" duration="220"/>
   <frame tileid="3704" duration="220"/>
  </animation>
 </tile>
 <tile id="1475">
  <animation>
   <frame tileid="1475" duration="220"/>
   <frame tileid="3705" duration="220"/>
   <frame tileid="3706" duration="220"/>
   <frame tileid="3707" duration="220"/>
  </animation>
 </tile>
 <tile id="1476">
  <animation>
   <frame tileid="1476" duration="220"/>
   <frame tileid="1476" duration="220"/>
   <frame tileid="3708" duration="220"/>
   <frame tileid="3709" duration="220"/>
  </animation>
 </tile>
 <tile id="1484">
  <animation>
   <frame tileid="1484" duration="220"/>
   <frame tileid="1484" duration="220"/>
   <frame tileid="1484" duration="220"/>
   <frame tileid="3710" duration="220"/>
  </animation>
 </tile>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="220"/>
   <frame tileid="3711" duration="220"/>
   <frame tileid="3712" duration="220"/>
   <frame tileid="3712" duration="220"/>
  </animation>
 </tile>
 <tile id="1486">
  <animation>
   <frame tileid="1486" duration="220"/>
   <frame tileid="3713" duration="220"/>
   <frame tileid="3714" duration="220"/>
   <frame tileid="3713" duration="220"/>
  </animation>
 </tile>
 <tile id="1487">
  <animation>
   <frame tileid="1487" duration="220"/>
   <frame tileid="3715" duration="220"/>
   <frame tileid="1487" duration="220"/>
   <frame tileid="3716" duration="220"/>
  </animation>
 </tile>
 <tile id="1488">
  <animation>
   <frame tileid="1488" duration="220"/>
   <frame tileid="3717" duration="220"/>
   <frame tileid="3718" duration="220"/>
   <frame tileid="3717" duration="220"/>
  </animation>
 </tile>
 <tile id="1489">
  <animation>
   <frame tileid="1489" duration="220"/>
   <frame tileid="3719" duration="220"/>
   <frame tileid="1489" duration="220"/>
   <frame tileid="3720" duration="220"/>
  </animation>
 </tile>
 <tile id="1501">
  <animation>
   <frame tileid="1501" duration="220"/>
   <frame tileid="3721" duration="220"/>
   <frame tileid="3722" duration="220"/>
   <frame tileid="3721" duration="220"/>
  </animation>
 </tile>
 <tile id="1502">
  <animation>
   <frame tileid="1502" duration="220"/>
   <frame tileid="3723" duration="220"/>
   <frame tileid="3724" duration="220"/>
   <frame tileid="3725" duration="220"/>
  </animation>
 </tile>
 <tile id="1503">
  <animation>
   <frame tileid="1503" duration="220"/>
   <frame tileid="3726" duration="220"/>
   <frame tileid="3727" duration="220"/>
   <frame tileid="3728" duration="220"/>
  </animation>
 </tile>
 <tile id="1504">
  <animation>
   <frame tileid="1504" duration="220"/>
   <frame tileid="3729" duration="220"/>
   <frame tileid="3730" duration="220"/>
   <frame tileid="3729" duration="220"/>
  </animation>
 </tile>
 <tile id="1505">
  <animation>
   <frame tileid="1505" duration="220"/>
   <frame tileid="3731" duration="220"/>
   <frame tileid="1505" duration="220"/>
   <frame tileid="3732" duration="220"/>
  </animation>
 </tile>
 <tile id="1506">
  <animation>
   <frame tileid="1506" duration="220"/>
   <frame tileid="3733" duration="220"/>
   <frame tileid="3734" duration="220"/>
   <frame tileid="3733" duration="220"/>
  </animation>
 </tile>
 <tile id="1507">
  <animation>
   <frame tileid="1507" duration="220"/>
   <frame tileid="3735" duration="220"/>
   <frame tileid="3736" duration="220"/>
   <frame tileid="3737" duration="220"/>
  </animation>
 </tile>
 <tile id="1508">
  <animation>
   <frame tileid="1508" duration="220"/>
   <frame tileid="3738" duration="220"/>
   <frame tileid="3739" duration="220"/>
   <frame tileid="3740" duration="220"/>
  </animation>
 </tile>
 <tile id="1509">
  <animation>
   <frame tileid="1509" duration="220"/>
   <frame tileid="3741" duration="220"/>
   <frame tileid="3742" duration="220"/>
   <frame tileid="3743" duration="220"/>
  </animation>
 </tile>
 <tile id="1510">
  <animation>
   <frame tileid="1510" duration="220"/>
   <frame tileid="3744" duration="220"/>
   <frame tileid="1510" duration="220"/>
   <frame tileid="3745" duration="220"/>
  </animation>
 </tile>
 <tile id="1554">
  <animation>
   <frame tileid="1554" duration="220"/>
   <frame tileid="3746" duration="220"/>
   <frame tileid="3747" duration="220"/>
   <frame tileid="3746" duration="220"/>
  </animation>
 </tile>
 <tile id="1555">
  <animation>
   <frame tileid="1555" duration="220"/>
   <frame tileid="3748" duration="220"/>
   <frame tileid="3749" duration="220"/>
   <frame tileid="3545" duration="220"/>
  </animation>
 </tile>
 <tile id="1556">
  <animation>
   <frame tileid="1556" duration="220"/>
   <frame tileid="3750" duration="220"/>
   <frame tileid="1556" duration="220"/>
   <frame tileid="3751" duration="220"/>
  </animation>
 </tile>
 <tile id="1557">
  <animation>
   <frame tileid="1557" duration="220"/>
   <frame tileid="3752" duration="220"/>
   <frame tileid="3753" duration="220"/>
   <frame tileid="3752" duration="220"/>
  </animation>
 </tile>
 <tile id="1558">
  <animation>
   <frame tileid="1558" duration="220"/>
   <frame tileid="3754" duration="220"/>
   <frame tileid="1558" duration="220"/>
   <frame tileid="3755" duration="220"/>
  </animation>
 </tile>
 <tile id="1559">
  <animation>
   <frame tileid="1559" duration="220"/>
   <frame tileid="3756" duration="220"/>
   <frame tileid="3757" duration="220"/>
   <frame tileid="3756" duration="220"/>
  </animation>
 </tile>
 <tile id="1560">
  <animation>
   <frame tileid="1560" duration="220"/>
   <frame tileid="3758" duration="220"/>
   <frame tileid="1560" duration="220"/>
   <frame tileid="3759" duration="220"/>
  </animation>
 </tile>
 <tile id="1561">
  <animation>
   <frame tileid="1561" duration="220"/>
   <frame tileid="3760" duration="220"/>
   <frame tileid="3761" duration="220"/>
   <frame tileid="3762" duration="220"/>
  </animation>
 </tile>
 <tile id="1562">
  <animation>
   <frame tileid="1562" duration="220"/>
   <frame tileid="3763" duration="220"/>
   <frame tileid="3764" duration="220"/>
   <frame tileid="3765" duration="220"/>
  </animation>
 </tile>
 <tile id="1563">
  <animation>
   <frame tileid="1563" duration="220"/>
   <frame tileid="3766" duration="220"/>
   <frame tileid="3767" duration="220"/>
   <frame tileid="3768" duration="220"/>
  </animation>
 </tile>
 <tile id="1564">
  <animation>
   <frame tileid="1564" duration="220"/>
   <frame tileid="3769" duration="220"/>
   <frame tileid="3770" duration="220"/>
   <frame tileid="3771" duration="220"/>
  </animation>
 </tile>
 <tile id="1565">
  <animation>
   <frame tileid="1565" duration="220"/>
   <frame tileid="3772" duration="220"/>
   <frame tileid="1565" duration="220"/>
   <frame tileid="3773" duration="220"/>
  </animation>
 </tile>
 <tile id="1566">
  <animation>
   <frame tileid="1566" duration="220"/>
   <frame tileid="3774" duration="220"/>
   <frame tileid="3775" duration="220"/>
   <frame tileid="3774" duration="220"/>
  </animation>
 </tile>
 <tile id="1567">
  <animation>
   <frame tileid="1567" duration="220"/>
   <frame tileid="3776" duration="220"/>
   <frame tileid="1567" duration="220"/>
   <frame tileid="3777" duration="220"/>
  </animation>
 </tile>
 <tile id="1639">
  <animation>
   <frame tileid="1639" duration="220"/>
   <frame tileid="3692" duration="220"/>
   <frame tileid="3778" duration="220"/>
   <frame tileid="3692" duration="220"/>
  </animation>
 </tile>
 <tile id="1640">
  <animation>
   <frame tileid="1640" duration="220"/>
   <frame tileid="3779" duration="220"/>
   <frame tileid="1640" duration="220"/>
   <frame tileid="3780" duration="220"/>
  </animation>
 </tile>
 <tile id="1641">
  <animation>
   <frame tileid="1641" duration="220"/>
   <frame tileid="3781" duration="220"/>
   <frame tileid="3782" duration="220"/>
   <frame tileid="3781" duration="220"/>
  </animation>
 </tile>
 <tile id="1642">
  <animation>
   <frame tileid="1642" duration="220"/>
   <frame tileid="3609" duration="220"/>
   <frame tileid="1642" duration="220"/>
   <frame tileid="3608" duration="220"/>
  </animation>
 </tile>
 <tile id="1643">
  <animation>
   <frame tileid="1643" duration="220"/>
   <frame tileid="3555" duration="220"/>
   <frame tileid="1643" duration="220"/>
   <frame tileid="1643" duration="220"/>
  </animation>
 </tile>
 <tile id="2343">
  <animation>
   <frame tileid="2343" duration="220"/>
   <frame tileid="2343" duration="220"/>
   <frame tileid="3783" duration="220"/>
   <frame tileid="2343" duration="220"/>
  </animation>
 </tile>
 <tile id="2420">
  <animation>
   <frame tileid="2420" duration="220"/>
   <frame tileid="2420" duration="220"/>
   <frame tileid="3784" duration="220"/>
   <frame tileid="2420" duration="220"/>
  </animation>
 </tile>
 <tile id="2421">
  <animation>
   <frame tileid="2421" duration="220"/>
   <frame tileid="3785" duration="220"/>
   <frame tileid="2421" duration="220"/>
   <frame tileid="3786" duration="220"/>
  </animation>
 </tile>
 <tile id="2422">
  <animation>
   <frame tileid="2422" duration="220"/>
   <frame tileid="3787" duration="220"/>
   <frame tileid="3788" duration="220"/>
   <frame tileid="3787" duration="220"/>
  </animation>
 </tile>
 <tile id="2495">
  <animation>
   <frame tileid="2495" duration="220"/>
   <frame tileid="3789" duration="220"/>
   <frame tileid="3789" duration="220"/>
   <frame tileid="3789" duration="220"/>
  </animation>
 </tile>
 <tile id="2496">
  <animation>
   <frame tileid="2496" duration="220"/>
   <frame tileid="3790" duration="220"/>
   <frame tileid="3791" duration="220"/>
   <frame tileid="3791" duration="220"/>
  </animation>
 </tile>
 <tile id="2497">
  <animation>
   <frame tileid="2497" duration="220"/>
   <frame tileid="3792" duration="220"/>
   <frame tileid="3793" duration="220"/>
   <frame tileid="2497" duration="220"/>
  </animation>
 </tile>
 <tile id="2498">
  <animation>
   <frame tileid="2498" duration="220"/>
   <frame tileid="3794" duration="220"/>
   <frame tileid="3795" duration="220"/>
   <frame tileid="3796" duration="220"/>
  </animation>
 </tile>
 <tile id="2499">
  <animation>
   <frame tileid="2499" duration="220"/>
   <frame tileid="3797" duration="220"/>
   <frame tileid="3798" duration="220"/>
   <frame tileid="3799" duration="220"/>
  </animation>
 </tile>
 <tile id="2500">
  <animation>
   <frame tileid="2500" duration="220"/>
   <frame tileid="3800" duration="220"/>
   <frame tileid="3801" duration="220"/>
   <frame tileid="3800" duration="220"/>
  </animation>
 </tile>
 <tile id="2501">
  <animation>
   <frame tileid="2501" duration="220"/>
   <frame tileid="3802" duration="220"/>
   <frame tileid="2501" duration="220"/>
   <frame tileid="3803" duration="220"/>
  </animation>
 </tile>
 <tile id="2575">
  <animation>
   <frame tileid="2575" duration="220"/>
   <frame tileid="3804" duration="220"/>
   <frame tileid="3805" duration="220"/>
   <frame tileid="3804" duration="220"/>
  </animation>
 </tile>
 <tile id="2576">
  <animation>
   <frame tileid="2576" duration="220"/>
   <frame tileid="3806" duration="220"/>
   <frame tileid="2576" duration="220"/>
   <frame tileid="3807" duration="220"/>
  </animation>
 </tile>
 <tile id="2577">
  <animation>
   <frame tileid="2577" duration="220"/>
   <frame tileid="3808" duration="220"/>
   <frame tileid="3809" duration="220"/>
   <frame tileid="3810" duration="220"/>
  </animation>
 </tile>
 <tile id="2578">
  <animation>
   <frame tileid="2578" duration="220"/>
   <frame tileid="3811" duration="220"/>
   <frame tileid="3812" duration="220"/>
   <frame tileid="3811" duration="220"/>
  </animation>
 </tile>
 <tile id="2579">
  <animation>
   <frame tileid="2579" duration="220"/>
   <frame tileid="3813" duration="220"/>
   <frame tileid="2579" duration="220"/>
   <frame tileid="3814" duration="220"/>
  </animation>
 </tile>
</tileset>
