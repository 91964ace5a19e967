$schema: https://json-schema.org/draft/2020-12/schema
description: A study's settings. config.yaml explains them and holds the defaults, except those of list items.

$defs:
  name: {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]*$", description: "a name of letters, digits, _, . and -"}
  count: {type: integer, minimum: 1}
  counts: {type: array, items: {$ref: "#/$defs/count"}, minItems: 1, uniqueItems: true}
  percents: {type: array, items: {type: integer, minimum: 1, maximum: 99}, uniqueItems: true}
  share: {type: number, minimum: 0, maximum: 1}
  text: {type: string, minLength: 1}
  optional_text: {type: [string, "null"], minLength: 1}
  paths: {type: [string, array], minLength: 1, items: {$ref: "#/$defs/text"}, minItems: 1}
  mentions: {type: array, items: {enum: [gold, detected]}, uniqueItems: true}
  language: {type: string, format: language} # by default nl
  layout: {enum: [auto, nouns, label_nouns, label_noun, noun_label, label_noun_count]}
  # study/schema.py adds `source`, `corpus_source`, `system`, `split` and `kind`.

type: object
additionalProperties: false
properties:
  name: {$ref: "#/$defs/name"}
  seed: {type: integer, minimum: 0, maximum: 1000000000}
  sizes: {$ref: "#/$defs/counts"}
  main_size: {$ref: "#/$defs/count"}
  corpora:
    type: array
    minItems: 1
    items:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/$defs/name"}
        title: {$ref: "#/$defs/text"} # in text, tables and figures; by default the name
        description: {$ref: "#/$defs/text"} # its genre in a few words, such as "newspaper articles"
        notes: {$ref: "#/$defs/text"} # sentences on its conventions and limits, for the report
        path: {$ref: "#/$defs/paths"}
        source: {$ref: "#/$defs/corpus_source"}
        bundled: {$ref: "#/$defs/text"}
        language: {$ref: "#/$defs/language"}
        parser: {$ref: "#/$defs/text"} # by default the language's medium model
        use:
          type: array
          items: {enum: [training, resolver, knowledge, grid]}
          minItems: 1
          uniqueItems: true
          default: [training, resolver, knowledge, grid]
        conventions: {$ref: "#/$defs/name"} # by default its own
        skip_systems: {type: array, items: {$ref: "#/$defs/system"}, uniqueItems: true}
        brown_resolver: {type: boolean}
        labels: {enum: [people, model]} # by default people, but for the project's own
        format: {type: string, default: auto}
        encoding: {type: string, default: auto}
        links: {type: array, items: {$ref: "#/$defs/text"}, minItems: 1, default: [ident]}
        group_by: {enum: [folder, prefix], default: folder}
        planned_split: {enum: [auto, document, group], default: auto}
        confirmatory: {type: boolean}
        replication: {type: boolean} # only the target of that name tests it
        genres: {type: array, items: {$ref: "#/$defs/name"}, uniqueItems: true} # words in the names of its documents
        size_learners: {type: array, items: {enum: [boosted, memory]}, uniqueItems: true} # by default both
        sentences: {type: boolean} # by default report.sentences
        credit: {$ref: "#/$defs/text"}
  background:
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
        batches: {type: integer, minimum: 1, default: 64}
        language: {$ref: "#/$defs/language"}
        parser: {$ref: "#/$defs/text"}
  plugins: {type: array, items: {$ref: "#/$defs/text"}, uniqueItems: true}
  mirror: {$ref: "#/$defs/optional_text"}
  parser: {$ref: "#/$defs/text"}
  spelling: {$ref: "#/$defs/optional_text"}
  wordnet: {$ref: "#/$defs/optional_text"}
  contexts:
    type: object
    additionalProperties: false
    properties:
      max_skipped: {$ref: "#/$defs/share"}
  matrix:
    type: object
    additionalProperties: false
    properties:
      vocabulary: {type: integer, minimum: 2}
      min_noun_count: {$ref: "#/$defs/count"}
      min_context_nouns: {$ref: "#/$defs/count"}
      weighting: {enum: [ppmi, pmi]}
      relations:
        type: array
        minItems: 1
        uniqueItems: true
        items:
          enum: [adjective, subject, object, indirect_object, prepositional_complement, prepositional_modifier,
                 apposition, coordination]
  clustering:
    type: object
    additionalProperties: false
    properties:
      trials: {$ref: "#/$defs/count"}
      from_published: {type: boolean}
  ready_clusters:
    type: array
    items:
      type: object
      additionalProperties: false
      required: [name, path]
      properties:
        name: {$ref: "#/$defs/name"}
        path: {$ref: "#/$defs/text"}
        layout: {$ref: "#/$defs/layout", default: auto}
        encoding: {type: string, default: auto}
        language: {$ref: "#/$defs/language"}
  pairs:
    type: object
    additionalProperties: false
    properties:
      window: {type: integer, minimum: 0}
      candidates: {enum: [annotated, noun_phrases]}
      antecedents: {type: array, items: {enum: [common, name]}, minItems: 1, uniqueItems: true}
      cluster_features: {enum: [pair, separate]}
  folds:
    type: object
    additionalProperties: false
    properties:
      jobs: {enum: [per_fold, per_run]}
      split: {$ref: "#/$defs/split"}
      count: {anyOf: [{const: auto}, {type: integer, minimum: 2}], description: auto or a whole number of at least 2}
  classifier:
    type: object
    additionalProperties: false
    properties:
      engine: {enum: [builtin, timbl]}
      options: {type: string}
      audit_sample: {$ref: "#/$defs/count"}
  contrasts:
    type: array
    minItems: 1
    uniqueItems: true
    items: {type: array, items: {type: string}, minItems: 2, maxItems: 2, uniqueItems: true}
  statistics:
    type: object
    additionalProperties: false
    properties:
      shuffles: {$ref: "#/$defs/count"}
      resamples: {type: integer, minimum: 100, maximum: 1000000}
      level: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
      min_coverage: {$ref: "#/$defs/share"}
  report:
    type: object
    additionalProperties: false
    properties:
      sentences: {type: boolean}
  extended:
    type: object
    additionalProperties: false
    properties:
      sizes: {$ref: "#/$defs/counts"}
      clustering_seeds: {$ref: "#/$defs/count"}
      training_percents: {$ref: "#/$defs/percents"}
      background_percents: {$ref: "#/$defs/percents"}
