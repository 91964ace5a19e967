"""A parsed document as the patterns see it: whole sentences, names and dates as single words, a mended tree."""
