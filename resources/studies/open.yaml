# Open corpora only. The files are downloaded, or read from a folder with --config mirror=DIR.
name: open

corpora:
  - name: openboek
    source: openboek
    group_by: prefix # the author, as in Nescio_Titaantjes
  - name: meantime
    source: meantime

background:
  - source: gutenberg
  - source: ud

spelling: oudeboeken
wordnet: omw-nl:1.4

resolver:
  systems:
    rule: [gold, detected]
  transfer: all

experiments:
  corpora: [openboek]

report:
  sentences: false # these results are published
