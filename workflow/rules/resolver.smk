"""Complete resolution: split, predict, write responses, score."""

from nouncoref.resolve.catalogue import finds_mentions, system_module, system_uses
from nouncoref.resolve.model_format import FORMAT as MODEL_FORMAT
from nouncoref.resolve.pooling import qualified
from nouncoref.study.code import module_digest
from nouncoref.study.resolvers import BROWN, NEURAL_FOLDS, OWN_FOLDS

WIDE_MENTIONS = f"{WORK}/{{corpus}}/wide/mentions.json"
WIDE_PAIRS = f"{WORK}/{{corpus}}/wide/pairs.npz"
WIDE_FEATURES = f"{WORK}/{{corpus}}/wide/features.npz"
ANY_WORDNET = [WORDNET] if study.wordnet_language == DUTCH_CODE else []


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


RESOLVER, PLAN = SETTINGS["resolver"], study.resolvers
TESTED = f"{WORK}/{{corpus}}/resolver/{{training}}"  # after the corpus's own folds, or other corpora: from-a+b
TRIAL = f"{WORK}/{{pool}}/resolver/{{training}}"  # of one corpus, or of several that are tested together: a+b
SPLIT = f"{TRIAL}/split.npz"
BATCH = f"{TRIAL}/predictions/{{system}}-{{variant}}/batch-{{batch}}"
COUNTS = f"{TESTED}/counts/{{system}}-{{variant}}.json"
TOOL_COUNTS = f"{WORK}/{{corpus}}/resolver/tools/{{name}}.json"
ENCODED = f"{WORK}/{{corpus}}/neural/vectors.npz"
DEFAULT_RUN = {"training": OWN_FOLDS, "system": "ranker", "variant": "clusters"}  # whose errors and rules are counted
BOOSTING = {"rounds": RESOLVER["rounds"], "seed": SEED}


wildcard_constraints:
    training=rf"{OWN_FOLDS}|{NEURAL_FOLDS}|from-[^/]+",
    system=r"\w+",
    pool=r"(?:{0})(?:\+(?:{0}))*".format("|".join(map(re.escape, CORPORA))),


LEXICON_SOURCES = PLAN.lexicon_sources(study.knowledge)


rule lexicon:
    input:
        vectors=expand(f"{WORK}/matrix/source_{{name}}.{{end}}", name=LEXICON_SOURCES["vectors"], end=["npz", "json"]),
        wordnet=[WORDNET] if LEXICON_SOURCES["wordnet"] else [],
        descriptions=[file for name in LEXICON_SOURCES["descriptions"] for file in study.descriptions(name)],
    output:
        out=directory(f"{WORK}/lexicon"),
    params:
        **step("lexicon"),
    log:
        f"{LOGS}/lexicon.log",
    resources:
        mem_mb=1500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


ANY_LEXICON = [rules.lexicon.output.out] if any(LEXICON_SOURCES.values()) else []


