"""Cross-validation, and its audit by real TiMBL."""

from nouncoref.evaluate.splits import KINDS as SPLIT_KINDS

FOLDS = f"{WORK}/{{corpus}}/folds/{{split}}.npz"
ENGINE = {key: SETTINGS["classifier"][key] for key in ("engine", "options")}


def run_inputs(wildcards):
    run, corpus = study.all_runs[wildcards.run], wildcards.corpus
    added = [f"{WORK}/{corpus}/instances/{run.condition.name}.npz"] if study.features(run.condition) else []
    return {
        "pairs": PAIRS.format(corpus=corpus),
        "columns": [BASELINE.format(corpus=corpus), *added],
        "folds": FOLDS.format(corpus=corpus, split=run.split),
        "checked": [ancient(f"{OUT}/clusters/ready/{name}.tsv") for name in study.ready],  # a bad one stops all
    }


rule folds:
    input:
        mentions=MENTIONS,
        pairs=PAIRS,
    output:
        out=FOLDS,
    params:
        **step(
            "folds",
            split=lambda w: w.split,
            count=lambda w: study.fold_count(w.corpus, w.split),
            seed=lambda w: SEED if SPLIT_KINDS[w.split].seeded else 0,
        ),
    log:
        f"{LOGS}/folds/{{corpus}}/{{split}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule classify:
    input:
        unpack(run_inputs),
    output:
        out=f"{WORK}/{{corpus}}/outcomes/{{run}}/fold-{{fold}}.npz",
    params:
        **step(
            "classify",
            fold=lambda w: w.fold,
            cells=lambda w: study.all_runs[w.run].cells(),
            seed=lambda w: SEED if study.all_runs[w.run].training_percent else 0,
            **ENGINE,
        ),
    log:
        f"{LOGS}/classify/{{corpus}}/{{run}}/fold-{{fold}}.log",
    resources:
        mem_mb=700,
        runtime=30 if ENGINE["engine"] == "builtin" else 600,
    conda:
        ENV
    shell:
        RUN


rule audit:
    input:
        unpack(run_inputs),
    output:
        out=f"{WORK}/{{corpus}}/audit/{{run}}.tsv",
    params:
        **step(
            "audit",
            cells=lambda w: {"corpus": w.corpus, "run": w.run},
            sample=SETTINGS["classifier"]["audit_sample"],
            seed=SEED,
            **ENGINE,
        ),
    log:
        f"{LOGS}/audit/{{corpus}}/{{run}}.log",
    resources:
        mem_mb=2000,
        runtime=60,
    conda:
        ENV
    shell:
        RUN
