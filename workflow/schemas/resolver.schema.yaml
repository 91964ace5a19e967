type: object
additionalProperties: false
properties:
  systems: {type: object, additionalProperties: false} # study/schema.py adds a key per system
  transfer:
    if: {type: string}
    then: {enum: [all]}
    else: {type: array}
    items:
      type: object
      additionalProperties: false
      required: [train, test]
      properties:
        train: {type: [string, array], items: {$ref: "#/$defs/name"}, minItems: 1, uniqueItems: true}
        test: {$ref: "#/$defs/name"}
  responses:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [name, corpus, path]
      properties:
        name: {$ref: "#/$defs/name"}
        corpus: {$ref: "#/$defs/name"}
        path: {$ref: "#/$defs/paths"}
        mentions: {enum: [auto, gold, detected], default: auto}
        format: {type: string, default: auto}
        encoding: {type: string, default: auto}
  pooled: {type: boolean}
  sources: {type: array, items: {enum: [vectors, wordnet, is_a]}, uniqueItems: true}
  keep_layers: {type: array, items: {$ref: "#/$defs/name"}, uniqueItems: true}
  filters: {type: array, items: {enum: [fdef, fhead, fagree, f3s, fmatch, combi1, combi2]}, uniqueItems: true}
  training_pairs: {$ref: "#/$defs/count"}
  distant_positives: {type: integer, minimum: 0, maximum: 100}
  rounds: {type: integer, minimum: 1, maximum: 10000}
  folds: {type: [integer, "null"], minimum: 2}
  batches: {$ref: "#/$defs/count"}
