"""The planned test, and the questions that it leaves open. docs/knowledge.md describes them."""

from nouncoref.study import planned_test

TESTED_CORPORA = sorted(KNOWLEDGE_CORPORA, key=lambda name: not KNOWLEDGE_CORPORA[name].get("confirmatory"))
RANKINGS = f"{WORK}/{{corpus}}/answer/{{name}}.npz"
VARIANTS = f"{WORK}/{{corpus}}/answer/{{name}}-{{what}}.tsv"
TASK = {"mentions": MENTIONS, "pairs": PAIRS, "baseline": BASELINE}
SOURCE_FILES = {"made": made_for, "fetched": lambda w: knowledge_source(w)["files"].inputs}
SOURCE_SETTINGS = {
    "size": study.runs.main_size,
    "encoding": lambda w: knowledge_source(w)["encoding"],
    "seed": SEED,
    "language": language,
    "stamp": source_stamp,
    "untracked": own_files,
}


rule rank_pairs:
    input:
        **TASK,
        **SOURCE_FILES,
        text=ANNOTATED,
    output:
        out=RANKINGS,
    params:
        **step("rank_pairs", kind=lambda w: knowledge_source(w)["kind"], **SOURCE_SETTINGS),
    log:
        f"{LOGS}/rank_pairs/{{corpus}}/{{name}}.log",
    resources:
        mem_mb=1200,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


rule judge_sources:
    input:
        **TASK,
        text=lambda w: [ANNOTATED.format(corpus=w.corpus)] if w.corpus in QUOTED else [],
        words=RANKINGS.replace("{name}", "none"),
        outcomes=lambda w: tried(RANKINGS, [w.corpus], "answer"),
    output:
        answer=corpus_table("answer"),
        word_pairs=corpus_table("knowledge_pairs"),
        predictions=f"{OUT}/predictions/{{corpus}}-sources.parquet",
    params:
        **step(
            "judge_sources",
            kinds=lambda w: {name: KNOWLEDGE[name]["kind"] for name in sources_of(w.corpus, "answer")},
            genres=lambda w: KNOWLEDGE_CORPORA[w.corpus].get("genres", []),
            cells=lambda w: planned_test.corpus_cells(w.corpus, KNOWLEDGE_CORPORA, study.corpora[w.corpus]),
            set_aside=documents_set_aside,
            credit=lambda w: QUOTED.get(w.corpus, ""),
            seed=SEED,
            **{key: SETTINGS["statistics"][key] for key in ("level", "min_coverage")},
        ),
    log:
        f"{LOGS}/judge_sources/{{corpus}}.log",
    resources:
        mem_mb=1500,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


def size_learners(corpus):
    return KNOWLEDGE_CORPORA[corpus].get("size_learners", ["boosted", "memory"])


rule vary_source:
    input:
        **TASK,
        **SOURCE_FILES,
        clusters=lambda w: study.source_clusters(w.name, w.corpus),
    output:
        by_size=VARIANTS.replace("{what}", "sizes"),
        by_part=VARIANTS.replace("{what}", "parts"),
    params:
        **step(
            "vary_source",
            cells=lambda w: {"corpus": w.corpus, "source": w.name, "kind": knowledge_source(w)["kind"]},
            sizes=SIZES,
            learners=lambda w: size_learners(w.corpus),
            level=SETTINGS["statistics"]["level"],
            **SOURCE_SETTINGS,
            **ENGINE,
        ),
    log:
        f"{LOGS}/vary_source/{{corpus}}/{{name}}.log",
    resources:
        mem_mb=1200,
        runtime=30 if ENGINE["engine"] == "builtin" else 2000,
    conda:
        ENV
    shell:
        RUN


def figure_of(table):
    """A rule that draws tables/<table>.tsv under the same name."""

    rule:
        name:
            f"draw_{table}"
        input:
            table=f"{TABLES}/{table}.tsv",
        output:
            pdf=f"{FIGURES}/{table}.pdf",
            png=f"{FIGURES}/{table}.png",
        params:
            **step("answer_figure", name=table, sample=SAMPLE, corpora=CORPUS_NAMES),
        log:
            f"{LOGS}/answer_figure/{table}.log",
        resources:
            mem_mb=700,
            runtime=10,
        conda:
            ENV
        shell:
            RUN

    return [f"{FIGURES}/{table}.{end}" for end in ("pdf", "png")]


def target_of(corpora):
    """The first that reaches any of them."""
    return "replication" if all(KNOWLEDGE_CORPORA[name].get("replication") for name in corpora) else "all"


def joined_answers(name):
    return joined_table(name, lambda w: expand(corpus_table(name), corpus=active(ANSWERED)))


def joined_variants(what):
    return joined_table(f"knowledge_{what}", lambda w: tried(VARIANTS, active(VARIED), "sizes", what=what))


if ANSWERED := [name for name in TESTED_CORPORA if sources_of(name, "answer")]:
    TARGET_FILES[target_of(ANSWERED)] += [joined_answers("answer"), *figure_of("answer"), joined_answers("knowledge_pairs")]
    for name in ANSWERED:
        TARGET_FILES[target_of([name])] += expand(rules.judge_sources.output.predictions, corpus=name)
if VARIED := [name for name in TESTED_CORPORA if size_learners(name) and sources_of(name, "sizes")]:
    TARGET_FILES[target_of(VARIED)] += [*map(joined_variants, ("sizes", "parts")), *figure_of("knowledge_sizes")]


def answer_table(wildcards):
    return [f"{TABLES}/answer.tsv"] if active(ANSWERED) else []
