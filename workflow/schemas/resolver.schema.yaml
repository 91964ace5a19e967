type: object
additionalProperties: false
properties:
  systems:
    type: object
    additionalProperties: false
    properties:
      all: &mentions {type: array, items: {enum: [gold, detected]}, uniqueItems: true}
      ppc: *mentions
      ranker: *mentions
  keep_layers: {type: array, items: {$ref: "#/$defs/name"}, uniqueItems: true}
  filters: {type: array, items: {enum: [fdef, fhead, fagree, f3s, fmatch, combi1, combi2]}, uniqueItems: true}
  training_pairs: {$ref: "#/$defs/count"}
  distant_positives: {type: integer, minimum: 0, maximum: 100}
  rounds: {type: integer, minimum: 1, maximum: 10000}
  batches: {$ref: "#/$defs/count"}
