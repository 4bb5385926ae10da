<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="yard-sights" tilewidth="8" tileheight="8" tilecount="9360" columns="80">
 <image source="yard-sights.png" width="640" height="936"/>
 <tile id="1364">
  <animation>
   <frame tileid="1364" duration="190"/>
   <frame tileid="3995" duration="190"/>
   <frame tileid="3997" duration="190"/>
   <frame tileid="4033" duration="190"/>
  </animation>
 </tile>
 <tile id="1365">
  <animation>
   <frame tileid="1365" duration="190"/>
   <frame tileid="3996" duration="190"/>
   <frame tileid="3998" duration="190"/>
   <frame tileid="4034" duration="190"/>
  </animation>
 </tile>
 <tile id="1440">
  <animation>
   <frame tileid="1440" duration="190"/>
   <frame tileid="2058" duration="190"/>
   <frame tileid="2174" duration="190"/>
   <frame tileid="2179" duration="190"/>
  </animation>
 </tile>
 <tile id="1444">
  <animation>
   <frame tileid="1444" duration="190"/>
   <frame tileid="4075" duration="190"/>
   <frame tileid="4077" duration="190"/>
   <frame tileid="4113" duration="190"/>
  </animation>
 </tile>
 <tile id="1445">
  <animation>
   <frame tileid="1445" duration="190"/>
   <frame tileid="4076" duration="190"/>
   <frame tileid="4078" duration="190"/>
   <frame tileid="4114" duration="190"/>
  </animation>
 </tile>
 <tile id="1520">
  <animation>
   <frame tileid="1520" duration="190"/>
   <frame tileid="2138" duration="190"/>
   <frame tileid="2254" duration="190"/>
   <frame tileid="2259" duration="190"/>
  </animation>
 </tile>
 <tile id="1521">
  <animation>
   <frame tileid="1521" duration="190"/>
   <frame tileid="2139" duration="190"/>
   <frame tileid="2255" duration="190"/>
   <frame tileid="2260" duration="190"/>
  </animation>
 </tile>
 <tile id="1524">
  <animation>
   <frame tileid="1524" duration="190"/>
   <frame tileid="4155" duration="190"/>
   <frame tileid="4157" duration="190"/>
   <frame tileid="4193" duration="190"/>
  </animation>
 </tile>
 <tile id="1525">
  <animation>
   <frame tileid="1525" duration="190"/>
   <frame tileid="4156" duration="190"/>
   <frame tileid="4158" duration="190"/>
   <frame tileid="4194" duration="190"/>
  </animation>
 </tile>
 <tile id="1603">
  <animation>
   <frame tileid="1603" duration="190"/>
   <frame tileid="4234" duration="190"/>
   <frame tileid="4236" duration="190"/>
   <frame tileid="4272" duration="190"/>
  </animation>
 </tile>
 <tile id="1604">
  <animation>
   <frame tileid="1604" duration="190"/>
   <frame tileid="4235" duration="190"/>
   <frame tileid="4237" duration="190"/>
   <frame tileid="4273" duration="190"/>
  </animation>
 </tile>
 <tile id="1683">
  <animation>
   <frame tileid="1683" duration="190"/>
   <frame tileid="4314" duration="190"/>
   <frame tileid="4316" duration="190"/>
   <frame tileid="4352" duration="190"/>
  </animation>
 </tile>
 <tile id="1684">
  <animation>
   <frame tileid="1684" duration="190"/>
   <frame tileid="4315" duration="190"/>
   <frame tileid="4317" duration="190"/>
   <frame tileid="4353" duration="190"/>
  </animation>
 </tile>
 <tile id="1762">
  <animation>
   <frame tileid="1762" duration="190"/>
   <frame tileid="4393" duration="190"/>
   <frame tileid="4395" duration="190"/>
   <frame tileid="4431" duration="190"/>
  </animation>
 </tile>
 <tile id="1763">
  <animation>
   <frame tileid="1763" duration="190"/>
   <frame tileid="4394" duration="190"/>
   <frame tileid="4396" duration="190"/>
   <frame tileid="4432" duration="190"/>
  </animation>
 </tile>
 <tile id="1842">
  <animation>
   <frame tileid="1842" duration="190"/>
   <frame tileid="4473" duration="190"/>
   <frame tileid="4475" duration="190"/>
   <frame tileid="4511" duration="190"/>
  </animation>
 </tile>
 <tile id="1843">
  <animation>
   <frame tileid="1843" duration="190"/>
   <frame tileid="4474" duration="190"/>
   <frame tileid="4476" duration="190"/>
   <frame tileid="4512" duration="190"/>
  </animation>
 </tile>
 <tile id="3065">
  <animation>
   <frame tileid="3065" duration="190"/>
   <frame tileid="1918" duration="190"/>
   <frame tileid="2000" duration="190"/>
   <frame tileid="2056" duration="190"/>
  </animation>
 </tile>
 <tile id="3112">
  <animation>
   <frame tileid="3112" duration="190"/>
   <frame tileid="67" duration="190"/>
   <frame tileid="1732" duration="190"/>
   <frame tileid="2150" duration="190"/>
  </animation>
 </tile>
 <tile id="3113">
  <animation>
   <frame tileid="3113" duration="190"/>
   <frame tileid="68" duration="190"/>
   <frame tileid="1733" duration="190"/>
   <frame tileid="2151" duration="190"/>
  </animation>
 </tile>
 <tile id="3114">
  <animation>
   <frame tileid="3114" duration="190"/>
   <frame tileid="69" duration="190"/>
   <frame tileid="1734" duration="190"/>
   <frame tileid="2152" duration="190"/>
  </animation>
 </tile>
 <tile id="3116">
  <animation>
   <frame tileid="3116" duration="190"/>
   <frame tileid="71" duration="190"/>
   <frame tileid="1736" duration="190"/>
   <frame tileid="2154" duration="190"/>
  </animation>
 </tile>
 <tile id="3145">
  <animation>
   <frame tileid="3145" duration="190"/>
   <frame tileid="1998" duration="190"/>
   <frame tileid="2080" duration="190"/>
   <frame tileid="2136" duration="190"/>
  </animation>
 </tile>
 <tile id="3146">
  <animation>
   <frame tileid="3146" duration="190"/>
   <frame tileid="1999" duration="190"/>
   <frame tileid="2081" duration="190"/>
   <frame tileid="2137" duration="190"/>
  </animation>
 </tile>
 <tile id="3171">
  <animation>
   <frame tileid="3171" duration="190"/>
   <frame tileid="8200" duration="190"/>
   <frame tileid="8215" duration="190"/>
   <frame tileid="8419" duration="190"/>
  </animation>
 </tile>
 <tile id="3172">
  <animation>
   <frame tileid="3172" duration="190"/>
   <frame tileid="8201" duration="190"/>
   <frame tileid="8216" duration="190"/>
   <frame tileid="8420" duration="190"/>
  </animation>
 </tile>
 <tile id="3191">
  <animation>
   <frame tileid="3191" duration="190"/>
   <frame tileid="146" duration="190"/>
   <frame tileid="1811" duration="190"/>
   <frame tileid="2229" duration="190"/>
  </animation>
 </tile>
 <tile id="3192">
  <animation>
   <frame tileid="3192" duration="190"/>
   <frame tileid="147" duration="190"/>
   <frame tileid="1812" duration="190"/>
   <frame tileid="2230" duration="190"/>
  </animation>
 </tile>
 <tile id="3193">
  <animation>
   <frame tileid="3193" duration="190"/>
   <frame tileid="148" duration="190"/>
   <frame tileid="1813" duration="190"/>
   <frame tileid="2231" duration="190"/>
  </animation>
 </tile>
 <tile id="3194">
  <animation>
   <frame tileid="3194" duration="190"/>
   <frame tileid="149" duration="190"/>
   <frame tileid="1814" duration="190"/>
   <frame tileid="2232" duration="190"/>
  </animation>
 </tile>
 <tile id="3195">
  <animation>
   <frame tileid="3195" duration="190"/>
   <frame tileid="150" duration="190"/>
   <frame tileid="1815" duration="190"/>
   <frame tileid="2233" duration="190"/>
  </animation>
 </tile>
 <tile id="3196">
  <animation>
   <frame tileid="3196" duration="190"/>
   <frame tileid="151" duration="190"/>
   <frame tileid="1816" duration="190"/>
   <frame tileid="2234" duration="190"/>
  </animation>
 </tile>
 <tile id="3197">
  <animation>
   <frame tileid="3197" duration="190"/>
   <frame tileid="152" duration="190"/>
   <frame tileid="1817" duration="190"/>
   <frame tileid="2235" duration="190"/>
  </animation>
 </tile>
 <tile id="3198">
  <animation>
   <frame tileid="3198" duration="190"/>
   <frame tileid="153" duration="190"/>
   <frame tileid="1818" duration="190"/>
   <frame tileid="2236" duration="190"/>
  </animation>
 </tile>
 <tile id="3245">
  <animation>
   <frame tileid="3245" duration="190"/>
   <frame tileid="8274" duration="190"/>
   <frame tileid="8289" duration="190"/>
   <frame tileid="8493" duration="190"/>
  </animation>
 </tile>
 <tile id="3246">
  <animation>
   <frame tileid="3246" duration="190"/>
   <frame tileid="8275" duration="190"/>
   <frame tileid="8290" duration="190"/>
   <frame tileid="8494" duration="190"/>
  </animation>
 </tile>
 <tile id="3247">
  <animation>
   <frame tileid="3247" duration="190"/>
   <frame tileid="8276" duration="190"/>
   <frame tileid="8291" duration="190"/>
   <frame tileid="8495" duration="190"/>
  </animation>
 </tile>
 <tile id="3248">
  <animation>
   <frame tileid="3248" duration="190"/>
   <frame tileid="8277" duration="190"/>
   <frame tileid="8292" duration="190"/>
   <frame tileid="8496" duration="190"/>
  </animation>
 </tile>
 <tile id="3249">
  <animation>
   <frame tileid="3249" duration="190"/>
   <frame tileid="8278" duration="190"/>
   <frame tileid="8293" duration="190"/>
   <frame tileid="8497" duration="190"/>
  </animation>
 </tile>
 <tile id="3250">
  <animation>
   <frame tileid="3250" duration="190"/>
   <frame tileid="8279" duration="190"/>
   <frame tileid="8294" duration="190"/>
   <frame tileid="8498" duration="190"/>
  </animation>
 </tile>
 <tile id="3251">
  <animation>
   <frame tileid="3251" duration="190"/>
   <frame tileid="8280" duration="190"/>
   <frame tileid="8295" duration="190"/>
   <frame tileid="8499" duration="190"/>
  </animation>
 </tile>
 <tile id="3252">
  <animation>
   <frame tileid="3252" duration="190"/>
   <frame tileid="8281" duration="190"/>
   <frame tileid="8296" duration="190"/>
   <frame tileid="8500" duration="190"/>
  </animation>
 </tile>
 <tile id="3253">
  <animation>
   <frame tileid="3253" duration="190"/>
   <frame tileid="8282" duration="190"/>
   <frame tileid="8297" duration="190"/>
   <frame tileid="8501" duration="190"/>
  </animation>
 </tile>
 <tile id="3271">
  <animation>
   <frame tileid="3271" duration="190"/>
   <frame tileid="226" duration="190"/>
   <frame tileid="1891" duration="190"/>
   <frame tileid="2309" duration="190"/>
  </animation>
 </tile>
 <tile id="3272">
  <animation>
   <frame tileid="3272" duration="190"/>
   <frame tileid="227" duration="190"/>
   <frame tileid="1892" duration="190"/>
   <frame tileid="2310" duration="190"/>
  </animation>
 </tile>
 <tile id="3273">
  <animation>
   <frame tileid="3273" duration="190"/>
   <frame tileid="228" duration="190"/>
   <frame tileid="1893" duration="190"/>
   <frame tileid="2311" duration="190"/>
  </animation>
 </tile>
 <tile id="3274">
  <animation>
   <frame tileid="3274" duration="190"/>
   <frame tileid="229" duration="190"/>
   <frame tileid="1894" duration="190"/>
   <frame tileid="2312" duration="190"/>
  </animation>
 </tile>
 <tile id="3275">
  <animation>
   <frame tileid="3275" duration="190"/>
   <frame tileid="230" duration="190"/>
   <frame tileid="1895" duration="190"/>
   <frame tileid="2313" duration="190"/>
  </animation>
 </tile>
 <tile id="3276">
  <animation>
   <frame tileid="3276" duration="190"/>
   <frame tileid="231" duration="190"/>
   <frame tileid="1896" duration="190"/>
   <frame tileid="2314" duration="190"/>
  </animation>
 </tile>
 <tile id="3277">
  <animation>
   <frame tileid="3277" duration="190"/>
   <frame tileid="232" duration="190"/>
   <frame tileid="1897" duration="190"/>
   <frame tileid="2315" duration="190"/>
  </animation>
 </tile>
 <tile id="3278">
  <animation>
   <frame tileid="3278" duration="190"/>
   <frame tileid="233" duration="190"/>
   <frame tileid="1898" duration="190"/>
   <frame tileid="2316" duration="190"/>
  </animation>
 </tile>
 <tile id="3279">
  <animation>
   <frame tileid="3279" duration="190"/>
   <frame tileid="234" duration="190"/>
   <frame tileid="1899" duration="190"/>
   <frame tileid="2317" duration="190"/>
  </animation>
 </tile>
 <tile id="3324">
  <animation>
   <frame tileid="3324" duration="190"/>
   <frame tileid="8353" duration="190"/>
   <frame tileid="8368" duration="190"/>
   <frame tileid="8572" duration="190"/>
  </animation>
 </tile>
 <tile id="3325">
  <animation>
   <frame tileid="3325" duration="190"/>
   <frame tileid="8354" duration="190"/>
   <frame tileid="8369" duration="190"/>
   <frame tileid="8573" duration="190"/>
  </animation>
 </tile>
 <tile id="3326">
  <animation>
   <frame tileid="3326" duration="190"/>
   <frame tileid="8355" duration="190"/>
   <frame tileid="8370" duration="190"/>
   <frame tileid="8574" duration="190"/>
  </animation>
 </tile>
 <tile id="3327">
  <animation>
   <frame tileid="3327" duration="190"/>
   <frame tileid="8356" duration="190"/>
   <frame tileid="8371" duration="190"/>
   <frame tileid="8575" duration="190"/>
  </animation>
 </tile>
 <tile id="3328">
  <animation>
   <frame tileid="3328" duration="190"/>
   <frame tileid="8357" duration="190"/>
   <frame tileid="8372" duration="190"/>
   <frame tileid="8576" duration="190"/>
  </animation>
 </tile>
 <tile id="3329">
  <animation>
   <frame tileid="3329" duration="190"/>
   <frame tileid="8358" duration="190"/>
   <frame tileid="8373" duration="190"/>
   <frame tileid="8577" duration="190"/>
  </animation>
 </tile>
 <tile id="3330">
  <animation>
   <frame tileid="3330" duration="190"/>
   <frame tileid="8359" duration="190"/>
   <frame tileid="8374" duration="190"/>
   <frame tileid="8578" duration="190"/>
  </animation>
 </tile>
 <tile id="3331">
  <animation>
   <frame tileid="3331" duration="190"/>
   <frame tileid="8360" duration="190"/>
   <frame tileid="8375" duration="190"/>
   <frame tileid="8579" duration="190"/>
  </animation>
 </tile>
 <tile id="3333">
  <animation>
   <frame tileid="3333" duration="190"/>
   <frame tileid="8362" duration="190"/>
   <frame tileid="8377" duration="190"/>
   <frame tileid="8581" duration="190"/>
  </animation>
 </tile>
 <tile id="3352">
  <animation>
   <frame tileid="3352" duration="190"/>
   <frame tileid="307" duration="190"/>
   <frame tileid="1972" duration="190"/>
   <frame tileid="2390" duration="190"/>
  </animation>
 </tile>
 <tile id="3353">
  <animation>
   <frame tileid="3353" duration="190"/>
   <frame tileid="308" duration="190"/>
   <frame tileid="1973" duration="190"/>
   <frame tileid="2391" duration="190"/>
  </animation>
 </tile>
 <tile id="3354">
  <animation>
   <frame tileid="3354" duration="190"/>
   <frame tileid="309" duration="190"/>
   <frame tileid="1974" duration="190"/>
   <frame tileid="2392" duration="190"/>
  </animation>
 </tile>
 <tile id="3355">
  <animation>
   <frame tileid="3355" duration="190"/>
   <frame tileid="310" duration="190"/>
   <frame tileid="1975" duration="190"/>
   <frame tileid="2393" duration="190"/>
  </animation>
 </tile>
 <tile id="3356">
  <animation>
   <frame tileid="3356" duration="190"/>
   <frame tileid="311" duration="190"/>
   <frame tileid="1976" duration="190"/>
   <frame tileid="2394" duration="190"/>
  </animation>
 </tile>
 <tile id="3357">
  <animation>
   <frame tileid="3357" duration="190"/>
   <frame tileid="312" duration="190"/>
   <frame tileid="1977" duration="190"/>
   <frame tileid="2395" duration="190"/>
  </animation>
 </tile>
 <tile id="3358">
  <animation>
   <frame tileid="3358" duration="190"/>
   <frame tileid="313" duration="190"/>
   <frame tileid="1978" duration="190"/>
   <frame tileid="2396" duration="190"/>
  </animation>
 </tile>
 <tile id="3401">
  <animation>
   <frame tileid="3401" duration="190"/>
   <frame tileid="8430" duration="190"/>
   <frame tileid="8445" duration="190"/>
   <frame tileid="8649" duration="190"/>
  </animation>
 </tile>
 <tile id="3403">
  <animation>
   <frame tileid="3403" duration="190"/>
   <frame tileid="8432" duration="190"/>
   <frame tileid="8447" duration="190"/>
   <frame tileid="8651" duration="190"/>
  </animation>
 </tile>
 <tile id="3404">
  <animation>
   <frame tileid="3404" duration="190"/>
   <frame tileid="8433" duration="190"/>
   <frame tileid="8448" duration="190"/>
   <frame tileid="8652" duration="190"/>
  </animation>
 </tile>
 <tile id="3409">
  <animation>
   <frame tileid="3409" duration="190"/>
   <frame tileid="8438" duration="190"/>
   <frame tileid="8453" duration="190"/>
   <frame tileid="8657" duration="190"/>
  </animation>
 </tile>
 <tile id="3410">
  <animation>
   <frame tileid="3410" duration="190"/>
   <frame tileid="8439" duration="190"/>
   <frame tileid="8454" duration="190"/>
   <frame tileid="8658" duration="190"/>
  </animation>
 </tile>
 <tile id="3411">
  <animation>
   <frame tileid="3411" duration="190"/>
   <frame tileid="8440" duration="190"/>
   <frame tileid="8455" duration="190"/>
   <frame tileid="8659" duration="190"/>
  </animation>
 </tile>
 <tile id="3412">
  <animation>
   <frame tileid="3412" duration="190"/>
   <frame tileid="8441" duration="190"/>
   <frame tileid="8456" duration="190"/>
   <frame tileid="8660" duration="190"/>
  </animation>
 </tile>
 <tile id="3413">
  <animation>
   <frame tileid="3413" duration="190"/>
   <frame tileid="8442" duration="190"/>
   <frame tileid="8457" duration="190"/>
   <frame tileid="8661" duration="190"/>
  </animation>
 </tile>
 <tile id="3414">
  <animation>
   <frame tileid="3414" duration="190"/>
   <frame tileid="8443" duration="190"/>
   <frame tileid="8458" duration="190"/>
   <frame tileid="8662" duration="190"/>
  </animation>
 </tile>
 <tile id="3415">
  <animation>
   <frame tileid="3415" duration="190"/>
   <frame tileid="8444" duration="190"/>
   <frame tileid="8459" duration="190"/>
   <frame tileid="8663" duration="190"/>
  </animation>
 </tile>
 <tile id="3480">
  <animation>
   <frame tileid="3480" duration="190"/>
   <frame tileid="8509" duration="190"/>
   <frame tileid="8524" duration="190"/>
   <frame tileid="8728" duration="190"/>
  </animation>
 </tile>
 <tile id="3481">
  <animation>
   <frame tileid="3481" duration="190"/>
   <frame tileid="8510" duration="190"/>
   <frame tileid="8525" duration="190"/>
   <frame tileid="8729" duration="190"/>
  </animation>
 </tile>
 <tile id="3482">
  <animation>
   <frame tileid="3482" duration="190"/>
   <frame tileid="8511" duration="190"/>
   <frame tileid="8526" duration="190"/>
   <frame tileid="8730" duration="190"/>
  </animation>
 </tile>
 <tile id="3483">
  <animation>
   <frame tileid="3483" duration="190"/>
   <frame tileid="8512" duration="190"/>
   <frame tileid="8527" duration="190"/>
   <frame tileid="8731" duration="190"/>
  </animation>
 </tile>
 <tile id="3484">
  <animation>
   <frame tileid="3484" duration="190"/>
   <frame tileid="8513" duration="190"/>
   <frame tileid="8528" duration="190"/>
   <frame tileid="8732" duration="190"/>
  </animation>
 </tile>
 <tile id="3487">
  <animation>
   <frame tileid="3487" duration="190"/>
   <frame tileid="8516" duration="190"/>
   <frame tileid="8531" duration="190"/>
   <frame tileid="8735" duration="190"/>
  </animation>
 </tile>
 <tile id="3488">
  <animation>
   <frame tileid="3488" duration="190"/>
   <frame tileid="8517" duration="190"/>
   <frame tileid="8532" duration="190"/>
   <frame tileid="8736" duration="190"/>
  </animation>
 </tile>
 <tile id="3489">
  <animation>
   <frame tileid="3489" duration="190"/>
   <frame tileid="8518" duration="190"/>
   <frame tileid="8533" duration="190"/>
   <frame tileid="8737" duration="190"/>
  </animation>
 </tile>
 <tile id="3490">
  <animation>
   <frame tileid="3490" duration="190"/>
   <frame tileid="8519" duration="190"/>
   <frame tileid="8534" duration="190"/>
   <frame tileid="8738" duration="190"/>
  </animation>
 </tile>
 <tile id="3491">
  <animation>
   <frame tileid="3491" duration="190"/>
   <frame tileid="8520" duration="190"/>
   <frame tileid="8535" duration="190"/>
   <frame tileid="8739" duration="190"/>
  </animation>
 </tile>
 <tile id="3492">
  <animation>
   <frame tileid="3492" duration="190"/>
   <frame tileid="8521" duration="190"/>
   <frame tileid="8536" duration="190"/>
   <frame tileid="8740" duration="190"/>
  </animation>
 </tile>
 <tile id="3493">
  <animation>
   <frame tileid="3493" duration="190"/>
   <frame tileid="8522" duration="190"/>
   <frame tileid="8537" duration="190"/>
   <frame tileid="8741" duration="190"/>
  </animation>
 </tile>
 <tile id="3559">
  <animation>
   <frame tileid="3559" duration="190"/>
   <frame tileid="8588" duration="190"/>
   <frame tileid="8603" duration="190"/>
   <frame tileid="8807" duration="190"/>
  </animation>
 </tile>
 <tile id="3560">
  <animation>
   <frame tileid="3560" duration="190"/>
   <frame tileid="8589" duration="190"/>
   <frame tileid="8604" duration="190"/>
   <frame tileid="8808" duration="190"/>
  </animation>
 </tile>
 <tile id="3561">
  <animation>
   <frame tileid="3561" duration="190"/>
   <frame tileid="8590" duration="190"/>
   <frame tileid="8605" duration="190"/>
   <frame tileid="8809" duration="190"/>
  </animation>
 </tile>
 <tile id="3563">
  <animation>
   <frame tileid="3563" duration="190"/>
   <frame tileid="8592" duration="190"/>
   <frame tileid="8607" duration="190"/>
   <frame tileid="8811" duration="190"/>
  </animation>
 </tile>
 <tile id="3564">
  <animation>
   <frame tileid="3564" duration="190"/>
   <frame tileid="8593" duration="190"/>
   <frame tileid="8608" duration="190"/>
   <frame tileid="8812" duration="190"/>
  </animation>
 </tile>
 <tile id="3567">
  <animation>
   <frame tileid="3567" duration="190"/>
   <frame tileid="8596" duration="190"/>
   <frame tileid="8611" duration="190"/>
   <frame tileid="8815" duration="190"/>
  </animation>
 </tile>
 <tile id="3641">
  <animation>
   <frame tileid="3641" duration="190"/>
   <frame tileid="8670" duration="190"/>
   <frame tileid="8685" duration="190"/>
   <frame tileid="8889" duration="190"/>
  </animation>
 </tile>
 <tile id="3642">
  <animation>
   <frame tileid="3642" duration="190"/>
   <frame tileid="8671" duration="190"/>
   <frame tileid="8686" duration="190"/>
   <frame tileid="8890" duration="190"/>
  </animation>
 </tile>
 <tile id="3643">
  <animation>
   <frame tileid="3643" duration="190"/>
   <frame tileid="8672" duration="190"/>
   <frame tileid="8687" duration="190"/>
   <frame tileid="8891" duration="190"/>
  </animation>
 </tile>
 <tile id="3705">
  <animation>
   <frame tileid="3705" duration="190"/>
   <frame tileid="64" duration="190"/>
   <frame tileid="549" duration="190"/>
   <frame tileid="1200" duration="190"/>
  </animation>
 </tile>
 <tile id="3785">
  <animation>
   <frame tileid="3785" duration="190"/>
   <frame tileid="144" duration="190"/>
   <frame tileid="629" duration="190"/>
   <frame tileid="1280" duration="190"/>
  </animation>
 </tile>
 <tile id="3786">
  <animation>
   <frame tileid="3786" duration="190"/>
   <frame tileid="145" duration="190"/>
   <frame tileid="630" duration="190"/>
   <frame tileid="1281" duration="190"/>
  </animation>
 </tile>
 <tile id="3865">
  <animation>
   <frame tileid="3865" duration="190"/>
   <frame tileid="224" duration="190"/>
   <frame tileid="709" duration="190"/>
   <frame tileid="1360" duration="190"/>
  </animation>
 </tile>
 <tile id="3866">
  <animation>
   <frame tileid="3866" duration="190"/>
   <frame tileid="225" duration="190"/>
   <frame tileid="710" duration="190"/>
   <frame tileid="1361" duration="190"/>
  </animation>
 </tile>
 <tile id="4686">
  <animation>
   <frame tileid="4686" duration="190"/>
   <frame tileid="1889" duration="190"/>
   <frame tileid="1922" duration="190"/>
   <frame tileid="2054" duration="190"/>
  </animation>
 </tile>
 <tile id="4766">
  <animation>
   <frame tileid="4766" duration="190"/>
   <frame tileid="1969" duration="190"/>
   <frame tileid="2002" duration="190"/>
   <frame tileid="2134" duration="190"/>
  </animation>
 </tile>
 <tile id="4767">
  <animation>
   <frame tileid="4767" duration="190"/>
   <frame tileid="1970" duration="190"/>
   <frame tileid="2003" duration="190"/>
   <frame tileid="2135" duration="190"/>
  </animation>
 </tile>
 <tile id="5409">
  <animation>
   <frame tileid="5409" duration="190"/>
   <frame tileid="1491" duration="190"/>
   <frame tileid="1573" duration="190"/>
   <frame tileid="1739" duration="190"/>
  </animation>
 </tile>
 <tile id="5420">
  <animation>
   <frame tileid="5420" duration="190"/>
   <frame tileid="558" duration="190"/>
   <frame tileid="1034" duration="190"/>
   <frame tileid="1438" duration="190"/>
  </animation>
 </tile>
 <tile id="5421">
  <animation>
   <frame tileid="5421" duration="190"/>
   <frame tileid="559" duration="190"/>
   <frame tileid="1035" duration="190"/>
   <frame tileid="1439" duration="190"/>
  </animation>
 </tile>
 <tile id="5489">
  <animation>
   <frame tileid="5489" duration="190"/>
   <frame tileid="1571" duration="190"/>
   <frame tileid="1653" duration="190"/>
   <frame tileid="1819" duration="190"/>
  </animation>
 </tile>
 <tile id="5490">
  <animation>
   <frame tileid="5490" duration="190"/>
   <frame tileid="1572" duration="190"/>
   <frame tileid="1654" duration="190"/>
   <frame tileid="1820" duration="190"/>
  </animation>
 </tile>
 <tile id="5500">
  <animation>
   <frame tileid="5500" duration="190"/>
   <frame tileid="638" duration="190"/>
   <frame tileid="1114" duration="190"/>
   <frame tileid="1518" duration="190"/>
  </animation>
 </tile>
 <tile id="5501">
  <animation>
   <frame tileid="5501" duration="190"/>
   <frame tileid="639" duration="190"/>
   <frame tileid="1115" duration="190"/>
   <frame tileid="1519" duration="190"/>
  </animation>
 </tile>
 <tile id="6782">
  <animation>
   <frame tileid="6782" duration="190"/>
   <frame tileid="3667" duration="190"/>
   <frame tileid="4506" duration="190"/>
   <frame tileid="4676" duration="190"/>
  </animation>
 </tile>
 <tile id="6861">
  <animation>
   <frame tileid="6861" duration="190"/>
   <frame tileid="3746" duration="190"/>
   <frame tileid="4585" duration="190"/>
   <frame tileid="4755" duration="190"/>
  </animation>
 </tile>
 <tile id="6862">
  <animation>
   <frame tileid="6862" duration="190"/>
   <frame tileid="3747" duration="190"/>
   <frame tileid="4586" duration="190"/>
   <frame tileid="4756" duration="190"/>
  </animation>
 </tile>
 <tile id="6940">
  <animation>
   <frame tileid="6940" duration="190"/>
   <frame tileid="3825" duration="190"/>
   <frame tileid="4664" duration="190"/>
   <frame tileid="4834" duration="190"/>
  </animation>
 </tile>
 <tile id="6941">
  <animation>
   <frame tileid="6941" duration="190"/>
   <frame tileid="3826" duration="190"/>
   <frame tileid="4665" duration="190"/>
   <frame tileid="4835" duration="190"/>
  </animation>
 </tile>
 <tile id="6942">
  <animation>
   <frame tileid="6942" duration="190"/>
   <frame tileid="3827" duration="190"/>
   <frame tileid="4666" duration="190"/>
   <frame tileid="4836" duration="190"/>
  </animation>
 </tile>
 <tile id="7001">
  <animation>
   <frame tileid="7001" duration="190"/>
   <frame tileid="7326" duration="190"/>
   <frame tileid="7643" duration="190"/>
   <frame tileid="7960" duration="190"/>
  </animation>
 </tile>
 <tile id="7002">
  <animation>
   <frame tileid="7002" duration="190"/>
   <frame tileid="7327" duration="190"/>
   <frame tileid="7644" duration="190"/>
   <frame tileid="7961" duration="190"/>
  </animation>
 </tile>
 <tile id="7018">
  <animation>
   <frame tileid="7018" duration="190"/>
   <frame tileid="3903" duration="190"/>
   <frame tileid="4742" duration="190"/>
   <frame tileid="4912" duration="190"/>
  </animation>
 </tile>
 <tile id="7019">
  <animation>
   <frame tileid="7019" duration="190"/>
   <frame tileid="3904" duration="190"/>
   <frame tileid="4743" duration="190"/>
   <frame tileid="4913" duration="190"/>
  </animation>
 </tile>
 <tile id="7020">
  <animation>
   <frame tileid="7020" duration="190"/>
   <frame tileid="3905" duration="190"/>
   <frame tileid="4744" duration="190"/>
   <frame tileid="4914" duration="190"/>
  </animation>
 </tile>
 <tile id="7022">
  <animation>
   <frame tileid="7022" duration="190"/>
   <frame tileid="3907" duration="190"/>
   <frame tileid="4746" duration="190"/>
   <frame tileid="4916" duration="190"/>
  </animation>
 </tile>
 <tile id="7077">
  <animation>
   <frame tileid="7077" duration="190"/>
   <frame tileid="7402" duration="190"/>
   <frame tileid="7719" duration="190"/>
   <frame tileid="8036" duration="190"/>
  </animation>
 </tile>
 <tile id="7078">
  <animation>
   <frame tileid="7078" duration="190"/>
   <frame tileid="7403" duration="190"/>
   <frame tileid="7720" duration="190"/>
   <frame tileid="8037" duration="190"/>
  </animation>
 </tile>
 <tile id="7079">
  <animation>
   <frame tileid="7079" duration="190"/>
   <frame tileid="7404" duration="190"/>
   <frame tileid="7721" duration="190"/>
   <frame tileid="8038" duration="190"/>
  </animation>
 </tile>
 <tile id="7080">
  <animation>
   <frame tileid="7080" duration="190"/>
   <frame tileid="7405" duration="190"/>
   <frame tileid="7722" duration="190"/>
   <frame tileid="8039" duration="190"/>
  </animation>
 </tile>
 <tile id="7081">
  <animation>
   <frame tileid="7081" duration="190"/>
   <frame tileid="7406" duration="190"/>
   <frame tileid="7723" duration="190"/>
   <frame tileid="8040" duration="190"/>
  </animation>
 </tile>
 <tile id="7082">
  <animation>
   <frame tileid="7082" duration="190"/>
   <frame tileid="7407" duration="190"/>
   <frame tileid="7724" duration="190"/>
   <frame tileid="8041" duration="190"/>
  </animation>
 </tile>
 <tile id="7083">
  <animation>
   <frame tileid="7083" duration="190"/>
   <frame tileid="7408" duration="190"/>
   <frame tileid="7725" duration="190"/>
   <frame tileid="8042" duration="190"/>
  </animation>
 </tile>
 <tile id="7084">
  <animation>
   <frame tileid="7084" duration="190"/>
   <frame tileid="7409" duration="190"/>
   <frame tileid="7726" duration="190"/>
   <frame tileid="8043" duration="190"/>
  </animation>
 </tile>
 <tile id="7085">
  <animation>
   <frame tileid="7085" duration="190"/>
   <frame tileid="7410" duration="190"/>
   <frame tileid="7727" duration="190"/>
   <frame tileid="8044" duration="190"/>
  </animation>
 </tile>
 <tile id="7086">
  <animation>
   <frame tileid="7086" duration="190"/>
   <frame tileid="7411" duration="190"/>
   <frame tileid="7728" duration="190"/>
   <frame tileid="8045" duration="190"/>
  </animation>
 </tile>
 <tile id="7087">
  <animation>
   <frame tileid="7087" duration="190"/>
   <frame tileid="7412" duration="190"/>
   <frame tileid="7729" duration="190"/>
   <frame tileid="8046" duration="190"/>
  </animation>
 </tile>
 <tile id="7098">
  <animation>
   <frame tileid="7098" duration="190"/>
   <frame tileid="3983" duration="190"/>
   <frame tileid="4822" duration="190"/>
   <frame tileid="4992" duration="190"/>
  </animation>
 </tile>
 <tile id="7143">
  <animation>
   <frame tileid="7143" duration="190"/>
   <frame tileid="7468" duration="190"/>
   <frame tileid="7785" duration="190"/>
   <frame tileid="8102" duration="190"/>
  </animation>
 </tile>
 <tile id="7144">
  <animation>
   <frame tileid="7144" duration="190"/>
   <frame tileid="7469" duration="190"/>
   <frame tileid="7786" duration="190"/>
   <frame tileid="8103" duration="190"/>
  </animation>
 </tile>
 <tile id="7145">
  <animation>
   <frame tileid="7145" duration="190"/>
   <frame tileid="7470" duration="190"/>
   <frame tileid="7787" duration="190"/>
   <frame tileid="8104" duration="190"/>
  </animation>
 </tile>
 <tile id="7146">
  <animation>
   <frame tileid="7146" duration="190"/>
   <frame tileid="7471" duration="190"/>
   <frame tileid="7788" duration="190"/>
   <frame tileid="8105" duration="190"/>
  </animation>
 </tile>
 <tile id="7149">
  <animation>
   <frame tileid="7149" duration="190"/>
   <frame tileid="7474" duration="190"/>
   <frame tileid="7791" duration="190"/>
   <frame tileid="8108" duration="190"/>
  </animation>
 </tile>
 <tile id="7150">
  <animation>
   <frame tileid="7150" duration="190"/>
   <frame tileid="7475" duration="190"/>
   <frame tileid="7792" duration="190"/>
   <frame tileid="8109" duration="190"/>
  </animation>
 </tile>
 <tile id="7154">
  <animation>
   <frame tileid="7154" duration="190"/>
   <frame tileid="7479" duration="190"/>
   <frame tileid="7796" duration="190"/>
   <frame tileid="8113" duration="190"/>
  </animation>
 </tile>
 <tile id="7155">
  <animation>
   <frame tileid="7155" duration="190"/>
   <frame tileid="7480" duration="190"/>
   <frame tileid="7797" duration="190"/>
   <frame tileid="8114" duration="190"/>
  </animation>
 </tile>
 <tile id="7156">
  <animation>
   <frame tileid="7156" duration="190"/>
   <frame tileid="7481" duration="190"/>
   <frame tileid="7798" duration="190"/>
   <frame tileid="8115" duration="190"/>
  </animation>
 </tile>
 <tile id="7158">
  <animation>
   <frame tileid="7158" duration="190"/>
   <frame tileid="7483" duration="190"/>
   <frame tileid="7800" duration="190"/>
   <frame tileid="8117" duration="190"/>
  </animation>
 </tile>
 <tile id="7159">
  <animation>
   <frame tileid="7159" duration="190"/>
   <frame tileid="7484" duration="190"/>
   <frame tileid="7801" duration="190"/>
   <frame tileid="8118" duration="190"/>
  </animation>
 </tile>
 <tile id="7160">
  <animation>
   <frame tileid="7160" duration="190"/>
   <frame tileid="7485" duration="190"/>
   <frame tileid="7802" duration="190"/>
   <frame tileid="8119" duration="190"/>
  </animation>
 </tile>
 <tile id="7161">
  <animation>
   <frame tileid="7161" duration="190"/>
   <frame tileid="7486" duration="190"/>
   <frame tileid="7803" duration="190"/>
   <frame tileid="8120" duration="190"/>
  </animation>
 </tile>
 <tile id="7162">
  <animation>
   <frame tileid="7162" duration="190"/>
   <frame tileid="7487" duration="190"/>
   <frame tileid="7804" duration="190"/>
   <frame tileid="8121" duration="190"/>
  </animation>
 </tile>
 <tile id="7163">
  <animation>
   <frame tileid="7163" duration="190"/>
   <frame tileid="7488" duration="190"/>
   <frame tileid="7805" duration="190"/>
   <frame tileid="8122" duration="190"/>
  </animation>
 </tile>
 <tile id="7164">
  <animation>
   <frame tileid="7164" duration="190"/>
   <frame tileid="7489" duration="190"/>
   <frame tileid="7806" duration="190"/>
   <frame tileid="8123" duration="190"/>
  </animation>
 </tile>
 <tile id="7165">
  <animation>
   <frame tileid="7165" duration="190"/>
   <frame tileid="7490" duration="190"/>
   <frame tileid="7807" duration="190"/>
   <frame tileid="8124" duration="190"/>
  </animation>
 </tile>
 <tile id="7166">
  <animation>
   <frame tileid="7166" duration="190"/>
   <frame tileid="7491" duration="190"/>
   <frame tileid="7808" duration="190"/>
   <frame tileid="8125" duration="190"/>
  </animation>
 </tile>
 <tile id="7167">
  <animation>
   <frame tileid="7167" duration="190"/>
   <frame tileid="7492" duration="190"/>
   <frame tileid="7809" duration="190"/>
   <frame tileid="8126" duration="190"/>
  </animation>
 </tile>
 <tile id="7168">
  <animation>
   <frame tileid="7168" duration="190"/>
   <frame tileid="7493" duration="190"/>
   <frame tileid="7810" duration="190"/>
   <frame tileid="8127" duration="190"/>
  </animation>
 </tile>
 <tile id="7169">
  <animation>
   <frame tileid="7169" duration="190"/>
   <frame tileid="7494" duration="190"/>
   <frame tileid="7811" duration="190"/>
   <frame tileid="8128" duration="190"/>
  </animation>
 </tile>
 <tile id="7170">
  <animation>
   <frame tileid="7170" duration="190"/>
   <frame tileid="7495" duration="190"/>
   <frame tileid="7812" duration="190"/>
   <frame tileid="8129" duration="190"/>
  </animation>
 </tile>
 <tile id="7171">
  <animation>
   <frame tileid="7171" duration="190"/>
   <frame tileid="7496" duration="190"/>
   <frame tileid="7813" duration="190"/>
   <frame tileid="8130" duration="190"/>
  </animation>
 </tile>
 <tile id="7172">
  <animation>
   <frame tileid="7172" duration="190"/>
   <frame tileid="7497" duration="190"/>
   <frame tileid="7814" duration="190"/>
   <frame tileid="8131" duration="190"/>
  </animation>
 </tile>
 <tile id="7173">
  <animation>
   <frame tileid="7173" duration="190"/>
   <frame tileid="7498" duration="190"/>
   <frame tileid="7815" duration="190"/>
   <frame tileid="8132" duration="190"/>
  </animation>
 </tile>
 <tile id="7178">
  <animation>
   <frame tileid="7178" duration="190"/>
   <frame tileid="4063" duration="190"/>
   <frame tileid="4902" duration="190"/>
   <frame tileid="5072" duration="190"/>
  </animation>
 </tile>
 <tile id="7215">
  <animation>
   <frame tileid="7215" duration="190"/>
   <frame tileid="7540" duration="190"/>
   <frame tileid="7857" duration="190"/>
   <frame tileid="8174" duration="190"/>
  </animation>
 </tile>
 <tile id="7216">
  <animation>
   <frame tileid="7216" duration="190"/>
   <frame tileid="7541" duration="190"/>
   <frame tileid="7858" duration="190"/>
   <frame tileid="8175" duration="190"/>
  </animation>
 </tile>
 <tile id="7217">
  <animation>
   <frame tileid="7217" duration="190"/>
   <frame tileid="7542" duration="190"/>
   <frame tileid="7859" duration="190"/>
   <frame tileid="8176" duration="190"/>
  </animation>
 </tile>
 <tile id="7218">
  <animation>
   <frame tileid="7218" duration="190"/>
   <frame tileid="7543" duration="190"/>
   <frame tileid="7860" duration="190"/>
   <frame tileid="8177" duration="190"/>
  </animation>
 </tile>
 <tile id="7219">
  <animation>
   <frame tileid="7219" duration="190"/>
   <frame tileid="7544" duration="190"/>
   <frame tileid="7861" duration="190"/>
   <frame tileid="8178" duration="190"/>
  </animation>
 </tile>
 <tile id="7220">
  <animation>
   <frame tileid="7220" duration="190"/>
   <frame tileid="7545" duration="190"/>
   <frame tileid="7862" duration="190"/>
   <frame tileid="8179" duration="190"/>
  </animation>
 </tile>
 <tile id="7221">
  <animation>
   <frame tileid="7221" duration="190"/>
   <frame tileid="7546" duration="190"/>
   <frame tileid="7863" duration="190"/>
   <frame tileid="8180" duration="190"/>
  </animation>
 </tile>
 <tile id="7222">
  <animation>
   <frame tileid="7222" duration="190"/>
   <frame tileid="7547" duration="190"/>
   <frame tileid="7864" duration="190"/>
   <frame tileid="8181" duration="190"/>
  </animation>
 </tile>
 <tile id="7223">
  <animation>
   <frame tileid="7223" duration="190"/>
   <frame tileid="7548" duration="190"/>
   <frame tileid="7865" duration="190"/>
   <frame tileid="8182" duration="190"/>
  </animation>
 </tile>
 <tile id="7224">
  <animation>
   <frame tileid="7224" duration="190"/>
   <frame tileid="7549" duration="190"/>
   <frame tileid="7866" duration="190"/>
   <frame tileid="8183" duration="190"/>
  </animation>
 </tile>
 <tile id="7225">
  <animation>
   <frame tileid="7225" duration="190"/>
   <frame tileid="7550" duration="190"/>
   <frame tileid="7867" duration="190"/>
   <frame tileid="8184" duration="190"/>
  </animation>
 </tile>
 <tile id="7226">
  <animation>
   <frame tileid="7226" duration="190"/>
   <frame tileid="7551" duration="190"/>
   <frame tileid="7868" duration="190"/>
   <frame tileid="8185" duration="190"/>
  </animation>
 </tile>
 <tile id="7227">
  <animation>
   <frame tileid="7227" duration="190"/>
   <frame tileid="7552" duration="190"/>
   <frame tileid="7869" duration="190"/>
   <frame tileid="8186" duration="190"/>
  </animation>
 </tile>
 <tile id="7228">
  <animation>
   <frame tileid="7228" duration="190"/>
   <frame tileid="7553" duration="190"/>
   <frame tileid="7870" duration="190"/>
   <frame tileid="8187" duration="190"/>
  </animation>
 </tile>
 <tile id="7229">
  <animation>
   <frame tileid="7229" duration="190"/>
   <frame tileid="7554" duration="190"/>
   <frame tileid="7871" duration="190"/>
   <frame tileid="8188" duration="190"/>
  </animation>
 </tile>
 <tile id="7230">
  <animation>
   <frame tileid="7230" duration="190"/>
   <frame tileid="7555" duration="190"/>
   <frame tileid="7872" duration="190"/>
   <frame tileid="8189" duration="190"/>
  </animation>
 </tile>
 <tile id="7231">
  <animation>
   <frame tileid="7231" duration="190"/>
   <frame tileid="7556" duration="190"/>
   <frame tileid="7873" duration="190"/>
   <frame tileid="8190" duration="190"/>
  </animation>
 </tile>
 <tile id="7232">
  <animation>
   <frame tileid="7232" duration="190"/>
   <frame tileid="7557" duration="190"/>
   <frame tileid="7874" duration="190"/>
   <frame tileid="8191" duration="190"/>
  </animation>
 </tile>
 <tile id="7233">
  <animation>
   <frame tileid="7233" duration="190"/>
   <frame tileid="7558" duration="190"/>
   <frame tileid="7875" duration="190"/>
   <frame tileid="8192" duration="190"/>
  </animation>
 </tile>
 <tile id="7234">
  <animation>
   <frame tileid="7234" duration="190"/>
   <frame tileid="7559" duration="190"/>
   <frame tileid="7876" duration="190"/>
   <frame tileid="8193" duration="190"/>
  </animation>
 </tile>
 <tile id="7235">
  <animation>
   <frame tileid="7235" duration="190"/>
   <frame tileid="7560" duration="190"/>
   <frame tileid="7877" duration="190"/>
   <frame tileid="8194" duration="190"/>
  </animation>
 </tile>
 <tile id="7236">
  <animation>
   <frame tileid="7236" duration="190"/>
   <frame tileid="7561" duration="190"/>
   <frame tileid="7878" duration="190"/>
   <frame tileid="8195" duration="190"/>
  </animation>
 </tile>
 <tile id="7237">
  <animation>
   <frame tileid="7237" duration="190"/>
   <frame tileid="7562" duration="190"/>
   <frame tileid="7879" duration="190"/>
   <frame tileid="8196" duration="190"/>
  </animation>
 </tile>
 <tile id="7238">
  <animation>
   <frame tileid="7238" duration="190"/>
   <frame tileid="7563" duration="190"/>
   <frame tileid="7880" duration="190"/>
   <frame tileid="8197" duration="190"/>
  </animation>
 </tile>
 <tile id="7246">
  <animation>
   <frame tileid="7246" duration="190"/>
   <frame tileid="7571" duration="190"/>
   <frame tileid="7888" duration="190"/>
   <frame tileid="8205" duration="190"/>
  </animation>
 </tile>
 <tile id="7247">
  <animation>
   <frame tileid="7247" duration="190"/>
   <frame tileid="7572" duration="190"/>
   <frame tileid="7889" duration="190"/>
   <frame tileid="8206" duration="190"/>
  </animation>
 </tile>
 <tile id="7248">
  <animation>
   <frame tileid="7248" duration="190"/>
   <frame tileid="7573" duration="190"/>
   <frame tileid="7890" duration="190"/>
   <frame tileid="8207" duration="190"/>
  </animation>
 </tile>
 <tile id="7249">
  <animation>
   <frame tileid="7249" duration="190"/>
   <frame tileid="7574" duration="190"/>
   <frame tileid="7891" duration="190"/>
   <frame tileid="8208" duration="190"/>
  </animation>
 </tile>
 <tile id="7250">
  <animation>
   <frame tileid="7250" duration="190"/>
   <frame tileid="7575" duration="190"/>
   <frame tileid="7892" duration="190"/>
   <frame tileid="8209" duration="190"/>
  </animation>
 </tile>
 <tile id="7251">
  <animation>
   <frame tileid="7251" duration="190"/>
   <frame tileid="7576" duration="190"/>
   <frame tileid="7893" duration="190"/>
   <frame tileid="8210" duration="190"/>
  </animation>
 </tile>
 <tile id="7252">
  <animation>
   <frame tileid="7252" duration="190"/>
   <frame tileid="7577" duration="190"/>
   <frame tileid="7894" duration="190"/>
   <frame tileid="8211" duration="190"/>
  </animation>
 </tile>
 <tile id="7293">
  <animation>
   <frame tileid="7293" duration="190"/>
   <frame tileid="7618" duration="190"/>
   <frame tileid="7935" duration="190"/>
   <frame tileid="8252" duration="190"/>
  </animation>
 </tile>
 <tile id="7294">
  <animation>
   <frame tileid="7294" duration="190"/>
   <frame tileid="7619" duration="190"/>
   <frame tileid="7936" duration="190"/>
   <frame tileid="8253" duration="190"/>
  </animation>
 </tile>
 <tile id="7295">
  <animation>
   <frame tileid="7295" duration="190"/>
   <frame tileid="7620" duration="190"/>
   <frame tileid="7937" duration="190"/>
   <frame tileid="8254" duration="190"/>
  </animation>
 </tile>
 <tile id="7296">
  <animation>
   <frame tileid="7296" duration="190"/>
   <frame tileid="7621" duration="190"/>
   <frame tileid="7938" duration="190"/>
   <frame tileid="8255" duration="190"/>
  </animation>
 </tile>
 <tile id="7297">
  <animation>
   <frame tileid="7297" duration="190"/>
   <frame tileid="7622" duration="190"/>
   <frame tileid="7939" duration="190"/>
   <frame tileid="8256" duration="190"/>
  </animation>
 </tile>
 <tile id="7299">
  <animation>
   <frame tileid="7299" duration="190"/>
   <frame tileid="7624" duration="190"/>
   <frame tileid="7941" duration="190"/>
   <frame tileid="8258" duration="190"/>
  </animation>
 </tile>
 <tile id="7300">
  <animation>
   <frame tileid="7300" duration="190"/>
   <frame tileid="7625" duration="190"/>
   <frame tileid="7942" duration="190"/>
   <frame tileid="8259" duration="190"/>
  </animation>
 </tile>
 <tile id="7301">
  <animation>
   <frame tileid="7301" duration="190"/>
   <frame tileid="7626" duration="190"/>
   <frame tileid="7943" duration="190"/>
   <frame tileid="8260" duration="190"/>
  </animation>
 </tile>
 <tile id="7302">
  <animation>
   <frame tileid="7302" duration="190"/>
   <frame tileid="7627" duration="190"/>
   <frame tileid="7944" duration="190"/>
   <frame tileid="8261" duration="190"/>
  </animation>
 </tile>
 <tile id="7303">
  <animation>
   <frame tileid="7303" duration="190"/>
   <frame tileid="7628" duration="190"/>
   <frame tileid="7945" duration="190"/>
   <frame tileid="8262" duration="190"/>
  </animation>
 </tile>
 <tile id="7310">
  <animation>
   <frame tileid="7310" duration="190"/>
   <frame tileid="7635" duration="190"/>
   <frame tileid="7952" duration="190"/>
   <frame tileid="8269" duration="190"/>
  </animation>
 </tile>
 <tile id="7311">
  <animation>
   <frame tileid="7311" duration="190"/>
   <frame tileid="7636" duration="190"/>
   <frame tileid="7953" duration="190"/>
   <frame tileid="8270" duration="190"/>
  </animation>
 </tile>
 <tile id="7312">
  <animation>
   <frame tileid="7312" duration="190"/>
   <frame tileid="7637" duration="190"/>
   <frame tileid="7954" duration="190"/>
   <frame tileid="8271" duration="190"/>
  </animation>
 </tile>
 <tile id="7313">
  <animation>
   <frame tileid="7313" duration="190"/>
   <frame tileid="7638" duration="190"/>
   <frame tileid="7955" duration="190"/>
   <frame tileid="8272" duration="190"/>
  </animation>
 </tile>
 <tile id="7314">
  <animation>
   <frame tileid="7314" duration="190"/>
   <frame tileid="7639" duration="190"/>
   <frame tileid="7956" duration="190"/>
   <frame tileid="8273" duration="190"/>
  </animation>
 </tile>
 <tile id="7372">
  <animation>
   <frame tileid="7372" duration="190"/>
   <frame tileid="7697" duration="190"/>
   <frame tileid="8014" duration="190"/>
   <frame tileid="8331" duration="190"/>
  </animation>
 </tile>
 <tile id="7373">
  <animation>
   <frame tileid="7373" duration="190"/>
   <frame tileid="7698" duration="190"/>
   <frame tileid="8015" duration="190"/>
   <frame tileid="8332" duration="190"/>
  </animation>
 </tile>
 <tile id="7374">
  <animation>
   <frame tileid="7374" duration="190"/>
   <frame tileid="7699" duration="190"/>
   <frame tileid="8016" duration="190"/>
   <frame tileid="8333" duration="190"/>
  </animation>
 </tile>
 <tile id="7375">
  <animation>
   <frame tileid="7375" duration="190"/>
   <frame tileid="7700" duration="190"/>
   <frame tileid="8017" duration="190"/>
   <frame tileid="8334" duration="190"/>
  </animation>
 </tile>
 <tile id="7376">
  <animation>
   <frame tileid="7376" duration="190"/>
   <frame tileid="7701" duration="190"/>
   <frame tileid="8018" duration="190"/>
   <frame tileid="8335" duration="190"/>
  </animation>
 </tile>
 <tile id="7377">
  <animation>
   <frame tileid="7377" duration="190"/>
   <frame tileid="7702" duration="190"/>
   <frame tileid="8019" duration="190"/>
   <frame tileid="8336" duration="190"/>
  </animation>
 </tile>
 <tile id="7378">
  <animation>
   <frame tileid="7378" duration="190"/>
   <frame tileid="7703" duration="190"/>
   <frame tileid="8020" duration="190"/>
   <frame tileid="8337" duration="190"/>
  </animation>
 </tile>
 <tile id="7379">
  <animation>
   <frame tileid="7379" duration="190"/>
   <frame tileid="7704" duration="190"/>
   <frame tileid="8021" duration="190"/>
   <frame tileid="8338" duration="190"/>
  </animation>
 </tile>
 <tile id="7380">
  <animation>
   <frame tileid="7380" duration="190"/>
   <frame tileid="7705" duration="190"/>
   <frame tileid="8022" duration="190"/>
   <frame tileid="8339" duration="190"/>
  </animation>
 </tile>
 <tile id="7381">
  <animation>
   <frame tileid="7381" duration="190"/>
   <frame tileid="7706" duration="190"/>
   <frame tileid="8023" duration="190"/>
   <frame tileid="8340" duration="190"/>
  </animation>
 </tile>
 <tile id="7446">
  <animation>
   <frame tileid="7446" duration="190"/>
   <frame tileid="2475" duration="190"/>
   <frame tileid="3419" duration="190"/>
   <frame tileid="3435" duration="190"/>
  </animation>
 </tile>
 <tile id="7447">
  <animation>
   <frame tileid="7447" duration="190"/>
   <frame tileid="2476" duration="190"/>
   <frame tileid="3420" duration="190"/>
   <frame tileid="3436" duration="190"/>
  </animation>
 </tile>
 <tile id="7448">
  <animation>
   <frame tileid="7448" duration="190"/>
   <frame tileid="2477" duration="190"/>
   <frame tileid="3421" duration="190"/>
   <frame tileid="3437" duration="190"/>
  </animation>
 </tile>
 <tile id="7453">
  <animation>
   <frame tileid="7453" duration="190"/>
   <frame tileid="7778" duration="190"/>
   <frame tileid="8095" duration="190"/>
   <frame tileid="8412" duration="190"/>
  </animation>
 </tile>
 <tile id="7454">
  <animation>
   <frame tileid="7454" duration="190"/>
   <frame tileid="7779" duration="190"/>
   <frame tileid="8096" duration="190"/>
   <frame tileid="8413" duration="190"/>
  </animation>
 </tile>
 <tile id="7455">
  <animation>
   <frame tileid="7455" duration="190"/>
   <frame tileid="7780" duration="190"/>
   <frame tileid="8097" duration="190"/>
   <frame tileid="8414" duration="190"/>
  </animation>
 </tile>
 <tile id="7456">
  <animation>
   <frame tileid="7456" duration="190"/>
   <frame tileid="7781" duration="190"/>
   <frame tileid="8098" duration="190"/>
   <frame tileid="8415" duration="190"/>
  </animation>
 </tile>
 <tile id="7457">
  <animation>
   <frame tileid="7457" duration="190"/>
   <frame tileid="7782" duration="190"/>
   <frame tileid="8099" duration="190"/>
   <frame tileid="8416" duration="190"/>
  </animation>
 </tile>
 <tile id="7458">
  <animation>
   <frame tileid="7458" duration="190"/>
   <frame tileid="7783" duration="190"/>
   <frame tileid="8100" duration="190"/>
   <frame tileid="8417" duration="190"/>
  </animation>
 </tile>
 <tile id="7459">
  <animation>
   <frame tileid="7459" duration="190"/>
   <frame tileid="7784" duration="190"/>
   <frame tileid="8101" duration="190"/>
   <frame tileid="8418" duration="190"/>
  </animation>
 </tile>
 <tile id="7526">
  <animation>
   <frame tileid="7526" duration="190"/>
   <frame tileid="2555" duration="190"/>
   <frame tileid="3499" duration="190"/>
   <frame tileid="3515" duration="190"/>
  </animation>
 </tile>
 <tile id="7527">
  <animation>
   <frame tileid="7527" duration="190"/>
   <frame tileid="2556" duration="190"/>
   <frame tileid="3500" duration="190"/>
   <frame tileid="3516" duration="190"/>
  </animation>
 </tile>
 <tile id="7528">
  <animation>
   <frame tileid="7528" duration="190"/>
   <frame tileid="2557" duration="190"/>
   <frame tileid="3501" duration="190"/>
   <frame tileid="3517" duration="190"/>
  </animation>
 </tile>
 <tile id="7606">
  <animation>
   <frame tileid="7606" duration="190"/>
   <frame tileid="2635" duration="190"/>
   <frame tileid="3579" duration="190"/>
   <frame tileid="3595" duration="190"/>
  </animation>
 </tile>
 <tile id="7607">
  <animation>
   <frame tileid="7607" duration="190"/>
   <frame tileid="2636" duration="190"/>
   <frame tileid="3580" duration="190"/>
   <frame tileid="3596" duration="190"/>
  </animation>
 </tile>
 <tile id="7608">
  <animation>
   <frame tileid="7608" duration="190"/>
   <frame tileid="2637" duration="190"/>
   <frame tileid="3581" duration="190"/>
   <frame tileid="3597" duration="190"/>
  </animation>
 </tile>
 <tile id="7686">
  <animation>
   <frame tileid="7686" duration="190"/>
   <frame tileid="2715" duration="190"/>
   <frame tileid="3659" duration="190"/>
   <frame tileid="3675" duration="190"/>
  </animation>
 </tile>
 <tile id="7687">
  <animation>
   <frame tileid="7687" duration="190"/>
   <frame tileid="2716" duration="190"/>
   <frame tileid="3660" duration="190"/>
   <frame tileid="3676" duration="190"/>
  </animation>
 </tile>
 <tile id="7688">
  <animation>
   <frame tileid="7688" duration="190"/>
   <frame tileid="2717" duration="190"/>
   <frame tileid="3661" duration="190"/>
   <frame tileid="3677" duration="190"/>
  </animation>
 </tile>
 <tile id="7766">
  <animation>
   <frame tileid="7766" duration="190"/>
   <frame tileid="2795" duration="190"/>
   <frame tileid="3739" duration="190"/>
   <frame tileid="3755" duration="190"/>
  </animation>
 </tile>
 <tile id="7767">
  <animation>
   <frame tileid="7767" duration="190"/>
   <frame tileid="2796" duration="190"/>
   <frame tileid="3740" duration="190"/>
   <frame tileid="3756" duration="190"/>
  </animation>
 </tile>
 <tile id="7768">
  <animation>
   <frame tileid="7768" duration="190"/>
   <frame tileid="2797" duration="190"/>
   <frame tileid="3741" duration="190"/>
   <frame tileid="3757" duration="190"/>
  </animation>
 </tile>
 <tile id="7845">
  <animation>
   <frame tileid="7845" duration="190"/>
   <frame tileid="2874" duration="190"/>
   <frame tileid="3818" duration="190"/>
   <frame tileid="3834" duration="190"/>
  </animation>
 </tile>
 <tile id="7846">
  <animation>
   <frame tileid="7846" duration="190"/>
   <frame tileid="2875" duration="190"/>
   <frame tileid="3819" duration="190"/>
   <frame tileid="3835" duration="190"/>
  </animation>
 </tile>
 <tile id="7847">
  <animation>
   <frame tileid="7847" duration="190"/>
   <frame tileid="2876" duration="190"/>
   <frame tileid="3820" duration="190"/>
   <frame tileid="3836" duration="190"/>
  </animation>
 </tile>
 <tile id="7848">
  <animation>
   <frame tileid="7848" duration="190"/>
   <frame tileid="2877" duration="190"/>
   <frame tileid="3821" duration="190"/>
   <frame tileid="3837" duration="190"/>
  </animation>
 </tile>
 <tile id="7849">
  <animation>
   <frame tileid="7849" duration="190"/>
   <frame tileid="2878" duration="190"/>
   <frame tileid="3822" duration="190"/>
   <frame tileid="3838" duration="190"/>
  </animation>
 </tile>
 <tile id="7925">
  <animation>
   <frame tileid="7925" duration="190"/>
   <frame tileid="2954" duration="190"/>
   <frame tileid="3898" duration="190"/>
   <frame tileid="3914" duration="190"/>
  </animation>
 </tile>
 <tile id="7926">
  <animation>
   <frame tileid="7926" duration="190"/>
   <frame tileid="2955" duration="190"/>
   <frame tileid="3899" duration="190"/>
   <frame tileid="3915" duration="190"/>
  </animation>
 </tile>
 <tile id="7927">
  <animation>
   <frame tileid="7927" duration="190"/>
   <frame tileid="2956" duration="190"/>
   <frame tileid="3900" duration="190"/>
   <frame tileid="3916" duration="190"/>
  </animation>
 </tile>
 <tile id="7928">
  <animation>
   <frame tileid="7928" duration="190"/>
   <frame tileid="2957" duration="190"/>
   <frame tileid="3901" duration="190"/>
   <frame tileid="3917" duration="190"/>
  </animation>
 </tile>
 <tile id="7929">
  <animation>
   <frame tileid="7929" duration="190"/>
   <frame tileid="2958" duration="190"/>
   <frame tileid="3902" duration="190"/>
   <frame tileid="3918" duration="190"/>
  </animation>
 </tile>
 <tile id="8382">
  <animation>
   <frame tileid="8382" duration="190"/>
   <frame tileid="1504" duration="190"/>
   <frame tileid="1591" duration="190"/>
   <frame tileid="1840" duration="190"/>
  </animation>
 </tile>
 <tile id="8462">
  <animation>
   <frame tileid="8462" duration="190"/>
   <frame tileid="1584" duration="190"/>
   <frame tileid="1671" duration="190"/>
   <frame tileid="1920" duration="190"/>
  </animation>
 </tile>
 <tile id="8463">
  <animation>
   <frame tileid="8463" duration="190"/>
   <frame tileid="1585" duration="190"/>
   <frame tileid="1672" duration="190"/>
   <frame tileid="1921" duration="190"/>
  </animation>
 </tile>
 <tile id="8471">
  <animation>
   <frame tileid="8471" duration="190"/>
   <frame tileid="1509" duration="190"/>
   <frame tileid="1661" duration="190"/>
   <frame tileid="1848" duration="190"/>
  </animation>
 </tile>
 <tile id="8551">
  <animation>
   <frame tileid="8551" duration="190"/>
   <frame tileid="1589" duration="190"/>
   <frame tileid="1741" duration="190"/>
   <frame tileid="1928" duration="190"/>
  </animation>
 </tile>
 <tile id="8552">
  <animation>
   <frame tileid="8552" duration="190"/>
   <frame tileid="1590" duration="190"/>
   <frame tileid="1742" duration="190"/>
   <frame tileid="1929" duration="190"/>
  </animation>
 </tile>
</tileset>
