<?xml version='1.0' encoding='UTF-8'?>
<alpino_ds version="1.3">
  <node begin="0" cat="top" end="7" id="0" rel="top">
    <node begin="0" cat="smain" end="6" id="1" rel="--">
      <node begin="0" cat="np" end="2" id="2" rel="su">
        <node begin="0" end="1" id="3" lemma="de" lwtype="bep" naamval="stan" npagr="rest" pos="det" postag="LID(bep,stan,rest)" pt="lid" rel="det" root="de" word="De"/>
        <node begin="1" end="2" genus="zijd" getal="ev" graad="basis" id="4" lemma="bakker" naamval="stan" ntype="soort" pos="noun" postag="N(soort,ev,basis,zijd,stan)" pt="n" rel="hd" root="bakker" word="bakker"/>
      </node>
      <node begin="2" end="3" id="5" lemma="verkopen" pos="verb" postag="WW(pv,tgw,met-t)" pt="ww" pvagr="met-t" pvtijd="tgw" rel="hd" root="verkoop" word="verkoopt" wvorm="pv"/>
      <node begin="3" cat="conj" end="6" id="6" rel="obj1">
        <node begin="3" end="4" genus="onz" getal="ev" graad="basis" id="7" lemma="brood" naamval="stan" ntype="soort" pos="noun" postag="N(soort,ev,basis,onz,stan)" pt="n" rel="cnj" root="brood" word="brood"/>
        <node begin="4" conjtype="neven" end="5" id="8" lemma="en" pos="vg" postag="VG(neven)" pt="vg" rel="crd" root="en" word="en"/>
        <node begin="5" end="6" getal="mv" graad="dim" id="9" lemma="koek" ntype="soort" pos="noun" postag="N(soort,mv,dim)" pt="n" rel="cnj" root="koekje" word="koekjes"/>
      </node>
    </node>
    <node begin="6" end="7" id="10" lemma="." pos="punct" postag="LET()" pt="let" rel="--" root="." word="."/>
  </node>
  <sentence>De bakker verkoopt brood en koekjes .</sentence>
</alpino_ds>
