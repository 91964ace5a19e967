"""The applications of coreference: facts, answers to questions, and the relation finder."""
