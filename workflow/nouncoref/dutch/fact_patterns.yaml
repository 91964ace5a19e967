# The built-in patterns of `nouncoref facts`; docs/facts.md explains the format.

- relation: born_at
  pattern:
    - &born {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: baren}}
    - &when
      LEFT_ID: verb
      REL_OP: ">"
      RIGHT_ID: object
      RIGHT_ATTRS: {ENT_TYPE: DATE, DEP: {IN: [obl, "obl:in", "obl:op"]}}
- relation: born_in
  pattern:
    - *born
    - &where
      LEFT_ID: verb
      REL_OP: ">"
      RIGHT_ID: object
      RIGHT_ATTRS: {ENT_TYPE: &name {IN: [PERSON, PLACE, SCHOOL, ORG, NAME]}, DEP: {IN: ["obl:in", "obl:op"]}}
- relation: born_at
  pattern:
    - &came {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [komen, zien]}}}
    - &to_the_world
      LEFT_ID: verb
      REL_OP: ">"
      RIGHT_ID: idiom
      RIGHT_ATTRS: {LOWER: {IN: [wereld, levenslicht]}, DEP: {IN: ["obl:ter", "obl:op", obj]}}
    - *when
- relation: born_in
  pattern: [*came, *to_the_world, *where]
- relation: born_in
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [geboorteplaats, geboortestad, geboortedorp]}}}
    - &whose {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: subject, RIGHT_ATTRS: {DEP: {IN: ["nmod:van", "nmod:poss"]}}}
- relation: born_at
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: zijn}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [geboortedatum, geboortejaar]}}}
    - *whose
    - *when

- relation: died_at
  pattern:
    - &died {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [overlijden, sterven, sneuvelen, omkomen]}}}
    - *when
  unless: &active [heeft, hebben, had, hadden]  # heeft vermoord
- relation: died_in
  pattern: [*died, *where]
  unless: *active
- relation: died_at
  pattern:
    - *came
    - &life {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: idiom, RIGHT_ATTRS: {LOWER: leven, DEP: "obl:om"}}
    - *when
- relation: died_in
  pattern: [*came, *life, *where]

- relation: child_of
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [zoon, zoons, zonen, zoontje, dochter, dochters, dochtertje, kind, kinderen]}}}
    - &of {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: "nmod:van", ENT_TYPE: *name}}
- relation: child_of
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [vader, moeder, ouders]}}}
    - *whose
  unless: [geestelijk, geestelijke]
- relation: child_of
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [zoon, dochter, zoontje, dochtertje]}}}
    - {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: "nmod:poss"}}

- relation: married_with
  pattern:
    - &married {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: trouwen}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: {IN: ["obl:met", obj]}}}
- relation: married_with
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [treden, sluiten, gaan]}}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: idiom, RIGHT_ATTRS: {LOWER: {IN: [huwelijk, echt, ondertrouw]}}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: "obl:met"}}
- relation: married_with
  pattern:
    - *married
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: subject, RIGHT_ATTRS: {DEP: {IN: [nsubj, obj, dep]}, ENT_TYPE: *name}}
    - {LEFT_ID: subject, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: conj, ENT_TYPE: *name}}
  unless: [met, allebei, beiden]
- relation: married_with
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [echtgenoot, echtgenote, weduwe, weduwnaar, gemaal, gemalin]}}}
    - *of
- relation: married_with
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [vrouw, man]}}}
    - {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: "nmod:van", ENT_TYPE: PERSON}}
  unless: [een]
- relation: married_with
  pattern:
    - {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: {IN: [echtgenoot, echtgenote, gemaal, gemalin, vrouw, man]}}}
    - {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: subject, RIGHT_ATTRS: {DEP: "nmod:poss"}}

- relation: studied_at
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [studeren, afstuderen, promoveren]}}}
    - &at {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {ENT_TYPE: *name, DEP: {IN: ["obl:in", "obl:aan"]}}}
