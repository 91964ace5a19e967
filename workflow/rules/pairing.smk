"""From a gold corpus to instances."""

from nouncoref.pairs.conditions import FEATURE_SETS
from nouncoref.study.code import module_digest

ANNOTATED = f"{WORK}/{{corpus}}/annotated.conllu"
MENTIONS = f"{WORK}/{{corpus}}/mentions.json"
PAIRS = f"{WORK}/{{corpus}}/pairs.npz"
BASELINE = f"{WORK}/{{corpus}}/baseline.npz"


def annotation_stamp(wildcards):
    corpus, spelling = study.corpora[wildcards.corpus], study.spelling_in(language(wildcards))
    return f"{corpus.files.stamp} {spelling.stamp} {corpus.needs_parser and study.stamp_of(study.parser(corpus.name))}"


rule annotate:
    input:
        fetched=lambda w: study.corpora[w.corpus].files.inputs + study.spelling_in(language(w)).inputs,
    output:
        out=ANNOTATED,
        warnings=f"{WORK}/{{corpus}}/warnings.tsv",
    params:
        **step(
            "annotate",
            reading=lambda w: study.corpora[w.corpus].reading,
            language=language,
            stamp=annotation_stamp,
            untracked=lambda w: {
                "paths": study.corpora[w.corpus].paths,
                "spelling": study.spelling_in(language(w)).paths,
                "model": study.parser(w.corpus),
            },
        ),
    log:
        f"{LOGS}/annotate/{{corpus}}.log",
    resources:
        mem_mb=1500,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


rule pairs:
    input:
        corpus=ANNOTATED,
    output:
        mentions=MENTIONS,
        pairs=PAIRS,
        baseline=BASELINE,
        summary=f"{WORK}/{{corpus}}/summary.tsv",
    params:
        **step("pairs", language=language, **{key: SETTINGS["pairs"][key] for key in ("window", "candidates", "antecedents")}),
    log:
        f"{LOGS}/pairs/{{corpus}}.log",
    resources:
        mem_mb=1500,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


def condition(wildcards):
    if wildcards.condition not in study.conditions:
        sys.exit(f"Error: There is no condition `{wildcards.condition}`; the column `run` of scores.tsv names them.")
    return study.conditions[wildcards.condition]


def condition_inputs(wildcards):
    needs = FEATURE_SETS[condition(wildcards).features].needs
    return {
        "mentions": MENTIONS.format(corpus=wildcards.corpus),
        "pairs": PAIRS.format(corpus=wildcards.corpus),
        "clusters": study.clusters_of(condition(wildcards), language(wildcards)),
        "matrix": [study.matrix(language(wildcards))] if needs == "matrix" else [],
        "wordnet": [WORDNET] if needs == "wordnet" else [],
    }


def condition_plugins(wildcards):
    return study.plugins.modules_of(study.features(condition(wildcards)))


CONDITION_SETTINGS = {
    "plugins": condition_plugins,
    "stamp": lambda w: "".join(map(module_digest, condition_plugins(w))),
    "features": lambda w: study.features(condition(w)),
    "same_on_match": lambda w: condition(w).same_on_match != 0,
}


rule instances:
    input:
        unpack(condition_inputs),
    output:
        out=f"{WORK}/{{corpus}}/instances/{{condition}}.npz",
    params:
        **step("instances", **CONDITION_SETTINGS),
    log:
        f"{LOGS}/instances/{{corpus}}/{{condition}}.log",
    resources:
        mem_mb=700,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


rule export_instances:
    input:
        unpack(condition_inputs),
    output:
        out=f"{OUT}/timbl/{{corpus}}/{{condition}}.txt",
    params:
        **step("export_instances", **CONDITION_SETTINGS),
    log:
        f"{LOGS}/export_instances/{{corpus}}/{{condition}}.log",
    resources:
        mem_mb=1500,
        runtime=20,
    conda:
        ENV
    shell:
        RUN
