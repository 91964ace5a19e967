type: object
additionalProperties: false
properties:
  corpora: {type: array, items: {$ref: "#/$defs/name"}, uniqueItems: true}
  outer_folds: {type: integer, minimum: 2}
  nested: {type: boolean}
  inner_folds: {type: integer, minimum: 2, maximum: 100}
  sample_pairs: {$ref: "#/$defs/count"}
  select: {enum: [groups, features]}
  budget:
    type: object
    additionalProperties: false
    properties:
      memory: {$ref: "#/$defs/count"}
      ripper: {$ref: "#/$defs/count"}
  imbalance_pairs: {$ref: "#/$defs/count"}
  negatives_per_positive:
    type: array
    items: {type: number, exclusiveMinimum: 0, maximum: 1000000}
    minItems: 1
    uniqueItems: true
  tuned_clusters:
    type: object
    additionalProperties: false
    properties:
      k: {type: array, items: {type: integer, minimum: 1, maximum: 1000}, minItems: 1, uniqueItems: true}
      search_pairs: {$ref: "#/$defs/count"}
