"""What the default resolver gets wrong, and what that costs."""


rule resolver_errors:
    input:
        key=resolver_corpus,
        responses=expand(rules.responses.output.out, **DEFAULT_RUN, allow_missing=True),
    output:
        kinds=corpus_table("resolver_errors"),
        examples=corpus_table("resolver_error_examples"),
    params:
        **step(
            "resolver_errors",
            corpus=lambda w: w.corpus,
            sentences=lambda w: w.corpus in QUOTED,
            credit=lambda w: QUOTED.get(w.corpus, ""),
            seed=SEED,
            set_aside=documents_set_aside,
        ),
    log:
        f"{LOGS}/resolver_errors/{{corpus}}.log",
    resources:
        mem_mb=700,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


if RANKED and "detected" in RESOLVER["systems"]["ranker"]:
    for name in ("resolver_errors", "resolver_error_examples"):
        TARGET_FILES["resolver"].append(joined_table(name, expand(corpus_table(name), corpus=RANKED)))
