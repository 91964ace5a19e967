<?xml version='1.0' encoding='UTF-8'?>
<alpino_ds version="1.3">
  <node begin="0" cat="top" end="8" id="0" rel="top">
    <node begin="0" cat="smain" end="7" id="1" rel="--">
      <node begin="0" cat="conj" end="3" id="2" index="1" rel="su">
        <node begin="0" end="1" getal="mv" graad="basis" id="3" lemma="arts" ntype="soort" pos="noun" postag="N(soort,mv,basis)" pt="n" rel="cnj" root="arts" word="Artsen"/>
        <node begin="1" conjtype="neven" end="2" id="4" lemma="en" pos="vg" postag="VG(neven)" pt="vg" rel="crd" root="en" word="en"/>
        <node begin="2" end="3" getal="mv" graad="basis" id="5" lemma="verpleegster" ntype="soort" pos="noun" postag="N(soort,mv,basis)" pt="n" rel="cnj" root="verpleegster" word="verpleegsters"/>
      </node>
      <node begin="3" end="4" id="6" lemma="willen" pos="verb" postag="WW(pv,tgw,mv)" pt="ww" pvagr="mv" pvtijd="tgw" rel="hd" root="wil" word="willen" wvorm="pv"/>
      <node begin="0" cat="inf" end="7" id="7" rel="vc">
        <node begin="0" end="3" id="8" index="1" rel="su"/>
        <node begin="4" cat="np" end="6" id="9" rel="obj1">
          <node begin="4" end="5" id="10" lemma="het" lwtype="bep" naamval="stan" npagr="evon" pos="det" postag="LID(bep,stan,evon)" pt="lid" rel="det" root="het" word="het"/>
          <node begin="5" end="6" genus="onz" getal="ev" graad="basis" id="11" lemma="ziekenhuis" naamval="stan" ntype="soort" pos="noun" postag="N(soort,ev,basis,onz,stan)" pt="n" rel="hd" root="ziekenhuis" word="ziekenhuis"/>
        </node>
        <node begin="6" buiging="zonder" end="7" id="12" lemma="verlaten" pos="verb" positie="vrij" postag="WW(inf,vrij,zonder)" pt="ww" rel="hd" root="verlaat" word="verlaten" wvorm="inf"/>
      </node>
    </node>
    <node begin="7" end="8" id="13" lemma="." pos="punct" postag="LET()" pt="let" rel="--" root="." word="."/>
  </node>
  <sentence>Artsen en verpleegsters willen het ziekenhuis verlaten .</sentence>
</alpino_ds>
