"""The planned test, and the questions that it leaves open. docs/knowledge.md describes them."""

from nouncoref.study import planned_test

ANSWERED = sources_for("answer", KNOWLEDGE)
TESTED_CORPORA = sorted(KNOWLEDGE_CORPORA, key=CROSSED_CORPORA.__contains__)  # the confirmatory ones first
RANKINGS = f"{WORK}/{{corpus}}/answer/{{name}}.npz"
VARIANTS = f"{WORK}/{{corpus}}/answer/{{name}}-{{what}}.tsv"
TASK = {"mentions": MENTIONS, "pairs": PAIRS, "baseline": BASELINE}
SOURCE_FILES = {"made": made_for, "fetched": lambda w: knowledge_source(w)["files"].inputs}
SOURCE_SETTINGS = {
    "size": study.runs.main_size,
    "encoding": lambda w: knowledge_source(w)["encoding"],
    "seed": SEED,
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
        outcomes=[RANKINGS.replace("{name}", name) for name in ANSWERED],
    output:
        answer=corpus_table("answer"),
        word_pairs=corpus_table("knowledge_pairs"),
        predictions=f"{OUT}/predictions/{{corpus}}-sources.parquet",
    params:
        **step(
            "judge_sources",
            kinds={name: KNOWLEDGE[name]["kind"] for name in ANSWERED},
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
        clusters=lambda w: study.source_clusters(w.name),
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


ANSWER_TABLE = []
if ANSWERED and TESTED_CORPORA:
    ANSWER_TABLE.append(joined_table("answer", expand(corpus_table("answer"), corpus=TESTED_CORPORA)))
    TARGET_FILES["all"] += [
        *ANSWER_TABLE,
        *figure_of("answer"),
        joined_table("knowledge_pairs", expand(corpus_table("knowledge_pairs"), corpus=TESTED_CORPORA)),
        *expand(rules.judge_sources.output.predictions, corpus=TESTED_CORPORA),
    ]
VARIED = {"corpus": list(filter(size_learners, TESTED_CORPORA)), "name": sources_for("sizes", KNOWLEDGE)}
if all(VARIED.values()):
    TARGET_FILES["all"] += [
        *(joined_table(f"knowledge_{what}", expand(VARIANTS, **VARIED, what=what)) for what in ("sizes", "parts")),
        *figure_of("knowledge_sizes"),
    ]
