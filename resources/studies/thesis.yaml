# The thesis's own study, for those who hold its corpora. Set the two paths; docs/corpora.md has the details.
name: thesis

corpora:
  - name: knack
    path: data/knack # KNACK-2002 with inline COREF markup, or its SemEval-2010 files

background:
  - path: data/lassy-large # the compact corpora (.data.dz) as distributed, or any other Alpino container
    batches: 500

folds:
  jobs: per_fold

pairs:
  candidates: noun_phrases

applications: # only this target needs the third path
  medical:
    path: data/medical # the Spectrum medical encyclopedia with its inline markup, or null
  biographies:
    path: biographynet

report:
  sentences: false # both corpora are licensed
