<?xml version='1.0' encoding='UTF-8'?>
<alpino_ds version="1.3">
  <node begin="0" cat="top" end="8" id="0" rel="top">
    <node begin="0" cat="smain" end="7" id="1" rel="--">
      <node begin="0" cat="np" end="3" id="2" rel="su">
        <node begin="0" end="1" genus="zijd" getal="ev" graad="basis" id="3" lemma="burgemeester" naamval="stan" ntype="soort" pos="noun" postag="N(soort,ev,basis,zijd,stan)" pt="n" rel="hd" root="burgemeester" word="Burgemeester"/>
        <node begin="1" cat="mwu" end="3" id="4" rel="app">
          <node begin="1" end="2" id="5" lemma="Ida" pos="noun" postag="SPEC(deeleigen)" pt="spec" rel="mwp" root="Ida" spectype="deeleigen" word="Ida"/>
          <node begin="2" end="3" id="6" lemma="Groenhart" pos="noun" postag="SPEC(deeleigen)" pt="spec" rel="mwp" root="Groenhart" spectype="deeleigen" word="Groenhart"/>
        </node>
      </node>
      <node begin="3" end="4" id="7" lemma="openen" pos="verb" postag="WW(pv,tgw,met-t)" pt="ww" pvagr="met-t" pvtijd="tgw" rel="hd" root="open" word="opent" wvorm="pv"/>
      <node begin="4" cat="np" end="7" id="8" rel="obj1">
        <node begin="4" end="5" id="9" lemma="de" lwtype="bep" naamval="stan" npagr="rest" pos="det" postag="LID(bep,stan,rest)" pt="lid" rel="det" root="de" word="de"/>
        <node begin="5" buiging="met-e" end="6" graad="basis" id="10" lemma="nieuw" naamval="stan" pos="adj" positie="prenom" postag="ADJ(prenom,basis,met-e,stan)" pt="adj" rel="mod" root="nieuw" word="nieuwe"/>
        <node begin="6" end="7" genus="zijd" getal="ev" graad="basis" id="11" lemma="haven" naamval="stan" ntype="soort" pos="noun" postag="N(soort,ev,basis,zijd,stan)" pt="n" rel="hd" root="haven" word="haven"/>
      </node>
    </node>
    <node begin="7" end="8" id="12" lemma="." pos="punct" postag="LET()" pt="let" rel="--" root="." word="."/>
  </node>
  <sentence>Burgemeester Ida Groenhart opent de nieuwe haven .</sentence>
</alpino_ds>
