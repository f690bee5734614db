# The settings are described in config/config.yaml.
$schema: https://json-schema.org/draft/2020-12/schema
$defs:
  texts: {type: array, items: {type: string, minLength: 1}}
  optional_text: {type: [string, "null"], minLength: 1}
  count: {type: integer, minimum: 1}
  megabytes: {type: number, minimum: 0.001}
  share: {type: number, minimum: 0, maximum: 1}
type: object
properties:
  dumps: {$ref: "#/$defs/texts", format: path}
  wikis: {$ref: "#/$defs/texts"}
  out: {type: string, minLength: 1, format: path}
  download:
    type: object
    properties:
      date: {$ref: "#/$defs/optional_text"}
      mirror: {type: string, pattern: "^https?://"}
      folder: {$ref: "#/$defs/optional_text", format: path}
      contact: {$ref: "#/$defs/optional_text"}
  method: {enum: [default, knopp, saleh]}
  labels: {$ref: "#/$defs/texts", format: path}
  types: {type: array, items: {type: string, pattern: "^\\w[\\w -]*$"}}
  seeds: {$ref: "#/$defs/optional_text", format: path}
  random_seed: {type: integer, minimum: 0, maximum: 2147483647}
  shard_megabytes: {$ref: "#/$defs/megabytes"}
  part_megabytes: {$ref: "#/$defs/megabytes"}
  typer:
    type: object
    properties:
      sample: {type: integer, minimum: 1000}
      models: {$ref: "#/$defs/optional_text", format: path}
  bootstrap:
    type: object
    properties:
      depth: {type: integer, minimum: 0}
      iterations: {type: integer, minimum: 0, maximum: 100}
      share: {type: number, exclusiveMinimum: 0, maximum: 1}
      measure: {enum: [cosine, dice]}
      patterns: {type: boolean}
  saleh:
    type: object
    properties:
      main_pages: {$ref: "#/$defs/count"}
      cost: {type: number, exclusiveMinimum: 0}
      folds: {type: integer, minimum: 2}
  ner:
    type: object
    properties:
      min_confidence: {$ref: "#/$defs/share"}
      max_sentences: {type: [integer, "null"], minimum: 1}
      dev_share: {type: number, minimum: 0, maximum: 0.45}
      test_share: {type: number, minimum: 0, maximum: 0.45}
