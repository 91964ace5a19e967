"""Apart from model.py, so that the Snakefile can name a model's folder without importing LightGBM."""

FORMAT = 1  # raise it when features or their order change
