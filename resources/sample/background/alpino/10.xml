<?xml version='1.0' encoding='UTF-8'?>
<alpino_ds version="1.3">
  <node begin="0" cat="top" end="7" id="0" rel="top">
    <node begin="0" cat="smain" end="6" id="1" rel="--">
      <node begin="0" cat="np" end="3" id="2" rel="su">
        <node begin="0" end="1" id="3" lemma="een" lwtype="onbep" naamval="stan" npagr="agr" pos="det" postag="LID(onbep,stan,agr)" pt="lid" rel="det" root="een" word="Een"/>
        <node begin="1" buiging="zonder" end="2" graad="basis" id="4" lemma="klein" pos="adj" positie="prenom" postag="ADJ(prenom,basis,zonder)" pt="adj" rel="mod" root="klein" word="klein"/>
        <node begin="2" end="3" genus="onz" getal="ev" graad="dim" id="5" lemma="boot" naamval="stan" ntype="soort" pos="noun" postag="N(soort,ev,dim,onz,stan)" pt="n" rel="hd" root="bootje" word="bootje"/>
      </node>
      <node begin="3" end="4" id="6" lemma="varen" pos="verb" postag="WW(pv,tgw,met-t)" pt="ww" pvagr="met-t" pvtijd="tgw" rel="hd" root="vaar" word="vaart" wvorm="pv"/>
      <node begin="4" cat="pp" end="6" id="7" rel="ld">
        <node begin="4" end="5" id="8" lemma="naar" pos="prep" postag="VZ(init)" pt="vz" rel="hd" root="naar" vztype="init" word="naar"/>
        <node begin="5" end="6" genus="onz" getal="ev" graad="basis" id="9" lemma="Westerzijl" naamval="stan" ntype="eigen" pos="noun" postag="N(eigen,ev,basis,onz,stan)" pt="n" rel="obj1" root="Westerzijl" word="Westerzijl"/>
      </node>
    </node>
    <node begin="6" end="7" id="10" lemma="." pos="punct" postag="LET()" pt="let" rel="--" root="." word="."/>
  </node>
  <sentence>Een klein bootje vaart naar Westerzijl .</sentence>
</alpino_ds>
