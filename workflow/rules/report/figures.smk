"""The figures, in one job per target, as loading matplotlib takes longer than drawing."""

FEW_SIZES = sorted({MAIN_SIZE, *map(study.runs.nearest_size, SETTINGS["extended"]["sizes"])})


def figures_of(target, tables, per_corpus, once=()):
    names = [*(f"{kind}-{corpus}" for kind in per_corpus for corpus in GRID), *once]
    files = {suffix: [f"{FIGURES}/{name}.{suffix}" for name in names] for suffix in ("pdf", "png")}
    TARGET_FILES[target] += of_the_grid(files["pdf"] + files["png"])

    rule:
        name:
            "figures" if target == "all" else f"{target}_figures"
        input:
            tables=[f"{TABLES}/{table}.tsv" for table in [*tables, "coverage"]],
        output:
            pdfs=files["pdf"],
            pngs=files["png"],
        params:
            **step("figures", names=names, few_sizes=FEW_SIZES, sample=SAMPLE, corpora=CORPUS_NAMES),
        log:
            f"{LOGS}/figures/{target}.log",
        resources:
            mem_mb=700,
            runtime=10,
        conda:
            ENV
        shell:
            RUN


figures_of(
    "all",
    tables=[
        *("intervals", "contrasts", "table8_gain_ratios_match1", "table9_gain_ratios_match0"),
        *("same_cluster_rates", "cluster_quality", "cluster_sizes"),
    ],
    per_corpus=[
        *("f1_by_size", "f1_all_conditions", "precision_by_size", "recall_by_size", "gain_ratio_by_size"),
        *("contrasts", "same_cluster_rates"),
    ],
    once=["cluster_quality", "cluster_sizes"],
)
figures_of(
    "extended",
    tables=["intervals", "contrasts", "splits", "learning_curves", "beside_thesis"],
    per_corpus=["gains", "splits", "seed_spread", "learning_curves", "beside_thesis"],
)
