<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="forest hemside cut" tilewidth="8" tileheight="8" tilecount="3840" columns="80">
 <image source="../../../charset/level/forest/hemside-cut.png" width="640" height="384"/>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="140"/>
   <frame tileid="3520" duration="140"/>
   <frame tileid="3521" duration="140"/>
   <frame tileid="3522" duration="140"/>
  </animation>
 </tile>
 <tile id="439">
  <animation>
   <frame tileid="439" duration="140"/>
   <frame tileid="3523" duration="140"/>
   <frame tileid="3524" duration="140"/>
   <frame tileid="3525" duration="140"/>
  </animation>
 </tile>
 <tile id="440">
  <animation>
   <frame tileid="440" duration="140"/>
   <frame tileid="3526" duration="140"/>
   <frame tileid="3527" duration="140"/>
   <frame tileid="3528" duration="140"/>
  </animation>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="140"/>
   <frame tileid="3529" duration="140"/>
   <frame tileid="3530" duration="140"/>
   <frame tileid="3531" duration="140"/>
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="140"/>
   <frame tileid="3532" duration="140"/>
   <frame tileid="3533" duration="140"/>
   <frame tileid="3534" duration="140"/>
  </animation>
 </tile>
 <tile id="443">
  <animation>
   <frame tileid="443" duration="140"/>
   <frame tileid="3535" duration="140"/>
   <frame tileid="3536" duration="140"/>
   <frame tileid="3537" duration="140"/>
  </animation>
 </tile>
 <tile id="518">
  <animation>
   <frame tileid="518" duration="140"/>
   <frame tileid="3538" duration="140"/>
   <frame tileid="3539" duration="140"/>
   <frame tileid="3540" duration="140"/>
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="140"/>
   <frame tileid="3541" duration="140"/>
   <frame tileid="3542" duration="140"/>
   <frame tileid="3543" duration="140"/>
  </animation>
 </tile>
 <tile id="520">
  <animation>
   <frame tileid="520" duration="140"/>
   <frame tileid="3544" duration="140"/>
   <frame tileid="3545" duration="140"/>
   <frame tileid="3546" duration="140"/>
  </animation>
 </tile>
 <tile id="521">
  <animation>
   <frame tileid="521" duration="140"/>
   <frame tileid="3547" duration="140"/>
   <frame tileid="3548" duration="140"/>
   <frame tileid="3549" duration="140"/>
  </animation>
 </tile>
 <tile id="522">
  <animation>
   <frame tileid="522" duration="140"/>
   <frame tileid="3550" duration="140"/>
   <frame tileid="3551" duration="140"/>
   <frame tileid="3552" duration="140"/>
  </animation>
 </tile>
 <tile id="523">
  <animation>
   <frame tileid="523" duration="140"/>
   <frame tileid="3553" duration="140"/>
   <frame tileid="3554" duration="140"/>
   <frame tileid="3555" duration="140"/>
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="598" duration="140"/>
   <frame tileid="3540" duration="140"/>
   <frame tileid="3556" duration="140"/>
   <frame tileid="3538" duration="140"/>
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="140"/>
   <frame tileid="3543" duration="140"/>
   <frame tileid="3557" duration="140"/>
   <frame tileid="3541" duration="140"/>
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="600" duration="140"/>
   <frame tileid="3546" duration="140"/>
   <frame tileid="3558" duration="140"/>
   <frame tileid="3544" duration="140"/>
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="601" duration="140"/>
   <frame tileid="3549" duration="140"/>
   <frame tileid="3559" duration="140"/>
   <frame tileid="3547" duration="140"/>
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="140"/>
   <frame tileid="3552" duration="140"/>
   <frame tileid="3560" duration="140"/>
   <frame tileid="3550" duration="140"/>
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="140"/>
   <frame tileid="3555" duration="140"/>
   <frame tileid="3561" duration="140"/>
   <frame tileid="3553" duration="140"/>
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="678" duration="140"/>
   <frame tileid="3538" duration="140"/>
   <frame tileid="3539" duration="140"/>
   <frame tileid="3540" duration="140"/>
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="140"/>
   <frame tileid="3541" duration="140"/>
   <frame tileid="3542" duration="140"/>
   <frame tileid="3543" duration="140"/>
  </animation>
 </tile>
 <tile id="680">
  <animation>
   <frame tileid="680" duration="140"/>
   <frame tileid="3544" duration="140"/>
   <frame tileid="3545" duration="140"/>
   <frame tileid="3546" duration="140"/>
  </animation>
 </tile>
 <tile id="681">
  <animation>
   <frame tileid="681" duration="140"/>
   <frame tileid="3547" duration="140"/>
   <frame tileid="3548" duration="140"/>
   <frame tileid="3549" duration="140"/>
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="682" duration="140"/>
   <frame tileid="3550" duration="140"/>
   <frame tileid="3551" duration="140"/>
   <frame tileid="3552" duration="140"/>
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="140"/>
   <frame tileid="3553" duration="140"/>
   <frame tileid="3554" duration="140"/>
   <frame tileid="3555" duration="140"/>
  </animation>
 </tile>
 <tile id="758">
  <animation>
   <frame tileid="758" duration="140"/>
   <frame tileid="3540" duration="140"/>
   <frame tileid="3556" duration="140"/>
   <frame tileid="3538" duration="140"/>
  </animation>
 </tile>
 <tile id="759">
  <animation>
   <frame tileid="759" duration="140"/>
   <frame tileid="3543" duration="140"/>
   <frame tileid="3557" duration="140"/>
   <frame tileid="3541" duration="140"/>
  </animation>
 </tile>
 <tile id="760">
  <animation>
   <frame tileid="760" duration="140"/>
   <frame tileid="3546" duration="140"/>
   <frame tileid="3558" duration="140"/>
   <frame tileid="3544" duration="140"/>
  </animation>
 </tile>
 <tile id="761">
  <animation>
   <frame tileid="761" duration="140"/>
   <frame tileid="3549" duration="140"/>
   <frame tileid="3559" duration="140"/>
   <frame tileid="3547" duration="140"/>
  </animation>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="140"/>
   <frame tileid="3552" duration="140"/>
   <frame tileid="3560" duration="140"/>
   <frame tileid="3550" duration="140"/>
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="140"/>
   <frame tileid="3555" duration="140"/>
   <frame tileid="3561" duration="140"/>
   <frame tileid="3553" duration="140"/>
  </animation>
 </tile>
 <tile id="825" type="gap"/>
 <tile id="826" type="gap"/>
 <tile id="827" type="gap"/>
 <tile id="828" type="gap"/>
 <tile id="829" type="gap"/>
 <tile id="830" type="gap"/>
 <tile id="831" type="gap"/>
 <tile id="832" type="gap"/>
 <tile id="833" type="gap"/>
 <tile id="834" type="gap"/>
 <tile id="835" type="gap"/>
 <tile id="836" type="gap"/>
 <tile id="837" type="gap"/>
 <tile id="838" type="gap">
  <animation>
   <frame tileid="838" duration="140"/>
   <frame tileid="3538" duration="140"/>
   <frame tileid="3539" duration="140"/>
   <frame tileid="3540" duration="140"/>
  </animation>
 </tile>
 <tile id="839" type="gap">
  <animation>
   <frame tileid="839" duration="140"/>
   <frame tileid="3541" duration="140"/>
   <frame tileid="3542" duration="140"/>
   <frame tileid="3543" duration="140"/>
  </animation>
 </tile>
 <tile id="840" type="gap">
  <animation>
   <frame tileid="840" duration="140"/>
   <frame tileid="3544" duration="140"/>
   <frame tileid="3545" duration="140"/>
   <frame tileid="3546" duration="140"/>
  </animation>
 </tile>
 <tile id="841" type="gap">
  <animation>
   <frame tileid="841" duration="140"/>
   <frame tileid="3547" duration="140"/>
   <frame tileid="3548" duration="140"/>
   <frame tileid="3549" duration="140"/>
  </animation>
 </tile>
 <tile id="842" type="gap">
  <animation>
   <frame tileid="842" duration="140"/>
   <frame tileid="3550" duration="140"/>
   <frame tileid="3551" duration="140"/>
   <frame tileid="3552" duration="140"/>
  </animation>
 </tile>
 <tile id="843" type="gap">
  <animation>
   <frame tileid="843" duration="140"/>
   <frame tileid="3553" duration="140"/>
   <frame tileid="3554" duration="140"/>
   <frame tileid="3555" duration="140"/>
  </animation>
 </tile>
 <tile id="844" type="gap"/>
 <tile id="892" type="gap"/>
 <tile id="893" type="gap"/>
 <tile id="894" type="gap"/>
 <tile id="895" type="gap"/>
 <tile id="896" type="gap"/>
 <tile id="897" type="gap"/>
 <tile id="898" type="gap"/>
 <tile id="899" type="gap"/>
 <tile id="900" type="gap"/>
 <tile id="901" type="gap"/>
 <tile id="902" type="gap"/>
 <tile id="903" type="gap"/>
 <tile id="904" type="gap"/>
 <tile id="905" type="gap"/>
 <tile id="906" type="gap"/>
 <tile id="907" type="gap"/>
 <tile id="908" type="gap"/>
 <tile id="909" type="gap"/>
 <tile id="910" type="gap"/>
 <tile id="911" type="gap"/>
 <tile id="912" type="gap"/>
 <tile id="913" type="gap"/>
 <tile id="914" type="gap"/>
 <tile id="915" type="gap"/>
 <tile id="916" type="gap"/>
 <tile id="917" type="gap"/>
 <tile id="918" type="gap">
  <animation>
   <frame tileid="918" duration="140"/>
   <frame tileid="3540" duration="140"/>
   <frame tileid="3562" duration="140"/>
   <frame tileid="3563" duration="140"/>
  </animation>
 </tile>
 <tile id="919" type="gap">
  <animation>
   <frame tileid="919" duration="140"/>
   <frame tileid="3543" duration="140"/>
   <frame tileid="3557" duration="140"/>
   <frame tileid="3541" duration="140"/>
  </animation>
 </tile>
 <tile id="920" type="gap">
  <animation>
   <frame tileid="920" duration="140"/>
   <frame tileid="3546" duration="140"/>
   <frame tileid="3558" duration="140"/>
   <frame tileid="3544" duration="140"/>
  </animation>
 </tile>
 <tile id="921" type="gap">
  <animation>
   <frame tileid="921" duration="140"/>
   <frame tileid="3549" duration="140"/>
   <frame tileid="3559" duration="140"/>
   <frame tileid="3547" duration="140"/>
  </animation>
 </tile>
 <tile id="922" type="gap">
  <animation>
   <frame tileid="922" duration="140"/>
   <frame tileid="3552" duration="140"/>
   <frame tileid="3560" duration="140"/>
   <frame tileid="3550" duration="140"/>
  </animation>
 </tile>
 <tile id="923" type="gap">
  <animation>
   <frame tileid="923" duration="140"/>
   <frame tileid="3555" duration="140"/>
   <frame tileid="3561" duration="140"/>
   <frame tileid="3553" duration="140"/>
  </animation>
 </tile>
 <tile id="924" type="gap"/>
 <tile id="925" type="gap"/>
 <tile id="926" type="gap"/>
 <tile id="927" type="gap"/>
 <tile id="928" type="gap"/>
 <tile id="929" type="gap"/>
 <tile id="930" type="gap"/>
 <tile id="931" type="gap"/>
 <tile id="932" type="gap"/>
 <tile id="933" type="gap"/>
 <tile id="968" type="gap"/>
 <tile id="969" type="gap"/>
 <tile id="970" type="gap"/>
 <tile id="971" type="gap"/>
 <tile id="972" type="gap"/>
 <tile id="973" type="gap"/>
 <tile id="974" type="gap"/>
 <tile id="975" type="gap"/>
 <tile id="976" type="gap"/>
 <tile id="977" type="gap"/>
 <tile id="978" type="gap"/>
 <tile id="979" type="gap"/>
 <tile id="980" type="gap"/>
 <tile id="981" type="gap"/>
 <tile id="982" type="gap"/>
 <tile id="983" type="gap"/>
 <tile id="984" type="gap"/>
 <tile id="985" type="gap"/>
 <tile id="986" type="gap"/>
 <tile id="987" type="gap"/>
 <tile id="988" type="gap"/>
 <tile id="989" type="gap"/>
 <tile id="990" type="gap"/>
 <tile id="991" type="gap"/>
 <tile id="992" type="gap"/>
 <tile id="993" type="gap"/>
 <tile id="994" type="gap"/>
 <tile id="995" type="gap"/>
 <tile id="996" type="gap"/>
 <tile id="997" type="gap"/>
 <tile id="998" type="gap">
  <animation>
   <frame tileid="998" duration="140"/>
   <frame tileid="3564" duration="140"/>
   <frame tileid="3565" duration="140"/>
   <frame tileid="3566" duration="140"/>
  </animation>
 </tile>
 <tile id="999" type="gap">
  <animation>
   <frame tileid="999" duration="140"/>
   <frame tileid="3567" duration="140"/>
   <frame tileid="3568" duration="140"/>
   <frame tileid="3569" duration="140"/>
  </animation>
 </tile>
 <tile id="1000" type="gap">
  <animation>
   <frame tileid="1000" duration="140"/>
   <frame tileid="3570" duration="140"/>
   <frame tileid="3571" duration="140"/>
   <frame tileid="3572" duration="140"/>
  </animation>
 </tile>
 <tile id="1001" type="gap">
  <animation>
   <frame tileid="1001" duration="140"/>
   <frame tileid="3573" duration="140"/>
   <frame tileid="3574" duration="140"/>
   <frame tileid="3575" duration="140"/>
  </animation>
 </tile>
 <tile id="1002" type="gap">
  <animation>
   <frame tileid="1002" duration="140"/>
   <frame tileid="3576" duration="140"/>
   <frame tileid="3577" duration="140"/>
   <frame tileid="3578" duration="140"/>
  </animation>
 </tile>
 <tile id="1003" type="gap">
  <animation>
   <frame tileid="1003" duration="140"/>
   <frame tileid="3579" duration="140"/>
   <frame tileid="3580" duration="140"/>
   <frame tileid="3581" duration="140"/>
  </animation>
 </tile>
 <tile id="1004" type="gap"/>
 <tile id="1005" type="gap"/>
 <tile id="1006" type="gap"/>
 <tile id="1007" type="gap"/>
 <tile id="1008" type="gap"/>
 <tile id="1009" type="gap"/>
 <tile id="1010" type="gap"/>
 <tile id="1011" type="gap"/>
 <tile id="1012" type="gap"/>
 <tile id="1013" type="gap"/>
 <tile id="1014" type="gap"/>
 <tile id="1015" type="gap"/>
 <tile id="1016" type="gap"/>
 <tile id="1017" type="gap"/>
 <tile id="1048" type="gap"/>
 <tile id="1049" type="gap"/>
 <tile id="1050" type="gap"/>
 <tile id="1051" type="gap"/>
 <tile id="1052" type="gap"/>
 <tile id="1053" type="gap"/>
 <tile id="1054" type="gap"/>
 <tile id="1055" type="gap"/>
 <tile id="1056" type="gap"/>
 <tile id="1057" type="gap"/>
 <tile id="1058" type="gap"/>
 <tile id="1059" type="gap"/>
 <tile id="1060" type="gap"/>
 <tile id="1061" type="gap"/>
 <tile id="1062" type="gap"/>
 <tile id="1063" type="gap"/>
 <tile id="1064" type="gap"/>
 <tile id="1065" type="gap"/>
 <tile id="1066" type="gap"/>
 <tile id="1067" type="gap"/>
 <tile id="1068" type="gap"/>
 <tile id="1069" type="gap"/>
 <tile id="1070" type="gap"/>
 <tile id="1071" type="gap"/>
 <tile id="1072" type="gap"/>
 <tile id="1073" type="gap"/>
 <tile id="1074" type="gap"/>
 <tile id="1075" type="gap"/>
 <tile id="1076" type="gap"/>
 <tile id="1077" type="gap"/>
 <tile id="1078" type="gap">
  <animation>
   <frame tileid="1078" duration="140"/>
   <frame tileid="3582" duration="140"/>
   <frame tileid="3583" duration="140"/>
   <frame tileid="3584" duration="140"/>
  </animation>
 </tile>
 <tile id="1079" type="gap">
  <animation>
   <frame tileid="1079" duration="140"/>
   <frame tileid="3585" duration="140"/>
   <frame tileid="3586" duration="140"/>
   <frame tileid="3587" duration="140"/>
  </animation>
 </tile>
 <tile id="1080" type="gap">
  <animation>
   <frame tileid="1080" duration="140"/>
   <frame tileid="3588" duration="140"/>
   <frame tileid="3589" duration="140"/>
   <frame tileid="3590" duration="140"/>
  </animation>
 </tile>
 <tile id="1081" type="gap">
  <animation>
   <frame tileid="1081" duration="140"/>
   <frame tileid="3591" duration="140"/>
   <frame tileid="3592" duration="140"/>
   <frame tileid="3593" duration="140"/>
  </animation>
 </tile>
 <tile id="1082" type="gap">
  <animation>
   <frame tileid="1082" duration="140"/>
   <frame tileid="3594" duration="140"/>
   <frame tileid="3595" duration="140"/>
   <frame tileid="3596" duration="140"/>
  </animation>
 </tile>
 <tile id="1083" type="gap">
  <animation>
   <frame tileid="1083" duration="140"/>
   <frame tileid="3597" duration="140"/>
   <frame tileid="3598" duration="140"/>
   <frame tileid="3599" duration="140"/>
  </animation>
 </tile>
 <tile id="1084" type="gap"/>
 <tile id="1085" type="gap"/>
 <tile id="1086" type="gap"/>
 <tile id="1087" type="gap"/>
 <tile id="1088" type="gap"/>
 <tile id="1089" type="gap"/>
 <tile id="1090" type="gap"/>
 <tile id="1091" type="gap"/>
 <tile id="1092" type="gap"/>
 <tile id="1093" type="gap"/>
 <tile id="1094" type="gap"/>
 <tile id="1095" type="gap"/>
 <tile id="1096" type="gap"/>
 <tile id="1097" type="gap"/>
 <tile id="1098" type="gap"/>
 <tile id="1099" type="gap"/>
 <tile id="1128" type="gap"/>
 <tile id="1129" type="gap"/>
 <tile id="1130" type="gap"/>
 <tile id="1131" type="gap"/>
 <tile id="1132" type="gap"/>
 <tile id="1133" type="gap"/>
 <tile id="1134" type="gap"/>
 <tile id="1135" type="gap"/>
 <tile id="1136" type="gap"/>
 <tile id="1137" type="gap"/>
 <tile id="1138" type="gap"/>
 <tile id="1139" type="gap"/>
 <tile id="1140" type="gap"/>
 <tile id="1141" type="gap"/>
 <tile id="1142" type="gap"/>
 <tile id="1143" type="gap"/>
 <tile id="1144" type="gap"/>
 <tile id="1145" type="gap"/>
 <tile id="1146" type="gap"/>
 <tile id="1147" type="gap">
  <animation>
   <frame tileid="1147" duration="140"/>
   <frame tileid="1147" duration="140"/>
   <frame tileid="3600" duration="140"/>
   <frame tileid="3600" duration="140"/>
  </animation>
 </tile>
 <tile id="1148" type="gap"/>
 <tile id="1149" type="gap"/>
 <tile id="1150" type="gap"/>
 <tile id="1151" type="gap"/>
 <tile id="1152" type="gap"/>
 <tile id="1153" type="gap"/>
 <tile id="1154" type="gap"/>
 <tile id="1155" type="gap"/>
 <tile id="1156" type="gap"/>
 <tile id="1157" type="gap"/>
 <tile id="1158" type="gap">
  <animation>
   <frame tileid="1158" duration="140"/>
   <frame tileid="3601" duration="140"/>
   <frame tileid="3602" duration="140"/>
   <frame tileid="3603" duration="140"/>
  </animation>
 </tile>
 <tile id="1159" type="gap">
  <animation>
   <frame tileid="1159" duration="140"/>
   <frame tileid="3604" duration="140"/>
   <frame tileid="3605" duration="140"/>
   <frame tileid="3606" duration="140"/>
  </animation>
 </tile>
 <tile id="1160" type="gap">
  <animation>
   <frame tileid="1160" duration="140"/>
   <frame tileid="3607" duration="140"/>
   <frame tileid="3608" duration="140"/>
   <frame tileid="3609" duration="140"/>
  </animation>
 </tile>
 <tile id="1161" type="gap">
  <animation>
   <frame tileid="1161" duration="140"/>
   <frame tileid="3610" duration="140"/>
   <frame tileid="3611" duration="140"/>
   <frame tileid="3612" duration="140"/>
  </animation>
 </tile>
 <tile id="1162" type="gap">
  <animation>
   <frame tileid="1162" duration="140"/>
   <frame tileid="3613" duration="140"/>
   <frame tileid="3614" duration="140"/>
   <frame tileid="3615" duration="140"/>
  </animation>
 </tile>
 <tile id="1163" type="gap">
  <animation>
   <frame tileid="1163" duration="140"/>
   <frame tileid="3616" duration="140"/>
   <frame tileid="3617" duration="140"/>
   <frame tileid="3618" duration="140"/>
  </animation>
 </tile>
 <tile id="1164" type="gap"/>
 <tile id="1165" type="gap"/>
 <tile id="1166" type="gap"/>
 <tile id="1167" type="gap"/>
 <tile id="1168" type="gap"/>
 <tile id="1169" type="gap"/>
 <tile id="1170" type="gap"/>
 <tile id="1171" type="gap"/>
 <tile id="1172" type="gap"/>
 <tile id="1173" type="gap"/>
 <tile id="1174" type="gap"/>
 <tile id="1175" type="gap"/>
 <tile id="1176" type="gap"/>
 <tile id="1177" type="gap"/>
 <tile id="1178" type="gap"/>
 <tile id="1179" type="gap"/>
 <tile id="1208" type="gap"/>
 <tile id="1209" type="gap"/>
 <tile id="1210" type="gap"/>
 <tile id="1211" type="gap"/>
 <tile id="1212" type="gap"/>
 <tile id="1213" type="gap"/>
 <tile id="1214" type="gap"/>
 <tile id="1215" type="gap"/>
 <tile id="1216" type="gap"/>
 <tile id="1217" type="gap"/>
 <tile id="1218" type="gap"/>
 <tile id="1219" type="gap"/>
 <tile id="1220" type="gap"/>
 <tile id="1221" type="gap"/>
 <tile id="1222" type="gap"/>
 <tile id="1223" type="gap"/>
 <tile id="1224" type="gap"/>
 <tile id="1225" type="gap"/>
 <tile id="1226" type="gap"/>
 <tile id="1227" type="gap"/>
 <tile id="1228" type="gap"/>
 <tile id="1229" type="gap"/>
 <tile id="1230" type="gap"/>
 <tile id="1231" type="gap"/>
 <tile id="1232" type="gap"/>
 <tile id="1233" type="gap"/>
 <tile id="1234" type="gap"/>
 <tile id="1235" type="gap"/>
 <tile id="1236" type="gap"/>
 <tile id="1237" type="gap"/>
 <tile id="1238" type="gap">
  <animation>
   <frame tileid="1238" duration="140"/>
   <frame tileid="3619" duration="140"/>
   <frame tileid="3620" duration="140"/>
   <frame tileid="3621" duration="140"/>
  </animation>
 </tile>
 <tile id="1239" type="gap">
  <animation>
   <frame tileid="1239" duration="140"/>
   <frame tileid="3622" duration="140"/>
   <frame tileid="3623" duration="140"/>
   <frame tileid="3624" duration="140"/>
  </animation>
 </tile>
 <tile id="1240" type="gap">
  <animation>
   <frame tileid="1240" duration="140"/>
   <frame tileid="3625" duration="140"/>
   <frame tileid="3626" duration="140"/>
   <frame tileid="3627" duration="140"/>
  </animation>
 </tile>
 <tile id="1241" type="gap">
  <animation>
   <frame tileid="1241" duration="140"/>
   <frame tileid="3628" duration="140"/>
   <frame tileid="3629" duration="140"/>
   <frame tileid="3630" duration="140"/>
  </animation>
 </tile>
 <tile id="1242" type="gap">
  <animation>
   <frame tileid="1242" duration="140"/>
   <frame tileid="3631" duration="140"/>
   <frame tileid="3632" duration="140"/>
   <frame tileid="3633" duration="140"/>
  </animation>
 </tile>
 <tile id="1243" type="gap">
  <animation>
   <frame tileid="1243" duration="140"/>
   <frame tileid="3634" duration="140"/>
   <frame tileid="3635" duration="140"/>
   <frame tileid="3636" duration="140"/>
  </animation>
 </tile>
 <tile id="1244" type="gap"/>
 <tile id="1245" type="gap"/>
 <tile id="1246" type="gap"/>
 <tile id="1247" type="gap"/>
 <tile id="1248" type="gap">
  <animation>
   <frame tileid="1248" duration="140"/>
   <frame tileid="3637" duration="140"/>
   <frame tileid="3637" duration="140"/>
   <frame tileid="1248" duration="140"/>
  </animation>
 </tile>
 <tile id="1249" type="gap"/>
 <tile id="1250" type="gap"/>
 <tile id="1251" type="gap"/>
 <tile id="1252" type="gap"/>
 <tile id="1253" type="gap"/>
 <tile id="1254" type="gap"/>
 <tile id="1255" type="gap"/>
 <tile id="1256" type="gap"/>
 <tile id="1257" type="gap"/>
 <tile id="1258" type="gap"/>
 <tile id="1259" type="gap"/>
 <tile id="1260" type="gap"/>
 <tile id="1261" type="gap"/>
 <tile id="1262" type="gap"/>
 <tile id="1263" type="gap"/>
 <tile id="1264" type="gap"/>
 <tile id="1265" type="gap"/>
 <tile id="1266" type="gap"/>
 <tile id="1267" type="gap"/>
 <tile id="1268" type="gap"/>
 <tile id="1269" type="gap"/>
 <tile id="1270" type="gap"/>
 <tile id="1288" type="gap"/>
 <tile id="1289" type="gap"/>
 <tile id="1290" type="gap"/>
 <tile id="1291" type="gap"/>
 <tile id="1292" type="gap"/>
 <tile id="1293" type="gap"/>
 <tile id="1294" type="gap"/>
 <tile id="1295" type="gap"/>
 <tile id="1296" type="gap"/>
 <tile id="1297" type="gap"/>
 <tile id="1298" type="gap"/>
 <tile id="1299" type="gap"/>
 <tile id="1300" type="gap"/>
 <tile id="1301" type="gap"/>
 <tile id="1302" type="gap"/>
 <tile id="1303" type="gap"/>
 <tile id="1304" type="gap"/>
 <tile id="1305" type="gap"/>
 <tile id="1306" type="gap"/>
 <tile id="1307" type="gap"/>
 <tile id="1308" type="gap"/>
 <tile id="1309" type="gap"/>
 <tile id="1310" type="gap"/>
 <tile id="1311" type="gap"/>
 <tile id="1312" type="gap"/>
 <tile id="1313" type="gap"/>
 <tile id="1314" type="gap"/>
 <tile id="1315" type="gap"/>
 <tile id="1316" type="gap"/>
 <tile id="1317" type="gap"/>
 <tile id="1318" type="gap">
  <animation>
   <frame tileid="1318" duration="140"/>
   <frame tileid="3638" duration="140"/>
   <frame tileid="3639" duration="140"/>
   <frame tileid="3640" duration="140"/>
  </animation>
 </tile>
 <tile id="1319" type="gap">
  <animation>
   <frame tileid="1319" duration="140"/>
   <frame tileid="3641" duration="140"/>
   <frame tileid="3642" duration="140"/>
   <frame tileid="3643" duration="140"/>
  </animation>
 </tile>
 <tile id="1320" type="gap">
  <animation>
   <frame tileid="1320" duration="140"/>
   <frame tileid="3644" duration="140"/>
   <frame tileid="3645" duration="140"/>
   <frame tileid="3646" duration="140"/>
  </animation>
 </tile>
 <tile id="1321" type="gap">
  <animation>
   <frame tileid="1321" duration="140"/>
   <frame tileid="3647" duration="140"/>
   <frame tileid="3648" duration="140"/>
   <frame tileid="3649" duration="140"/>
  </animation>
 </tile>
 <tile id="1322" type="gap">
  <animation>
   <frame tileid="1322" duration="140"/>
   <frame tileid="3650" duration="140"/>
   <frame tileid="3651" duration="140"/>
   <frame tileid="3652" duration="140"/>
  </animation>
 </tile>
 <tile id="1323" type="gap">
  <animation>
   <frame tileid="1323" duration="140"/>
   <frame tileid="3653" duration="140"/>
   <frame tileid="3654" duration="140"/>
   <frame tileid="3655" duration="140"/>
  </animation>
 </tile>
 <tile id="1324" type="gap"/>
 <tile id="1325" type="gap"/>
 <tile id="1326" type="gap"/>
 <tile id="1327" type="gap"/>
 <tile id="1328" type="gap">
  <animation>
   <frame tileid="1328" duration="140"/>
   <frame tileid="3656" duration="140"/>
   <frame tileid="3656" duration="140"/>
   <frame tileid="1328" duration="140"/>
  </animation>
 </tile>
 <tile id="1329" type="gap">
  <animation>
   <frame tileid="1329" duration="140"/>
   <frame tileid="1329" duration="140"/>
   <frame tileid="3657" duration="140"/>
   <frame tileid="3657" duration="140"/>
  </animation>
 </tile>
 <tile id="1330" type="gap">
  <animation>
   <frame tileid="1330" duration="140"/>
   <frame tileid="1330" duration="140"/>
   <frame tileid="3658" duration="140"/>
   <frame tileid="3658" duration="140"/>
  </animation>
 </tile>
 <tile id="1331" type="gap"/>
 <tile id="1332" type="gap"/>
 <tile id="1333" type="gap"/>
 <tile id="1334" type="gap"/>
 <tile id="1335" type="gap"/>
 <tile id="1336" type="gap"/>
 <tile id="1337" type="gap"/>
 <tile id="1338" type="gap"/>
 <tile id="1339" type="gap"/>
 <tile id="1340" type="gap"/>
 <tile id="1341" type="gap"/>
 <tile id="1342" type="gap"/>
 <tile id="1343" type="gap"/>
 <tile id="1344" type="gap"/>
 <tile id="1345" type="gap"/>
 <tile id="1346" type="gap"/>
 <tile id="1347" type="gap"/>
 <tile id="1348" type="gap"/>
 <tile id="1349" type="gap"/>
 <tile id="1350" type="gap"/>
 <tile id="1351" type="gap"/>
 <tile id="1368" type="gap"/>
 <tile id="1369" type="gap">
  <animation>
   <frame tileid="1369" duration="140"/>
   <frame tileid="1369" duration="140"/>
   <frame tileid="3659" duration="140"/>
   <frame tileid="3659" duration="140"/>
  </animation>
 </tile>
 <tile id="1370" type="gap">
  <animation>
   <frame tileid="1370" duration="140"/>
   <frame tileid="1370" duration="140"/>
   <frame tileid="3660" duration="140"/>
   <frame tileid="3660" duration="140"/>
  </animation>
 </tile>
 <tile id="1371" type="gap"/>
 <tile id="1372" type="gap"/>
 <tile id="1373" type="gap"/>
 <tile id="1374" type="gap"/>
 <tile id="1375" type="gap"/>
 <tile id="1376" type="gap"/>
 <tile id="1377" type="gap"/>
 <tile id="1378" type="gap"/>
 <tile id="1379" type="gap"/>
 <tile id="1380" type="gap"/>
 <tile id="1381" type="gap"/>
 <tile id="1382" type="gap"/>
 <tile id="1383" type="gap"/>
 <tile id="1384" type="gap"/>
 <tile id="1385" type="gap"/>
 <tile id="1386" type="gap"/>
 <tile id="1387" type="gap"/>
 <tile id="1388" type="gap"/>
 <tile id="1389" type="gap"/>
 <tile id="1390" type="gap"/>
 <tile id="1391" type="gap"/>
 <tile id="1392" type="gap"/>
 <tile id="1393" type="gap"/>
 <tile id="1394" type="gap"/>
 <tile id="1395" type="gap"/>
 <tile id="1396" type="gap"/>
 <tile id="1397" type="gap"/>
 <tile id="1398" type="gap">
  <animation>
   <frame tileid="1398" duration="140"/>
   <frame tileid="3661" duration="140"/>
   <frame tileid="3662" duration="140"/>
   <frame tileid="3663" duration="140"/>
  </animation>
 </tile>
 <tile id="1399" type="gap">
  <animation>
   <frame tileid="1399" duration="140"/>
   <frame tileid="3664" duration="140"/>
   <frame tileid="3665" duration="140"/>
   <frame tileid="3666" duration="140"/>
  </animation>
 </tile>
 <tile id="1400" type="gap">
  <animation>
   <frame tileid="1400" duration="140"/>
   <frame tileid="3667" duration="140"/>
   <frame tileid="3668" duration="140"/>
   <frame tileid="3669" duration="140"/>
  </animation>
 </tile>
 <tile id="1401" type="gap">
  <animation>
   <frame tileid="1401" duration="140"/>
   <frame tileid="3670" duration="140"/>
   <frame tileid="3671" duration="140"/>
   <frame tileid="3672" duration="140"/>
  </animation>
 </tile>
 <tile id="1402" type="gap">
  <animation>
   <frame tileid="1402" duration="140"/>
   <frame tileid="3673" duration="140"/>
   <frame tileid="3674" duration="140"/>
   <frame tileid="3675" duration="140"/>
  </animation>
 </tile>
 <tile id="1403" type="gap">
  <animation>
   <frame tileid="1403" duration="140"/>
   <frame tileid="3676" duration="140"/>
   <frame tileid="3677" duration="140"/>
   <frame tileid="3678" duration="140"/>
  </animation>
 </tile>
 <tile id="1404" type="gap"/>
 <tile id="1405" type="gap"/>
 <tile id="1406" type="gap"/>
 <tile id="1407" type="gap"/>
 <tile id="1408" type="gap"/>
 <tile id="1409" type="gap">
  <animation>
   <frame tileid="1409" duration="140"/>
   <frame tileid="1409" duration="140"/>
   <frame tileid="3679" duration="140"/>
   <frame tileid="3679" duration="140"/>
  </animation>
 </tile>
 <tile id="1410" type="gap">
  <animation>
   <frame tileid="1410" duration="140"/>
   <frame tileid="1410" duration="140"/>
   <frame tileid="3680" duration="140"/>
   <frame tileid="3680" duration="140"/>
  </animation>
 </tile>
 <tile id="1411" type="gap">
  <animation>
   <frame tileid="1411" duration="140"/>
   <frame tileid="3681" duration="140"/>
   <frame tileid="3681" duration="140"/>
   <frame tileid="1411" duration="140"/>
  </animation>
 </tile>
 <tile id="1412" type="gap"/>
 <tile id="1413" type="gap"/>
 <tile id="1414" type="gap"/>
 <tile id="1415" type="gap"/>
 <tile id="1416" type="gap"/>
 <tile id="1417" type="gap"/>
 <tile id="1418" type="gap"/>
 <tile id="1419" type="gap"/>
 <tile id="1420" type="gap"/>
 <tile id="1421" type="gap"/>
 <tile id="1422" type="gap"/>
 <tile id="1423" type="gap"/>
 <tile id="1424" type="gap"/>
 <tile id="1425" type="gap"/>
 <tile id="1426" type="gap"/>
 <tile id="1427" type="gap"/>
 <tile id="1428" type="gap"/>
 <tile id="1429" type="gap"/>
 <tile id="1430" type="gap"/>
 <tile id="1431" type="gap"/>
 <tile id="1448" type="gap"/>
 <tile id="1449" type="gap"/>
 <tile id="1450" type="gap"/>
 <tile id="1451" type="gap"/>
 <tile id="1452" type="gap"/>
 <tile id="1453" type="gap"/>
 <tile id="1454" type="gap"/>
 <tile id="1455" type="gap"/>
 <tile id="1456" type="gap"/>
 <tile id="1457" type="gap"/>
 <tile id="1458" type="gap"/>
 <tile id="1459" type="gap"/>
 <tile id="1460" type="gap"/>
 <tile id="1461" type="gap"/>
 <tile id="1462" type="gap"/>
 <tile id="1463" type="gap"/>
 <tile id="1464" type="gap"/>
 <tile id="1465" type="gap"/>
 <tile id="1466" type="gap"/>
 <tile id="1467" type="gap"/>
 <tile id="1468" type="gap"/>
 <tile id="1469" type="gap"/>
 <tile id="1470" type="gap"/>
 <tile id="1471" type="gap"/>
 <tile id="1472" type="gap"/>
 <tile id="1473" type="gap"/>
 <tile id="1474" type="gap"/>
 <tile id="1475" type="gap"/>
 <tile id="1476" type="gap"/>
 <tile id="1477" type="gap"/>
 <tile id="1478" type="gap">
  <animation>
   <frame tileid="1478" duration="140"/>
   <frame tileid="3682" duration="140"/>
   <frame tileid="3683" duration="140"/>
   <frame tileid="3684" duration="140"/>
  </animation>
 </tile>
 <tile id="1479" type="gap">
  <animation>
   <frame tileid="1479" duration="140"/>
   <frame tileid="3685" duration="140"/>
   <frame tileid="3686" duration="140"/>
   <frame tileid="3687" duration="140"/>
  </animation>
 </tile>
 <tile id="1480" type="gap">
  <animation>
   <frame tileid="1480" duration="140"/>
   <frame tileid="3688" duration="140"/>
   <frame tileid="3689" duration="140"/>
   <frame tileid="3690" duration="140"/>
  </animation>
 </tile>
 <tile id="1481" type="gap">
  <animation>
   <frame tileid="1481" duration="140"/>
   <frame tileid="3691" duration="140"/>
   <frame tileid="3692" duration="140"/>
   <frame tileid="3693" duration="140"/>
  </animation>
 </tile>
 <tile id="1482" type="gap">
  <animation>
   <frame tileid="1482" duration="140"/>
   <frame tileid="3694" duration="140"/>
   <frame tileid="3695" duration="140"/>
   <frame tileid="3696" duration="140"/>
  </animation>
 </tile>
 <tile id="1483" type="gap">
  <animation>
   <frame tileid="1483" duration="140"/>
   <frame tileid="3697" duration="140"/>
   <frame tileid="3698" duration="140"/>
   <frame tileid="3699" duration="140"/>
  </animation>
 </tile>
 <tile id="1484" type="gap"/>
 <tile id="1485" type="gap"/>
 <tile id="1486" type="gap"/>
 <tile id="1487" type="gap"/>
 <tile id="1488" type="gap"/>
 <tile id="1489" type="gap"/>
 <tile id="1490" type="gap"/>
 <tile id="1491" type="gap">
  <animation>
   <frame tileid="1491" duration="140"/>
   <frame tileid="3700" duration="140"/>
   <frame tileid="3700" duration="140"/>
   <frame tileid="1491" duration="140"/>
  </animation>
 </tile>
 <tile id="1492" type="gap">
  <animation>
   <frame tileid="1492" duration="140"/>
   <frame tileid="3701" duration="140"/>
   <frame tileid="3701" duration="140"/>
   <frame tileid="1492" duration="140"/>
  </animation>
 </tile>
 <tile id="1493" type="gap">
  <animation>
   <frame tileid="1493" duration="140"/>
   <frame tileid="1493" duration="140"/>
   <frame tileid="3702" duration="140"/>
   <frame tileid="3702" duration="140"/>
  </animation>
 </tile>
 <tile id="1494" type="gap"/>
 <tile id="1495" type="gap"/>
 <tile id="1496" type="gap"/>
 <tile id="1497" type="gap"/>
 <tile id="1498" type="gap"/>
 <tile id="1499" type="gap">
  <animation>
   <frame tileid="1499" duration="140"/>
   <frame tileid="3703" duration="140"/>
   <frame tileid="3703" duration="140"/>
   <frame tileid="1499" duration="140"/>
  </animation>
 </tile>
 <tile id="1500" type="gap">
  <animation>
   <frame tileid="1500" duration="140"/>
   <frame tileid="3704" duration="140"/>
   <frame tileid="3704" duration="140"/>
   <frame tileid="1500" duration="140"/>
  </animation>
 </tile>
 <tile id="1501" type="gap"/>
 <tile id="1502" type="gap"/>
 <tile id="1503" type="gap"/>
 <tile id="1504" type="gap"/>
 <tile id="1505" type="gap"/>
 <tile id="1506" type="gap"/>
 <tile id="1507" type="gap"/>
 <tile id="1508" type="gap"/>
 <tile id="1509" type="gap"/>
 <tile id="1510" type="gap"/>
 <tile id="1511" type="gap"/>
 <tile id="1512" type="gap"/>
 <tile id="1528" type="gap"/>
 <tile id="1529" type="gap"/>
 <tile id="1530" type="gap"/>
 <tile id="1531" type="gap"/>
 <tile id="1532" type="gap"/>
 <tile id="1533" type="gap"/>
 <tile id="1534" type="gap"/>
 <tile id="1535" type="gap"/>
 <tile id="1536" type="gap"/>
 <tile id="1537" type="gap"/>
 <tile id="1538" type="gap"/>
 <tile id="1539" type="gap"/>
 <tile id="1540" type="gap"/>
 <tile id="1541" type="gap"/>
 <tile id="1542" type="gap"/>
 <tile id="1543" type="gap"/>
 <tile id="1544" type="gap"/>
 <tile id="1545" type="gap"/>
 <tile id="1546" type="gap"/>
 <tile id="1547" type="gap"/>
 <tile id="1548" type="gap"/>
 <tile id="1549" type="gap"/>
 <tile id="1550" type="gap"/>
 <tile id="1551" type="gap"/>
 <tile id="1552" type="gap"/>
 <tile id="1553" type="gap"/>
 <tile id="1554" type="gap"/>
 <tile id="1555" type="gap"/>
 <tile id="1556" type="gap"/>
 <tile id="1557" type="gap"/>
 <tile id="1558" type="gap">
  <animation>
   <frame tileid="1558" duration="140"/>
   <frame tileid="3705" duration="140"/>
   <frame tileid="3706" duration="140"/>
   <frame tileid="3707" duration="140"/>
  </animation>
 </tile>
 <tile id="1559" type="gap">
  <animation>
   <frame tileid="1559" duration="140"/>
   <frame tileid="3708" duration="140"/>
   <frame tileid="3709" duration="140"/>
   <frame tileid="3710" duration="140"/>
  </animation>
 </tile>
 <tile id="1560" type="gap">
  <animation>
   <frame tileid="1560" duration="140"/>
   <frame tileid="3711" duration="140"/>
   <frame tileid="3712" duration="140"/>
   <frame tileid="3713" duration="140"/>
  </animation>
 </tile>
 <tile id="1561" type="gap">
  <animation>
   <frame tileid="1561" duration="140"/>
   <frame tileid="3714" duration="140"/>
   <frame tileid="3715" duration="140"/>
   <frame tileid="3716" duration="140"/>
  </animation>
 </tile>
 <tile id="1562" type="gap">
  <animation>
   <frame tileid="1562" duration="140"/>
   <frame tileid="3717" duration="140"/>
   <frame tileid="3718" duration="140"/>
   <frame tileid="3719" duration="140"/>
  </animation>
 </tile>
 <tile id="1563" type="gap">
  <animation>
   <frame tileid="1563" duration="140"/>
   <frame tileid="3720" duration="140"/>
   <frame tileid="3721" duration="140"/>
   <frame tileid="3722" duration="140"/>
  </animation>
 </tile>
 <tile id="1564" type="gap"/>
 <tile id="1565" type="gap"/>
 <tile id="1566" type="gap"/>
 <tile id="1567" type="gap"/>
 <tile id="1568" type="gap"/>
 <tile id="1569" type="gap"/>
 <tile id="1570" type="gap"/>
 <tile id="1571" type="gap"/>
 <tile id="1572" type="gap"/>
 <tile id="1573" type="gap">
  <animation>
   <frame tileid="1573" duration="140"/>
   <frame tileid="1573" duration="140"/>
   <frame tileid="3723" duration="140"/>
   <frame tileid="3723" duration="140"/>
  </animation>
 </tile>
 <tile id="1574" type="gap">
  <animation>
   <frame tileid="1574" duration="140"/>
   <frame tileid="3724" duration="140"/>
   <frame tileid="3724" duration="140"/>
   <frame tileid="1574" duration="140"/>
  </animation>
 </tile>
 <tile id="1575" type="gap">
  <animation>
   <frame tileid="1575" duration="140"/>
   <frame tileid="3725" duration="140"/>
   <frame tileid="3725" duration="140"/>
   <frame tileid="1575" duration="140"/>
  </animation>
 </tile>
 <tile id="1576" type="gap"/>
 <tile id="1577" type="gap"/>
 <tile id="1578" type="gap"/>
 <tile id="1579" type="gap">
  <animation>
   <frame tileid="1579" duration="140"/>
   <frame tileid="3726" duration="140"/>
   <frame tileid="3726" duration="140"/>
   <frame tileid="1579" duration="140"/>
  </animation>
 </tile>
 <tile id="1580" type="gap">
  <animation>
   <frame tileid="1580" duration="140"/>
   <frame tileid="3727" duration="140"/>
   <frame tileid="3727" duration="140"/>
   <frame tileid="1580" duration="140"/>
  </animation>
 </tile>
 <tile id="1581" type="gap">
  <animation>
   <frame tileid="1581" duration="140"/>
   <frame tileid="1581" duration="140"/>
   <frame tileid="3728" duration="140"/>
   <frame tileid="3728" duration="140"/>
  </animation>
 </tile>
 <tile id="1582" type="gap">
  <animation>
   <frame tileid="1582" duration="140"/>
   <frame tileid="1582" duration="140"/>
   <frame tileid="3729" duration="140"/>
   <frame tileid="3729" duration="140"/>
  </animation>
 </tile>
 <tile id="1583" type="gap">
  <animation>
   <frame tileid="1583" duration="140"/>
   <frame tileid="3730" duration="140"/>
   <frame tileid="3730" duration="140"/>
   <frame tileid="1583" duration="140"/>
  </animation>
 </tile>
 <tile id="1584" type="gap"/>
 <tile id="1585" type="gap"/>
 <tile id="1586" type="gap"/>
 <tile id="1587" type="gap"/>
 <tile id="1588" type="gap"/>
 <tile id="1589" type="gap"/>
 <tile id="1590" type="gap"/>
 <tile id="1591" type="gap"/>
 <tile id="1592" type="gap"/>
 <tile id="1607" type="gap"/>
 <tile id="1608" type="gap"/>
 <tile id="1609" type="gap"/>
 <tile id="1610" type="gap"/>
 <tile id="1611" type="gap"/>
 <tile id="1612" type="gap"/>
 <tile id="1613" type="gap"/>
 <tile id="1614" type="gap"/>
 <tile id="1615" type="gap"/>
 <tile id="1616" type="gap"/>
 <tile id="1617" type="gap"/>
 <tile id="1618" type="gap"/>
 <tile id="1619" type="gap"/>
 <tile id="1620" type="gap"/>
 <tile id="1621" type="gap"/>
 <tile id="1622" type="gap"/>
 <tile id="1623" type="gap"/>
 <tile id="1624" type="gap"/>
 <tile id="1625" type="gap"/>
 <tile id="1626" type="gap"/>
 <tile id="1627" type="gap"/>
 <tile id="1628" type="gap"/>
 <tile id="1629" type="gap"/>
 <tile id="1630" type="gap"/>
 <tile id="1631" type="gap"/>
 <tile id="1632" type="gap"/>
 <tile id="1633" type="gap"/>
 <tile id="1634" type="gap"/>
 <tile id="1635" type="gap"/>
 <tile id="1636" type="gap"/>
 <tile id="1637" type="gap"/>
 <tile id="1638" type="gap">
  <animation>
   <frame tileid="1638" duration="140"/>
   <frame tileid="3731" duration="140"/>
   <frame tileid="3732" duration="140"/>
   <frame tileid="3733" duration="140"/>
  </animation>
 </tile>
 <tile id="1639" type="gap">
  <animation>
   <frame tileid="1639" duration="140"/>
   <frame tileid="3734" duration="140"/>
   <frame tileid="3735" duration="140"/>
   <frame tileid="3736" duration="140"/>
  </animation>
 </tile>
 <tile id="1640" type="gap">
  <animation>
   <frame tileid="1640" duration="140"/>
   <frame tileid="3737" duration="140"/>
   <frame tileid="3738" duration="140"/>
   <frame tileid="3739" duration="140"/>
  </animation>
 </tile>
 <tile id="1641" type="gap">
  <animation>
   <frame tileid="1641" duration="140"/>
   <frame tileid="3740" duration="140"/>
   <frame tileid="3741" duration="140"/>
   <frame tileid="3742" duration="140"/>
  </animation>
 </tile>
 <tile id="1642" type="gap">
  <animation>
   <frame tileid="1642" duration="140"/>
   <frame tileid="3743" duration="140"/>
   <frame tileid="3744" duration="140"/>
   <frame tileid="3745" duration="140"/>
  </animation>
 </tile>
 <tile id="1643" type="gap">
  <animation>
   <frame tileid="1643" duration="140"/>
   <frame tileid="3746" duration="140"/>
   <frame tileid="3747" duration="140"/>
   <frame tileid="3748" duration="140"/>
  </animation>
 </tile>
 <tile id="1644" type="gap"/>
 <tile id="1645" type="gap"/>
 <tile id="1646" type="gap"/>
 <tile id="1647" type="gap"/>
 <tile id="1648" type="gap"/>
 <tile id="1649" type="gap"/>
 <tile id="1650" type="gap"/>
 <tile id="1651" type="gap"/>
 <tile id="1652" type="gap"/>
 <tile id="1653" type="gap"/>
 <tile id="1654" type="gap">
  <animation>
   <frame tileid="1654" duration="140"/>
   <frame tileid="3749" duration="140"/>
   <frame tileid="3749" duration="140"/>
   <frame tileid="1654" duration="140"/>
  </animation>
 </tile>
 <tile id="1655" type="gap">
  <animation>
   <frame tileid="1655" duration="140"/>
   <frame tileid="3750" duration="140"/>
   <frame tileid="3750" duration="140"/>
   <frame tileid="1655" duration="140"/>
  </animation>
 </tile>
 <tile id="1656" type="gap">
  <animation>
   <frame tileid="1656" duration="140"/>
   <frame tileid="1656" duration="140"/>
   <frame tileid="3751" duration="140"/>
   <frame tileid="3751" duration="140"/>
  </animation>
 </tile>
 <tile id="1657" type="gap"/>
 <tile id="1658" type="gap"/>
 <tile id="1659" type="gap"/>
 <tile id="1660" type="gap"/>
 <tile id="1661" type="gap">
  <animation>
   <frame tileid="1661" duration="140"/>
   <frame tileid="1661" duration="140"/>
   <frame tileid="3752" duration="140"/>
   <frame tileid="3752" duration="140"/>
  </animation>
 </tile>
 <tile id="1662" type="gap">
  <animation>
   <frame tileid="1662" duration="140"/>
   <frame tileid="1662" duration="140"/>
   <frame tileid="3753" duration="140"/>
   <frame tileid="3753" duration="140"/>
  </animation>
 </tile>
 <tile id="1663" type="gap">
  <animation>
   <frame tileid="1663" duration="140"/>
   <frame tileid="3754" duration="140"/>
   <frame tileid="3754" duration="140"/>
   <frame tileid="1663" duration="140"/>
  </animation>
 </tile>
 <tile id="1664" type="gap">
  <animation>
   <frame tileid="1664" duration="140"/>
   <frame tileid="1664" duration="140"/>
   <frame tileid="3755" duration="140"/>
   <frame tileid="3755" duration="140"/>
  </animation>
 </tile>
 <tile id="1665" type="gap">
  <animation>
   <frame tileid="1665" duration="140"/>
   <frame tileid="1665" duration="140"/>
   <frame tileid="3756" duration="140"/>
   <frame tileid="3756" duration="140"/>
  </animation>
 </tile>
 <tile id="1666" type="gap"/>
 <tile id="1667" type="gap"/>
 <tile id="1668" type="gap"/>
 <tile id="1669" type="gap"/>
 <tile id="1670" type="gap"/>
 <tile id="1671" type="gap"/>
 <tile id="1672" type="gap"/>
 <tile id="1687" type="gap"/>
 <tile id="1688" type="gap"/>
 <tile id="1689" type="gap"/>
 <tile id="1690" type="gap"/>
 <tile id="1691" type="gap"/>
 <tile id="1692" type="gap"/>
 <tile id="1693" type="gap"/>
 <tile id="1694" type="gap"/>
 <tile id="1695" type="gap"/>
 <tile id="1696" type="gap"/>
 <tile id="1697" type="gap"/>
 <tile id="1698" type="gap"/>
 <tile id="1699" type="gap"/>
 <tile id="1700" type="gap"/>
 <tile id="1701" type="gap"/>
 <tile id="1702" type="gap"/>
 <tile id="1703" type="gap"/>
 <tile id="1704" type="gap"/>
 <tile id="1705" type="gap"/>
 <tile id="1706" type="gap"/>
 <tile id="1707" type="gap"/>
 <tile id="1708" type="gap"/>
 <tile id="1709" type="gap"/>
 <tile id="1710" type="gap"/>
 <tile id="1711" type="gap"/>
 <tile id="1712" type="gap"/>
 <tile id="1713" type="gap"/>
 <tile id="1714" type="gap"/>
 <tile id="1715" type="gap"/>
 <tile id="1716" type="gap"/>
 <tile id="1717" type="gap"/>
 <tile id="1718" type="gap">
  <animation>
   <frame tileid="1718" duration="140"/>
   <frame tileid="3757" duration="140"/>
   <frame tileid="3758" duration="140"/>
   <frame tileid="3759" duration="140"/>
  </animation>
 </tile>
 <tile id="1719" type="gap">
  <animation>
   <frame tileid="1719" duration="140"/>
   <frame tileid="3760" duration="140"/>
   <frame tileid="3761" duration="140"/>
   <frame tileid="3762" duration="140"/>
  </animation>
 </tile>
 <tile id="1720" type="gap">
  <animation>
   <frame tileid="1720" duration="140"/>
   <frame tileid="3763" duration="140"/>
   <frame tileid="3764" duration="140"/>
   <frame tileid="1720" duration="140"/>
  </animation>
 </tile>
 <tile id="1721" type="gap">
  <animation>
   <frame tileid="1721" duration="140"/>
   <frame tileid="3765" duration="140"/>
   <frame tileid="3766" duration="140"/>
   <frame tileid="3767" duration="140"/>
  </animation>
 </tile>
 <tile id="1722" type="gap">
  <animation>
   <frame tileid="1722" duration="140"/>
   <frame tileid="3768" duration="140"/>
   <frame tileid="3769" duration="140"/>
   <frame tileid="3770" duration="140"/>
  </animation>
 </tile>
 <tile id="1723" type="gap"/>
 <tile id="1724" type="gap"/>
 <tile id="1725" type="gap"/>
 <tile id="1726" type="gap"/>
 <tile id="1727" type="gap"/>
 <tile id="1728" type="gap"/>
 <tile id="1729" type="gap"/>
 <tile id="1730" type="gap"/>
 <tile id="1731" type="gap"/>
 <tile id="1732" type="gap"/>
 <tile id="1733" type="gap"/>
 <tile id="1734" type="gap"/>
 <tile id="1735" type="gap"/>
 <tile id="1736" type="gap"/>
 <tile id="1737" type="gap"/>
 <tile id="1738" type="gap"/>
 <tile id="1739" type="gap"/>
 <tile id="1740" type="gap"/>
 <tile id="1741" type="gap"/>
 <tile id="1742" type="gap"/>
 <tile id="1743" type="gap"/>
 <tile id="1744" type="gap">
  <animation>
   <frame tileid="1744" duration="140"/>
   <frame tileid="1744" duration="140"/>
   <frame tileid="3771" duration="140"/>
   <frame tileid="3771" duration="140"/>
  </animation>
 </tile>
 <tile id="1745" type="gap">
  <animation>
   <frame tileid="1745" duration="140"/>
   <frame tileid="1745" duration="140"/>
   <frame tileid="3772" duration="140"/>
   <frame tileid="3772" duration="140"/>
  </animation>
 </tile>
 <tile id="1746" type="gap"/>
 <tile id="1747" type="gap"/>
 <tile id="1748" type="gap"/>
 <tile id="1749" type="gap"/>
 <tile id="1750" type="gap"/>
 <tile id="1751" type="gap"/>
 <tile id="1752" type="gap"/>
 <tile id="1767" type="gap"/>
 <tile id="1768" type="gap"/>
 <tile id="1769" type="gap"/>
 <tile id="1770" type="gap"/>
 <tile id="1771" type="gap"/>
 <tile id="1772" type="gap"/>
 <tile id="1773" type="gap"/>
 <tile id="1774" type="gap"/>
 <tile id="1775" type="gap"/>
 <tile id="1776" type="gap"/>
 <tile id="1777" type="gap"/>
 <tile id="1778" type="gap"/>
 <tile id="1779" type="gap"/>
 <tile id="1780" type="gap"/>
 <tile id="1781" type="gap"/>
 <tile id="1782" type="gap"/>
 <tile id="1783" type="gap"/>
 <tile id="1784" type="gap"/>
 <tile id="1785" type="gap"/>
 <tile id="1786" type="gap"/>
 <tile id="1787" type="gap"/>
 <tile id="1788" type="gap"/>
 <tile id="1789" type="gap"/>
 <tile id="1790" type="gap"/>
 <tile id="1791" type="gap"/>
 <tile id="1792" type="gap"/>
 <tile id="1793" type="gap"/>
 <tile id="1794" type="gap"/>
 <tile id="1795" type="gap"/>
 <tile id="1796" type="gap"/>
 <tile id="1797" type="gap"/>
 <tile id="1798" type="gap"/>
 <tile id="1799" type="gap">
  <animation>
   <frame tileid="1799" duration="140"/>
   <frame tileid="3773" duration="140"/>
   <frame tileid="3774" duration="140"/>
   <frame tileid="3775" duration="140"/>
  </animation>
 </tile>
 <tile id="1800" type="gap"/>
 <tile id="1801" type="gap">
  <animation>
   <frame tileid="1801" duration="140"/>
   <frame tileid="3776" duration="140"/>
   <frame tileid="3777" duration="140"/>
   <frame tileid="3778" duration="140"/>
  </animation>
 </tile>
 <tile id="1802" type="gap">
  <animation>
   <frame tileid="1802" duration="140"/>
   <frame tileid="3779" duration="140"/>
   <frame tileid="3780" duration="140"/>
   <frame tileid="3781" duration="140"/>
  </animation>
 </tile>
 <tile id="1803" type="gap"/>
 <tile id="1804" type="gap"/>
 <tile id="1805" type="gap"/>
 <tile id="1806" type="gap"/>
 <tile id="1807" type="gap"/>
 <tile id="1808" type="gap"/>
 <tile id="1809" type="gap"/>
 <tile id="1810" type="gap"/>
 <tile id="1811" type="gap"/>
 <tile id="1812" type="gap"/>
 <tile id="1813" type="gap"/>
 <tile id="1814" type="gap"/>
 <tile id="1815" type="gap"/>
 <tile id="1816" type="gap"/>
 <tile id="1817" type="gap"/>
 <tile id="1818" type="gap"/>
 <tile id="1819" type="gap"/>
 <tile id="1820" type="gap"/>
 <tile id="1821" type="gap"/>
 <tile id="1822" type="gap"/>
 <tile id="1823" type="gap"/>
 <tile id="1824" type="gap"/>
 <tile id="1825" type="gap"/>
 <tile id="1826" type="gap"/>
 <tile id="1827" type="gap"/>
 <tile id="1828" type="gap"/>
 <tile id="1829" type="gap"/>
 <tile id="1830" type="gap"/>
 <tile id="1831" type="gap"/>
 <tile id="1832" type="gap"/>
 <tile id="1847" type="gap"/>
 <tile id="1848" type="gap"/>
 <tile id="1849" type="gap"/>
 <tile id="1850" type="gap"/>
 <tile id="1851" type="gap"/>
 <tile id="1852" type="gap"/>
 <tile id="1853" type="gap"/>
 <tile id="1854" type="gap"/>
 <tile id="1855" type="gap"/>
 <tile id="1856" type="gap"/>
 <tile id="1857" type="gap"/>
 <tile id="1858" type="gap"/>
 <tile id="1859" type="gap"/>
 <tile id="1860" type="gap"/>
 <tile id="1861" type="gap"/>
 <tile id="1862" type="gap"/>
 <tile id="1863" type="gap"/>
 <tile id="1864" type="gap"/>
 <tile id="1865" type="gap"/>
 <tile id="1866" type="gap"/>
 <tile id="1867" type="gap"/>
 <tile id="1868" type="gap"/>
 <tile id="1869" type="gap"/>
 <tile id="1870" type="gap"/>
 <tile id="1871" type="gap"/>
 <tile id="1872" type="gap"/>
 <tile id="1873" type="gap"/>
 <tile id="1874" type="gap"/>
 <tile id="1875" type="gap"/>
 <tile id="1876" type="gap"/>
 <tile id="1877" type="gap"/>
 <tile id="1878" type="gap"/>
 <tile id="1879" type="gap"/>
 <tile id="1880" type="gap"/>
 <tile id="1881" type="gap">
  <animation>
   <frame tileid="1881" duration="140"/>
   <frame tileid="3782" duration="140"/>
   <frame tileid="3783" duration="140"/>
   <frame tileid="3784" duration="140"/>
  </animation>
 </tile>
 <tile id="1882" type="gap">
  <animation>
   <frame tileid="1882" duration="140"/>
   <frame tileid="3785" duration="140"/>
   <frame tileid="3786" duration="140"/>
   <frame tileid="3787" duration="140"/>
  </animation>
 </tile>
 <tile id="1883" type="gap"/>
 <tile id="1884" type="gap"/>
 <tile id="1885" type="gap"/>
 <tile id="1886" type="gap"/>
 <tile id="1887" type="gap"/>
 <tile id="1888" type="gap"/>
 <tile id="1889" type="gap"/>
 <tile id="1890" type="gap"/>
 <tile id="1891" type="gap"/>
 <tile id="1892" type="gap"/>
 <tile id="1893" type="gap"/>
 <tile id="1894" type="gap"/>
 <tile id="1895" type="gap"/>
 <tile id="1896" type="gap"/>
 <tile id="1897" type="gap"/>
 <tile id="1898" type="gap"/>
 <tile id="1899" type="gap"/>
 <tile id="1900" type="gap"/>
 <tile id="1901" type="gap"/>
 <tile id="1902" type="gap"/>
 <tile id="1903" type="gap"/>
 <tile id="1904" type="gap"/>
 <tile id="1905" type="gap"/>
 <tile id="1906" type="gap"/>
 <tile id="1907" type="gap"/>
 <tile id="1908" type="gap"/>
 <tile id="1909" type="gap"/>
 <tile id="1910" type="gap"/>
 <tile id="1911" type="gap"/>
 <tile id="1912" type="gap"/>
 <tile id="1927" type="gap"/>
 <tile id="1928" type="gap"/>
 <tile id="1929" type="gap"/>
 <tile id="1930" type="gap"/>
 <tile id="1931" type="gap"/>
 <tile id="1932" type="gap"/>
 <tile id="1933" type="gap"/>
 <tile id="1934" type="gap"/>
 <tile id="1935" type="gap"/>
 <tile id="1936" type="gap"/>
 <tile id="1937" type="gap"/>
 <tile id="1938" type="gap"/>
 <tile id="1939" type="gap"/>
 <tile id="1940" type="gap"/>
 <tile id="1941" type="gap"/>
 <tile id="1942" type="gap"/>
 <tile id="1943" type="gap"/>
 <tile id="1944" type="gap"/>
 <tile id="1945" type="gap"/>
 <tile id="1946" type="gap"/>
 <tile id="1947" type="gap"/>
 <tile id="1948" type="gap"/>
 <tile id="1949" type="gap"/>
 <tile id="1950" type="gap"/>
 <tile id="1951" type="gap"/>
 <tile id="1952" type="gap"/>
 <tile id="1953" type="gap"/>
 <tile id="1954" type="gap"/>
 <tile id="1955" type="gap"/>
 <tile id="1956" type="gap"/>
 <tile id="1957" type="gap"/>
 <tile id="1958" type="gap"/>
 <tile id="1959" type="gap"/>
 <tile id="1960" type="gap"/>
 <tile id="1961" type="gap">
  <animation>
   <frame tileid="1961" duration="140"/>
   <frame tileid="3788" duration="140"/>
   <frame tileid="3789" duration="140"/>
   <frame tileid="3790" duration="140"/>
  </animation>
 </tile>
 <tile id="1962" type="gap"/>
 <tile id="1963" type="gap"/>
 <tile id="1964" type="gap"/>
 <tile id="1965" type="gap"/>
 <tile id="1966" type="gap"/>
 <tile id="1967" type="gap"/>
 <tile id="1968" type="gap"/>
 <tile id="1969" type="gap"/>
 <tile id="1970" type="gap"/>
 <tile id="1971" type="gap"/>
 <tile id="1972" type="gap"/>
 <tile id="1973" type="gap"/>
 <tile id="1974" type="gap"/>
 <tile id="1975" type="gap"/>
 <tile id="1976" type="gap"/>
 <tile id="1977" type="gap"/>
 <tile id="1978" type="gap"/>
 <tile id="1979" type="gap"/>
 <tile id="1980" type="gap"/>
 <tile id="1981" type="gap"/>
 <tile id="1982" type="gap"/>
 <tile id="1983" type="gap"/>
 <tile id="1984" type="gap"/>
 <tile id="1985" type="gap"/>
 <tile id="1986" type="gap"/>
 <tile id="1987" type="gap"/>
 <tile id="1988" type="gap"/>
 <tile id="1989" type="gap"/>
 <tile id="1990" type="gap"/>
 <tile id="1991" type="gap"/>
 <tile id="1992" type="gap"/>
 <tile id="2006" type="gap"/>
 <tile id="2007" type="gap"/>
 <tile id="2008" type="gap"/>
 <tile id="2009" type="gap"/>
 <tile id="2010" type="gap"/>
 <tile id="2011" type="gap"/>
 <tile id="2012" type="gap"/>
 <tile id="2013" type="gap"/>
 <tile id="2014" type="gap"/>
 <tile id="2015" type="gap"/>
 <tile id="2016" type="gap"/>
 <tile id="2017" type="gap"/>
 <tile id="2018" type="gap"/>
 <tile id="2019" type="gap"/>
 <tile id="2020" type="gap"/>
 <tile id="2021" type="gap"/>
 <tile id="2022" type="gap"/>
 <tile id="2023" type="gap"/>
 <tile id="2024" type="gap"/>
 <tile id="2025" type="gap"/>
 <tile id="2026" type="gap"/>
 <tile id="2027" type="gap"/>
 <tile id="2028" type="gap"/>
 <tile id="2029" type="gap"/>
 <tile id="2030" type="gap"/>
 <tile id="2031" type="gap"/>
 <tile id="2032" type="gap"/>
 <tile id="2033" type="gap"/>
 <tile id="2034" type="gap"/>
 <tile id="2035" type="gap"/>
 <tile id="2036" type="gap"/>
 <tile id="2037" type="gap"/>
 <tile id="2038" type="gap"/>
 <tile id="2039" type="gap"/>
 <tile id="2040" type="gap"/>
 <tile id="2041" type="gap"/>
 <tile id="2042" type="gap"/>
 <tile id="2043" type="gap"/>
 <tile id="2086" type="gap"/>
 <tile id="2087" type="gap"/>
 <tile id="2088" type="gap"/>
 <tile id="2089" type="gap"/>
 <tile id="2090" type="gap"/>
 <tile id="2091" type="gap"/>
 <tile id="2092" type="gap"/>
 <tile id="2093" type="gap"/>
 <tile id="2094" type="gap"/>
 <tile id="2095" type="gap"/>
 <tile id="2096" type="gap"/>
 <tile id="2097" type="gap"/>
 <tile id="2098" type="gap"/>
 <tile id="2099" type="gap"/>
 <tile id="2100" type="gap"/>
 <tile id="2101" type="gap"/>
 <tile id="2102" type="gap"/>
 <tile id="2103" type="gap"/>
 <tile id="2104" type="gap"/>
 <tile id="2105" type="gap"/>
 <tile id="2106" type="gap"/>
 <tile id="2107" type="gap"/>
 <tile id="2108" type="gap"/>
 <tile id="2109" type="gap"/>
 <tile id="2110" type="gap"/>
 <tile id="2111" type="gap"/>
 <tile id="2112" type="gap"/>
 <tile id="2113" type="gap"/>
 <tile id="2114" type="gap"/>
 <tile id="2115" type="gap"/>
 <tile id="2116" type="gap"/>
 <tile id="2117" type="gap"/>
 <tile id="2118" type="gap"/>
 <tile id="2119" type="gap"/>
 <tile id="2120" type="gap"/>
 <tile id="2121" type="gap"/>
 <tile id="2122" type="gap"/>
 <tile id="2123" type="gap"/>
 <tile id="2125">
  <animation>
   <frame tileid="2125" duration="140"/>
   <frame tileid="2125" duration="140"/>
   <frame tileid="3791" duration="140"/>
   <frame tileid="3791" duration="140"/>
  </animation>
 </tile>
 <tile id="2166" type="gap"/>
 <tile id="2167" type="gap"/>
 <tile id="2168" type="gap"/>
 <tile id="2169" type="gap"/>
 <tile id="2170" type="gap"/>
 <tile id="2171" type="gap"/>
 <tile id="2172" type="gap"/>
 <tile id="2173" type="gap"/>
 <tile id="2174" type="gap"/>
 <tile id="2175" type="gap"/>
 <tile id="2176" type="gap"/>
 <tile id="2177" type="gap"/>
 <tile id="2178" type="gap"/>
 <tile id="2179" type="gap"/>
 <tile id="2180" type="gap"/>
 <tile id="2181" type="gap"/>
 <tile id="2182" type="gap"/>
 <tile id="2183" type="gap"/>
 <tile id="2184" type="gap"/>
 <tile id="2185" type="gap"/>
 <tile id="2186" type="gap"/>
 <tile id="2187" type="gap"/>
 <tile id="2188" type="gap"/>
 <tile id="2189" type="gap"/>
 <tile id="2190" type="gap"/>
 <tile id="2191" type="gap"/>
 <tile id="2192" type="gap"/>
 <tile id="2193" type="gap"/>
 <tile id="2194" type="gap"/>
 <tile id="2195" type="gap"/>
 <tile id="2196" type="gap"/>
 <tile id="2197" type="gap"/>
 <tile id="2198" type="gap"/>
 <tile id="2199" type="gap"/>
 <tile id="2200" type="gap"/>
 <tile id="2201" type="gap"/>
 <tile id="2202" type="gap"/>
 <tile id="2205">
  <animation>
   <frame tileid="2205" duration="140"/>
   <frame tileid="2205" duration="140"/>
   <frame tileid="3792" duration="140"/>
   <frame tileid="3792" duration="140"/>
  </animation>
 </tile>
 <tile id="2246" type="gap"/>
 <tile id="2247" type="gap"/>
 <tile id="2248" type="gap"/>
 <tile id="2249" type="gap"/>
 <tile id="2250" type="gap"/>
 <tile id="2251" type="gap"/>
 <tile id="2252" type="gap"/>
 <tile id="2253" type="gap"/>
 <tile id="2254" type="gap"/>
 <tile id="2255" type="gap"/>
 <tile id="2256" type="gap"/>
 <tile id="2257" type="gap"/>
 <tile id="2258" type="gap"/>
 <tile id="2259" type="gap"/>
 <tile id="2260" type="gap"/>
 <tile id="2261" type="gap"/>
 <tile id="2262" type="gap"/>
 <tile id="2263" type="gap"/>
 <tile id="2264" type="gap"/>
 <tile id="2265" type="gap"/>
 <tile id="2266" type="gap"/>
 <tile id="2267" type="gap"/>
 <tile id="2268" type="gap"/>
 <tile id="2269" type="gap"/>
 <tile id="2270" type="gap"/>
 <tile id="2271" type="gap"/>
 <tile id="2272" type="gap"/>
 <tile id="2273" type="gap"/>
 <tile id="2274" type="gap"/>
 <tile id="2275" type="gap"/>
 <tile id="2276" type="gap"/>
 <tile id="2277" type="gap"/>
 <tile id="2278" type="gap"/>
 <tile id="2279" type="gap"/>
 <tile id="2280" type="gap"/>
 <tile id="2281" type="gap"/>
 <tile id="2282" type="gap"/>
 <tile id="2326" type="gap"/>
 <tile id="2327" type="gap"/>
 <tile id="2328" type="gap"/>
 <tile id="2329" type="gap"/>
 <tile id="2330" type="gap"/>
 <tile id="2331" type="gap"/>
 <tile id="2332" type="gap"/>
 <tile id="2333" type="gap"/>
 <tile id="2334" type="gap"/>
 <tile id="2335" type="gap"/>
 <tile id="2336" type="gap"/>
 <tile id="2337" type="gap"/>
 <tile id="2338" type="gap"/>
 <tile id="2339" type="gap"/>
 <tile id="2340" type="gap"/>
 <tile id="2341" type="gap"/>
 <tile id="2342" type="gap"/>
 <tile id="2343" type="gap"/>
 <tile id="2344" type="gap"/>
 <tile id="2345" type="gap"/>
 <tile id="2346" type="gap"/>
 <tile id="2347" type="gap"/>
 <tile id="2348" type="gap"/>
 <tile id="2349" type="gap"/>
 <tile id="2350" type="gap"/>
 <tile id="2351" type="gap"/>
 <tile id="2352" type="gap"/>
 <tile id="2353" type="gap"/>
 <tile id="2354" type="gap"/>
 <tile id="2355" type="gap"/>
 <tile id="2356" type="gap"/>
 <tile id="2357" type="gap"/>
 <tile id="2358" type="gap"/>
 <tile id="2359" type="gap"/>
 <tile id="2360" type="gap"/>
 <tile id="2361" type="gap"/>
 <tile id="2362" type="gap"/>
 <tile id="2405" type="gap"/>
 <tile id="2406" type="gap"/>
 <tile id="2407" type="gap"/>
 <tile id="2408" type="gap"/>
 <tile id="2409" type="gap"/>
 <tile id="2410" type="gap"/>
 <tile id="2411" type="gap"/>
 <tile id="2412" type="gap"/>
 <tile id="2413" type="gap"/>
 <tile id="2414" type="gap"/>
 <tile id="2415" type="gap"/>
 <tile id="2416" type="gap"/>
 <tile id="2417" type="gap"/>
 <tile id="2418" type="gap"/>
 <tile id="2419" type="gap"/>
 <tile id="2420" type="gap"/>
 <tile id="2421" type="gap"/>
 <tile id="2422" type="gap"/>
 <tile id="2423" type="gap"/>
 <tile id="2424" type="gap"/>
 <tile id="2425" type="gap"/>
 <tile id="2426" type="gap"/>
 <tile id="2427" type="gap"/>
 <tile id="2428" type="gap"/>
 <tile id="2429" type="gap"/>
 <tile id="2430" type="gap"/>
 <tile id="2431" type="gap"/>
 <tile id="2432" type="gap"/>
 <tile id="2433" type="gap"/>
 <tile id="2434" type="gap"/>
 <tile id="2435" type="gap"/>
 <tile id="2436" type="gap"/>
 <tile id="2437" type="gap"/>
 <tile id="2438" type="gap"/>
 <tile id="2439" type="gap"/>
 <tile id="2440" type="gap"/>
 <tile id="2441" type="gap"/>
 <tile id="2442" type="gap"/>
 <tile id="2443" type="gap"/>
 <tile id="2444" type="gap"/>
 <tile id="2445" type="gap"/>
 <tile id="2446" type="gap"/>
 <tile id="2447" type="gap"/>
 <tile id="2486" type="gap"/>
 <tile id="2487" type="gap"/>
 <tile id="2488" type="gap"/>
 <tile id="2489" type="gap"/>
 <tile id="2490" type="gap"/>
 <tile id="2491" type="gap"/>
 <tile id="2492" type="gap"/>
 <tile id="2493" type="gap"/>
 <tile id="2494" type="gap"/>
 <tile id="2495" type="gap"/>
 <tile id="2496" type="gap"/>
 <tile id="2497" type="gap"/>
 <tile id="2498" type="gap"/>
 <tile id="2499" type="gap"/>
 <tile id="2500" type="gap"/>
 <tile id="2501" type="gap"/>
 <tile id="2502" type="gap"/>
 <tile id="2503" type="gap"/>
 <tile id="2504" type="gap"/>
 <tile id="2505" type="gap"/>
 <tile id="2506" type="gap"/>
 <tile id="2507" type="gap"/>
 <tile id="2508" type="gap"/>
 <tile id="2509" type="gap"/>
 <tile id="2510" type="gap"/>
 <tile id="2511" type="gap"/>
 <tile id="2512" type="gap"/>
 <tile id="2513" type="gap"/>
 <tile id="2514" type="gap"/>
 <tile id="2515" type="gap"/>
 <tile id="2516" type="gap"/>
 <tile id="2517" type="gap"/>
 <tile id="2518" type="gap"/>
 <tile id="2519" type="gap"/>
 <tile id="2520" type="gap"/>
 <tile id="2521" type="gap"/>
 <tile id="2522" type="gap"/>
 <tile id="2523" type="gap"/>
 <tile id="2524" type="gap"/>
 <tile id="2525" type="gap"/>
 <tile id="2526" type="gap"/>
 <tile id="2527" type="gap"/>
 <tile id="2528" type="gap"/>
 <tile id="2566" type="gap"/>
 <tile id="2567" type="gap"/>
 <tile id="2568" type="gap"/>
 <tile id="2569" type="gap"/>
 <tile id="2570" type="gap"/>
 <tile id="2571" type="gap"/>
 <tile id="2572" type="gap"/>
 <tile id="2573" type="gap"/>
 <tile id="2574" type="gap"/>
 <tile id="2575" type="gap"/>
 <tile id="2576" type="gap"/>
 <tile id="2577" type="gap"/>
 <tile id="2578" type="gap"/>
 <tile id="2579" type="gap"/>
 <tile id="2580" type="gap"/>
 <tile id="2581" type="gap"/>
 <tile id="2582" type="gap"/>
 <tile id="2583" type="gap"/>
 <tile id="2584" type="gap"/>
 <tile id="2585" type="gap"/>
 <tile id="2586" type="gap"/>
 <tile id="2587" type="gap"/>
 <tile id="2588" type="gap"/>
 <tile id="2589" type="gap"/>
 <tile id="2590" type="gap"/>
 <tile id="2591" type="gap"/>
 <tile id="2592" type="gap"/>
 <tile id="2593" type="gap"/>
 <tile id="2594" type="gap"/>
 <tile id="2595" type="gap"/>
 <tile id="2596" type="gap"/>
 <tile id="2597" type="gap"/>
 <tile id="2598" type="gap"/>
 <tile id="2599" type="gap"/>
 <tile id="2600" type="gap"/>
 <tile id="2601" type="gap"/>
 <tile id="2602" type="gap"/>
 <tile id="2603" type="gap"/>
 <tile id="2604" type="gap"/>
 <tile id="2605" type="gap"/>
 <tile id="2606" type="gap"/>
 <tile id="2607" type="gap"/>
 <tile id="2608" type="gap"/>
 <tile id="2646" type="gap"/>
 <tile id="2647" type="gap"/>
 <tile id="2648" type="gap"/>
 <tile id="2649" type="gap"/>
 <tile id="2650" type="gap"/>
 <tile id="2651" type="gap"/>
 <tile id="2652" type="gap"/>
 <tile id="2653" type="gap"/>
 <tile id="2654" type="gap"/>
 <tile id="2655" type="gap"/>
 <tile id="2656" type="gap"/>
 <tile id="2657" type="gap"/>
 <tile id="2658" type="gap"/>
 <tile id="2659" type="gap"/>
 <tile id="2660" type="gap"/>
 <tile id="2661" type="gap"/>
 <tile id="2662" type="gap"/>
 <tile id="2663" type="gap"/>
 <tile id="2664" type="gap"/>
 <tile id="2665" type="gap"/>
 <tile id="2666" type="gap"/>
 <tile id="2667" type="gap"/>
 <tile id="2668" type="gap"/>
 <tile id="2669" type="gap"/>
 <tile id="2670" type="gap"/>
 <tile id="2671" type="gap"/>
 <tile id="2672" type="gap"/>
 <tile id="2673" type="gap"/>
 <tile id="2674" type="gap"/>
 <tile id="2675" type="gap"/>
 <tile id="2676" type="gap"/>
 <tile id="2677" type="gap"/>
 <tile id="2678" type="gap"/>
 <tile id="2679" type="gap"/>
 <tile id="2680" type="gap"/>
 <tile id="2681" type="gap"/>
 <tile id="2682" type="gap"/>
 <tile id="2683" type="gap"/>
 <tile id="2684" type="gap"/>
 <tile id="2685" type="gap"/>
 <tile id="2686" type="gap"/>
 <tile id="2687" type="gap"/>
 <tile id="2688" type="gap"/>
 <tile id="2726" type="gap"/>
 <tile id="2727" type="gap"/>
 <tile id="2728" type="gap"/>
 <tile id="2729" type="gap"/>
 <tile id="2730" type="gap"/>
 <tile id="2731" type="gap"/>
 <tile id="2732" type="gap"/>
 <tile id="2733" type="gap"/>
 <tile id="2734" type="gap"/>
 <tile id="2735" type="gap"/>
 <tile id="2736" type="gap"/>
 <tile id="2737" type="gap"/>
 <tile id="2738" type="gap"/>
 <tile id="2739" type="gap"/>
 <tile id="2740" type="gap"/>
 <tile id="2741" type="gap"/>
 <tile id="2742" type="gap"/>
 <tile id="2743" type="gap"/>
 <tile id="2744" type="gap"/>
 <tile id="2745" type="gap"/>
 <tile id="2746" type="gap"/>
 <tile id="2747" type="gap"/>
 <tile id="2748" type="gap"/>
 <tile id="2749" type="gap"/>
 <tile id="2750" type="gap"/>
 <tile id="2751" type="gap"/>
 <tile id="2752" type="gap"/>
 <tile id="2753" type="gap"/>
 <tile id="2754" type="gap"/>
 <tile id="2755" type="gap"/>
 <tile id="2756" type="gap"/>
 <tile id="2757" type="gap"/>
 <tile id="2758" type="gap"/>
 <tile id="2759" type="gap"/>
 <tile id="2760" type="gap"/>
 <tile id="2761" type="gap"/>
 <tile id="2762" type="gap"/>
 <tile id="2763" type="gap"/>
 <tile id="2764" type="gap"/>
 <tile id="2765" type="gap"/>
 <tile id="2766" type="gap"/>
 <tile id="2767" type="gap"/>
 <tile id="2768" type="gap"/>
 <tile id="2806" type="gap"/>
 <tile id="2807" type="gap"/>
 <tile id="2808" type="gap"/>
 <tile id="2809" type="gap"/>
 <tile id="2810" type="gap"/>
 <tile id="2811" type="gap"/>
 <tile id="2812" type="gap"/>
 <tile id="2813" type="gap"/>
 <tile id="2814" type="gap"/>
 <tile id="2815" type="gap"/>
 <tile id="2816" type="gap"/>
 <tile id="2817" type="gap"/>
 <tile id="2818" type="gap"/>
 <tile id="2819" type="gap"/>
 <tile id="2820" type="gap"/>
 <tile id="2821" type="gap"/>
 <tile id="2822" type="gap"/>
 <tile id="2823" type="gap"/>
 <tile id="2824" type="gap"/>
 <tile id="2825" type="gap"/>
 <tile id="2826" type="gap"/>
 <tile id="2827" type="gap"/>
 <tile id="2828" type="gap"/>
 <tile id="2829" type="gap"/>
 <tile id="2830" type="gap"/>
 <tile id="2831" type="gap"/>
 <tile id="2832" type="gap"/>
 <tile id="2833" type="gap"/>
 <tile id="2834" type="gap"/>
 <tile id="2835" type="gap"/>
 <tile id="2836" type="gap"/>
 <tile id="2837" type="gap"/>
 <tile id="2838" type="gap"/>
 <tile id="2839" type="gap"/>
 <tile id="2840" type="gap"/>
 <tile id="2841" type="gap"/>
 <tile id="2842" type="gap"/>
 <tile id="2843" type="gap"/>
 <tile id="2844" type="gap"/>
 <tile id="2845" type="gap"/>
 <tile id="2846" type="gap"/>
 <tile id="2847" type="gap"/>
 <tile id="2886" type="gap"/>
 <tile id="2887" type="gap"/>
 <tile id="2888" type="gap"/>
 <tile id="2889" type="gap"/>
 <tile id="2890" type="gap"/>
 <tile id="2891" type="gap"/>
 <tile id="2892" type="gap"/>
 <tile id="2893" type="gap"/>
 <tile id="2894" type="gap"/>
 <tile id="2895" type="gap"/>
 <tile id="2896" type="gap"/>
 <tile id="2897" type="gap"/>
 <tile id="2898" type="gap"/>
 <tile id="2899" type="gap"/>
 <tile id="2900" type="gap"/>
 <tile id="2901" type="gap"/>
 <tile id="2902" type="gap"/>
 <tile id="2903" type="gap"/>
 <tile id="2904" type="gap"/>
 <tile id="2905" type="gap"/>
 <tile id="2906" type="gap"/>
 <tile id="2907" type="gap"/>
 <tile id="2908" type="gap"/>
 <tile id="2909" type="gap"/>
 <tile id="2910" type="gap"/>
 <tile id="2911" type="gap"/>
 <tile id="2912" type="gap"/>
 <tile id="2913" type="gap"/>
 <tile id="2914" type="gap"/>
 <tile id="2915" type="gap"/>
 <tile id="2916" type="gap"/>
 <tile id="2917" type="gap"/>
 <tile id="2918" type="gap"/>
 <tile id="2919" type="gap"/>
 <tile id="2920" type="gap"/>
 <tile id="2921" type="gap"/>
 <tile id="2922" type="gap"/>
 <tile id="2923" type="gap"/>
 <tile id="2924" type="gap"/>
 <tile id="2925" type="gap"/>
 <tile id="2926" type="gap"/>
 <tile id="2927" type="gap"/>
 <tile id="2967" type="gap"/>
 <tile id="2968" type="gap"/>
 <tile id="2969" type="gap"/>
 <tile id="2970" type="gap"/>
 <tile id="2971" type="gap"/>
 <tile id="2972" type="gap"/>
 <tile id="2973" type="gap"/>
 <tile id="2974" type="gap"/>
 <tile id="2975" type="gap"/>
 <tile id="2976" type="gap"/>
 <tile id="2977" type="gap"/>
 <tile id="2978" type="gap"/>
 <tile id="2979" type="gap"/>
 <tile id="2980" type="gap"/>
 <tile id="2981" type="gap"/>
 <tile id="2982" type="gap"/>
 <tile id="2983" type="gap"/>
 <tile id="2984" type="gap"/>
 <tile id="2985" type="gap"/>
 <tile id="2986" type="gap"/>
 <tile id="2987" type="gap"/>
 <tile id="2988" type="gap"/>
 <tile id="2989" type="gap"/>
 <tile id="2990" type="gap"/>
 <tile id="2991" type="gap"/>
 <tile id="2992" type="gap"/>
 <tile id="2993" type="gap"/>
 <tile id="2994" type="gap"/>
 <tile id="2995" type="gap"/>
 <tile id="2996" type="gap"/>
 <tile id="2997" type="gap"/>
 <tile id="2998" type="gap"/>
 <tile id="2999" type="gap"/>
 <tile id="3000" type="gap"/>
 <tile id="3001" type="gap"/>
 <tile id="3002" type="gap"/>
 <tile id="3003" type="gap"/>
 <tile id="3004" type="gap"/>
 <tile id="3005" type="gap"/>
 <tile id="3006" type="gap"/>
 <tile id="3007" type="gap"/>
 <tile id="3076" type="gap"/>
 <tile id="3077" type="gap"/>
 <tile id="3078" type="gap"/>
 <tile id="3079" type="gap"/>
 <tile id="3080" type="gap">
  <animation>
   <frame tileid="3080" duration="140"/>
   <frame tileid="3793" duration="140"/>
   <frame tileid="3793" duration="140"/>
   <frame tileid="3080" duration="140"/>
  </animation>
 </tile>
 <tile id="3081" type="gap"/>
 <tile id="3082" type="gap"/>
 <tile id="3083" type="gap"/>
 <tile id="3084" type="gap"/>
 <tile id="3085" type="gap"/>
 <tile id="3086" type="gap"/>
 <tile id="3087" type="gap"/>
</tileset>
