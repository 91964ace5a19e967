"""Each function draws one figure from rows of the result tables."""
