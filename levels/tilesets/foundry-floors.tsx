<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry-floors" tilewidth="8" tileheight="8" tilecount="17040" columns="80">
 <image source="foundry-floors.png" width="640" height="1704"/>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="480"/>
   <frame tileid="50" duration="480"/>
  </animation>
 </tile>
 <tile id="307">
  <animation>
   <frame tileid="307" duration="480"/>
   <frame tileid="51" duration="480"/>
  </animation>
 </tile>
 <tile id="387">
  <animation>
   <frame tileid="387" duration="480"/>
   <frame tileid="131" duration="480"/>
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="480"/>
   <frame tileid="210" duration="480"/>
  </animation>
 </tile>
 <tile id="467">
  <animation>
   <frame tileid="467" duration="480"/>
   <frame tileid="211" duration="480"/>
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="480"/>
   <frame tileid="290" duration="480"/>
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="480"/>
   <frame tileid="370" duration="480"/>
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="480"/>
   <frame tileid="451" duration="480"/>
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="708" duration="480"/>
   <frame tileid="452" duration="480"/>
  </animation>
 </tile>
 <tile id="788">
  <animation>
   <frame tileid="788" duration="480"/>
   <frame tileid="532" duration="480"/>
  </animation>
 </tile>
 <tile id="868">
  <animation>
   <frame tileid="868" duration="480"/>
   <frame tileid="612" duration="480"/>
  </animation>
 </tile>
 <tile id="947">
  <animation>
   <frame tileid="947" duration="480"/>
   <frame tileid="691" duration="480"/>
  </animation>
 </tile>
 <tile id="948">
  <animation>
   <frame tileid="948" duration="480"/>
   <frame tileid="692" duration="480"/>
  </animation>
 </tile>
 <tile id="1026">
  <animation>
   <frame tileid="1026" duration="480"/>
   <frame tileid="770" duration="480"/>
  </animation>
 </tile>
 <tile id="1027">
  <animation>
   <frame tileid="1027" duration="480"/>
   <frame tileid="771" duration="480"/>
  </animation>
 </tile>
 <tile id="1107">
  <animation>
   <frame tileid="1107" duration="480"/>
   <frame tileid="851" duration="480"/>
  </animation>
 </tile>
 <tile id="1108">
  <animation>
   <frame tileid="1108" duration="480"/>
   <frame tileid="852" duration="480"/>
  </animation>
 </tile>
 <tile id="1109">
  <animation>
   <frame tileid="1109" duration="480"/>
   <frame tileid="853" duration="480"/>
  </animation>
 </tile>
 <tile id="1189">
  <animation>
   <frame tileid="1189" duration="480"/>
   <frame tileid="933" duration="480"/>
  </animation>
 </tile>
 <tile id="1190">
  <animation>
   <frame tileid="1190" duration="480"/>
   <frame tileid="934" duration="480"/>
  </animation>
 </tile>
 <tile id="1270">
  <animation>
   <frame tileid="1270" duration="480"/>
   <frame tileid="1014" duration="480"/>
  </animation>
 </tile>
 <tile id="1271">
  <animation>
   <frame tileid="1271" duration="480"/>
   <frame tileid="1015" duration="480"/>
  </animation>
 </tile>
 <tile id="1350">
  <animation>
   <frame tileid="1350" duration="480"/>
   <frame tileid="1094" duration="480"/>
  </animation>
 </tile>
 <tile id="1351">
  <animation>
   <frame tileid="1351" duration="480"/>
   <frame tileid="1095" duration="480"/>
  </animation>
 </tile>
 <tile id="1430">
  <animation>
   <frame tileid="1430" duration="480"/>
   <frame tileid="1174" duration="480"/>
  </animation>
 </tile>
 <tile id="12735">
  <animation>
   <frame tileid="12735" duration="480"/>
   <frame tileid="6769" duration="480"/>
  </animation>
 </tile>
 <tile id="12814">
  <animation>
   <frame tileid="12814" duration="480"/>
   <frame tileid="6848" duration="480"/>
  </animation>
 </tile>
 <tile id="12815">
  <animation>
   <frame tileid="12815" duration="480"/>
   <frame tileid="6849" duration="480"/>
  </animation>
 </tile>
 <tile id="12816">
  <animation>
   <frame tileid="12816" duration="480"/>
   <frame tileid="6850" duration="480"/>
  </animation>
 </tile>
 <tile id="12817">
  <animation>
   <frame tileid="12817" duration="480"/>
   <frame tileid="6851" duration="480"/>
  </animation>
 </tile>
 <tile id="12818">
  <animation>
   <frame tileid="12818" duration="480"/>
   <frame tileid="6852" duration="480"/>
  </animation>
 </tile>
 <tile id="12819">
  <animation>
   <frame tileid="12819" duration="480"/>
   <frame tileid="6853" duration="480"/>
  </animation>
 </tile>
 <tile id="12891">
  <animation>
   <frame tileid="12891" duration="480"/>
   <frame tileid="6925" duration="480"/>
  </animation>
 </tile>
 <tile id="12892">
  <animation>
   <frame tileid="12892" duration="480"/>
   <frame tileid="6926" duration="480"/>
  </animation>
 </tile>
 <tile id="12893">
  <animation>
   <frame tileid="12893" duration="480"/>
   <frame tileid="6927" duration="480"/>
  </animation>
 </tile>
 <tile id="12894">
  <animation>
   <frame tileid="12894" duration="480"/>
   <frame tileid="6928" duration="480"/>
  </animation>
 </tile>
 <tile id="12898">
  <animation>
   <frame tileid="12898" duration="480"/>
   <frame tileid="6932" duration="480"/>
  </animation>
 </tile>
 <tile id="12899">
  <animation>
   <frame tileid="12899" duration="480"/>
   <frame tileid="6933" duration="480"/>
  </animation>
 </tile>
 <tile id="12970">
  <animation>
   <frame tileid="12970" duration="480"/>
   <frame tileid="7004" duration="480"/>
  </animation>
 </tile>
 <tile id="12971">
  <animation>
   <frame tileid="12971" duration="480"/>
   <frame tileid="7005" duration="480"/>
  </animation>
 </tile>
 <tile id="12979">
  <animation>
   <frame tileid="12979" duration="480"/>
   <frame tileid="7013" duration="480"/>
  </animation>
 </tile>
 <tile id="12980">
  <animation>
   <frame tileid="12980" duration="480"/>
   <frame tileid="7014" duration="480"/>
  </animation>
 </tile>
 <tile id="13048">
  <animation>
   <frame tileid="13048" duration="480"/>
   <frame tileid="7082" duration="480"/>
  </animation>
 </tile>
 <tile id="13050">
  <animation>
   <frame tileid="13050" duration="480"/>
   <frame tileid="7084" duration="480"/>
  </animation>
 </tile>
 <tile id="13060">
  <animation>
   <frame tileid="13060" duration="480"/>
   <frame tileid="7094" duration="480"/>
  </animation>
 </tile>
 <tile id="13061">
  <animation>
   <frame tileid="13061" duration="480"/>
   <frame tileid="7095" duration="480"/>
  </animation>
 </tile>
 <tile id="13074">
  <animation>
   <frame tileid="13074" duration="480"/>
   <frame tileid="7108" duration="480"/>
  </animation>
 </tile>
 <tile id="13075">
  <animation>
   <frame tileid="13075" duration="480"/>
   <frame tileid="7109" duration="480"/>
  </animation>
 </tile>
 <tile id="13127">
  <animation>
   <frame tileid="13127" duration="480"/>
   <frame tileid="7161" duration="480"/>
  </animation>
 </tile>
 <tile id="13128">
  <animation>
   <frame tileid="13128" duration="480"/>
   <frame tileid="7162" duration="480"/>
  </animation>
 </tile>
 <tile id="13141">
  <animation>
   <frame tileid="13141" duration="480"/>
   <frame tileid="7175" duration="480"/>
  </animation>
 </tile>
 <tile id="13152">
  <animation>
   <frame tileid="13152" duration="480"/>
   <frame tileid="7186" duration="480"/>
  </animation>
 </tile>
 <tile id="13153">
  <animation>
   <frame tileid="13153" duration="480"/>
   <frame tileid="7187" duration="480"/>
  </animation>
 </tile>
 <tile id="13154">
  <animation>
   <frame tileid="13154" duration="480"/>
   <frame tileid="7188" duration="480"/>
  </animation>
 </tile>
 <tile id="13156">
  <animation>
   <frame tileid="13156" duration="480"/>
   <frame tileid="7190" duration="480"/>
  </animation>
 </tile>
 <tile id="13204">
  <animation>
   <frame tileid="13204" duration="480"/>
   <frame tileid="7238" duration="480"/>
  </animation>
 </tile>
 <tile id="13205">
  <animation>
   <frame tileid="13205" duration="480"/>
   <frame tileid="7239" duration="480"/>
  </animation>
 </tile>
 <tile id="13206">
  <animation>
   <frame tileid="13206" duration="480"/>
   <frame tileid="7240" duration="480"/>
  </animation>
 </tile>
 <tile id="13207">
  <animation>
   <frame tileid="13207" duration="480"/>
   <frame tileid="7241" duration="480"/>
  </animation>
 </tile>
 <tile id="13221">
  <animation>
   <frame tileid="13221" duration="480"/>
   <frame tileid="7255" duration="480"/>
  </animation>
 </tile>
 <tile id="13232">
  <animation>
   <frame tileid="13232" duration="480"/>
   <frame tileid="7266" duration="480"/>
  </animation>
 </tile>
 <tile id="13286">
  <animation>
   <frame tileid="13286" duration="480"/>
   <frame tileid="7320" duration="480"/>
  </animation>
 </tile>
 <tile id="13287">
  <animation>
   <frame tileid="13287" duration="480"/>
   <frame tileid="7321" duration="480"/>
  </animation>
 </tile>
 <tile id="13301">
  <animation>
   <frame tileid="13301" duration="480"/>
   <frame tileid="7335" duration="480"/>
  </animation>
 </tile>
 <tile id="13302">
  <animation>
   <frame tileid="13302" duration="480"/>
   <frame tileid="7336" duration="480"/>
  </animation>
 </tile>
 <tile id="13311">
  <animation>
   <frame tileid="13311" duration="480"/>
   <frame tileid="7345" duration="480"/>
  </animation>
 </tile>
 <tile id="13312">
  <animation>
   <frame tileid="13312" duration="480"/>
   <frame tileid="7346" duration="480"/>
  </animation>
 </tile>
 <tile id="13317">
  <animation>
   <frame tileid="13317" duration="480"/>
   <frame tileid="7351" duration="480"/>
  </animation>
 </tile>
 <tile id="13318">
  <animation>
   <frame tileid="13318" duration="480"/>
   <frame tileid="7352" duration="480"/>
  </animation>
 </tile>
 <tile id="13381">
  <animation>
   <frame tileid="13381" duration="480"/>
   <frame tileid="7415" duration="480"/>
  </animation>
 </tile>
 <tile id="13382">
  <animation>
   <frame tileid="13382" duration="480"/>
   <frame tileid="7416" duration="480"/>
  </animation>
 </tile>
 <tile id="13383">
  <animation>
   <frame tileid="13383" duration="480"/>
   <frame tileid="7417" duration="480"/>
  </animation>
 </tile>
 <tile id="13390">
  <animation>
   <frame tileid="13390" duration="480"/>
   <frame tileid="7424" duration="480"/>
  </animation>
 </tile>
 <tile id="13391">
  <animation>
   <frame tileid="13391" duration="480"/>
   <frame tileid="7425" duration="480"/>
  </animation>
 </tile>
 <tile id="13398">
  <animation>
   <frame tileid="13398" duration="480"/>
   <frame tileid="7432" duration="480"/>
  </animation>
 </tile>
 <tile id="13461">
  <animation>
   <frame tileid="13461" duration="480"/>
   <frame tileid="7495" duration="480"/>
  </animation>
 </tile>
 <tile id="13462">
  <animation>
   <frame tileid="13462" duration="480"/>
   <frame tileid="7496" duration="480"/>
  </animation>
 </tile>
 <tile id="13463">
  <animation>
   <frame tileid="13463" duration="480"/>
   <frame tileid="7497" duration="480"/>
  </animation>
 </tile>
 <tile id="13467">
  <animation>
   <frame tileid="13467" duration="480"/>
   <frame tileid="7501" duration="480"/>
  </animation>
 </tile>
 <tile id="13468">
  <animation>
   <frame tileid="13468" duration="480"/>
   <frame tileid="7502" duration="480"/>
  </animation>
 </tile>
 <tile id="13469">
  <animation>
   <frame tileid="13469" duration="480"/>
   <frame tileid="7503" duration="480"/>
  </animation>
 </tile>
 <tile id="13478">
  <animation>
   <frame tileid="13478" duration="480"/>
   <frame tileid="7512" duration="480"/>
  </animation>
 </tile>
 <tile id="13479">
  <animation>
   <frame tileid="13479" duration="480"/>
   <frame tileid="7513" duration="480"/>
  </animation>
 </tile>
 <tile id="13541">
  <animation>
   <frame tileid="13541" duration="480"/>
   <frame tileid="7575" duration="480"/>
  </animation>
 </tile>
 <tile id="13542">
  <animation>
   <frame tileid="13542" duration="480"/>
   <frame tileid="7576" duration="480"/>
  </animation>
 </tile>
 <tile id="13543">
  <animation>
   <frame tileid="13543" duration="480"/>
   <frame tileid="7577" duration="480"/>
  </animation>
 </tile>
 <tile id="13544">
  <animation>
   <frame tileid="13544" duration="480"/>
   <frame tileid="7578" duration="480"/>
  </animation>
 </tile>
 <tile id="13545">
  <animation>
   <frame tileid="13545" duration="480"/>
   <frame tileid="7579" duration="480"/>
  </animation>
 </tile>
 <tile id="13546">
  <animation>
   <frame tileid="13546" duration="480"/>
   <frame tileid="7580" duration="480"/>
  </animation>
 </tile>
 <tile id="13547">
  <animation>
   <frame tileid="13547" duration="480"/>
   <frame tileid="7581" duration="480"/>
  </animation>
 </tile>
 <tile id="13558">
  <animation>
   <frame tileid="13558" duration="480"/>
   <frame tileid="7592" duration="480"/>
  </animation>
 </tile>
 <tile id="13559">
  <animation>
   <frame tileid="13559" duration="480"/>
   <frame tileid="7593" duration="480"/>
  </animation>
 </tile>
 <tile id="13622">
  <animation>
   <frame tileid="13622" duration="480"/>
   <frame tileid="7656" duration="480"/>
  </animation>
 </tile>
 <tile id="13639">
  <animation>
   <frame tileid="13639" duration="480"/>
   <frame tileid="7673" duration="480"/>
  </animation>
 </tile>
 <tile id="13703">
  <animation>
   <frame tileid="13703" duration="480"/>
   <frame tileid="7737" duration="480"/>
  </animation>
 </tile>
 <tile id="13783">
  <animation>
   <frame tileid="13783" duration="480"/>
   <frame tileid="7817" duration="480"/>
  </animation>
 </tile>
 <tile id="13862">
  <animation>
   <frame tileid="13862" duration="480"/>
   <frame tileid="7896" duration="480"/>
  </animation>
 </tile>
 <tile id="13942">
  <animation>
   <frame tileid="13942" duration="480"/>
   <frame tileid="7976" duration="480"/>
  </animation>
 </tile>
 <tile id="13943">
  <animation>
   <frame tileid="13943" duration="480"/>
   <frame tileid="7977" duration="480"/>
  </animation>
 </tile>
 <tile id="14022">
  <animation>
   <frame tileid="14022" duration="480"/>
   <frame tileid="8056" duration="480"/>
  </animation>
 </tile>
 <tile id="14023">
  <animation>
   <frame tileid="14023" duration="480"/>
   <frame tileid="8057" duration="480"/>
  </animation>
 </tile>
 <tile id="14102">
  <animation>
   <frame tileid="14102" duration="480"/>
   <frame tileid="8136" duration="480"/>
  </animation>
 </tile>
 <tile id="14103">
  <animation>
   <frame tileid="14103" duration="480"/>
   <frame tileid="8137" duration="480"/>
  </animation>
 </tile>
 <tile id="14263">
  <animation>
   <frame tileid="14263" duration="480"/>
   <frame tileid="8297" duration="480"/>
  </animation>
 </tile>
 <tile id="14342">
  <animation>
   <frame tileid="14342" duration="480"/>
   <frame tileid="8376" duration="480"/>
  </animation>
 </tile>
 <tile id="14422">
  <animation>
   <frame tileid="14422" duration="480"/>
   <frame tileid="8456" duration="480"/>
  </animation>
 </tile>
 <tile id="14581">
  <animation>
   <frame tileid="14581" duration="480"/>
   <frame tileid="8615" duration="480"/>
  </animation>
 </tile>
 <tile id="14582">
  <animation>
   <frame tileid="14582" duration="480"/>
   <frame tileid="8616" duration="480"/>
  </animation>
 </tile>
 <tile id="14661">
  <animation>
   <frame tileid="14661" duration="480"/>
   <frame tileid="8695" duration="480"/>
  </animation>
 </tile>
 <tile id="14662">
  <animation>
   <frame tileid="14662" duration="480"/>
   <frame tileid="8696" duration="480"/>
  </animation>
 </tile>
 <tile id="14664">
  <animation>
   <frame tileid="14664" duration="480"/>
   <frame tileid="8698" duration="480"/>
  </animation>
 </tile>
 <tile id="14665">
  <animation>
   <frame tileid="14665" duration="480"/>
   <frame tileid="8699" duration="480"/>
  </animation>
 </tile>
 <tile id="14742">
  <animation>
   <frame tileid="14742" duration="480"/>
   <frame tileid="8776" duration="480"/>
  </animation>
 </tile>
 <tile id="14744">
  <animation>
   <frame tileid="14744" duration="480"/>
   <frame tileid="8778" duration="480"/>
  </animation>
 </tile>
 <tile id="14745">
  <animation>
   <frame tileid="14745" duration="480"/>
   <frame tileid="8779" duration="480"/>
  </animation>
 </tile>
 <tile id="14821">
  <animation>
   <frame tileid="14821" duration="480"/>
   <frame tileid="8855" duration="480"/>
  </animation>
 </tile>
 <tile id="14822">
  <animation>
   <frame tileid="14822" duration="480"/>
   <frame tileid="8856" duration="480"/>
  </animation>
 </tile>
 <tile id="14826">
  <animation>
   <frame tileid="14826" duration="480"/>
   <frame tileid="8860" duration="480"/>
  </animation>
 </tile>
 <tile id="14827">
  <animation>
   <frame tileid="14827" duration="480"/>
   <frame tileid="8861" duration="480"/>
  </animation>
 </tile>
 <tile id="14828">
  <animation>
   <frame tileid="14828" duration="480"/>
   <frame tileid="8862" duration="480"/>
  </animation>
 </tile>
 <tile id="14829">
  <animation>
   <frame tileid="14829" duration="480"/>
   <frame tileid="8863" duration="480"/>
  </animation>
 </tile>
 <tile id="14830">
  <animation>
   <frame tileid="14830" duration="480"/>
   <frame tileid="8864" duration="480"/>
  </animation>
 </tile>
 <tile id="14901">
  <animation>
   <frame tileid="14901" duration="480"/>
   <frame tileid="8935" duration="480"/>
  </animation>
 </tile>
 <tile id="14908">
  <animation>
   <frame tileid="14908" duration="480"/>
   <frame tileid="8942" duration="480"/>
  </animation>
 </tile>
 <tile id="14909">
  <animation>
   <frame tileid="14909" duration="480"/>
   <frame tileid="8943" duration="480"/>
  </animation>
 </tile>
 <tile id="14910">
  <animation>
   <frame tileid="14910" duration="480"/>
   <frame tileid="8944" duration="480"/>
  </animation>
 </tile>
 <tile id="14911">
  <animation>
   <frame tileid="14911" duration="480"/>
   <frame tileid="8945" duration="480"/>
  </animation>
 </tile>
 <tile id="14912">
  <animation>
   <frame tileid="14912" duration="480"/>
   <frame tileid="8946" duration="480"/>
  </animation>
 </tile>
 <tile id="14913">
  <animation>
   <frame tileid="14913" duration="480"/>
   <frame tileid="8947" duration="480"/>
  </animation>
 </tile>
 <tile id="14915">
  <animation>
   <frame tileid="14915" duration="480"/>
   <frame tileid="8949" duration="480"/>
  </animation>
 </tile>
 <tile id="14916">
  <animation>
   <frame tileid="14916" duration="480"/>
   <frame tileid="8950" duration="480"/>
  </animation>
 </tile>
 <tile id="14917">
  <animation>
   <frame tileid="14917" duration="480"/>
   <frame tileid="8951" duration="480"/>
  </animation>
 </tile>
 <tile id="14919">
  <animation>
   <frame tileid="14919" duration="480"/>
   <frame tileid="8953" duration="480"/>
  </animation>
 </tile>
 <tile id="14920">
  <animation>
   <frame tileid="14920" duration="480"/>
   <frame tileid="8954" duration="480"/>
  </animation>
 </tile>
 <tile id="14921">
  <animation>
   <frame tileid="14921" duration="480"/>
   <frame tileid="8955" duration="480"/>
  </animation>
 </tile>
 <tile id="14922">
  <animation>
   <frame tileid="14922" duration="480"/>
   <frame tileid="8956" duration="480"/>
  </animation>
 </tile>
 <tile id="14923">
  <animation>
   <frame tileid="14923" duration="480"/>
   <frame tileid="8957" duration="480"/>
  </animation>
 </tile>
 <tile id="14924">
  <animation>
   <frame tileid="14924" duration="480"/>
   <frame tileid="8958" duration="480"/>
  </animation>
 </tile>
 <tile id="14980">
  <animation>
   <frame tileid="14980" duration="480"/>
   <frame tileid="9014" duration="480"/>
  </animation>
 </tile>
 <tile id="14981">
  <animation>
   <frame tileid="14981" duration="480"/>
   <frame tileid="9015" duration="480"/>
  </animation>
 </tile>
 <tile id="14989">
  <animation>
   <frame tileid="14989" duration="480"/>
   <frame tileid="9023" duration="480"/>
  </animation>
 </tile>
 <tile id="14990">
  <animation>
   <frame tileid="14990" duration="480"/>
   <frame tileid="9024" duration="480"/>
  </animation>
 </tile>
 <tile id="15000">
  <animation>
   <frame tileid="15000" duration="480"/>
   <frame tileid="9034" duration="480"/>
  </animation>
 </tile>
 <tile id="15001">
  <animation>
   <frame tileid="15001" duration="480"/>
   <frame tileid="9035" duration="480"/>
  </animation>
 </tile>
 <tile id="15002">
  <animation>
   <frame tileid="15002" duration="480"/>
   <frame tileid="9036" duration="480"/>
  </animation>
 </tile>
 <tile id="15003">
  <animation>
   <frame tileid="15003" duration="480"/>
   <frame tileid="9037" duration="480"/>
  </animation>
 </tile>
 <tile id="15004">
  <animation>
   <frame tileid="15004" duration="480"/>
   <frame tileid="9038" duration="480"/>
  </animation>
 </tile>
 <tile id="15060">
  <animation>
   <frame tileid="15060" duration="480"/>
   <frame tileid="9094" duration="480"/>
  </animation>
 </tile>
 <tile id="15139">
  <animation>
   <frame tileid="15139" duration="480"/>
   <frame tileid="9173" duration="480"/>
  </animation>
 </tile>
 <tile id="15551">
  <animation>
   <frame tileid="15551" duration="480"/>
   <frame tileid="15978" duration="480"/>
  </animation>
 </tile>
 <tile id="15552">
  <animation>
   <frame tileid="15552" duration="480"/>
   <frame tileid="15979" duration="480"/>
  </animation>
 </tile>
 <tile id="15553">
  <animation>
   <frame tileid="15553" duration="480"/>
   <frame tileid="15980" duration="480"/>
  </animation>
 </tile>
 <tile id="15554">
  <animation>
   <frame tileid="15554" duration="480"/>
   <frame tileid="15981" duration="480"/>
  </animation>
 </tile>
 <tile id="15555">
  <animation>
   <frame tileid="15555" duration="480"/>
   <frame tileid="15982" duration="480"/>
  </animation>
 </tile>
 <tile id="15556">
  <animation>
   <frame tileid="15556" duration="480"/>
   <frame tileid="15983" duration="480"/>
  </animation>
 </tile>
 <tile id="15557">
  <animation>
   <frame tileid="15557" duration="480"/>
   <frame tileid="15984" duration="480"/>
  </animation>
 </tile>
 <tile id="15558">
  <animation>
   <frame tileid="15558" duration="480"/>
   <frame tileid="15985" duration="480"/>
  </animation>
 </tile>
 <tile id="15624">
  <animation>
   <frame tileid="15624" duration="480"/>
   <frame tileid="16051" duration="480"/>
  </animation>
 </tile>
 <tile id="15626">
  <animation>
   <frame tileid="15626" duration="480"/>
   <frame tileid="16053" duration="480"/>
  </animation>
 </tile>
 <tile id="15627">
  <animation>
   <frame tileid="15627" duration="480"/>
   <frame tileid="16054" duration="480"/>
  </animation>
 </tile>
 <tile id="15629">
  <animation>
   <frame tileid="15629" duration="480"/>
   <frame tileid="16056" duration="480"/>
  </animation>
 </tile>
 <tile id="15630">
  <animation>
   <frame tileid="15630" duration="480"/>
   <frame tileid="16057" duration="480"/>
  </animation>
 </tile>
 <tile id="15631">
  <animation>
   <frame tileid="15631" duration="480"/>
   <frame tileid="16058" duration="480"/>
  </animation>
 </tile>
 <tile id="15633">
  <animation>
   <frame tileid="15633" duration="480"/>
   <frame tileid="16060" duration="480"/>
  </animation>
 </tile>
 <tile id="15634">
  <animation>
   <frame tileid="15634" duration="480"/>
   <frame tileid="16061" duration="480"/>
  </animation>
 </tile>
 <tile id="15635">
  <animation>
   <frame tileid="15635" duration="480"/>
   <frame tileid="16062" duration="480"/>
  </animation>
 </tile>
 <tile id="15636">
  <animation>
   <frame tileid="15636" duration="480"/>
   <frame tileid="16063" duration="480"/>
  </animation>
 </tile>
 <tile id="15637">
  <animation>
   <frame tileid="15637" duration="480"/>
   <frame tileid="16064" duration="480"/>
  </animation>
 </tile>
 <tile id="15638">
  <animation>
   <frame tileid="15638" duration="480"/>
   <frame tileid="16065" duration="480"/>
  </animation>
 </tile>
 <tile id="15640">
  <animation>
   <frame tileid="15640" duration="480"/>
   <frame tileid="16067" duration="480"/>
  </animation>
 </tile>
 <tile id="15641">
  <animation>
   <frame tileid="15641" duration="480"/>
   <frame tileid="16068" duration="480"/>
  </animation>
 </tile>
 <tile id="15642">
  <animation>
   <frame tileid="15642" duration="480"/>
   <frame tileid="16069" duration="480"/>
  </animation>
 </tile>
 <tile id="15643">
  <animation>
   <frame tileid="15643" duration="480"/>
   <frame tileid="16070" duration="480"/>
  </animation>
 </tile>
 <tile id="15644">
  <animation>
   <frame tileid="15644" duration="480"/>
   <frame tileid="16071" duration="480"/>
  </animation>
 </tile>
 <tile id="15686">
  <animation>
   <frame tileid="15686" duration="480"/>
   <frame tileid="16113" duration="480"/>
  </animation>
 </tile>
 <tile id="15704">
  <animation>
   <frame tileid="15704" duration="480"/>
   <frame tileid="16131" duration="480"/>
  </animation>
 </tile>
 <tile id="15724">
  <animation>
   <frame tileid="15724" duration="480"/>
   <frame tileid="16151" duration="480"/>
  </animation>
 </tile>
 <tile id="15725">
  <animation>
   <frame tileid="15725" duration="480"/>
   <frame tileid="16152" duration="480"/>
  </animation>
 </tile>
 <tile id="15726">
  <animation>
   <frame tileid="15726" duration="480"/>
   <frame tileid="16153" duration="480"/>
  </animation>
 </tile>
 <tile id="15727">
  <animation>
   <frame tileid="15727" duration="480"/>
   <frame tileid="16154" duration="480"/>
  </animation>
 </tile>
 <tile id="15766">
  <animation>
   <frame tileid="15766" duration="480"/>
   <frame tileid="16193" duration="480"/>
  </animation>
 </tile>
 <tile id="15783">
  <animation>
   <frame tileid="15783" duration="480"/>
   <frame tileid="16210" duration="480"/>
  </animation>
 </tile>
 <tile id="15784">
  <animation>
   <frame tileid="15784" duration="480"/>
   <frame tileid="16211" duration="480"/>
  </animation>
 </tile>
 <tile id="15807">
  <animation>
   <frame tileid="15807" duration="480"/>
   <frame tileid="16234" duration="480"/>
  </animation>
 </tile>
 <tile id="15808">
  <animation>
   <frame tileid="15808" duration="480"/>
   <frame tileid="16235" duration="480"/>
  </animation>
 </tile>
 <tile id="15809">
  <animation>
   <frame tileid="15809" duration="480"/>
   <frame tileid="16236" duration="480"/>
  </animation>
 </tile>
 <tile id="15847">
  <animation>
   <frame tileid="15847" duration="480"/>
   <frame tileid="16274" duration="480"/>
  </animation>
 </tile>
 <tile id="15848">
  <animation>
   <frame tileid="15848" duration="480"/>
   <frame tileid="16275" duration="480"/>
  </animation>
 </tile>
 <tile id="15861">
  <animation>
   <frame tileid="15861" duration="480"/>
   <frame tileid="16288" duration="480"/>
  </animation>
 </tile>
 <tile id="15862">
  <animation>
   <frame tileid="15862" duration="480"/>
   <frame tileid="16289" duration="480"/>
  </animation>
 </tile>
 <tile id="15888">
  <animation>
   <frame tileid="15888" duration="480"/>
   <frame tileid="16315" duration="480"/>
  </animation>
 </tile>
 <tile id="15889">
  <animation>
   <frame tileid="15889" duration="480"/>
   <frame tileid="16316" duration="480"/>
  </animation>
 </tile>
 <tile id="15890">
  <animation>
   <frame tileid="15890" duration="480"/>
   <frame tileid="16317" duration="480"/>
  </animation>
 </tile>
 <tile id="15891">
  <animation>
   <frame tileid="15891" duration="480"/>
   <frame tileid="16318" duration="480"/>
  </animation>
 </tile>
 <tile id="15940">
  <animation>
   <frame tileid="15940" duration="480"/>
   <frame tileid="16367" duration="480"/>
  </animation>
 </tile>
 <tile id="15971">
  <animation>
   <frame tileid="15971" duration="480"/>
   <frame tileid="16398" duration="480"/>
  </animation>
 </tile>
 <tile id="16009">
  <animation>
   <frame tileid="16009" duration="480"/>
   <frame tileid="16436" duration="480"/>
  </animation>
 </tile>
 <tile id="16010">
  <animation>
   <frame tileid="16010" duration="480"/>
   <frame tileid="16437" duration="480"/>
  </animation>
 </tile>
 <tile id="16011">
  <animation>
   <frame tileid="16011" duration="480"/>
   <frame tileid="16438" duration="480"/>
  </animation>
 </tile>
 <tile id="16091">
  <animation>
   <frame tileid="16091" duration="480"/>
   <frame tileid="16518" duration="480"/>
  </animation>
 </tile>
 <tile id="16092">
  <animation>
   <frame tileid="16092" duration="480"/>
   <frame tileid="16519" duration="480"/>
  </animation>
 </tile>
 <tile id="16174">
  <animation>
   <frame tileid="16174" duration="480"/>
   <frame tileid="16601" duration="480"/>
  </animation>
 </tile>
 <tile id="16175">
  <animation>
   <frame tileid="16175" duration="480"/>
   <frame tileid="16602" duration="480"/>
  </animation>
 </tile>
 <tile id="16176">
  <animation>
   <frame tileid="16176" duration="480"/>
   <frame tileid="16603" duration="480"/>
  </animation>
 </tile>
 <tile id="16177">
  <animation>
   <frame tileid="16177" duration="480"/>
   <frame tileid="16604" duration="480"/>
  </animation>
 </tile>
</tileset>
