type: object
additionalProperties: false
properties:
  sources:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_]*$", description: "a name of letters, digits and _"}
        kind: {$ref: "#/$defs/kind"}
        language: {$ref: "#/$defs/language"} # a source made from the corpus, its background or its parser follows the corpus
        planned: {type: boolean, default: false}
        use: {type: array, items: {enum: [table, answer, sizes]}, minItems: 1, uniqueItems: true} # all if planned, or else table
        path: {$ref: "#/$defs/text"}
        source: {$ref: "#/$defs/source"}
        bundled: {$ref: "#/$defs/text"}
        encoding: {type: string, default: auto}
        layout: {$ref: "#/$defs/layout"} # of a cluster file
        vocabulary: {type: integer, minimum: 2, maximum: 200000}
        texts:
          type: array
          minItems: 1
          items:
            type: object
            additionalProperties: false
            properties:
              path: {$ref: "#/$defs/paths"}
              source: {$ref: "#/$defs/source"}
              bundled: {$ref: "#/$defs/text"}
              encoding: {type: string, default: auto}
              lines: {type: boolean, default: false}
