<?xml version="1.0"?>
<!--
From handwriting-zh_CN.xml, the Tomoe project's handwriting dictionary, as Tegaki distributes it.
Copyright the Tomoe project's contributors; (C) 2009 Mathieu Blondel.
Changed by fontgen in January 2027: all but 300 of its records were removed.

It is free software under the GNU Lesser General Public License, version 2.1 or, at your option,
any later one, and comes WITHOUT ANY WARRANTY. The licence is in ../licences/LGPL-2.1.txt.
-->
<dictionary>
  <character>
    <utf8>&#x6A21;</utf8>
    <strokes>
      <stroke>
        <point x="103" y="353"/>
        <point x="360" y="312"/>
      </stroke>
      <stroke>
        <point x="278" y="105"/>
        <point x="270" y="806"/>
      </stroke>
      <stroke>
        <point x="270" y="373"/>
        <point x="173" y="540"/>
        <point x="68" y="654"/>
      </stroke>
      <stroke>
        <point x="288" y="390"/>
        <point x="393" y="484"/>
      </stroke>
      <stroke>
        <point x="408" y="251"/>
        <point x="865" y="192"/>
      </stroke>
      <stroke>
        <point x="500" y="146"/>
        <point x="568" y="283"/>
      </stroke>
      <stroke>
        <point x="718" y="94"/>
        <point x="655" y="279"/>
      </stroke>
      <stroke>
        <point x="465" y="351"/>
        <point x="508" y="501"/>
      </stroke>
      <stroke>
        <point x="478" y="349"/>
        <point x="783" y="318"/>
        <point x="725" y="484"/>
      </stroke>
      <stroke>
        <point x="513" y="429"/>
        <point x="678" y="405"/>
      </stroke>
      <stroke>
        <point x="518" y="497"/>
        <point x="730" y="477"/>
      </stroke>
      <stroke>
        <point x="403" y="632"/>
        <point x="878" y="582"/>
      </stroke>
      <stroke>
        <point x="603" y="525"/>
        <point x="570" y="691"/>
        <point x="398" y="786"/>
      </stroke>
      <stroke>
        <point x="608" y="619"/>
        <point x="773" y="747"/>
        <point x="930" y="784"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x989D;</utf8>
    <strokes>
      <stroke>
        <point x="313" y="100"/>
        <point x="408" y="187"/>
      </stroke>
      <stroke>
        <point x="193" y="251"/>
        <point x="140" y="379"/>
      </stroke>
      <stroke>
        <point x="193" y="272"/>
        <point x="470" y="220"/>
        <point x="435" y="301"/>
      </stroke>
      <stroke>
        <point x="298" y="298"/>
        <point x="253" y="397"/>
        <point x="155" y="488"/>
      </stroke>
      <stroke>
        <point x="260" y="392"/>
        <point x="410" y="359"/>
        <point x="338" y="475"/>
        <point x="210" y="593"/>
        <point x="90" y="671"/>
      </stroke>
      <stroke>
        <point x="243" y="447"/>
        <point x="465" y="525"/>
      </stroke>
      <stroke>
        <point x="233" y="603"/>
        <point x="265" y="758"/>
      </stroke>
      <stroke>
        <point x="248" y="619"/>
        <point x="428" y="573"/>
        <point x="395" y="686"/>
      </stroke>
      <stroke>
        <point x="260" y="708"/>
        <point x="395" y="682"/>
      </stroke>
      <stroke>
        <point x="560" y="200"/>
        <point x="828" y="148"/>
      </stroke>
      <stroke>
        <point x="698" y="211"/>
        <point x="615" y="318"/>
      </stroke>
      <stroke>
        <point x="545" y="320"/>
        <point x="548" y="625"/>
      </stroke>
      <stroke>
        <point x="555" y="333"/>
        <point x="788" y="288"/>
        <point x="780" y="623"/>
      </stroke>
      <stroke>
        <point x="655" y="379"/>
        <point x="648" y="556"/>
        <point x="595" y="708"/>
        <point x="445" y="806"/>
      </stroke>
      <stroke>
        <point x="690" y="664"/>
        <point x="838" y="802"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x62FE;</utf8>
    <strokes>
      <stroke>
        <point x="150" y="336"/>
        <point x="390" y="292"/>
      </stroke>
      <stroke>
        <point x="288" y="105"/>
        <point x="268" y="797"/>
        <point x="208" y="743"/>
      </stroke>
      <stroke>
        <point x="73" y="588"/>
        <point x="363" y="416"/>
      </stroke>
      <stroke>
        <point x="613" y="135"/>
        <point x="485" y="405"/>
        <point x="360" y="521"/>
      </stroke>
      <stroke>
        <point x="578" y="214"/>
        <point x="810" y="447"/>
        <point x="963" y="473"/>
      </stroke>
      <stroke>
        <point x="485" y="484"/>
        <point x="693" y="453"/>
      </stroke>
      <stroke>
        <point x="443" y="597"/>
        <point x="498" y="765"/>
      </stroke>
      <stroke>
        <point x="470" y="608"/>
        <point x="738" y="590"/>
        <point x="690" y="723"/>
      </stroke>
      <stroke>
        <point x="500" y="739"/>
        <point x="700" y="721"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5EB8;</utf8>
    <strokes>
      <stroke>
        <point x="470" y="65"/>
        <point x="583" y="131"/>
      </stroke>
      <stroke>
        <point x="310" y="198"/>
        <point x="763" y="144"/>
      </stroke>
      <stroke>
        <point x="290" y="196"/>
        <point x="213" y="617"/>
        <point x="75" y="819"/>
      </stroke>
      <stroke>
        <point x="393" y="301"/>
        <point x="708" y="261"/>
        <point x="670" y="410"/>
      </stroke>
      <stroke>
        <point x="400" y="455"/>
        <point x="693" y="420"/>
      </stroke>
      <stroke>
        <point x="315" y="392"/>
        <point x="875" y="320"/>
      </stroke>
      <stroke>
        <point x="530" y="214"/>
        <point x="525" y="824"/>
      </stroke>
      <stroke>
        <point x="368" y="534"/>
        <point x="343" y="813"/>
      </stroke>
      <stroke>
        <point x="395" y="540"/>
        <point x="713" y="503"/>
        <point x="723" y="837"/>
        <point x="675" y="795"/>
      </stroke>
      <stroke>
        <point x="450" y="614"/>
        <point x="608" y="584"/>
      </stroke>
      <stroke>
        <point x="433" y="704"/>
        <point x="635" y="678"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6D6E;</utf8>
    <strokes>
      <stroke>
        <point x="195" y="142"/>
        <point x="293" y="237"/>
      </stroke>
      <stroke>
        <point x="123" y="342"/>
        <point x="223" y="425"/>
      </stroke>
      <stroke>
        <point x="155" y="728"/>
        <point x="283" y="462"/>
      </stroke>
      <stroke>
        <point x="663" y="81"/>
        <point x="548" y="155"/>
        <point x="433" y="205"/>
      </stroke>
      <stroke>
        <point x="388" y="240"/>
        <point x="443" y="316"/>
      </stroke>
      <stroke>
        <point x="530" y="209"/>
        <point x="583" y="275"/>
      </stroke>
      <stroke>
        <point x="805" y="168"/>
        <point x="650" y="279"/>
      </stroke>
      <stroke>
        <point x="428" y="401"/>
        <point x="680" y="327"/>
        <point x="715" y="351"/>
        <point x="598" y="455"/>
      </stroke>
      <stroke>
        <point x="548" y="451"/>
        <point x="618" y="556"/>
        <point x="630" y="691"/>
        <point x="578" y="834"/>
        <point x="470" y="782"/>
      </stroke>
      <stroke>
        <point x="338" y="571"/>
        <point x="893" y="481"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x54DF;</utf8>
    <strokes>
      <stroke>
        <point x="83" y="357"/>
        <point x="120" y="560"/>
      </stroke>
      <stroke>
        <point x="93" y="366"/>
        <point x="245" y="327"/>
        <point x="223" y="479"/>
      </stroke>
      <stroke>
        <point x="128" y="512"/>
        <point x="253" y="484"/>
      </stroke>
      <stroke>
        <point x="470" y="166"/>
        <point x="318" y="438"/>
        <point x="438" y="418"/>
      </stroke>
      <stroke>
        <point x="545" y="307"/>
        <point x="360" y="573"/>
        <point x="523" y="521"/>
      </stroke>
      <stroke>
        <point x="295" y="741"/>
        <point x="518" y="623"/>
      </stroke>
      <stroke>
        <point x="708" y="139"/>
        <point x="648" y="303"/>
        <point x="580" y="420"/>
      </stroke>
      <stroke>
        <point x="645" y="346"/>
        <point x="843" y="314"/>
        <point x="835" y="573"/>
        <point x="748" y="795"/>
        <point x="665" y="730"/>
      </stroke>
      <stroke>
        <point x="560" y="471"/>
        <point x="660" y="562"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4FCA;</utf8>
    <strokes>
      <stroke>
        <point x="340" y="144"/>
        <point x="75" y="499"/>
      </stroke>
      <stroke>
        <point x="250" y="366"/>
        <point x="243" y="789"/>
      </stroke>
      <stroke>
        <point x="595" y="109"/>
        <point x="465" y="333"/>
        <point x="765" y="283"/>
      </stroke>
      <stroke>
        <point x="708" y="240"/>
        <point x="808" y="322"/>
      </stroke>
      <stroke>
        <point x="480" y="420"/>
        <point x="365" y="525"/>
      </stroke>
      <stroke>
        <point x="573" y="466"/>
        <point x="340" y="712"/>
      </stroke>
      <stroke>
        <point x="545" y="534"/>
        <point x="708" y="516"/>
        <point x="625" y="706"/>
        <point x="493" y="776"/>
      </stroke>
      <stroke>
        <point x="520" y="590"/>
        <point x="725" y="754"/>
        <point x="878" y="806"/>
      </stroke>
      <stroke>
        <point x="685" y="383"/>
        <point x="788" y="442"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9009;</utf8>
    <strokes>
      <stroke>
        <point x="218" y="148"/>
        <point x="318" y="257"/>
      </stroke>
      <stroke>
        <point x="110" y="442"/>
        <point x="255" y="379"/>
        <point x="295" y="403"/>
        <point x="230" y="519"/>
        <point x="278" y="580"/>
        <point x="270" y="656"/>
      </stroke>
      <stroke>
        <point x="110" y="717"/>
        <point x="280" y="675"/>
        <point x="588" y="778"/>
        <point x="903" y="773"/>
      </stroke>
      <stroke>
        <point x="480" y="231"/>
        <point x="440" y="327"/>
        <point x="378" y="383"/>
      </stroke>
      <stroke>
        <point x="465" y="325"/>
        <point x="730" y="270"/>
      </stroke>
      <stroke>
        <point x="595" y="120"/>
        <point x="593" y="412"/>
      </stroke>
      <stroke>
        <point x="380" y="460"/>
        <point x="818" y="392"/>
      </stroke>
      <stroke>
        <point x="525" y="466"/>
        <point x="480" y="573"/>
        <point x="363" y="669"/>
      </stroke>
      <stroke>
        <point x="628" y="440"/>
        <point x="618" y="643"/>
        <point x="675" y="673"/>
        <point x="825" y="667"/>
        <point x="845" y="529"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9B3C;</utf8>
    <strokes>
      <stroke>
        <point x="468" y="68"/>
        <point x="340" y="244"/>
      </stroke>
      <stroke>
        <point x="265" y="251"/>
        <point x="343" y="484"/>
      </stroke>
      <stroke>
        <point x="283" y="270"/>
        <point x="700" y="183"/>
        <point x="635" y="434"/>
      </stroke>
      <stroke>
        <point x="390" y="353"/>
        <point x="590" y="312"/>
      </stroke>
      <stroke>
        <point x="480" y="237"/>
        <point x="490" y="425"/>
      </stroke>
      <stroke>
        <point x="353" y="460"/>
        <point x="623" y="418"/>
      </stroke>
      <stroke>
        <point x="420" y="490"/>
        <point x="340" y="630"/>
        <point x="210" y="736"/>
        <point x="93" y="791"/>
      </stroke>
      <stroke>
        <point x="523" y="451"/>
        <point x="510" y="702"/>
        <point x="553" y="780"/>
        <point x="733" y="804"/>
        <point x="923" y="760"/>
        <point x="913" y="623"/>
      </stroke>
      <stroke>
        <point x="710" y="471"/>
        <point x="595" y="662"/>
        <point x="760" y="610"/>
      </stroke>
      <stroke>
        <point x="760" y="542"/>
        <point x="823" y="667"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8106;</utf8>
    <strokes>
      <stroke>
        <point x="165" y="187"/>
        <point x="175" y="375"/>
        <point x="140" y="560"/>
        <point x="50" y="734"/>
      </stroke>
      <stroke>
        <point x="183" y="214"/>
        <point x="315" y="179"/>
        <point x="310" y="730"/>
        <point x="200" y="682"/>
      </stroke>
      <stroke>
        <point x="188" y="377"/>
        <point x="270" y="370"/>
      </stroke>
      <stroke>
        <point x="168" y="505"/>
        <point x="263" y="501"/>
      </stroke>
      <stroke>
        <point x="580" y="105"/>
        <point x="513" y="218"/>
        <point x="413" y="307"/>
      </stroke>
      <stroke>
        <point x="538" y="211"/>
        <point x="700" y="181"/>
        <point x="578" y="349"/>
      </stroke>
      <stroke>
        <point x="470" y="383"/>
        <point x="795" y="322"/>
      </stroke>
      <stroke>
        <point x="450" y="364"/>
        <point x="448" y="516"/>
        <point x="410" y="673"/>
        <point x="315" y="810"/>
      </stroke>
      <stroke>
        <point x="563" y="479"/>
        <point x="720" y="438"/>
        <point x="715" y="553"/>
        <point x="673" y="623"/>
        <point x="608" y="582"/>
      </stroke>
      <stroke>
        <point x="558" y="471"/>
        <point x="550" y="630"/>
        <point x="550" y="736"/>
        <point x="613" y="780"/>
        <point x="780" y="786"/>
        <point x="895" y="741"/>
        <point x="893" y="621"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x683D;</utf8>
    <strokes>
      <stroke>
        <point x="233" y="307"/>
        <point x="480" y="259"/>
      </stroke>
      <stroke>
        <point x="358" y="135"/>
        <point x="348" y="394"/>
      </stroke>
      <stroke>
        <point x="98" y="451"/>
        <point x="753" y="320"/>
      </stroke>
      <stroke>
        <point x="173" y="580"/>
        <point x="513" y="499"/>
      </stroke>
      <stroke>
        <point x="355" y="425"/>
        <point x="333" y="828"/>
      </stroke>
      <stroke>
        <point x="338" y="584"/>
        <point x="243" y="684"/>
        <point x="133" y="765"/>
      </stroke>
      <stroke>
        <point x="365" y="584"/>
        <point x="488" y="647"/>
      </stroke>
      <stroke>
        <point x="558" y="87"/>
        <point x="610" y="403"/>
        <point x="693" y="636"/>
        <point x="878" y="817"/>
        <point x="910" y="691"/>
      </stroke>
      <stroke>
        <point x="778" y="436"/>
        <point x="643" y="621"/>
        <point x="483" y="739"/>
      </stroke>
      <stroke>
        <point x="663" y="150"/>
        <point x="775" y="235"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5802;</utf8>
    <strokes>
      <stroke>
        <point x="308" y="172"/>
        <point x="388" y="244"/>
      </stroke>
      <stroke>
        <point x="713" y="124"/>
        <point x="595" y="231"/>
      </stroke>
      <stroke>
        <point x="488" y="78"/>
        <point x="498" y="303"/>
      </stroke>
      <stroke>
        <point x="213" y="318"/>
        <point x="175" y="442"/>
      </stroke>
      <stroke>
        <point x="213" y="336"/>
        <point x="878" y="290"/>
        <point x="795" y="386"/>
      </stroke>
      <stroke>
        <point x="333" y="403"/>
        <point x="390" y="527"/>
      </stroke>
      <stroke>
        <point x="348" y="403"/>
        <point x="623" y="397"/>
        <point x="588" y="501"/>
      </stroke>
      <stroke>
        <point x="388" y="516"/>
        <point x="603" y="495"/>
      </stroke>
      <stroke>
        <point x="333" y="656"/>
        <point x="645" y="621"/>
      </stroke>
      <stroke>
        <point x="475" y="532"/>
        <point x="475" y="776"/>
      </stroke>
      <stroke>
        <point x="190" y="791"/>
        <point x="818" y="771"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x94A2;</utf8>
    <strokes>
      <stroke>
        <point x="353" y="115"/>
        <point x="220" y="309"/>
        <point x="58" y="488"/>
      </stroke>
      <stroke>
        <point x="270" y="288"/>
        <point x="435" y="261"/>
      </stroke>
      <stroke>
        <point x="213" y="414"/>
        <point x="403" y="364"/>
      </stroke>
      <stroke>
        <point x="185" y="553"/>
        <point x="423" y="495"/>
      </stroke>
      <stroke>
        <point x="293" y="405"/>
        <point x="275" y="734"/>
        <point x="418" y="614"/>
      </stroke>
      <stroke>
        <point x="525" y="244"/>
        <point x="495" y="749"/>
      </stroke>
      <stroke>
        <point x="530" y="268"/>
        <point x="855" y="216"/>
        <point x="835" y="791"/>
        <point x="718" y="710"/>
      </stroke>
      <stroke>
        <point x="738" y="312"/>
        <point x="693" y="462"/>
        <point x="610" y="564"/>
        <point x="555" y="614"/>
      </stroke>
      <stroke>
        <point x="575" y="394"/>
        <point x="718" y="549"/>
        <point x="770" y="625"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BBF;</utf8>
    <strokes>
      <stroke>
        <point x="260" y="139"/>
        <point x="388" y="237"/>
      </stroke>
      <stroke>
        <point x="103" y="431"/>
        <point x="295" y="353"/>
        <point x="250" y="688"/>
        <point x="413" y="558"/>
      </stroke>
      <stroke>
        <point x="568" y="118"/>
        <point x="690" y="231"/>
      </stroke>
      <stroke>
        <point x="418" y="375"/>
        <point x="888" y="301"/>
      </stroke>
      <stroke>
        <point x="640" y="362"/>
        <point x="553" y="553"/>
        <point x="393" y="719"/>
      </stroke>
      <stroke>
        <point x="608" y="458"/>
        <point x="773" y="475"/>
        <point x="705" y="680"/>
        <point x="625" y="773"/>
        <point x="530" y="693"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8336;</utf8>
    <strokes>
      <stroke>
        <point x="203" y="227"/>
        <point x="828" y="161"/>
      </stroke>
      <stroke>
        <point x="375" y="105"/>
        <point x="393" y="285"/>
      </stroke>
      <stroke>
        <point x="645" y="57"/>
        <point x="570" y="279"/>
      </stroke>
      <stroke>
        <point x="500" y="283"/>
        <point x="358" y="423"/>
        <point x="228" y="527"/>
        <point x="105" y="597"/>
      </stroke>
      <stroke>
        <point x="493" y="312"/>
        <point x="748" y="488"/>
        <point x="975" y="527"/>
      </stroke>
      <stroke>
        <point x="313" y="584"/>
        <point x="675" y="540"/>
      </stroke>
      <stroke>
        <point x="490" y="451"/>
        <point x="488" y="815"/>
        <point x="385" y="765"/>
      </stroke>
      <stroke>
        <point x="325" y="643"/>
        <point x="225" y="795"/>
      </stroke>
      <stroke>
        <point x="595" y="649"/>
        <point x="763" y="797"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x773C;</utf8>
    <strokes>
      <stroke>
        <point x="168" y="183"/>
        <point x="148" y="675"/>
      </stroke>
      <stroke>
        <point x="175" y="200"/>
        <point x="330" y="161"/>
        <point x="308" y="680"/>
      </stroke>
      <stroke>
        <point x="175" y="357"/>
        <point x="283" y="340"/>
      </stroke>
      <stroke>
        <point x="168" y="490"/>
        <point x="280" y="468"/>
      </stroke>
      <stroke>
        <point x="155" y="634"/>
        <point x="298" y="625"/>
      </stroke>
      <stroke>
        <point x="495" y="172"/>
        <point x="723" y="118"/>
        <point x="668" y="381"/>
      </stroke>
      <stroke>
        <point x="503" y="281"/>
        <point x="630" y="266"/>
      </stroke>
      <stroke>
        <point x="503" y="377"/>
        <point x="648" y="355"/>
      </stroke>
      <stroke>
        <point x="480" y="150"/>
        <point x="465" y="769"/>
        <point x="625" y="638"/>
      </stroke>
      <stroke>
        <point x="795" y="403"/>
        <point x="680" y="527"/>
      </stroke>
      <stroke>
        <point x="503" y="390"/>
        <point x="735" y="608"/>
        <point x="948" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7EF3;</utf8>
    <strokes>
      <stroke>
        <point x="298" y="122"/>
        <point x="160" y="401"/>
        <point x="313" y="375"/>
      </stroke>
      <stroke>
        <point x="390" y="281"/>
        <point x="165" y="571"/>
        <point x="350" y="503"/>
      </stroke>
      <stroke>
        <point x="120" y="708"/>
        <point x="378" y="588"/>
      </stroke>
      <stroke>
        <point x="468" y="170"/>
        <point x="508" y="340"/>
      </stroke>
      <stroke>
        <point x="475" y="187"/>
        <point x="720" y="144"/>
        <point x="678" y="285"/>
      </stroke>
      <stroke>
        <point x="518" y="309"/>
        <point x="663" y="283"/>
      </stroke>
      <stroke>
        <point x="423" y="414"/>
        <point x="463" y="658"/>
      </stroke>
      <stroke>
        <point x="440" y="425"/>
        <point x="778" y="373"/>
        <point x="730" y="638"/>
      </stroke>
      <stroke>
        <point x="498" y="523"/>
        <point x="710" y="495"/>
      </stroke>
      <stroke>
        <point x="478" y="632"/>
        <point x="715" y="599"/>
      </stroke>
      <stroke>
        <point x="590" y="312"/>
        <point x="590" y="623"/>
        <point x="628" y="769"/>
        <point x="723" y="793"/>
        <point x="890" y="754"/>
        <point x="895" y="638"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x745E;</utf8>
    <strokes>
      <stroke>
        <point x="143" y="285"/>
        <point x="395" y="233"/>
      </stroke>
      <stroke>
        <point x="150" y="468"/>
        <point x="355" y="416"/>
      </stroke>
      <stroke>
        <point x="240" y="290"/>
        <point x="250" y="614"/>
      </stroke>
      <stroke>
        <point x="103" y="682"/>
        <point x="368" y="547"/>
      </stroke>
      <stroke>
        <point x="470" y="237"/>
        <point x="458" y="357"/>
        <point x="755" y="288"/>
      </stroke>
      <stroke>
        <point x="788" y="172"/>
        <point x="735" y="359"/>
      </stroke>
      <stroke>
        <point x="603" y="96"/>
        <point x="613" y="314"/>
      </stroke>
      <stroke>
        <point x="448" y="466"/>
        <point x="745" y="420"/>
      </stroke>
      <stroke>
        <point x="590" y="479"/>
        <point x="518" y="586"/>
      </stroke>
      <stroke>
        <point x="385" y="612"/>
        <point x="390" y="791"/>
      </stroke>
      <stroke>
        <point x="400" y="612"/>
        <point x="868" y="542"/>
        <point x="828" y="841"/>
        <point x="795" y="804"/>
      </stroke>
      <stroke>
        <point x="508" y="603"/>
        <point x="523" y="745"/>
      </stroke>
      <stroke>
        <point x="658" y="590"/>
        <point x="638" y="800"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6012;</utf8>
    <strokes>
      <stroke>
        <point x="95" y="359"/>
        <point x="490" y="253"/>
      </stroke>
      <stroke>
        <point x="350" y="85"/>
        <point x="290" y="381"/>
        <point x="450" y="510"/>
      </stroke>
      <stroke>
        <point x="470" y="229"/>
        <point x="418" y="377"/>
        <point x="323" y="473"/>
        <point x="223" y="525"/>
      </stroke>
      <stroke>
        <point x="565" y="253"/>
        <point x="740" y="194"/>
        <point x="715" y="305"/>
        <point x="655" y="410"/>
        <point x="505" y="473"/>
      </stroke>
      <stroke>
        <point x="535" y="290"/>
        <point x="713" y="427"/>
        <point x="903" y="473"/>
      </stroke>
      <stroke>
        <point x="213" y="597"/>
        <point x="145" y="765"/>
      </stroke>
      <stroke>
        <point x="323" y="588"/>
        <point x="383" y="710"/>
        <point x="540" y="782"/>
        <point x="770" y="782"/>
        <point x="668" y="654"/>
      </stroke>
      <stroke>
        <point x="445" y="569"/>
        <point x="575" y="645"/>
      </stroke>
      <stroke>
        <point x="713" y="575"/>
        <point x="905" y="667"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9E21;</utf8>
    <strokes>
      <stroke>
        <point x="175" y="325"/>
        <point x="368" y="283"/>
        <point x="323" y="473"/>
        <point x="203" y="590"/>
        <point x="78" y="632"/>
      </stroke>
      <stroke>
        <point x="175" y="383"/>
        <point x="388" y="593"/>
      </stroke>
      <stroke>
        <point x="615" y="81"/>
        <point x="515" y="240"/>
      </stroke>
      <stroke>
        <point x="498" y="270"/>
        <point x="733" y="214"/>
        <point x="698" y="427"/>
        <point x="618" y="390"/>
      </stroke>
      <stroke>
        <point x="565" y="296"/>
        <point x="618" y="355"/>
      </stroke>
      <stroke>
        <point x="498" y="246"/>
        <point x="498" y="525"/>
        <point x="843" y="492"/>
        <point x="763" y="806"/>
        <point x="640" y="723"/>
      </stroke>
      <stroke>
        <point x="330" y="682"/>
        <point x="715" y="623"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x963F;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="190"/>
        <point x="190" y="741"/>
      </stroke>
      <stroke>
        <point x="228" y="198"/>
        <point x="373" y="159"/>
        <point x="303" y="285"/>
        <point x="360" y="442"/>
        <point x="275" y="423"/>
      </stroke>
      <stroke>
        <point x="435" y="270"/>
        <point x="913" y="224"/>
      </stroke>
      <stroke>
        <point x="733" y="266"/>
        <point x="730" y="791"/>
        <point x="618" y="730"/>
      </stroke>
      <stroke>
        <point x="438" y="386"/>
        <point x="468" y="525"/>
      </stroke>
      <stroke>
        <point x="458" y="392"/>
        <point x="620" y="366"/>
        <point x="588" y="486"/>
      </stroke>
      <stroke>
        <point x="488" y="512"/>
        <point x="593" y="497"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7B79;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="115"/>
        <point x="288" y="196"/>
        <point x="193" y="305"/>
      </stroke>
      <stroke>
        <point x="305" y="192"/>
        <point x="478" y="172"/>
      </stroke>
      <stroke>
        <point x="338" y="237"/>
        <point x="398" y="285"/>
      </stroke>
      <stroke>
        <point x="580" y="87"/>
        <point x="550" y="172"/>
        <point x="490" y="261"/>
      </stroke>
      <stroke>
        <point x="580" y="179"/>
        <point x="803" y="144"/>
      </stroke>
      <stroke>
        <point x="605" y="218"/>
        <point x="708" y="298"/>
      </stroke>
      <stroke>
        <point x="318" y="368"/>
        <point x="645" y="314"/>
      </stroke>
      <stroke>
        <point x="300" y="444"/>
        <point x="643" y="399"/>
      </stroke>
      <stroke>
        <point x="165" y="547"/>
        <point x="778" y="477"/>
      </stroke>
      <stroke>
        <point x="465" y="281"/>
        <point x="413" y="462"/>
        <point x="325" y="634"/>
        <point x="195" y="725"/>
        <point x="95" y="752"/>
      </stroke>
      <stroke>
        <point x="373" y="623"/>
        <point x="790" y="580"/>
      </stroke>
      <stroke>
        <point x="605" y="523"/>
        <point x="608" y="826"/>
        <point x="490" y="767"/>
      </stroke>
      <stroke>
        <point x="383" y="656"/>
        <point x="473" y="730"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8DCC;</utf8>
    <strokes>
      <stroke>
        <point x="175" y="261"/>
        <point x="213" y="410"/>
      </stroke>
      <stroke>
        <point x="183" y="281"/>
        <point x="368" y="227"/>
        <point x="340" y="366"/>
      </stroke>
      <stroke>
        <point x="220" y="397"/>
        <point x="355" y="366"/>
      </stroke>
      <stroke>
        <point x="285" y="394"/>
        <point x="298" y="656"/>
      </stroke>
      <stroke>
        <point x="300" y="510"/>
        <point x="410" y="477"/>
      </stroke>
      <stroke>
        <point x="138" y="484"/>
        <point x="193" y="686"/>
      </stroke>
      <stroke>
        <point x="93" y="743"/>
        <point x="405" y="614"/>
      </stroke>
      <stroke>
        <point x="513" y="283"/>
        <point x="498" y="375"/>
        <point x="455" y="451"/>
      </stroke>
      <stroke>
        <point x="510" y="392"/>
        <point x="773" y="338"/>
      </stroke>
      <stroke>
        <point x="438" y="529"/>
        <point x="858" y="458"/>
      </stroke>
      <stroke>
        <point x="625" y="126"/>
        <point x="603" y="464"/>
        <point x="555" y="636"/>
        <point x="445" y="745"/>
        <point x="340" y="784"/>
      </stroke>
      <stroke>
        <point x="608" y="545"/>
        <point x="788" y="732"/>
        <point x="930" y="782"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x60DF;</utf8>
    <strokes>
      <stroke>
        <point x="168" y="336"/>
        <point x="90" y="484"/>
      </stroke>
      <stroke>
        <point x="253" y="107"/>
        <point x="245" y="802"/>
      </stroke>
      <stroke>
        <point x="265" y="266"/>
        <point x="368" y="316"/>
      </stroke>
      <stroke>
        <point x="563" y="115"/>
        <point x="465" y="318"/>
        <point x="360" y="436"/>
      </stroke>
      <stroke>
        <point x="470" y="359"/>
        <point x="478" y="837"/>
      </stroke>
      <stroke>
        <point x="650" y="146"/>
        <point x="740" y="220"/>
      </stroke>
      <stroke>
        <point x="565" y="327"/>
        <point x="858" y="277"/>
      </stroke>
      <stroke>
        <point x="593" y="436"/>
        <point x="800" y="401"/>
      </stroke>
      <stroke>
        <point x="593" y="540"/>
        <point x="805" y="503"/>
      </stroke>
      <stroke>
        <point x="680" y="325"/>
        <point x="675" y="658"/>
      </stroke>
      <stroke>
        <point x="505" y="675"/>
        <point x="905" y="636"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6570;</utf8>
    <strokes>
      <stroke>
        <point x="150" y="349"/>
        <point x="525" y="296"/>
      </stroke>
      <stroke>
        <point x="373" y="122"/>
        <point x="365" y="473"/>
      </stroke>
      <stroke>
        <point x="223" y="205"/>
        <point x="313" y="281"/>
      </stroke>
      <stroke>
        <point x="520" y="159"/>
        <point x="428" y="248"/>
      </stroke>
      <stroke>
        <point x="338" y="344"/>
        <point x="245" y="447"/>
        <point x="155" y="499"/>
      </stroke>
      <stroke>
        <point x="423" y="364"/>
        <point x="498" y="436"/>
      </stroke>
      <stroke>
        <point x="348" y="490"/>
        <point x="270" y="675"/>
        <point x="503" y="800"/>
      </stroke>
      <stroke>
        <point x="448" y="525"/>
        <point x="370" y="715"/>
        <point x="213" y="804"/>
      </stroke>
      <stroke>
        <point x="110" y="606"/>
        <point x="438" y="545"/>
      </stroke>
      <stroke>
        <point x="688" y="131"/>
        <point x="603" y="366"/>
        <point x="543" y="458"/>
      </stroke>
      <stroke>
        <point x="600" y="405"/>
        <point x="865" y="353"/>
      </stroke>
      <stroke>
        <point x="735" y="401"/>
        <point x="670" y="625"/>
        <point x="523" y="725"/>
      </stroke>
      <stroke>
        <point x="550" y="510"/>
        <point x="810" y="749"/>
        <point x="943" y="776"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5FAA;</utf8>
    <strokes>
      <stroke>
        <point x="335" y="126"/>
        <point x="250" y="246"/>
        <point x="163" y="325"/>
      </stroke>
      <stroke>
        <point x="333" y="320"/>
        <point x="218" y="481"/>
        <point x="65" y="619"/>
      </stroke>
      <stroke>
        <point x="233" y="492"/>
        <point x="233" y="834"/>
      </stroke>
      <stroke>
        <point x="738" y="135"/>
        <point x="505" y="227"/>
      </stroke>
      <stroke>
        <point x="468" y="214"/>
        <point x="450" y="447"/>
        <point x="390" y="627"/>
        <point x="300" y="765"/>
      </stroke>
      <stroke>
        <point x="550" y="349"/>
        <point x="873" y="288"/>
      </stroke>
      <stroke>
        <point x="678" y="222"/>
        <point x="630" y="436"/>
      </stroke>
      <stroke>
        <point x="553" y="449"/>
        <point x="533" y="776"/>
      </stroke>
      <stroke>
        <point x="563" y="464"/>
        <point x="790" y="407"/>
        <point x="803" y="776"/>
      </stroke>
      <stroke>
        <point x="570" y="556"/>
        <point x="713" y="529"/>
      </stroke>
      <stroke>
        <point x="565" y="627"/>
        <point x="705" y="606"/>
      </stroke>
      <stroke>
        <point x="565" y="747"/>
        <point x="778" y="741"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7A77;</utf8>
    <strokes>
      <stroke>
        <point x="418" y="85"/>
        <point x="533" y="176"/>
      </stroke>
      <stroke>
        <point x="260" y="237"/>
        <point x="188" y="401"/>
      </stroke>
      <stroke>
        <point x="268" y="264"/>
        <point x="770" y="209"/>
        <point x="710" y="318"/>
      </stroke>
      <stroke>
        <point x="390" y="322"/>
        <point x="320" y="410"/>
        <point x="258" y="462"/>
      </stroke>
      <stroke>
        <point x="560" y="305"/>
        <point x="648" y="359"/>
        <point x="675" y="401"/>
      </stroke>
      <stroke>
        <point x="245" y="556"/>
        <point x="695" y="481"/>
        <point x="658" y="654"/>
        <point x="588" y="795"/>
        <point x="488" y="734"/>
      </stroke>
      <stroke>
        <point x="480" y="403"/>
        <point x="420" y="595"/>
        <point x="328" y="715"/>
        <point x="165" y="795"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C4F;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="142"/>
        <point x="690" y="100"/>
        <point x="665" y="207"/>
      </stroke>
      <stroke>
        <point x="330" y="255"/>
        <point x="663" y="205"/>
      </stroke>
      <stroke>
        <point x="328" y="137"/>
        <point x="278" y="390"/>
        <point x="223" y="538"/>
        <point x="88" y="732"/>
      </stroke>
      <stroke>
        <point x="420" y="314"/>
        <point x="478" y="375"/>
      </stroke>
      <stroke>
        <point x="665" y="268"/>
        <point x="575" y="390"/>
      </stroke>
      <stroke>
        <point x="338" y="438"/>
        <point x="748" y="386"/>
      </stroke>
      <stroke>
        <point x="278" y="593"/>
        <point x="875" y="538"/>
      </stroke>
      <stroke>
        <point x="458" y="453"/>
        <point x="423" y="667"/>
        <point x="313" y="819"/>
      </stroke>
      <stroke>
        <point x="628" y="436"/>
        <point x="633" y="863"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x541E;</utf8>
    <strokes>
      <stroke>
        <point x="620" y="139"/>
        <point x="298" y="237"/>
      </stroke>
      <stroke>
        <point x="140" y="388"/>
        <point x="763" y="338"/>
      </stroke>
      <stroke>
        <point x="453" y="231"/>
        <point x="298" y="562"/>
        <point x="100" y="693"/>
      </stroke>
      <stroke>
        <point x="535" y="355"/>
        <point x="863" y="636"/>
      </stroke>
      <stroke>
        <point x="305" y="614"/>
        <point x="345" y="793"/>
      </stroke>
      <stroke>
        <point x="323" y="623"/>
        <point x="618" y="580"/>
        <point x="583" y="782"/>
      </stroke>
      <stroke>
        <point x="378" y="782"/>
        <point x="570" y="778"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x70BC;</utf8>
    <strokes>
      <stroke>
        <point x="115" y="322"/>
        <point x="153" y="464"/>
      </stroke>
      <stroke>
        <point x="255" y="144"/>
        <point x="248" y="562"/>
        <point x="110" y="769"/>
      </stroke>
      <stroke>
        <point x="408" y="266"/>
        <point x="280" y="364"/>
      </stroke>
      <stroke>
        <point x="260" y="545"/>
        <point x="378" y="625"/>
      </stroke>
      <stroke>
        <point x="470" y="281"/>
        <point x="778" y="220"/>
      </stroke>
      <stroke>
        <point x="615" y="122"/>
        <point x="478" y="505"/>
        <point x="828" y="466"/>
      </stroke>
      <stroke>
        <point x="450" y="397"/>
        <point x="650" y="377"/>
        <point x="640" y="839"/>
        <point x="588" y="786"/>
      </stroke>
      <stroke>
        <point x="480" y="595"/>
        <point x="403" y="725"/>
      </stroke>
      <stroke>
        <point x="748" y="584"/>
        <point x="880" y="702"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x56F4;</utf8>
    <strokes>
      <stroke>
        <point x="238" y="185"/>
        <point x="218" y="780"/>
      </stroke>
      <stroke>
        <point x="260" y="203"/>
        <point x="775" y="148"/>
        <point x="793" y="780"/>
      </stroke>
      <stroke>
        <point x="368" y="329"/>
        <point x="648" y="283"/>
      </stroke>
      <stroke>
        <point x="373" y="416"/>
        <point x="638" y="375"/>
      </stroke>
      <stroke>
        <point x="313" y="510"/>
        <point x="690" y="453"/>
        <point x="640" y="599"/>
        <point x="565" y="580"/>
      </stroke>
      <stroke>
        <point x="490" y="214"/>
        <point x="500" y="695"/>
      </stroke>
      <stroke>
        <point x="235" y="752"/>
        <point x="753" y="732"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x886C;</utf8>
    <strokes>
      <stroke>
        <point x="280" y="124"/>
        <point x="420" y="214"/>
      </stroke>
      <stroke>
        <point x="120" y="386"/>
        <point x="375" y="309"/>
        <point x="275" y="471"/>
        <point x="60" y="658"/>
      </stroke>
      <stroke>
        <point x="285" y="512"/>
        <point x="285" y="819"/>
      </stroke>
      <stroke>
        <point x="433" y="438"/>
        <point x="360" y="508"/>
      </stroke>
      <stroke>
        <point x="340" y="505"/>
        <point x="413" y="580"/>
      </stroke>
      <stroke>
        <point x="478" y="394"/>
        <point x="900" y="351"/>
      </stroke>
      <stroke>
        <point x="723" y="142"/>
        <point x="733" y="786"/>
        <point x="568" y="717"/>
      </stroke>
      <stroke>
        <point x="500" y="466"/>
        <point x="600" y="580"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E22;</utf8>
    <strokes>
      <stroke>
        <point x="653" y="150"/>
        <point x="458" y="211"/>
        <point x="305" y="240"/>
      </stroke>
      <stroke>
        <point x="268" y="368"/>
        <point x="708" y="325"/>
      </stroke>
      <stroke>
        <point x="133" y="553"/>
        <point x="883" y="479"/>
      </stroke>
      <stroke>
        <point x="500" y="227"/>
        <point x="500" y="486"/>
      </stroke>
      <stroke>
        <point x="490" y="538"/>
        <point x="298" y="758"/>
        <point x="658" y="706"/>
      </stroke>
      <stroke>
        <point x="613" y="614"/>
        <point x="748" y="784"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9A7C;</utf8>
    <strokes>
      <stroke>
        <point x="168" y="211"/>
        <point x="393" y="166"/>
        <point x="350" y="440"/>
      </stroke>
      <stroke>
        <point x="208" y="266"/>
        <point x="178" y="505"/>
        <point x="408" y="444"/>
        <point x="350" y="778"/>
        <point x="238" y="715"/>
      </stroke>
      <stroke>
        <point x="90" y="662"/>
        <point x="343" y="551"/>
      </stroke>
      <stroke>
        <point x="590" y="122"/>
        <point x="685" y="211"/>
      </stroke>
      <stroke>
        <point x="505" y="285"/>
        <point x="473" y="427"/>
      </stroke>
      <stroke>
        <point x="510" y="314"/>
        <point x="853" y="257"/>
        <point x="780" y="375"/>
      </stroke>
      <stroke>
        <point x="573" y="436"/>
        <point x="553" y="634"/>
        <point x="570" y="745"/>
        <point x="690" y="778"/>
        <point x="863" y="739"/>
        <point x="850" y="621"/>
      </stroke>
      <stroke>
        <point x="760" y="438"/>
        <point x="558" y="595"/>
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
    <utf8>&#x679C;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="166"/>
        <point x="328" y="381"/>
      </stroke>
      <stroke>
        <point x="270" y="170"/>
        <point x="685" y="129"/>
        <point x="628" y="362"/>
      </stroke>
      <stroke>
        <point x="375" y="270"/>
        <point x="563" y="244"/>
      </stroke>
      <stroke>
        <point x="338" y="366"/>
        <point x="608" y="349"/>
      </stroke>
      <stroke>
        <point x="163" y="499"/>
        <point x="803" y="434"/>
      </stroke>
      <stroke>
        <point x="465" y="172"/>
        <point x="458" y="824"/>
      </stroke>
      <stroke>
        <point x="430" y="484"/>
        <point x="238" y="695"/>
        <point x="88" y="747"/>
      </stroke>
      <stroke>
        <point x="488" y="492"/>
        <point x="750" y="688"/>
        <point x="873" y="725"/>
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
    <utf8>&#x95F9;</utf8>
    <strokes>
      <stroke>
        <point x="218" y="207"/>
        <point x="178" y="780"/>
      </stroke>
      <stroke>
        <point x="290" y="135"/>
        <point x="395" y="229"/>
      </stroke>
      <stroke>
        <point x="495" y="187"/>
        <point x="765" y="150"/>
        <point x="788" y="804"/>
        <point x="640" y="749"/>
      </stroke>
      <stroke>
        <point x="430" y="266"/>
        <point x="510" y="338"/>
      </stroke>
      <stroke>
        <point x="355" y="403"/>
        <point x="635" y="351"/>
      </stroke>
      <stroke>
        <point x="355" y="477"/>
        <point x="345" y="656"/>
      </stroke>
      <stroke>
        <point x="355" y="497"/>
        <point x="638" y="453"/>
        <point x="623" y="636"/>
        <point x="533" y="603"/>
      </stroke>
      <stroke>
        <point x="488" y="403"/>
        <point x="488" y="793"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7840;</utf8>
    <strokes>
      <stroke>
        <point x="173" y="290"/>
        <point x="408" y="237"/>
      </stroke>
      <stroke>
        <point x="285" y="288"/>
        <point x="218" y="442"/>
        <point x="48" y="636"/>
      </stroke>
      <stroke>
        <point x="173" y="481"/>
        <point x="215" y="664"/>
      </stroke>
      <stroke>
        <point x="185" y="495"/>
        <point x="350" y="449"/>
        <point x="330" y="597"/>
      </stroke>
      <stroke>
        <point x="213" y="623"/>
        <point x="318" y="588"/>
      </stroke>
      <stroke>
        <point x="475" y="359"/>
        <point x="455" y="510"/>
        <point x="778" y="429"/>
      </stroke>
      <stroke>
        <point x="818" y="303"/>
        <point x="793" y="488"/>
      </stroke>
      <stroke>
        <point x="638" y="155"/>
        <point x="608" y="697"/>
      </stroke>
      <stroke>
        <point x="460" y="599"/>
        <point x="428" y="765"/>
        <point x="820" y="671"/>
      </stroke>
      <stroke>
        <point x="820" y="564"/>
        <point x="828" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7D2B;</utf8>
    <strokes>
      <stroke>
        <point x="363" y="98"/>
        <point x="360" y="325"/>
      </stroke>
      <stroke>
        <point x="378" y="227"/>
        <point x="533" y="194"/>
      </stroke>
      <stroke>
        <point x="243" y="214"/>
        <point x="255" y="364"/>
      </stroke>
      <stroke>
        <point x="158" y="423"/>
        <point x="495" y="296"/>
      </stroke>
      <stroke>
        <point x="598" y="74"/>
        <point x="583" y="246"/>
        <point x="593" y="342"/>
        <point x="675" y="362"/>
        <point x="855" y="355"/>
        <point x="890" y="235"/>
      </stroke>
      <stroke>
        <point x="805" y="153"/>
        <point x="595" y="242"/>
      </stroke>
      <stroke>
        <point x="470" y="342"/>
        <point x="328" y="508"/>
        <point x="468" y="492"/>
      </stroke>
      <stroke>
        <point x="613" y="397"/>
        <point x="345" y="617"/>
        <point x="623" y="562"/>
      </stroke>
      <stroke>
        <point x="598" y="514"/>
        <point x="683" y="608"/>
      </stroke>
      <stroke>
        <point x="500" y="601"/>
        <point x="500" y="847"/>
        <point x="403" y="793"/>
      </stroke>
      <stroke>
        <point x="295" y="673"/>
        <point x="243" y="808"/>
      </stroke>
      <stroke>
        <point x="623" y="664"/>
        <point x="773" y="782"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7A0D;</utf8>
    <strokes>
      <stroke>
        <point x="403" y="153"/>
        <point x="293" y="216"/>
        <point x="153" y="261"/>
      </stroke>
      <stroke>
        <point x="93" y="416"/>
        <point x="433" y="349"/>
      </stroke>
      <stroke>
        <point x="303" y="235"/>
        <point x="283" y="819"/>
      </stroke>
      <stroke>
        <point x="285" y="431"/>
        <point x="178" y="573"/>
        <point x="78" y="684"/>
      </stroke>
      <stroke>
        <point x="318" y="477"/>
        <point x="425" y="540"/>
      </stroke>
      <stroke>
        <point x="655" y="109"/>
        <point x="643" y="390"/>
      </stroke>
      <stroke>
        <point x="465" y="255"/>
        <point x="530" y="340"/>
      </stroke>
      <stroke>
        <point x="860" y="185"/>
        <point x="715" y="285"/>
      </stroke>
      <stroke>
        <point x="530" y="399"/>
        <point x="490" y="795"/>
      </stroke>
      <stroke>
        <point x="545" y="418"/>
        <point x="775" y="368"/>
        <point x="775" y="806"/>
        <point x="665" y="763"/>
      </stroke>
      <stroke>
        <point x="535" y="523"/>
        <point x="690" y="495"/>
      </stroke>
      <stroke>
        <point x="538" y="619"/>
        <point x="713" y="590"/>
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
    <utf8>&#x52A9;</utf8>
    <strokes>
      <stroke>
        <point x="200" y="237"/>
        <point x="210" y="634"/>
      </stroke>
      <stroke>
        <point x="218" y="257"/>
        <point x="405" y="218"/>
        <point x="398" y="584"/>
      </stroke>
      <stroke>
        <point x="235" y="388"/>
        <point x="340" y="373"/>
      </stroke>
      <stroke>
        <point x="235" y="497"/>
        <point x="333" y="479"/>
      </stroke>
      <stroke>
        <point x="108" y="699"/>
        <point x="465" y="566"/>
      </stroke>
      <stroke>
        <point x="503" y="410"/>
        <point x="845" y="353"/>
        <point x="803" y="625"/>
        <point x="713" y="769"/>
        <point x="638" y="712"/>
      </stroke>
      <stroke>
        <point x="698" y="135"/>
        <point x="615" y="512"/>
        <point x="503" y="680"/>
        <point x="370" y="797"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8F90;</utf8>
    <strokes>
      <stroke>
        <point x="163" y="290"/>
        <point x="435" y="242"/>
      </stroke>
      <stroke>
        <point x="325" y="89"/>
        <point x="170" y="505"/>
        <point x="450" y="434"/>
      </stroke>
      <stroke>
        <point x="325" y="349"/>
        <point x="320" y="821"/>
      </stroke>
      <stroke>
        <point x="118" y="647"/>
        <point x="413" y="523"/>
      </stroke>
      <stroke>
        <point x="520" y="222"/>
        <point x="760" y="161"/>
      </stroke>
      <stroke>
        <point x="518" y="322"/>
        <point x="543" y="486"/>
      </stroke>
      <stroke>
        <point x="540" y="338"/>
        <point x="740" y="303"/>
        <point x="735" y="414"/>
      </stroke>
      <stroke>
        <point x="560" y="451"/>
        <point x="738" y="429"/>
      </stroke>
      <stroke>
        <point x="465" y="551"/>
        <point x="500" y="793"/>
      </stroke>
      <stroke>
        <point x="478" y="577"/>
        <point x="840" y="497"/>
        <point x="795" y="813"/>
      </stroke>
      <stroke>
        <point x="548" y="662"/>
        <point x="750" y="627"/>
      </stroke>
      <stroke>
        <point x="638" y="553"/>
        <point x="645" y="715"/>
      </stroke>
      <stroke>
        <point x="508" y="756"/>
        <point x="765" y="734"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x719F;</utf8>
    <strokes>
      <stroke>
        <point x="313" y="74"/>
        <point x="400" y="139"/>
      </stroke>
      <stroke>
        <point x="148" y="227"/>
        <point x="500" y="174"/>
      </stroke>
      <stroke>
        <point x="240" y="279"/>
        <point x="270" y="359"/>
      </stroke>
      <stroke>
        <point x="255" y="288"/>
        <point x="423" y="255"/>
        <point x="405" y="338"/>
      </stroke>
      <stroke>
        <point x="268" y="359"/>
        <point x="420" y="327"/>
      </stroke>
      <stroke>
        <point x="200" y="440"/>
        <point x="458" y="394"/>
        <point x="350" y="486"/>
      </stroke>
      <stroke>
        <point x="325" y="466"/>
        <point x="373" y="608"/>
        <point x="343" y="660"/>
        <point x="310" y="634"/>
      </stroke>
      <stroke>
        <point x="158" y="580"/>
        <point x="440" y="505"/>
      </stroke>
      <stroke>
        <point x="508" y="325"/>
        <point x="755" y="270"/>
        <point x="713" y="449"/>
        <point x="753" y="562"/>
        <point x="895" y="606"/>
        <point x="908" y="536"/>
      </stroke>
      <stroke>
        <point x="623" y="109"/>
        <point x="598" y="449"/>
        <point x="465" y="603"/>
      </stroke>
      <stroke>
        <point x="513" y="420"/>
        <point x="635" y="527"/>
      </stroke>
      <stroke>
        <point x="208" y="717"/>
        <point x="153" y="804"/>
      </stroke>
      <stroke>
        <point x="363" y="706"/>
        <point x="428" y="773"/>
      </stroke>
      <stroke>
        <point x="533" y="682"/>
        <point x="608" y="758"/>
      </stroke>
      <stroke>
        <point x="700" y="664"/>
        <point x="840" y="797"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5CF0;</utf8>
    <strokes>
      <stroke>
        <point x="78" y="401"/>
        <point x="90" y="558"/>
        <point x="313" y="475"/>
      </stroke>
      <stroke>
        <point x="323" y="364"/>
        <point x="313" y="497"/>
      </stroke>
      <stroke>
        <point x="215" y="176"/>
        <point x="218" y="486"/>
      </stroke>
      <stroke>
        <point x="555" y="76"/>
        <point x="413" y="277"/>
      </stroke>
      <stroke>
        <point x="523" y="155"/>
        <point x="693" y="150"/>
        <point x="543" y="325"/>
        <point x="363" y="440"/>
      </stroke>
      <stroke>
        <point x="483" y="227"/>
        <point x="790" y="383"/>
        <point x="975" y="412"/>
      </stroke>
      <stroke>
        <point x="438" y="477"/>
        <point x="665" y="453"/>
      </stroke>
      <stroke>
        <point x="463" y="571"/>
        <point x="668" y="551"/>
      </stroke>
      <stroke>
        <point x="330" y="660"/>
        <point x="813" y="608"/>
      </stroke>
      <stroke>
        <point x="573" y="403"/>
        <point x="573" y="898"/>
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
    <utf8>&#x526F;</utf8>
    <strokes>
      <stroke>
        <point x="240" y="185"/>
        <point x="488" y="157"/>
      </stroke>
      <stroke>
        <point x="215" y="298"/>
        <point x="243" y="405"/>
      </stroke>
      <stroke>
        <point x="230" y="298"/>
        <point x="473" y="275"/>
        <point x="435" y="377"/>
      </stroke>
      <stroke>
        <point x="258" y="397"/>
        <point x="433" y="381"/>
      </stroke>
      <stroke>
        <point x="148" y="512"/>
        <point x="198" y="704"/>
      </stroke>
      <stroke>
        <point x="168" y="505"/>
        <point x="518" y="473"/>
        <point x="468" y="684"/>
      </stroke>
      <stroke>
        <point x="220" y="593"/>
        <point x="430" y="571"/>
      </stroke>
      <stroke>
        <point x="340" y="503"/>
        <point x="323" y="667"/>
      </stroke>
      <stroke>
        <point x="190" y="691"/>
        <point x="448" y="667"/>
      </stroke>
      <stroke>
        <point x="633" y="292"/>
        <point x="650" y="551"/>
      </stroke>
      <stroke>
        <point x="788" y="115"/>
        <point x="788" y="821"/>
        <point x="740" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x72C2;</utf8>
    <strokes>
      <stroke>
        <point x="398" y="126"/>
        <point x="273" y="292"/>
        <point x="95" y="425"/>
      </stroke>
      <stroke>
        <point x="153" y="155"/>
        <point x="263" y="229"/>
        <point x="323" y="366"/>
        <point x="343" y="540"/>
        <point x="308" y="699"/>
        <point x="275" y="760"/>
        <point x="185" y="699"/>
      </stroke>
      <stroke>
        <point x="313" y="405"/>
        <point x="225" y="523"/>
        <point x="55" y="656"/>
      </stroke>
      <stroke>
        <point x="478" y="301"/>
        <point x="825" y="240"/>
      </stroke>
      <stroke>
        <point x="490" y="501"/>
        <point x="795" y="438"/>
      </stroke>
      <stroke>
        <point x="613" y="301"/>
        <point x="610" y="660"/>
      </stroke>
      <stroke>
        <point x="405" y="706"/>
        <point x="903" y="656"/>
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
    <utf8>&#x76D6;</utf8>
    <strokes>
      <stroke>
        <point x="330" y="129"/>
        <point x="415" y="218"/>
      </stroke>
      <stroke>
        <point x="650" y="78"/>
        <point x="513" y="237"/>
      </stroke>
      <stroke>
        <point x="305" y="281"/>
        <point x="690" y="233"/>
      </stroke>
      <stroke>
        <point x="323" y="392"/>
        <point x="665" y="349"/>
      </stroke>
      <stroke>
        <point x="485" y="270"/>
        <point x="478" y="479"/>
      </stroke>
      <stroke>
        <point x="210" y="514"/>
        <point x="773" y="453"/>
      </stroke>
      <stroke>
        <point x="270" y="595"/>
        <point x="310" y="758"/>
      </stroke>
      <stroke>
        <point x="283" y="603"/>
        <point x="710" y="553"/>
        <point x="680" y="723"/>
      </stroke>
      <stroke>
        <point x="403" y="597"/>
        <point x="428" y="749"/>
      </stroke>
      <stroke>
        <point x="570" y="573"/>
        <point x="530" y="739"/>
      </stroke>
      <stroke>
        <point x="148" y="789"/>
        <point x="865" y="736"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5751;</utf8>
    <strokes>
      <stroke>
        <point x="160" y="399"/>
        <point x="365" y="353"/>
      </stroke>
      <stroke>
        <point x="248" y="159"/>
        <point x="268" y="545"/>
      </stroke>
      <stroke>
        <point x="95" y="645"/>
        <point x="405" y="501"/>
      </stroke>
      <stroke>
        <point x="533" y="96"/>
        <point x="675" y="181"/>
      </stroke>
      <stroke>
        <point x="468" y="322"/>
        <point x="818" y="261"/>
      </stroke>
      <stroke>
        <point x="498" y="444"/>
        <point x="440" y="671"/>
        <point x="305" y="767"/>
      </stroke>
      <stroke>
        <point x="520" y="442"/>
        <point x="673" y="423"/>
        <point x="653" y="680"/>
        <point x="815" y="758"/>
        <point x="895" y="728"/>
        <point x="915" y="627"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9976;</utf8>
    <strokes>
      <stroke>
        <point x="285" y="157"/>
        <point x="203" y="344"/>
        <point x="80" y="486"/>
      </stroke>
      <stroke>
        <point x="223" y="331"/>
        <point x="388" y="285"/>
        <point x="315" y="434"/>
      </stroke>
      <stroke>
        <point x="258" y="440"/>
        <point x="205" y="719"/>
        <point x="368" y="625"/>
      </stroke>
      <stroke>
        <point x="488" y="314"/>
        <point x="738" y="211"/>
      </stroke>
      <stroke>
        <point x="530" y="111"/>
        <point x="578" y="259"/>
        <point x="695" y="397"/>
        <point x="808" y="460"/>
        <point x="838" y="336"/>
      </stroke>
      <stroke>
        <point x="780" y="285"/>
        <point x="675" y="366"/>
        <point x="490" y="460"/>
      </stroke>
      <stroke>
        <point x="440" y="560"/>
        <point x="755" y="488"/>
      </stroke>
      <stroke>
        <point x="533" y="551"/>
        <point x="475" y="682"/>
        <point x="358" y="800"/>
      </stroke>
      <stroke>
        <point x="640" y="534"/>
        <point x="635" y="734"/>
        <point x="683" y="784"/>
        <point x="863" y="771"/>
        <point x="910" y="732"/>
        <point x="893" y="630"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x80B2;</utf8>
    <strokes>
      <stroke>
        <point x="443" y="72"/>
        <point x="540" y="153"/>
      </stroke>
      <stroke>
        <point x="135" y="264"/>
        <point x="865" y="179"/>
      </stroke>
      <stroke>
        <point x="473" y="233"/>
        <point x="303" y="416"/>
        <point x="620" y="338"/>
      </stroke>
      <stroke>
        <point x="583" y="277"/>
        <point x="713" y="405"/>
      </stroke>
      <stroke>
        <point x="375" y="468"/>
        <point x="330" y="826"/>
      </stroke>
      <stroke>
        <point x="383" y="490"/>
        <point x="620" y="444"/>
        <point x="635" y="852"/>
        <point x="525" y="808"/>
      </stroke>
      <stroke>
        <point x="385" y="582"/>
        <point x="568" y="553"/>
      </stroke>
      <stroke>
        <point x="368" y="680"/>
        <point x="573" y="658"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x51FD;</utf8>
    <strokes>
      <stroke>
        <point x="358" y="198"/>
        <point x="670" y="155"/>
        <point x="538" y="288"/>
      </stroke>
      <stroke>
        <point x="490" y="294"/>
        <point x="528" y="610"/>
        <point x="500" y="588"/>
      </stroke>
      <stroke>
        <point x="313" y="368"/>
        <point x="425" y="436"/>
      </stroke>
      <stroke>
        <point x="300" y="577"/>
        <point x="460" y="484"/>
      </stroke>
      <stroke>
        <point x="760" y="296"/>
        <point x="598" y="412"/>
      </stroke>
      <stroke>
        <point x="605" y="486"/>
        <point x="773" y="573"/>
      </stroke>
      <stroke>
        <point x="205" y="460"/>
        <point x="230" y="752"/>
        <point x="793" y="662"/>
      </stroke>
      <stroke>
        <point x="843" y="444"/>
        <point x="818" y="765"/>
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
    <utf8>&#x8D34;</utf8>
    <strokes>
      <stroke>
        <point x="185" y="214"/>
        <point x="178" y="599"/>
      </stroke>
      <stroke>
        <point x="193" y="224"/>
        <point x="393" y="196"/>
        <point x="405" y="560"/>
      </stroke>
      <stroke>
        <point x="293" y="294"/>
        <point x="285" y="516"/>
        <point x="225" y="682"/>
        <point x="93" y="765"/>
      </stroke>
      <stroke>
        <point x="345" y="612"/>
        <point x="433" y="717"/>
      </stroke>
      <stroke>
        <point x="655" y="118"/>
        <point x="650" y="536"/>
      </stroke>
      <stroke>
        <point x="683" y="353"/>
        <point x="885" y="305"/>
      </stroke>
      <stroke>
        <point x="510" y="556"/>
        <point x="560" y="791"/>
      </stroke>
      <stroke>
        <point x="523" y="571"/>
        <point x="803" y="527"/>
        <point x="765" y="725"/>
      </stroke>
      <stroke>
        <point x="570" y="747"/>
        <point x="753" y="712"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x51B2;</utf8>
    <strokes>
      <stroke>
        <point x="185" y="172"/>
        <point x="305" y="277"/>
      </stroke>
      <stroke>
        <point x="123" y="732"/>
        <point x="295" y="442"/>
      </stroke>
      <stroke>
        <point x="378" y="336"/>
        <point x="433" y="529"/>
      </stroke>
      <stroke>
        <point x="385" y="349"/>
        <point x="805" y="298"/>
        <point x="765" y="453"/>
      </stroke>
      <stroke>
        <point x="443" y="508"/>
        <point x="788" y="460"/>
      </stroke>
      <stroke>
        <point x="595" y="118"/>
        <point x="588" y="826"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x671F;</utf8>
    <strokes>
      <stroke>
        <point x="180" y="266"/>
        <point x="528" y="203"/>
      </stroke>
      <stroke>
        <point x="268" y="142"/>
        <point x="285" y="558"/>
      </stroke>
      <stroke>
        <point x="440" y="81"/>
        <point x="433" y="525"/>
      </stroke>
      <stroke>
        <point x="290" y="346"/>
        <point x="385" y="340"/>
      </stroke>
      <stroke>
        <point x="295" y="436"/>
        <point x="388" y="425"/>
      </stroke>
      <stroke>
        <point x="100" y="582"/>
        <point x="535" y="512"/>
      </stroke>
      <stroke>
        <point x="293" y="621"/>
        <point x="200" y="704"/>
      </stroke>
      <stroke>
        <point x="395" y="601"/>
        <point x="473" y="675"/>
      </stroke>
      <stroke>
        <point x="618" y="229"/>
        <point x="605" y="621"/>
        <point x="473" y="813"/>
      </stroke>
      <stroke>
        <point x="628" y="237"/>
        <point x="825" y="205"/>
        <point x="820" y="824"/>
        <point x="780" y="763"/>
      </stroke>
      <stroke>
        <point x="613" y="410"/>
        <point x="760" y="386"/>
      </stroke>
      <stroke>
        <point x="623" y="542"/>
        <point x="750" y="516"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8D23;</utf8>
    <strokes>
      <stroke>
        <point x="313" y="200"/>
        <point x="708" y="161"/>
      </stroke>
      <stroke>
        <point x="493" y="89"/>
        <point x="493" y="346"/>
      </stroke>
      <stroke>
        <point x="355" y="294"/>
        <point x="645" y="255"/>
      </stroke>
      <stroke>
        <point x="135" y="401"/>
        <point x="868" y="327"/>
      </stroke>
      <stroke>
        <point x="360" y="447"/>
        <point x="345" y="695"/>
      </stroke>
      <stroke>
        <point x="370" y="451"/>
        <point x="623" y="418"/>
        <point x="630" y="693"/>
      </stroke>
      <stroke>
        <point x="495" y="512"/>
        <point x="475" y="680"/>
        <point x="403" y="786"/>
        <point x="228" y="837"/>
      </stroke>
      <stroke>
        <point x="558" y="710"/>
        <point x="693" y="861"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8272;</utf8>
    <strokes>
      <stroke>
        <point x="465" y="76"/>
        <point x="375" y="220"/>
        <point x="228" y="327"/>
      </stroke>
      <stroke>
        <point x="395" y="218"/>
        <point x="638" y="181"/>
        <point x="445" y="373"/>
      </stroke>
      <stroke>
        <point x="260" y="412"/>
        <point x="670" y="327"/>
        <point x="610" y="505"/>
      </stroke>
      <stroke>
        <point x="448" y="388"/>
        <point x="448" y="516"/>
      </stroke>
      <stroke>
        <point x="273" y="566"/>
        <point x="618" y="516"/>
      </stroke>
      <stroke>
        <point x="253" y="388"/>
        <point x="253" y="632"/>
        <point x="290" y="754"/>
        <point x="525" y="817"/>
        <point x="818" y="758"/>
        <point x="888" y="586"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x88C5;</utf8>
    <strokes>
      <stroke>
        <point x="390" y="107"/>
        <point x="395" y="425"/>
      </stroke>
      <stroke>
        <point x="218" y="183"/>
        <point x="310" y="266"/>
      </stroke>
      <stroke>
        <point x="168" y="407"/>
        <point x="360" y="312"/>
      </stroke>
      <stroke>
        <point x="465" y="264"/>
        <point x="785" y="216"/>
      </stroke>
      <stroke>
        <point x="623" y="109"/>
        <point x="618" y="342"/>
      </stroke>
      <stroke>
        <point x="508" y="370"/>
        <point x="758" y="340"/>
      </stroke>
      <stroke>
        <point x="445" y="383"/>
        <point x="505" y="444"/>
      </stroke>
      <stroke>
        <point x="253" y="505"/>
        <point x="618" y="442"/>
      </stroke>
      <stroke>
        <point x="420" y="505"/>
        <point x="303" y="619"/>
        <point x="88" y="732"/>
      </stroke>
      <stroke>
        <point x="365" y="597"/>
        <point x="365" y="791"/>
        <point x="525" y="702"/>
      </stroke>
      <stroke>
        <point x="695" y="490"/>
        <point x="540" y="606"/>
      </stroke>
      <stroke>
        <point x="433" y="529"/>
        <point x="720" y="739"/>
        <point x="905" y="760"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4EE4;</utf8>
    <strokes>
      <stroke>
        <point x="485" y="100"/>
        <point x="323" y="351"/>
        <point x="110" y="514"/>
      </stroke>
      <stroke>
        <point x="488" y="198"/>
        <point x="760" y="436"/>
        <point x="935" y="460"/>
      </stroke>
      <stroke>
        <point x="413" y="386"/>
        <point x="498" y="453"/>
      </stroke>
      <stroke>
        <point x="253" y="590"/>
        <point x="603" y="529"/>
        <point x="508" y="697"/>
      </stroke>
      <stroke>
        <point x="400" y="684"/>
        <point x="530" y="826"/>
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
    <utf8>&#x63ED;</utf8>
    <strokes>
      <stroke>
        <point x="143" y="353"/>
        <point x="388" y="285"/>
      </stroke>
      <stroke>
        <point x="293" y="89"/>
        <point x="273" y="767"/>
        <point x="168" y="717"/>
      </stroke>
      <stroke>
        <point x="80" y="636"/>
        <point x="370" y="429"/>
      </stroke>
      <stroke>
        <point x="465" y="155"/>
        <point x="503" y="346"/>
      </stroke>
      <stroke>
        <point x="483" y="168"/>
        <point x="740" y="122"/>
        <point x="678" y="340"/>
      </stroke>
      <stroke>
        <point x="498" y="257"/>
        <point x="640" y="222"/>
      </stroke>
      <stroke>
        <point x="513" y="329"/>
        <point x="665" y="303"/>
      </stroke>
      <stroke>
        <point x="500" y="377"/>
        <point x="443" y="460"/>
        <point x="360" y="519"/>
      </stroke>
      <stroke>
        <point x="480" y="449"/>
        <point x="813" y="401"/>
        <point x="818" y="582"/>
        <point x="775" y="773"/>
        <point x="733" y="832"/>
        <point x="650" y="778"/>
      </stroke>
      <stroke>
        <point x="590" y="458"/>
        <point x="558" y="538"/>
        <point x="488" y="612"/>
      </stroke>
      <stroke>
        <point x="575" y="542"/>
        <point x="690" y="599"/>
      </stroke>
      <stroke>
        <point x="420" y="545"/>
        <point x="418" y="708"/>
        <point x="690" y="680"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x501A;</utf8>
    <strokes>
      <stroke>
        <point x="350" y="120"/>
        <point x="70" y="464"/>
      </stroke>
      <stroke>
        <point x="250" y="298"/>
        <point x="248" y="782"/>
      </stroke>
      <stroke>
        <point x="455" y="242"/>
        <point x="753" y="203"/>
      </stroke>
      <stroke>
        <point x="608" y="68"/>
        <point x="493" y="329"/>
        <point x="453" y="377"/>
      </stroke>
      <stroke>
        <point x="620" y="272"/>
        <point x="710" y="333"/>
      </stroke>
      <stroke>
        <point x="355" y="436"/>
        <point x="928" y="373"/>
      </stroke>
      <stroke>
        <point x="715" y="414"/>
        <point x="688" y="815"/>
        <point x="660" y="800"/>
      </stroke>
      <stroke>
        <point x="408" y="527"/>
        <point x="438" y="630"/>
      </stroke>
      <stroke>
        <point x="443" y="516"/>
        <point x="583" y="510"/>
        <point x="558" y="584"/>
      </stroke>
      <stroke>
        <point x="433" y="614"/>
        <point x="548" y="601"/>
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
    <utf8>&#x8D85;</utf8>
    <strokes>
      <stroke>
        <point x="213" y="305"/>
        <point x="473" y="251"/>
      </stroke>
      <stroke>
        <point x="370" y="94"/>
        <point x="358" y="383"/>
      </stroke>
      <stroke>
        <point x="105" y="455"/>
        <point x="508" y="379"/>
      </stroke>
      <stroke>
        <point x="370" y="420"/>
        <point x="365" y="638"/>
      </stroke>
      <stroke>
        <point x="380" y="538"/>
        <point x="475" y="505"/>
      </stroke>
      <stroke>
        <point x="268" y="492"/>
        <point x="183" y="632"/>
        <point x="40" y="756"/>
      </stroke>
      <stroke>
        <point x="243" y="580"/>
        <point x="683" y="791"/>
        <point x="963" y="778"/>
      </stroke>
      <stroke>
        <point x="553" y="233"/>
        <point x="795" y="176"/>
        <point x="773" y="316"/>
        <point x="728" y="399"/>
        <point x="668" y="351"/>
      </stroke>
      <stroke>
        <point x="638" y="251"/>
        <point x="598" y="353"/>
        <point x="505" y="447"/>
      </stroke>
      <stroke>
        <point x="548" y="475"/>
        <point x="585" y="647"/>
      </stroke>
      <stroke>
        <point x="565" y="503"/>
        <point x="795" y="462"/>
        <point x="760" y="582"/>
      </stroke>
      <stroke>
        <point x="588" y="623"/>
        <point x="788" y="588"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6885;</utf8>
    <strokes>
      <stroke>
        <point x="108" y="381"/>
        <point x="403" y="309"/>
      </stroke>
      <stroke>
        <point x="295" y="94"/>
        <point x="263" y="810"/>
      </stroke>
      <stroke>
        <point x="265" y="383"/>
        <point x="170" y="519"/>
        <point x="45" y="656"/>
      </stroke>
      <stroke>
        <point x="295" y="418"/>
        <point x="395" y="466"/>
      </stroke>
      <stroke>
        <point x="580" y="87"/>
        <point x="513" y="242"/>
        <point x="428" y="346"/>
      </stroke>
      <stroke>
        <point x="530" y="255"/>
        <point x="840" y="198"/>
      </stroke>
      <stroke>
        <point x="530" y="353"/>
        <point x="433" y="664"/>
        <point x="873" y="678"/>
      </stroke>
      <stroke>
        <point x="535" y="370"/>
        <point x="755" y="329"/>
        <point x="755" y="505"/>
        <point x="720" y="699"/>
        <point x="660" y="806"/>
        <point x="585" y="752"/>
      </stroke>
      <stroke>
        <point x="380" y="538"/>
        <point x="938" y="475"/>
      </stroke>
      <stroke>
        <point x="613" y="390"/>
        <point x="650" y="453"/>
      </stroke>
      <stroke>
        <point x="580" y="538"/>
        <point x="618" y="621"/>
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
    <utf8>&#x5F1F;</utf8>
    <strokes>
      <stroke>
        <point x="335" y="139"/>
        <point x="423" y="214"/>
      </stroke>
      <stroke>
        <point x="655" y="87"/>
        <point x="535" y="209"/>
      </stroke>
      <stroke>
        <point x="325" y="298"/>
        <point x="693" y="242"/>
        <point x="663" y="370"/>
      </stroke>
      <stroke>
        <point x="285" y="423"/>
        <point x="688" y="375"/>
      </stroke>
      <stroke>
        <point x="275" y="425"/>
        <point x="270" y="553"/>
        <point x="820" y="484"/>
        <point x="745" y="684"/>
        <point x="703" y="641"/>
      </stroke>
      <stroke>
        <point x="478" y="303"/>
        <point x="495" y="869"/>
      </stroke>
      <stroke>
        <point x="465" y="549"/>
        <point x="318" y="706"/>
        <point x="143" y="780"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6697;</utf8>
    <strokes>
      <stroke>
        <point x="140" y="246"/>
        <point x="138" y="673"/>
      </stroke>
      <stroke>
        <point x="165" y="261"/>
        <point x="313" y="235"/>
        <point x="303" y="680"/>
      </stroke>
      <stroke>
        <point x="165" y="447"/>
        <point x="255" y="431"/>
      </stroke>
      <stroke>
        <point x="168" y="671"/>
        <point x="283" y="662"/>
      </stroke>
      <stroke>
        <point x="563" y="94"/>
        <point x="638" y="161"/>
      </stroke>
      <stroke>
        <point x="458" y="264"/>
        <point x="765" y="214"/>
      </stroke>
      <stroke>
        <point x="490" y="333"/>
        <point x="538" y="386"/>
      </stroke>
      <stroke>
        <point x="698" y="272"/>
        <point x="638" y="412"/>
      </stroke>
      <stroke>
        <point x="388" y="468"/>
        <point x="918" y="407"/>
      </stroke>
      <stroke>
        <point x="458" y="549"/>
        <point x="473" y="793"/>
      </stroke>
      <stroke>
        <point x="485" y="560"/>
        <point x="710" y="521"/>
        <point x="720" y="800"/>
      </stroke>
      <stroke>
        <point x="500" y="664"/>
        <point x="650" y="643"/>
      </stroke>
      <stroke>
        <point x="498" y="765"/>
        <point x="695" y="763"/>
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
    <utf8>&#x54C4;</utf8>
    <strokes>
      <stroke>
        <point x="115" y="314"/>
        <point x="148" y="575"/>
      </stroke>
      <stroke>
        <point x="128" y="331"/>
        <point x="313" y="298"/>
        <point x="270" y="462"/>
      </stroke>
      <stroke>
        <point x="148" y="492"/>
        <point x="293" y="466"/>
      </stroke>
      <stroke>
        <point x="398" y="375"/>
        <point x="805" y="322"/>
      </stroke>
      <stroke>
        <point x="488" y="192"/>
        <point x="495" y="523"/>
      </stroke>
      <stroke>
        <point x="710" y="113"/>
        <point x="648" y="505"/>
      </stroke>
      <stroke>
        <point x="313" y="577"/>
        <point x="908" y="497"/>
      </stroke>
      <stroke>
        <point x="510" y="601"/>
        <point x="400" y="721"/>
        <point x="285" y="804"/>
      </stroke>
      <stroke>
        <point x="660" y="608"/>
        <point x="815" y="793"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8058;</utf8>
    <strokes>
      <stroke>
        <point x="138" y="214"/>
        <point x="428" y="153"/>
      </stroke>
      <stroke>
        <point x="198" y="218"/>
        <point x="195" y="586"/>
      </stroke>
      <stroke>
        <point x="345" y="187"/>
        <point x="345" y="786"/>
      </stroke>
      <stroke>
        <point x="213" y="351"/>
        <point x="295" y="325"/>
      </stroke>
      <stroke>
        <point x="210" y="440"/>
        <point x="295" y="427"/>
      </stroke>
      <stroke>
        <point x="100" y="636"/>
        <point x="403" y="510"/>
      </stroke>
      <stroke>
        <point x="475" y="214"/>
        <point x="528" y="407"/>
      </stroke>
      <stroke>
        <point x="490" y="224"/>
        <point x="793" y="172"/>
        <point x="745" y="386"/>
      </stroke>
      <stroke>
        <point x="555" y="301"/>
        <point x="713" y="270"/>
      </stroke>
      <stroke>
        <point x="530" y="383"/>
        <point x="740" y="364"/>
      </stroke>
      <stroke>
        <point x="630" y="63"/>
        <point x="623" y="359"/>
      </stroke>
      <stroke>
        <point x="455" y="490"/>
        <point x="888" y="414"/>
      </stroke>
      <stroke>
        <point x="588" y="484"/>
        <point x="528" y="614"/>
        <point x="733" y="566"/>
        <point x="775" y="597"/>
        <point x="750" y="702"/>
        <point x="678" y="843"/>
        <point x="568" y="769"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x77EE;</utf8>
    <strokes>
      <stroke>
        <point x="303" y="153"/>
        <point x="140" y="414"/>
      </stroke>
      <stroke>
        <point x="230" y="362"/>
        <point x="398" y="325"/>
      </stroke>
      <stroke>
        <point x="275" y="386"/>
        <point x="268" y="580"/>
        <point x="128" y="710"/>
      </stroke>
      <stroke>
        <point x="95" y="529"/>
        <point x="393" y="460"/>
      </stroke>
      <stroke>
        <point x="313" y="599"/>
        <point x="380" y="667"/>
      </stroke>
      <stroke>
        <point x="695" y="148"/>
        <point x="510" y="242"/>
      </stroke>
      <stroke>
        <point x="603" y="244"/>
        <point x="608" y="451"/>
      </stroke>
      <stroke>
        <point x="483" y="329"/>
        <point x="765" y="279"/>
      </stroke>
      <stroke>
        <point x="585" y="346"/>
        <point x="463" y="460"/>
      </stroke>
      <stroke>
        <point x="638" y="357"/>
        <point x="773" y="440"/>
        <point x="878" y="444"/>
      </stroke>
      <stroke>
        <point x="573" y="492"/>
        <point x="513" y="641"/>
        <point x="833" y="793"/>
      </stroke>
      <stroke>
        <point x="408" y="569"/>
        <point x="893" y="536"/>
      </stroke>
      <stroke>
        <point x="695" y="527"/>
        <point x="645" y="682"/>
        <point x="450" y="773"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5C1A;</utf8>
    <strokes>
      <stroke>
        <point x="483" y="115"/>
        <point x="483" y="386"/>
      </stroke>
      <stroke>
        <point x="248" y="240"/>
        <point x="353" y="314"/>
      </stroke>
      <stroke>
        <point x="738" y="183"/>
        <point x="570" y="301"/>
      </stroke>
      <stroke>
        <point x="198" y="444"/>
        <point x="190" y="758"/>
      </stroke>
      <stroke>
        <point x="220" y="444"/>
        <point x="793" y="381"/>
        <point x="755" y="760"/>
        <point x="718" y="752"/>
      </stroke>
      <stroke>
        <point x="355" y="538"/>
        <point x="380" y="658"/>
      </stroke>
      <stroke>
        <point x="375" y="540"/>
        <point x="578" y="516"/>
        <point x="543" y="625"/>
      </stroke>
      <stroke>
        <point x="393" y="654"/>
        <point x="563" y="634"/>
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
    <utf8>&#x9042;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="196"/>
        <point x="300" y="298"/>
      </stroke>
      <stroke>
        <point x="113" y="455"/>
        <point x="253" y="407"/>
        <point x="300" y="427"/>
        <point x="230" y="529"/>
        <point x="273" y="582"/>
        <point x="258" y="664"/>
      </stroke>
      <stroke>
        <point x="115" y="712"/>
        <point x="268" y="675"/>
        <point x="610" y="773"/>
        <point x="945" y="756"/>
      </stroke>
      <stroke>
        <point x="493" y="142"/>
        <point x="545" y="218"/>
      </stroke>
      <stroke>
        <point x="755" y="98"/>
        <point x="635" y="194"/>
      </stroke>
      <stroke>
        <point x="465" y="305"/>
        <point x="758" y="246"/>
      </stroke>
      <stroke>
        <point x="575" y="314"/>
        <point x="495" y="375"/>
        <point x="378" y="425"/>
      </stroke>
      <stroke>
        <point x="510" y="381"/>
        <point x="593" y="455"/>
        <point x="640" y="595"/>
        <point x="615" y="697"/>
        <point x="535" y="634"/>
      </stroke>
      <stroke>
        <point x="533" y="418"/>
        <point x="480" y="490"/>
        <point x="388" y="540"/>
      </stroke>
      <stroke>
        <point x="590" y="484"/>
        <point x="518" y="558"/>
        <point x="398" y="627"/>
      </stroke>
      <stroke>
        <point x="765" y="325"/>
        <point x="615" y="481"/>
      </stroke>
      <stroke>
        <point x="675" y="514"/>
        <point x="855" y="577"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6B27;</utf8>
    <strokes>
      <stroke>
        <point x="203" y="259"/>
        <point x="465" y="203"/>
      </stroke>
      <stroke>
        <point x="178" y="233"/>
        <point x="145" y="743"/>
        <point x="450" y="680"/>
      </stroke>
      <stroke>
        <point x="398" y="312"/>
        <point x="363" y="442"/>
        <point x="308" y="545"/>
        <point x="213" y="623"/>
      </stroke>
      <stroke>
        <point x="235" y="383"/>
        <point x="375" y="516"/>
        <point x="435" y="593"/>
      </stroke>
      <stroke>
        <point x="620" y="133"/>
        <point x="560" y="301"/>
        <point x="470" y="451"/>
      </stroke>
      <stroke>
        <point x="555" y="359"/>
        <point x="758" y="294"/>
        <point x="813" y="325"/>
        <point x="713" y="410"/>
      </stroke>
      <stroke>
        <point x="625" y="440"/>
        <point x="595" y="593"/>
        <point x="535" y="710"/>
        <point x="408" y="793"/>
      </stroke>
      <stroke>
        <point x="618" y="588"/>
        <point x="725" y="723"/>
        <point x="920" y="793"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7545;</utf8>
    <strokes>
      <stroke>
        <point x="105" y="303"/>
        <point x="165" y="542"/>
      </stroke>
      <stroke>
        <point x="113" y="329"/>
        <point x="413" y="285"/>
        <point x="365" y="508"/>
      </stroke>
      <stroke>
        <point x="183" y="416"/>
        <point x="340" y="383"/>
      </stroke>
      <stroke>
        <point x="170" y="516"/>
        <point x="345" y="492"/>
      </stroke>
      <stroke>
        <point x="278" y="113"/>
        <point x="258" y="813"/>
      </stroke>
      <stroke>
        <point x="450" y="216"/>
        <point x="683" y="166"/>
        <point x="498" y="425"/>
        <point x="863" y="370"/>
        <point x="845" y="529"/>
        <point x="778" y="710"/>
        <point x="720" y="784"/>
        <point x="610" y="723"/>
      </stroke>
      <stroke>
        <point x="588" y="444"/>
        <point x="518" y="558"/>
        <point x="440" y="634"/>
      </stroke>
      <stroke>
        <point x="725" y="414"/>
        <point x="630" y="590"/>
        <point x="443" y="756"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7EA7;</utf8>
    <strokes>
      <stroke>
        <point x="308" y="133"/>
        <point x="150" y="410"/>
        <point x="295" y="401"/>
      </stroke>
      <stroke>
        <point x="403" y="264"/>
        <point x="190" y="551"/>
        <point x="405" y="481"/>
      </stroke>
      <stroke>
        <point x="118" y="715"/>
        <point x="390" y="577"/>
      </stroke>
      <stroke>
        <point x="465" y="290"/>
        <point x="725" y="218"/>
        <point x="628" y="449"/>
        <point x="780" y="420"/>
        <point x="725" y="580"/>
        <point x="598" y="725"/>
        <point x="430" y="782"/>
      </stroke>
      <stroke>
        <point x="540" y="292"/>
        <point x="488" y="510"/>
        <point x="395" y="682"/>
        <point x="303" y="765"/>
      </stroke>
      <stroke>
        <point x="505" y="534"/>
        <point x="705" y="732"/>
        <point x="938" y="791"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x4E70;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="231"/>
        <point x="748" y="190"/>
        <point x="695" y="255"/>
      </stroke>
      <stroke>
        <point x="340" y="301"/>
        <point x="410" y="344"/>
      </stroke>
      <stroke>
        <point x="260" y="394"/>
        <point x="380" y="464"/>
      </stroke>
      <stroke>
        <point x="173" y="560"/>
        <point x="800" y="503"/>
      </stroke>
      <stroke>
        <point x="523" y="266"/>
        <point x="460" y="630"/>
        <point x="213" y="778"/>
      </stroke>
      <stroke>
        <point x="488" y="549"/>
        <point x="763" y="778"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8757;</utf8>
    <strokes>
      <stroke>
        <point x="108" y="373"/>
        <point x="153" y="514"/>
      </stroke>
      <stroke>
        <point x="125" y="388"/>
        <point x="378" y="327"/>
        <point x="348" y="444"/>
      </stroke>
      <stroke>
        <point x="158" y="488"/>
        <point x="380" y="436"/>
      </stroke>
      <stroke>
        <point x="240" y="166"/>
        <point x="233" y="608"/>
      </stroke>
      <stroke>
        <point x="73" y="680"/>
        <point x="350" y="573"/>
      </stroke>
      <stroke>
        <point x="328" y="523"/>
        <point x="393" y="627"/>
      </stroke>
      <stroke>
        <point x="633" y="96"/>
        <point x="535" y="266"/>
      </stroke>
      <stroke>
        <point x="473" y="270"/>
        <point x="530" y="479"/>
      </stroke>
      <stroke>
        <point x="480" y="283"/>
        <point x="785" y="233"/>
        <point x="720" y="458"/>
      </stroke>
      <stroke>
        <point x="518" y="370"/>
        <point x="678" y="342"/>
      </stroke>
      <stroke>
        <point x="535" y="447"/>
        <point x="713" y="425"/>
      </stroke>
      <stroke>
        <point x="508" y="560"/>
        <point x="765" y="516"/>
      </stroke>
      <stroke>
        <point x="493" y="678"/>
        <point x="768" y="632"/>
      </stroke>
      <stroke>
        <point x="613" y="558"/>
        <point x="608" y="763"/>
      </stroke>
      <stroke>
        <point x="360" y="804"/>
        <point x="895" y="749"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6C99;</utf8>
    <strokes>
      <stroke>
        <point x="210" y="150"/>
        <point x="308" y="229"/>
      </stroke>
      <stroke>
        <point x="130" y="342"/>
        <point x="235" y="418"/>
      </stroke>
      <stroke>
        <point x="143" y="725"/>
        <point x="300" y="460"/>
      </stroke>
      <stroke>
        <point x="613" y="96"/>
        <point x="603" y="508"/>
      </stroke>
      <stroke>
        <point x="438" y="331"/>
        <point x="393" y="453"/>
      </stroke>
      <stroke>
        <point x="750" y="270"/>
        <point x="893" y="325"/>
      </stroke>
      <stroke>
        <point x="753" y="410"/>
        <point x="500" y="776"/>
        <point x="305" y="874"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x75C7;</utf8>
    <strokes>
      <stroke>
        <point x="480" y="81"/>
        <point x="605" y="172"/>
      </stroke>
      <stroke>
        <point x="350" y="292"/>
        <point x="778" y="218"/>
      </stroke>
      <stroke>
        <point x="330" y="261"/>
        <point x="300" y="464"/>
        <point x="253" y="632"/>
        <point x="125" y="815"/>
      </stroke>
      <stroke>
        <point x="148" y="312"/>
        <point x="228" y="410"/>
      </stroke>
      <stroke>
        <point x="90" y="599"/>
        <point x="268" y="510"/>
      </stroke>
      <stroke>
        <point x="480" y="429"/>
        <point x="758" y="366"/>
      </stroke>
      <stroke>
        <point x="583" y="425"/>
        <point x="588" y="723"/>
      </stroke>
      <stroke>
        <point x="605" y="566"/>
        <point x="778" y="527"/>
      </stroke>
      <stroke>
        <point x="425" y="534"/>
        <point x="448" y="741"/>
      </stroke>
      <stroke>
        <point x="303" y="776"/>
        <point x="878" y="712"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x82F9;</utf8>
    <strokes>
      <stroke>
        <point x="180" y="237"/>
        <point x="843" y="170"/>
      </stroke>
      <stroke>
        <point x="375" y="113"/>
        <point x="420" y="272"/>
      </stroke>
      <stroke>
        <point x="653" y="72"/>
        <point x="568" y="268"/>
      </stroke>
      <stroke>
        <point x="350" y="355"/>
        <point x="668" y="307"/>
      </stroke>
      <stroke>
        <point x="280" y="416"/>
        <point x="378" y="501"/>
      </stroke>
      <stroke>
        <point x="723" y="366"/>
        <point x="575" y="488"/>
      </stroke>
      <stroke>
        <point x="158" y="599"/>
        <point x="880" y="532"/>
      </stroke>
      <stroke>
        <point x="488" y="355"/>
        <point x="498" y="878"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7C89;</utf8>
    <strokes>
      <stroke>
        <point x="68" y="477"/>
        <point x="415" y="405"/>
      </stroke>
      <stroke>
        <point x="285" y="118"/>
        <point x="265" y="839"/>
      </stroke>
      <stroke>
        <point x="125" y="266"/>
        <point x="195" y="373"/>
      </stroke>
      <stroke>
        <point x="430" y="235"/>
        <point x="350" y="342"/>
      </stroke>
      <stroke>
        <point x="260" y="455"/>
        <point x="178" y="601"/>
        <point x="55" y="721"/>
      </stroke>
      <stroke>
        <point x="290" y="512"/>
        <point x="393" y="595"/>
      </stroke>
      <stroke>
        <point x="558" y="307"/>
        <point x="495" y="425"/>
        <point x="420" y="512"/>
      </stroke>
      <stroke>
        <point x="568" y="124"/>
        <point x="673" y="257"/>
        <point x="785" y="414"/>
        <point x="943" y="440"/>
      </stroke>
      <stroke>
        <point x="498" y="527"/>
        <point x="748" y="473"/>
        <point x="730" y="610"/>
        <point x="688" y="760"/>
        <point x="648" y="795"/>
        <point x="588" y="741"/>
      </stroke>
      <stroke>
        <point x="585" y="536"/>
        <point x="515" y="656"/>
        <point x="378" y="800"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9189;</utf8>
    <strokes>
      <stroke>
        <point x="138" y="216"/>
        <point x="433" y="157"/>
      </stroke>
      <stroke>
        <point x="215" y="216"/>
        <point x="225" y="322"/>
        <point x="213" y="423"/>
        <point x="180" y="479"/>
      </stroke>
      <stroke>
        <point x="315" y="194"/>
        <point x="300" y="344"/>
        <point x="310" y="412"/>
        <point x="400" y="442"/>
      </stroke>
      <stroke>
        <point x="125" y="325"/>
        <point x="105" y="695"/>
      </stroke>
      <stroke>
        <point x="143" y="349"/>
        <point x="398" y="298"/>
        <point x="415" y="715"/>
      </stroke>
      <stroke>
        <point x="183" y="549"/>
        <point x="343" y="527"/>
      </stroke>
      <stroke>
        <point x="140" y="658"/>
        <point x="385" y="643"/>
      </stroke>
      <stroke>
        <point x="608" y="70"/>
        <point x="698" y="150"/>
      </stroke>
      <stroke>
        <point x="523" y="242"/>
        <point x="825" y="187"/>
      </stroke>
      <stroke>
        <point x="575" y="281"/>
        <point x="540" y="381"/>
        <point x="463" y="455"/>
      </stroke>
      <stroke>
        <point x="558" y="370"/>
        <point x="625" y="414"/>
      </stroke>
      <stroke>
        <point x="775" y="253"/>
        <point x="738" y="329"/>
        <point x="668" y="407"/>
      </stroke>
      <stroke>
        <point x="738" y="355"/>
        <point x="840" y="425"/>
      </stroke>
      <stroke>
        <point x="483" y="553"/>
        <point x="903" y="484"/>
      </stroke>
      <stroke>
        <point x="665" y="444"/>
        <point x="673" y="854"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8230;</utf8>
    <strokes>
      <stroke>
        <point x="375" y="92"/>
        <point x="258" y="264"/>
      </stroke>
      <stroke>
        <point x="228" y="257"/>
        <point x="225" y="497"/>
        <point x="173" y="697"/>
        <point x="103" y="791"/>
      </stroke>
      <stroke>
        <point x="240" y="279"/>
        <point x="380" y="240"/>
        <point x="393" y="771"/>
        <point x="278" y="723"/>
      </stroke>
      <stroke>
        <point x="80" y="525"/>
        <point x="373" y="455"/>
      </stroke>
      <stroke>
        <point x="285" y="338"/>
        <point x="320" y="399"/>
      </stroke>
      <stroke>
        <point x="273" y="538"/>
        <point x="320" y="625"/>
      </stroke>
      <stroke>
        <point x="518" y="207"/>
        <point x="500" y="545"/>
      </stroke>
      <stroke>
        <point x="533" y="220"/>
        <point x="735" y="168"/>
        <point x="733" y="540"/>
      </stroke>
      <stroke>
        <point x="623" y="270"/>
        <point x="605" y="475"/>
        <point x="550" y="643"/>
        <point x="435" y="743"/>
      </stroke>
      <stroke>
        <point x="650" y="510"/>
        <point x="653" y="723"/>
        <point x="693" y="773"/>
        <point x="825" y="782"/>
        <point x="918" y="749"/>
        <point x="925" y="627"/>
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
    <utf8>&#x4F11;</utf8>
    <strokes>
      <stroke>
        <point x="325" y="170"/>
        <point x="193" y="388"/>
        <point x="60" y="529"/>
      </stroke>
      <stroke>
        <point x="240" y="388"/>
        <point x="233" y="791"/>
      </stroke>
      <stroke>
        <point x="390" y="394"/>
        <point x="790" y="320"/>
      </stroke>
      <stroke>
        <point x="560" y="98"/>
        <point x="565" y="830"/>
      </stroke>
      <stroke>
        <point x="540" y="407"/>
        <point x="440" y="577"/>
        <point x="308" y="688"/>
      </stroke>
      <stroke>
        <point x="588" y="423"/>
        <point x="783" y="617"/>
        <point x="910" y="645"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5F26;</utf8>
    <strokes>
      <stroke>
        <point x="190" y="209"/>
        <point x="345" y="174"/>
        <point x="318" y="327"/>
      </stroke>
      <stroke>
        <point x="200" y="349"/>
        <point x="338" y="320"/>
      </stroke>
      <stroke>
        <point x="180" y="338"/>
        <point x="160" y="514"/>
        <point x="343" y="486"/>
        <point x="260" y="800"/>
        <point x="213" y="765"/>
      </stroke>
      <stroke>
        <point x="578" y="109"/>
        <point x="698" y="207"/>
      </stroke>
      <stroke>
        <point x="440" y="322"/>
        <point x="890" y="268"/>
      </stroke>
      <stroke>
        <point x="608" y="331"/>
        <point x="470" y="527"/>
        <point x="630" y="503"/>
      </stroke>
      <stroke>
        <point x="748" y="416"/>
        <point x="493" y="695"/>
        <point x="773" y="641"/>
      </stroke>
      <stroke>
        <point x="728" y="571"/>
        <point x="843" y="728"/>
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
    <utf8>&#x66B4;</utf8>
    <strokes>
      <stroke>
        <point x="300" y="105"/>
        <point x="373" y="275"/>
      </stroke>
      <stroke>
        <point x="320" y="129"/>
        <point x="693" y="96"/>
        <point x="603" y="255"/>
      </stroke>
      <stroke>
        <point x="358" y="194"/>
        <point x="560" y="166"/>
      </stroke>
      <stroke>
        <point x="375" y="257"/>
        <point x="598" y="233"/>
      </stroke>
      <stroke>
        <point x="288" y="379"/>
        <point x="723" y="318"/>
      </stroke>
      <stroke>
        <point x="365" y="307"/>
        <point x="388" y="458"/>
      </stroke>
      <stroke>
        <point x="603" y="281"/>
        <point x="558" y="438"/>
      </stroke>
      <stroke>
        <point x="188" y="499"/>
        <point x="783" y="434"/>
      </stroke>
      <stroke>
        <point x="368" y="492"/>
        <point x="255" y="606"/>
        <point x="68" y="702"/>
      </stroke>
      <stroke>
        <point x="603" y="464"/>
        <point x="775" y="612"/>
        <point x="958" y="651"/>
      </stroke>
      <stroke>
        <point x="490" y="538"/>
        <point x="478" y="834"/>
        <point x="378" y="778"/>
      </stroke>
      <stroke>
        <point x="323" y="612"/>
        <point x="413" y="664"/>
      </stroke>
      <stroke>
        <point x="250" y="782"/>
        <point x="415" y="702"/>
      </stroke>
      <stroke>
        <point x="623" y="577"/>
        <point x="535" y="654"/>
      </stroke>
      <stroke>
        <point x="555" y="699"/>
        <point x="723" y="793"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x51E1;</utf8>
    <strokes>
      <stroke>
        <point x="358" y="209"/>
        <point x="318" y="586"/>
        <point x="130" y="754"/>
      </stroke>
      <stroke>
        <point x="393" y="203"/>
        <point x="640" y="159"/>
        <point x="590" y="669"/>
        <point x="863" y="728"/>
        <point x="913" y="595"/>
      </stroke>
      <stroke>
        <point x="370" y="405"/>
        <point x="480" y="497"/>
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
    <utf8>&#x4E00;</utf8>
    <strokes>
      <stroke>
        <point x="75" y="464"/>
        <point x="923" y="468"/>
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
    <utf8>&#x4FDE;</utf8>
    <strokes>
      <stroke>
        <point x="488" y="122"/>
        <point x="325" y="327"/>
        <point x="83" y="473"/>
      </stroke>
      <stroke>
        <point x="490" y="159"/>
        <point x="753" y="368"/>
        <point x="898" y="381"/>
      </stroke>
      <stroke>
        <point x="365" y="342"/>
        <point x="578" y="322"/>
      </stroke>
      <stroke>
        <point x="265" y="468"/>
        <point x="228" y="789"/>
      </stroke>
      <stroke>
        <point x="293" y="462"/>
        <point x="428" y="449"/>
        <point x="425" y="793"/>
        <point x="395" y="769"/>
      </stroke>
      <stroke>
        <point x="273" y="551"/>
        <point x="365" y="540"/>
      </stroke>
      <stroke>
        <point x="260" y="649"/>
        <point x="370" y="638"/>
      </stroke>
      <stroke>
        <point x="533" y="481"/>
        <point x="538" y="671"/>
      </stroke>
      <stroke>
        <point x="673" y="429"/>
        <point x="678" y="847"/>
        <point x="640" y="810"/>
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
    <utf8>&#x6B64;</utf8>
    <strokes>
      <stroke>
        <point x="328" y="220"/>
        <point x="340" y="636"/>
      </stroke>
      <stroke>
        <point x="353" y="420"/>
        <point x="498" y="394"/>
      </stroke>
      <stroke>
        <point x="190" y="431"/>
        <point x="230" y="667"/>
      </stroke>
      <stroke>
        <point x="135" y="749"/>
        <point x="503" y="582"/>
      </stroke>
      <stroke>
        <point x="578" y="122"/>
        <point x="568" y="519"/>
        <point x="573" y="671"/>
        <point x="643" y="721"/>
        <point x="880" y="730"/>
        <point x="903" y="566"/>
      </stroke>
      <stroke>
        <point x="798" y="312"/>
        <point x="593" y="440"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x96F7;</utf8>
    <strokes>
      <stroke>
        <point x="368" y="150"/>
        <point x="683" y="107"/>
      </stroke>
      <stroke>
        <point x="225" y="253"/>
        <point x="153" y="429"/>
      </stroke>
      <stroke>
        <point x="225" y="290"/>
        <point x="835" y="216"/>
        <point x="760" y="331"/>
      </stroke>
      <stroke>
        <point x="498" y="157"/>
        <point x="483" y="505"/>
      </stroke>
      <stroke>
        <point x="308" y="344"/>
        <point x="385" y="390"/>
      </stroke>
      <stroke>
        <point x="288" y="451"/>
        <point x="368" y="490"/>
      </stroke>
      <stroke>
        <point x="568" y="320"/>
        <point x="678" y="355"/>
      </stroke>
      <stroke>
        <point x="570" y="418"/>
        <point x="668" y="466"/>
      </stroke>
      <stroke>
        <point x="278" y="551"/>
        <point x="340" y="826"/>
      </stroke>
      <stroke>
        <point x="300" y="577"/>
        <point x="715" y="527"/>
        <point x="668" y="843"/>
      </stroke>
      <stroke>
        <point x="385" y="669"/>
        <point x="605" y="636"/>
      </stroke>
      <stroke>
        <point x="485" y="571"/>
        <point x="480" y="743"/>
      </stroke>
      <stroke>
        <point x="335" y="773"/>
        <point x="638" y="763"/>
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
    <utf8>&#x537F;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="89"/>
        <point x="208" y="227"/>
      </stroke>
      <stroke>
        <point x="183" y="233"/>
        <point x="165" y="527"/>
        <point x="285" y="458"/>
      </stroke>
      <stroke>
        <point x="320" y="292"/>
        <point x="315" y="523"/>
        <point x="255" y="675"/>
        <point x="153" y="763"/>
      </stroke>
      <stroke>
        <point x="430" y="205"/>
        <point x="608" y="174"/>
        <point x="575" y="381"/>
      </stroke>
      <stroke>
        <point x="450" y="294"/>
        <point x="535" y="277"/>
      </stroke>
      <stroke>
        <point x="453" y="388"/>
        <point x="558" y="370"/>
      </stroke>
      <stroke>
        <point x="423" y="192"/>
        <point x="408" y="590"/>
        <point x="533" y="499"/>
      </stroke>
      <stroke>
        <point x="545" y="453"/>
        <point x="600" y="529"/>
      </stroke>
      <stroke>
        <point x="718" y="307"/>
        <point x="888" y="281"/>
        <point x="863" y="434"/>
        <point x="818" y="529"/>
        <point x="748" y="475"/>
      </stroke>
      <stroke>
        <point x="685" y="292"/>
        <point x="685" y="869"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8EAF;</utf8>
    <strokes>
      <stroke>
        <point x="368" y="107"/>
        <point x="253" y="279"/>
      </stroke>
      <stroke>
        <point x="218" y="268"/>
        <point x="213" y="527"/>
      </stroke>
      <stroke>
        <point x="225" y="290"/>
        <point x="398" y="246"/>
        <point x="383" y="806"/>
        <point x="270" y="743"/>
      </stroke>
      <stroke>
        <point x="230" y="368"/>
        <point x="345" y="355"/>
      </stroke>
      <stroke>
        <point x="218" y="449"/>
        <point x="350" y="429"/>
      </stroke>
      <stroke>
        <point x="98" y="573"/>
        <point x="395" y="503"/>
      </stroke>
      <stroke>
        <point x="373" y="532"/>
        <point x="253" y="671"/>
        <point x="83" y="765"/>
      </stroke>
      <stroke>
        <point x="530" y="248"/>
        <point x="843" y="200"/>
      </stroke>
      <stroke>
        <point x="523" y="224"/>
        <point x="515" y="789"/>
        <point x="905" y="728"/>
      </stroke>
      <stroke>
        <point x="783" y="307"/>
        <point x="708" y="490"/>
        <point x="573" y="625"/>
      </stroke>
      <stroke>
        <point x="600" y="394"/>
        <point x="763" y="536"/>
        <point x="820" y="619"/>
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
    <utf8>&#x6BEB;</utf8>
    <strokes>
      <stroke>
        <point x="433" y="61"/>
        <point x="535" y="142"/>
      </stroke>
      <stroke>
        <point x="260" y="224"/>
        <point x="778" y="153"/>
      </stroke>
      <stroke>
        <point x="365" y="251"/>
        <point x="395" y="375"/>
      </stroke>
      <stroke>
        <point x="378" y="270"/>
        <point x="610" y="224"/>
        <point x="583" y="316"/>
      </stroke>
      <stroke>
        <point x="400" y="353"/>
        <point x="610" y="318"/>
      </stroke>
      <stroke>
        <point x="225" y="425"/>
        <point x="153" y="582"/>
      </stroke>
      <stroke>
        <point x="228" y="455"/>
        <point x="800" y="381"/>
        <point x="723" y="481"/>
      </stroke>
      <stroke>
        <point x="568" y="458"/>
        <point x="448" y="512"/>
        <point x="303" y="547"/>
      </stroke>
      <stroke>
        <point x="343" y="634"/>
        <point x="605" y="575"/>
      </stroke>
      <stroke>
        <point x="248" y="743"/>
        <point x="680" y="656"/>
      </stroke>
      <stroke>
        <point x="458" y="525"/>
        <point x="453" y="732"/>
        <point x="500" y="819"/>
        <point x="665" y="841"/>
        <point x="855" y="793"/>
        <point x="860" y="662"/>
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
    <utf8>&#x65C5;</utf8>
    <strokes>
      <stroke>
        <point x="265" y="159"/>
        <point x="370" y="257"/>
      </stroke>
      <stroke>
        <point x="138" y="434"/>
        <point x="450" y="340"/>
      </stroke>
      <stroke>
        <point x="318" y="403"/>
        <point x="233" y="551"/>
        <point x="143" y="654"/>
        <point x="63" y="712"/>
      </stroke>
      <stroke>
        <point x="303" y="468"/>
        <point x="413" y="490"/>
        <point x="348" y="667"/>
        <point x="270" y="776"/>
        <point x="208" y="704"/>
      </stroke>
      <stroke>
        <point x="630" y="109"/>
        <point x="568" y="248"/>
        <point x="480" y="353"/>
      </stroke>
      <stroke>
        <point x="570" y="281"/>
        <point x="818" y="227"/>
      </stroke>
      <stroke>
        <point x="715" y="342"/>
        <point x="548" y="447"/>
      </stroke>
      <stroke>
        <point x="518" y="429"/>
        <point x="493" y="791"/>
        <point x="655" y="675"/>
      </stroke>
      <stroke>
        <point x="805" y="427"/>
        <point x="665" y="562"/>
      </stroke>
      <stroke>
        <point x="543" y="468"/>
        <point x="795" y="688"/>
        <point x="953" y="717"/>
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
    <utf8>&#x8F6C;</utf8>
    <strokes>
      <stroke>
        <point x="150" y="290"/>
        <point x="430" y="237"/>
      </stroke>
      <stroke>
        <point x="305" y="129"/>
        <point x="148" y="497"/>
        <point x="415" y="434"/>
      </stroke>
      <stroke>
        <point x="325" y="353"/>
        <point x="310" y="826"/>
      </stroke>
      <stroke>
        <point x="105" y="654"/>
        <point x="410" y="538"/>
      </stroke>
      <stroke>
        <point x="483" y="351"/>
        <point x="770" y="281"/>
      </stroke>
      <stroke>
        <point x="425" y="486"/>
        <point x="885" y="410"/>
      </stroke>
      <stroke>
        <point x="620" y="118"/>
        <point x="528" y="584"/>
        <point x="755" y="532"/>
        <point x="643" y="712"/>
      </stroke>
      <stroke>
        <point x="538" y="669"/>
        <point x="715" y="843"/>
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
    <utf8>&#x65B0;</utf8>
    <strokes>
      <stroke>
        <point x="290" y="85"/>
        <point x="408" y="170"/>
      </stroke>
      <stroke>
        <point x="225" y="264"/>
        <point x="513" y="205"/>
      </stroke>
      <stroke>
        <point x="225" y="294"/>
        <point x="288" y="366"/>
      </stroke>
      <stroke>
        <point x="450" y="266"/>
        <point x="380" y="386"/>
      </stroke>
      <stroke>
        <point x="93" y="462"/>
        <point x="495" y="386"/>
      </stroke>
      <stroke>
        <point x="153" y="560"/>
        <point x="488" y="486"/>
      </stroke>
      <stroke>
        <point x="348" y="427"/>
        <point x="340" y="734"/>
        <point x="243" y="688"/>
      </stroke>
      <stroke>
        <point x="200" y="586"/>
        <point x="155" y="725"/>
      </stroke>
      <stroke>
        <point x="368" y="584"/>
        <point x="458" y="614"/>
      </stroke>
      <stroke>
        <point x="790" y="170"/>
        <point x="603" y="288"/>
      </stroke>
      <stroke>
        <point x="578" y="270"/>
        <point x="578" y="442"/>
        <point x="538" y="610"/>
        <point x="453" y="754"/>
      </stroke>
      <stroke>
        <point x="593" y="418"/>
        <point x="905" y="359"/>
      </stroke>
      <stroke>
        <point x="753" y="412"/>
        <point x="750" y="865"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5434;</utf8>
    <strokes>
      <stroke>
        <point x="340" y="163"/>
        <point x="388" y="325"/>
      </stroke>
      <stroke>
        <point x="350" y="168"/>
        <point x="658" y="137"/>
        <point x="613" y="279"/>
      </stroke>
      <stroke>
        <point x="375" y="305"/>
        <point x="623" y="283"/>
      </stroke>
      <stroke>
        <point x="313" y="434"/>
        <point x="698" y="390"/>
      </stroke>
      <stroke>
        <point x="160" y="593"/>
        <point x="835" y="538"/>
      </stroke>
      <stroke>
        <point x="483" y="444"/>
        <point x="405" y="688"/>
        <point x="205" y="808"/>
      </stroke>
      <stroke>
        <point x="485" y="569"/>
        <point x="698" y="780"/>
        <point x="828" y="797"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x79DF;</utf8>
    <strokes>
      <stroke>
        <point x="425" y="135"/>
        <point x="310" y="200"/>
        <point x="160" y="255"/>
      </stroke>
      <stroke>
        <point x="103" y="423"/>
        <point x="475" y="353"/>
      </stroke>
      <stroke>
        <point x="318" y="220"/>
        <point x="308" y="813"/>
      </stroke>
      <stroke>
        <point x="303" y="410"/>
        <point x="205" y="558"/>
        <point x="78" y="686"/>
      </stroke>
      <stroke>
        <point x="338" y="462"/>
        <point x="445" y="532"/>
      </stroke>
      <stroke>
        <point x="560" y="233"/>
        <point x="558" y="671"/>
      </stroke>
      <stroke>
        <point x="570" y="244"/>
        <point x="778" y="200"/>
        <point x="758" y="654"/>
      </stroke>
      <stroke>
        <point x="570" y="388"/>
        <point x="700" y="362"/>
      </stroke>
      <stroke>
        <point x="575" y="514"/>
        <point x="703" y="495"/>
      </stroke>
      <stroke>
        <point x="403" y="699"/>
        <point x="938" y="656"/>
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
    <utf8>&#x9776;</utf8>
    <strokes>
      <stroke>
        <point x="110" y="296"/>
        <point x="420" y="244"/>
      </stroke>
      <stroke>
        <point x="188" y="190"/>
        <point x="228" y="379"/>
      </stroke>
      <stroke>
        <point x="363" y="111"/>
        <point x="335" y="340"/>
      </stroke>
      <stroke>
        <point x="248" y="370"/>
        <point x="338" y="357"/>
      </stroke>
      <stroke>
        <point x="143" y="468"/>
        <point x="178" y="584"/>
      </stroke>
      <stroke>
        <point x="153" y="471"/>
        <point x="400" y="423"/>
        <point x="380" y="521"/>
      </stroke>
      <stroke>
        <point x="193" y="564"/>
        <point x="380" y="525"/>
      </stroke>
      <stroke>
        <point x="273" y="394"/>
        <point x="275" y="824"/>
      </stroke>
      <stroke>
        <point x="88" y="686"/>
        <point x="405" y="617"/>
      </stroke>
      <stroke>
        <point x="505" y="346"/>
        <point x="778" y="303"/>
        <point x="748" y="455"/>
      </stroke>
      <stroke>
        <point x="618" y="344"/>
        <point x="613" y="462"/>
      </stroke>
      <stroke>
        <point x="523" y="492"/>
        <point x="750" y="460"/>
      </stroke>
      <stroke>
        <point x="490" y="349"/>
        <point x="488" y="664"/>
        <point x="633" y="743"/>
        <point x="900" y="684"/>
        <point x="898" y="593"/>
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
    <utf8>&#x5E62;</utf8>
    <strokes>
      <stroke>
        <point x="125" y="327"/>
        <point x="108" y="542"/>
      </stroke>
      <stroke>
        <point x="138" y="342"/>
        <point x="375" y="298"/>
        <point x="348" y="514"/>
        <point x="278" y="484"/>
      </stroke>
      <stroke>
        <point x="250" y="129"/>
        <point x="223" y="808"/>
      </stroke>
      <stroke>
        <point x="575" y="74"/>
        <point x="665" y="142"/>
      </stroke>
      <stroke>
        <point x="503" y="214"/>
        <point x="788" y="161"/>
      </stroke>
      <stroke>
        <point x="515" y="248"/>
        <point x="560" y="312"/>
      </stroke>
      <stroke>
        <point x="723" y="220"/>
        <point x="663" y="314"/>
      </stroke>
      <stroke>
        <point x="428" y="377"/>
        <point x="913" y="298"/>
      </stroke>
      <stroke>
        <point x="470" y="431"/>
        <point x="520" y="614"/>
      </stroke>
      <stroke>
        <point x="485" y="447"/>
        <point x="793" y="392"/>
        <point x="750" y="590"/>
      </stroke>
      <stroke>
        <point x="548" y="519"/>
        <point x="710" y="488"/>
      </stroke>
      <stroke>
        <point x="535" y="595"/>
        <point x="723" y="571"/>
      </stroke>
      <stroke>
        <point x="620" y="434"/>
        <point x="620" y="767"/>
      </stroke>
      <stroke>
        <point x="518" y="695"/>
        <point x="745" y="658"/>
      </stroke>
      <stroke>
        <point x="405" y="813"/>
        <point x="875" y="756"/>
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
    <utf8>&#x6761;</utf8>
    <strokes>
      <stroke>
        <point x="455" y="113"/>
        <point x="360" y="229"/>
        <point x="228" y="320"/>
      </stroke>
      <stroke>
        <point x="423" y="207"/>
        <point x="630" y="176"/>
        <point x="480" y="349"/>
        <point x="193" y="497"/>
      </stroke>
      <stroke>
        <point x="368" y="261"/>
        <point x="725" y="455"/>
        <point x="885" y="468"/>
      </stroke>
      <stroke>
        <point x="278" y="588"/>
        <point x="673" y="547"/>
      </stroke>
      <stroke>
        <point x="498" y="462"/>
        <point x="490" y="841"/>
        <point x="450" y="802"/>
      </stroke>
      <stroke>
        <point x="303" y="662"/>
        <point x="210" y="771"/>
      </stroke>
      <stroke>
        <point x="635" y="647"/>
        <point x="778" y="756"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x865A;</utf8>
    <strokes>
      <stroke>
        <point x="503" y="74"/>
        <point x="498" y="237"/>
      </stroke>
      <stroke>
        <point x="520" y="155"/>
        <point x="700" y="122"/>
      </stroke>
      <stroke>
        <point x="300" y="285"/>
        <point x="738" y="211"/>
        <point x="688" y="318"/>
      </stroke>
      <stroke>
        <point x="273" y="255"/>
        <point x="253" y="455"/>
        <point x="203" y="656"/>
        <point x="78" y="826"/>
      </stroke>
      <stroke>
        <point x="365" y="386"/>
        <point x="635" y="331"/>
      </stroke>
      <stroke>
        <point x="483" y="277"/>
        <point x="503" y="449"/>
        <point x="595" y="462"/>
        <point x="705" y="429"/>
        <point x="698" y="373"/>
      </stroke>
      <stroke>
        <point x="435" y="525"/>
        <point x="435" y="778"/>
      </stroke>
      <stroke>
        <point x="588" y="499"/>
        <point x="563" y="780"/>
      </stroke>
      <stroke>
        <point x="293" y="612"/>
        <point x="370" y="704"/>
      </stroke>
      <stroke>
        <point x="758" y="545"/>
        <point x="630" y="667"/>
      </stroke>
      <stroke>
        <point x="275" y="793"/>
        <point x="828" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5300;</utf8>
    <strokes>
      <stroke>
        <point x="448" y="109"/>
        <point x="355" y="272"/>
        <point x="205" y="401"/>
      </stroke>
      <stroke>
        <point x="388" y="283"/>
        <point x="743" y="242"/>
        <point x="728" y="449"/>
        <point x="700" y="721"/>
        <point x="630" y="789"/>
        <point x="550" y="741"/>
      </stroke>
      <stroke>
        <point x="335" y="405"/>
        <point x="473" y="462"/>
      </stroke>
      <stroke>
        <point x="265" y="647"/>
        <point x="543" y="527"/>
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
    <utf8>&#x63A7;</utf8>
    <strokes>
      <stroke>
        <point x="143" y="388"/>
        <point x="383" y="329"/>
      </stroke>
      <stroke>
        <point x="298" y="102"/>
        <point x="283" y="795"/>
        <point x="170" y="739"/>
      </stroke>
      <stroke>
        <point x="78" y="649"/>
        <point x="370" y="464"/>
      </stroke>
      <stroke>
        <point x="578" y="124"/>
        <point x="680" y="227"/>
      </stroke>
      <stroke>
        <point x="458" y="283"/>
        <point x="413" y="427"/>
      </stroke>
      <stroke>
        <point x="473" y="327"/>
        <point x="853" y="266"/>
        <point x="798" y="362"/>
      </stroke>
      <stroke>
        <point x="568" y="368"/>
        <point x="520" y="471"/>
        <point x="445" y="556"/>
      </stroke>
      <stroke>
        <point x="680" y="333"/>
        <point x="693" y="438"/>
        <point x="725" y="490"/>
        <point x="795" y="488"/>
        <point x="853" y="460"/>
      </stroke>
      <stroke>
        <point x="530" y="608"/>
        <point x="763" y="566"/>
      </stroke>
      <stroke>
        <point x="625" y="612"/>
        <point x="618" y="743"/>
      </stroke>
      <stroke>
        <point x="410" y="780"/>
        <point x="913" y="728"/>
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
    <utf8>&#x6F8E;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="150"/>
        <point x="293" y="248"/>
      </stroke>
      <stroke>
        <point x="113" y="325"/>
        <point x="208" y="412"/>
      </stroke>
      <stroke>
        <point x="150" y="721"/>
        <point x="288" y="462"/>
      </stroke>
      <stroke>
        <point x="368" y="246"/>
        <point x="655" y="187"/>
      </stroke>
      <stroke>
        <point x="498" y="68"/>
        <point x="485" y="314"/>
      </stroke>
      <stroke>
        <point x="375" y="353"/>
        <point x="608" y="312"/>
      </stroke>
      <stroke>
        <point x="358" y="418"/>
        <point x="393" y="536"/>
      </stroke>
      <stroke>
        <point x="368" y="434"/>
        <point x="563" y="388"/>
        <point x="538" y="492"/>
      </stroke>
      <stroke>
        <point x="400" y="519"/>
        <point x="565" y="495"/>
      </stroke>
      <stroke>
        <point x="358" y="558"/>
        <point x="413" y="636"/>
      </stroke>
      <stroke>
        <point x="535" y="538"/>
        <point x="498" y="647"/>
      </stroke>
      <stroke>
        <point x="300" y="728"/>
        <point x="610" y="623"/>
      </stroke>
      <stroke>
        <point x="855" y="166"/>
        <point x="763" y="283"/>
        <point x="670" y="377"/>
      </stroke>
      <stroke>
        <point x="828" y="377"/>
        <point x="750" y="479"/>
        <point x="665" y="547"/>
      </stroke>
      <stroke>
        <point x="860" y="536"/>
        <point x="763" y="691"/>
        <point x="650" y="800"/>
        <point x="523" y="885"/>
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
    <utf8>&#x86EE;</utf8>
    <strokes>
      <stroke>
        <point x="445" y="92"/>
        <point x="545" y="185"/>
      </stroke>
      <stroke>
        <point x="160" y="266"/>
        <point x="835" y="187"/>
      </stroke>
      <stroke>
        <point x="410" y="248"/>
        <point x="393" y="466"/>
      </stroke>
      <stroke>
        <point x="570" y="229"/>
        <point x="578" y="479"/>
      </stroke>
      <stroke>
        <point x="318" y="318"/>
        <point x="195" y="447"/>
      </stroke>
      <stroke>
        <point x="665" y="301"/>
        <point x="813" y="436"/>
      </stroke>
      <stroke>
        <point x="315" y="538"/>
        <point x="355" y="706"/>
      </stroke>
      <stroke>
        <point x="330" y="560"/>
        <point x="683" y="505"/>
        <point x="640" y="636"/>
      </stroke>
      <stroke>
        <point x="358" y="680"/>
        <point x="650" y="630"/>
      </stroke>
      <stroke>
        <point x="498" y="451"/>
        <point x="490" y="771"/>
      </stroke>
      <stroke>
        <point x="250" y="824"/>
        <point x="668" y="745"/>
      </stroke>
      <stroke>
        <point x="640" y="686"/>
        <point x="755" y="856"/>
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
    <utf8>&#x653B;</utf8>
    <strokes>
      <stroke>
        <point x="145" y="357"/>
        <point x="405" y="307"/>
      </stroke>
      <stroke>
        <point x="263" y="344"/>
        <point x="263" y="590"/>
      </stroke>
      <stroke>
        <point x="118" y="669"/>
        <point x="408" y="542"/>
      </stroke>
      <stroke>
        <point x="580" y="107"/>
        <point x="448" y="420"/>
      </stroke>
      <stroke>
        <point x="498" y="364"/>
        <point x="813" y="309"/>
      </stroke>
      <stroke>
        <point x="660" y="388"/>
        <point x="563" y="656"/>
        <point x="353" y="743"/>
      </stroke>
      <stroke>
        <point x="485" y="473"/>
        <point x="718" y="708"/>
        <point x="855" y="758"/>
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
    <utf8>&#x4F4D;</utf8>
    <strokes>
      <stroke>
        <point x="330" y="150"/>
        <point x="210" y="375"/>
        <point x="65" y="523"/>
      </stroke>
      <stroke>
        <point x="243" y="394"/>
        <point x="248" y="763"/>
      </stroke>
      <stroke>
        <point x="533" y="129"/>
        <point x="645" y="209"/>
      </stroke>
      <stroke>
        <point x="430" y="362"/>
        <point x="790" y="292"/>
      </stroke>
      <stroke>
        <point x="450" y="466"/>
        <point x="508" y="575"/>
      </stroke>
      <stroke>
        <point x="703" y="410"/>
        <point x="615" y="658"/>
      </stroke>
      <stroke>
        <point x="355" y="717"/>
        <point x="898" y="656"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7F6A;</utf8>
    <strokes>
      <stroke>
        <point x="260" y="150"/>
        <point x="320" y="329"/>
      </stroke>
      <stroke>
        <point x="273" y="170"/>
        <point x="730" y="120"/>
        <point x="678" y="292"/>
      </stroke>
      <stroke>
        <point x="415" y="163"/>
        <point x="438" y="266"/>
      </stroke>
      <stroke>
        <point x="590" y="148"/>
        <point x="540" y="277"/>
      </stroke>
      <stroke>
        <point x="323" y="303"/>
        <point x="685" y="264"/>
      </stroke>
      <stroke>
        <point x="413" y="346"/>
        <point x="415" y="571"/>
        <point x="378" y="704"/>
        <point x="235" y="839"/>
      </stroke>
      <stroke>
        <point x="238" y="444"/>
        <point x="398" y="418"/>
      </stroke>
      <stroke>
        <point x="228" y="549"/>
        <point x="395" y="523"/>
      </stroke>
      <stroke>
        <point x="150" y="715"/>
        <point x="483" y="606"/>
      </stroke>
      <stroke>
        <point x="578" y="318"/>
        <point x="585" y="876"/>
      </stroke>
      <stroke>
        <point x="588" y="412"/>
        <point x="805" y="386"/>
      </stroke>
      <stroke>
        <point x="580" y="532"/>
        <point x="788" y="505"/>
      </stroke>
      <stroke>
        <point x="600" y="680"/>
        <point x="875" y="645"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x56DB;</utf8>
    <strokes>
      <stroke>
        <point x="173" y="296"/>
        <point x="238" y="673"/>
      </stroke>
      <stroke>
        <point x="190" y="309"/>
        <point x="808" y="259"/>
        <point x="738" y="651"/>
      </stroke>
      <stroke>
        <point x="388" y="301"/>
        <point x="370" y="434"/>
        <point x="290" y="538"/>
      </stroke>
      <stroke>
        <point x="575" y="290"/>
        <point x="540" y="431"/>
        <point x="560" y="490"/>
        <point x="713" y="477"/>
      </stroke>
      <stroke>
        <point x="250" y="649"/>
        <point x="690" y="617"/>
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
    <utf8>&#x7F16;</utf8>
    <strokes>
      <stroke>
        <point x="290" y="153"/>
        <point x="138" y="410"/>
        <point x="278" y="386"/>
      </stroke>
      <stroke>
        <point x="375" y="277"/>
        <point x="178" y="536"/>
        <point x="355" y="475"/>
      </stroke>
      <stroke>
        <point x="140" y="675"/>
        <point x="358" y="558"/>
      </stroke>
      <stroke>
        <point x="540" y="109"/>
        <point x="655" y="200"/>
      </stroke>
      <stroke>
        <point x="503" y="301"/>
        <point x="730" y="251"/>
        <point x="710" y="381"/>
      </stroke>
      <stroke>
        <point x="493" y="416"/>
        <point x="723" y="366"/>
      </stroke>
      <stroke>
        <point x="488" y="285"/>
        <point x="458" y="451"/>
        <point x="388" y="625"/>
        <point x="260" y="778"/>
      </stroke>
      <stroke>
        <point x="468" y="534"/>
        <point x="458" y="778"/>
      </stroke>
      <stroke>
        <point x="473" y="553"/>
        <point x="828" y="488"/>
        <point x="815" y="789"/>
        <point x="718" y="741"/>
      </stroke>
      <stroke>
        <point x="508" y="641"/>
        <point x="763" y="608"/>
      </stroke>
      <stroke>
        <point x="575" y="553"/>
        <point x="583" y="708"/>
      </stroke>
      <stroke>
        <point x="688" y="529"/>
        <point x="680" y="763"/>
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
    <utf8>&#x64CD;</utf8>
    <strokes>
      <stroke>
        <point x="113" y="351"/>
        <point x="378" y="301"/>
      </stroke>
      <stroke>
        <point x="270" y="111"/>
        <point x="258" y="802"/>
        <point x="223" y="754"/>
      </stroke>
      <stroke>
        <point x="65" y="619"/>
        <point x="330" y="414"/>
      </stroke>
      <stroke>
        <point x="483" y="146"/>
        <point x="538" y="264"/>
      </stroke>
      <stroke>
        <point x="518" y="159"/>
        <point x="710" y="137"/>
        <point x="683" y="246"/>
      </stroke>
      <stroke>
        <point x="548" y="259"/>
        <point x="725" y="253"/>
      </stroke>
      <stroke>
        <point x="390" y="353"/>
        <point x="425" y="458"/>
      </stroke>
      <stroke>
        <point x="415" y="364"/>
        <point x="535" y="344"/>
        <point x="518" y="436"/>
      </stroke>
      <stroke>
        <point x="440" y="447"/>
        <point x="495" y="442"/>
      </stroke>
      <stroke>
        <point x="635" y="333"/>
        <point x="678" y="407"/>
      </stroke>
      <stroke>
        <point x="663" y="327"/>
        <point x="785" y="309"/>
        <point x="765" y="392"/>
      </stroke>
      <stroke>
        <point x="690" y="407"/>
        <point x="748" y="397"/>
      </stroke>
      <stroke>
        <point x="365" y="560"/>
        <point x="865" y="497"/>
      </stroke>
      <stroke>
        <point x="598" y="475"/>
        <point x="598" y="841"/>
      </stroke>
      <stroke>
        <point x="578" y="571"/>
        <point x="468" y="691"/>
        <point x="353" y="734"/>
      </stroke>
      <stroke>
        <point x="625" y="582"/>
        <point x="808" y="702"/>
        <point x="930" y="725"/>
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
    <utf8>&#x72B6;</utf8>
    <strokes>
      <stroke>
        <point x="360" y="153"/>
        <point x="328" y="815"/>
      </stroke>
      <stroke>
        <point x="143" y="264"/>
        <point x="253" y="373"/>
      </stroke>
      <stroke>
        <point x="118" y="632"/>
        <point x="323" y="466"/>
      </stroke>
      <stroke>
        <point x="408" y="442"/>
        <point x="805" y="383"/>
      </stroke>
      <stroke>
        <point x="608" y="115"/>
        <point x="595" y="442"/>
        <point x="538" y="636"/>
        <point x="390" y="736"/>
      </stroke>
      <stroke>
        <point x="605" y="503"/>
        <point x="740" y="680"/>
        <point x="920" y="754"/>
      </stroke>
      <stroke>
        <point x="703" y="224"/>
        <point x="798" y="318"/>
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
    <utf8>&#x9C8D;</utf8>
    <strokes>
      <stroke>
        <point x="355" y="109"/>
        <point x="273" y="227"/>
        <point x="148" y="333"/>
      </stroke>
      <stroke>
        <point x="303" y="227"/>
        <point x="445" y="218"/>
        <point x="308" y="381"/>
      </stroke>
      <stroke>
        <point x="170" y="394"/>
        <point x="213" y="621"/>
      </stroke>
      <stroke>
        <point x="188" y="420"/>
        <point x="458" y="364"/>
        <point x="400" y="586"/>
      </stroke>
      <stroke>
        <point x="235" y="499"/>
        <point x="395" y="475"/>
      </stroke>
      <stroke>
        <point x="303" y="401"/>
        <point x="308" y="564"/>
      </stroke>
      <stroke>
        <point x="220" y="590"/>
        <point x="390" y="553"/>
      </stroke>
      <stroke>
        <point x="140" y="752"/>
        <point x="453" y="641"/>
      </stroke>
      <stroke>
        <point x="678" y="100"/>
        <point x="603" y="255"/>
        <point x="503" y="357"/>
      </stroke>
      <stroke>
        <point x="578" y="320"/>
        <point x="840" y="257"/>
        <point x="813" y="471"/>
        <point x="763" y="562"/>
        <point x="708" y="503"/>
      </stroke>
      <stroke>
        <point x="530" y="449"/>
        <point x="680" y="412"/>
        <point x="635" y="527"/>
      </stroke>
      <stroke>
        <point x="535" y="558"/>
        <point x="638" y="532"/>
      </stroke>
      <stroke>
        <point x="530" y="447"/>
        <point x="528" y="662"/>
        <point x="575" y="745"/>
        <point x="713" y="771"/>
        <point x="908" y="721"/>
        <point x="915" y="603"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6843;</utf8>
    <strokes>
      <stroke>
        <point x="130" y="377"/>
        <point x="403" y="307"/>
      </stroke>
      <stroke>
        <point x="283" y="94"/>
        <point x="255" y="845"/>
      </stroke>
      <stroke>
        <point x="253" y="392"/>
        <point x="163" y="553"/>
        <point x="63" y="678"/>
      </stroke>
      <stroke>
        <point x="290" y="442"/>
        <point x="393" y="495"/>
      </stroke>
      <stroke>
        <point x="565" y="214"/>
        <point x="558" y="492"/>
        <point x="505" y="662"/>
        <point x="388" y="776"/>
      </stroke>
      <stroke>
        <point x="413" y="359"/>
        <point x="498" y="423"/>
      </stroke>
      <stroke>
        <point x="405" y="588"/>
        <point x="533" y="488"/>
      </stroke>
      <stroke>
        <point x="683" y="131"/>
        <point x="668" y="556"/>
        <point x="695" y="704"/>
        <point x="813" y="736"/>
        <point x="920" y="710"/>
        <point x="928" y="593"/>
      </stroke>
      <stroke>
        <point x="825" y="279"/>
        <point x="680" y="394"/>
      </stroke>
      <stroke>
        <point x="685" y="486"/>
        <point x="860" y="582"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7237;</utf8>
    <strokes>
      <stroke>
        <point x="398" y="146"/>
        <point x="315" y="233"/>
        <point x="168" y="290"/>
      </stroke>
      <stroke>
        <point x="600" y="115"/>
        <point x="780" y="227"/>
      </stroke>
      <stroke>
        <point x="585" y="222"/>
        <point x="373" y="425"/>
        <point x="128" y="519"/>
      </stroke>
      <stroke>
        <point x="418" y="246"/>
        <point x="735" y="434"/>
        <point x="885" y="447"/>
      </stroke>
      <stroke>
        <point x="263" y="558"/>
        <point x="695" y="499"/>
        <point x="635" y="721"/>
        <point x="598" y="697"/>
      </stroke>
      <stroke>
        <point x="478" y="545"/>
        <point x="488" y="867"/>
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
    <utf8>&#x62B5;</utf8>
    <strokes>
      <stroke>
        <point x="135" y="351"/>
        <point x="368" y="294"/>
      </stroke>
      <stroke>
        <point x="278" y="94"/>
        <point x="273" y="797"/>
        <point x="228" y="728"/>
      </stroke>
      <stroke>
        <point x="63" y="595"/>
        <point x="373" y="427"/>
      </stroke>
      <stroke>
        <point x="725" y="176"/>
        <point x="465" y="298"/>
      </stroke>
      <stroke>
        <point x="455" y="281"/>
        <point x="435" y="684"/>
        <point x="583" y="575"/>
      </stroke>
      <stroke>
        <point x="548" y="466"/>
        <point x="805" y="377"/>
      </stroke>
      <stroke>
        <point x="625" y="279"/>
        <point x="743" y="630"/>
        <point x="935" y="736"/>
        <point x="938" y="599"/>
      </stroke>
      <stroke>
        <point x="503" y="756"/>
        <point x="743" y="730"/>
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
    <utf8>&#x843D;</utf8>
    <strokes>
      <stroke>
        <point x="175" y="231"/>
        <point x="808" y="168"/>
      </stroke>
      <stroke>
        <point x="350" y="122"/>
        <point x="380" y="303"/>
      </stroke>
      <stroke>
        <point x="610" y="83"/>
        <point x="543" y="279"/>
      </stroke>
      <stroke>
        <point x="223" y="320"/>
        <point x="293" y="410"/>
      </stroke>
      <stroke>
        <point x="143" y="438"/>
        <point x="213" y="510"/>
      </stroke>
      <stroke>
        <point x="130" y="778"/>
        <point x="278" y="532"/>
      </stroke>
      <stroke>
        <point x="495" y="283"/>
        <point x="440" y="379"/>
        <point x="338" y="484"/>
      </stroke>
      <stroke>
        <point x="470" y="357"/>
        <point x="653" y="331"/>
        <point x="565" y="460"/>
        <point x="405" y="601"/>
        <point x="283" y="678"/>
      </stroke>
      <stroke>
        <point x="440" y="414"/>
        <point x="715" y="588"/>
        <point x="930" y="617"/>
      </stroke>
      <stroke>
        <point x="418" y="660"/>
        <point x="450" y="843"/>
      </stroke>
      <stroke>
        <point x="430" y="680"/>
        <point x="658" y="651"/>
        <point x="633" y="765"/>
      </stroke>
      <stroke>
        <point x="450" y="800"/>
        <point x="665" y="769"/>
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
    <utf8>&#x4E89;</utf8>
    <strokes>
      <stroke>
        <point x="473" y="105"/>
        <point x="263" y="275"/>
      </stroke>
      <stroke>
        <point x="423" y="179"/>
        <point x="645" y="172"/>
        <point x="488" y="318"/>
      </stroke>
      <stroke>
        <point x="305" y="359"/>
        <point x="713" y="331"/>
        <point x="658" y="547"/>
      </stroke>
      <stroke>
        <point x="290" y="599"/>
        <point x="658" y="558"/>
      </stroke>
      <stroke>
        <point x="118" y="499"/>
        <point x="918" y="449"/>
      </stroke>
      <stroke>
        <point x="488" y="368"/>
        <point x="473" y="843"/>
        <point x="425" y="784"/>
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
    <utf8>&#x610F;</utf8>
    <strokes>
      <stroke>
        <point x="473" y="81"/>
        <point x="545" y="142"/>
      </stroke>
      <stroke>
        <point x="330" y="229"/>
        <point x="698" y="179"/>
      </stroke>
      <stroke>
        <point x="393" y="268"/>
        <point x="438" y="327"/>
      </stroke>
      <stroke>
        <point x="605" y="216"/>
        <point x="533" y="336"/>
      </stroke>
      <stroke>
        <point x="135" y="394"/>
        <point x="850" y="312"/>
      </stroke>
      <stroke>
        <point x="320" y="449"/>
        <point x="383" y="621"/>
      </stroke>
      <stroke>
        <point x="353" y="462"/>
        <point x="690" y="423"/>
        <point x="590" y="601"/>
      </stroke>
      <stroke>
        <point x="370" y="529"/>
        <point x="545" y="497"/>
      </stroke>
      <stroke>
        <point x="388" y="601"/>
        <point x="590" y="601"/>
      </stroke>
      <stroke>
        <point x="268" y="647"/>
        <point x="213" y="800"/>
      </stroke>
      <stroke>
        <point x="330" y="680"/>
        <point x="423" y="804"/>
        <point x="755" y="817"/>
        <point x="690" y="743"/>
      </stroke>
      <stroke>
        <point x="478" y="645"/>
        <point x="555" y="699"/>
      </stroke>
      <stroke>
        <point x="718" y="595"/>
        <point x="883" y="691"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7272;</utf8>
    <strokes>
      <stroke>
        <point x="230" y="281"/>
        <point x="158" y="401"/>
        <point x="78" y="495"/>
      </stroke>
      <stroke>
        <point x="178" y="407"/>
        <point x="415" y="357"/>
      </stroke>
      <stroke>
        <point x="85" y="675"/>
        <point x="388" y="501"/>
      </stroke>
      <stroke>
        <point x="333" y="113"/>
        <point x="300" y="839"/>
      </stroke>
      <stroke>
        <point x="525" y="309"/>
        <point x="485" y="414"/>
        <point x="428" y="499"/>
      </stroke>
      <stroke>
        <point x="518" y="397"/>
        <point x="810" y="349"/>
      </stroke>
      <stroke>
        <point x="538" y="562"/>
        <point x="795" y="516"/>
      </stroke>
      <stroke>
        <point x="665" y="124"/>
        <point x="650" y="686"/>
      </stroke>
      <stroke>
        <point x="420" y="745"/>
        <point x="900" y="671"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x654C;</utf8>
    <strokes>
      <stroke>
        <point x="413" y="153"/>
        <point x="198" y="279"/>
      </stroke>
      <stroke>
        <point x="90" y="412"/>
        <point x="443" y="340"/>
      </stroke>
      <stroke>
        <point x="323" y="229"/>
        <point x="303" y="503"/>
      </stroke>
      <stroke>
        <point x="183" y="521"/>
        <point x="238" y="699"/>
      </stroke>
      <stroke>
        <point x="208" y="529"/>
        <point x="398" y="503"/>
        <point x="373" y="645"/>
      </stroke>
      <stroke>
        <point x="233" y="664"/>
        <point x="413" y="651"/>
      </stroke>
      <stroke>
        <point x="618" y="135"/>
        <point x="493" y="403"/>
      </stroke>
      <stroke>
        <point x="545" y="333"/>
        <point x="838" y="275"/>
      </stroke>
      <stroke>
        <point x="690" y="340"/>
        <point x="625" y="601"/>
        <point x="448" y="739"/>
      </stroke>
      <stroke>
        <point x="513" y="466"/>
        <point x="778" y="745"/>
        <point x="895" y="752"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6EE1;</utf8>
    <strokes>
      <stroke>
        <point x="193" y="142"/>
        <point x="318" y="240"/>
      </stroke>
      <stroke>
        <point x="133" y="320"/>
        <point x="248" y="414"/>
      </stroke>
      <stroke>
        <point x="128" y="743"/>
        <point x="293" y="458"/>
      </stroke>
      <stroke>
        <point x="383" y="275"/>
        <point x="840" y="205"/>
      </stroke>
      <stroke>
        <point x="488" y="161"/>
        <point x="510" y="331"/>
      </stroke>
      <stroke>
        <point x="695" y="118"/>
        <point x="628" y="320"/>
      </stroke>
      <stroke>
        <point x="418" y="388"/>
        <point x="778" y="333"/>
      </stroke>
      <stroke>
        <point x="370" y="497"/>
        <point x="360" y="793"/>
      </stroke>
      <stroke>
        <point x="378" y="516"/>
        <point x="825" y="460"/>
        <point x="830" y="684"/>
        <point x="793" y="800"/>
        <point x="673" y="741"/>
      </stroke>
      <stroke>
        <point x="508" y="401"/>
        <point x="493" y="556"/>
        <point x="418" y="678"/>
      </stroke>
      <stroke>
        <point x="495" y="577"/>
        <point x="558" y="643"/>
      </stroke>
      <stroke>
        <point x="665" y="375"/>
        <point x="640" y="562"/>
        <point x="558" y="706"/>
      </stroke>
      <stroke>
        <point x="650" y="564"/>
        <point x="753" y="651"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x79C0;</utf8>
    <strokes>
      <stroke>
        <point x="588" y="87"/>
        <point x="470" y="137"/>
        <point x="270" y="181"/>
      </stroke>
      <stroke>
        <point x="198" y="307"/>
        <point x="760" y="237"/>
      </stroke>
      <stroke>
        <point x="455" y="157"/>
        <point x="460" y="444"/>
      </stroke>
      <stroke>
        <point x="438" y="294"/>
        <point x="338" y="390"/>
        <point x="218" y="458"/>
        <point x="118" y="497"/>
      </stroke>
      <stroke>
        <point x="483" y="281"/>
        <point x="690" y="412"/>
        <point x="895" y="438"/>
      </stroke>
      <stroke>
        <point x="248" y="536"/>
        <point x="595" y="464"/>
        <point x="493" y="632"/>
        <point x="653" y="603"/>
        <point x="675" y="638"/>
        <point x="595" y="802"/>
        <point x="543" y="847"/>
        <point x="465" y="784"/>
      </stroke>
      <stroke>
        <point x="385" y="540"/>
        <point x="300" y="691"/>
        <point x="208" y="789"/>
        <point x="108" y="845"/>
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
    <utf8>&#x5440;</utf8>
    <strokes>
      <stroke>
        <point x="158" y="248"/>
        <point x="180" y="481"/>
      </stroke>
      <stroke>
        <point x="170" y="259"/>
        <point x="360" y="231"/>
        <point x="320" y="392"/>
      </stroke>
      <stroke>
        <point x="195" y="429"/>
        <point x="348" y="405"/>
      </stroke>
      <stroke>
        <point x="538" y="185"/>
        <point x="805" y="124"/>
      </stroke>
      <stroke>
        <point x="505" y="242"/>
        <point x="448" y="394"/>
        <point x="908" y="325"/>
      </stroke>
      <stroke>
        <point x="690" y="183"/>
        <point x="685" y="819"/>
        <point x="560" y="741"/>
      </stroke>
      <stroke>
        <point x="655" y="390"/>
        <point x="508" y="569"/>
        <point x="313" y="684"/>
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
    <utf8>&#x51D1;</utf8>
    <strokes>
      <stroke>
        <point x="185" y="172"/>
        <point x="308" y="268"/>
      </stroke>
      <stroke>
        <point x="135" y="715"/>
        <point x="293" y="447"/>
      </stroke>
      <stroke>
        <point x="413" y="244"/>
        <point x="733" y="198"/>
      </stroke>
      <stroke>
        <point x="430" y="340"/>
        <point x="715" y="292"/>
      </stroke>
      <stroke>
        <point x="355" y="431"/>
        <point x="795" y="379"/>
      </stroke>
      <stroke>
        <point x="583" y="124"/>
        <point x="500" y="420"/>
        <point x="303" y="625"/>
      </stroke>
      <stroke>
        <point x="650" y="414"/>
        <point x="885" y="562"/>
      </stroke>
      <stroke>
        <point x="458" y="538"/>
        <point x="668" y="514"/>
      </stroke>
      <stroke>
        <point x="375" y="675"/>
        <point x="763" y="638"/>
      </stroke>
      <stroke>
        <point x="560" y="566"/>
        <point x="505" y="725"/>
        <point x="388" y="802"/>
      </stroke>
      <stroke>
        <point x="625" y="699"/>
        <point x="755" y="797"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x9669;</utf8>
    <strokes>
      <stroke>
        <point x="188" y="205"/>
        <point x="155" y="795"/>
      </stroke>
      <stroke>
        <point x="193" y="218"/>
        <point x="348" y="168"/>
        <point x="283" y="312"/>
        <point x="348" y="453"/>
        <point x="215" y="423"/>
      </stroke>
      <stroke>
        <point x="605" y="144"/>
        <point x="493" y="362"/>
        <point x="368" y="527"/>
      </stroke>
      <stroke>
        <point x="588" y="229"/>
        <point x="753" y="420"/>
        <point x="935" y="462"/>
      </stroke>
      <stroke>
        <point x="483" y="479"/>
        <point x="670" y="449"/>
      </stroke>
      <stroke>
        <point x="408" y="571"/>
        <point x="480" y="667"/>
      </stroke>
      <stroke>
        <point x="515" y="523"/>
        <point x="573" y="612"/>
      </stroke>
      <stroke>
        <point x="718" y="514"/>
        <point x="618" y="721"/>
      </stroke>
      <stroke>
        <point x="368" y="765"/>
        <point x="808" y="730"/>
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
    <utf8>&#x601D;</utf8>
    <strokes>
      <stroke>
        <point x="260" y="176"/>
        <point x="343" y="466"/>
      </stroke>
      <stroke>
        <point x="288" y="203"/>
        <point x="730" y="142"/>
        <point x="650" y="440"/>
      </stroke>
      <stroke>
        <point x="388" y="320"/>
        <point x="605" y="283"/>
      </stroke>
      <stroke>
        <point x="488" y="179"/>
        <point x="485" y="405"/>
      </stroke>
      <stroke>
        <point x="358" y="444"/>
        <point x="618" y="414"/>
      </stroke>
      <stroke>
        <point x="203" y="538"/>
        <point x="140" y="739"/>
      </stroke>
      <stroke>
        <point x="330" y="569"/>
        <point x="380" y="675"/>
        <point x="513" y="756"/>
        <point x="720" y="769"/>
        <point x="810" y="730"/>
        <point x="710" y="593"/>
      </stroke>
      <stroke>
        <point x="465" y="516"/>
        <point x="563" y="612"/>
      </stroke>
      <stroke>
        <point x="748" y="484"/>
        <point x="920" y="577"/>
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
    <utf8>&#x665A;</utf8>
    <strokes>
      <stroke>
        <point x="148" y="240"/>
        <point x="128" y="688"/>
      </stroke>
      <stroke>
        <point x="150" y="261"/>
        <point x="300" y="227"/>
        <point x="290" y="671"/>
      </stroke>
      <stroke>
        <point x="150" y="453"/>
        <point x="260" y="434"/>
      </stroke>
      <stroke>
        <point x="140" y="656"/>
        <point x="275" y="627"/>
      </stroke>
      <stroke>
        <point x="573" y="87"/>
        <point x="498" y="218"/>
        <point x="408" y="312"/>
      </stroke>
      <stroke>
        <point x="528" y="198"/>
        <point x="715" y="174"/>
        <point x="578" y="346"/>
      </stroke>
      <stroke>
        <point x="395" y="366"/>
        <point x="438" y="529"/>
      </stroke>
      <stroke>
        <point x="408" y="383"/>
        <point x="758" y="327"/>
        <point x="708" y="468"/>
      </stroke>
      <stroke>
        <point x="445" y="503"/>
        <point x="730" y="473"/>
      </stroke>
      <stroke>
        <point x="570" y="383"/>
        <point x="520" y="551"/>
        <point x="433" y="688"/>
        <point x="273" y="789"/>
      </stroke>
      <stroke>
        <point x="610" y="542"/>
        <point x="598" y="704"/>
        <point x="635" y="776"/>
        <point x="783" y="806"/>
        <point x="925" y="747"/>
        <point x="920" y="649"/>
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
    <utf8>&#x5E08;</utf8>
    <strokes>
      <stroke>
        <point x="203" y="272"/>
        <point x="195" y="534"/>
      </stroke>
      <stroke>
        <point x="368" y="179"/>
        <point x="365" y="444"/>
        <point x="295" y="651"/>
        <point x="153" y="784"/>
      </stroke>
      <stroke>
        <point x="483" y="248"/>
        <point x="838" y="179"/>
      </stroke>
      <stroke>
        <point x="483" y="386"/>
        <point x="465" y="614"/>
      </stroke>
      <stroke>
        <point x="498" y="403"/>
        <point x="803" y="362"/>
        <point x="803" y="593"/>
        <point x="700" y="562"/>
      </stroke>
      <stroke>
        <point x="628" y="242"/>
        <point x="623" y="841"/>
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
    <utf8>&#x7591;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="122"/>
        <point x="243" y="281"/>
        <point x="260" y="331"/>
        <point x="378" y="344"/>
        <point x="455" y="329"/>
        <point x="463" y="231"/>
      </stroke>
      <stroke>
        <point x="418" y="157"/>
        <point x="255" y="251"/>
      </stroke>
      <stroke>
        <point x="250" y="386"/>
        <point x="195" y="462"/>
        <point x="130" y="516"/>
      </stroke>
      <stroke>
        <point x="225" y="451"/>
        <point x="425" y="418"/>
      </stroke>
      <stroke>
        <point x="108" y="610"/>
        <point x="455" y="534"/>
      </stroke>
      <stroke>
        <point x="315" y="460"/>
        <point x="293" y="595"/>
        <point x="233" y="699"/>
        <point x="120" y="769"/>
      </stroke>
      <stroke>
        <point x="330" y="610"/>
        <point x="405" y="684"/>
      </stroke>
      <stroke>
        <point x="533" y="227"/>
        <point x="768" y="161"/>
        <point x="805" y="198"/>
        <point x="675" y="309"/>
      </stroke>
      <stroke>
        <point x="608" y="281"/>
        <point x="690" y="362"/>
      </stroke>
      <stroke>
        <point x="498" y="442"/>
        <point x="850" y="366"/>
        <point x="800" y="453"/>
      </stroke>
      <stroke>
        <point x="653" y="418"/>
        <point x="658" y="669"/>
      </stroke>
      <stroke>
        <point x="665" y="549"/>
        <point x="793" y="527"/>
      </stroke>
      <stroke>
        <point x="543" y="510"/>
        <point x="508" y="634"/>
        <point x="365" y="778"/>
      </stroke>
      <stroke>
        <point x="528" y="608"/>
        <point x="773" y="749"/>
        <point x="935" y="754"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x5403;</utf8>
    <strokes>
      <stroke>
        <point x="128" y="340"/>
        <point x="168" y="521"/>
      </stroke>
      <stroke>
        <point x="150" y="342"/>
        <point x="290" y="320"/>
        <point x="280" y="475"/>
      </stroke>
      <stroke>
        <point x="178" y="484"/>
        <point x="310" y="464"/>
      </stroke>
      <stroke>
        <point x="590" y="96"/>
        <point x="425" y="381"/>
      </stroke>
      <stroke>
        <point x="505" y="309"/>
        <point x="753" y="270"/>
      </stroke>
      <stroke>
        <point x="438" y="479"/>
        <point x="615" y="444"/>
        <point x="503" y="627"/>
        <point x="503" y="767"/>
        <point x="878" y="784"/>
        <point x="910" y="660"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8BC4;</utf8>
    <strokes>
      <stroke>
        <point x="240" y="113"/>
        <point x="383" y="196"/>
      </stroke>
      <stroke>
        <point x="83" y="412"/>
        <point x="285" y="340"/>
        <point x="260" y="695"/>
        <point x="390" y="575"/>
      </stroke>
      <stroke>
        <point x="508" y="214"/>
        <point x="788" y="176"/>
      </stroke>
      <stroke>
        <point x="430" y="327"/>
        <point x="518" y="414"/>
      </stroke>
      <stroke>
        <point x="798" y="275"/>
        <point x="698" y="383"/>
      </stroke>
      <stroke>
        <point x="393" y="508"/>
        <point x="893" y="451"/>
      </stroke>
      <stroke>
        <point x="628" y="211"/>
        <point x="620" y="841"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6CBB;</utf8>
    <strokes>
      <stroke>
        <point x="223" y="179"/>
        <point x="338" y="277"/>
      </stroke>
      <stroke>
        <point x="110" y="359"/>
        <point x="230" y="455"/>
      </stroke>
      <stroke>
        <point x="155" y="730"/>
        <point x="318" y="475"/>
      </stroke>
      <stroke>
        <point x="645" y="133"/>
        <point x="430" y="453"/>
        <point x="798" y="368"/>
      </stroke>
      <stroke>
        <point x="710" y="292"/>
        <point x="848" y="427"/>
      </stroke>
      <stroke>
        <point x="428" y="582"/>
        <point x="483" y="780"/>
      </stroke>
      <stroke>
        <point x="448" y="595"/>
        <point x="780" y="556"/>
        <point x="725" y="739"/>
      </stroke>
      <stroke>
        <point x="480" y="747"/>
        <point x="768" y="730"/>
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
    <utf8>&#x5417;</utf8>
    <strokes>
      <stroke>
        <point x="138" y="329"/>
        <point x="188" y="497"/>
      </stroke>
      <stroke>
        <point x="168" y="327"/>
        <point x="313" y="312"/>
        <point x="313" y="466"/>
      </stroke>
      <stroke>
        <point x="183" y="488"/>
        <point x="328" y="468"/>
      </stroke>
      <stroke>
        <point x="463" y="185"/>
        <point x="698" y="148"/>
        <point x="660" y="460"/>
      </stroke>
      <stroke>
        <point x="478" y="242"/>
        <point x="458" y="503"/>
        <point x="830" y="458"/>
        <point x="740" y="824"/>
        <point x="703" y="789"/>
      </stroke>
      <stroke>
        <point x="293" y="656"/>
        <point x="725" y="601"/>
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
    <utf8>&#x534E;</utf8>
    <strokes>
      <stroke>
        <point x="385" y="124"/>
        <point x="273" y="283"/>
        <point x="150" y="388"/>
      </stroke>
      <stroke>
        <point x="310" y="283"/>
        <point x="310" y="521"/>
      </stroke>
      <stroke>
        <point x="740" y="157"/>
        <point x="603" y="294"/>
        <point x="455" y="377"/>
      </stroke>
      <stroke>
        <point x="533" y="115"/>
        <point x="518" y="331"/>
        <point x="543" y="444"/>
        <point x="808" y="455"/>
        <point x="825" y="340"/>
      </stroke>
      <stroke>
        <point x="155" y="625"/>
        <point x="838" y="566"/>
      </stroke>
      <stroke>
        <point x="493" y="490"/>
        <point x="483" y="850"/>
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
    <utf8>&#x631A;</utf8>
    <strokes>
      <stroke>
        <point x="180" y="251"/>
        <point x="433" y="211"/>
      </stroke>
      <stroke>
        <point x="353" y="109"/>
        <point x="335" y="460"/>
        <point x="290" y="420"/>
      </stroke>
      <stroke>
        <point x="143" y="394"/>
        <point x="408" y="285"/>
      </stroke>
      <stroke>
        <point x="453" y="261"/>
        <point x="713" y="214"/>
        <point x="685" y="379"/>
        <point x="860" y="455"/>
        <point x="858" y="377"/>
      </stroke>
      <stroke>
        <point x="583" y="115"/>
        <point x="530" y="329"/>
        <point x="463" y="418"/>
      </stroke>
      <stroke>
        <point x="473" y="309"/>
        <point x="590" y="381"/>
      </stroke>
      <stroke>
        <point x="573" y="431"/>
        <point x="443" y="481"/>
        <point x="353" y="508"/>
      </stroke>
      <stroke>
        <point x="315" y="590"/>
        <point x="668" y="523"/>
      </stroke>
      <stroke>
        <point x="163" y="697"/>
        <point x="813" y="617"/>
      </stroke>
      <stroke>
        <point x="485" y="495"/>
        <point x="493" y="828"/>
        <point x="433" y="793"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x78C5;</utf8>
    <strokes>
      <stroke>
        <point x="180" y="261"/>
        <point x="410" y="222"/>
      </stroke>
      <stroke>
        <point x="263" y="281"/>
        <point x="193" y="475"/>
        <point x="58" y="623"/>
      </stroke>
      <stroke>
        <point x="208" y="458"/>
        <point x="228" y="595"/>
      </stroke>
      <stroke>
        <point x="225" y="453"/>
        <point x="365" y="416"/>
        <point x="340" y="540"/>
      </stroke>
      <stroke>
        <point x="248" y="573"/>
        <point x="360" y="549"/>
      </stroke>
      <stroke>
        <point x="605" y="76"/>
        <point x="683" y="139"/>
      </stroke>
      <stroke>
        <point x="535" y="240"/>
        <point x="788" y="187"/>
      </stroke>
      <stroke>
        <point x="543" y="288"/>
        <point x="583" y="338"/>
      </stroke>
      <stroke>
        <point x="713" y="235"/>
        <point x="670" y="349"/>
      </stroke>
      <stroke>
        <point x="473" y="373"/>
        <point x="443" y="481"/>
      </stroke>
      <stroke>
        <point x="498" y="397"/>
        <point x="855" y="342"/>
        <point x="823" y="420"/>
      </stroke>
      <stroke>
        <point x="593" y="429"/>
        <point x="660" y="475"/>
      </stroke>
      <stroke>
        <point x="460" y="562"/>
        <point x="828" y="505"/>
      </stroke>
      <stroke>
        <point x="630" y="558"/>
        <point x="513" y="712"/>
        <point x="363" y="789"/>
      </stroke>
      <stroke>
        <point x="655" y="597"/>
        <point x="760" y="619"/>
        <point x="668" y="806"/>
        <point x="565" y="769"/>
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
    <utf8>&#x539F;</utf8>
    <strokes>
      <stroke>
        <point x="265" y="135"/>
        <point x="755" y="102"/>
      </stroke>
      <stroke>
        <point x="280" y="135"/>
        <point x="203" y="560"/>
        <point x="88" y="725"/>
      </stroke>
      <stroke>
        <point x="575" y="161"/>
        <point x="480" y="312"/>
      </stroke>
      <stroke>
        <point x="383" y="318"/>
        <point x="435" y="521"/>
      </stroke>
      <stroke>
        <point x="393" y="318"/>
        <point x="760" y="303"/>
        <point x="700" y="503"/>
      </stroke>
      <stroke>
        <point x="423" y="427"/>
        <point x="620" y="399"/>
      </stroke>
      <stroke>
        <point x="433" y="512"/>
        <point x="680" y="490"/>
      </stroke>
      <stroke>
        <point x="565" y="523"/>
        <point x="540" y="813"/>
        <point x="505" y="780"/>
      </stroke>
      <stroke>
        <point x="375" y="617"/>
        <point x="323" y="736"/>
      </stroke>
      <stroke>
        <point x="668" y="597"/>
        <point x="818" y="725"/>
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
    <utf8>&#x6302;</utf8>
    <strokes>
      <stroke>
        <point x="128" y="381"/>
        <point x="368" y="327"/>
      </stroke>
      <stroke>
        <point x="275" y="135"/>
        <point x="263" y="832"/>
        <point x="198" y="765"/>
      </stroke>
      <stroke>
        <point x="65" y="656"/>
        <point x="343" y="455"/>
      </stroke>
      <stroke>
        <point x="468" y="349"/>
        <point x="730" y="298"/>
      </stroke>
      <stroke>
        <point x="600" y="109"/>
        <point x="590" y="453"/>
      </stroke>
      <stroke>
        <point x="403" y="488"/>
        <point x="818" y="425"/>
      </stroke>
      <stroke>
        <point x="465" y="630"/>
        <point x="728" y="588"/>
      </stroke>
      <stroke>
        <point x="600" y="490"/>
        <point x="605" y="758"/>
      </stroke>
      <stroke>
        <point x="363" y="789"/>
        <point x="873" y="739"/>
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
    <utf8>&#x6B65;</utf8>
    <strokes>
      <stroke>
        <point x="518" y="68"/>
        <point x="503" y="355"/>
      </stroke>
      <stroke>
        <point x="530" y="200"/>
        <point x="753" y="170"/>
      </stroke>
      <stroke>
        <point x="333" y="179"/>
        <point x="365" y="368"/>
      </stroke>
      <stroke>
        <point x="130" y="416"/>
        <point x="885" y="312"/>
      </stroke>
      <stroke>
        <point x="508" y="373"/>
        <point x="508" y="647"/>
      </stroke>
      <stroke>
        <point x="345" y="449"/>
        <point x="278" y="630"/>
      </stroke>
      <stroke>
        <point x="753" y="431"/>
        <point x="615" y="638"/>
        <point x="438" y="782"/>
        <point x="215" y="885"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6DB2;</utf8>
    <strokes>
      <stroke>
        <point x="195" y="187"/>
        <point x="298" y="270"/>
      </stroke>
      <stroke>
        <point x="120" y="357"/>
        <point x="215" y="451"/>
      </stroke>
      <stroke>
        <point x="143" y="723"/>
        <point x="265" y="495"/>
      </stroke>
      <stroke>
        <point x="518" y="107"/>
        <point x="635" y="192"/>
      </stroke>
      <stroke>
        <point x="390" y="305"/>
        <point x="788" y="233"/>
      </stroke>
      <stroke>
        <point x="480" y="338"/>
        <point x="375" y="497"/>
        <point x="295" y="562"/>
      </stroke>
      <stroke>
        <point x="408" y="510"/>
        <point x="395" y="800"/>
      </stroke>
      <stroke>
        <point x="645" y="322"/>
        <point x="530" y="510"/>
      </stroke>
      <stroke>
        <point x="620" y="418"/>
        <point x="795" y="405"/>
        <point x="628" y="623"/>
        <point x="478" y="715"/>
      </stroke>
      <stroke>
        <point x="573" y="473"/>
        <point x="645" y="529"/>
      </stroke>
      <stroke>
        <point x="490" y="540"/>
        <point x="778" y="749"/>
        <point x="893" y="769"/>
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
    <utf8>&#x8896;</utf8>
    <strokes>
      <stroke>
        <point x="278" y="126"/>
        <point x="380" y="231"/>
      </stroke>
      <stroke>
        <point x="110" y="410"/>
        <point x="345" y="320"/>
        <point x="260" y="477"/>
        <point x="55" y="669"/>
      </stroke>
      <stroke>
        <point x="258" y="505"/>
        <point x="270" y="826"/>
      </stroke>
      <stroke>
        <point x="395" y="436"/>
        <point x="338" y="516"/>
      </stroke>
      <stroke>
        <point x="320" y="499"/>
        <point x="403" y="562"/>
      </stroke>
      <stroke>
        <point x="468" y="401"/>
        <point x="503" y="723"/>
      </stroke>
      <stroke>
        <point x="485" y="425"/>
        <point x="858" y="359"/>
        <point x="793" y="754"/>
      </stroke>
      <stroke>
        <point x="550" y="549"/>
        <point x="770" y="516"/>
      </stroke>
      <stroke>
        <point x="640" y="139"/>
        <point x="638" y="671"/>
      </stroke>
      <stroke>
        <point x="513" y="695"/>
        <point x="775" y="682"/>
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
    <utf8>&#x5C81;</utf8>
    <strokes>
      <stroke>
        <point x="285" y="187"/>
        <point x="288" y="322"/>
        <point x="673" y="275"/>
      </stroke>
      <stroke>
        <point x="728" y="155"/>
        <point x="683" y="296"/>
      </stroke>
      <stroke>
        <point x="495" y="115"/>
        <point x="490" y="270"/>
      </stroke>
      <stroke>
        <point x="408" y="366"/>
        <point x="205" y="590"/>
      </stroke>
      <stroke>
        <point x="380" y="431"/>
        <point x="635" y="418"/>
        <point x="495" y="678"/>
        <point x="268" y="839"/>
      </stroke>
      <stroke>
        <point x="320" y="521"/>
        <point x="448" y="621"/>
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
    <utf8>&#x7A91;</utf8>
    <strokes>
      <stroke>
        <point x="410" y="76"/>
        <point x="555" y="155"/>
      </stroke>
      <stroke>
        <point x="258" y="207"/>
        <point x="183" y="373"/>
      </stroke>
      <stroke>
        <point x="260" y="248"/>
        <point x="773" y="190"/>
        <point x="695" y="277"/>
      </stroke>
      <stroke>
        <point x="403" y="285"/>
        <point x="333" y="344"/>
        <point x="258" y="403"/>
      </stroke>
      <stroke>
        <point x="560" y="255"/>
        <point x="683" y="359"/>
      </stroke>
      <stroke>
        <point x="393" y="386"/>
        <point x="338" y="473"/>
        <point x="228" y="542"/>
      </stroke>
      <stroke>
        <point x="368" y="462"/>
        <point x="670" y="418"/>
      </stroke>
      <stroke>
        <point x="178" y="627"/>
        <point x="820" y="547"/>
      </stroke>
      <stroke>
        <point x="495" y="464"/>
        <point x="495" y="739"/>
      </stroke>
      <stroke>
        <point x="310" y="651"/>
        <point x="283" y="795"/>
        <point x="683" y="721"/>
      </stroke>
      <stroke>
        <point x="720" y="627"/>
        <point x="708" y="828"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x7406;</utf8>
    <strokes>
      <stroke>
        <point x="160" y="237"/>
        <point x="363" y="218"/>
      </stroke>
      <stroke>
        <point x="148" y="434"/>
        <point x="343" y="386"/>
      </stroke>
      <stroke>
        <point x="250" y="255"/>
        <point x="250" y="580"/>
      </stroke>
      <stroke>
        <point x="105" y="662"/>
        <point x="418" y="529"/>
      </stroke>
      <stroke>
        <point x="433" y="174"/>
        <point x="483" y="455"/>
      </stroke>
      <stroke>
        <point x="450" y="194"/>
        <point x="818" y="168"/>
        <point x="738" y="455"/>
      </stroke>
      <stroke>
        <point x="515" y="322"/>
        <point x="705" y="305"/>
      </stroke>
      <stroke>
        <point x="503" y="444"/>
        <point x="730" y="431"/>
      </stroke>
      <stroke>
        <point x="500" y="586"/>
        <point x="733" y="556"/>
      </stroke>
      <stroke>
        <point x="600" y="205"/>
        <point x="593" y="715"/>
      </stroke>
      <stroke>
        <point x="333" y="736"/>
        <point x="913" y="699"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8C03;</utf8>
    <strokes>
      <stroke>
        <point x="250" y="102"/>
        <point x="355" y="200"/>
      </stroke>
      <stroke>
        <point x="75" y="386"/>
        <point x="270" y="296"/>
        <point x="245" y="649"/>
        <point x="405" y="529"/>
      </stroke>
      <stroke>
        <point x="473" y="200"/>
        <point x="463" y="477"/>
        <point x="408" y="678"/>
        <point x="313" y="813"/>
      </stroke>
      <stroke>
        <point x="480" y="211"/>
        <point x="813" y="159"/>
        <point x="838" y="782"/>
        <point x="698" y="739"/>
      </stroke>
      <stroke>
        <point x="540" y="342"/>
        <point x="760" y="301"/>
      </stroke>
      <stroke>
        <point x="628" y="216"/>
        <point x="635" y="418"/>
      </stroke>
      <stroke>
        <point x="518" y="451"/>
        <point x="760" y="392"/>
      </stroke>
      <stroke>
        <point x="525" y="508"/>
        <point x="565" y="678"/>
      </stroke>
      <stroke>
        <point x="538" y="527"/>
        <point x="708" y="490"/>
        <point x="688" y="599"/>
      </stroke>
      <stroke>
        <point x="560" y="623"/>
        <point x="680" y="606"/>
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
    <utf8>&#x6B8A;</utf8>
    <strokes>
      <stroke>
        <point x="123" y="283"/>
        <point x="375" y="216"/>
      </stroke>
      <stroke>
        <point x="248" y="275"/>
        <point x="168" y="427"/>
        <point x="75" y="536"/>
      </stroke>
      <stroke>
        <point x="195" y="425"/>
        <point x="313" y="403"/>
        <point x="263" y="558"/>
        <point x="173" y="691"/>
        <point x="68" y="765"/>
      </stroke>
      <stroke>
        <point x="133" y="497"/>
        <point x="198" y="553"/>
      </stroke>
      <stroke>
        <point x="478" y="251"/>
        <point x="443" y="344"/>
        <point x="390" y="418"/>
      </stroke>
      <stroke>
        <point x="468" y="338"/>
        <point x="755" y="272"/>
      </stroke>
      <stroke>
        <point x="590" y="85"/>
        <point x="578" y="874"/>
      </stroke>
      <stroke>
        <point x="388" y="486"/>
        <point x="818" y="412"/>
      </stroke>
      <stroke>
        <point x="565" y="468"/>
        <point x="465" y="610"/>
        <point x="270" y="745"/>
      </stroke>
      <stroke>
        <point x="600" y="477"/>
        <point x="758" y="634"/>
        <point x="958" y="695"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x8E48;</utf8>
    <strokes>
      <stroke>
        <point x="180" y="231"/>
        <point x="250" y="403"/>
      </stroke>
      <stroke>
        <point x="200" y="253"/>
        <point x="385" y="216"/>
        <point x="370" y="342"/>
      </stroke>
      <stroke>
        <point x="248" y="375"/>
        <point x="385" y="349"/>
      </stroke>
      <stroke>
        <point x="320" y="377"/>
        <point x="323" y="651"/>
      </stroke>
      <stroke>
        <point x="338" y="486"/>
        <point x="445" y="468"/>
      </stroke>
      <stroke>
        <point x="183" y="488"/>
        <point x="213" y="675"/>
      </stroke>
      <stroke>
        <point x="105" y="734"/>
        <point x="450" y="606"/>
      </stroke>
      <stroke>
        <point x="745" y="137"/>
        <point x="660" y="205"/>
        <point x="533" y="261"/>
      </stroke>
      <stroke>
        <point x="468" y="305"/>
        <point x="528" y="392"/>
      </stroke>
      <stroke>
        <point x="613" y="277"/>
        <point x="660" y="353"/>
      </stroke>
      <stroke>
        <point x="853" y="251"/>
        <point x="708" y="388"/>
      </stroke>
      <stroke>
        <point x="595" y="418"/>
        <point x="480" y="527"/>
      </stroke>
      <stroke>
        <point x="473" y="512"/>
        <point x="510" y="769"/>
      </stroke>
      <stroke>
        <point x="678" y="468"/>
        <point x="868" y="440"/>
        <point x="788" y="804"/>
      </stroke>
      <stroke>
        <point x="500" y="603"/>
        <point x="620" y="577"/>
      </stroke>
      <stroke>
        <point x="703" y="582"/>
        <point x="820" y="571"/>
      </stroke>
      <stroke>
        <point x="515" y="734"/>
        <point x="788" y="715"/>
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
    <utf8>&#x8C2C;</utf8>
    <strokes>
      <stroke>
        <point x="245" y="98"/>
        <point x="338" y="192"/>
      </stroke>
      <stroke>
        <point x="58" y="416"/>
        <point x="255" y="338"/>
        <point x="233" y="702"/>
        <point x="345" y="595"/>
      </stroke>
      <stroke>
        <point x="403" y="183"/>
        <point x="558" y="148"/>
        <point x="533" y="353"/>
      </stroke>
      <stroke>
        <point x="385" y="222"/>
        <point x="445" y="279"/>
      </stroke>
      <stroke>
        <point x="375" y="397"/>
        <point x="488" y="303"/>
      </stroke>
      <stroke>
        <point x="623" y="157"/>
        <point x="785" y="111"/>
        <point x="760" y="353"/>
      </stroke>
      <stroke>
        <point x="625" y="194"/>
        <point x="683" y="235"/>
      </stroke>
      <stroke>
        <point x="633" y="320"/>
        <point x="740" y="248"/>
      </stroke>
      <stroke>
        <point x="598" y="340"/>
        <point x="485" y="473"/>
        <point x="355" y="560"/>
      </stroke>
      <stroke>
        <point x="608" y="359"/>
        <point x="765" y="471"/>
        <point x="958" y="516"/>
      </stroke>
      <stroke>
        <point x="620" y="438"/>
        <point x="555" y="534"/>
        <point x="450" y="599"/>
      </stroke>
      <stroke>
        <point x="655" y="527"/>
        <point x="573" y="632"/>
        <point x="460" y="695"/>
      </stroke>
      <stroke>
        <point x="713" y="603"/>
        <point x="585" y="776"/>
        <point x="398" y="882"/>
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
    <utf8>&#x89E6;</utf8>
    <strokes>
      <stroke>
        <point x="310" y="100"/>
        <point x="235" y="216"/>
        <point x="118" y="303"/>
      </stroke>
      <stroke>
        <point x="268" y="205"/>
        <point x="438" y="179"/>
        <point x="308" y="333"/>
      </stroke>
      <stroke>
        <point x="175" y="346"/>
        <point x="168" y="542"/>
        <point x="115" y="708"/>
        <point x="63" y="784"/>
      </stroke>
      <stroke>
        <point x="193" y="368"/>
        <point x="430" y="318"/>
        <point x="428" y="782"/>
        <point x="300" y="723"/>
      </stroke>
      <stroke>
        <point x="238" y="468"/>
        <point x="370" y="453"/>
      </stroke>
      <stroke>
        <point x="300" y="364"/>
        <point x="293" y="542"/>
      </stroke>
      <stroke>
        <point x="183" y="575"/>
        <point x="400" y="540"/>
      </stroke>
      <stroke>
        <point x="515" y="381"/>
        <point x="575" y="573"/>
      </stroke>
      <stroke>
        <point x="528" y="401"/>
        <point x="810" y="346"/>
        <point x="783" y="503"/>
      </stroke>
      <stroke>
        <point x="580" y="545"/>
        <point x="783" y="512"/>
      </stroke>
      <stroke>
        <point x="673" y="161"/>
        <point x="665" y="691"/>
      </stroke>
      <stroke>
        <point x="520" y="736"/>
        <point x="805" y="664"/>
      </stroke>
      <stroke>
        <point x="775" y="569"/>
        <point x="873" y="734"/>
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
    <utf8>&#x7FF1;</utf8>
    <strokes>
      <stroke>
        <point x="338" y="74"/>
        <point x="250" y="183"/>
      </stroke>
      <stroke>
        <point x="188" y="209"/>
        <point x="225" y="390"/>
      </stroke>
      <stroke>
        <point x="218" y="207"/>
        <point x="425" y="176"/>
        <point x="405" y="353"/>
      </stroke>
      <stroke>
        <point x="250" y="288"/>
        <point x="340" y="275"/>
      </stroke>
      <stroke>
        <point x="250" y="370"/>
        <point x="383" y="362"/>
      </stroke>
      <stroke>
        <point x="293" y="416"/>
        <point x="188" y="584"/>
        <point x="73" y="654"/>
      </stroke>
      <stroke>
        <point x="105" y="516"/>
        <point x="435" y="455"/>
      </stroke>
      <stroke>
        <point x="353" y="488"/>
        <point x="440" y="553"/>
      </stroke>
      <stroke>
        <point x="150" y="693"/>
        <point x="393" y="638"/>
      </stroke>
      <stroke>
        <point x="288" y="560"/>
        <point x="288" y="834"/>
      </stroke>
      <stroke>
        <point x="505" y="277"/>
        <point x="613" y="268"/>
        <point x="610" y="752"/>
        <point x="538" y="719"/>
      </stroke>
      <stroke>
        <point x="495" y="405"/>
        <point x="545" y="447"/>
      </stroke>
      <stroke>
        <point x="478" y="610"/>
        <point x="578" y="545"/>
      </stroke>
      <stroke>
        <point x="718" y="261"/>
        <point x="853" y="248"/>
        <point x="853" y="767"/>
        <point x="763" y="745"/>
      </stroke>
      <stroke>
        <point x="698" y="377"/>
        <point x="755" y="434"/>
      </stroke>
      <stroke>
        <point x="695" y="566"/>
        <point x="798" y="495"/>
      </stroke>
    </strokes>
  </character>
  <character>
    <utf8>&#x6821;</utf8>
    <strokes>
      <stroke>
        <point x="128" y="381"/>
        <point x="410" y="325"/>
      </stroke>
      <stroke>
        <point x="288" y="109"/>
        <point x="255" y="821"/>
      </stroke>
      <stroke>
        <point x="258" y="397"/>
        <point x="175" y="551"/>
        <point x="55" y="680"/>
      </stroke>
      <stroke>
        <point x="293" y="475"/>
        <point x="383" y="545"/>
      </stroke>
      <stroke>
        <point x="573" y="120"/>
        <point x="688" y="192"/>
      </stroke>
      <stroke>
        <point x="498" y="322"/>
        <point x="825" y="253"/>
      </stroke>
      <stroke>
        <point x="540" y="377"/>
        <point x="423" y="495"/>
      </stroke>
      <stroke>
        <point x="678" y="353"/>
        <point x="833" y="449"/>
      </stroke>
      <stroke>
        <point x="678" y="460"/>
        <point x="635" y="595"/>
        <point x="538" y="693"/>
        <point x="363" y="752"/>
      </stroke>
      <stroke>
        <point x="478" y="510"/>
        <point x="718" y="715"/>
        <point x="933" y="784"/>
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
    <utf8>&#x54FA;</utf8>
    <strokes>
      <stroke>
        <point x="95" y="316"/>
        <point x="138" y="492"/>
      </stroke>
      <stroke>
        <point x="108" y="303"/>
        <point x="275" y="294"/>
        <point x="255" y="460"/>
      </stroke>
      <stroke>
        <point x="118" y="475"/>
        <point x="265" y="455"/>
      </stroke>
      <stroke>
        <point x="380" y="288"/>
        <point x="878" y="227"/>
      </stroke>
      <stroke>
        <point x="598" y="96"/>
        <point x="595" y="756"/>
      </stroke>
      <stroke>
        <point x="423" y="410"/>
        <point x="418" y="784"/>
      </stroke>
      <stroke>
        <point x="443" y="416"/>
        <point x="780" y="375"/>
        <point x="778" y="813"/>
        <point x="755" y="789"/>
      </stroke>
      <stroke>
        <point x="488" y="508"/>
        <point x="708" y="475"/>
      </stroke>
      <stroke>
        <point x="485" y="621"/>
        <point x="698" y="595"/>
      </stroke>
      <stroke>
        <point x="690" y="96"/>
        <point x="768" y="163"/>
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
</dictionary>
