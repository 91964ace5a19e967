"""The resolver with a pretrained encoder, and whether clusters add anything beside it. See docs/resolver.md."""

from nouncoref.study.code import versions

NEURAL = SETTINGS["neural"]
ENCODER = {key: NEURAL[key] for key in ("encoder", "layer")}
NEURAL_FOLD = f"{WORK}/neural/{{pool}}/{{variant}}-fold-{{fold}}"
NEURAL_WORK = f"{WORK}/{{corpus}}/neural"


def encoder_stamp(wildcards):
    """A folder counts with its files. A model on the hub is taken to stay the same."""
    folder = Path(NEURAL["encoder"])
    files = sorted(file for file in folder.iterdir() if file.is_file()) if folder.is_dir() else []
    return versions("torch", "transformers") + repr([(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files])


rule encode:
    input:
        corpus=resolver_corpus,
    output:
        out=f"{NEURAL_WORK}/vectors.npz",
    params:
        **step("encode", stamp=encoder_stamp, **ENCODER),
    log:
        f"{LOGS}/encode/{{corpus}}.log",
    resources:
        mem_mb=3000,
        runtime=240,
    shell:
        RUN


def pooled_vectors(wildcards):
    return expand(rules.encode.output.out, corpus=wildcards.pool.split("+"))


def neural_folds(pool):
    return min(NEURAL["folds"], *(study.corpora[name].documents for name in pool.split("+")))


rule predict_neural:
    input:
        corpora=pooled_corpora,
        vectors=pooled_vectors,
        clusters=lambda w: [study.clusters()] if w.variant == "clusters" else [],
        lexicon=ANY_LEXICON,
    output:
        out=directory(NEURAL_FOLD),
    params:
        **step("predict_neural", folds=lambda w: neural_folds(w.pool), fold=lambda w: int(w.fold), **BOOSTING),
    log:
        f"{LOGS}/predict_neural/{{pool}}/{{variant}}-{{fold}}.log",
    resources:
        mem_mb=2500,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


def neural_predictions(wildcards):
    pool = PLAN.pool_of(wildcards.corpus)
    return expand(NEURAL_FOLD, pool=pool, variant=wildcards.variant, fold=range(neural_folds(pool)))


rule neural_responses:
    input:
        corpus=resolver_corpus,
        predictions=neural_predictions,
    output:
        out=directory(f"{NEURAL_WORK}/responses/{{variant}}"),
    params:
        **step(
            "neural_responses",
            number=lambda w: PLAN.pool_of(w.corpus).split("+").index(w.corpus),
            clusters=lambda w: w.variant == "clusters",
        ),
    log:
        f"{LOGS}/neural_responses/{{corpus}}/{{variant}}.log",
    resources:
        mem_mb=700,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


use rule score_responses as score_neural_responses with:
    input:
        key=resolver_corpus,
        responses=rules.neural_responses.output.out,
    output:
        out=f"{NEURAL_WORK}/counts/{{variant}}.json",
    log:
        f"{LOGS}/score_neural_responses/{{corpus}}/{{variant}}.log",


rule neural_scores:
    input:
        counts=expand(rules.score_neural_responses.output.out, variant=["plain", "clusters"], allow_missing=True),
    output:
        chains=corpus_table("neural"),
        contrasts=corpus_table("neural_contrasts"),
    params:
        **step("neural_scores", corpus=lambda w: w.corpus, statistics=RESAMPLING),
    log:
        f"{LOGS}/neural_scores/{{corpus}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule train_neural:
    input:
        model=rules.train_resolver.output.out,
        corpora=pooled_corpora,
        vectors=pooled_vectors,
    output:
        out=directory(f"{OUT}/models/neural/{{pool}}-v{MODEL_FORMAT}"),
    params:
        **step("train_neural", pool=pooled_conventions, **ENCODER, **BOOSTING),
    log:
        f"{LOGS}/train_neural/{{pool}}.log",
    resources:
        mem_mb=2500,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


TARGET_FILES["neural"] += expand(rules.train_neural.output.out, pool=dict.fromkeys(map(PLAN.pool_of, CORPORA)))
for name in ("neural", "neural_contrasts"):
    TARGET_FILES["neural"].append(joined_table(name, expand(corpus_table(name), corpus=CORPORA)))
