inputs:
  caption: What the study read. Several files have the SHA-256 of their sorted checksums; input_files.tsv lists each.
  columns: {Role: "{role}", Name: "{name}", Files: "{files:,}", Bytes: "{bytes:,}", SHA-256: "{sha256}"}

settings:
  caption: The settings. A path is cut to its last part.
  columns: {Setting: "{setting}", Value: "{value}"}

versions:
  caption: The software.
  columns: {Software: "{software}", Version: "{version}"}
