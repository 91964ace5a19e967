"""Complete resolution: mentions of all types, Hoste's resolver, the ranker, and their chains."""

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
