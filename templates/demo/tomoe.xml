<?xml version="1.0"?>
<!-- An excerpt of Tomoe's handwriting-zh_CN.xml, under the LGPL 2.1 or later. -->
<dictionary>
  <character>
    <utf8>&#x4ED8;</utf8>
    <strokes>
      <stroke>
        <point x="368" y="133"/>
        <point x="223" y="392"/>
        <point x="63" y="569"/>
      </stroke>
      <stroke>
        <point x="295" y="381"/>
        <point x="278" y="765"/>
      </stroke>
      <stroke>
        <point x="415" y="420"/>
        <point x="903" y="357"/>
      </stroke>
      <stroke>
        <point x="703" y="113"/>
        <point x="705" y="808"/>
        <point x="580" y="732"/>
      </stroke>
      <stroke>
        <point x="460" y="481"/>
        <point x="533" y="580"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x820D;</utf8>
    <strokes>
      <stroke>
        <point x="473" y="89"/>
        <point x="350" y="292"/>
        <point x="203" y="431"/>
        <point x="65" y="516"/>
      </stroke>
      <stroke>
        <point x="465" y="172"/>
        <point x="705" y="346"/>
        <point x="953" y="440"/>
      </stroke>
      <stroke>
        <point x="365" y="405"/>
        <point x="605" y="373"/>
      </stroke>
      <stroke>
        <point x="238" y="545"/>
        <point x="718" y="490"/>
      </stroke>
      <stroke>
        <point x="460" y="410"/>
        <point x="415" y="627"/>
      </stroke>
      <stroke>
        <point x="300" y="632"/>
        <point x="343" y="852"/>
      </stroke>
      <stroke>
        <point x="320" y="647"/>
        <point x="625" y="612"/>
        <point x="588" y="782"/>
      </stroke>
      <stroke>
        <point x="353" y="806"/>
        <point x="580" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6E90;</utf8>
    <strokes>
      <stroke>
        <point x="210" y="135"/>
        <point x="310" y="224"/>
      </stroke>
      <stroke>
        <point x="130" y="296"/>
        <point x="218" y="379"/>
      </stroke>
      <stroke>
        <point x="128" y="664"/>
        <point x="303" y="412"/>
      </stroke>
      <stroke>
        <point x="403" y="181"/>
        <point x="758" y="129"/>
      </stroke>
      <stroke>
        <point x="418" y="146"/>
        <point x="348" y="586"/>
        <point x="223" y="760"/>
      </stroke>
      <stroke>
        <point x="635" y="222"/>
        <point x="550" y="368"/>
      </stroke>
      <stroke>
        <point x="483" y="359"/>
        <point x="533" y="540"/>
      </stroke>
      <stroke>
        <point x="500" y="366"/>
        <point x="773" y="325"/>
        <point x="718" y="540"/>
      </stroke>
      <stroke>
        <point x="523" y="447"/>
        <point x="683" y="427"/>
      </stroke>
      <stroke>
        <point x="543" y="532"/>
        <point x="715" y="523"/>
      </stroke>
      <stroke>
        <point x="638" y="540"/>
        <point x="615" y="828"/>
        <point x="573" y="784"/>
      </stroke>
      <stroke>
        <point x="480" y="610"/>
        <point x="413" y="741"/>
      </stroke>
      <stroke>
        <point x="728" y="625"/>
        <point x="863" y="734"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7F13;</utf8>
    <strokes>
      <stroke>
        <point x="295" y="148"/>
        <point x="150" y="394"/>
        <point x="278" y="381"/>
      </stroke>
      <stroke>
        <point x="380" y="264"/>
        <point x="178" y="536"/>
        <point x="375" y="466"/>
      </stroke>
      <stroke>
        <point x="135" y="675"/>
        <point x="385" y="549"/>
      </stroke>
      <stroke>
        <point x="663" y="96"/>
        <point x="585" y="161"/>
        <point x="470" y="216"/>
      </stroke>
      <stroke>
        <point x="450" y="251"/>
        <point x="508" y="329"/>
      </stroke>
      <stroke>
        <point x="558" y="222"/>
        <point x="605" y="296"/>
      </stroke>
      <stroke>
        <point x="793" y="179"/>
        <point x="670" y="305"/>
      </stroke>
      <stroke>
        <point x="443" y="392"/>
        <point x="750" y="338"/>
      </stroke>
      <stroke>
        <point x="420" y="508"/>
        <point x="830" y="436"/>
      </stroke>
      <stroke>
        <point x="558" y="399"/>
        <point x="505" y="553"/>
        <point x="410" y="678"/>
        <point x="250" y="782"/>
      </stroke>
      <stroke>
        <point x="518" y="569"/>
        <point x="715" y="529"/>
        <point x="668" y="643"/>
        <point x="565" y="747"/>
        <point x="413" y="806"/>
      </stroke>
      <stroke>
        <point x="490" y="599"/>
        <point x="698" y="763"/>
        <point x="920" y="808"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5BAA;</utf8>
    <strokes>
      <stroke>
        <point x="428" y="89"/>
        <point x="543" y="181"/>
      </stroke>
      <stroke>
        <point x="248" y="229"/>
        <point x="175" y="388"/>
      </stroke>
      <stroke>
        <point x="260" y="264"/>
        <point x="768" y="211"/>
        <point x="705" y="322"/>
      </stroke>
      <stroke>
        <point x="365" y="340"/>
        <point x="313" y="440"/>
        <point x="240" y="510"/>
      </stroke>
      <stroke>
        <point x="353" y="434"/>
        <point x="643" y="390"/>
      </stroke>
      <stroke>
        <point x="498" y="288"/>
        <point x="483" y="525"/>
      </stroke>
      <stroke>
        <point x="225" y="584"/>
        <point x="770" y="499"/>
      </stroke>
      <stroke>
        <point x="418" y="601"/>
        <point x="325" y="736"/>
        <point x="168" y="819"/>
      </stroke>
      <stroke>
        <point x="545" y="558"/>
        <point x="533" y="743"/>
        <point x="570" y="804"/>
        <point x="748" y="808"/>
        <point x="843" y="780"/>
        <point x="843" y="671"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x67FF;</utf8>
    <strokes>
      <stroke>
        <point x="80" y="390"/>
        <point x="368" y="333"/>
      </stroke>
      <stroke>
        <point x="273" y="105"/>
        <point x="250" y="806"/>
      </stroke>
      <stroke>
        <point x="250" y="390"/>
        <point x="163" y="529"/>
        <point x="50" y="649"/>
      </stroke>
      <stroke>
        <point x="275" y="462"/>
        <point x="378" y="514"/>
      </stroke>
      <stroke>
        <point x="543" y="94"/>
        <point x="655" y="192"/>
      </stroke>
      <stroke>
        <point x="455" y="329"/>
        <point x="853" y="253"/>
      </stroke>
      <stroke>
        <point x="473" y="447"/>
        <point x="458" y="662"/>
      </stroke>
      <stroke>
        <point x="480" y="473"/>
        <point x="800" y="412"/>
        <point x="798" y="645"/>
        <point x="695" y="608"/>
      </stroke>
      <stroke>
        <point x="605" y="309"/>
        <point x="625" y="863"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x840C;</utf8>
    <strokes>
      <stroke>
        <point x="183" y="229"/>
        <point x="835" y="155"/>
      </stroke>
      <stroke>
        <point x="350" y="98"/>
        <point x="398" y="285"/>
      </stroke>
      <stroke>
        <point x="635" y="61"/>
        <point x="568" y="290"/>
      </stroke>
      <stroke>
        <point x="183" y="366"/>
        <point x="203" y="625"/>
      </stroke>
      <stroke>
        <point x="203" y="388"/>
        <point x="383" y="333"/>
        <point x="355" y="645"/>
      </stroke>
      <stroke>
        <point x="213" y="501"/>
        <point x="335" y="473"/>
      </stroke>
      <stroke>
        <point x="213" y="597"/>
        <point x="345" y="586"/>
      </stroke>
      <stroke>
        <point x="535" y="329"/>
        <point x="515" y="521"/>
        <point x="473" y="686"/>
        <point x="348" y="821"/>
      </stroke>
      <stroke>
        <point x="540" y="346"/>
        <point x="730" y="303"/>
        <point x="753" y="824"/>
        <point x="635" y="769"/>
      </stroke>
      <stroke>
        <point x="548" y="473"/>
        <point x="688" y="447"/>
      </stroke>
      <stroke>
        <point x="528" y="595"/>
        <point x="715" y="573"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x62D8;</utf8>
    <strokes>
      <stroke>
        <point x="140" y="368"/>
        <point x="388" y="318"/>
      </stroke>
      <stroke>
        <point x="300" y="102"/>
        <point x="285" y="821"/>
        <point x="215" y="743"/>
      </stroke>
      <stroke>
        <point x="55" y="638"/>
        <point x="373" y="442"/>
      </stroke>
      <stroke>
        <point x="633" y="111"/>
        <point x="415" y="418"/>
      </stroke>
      <stroke>
        <point x="490" y="351"/>
        <point x="818" y="318"/>
        <point x="730" y="839"/>
        <point x="680" y="773"/>
      </stroke>
      <stroke>
        <point x="430" y="484"/>
        <point x="473" y="630"/>
      </stroke>
      <stroke>
        <point x="453" y="492"/>
        <point x="620" y="464"/>
        <point x="585" y="608"/>
      </stroke>
      <stroke>
        <point x="478" y="612"/>
        <point x="595" y="610"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BBC;</utf8>
    <strokes>
      <stroke>
        <point x="268" y="133"/>
        <point x="393" y="233"/>
      </stroke>
      <stroke>
        <point x="83" y="449"/>
        <point x="303" y="366"/>
        <point x="268" y="715"/>
        <point x="418" y="601"/>
      </stroke>
      <stroke>
        <point x="533" y="316"/>
        <point x="460" y="429"/>
        <point x="380" y="505"/>
      </stroke>
      <stroke>
        <point x="615" y="187"/>
        <point x="780" y="390"/>
        <point x="933" y="453"/>
      </stroke>
      <stroke>
        <point x="603" y="477"/>
        <point x="465" y="734"/>
        <point x="735" y="656"/>
      </stroke>
      <stroke>
        <point x="695" y="577"/>
        <point x="818" y="758"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x901F;</utf8>
    <strokes>
      <stroke>
        <point x="180" y="170"/>
        <point x="288" y="266"/>
      </stroke>
      <stroke>
        <point x="105" y="429"/>
        <point x="248" y="386"/>
        <point x="285" y="401"/>
        <point x="220" y="505"/>
        <point x="268" y="580"/>
        <point x="245" y="662"/>
      </stroke>
      <stroke>
        <point x="100" y="730"/>
        <point x="220" y="691"/>
        <point x="430" y="732"/>
        <point x="698" y="817"/>
        <point x="893" y="771"/>
      </stroke>
      <stroke>
        <point x="463" y="275"/>
        <point x="743" y="229"/>
      </stroke>
      <stroke>
        <point x="418" y="351"/>
        <point x="463" y="505"/>
      </stroke>
      <stroke>
        <point x="438" y="375"/>
        <point x="748" y="318"/>
        <point x="708" y="447"/>
      </stroke>
      <stroke>
        <point x="463" y="484"/>
        <point x="713" y="449"/>
      </stroke>
      <stroke>
        <point x="580" y="102"/>
        <point x="575" y="728"/>
      </stroke>
      <stroke>
        <point x="560" y="497"/>
        <point x="490" y="582"/>
        <point x="358" y="664"/>
      </stroke>
      <stroke>
        <point x="635" y="525"/>
        <point x="805" y="634"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9501;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="129"/>
        <point x="215" y="314"/>
        <point x="25" y="510"/>
      </stroke>
      <stroke>
        <point x="243" y="288"/>
        <point x="413" y="244"/>
      </stroke>
      <stroke>
        <point x="218" y="416"/>
        <point x="395" y="366"/>
      </stroke>
      <stroke>
        <point x="160" y="558"/>
        <point x="395" y="499"/>
      </stroke>
      <stroke>
        <point x="283" y="410"/>
        <point x="255" y="721"/>
        <point x="410" y="606"/>
      </stroke>
      <stroke>
        <point x="633" y="105"/>
        <point x="623" y="327"/>
      </stroke>
      <stroke>
        <point x="473" y="200"/>
        <point x="530" y="272"/>
      </stroke>
      <stroke>
        <point x="808" y="137"/>
        <point x="693" y="257"/>
      </stroke>
      <stroke>
        <point x="508" y="333"/>
        <point x="490" y="638"/>
      </stroke>
      <stroke>
        <point x="520" y="344"/>
        <point x="745" y="301"/>
        <point x="740" y="627"/>
      </stroke>
      <stroke>
        <point x="623" y="425"/>
        <point x="600" y="612"/>
        <point x="558" y="734"/>
        <point x="398" y="813"/>
      </stroke>
      <stroke>
        <point x="675" y="684"/>
        <point x="795" y="821"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9690;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="187"/>
        <point x="158" y="795"/>
      </stroke>
      <stroke>
        <point x="190" y="209"/>
        <point x="343" y="161"/>
        <point x="280" y="314"/>
        <point x="365" y="412"/>
        <point x="353" y="458"/>
        <point x="230" y="427"/>
      </stroke>
      <stroke>
        <point x="583" y="115"/>
        <point x="493" y="218"/>
        <point x="393" y="303"/>
      </stroke>
      <stroke>
        <point x="520" y="214"/>
        <point x="698" y="174"/>
        <point x="593" y="338"/>
      </stroke>
      <stroke>
        <point x="440" y="370"/>
        <point x="745" y="325"/>
        <point x="693" y="527"/>
      </stroke>
      <stroke>
        <point x="430" y="466"/>
        <point x="670" y="429"/>
      </stroke>
      <stroke>
        <point x="410" y="560"/>
        <point x="685" y="516"/>
      </stroke>
      <stroke>
        <point x="365" y="621"/>
        <point x="298" y="782"/>
      </stroke>
      <stroke>
        <point x="433" y="636"/>
        <point x="488" y="749"/>
        <point x="645" y="802"/>
        <point x="813" y="793"/>
        <point x="735" y="669"/>
      </stroke>
      <stroke>
        <point x="548" y="586"/>
        <point x="613" y="671"/>
      </stroke>
      <stroke>
        <point x="760" y="586"/>
        <point x="908" y="682"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F4F;</utf8>
    <strokes>
      <stroke>
        <point x="368" y="153"/>
        <point x="223" y="392"/>
        <point x="88" y="532"/>
      </stroke>
      <stroke>
        <point x="248" y="416"/>
        <point x="255" y="802"/>
      </stroke>
      <stroke>
        <point x="533" y="155"/>
        <point x="648" y="242"/>
      </stroke>
      <stroke>
        <point x="438" y="362"/>
        <point x="810" y="305"/>
      </stroke>
      <stroke>
        <point x="453" y="556"/>
        <point x="763" y="519"/>
      </stroke>
      <stroke>
        <point x="375" y="754"/>
        <point x="893" y="706"/>
      </stroke>
      <stroke>
        <point x="598" y="359"/>
        <point x="603" y="708"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5996;</utf8>
    <strokes>
      <stroke>
        <point x="295" y="135"/>
        <point x="240" y="584"/>
        <point x="418" y="708"/>
      </stroke>
      <stroke>
        <point x="425" y="390"/>
        <point x="340" y="647"/>
        <point x="165" y="756"/>
      </stroke>
      <stroke>
        <point x="65" y="490"/>
        <point x="410" y="418"/>
      </stroke>
      <stroke>
        <point x="753" y="170"/>
        <point x="488" y="277"/>
      </stroke>
      <stroke>
        <point x="445" y="458"/>
        <point x="865" y="401"/>
      </stroke>
      <stroke>
        <point x="618" y="255"/>
        <point x="583" y="529"/>
        <point x="400" y="763"/>
      </stroke>
      <stroke>
        <point x="608" y="510"/>
        <point x="773" y="736"/>
        <point x="928" y="765"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5730;</utf8>
    <strokes>
      <stroke>
        <point x="170" y="444"/>
        <point x="345" y="405"/>
      </stroke>
      <stroke>
        <point x="263" y="187"/>
        <point x="265" y="610"/>
      </stroke>
      <stroke>
        <point x="123" y="702"/>
        <point x="360" y="586"/>
      </stroke>
      <stroke>
        <point x="360" y="521"/>
        <point x="790" y="331"/>
        <point x="740" y="573"/>
        <point x="685" y="560"/>
      </stroke>
      <stroke>
        <point x="600" y="92"/>
        <point x="585" y="606"/>
      </stroke>
      <stroke>
        <point x="450" y="344"/>
        <point x="468" y="641"/>
        <point x="588" y="736"/>
        <point x="940" y="721"/>
        <point x="930" y="588"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E86;</utf8>
    <strokes>
      <stroke>
        <point x="285" y="220"/>
        <point x="698" y="163"/>
        <point x="525" y="316"/>
      </stroke>
      <stroke>
        <point x="455" y="320"/>
        <point x="545" y="392"/>
        <point x="520" y="782"/>
        <point x="465" y="723"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5428;</utf8>
    <strokes>
      <stroke>
        <point x="93" y="329"/>
        <point x="133" y="510"/>
      </stroke>
      <stroke>
        <point x="110" y="340"/>
        <point x="270" y="316"/>
        <point x="275" y="475"/>
      </stroke>
      <stroke>
        <point x="135" y="490"/>
        <point x="273" y="466"/>
      </stroke>
      <stroke>
        <point x="400" y="305"/>
        <point x="728" y="248"/>
      </stroke>
      <stroke>
        <point x="375" y="425"/>
        <point x="383" y="573"/>
        <point x="703" y="529"/>
      </stroke>
      <stroke>
        <point x="745" y="370"/>
        <point x="715" y="538"/>
      </stroke>
      <stroke>
        <point x="548" y="122"/>
        <point x="540" y="752"/>
        <point x="670" y="793"/>
        <point x="900" y="786"/>
        <point x="905" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x653F;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="281"/>
        <point x="468" y="233"/>
      </stroke>
      <stroke>
        <point x="328" y="283"/>
        <point x="320" y="636"/>
      </stroke>
      <stroke>
        <point x="340" y="434"/>
        <point x="458" y="423"/>
      </stroke>
      <stroke>
        <point x="178" y="434"/>
        <point x="208" y="671"/>
      </stroke>
      <stroke>
        <point x="98" y="732"/>
        <point x="465" y="580"/>
      </stroke>
      <stroke>
        <point x="625" y="102"/>
        <point x="508" y="420"/>
      </stroke>
      <stroke>
        <point x="545" y="331"/>
        <point x="855" y="270"/>
      </stroke>
      <stroke>
        <point x="700" y="327"/>
        <point x="648" y="584"/>
        <point x="440" y="736"/>
      </stroke>
      <stroke>
        <point x="533" y="495"/>
        <point x="713" y="684"/>
        <point x="905" y="765"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6765;</utf8>
    <strokes>
      <stroke>
        <point x="308" y="257"/>
        <point x="693" y="211"/>
      </stroke>
      <stroke>
        <point x="305" y="336"/>
        <point x="395" y="410"/>
      </stroke>
      <stroke>
        <point x="683" y="303"/>
        <point x="583" y="386"/>
      </stroke>
      <stroke>
        <point x="183" y="499"/>
        <point x="833" y="444"/>
      </stroke>
      <stroke>
        <point x="478" y="105"/>
        <point x="485" y="830"/>
      </stroke>
      <stroke>
        <point x="445" y="510"/>
        <point x="283" y="684"/>
        <point x="175" y="734"/>
      </stroke>
      <stroke>
        <point x="525" y="501"/>
        <point x="725" y="702"/>
        <point x="875" y="749"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x620F;</utf8>
    <strokes>
      <stroke>
        <point x="155" y="351"/>
        <point x="393" y="301"/>
        <point x="335" y="460"/>
        <point x="233" y="597"/>
        <point x="90" y="664"/>
      </stroke>
      <stroke>
        <point x="155" y="412"/>
        <point x="398" y="634"/>
      </stroke>
      <stroke>
        <point x="453" y="375"/>
        <point x="740" y="285"/>
      </stroke>
      <stroke>
        <point x="525" y="92"/>
        <point x="590" y="403"/>
        <point x="683" y="610"/>
        <point x="848" y="808"/>
        <point x="905" y="656"/>
      </stroke>
      <stroke>
        <point x="780" y="386"/>
        <point x="690" y="538"/>
        <point x="545" y="662"/>
        <point x="398" y="741"/>
      </stroke>
      <stroke>
        <point x="698" y="150"/>
        <point x="823" y="229"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7684;</utf8>
    <strokes>
      <stroke>
        <point x="320" y="129"/>
        <point x="193" y="355"/>
      </stroke>
      <stroke>
        <point x="183" y="362"/>
        <point x="195" y="693"/>
      </stroke>
      <stroke>
        <point x="198" y="370"/>
        <point x="388" y="327"/>
        <point x="363" y="706"/>
      </stroke>
      <stroke>
        <point x="205" y="499"/>
        <point x="318" y="477"/>
      </stroke>
      <stroke>
        <point x="200" y="651"/>
        <point x="345" y="643"/>
      </stroke>
      <stroke>
        <point x="658" y="96"/>
        <point x="575" y="283"/>
        <point x="450" y="431"/>
      </stroke>
      <stroke>
        <point x="553" y="353"/>
        <point x="805" y="309"/>
        <point x="803" y="542"/>
        <point x="713" y="784"/>
        <point x="588" y="719"/>
      </stroke>
      <stroke>
        <point x="500" y="471"/>
        <point x="598" y="586"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x662F;</utf8>
    <strokes>
      <stroke>
        <point x="363" y="118"/>
        <point x="413" y="362"/>
      </stroke>
      <stroke>
        <point x="373" y="137"/>
        <point x="638" y="92"/>
        <point x="578" y="351"/>
      </stroke>
      <stroke>
        <point x="398" y="242"/>
        <point x="548" y="211"/>
      </stroke>
      <stroke>
        <point x="420" y="333"/>
        <point x="568" y="316"/>
      </stroke>
      <stroke>
        <point x="180" y="486"/>
        <point x="848" y="394"/>
      </stroke>
      <stroke>
        <point x="490" y="453"/>
        <point x="500" y="673"/>
      </stroke>
      <stroke>
        <point x="515" y="573"/>
        <point x="690" y="540"/>
      </stroke>
      <stroke>
        <point x="353" y="519"/>
        <point x="270" y="649"/>
        <point x="110" y="778"/>
      </stroke>
      <stroke>
        <point x="325" y="590"/>
        <point x="578" y="728"/>
        <point x="813" y="793"/>
        <point x="923" y="776"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x75BC;</utf8>
    <strokes>
      <stroke>
        <point x="488" y="63"/>
        <point x="585" y="150"/>
      </stroke>
      <stroke>
        <point x="345" y="253"/>
        <point x="778" y="170"/>
      </stroke>
      <stroke>
        <point x="328" y="218"/>
        <point x="300" y="416"/>
        <point x="230" y="614"/>
        <point x="98" y="789"/>
      </stroke>
      <stroke>
        <point x="133" y="312"/>
        <point x="208" y="405"/>
      </stroke>
      <stroke>
        <point x="78" y="595"/>
        <point x="248" y="510"/>
      </stroke>
      <stroke>
        <point x="505" y="270"/>
        <point x="445" y="383"/>
        <point x="340" y="473"/>
      </stroke>
      <stroke>
        <point x="478" y="355"/>
        <point x="688" y="336"/>
        <point x="580" y="471"/>
        <point x="445" y="580"/>
        <point x="290" y="664"/>
      </stroke>
      <stroke>
        <point x="445" y="414"/>
        <point x="660" y="545"/>
        <point x="938" y="610"/>
      </stroke>
      <stroke>
        <point x="503" y="608"/>
        <point x="628" y="680"/>
      </stroke>
      <stroke>
        <point x="488" y="741"/>
        <point x="633" y="858"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7740;</utf8>
    <strokes>
      <stroke>
        <point x="348" y="111"/>
        <point x="433" y="187"/>
      </stroke>
      <stroke>
        <point x="648" y="85"/>
        <point x="508" y="183"/>
      </stroke>
      <stroke>
        <point x="303" y="261"/>
        <point x="683" y="211"/>
      </stroke>
      <stroke>
        <point x="330" y="357"/>
        <point x="635" y="325"/>
      </stroke>
      <stroke>
        <point x="165" y="471"/>
        <point x="830" y="397"/>
      </stroke>
      <stroke>
        <point x="475" y="259"/>
        <point x="415" y="429"/>
        <point x="328" y="575"/>
        <point x="195" y="684"/>
        <point x="75" y="758"/>
      </stroke>
      <stroke>
        <point x="378" y="523"/>
        <point x="378" y="815"/>
      </stroke>
      <stroke>
        <point x="385" y="542"/>
        <point x="635" y="497"/>
        <point x="630" y="837"/>
      </stroke>
      <stroke>
        <point x="393" y="623"/>
        <point x="548" y="603"/>
      </stroke>
      <stroke>
        <point x="398" y="695"/>
        <point x="555" y="673"/>
      </stroke>
      <stroke>
        <point x="388" y="773"/>
        <point x="610" y="776"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E00;</utf8>
    <strokes>
      <stroke>
        <point x="75" y="464"/>
        <point x="923" y="468"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E0D;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="246"/>
        <point x="838" y="194"/>
      </stroke>
      <stroke>
        <point x="593" y="266"/>
        <point x="443" y="438"/>
        <point x="273" y="575"/>
        <point x="135" y="641"/>
      </stroke>
      <stroke>
        <point x="470" y="359"/>
        <point x="480" y="793"/>
      </stroke>
      <stroke>
        <point x="618" y="447"/>
        <point x="853" y="621"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8981;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="159"/>
        <point x="670" y="111"/>
      </stroke>
      <stroke>
        <point x="243" y="283"/>
        <point x="305" y="455"/>
      </stroke>
      <stroke>
        <point x="268" y="301"/>
        <point x="708" y="233"/>
        <point x="650" y="420"/>
      </stroke>
      <stroke>
        <point x="393" y="168"/>
        <point x="400" y="388"/>
      </stroke>
      <stroke>
        <point x="558" y="142"/>
        <point x="513" y="388"/>
      </stroke>
      <stroke>
        <point x="310" y="438"/>
        <point x="640" y="386"/>
      </stroke>
      <stroke>
        <point x="88" y="593"/>
        <point x="913" y="503"/>
      </stroke>
      <stroke>
        <point x="425" y="447"/>
        <point x="348" y="623"/>
        <point x="563" y="699"/>
        <point x="765" y="837"/>
      </stroke>
      <stroke>
        <point x="613" y="492"/>
        <point x="505" y="647"/>
        <point x="333" y="752"/>
        <point x="150" y="769"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6068;</utf8>
    <strokes>
      <stroke>
        <point x="128" y="368"/>
        <point x="98" y="512"/>
      </stroke>
      <stroke>
        <point x="240" y="98"/>
        <point x="243" y="784"/>
      </stroke>
      <stroke>
        <point x="260" y="266"/>
        <point x="380" y="349"/>
      </stroke>
      <stroke>
        <point x="480" y="183"/>
        <point x="715" y="146"/>
        <point x="663" y="410"/>
      </stroke>
      <stroke>
        <point x="500" y="298"/>
        <point x="598" y="281"/>
      </stroke>
      <stroke>
        <point x="498" y="405"/>
        <point x="640" y="397"/>
      </stroke>
      <stroke>
        <point x="463" y="168"/>
        <point x="445" y="800"/>
        <point x="590" y="697"/>
      </stroke>
      <stroke>
        <point x="493" y="471"/>
        <point x="735" y="649"/>
        <point x="880" y="675"/>
      </stroke>
      <stroke>
        <point x="775" y="425"/>
        <point x="638" y="549"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9E26;</utf8>
    <strokes>
      <stroke>
        <point x="208" y="220"/>
        <point x="433" y="183"/>
      </stroke>
      <stroke>
        <point x="178" y="283"/>
        <point x="148" y="455"/>
        <point x="465" y="399"/>
      </stroke>
      <stroke>
        <point x="335" y="268"/>
        <point x="323" y="763"/>
        <point x="200" y="723"/>
      </stroke>
      <stroke>
        <point x="308" y="442"/>
        <point x="200" y="584"/>
        <point x="55" y="693"/>
      </stroke>
      <stroke>
        <point x="660" y="83"/>
        <point x="523" y="257"/>
      </stroke>
      <stroke>
        <point x="523" y="277"/>
        <point x="748" y="229"/>
        <point x="715" y="436"/>
        <point x="640" y="399"/>
      </stroke>
      <stroke>
        <point x="578" y="312"/>
        <point x="643" y="366"/>
      </stroke>
      <stroke>
        <point x="520" y="255"/>
        <point x="508" y="560"/>
        <point x="843" y="495"/>
        <point x="788" y="802"/>
        <point x="685" y="749"/>
      </stroke>
      <stroke>
        <point x="400" y="684"/>
        <point x="765" y="645"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7B51;</utf8>
    <strokes>
      <stroke>
        <point x="333" y="135"/>
        <point x="268" y="246"/>
        <point x="153" y="359"/>
      </stroke>
      <stroke>
        <point x="290" y="244"/>
        <point x="473" y="222"/>
      </stroke>
      <stroke>
        <point x="298" y="305"/>
        <point x="388" y="383"/>
      </stroke>
      <stroke>
        <point x="633" y="113"/>
        <point x="583" y="220"/>
        <point x="458" y="331"/>
      </stroke>
      <stroke>
        <point x="610" y="207"/>
        <point x="815" y="183"/>
      </stroke>
      <stroke>
        <point x="613" y="277"/>
        <point x="695" y="353"/>
      </stroke>
      <stroke>
        <point x="165" y="499"/>
        <point x="388" y="453"/>
      </stroke>
      <stroke>
        <point x="288" y="492"/>
        <point x="285" y="656"/>
      </stroke>
      <stroke>
        <point x="118" y="725"/>
        <point x="420" y="614"/>
      </stroke>
      <stroke>
        <point x="508" y="429"/>
        <point x="488" y="582"/>
        <point x="435" y="721"/>
        <point x="323" y="817"/>
      </stroke>
      <stroke>
        <point x="520" y="455"/>
        <point x="680" y="410"/>
        <point x="648" y="595"/>
        <point x="685" y="747"/>
        <point x="815" y="817"/>
        <point x="888" y="773"/>
        <point x="895" y="671"/>
      </stroke>
      <stroke>
        <point x="510" y="569"/>
        <point x="595" y="647"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x522B;</utf8>
    <strokes>
      <stroke>
        <point x="203" y="207"/>
        <point x="230" y="368"/>
      </stroke>
      <stroke>
        <point x="225" y="207"/>
        <point x="473" y="183"/>
        <point x="420" y="336"/>
      </stroke>
      <stroke>
        <point x="238" y="351"/>
        <point x="413" y="333"/>
      </stroke>
      <stroke>
        <point x="148" y="501"/>
        <point x="478" y="466"/>
        <point x="375" y="780"/>
        <point x="323" y="728"/>
      </stroke>
      <stroke>
        <point x="323" y="366"/>
        <point x="273" y="608"/>
        <point x="135" y="763"/>
      </stroke>
      <stroke>
        <point x="603" y="294"/>
        <point x="613" y="584"/>
      </stroke>
      <stroke>
        <point x="788" y="133"/>
        <point x="795" y="804"/>
        <point x="713" y="763"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x80A1;</utf8>
    <strokes>
      <stroke>
        <point x="213" y="192"/>
        <point x="210" y="410"/>
        <point x="173" y="617"/>
        <point x="80" y="789"/>
      </stroke>
      <stroke>
        <point x="223" y="211"/>
        <point x="378" y="181"/>
        <point x="370" y="756"/>
        <point x="260" y="691"/>
      </stroke>
      <stroke>
        <point x="233" y="370"/>
        <point x="333" y="357"/>
      </stroke>
      <stroke>
        <point x="213" y="497"/>
        <point x="330" y="481"/>
      </stroke>
      <stroke>
        <point x="543" y="170"/>
        <point x="523" y="303"/>
        <point x="495" y="379"/>
        <point x="430" y="436"/>
      </stroke>
      <stroke>
        <point x="550" y="185"/>
        <point x="705" y="142"/>
        <point x="663" y="296"/>
        <point x="688" y="355"/>
        <point x="770" y="359"/>
        <point x="845" y="336"/>
      </stroke>
      <stroke>
        <point x="495" y="499"/>
        <point x="705" y="438"/>
        <point x="665" y="588"/>
        <point x="538" y="712"/>
        <point x="415" y="749"/>
      </stroke>
      <stroke>
        <point x="478" y="525"/>
        <point x="688" y="721"/>
        <point x="930" y="780"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5927;</utf8>
    <strokes>
      <stroke>
        <point x="215" y="429"/>
        <point x="773" y="340"/>
      </stroke>
      <stroke>
        <point x="468" y="111"/>
        <point x="448" y="394"/>
        <point x="373" y="619"/>
        <point x="248" y="730"/>
        <point x="138" y="778"/>
      </stroke>
      <stroke>
        <point x="475" y="462"/>
        <point x="655" y="688"/>
        <point x="780" y="758"/>
        <point x="915" y="769"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6709;</utf8>
    <strokes>
      <stroke>
        <point x="163" y="268"/>
        <point x="863" y="198"/>
      </stroke>
      <stroke>
        <point x="500" y="78"/>
        <point x="403" y="351"/>
        <point x="238" y="551"/>
        <point x="115" y="614"/>
      </stroke>
      <stroke>
        <point x="398" y="405"/>
        <point x="363" y="786"/>
      </stroke>
      <stroke>
        <point x="415" y="401"/>
        <point x="655" y="373"/>
        <point x="648" y="824"/>
        <point x="600" y="789"/>
      </stroke>
      <stroke>
        <point x="403" y="508"/>
        <point x="578" y="490"/>
      </stroke>
      <stroke>
        <point x="393" y="623"/>
        <point x="578" y="606"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7164;</utf8>
    <strokes>
      <stroke>
        <point x="85" y="309"/>
        <point x="123" y="442"/>
      </stroke>
      <stroke>
        <point x="245" y="133"/>
        <point x="233" y="549"/>
        <point x="90" y="773"/>
      </stroke>
      <stroke>
        <point x="373" y="224"/>
        <point x="263" y="329"/>
      </stroke>
      <stroke>
        <point x="250" y="549"/>
        <point x="343" y="675"/>
      </stroke>
      <stroke>
        <point x="425" y="292"/>
        <point x="830" y="222"/>
      </stroke>
      <stroke>
        <point x="488" y="148"/>
        <point x="513" y="431"/>
      </stroke>
      <stroke>
        <point x="695" y="83"/>
        <point x="663" y="434"/>
      </stroke>
      <stroke>
        <point x="523" y="362"/>
        <point x="628" y="342"/>
      </stroke>
      <stroke>
        <point x="530" y="431"/>
        <point x="655" y="423"/>
      </stroke>
      <stroke>
        <point x="380" y="560"/>
        <point x="870" y="499"/>
      </stroke>
      <stroke>
        <point x="573" y="466"/>
        <point x="580" y="845"/>
      </stroke>
      <stroke>
        <point x="558" y="553"/>
        <point x="458" y="675"/>
        <point x="313" y="765"/>
      </stroke>
      <stroke>
        <point x="613" y="558"/>
        <point x="753" y="702"/>
        <point x="890" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EBA;</utf8>
    <strokes>
      <stroke>
        <point x="488" y="183"/>
        <point x="373" y="473"/>
        <point x="225" y="623"/>
        <point x="70" y="721"/>
      </stroke>
      <stroke>
        <point x="458" y="403"/>
        <point x="648" y="617"/>
        <point x="808" y="717"/>
        <point x="930" y="723"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9A71;</utf8>
    <strokes>
      <stroke>
        <point x="148" y="227"/>
        <point x="378" y="176"/>
        <point x="345" y="464"/>
      </stroke>
      <stroke>
        <point x="208" y="281"/>
        <point x="190" y="508"/>
        <point x="425" y="460"/>
        <point x="343" y="802"/>
        <point x="233" y="728"/>
      </stroke>
      <stroke>
        <point x="75" y="675"/>
        <point x="338" y="569"/>
      </stroke>
      <stroke>
        <point x="535" y="244"/>
        <point x="828" y="209"/>
      </stroke>
      <stroke>
        <point x="523" y="231"/>
        <point x="498" y="767"/>
        <point x="880" y="712"/>
      </stroke>
      <stroke>
        <point x="788" y="301"/>
        <point x="730" y="477"/>
        <point x="655" y="573"/>
        <point x="568" y="630"/>
      </stroke>
      <stroke>
        <point x="595" y="392"/>
        <point x="770" y="551"/>
        <point x="828" y="623"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x65A9;</utf8>
    <strokes>
      <stroke>
        <point x="183" y="272"/>
        <point x="463" y="209"/>
      </stroke>
      <stroke>
        <point x="353" y="109"/>
        <point x="188" y="492"/>
        <point x="463" y="440"/>
      </stroke>
      <stroke>
        <point x="355" y="357"/>
        <point x="365" y="804"/>
      </stroke>
      <stroke>
        <point x="113" y="662"/>
        <point x="455" y="536"/>
      </stroke>
      <stroke>
        <point x="780" y="146"/>
        <point x="568" y="285"/>
      </stroke>
      <stroke>
        <point x="565" y="259"/>
        <point x="543" y="560"/>
        <point x="418" y="710"/>
      </stroke>
      <stroke>
        <point x="568" y="405"/>
        <point x="903" y="344"/>
      </stroke>
      <stroke>
        <point x="735" y="397"/>
        <point x="733" y="847"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x798F;</utf8>
    <strokes>
      <stroke>
        <point x="248" y="113"/>
        <point x="393" y="205"/>
      </stroke>
      <stroke>
        <point x="115" y="383"/>
        <point x="353" y="305"/>
        <point x="285" y="434"/>
        <point x="165" y="560"/>
        <point x="53" y="645"/>
      </stroke>
      <stroke>
        <point x="260" y="501"/>
        <point x="263" y="808"/>
      </stroke>
      <stroke>
        <point x="318" y="466"/>
        <point x="388" y="534"/>
      </stroke>
      <stroke>
        <point x="515" y="198"/>
        <point x="780" y="146"/>
      </stroke>
      <stroke>
        <point x="505" y="283"/>
        <point x="545" y="431"/>
      </stroke>
      <stroke>
        <point x="520" y="296"/>
        <point x="760" y="257"/>
        <point x="738" y="359"/>
      </stroke>
      <stroke>
        <point x="550" y="399"/>
        <point x="758" y="366"/>
      </stroke>
      <stroke>
        <point x="465" y="486"/>
        <point x="508" y="756"/>
      </stroke>
      <stroke>
        <point x="478" y="503"/>
        <point x="843" y="449"/>
        <point x="805" y="782"/>
      </stroke>
      <stroke>
        <point x="543" y="610"/>
        <point x="753" y="586"/>
      </stroke>
      <stroke>
        <point x="638" y="499"/>
        <point x="643" y="712"/>
      </stroke>
      <stroke>
        <point x="510" y="732"/>
        <point x="783" y="717"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6211;</utf8>
    <strokes>
      <stroke>
        <point x="420" y="235"/>
        <point x="330" y="298"/>
        <point x="198" y="346"/>
      </stroke>
      <stroke>
        <point x="183" y="466"/>
        <point x="735" y="340"/>
      </stroke>
      <stroke>
        <point x="360" y="307"/>
        <point x="350" y="769"/>
        <point x="255" y="717"/>
      </stroke>
      <stroke>
        <point x="128" y="669"/>
        <point x="493" y="510"/>
      </stroke>
      <stroke>
        <point x="530" y="89"/>
        <point x="538" y="298"/>
        <point x="600" y="534"/>
        <point x="735" y="747"/>
        <point x="873" y="834"/>
        <point x="893" y="695"/>
      </stroke>
      <stroke>
        <point x="760" y="451"/>
        <point x="668" y="582"/>
        <point x="560" y="664"/>
        <point x="455" y="702"/>
      </stroke>
      <stroke>
        <point x="655" y="172"/>
        <point x="798" y="248"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x65B9;</utf8>
    <strokes>
      <stroke>
        <point x="435" y="92"/>
        <point x="573" y="214"/>
      </stroke>
      <stroke>
        <point x="170" y="388"/>
        <point x="873" y="277"/>
      </stroke>
      <stroke>
        <point x="503" y="355"/>
        <point x="400" y="542"/>
        <point x="270" y="682"/>
        <point x="123" y="771"/>
      </stroke>
      <stroke>
        <point x="500" y="431"/>
        <point x="678" y="468"/>
        <point x="610" y="673"/>
        <point x="540" y="778"/>
        <point x="445" y="715"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F00;</utf8>
    <strokes>
      <stroke>
        <point x="315" y="227"/>
        <point x="693" y="174"/>
      </stroke>
      <stroke>
        <point x="103" y="495"/>
        <point x="873" y="425"/>
      </stroke>
      <stroke>
        <point x="365" y="325"/>
        <point x="330" y="621"/>
        <point x="213" y="758"/>
      </stroke>
      <stroke>
        <point x="600" y="227"/>
        <point x="608" y="845"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5728;</utf8>
    <strokes>
      <stroke>
        <point x="273" y="305"/>
        <point x="748" y="222"/>
      </stroke>
      <stroke>
        <point x="498" y="111"/>
        <point x="368" y="399"/>
        <point x="208" y="590"/>
        <point x="43" y="708"/>
      </stroke>
      <stroke>
        <point x="255" y="455"/>
        <point x="293" y="571"/>
        <point x="283" y="819"/>
      </stroke>
      <stroke>
        <point x="448" y="553"/>
        <point x="768" y="486"/>
      </stroke>
      <stroke>
        <point x="585" y="362"/>
        <point x="578" y="710"/>
      </stroke>
      <stroke>
        <point x="373" y="752"/>
        <point x="843" y="699"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6241;</utf8>
    <strokes>
      <stroke>
        <point x="398" y="89"/>
        <point x="525" y="174"/>
      </stroke>
      <stroke>
        <point x="343" y="292"/>
        <point x="610" y="231"/>
        <point x="583" y="357"/>
      </stroke>
      <stroke>
        <point x="318" y="410"/>
        <point x="610" y="357"/>
      </stroke>
      <stroke>
        <point x="323" y="266"/>
        <point x="278" y="455"/>
        <point x="188" y="645"/>
        <point x="35" y="808"/>
      </stroke>
      <stroke>
        <point x="288" y="523"/>
        <point x="290" y="784"/>
      </stroke>
      <stroke>
        <point x="308" y="540"/>
        <point x="783" y="468"/>
        <point x="755" y="682"/>
        <point x="713" y="817"/>
        <point x="625" y="754"/>
      </stroke>
      <stroke>
        <point x="360" y="647"/>
        <point x="670" y="601"/>
      </stroke>
      <stroke>
        <point x="420" y="532"/>
        <point x="435" y="752"/>
      </stroke>
      <stroke>
        <point x="573" y="510"/>
        <point x="548" y="789"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EEC;</utf8>
    <strokes>
      <stroke>
        <point x="335" y="139"/>
        <point x="190" y="359"/>
        <point x="60" y="486"/>
      </stroke>
      <stroke>
        <point x="228" y="399"/>
        <point x="213" y="780"/>
      </stroke>
      <stroke>
        <point x="450" y="205"/>
        <point x="513" y="270"/>
      </stroke>
      <stroke>
        <point x="370" y="292"/>
        <point x="368" y="760"/>
      </stroke>
      <stroke>
        <point x="600" y="237"/>
        <point x="780" y="222"/>
        <point x="785" y="800"/>
        <point x="668" y="745"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x90E8;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="76"/>
        <point x="418" y="153"/>
      </stroke>
      <stroke>
        <point x="215" y="255"/>
        <point x="498" y="198"/>
      </stroke>
      <stroke>
        <point x="245" y="294"/>
        <point x="285" y="375"/>
      </stroke>
      <stroke>
        <point x="453" y="261"/>
        <point x="380" y="394"/>
      </stroke>
      <stroke>
        <point x="80" y="458"/>
        <point x="545" y="377"/>
      </stroke>
      <stroke>
        <point x="215" y="516"/>
        <point x="265" y="697"/>
      </stroke>
      <stroke>
        <point x="230" y="532"/>
        <point x="433" y="484"/>
        <point x="413" y="610"/>
      </stroke>
      <stroke>
        <point x="275" y="641"/>
        <point x="448" y="603"/>
      </stroke>
      <stroke>
        <point x="603" y="222"/>
        <point x="603" y="861"/>
      </stroke>
      <stroke>
        <point x="613" y="244"/>
        <point x="798" y="190"/>
        <point x="823" y="229"/>
        <point x="703" y="379"/>
        <point x="795" y="444"/>
        <point x="843" y="547"/>
        <point x="823" y="617"/>
        <point x="688" y="566"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E0A;</utf8>
    <strokes>
      <stroke>
        <point x="475" y="139"/>
        <point x="470" y="693"/>
      </stroke>
      <stroke>
        <point x="503" y="392"/>
        <point x="740" y="359"/>
      </stroke>
      <stroke>
        <point x="110" y="749"/>
        <point x="908" y="712"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6B86;</utf8>
    <strokes>
      <stroke>
        <point x="183" y="244"/>
        <point x="485" y="179"/>
      </stroke>
      <stroke>
        <point x="318" y="251"/>
        <point x="233" y="390"/>
        <point x="108" y="536"/>
      </stroke>
      <stroke>
        <point x="260" y="394"/>
        <point x="410" y="370"/>
        <point x="348" y="514"/>
        <point x="238" y="667"/>
        <point x="85" y="804"/>
      </stroke>
      <stroke>
        <point x="190" y="466"/>
        <point x="273" y="545"/>
      </stroke>
      <stroke>
        <point x="670" y="129"/>
        <point x="490" y="473"/>
        <point x="790" y="392"/>
      </stroke>
      <stroke>
        <point x="740" y="314"/>
        <point x="880" y="462"/>
      </stroke>
      <stroke>
        <point x="498" y="564"/>
        <point x="545" y="795"/>
      </stroke>
      <stroke>
        <point x="510" y="597"/>
        <point x="810" y="540"/>
        <point x="763" y="712"/>
      </stroke>
      <stroke>
        <point x="545" y="749"/>
        <point x="783" y="719"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5B50;</utf8>
    <strokes>
      <stroke>
        <point x="290" y="218"/>
        <point x="675" y="148"/>
        <point x="713" y="200"/>
        <point x="540" y="307"/>
      </stroke>
      <stroke>
        <point x="495" y="294"/>
        <point x="533" y="558"/>
        <point x="520" y="739"/>
        <point x="480" y="808"/>
        <point x="380" y="747"/>
      </stroke>
      <stroke>
        <point x="115" y="471"/>
        <point x="903" y="403"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x51FA;</utf8>
    <strokes>
      <stroke>
        <point x="280" y="298"/>
        <point x="273" y="475"/>
        <point x="720" y="397"/>
      </stroke>
      <stroke>
        <point x="773" y="242"/>
        <point x="745" y="440"/>
      </stroke>
      <stroke>
        <point x="268" y="573"/>
        <point x="250" y="747"/>
        <point x="770" y="675"/>
      </stroke>
      <stroke>
        <point x="778" y="584"/>
        <point x="778" y="743"/>
      </stroke>
      <stroke>
        <point x="503" y="87"/>
        <point x="510" y="702"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F97;</utf8>
    <strokes>
      <stroke>
        <point x="340" y="100"/>
        <point x="235" y="220"/>
        <point x="135" y="301"/>
      </stroke>
      <stroke>
        <point x="355" y="288"/>
        <point x="210" y="464"/>
        <point x="50" y="597"/>
      </stroke>
      <stroke>
        <point x="255" y="468"/>
        <point x="260" y="797"/>
      </stroke>
      <stroke>
        <point x="460" y="150"/>
        <point x="508" y="346"/>
      </stroke>
      <stroke>
        <point x="473" y="166"/>
        <point x="760" y="118"/>
        <point x="693" y="318"/>
      </stroke>
      <stroke>
        <point x="503" y="242"/>
        <point x="650" y="216"/>
      </stroke>
      <stroke>
        <point x="513" y="316"/>
        <point x="675" y="294"/>
      </stroke>
      <stroke>
        <point x="503" y="427"/>
        <point x="748" y="381"/>
      </stroke>
      <stroke>
        <point x="373" y="551"/>
        <point x="933" y="484"/>
      </stroke>
      <stroke>
        <point x="675" y="414"/>
        <point x="673" y="841"/>
        <point x="565" y="773"/>
      </stroke>
      <stroke>
        <point x="458" y="569"/>
        <point x="528" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5EFA;</utf8>
    <strokes>
      <stroke>
        <point x="128" y="277"/>
        <point x="298" y="237"/>
        <point x="198" y="436"/>
        <point x="298" y="438"/>
        <point x="233" y="660"/>
        <point x="105" y="771"/>
      </stroke>
      <stroke>
        <point x="130" y="586"/>
        <point x="660" y="800"/>
        <point x="878" y="808"/>
      </stroke>
      <stroke>
        <point x="440" y="235"/>
        <point x="718" y="198"/>
        <point x="690" y="388"/>
      </stroke>
      <stroke>
        <point x="430" y="429"/>
        <point x="693" y="386"/>
      </stroke>
      <stroke>
        <point x="335" y="353"/>
        <point x="898" y="279"/>
      </stroke>
      <stroke>
        <point x="583" y="76"/>
        <point x="568" y="723"/>
      </stroke>
      <stroke>
        <point x="458" y="519"/>
        <point x="708" y="484"/>
      </stroke>
      <stroke>
        <point x="390" y="610"/>
        <point x="788" y="569"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x56FD;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="176"/>
        <point x="213" y="784"/>
      </stroke>
      <stroke>
        <point x="265" y="207"/>
        <point x="768" y="150"/>
        <point x="800" y="789"/>
      </stroke>
      <stroke>
        <point x="380" y="338"/>
        <point x="643" y="283"/>
      </stroke>
      <stroke>
        <point x="360" y="488"/>
        <point x="625" y="453"/>
      </stroke>
      <stroke>
        <point x="490" y="333"/>
        <point x="483" y="614"/>
      </stroke>
      <stroke>
        <point x="330" y="645"/>
        <point x="688" y="597"/>
      </stroke>
      <stroke>
        <point x="635" y="479"/>
        <point x="725" y="551"/>
      </stroke>
      <stroke>
        <point x="235" y="752"/>
        <point x="745" y="719"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5BB6;</utf8>
    <strokes>
      <stroke>
        <point x="420" y="70"/>
        <point x="528" y="153"/>
      </stroke>
      <stroke>
        <point x="245" y="216"/>
        <point x="165" y="366"/>
      </stroke>
      <stroke>
        <point x="260" y="251"/>
        <point x="790" y="179"/>
        <point x="718" y="279"/>
      </stroke>
      <stroke>
        <point x="338" y="349"/>
        <point x="625" y="298"/>
      </stroke>
      <stroke>
        <point x="438" y="351"/>
        <point x="343" y="449"/>
        <point x="225" y="508"/>
      </stroke>
      <stroke>
        <point x="403" y="436"/>
        <point x="510" y="508"/>
        <point x="550" y="649"/>
        <point x="503" y="819"/>
        <point x="385" y="778"/>
      </stroke>
      <stroke>
        <point x="443" y="475"/>
        <point x="338" y="558"/>
        <point x="233" y="610"/>
      </stroke>
      <stroke>
        <point x="510" y="542"/>
        <point x="385" y="654"/>
        <point x="188" y="752"/>
      </stroke>
      <stroke>
        <point x="680" y="390"/>
        <point x="553" y="512"/>
      </stroke>
      <stroke>
        <point x="553" y="536"/>
        <point x="748" y="688"/>
        <point x="935" y="710"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E2A;</utf8>
    <strokes>
      <stroke>
        <point x="503" y="129"/>
        <point x="323" y="381"/>
        <point x="125" y="529"/>
      </stroke>
      <stroke>
        <point x="480" y="187"/>
        <point x="750" y="442"/>
        <point x="955" y="473"/>
      </stroke>
      <stroke>
        <point x="493" y="388"/>
        <point x="498" y="813"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x548C;</utf8>
    <strokes>
      <stroke>
        <point x="473" y="120"/>
        <point x="175" y="246"/>
      </stroke>
      <stroke>
        <point x="95" y="407"/>
        <point x="498" y="331"/>
      </stroke>
      <stroke>
        <point x="343" y="207"/>
        <point x="340" y="839"/>
      </stroke>
      <stroke>
        <point x="325" y="399"/>
        <point x="203" y="564"/>
        <point x="73" y="673"/>
      </stroke>
      <stroke>
        <point x="363" y="486"/>
        <point x="480" y="545"/>
      </stroke>
      <stroke>
        <point x="545" y="379"/>
        <point x="590" y="654"/>
      </stroke>
      <stroke>
        <point x="568" y="401"/>
        <point x="840" y="344"/>
        <point x="790" y="536"/>
      </stroke>
      <stroke>
        <point x="595" y="584"/>
        <point x="835" y="547"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x91CC;</utf8>
    <strokes>
      <stroke>
        <point x="270" y="194"/>
        <point x="348" y="490"/>
      </stroke>
      <stroke>
        <point x="285" y="220"/>
        <point x="743" y="157"/>
        <point x="643" y="475"/>
      </stroke>
      <stroke>
        <point x="388" y="338"/>
        <point x="610" y="296"/>
      </stroke>
      <stroke>
        <point x="348" y="451"/>
        <point x="628" y="425"/>
      </stroke>
      <stroke>
        <point x="488" y="203"/>
        <point x="475" y="732"/>
      </stroke>
      <stroke>
        <point x="328" y="606"/>
        <point x="670" y="553"/>
      </stroke>
      <stroke>
        <point x="133" y="776"/>
        <point x="898" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4ED6;</utf8>
    <strokes>
      <stroke>
        <point x="325" y="146"/>
        <point x="208" y="364"/>
        <point x="85" y="503"/>
      </stroke>
      <stroke>
        <point x="258" y="364"/>
        <point x="260" y="765"/>
      </stroke>
      <stroke>
        <point x="353" y="495"/>
        <point x="775" y="296"/>
        <point x="708" y="510"/>
        <point x="655" y="484"/>
      </stroke>
      <stroke>
        <point x="573" y="120"/>
        <point x="568" y="571"/>
      </stroke>
      <stroke>
        <point x="435" y="322"/>
        <point x="458" y="654"/>
        <point x="603" y="732"/>
        <point x="913" y="675"/>
        <point x="918" y="538"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8868;</utf8>
    <strokes>
      <stroke>
        <point x="308" y="218"/>
        <point x="653" y="159"/>
      </stroke>
      <stroke>
        <point x="338" y="333"/>
        <point x="658" y="277"/>
      </stroke>
      <stroke>
        <point x="218" y="458"/>
        <point x="743" y="368"/>
      </stroke>
      <stroke>
        <point x="488" y="72"/>
        <point x="493" y="407"/>
      </stroke>
      <stroke>
        <point x="450" y="429"/>
        <point x="315" y="575"/>
        <point x="78" y="734"/>
      </stroke>
      <stroke>
        <point x="370" y="558"/>
        <point x="368" y="826"/>
        <point x="560" y="691"/>
      </stroke>
      <stroke>
        <point x="705" y="447"/>
        <point x="568" y="566"/>
      </stroke>
      <stroke>
        <point x="435" y="477"/>
        <point x="715" y="699"/>
        <point x="948" y="745"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x81EA;</utf8>
    <strokes>
      <stroke>
        <point x="480" y="72"/>
        <point x="368" y="275"/>
      </stroke>
      <stroke>
        <point x="315" y="283"/>
        <point x="280" y="784"/>
      </stroke>
      <stroke>
        <point x="318" y="301"/>
        <point x="660" y="224"/>
        <point x="663" y="819"/>
      </stroke>
      <stroke>
        <point x="315" y="451"/>
        <point x="550" y="412"/>
      </stroke>
      <stroke>
        <point x="318" y="590"/>
        <point x="555" y="556"/>
      </stroke>
      <stroke>
        <point x="298" y="739"/>
        <point x="628" y="732"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x72AF;</utf8>
    <strokes>
      <stroke>
        <point x="410" y="159"/>
        <point x="288" y="312"/>
        <point x="110" y="434"/>
      </stroke>
      <stroke>
        <point x="175" y="176"/>
        <point x="308" y="322"/>
        <point x="335" y="488"/>
        <point x="338" y="675"/>
        <point x="295" y="767"/>
        <point x="205" y="699"/>
      </stroke>
      <stroke>
        <point x="313" y="436"/>
        <point x="210" y="560"/>
        <point x="73" y="660"/>
      </stroke>
      <stroke>
        <point x="533" y="277"/>
        <point x="735" y="229"/>
        <point x="728" y="364"/>
        <point x="673" y="471"/>
        <point x="588" y="414"/>
      </stroke>
      <stroke>
        <point x="515" y="253"/>
        <point x="498" y="562"/>
        <point x="560" y="669"/>
        <point x="758" y="706"/>
        <point x="898" y="651"/>
        <point x="908" y="527"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5230;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="205"/>
        <point x="483" y="168"/>
      </stroke>
      <stroke>
        <point x="310" y="218"/>
        <point x="165" y="420"/>
        <point x="435" y="359"/>
      </stroke>
      <stroke>
        <point x="423" y="307"/>
        <point x="493" y="407"/>
      </stroke>
      <stroke>
        <point x="223" y="527"/>
        <point x="455" y="490"/>
      </stroke>
      <stroke>
        <point x="343" y="386"/>
        <point x="328" y="651"/>
      </stroke>
      <stroke>
        <point x="153" y="730"/>
        <point x="493" y="610"/>
      </stroke>
      <stroke>
        <point x="598" y="255"/>
        <point x="595" y="569"/>
      </stroke>
      <stroke>
        <point x="768" y="111"/>
        <point x="760" y="804"/>
        <point x="665" y="721"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E3A;</utf8>
    <strokes>
      <stroke>
        <point x="233" y="397"/>
        <point x="758" y="333"/>
        <point x="715" y="664"/>
        <point x="623" y="789"/>
        <point x="555" y="734"/>
      </stroke>
      <stroke>
        <point x="590" y="113"/>
        <point x="360" y="569"/>
        <point x="113" y="776"/>
      </stroke>
      <stroke>
        <point x="293" y="161"/>
        <point x="398" y="261"/>
      </stroke>
      <stroke>
        <point x="468" y="497"/>
        <point x="573" y="582"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x771F;</utf8>
    <strokes>
      <stroke>
        <point x="288" y="244"/>
        <point x="740" y="176"/>
      </stroke>
      <stroke>
        <point x="508" y="107"/>
        <point x="480" y="312"/>
      </stroke>
      <stroke>
        <point x="360" y="331"/>
        <point x="363" y="636"/>
      </stroke>
      <stroke>
        <point x="368" y="342"/>
        <point x="623" y="303"/>
        <point x="618" y="606"/>
      </stroke>
      <stroke>
        <point x="385" y="420"/>
        <point x="553" y="399"/>
      </stroke>
      <stroke>
        <point x="385" y="497"/>
        <point x="558" y="481"/>
      </stroke>
      <stroke>
        <point x="385" y="569"/>
        <point x="553" y="551"/>
      </stroke>
      <stroke>
        <point x="128" y="675"/>
        <point x="853" y="614"/>
      </stroke>
      <stroke>
        <point x="415" y="702"/>
        <point x="295" y="797"/>
        <point x="178" y="843"/>
      </stroke>
      <stroke>
        <point x="575" y="686"/>
        <point x="690" y="771"/>
        <point x="733" y="839"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8FD9;</utf8>
    <strokes>
      <stroke>
        <point x="235" y="137"/>
        <point x="345" y="237"/>
      </stroke>
      <stroke>
        <point x="118" y="405"/>
        <point x="280" y="351"/>
        <point x="333" y="368"/>
        <point x="273" y="473"/>
        <point x="298" y="542"/>
        <point x="303" y="632"/>
      </stroke>
      <stroke>
        <point x="123" y="697"/>
        <point x="290" y="647"/>
        <point x="570" y="745"/>
        <point x="788" y="776"/>
        <point x="905" y="741"/>
      </stroke>
      <stroke>
        <point x="545" y="118"/>
        <point x="660" y="196"/>
      </stroke>
      <stroke>
        <point x="448" y="325"/>
        <point x="828" y="251"/>
      </stroke>
      <stroke>
        <point x="695" y="312"/>
        <point x="635" y="479"/>
        <point x="510" y="588"/>
        <point x="415" y="627"/>
      </stroke>
      <stroke>
        <point x="463" y="420"/>
        <point x="688" y="547"/>
        <point x="788" y="662"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x65F6;</utf8>
    <strokes>
      <stroke>
        <point x="175" y="222"/>
        <point x="158" y="686"/>
      </stroke>
      <stroke>
        <point x="183" y="248"/>
        <point x="343" y="211"/>
        <point x="340" y="680"/>
      </stroke>
      <stroke>
        <point x="183" y="444"/>
        <point x="290" y="412"/>
      </stroke>
      <stroke>
        <point x="170" y="647"/>
        <point x="318" y="621"/>
      </stroke>
      <stroke>
        <point x="413" y="375"/>
        <point x="878" y="303"/>
      </stroke>
      <stroke>
        <point x="700" y="115"/>
        <point x="705" y="797"/>
        <point x="565" y="734"/>
      </stroke>
      <stroke>
        <point x="448" y="471"/>
        <point x="560" y="575"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EE5;</utf8>
    <strokes>
      <stroke>
        <point x="220" y="305"/>
        <point x="215" y="649"/>
        <point x="453" y="397"/>
      </stroke>
      <stroke>
        <point x="443" y="211"/>
        <point x="548" y="285"/>
      </stroke>
      <stroke>
        <point x="780" y="198"/>
        <point x="678" y="501"/>
        <point x="530" y="658"/>
        <point x="400" y="715"/>
      </stroke>
      <stroke>
        <point x="690" y="553"/>
        <point x="860" y="712"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x70ED;</utf8>
    <strokes>
      <stroke>
        <point x="198" y="338"/>
        <point x="430" y="279"/>
      </stroke>
      <stroke>
        <point x="360" y="115"/>
        <point x="348" y="619"/>
        <point x="298" y="560"/>
      </stroke>
      <stroke>
        <point x="158" y="505"/>
        <point x="403" y="373"/>
      </stroke>
      <stroke>
        <point x="465" y="320"/>
        <point x="718" y="266"/>
        <point x="680" y="447"/>
        <point x="865" y="564"/>
        <point x="860" y="460"/>
      </stroke>
      <stroke>
        <point x="583" y="129"/>
        <point x="538" y="436"/>
        <point x="458" y="569"/>
      </stroke>
      <stroke>
        <point x="468" y="399"/>
        <point x="600" y="490"/>
      </stroke>
      <stroke>
        <point x="253" y="649"/>
        <point x="178" y="782"/>
      </stroke>
      <stroke>
        <point x="378" y="654"/>
        <point x="428" y="758"/>
      </stroke>
      <stroke>
        <point x="538" y="643"/>
        <point x="615" y="739"/>
      </stroke>
      <stroke>
        <point x="695" y="623"/>
        <point x="833" y="782"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BF4;</utf8>
    <strokes>
      <stroke>
        <point x="253" y="122"/>
        <point x="363" y="220"/>
      </stroke>
      <stroke>
        <point x="75" y="429"/>
        <point x="285" y="359"/>
        <point x="245" y="712"/>
        <point x="393" y="582"/>
      </stroke>
      <stroke>
        <point x="473" y="157"/>
        <point x="545" y="246"/>
      </stroke>
      <stroke>
        <point x="760" y="89"/>
        <point x="618" y="246"/>
      </stroke>
      <stroke>
        <point x="460" y="322"/>
        <point x="505" y="501"/>
      </stroke>
      <stroke>
        <point x="475" y="336"/>
        <point x="725" y="279"/>
        <point x="690" y="438"/>
      </stroke>
      <stroke>
        <point x="505" y="473"/>
        <point x="703" y="436"/>
      </stroke>
      <stroke>
        <point x="518" y="545"/>
        <point x="463" y="669"/>
        <point x="340" y="784"/>
      </stroke>
      <stroke>
        <point x="630" y="468"/>
        <point x="618" y="662"/>
        <point x="655" y="756"/>
        <point x="800" y="765"/>
        <point x="910" y="723"/>
        <point x="903" y="603"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x540E;</utf8>
    <strokes>
      <stroke>
        <point x="655" y="139"/>
        <point x="333" y="261"/>
      </stroke>
      <stroke>
        <point x="310" y="248"/>
        <point x="220" y="634"/>
        <point x="73" y="754"/>
      </stroke>
      <stroke>
        <point x="293" y="403"/>
        <point x="815" y="351"/>
      </stroke>
      <stroke>
        <point x="348" y="562"/>
        <point x="398" y="760"/>
      </stroke>
      <stroke>
        <point x="365" y="562"/>
        <point x="718" y="527"/>
        <point x="688" y="715"/>
      </stroke>
      <stroke>
        <point x="400" y="752"/>
        <point x="688" y="728"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9886;</utf8>
    <strokes>
      <stroke>
        <point x="353" y="115"/>
        <point x="245" y="309"/>
        <point x="48" y="532"/>
      </stroke>
      <stroke>
        <point x="345" y="198"/>
        <point x="468" y="294"/>
      </stroke>
      <stroke>
        <point x="300" y="336"/>
        <point x="380" y="407"/>
      </stroke>
      <stroke>
        <point x="208" y="529"/>
        <point x="395" y="468"/>
        <point x="435" y="492"/>
        <point x="338" y="632"/>
      </stroke>
      <stroke>
        <point x="233" y="590"/>
        <point x="375" y="723"/>
      </stroke>
      <stroke>
        <point x="505" y="192"/>
        <point x="860" y="133"/>
      </stroke>
      <stroke>
        <point x="655" y="187"/>
        <point x="573" y="331"/>
      </stroke>
      <stroke>
        <point x="530" y="322"/>
        <point x="515" y="627"/>
      </stroke>
      <stroke>
        <point x="533" y="338"/>
        <point x="760" y="296"/>
        <point x="780" y="619"/>
      </stroke>
      <stroke>
        <point x="650" y="412"/>
        <point x="628" y="608"/>
        <point x="573" y="725"/>
        <point x="423" y="810"/>
      </stroke>
      <stroke>
        <point x="695" y="656"/>
        <point x="850" y="810"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7238;</utf8>
    <strokes>
      <stroke>
        <point x="335" y="129"/>
        <point x="180" y="281"/>
      </stroke>
      <stroke>
        <point x="588" y="122"/>
        <point x="735" y="211"/>
      </stroke>
      <stroke>
        <point x="555" y="216"/>
        <point x="295" y="431"/>
        <point x="80" y="516"/>
      </stroke>
      <stroke>
        <point x="365" y="251"/>
        <point x="715" y="449"/>
        <point x="918" y="464"/>
      </stroke>
      <stroke>
        <point x="283" y="495"/>
        <point x="288" y="749"/>
        <point x="428" y="826"/>
        <point x="750" y="797"/>
        <point x="740" y="669"/>
      </stroke>
      <stroke>
        <point x="313" y="495"/>
        <point x="585" y="462"/>
        <point x="563" y="588"/>
      </stroke>
      <stroke>
        <point x="420" y="499"/>
        <point x="420" y="610"/>
      </stroke>
      <stroke>
        <point x="320" y="634"/>
        <point x="563" y="599"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x51B3;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="229"/>
        <point x="318" y="318"/>
      </stroke>
      <stroke>
        <point x="138" y="767"/>
        <point x="310" y="492"/>
      </stroke>
      <stroke>
        <point x="415" y="375"/>
        <point x="735" y="331"/>
        <point x="698" y="479"/>
      </stroke>
      <stroke>
        <point x="355" y="542"/>
        <point x="900" y="488"/>
      </stroke>
      <stroke>
        <point x="568" y="129"/>
        <point x="530" y="542"/>
        <point x="453" y="717"/>
        <point x="328" y="789"/>
      </stroke>
      <stroke>
        <point x="565" y="534"/>
        <point x="728" y="739"/>
        <point x="875" y="789"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6BCF;</utf8>
    <strokes>
      <stroke>
        <point x="455" y="65"/>
        <point x="370" y="205"/>
        <point x="223" y="320"/>
      </stroke>
      <stroke>
        <point x="415" y="190"/>
        <point x="753" y="146"/>
      </stroke>
      <stroke>
        <point x="400" y="305"/>
        <point x="253" y="675"/>
        <point x="855" y="715"/>
      </stroke>
      <stroke>
        <point x="410" y="322"/>
        <point x="683" y="283"/>
        <point x="650" y="606"/>
        <point x="575" y="834"/>
        <point x="460" y="767"/>
      </stroke>
      <stroke>
        <point x="93" y="519"/>
        <point x="938" y="462"/>
      </stroke>
      <stroke>
        <point x="485" y="355"/>
        <point x="543" y="442"/>
      </stroke>
      <stroke>
        <point x="463" y="521"/>
        <point x="520" y="614"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F60;</utf8>
    <strokes>
      <stroke>
        <point x="358" y="139"/>
        <point x="80" y="490"/>
      </stroke>
      <stroke>
        <point x="255" y="322"/>
        <point x="245" y="754"/>
      </stroke>
      <stroke>
        <point x="593" y="102"/>
        <point x="405" y="418"/>
      </stroke>
      <stroke>
        <point x="493" y="320"/>
        <point x="828" y="290"/>
        <point x="735" y="403"/>
      </stroke>
      <stroke>
        <point x="585" y="431"/>
        <point x="588" y="808"/>
        <point x="548" y="754"/>
      </stroke>
      <stroke>
        <point x="425" y="536"/>
        <point x="385" y="678"/>
      </stroke>
      <stroke>
        <point x="715" y="529"/>
        <point x="853" y="658"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5206;</utf8>
    <strokes>
      <stroke>
        <point x="390" y="200"/>
        <point x="120" y="473"/>
      </stroke>
      <stroke>
        <point x="465" y="85"/>
        <point x="793" y="423"/>
        <point x="870" y="423"/>
      </stroke>
      <stroke>
        <point x="268" y="481"/>
        <point x="640" y="453"/>
        <point x="500" y="793"/>
        <point x="460" y="760"/>
      </stroke>
      <stroke>
        <point x="395" y="501"/>
        <point x="165" y="745"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x80FD;</utf8>
    <strokes>
      <stroke>
        <point x="348" y="120"/>
        <point x="160" y="370"/>
        <point x="415" y="296"/>
      </stroke>
      <stroke>
        <point x="395" y="237"/>
        <point x="460" y="353"/>
      </stroke>
      <stroke>
        <point x="580" y="98"/>
        <point x="565" y="283"/>
        <point x="585" y="377"/>
        <point x="700" y="403"/>
        <point x="818" y="386"/>
        <point x="813" y="294"/>
      </stroke>
      <stroke>
        <point x="765" y="157"/>
        <point x="580" y="272"/>
      </stroke>
      <stroke>
        <point x="230" y="442"/>
        <point x="183" y="802"/>
      </stroke>
      <stroke>
        <point x="233" y="464"/>
        <point x="408" y="423"/>
        <point x="403" y="800"/>
        <point x="310" y="763"/>
      </stroke>
      <stroke>
        <point x="233" y="553"/>
        <point x="345" y="540"/>
      </stroke>
      <stroke>
        <point x="220" y="649"/>
        <point x="350" y="641"/>
      </stroke>
      <stroke>
        <point x="585" y="466"/>
        <point x="568" y="660"/>
        <point x="588" y="754"/>
        <point x="698" y="789"/>
        <point x="895" y="767"/>
        <point x="898" y="625"/>
      </stroke>
      <stroke>
        <point x="793" y="512"/>
        <point x="573" y="617"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E2D;</utf8>
    <strokes>
      <stroke>
        <point x="223" y="298"/>
        <point x="290" y="508"/>
      </stroke>
      <stroke>
        <point x="238" y="301"/>
        <point x="768" y="251"/>
        <point x="715" y="444"/>
      </stroke>
      <stroke>
        <point x="298" y="495"/>
        <point x="715" y="462"/>
      </stroke>
      <stroke>
        <point x="493" y="89"/>
        <point x="485" y="854"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8054;</utf8>
    <strokes>
      <stroke>
        <point x="140" y="237"/>
        <point x="443" y="185"/>
      </stroke>
      <stroke>
        <point x="208" y="242"/>
        <point x="188" y="606"/>
      </stroke>
      <stroke>
        <point x="363" y="209"/>
        <point x="363" y="806"/>
      </stroke>
      <stroke>
        <point x="220" y="375"/>
        <point x="325" y="344"/>
      </stroke>
      <stroke>
        <point x="213" y="479"/>
        <point x="320" y="462"/>
      </stroke>
      <stroke>
        <point x="98" y="658"/>
        <point x="410" y="545"/>
      </stroke>
      <stroke>
        <point x="490" y="198"/>
        <point x="570" y="296"/>
      </stroke>
      <stroke>
        <point x="755" y="142"/>
        <point x="625" y="303"/>
      </stroke>
      <stroke>
        <point x="480" y="383"/>
        <point x="763" y="336"/>
      </stroke>
      <stroke>
        <point x="440" y="529"/>
        <point x="845" y="473"/>
      </stroke>
      <stroke>
        <point x="605" y="383"/>
        <point x="578" y="562"/>
        <point x="520" y="658"/>
        <point x="423" y="756"/>
      </stroke>
      <stroke>
        <point x="608" y="521"/>
        <point x="720" y="678"/>
        <point x="900" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7C73;</utf8>
    <strokes>
      <stroke>
        <point x="208" y="442"/>
        <point x="790" y="373"/>
      </stroke>
      <stroke>
        <point x="483" y="105"/>
        <point x="465" y="852"/>
      </stroke>
      <stroke>
        <point x="273" y="224"/>
        <point x="383" y="322"/>
      </stroke>
      <stroke>
        <point x="738" y="172"/>
        <point x="588" y="307"/>
      </stroke>
      <stroke>
        <point x="453" y="425"/>
        <point x="345" y="573"/>
        <point x="220" y="686"/>
        <point x="113" y="747"/>
      </stroke>
      <stroke>
        <point x="495" y="431"/>
        <point x="713" y="623"/>
        <point x="930" y="693"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x52A8;</utf8>
    <strokes>
      <stroke>
        <point x="248" y="279"/>
        <point x="470" y="233"/>
      </stroke>
      <stroke>
        <point x="113" y="444"/>
        <point x="458" y="386"/>
      </stroke>
      <stroke>
        <point x="320" y="427"/>
        <point x="180" y="654"/>
        <point x="428" y="569"/>
      </stroke>
      <stroke>
        <point x="400" y="499"/>
        <point x="478" y="610"/>
      </stroke>
      <stroke>
        <point x="513" y="420"/>
        <point x="848" y="359"/>
        <point x="783" y="610"/>
        <point x="715" y="752"/>
        <point x="625" y="693"/>
      </stroke>
      <stroke>
        <point x="683" y="142"/>
        <point x="623" y="462"/>
        <point x="533" y="636"/>
        <point x="415" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53EF;</utf8>
    <strokes>
      <stroke>
        <point x="158" y="240"/>
        <point x="888" y="168"/>
      </stroke>
      <stroke>
        <point x="635" y="200"/>
        <point x="633" y="782"/>
        <point x="573" y="756"/>
      </stroke>
      <stroke>
        <point x="263" y="355"/>
        <point x="305" y="495"/>
      </stroke>
      <stroke>
        <point x="290" y="359"/>
        <point x="510" y="331"/>
        <point x="443" y="468"/>
      </stroke>
      <stroke>
        <point x="320" y="479"/>
        <point x="453" y="466"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E0B;</utf8>
    <strokes>
      <stroke>
        <point x="128" y="240"/>
        <point x="900" y="176"/>
      </stroke>
      <stroke>
        <point x="493" y="227"/>
        <point x="505" y="808"/>
      </stroke>
      <stroke>
        <point x="525" y="368"/>
        <point x="748" y="484"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6210;</utf8>
    <strokes>
      <stroke>
        <point x="300" y="375"/>
        <point x="693" y="288"/>
      </stroke>
      <stroke>
        <point x="270" y="349"/>
        <point x="263" y="523"/>
        <point x="218" y="678"/>
        <point x="98" y="786"/>
      </stroke>
      <stroke>
        <point x="288" y="527"/>
        <point x="448" y="484"/>
        <point x="430" y="608"/>
        <point x="385" y="721"/>
        <point x="318" y="669"/>
      </stroke>
      <stroke>
        <point x="478" y="83"/>
        <point x="518" y="327"/>
        <point x="593" y="545"/>
        <point x="778" y="760"/>
        <point x="910" y="815"/>
        <point x="905" y="675"/>
      </stroke>
      <stroke>
        <point x="733" y="410"/>
        <point x="680" y="551"/>
        <point x="590" y="664"/>
        <point x="488" y="732"/>
      </stroke>
      <stroke>
        <point x="633" y="131"/>
        <point x="755" y="207"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8F9B;</utf8>
    <strokes>
      <stroke>
        <point x="430" y="52"/>
        <point x="523" y="153"/>
      </stroke>
      <stroke>
        <point x="313" y="222"/>
        <point x="725" y="157"/>
      </stroke>
      <stroke>
        <point x="350" y="270"/>
        <point x="410" y="373"/>
      </stroke>
      <stroke>
        <point x="620" y="240"/>
        <point x="528" y="401"/>
      </stroke>
      <stroke>
        <point x="118" y="468"/>
        <point x="890" y="373"/>
      </stroke>
      <stroke>
        <point x="245" y="597"/>
        <point x="760" y="538"/>
      </stroke>
      <stroke>
        <point x="488" y="434"/>
        <point x="485" y="871"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8005;</utf8>
    <strokes>
      <stroke>
        <point x="343" y="283"/>
        <point x="635" y="244"/>
      </stroke>
      <stroke>
        <point x="493" y="72"/>
        <point x="478" y="397"/>
      </stroke>
      <stroke>
        <point x="138" y="451"/>
        <point x="905" y="375"/>
      </stroke>
      <stroke>
        <point x="730" y="181"/>
        <point x="555" y="427"/>
        <point x="350" y="571"/>
        <point x="70" y="743"/>
      </stroke>
      <stroke>
        <point x="380" y="523"/>
        <point x="375" y="819"/>
      </stroke>
      <stroke>
        <point x="385" y="553"/>
        <point x="653" y="501"/>
        <point x="645" y="841"/>
      </stroke>
      <stroke>
        <point x="400" y="664"/>
        <point x="573" y="641"/>
      </stroke>
      <stroke>
        <point x="393" y="780"/>
        <point x="615" y="767"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6C11;</utf8>
    <strokes>
      <stroke>
        <point x="278" y="198"/>
        <point x="613" y="133"/>
        <point x="580" y="270"/>
      </stroke>
      <stroke>
        <point x="283" y="338"/>
        <point x="605" y="275"/>
      </stroke>
      <stroke>
        <point x="263" y="176"/>
        <point x="210" y="763"/>
        <point x="430" y="625"/>
      </stroke>
      <stroke>
        <point x="348" y="508"/>
        <point x="718" y="403"/>
      </stroke>
      <stroke>
        <point x="493" y="316"/>
        <point x="580" y="560"/>
        <point x="768" y="752"/>
        <point x="905" y="795"/>
        <point x="913" y="654"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53D1;</utf8>
    <strokes>
      <stroke>
        <point x="293" y="237"/>
        <point x="275" y="392"/>
        <point x="758" y="312"/>
      </stroke>
      <stroke>
        <point x="503" y="107"/>
        <point x="393" y="479"/>
        <point x="125" y="725"/>
      </stroke>
      <stroke>
        <point x="413" y="477"/>
        <point x="628" y="447"/>
        <point x="540" y="643"/>
        <point x="288" y="780"/>
      </stroke>
      <stroke>
        <point x="395" y="538"/>
        <point x="715" y="784"/>
        <point x="888" y="793"/>
      </stroke>
      <stroke>
        <point x="640" y="139"/>
        <point x="748" y="235"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E48;</utf8>
    <strokes>
      <stroke>
        <point x="503" y="157"/>
        <point x="373" y="331"/>
        <point x="195" y="475"/>
      </stroke>
      <stroke>
        <point x="695" y="283"/>
        <point x="248" y="704"/>
        <point x="690" y="643"/>
      </stroke>
      <stroke>
        <point x="618" y="536"/>
        <point x="798" y="730"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7EF4;</utf8>
    <strokes>
      <stroke>
        <point x="313" y="124"/>
        <point x="140" y="405"/>
        <point x="303" y="377"/>
      </stroke>
      <stroke>
        <point x="403" y="251"/>
        <point x="168" y="569"/>
        <point x="393" y="484"/>
      </stroke>
      <stroke>
        <point x="133" y="725"/>
        <point x="405" y="582"/>
      </stroke>
      <stroke>
        <point x="590" y="100"/>
        <point x="518" y="261"/>
        <point x="405" y="414"/>
      </stroke>
      <stroke>
        <point x="505" y="342"/>
        <point x="503" y="839"/>
      </stroke>
      <stroke>
        <point x="640" y="166"/>
        <point x="750" y="255"/>
      </stroke>
      <stroke>
        <point x="580" y="349"/>
        <point x="843" y="294"/>
      </stroke>
      <stroke>
        <point x="618" y="468"/>
        <point x="830" y="420"/>
      </stroke>
      <stroke>
        <point x="603" y="562"/>
        <point x="828" y="534"/>
      </stroke>
      <stroke>
        <point x="693" y="331"/>
        <point x="698" y="669"/>
      </stroke>
      <stroke>
        <point x="548" y="706"/>
        <point x="925" y="667"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x897F;</utf8>
    <strokes>
      <stroke>
        <point x="265" y="220"/>
        <point x="743" y="150"/>
      </stroke>
      <stroke>
        <point x="183" y="388"/>
        <point x="245" y="743"/>
      </stroke>
      <stroke>
        <point x="200" y="407"/>
        <point x="840" y="336"/>
        <point x="730" y="784"/>
      </stroke>
      <stroke>
        <point x="400" y="222"/>
        <point x="395" y="351"/>
        <point x="370" y="466"/>
        <point x="315" y="569"/>
      </stroke>
      <stroke>
        <point x="565" y="196"/>
        <point x="523" y="449"/>
        <point x="553" y="505"/>
        <point x="663" y="523"/>
      </stroke>
      <stroke>
        <point x="258" y="699"/>
        <point x="708" y="675"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C31;</utf8>
    <strokes>
      <stroke>
        <point x="278" y="129"/>
        <point x="373" y="203"/>
      </stroke>
      <stroke>
        <point x="95" y="329"/>
        <point x="473" y="277"/>
      </stroke>
      <stroke>
        <point x="185" y="410"/>
        <point x="233" y="523"/>
      </stroke>
      <stroke>
        <point x="203" y="405"/>
        <point x="378" y="373"/>
        <point x="375" y="479"/>
      </stroke>
      <stroke>
        <point x="245" y="503"/>
        <point x="393" y="484"/>
      </stroke>
      <stroke>
        <point x="305" y="538"/>
        <point x="298" y="734"/>
        <point x="265" y="712"/>
      </stroke>
      <stroke>
        <point x="165" y="601"/>
        <point x="123" y="699"/>
      </stroke>
      <stroke>
        <point x="373" y="593"/>
        <point x="443" y="643"/>
      </stroke>
      <stroke>
        <point x="498" y="401"/>
        <point x="793" y="362"/>
      </stroke>
      <stroke>
        <point x="633" y="115"/>
        <point x="583" y="466"/>
        <point x="400" y="789"/>
      </stroke>
      <stroke>
        <point x="673" y="453"/>
        <point x="685" y="760"/>
        <point x="888" y="756"/>
        <point x="900" y="702"/>
      </stroke>
      <stroke>
        <point x="733" y="227"/>
        <point x="855" y="283"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E4B;</utf8>
    <strokes>
      <stroke>
        <point x="358" y="131"/>
        <point x="498" y="205"/>
      </stroke>
      <stroke>
        <point x="195" y="373"/>
        <point x="650" y="266"/>
        <point x="198" y="590"/>
        <point x="103" y="603"/>
        <point x="300" y="584"/>
        <point x="725" y="756"/>
        <point x="933" y="736"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x751F;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="257"/>
        <point x="278" y="397"/>
        <point x="168" y="523"/>
      </stroke>
      <stroke>
        <point x="310" y="397"/>
        <point x="720" y="333"/>
      </stroke>
      <stroke>
        <point x="525" y="98"/>
        <point x="510" y="741"/>
      </stroke>
      <stroke>
        <point x="358" y="582"/>
        <point x="695" y="523"/>
      </stroke>
      <stroke>
        <point x="153" y="793"/>
        <point x="870" y="719"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F1A;</utf8>
    <strokes>
      <stroke>
        <point x="490" y="137"/>
        <point x="320" y="381"/>
        <point x="120" y="532"/>
      </stroke>
      <stroke>
        <point x="495" y="211"/>
        <point x="745" y="420"/>
        <point x="915" y="466"/>
      </stroke>
      <stroke>
        <point x="358" y="460"/>
        <point x="608" y="425"/>
      </stroke>
      <stroke>
        <point x="220" y="593"/>
        <point x="740" y="532"/>
      </stroke>
      <stroke>
        <point x="463" y="586"/>
        <point x="308" y="776"/>
        <point x="630" y="712"/>
      </stroke>
      <stroke>
        <point x="608" y="647"/>
        <point x="738" y="806"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7834;</utf8>
    <strokes>
      <stroke>
        <point x="168" y="298"/>
        <point x="440" y="237"/>
      </stroke>
      <stroke>
        <point x="290" y="296"/>
        <point x="225" y="458"/>
        <point x="55" y="658"/>
      </stroke>
      <stroke>
        <point x="190" y="481"/>
        <point x="223" y="678"/>
      </stroke>
      <stroke>
        <point x="213" y="492"/>
        <point x="375" y="449"/>
        <point x="325" y="603"/>
      </stroke>
      <stroke>
        <point x="230" y="623"/>
        <point x="358" y="601"/>
      </stroke>
      <stroke>
        <point x="495" y="327"/>
        <point x="810" y="257"/>
        <point x="783" y="342"/>
      </stroke>
      <stroke>
        <point x="493" y="329"/>
        <point x="468" y="492"/>
        <point x="425" y="667"/>
        <point x="308" y="784"/>
      </stroke>
      <stroke>
        <point x="633" y="89"/>
        <point x="625" y="451"/>
      </stroke>
      <stroke>
        <point x="518" y="471"/>
        <point x="740" y="423"/>
        <point x="678" y="573"/>
        <point x="603" y="688"/>
        <point x="478" y="741"/>
      </stroke>
      <stroke>
        <point x="550" y="519"/>
        <point x="750" y="723"/>
        <point x="940" y="767"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x95FD;</utf8>
    <strokes>
      <stroke>
        <point x="210" y="209"/>
        <point x="190" y="791"/>
      </stroke>
      <stroke>
        <point x="300" y="144"/>
        <point x="380" y="222"/>
      </stroke>
      <stroke>
        <point x="508" y="183"/>
        <point x="775" y="148"/>
        <point x="788" y="815"/>
        <point x="645" y="752"/>
      </stroke>
      <stroke>
        <point x="333" y="394"/>
        <point x="370" y="545"/>
      </stroke>
      <stroke>
        <point x="353" y="414"/>
        <point x="615" y="357"/>
        <point x="593" y="481"/>
      </stroke>
      <stroke>
        <point x="373" y="514"/>
        <point x="595" y="473"/>
      </stroke>
      <stroke>
        <point x="488" y="266"/>
        <point x="485" y="614"/>
      </stroke>
      <stroke>
        <point x="313" y="662"/>
        <point x="598" y="590"/>
      </stroke>
      <stroke>
        <point x="585" y="534"/>
        <point x="660" y="645"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5B66;</utf8>
    <strokes>
      <stroke>
        <point x="285" y="185"/>
        <point x="375" y="281"/>
      </stroke>
      <stroke>
        <point x="428" y="133"/>
        <point x="505" y="227"/>
      </stroke>
      <stroke>
        <point x="718" y="126"/>
        <point x="573" y="257"/>
      </stroke>
      <stroke>
        <point x="223" y="327"/>
        <point x="150" y="481"/>
      </stroke>
      <stroke>
        <point x="245" y="357"/>
        <point x="795" y="296"/>
        <point x="715" y="399"/>
      </stroke>
      <stroke>
        <point x="340" y="460"/>
        <point x="575" y="401"/>
        <point x="615" y="429"/>
        <point x="508" y="519"/>
      </stroke>
      <stroke>
        <point x="480" y="527"/>
        <point x="518" y="610"/>
        <point x="515" y="730"/>
        <point x="485" y="813"/>
        <point x="400" y="758"/>
      </stroke>
      <stroke>
        <point x="178" y="614"/>
        <point x="855" y="551"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5929;</utf8>
    <strokes>
      <stroke>
        <point x="353" y="233"/>
        <point x="698" y="163"/>
      </stroke>
      <stroke>
        <point x="223" y="462"/>
        <point x="808" y="379"/>
      </stroke>
      <stroke>
        <point x="483" y="227"/>
        <point x="450" y="423"/>
        <point x="393" y="608"/>
        <point x="260" y="710"/>
        <point x="133" y="763"/>
      </stroke>
      <stroke>
        <point x="475" y="484"/>
        <point x="668" y="682"/>
        <point x="805" y="765"/>
        <point x="933" y="771"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x591A;</utf8>
    <strokes>
      <stroke>
        <point x="513" y="85"/>
        <point x="405" y="196"/>
        <point x="273" y="272"/>
      </stroke>
      <stroke>
        <point x="480" y="168"/>
        <point x="675" y="148"/>
        <point x="548" y="288"/>
        <point x="395" y="401"/>
        <point x="260" y="468"/>
      </stroke>
      <stroke>
        <point x="363" y="244"/>
        <point x="428" y="318"/>
      </stroke>
      <stroke>
        <point x="578" y="388"/>
        <point x="438" y="516"/>
        <point x="280" y="597"/>
      </stroke>
      <stroke>
        <point x="518" y="477"/>
        <point x="738" y="449"/>
        <point x="620" y="608"/>
        <point x="475" y="752"/>
        <point x="310" y="830"/>
        <point x="188" y="856"/>
      </stroke>
      <stroke>
        <point x="380" y="573"/>
        <point x="475" y="662"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5B9E;</utf8>
    <strokes>
      <stroke>
        <point x="438" y="85"/>
        <point x="553" y="176"/>
      </stroke>
      <stroke>
        <point x="260" y="251"/>
        <point x="183" y="390"/>
      </stroke>
      <stroke>
        <point x="270" y="272"/>
        <point x="733" y="222"/>
        <point x="698" y="322"/>
      </stroke>
      <stroke>
        <point x="338" y="355"/>
        <point x="428" y="416"/>
      </stroke>
      <stroke>
        <point x="270" y="464"/>
        <point x="393" y="538"/>
      </stroke>
      <stroke>
        <point x="188" y="630"/>
        <point x="833" y="551"/>
      </stroke>
      <stroke>
        <point x="550" y="318"/>
        <point x="523" y="553"/>
        <point x="440" y="719"/>
        <point x="193" y="828"/>
      </stroke>
      <stroke>
        <point x="578" y="678"/>
        <point x="763" y="830"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x98CE;</utf8>
    <strokes>
      <stroke>
        <point x="283" y="231"/>
        <point x="270" y="444"/>
        <point x="215" y="623"/>
        <point x="128" y="776"/>
      </stroke>
      <stroke>
        <point x="298" y="255"/>
        <point x="705" y="183"/>
        <point x="663" y="471"/>
        <point x="723" y="667"/>
        <point x="875" y="789"/>
        <point x="910" y="617"/>
      </stroke>
      <stroke>
        <point x="555" y="314"/>
        <point x="480" y="516"/>
        <point x="383" y="638"/>
        <point x="300" y="708"/>
      </stroke>
      <stroke>
        <point x="353" y="390"/>
        <point x="608" y="691"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F20;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="216"/>
        <point x="390" y="192"/>
        <point x="343" y="340"/>
      </stroke>
      <stroke>
        <point x="223" y="366"/>
        <point x="340" y="344"/>
      </stroke>
      <stroke>
        <point x="218" y="351"/>
        <point x="178" y="508"/>
        <point x="355" y="488"/>
        <point x="278" y="784"/>
        <point x="218" y="747"/>
      </stroke>
      <stroke>
        <point x="423" y="462"/>
        <point x="845" y="410"/>
      </stroke>
      <stroke>
        <point x="533" y="172"/>
        <point x="525" y="808"/>
        <point x="650" y="680"/>
      </stroke>
      <stroke>
        <point x="745" y="229"/>
        <point x="610" y="366"/>
      </stroke>
      <stroke>
        <point x="588" y="468"/>
        <point x="793" y="658"/>
        <point x="868" y="678"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7528;</utf8>
    <strokes>
      <stroke>
        <point x="283" y="163"/>
        <point x="275" y="434"/>
        <point x="228" y="606"/>
        <point x="130" y="760"/>
      </stroke>
      <stroke>
        <point x="293" y="190"/>
        <point x="740" y="137"/>
        <point x="743" y="765"/>
        <point x="625" y="708"/>
      </stroke>
      <stroke>
        <point x="393" y="362"/>
        <point x="635" y="312"/>
      </stroke>
      <stroke>
        <point x="375" y="510"/>
        <point x="635" y="466"/>
      </stroke>
      <stroke>
        <point x="490" y="183"/>
        <point x="490" y="732"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C0F;</utf8>
    <strokes>
      <stroke>
        <point x="495" y="139"/>
        <point x="488" y="800"/>
        <point x="428" y="752"/>
      </stroke>
      <stroke>
        <point x="275" y="397"/>
        <point x="178" y="573"/>
      </stroke>
      <stroke>
        <point x="693" y="379"/>
        <point x="868" y="532"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x519B;</utf8>
    <strokes>
      <stroke>
        <point x="263" y="161"/>
        <point x="198" y="312"/>
      </stroke>
      <stroke>
        <point x="273" y="176"/>
        <point x="755" y="133"/>
        <point x="705" y="218"/>
      </stroke>
      <stroke>
        <point x="293" y="366"/>
        <point x="690" y="298"/>
      </stroke>
      <stroke>
        <point x="480" y="231"/>
        <point x="330" y="521"/>
        <point x="665" y="481"/>
      </stroke>
      <stroke>
        <point x="215" y="654"/>
        <point x="813" y="599"/>
      </stroke>
      <stroke>
        <point x="498" y="412"/>
        <point x="498" y="832"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E5F;</utf8>
    <strokes>
      <stroke>
        <point x="100" y="575"/>
        <point x="640" y="288"/>
        <point x="578" y="540"/>
        <point x="500" y="516"/>
      </stroke>
      <stroke>
        <point x="418" y="115"/>
        <point x="415" y="608"/>
      </stroke>
      <stroke>
        <point x="248" y="355"/>
        <point x="303" y="697"/>
        <point x="450" y="752"/>
        <point x="863" y="743"/>
        <point x="868" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6C34;</utf8>
    <strokes>
      <stroke>
        <point x="185" y="383"/>
        <point x="373" y="362"/>
        <point x="280" y="566"/>
        <point x="130" y="699"/>
      </stroke>
      <stroke>
        <point x="503" y="115"/>
        <point x="488" y="834"/>
        <point x="425" y="786"/>
      </stroke>
      <stroke>
        <point x="768" y="237"/>
        <point x="575" y="420"/>
      </stroke>
      <stroke>
        <point x="530" y="397"/>
        <point x="808" y="643"/>
        <point x="910" y="669"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7ECF;</utf8>
    <strokes>
      <stroke>
        <point x="320" y="131"/>
        <point x="140" y="429"/>
        <point x="345" y="397"/>
      </stroke>
      <stroke>
        <point x="418" y="290"/>
        <point x="185" y="575"/>
        <point x="405" y="514"/>
      </stroke>
      <stroke>
        <point x="148" y="754"/>
        <point x="425" y="610"/>
      </stroke>
      <stroke>
        <point x="493" y="242"/>
        <point x="748" y="190"/>
        <point x="655" y="305"/>
        <point x="453" y="464"/>
      </stroke>
      <stroke>
        <point x="668" y="336"/>
        <point x="833" y="468"/>
      </stroke>
      <stroke>
        <point x="503" y="525"/>
        <point x="798" y="486"/>
      </stroke>
      <stroke>
        <point x="623" y="532"/>
        <point x="618" y="736"/>
      </stroke>
      <stroke>
        <point x="408" y="765"/>
        <point x="913" y="728"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8D77;</utf8>
    <strokes>
      <stroke>
        <point x="220" y="309"/>
        <point x="493" y="266"/>
      </stroke>
      <stroke>
        <point x="378" y="94"/>
        <point x="375" y="414"/>
      </stroke>
      <stroke>
        <point x="93" y="475"/>
        <point x="530" y="383"/>
      </stroke>
      <stroke>
        <point x="383" y="431"/>
        <point x="370" y="636"/>
      </stroke>
      <stroke>
        <point x="395" y="538"/>
        <point x="515" y="508"/>
      </stroke>
      <stroke>
        <point x="253" y="501"/>
        <point x="175" y="651"/>
        <point x="45" y="756"/>
      </stroke>
      <stroke>
        <point x="250" y="588"/>
        <point x="690" y="773"/>
        <point x="938" y="749"/>
      </stroke>
      <stroke>
        <point x="615" y="301"/>
        <point x="773" y="259"/>
        <point x="733" y="394"/>
      </stroke>
      <stroke>
        <point x="595" y="425"/>
        <point x="743" y="388"/>
      </stroke>
      <stroke>
        <point x="603" y="288"/>
        <point x="580" y="464"/>
        <point x="605" y="584"/>
        <point x="703" y="617"/>
        <point x="855" y="599"/>
        <point x="870" y="497"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x684C;</utf8>
    <strokes>
      <stroke>
        <point x="490" y="70"/>
        <point x="483" y="261"/>
      </stroke>
      <stroke>
        <point x="508" y="179"/>
        <point x="705" y="139"/>
      </stroke>
      <stroke>
        <point x="305" y="285"/>
        <point x="363" y="484"/>
      </stroke>
      <stroke>
        <point x="318" y="305"/>
        <point x="685" y="257"/>
        <point x="620" y="464"/>
      </stroke>
      <stroke>
        <point x="350" y="392"/>
        <point x="573" y="357"/>
      </stroke>
      <stroke>
        <point x="370" y="468"/>
        <point x="605" y="444"/>
      </stroke>
      <stroke>
        <point x="178" y="614"/>
        <point x="840" y="538"/>
      </stroke>
      <stroke>
        <point x="498" y="475"/>
        <point x="490" y="880"/>
      </stroke>
      <stroke>
        <point x="463" y="597"/>
        <point x="330" y="719"/>
        <point x="153" y="806"/>
      </stroke>
      <stroke>
        <point x="515" y="593"/>
        <point x="720" y="739"/>
        <point x="918" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53CA;</utf8>
    <strokes>
      <stroke>
        <point x="225" y="218"/>
        <point x="653" y="176"/>
        <point x="523" y="370"/>
        <point x="675" y="397"/>
        <point x="583" y="593"/>
        <point x="295" y="704"/>
      </stroke>
      <stroke>
        <point x="423" y="211"/>
        <point x="315" y="473"/>
        <point x="75" y="699"/>
      </stroke>
      <stroke>
        <point x="360" y="429"/>
        <point x="650" y="680"/>
        <point x="900" y="730"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5E74;</utf8>
    <strokes>
      <stroke>
        <point x="410" y="92"/>
        <point x="325" y="216"/>
        <point x="210" y="331"/>
      </stroke>
      <stroke>
        <point x="385" y="218"/>
        <point x="723" y="163"/>
      </stroke>
      <stroke>
        <point x="328" y="377"/>
        <point x="703" y="325"/>
      </stroke>
      <stroke>
        <point x="318" y="366"/>
        <point x="345" y="510"/>
      </stroke>
      <stroke>
        <point x="108" y="569"/>
        <point x="885" y="497"/>
      </stroke>
      <stroke>
        <point x="520" y="222"/>
        <point x="510" y="882"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x76D7;</utf8>
    <strokes>
      <stroke>
        <point x="253" y="183"/>
        <point x="360" y="275"/>
      </stroke>
      <stroke>
        <point x="205" y="510"/>
        <point x="363" y="366"/>
      </stroke>
      <stroke>
        <point x="525" y="107"/>
        <point x="478" y="227"/>
        <point x="400" y="318"/>
      </stroke>
      <stroke>
        <point x="490" y="255"/>
        <point x="733" y="198"/>
        <point x="660" y="307"/>
      </stroke>
      <stroke>
        <point x="553" y="292"/>
        <point x="498" y="458"/>
        <point x="340" y="540"/>
      </stroke>
      <stroke>
        <point x="538" y="392"/>
        <point x="660" y="490"/>
        <point x="843" y="523"/>
      </stroke>
      <stroke>
        <point x="298" y="603"/>
        <point x="333" y="780"/>
      </stroke>
      <stroke>
        <point x="310" y="619"/>
        <point x="698" y="571"/>
        <point x="658" y="763"/>
      </stroke>
      <stroke>
        <point x="415" y="621"/>
        <point x="435" y="769"/>
      </stroke>
      <stroke>
        <point x="563" y="599"/>
        <point x="528" y="763"/>
      </stroke>
      <stroke>
        <point x="165" y="804"/>
        <point x="835" y="760"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E1A;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="460"/>
        <point x="298" y="545"/>
      </stroke>
      <stroke>
        <point x="385" y="251"/>
        <point x="383" y="708"/>
      </stroke>
      <stroke>
        <point x="585" y="183"/>
        <point x="578" y="721"/>
      </stroke>
      <stroke>
        <point x="803" y="364"/>
        <point x="675" y="516"/>
      </stroke>
      <stroke>
        <point x="145" y="760"/>
        <point x="878" y="743"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x533B;</utf8>
    <strokes>
      <stroke>
        <point x="273" y="200"/>
        <point x="745" y="144"/>
      </stroke>
      <stroke>
        <point x="250" y="181"/>
        <point x="205" y="780"/>
        <point x="808" y="741"/>
      </stroke>
      <stroke>
        <point x="445" y="248"/>
        <point x="390" y="351"/>
        <point x="323" y="427"/>
      </stroke>
      <stroke>
        <point x="420" y="340"/>
        <point x="690" y="292"/>
      </stroke>
      <stroke>
        <point x="540" y="355"/>
        <point x="508" y="497"/>
        <point x="443" y="610"/>
        <point x="343" y="667"/>
      </stroke>
      <stroke>
        <point x="318" y="519"/>
        <point x="768" y="455"/>
      </stroke>
      <stroke>
        <point x="583" y="529"/>
        <point x="730" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x918B;</utf8>
    <strokes>
      <stroke>
        <point x="125" y="233"/>
        <point x="428" y="176"/>
      </stroke>
      <stroke>
        <point x="113" y="355"/>
        <point x="103" y="719"/>
      </stroke>
      <stroke>
        <point x="125" y="381"/>
        <point x="403" y="331"/>
        <point x="393" y="760"/>
      </stroke>
      <stroke>
        <point x="213" y="240"/>
        <point x="220" y="331"/>
        <point x="210" y="434"/>
        <point x="170" y="519"/>
      </stroke>
      <stroke>
        <point x="308" y="218"/>
        <point x="298" y="416"/>
        <point x="313" y="473"/>
        <point x="370" y="481"/>
      </stroke>
      <stroke>
        <point x="173" y="595"/>
        <point x="325" y="577"/>
      </stroke>
      <stroke>
        <point x="120" y="693"/>
        <point x="375" y="686"/>
      </stroke>
      <stroke>
        <point x="510" y="316"/>
        <point x="830" y="253"/>
      </stroke>
      <stroke>
        <point x="568" y="163"/>
        <point x="578" y="442"/>
      </stroke>
      <stroke>
        <point x="745" y="92"/>
        <point x="693" y="412"/>
      </stroke>
      <stroke>
        <point x="460" y="466"/>
        <point x="913" y="399"/>
      </stroke>
      <stroke>
        <point x="535" y="519"/>
        <point x="523" y="795"/>
      </stroke>
      <stroke>
        <point x="545" y="556"/>
        <point x="765" y="499"/>
        <point x="763" y="808"/>
      </stroke>
      <stroke>
        <point x="540" y="651"/>
        <point x="698" y="630"/>
      </stroke>
      <stroke>
        <point x="535" y="756"/>
        <point x="745" y="741"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6BD4;</utf8>
    <strokes>
      <stroke>
        <point x="265" y="242"/>
        <point x="225" y="699"/>
        <point x="435" y="558"/>
      </stroke>
      <stroke>
        <point x="455" y="383"/>
        <point x="275" y="429"/>
      </stroke>
      <stroke>
        <point x="575" y="146"/>
        <point x="553" y="586"/>
        <point x="593" y="695"/>
        <point x="745" y="725"/>
        <point x="878" y="695"/>
        <point x="895" y="542"/>
      </stroke>
      <stroke>
        <point x="830" y="290"/>
        <point x="573" y="418"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6361;</utf8>
    <strokes>
      <stroke>
        <point x="148" y="362"/>
        <point x="398" y="292"/>
      </stroke>
      <stroke>
        <point x="305" y="105"/>
        <point x="293" y="802"/>
        <point x="163" y="730"/>
      </stroke>
      <stroke>
        <point x="73" y="627"/>
        <point x="373" y="425"/>
      </stroke>
      <stroke>
        <point x="610" y="142"/>
        <point x="515" y="322"/>
        <point x="375" y="501"/>
      </stroke>
      <stroke>
        <point x="598" y="244"/>
        <point x="783" y="416"/>
        <point x="918" y="453"/>
      </stroke>
      <stroke>
        <point x="495" y="477"/>
        <point x="690" y="434"/>
      </stroke>
      <stroke>
        <point x="413" y="577"/>
        <point x="508" y="669"/>
      </stroke>
      <stroke>
        <point x="530" y="529"/>
        <point x="593" y="614"/>
      </stroke>
      <stroke>
        <point x="733" y="512"/>
        <point x="620" y="732"/>
      </stroke>
      <stroke>
        <point x="403" y="782"/>
        <point x="823" y="739"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9700;</utf8>
    <strokes>
      <stroke>
        <point x="390" y="155"/>
        <point x="685" y="115"/>
      </stroke>
      <stroke>
        <point x="243" y="244"/>
        <point x="180" y="410"/>
      </stroke>
      <stroke>
        <point x="248" y="281"/>
        <point x="785" y="205"/>
        <point x="738" y="320"/>
      </stroke>
      <stroke>
        <point x="518" y="157"/>
        <point x="490" y="438"/>
      </stroke>
      <stroke>
        <point x="315" y="307"/>
        <point x="390" y="351"/>
      </stroke>
      <stroke>
        <point x="313" y="397"/>
        <point x="385" y="447"/>
      </stroke>
      <stroke>
        <point x="578" y="285"/>
        <point x="678" y="322"/>
      </stroke>
      <stroke>
        <point x="583" y="359"/>
        <point x="675" y="407"/>
      </stroke>
      <stroke>
        <point x="355" y="510"/>
        <point x="668" y="468"/>
      </stroke>
      <stroke>
        <point x="463" y="519"/>
        <point x="380" y="608"/>
      </stroke>
      <stroke>
        <point x="255" y="610"/>
        <point x="258" y="813"/>
      </stroke>
      <stroke>
        <point x="265" y="636"/>
        <point x="743" y="571"/>
        <point x="698" y="828"/>
        <point x="615" y="752"/>
      </stroke>
      <stroke>
        <point x="393" y="627"/>
        <point x="400" y="791"/>
      </stroke>
      <stroke>
        <point x="548" y="601"/>
        <point x="528" y="817"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53BB;</utf8>
    <strokes>
      <stroke>
        <point x="310" y="329"/>
        <point x="678" y="268"/>
      </stroke>
      <stroke>
        <point x="505" y="111"/>
        <point x="488" y="486"/>
      </stroke>
      <stroke>
        <point x="103" y="516"/>
        <point x="915" y="466"/>
      </stroke>
      <stroke>
        <point x="470" y="523"/>
        <point x="290" y="780"/>
        <point x="635" y="708"/>
      </stroke>
      <stroke>
        <point x="590" y="593"/>
        <point x="743" y="813"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x73B0;</utf8>
    <strokes>
      <stroke>
        <point x="135" y="272"/>
        <point x="368" y="214"/>
      </stroke>
      <stroke>
        <point x="140" y="438"/>
        <point x="348" y="390"/>
      </stroke>
      <stroke>
        <point x="248" y="264"/>
        <point x="258" y="612"/>
      </stroke>
      <stroke>
        <point x="90" y="691"/>
        <point x="370" y="551"/>
      </stroke>
      <stroke>
        <point x="448" y="185"/>
        <point x="453" y="523"/>
      </stroke>
      <stroke>
        <point x="463" y="185"/>
        <point x="690" y="153"/>
        <point x="705" y="536"/>
      </stroke>
      <stroke>
        <point x="580" y="272"/>
        <point x="535" y="625"/>
        <point x="310" y="789"/>
      </stroke>
      <stroke>
        <point x="605" y="521"/>
        <point x="625" y="763"/>
        <point x="903" y="776"/>
        <point x="900" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53C8;</utf8>
    <strokes>
      <stroke>
        <point x="273" y="235"/>
        <point x="643" y="181"/>
        <point x="498" y="484"/>
        <point x="95" y="725"/>
      </stroke>
      <stroke>
        <point x="250" y="336"/>
        <point x="590" y="688"/>
        <point x="833" y="763"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x90A3;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="203"/>
        <point x="445" y="144"/>
        <point x="453" y="244"/>
        <point x="430" y="484"/>
        <point x="368" y="638"/>
        <point x="273" y="575"/>
      </stroke>
      <stroke>
        <point x="148" y="331"/>
        <point x="375" y="298"/>
      </stroke>
      <stroke>
        <point x="98" y="458"/>
        <point x="380" y="403"/>
      </stroke>
      <stroke>
        <point x="285" y="207"/>
        <point x="260" y="366"/>
        <point x="198" y="551"/>
        <point x="90" y="699"/>
      </stroke>
      <stroke>
        <point x="590" y="170"/>
        <point x="578" y="858"/>
      </stroke>
      <stroke>
        <point x="605" y="200"/>
        <point x="780" y="133"/>
        <point x="825" y="163"/>
        <point x="700" y="333"/>
        <point x="780" y="390"/>
        <point x="853" y="503"/>
        <point x="830" y="608"/>
        <point x="695" y="536"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9971;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="120"/>
        <point x="253" y="320"/>
        <point x="145" y="464"/>
        <point x="60" y="523"/>
      </stroke>
      <stroke>
        <point x="260" y="320"/>
        <point x="440" y="279"/>
        <point x="343" y="429"/>
      </stroke>
      <stroke>
        <point x="280" y="423"/>
        <point x="253" y="745"/>
        <point x="423" y="623"/>
      </stroke>
      <stroke>
        <point x="643" y="96"/>
        <point x="580" y="257"/>
        <point x="463" y="390"/>
      </stroke>
      <stroke>
        <point x="550" y="331"/>
        <point x="818" y="268"/>
        <point x="805" y="464"/>
        <point x="733" y="593"/>
        <point x="653" y="542"/>
      </stroke>
      <stroke>
        <point x="490" y="462"/>
        <point x="635" y="418"/>
        <point x="608" y="542"/>
      </stroke>
      <stroke>
        <point x="488" y="566"/>
        <point x="600" y="536"/>
      </stroke>
      <stroke>
        <point x="488" y="462"/>
        <point x="490" y="706"/>
        <point x="550" y="778"/>
        <point x="703" y="782"/>
        <point x="893" y="736"/>
        <point x="900" y="621"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F5C;</utf8>
    <strokes>
      <stroke>
        <point x="358" y="124"/>
        <point x="220" y="340"/>
        <point x="63" y="492"/>
      </stroke>
      <stroke>
        <point x="263" y="342"/>
        <point x="265" y="749"/>
      </stroke>
      <stroke>
        <point x="603" y="83"/>
        <point x="505" y="307"/>
        <point x="380" y="431"/>
      </stroke>
      <stroke>
        <point x="535" y="314"/>
        <point x="873" y="261"/>
      </stroke>
      <stroke>
        <point x="605" y="340"/>
        <point x="608" y="856"/>
      </stroke>
      <stroke>
        <point x="630" y="475"/>
        <point x="805" y="449"/>
      </stroke>
      <stroke>
        <point x="630" y="623"/>
        <point x="850" y="595"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x884C;</utf8>
    <strokes>
      <stroke>
        <point x="363" y="111"/>
        <point x="268" y="233"/>
        <point x="145" y="336"/>
      </stroke>
      <stroke>
        <point x="365" y="296"/>
        <point x="248" y="444"/>
        <point x="70" y="584"/>
      </stroke>
      <stroke>
        <point x="263" y="458"/>
        <point x="258" y="789"/>
      </stroke>
      <stroke>
        <point x="538" y="257"/>
        <point x="790" y="200"/>
      </stroke>
      <stroke>
        <point x="415" y="436"/>
        <point x="920" y="344"/>
      </stroke>
      <stroke>
        <point x="685" y="403"/>
        <point x="688" y="819"/>
        <point x="558" y="747"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5185;</utf8>
    <strokes>
      <stroke>
        <point x="258" y="316"/>
        <point x="225" y="736"/>
      </stroke>
      <stroke>
        <point x="280" y="329"/>
        <point x="740" y="270"/>
        <point x="755" y="791"/>
        <point x="630" y="754"/>
      </stroke>
      <stroke>
        <point x="503" y="115"/>
        <point x="470" y="370"/>
        <point x="410" y="523"/>
        <point x="305" y="595"/>
      </stroke>
      <stroke>
        <point x="490" y="434"/>
        <point x="655" y="566"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6C64;</utf8>
    <strokes>
      <stroke>
        <point x="233" y="148"/>
        <point x="358" y="242"/>
      </stroke>
      <stroke>
        <point x="178" y="327"/>
        <point x="268" y="407"/>
      </stroke>
      <stroke>
        <point x="183" y="763"/>
        <point x="333" y="486"/>
      </stroke>
      <stroke>
        <point x="445" y="192"/>
        <point x="680" y="176"/>
        <point x="485" y="416"/>
        <point x="830" y="390"/>
        <point x="803" y="606"/>
        <point x="688" y="800"/>
        <point x="665" y="765"/>
      </stroke>
      <stroke>
        <point x="538" y="444"/>
        <point x="475" y="549"/>
        <point x="383" y="643"/>
      </stroke>
      <stroke>
        <point x="703" y="425"/>
        <point x="600" y="610"/>
        <point x="448" y="765"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x597D;</utf8>
    <strokes>
      <stroke>
        <point x="75" y="444"/>
        <point x="433" y="373"/>
      </stroke>
      <stroke>
        <point x="325" y="144"/>
        <point x="213" y="540"/>
        <point x="428" y="695"/>
      </stroke>
      <stroke>
        <point x="418" y="336"/>
        <point x="368" y="519"/>
        <point x="273" y="654"/>
        <point x="133" y="732"/>
      </stroke>
      <stroke>
        <point x="495" y="270"/>
        <point x="750" y="192"/>
        <point x="788" y="235"/>
        <point x="645" y="342"/>
      </stroke>
      <stroke>
        <point x="625" y="340"/>
        <point x="678" y="447"/>
        <point x="695" y="638"/>
        <point x="635" y="791"/>
        <point x="540" y="739"/>
      </stroke>
      <stroke>
        <point x="458" y="495"/>
        <point x="928" y="436"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C11;</utf8>
    <strokes>
      <stroke>
        <point x="515" y="105"/>
        <point x="503" y="510"/>
        <point x="393" y="449"/>
      </stroke>
      <stroke>
        <point x="275" y="281"/>
        <point x="203" y="442"/>
      </stroke>
      <stroke>
        <point x="693" y="237"/>
        <point x="908" y="338"/>
      </stroke>
      <stroke>
        <point x="690" y="425"/>
        <point x="453" y="712"/>
        <point x="193" y="828"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BF1;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="142"/>
        <point x="355" y="237"/>
      </stroke>
      <stroke>
        <point x="68" y="434"/>
        <point x="295" y="359"/>
        <point x="243" y="691"/>
        <point x="388" y="580"/>
      </stroke>
      <stroke>
        <point x="695" y="126"/>
        <point x="575" y="187"/>
        <point x="453" y="216"/>
      </stroke>
      <stroke>
        <point x="403" y="325"/>
        <point x="823" y="275"/>
      </stroke>
      <stroke>
        <point x="603" y="198"/>
        <point x="588" y="458"/>
      </stroke>
      <stroke>
        <point x="575" y="316"/>
        <point x="475" y="401"/>
        <point x="373" y="471"/>
      </stroke>
      <stroke>
        <point x="613" y="312"/>
        <point x="735" y="401"/>
        <point x="893" y="442"/>
      </stroke>
      <stroke>
        <point x="415" y="534"/>
        <point x="695" y="475"/>
        <point x="640" y="610"/>
        <point x="768" y="593"/>
        <point x="795" y="623"/>
        <point x="713" y="795"/>
        <point x="600" y="763"/>
      </stroke>
      <stroke>
        <point x="538" y="525"/>
        <point x="470" y="669"/>
        <point x="313" y="802"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E3B;</utf8>
    <strokes>
      <stroke>
        <point x="440" y="109"/>
        <point x="575" y="200"/>
      </stroke>
      <stroke>
        <point x="283" y="355"/>
        <point x="713" y="294"/>
      </stroke>
      <stroke>
        <point x="300" y="549"/>
        <point x="665" y="508"/>
      </stroke>
      <stroke>
        <point x="500" y="342"/>
        <point x="500" y="725"/>
      </stroke>
      <stroke>
        <point x="143" y="767"/>
        <point x="905" y="710"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7CFB;</utf8>
    <strokes>
      <stroke>
        <point x="638" y="87"/>
        <point x="508" y="150"/>
        <point x="290" y="196"/>
      </stroke>
      <stroke>
        <point x="503" y="198"/>
        <point x="298" y="388"/>
        <point x="510" y="364"/>
      </stroke>
      <stroke>
        <point x="668" y="272"/>
        <point x="290" y="562"/>
        <point x="663" y="486"/>
      </stroke>
      <stroke>
        <point x="630" y="418"/>
        <point x="745" y="538"/>
      </stroke>
      <stroke>
        <point x="518" y="527"/>
        <point x="500" y="797"/>
        <point x="390" y="734"/>
      </stroke>
      <stroke>
        <point x="313" y="623"/>
        <point x="203" y="778"/>
      </stroke>
      <stroke>
        <point x="640" y="608"/>
        <point x="823" y="752"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53EA;</utf8>
    <strokes>
      <stroke>
        <point x="313" y="207"/>
        <point x="368" y="412"/>
      </stroke>
      <stroke>
        <point x="345" y="214"/>
        <point x="670" y="174"/>
        <point x="625" y="375"/>
      </stroke>
      <stroke>
        <point x="378" y="399"/>
        <point x="633" y="375"/>
      </stroke>
      <stroke>
        <point x="388" y="529"/>
        <point x="165" y="743"/>
      </stroke>
      <stroke>
        <point x="578" y="508"/>
        <point x="818" y="730"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x529B;</utf8>
    <strokes>
      <stroke>
        <point x="228" y="370"/>
        <point x="745" y="318"/>
        <point x="605" y="776"/>
        <point x="548" y="745"/>
      </stroke>
      <stroke>
        <point x="515" y="102"/>
        <point x="410" y="508"/>
        <point x="140" y="763"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x672C;</utf8>
    <strokes>
      <stroke>
        <point x="248" y="322"/>
        <point x="725" y="253"/>
      </stroke>
      <stroke>
        <point x="483" y="102"/>
        <point x="473" y="856"/>
      </stroke>
      <stroke>
        <point x="460" y="327"/>
        <point x="283" y="569"/>
        <point x="118" y="684"/>
      </stroke>
      <stroke>
        <point x="505" y="373"/>
        <point x="750" y="597"/>
        <point x="930" y="643"/>
      </stroke>
      <stroke>
        <point x="333" y="658"/>
        <point x="623" y="632"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9A6C;</utf8>
    <strokes>
      <stroke>
        <point x="300" y="207"/>
        <point x="618" y="144"/>
        <point x="568" y="447"/>
      </stroke>
      <stroke>
        <point x="360" y="259"/>
        <point x="343" y="512"/>
        <point x="805" y="451"/>
        <point x="683" y="830"/>
        <point x="548" y="739"/>
      </stroke>
      <stroke>
        <point x="145" y="667"/>
        <point x="643" y="603"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E8E;</utf8>
    <strokes>
      <stroke>
        <point x="330" y="168"/>
        <point x="708" y="133"/>
      </stroke>
      <stroke>
        <point x="113" y="399"/>
        <point x="905" y="331"/>
      </stroke>
      <stroke>
        <point x="500" y="179"/>
        <point x="493" y="810"/>
        <point x="470" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6316;</utf8>
    <strokes>
      <stroke>
        <point x="130" y="338"/>
        <point x="380" y="285"/>
      </stroke>
      <stroke>
        <point x="295" y="85"/>
        <point x="290" y="813"/>
        <point x="253" y="769"/>
      </stroke>
      <stroke>
        <point x="65" y="597"/>
        <point x="360" y="434"/>
      </stroke>
      <stroke>
        <point x="578" y="109"/>
        <point x="698" y="190"/>
      </stroke>
      <stroke>
        <point x="463" y="270"/>
        <point x="425" y="390"/>
      </stroke>
      <stroke>
        <point x="473" y="298"/>
        <point x="858" y="255"/>
        <point x="813" y="327"/>
      </stroke>
      <stroke>
        <point x="575" y="342"/>
        <point x="480" y="471"/>
      </stroke>
      <stroke>
        <point x="663" y="312"/>
        <point x="685" y="434"/>
        <point x="835" y="420"/>
      </stroke>
      <stroke>
        <point x="460" y="549"/>
        <point x="658" y="503"/>
        <point x="533" y="745"/>
        <point x="878" y="773"/>
        <point x="883" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x653E;</utf8>
    <strokes>
      <stroke>
        <point x="280" y="133"/>
        <point x="408" y="235"/>
      </stroke>
      <stroke>
        <point x="110" y="397"/>
        <point x="480" y="336"/>
      </stroke>
      <stroke>
        <point x="320" y="388"/>
        <point x="203" y="599"/>
        <point x="73" y="721"/>
      </stroke>
      <stroke>
        <point x="313" y="449"/>
        <point x="450" y="499"/>
        <point x="315" y="780"/>
        <point x="268" y="717"/>
      </stroke>
      <stroke>
        <point x="640" y="107"/>
        <point x="508" y="429"/>
      </stroke>
      <stroke>
        <point x="550" y="331"/>
        <point x="868" y="309"/>
      </stroke>
      <stroke>
        <point x="720" y="346"/>
        <point x="668" y="575"/>
        <point x="510" y="736"/>
      </stroke>
      <stroke>
        <point x="550" y="495"/>
        <point x="803" y="767"/>
        <point x="875" y="767"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x754C;</utf8>
    <strokes>
      <stroke>
        <point x="263" y="124"/>
        <point x="333" y="355"/>
      </stroke>
      <stroke>
        <point x="280" y="148"/>
        <point x="698" y="100"/>
        <point x="623" y="357"/>
      </stroke>
      <stroke>
        <point x="368" y="244"/>
        <point x="588" y="205"/>
      </stroke>
      <stroke>
        <point x="468" y="135"/>
        <point x="470" y="309"/>
      </stroke>
      <stroke>
        <point x="333" y="344"/>
        <point x="610" y="314"/>
      </stroke>
      <stroke>
        <point x="413" y="357"/>
        <point x="278" y="525"/>
        <point x="63" y="641"/>
      </stroke>
      <stroke>
        <point x="518" y="331"/>
        <point x="720" y="486"/>
        <point x="960" y="538"/>
      </stroke>
      <stroke>
        <point x="403" y="514"/>
        <point x="365" y="667"/>
        <point x="248" y="789"/>
      </stroke>
      <stroke>
        <point x="578" y="490"/>
        <point x="583" y="867"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6B63;</utf8>
    <strokes>
      <stroke>
        <point x="298" y="242"/>
        <point x="723" y="166"/>
      </stroke>
      <stroke>
        <point x="490" y="244"/>
        <point x="490" y="691"/>
      </stroke>
      <stroke>
        <point x="508" y="440"/>
        <point x="743" y="397"/>
      </stroke>
      <stroke>
        <point x="270" y="418"/>
        <point x="303" y="706"/>
      </stroke>
      <stroke>
        <point x="90" y="754"/>
        <point x="878" y="671"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7B2C;</utf8>
    <strokes>
      <stroke>
        <point x="348" y="78"/>
        <point x="288" y="179"/>
        <point x="183" y="296"/>
      </stroke>
      <stroke>
        <point x="318" y="168"/>
        <point x="515" y="142"/>
      </stroke>
      <stroke>
        <point x="345" y="209"/>
        <point x="410" y="272"/>
      </stroke>
      <stroke>
        <point x="633" y="57"/>
        <point x="588" y="161"/>
        <point x="498" y="246"/>
      </stroke>
      <stroke>
        <point x="625" y="146"/>
        <point x="828" y="118"/>
      </stroke>
      <stroke>
        <point x="628" y="187"/>
        <point x="718" y="248"/>
      </stroke>
      <stroke>
        <point x="305" y="336"/>
        <point x="670" y="283"/>
        <point x="628" y="390"/>
      </stroke>
      <stroke>
        <point x="293" y="442"/>
        <point x="633" y="388"/>
      </stroke>
      <stroke>
        <point x="290" y="429"/>
        <point x="255" y="556"/>
        <point x="813" y="481"/>
        <point x="730" y="719"/>
        <point x="638" y="638"/>
      </stroke>
      <stroke>
        <point x="478" y="325"/>
        <point x="480" y="878"/>
      </stroke>
      <stroke>
        <point x="458" y="542"/>
        <point x="270" y="717"/>
        <point x="145" y="780"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C71;</utf8>
    <strokes>
      <stroke>
        <point x="218" y="464"/>
        <point x="223" y="702"/>
        <point x="773" y="630"/>
      </stroke>
      <stroke>
        <point x="825" y="405"/>
        <point x="765" y="771"/>
      </stroke>
      <stroke>
        <point x="503" y="161"/>
        <point x="500" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8DEF;</utf8>
    <strokes>
      <stroke>
        <point x="183" y="196"/>
        <point x="210" y="373"/>
      </stroke>
      <stroke>
        <point x="193" y="220"/>
        <point x="375" y="181"/>
        <point x="340" y="314"/>
      </stroke>
      <stroke>
        <point x="213" y="351"/>
        <point x="365" y="314"/>
      </stroke>
      <stroke>
        <point x="283" y="349"/>
        <point x="293" y="608"/>
      </stroke>
      <stroke>
        <point x="300" y="462"/>
        <point x="410" y="444"/>
      </stroke>
      <stroke>
        <point x="150" y="451"/>
        <point x="165" y="658"/>
      </stroke>
      <stroke>
        <point x="90" y="706"/>
        <point x="385" y="573"/>
      </stroke>
      <stroke>
        <point x="588" y="102"/>
        <point x="503" y="272"/>
        <point x="415" y="390"/>
      </stroke>
      <stroke>
        <point x="545" y="255"/>
        <point x="733" y="227"/>
        <point x="635" y="397"/>
        <point x="488" y="542"/>
        <point x="348" y="645"/>
      </stroke>
      <stroke>
        <point x="483" y="338"/>
        <point x="778" y="549"/>
        <point x="958" y="566"/>
      </stroke>
      <stroke>
        <point x="460" y="619"/>
        <point x="503" y="834"/>
      </stroke>
      <stroke>
        <point x="475" y="643"/>
        <point x="730" y="595"/>
        <point x="705" y="749"/>
      </stroke>
      <stroke>
        <point x="490" y="784"/>
        <point x="708" y="758"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E49;</utf8>
    <strokes>
      <stroke>
        <point x="268" y="412"/>
        <point x="635" y="754"/>
        <point x="835" y="771"/>
      </stroke>
      <stroke>
        <point x="600" y="248"/>
        <point x="543" y="542"/>
        <point x="385" y="680"/>
        <point x="170" y="760"/>
      </stroke>
      <stroke>
        <point x="325" y="251"/>
        <point x="455" y="333"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5FC3;</utf8>
    <strokes>
      <stroke>
        <point x="183" y="386"/>
        <point x="123" y="621"/>
      </stroke>
      <stroke>
        <point x="308" y="414"/>
        <point x="388" y="584"/>
        <point x="545" y="660"/>
        <point x="738" y="649"/>
        <point x="780" y="606"/>
        <point x="683" y="501"/>
      </stroke>
      <stroke>
        <point x="403" y="251"/>
        <point x="525" y="375"/>
      </stroke>
      <stroke>
        <point x="728" y="277"/>
        <point x="903" y="412"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5BF9;</utf8>
    <strokes>
      <stroke>
        <point x="195" y="322"/>
        <point x="418" y="277"/>
        <point x="348" y="466"/>
        <point x="220" y="601"/>
        <point x="90" y="667"/>
      </stroke>
      <stroke>
        <point x="193" y="390"/>
        <point x="425" y="603"/>
      </stroke>
      <stroke>
        <point x="483" y="370"/>
        <point x="895" y="314"/>
      </stroke>
      <stroke>
        <point x="728" y="126"/>
        <point x="723" y="758"/>
        <point x="603" y="715"/>
      </stroke>
      <stroke>
        <point x="480" y="455"/>
        <point x="593" y="562"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F20;</utf8>
    <strokes>
      <stroke>
        <point x="363" y="135"/>
        <point x="218" y="386"/>
        <point x="78" y="540"/>
      </stroke>
      <stroke>
        <point x="245" y="397"/>
        <point x="255" y="780"/>
      </stroke>
      <stroke>
        <point x="473" y="298"/>
        <point x="738" y="259"/>
      </stroke>
      <stroke>
        <point x="378" y="460"/>
        <point x="873" y="403"/>
      </stroke>
      <stroke>
        <point x="625" y="111"/>
        <point x="535" y="560"/>
        <point x="755" y="536"/>
        <point x="660" y="715"/>
      </stroke>
      <stroke>
        <point x="520" y="671"/>
        <point x="695" y="830"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4ECE;</utf8>
    <strokes>
      <stroke>
        <point x="320" y="244"/>
        <point x="238" y="612"/>
        <point x="85" y="763"/>
      </stroke>
      <stroke>
        <point x="298" y="534"/>
        <point x="450" y="649"/>
      </stroke>
      <stroke>
        <point x="645" y="194"/>
        <point x="553" y="625"/>
        <point x="375" y="784"/>
      </stroke>
      <stroke>
        <point x="615" y="527"/>
        <point x="770" y="712"/>
        <point x="920" y="765"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7531;</utf8>
    <strokes>
      <stroke>
        <point x="220" y="370"/>
        <point x="283" y="756"/>
      </stroke>
      <stroke>
        <point x="233" y="397"/>
        <point x="780" y="325"/>
        <point x="698" y="776"/>
      </stroke>
      <stroke>
        <point x="358" y="551"/>
        <point x="628" y="521"/>
      </stroke>
      <stroke>
        <point x="480" y="122"/>
        <point x="468" y="688"/>
      </stroke>
      <stroke>
        <point x="293" y="719"/>
        <point x="690" y="697"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x540C;</utf8>
    <strokes>
      <stroke>
        <point x="253" y="183"/>
        <point x="220" y="749"/>
      </stroke>
      <stroke>
        <point x="268" y="187"/>
        <point x="735" y="131"/>
        <point x="765" y="821"/>
        <point x="705" y="763"/>
      </stroke>
      <stroke>
        <point x="368" y="314"/>
        <point x="610" y="283"/>
      </stroke>
      <stroke>
        <point x="363" y="425"/>
        <point x="410" y="580"/>
      </stroke>
      <stroke>
        <point x="378" y="438"/>
        <point x="585" y="412"/>
        <point x="555" y="547"/>
      </stroke>
      <stroke>
        <point x="423" y="560"/>
        <point x="563" y="545"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5DE5;</utf8>
    <strokes>
      <stroke>
        <point x="300" y="288"/>
        <point x="750" y="214"/>
      </stroke>
      <stroke>
        <point x="503" y="285"/>
        <point x="480" y="630"/>
      </stroke>
      <stroke>
        <point x="128" y="697"/>
        <point x="895" y="632"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9AD8;</utf8>
    <strokes>
      <stroke>
        <point x="425" y="70"/>
        <point x="525" y="155"/>
      </stroke>
      <stroke>
        <point x="215" y="240"/>
        <point x="780" y="179"/>
      </stroke>
      <stroke>
        <point x="370" y="298"/>
        <point x="398" y="420"/>
      </stroke>
      <stroke>
        <point x="385" y="320"/>
        <point x="585" y="279"/>
        <point x="575" y="375"/>
      </stroke>
      <stroke>
        <point x="405" y="399"/>
        <point x="563" y="377"/>
      </stroke>
      <stroke>
        <point x="230" y="499"/>
        <point x="200" y="819"/>
      </stroke>
      <stroke>
        <point x="243" y="519"/>
        <point x="810" y="455"/>
        <point x="763" y="832"/>
        <point x="638" y="765"/>
      </stroke>
      <stroke>
        <point x="355" y="577"/>
        <point x="400" y="730"/>
      </stroke>
      <stroke>
        <point x="373" y="595"/>
        <point x="595" y="560"/>
        <point x="563" y="675"/>
      </stroke>
      <stroke>
        <point x="398" y="691"/>
        <point x="550" y="671"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E1C;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="322"/>
        <point x="788" y="251"/>
      </stroke>
      <stroke>
        <point x="495" y="107"/>
        <point x="285" y="553"/>
        <point x="720" y="501"/>
      </stroke>
      <stroke>
        <point x="513" y="403"/>
        <point x="493" y="824"/>
        <point x="405" y="752"/>
      </stroke>
      <stroke>
        <point x="298" y="636"/>
        <point x="208" y="767"/>
      </stroke>
      <stroke>
        <point x="643" y="601"/>
        <point x="825" y="758"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6CF0;</utf8>
    <strokes>
      <stroke>
        <point x="293" y="205"/>
        <point x="685" y="150"/>
      </stroke>
      <stroke>
        <point x="320" y="312"/>
        <point x="645" y="264"/>
      </stroke>
      <stroke>
        <point x="203" y="427"/>
        <point x="768" y="357"/>
      </stroke>
      <stroke>
        <point x="485" y="61"/>
        <point x="443" y="288"/>
        <point x="350" y="492"/>
        <point x="225" y="610"/>
        <point x="73" y="686"/>
      </stroke>
      <stroke>
        <point x="540" y="388"/>
        <point x="720" y="540"/>
        <point x="953" y="608"/>
      </stroke>
      <stroke>
        <point x="465" y="514"/>
        <point x="465" y="847"/>
        <point x="355" y="786"/>
      </stroke>
      <stroke>
        <point x="305" y="586"/>
        <point x="390" y="647"/>
      </stroke>
      <stroke>
        <point x="233" y="776"/>
        <point x="393" y="691"/>
      </stroke>
      <stroke>
        <point x="643" y="553"/>
        <point x="535" y="638"/>
      </stroke>
      <stroke>
        <point x="535" y="680"/>
        <point x="728" y="806"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8FC7;</utf8>
    <strokes>
      <stroke>
        <point x="213" y="144"/>
        <point x="325" y="235"/>
      </stroke>
      <stroke>
        <point x="130" y="425"/>
        <point x="270" y="375"/>
        <point x="318" y="397"/>
        <point x="255" y="508"/>
        <point x="298" y="573"/>
        <point x="298" y="649"/>
      </stroke>
      <stroke>
        <point x="133" y="712"/>
        <point x="293" y="671"/>
        <point x="550" y="747"/>
        <point x="788" y="791"/>
        <point x="898" y="756"/>
      </stroke>
      <stroke>
        <point x="408" y="364"/>
        <point x="850" y="294"/>
      </stroke>
      <stroke>
        <point x="668" y="133"/>
        <point x="670" y="660"/>
        <point x="515" y="606"/>
      </stroke>
      <stroke>
        <point x="438" y="431"/>
        <point x="525" y="514"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7C97;</utf8>
    <strokes>
      <stroke>
        <point x="83" y="495"/>
        <point x="483" y="418"/>
      </stroke>
      <stroke>
        <point x="335" y="107"/>
        <point x="295" y="837"/>
      </stroke>
      <stroke>
        <point x="170" y="268"/>
        <point x="238" y="381"/>
      </stroke>
      <stroke>
        <point x="475" y="246"/>
        <point x="395" y="346"/>
      </stroke>
      <stroke>
        <point x="305" y="471"/>
        <point x="195" y="599"/>
        <point x="70" y="717"/>
      </stroke>
      <stroke>
        <point x="335" y="516"/>
        <point x="435" y="593"/>
      </stroke>
      <stroke>
        <point x="573" y="248"/>
        <point x="560" y="715"/>
      </stroke>
      <stroke>
        <point x="583" y="259"/>
        <point x="788" y="220"/>
        <point x="768" y="691"/>
      </stroke>
      <stroke>
        <point x="593" y="410"/>
        <point x="700" y="392"/>
      </stroke>
      <stroke>
        <point x="583" y="551"/>
        <point x="705" y="532"/>
      </stroke>
      <stroke>
        <point x="423" y="739"/>
        <point x="923" y="691"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x901A;</utf8>
    <strokes>
      <stroke>
        <point x="185" y="157"/>
        <point x="290" y="255"/>
      </stroke>
      <stroke>
        <point x="95" y="434"/>
        <point x="255" y="388"/>
        <point x="273" y="423"/>
        <point x="215" y="516"/>
        <point x="270" y="590"/>
        <point x="255" y="662"/>
      </stroke>
      <stroke>
        <point x="110" y="717"/>
        <point x="250" y="680"/>
        <point x="610" y="778"/>
        <point x="925" y="765"/>
      </stroke>
      <stroke>
        <point x="450" y="170"/>
        <point x="693" y="111"/>
        <point x="723" y="146"/>
        <point x="613" y="233"/>
      </stroke>
      <stroke>
        <point x="530" y="216"/>
        <point x="613" y="277"/>
      </stroke>
      <stroke>
        <point x="443" y="318"/>
        <point x="415" y="645"/>
      </stroke>
      <stroke>
        <point x="455" y="346"/>
        <point x="743" y="290"/>
        <point x="765" y="675"/>
        <point x="653" y="638"/>
      </stroke>
      <stroke>
        <point x="495" y="442"/>
        <point x="683" y="405"/>
      </stroke>
      <stroke>
        <point x="495" y="532"/>
        <point x="688" y="497"/>
      </stroke>
      <stroke>
        <point x="588" y="336"/>
        <point x="583" y="641"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x957F;</utf8>
    <strokes>
      <stroke>
        <point x="163" y="516"/>
        <point x="843" y="429"/>
      </stroke>
      <stroke>
        <point x="383" y="157"/>
        <point x="365" y="797"/>
        <point x="528" y="649"/>
      </stroke>
      <stroke>
        <point x="655" y="179"/>
        <point x="558" y="303"/>
        <point x="433" y="388"/>
      </stroke>
      <stroke>
        <point x="458" y="484"/>
        <point x="680" y="680"/>
        <point x="928" y="736"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x559D;</utf8>
    <strokes>
      <stroke>
        <point x="125" y="320"/>
        <point x="168" y="492"/>
      </stroke>
      <stroke>
        <point x="138" y="329"/>
        <point x="295" y="312"/>
        <point x="283" y="449"/>
      </stroke>
      <stroke>
        <point x="173" y="468"/>
        <point x="288" y="458"/>
      </stroke>
      <stroke>
        <point x="440" y="148"/>
        <point x="503" y="329"/>
      </stroke>
      <stroke>
        <point x="470" y="148"/>
        <point x="743" y="124"/>
        <point x="703" y="320"/>
      </stroke>
      <stroke>
        <point x="495" y="240"/>
        <point x="650" y="222"/>
      </stroke>
      <stroke>
        <point x="515" y="318"/>
        <point x="700" y="305"/>
      </stroke>
      <stroke>
        <point x="538" y="370"/>
        <point x="420" y="462"/>
      </stroke>
      <stroke>
        <point x="485" y="447"/>
        <point x="823" y="429"/>
        <point x="758" y="817"/>
        <point x="695" y="791"/>
      </stroke>
      <stroke>
        <point x="593" y="475"/>
        <point x="503" y="608"/>
      </stroke>
      <stroke>
        <point x="580" y="542"/>
        <point x="708" y="577"/>
      </stroke>
      <stroke>
        <point x="423" y="505"/>
        <point x="390" y="702"/>
        <point x="715" y="680"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8FD8;</utf8>
    <strokes>
      <stroke>
        <point x="220" y="139"/>
        <point x="330" y="227"/>
      </stroke>
      <stroke>
        <point x="110" y="429"/>
        <point x="270" y="373"/>
        <point x="298" y="399"/>
        <point x="248" y="495"/>
        <point x="293" y="575"/>
        <point x="275" y="662"/>
      </stroke>
      <stroke>
        <point x="113" y="715"/>
        <point x="270" y="660"/>
        <point x="458" y="710"/>
        <point x="700" y="800"/>
        <point x="900" y="760"/>
      </stroke>
      <stroke>
        <point x="418" y="272"/>
        <point x="800" y="207"/>
      </stroke>
      <stroke>
        <point x="633" y="272"/>
        <point x="498" y="460"/>
        <point x="353" y="584"/>
      </stroke>
      <stroke>
        <point x="573" y="373"/>
        <point x="578" y="691"/>
      </stroke>
      <stroke>
        <point x="668" y="431"/>
        <point x="828" y="549"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E24;</utf8>
    <strokes>
      <stroke>
        <point x="278" y="233"/>
        <point x="718" y="179"/>
      </stroke>
      <stroke>
        <point x="205" y="412"/>
        <point x="198" y="749"/>
      </stroke>
      <stroke>
        <point x="230" y="416"/>
        <point x="788" y="366"/>
        <point x="758" y="747"/>
        <point x="695" y="730"/>
      </stroke>
      <stroke>
        <point x="383" y="255"/>
        <point x="358" y="468"/>
        <point x="275" y="588"/>
      </stroke>
      <stroke>
        <point x="355" y="492"/>
        <point x="445" y="566"/>
      </stroke>
      <stroke>
        <point x="560" y="224"/>
        <point x="525" y="497"/>
        <point x="443" y="643"/>
      </stroke>
      <stroke>
        <point x="548" y="492"/>
        <point x="680" y="597"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x89C1;</utf8>
    <strokes>
      <stroke>
        <point x="335" y="176"/>
        <point x="318" y="527"/>
      </stroke>
      <stroke>
        <point x="345" y="194"/>
        <point x="640" y="146"/>
        <point x="648" y="540"/>
      </stroke>
      <stroke>
        <point x="478" y="266"/>
        <point x="453" y="529"/>
        <point x="355" y="706"/>
        <point x="140" y="819"/>
      </stroke>
      <stroke>
        <point x="540" y="492"/>
        <point x="535" y="741"/>
        <point x="583" y="795"/>
        <point x="760" y="797"/>
        <point x="900" y="758"/>
        <point x="893" y="610"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5916;</utf8>
    <strokes>
      <stroke>
        <point x="380" y="166"/>
        <point x="263" y="329"/>
        <point x="145" y="425"/>
      </stroke>
      <stroke>
        <point x="325" y="301"/>
        <point x="495" y="270"/>
        <point x="388" y="471"/>
        <point x="253" y="625"/>
        <point x="123" y="708"/>
      </stroke>
      <stroke>
        <point x="228" y="405"/>
        <point x="325" y="479"/>
      </stroke>
      <stroke>
        <point x="635" y="100"/>
        <point x="630" y="856"/>
      </stroke>
      <stroke>
        <point x="660" y="327"/>
        <point x="925" y="444"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x624B;</utf8>
    <strokes>
      <stroke>
        <point x="633" y="100"/>
        <point x="478" y="172"/>
        <point x="305" y="214"/>
      </stroke>
      <stroke>
        <point x="325" y="344"/>
        <point x="683" y="279"/>
      </stroke>
      <stroke>
        <point x="135" y="525"/>
        <point x="875" y="423"/>
      </stroke>
      <stroke>
        <point x="485" y="192"/>
        <point x="525" y="392"/>
        <point x="535" y="671"/>
        <point x="485" y="828"/>
        <point x="360" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5373;</utf8>
    <strokes>
      <stroke>
        <point x="220" y="196"/>
        <point x="438" y="155"/>
        <point x="408" y="397"/>
      </stroke>
      <stroke>
        <point x="238" y="307"/>
        <point x="358" y="281"/>
      </stroke>
      <stroke>
        <point x="230" y="414"/>
        <point x="393" y="386"/>
      </stroke>
      <stroke>
        <point x="203" y="181"/>
        <point x="185" y="654"/>
        <point x="383" y="532"/>
      </stroke>
      <stroke>
        <point x="348" y="473"/>
        <point x="473" y="590"/>
      </stroke>
      <stroke>
        <point x="638" y="279"/>
        <point x="848" y="240"/>
        <point x="818" y="438"/>
        <point x="775" y="529"/>
        <point x="695" y="488"/>
      </stroke>
      <stroke>
        <point x="593" y="261"/>
        <point x="588" y="863"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x524D;</utf8>
    <strokes>
      <stroke>
        <point x="365" y="109"/>
        <point x="453" y="207"/>
      </stroke>
      <stroke>
        <point x="698" y="70"/>
        <point x="590" y="205"/>
      </stroke>
      <stroke>
        <point x="113" y="288"/>
        <point x="925" y="237"/>
      </stroke>
      <stroke>
        <point x="275" y="394"/>
        <point x="235" y="734"/>
      </stroke>
      <stroke>
        <point x="295" y="397"/>
        <point x="473" y="370"/>
        <point x="458" y="767"/>
        <point x="405" y="734"/>
      </stroke>
      <stroke>
        <point x="273" y="503"/>
        <point x="415" y="486"/>
      </stroke>
      <stroke>
        <point x="268" y="586"/>
        <point x="403" y="580"/>
      </stroke>
      <stroke>
        <point x="593" y="392"/>
        <point x="598" y="623"/>
      </stroke>
      <stroke>
        <point x="740" y="320"/>
        <point x="730" y="810"/>
        <point x="645" y="745"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EE3;</utf8>
    <strokes>
      <stroke>
        <point x="370" y="179"/>
        <point x="240" y="383"/>
        <point x="100" y="529"/>
      </stroke>
      <stroke>
        <point x="303" y="370"/>
        <point x="293" y="769"/>
      </stroke>
      <stroke>
        <point x="415" y="442"/>
        <point x="805" y="320"/>
      </stroke>
      <stroke>
        <point x="510" y="98"/>
        <point x="653" y="564"/>
        <point x="868" y="780"/>
        <point x="903" y="651"/>
      </stroke>
      <stroke>
        <point x="703" y="157"/>
        <point x="803" y="233"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x513F;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="257"/>
        <point x="305" y="569"/>
        <point x="223" y="710"/>
        <point x="120" y="776"/>
      </stroke>
      <stroke>
        <point x="565" y="192"/>
        <point x="540" y="669"/>
        <point x="665" y="782"/>
        <point x="890" y="756"/>
        <point x="893" y="610"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EA7;</utf8>
    <strokes>
      <stroke>
        <point x="440" y="89"/>
        <point x="530" y="166"/>
      </stroke>
      <stroke>
        <point x="303" y="251"/>
        <point x="730" y="209"/>
      </stroke>
      <stroke>
        <point x="368" y="296"/>
        <point x="425" y="373"/>
      </stroke>
      <stroke>
        <point x="625" y="251"/>
        <point x="548" y="405"/>
      </stroke>
      <stroke>
        <point x="258" y="442"/>
        <point x="758" y="388"/>
      </stroke>
      <stroke>
        <point x="265" y="449"/>
        <point x="200" y="719"/>
        <point x="108" y="815"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5B69;</utf8>
    <strokes>
      <stroke>
        <point x="155" y="261"/>
        <point x="393" y="192"/>
        <point x="438" y="227"/>
        <point x="310" y="346"/>
      </stroke>
      <stroke>
        <point x="270" y="340"/>
        <point x="328" y="436"/>
        <point x="350" y="597"/>
        <point x="298" y="765"/>
        <point x="213" y="723"/>
      </stroke>
      <stroke>
        <point x="103" y="595"/>
        <point x="418" y="401"/>
      </stroke>
      <stroke>
        <point x="600" y="102"/>
        <point x="708" y="205"/>
      </stroke>
      <stroke>
        <point x="465" y="325"/>
        <point x="875" y="240"/>
      </stroke>
      <stroke>
        <point x="620" y="316"/>
        <point x="488" y="495"/>
        <point x="648" y="479"/>
      </stroke>
      <stroke>
        <point x="768" y="364"/>
        <point x="630" y="540"/>
        <point x="505" y="636"/>
        <point x="418" y="682"/>
      </stroke>
      <stroke>
        <point x="805" y="523"/>
        <point x="708" y="634"/>
        <point x="510" y="760"/>
      </stroke>
      <stroke>
        <point x="713" y="671"/>
        <point x="875" y="797"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5168;</utf8>
    <strokes>
      <stroke>
        <point x="485" y="137"/>
        <point x="320" y="379"/>
        <point x="115" y="542"/>
      </stroke>
      <stroke>
        <point x="480" y="205"/>
        <point x="700" y="405"/>
        <point x="893" y="451"/>
      </stroke>
      <stroke>
        <point x="338" y="497"/>
        <point x="615" y="444"/>
      </stroke>
      <stroke>
        <point x="353" y="632"/>
        <point x="628" y="593"/>
      </stroke>
      <stroke>
        <point x="208" y="808"/>
        <point x="778" y="752"/>
      </stroke>
      <stroke>
        <point x="475" y="497"/>
        <point x="468" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x56E0;</utf8>
    <strokes>
      <stroke>
        <point x="240" y="187"/>
        <point x="228" y="776"/>
      </stroke>
      <stroke>
        <point x="260" y="205"/>
        <point x="765" y="139"/>
        <point x="780" y="769"/>
      </stroke>
      <stroke>
        <point x="345" y="401"/>
        <point x="648" y="344"/>
      </stroke>
      <stroke>
        <point x="495" y="248"/>
        <point x="460" y="460"/>
        <point x="388" y="569"/>
        <point x="308" y="617"/>
      </stroke>
      <stroke>
        <point x="520" y="471"/>
        <point x="660" y="588"/>
      </stroke>
      <stroke>
        <point x="245" y="730"/>
        <point x="695" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8258;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="105"/>
        <point x="225" y="277"/>
      </stroke>
      <stroke>
        <point x="215" y="270"/>
        <point x="210" y="516"/>
        <point x="160" y="684"/>
        <point x="80" y="795"/>
      </stroke>
      <stroke>
        <point x="218" y="301"/>
        <point x="343" y="255"/>
        <point x="350" y="810"/>
        <point x="243" y="765"/>
      </stroke>
      <stroke>
        <point x="53" y="525"/>
        <point x="430" y="436"/>
      </stroke>
      <stroke>
        <point x="260" y="357"/>
        <point x="308" y="416"/>
      </stroke>
      <stroke>
        <point x="240" y="542"/>
        <point x="295" y="619"/>
      </stroke>
      <stroke>
        <point x="563" y="227"/>
        <point x="448" y="318"/>
      </stroke>
      <stroke>
        <point x="453" y="305"/>
        <point x="500" y="492"/>
      </stroke>
      <stroke>
        <point x="493" y="379"/>
        <point x="575" y="359"/>
      </stroke>
      <stroke>
        <point x="710" y="257"/>
        <point x="840" y="240"/>
        <point x="778" y="475"/>
      </stroke>
      <stroke>
        <point x="688" y="346"/>
        <point x="793" y="331"/>
      </stroke>
      <stroke>
        <point x="520" y="473"/>
        <point x="775" y="438"/>
      </stroke>
      <stroke>
        <point x="630" y="92"/>
        <point x="633" y="523"/>
      </stroke>
      <stroke>
        <point x="495" y="577"/>
        <point x="710" y="538"/>
        <point x="670" y="678"/>
        <point x="538" y="765"/>
        <point x="415" y="791"/>
      </stroke>
      <stroke>
        <point x="508" y="614"/>
        <point x="755" y="795"/>
        <point x="973" y="808"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5173;</utf8>
    <strokes>
      <stroke>
        <point x="333" y="163"/>
        <point x="425" y="244"/>
      </stroke>
      <stroke>
        <point x="695" y="129"/>
        <point x="540" y="251"/>
      </stroke>
      <stroke>
        <point x="318" y="366"/>
        <point x="713" y="305"/>
      </stroke>
      <stroke>
        <point x="185" y="549"/>
        <point x="833" y="488"/>
      </stroke>
      <stroke>
        <point x="483" y="373"/>
        <point x="423" y="632"/>
        <point x="325" y="725"/>
        <point x="218" y="765"/>
      </stroke>
      <stroke>
        <point x="510" y="542"/>
        <point x="698" y="745"/>
        <point x="833" y="767"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6C14;</utf8>
    <strokes>
      <stroke>
        <point x="355" y="102"/>
        <point x="270" y="231"/>
        <point x="128" y="357"/>
      </stroke>
      <stroke>
        <point x="310" y="218"/>
        <point x="640" y="166"/>
      </stroke>
      <stroke>
        <point x="333" y="353"/>
        <point x="600" y="290"/>
      </stroke>
      <stroke>
        <point x="210" y="490"/>
        <point x="615" y="394"/>
        <point x="605" y="577"/>
        <point x="653" y="730"/>
        <point x="820" y="815"/>
        <point x="898" y="795"/>
        <point x="908" y="660"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7F57;</utf8>
    <strokes>
      <stroke>
        <point x="245" y="176"/>
        <point x="313" y="362"/>
      </stroke>
      <stroke>
        <point x="263" y="194"/>
        <point x="750" y="137"/>
        <point x="690" y="327"/>
      </stroke>
      <stroke>
        <point x="410" y="190"/>
        <point x="450" y="307"/>
      </stroke>
      <stroke>
        <point x="595" y="168"/>
        <point x="558" y="294"/>
      </stroke>
      <stroke>
        <point x="308" y="322"/>
        <point x="685" y="296"/>
      </stroke>
      <stroke>
        <point x="463" y="346"/>
        <point x="348" y="479"/>
        <point x="230" y="566"/>
      </stroke>
      <stroke>
        <point x="413" y="438"/>
        <point x="668" y="399"/>
        <point x="603" y="556"/>
        <point x="450" y="704"/>
        <point x="213" y="817"/>
      </stroke>
      <stroke>
        <point x="343" y="497"/>
        <point x="475" y="619"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BDD;</utf8>
    <strokes>
      <stroke>
        <point x="260" y="122"/>
        <point x="398" y="227"/>
      </stroke>
      <stroke>
        <point x="88" y="434"/>
        <point x="295" y="357"/>
        <point x="263" y="699"/>
        <point x="415" y="584"/>
      </stroke>
      <stroke>
        <point x="723" y="163"/>
        <point x="575" y="257"/>
        <point x="455" y="303"/>
      </stroke>
      <stroke>
        <point x="403" y="455"/>
        <point x="890" y="381"/>
      </stroke>
      <stroke>
        <point x="623" y="272"/>
        <point x="598" y="560"/>
      </stroke>
      <stroke>
        <point x="478" y="577"/>
        <point x="523" y="786"/>
      </stroke>
      <stroke>
        <point x="495" y="599"/>
        <point x="770" y="553"/>
        <point x="735" y="702"/>
      </stroke>
      <stroke>
        <point x="525" y="734"/>
        <point x="748" y="699"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53E3;</utf8>
    <strokes>
      <stroke>
        <point x="283" y="305"/>
        <point x="338" y="636"/>
      </stroke>
      <stroke>
        <point x="303" y="318"/>
        <point x="748" y="283"/>
        <point x="683" y="586"/>
      </stroke>
      <stroke>
        <point x="333" y="619"/>
        <point x="685" y="586"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5DF2;</utf8>
    <strokes>
      <stroke>
        <point x="295" y="209"/>
        <point x="598" y="159"/>
        <point x="550" y="351"/>
      </stroke>
      <stroke>
        <point x="288" y="410"/>
        <point x="570" y="359"/>
      </stroke>
      <stroke>
        <point x="268" y="296"/>
        <point x="238" y="519"/>
        <point x="278" y="680"/>
        <point x="493" y="752"/>
        <point x="770" y="725"/>
        <point x="873" y="673"/>
        <point x="868" y="547"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F53;</utf8>
    <strokes>
      <stroke>
        <point x="495" y="148"/>
        <point x="490" y="418"/>
      </stroke>
      <stroke>
        <point x="260" y="257"/>
        <point x="363" y="344"/>
      </stroke>
      <stroke>
        <point x="738" y="183"/>
        <point x="575" y="322"/>
      </stroke>
      <stroke>
        <point x="288" y="458"/>
        <point x="733" y="418"/>
        <point x="655" y="719"/>
      </stroke>
      <stroke>
        <point x="258" y="601"/>
        <point x="610" y="569"/>
      </stroke>
      <stroke>
        <point x="265" y="756"/>
        <point x="705" y="723"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x628A;</utf8>
    <strokes>
      <stroke>
        <point x="140" y="364"/>
        <point x="388" y="303"/>
      </stroke>
      <stroke>
        <point x="300" y="126"/>
        <point x="300" y="784"/>
        <point x="205" y="732"/>
      </stroke>
      <stroke>
        <point x="93" y="634"/>
        <point x="390" y="429"/>
      </stroke>
      <stroke>
        <point x="480" y="342"/>
        <point x="775" y="290"/>
        <point x="745" y="449"/>
      </stroke>
      <stroke>
        <point x="610" y="349"/>
        <point x="610" y="486"/>
      </stroke>
      <stroke>
        <point x="498" y="514"/>
        <point x="755" y="462"/>
      </stroke>
      <stroke>
        <point x="470" y="351"/>
        <point x="475" y="660"/>
        <point x="618" y="756"/>
        <point x="913" y="706"/>
        <point x="908" y="610"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x751A;</utf8>
    <strokes>
      <stroke>
        <point x="258" y="268"/>
        <point x="753" y="200"/>
      </stroke>
      <stroke>
        <point x="403" y="131"/>
        <point x="400" y="521"/>
      </stroke>
      <stroke>
        <point x="623" y="70"/>
        <point x="605" y="497"/>
      </stroke>
      <stroke>
        <point x="420" y="357"/>
        <point x="533" y="331"/>
      </stroke>
      <stroke>
        <point x="415" y="434"/>
        <point x="548" y="425"/>
      </stroke>
      <stroke>
        <point x="148" y="586"/>
        <point x="910" y="479"/>
      </stroke>
      <stroke>
        <point x="318" y="575"/>
        <point x="290" y="808"/>
        <point x="798" y="756"/>
      </stroke>
      <stroke>
        <point x="478" y="577"/>
        <point x="435" y="654"/>
        <point x="370" y="715"/>
      </stroke>
      <stroke>
        <point x="585" y="534"/>
        <point x="588" y="636"/>
        <point x="618" y="673"/>
        <point x="695" y="669"/>
        <point x="740" y="645"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6837;</utf8>
    <strokes>
      <stroke>
        <point x="125" y="381"/>
        <point x="400" y="305"/>
      </stroke>
      <stroke>
        <point x="305" y="115"/>
        <point x="280" y="826"/>
      </stroke>
      <stroke>
        <point x="278" y="401"/>
        <point x="188" y="536"/>
        <point x="60" y="691"/>
      </stroke>
      <stroke>
        <point x="313" y="427"/>
        <point x="408" y="514"/>
      </stroke>
      <stroke>
        <point x="478" y="150"/>
        <point x="563" y="240"/>
      </stroke>
      <stroke>
        <point x="768" y="102"/>
        <point x="638" y="235"/>
      </stroke>
      <stroke>
        <point x="480" y="340"/>
        <point x="785" y="288"/>
      </stroke>
      <stroke>
        <point x="485" y="475"/>
        <point x="763" y="427"/>
      </stroke>
      <stroke>
        <point x="403" y="617"/>
        <point x="870" y="536"/>
      </stroke>
      <stroke>
        <point x="613" y="329"/>
        <point x="603" y="867"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6587;</utf8>
    <strokes>
      <stroke>
        <point x="383" y="98"/>
        <point x="513" y="179"/>
      </stroke>
      <stroke>
        <point x="175" y="357"/>
        <point x="768" y="270"/>
      </stroke>
      <stroke>
        <point x="540" y="355"/>
        <point x="475" y="610"/>
        <point x="190" y="752"/>
      </stroke>
      <stroke>
        <point x="293" y="451"/>
        <point x="675" y="743"/>
        <point x="900" y="763"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6D41;</utf8>
    <strokes>
      <stroke>
        <point x="208" y="176"/>
        <point x="318" y="275"/>
      </stroke>
      <stroke>
        <point x="133" y="342"/>
        <point x="235" y="434"/>
      </stroke>
      <stroke>
        <point x="153" y="747"/>
        <point x="308" y="475"/>
      </stroke>
      <stroke>
        <point x="523" y="94"/>
        <point x="655" y="179"/>
      </stroke>
      <stroke>
        <point x="430" y="301"/>
        <point x="818" y="211"/>
      </stroke>
      <stroke>
        <point x="570" y="279"/>
        <point x="443" y="468"/>
        <point x="688" y="392"/>
      </stroke>
      <stroke>
        <point x="673" y="329"/>
        <point x="773" y="455"/>
      </stroke>
      <stroke>
        <point x="450" y="540"/>
        <point x="410" y="667"/>
        <point x="363" y="752"/>
        <point x="288" y="782"/>
      </stroke>
      <stroke>
        <point x="573" y="523"/>
        <point x="550" y="767"/>
      </stroke>
      <stroke>
        <point x="700" y="477"/>
        <point x="693" y="693"/>
        <point x="730" y="749"/>
        <point x="828" y="776"/>
        <point x="915" y="749"/>
        <point x="918" y="647"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4FBF;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="155"/>
        <point x="48" y="501"/>
      </stroke>
      <stroke>
        <point x="225" y="349"/>
        <point x="220" y="789"/>
      </stroke>
      <stroke>
        <point x="460" y="174"/>
        <point x="720" y="137"/>
      </stroke>
      <stroke>
        <point x="380" y="318"/>
        <point x="448" y="514"/>
      </stroke>
      <stroke>
        <point x="405" y="312"/>
        <point x="825" y="285"/>
        <point x="720" y="490"/>
      </stroke>
      <stroke>
        <point x="483" y="399"/>
        <point x="653" y="377"/>
      </stroke>
      <stroke>
        <point x="463" y="492"/>
        <point x="693" y="481"/>
      </stroke>
      <stroke>
        <point x="555" y="190"/>
        <point x="548" y="643"/>
        <point x="358" y="752"/>
      </stroke>
      <stroke>
        <point x="385" y="536"/>
        <point x="745" y="769"/>
        <point x="883" y="765"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8457;</utf8>
    <strokes>
      <stroke>
        <point x="208" y="222"/>
        <point x="835" y="163"/>
      </stroke>
      <stroke>
        <point x="378" y="105"/>
        <point x="410" y="266"/>
      </stroke>
      <stroke>
        <point x="640" y="72"/>
        <point x="560" y="268"/>
      </stroke>
      <stroke>
        <point x="330" y="370"/>
        <point x="608" y="338"/>
      </stroke>
      <stroke>
        <point x="483" y="264"/>
        <point x="480" y="462"/>
      </stroke>
      <stroke>
        <point x="135" y="514"/>
        <point x="908" y="438"/>
      </stroke>
      <stroke>
        <point x="725" y="307"/>
        <point x="498" y="512"/>
        <point x="290" y="643"/>
        <point x="80" y="760"/>
      </stroke>
      <stroke>
        <point x="390" y="571"/>
        <point x="383" y="813"/>
      </stroke>
      <stroke>
        <point x="400" y="582"/>
        <point x="648" y="545"/>
        <point x="658" y="863"/>
      </stroke>
      <stroke>
        <point x="405" y="691"/>
        <point x="580" y="662"/>
      </stroke>
      <stroke>
        <point x="405" y="789"/>
        <point x="630" y="771"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9762;</utf8>
    <strokes>
      <stroke>
        <point x="293" y="216"/>
        <point x="738" y="148"/>
      </stroke>
      <stroke>
        <point x="475" y="231"/>
        <point x="368" y="383"/>
      </stroke>
      <stroke>
        <point x="193" y="403"/>
        <point x="243" y="763"/>
      </stroke>
      <stroke>
        <point x="213" y="420"/>
        <point x="815" y="342"/>
        <point x="748" y="776"/>
      </stroke>
      <stroke>
        <point x="393" y="412"/>
        <point x="400" y="699"/>
      </stroke>
      <stroke>
        <point x="578" y="375"/>
        <point x="578" y="680"/>
      </stroke>
      <stroke>
        <point x="415" y="490"/>
        <point x="525" y="475"/>
      </stroke>
      <stroke>
        <point x="420" y="603"/>
        <point x="525" y="588"/>
      </stroke>
      <stroke>
        <point x="250" y="728"/>
        <point x="743" y="688"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E66;</utf8>
    <strokes>
      <stroke>
        <point x="310" y="331"/>
        <point x="695" y="303"/>
        <point x="660" y="442"/>
      </stroke>
      <stroke>
        <point x="173" y="503"/>
        <point x="805" y="471"/>
        <point x="738" y="708"/>
        <point x="703" y="680"/>
      </stroke>
      <stroke>
        <point x="493" y="126"/>
        <point x="468" y="850"/>
      </stroke>
      <stroke>
        <point x="700" y="185"/>
        <point x="788" y="268"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x773A;</utf8>
    <strokes>
      <stroke>
        <point x="143" y="235"/>
        <point x="125" y="702"/>
      </stroke>
      <stroke>
        <point x="153" y="257"/>
        <point x="308" y="216"/>
        <point x="300" y="699"/>
      </stroke>
      <stroke>
        <point x="150" y="390"/>
        <point x="243" y="377"/>
      </stroke>
      <stroke>
        <point x="145" y="516"/>
        <point x="238" y="501"/>
      </stroke>
      <stroke>
        <point x="138" y="660"/>
        <point x="278" y="647"/>
      </stroke>
      <stroke>
        <point x="518" y="196"/>
        <point x="513" y="471"/>
        <point x="473" y="649"/>
        <point x="328" y="778"/>
      </stroke>
      <stroke>
        <point x="365" y="351"/>
        <point x="458" y="418"/>
      </stroke>
      <stroke>
        <point x="363" y="580"/>
        <point x="490" y="490"/>
      </stroke>
      <stroke>
        <point x="655" y="118"/>
        <point x="633" y="438"/>
        <point x="630" y="634"/>
        <point x="675" y="725"/>
        <point x="805" y="741"/>
        <point x="885" y="715"/>
        <point x="903" y="597"/>
      </stroke>
      <stroke>
        <point x="805" y="268"/>
        <point x="653" y="399"/>
      </stroke>
      <stroke>
        <point x="650" y="464"/>
        <point x="820" y="586"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5316;</utf8>
    <strokes>
      <stroke>
        <point x="348" y="155"/>
        <point x="243" y="316"/>
        <point x="75" y="497"/>
      </stroke>
      <stroke>
        <point x="270" y="349"/>
        <point x="253" y="778"/>
      </stroke>
      <stroke>
        <point x="520" y="150"/>
        <point x="498" y="590"/>
        <point x="553" y="723"/>
        <point x="815" y="749"/>
        <point x="880" y="577"/>
      </stroke>
      <stroke>
        <point x="790" y="259"/>
        <point x="533" y="464"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8FDB;</utf8>
    <strokes>
      <stroke>
        <point x="228" y="144"/>
        <point x="343" y="253"/>
      </stroke>
      <stroke>
        <point x="90" y="431"/>
        <point x="260" y="377"/>
        <point x="308" y="394"/>
        <point x="250" y="490"/>
        <point x="273" y="556"/>
        <point x="300" y="612"/>
        <point x="285" y="658"/>
      </stroke>
      <stroke>
        <point x="100" y="723"/>
        <point x="258" y="673"/>
        <point x="458" y="717"/>
        <point x="730" y="793"/>
        <point x="895" y="758"/>
      </stroke>
      <stroke>
        <point x="425" y="349"/>
        <point x="773" y="292"/>
      </stroke>
      <stroke>
        <point x="388" y="488"/>
        <point x="830" y="434"/>
      </stroke>
      <stroke>
        <point x="505" y="218"/>
        <point x="523" y="386"/>
        <point x="480" y="523"/>
        <point x="383" y="621"/>
      </stroke>
      <stroke>
        <point x="658" y="133"/>
        <point x="655" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E94;</utf8>
    <strokes>
      <stroke>
        <point x="305" y="214"/>
        <point x="723" y="176"/>
      </stroke>
      <stroke>
        <point x="483" y="242"/>
        <point x="338" y="688"/>
      </stroke>
      <stroke>
        <point x="273" y="444"/>
        <point x="655" y="414"/>
        <point x="583" y="669"/>
      </stroke>
      <stroke>
        <point x="95" y="712"/>
        <point x="895" y="691"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x65E5;</utf8>
    <strokes>
      <stroke>
        <point x="315" y="227"/>
        <point x="298" y="745"/>
      </stroke>
      <stroke>
        <point x="323" y="261"/>
        <point x="655" y="200"/>
        <point x="668" y="771"/>
      </stroke>
      <stroke>
        <point x="335" y="468"/>
        <point x="568" y="436"/>
      </stroke>
      <stroke>
        <point x="323" y="717"/>
        <point x="625" y="699"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C55;</utf8>
    <strokes>
      <stroke>
        <point x="330" y="131"/>
        <point x="650" y="87"/>
        <point x="638" y="183"/>
      </stroke>
      <stroke>
        <point x="325" y="240"/>
        <point x="640" y="185"/>
      </stroke>
      <stroke>
        <point x="330" y="120"/>
        <point x="258" y="492"/>
        <point x="150" y="675"/>
        <point x="73" y="752"/>
      </stroke>
      <stroke>
        <point x="353" y="379"/>
        <point x="710" y="312"/>
      </stroke>
      <stroke>
        <point x="430" y="296"/>
        <point x="435" y="462"/>
      </stroke>
      <stroke>
        <point x="583" y="264"/>
        <point x="570" y="447"/>
      </stroke>
      <stroke>
        <point x="285" y="516"/>
        <point x="785" y="444"/>
      </stroke>
      <stroke>
        <point x="390" y="534"/>
        <point x="368" y="808"/>
        <point x="518" y="710"/>
      </stroke>
      <stroke>
        <point x="455" y="512"/>
        <point x="778" y="734"/>
        <point x="938" y="747"/>
      </stroke>
      <stroke>
        <point x="745" y="525"/>
        <point x="615" y="597"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F62;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="200"/>
        <point x="523" y="157"/>
      </stroke>
      <stroke>
        <point x="78" y="423"/>
        <point x="545" y="357"/>
      </stroke>
      <stroke>
        <point x="273" y="231"/>
        <point x="260" y="475"/>
        <point x="133" y="684"/>
      </stroke>
      <stroke>
        <point x="435" y="200"/>
        <point x="438" y="691"/>
      </stroke>
      <stroke>
        <point x="795" y="131"/>
        <point x="635" y="340"/>
      </stroke>
      <stroke>
        <point x="785" y="362"/>
        <point x="635" y="503"/>
        <point x="575" y="547"/>
      </stroke>
      <stroke>
        <point x="803" y="529"/>
        <point x="633" y="758"/>
        <point x="445" y="839"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x52A1;</utf8>
    <strokes>
      <stroke>
        <point x="453" y="105"/>
        <point x="345" y="251"/>
        <point x="223" y="344"/>
      </stroke>
      <stroke>
        <point x="425" y="203"/>
        <point x="643" y="168"/>
        <point x="495" y="375"/>
        <point x="325" y="488"/>
        <point x="185" y="532"/>
      </stroke>
      <stroke>
        <point x="398" y="270"/>
        <point x="703" y="462"/>
        <point x="893" y="484"/>
      </stroke>
      <stroke>
        <point x="290" y="603"/>
        <point x="660" y="545"/>
        <point x="635" y="702"/>
        <point x="560" y="819"/>
        <point x="483" y="756"/>
      </stroke>
      <stroke>
        <point x="500" y="473"/>
        <point x="420" y="682"/>
        <point x="318" y="784"/>
        <point x="233" y="837"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x800C;</utf8>
    <strokes>
      <stroke>
        <point x="288" y="255"/>
        <point x="758" y="179"/>
      </stroke>
      <stroke>
        <point x="480" y="261"/>
        <point x="348" y="449"/>
      </stroke>
      <stroke>
        <point x="190" y="453"/>
        <point x="190" y="736"/>
      </stroke>
      <stroke>
        <point x="203" y="481"/>
        <point x="803" y="401"/>
        <point x="755" y="741"/>
        <point x="645" y="682"/>
      </stroke>
      <stroke>
        <point x="360" y="473"/>
        <point x="365" y="664"/>
      </stroke>
      <stroke>
        <point x="530" y="451"/>
        <point x="525" y="725"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8D31;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="209"/>
        <point x="173" y="595"/>
      </stroke>
      <stroke>
        <point x="193" y="229"/>
        <point x="393" y="192"/>
        <point x="378" y="582"/>
      </stroke>
      <stroke>
        <point x="280" y="298"/>
        <point x="270" y="523"/>
        <point x="228" y="688"/>
        <point x="78" y="786"/>
      </stroke>
      <stroke>
        <point x="330" y="599"/>
        <point x="403" y="702"/>
      </stroke>
      <stroke>
        <point x="460" y="364"/>
        <point x="735" y="290"/>
      </stroke>
      <stroke>
        <point x="463" y="499"/>
        <point x="780" y="414"/>
      </stroke>
      <stroke>
        <point x="540" y="89"/>
        <point x="615" y="468"/>
        <point x="755" y="743"/>
        <point x="880" y="828"/>
        <point x="908" y="638"/>
      </stroke>
      <stroke>
        <point x="770" y="490"/>
        <point x="688" y="623"/>
        <point x="563" y="721"/>
        <point x="445" y="763"/>
      </stroke>
      <stroke>
        <point x="678" y="155"/>
        <point x="798" y="231"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7559;</utf8>
    <strokes>
      <stroke>
        <point x="418" y="96"/>
        <point x="238" y="233"/>
      </stroke>
      <stroke>
        <point x="213" y="207"/>
        <point x="250" y="455"/>
        <point x="378" y="325"/>
      </stroke>
      <stroke>
        <point x="368" y="261"/>
        <point x="435" y="353"/>
      </stroke>
      <stroke>
        <point x="500" y="222"/>
        <point x="808" y="161"/>
        <point x="775" y="309"/>
        <point x="705" y="425"/>
        <point x="635" y="368"/>
      </stroke>
      <stroke>
        <point x="630" y="220"/>
        <point x="560" y="359"/>
        <point x="425" y="475"/>
      </stroke>
      <stroke>
        <point x="255" y="523"/>
        <point x="320" y="795"/>
      </stroke>
      <stroke>
        <point x="275" y="551"/>
        <point x="725" y="488"/>
        <point x="658" y="819"/>
      </stroke>
      <stroke>
        <point x="365" y="651"/>
        <point x="595" y="623"/>
      </stroke>
      <stroke>
        <point x="475" y="545"/>
        <point x="478" y="734"/>
      </stroke>
      <stroke>
        <point x="330" y="765"/>
        <point x="645" y="739"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8EAB;</utf8>
    <strokes>
      <stroke>
        <point x="510" y="74"/>
        <point x="353" y="222"/>
      </stroke>
      <stroke>
        <point x="338" y="220"/>
        <point x="355" y="519"/>
      </stroke>
      <stroke>
        <point x="358" y="246"/>
        <point x="618" y="194"/>
        <point x="615" y="839"/>
        <point x="490" y="773"/>
      </stroke>
      <stroke>
        <point x="365" y="340"/>
        <point x="543" y="309"/>
      </stroke>
      <stroke>
        <point x="365" y="429"/>
        <point x="553" y="399"/>
      </stroke>
      <stroke>
        <point x="178" y="586"/>
        <point x="638" y="484"/>
      </stroke>
      <stroke>
        <point x="825" y="316"/>
        <point x="525" y="597"/>
        <point x="153" y="826"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6CA1;</utf8>
    <strokes>
      <stroke>
        <point x="243" y="133"/>
        <point x="348" y="222"/>
      </stroke>
      <stroke>
        <point x="135" y="305"/>
        <point x="238" y="379"/>
      </stroke>
      <stroke>
        <point x="160" y="730"/>
        <point x="330" y="464"/>
      </stroke>
      <stroke>
        <point x="460" y="170"/>
        <point x="458" y="318"/>
        <point x="378" y="407"/>
        <point x="340" y="431"/>
      </stroke>
      <stroke>
        <point x="468" y="198"/>
        <point x="673" y="163"/>
        <point x="650" y="303"/>
        <point x="668" y="375"/>
        <point x="843" y="373"/>
      </stroke>
      <stroke>
        <point x="468" y="479"/>
        <point x="655" y="444"/>
        <point x="618" y="597"/>
        <point x="528" y="673"/>
        <point x="333" y="747"/>
      </stroke>
      <stroke>
        <point x="428" y="516"/>
        <point x="715" y="765"/>
        <point x="883" y="780"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x90FD;</utf8>
    <strokes>
      <stroke>
        <point x="230" y="253"/>
        <point x="465" y="214"/>
      </stroke>
      <stroke>
        <point x="343" y="65"/>
        <point x="350" y="362"/>
      </stroke>
      <stroke>
        <point x="83" y="418"/>
        <point x="560" y="333"/>
      </stroke>
      <stroke>
        <point x="553" y="168"/>
        <point x="368" y="412"/>
        <point x="218" y="558"/>
        <point x="48" y="671"/>
      </stroke>
      <stroke>
        <point x="278" y="479"/>
        <point x="283" y="736"/>
      </stroke>
      <stroke>
        <point x="290" y="497"/>
        <point x="473" y="458"/>
        <point x="478" y="758"/>
      </stroke>
      <stroke>
        <point x="303" y="590"/>
        <point x="425" y="573"/>
      </stroke>
      <stroke>
        <point x="290" y="702"/>
        <point x="450" y="693"/>
      </stroke>
      <stroke>
        <point x="643" y="222"/>
        <point x="645" y="878"/>
      </stroke>
      <stroke>
        <point x="660" y="277"/>
        <point x="808" y="214"/>
        <point x="740" y="401"/>
        <point x="825" y="455"/>
        <point x="863" y="586"/>
        <point x="838" y="641"/>
        <point x="720" y="571"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E8B;</utf8>
    <strokes>
      <stroke>
        <point x="153" y="218"/>
        <point x="873" y="170"/>
      </stroke>
      <stroke>
        <point x="290" y="272"/>
        <point x="343" y="377"/>
      </stroke>
      <stroke>
        <point x="303" y="275"/>
        <point x="683" y="244"/>
        <point x="653" y="327"/>
      </stroke>
      <stroke>
        <point x="343" y="379"/>
        <point x="648" y="344"/>
      </stroke>
      <stroke>
        <point x="280" y="455"/>
        <point x="688" y="438"/>
        <point x="668" y="573"/>
      </stroke>
      <stroke>
        <point x="330" y="638"/>
        <point x="665" y="606"/>
      </stroke>
      <stroke>
        <point x="150" y="569"/>
        <point x="855" y="512"/>
      </stroke>
      <stroke>
        <point x="488" y="85"/>
        <point x="478" y="874"/>
        <point x="455" y="815"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7136;</utf8>
    <strokes>
      <stroke>
        <point x="355" y="142"/>
        <point x="278" y="312"/>
        <point x="185" y="392"/>
      </stroke>
      <stroke>
        <point x="290" y="303"/>
        <point x="455" y="283"/>
        <point x="380" y="455"/>
        <point x="198" y="621"/>
      </stroke>
      <stroke>
        <point x="293" y="357"/>
        <point x="348" y="414"/>
      </stroke>
      <stroke>
        <point x="228" y="423"/>
        <point x="283" y="490"/>
      </stroke>
      <stroke>
        <point x="493" y="383"/>
        <point x="773" y="331"/>
      </stroke>
      <stroke>
        <point x="623" y="115"/>
        <point x="565" y="477"/>
        <point x="403" y="599"/>
      </stroke>
      <stroke>
        <point x="595" y="407"/>
        <point x="748" y="566"/>
        <point x="845" y="601"/>
      </stroke>
      <stroke>
        <point x="728" y="192"/>
        <point x="800" y="264"/>
      </stroke>
      <stroke>
        <point x="218" y="673"/>
        <point x="128" y="808"/>
      </stroke>
      <stroke>
        <point x="355" y="660"/>
        <point x="413" y="741"/>
      </stroke>
      <stroke>
        <point x="538" y="647"/>
        <point x="625" y="745"/>
      </stroke>
      <stroke>
        <point x="720" y="667"/>
        <point x="843" y="808"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6240;</utf8>
    <strokes>
      <stroke>
        <point x="425" y="118"/>
        <point x="255" y="224"/>
      </stroke>
      <stroke>
        <point x="223" y="209"/>
        <point x="218" y="401"/>
        <point x="185" y="556"/>
        <point x="83" y="741"/>
      </stroke>
      <stroke>
        <point x="243" y="368"/>
        <point x="413" y="331"/>
        <point x="380" y="464"/>
      </stroke>
      <stroke>
        <point x="225" y="508"/>
        <point x="405" y="471"/>
      </stroke>
      <stroke>
        <point x="775" y="113"/>
        <point x="568" y="227"/>
      </stroke>
      <stroke>
        <point x="540" y="203"/>
        <point x="545" y="388"/>
        <point x="513" y="536"/>
        <point x="378" y="691"/>
      </stroke>
      <stroke>
        <point x="580" y="370"/>
        <point x="900" y="320"/>
      </stroke>
      <stroke>
        <point x="710" y="362"/>
        <point x="705" y="869"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5317;</utf8>
    <strokes>
      <stroke>
        <point x="365" y="227"/>
        <point x="368" y="649"/>
      </stroke>
      <stroke>
        <point x="165" y="464"/>
        <point x="343" y="425"/>
      </stroke>
      <stroke>
        <point x="138" y="749"/>
        <point x="435" y="632"/>
      </stroke>
      <stroke>
        <point x="568" y="139"/>
        <point x="543" y="590"/>
        <point x="598" y="732"/>
        <point x="855" y="743"/>
        <point x="863" y="582"/>
      </stroke>
      <stroke>
        <point x="800" y="349"/>
        <point x="573" y="473"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7279;</utf8>
    <strokes>
      <stroke>
        <point x="218" y="231"/>
        <point x="173" y="351"/>
        <point x="98" y="464"/>
      </stroke>
      <stroke>
        <point x="175" y="379"/>
        <point x="440" y="327"/>
      </stroke>
      <stroke>
        <point x="103" y="630"/>
        <point x="398" y="464"/>
      </stroke>
      <stroke>
        <point x="340" y="107"/>
        <point x="310" y="806"/>
      </stroke>
      <stroke>
        <point x="518" y="281"/>
        <point x="785" y="224"/>
      </stroke>
      <stroke>
        <point x="433" y="434"/>
        <point x="915" y="353"/>
      </stroke>
      <stroke>
        <point x="660" y="78"/>
        <point x="645" y="383"/>
      </stroke>
      <stroke>
        <point x="465" y="542"/>
        <point x="863" y="479"/>
      </stroke>
      <stroke>
        <point x="695" y="405"/>
        <point x="703" y="834"/>
        <point x="575" y="776"/>
      </stroke>
      <stroke>
        <point x="468" y="573"/>
        <point x="553" y="675"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x60C5;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="85"/>
        <point x="235" y="804"/>
      </stroke>
      <stroke>
        <point x="153" y="333"/>
        <point x="90" y="490"/>
      </stroke>
      <stroke>
        <point x="280" y="270"/>
        <point x="375" y="327"/>
      </stroke>
      <stroke>
        <point x="460" y="205"/>
        <point x="773" y="166"/>
      </stroke>
      <stroke>
        <point x="483" y="307"/>
        <point x="723" y="266"/>
      </stroke>
      <stroke>
        <point x="595" y="70"/>
        <point x="600" y="383"/>
      </stroke>
      <stroke>
        <point x="350" y="420"/>
        <point x="915" y="342"/>
      </stroke>
      <stroke>
        <point x="500" y="475"/>
        <point x="468" y="806"/>
      </stroke>
      <stroke>
        <point x="520" y="490"/>
        <point x="718" y="458"/>
        <point x="713" y="852"/>
        <point x="663" y="813"/>
      </stroke>
      <stroke>
        <point x="500" y="577"/>
        <point x="645" y="558"/>
      </stroke>
      <stroke>
        <point x="493" y="662"/>
        <point x="660" y="638"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x516C;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="261"/>
        <point x="200" y="495"/>
        <point x="50" y="608"/>
      </stroke>
      <stroke>
        <point x="463" y="118"/>
        <point x="695" y="416"/>
        <point x="905" y="471"/>
      </stroke>
      <stroke>
        <point x="458" y="455"/>
        <point x="270" y="739"/>
        <point x="595" y="678"/>
      </stroke>
      <stroke>
        <point x="553" y="582"/>
        <point x="690" y="765"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5EA6;</utf8>
    <strokes>
      <stroke>
        <point x="478" y="76"/>
        <point x="580" y="146"/>
      </stroke>
      <stroke>
        <point x="290" y="229"/>
        <point x="753" y="179"/>
      </stroke>
      <stroke>
        <point x="290" y="216"/>
        <point x="205" y="608"/>
        <point x="70" y="804"/>
      </stroke>
      <stroke>
        <point x="323" y="394"/>
        <point x="785" y="322"/>
      </stroke>
      <stroke>
        <point x="455" y="283"/>
        <point x="478" y="473"/>
      </stroke>
      <stroke>
        <point x="650" y="244"/>
        <point x="605" y="453"/>
      </stroke>
      <stroke>
        <point x="480" y="462"/>
        <point x="633" y="449"/>
      </stroke>
      <stroke>
        <point x="423" y="566"/>
        <point x="640" y="529"/>
        <point x="528" y="708"/>
        <point x="270" y="810"/>
      </stroke>
      <stroke>
        <point x="405" y="610"/>
        <point x="735" y="824"/>
        <point x="920" y="821"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F4E;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="137"/>
        <point x="220" y="351"/>
        <point x="75" y="519"/>
      </stroke>
      <stroke>
        <point x="263" y="366"/>
        <point x="250" y="808"/>
      </stroke>
      <stroke>
        <point x="715" y="150"/>
        <point x="483" y="281"/>
      </stroke>
      <stroke>
        <point x="428" y="281"/>
        <point x="423" y="686"/>
        <point x="555" y="595"/>
      </stroke>
      <stroke>
        <point x="535" y="447"/>
        <point x="803" y="362"/>
      </stroke>
      <stroke>
        <point x="603" y="248"/>
        <point x="675" y="527"/>
        <point x="873" y="732"/>
        <point x="910" y="597"/>
      </stroke>
      <stroke>
        <point x="493" y="789"/>
        <point x="715" y="767"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x533A;</utf8>
    <strokes>
      <stroke>
        <point x="300" y="218"/>
        <point x="728" y="163"/>
      </stroke>
      <stroke>
        <point x="263" y="194"/>
        <point x="235" y="789"/>
        <point x="810" y="749"/>
      </stroke>
      <stroke>
        <point x="678" y="296"/>
        <point x="575" y="477"/>
        <point x="465" y="593"/>
        <point x="345" y="656"/>
      </stroke>
      <stroke>
        <point x="400" y="375"/>
        <point x="720" y="641"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x79CD;</utf8>
    <strokes>
      <stroke>
        <point x="400" y="163"/>
        <point x="295" y="235"/>
        <point x="155" y="283"/>
      </stroke>
      <stroke>
        <point x="120" y="449"/>
        <point x="425" y="368"/>
      </stroke>
      <stroke>
        <point x="303" y="246"/>
        <point x="305" y="819"/>
      </stroke>
      <stroke>
        <point x="288" y="420"/>
        <point x="215" y="566"/>
        <point x="65" y="688"/>
      </stroke>
      <stroke>
        <point x="333" y="471"/>
        <point x="420" y="556"/>
      </stroke>
      <stroke>
        <point x="480" y="364"/>
        <point x="528" y="584"/>
      </stroke>
      <stroke>
        <point x="493" y="383"/>
        <point x="840" y="320"/>
        <point x="813" y="497"/>
      </stroke>
      <stroke>
        <point x="540" y="540"/>
        <point x="818" y="501"/>
      </stroke>
      <stroke>
        <point x="658" y="157"/>
        <point x="645" y="850"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5979;</utf8>
    <strokes>
      <stroke>
        <point x="68" y="501"/>
        <point x="393" y="416"/>
      </stroke>
      <stroke>
        <point x="300" y="181"/>
        <point x="190" y="595"/>
        <point x="385" y="706"/>
      </stroke>
      <stroke>
        <point x="370" y="392"/>
        <point x="333" y="556"/>
        <point x="265" y="678"/>
        <point x="125" y="760"/>
      </stroke>
      <stroke>
        <point x="403" y="540"/>
        <point x="815" y="355"/>
        <point x="743" y="593"/>
        <point x="673" y="560"/>
      </stroke>
      <stroke>
        <point x="658" y="144"/>
        <point x="603" y="608"/>
      </stroke>
      <stroke>
        <point x="503" y="375"/>
        <point x="493" y="641"/>
        <point x="523" y="736"/>
        <point x="708" y="769"/>
        <point x="905" y="730"/>
        <point x="893" y="584"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E0E;</utf8>
    <strokes>
      <stroke>
        <point x="370" y="142"/>
        <point x="263" y="471"/>
        <point x="785" y="418"/>
        <point x="665" y="824"/>
        <point x="590" y="786"/>
      </stroke>
      <stroke>
        <point x="353" y="279"/>
        <point x="703" y="229"/>
      </stroke>
      <stroke>
        <point x="115" y="610"/>
        <point x="598" y="564"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x51E0;</utf8>
    <strokes>
      <stroke>
        <point x="355" y="218"/>
        <point x="323" y="556"/>
        <point x="153" y="769"/>
      </stroke>
      <stroke>
        <point x="373" y="220"/>
        <point x="628" y="172"/>
        <point x="568" y="675"/>
        <point x="825" y="741"/>
        <point x="920" y="612"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E9B;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="168"/>
        <point x="370" y="484"/>
      </stroke>
      <stroke>
        <point x="400" y="314"/>
        <point x="508" y="303"/>
      </stroke>
      <stroke>
        <point x="225" y="329"/>
        <point x="273" y="519"/>
      </stroke>
      <stroke>
        <point x="145" y="564"/>
        <point x="523" y="466"/>
      </stroke>
      <stroke>
        <point x="590" y="120"/>
        <point x="593" y="475"/>
        <point x="753" y="547"/>
        <point x="875" y="514"/>
        <point x="873" y="434"/>
      </stroke>
      <stroke>
        <point x="800" y="235"/>
        <point x="613" y="342"/>
      </stroke>
      <stroke>
        <point x="365" y="625"/>
        <point x="605" y="595"/>
      </stroke>
      <stroke>
        <point x="213" y="797"/>
        <point x="820" y="747"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EC0;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="131"/>
        <point x="238" y="340"/>
        <point x="73" y="497"/>
      </stroke>
      <stroke>
        <point x="278" y="375"/>
        <point x="273" y="773"/>
      </stroke>
      <stroke>
        <point x="405" y="436"/>
        <point x="903" y="375"/>
      </stroke>
      <stroke>
        <point x="620" y="96"/>
        <point x="623" y="847"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5973;</utf8>
    <strokes>
      <stroke>
        <point x="100" y="481"/>
        <point x="935" y="394"/>
      </stroke>
      <stroke>
        <point x="493" y="126"/>
        <point x="355" y="547"/>
        <point x="758" y="771"/>
      </stroke>
      <stroke>
        <point x="653" y="364"/>
        <point x="545" y="584"/>
        <point x="405" y="706"/>
        <point x="253" y="767"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x70AD;</utf8>
    <strokes>
      <stroke>
        <point x="298" y="176"/>
        <point x="298" y="307"/>
        <point x="675" y="253"/>
      </stroke>
      <stroke>
        <point x="740" y="124"/>
        <point x="670" y="288"/>
      </stroke>
      <stroke>
        <point x="498" y="81"/>
        <point x="498" y="251"/>
      </stroke>
      <stroke>
        <point x="300" y="429"/>
        <point x="730" y="370"/>
      </stroke>
      <stroke>
        <point x="303" y="392"/>
        <point x="235" y="656"/>
        <point x="88" y="791"/>
      </stroke>
      <stroke>
        <point x="393" y="547"/>
        <point x="443" y="617"/>
      </stroke>
      <stroke>
        <point x="555" y="471"/>
        <point x="495" y="708"/>
        <point x="285" y="821"/>
      </stroke>
      <stroke>
        <point x="755" y="492"/>
        <point x="615" y="593"/>
      </stroke>
      <stroke>
        <point x="528" y="617"/>
        <point x="773" y="791"/>
        <point x="903" y="810"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x60F3;</utf8>
    <strokes>
      <stroke>
        <point x="173" y="314"/>
        <point x="443" y="261"/>
      </stroke>
      <stroke>
        <point x="320" y="81"/>
        <point x="330" y="556"/>
      </stroke>
      <stroke>
        <point x="320" y="318"/>
        <point x="145" y="519"/>
      </stroke>
      <stroke>
        <point x="350" y="362"/>
        <point x="448" y="434"/>
      </stroke>
      <stroke>
        <point x="528" y="203"/>
        <point x="535" y="525"/>
      </stroke>
      <stroke>
        <point x="545" y="211"/>
        <point x="763" y="181"/>
        <point x="745" y="538"/>
      </stroke>
      <stroke>
        <point x="543" y="309"/>
        <point x="673" y="292"/>
      </stroke>
      <stroke>
        <point x="530" y="410"/>
        <point x="668" y="397"/>
      </stroke>
      <stroke>
        <point x="538" y="503"/>
        <point x="723" y="503"/>
      </stroke>
      <stroke>
        <point x="235" y="619"/>
        <point x="158" y="780"/>
      </stroke>
      <stroke>
        <point x="325" y="643"/>
        <point x="473" y="817"/>
        <point x="768" y="810"/>
        <point x="700" y="712"/>
      </stroke>
      <stroke>
        <point x="470" y="593"/>
        <point x="565" y="647"/>
      </stroke>
      <stroke>
        <point x="785" y="612"/>
        <point x="893" y="664"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5341;</utf8>
    <strokes>
      <stroke>
        <point x="125" y="434"/>
        <point x="870" y="349"/>
      </stroke>
      <stroke>
        <point x="495" y="89"/>
        <point x="498" y="832"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53C2;</utf8>
    <strokes>
      <stroke>
        <point x="510" y="107"/>
        <point x="313" y="305"/>
        <point x="618" y="257"/>
      </stroke>
      <stroke>
        <point x="553" y="192"/>
        <point x="660" y="296"/>
      </stroke>
      <stroke>
        <point x="138" y="429"/>
        <point x="800" y="375"/>
      </stroke>
      <stroke>
        <point x="443" y="305"/>
        <point x="355" y="464"/>
        <point x="115" y="627"/>
      </stroke>
      <stroke>
        <point x="540" y="412"/>
        <point x="798" y="608"/>
      </stroke>
      <stroke>
        <point x="513" y="458"/>
        <point x="330" y="608"/>
      </stroke>
      <stroke>
        <point x="555" y="540"/>
        <point x="340" y="712"/>
      </stroke>
      <stroke>
        <point x="630" y="627"/>
        <point x="453" y="771"/>
        <point x="303" y="841"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E09;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="242"/>
        <point x="738" y="190"/>
      </stroke>
      <stroke>
        <point x="358" y="447"/>
        <point x="663" y="425"/>
      </stroke>
      <stroke>
        <point x="108" y="702"/>
        <point x="890" y="654"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5E02;</utf8>
    <strokes>
      <stroke>
        <point x="433" y="76"/>
        <point x="558" y="166"/>
      </stroke>
      <stroke>
        <point x="148" y="285"/>
        <point x="868" y="203"/>
      </stroke>
      <stroke>
        <point x="305" y="377"/>
        <point x="285" y="619"/>
      </stroke>
      <stroke>
        <point x="320" y="397"/>
        <point x="708" y="351"/>
        <point x="703" y="610"/>
        <point x="605" y="549"/>
      </stroke>
      <stroke>
        <point x="495" y="253"/>
        <point x="488" y="863"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5165;</utf8>
    <strokes>
      <stroke>
        <point x="500" y="386"/>
        <point x="335" y="584"/>
        <point x="130" y="717"/>
      </stroke>
      <stroke>
        <point x="410" y="240"/>
        <point x="613" y="556"/>
        <point x="755" y="715"/>
        <point x="893" y="739"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9053;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="168"/>
        <point x="310" y="266"/>
      </stroke>
      <stroke>
        <point x="135" y="438"/>
        <point x="253" y="392"/>
        <point x="293" y="420"/>
        <point x="220" y="510"/>
        <point x="273" y="566"/>
        <point x="265" y="651"/>
      </stroke>
      <stroke>
        <point x="108" y="684"/>
        <point x="300" y="658"/>
        <point x="703" y="786"/>
        <point x="958" y="747"/>
      </stroke>
      <stroke>
        <point x="470" y="131"/>
        <point x="548" y="200"/>
      </stroke>
      <stroke>
        <point x="740" y="89"/>
        <point x="613" y="211"/>
      </stroke>
      <stroke>
        <point x="398" y="294"/>
        <point x="858" y="229"/>
      </stroke>
      <stroke>
        <point x="600" y="279"/>
        <point x="538" y="364"/>
      </stroke>
      <stroke>
        <point x="488" y="368"/>
        <point x="485" y="656"/>
      </stroke>
      <stroke>
        <point x="498" y="383"/>
        <point x="735" y="349"/>
        <point x="743" y="688"/>
      </stroke>
      <stroke>
        <point x="503" y="453"/>
        <point x="665" y="442"/>
      </stroke>
      <stroke>
        <point x="510" y="529"/>
        <point x="663" y="521"/>
      </stroke>
      <stroke>
        <point x="498" y="623"/>
        <point x="698" y="608"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5934;</utf8>
    <strokes>
      <stroke>
        <point x="318" y="205"/>
        <point x="433" y="281"/>
      </stroke>
      <stroke>
        <point x="253" y="329"/>
        <point x="385" y="427"/>
      </stroke>
      <stroke>
        <point x="143" y="549"/>
        <point x="863" y="481"/>
      </stroke>
      <stroke>
        <point x="558" y="155"/>
        <point x="528" y="416"/>
        <point x="450" y="627"/>
        <point x="325" y="730"/>
        <point x="188" y="786"/>
      </stroke>
      <stroke>
        <point x="583" y="610"/>
        <point x="793" y="793"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5411;</utf8>
    <strokes>
      <stroke>
        <point x="510" y="124"/>
        <point x="330" y="353"/>
      </stroke>
      <stroke>
        <point x="210" y="375"/>
        <point x="245" y="765"/>
      </stroke>
      <stroke>
        <point x="238" y="383"/>
        <point x="818" y="322"/>
        <point x="765" y="806"/>
        <point x="725" y="776"/>
      </stroke>
      <stroke>
        <point x="350" y="490"/>
        <point x="408" y="643"/>
      </stroke>
      <stroke>
        <point x="370" y="499"/>
        <point x="615" y="484"/>
        <point x="570" y="617"/>
      </stroke>
      <stroke>
        <point x="400" y="630"/>
        <point x="555" y="610"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x91CD;</utf8>
    <strokes>
      <stroke>
        <point x="633" y="98"/>
        <point x="495" y="163"/>
        <point x="318" y="211"/>
      </stroke>
      <stroke>
        <point x="133" y="329"/>
        <point x="890" y="251"/>
      </stroke>
      <stroke>
        <point x="495" y="183"/>
        <point x="498" y="789"/>
      </stroke>
      <stroke>
        <point x="303" y="394"/>
        <point x="358" y="599"/>
      </stroke>
      <stroke>
        <point x="318" y="416"/>
        <point x="713" y="362"/>
        <point x="650" y="582"/>
      </stroke>
      <stroke>
        <point x="413" y="486"/>
        <point x="605" y="466"/>
      </stroke>
      <stroke>
        <point x="370" y="580"/>
        <point x="645" y="553"/>
      </stroke>
      <stroke>
        <point x="360" y="688"/>
        <point x="660" y="658"/>
      </stroke>
      <stroke>
        <point x="213" y="810"/>
        <point x="810" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8D44;</utf8>
    <strokes>
      <stroke>
        <point x="240" y="148"/>
        <point x="340" y="227"/>
      </stroke>
      <stroke>
        <point x="210" y="423"/>
        <point x="360" y="279"/>
      </stroke>
      <stroke>
        <point x="528" y="83"/>
        <point x="488" y="166"/>
        <point x="408" y="253"/>
      </stroke>
      <stroke>
        <point x="493" y="183"/>
        <point x="753" y="137"/>
        <point x="690" y="242"/>
      </stroke>
      <stroke>
        <point x="583" y="218"/>
        <point x="540" y="312"/>
        <point x="413" y="399"/>
      </stroke>
      <stroke>
        <point x="570" y="292"/>
        <point x="725" y="381"/>
        <point x="905" y="405"/>
      </stroke>
      <stroke>
        <point x="363" y="425"/>
        <point x="340" y="675"/>
      </stroke>
      <stroke>
        <point x="375" y="447"/>
        <point x="630" y="401"/>
        <point x="653" y="682"/>
      </stroke>
      <stroke>
        <point x="498" y="486"/>
        <point x="478" y="691"/>
        <point x="375" y="791"/>
        <point x="255" y="824"/>
      </stroke>
      <stroke>
        <point x="565" y="693"/>
        <point x="710" y="837"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5207;</utf8>
    <strokes>
      <stroke>
        <point x="85" y="438"/>
        <point x="425" y="379"/>
      </stroke>
      <stroke>
        <point x="265" y="131"/>
        <point x="250" y="647"/>
        <point x="400" y="538"/>
      </stroke>
      <stroke>
        <point x="530" y="357"/>
        <point x="883" y="329"/>
        <point x="703" y="739"/>
        <point x="675" y="704"/>
      </stroke>
      <stroke>
        <point x="628" y="399"/>
        <point x="360" y="736"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5175;</utf8>
    <strokes>
      <stroke>
        <point x="653" y="126"/>
        <point x="365" y="231"/>
      </stroke>
      <stroke>
        <point x="328" y="240"/>
        <point x="358" y="521"/>
      </stroke>
      <stroke>
        <point x="373" y="362"/>
        <point x="733" y="305"/>
      </stroke>
      <stroke>
        <point x="583" y="357"/>
        <point x="550" y="505"/>
      </stroke>
      <stroke>
        <point x="118" y="586"/>
        <point x="860" y="503"/>
      </stroke>
      <stroke>
        <point x="405" y="632"/>
        <point x="163" y="780"/>
      </stroke>
      <stroke>
        <point x="575" y="610"/>
        <point x="775" y="789"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x624D;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="375"/>
        <point x="833" y="290"/>
      </stroke>
      <stroke>
        <point x="555" y="89"/>
        <point x="545" y="800"/>
        <point x="420" y="723"/>
      </stroke>
      <stroke>
        <point x="533" y="342"/>
        <point x="375" y="525"/>
        <point x="130" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5CAD;</utf8>
    <strokes>
      <stroke>
        <point x="98" y="416"/>
        <point x="103" y="582"/>
        <point x="338" y="529"/>
      </stroke>
      <stroke>
        <point x="355" y="401"/>
        <point x="338" y="560"/>
      </stroke>
      <stroke>
        <point x="233" y="168"/>
        <point x="230" y="542"/>
      </stroke>
      <stroke>
        <point x="608" y="150"/>
        <point x="523" y="379"/>
        <point x="423" y="495"/>
      </stroke>
      <stroke>
        <point x="593" y="251"/>
        <point x="778" y="438"/>
        <point x="933" y="464"/>
      </stroke>
      <stroke>
        <point x="560" y="423"/>
        <point x="653" y="499"/>
      </stroke>
      <stroke>
        <point x="460" y="584"/>
        <point x="728" y="545"/>
        <point x="620" y="697"/>
      </stroke>
      <stroke>
        <point x="528" y="684"/>
        <point x="653" y="802"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x52A0;</utf8>
    <strokes>
      <stroke>
        <point x="143" y="427"/>
        <point x="503" y="366"/>
        <point x="463" y="593"/>
        <point x="373" y="782"/>
        <point x="305" y="712"/>
      </stroke>
      <stroke>
        <point x="370" y="161"/>
        <point x="288" y="519"/>
        <point x="163" y="710"/>
        <point x="58" y="780"/>
      </stroke>
      <stroke>
        <point x="585" y="423"/>
        <point x="633" y="704"/>
      </stroke>
      <stroke>
        <point x="608" y="436"/>
        <point x="860" y="399"/>
        <point x="808" y="632"/>
      </stroke>
      <stroke>
        <point x="645" y="662"/>
        <point x="838" y="641"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C06;</utf8>
    <strokes>
      <stroke>
        <point x="343" y="131"/>
        <point x="335" y="815"/>
      </stroke>
      <stroke>
        <point x="160" y="266"/>
        <point x="258" y="353"/>
      </stroke>
      <stroke>
        <point x="118" y="617"/>
        <point x="330" y="458"/>
      </stroke>
      <stroke>
        <point x="625" y="109"/>
        <point x="460" y="294"/>
      </stroke>
      <stroke>
        <point x="565" y="214"/>
        <point x="760" y="192"/>
        <point x="608" y="357"/>
        <point x="453" y="458"/>
      </stroke>
      <stroke>
        <point x="485" y="290"/>
        <point x="545" y="349"/>
      </stroke>
      <stroke>
        <point x="433" y="521"/>
        <point x="890" y="466"/>
      </stroke>
      <stroke>
        <point x="698" y="394"/>
        <point x="705" y="843"/>
        <point x="640" y="780"/>
      </stroke>
      <stroke>
        <point x="470" y="593"/>
        <point x="555" y="660"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8001;</utf8>
    <strokes>
      <stroke>
        <point x="330" y="281"/>
        <point x="635" y="244"/>
      </stroke>
      <stroke>
        <point x="483" y="74"/>
        <point x="475" y="407"/>
      </stroke>
      <stroke>
        <point x="93" y="477"/>
        <point x="890" y="357"/>
      </stroke>
      <stroke>
        <point x="745" y="168"/>
        <point x="575" y="399"/>
        <point x="388" y="560"/>
        <point x="118" y="739"/>
      </stroke>
      <stroke>
        <point x="435" y="492"/>
        <point x="433" y="682"/>
        <point x="468" y="763"/>
        <point x="610" y="797"/>
        <point x="773" y="747"/>
        <point x="778" y="643"/>
      </stroke>
      <stroke>
        <point x="710" y="510"/>
        <point x="585" y="593"/>
        <point x="445" y="641"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x54AC;</utf8>
    <strokes>
      <stroke>
        <point x="88" y="349"/>
        <point x="125" y="582"/>
      </stroke>
      <stroke>
        <point x="110" y="373"/>
        <point x="290" y="336"/>
        <point x="255" y="481"/>
      </stroke>
      <stroke>
        <point x="128" y="519"/>
        <point x="285" y="499"/>
      </stroke>
      <stroke>
        <point x="525" y="115"/>
        <point x="643" y="196"/>
      </stroke>
      <stroke>
        <point x="420" y="336"/>
        <point x="800" y="253"/>
      </stroke>
      <stroke>
        <point x="493" y="377"/>
        <point x="420" y="475"/>
        <point x="348" y="521"/>
      </stroke>
      <stroke>
        <point x="638" y="368"/>
        <point x="793" y="440"/>
      </stroke>
      <stroke>
        <point x="645" y="481"/>
        <point x="565" y="647"/>
        <point x="420" y="749"/>
        <point x="280" y="771"/>
      </stroke>
      <stroke>
        <point x="445" y="521"/>
        <point x="700" y="739"/>
        <point x="948" y="791"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E16;</utf8>
    <strokes>
      <stroke>
        <point x="103" y="444"/>
        <point x="955" y="414"/>
      </stroke>
      <stroke>
        <point x="478" y="176"/>
        <point x="480" y="562"/>
        <point x="653" y="542"/>
      </stroke>
      <stroke>
        <point x="708" y="142"/>
        <point x="653" y="514"/>
      </stroke>
      <stroke>
        <point x="283" y="272"/>
        <point x="318" y="743"/>
        <point x="803" y="719"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53D8;</utf8>
    <strokes>
      <stroke>
        <point x="433" y="89"/>
        <point x="543" y="150"/>
      </stroke>
      <stroke>
        <point x="235" y="246"/>
        <point x="788" y="200"/>
      </stroke>
      <stroke>
        <point x="405" y="244"/>
        <point x="400" y="477"/>
      </stroke>
      <stroke>
        <point x="580" y="231"/>
        <point x="578" y="458"/>
      </stroke>
      <stroke>
        <point x="290" y="318"/>
        <point x="228" y="471"/>
      </stroke>
      <stroke>
        <point x="655" y="314"/>
        <point x="805" y="429"/>
      </stroke>
      <stroke>
        <point x="310" y="549"/>
        <point x="608" y="512"/>
        <point x="500" y="695"/>
        <point x="213" y="806"/>
      </stroke>
      <stroke>
        <point x="370" y="593"/>
        <point x="695" y="826"/>
        <point x="805" y="815"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7ACB;</utf8>
    <strokes>
      <stroke>
        <point x="420" y="135"/>
        <point x="540" y="235"/>
      </stroke>
      <stroke>
        <point x="280" y="401"/>
        <point x="720" y="314"/>
      </stroke>
      <stroke>
        <point x="310" y="475"/>
        <point x="395" y="610"/>
      </stroke>
      <stroke>
        <point x="635" y="423"/>
        <point x="535" y="680"/>
      </stroke>
      <stroke>
        <point x="135" y="752"/>
        <point x="853" y="686"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5148;</utf8>
    <strokes>
      <stroke>
        <point x="355" y="214"/>
        <point x="263" y="397"/>
      </stroke>
      <stroke>
        <point x="343" y="318"/>
        <point x="690" y="257"/>
      </stroke>
      <stroke>
        <point x="495" y="85"/>
        <point x="495" y="440"/>
      </stroke>
      <stroke>
        <point x="203" y="508"/>
        <point x="785" y="423"/>
      </stroke>
      <stroke>
        <point x="423" y="505"/>
        <point x="310" y="691"/>
        <point x="130" y="784"/>
      </stroke>
      <stroke>
        <point x="565" y="479"/>
        <point x="550" y="760"/>
        <point x="695" y="824"/>
        <point x="910" y="789"/>
        <point x="905" y="645"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5E38;</utf8>
    <strokes>
      <stroke>
        <point x="495" y="68"/>
        <point x="493" y="244"/>
      </stroke>
      <stroke>
        <point x="300" y="131"/>
        <point x="400" y="211"/>
      </stroke>
      <stroke>
        <point x="708" y="94"/>
        <point x="583" y="192"/>
      </stroke>
      <stroke>
        <point x="210" y="257"/>
        <point x="155" y="407"/>
      </stroke>
      <stroke>
        <point x="238" y="294"/>
        <point x="810" y="227"/>
        <point x="745" y="329"/>
      </stroke>
      <stroke>
        <point x="340" y="340"/>
        <point x="385" y="484"/>
      </stroke>
      <stroke>
        <point x="360" y="351"/>
        <point x="610" y="314"/>
        <point x="575" y="418"/>
      </stroke>
      <stroke>
        <point x="390" y="451"/>
        <point x="608" y="420"/>
      </stroke>
      <stroke>
        <point x="318" y="542"/>
        <point x="298" y="732"/>
      </stroke>
      <stroke>
        <point x="338" y="562"/>
        <point x="695" y="516"/>
        <point x="683" y="728"/>
        <point x="575" y="688"/>
      </stroke>
      <stroke>
        <point x="480" y="453"/>
        <point x="488" y="867"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x975E;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="340"/>
        <point x="390" y="305"/>
      </stroke>
      <stroke>
        <point x="213" y="481"/>
        <point x="380" y="447"/>
      </stroke>
      <stroke>
        <point x="403" y="190"/>
        <point x="405" y="462"/>
        <point x="375" y="688"/>
        <point x="253" y="824"/>
      </stroke>
      <stroke>
        <point x="165" y="667"/>
        <point x="505" y="519"/>
      </stroke>
      <stroke>
        <point x="603" y="94"/>
        <point x="600" y="852"/>
      </stroke>
      <stroke>
        <point x="623" y="294"/>
        <point x="840" y="257"/>
      </stroke>
      <stroke>
        <point x="618" y="425"/>
        <point x="833" y="394"/>
      </stroke>
      <stroke>
        <point x="623" y="595"/>
        <point x="890" y="569"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F53;</utf8>
    <strokes>
      <stroke>
        <point x="320" y="150"/>
        <point x="205" y="362"/>
        <point x="88" y="479"/>
      </stroke>
      <stroke>
        <point x="225" y="377"/>
        <point x="220" y="773"/>
      </stroke>
      <stroke>
        <point x="373" y="329"/>
        <point x="778" y="270"/>
      </stroke>
      <stroke>
        <point x="540" y="107"/>
        <point x="548" y="824"/>
      </stroke>
      <stroke>
        <point x="530" y="362"/>
        <point x="418" y="534"/>
        <point x="308" y="634"/>
      </stroke>
      <stroke>
        <point x="575" y="349"/>
        <point x="775" y="566"/>
        <point x="895" y="610"/>
      </stroke>
      <stroke>
        <point x="435" y="643"/>
        <point x="670" y="608"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x770B;</utf8>
    <strokes>
      <stroke>
        <point x="628" y="96"/>
        <point x="483" y="150"/>
        <point x="293" y="196"/>
      </stroke>
      <stroke>
        <point x="310" y="305"/>
        <point x="670" y="248"/>
      </stroke>
      <stroke>
        <point x="125" y="451"/>
        <point x="850" y="346"/>
      </stroke>
      <stroke>
        <point x="475" y="174"/>
        <point x="400" y="388"/>
        <point x="303" y="560"/>
        <point x="200" y="675"/>
        <point x="73" y="769"/>
      </stroke>
      <stroke>
        <point x="395" y="490"/>
        <point x="378" y="847"/>
      </stroke>
      <stroke>
        <point x="403" y="508"/>
        <point x="660" y="453"/>
        <point x="668" y="854"/>
      </stroke>
      <stroke>
        <point x="405" y="608"/>
        <point x="578" y="580"/>
      </stroke>
      <stroke>
        <point x="393" y="699"/>
        <point x="580" y="671"/>
      </stroke>
      <stroke>
        <point x="385" y="793"/>
        <point x="658" y="778"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53CD;</utf8>
    <strokes>
      <stroke>
        <point x="708" y="113"/>
        <point x="353" y="211"/>
      </stroke>
      <stroke>
        <point x="335" y="209"/>
        <point x="235" y="627"/>
        <point x="90" y="756"/>
      </stroke>
      <stroke>
        <point x="308" y="407"/>
        <point x="663" y="342"/>
        <point x="515" y="632"/>
        <point x="283" y="752"/>
      </stroke>
      <stroke>
        <point x="385" y="473"/>
        <point x="638" y="678"/>
        <point x="898" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5019;</utf8>
    <strokes>
      <stroke>
        <point x="315" y="137"/>
        <point x="73" y="521"/>
      </stroke>
      <stroke>
        <point x="228" y="353"/>
        <point x="233" y="776"/>
      </stroke>
      <stroke>
        <point x="348" y="349"/>
        <point x="353" y="619"/>
      </stroke>
      <stroke>
        <point x="498" y="170"/>
        <point x="700" y="144"/>
        <point x="668" y="268"/>
      </stroke>
      <stroke>
        <point x="443" y="298"/>
        <point x="830" y="270"/>
      </stroke>
      <stroke>
        <point x="558" y="325"/>
        <point x="455" y="481"/>
      </stroke>
      <stroke>
        <point x="518" y="427"/>
        <point x="735" y="401"/>
      </stroke>
      <stroke>
        <point x="430" y="577"/>
        <point x="840" y="529"/>
      </stroke>
      <stroke>
        <point x="598" y="464"/>
        <point x="540" y="699"/>
        <point x="413" y="784"/>
      </stroke>
      <stroke>
        <point x="623" y="588"/>
        <point x="870" y="771"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53F7;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="163"/>
        <point x="380" y="322"/>
      </stroke>
      <stroke>
        <point x="348" y="170"/>
        <point x="633" y="133"/>
        <point x="613" y="290"/>
      </stroke>
      <stroke>
        <point x="393" y="305"/>
        <point x="613" y="288"/>
      </stroke>
      <stroke>
        <point x="128" y="440"/>
        <point x="860" y="394"/>
      </stroke>
      <stroke>
        <point x="440" y="434"/>
        <point x="405" y="569"/>
        <point x="633" y="523"/>
        <point x="530" y="810"/>
        <point x="438" y="747"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x77E5;</utf8>
    <strokes>
      <stroke>
        <point x="353" y="126"/>
        <point x="280" y="275"/>
        <point x="138" y="416"/>
      </stroke>
      <stroke>
        <point x="265" y="333"/>
        <point x="520" y="292"/>
      </stroke>
      <stroke>
        <point x="88" y="549"/>
        <point x="523" y="458"/>
      </stroke>
      <stroke>
        <point x="363" y="342"/>
        <point x="353" y="495"/>
        <point x="303" y="614"/>
        <point x="218" y="710"/>
        <point x="98" y="784"/>
      </stroke>
      <stroke>
        <point x="395" y="577"/>
        <point x="513" y="719"/>
      </stroke>
      <stroke>
        <point x="588" y="390"/>
        <point x="608" y="708"/>
      </stroke>
      <stroke>
        <point x="595" y="416"/>
        <point x="840" y="368"/>
        <point x="783" y="595"/>
      </stroke>
      <stroke>
        <point x="615" y="630"/>
        <point x="810" y="584"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E5D;</utf8>
    <strokes>
      <stroke>
        <point x="183" y="414"/>
        <point x="615" y="314"/>
        <point x="570" y="634"/>
        <point x="670" y="758"/>
        <point x="923" y="745"/>
        <point x="910" y="641"/>
      </stroke>
      <stroke>
        <point x="430" y="126"/>
        <point x="305" y="601"/>
        <point x="90" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E8C;</utf8>
    <strokes>
      <stroke>
        <point x="325" y="309"/>
        <point x="715" y="261"/>
      </stroke>
      <stroke>
        <point x="98" y="649"/>
        <point x="908" y="601"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x58F0;</utf8>
    <strokes>
      <stroke>
        <point x="253" y="246"/>
        <point x="763" y="183"/>
      </stroke>
      <stroke>
        <point x="500" y="96"/>
        <point x="495" y="296"/>
      </stroke>
      <stroke>
        <point x="333" y="336"/>
        <point x="675" y="288"/>
      </stroke>
      <stroke>
        <point x="315" y="427"/>
        <point x="690" y="383"/>
        <point x="653" y="503"/>
      </stroke>
      <stroke>
        <point x="488" y="420"/>
        <point x="478" y="523"/>
      </stroke>
      <stroke>
        <point x="303" y="556"/>
        <point x="680" y="514"/>
      </stroke>
      <stroke>
        <point x="298" y="420"/>
        <point x="275" y="577"/>
        <point x="218" y="743"/>
        <point x="90" y="852"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x70B9;</utf8>
    <strokes>
      <stroke>
        <point x="495" y="113"/>
        <point x="500" y="383"/>
      </stroke>
      <stroke>
        <point x="508" y="257"/>
        <point x="710" y="237"/>
      </stroke>
      <stroke>
        <point x="338" y="390"/>
        <point x="378" y="569"/>
      </stroke>
      <stroke>
        <point x="358" y="405"/>
        <point x="693" y="375"/>
        <point x="638" y="532"/>
      </stroke>
      <stroke>
        <point x="380" y="553"/>
        <point x="680" y="525"/>
      </stroke>
      <stroke>
        <point x="260" y="630"/>
        <point x="185" y="778"/>
      </stroke>
      <stroke>
        <point x="375" y="643"/>
        <point x="445" y="754"/>
      </stroke>
      <stroke>
        <point x="535" y="621"/>
        <point x="610" y="739"/>
      </stroke>
      <stroke>
        <point x="683" y="612"/>
        <point x="840" y="776"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6845;</utf8>
    <strokes>
      <stroke>
        <point x="110" y="403"/>
        <point x="380" y="340"/>
      </stroke>
      <stroke>
        <point x="268" y="107"/>
        <point x="240" y="830"/>
      </stroke>
      <stroke>
        <point x="243" y="423"/>
        <point x="145" y="588"/>
        <point x="43" y="673"/>
      </stroke>
      <stroke>
        <point x="268" y="466"/>
        <point x="373" y="523"/>
      </stroke>
      <stroke>
        <point x="595" y="89"/>
        <point x="538" y="220"/>
        <point x="448" y="314"/>
      </stroke>
      <stroke>
        <point x="550" y="224"/>
        <point x="713" y="190"/>
        <point x="600" y="342"/>
      </stroke>
      <stroke>
        <point x="475" y="390"/>
        <point x="803" y="316"/>
      </stroke>
      <stroke>
        <point x="465" y="370"/>
        <point x="450" y="547"/>
        <point x="408" y="691"/>
        <point x="310" y="808"/>
      </stroke>
      <stroke>
        <point x="560" y="484"/>
        <point x="733" y="438"/>
        <point x="718" y="558"/>
        <point x="670" y="636"/>
        <point x="623" y="601"/>
      </stroke>
      <stroke>
        <point x="560" y="484"/>
        <point x="555" y="647"/>
        <point x="558" y="741"/>
        <point x="635" y="791"/>
        <point x="820" y="780"/>
        <point x="883" y="669"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5B9A;</utf8>
    <strokes>
      <stroke>
        <point x="430" y="70"/>
        <point x="548" y="170"/>
      </stroke>
      <stroke>
        <point x="245" y="248"/>
        <point x="185" y="416"/>
      </stroke>
      <stroke>
        <point x="260" y="285"/>
        <point x="740" y="209"/>
        <point x="678" y="318"/>
      </stroke>
      <stroke>
        <point x="353" y="418"/>
        <point x="610" y="357"/>
      </stroke>
      <stroke>
        <point x="478" y="416"/>
        <point x="475" y="673"/>
      </stroke>
      <stroke>
        <point x="493" y="542"/>
        <point x="663" y="510"/>
      </stroke>
      <stroke>
        <point x="330" y="510"/>
        <point x="265" y="654"/>
        <point x="125" y="782"/>
      </stroke>
      <stroke>
        <point x="323" y="599"/>
        <point x="640" y="791"/>
        <point x="910" y="795"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6B21;</utf8>
    <strokes>
      <stroke>
        <point x="195" y="253"/>
        <point x="305" y="366"/>
      </stroke>
      <stroke>
        <point x="140" y="686"/>
        <point x="330" y="444"/>
      </stroke>
      <stroke>
        <point x="560" y="109"/>
        <point x="495" y="292"/>
        <point x="393" y="438"/>
      </stroke>
      <stroke>
        <point x="500" y="331"/>
        <point x="770" y="270"/>
        <point x="813" y="309"/>
        <point x="675" y="416"/>
      </stroke>
      <stroke>
        <point x="533" y="434"/>
        <point x="495" y="599"/>
        <point x="410" y="708"/>
        <point x="248" y="769"/>
      </stroke>
      <stroke>
        <point x="533" y="529"/>
        <point x="675" y="675"/>
        <point x="895" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5408;</utf8>
    <strokes>
      <stroke>
        <point x="458" y="120"/>
        <point x="263" y="420"/>
        <point x="103" y="532"/>
      </stroke>
      <stroke>
        <point x="455" y="157"/>
        <point x="735" y="442"/>
        <point x="890" y="455"/>
      </stroke>
      <stroke>
        <point x="305" y="451"/>
        <point x="583" y="427"/>
      </stroke>
      <stroke>
        <point x="265" y="603"/>
        <point x="318" y="778"/>
      </stroke>
      <stroke>
        <point x="275" y="603"/>
        <point x="648" y="575"/>
        <point x="588" y="743"/>
      </stroke>
      <stroke>
        <point x="328" y="756"/>
        <point x="588" y="747"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x65E0;</utf8>
    <strokes>
      <stroke>
        <point x="303" y="242"/>
        <point x="708" y="181"/>
      </stroke>
      <stroke>
        <point x="185" y="490"/>
        <point x="778" y="394"/>
      </stroke>
      <stroke>
        <point x="473" y="244"/>
        <point x="413" y="508"/>
        <point x="328" y="675"/>
        <point x="145" y="793"/>
      </stroke>
      <stroke>
        <point x="520" y="479"/>
        <point x="505" y="706"/>
        <point x="540" y="760"/>
        <point x="705" y="786"/>
        <point x="878" y="763"/>
        <point x="863" y="625"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x864E;</utf8>
    <strokes>
      <stroke>
        <point x="510" y="78"/>
        <point x="503" y="266"/>
      </stroke>
      <stroke>
        <point x="528" y="155"/>
        <point x="723" y="135"/>
      </stroke>
      <stroke>
        <point x="303" y="312"/>
        <point x="773" y="222"/>
        <point x="720" y="346"/>
      </stroke>
      <stroke>
        <point x="280" y="285"/>
        <point x="260" y="488"/>
        <point x="220" y="647"/>
        <point x="63" y="813"/>
      </stroke>
      <stroke>
        <point x="358" y="440"/>
        <point x="680" y="353"/>
      </stroke>
      <stroke>
        <point x="483" y="312"/>
        <point x="488" y="447"/>
        <point x="533" y="499"/>
        <point x="648" y="492"/>
        <point x="735" y="468"/>
        <point x="738" y="397"/>
      </stroke>
      <stroke>
        <point x="453" y="571"/>
        <point x="425" y="688"/>
        <point x="380" y="769"/>
        <point x="255" y="832"/>
      </stroke>
      <stroke>
        <point x="588" y="560"/>
        <point x="578" y="704"/>
        <point x="603" y="778"/>
        <point x="663" y="815"/>
        <point x="800" y="828"/>
        <point x="898" y="793"/>
        <point x="885" y="688"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5E73;</utf8>
    <strokes>
      <stroke>
        <point x="353" y="174"/>
        <point x="678" y="109"/>
      </stroke>
      <stroke>
        <point x="265" y="261"/>
        <point x="353" y="366"/>
      </stroke>
      <stroke>
        <point x="738" y="214"/>
        <point x="580" y="362"/>
      </stroke>
      <stroke>
        <point x="145" y="499"/>
        <point x="883" y="418"/>
      </stroke>
      <stroke>
        <point x="498" y="168"/>
        <point x="480" y="847"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5DDE;</utf8>
    <strokes>
      <stroke>
        <point x="223" y="342"/>
        <point x="163" y="512"/>
      </stroke>
      <stroke>
        <point x="323" y="179"/>
        <point x="330" y="453"/>
        <point x="270" y="651"/>
        <point x="140" y="776"/>
      </stroke>
      <stroke>
        <point x="403" y="364"/>
        <point x="440" y="451"/>
      </stroke>
      <stroke>
        <point x="528" y="190"/>
        <point x="515" y="664"/>
      </stroke>
      <stroke>
        <point x="608" y="333"/>
        <point x="688" y="451"/>
      </stroke>
      <stroke>
        <point x="778" y="122"/>
        <point x="763" y="845"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x88AB;</utf8>
    <strokes>
      <stroke>
        <point x="273" y="105"/>
        <point x="378" y="200"/>
      </stroke>
      <stroke>
        <point x="103" y="373"/>
        <point x="345" y="303"/>
        <point x="225" y="486"/>
        <point x="38" y="638"/>
      </stroke>
      <stroke>
        <point x="250" y="477"/>
        <point x="268" y="795"/>
      </stroke>
      <stroke>
        <point x="410" y="399"/>
        <point x="355" y="477"/>
      </stroke>
      <stroke>
        <point x="330" y="473"/>
        <point x="400" y="545"/>
      </stroke>
      <stroke>
        <point x="503" y="322"/>
        <point x="805" y="257"/>
        <point x="760" y="338"/>
      </stroke>
      <stroke>
        <point x="493" y="303"/>
        <point x="485" y="525"/>
        <point x="423" y="664"/>
        <point x="325" y="760"/>
      </stroke>
      <stroke>
        <point x="640" y="81"/>
        <point x="613" y="460"/>
      </stroke>
      <stroke>
        <point x="525" y="471"/>
        <point x="740" y="429"/>
        <point x="690" y="571"/>
        <point x="590" y="688"/>
        <point x="468" y="736"/>
      </stroke>
      <stroke>
        <point x="553" y="510"/>
        <point x="785" y="717"/>
        <point x="938" y="747"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5DF1;</utf8>
    <strokes>
      <stroke>
        <point x="260" y="216"/>
        <point x="605" y="161"/>
        <point x="545" y="342"/>
      </stroke>
      <stroke>
        <point x="285" y="399"/>
        <point x="558" y="355"/>
      </stroke>
      <stroke>
        <point x="255" y="379"/>
        <point x="230" y="566"/>
        <point x="273" y="691"/>
        <point x="450" y="747"/>
        <point x="735" y="725"/>
        <point x="838" y="682"/>
        <point x="838" y="536"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5E72;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="190"/>
        <point x="720" y="122"/>
      </stroke>
      <stroke>
        <point x="148" y="449"/>
        <point x="898" y="355"/>
      </stroke>
      <stroke>
        <point x="495" y="183"/>
        <point x="483" y="843"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x673A;</utf8>
    <strokes>
      <stroke>
        <point x="123" y="390"/>
        <point x="390" y="331"/>
      </stroke>
      <stroke>
        <point x="293" y="129"/>
        <point x="283" y="828"/>
      </stroke>
      <stroke>
        <point x="268" y="397"/>
        <point x="175" y="573"/>
        <point x="85" y="678"/>
      </stroke>
      <stroke>
        <point x="328" y="442"/>
        <point x="413" y="510"/>
      </stroke>
      <stroke>
        <point x="503" y="331"/>
        <point x="493" y="580"/>
        <point x="383" y="756"/>
      </stroke>
      <stroke>
        <point x="510" y="342"/>
        <point x="700" y="281"/>
        <point x="645" y="577"/>
        <point x="693" y="728"/>
        <point x="913" y="736"/>
        <point x="918" y="636"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5236;</utf8>
    <strokes>
      <stroke>
        <point x="278" y="203"/>
        <point x="153" y="370"/>
      </stroke>
      <stroke>
        <point x="253" y="272"/>
        <point x="508" y="237"/>
      </stroke>
      <stroke>
        <point x="88" y="449"/>
        <point x="570" y="375"/>
      </stroke>
      <stroke>
        <point x="233" y="521"/>
        <point x="205" y="678"/>
      </stroke>
      <stroke>
        <point x="253" y="519"/>
        <point x="533" y="499"/>
        <point x="505" y="678"/>
        <point x="475" y="654"/>
      </stroke>
      <stroke>
        <point x="365" y="94"/>
        <point x="355" y="804"/>
      </stroke>
      <stroke>
        <point x="640" y="285"/>
        <point x="630" y="564"/>
      </stroke>
      <stroke>
        <point x="808" y="100"/>
        <point x="768" y="824"/>
        <point x="733" y="758"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6CD5;</utf8>
    <strokes>
      <stroke>
        <point x="248" y="176"/>
        <point x="365" y="275"/>
      </stroke>
      <stroke>
        <point x="155" y="325"/>
        <point x="258" y="414"/>
      </stroke>
      <stroke>
        <point x="150" y="734"/>
        <point x="320" y="455"/>
      </stroke>
      <stroke>
        <point x="433" y="333"/>
        <point x="750" y="272"/>
      </stroke>
      <stroke>
        <point x="588" y="92"/>
        <point x="583" y="477"/>
      </stroke>
      <stroke>
        <point x="348" y="512"/>
        <point x="890" y="436"/>
      </stroke>
      <stroke>
        <point x="563" y="501"/>
        <point x="398" y="745"/>
        <point x="743" y="656"/>
      </stroke>
      <stroke>
        <point x="680" y="593"/>
        <point x="795" y="758"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7A76;</utf8>
    <strokes>
      <stroke>
        <point x="425" y="65"/>
        <point x="550" y="163"/>
      </stroke>
      <stroke>
        <point x="255" y="220"/>
        <point x="183" y="397"/>
      </stroke>
      <stroke>
        <point x="263" y="272"/>
        <point x="790" y="198"/>
        <point x="713" y="314"/>
      </stroke>
      <stroke>
        <point x="413" y="279"/>
        <point x="345" y="381"/>
        <point x="255" y="447"/>
      </stroke>
      <stroke>
        <point x="565" y="253"/>
        <point x="553" y="362"/>
        <point x="588" y="397"/>
        <point x="693" y="403"/>
        <point x="755" y="381"/>
      </stroke>
      <stroke>
        <point x="235" y="566"/>
        <point x="608" y="486"/>
        <point x="560" y="621"/>
        <point x="550" y="743"/>
        <point x="625" y="810"/>
        <point x="785" y="810"/>
        <point x="893" y="782"/>
        <point x="873" y="647"/>
      </stroke>
      <stroke>
        <point x="440" y="427"/>
        <point x="385" y="608"/>
        <point x="305" y="719"/>
        <point x="228" y="782"/>
        <point x="135" y="819"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7269;</utf8>
    <strokes>
      <stroke>
        <point x="215" y="261"/>
        <point x="173" y="377"/>
        <point x="88" y="475"/>
      </stroke>
      <stroke>
        <point x="200" y="375"/>
        <point x="450" y="336"/>
      </stroke>
      <stroke>
        <point x="95" y="641"/>
        <point x="400" y="462"/>
      </stroke>
      <stroke>
        <point x="345" y="107"/>
        <point x="313" y="824"/>
      </stroke>
      <stroke>
        <point x="605" y="129"/>
        <point x="545" y="309"/>
        <point x="453" y="438"/>
      </stroke>
      <stroke>
        <point x="510" y="377"/>
        <point x="845" y="325"/>
        <point x="823" y="534"/>
        <point x="763" y="723"/>
        <point x="718" y="784"/>
        <point x="620" y="706"/>
      </stroke>
      <stroke>
        <point x="605" y="390"/>
        <point x="528" y="516"/>
        <point x="435" y="588"/>
      </stroke>
      <stroke>
        <point x="735" y="377"/>
        <point x="630" y="564"/>
        <point x="520" y="667"/>
        <point x="418" y="732"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E03;</utf8>
    <strokes>
      <stroke>
        <point x="85" y="508"/>
        <point x="895" y="338"/>
      </stroke>
      <stroke>
        <point x="465" y="120"/>
        <point x="483" y="802"/>
        <point x="860" y="800"/>
        <point x="905" y="667"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5904;</utf8>
    <strokes>
      <stroke>
        <point x="315" y="172"/>
        <point x="223" y="373"/>
        <point x="93" y="532"/>
      </stroke>
      <stroke>
        <point x="253" y="368"/>
        <point x="418" y="329"/>
        <point x="338" y="527"/>
        <point x="203" y="678"/>
        <point x="73" y="752"/>
      </stroke>
      <stroke>
        <point x="178" y="505"/>
        <point x="390" y="614"/>
        <point x="680" y="763"/>
        <point x="880" y="754"/>
      </stroke>
      <stroke>
        <point x="593" y="148"/>
        <point x="580" y="651"/>
      </stroke>
      <stroke>
        <point x="638" y="357"/>
        <point x="815" y="490"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6253;</utf8>
    <strokes>
      <stroke>
        <point x="153" y="375"/>
        <point x="440" y="309"/>
      </stroke>
      <stroke>
        <point x="335" y="109"/>
        <point x="320" y="786"/>
        <point x="220" y="721"/>
      </stroke>
      <stroke>
        <point x="80" y="638"/>
        <point x="423" y="442"/>
      </stroke>
      <stroke>
        <point x="488" y="390"/>
        <point x="883" y="322"/>
      </stroke>
      <stroke>
        <point x="670" y="370"/>
        <point x="665" y="806"/>
        <point x="545" y="756"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x79BB;</utf8>
    <strokes>
      <stroke>
        <point x="420" y="96"/>
        <point x="545" y="174"/>
      </stroke>
      <stroke>
        <point x="340" y="264"/>
        <point x="695" y="214"/>
      </stroke>
      <stroke>
        <point x="565" y="261"/>
        <point x="490" y="344"/>
        <point x="390" y="403"/>
      </stroke>
      <stroke>
        <point x="398" y="288"/>
        <point x="595" y="399"/>
      </stroke>
      <stroke>
        <point x="280" y="338"/>
        <point x="258" y="475"/>
        <point x="690" y="405"/>
      </stroke>
      <stroke>
        <point x="745" y="290"/>
        <point x="690" y="466"/>
      </stroke>
      <stroke>
        <point x="240" y="569"/>
        <point x="248" y="813"/>
      </stroke>
      <stroke>
        <point x="245" y="599"/>
        <point x="778" y="536"/>
        <point x="748" y="826"/>
        <point x="648" y="758"/>
      </stroke>
      <stroke>
        <point x="498" y="455"/>
        <point x="380" y="702"/>
        <point x="610" y="636"/>
      </stroke>
      <stroke>
        <point x="590" y="595"/>
        <point x="658" y="708"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9662;</utf8>
    <strokes>
      <stroke>
        <point x="185" y="198"/>
        <point x="158" y="786"/>
      </stroke>
      <stroke>
        <point x="195" y="222"/>
        <point x="345" y="163"/>
        <point x="288" y="309"/>
        <point x="343" y="418"/>
        <point x="335" y="473"/>
        <point x="235" y="420"/>
      </stroke>
      <stroke>
        <point x="528" y="107"/>
        <point x="633" y="187"/>
      </stroke>
      <stroke>
        <point x="433" y="253"/>
        <point x="385" y="375"/>
      </stroke>
      <stroke>
        <point x="443" y="285"/>
        <point x="778" y="218"/>
        <point x="718" y="329"/>
      </stroke>
      <stroke>
        <point x="485" y="405"/>
        <point x="685" y="362"/>
      </stroke>
      <stroke>
        <point x="413" y="512"/>
        <point x="763" y="453"/>
      </stroke>
      <stroke>
        <point x="508" y="553"/>
        <point x="445" y="671"/>
        <point x="270" y="778"/>
      </stroke>
      <stroke>
        <point x="625" y="495"/>
        <point x="618" y="708"/>
        <point x="670" y="771"/>
        <point x="828" y="771"/>
        <point x="908" y="732"/>
        <point x="900" y="614"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5BFC;</utf8>
    <strokes>
      <stroke>
        <point x="375" y="179"/>
        <point x="635" y="135"/>
        <point x="608" y="255"/>
      </stroke>
      <stroke>
        <point x="378" y="290"/>
        <point x="625" y="248"/>
      </stroke>
      <stroke>
        <point x="368" y="166"/>
        <point x="350" y="325"/>
        <point x="365" y="392"/>
        <point x="475" y="418"/>
        <point x="700" y="390"/>
        <point x="710" y="292"/>
      </stroke>
      <stroke>
        <point x="165" y="601"/>
        <point x="875" y="523"/>
      </stroke>
      <stroke>
        <point x="618" y="462"/>
        <point x="618" y="802"/>
        <point x="503" y="763"/>
      </stroke>
      <stroke>
        <point x="350" y="603"/>
        <point x="430" y="704"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F88;</utf8>
    <strokes>
      <stroke>
        <point x="333" y="126"/>
        <point x="235" y="253"/>
        <point x="120" y="338"/>
      </stroke>
      <stroke>
        <point x="340" y="316"/>
        <point x="223" y="477"/>
        <point x="53" y="630"/>
      </stroke>
      <stroke>
        <point x="255" y="492"/>
        <point x="240" y="808"/>
      </stroke>
      <stroke>
        <point x="488" y="170"/>
        <point x="708" y="122"/>
        <point x="650" y="403"/>
      </stroke>
      <stroke>
        <point x="490" y="290"/>
        <point x="610" y="264"/>
      </stroke>
      <stroke>
        <point x="490" y="403"/>
        <point x="645" y="379"/>
      </stroke>
      <stroke>
        <point x="470" y="159"/>
        <point x="445" y="763"/>
        <point x="615" y="682"/>
      </stroke>
      <stroke>
        <point x="808" y="383"/>
        <point x="643" y="542"/>
      </stroke>
      <stroke>
        <point x="505" y="458"/>
        <point x="710" y="625"/>
        <point x="925" y="706"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x56DE;</utf8>
    <strokes>
      <stroke>
        <point x="173" y="248"/>
        <point x="258" y="708"/>
      </stroke>
      <stroke>
        <point x="203" y="277"/>
        <point x="838" y="211"/>
        <point x="755" y="682"/>
      </stroke>
      <stroke>
        <point x="375" y="381"/>
        <point x="408" y="540"/>
      </stroke>
      <stroke>
        <point x="403" y="405"/>
        <point x="613" y="370"/>
        <point x="580" y="486"/>
      </stroke>
      <stroke>
        <point x="420" y="525"/>
        <point x="585" y="501"/>
      </stroke>
      <stroke>
        <point x="265" y="671"/>
        <point x="720" y="634"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x540D;</utf8>
    <strokes>
      <stroke>
        <point x="530" y="118"/>
        <point x="270" y="357"/>
      </stroke>
      <stroke>
        <point x="448" y="211"/>
        <point x="708" y="196"/>
        <point x="463" y="468"/>
        <point x="58" y="752"/>
      </stroke>
      <stroke>
        <point x="348" y="318"/>
        <point x="435" y="397"/>
      </stroke>
      <stroke>
        <point x="388" y="593"/>
        <point x="415" y="767"/>
      </stroke>
      <stroke>
        <point x="410" y="590"/>
        <point x="735" y="556"/>
        <point x="713" y="739"/>
      </stroke>
      <stroke>
        <point x="428" y="765"/>
        <point x="715" y="734"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x53EB;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="303"/>
        <point x="225" y="484"/>
      </stroke>
      <stroke>
        <point x="218" y="294"/>
        <point x="423" y="277"/>
        <point x="365" y="481"/>
      </stroke>
      <stroke>
        <point x="238" y="468"/>
        <point x="365" y="471"/>
      </stroke>
      <stroke>
        <point x="558" y="261"/>
        <point x="580" y="468"/>
        <point x="738" y="405"/>
      </stroke>
      <stroke>
        <point x="768" y="126"/>
        <point x="768" y="830"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5B83;</utf8>
    <strokes>
      <stroke>
        <point x="433" y="83"/>
        <point x="555" y="192"/>
      </stroke>
      <stroke>
        <point x="238" y="275"/>
        <point x="163" y="442"/>
      </stroke>
      <stroke>
        <point x="248" y="296"/>
        <point x="798" y="229"/>
        <point x="718" y="342"/>
      </stroke>
      <stroke>
        <point x="370" y="403"/>
        <point x="355" y="656"/>
        <point x="395" y="773"/>
        <point x="598" y="791"/>
        <point x="788" y="749"/>
        <point x="770" y="630"/>
      </stroke>
      <stroke>
        <point x="663" y="434"/>
        <point x="523" y="523"/>
        <point x="383" y="577"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x98DE;</utf8>
    <strokes>
      <stroke>
        <point x="148" y="340"/>
        <point x="600" y="211"/>
        <point x="548" y="442"/>
        <point x="590" y="649"/>
        <point x="725" y="765"/>
        <point x="895" y="784"/>
        <point x="880" y="641"/>
      </stroke>
      <stroke>
        <point x="763" y="301"/>
        <point x="605" y="453"/>
      </stroke>
      <stroke>
        <point x="575" y="484"/>
        <point x="790" y="608"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8C61;</utf8>
    <strokes>
      <stroke>
        <point x="428" y="94"/>
        <point x="348" y="176"/>
        <point x="248" y="227"/>
      </stroke>
      <stroke>
        <point x="413" y="137"/>
        <point x="573" y="115"/>
        <point x="500" y="224"/>
      </stroke>
      <stroke>
        <point x="243" y="275"/>
        <point x="280" y="420"/>
      </stroke>
      <stroke>
        <point x="260" y="294"/>
        <point x="660" y="229"/>
        <point x="618" y="383"/>
      </stroke>
      <stroke>
        <point x="450" y="279"/>
        <point x="453" y="370"/>
      </stroke>
      <stroke>
        <point x="285" y="403"/>
        <point x="615" y="364"/>
      </stroke>
      <stroke>
        <point x="420" y="407"/>
        <point x="333" y="462"/>
        <point x="170" y="540"/>
      </stroke>
      <stroke>
        <point x="360" y="466"/>
        <point x="455" y="501"/>
        <point x="543" y="601"/>
        <point x="545" y="771"/>
        <point x="508" y="843"/>
        <point x="375" y="776"/>
      </stroke>
      <stroke>
        <point x="418" y="499"/>
        <point x="318" y="588"/>
        <point x="178" y="651"/>
      </stroke>
      <stroke>
        <point x="485" y="562"/>
        <point x="370" y="682"/>
        <point x="178" y="778"/>
      </stroke>
      <stroke>
        <point x="670" y="429"/>
        <point x="518" y="549"/>
      </stroke>
      <stroke>
        <point x="540" y="582"/>
        <point x="725" y="686"/>
        <point x="918" y="708"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6218;</utf8>
    <strokes>
      <stroke>
        <point x="278" y="166"/>
        <point x="290" y="523"/>
      </stroke>
      <stroke>
        <point x="308" y="353"/>
        <point x="473" y="305"/>
      </stroke>
      <stroke>
        <point x="148" y="534"/>
        <point x="198" y="756"/>
      </stroke>
      <stroke>
        <point x="175" y="560"/>
        <point x="425" y="512"/>
        <point x="388" y="667"/>
      </stroke>
      <stroke>
        <point x="205" y="712"/>
        <point x="418" y="673"/>
      </stroke>
      <stroke>
        <point x="485" y="429"/>
        <point x="755" y="333"/>
      </stroke>
      <stroke>
        <point x="555" y="120"/>
        <point x="595" y="368"/>
        <point x="665" y="569"/>
        <point x="788" y="745"/>
        <point x="873" y="791"/>
        <point x="910" y="645"/>
      </stroke>
      <stroke>
        <point x="820" y="420"/>
        <point x="753" y="553"/>
        <point x="645" y="662"/>
        <point x="470" y="754"/>
      </stroke>
      <stroke>
        <point x="695" y="174"/>
        <point x="808" y="248"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BBA;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="135"/>
        <point x="383" y="240"/>
      </stroke>
      <stroke>
        <point x="80" y="458"/>
        <point x="300" y="383"/>
        <point x="263" y="747"/>
        <point x="410" y="619"/>
      </stroke>
      <stroke>
        <point x="620" y="146"/>
        <point x="505" y="357"/>
        <point x="348" y="538"/>
      </stroke>
      <stroke>
        <point x="603" y="246"/>
        <point x="778" y="420"/>
        <point x="943" y="471"/>
      </stroke>
      <stroke>
        <point x="513" y="490"/>
        <point x="500" y="712"/>
        <point x="545" y="776"/>
        <point x="710" y="780"/>
        <point x="813" y="736"/>
        <point x="803" y="627"/>
      </stroke>
      <stroke>
        <point x="715" y="488"/>
        <point x="515" y="608"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5E94;</utf8>
    <strokes>
      <stroke>
        <point x="458" y="107"/>
        <point x="570" y="168"/>
      </stroke>
      <stroke>
        <point x="305" y="285"/>
        <point x="748" y="240"/>
      </stroke>
      <stroke>
        <point x="288" y="285"/>
        <point x="195" y="630"/>
        <point x="78" y="786"/>
      </stroke>
      <stroke>
        <point x="328" y="505"/>
        <point x="410" y="614"/>
      </stroke>
      <stroke>
        <point x="458" y="440"/>
        <point x="548" y="532"/>
      </stroke>
      <stroke>
        <point x="720" y="397"/>
        <point x="573" y="708"/>
      </stroke>
      <stroke>
        <point x="253" y="754"/>
        <point x="828" y="712"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5FC5;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="401"/>
        <point x="135" y="606"/>
      </stroke>
      <stroke>
        <point x="308" y="407"/>
        <point x="373" y="575"/>
        <point x="528" y="680"/>
        <point x="760" y="671"/>
        <point x="690" y="545"/>
      </stroke>
      <stroke>
        <point x="658" y="168"/>
        <point x="583" y="394"/>
        <point x="468" y="577"/>
        <point x="298" y="710"/>
        <point x="150" y="765"/>
      </stroke>
      <stroke>
        <point x="325" y="214"/>
        <point x="430" y="322"/>
      </stroke>
      <stroke>
        <point x="735" y="357"/>
        <point x="928" y="492"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7C7B;</utf8>
    <strokes>
      <stroke>
        <point x="240" y="320"/>
        <point x="760" y="251"/>
      </stroke>
      <stroke>
        <point x="495" y="98"/>
        <point x="485" y="451"/>
      </stroke>
      <stroke>
        <point x="295" y="170"/>
        <point x="413" y="253"/>
      </stroke>
      <stroke>
        <point x="693" y="137"/>
        <point x="570" y="227"/>
      </stroke>
      <stroke>
        <point x="475" y="312"/>
        <point x="358" y="418"/>
        <point x="213" y="486"/>
      </stroke>
      <stroke>
        <point x="565" y="344"/>
        <point x="740" y="464"/>
      </stroke>
      <stroke>
        <point x="140" y="625"/>
        <point x="868" y="560"/>
      </stroke>
      <stroke>
        <point x="483" y="486"/>
        <point x="435" y="671"/>
        <point x="328" y="763"/>
        <point x="190" y="813"/>
      </stroke>
      <stroke>
        <point x="503" y="603"/>
        <point x="730" y="778"/>
        <point x="890" y="810"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6708;</utf8>
    <strokes>
      <stroke>
        <point x="378" y="157"/>
        <point x="348" y="590"/>
        <point x="178" y="795"/>
      </stroke>
      <stroke>
        <point x="375" y="161"/>
        <point x="660" y="126"/>
        <point x="660" y="780"/>
        <point x="565" y="739"/>
      </stroke>
      <stroke>
        <point x="393" y="338"/>
        <point x="573" y="322"/>
      </stroke>
      <stroke>
        <point x="368" y="486"/>
        <point x="580" y="475"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5982;</utf8>
    <strokes>
      <stroke>
        <point x="85" y="471"/>
        <point x="500" y="379"/>
      </stroke>
      <stroke>
        <point x="378" y="137"/>
        <point x="255" y="571"/>
        <point x="503" y="723"/>
      </stroke>
      <stroke>
        <point x="485" y="357"/>
        <point x="410" y="580"/>
        <point x="288" y="708"/>
        <point x="185" y="752"/>
      </stroke>
      <stroke>
        <point x="560" y="414"/>
        <point x="620" y="667"/>
      </stroke>
      <stroke>
        <point x="583" y="436"/>
        <point x="838" y="388"/>
        <point x="778" y="593"/>
      </stroke>
      <stroke>
        <point x="628" y="623"/>
        <point x="805" y="586"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E60;</utf8>
    <strokes>
      <stroke>
        <point x="280" y="200"/>
        <point x="705" y="166"/>
        <point x="635" y="688"/>
        <point x="575" y="763"/>
        <point x="565" y="708"/>
      </stroke>
      <stroke>
        <point x="313" y="298"/>
        <point x="408" y="362"/>
      </stroke>
      <stroke>
        <point x="250" y="590"/>
        <point x="508" y="425"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x793E;</utf8>
    <strokes>
      <stroke>
        <point x="253" y="118"/>
        <point x="365" y="222"/>
      </stroke>
      <stroke>
        <point x="110" y="414"/>
        <point x="378" y="329"/>
        <point x="288" y="481"/>
        <point x="48" y="706"/>
      </stroke>
      <stroke>
        <point x="293" y="516"/>
        <point x="290" y="847"/>
      </stroke>
      <stroke>
        <point x="375" y="479"/>
        <point x="465" y="551"/>
      </stroke>
      <stroke>
        <point x="505" y="458"/>
        <point x="850" y="392"/>
      </stroke>
      <stroke>
        <point x="660" y="139"/>
        <point x="653" y="664"/>
      </stroke>
      <stroke>
        <point x="410" y="704"/>
        <point x="923" y="647"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4ECA;</utf8>
    <strokes>
      <stroke>
        <point x="485" y="115"/>
        <point x="315" y="381"/>
        <point x="78" y="551"/>
      </stroke>
      <stroke>
        <point x="505" y="198"/>
        <point x="708" y="429"/>
        <point x="915" y="468"/>
      </stroke>
      <stroke>
        <point x="425" y="381"/>
        <point x="533" y="434"/>
      </stroke>
      <stroke>
        <point x="268" y="597"/>
        <point x="610" y="556"/>
        <point x="473" y="824"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4F46;</utf8>
    <strokes>
      <stroke>
        <point x="350" y="129"/>
        <point x="213" y="362"/>
        <point x="65" y="499"/>
      </stroke>
      <stroke>
        <point x="250" y="357"/>
        <point x="258" y="765"/>
      </stroke>
      <stroke>
        <point x="450" y="257"/>
        <point x="498" y="519"/>
      </stroke>
      <stroke>
        <point x="470" y="272"/>
        <point x="780" y="235"/>
        <point x="728" y="479"/>
      </stroke>
      <stroke>
        <point x="503" y="377"/>
        <point x="670" y="353"/>
      </stroke>
      <stroke>
        <point x="520" y="495"/>
        <point x="710" y="481"/>
      </stroke>
      <stroke>
        <point x="360" y="678"/>
        <point x="918" y="632"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x95E8;</utf8>
    <strokes>
      <stroke>
        <point x="218" y="211"/>
        <point x="185" y="784"/>
      </stroke>
      <stroke>
        <point x="298" y="139"/>
        <point x="385" y="248"/>
      </stroke>
      <stroke>
        <point x="515" y="185"/>
        <point x="770" y="148"/>
        <point x="770" y="804"/>
        <point x="633" y="743"/>
      </stroke>
    </strokes>
  </character>
</dictionary>