- relation: studied_at
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [volgen, ontvangen, genieten, krijgen, beginnen, voltooien, doen, behalen, halen]}}}
    - LEFT_ID: verb
      REL_OP: ">"
      RIGHT_ID: what
      RIGHT_ATTRS: {LEMMA: {IN: [opleiding, studie, les, college, onderwijs, diploma, eindexamen, doctoraal, master]}}
    - *at
- relation: studied_at
  pattern:
    - &attended {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [bezoeken, doorlopen, volgen, gaan, zitten, opleiden, inschrijven]}}}
    - LEFT_ID: verb
      REL_OP: ">"
      RIGHT_ID: object
      RIGHT_ATTRS: {ENT_TYPE: SCHOOL, DEP: {IN: [obj, "obl:naar", "obl:op", "obl:aan"]}}
- relation: studied_at
  pattern:
    - *attended
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: school, RIGHT_ATTRS: {LOWER: {REGEX: "(school|gymnasium|lyceum|hbs|ulo|academie)$"}}}
    - *at

- relation: lived_in
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [wonen, verblijven, opgroeien, leven]}}}
    - *where
- relation: lived_in
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: vestigen}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: reflexive, RIGHT_ATTRS: {LOWER: zich}}
    - *where
- relation: lived_in
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [verhuizen, emigreren]}}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {ENT_TYPE: *name, DEP: {IN: ["obl:naar", "obl:van"]}}}
- relation: lived_in
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: doorbrengen}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: time, RIGHT_ATTRS: {LOWER: {REGEX: "(jeugd|jaren|leven)$"}}}
    - *where

- relation: age
  pattern:
    - {RIGHT_ID: subject, RIGHT_ATTRS: {POS: {IN: [PROPN, NOUN]}}}
    - {LEFT_ID: subject, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {ENT_TYPE: AGE, DEP: amod}}
- relation: age
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [zijn, worden]}}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {ENT_TYPE: AGE, DEP: xcomp}}
- relation: age
  pattern:
    - *died
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: leeftijd}}
    - {LEFT_ID: noun, REL_OP: ">>", RIGHT_ID: object, RIGHT_ATTRS: {ENT_TYPE: AGE}}

- relation: capital_of
  pattern:
    - &capital {RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: hoofdstad}}
    - {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: {IN: ["nmod:van", "nmod:poss"]}}}
  unless: &not_really [culturele, economische, financiële, voormalige, vroegere, oude, officieuze, toekomstige]
- relation: capital_of
  pattern:
    - *capital
    - {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {ENT_TYPE: COUNTRY}}
  unless: *not_really
- relation: capital_of
  pattern:
    - {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: hebben}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: noun, RIGHT_ATTRS: {LOWER: hoofdstad, DEP: {IN: ["obl:als", "obl:tot"]}}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: subject, RIGHT_ATTRS: {ENT_TYPE: *name, DEP: {IN: [obj, dep]}}}

- relation: founder_of
  pattern:
    - &founded {RIGHT_ID: verb, RIGHT_ATTRS: {LEMMA: {IN: [oprichten, stichten]}}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: obj}}
  unless: [is, was, werd, werden, wordt]
- relation: founder_of
  pattern:
    - *founded
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: obj}}
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: subject, RIGHT_ATTRS: {DEP: "obl:met", ENT_TYPE: PERSON}}
- relation: founder_of
  pattern:
    - *founded
    - {LEFT_ID: verb, REL_OP: ">", RIGHT_ID: subject, RIGHT_ATTRS: {DEP: "obl:door"}}
- relation: founder_of
  pattern:
    - RIGHT_ID: noun
      RIGHT_ATTRS:
        LOWER:
          IN: [oprichter, oprichters, oprichtster, medeoprichter, medeoprichters, medeoprichtster, mede-oprichter,
               mede-oprichtster, stichter, stichters, stichtster, grondlegger, grondleggers, grondlegster]
    - {LEFT_ID: noun, REL_OP: ">", RIGHT_ID: object, RIGHT_ATTRS: {DEP: {IN: ["nmod:van", compound]}}}
