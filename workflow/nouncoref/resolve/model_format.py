"""Apart from model.py, so that the Snakefile can name a model's folder without importing LightGBM."""

FORMAT = 1  # raise it, with a migration, when the files or the meaning of a feature change