rule reparse:
    input:
        corpus=ANNOTATED,
        fetched=study.spelling.inputs,
    output:
        out=f"{WORK}/{{corpus}}/resolver/parsed.conllu",
    params:
        **step(
            "reparse",
            stamp=lambda w: f"{study.spelling.stamp} {study.parser_stamp}",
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


def parsed_corpus(name):
    return (ANNOTATED if name in RESOLVER["keep_layers"] else rules.reparse.output.out).format(corpus=name)


def resolver_corpus(wildcards):
    return parsed_corpus(wildcards.corpus)


def members(wildcards):
    return PLAN.corpora_of(wildcards.pool, wildcards.training)


def corpora_of(wildcards):
    return list(map(parsed_corpus, members(wildcards)))


def pooled_corpora(wildcards):
    return list(map(parsed_corpus, wildcards.pool.split("+")))


POOL = {  # what a saved model learns from
    "pool": lambda w: "+".join(PLAN.conventions(w.pool.split("+"))),
    "set_aside": lambda w: [own for name in w.pool.split("+") for own in study.corpora[name].set_aside],
}


def documents_set_aside(wildcards):
    return list(study.corpora[wildcards.corpus].set_aside)


def batches_of(corpus, training, system, variant):
    """Those that test the corpus. A system that asks for `corpora` learns from the pool."""
    pool = PLAN.tested_with(corpus, training, "corpora" in system_uses(system))
    numbers = range(len(PLAN.batches(corpus, training)))
    return expand(BATCH, pool=pool, training=training, system=system, variant=variant, batch=numbers)


def counts_of(corpus, training):
    return [COUNTS.format(corpus=corpus, training=training, system=s, variant=v) for s, v in PLAN.runs(corpus, training)]


MEMBERS = {"names": members, "conventions": lambda w: PLAN.conventions(members(w))}
SCORING = {"corpus": lambda w: w.corpus, "set_aside": documents_set_aside, "statistics": RESAMPLING}


rule resolver_split:
    input:
        mentions=lambda w: expand(MENTIONS, corpus=members(w)),
        pairs=lambda w: expand(PAIRS, corpus=members(w)),
    output:
        out=SPLIT,
    params:
        **step("resolver_split", parts=lambda w: PLAN.parts_of_split(w.pool, w.training), seed=SEED),
    wildcard_constraints:
        training=f"{OWN_FOLDS}|{NEURAL_FOLDS}",
    log:
        f"{LOGS}/resolver_split/{{pool}}/{{training}}.log",
    resources:
        mem_mb=700,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule transfer_split:
    input:
        corpora=corpora_of,
    output:
        out=SPLIT,
    params:
        **step("transfer_split"),
    wildcard_constraints:
        training="from-[^/]+",
    log:
        f"{LOGS}/transfer_split/{{pool}}/{{training}}.log",
    resources:
        mem_mb=700,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule detect_mentions:
    input:
        corpora=corpora_of,
        split=SPLIT,
        lexicon=ANY_LEXICON,
    output:
        out=f"{TRIAL}/detected.conllu",
    params:
        **step("detect_mentions", **MEMBERS, **BOOSTING),
    log:
        f"{LOGS}/detect_mentions/{{pool}}/{{training}}.log",
    resources:
        mem_mb=2000,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


def detected_mentions(wildcards):
    """The detector learns from the pool, whichever system then links its mentions. Some systems have their own."""
    pool = PLAN.tested_with(wildcards.pool, wildcards.training, pooled=True)
    wanted = "detected" in PLAN.systems(wildcards.training)[wildcards.system] and not finds_mentions(wildcards.system)
    return expand(rules.detect_mentions.output.out, pool=pool, training=wildcards.training) if wanted else []


rule brown_clusters:
    """They stay in work/ and enter no saved model, since a file such as SoNaR's may not be passed on."""
    input:
        fetched=lambda w: study.knowledge[w.name]["files"].inputs,
    output:
        out=f"{WORK}/brown/{{name}}.tsv",
    params:
        **step(
            "brown_clusters",
            encoding=lambda w: study.knowledge[w.name]["encoding"],
            size=study.runs.main_size,
            stamp=lambda w: study.knowledge[w.name]["files"].stamp,
            untracked=lambda w: {"own": study.knowledge[w.name]["files"].paths},
        ),
    log:
        f"{LOGS}/brown_clusters/{{name}}.log",
    resources:
        mem_mb=700,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


CLUSTERS_OF = {"plain": [], "clusters": [study.clusters()], BROWN: expand(rules.brown_clusters.output, name=PLAN.brown)}


rule predict:
    input:
        corpora=corpora_of,
        split=SPLIT,
        detected=detected_mentions,
        clusters=lambda w: CLUSTERS_OF[w.variant],
        wordnet=lambda w: ANY_WORDNET if "wordnet" in system_uses(w.system) else [],
        lexicon=lambda w: ANY_LEXICON if "lexicon" in system_uses(w.system) else [],
        vectors=lambda w: expand(ENCODED, corpus=members(w)) if "vectors" in system_uses(w.system) else [],
    output:
        out=directory(BATCH),
    params:
        **step(
            "predict",
            system=lambda w: w.system,
            arguments=lambda w: PLAN.arguments(w.system, w.training),
            folds=lambda w: PLAN.batches(w.pool, w.training)[int(w.batch)],
            mentions=lambda w: PLAN.systems(w.training)[w.system],
            count_rules=lambda w: all(w[key] == value for key, value in DEFAULT_RUN.items()),
            set_aside=lambda w: [qualified(name, own) for name in members(w) for own in study.corpora[name].set_aside],
            stamp=lambda w: module_digest(system_module(w.system)),
            **MEMBERS,
        ),
    log:
        f"{LOGS}/predict/{{pool}}/{{training}}/{{system}}-{{variant}}-{{batch}}.log",
    resources:
        mem_mb=lambda w: 3000 if "+" in w.pool or w.system == "neural" else 1200,
        runtime=120 if ENGINE["engine"] == "builtin" else 2000,
    conda:
        ENV
    shell:
        RUN


rule responses:
    input:
        corpus=resolver_corpus,
        predictions=lambda w: batches_of(**w),
    output:
        out=directory(f"{TESTED}/responses/{{system}}-{{variant}}"),
    params:
        **step(
            "responses",
            system=lambda w: w.system,
            clusters=lambda w: w.variant != "plain",
            source=lambda w: BROWN if w.variant == BROWN else "",
            within=lambda w: w.corpus,
        ),
    log:
        f"{LOGS}/responses/{{corpus}}/{{training}}/{{system}}-{{variant}}.log",
    resources:
        mem_mb=700,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


rule score_responses:
    input:
        key=resolver_corpus,
        responses=rules.responses.output.out,
    output:
        out=COUNTS,
    params:
        **step("score_responses"),
    log:
        f"{LOGS}/score_responses/{{corpus}}/{{training}}/{{system}}-{{variant}}.log",
    resources:
        mem_mb=700,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


def tool(wildcards):
    return PLAN.tools[wildcards.corpus, wildcards.name]


rule score_other_tool:
    input:
        key=resolver_corpus,
    output:
        out=TOOL_COUNTS,
        warnings=TOOL_COUNTS.replace(".json", "-warnings.tsv"),
    params:
        **step(
            "score_other_tool",
            entry=lambda w: {key: tool(w)[key] for key in ("name", "mentions", "format", "encoding")},
            stamp=lambda w: tool(w)["files"].stamp,
            untracked=lambda w: {"paths": tool(w)["path"]},
        ),
    log:
        f"{LOGS}/score_other_tool/{{corpus}}/{{name}}.log",
    resources:
        mem_mb=700,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


def all_counts(wildcards):
    tools = [TOOL_COUNTS.format(corpus=corpus, name=name) for corpus, name in PLAN.tools if corpus == wildcards.corpus]
    return counts_of(wildcards.corpus, OWN_FOLDS) + tools


rule resolver_scores:
    input:
        counts=all_counts,
    output:
        chains=corpus_table("resolver"),
        contrasts=corpus_table("resolver_contrasts"),
        documents=corpus_table("resolver_documents"),
    params:
        **step("resolver_scores", **SCORING),
    log:
        f"{LOGS}/resolver_scores/{{corpus}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule transfer_scores:
    input:
        counts=lambda w: counts_of(w.corpus, w.training),
        within=lambda w: counts_of(w.corpus, OWN_FOLDS),
    output:
        out=f"{TESTED}/transfer.tsv",
    params:
        **step(
            "transfer_scores",
            cells=lambda w: {"train": w.training.removeprefix("from-"), "test": w.corpus},
            statistics=RESAMPLING,
        ),
    log:
        f"{LOGS}/transfer_scores/{{corpus}}/{{training}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


def batch_makers(wildcards):
    """Each batch of the corpus's own folds, with the cells that name its system."""
    return {
        batch: {"model": system, "clusters": int(variant != "plain")}
        for system, variant in PLAN.runs(wildcards.corpus)
        for batch in batches_of(wildcards.corpus, OWN_FOLDS, system, variant)
    }


rule resolver_pairs:
    input:
        key=resolver_corpus,
        predictions=lambda w: list(batch_makers(w)),
    output:
        out=corpus_table("resolver_pairs"),
    params:
        **step("resolver_pairs", corpus=lambda w: w.corpus, systems=lambda w: list(batch_makers(w).values())),
    log:
        f"{LOGS}/resolver_pairs/{{corpus}}.log",
    resources:
        mem_mb=1000,
        runtime=20,
    conda:
        ENV
    shell:
        RUN


rule resolver_rules:
    input:
        predictions=lambda w: batches_of(w.corpus, **DEFAULT_RUN),
    output:
        out=corpus_table("resolver_rules"),
    params:
        **step("resolver_rules", corpus=lambda w: w.corpus),
    log:
        f"{LOGS}/resolver_rules/{{corpus}}.log",
    resources:
        mem_mb=700,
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
        corpus=pooled_corpora,
        clusters=study.clusters(),
        lexicon=ANY_LEXICON,
    output:
        out=directory(f"{OUT}/models/{{pool}}-v{MODEL_FORMAT}"),
    params:
        **step("train_resolver", **POOL, **BOOSTING),
    log:
        f"{LOGS}/train_resolver/{{pool}}.log",
    resources:
        mem_mb=2500,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


TARGET_FILES["resolver"] += expand(rules.train_resolver.output.out, pool=PLAN.model_pools())
for name in ["resolver", *(f"resolver_{part}" for part in ("pairs", "contrasts", "documents", "window", "filters"))]:
    TARGET_FILES["resolver"].append(joined_table(name, expand(corpus_table(name), corpus=PLAN.scored)))
if RANKED := [corpus for corpus in PLAN.scored if ("ranker", "clusters") in PLAN.runs(corpus)]:
    TARGET_FILES["resolver"].append(joined_table("resolver_rules", expand(corpus_table("resolver_rules"), corpus=RANKED)))
if PLAN.transfers:
    parts = [rules.transfer_scores.output.out.format(corpus=corpus, training=t) for corpus, t in PLAN.transfers]
    TARGET_FILES["resolver"].append(joined_table("transfer", parts))
