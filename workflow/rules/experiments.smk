"""Hoste's learning experiments, each with a target of its own. docs/experiments.md describes them."""

from nouncoref.evaluate.splits import KINDS
from nouncoref.experiments.learners import LEARNERS
from nouncoref.report.layout import layouts
from nouncoref.study.code import module_digest

EXPERIMENTS = SETTINGS["experiments"]
EXPERIMENT_CORPORA = EXPERIMENTS["corpora"] or [name for name in GRID if study.language(name) == DUTCH_CODE]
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
    folds = {"outer_folds": EXPERIMENTS["outer_folds"], "by_group": KINDS[study.runs.split].unit == "groups"}
    return folds | {"nested": nested, "sample_pairs": sample_pairs, "seed": SEED}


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


def searched(part, *searches):
    return expand(SEARCH_FILE, corpus=EXPERIMENT_CORPORA, learner=["memory", "ripper"], search=searches, part=part)


def compared(*experiments):
    return expand(COMPARISON, corpus=EXPERIMENT_CORPORA, experiment=experiments)


SELECTIONS = ("backward", "gain_ratio", "hill_climbing")
TUNED_FILES = expand(TUNED, corpus=EXPERIMENT_CORPORA, condition=dict.fromkeys(c.name for c in TUNED_CONDITIONS))
# What each table is made from. Tables and figures have their own steps, so that editing one repeats no search.
EXPERIMENT_TABLES = {
    "learners": compared("learners"),
    "feature_selection": searched("winners", "default", *SELECTIONS),
    "parameter_optimisation": searched("winners", "default", "parameters"),
    "parameter_spread": searched("trials", "parameters"),
    "joint_optimisation": searched("winners", "default", "genetic"),
    "downsampling": compared("sampling"),
    "filters": compared("filters"),
    "one_class": compared("learners"),
    "tuned_clusters": TUNED_FILES,
    "tuned_contrasts": TUNED_FILES,
    "influences": searched("winners", "default", *SELECTIONS, "parameters", "genetic") + compared("sampling"),
}
joined_table("ripper_rules", expand(rules.ripper_rules.output.out, corpus=EXPERIMENT_CORPORA))
joined_table("selection_trials", searched("trials", *SELECTIONS))
joined_table("parameter_trials", searched("trials", "parameters"))
joined_table("genetic_trials", searched("trials", "genetic"))
# The tables that each figure shows.
EXPERIMENT_FIGURES = {
    "parameter_spread": ["parameter_trials"],
    "genetic_progress": ["genetic_trials"],
    "downsampling": ["downsampling"],
    "tuned_clusters": ["tuned_clusters"],
    "optimism": ["feature_selection", "parameter_optimisation", "joint_optimisation"],
}


rule experiment_table:
    input:
        parts=lambda w: EXPERIMENT_TABLES[w.name],
    output:
        out=f"{TABLES}/{{name}}.tsv",
    wildcard_constraints:
        name="|".join(EXPERIMENT_TABLES),
    params:
        **step(
            "experiment_table",
            name=lambda w: w.name,
            main_size=study.runs.main_size,
            resampling=RESAMPLING,
            stamp=content_stamp(HOSTE_FIGURES),
            untracked=lambda w: {"hoste": HOSTE_FIGURES},
        ),
    log:
        f"{LOGS}/experiment_table/{{name}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule experiment_figure:
    input:
        tables=lambda w: [f"{TABLES}/{table}.tsv" for table in EXPERIMENT_FIGURES[w.kind]],
    output:
        pdf=f"{FIGURES}/{{kind}}-{{corpus}}.pdf",
        png=f"{FIGURES}/{{kind}}-{{corpus}}.png",
    wildcard_constraints:
        kind="|".join(EXPERIMENT_FIGURES),
    params:
        **step("experiment_figure", kind=lambda w: w.kind, corpus=lambda w: w.corpus, sample=SAMPLE, corpora=CORPUS_NAMES),
    log:
        f"{LOGS}/experiment_figure/{{kind}}-{{corpus}}.log",
    resources:
        mem_mb=700,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


def experiment(target, tables, figures=()):
    """A target for these tables, their LaTeX and these figures, all of which `experiments` makes too."""
    files = [f"{TABLES}/{table}.tsv" for table in tables]
    files += [f"{FIGURES}/{kind}-{c}.{suffix}" for kind in figures for c in EXPERIMENT_CORPORA for suffix in ("pdf", "png")]
    TARGET_FILES["experiments"] += files

    rule:
        name:
            target
        input:
            *files,
            *(f"{TABLES}/{name}.tex" for name, layout in layouts().items() if layout["source"] in tables),


experiment("learners", ["learners", "ripper_rules"])
experiment("feature_selection", ["feature_selection", "selection_trials"])
experiment("parameter_optimisation", ["parameter_optimisation", "parameter_spread", "parameter_trials"], ["parameter_spread"])
experiment("joint_optimisation", ["joint_optimisation", "genetic_trials"], ["genetic_progress"])
experiment("downsampling", ["downsampling"], ["downsampling"])
experiment("filters", ["filters"])
experiment("one_class", ["one_class"])
experiment("tuned_clusters", ["tuned_clusters", "tuned_contrasts"], ["tuned_clusters"])
experiment("influences", ["influences"], ["optimism"])
