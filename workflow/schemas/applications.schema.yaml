type: object
additionalProperties: false
properties:
  medical:
    type: object
    additionalProperties: false
    properties:
      path: {type: [string, array, "null"], minLength: 1, items: {$ref: "#/$defs/text"}, minItems: 1}
      encoding: {type: string}
      relation_tags: {type: array, items: {$ref: "#/$defs/text"}, minItems: 1}
      concept_tags: {type: array, items: {$ref: "#/$defs/text"}}
      entry_tags: {type: array, items: {$ref: "#/$defs/text"}}
  biographies:
    type: object
    additionalProperties: false
    properties:
      path: {$ref: "#/$defs/optional_text"}
  folds: {type: integer, minimum: 2}
