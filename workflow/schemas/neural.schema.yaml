type: object
additionalProperties: false
properties:
  encoder: {type: string, minLength: 1}
  revision: {type: [string, "null"], minLength: 1}
  layer: {type: integer, minimum: 1}
  folds: {type: integer, minimum: 2}
