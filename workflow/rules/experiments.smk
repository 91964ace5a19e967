"""Hoste's learning experiments, each with a target of its own. docs/experiments.md describes them."""

from nouncoref.experiments.learners import LEARNERS
from nouncoref.report.sample import is_sample
from nouncoref.study.code import module_digest

EXPERIMENTS = SETTINGS["experiments"]
EXPERIMENT_CORPORA = EXPERIMENTS["corpora"] or CORPORA
for unknown in (name for name in EXPERIMENT_CORPORA if name not in CORPORA):
    sys.exit(f"Error: The setting `experiments.corpora` names `{unknown}`; the corpora are {', '.join(CORPORA)}.")

EXPERIMENT_WORK = f"{WORK}/{{corpus}}/experiments"
EVALUATIONS = f"{WORK}/evaluations"  # no rule's output, because Snakemake deletes those of a killed job
SEARCH_FILE = f"{EXPERIMENT_WORK}/searches/{{learner}}-{{search}}-{{part}}.tsv"
COMPARISON = f"{EXPERIMENT_WORK}/comparisons/{{experiment}}.tsv"
TUNED = f"{EXPERIMENT_WORK}/tuned/{{condition}}.tsv"
HOSTE_FIGURES = RESOURCES / "papers/hoste.tsv"
WIDE_DATA = {"mentions": WIDE_MENTIONS, "pairs": WIDE_PAIRS, "clusters": study.clusters(), "wordnet": ANY_WORDNET}
COMPARED_LEARNERS = {"learners": LEARNERS, "sampling": ["memory", "ripper", "maxent"], "filters": ["memory", "maxent"]}
TUNED_CONDITIONS = [
    *(study.runs.conditions(name)[0] for name in ("baseline", "same_head", "clusters_same_head", "shuffled_clusters")),
    *(study.runs.conditions("clusters", size)[0] for size in SIZES),
]


def design(sample_pairs, nested=EXPERIMENTS["nested"]):
    return {"outer_folds": EXPERIMENTS["outer_folds"], "nested": nested, "sample_pairs": sample_pairs, "seed": SEED}


def learner_code(*learners):
    return {name: module_digest(LEARNERS[name].module) for name in learners}


rule search:
    input:
        **WIDE_DATA,
    output:
        winners=SEARCH_FILE.replace("{part}", "winners"),
        trials=SEARCH_FILE.replace("{part}", "trials"),
    wildcard_constraints:
        learner="memory|ripper",
    params:
        **step(
            "search",
            corpus=lambda w: w.corpus,
            learner=lambda w: w.learner,
            search=lambda w: w.search,
            budget=lambda w: EXPERIMENTS["budget"][w.learner],
            learner_code=lambda w: learner_code(w.learner),
            design=design(EXPERIMENTS["sample_pairs"]),
            evaluations=EVALUATIONS,
            **{key: EXPERIMENTS[key] for key in ("select", "inner_folds")},
        ),
    log:
        f"{LOGS}/search/{{corpus}}/{{learner}}-{{search}}.log",
    resources:
        mem_mb=1500,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


rule compare_learners:
    input:
        **WIDE_DATA,
    output:
        out=COMPARISON,
    params:
        **step(
            "compare_learners",
            corpus=lambda w: w.corpus,
            experiment=lambda w: w.experiment,
            learner_code=lambda w: learner_code(*COMPARED_LEARNERS[w.experiment]),
            design=lambda w: design(EXPERIMENTS["sample_pairs" if w.experiment == "learners" else "imbalance_pairs"]),
            ratios=lambda w: EXPERIMENTS["negatives_per_positive"] if w.experiment == "sampling" else [],
            evaluations=EVALUATIONS,
        ),
    log:
        f"{LOGS}/compare_learners/{{corpus}}/{{experiment}}.log",
    resources:
        mem_mb=2000,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


rule ripper_rules:
    input:
        **WIDE_DATA,
    output:
        out=f"{EXPERIMENT_WORK}/ripper_rules.tsv",
    params:
        **step(
            "ripper_rules",
            corpus=lambda w: w.corpus,
            design=design(EXPERIMENTS["sample_pairs"], nested=False),
        ),
    log:
        f"{LOGS}/ripper_rules/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


rule tune_condition:
    input:
        mentions=MENTIONS,
        pairs=PAIRS,
        columns=lambda w: [BASELINE, *([rules.instances.output.out] if study.features(condition(w)) else [])],
    output:
        out=TUNED,
    params:
        **step(
            "tune_condition",
            cells=lambda w: {"corpus": w.corpus, "features": condition(w).features, "size": condition(w).size},
            learner_code=learner_code("memory"),
            design=design(EXPERIMENTS["tuned_clusters"]["search_pairs"], nested=True),
            inner_folds=EXPERIMENTS["inner_folds"],
            evaluations=EVALUATIONS,
            k=EXPERIMENTS["tuned_clusters"]["k"],
        ),
    log:
        f"{LOGS}/tune_condition/{{corpus}}/{{condition}}.log",
    resources:
        mem_mb=1000,
        runtime=120,
    conda:
        ENV
    shell:
        RUN
