"""Complete resolution: mentions of all types, Hoste's resolver, the ranker, and their chains."""

from nouncoref.resolve.model_format import FORMAT as MODEL_FORMAT

WIDE_MENTIONS = f"{WORK}/{{corpus}}/wide/mentions.json"
WIDE_PAIRS = f"{WORK}/{{corpus}}/wide/pairs.npz"
WIDE_FEATURES = f"{WORK}/{{corpus}}/wide/features.npz"
ANY_WORDNET = [WORDNET] if study.lexicon else []


rule wide_pairs:
    input:
        corpus=ANNOTATED,
    output:
        mentions=WIDE_MENTIONS,
        pairs=WIDE_PAIRS,
    params:
        **step("wide_pairs", window=SETTINGS["pairs"]["window"]),
    log:
        f"{LOGS}/wide_pairs/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


rule wide_features:
    input:
        mentions=WIDE_MENTIONS,
        pairs=WIDE_PAIRS,
        clusters=study.clusters(),
        wordnet=ANY_WORDNET,
    output:
        out=WIDE_FEATURES,
    params:
        **step("wide_features"),
    log:
        f"{LOGS}/wide_features/{{corpus}}.log",
    resources:
        mem_mb=1500,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


RESOLVER = SETTINGS["resolver"]
DETECTION = f"{WORK}/{{corpus}}/resolver/detection.json"
RESOLVED = f"{WORK}/{{corpus}}/resolver/{{model}}-{{variant}}/batch-{{batch}}.json"
DOCUMENT_SPLIT = "group" if SETTINGS["folds"]["split"] == "group" else "document"
BOOSTING = {"rounds": RESOLVER["rounds"], "seed": SEED}


rule reparse:
    input:
        corpus=ANNOTATED,
        fetched=study.spelling.inputs,
    output:
        out=f"{WORK}/{{corpus}}/resolver/parsed.conllu",
    params:
        **step(
            "reparse",
            stamp=f"{study.spelling.stamp} {study.model}",
            untracked=lambda w: {"spelling": study.spelling.paths, "model": SETTINGS["parser"]},
        ),
    log:
        f"{LOGS}/reparse/{{corpus}}.log",
    resources:
        mem_mb=1500,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


def resolver_corpus(wildcards):
    return ANNOTATED if wildcards.corpus in RESOLVER["keep_layers"] else rules.reparse.output.out


rule detect_mentions:
    input:
        corpus=resolver_corpus,
        pairs=PAIRS,
        folds=FOLDS.replace("{split}", DOCUMENT_SPLIT),
    output:
        out=DETECTION,
    params:
        **step("detect_mentions", **BOOSTING),
    log:
        f"{LOGS}/detect_mentions/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


def batches_of_folds(corpus):
    count = study.fold_count(corpus, DOCUMENT_SPLIT)
    return [list(range(first, count, RESOLVER["batches"])) for first in range(min(count, RESOLVER["batches"]))]


HELD_OUT_INPUTS = {
    "corpus": resolver_corpus,
    "detection": DETECTION,
    "clusters": lambda w: [study.clusters()] if w.variant == "clusters" else [],
}
HELD_OUT_SETTINGS = {
    "folds": lambda w: batches_of_folds(w.corpus)[int(w.batch)],
    "mentions": lambda w: RESOLVER["systems"][w.model],
}


rule classify_wide_pairs:
    input:
        **HELD_OUT_INPUTS,
        wordnet=ANY_WORDNET,
    output:
        out=RESOLVED,
    params:
        **step(
            "classify_wide_pairs",
            model=lambda w: w.model,
            window=SETTINGS["pairs"]["window"],
            seed=SEED,
            **{key: RESOLVER[key] for key in ("filters", "training_pairs", "distant_positives")},
            **HELD_OUT_SETTINGS,
            **ENGINE,
        ),
    wildcard_constraints:
        model="all|ppc",
    log:
        f"{LOGS}/classify_wide_pairs/{{corpus}}/{{model}}-{{variant}}-{{batch}}.log",
    resources:
        mem_mb=1000,
        runtime=120 if ENGINE["engine"] == "builtin" else 2000,
    conda:
        ENV
    shell:
        RUN


rule rank_antecedents:
    input:
        **HELD_OUT_INPUTS,
    output:
        out=RESOLVED,
    params:
        **step("rank_antecedents", **HELD_OUT_SETTINGS, **BOOSTING),
    wildcard_constraints:
        model="ranker",
    log:
        f"{LOGS}/rank_antecedents/{{corpus}}/{{model}}-{{variant}}-{{batch}}.log",
    resources:
        mem_mb=1000,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


rule resolver_scores:
    input:
        results=lambda w: expand(
            RESOLVED,
            corpus=w.corpus,
            model=[model for model, mentions in RESOLVER["systems"].items() if mentions],
            variant=["plain", "clusters"],
            batch=range(len(batches_of_folds(w.corpus))),
        ),
    output:
        chains=corpus_table("resolver"),
        pairs=corpus_table("resolver_pairs"),
        contrasts=corpus_table("resolver_contrasts"),
    params:
        **step(
            "resolver_scores",
            corpus=lambda w: w.corpus,
            statistics=RESAMPLING,
        ),
    log:
        f"{LOGS}/resolver_scores/{{corpus}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule resolver_coverage:
    input:
        corpus=resolver_corpus,
    output:
        by_type=corpus_table("resolver_window"),
        by_filter=corpus_table("resolver_filters"),
    params:
        **step(
            "resolver_coverage", name=lambda w: w.corpus, window=SETTINGS["pairs"]["window"], filters=RESOLVER["filters"]
        ),
    log:
        f"{LOGS}/resolver_coverage/{{corpus}}.log",
    resources:
        mem_mb=700,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule train_resolver:
    input:
        corpus=resolver_corpus,
        clusters=study.clusters(),
    output:
        out=directory(f"{OUT}/models/{{corpus}}-v{MODEL_FORMAT}"),
    params:
        **step("train_resolver", **BOOSTING),
    log:
        f"{LOGS}/train_resolver/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


TARGET_FILES["resolver"] += expand(rules.train_resolver.output.out, corpus=CORPORA)
for name in ("resolver", "resolver_pairs", "resolver_contrasts", "resolver_window", "resolver_filters"):
    TARGET_FILES["resolver"].append(joined_table(name, expand(corpus_table(name), corpus=CORPORA)))
