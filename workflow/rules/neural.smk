"""The system `neural` in folds of its own, and whether clusters add anything beside its encoder. See docs/resolver.md."""

from nouncoref.study.code import versions

NEURAL = SETTINGS["neural"]
ENCODER = {key: NEURAL[key] for key in ("encoder", "layer")}


def encoder_stamp(wildcards):
    """A folder counts with its files, and a model on the hub with the commit that was fetched."""
    folder = Path(NEURAL["encoder"])
    files = sorted(file for file in folder.iterdir() if file.is_file()) if folder.is_dir() else []
    return versions("torch", "transformers") + repr([(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files])


rule fetch_encoder:
    output:
        out=f"{WORK}/encoder_commit.json",
    params:
        **step("fetch_encoder", encoder=NEURAL["encoder"], revision=NEURAL["revision"] or "", track_code=False),
    log:
        f"{LOGS}/fetch_encoder.log",
    resources:
        mem_mb=2000,
        runtime=60,
    localrule: True  # a cluster's nodes often have no network
    shell:
        RUN


rule encode:
    input:
        corpus=resolver_corpus,
        commit=rules.fetch_encoder.output.out,
    output:
        out=ENCODED,
    params:
        **step("encode", stamp=encoder_stamp, **ENCODER),
    log:
        f"{LOGS}/encode/{{corpus}}.log",
    resources:
        mem_mb=3000,
        runtime=240,
    shell:
        RUN


use rule resolver_scores as neural_scores with:
    input:
        counts=lambda w: counts_of(w.corpus, NEURAL_FOLDS),
    output:
        chains=corpus_table("neural"),
        contrasts=corpus_table("neural_contrasts"),
        documents=corpus_table("neural_documents"),
    params:
        **step("resolver_scores", planned="neural_clusters", **SCORING),
    log:
        f"{LOGS}/neural_scores/{{corpus}}.log",


rule train_neural:
    input:
        model=rules.train_resolver.output.out,
        corpora=pooled_corpora,
        vectors=lambda w: expand(ENCODED, corpus=w.pool.split("+")),
        commit=rules.fetch_encoder.output.out,
    output:
        out=directory(f"{OUT}/models/neural/{{pool}}-v{MODEL_FORMAT}"),
    params:
        **step("train_neural", **POOL, **ENCODER, **BOOSTING),
    log:
        f"{LOGS}/train_neural/{{pool}}.log",
    resources:
        mem_mb=3000,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


if ENCODED_CORPORA := [corpus for corpus in PLAN.scored if PLAN.runs(corpus, NEURAL_FOLDS)]:
    TARGET_FILES["neural"] += expand(rules.train_neural.output.out, pool=dict.fromkeys(map(PLAN.pool_of, ENCODED_CORPORA)))
    for name in ("neural", "neural_contrasts"):
        TARGET_FILES["neural"].append(joined_table(name, expand(corpus_table(name), corpus=ENCODED_CORPORA)))
