"""Intervals, tests, and the analysis of what the clusters do."""

from nouncoref.pairs.conditions import Run

THESIS_SCORES = RESOURCES / "papers/thesis.tsv"


def main_run(features):
    """At the main size; of shuffled clusters, the first."""
    return Run(study.runs.conditions(features)[0], study.runs.split)


rule intervals:
    input:
        scores=f"{TABLES}/scores.tsv",
        document_scores=f"{TABLES}/document_scores.tsv",
        data=f"{TABLES}/data.tsv",
    output:
        intervals=f"{TABLES}/intervals.tsv",
        contrasts=f"{TABLES}/contrasts.tsv",
        breakdown=f"{TABLES}/breakdown.tsv",
        coverage=f"{TABLES}/coverage.tsv",
    params:
        **step(
            "intervals",
            planned=[[main_run(features).name for features in contrast] for contrast in SETTINGS["contrasts"]],
            split=study.runs.split,
            main_size=MAIN_SIZE,
            resampling=RESAMPLING,
            min_coverage=SETTINGS["statistics"]["min_coverage"],
            stamp=repr(study.plugins.conditions),
        ),
    log:
        f"{LOGS}/intervals.log",
    resources:
        mem_mb=700,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


rule extended_tables:
    input:
        intervals=rules.intervals.output.intervals,
    output:
        splits=f"{TABLES}/splits.tsv",
        seed_spread=f"{TABLES}/seed_spread.tsv",
        learning_curves=f"{TABLES}/learning_curves.tsv",
        beside_thesis=f"{TABLES}/beside_thesis.tsv",
    params:
        **step(
            "extended_tables",
            main_size=MAIN_SIZE,
            stamp=content_stamp(THESIS_SCORES),
            untracked=lambda w: {"thesis": THESIS_SCORES},
        ),
    log:
        f"{LOGS}/extended_tables.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule cluster_links:
    input:
        mentions=expand(MENTIONS, corpus=GRID),
        pairs=expand(PAIRS, corpus=GRID),
        clusters=[file for code in GRID_LANGUAGES for file in cluster_files(code)],
        matrix=MATRIX,
        other_matrices=list(map(study.matrix, GRID_LANGUAGES[1:])),
    output:
        rates=f"{TABLES}/same_cluster_rates.tsv",
        cluster_pairs=f"{TABLES}/cluster_pairs.tsv",
    params:
        **step(
            "cluster_links",
            corpora=GRID,
            languages=[GRID_LANGUAGES.index(study.language(name)) for name in GRID],
            sizes=SIZES,
            main_size=MAIN_SIZE,
            shuffles=SETTINGS["statistics"]["shuffles"],
            resampling=RESAMPLING,
        ),
    log:
        f"{LOGS}/cluster_links.log",
    resources:
        mem_mb=1000,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


def outcomes_of(features):
    return lambda w: [file for file in study.outcomes(w.corpus) if f"/outcomes/{main_run(features).name}/" in file]


rule examples:
    input:
        text=lambda w: [ANNOTATED] if w.corpus in QUOTED else [],
        mentions=MENTIONS,
        pairs=PAIRS,
        clusters=lambda w: study.clusters(language=language(w)),
        columns=[BASELINE, f"{WORK}/{{corpus}}/instances/{main_run('clusters').condition.name}.npz"],
        folds=FOLDS.replace("{split}", study.runs.split),
        baseline_outcomes=outcomes_of("baseline"),
        cluster_outcomes=outcomes_of("clusters"),
        same_head_outcomes=outcomes_of("same_head"),
        shuffled_outcomes=outcomes_of("shuffled_clusters"),
    output:
        changes=corpus_table("changes"),
        examples=corpus_table("examples"),
    params:
        **step(
            "examples",
            corpus=lambda w: w.corpus,
            options=ENGINE["options"],
            seed=SEED,
            credit=lambda w: QUOTED.get(w.corpus, ""),
        ),
    log:
        f"{LOGS}/examples/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


if GRID:
    TARGET_FILES["all"] += [*rules.intervals.output, *rules.cluster_links.output]
    TARGET_FILES["all"] += [joined_table(name, expand(corpus_table(name), corpus=GRID)) for name in ("changes", "examples")]
    TARGET_FILES["extended"] += rules.extended_tables.output
