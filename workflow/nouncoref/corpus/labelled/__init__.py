"""The corpora that this project labelled: their label files, and the documents that those give."""
