# Facts, questions and the relation finder. The rows of a built-in sample have a note, which heads them.

applications:
  caption: >-
    What coreference adds, here and in Hoste's talk, with intervals over people or entries. Her data, patterns, features
    and resolver are not ours, so only the differences can be compared, and loosely.
  group: measure
  columns:
    Study: "{study}"
    Data: "{data}"
    Without: "{without:.4f}"
    With: "{with:.4f}"
    Difference: "{difference:+.4f}"
    Interval: "[{low:+.3f}, {high:+.3f}]"
    Note: "{note}"

fact_counts:
  caption: The number of extracted facts, right or wrong, without and with coreference, here and in the talk.
  columns:
    Study: "{study}"
    Data: "{data}"
    Without: "{without:,}"
    With: "{with:,}"
    Gain: "{difference:+.0%}"
    Interval: "[{low:+.0%}, {high:+.0%}]"
    Note: "{note}"

facts:
  caption: >-
    Facts about the entry's person, on the held-out half of the people, with intervals over them. The subject is named
    in the sentence, found through coreference too, or always taken to be the headword.
  where: {relation: all}
  group: note
  columns:
    Subjects: "{subjects}"
    Extracted: "{extracted:,}"
    Correct: "{correct:,}"
    Gold: "{gold:,}"
    P: "{precision:.3f} [{precision_low:.3f}, {precision_high:.3f}]"
    R: "{recall:.3f} [{recall_low:.3f}, {recall_high:.3f}]"
    F: "{f1:.3f} [{f1_low:.3f}, {f1_high:.3f}]"

facts_by_relation:
  source: facts
  caption: Facts per relation. Those about other people than the entry's are counted apart, as few of them are labelled.
  group: note
  columns:
    Relation: "{relation}"
    Subjects: "{subjects}"
    Gold: "{gold:,}"
    P: "{precision:.2f} [{precision_low:.2f}, {precision_high:.2f}]"
    R: "{recall:.2f} [{recall_low:.2f}, {recall_high:.2f}]"
    F: "{f1:.2f}"
    About others: "{others_extracted:,}"

fact_gains:
  caption: The facts that are added to those with a named subject, and how many more are right.
  group: note
  columns:
    Subjects: "{subjects}"
    Added: "{added:,}"
    Gain: "{gain:+.0%} [{gain_low:+.0%}, {gain_high:+.0%}]"
    Right: "{added_correct:,}"
    Share right: "{added_precision:.3f} [{added_precision_low:.3f}, {added_precision_high:.3f}]"

questions:
  caption: Answers to synthetic questions, made by templates from the held-out gold facts. Unanswered ones count as wrong.
  group: note
  columns:
    Subjects: "{subjects}"
    Questions: "{questions:,}"
    Answered: "{answered:,}"
    Accuracy: "{accuracy:.3f} [{low:.3f}, {high:.3f}]"

fact_differences:
  caption: Paired differences between the ways to find the subject. The tests are over people, and not corrected.
  group: note
  columns:
    Measure: "{measure}"
    Subjects: "{subjects}"
    Against: "{against}"
    Difference: "{difference:+.3f} [{low:+.3f}, {high:+.3f}]"
    Uncorrected p: "{p:.4f}"

relations:
  caption: >-
    The relation finder on held-out sentences, summed over relations, with intervals over people or entries. The rule
    looks for one keyword per relation.
  where: {relation: all}
  group: note
  columns:
    Corpus: "{corpus}"
    Coreference: "{coreference}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f} [{low:.3f}, {high:.3f}]"
    Rule's F: "{rule_f1:.3f}"
    F above the rule: "{over_rule:+.3f} [{over_rule_low:+.3f}, {over_rule_high:+.3f}]"

relations_by_type:
  source: relations
  caption: The finder with coreference, per relation, and what coreference added to F. Exploratory, and not corrected.
  where: {coreference: with}
  group: note
  columns:
    Corpus: "{corpus}"
    Relation: "{relation}"
    Gold: "{gold:,}"
    P: "{precision:.3f}"
    R: "{recall:.3f}"
    F: "{f1:.3f}"
    Added: "{difference:+.3f} [{difference_low:+.3f}, {difference_high:+.3f}]"
    Rule's F: "{rule_f1:.3f}"
