# Open corpora only. The files are downloaded, or read from a folder with --config mirror=DIR.
name: open

corpora:
  - name: openboek
    title: OpenBoek
    description: old novels
    notes: Appositions and predicates are mentions of their own, and corefer. The spelling is that of before 1947.
    source: openboek
    group_by: prefix # the author, as in Nescio_Titaantjes
    size_learners: [boosted]
    sentences: true
    credit: OpenBoek (van Cranenburgh and van Noord, 2022), CC BY 4.0
  - name: meantime
    title: MEANTIME
    description: business news
    notes: Only the openings of articles, on three topics, and only some kinds of entity are marked. Predicates corefer.
    source: meantime
    planned_split: group # its three topics
    sentences: true
    credit: NewsReader MEANTIME (FBK, VU Amsterdam, UPV/EHU), CC BY 4.0
  # Today's Dutch, model-labelled; docs/labelled.md is their data card.
  - name: ntrex
    title: NTREX
    description: translated news
    notes: It follows OpenBoek's conventions.
    source: ntrex
    use: [training, resolver, knowledge]
    confirmatory: true
    brown_resolver: true
    conventions: openboek
    skip_systems: [all, ppc]
    sentences: true
    credit: NTREX-128 (Federmann, Kocmi and Xin, 2022), CC BY-SA 4.0
  - name: wikipedia
    title: Wikipedia
    description: encyclopedia articles
    notes: It follows OpenBoek's conventions.
    source: wikipedia
    use: [training, resolver, knowledge]
    confirmatory: true
    size_learners: [boosted]
    conventions: openboek
    skip_systems: [all, ppc]
    sentences: true
    credit: Wikipedia, as in UD Dutch LassySmall, CC BY-SA 4.0
  - name: everyday
    title: Everyday
    description: short model-written texts
    notes: It follows OpenBoek's conventions.
    source: everyday
    use: [training] # a model wrote its texts too
    conventions: openboek
  # The target `replication`.
  - name: narc
    title: NARC
    description: newspaper articles
    notes: Predicates and appositions do not corefer. The parse is automatic, and some of its lemmas are wrong.
    source: narc
    language: nb
    use: [knowledge]
    confirmatory: true
    replication: true
    size_learners: [boosted] # its articles may not be republished, so it has no `sentences`
    credit: NARC (Mæhlum et al., 2022), CC0
  - name: gum
    title: GUM
    description: five written genres
    notes: >-
      Predicates and appositions corefer, and so do repeated generic nouns, so more of its links follow from the syntax.
      The parse is gold.
    source: gum
    language: en
    use: [knowledge]
    confirmatory: true
    replication: true
    genres: [academic, bio, interview, news, voyage]
    size_learners: [boosted]
    credit: GUM (Zeldes, 2017), CC BY 4.0

background:
  - source: gutenberg
  - source: ud

spelling: oudeboeken
wordnet: omw-nl:1.4

knowledge:
  sources:
    - {name: books}
    - {name: sonar, kind: brown, source: sonar-clusters, planned: true} # from subjects and objects
    - {name: sonar_all, kind: brown, source: sonar-all-dependencies, use: [answer]}
    - {name: sonar_words, kind: brown, source: sonar-neighbouring-words, use: [answer]}
    - {name: vectors, planned: true}
    - {name: wordnet}
    - {name: is_a, texts: [{source: ud}, {source: modern, lines: true}], planned: true, use: [table]}
    - {name: document}
    - {name: chains}
    - {name: oracle}

resolver:
  systems:
    rule: [gold, detected]
  transfer: [{train: openboek, test: meantime}, {train: meantime, test: openboek}]
  pooled: true
  folds: 3 # each is a training on all five corpora
  sources: [vectors, wordnet, is_a]

neural:
  revision: e73636d4f797dec63c3081bb6ed5c7b0bb3f2089 # of the default encoder; set it to null for another

experiments:
  corpora: [openboek]
  sample_pairs: 20000
  imbalance_pairs: 60000

applications:
  medical: {path: null} # no open Dutch corpus has this markup
  biographies: {path: biographynet}

report:
  sentences: false # these results are published, so only a corpus with its own `sentences` is quoted
