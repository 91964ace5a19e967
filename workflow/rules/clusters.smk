"""Noun clusters. The study's main ones are clusters/size-N.tsv; each variant has a folder, such as topic-seed1."""

from nouncoref.language.codes import language_in


def origin_and_seed(wildcards):
    origin, _, seed = wildcards.variant.removesuffix("/").partition("-seed")
    return origin or "dependency", seed or SEED


rule bisect:
    input:
        matrix=f"{WORK}/matrix/{{origin}}.npz",
    output:
        out=f"{WORK}/trees/{{origin}}-seed{{seed}}.npz",
    params:
        **step("bisect", trials=SETTINGS["clustering"]["trials"], seed=lambda w: w.seed),
    log:
        f"{LOGS}/bisect/{{origin}}-seed{{seed}}.log",
    threads: 4
    resources:
        mem_mb=2000,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


rule refine:
    input:
        matrix=lambda w: "{}/matrix/{}.npz".format(WORK, *origin_and_seed(w)),
        tree=lambda w: "{}/trees/{}-seed{}.npz".format(WORK, *origin_and_seed(w)),
    output:
        out=f"{OUT}/clusters/{{variant}}size-{{size}}.tsv",
    params:
        **step("refine", size=lambda w: w.size, seed=lambda w: origin_and_seed(w)[1]),
    wildcard_constraints:
        variant=r"((?!shuffled)\w+-seed\d+/)?",
    log:
        f"{LOGS}/refine/{{variant}}size-{{size}}.log",
    resources:
        mem_mb=1000,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


rule shuffle_clusters:
    input:
        clusters=lambda w: study.clusters(w.size, language=w.in_a_language[1:]),
        matrix=lambda w: study.matrix(w.in_a_language[1:]),
    output:
        out=f"{OUT}/clusters/shuffled{{in_a_language}}-seed{{seed}}/size-{{size}}.tsv",
    params:
        **step("shuffle_clusters", seed=lambda w: w.seed),
    log:
        f"{LOGS}/shuffle_clusters/seed{{seed}}-size{{size}}{{in_a_language}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


def corpora_of_ready(wildcards):
    return [name for name in GRID if study.language(name) == language_in(study.ready[wildcards.name])]


def corpora_of_source(wildcards):
    return [name for name in active(used_for(SETTINGS, "knowledge")) if wildcards.name in study.sources_of(name)]


rule ready_clusters:
    input:
        mentions=lambda w: [f"{WORK}/{corpus}/mentions.json" for corpus in corpora_of_ready(w)],
    output:
        out=f"{OUT}/clusters/ready/{{name}}.tsv",
        warnings=f"{WORK}/ready_clusters/{{name}}-warnings.tsv",
    params:
        **step(
            "ready_clusters",
            original=lambda w: study.ready[w.name]["files"].paths,
            encoding=lambda w: study.ready[w.name]["encoding"],
            layout=lambda w: study.ready[w.name].get("layout", "auto"),
            corpora=corpora_of_ready,
            stamp=lambda w: study.ready[w.name]["files"].stamp,
        ),
    priority: 10  # a file that cannot be tested stops the study early
    log:
        f"{LOGS}/ready_clusters/{{name}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


OWN_CLUSTERS = f"{WORK}/cluster_files/{{name}}.tsv"


use rule ready_clusters as cluster_file with:
    input:
        mentions=lambda w: [f"{WORK}/{corpus}/mentions.json" for corpus in corpora_of_source(w)],
        fetched=lambda w: study.knowledge[w.name]["files"].inputs,
    output:
        out=OWN_CLUSTERS,
        warnings=OWN_CLUSTERS.replace(".tsv", "-warnings.tsv"),
    params:
        **step(
            "ready_clusters",
            encoding=lambda w: study.knowledge[w.name]["encoding"],
            layout=lambda w: study.knowledge[w.name].get("layout", "auto"),
            corpora=corpora_of_source,
            stamp=lambda w: study.knowledge[w.name]["files"].stamp,
            untracked=lambda w: {"original": study.knowledge[w.name]["files"].paths},
        ),
    log:
        f"{LOGS}/cluster_file/{{name}}.log",


def cluster_files(language):
    return [study.clusters(size, language=language) for size in SIZES if language in study.languages]


CLUSTER_FILES = cluster_files(study.main_language)


rule cluster_quality:
    input:
        matrix=MATRIX,
        clusters=CLUSTER_FILES,
        wordnet=lambda w: [WORDNET] if study.wordnet_language == study.main_language and "extended" in study.targets else [],
    output:
        table=f"{TABLES}/cluster_quality.tsv",
        distribution=f"{TABLES}/cluster_sizes.tsv",
    params:
        **step("cluster_quality", sizes=SIZES, seed=SEED),
    log:
        f"{LOGS}/cluster_quality.log",
    resources:
        mem_mb=1500,
        runtime=60,
    conda:
        ENV
    shell:
        RUN
