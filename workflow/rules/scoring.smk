"""Scores, gain ratios, predictions and the thesis's tables."""

PREDICTIONS = f"{OUT}/predictions/{{corpus}}.parquet"


def corpus_table(name):
    return f"{WORK}/{{corpus}}/tables/{name}.tsv"


# Each of these tables is the rows of its parts.
TABLE_PARTS = {name: expand(corpus_table(name), corpus=GRID) for name in ("scores", "document_scores", "gain_ratios")}
TABLE_PARTS["data"] = lambda w: expand(corpus_table("data"), corpus=active(CORPORA))
TABLE_PARTS["audit"] = [f"{WORK}/{corpus}/audit/{run.name}.tsv" for corpus in GRID for run in study.runs.audited()]
TABLE_PARTS["background"] = [study.matrix(code).removesuffix("npz") + "tsv" for code in GRID_LANGUAGES]


rule scores:
    input:
        mentions=MENTIONS,
        pairs=PAIRS,
        vocabulary=lambda w: study.clusters(language=language(w)),
        outcomes=lambda w: study.outcomes(w.corpus),
    output:
        scores=corpus_table("scores"),
        document_scores=corpus_table("document_scores"),
        gain_ratios=corpus_table("gain_ratios"),
    params:
        **step("scores", corpus=lambda w: w.corpus, engine=ENGINE["engine"]),
    log:
        f"{LOGS}/scores/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


rule predictions:
    input:
        mentions=MENTIONS,
        pairs=PAIRS,
        folds=FOLDS.replace("{split}", study.runs.split),
        outcomes=lambda w: study.outcomes(w.corpus),
    output:
        out=PREDICTIONS,
    params:
        **step("predictions", sentences=lambda w: w.corpus in QUOTED),
    log:
        f"{LOGS}/predictions/{{corpus}}.log",
    resources:
        mem_mb=1500,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


def corpus_cells(wildcards):
    entry, parser = study.entries[wildcards.corpus], study.parser(wildcards.corpus)
    model = study.models([wildcards.corpus]).get(parser) if study.corpora[wildcards.corpus].needs_parser else None
    return {"labels": labels_of(entry), "use": ", ".join(entry["use"]), "language": language(wildcards), "parser": model}


rule data_table:
    input:
        mentions=MENTIONS,
        pairs=PAIRS,
        summary=rules.pairs.output.summary,
        warnings=rules.annotate.output.warnings,
        clusters=lambda w: cluster_files(language(w)),
    output:
        data=corpus_table("data"),
        same_cluster_counts=corpus_table("same_cluster_counts"),
    params:
        **step("data_table", corpus=lambda w: w.corpus, sizes=SIZES, cells=corpus_cells),
    log:
        f"{LOGS}/data_table/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


def joined_table(name, parts):
    """A rule for tables/<name>.tsv, which holds the rows of `parts`."""

    rule:
        name:
            f"join_{name}"
        input:
            parts=parts,
        output:
            out=f"{TABLES}/{name}.tsv",
        params:
            **step("join_tables", model_labelled=MODEL_LABELLED),
        log:
            f"{LOGS}/join_tables/{name}.log",
        resources:
            mem_mb=500,
            runtime=10,
        conda:
            ENV
        shell:
            RUN

    return f"{TABLES}/{name}.tsv"


rule thesis_tables:
    input:
        scores=f"{TABLES}/scores.tsv",
        gain_ratios=f"{TABLES}/gain_ratios.tsv",
        same_cluster_counts=expand(corpus_table("same_cluster_counts"), corpus=GRID),
    output:
        table5=f"{TABLES}/table5_same_cluster.tsv",
        table6=f"{TABLES}/table6_scores_match1.tsv",
        table7=f"{TABLES}/table7_scores_match0.tsv",
        table8=f"{TABLES}/table8_gain_ratios_match1.tsv",
        table9=f"{TABLES}/table9_gain_ratios_match0.tsv",
    params:
        **step("thesis_tables", grid=[run.name for run in study.runs.grid()]),
    log:
        f"{LOGS}/thesis_tables.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


JOINED = {name: joined_table(name, parts) for name, parts in TABLE_PARTS.items()}
GRID_FILES = [*JOINED.values(), *rules.thesis_tables.output, *rules.cluster_quality.output, *expand(PREDICTIONS, corpus=GRID)]
SCORE_FILES = GRID_FILES if GRID else [JOINED["data"]]
