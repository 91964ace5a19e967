"""Corpus by source of knowledge by learner. docs/knowledge.md describes it."""

from nouncoref.clusters.sources.kinds import KINDS as SOURCE_KINDS
from nouncoref.study.code import module_digest
from nouncoref.study.planned_test import sources_for

KNOWLEDGE = study.knowledge
DESCRIPTIONS = f"{WORK}/descriptions/{{name}}/{{part}}.tsv"
TRIED = f"{WORK}/{{corpus}}/knowledge/{{name}}-{{what}}.tsv"
VECTORS = 20_000  # the default of a source's `vocabulary`


def knowledge_source(wildcards):
    return KNOWLEDGE[wildcards.name]


rule read_vectors:
    input:
        fetched=lambda w: knowledge_source(w)["files"].inputs,
    output:
        matrix=f"{WORK}/matrix/source_{{name}}.npz",
        words=f"{WORK}/matrix/source_{{name}}.json",
    params:
        **step(
            "read_vectors",
            encoding=lambda w: knowledge_source(w)["encoding"],
            vocabulary=lambda w: knowledge_source(w).get("vocabulary", VECTORS),
            stamp=lambda w: knowledge_source(w)["files"].stamp if knowledge_source(w)["files"].paths else study.parser_stamp,
            untracked=lambda w: {"file": knowledge_source(w)["files"].paths, "model": SETTINGS["parser"]},
        ),
    log:
        f"{LOGS}/read_vectors/{{name}}.log",
    resources:
        mem_mb=2000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


def text_part(wildcards):
    return knowledge_source(wildcards)["parts"][wildcards.part][0]


rule describe_names:
    input:
        fetched=lambda w: text_part(w).files.inputs,
        scored=SCORED,
    output:
        out=DESCRIPTIONS,
        warnings=DESCRIPTIONS.replace(".tsv", "-warnings.tsv"),
    params:
        **step(
            "describe_names",
            encoding=lambda w: text_part(w).encoding,
            lines=lambda w: knowledge_source(w)["parts"][w.part][1],
            stamp=lambda w: text_part(w).files.stamp + study.parser_stamp + sentences_stamp(),
            untracked=lambda w: {"files": text_part(w).files.paths, "model": SETTINGS["parser"]},
        ),
    log:
        f"{LOGS}/describe_names/{{name}}/{{part}}.log",
    resources:
        mem_mb=1500,
        runtime=240,
    conda:
        ENV
    shell:
        RUN


def made_for(wildcards):
    """The files of the workflow from which a source loads."""
    name, needs = wildcards.name, knowledge_source(wildcards)["needs"]
    if needs == "vectors":
        return [*expand(rules.read_vectors.output, name=name), study.clusters(origin=f"source_{name}")]
    if needs == "cluster_file":
        return [OWN_CLUSTERS.format(name=name)]
    if needs == "descriptions":
        return study.descriptions(name)
    return {"clusters": [study.clusters()], "wordnet": [WORDNET]}.get(needs, [])


def source_cells(wildcards):
    kind = knowledge_source(wildcards)["kind"]
    size = study.runs.main_size if kind != "none" and SOURCE_KINDS[kind].sized else None
    return {"corpus": wildcards.corpus, "source": wildcards.name, "kind": kind, "size": size}


def own_files(wildcards):
    own = knowledge_source(wildcards)
    return {"own": own["files"].paths if own["needs"] == "file" else []}


def source_stamp(wildcards):
    own = knowledge_source(wildcards)
    return own["kind"] != "none" and own["files"].stamp + module_digest(SOURCE_KINDS[own["kind"]].module)


rule try_source:
    input:
        text=ANNOTATED,
        mentions=MENTIONS,
        pairs=PAIRS,
        baseline=BASELINE,
        splits=lambda w: expand(FOLDS, corpus=w.corpus, split=study.knowledge_splits(w.corpus)),
        made=made_for,
        fetched=lambda w: knowledge_source(w)["files"].inputs,
        wordnet=ANY_WORDNET,
    output:
        counts=TRIED.replace("{what}", "counts"),
        reach=TRIED.replace("{what}", "reach"),
    params:
        **step(
            "try_source",
            cells=source_cells,
            encoding=lambda w: knowledge_source(w)["encoding"],
            planned_split=lambda w: study.knowledge_splits(w.corpus)[0],
            shuffles=lambda w: SETTINGS["statistics"]["shuffles"] if knowledge_source(w)["planned"] else 1,
            seed=SEED,
            stamp=source_stamp,
            untracked=own_files,
            **ENGINE,
        ),
    log:
        f"{LOGS}/try_source/{{corpus}}/{{name}}.log",
    resources:
        mem_mb=1200,
        runtime=60 if ENGINE["engine"] == "builtin" else 2000,
    conda:
        ENV
    shell:
        RUN


# A corpus of one document can be divided only by its pairs.
KNOWLEDGE_CORPORA = {
    entry["name"]: entry for entry in SETTINGS["corpora"] if "knowledge" in entry["use"] and study.knowledge_splits(entry["name"])
}
CROSSED_CORPORA = [name for name, entry in KNOWLEDGE_CORPORA.items() if not entry.get("confirmatory")]
CROSSED = sources_for("table", KNOWLEDGE)  # `none` is the first


rule knowledge_tables:
    input:
        counts=expand(TRIED, corpus=CROSSED_CORPORA, name=CROSSED, what="counts"),
        reach=expand(TRIED, corpus=CROSSED_CORPORA, name=CROSSED, what="reach"),
    output:
        table=f"{TABLES}/knowledge.tsv",
        links=f"{TABLES}/knowledge_links.tsv",
        documents=f"{TABLES}/knowledge_documents.tsv",
    params:
        **step(
            "knowledge_tables",
            planned=[name for name in CROSSED if KNOWLEDGE[name]["planned"]],
            planned_splits={corpus: study.knowledge_splits(corpus)[0] for corpus in CROSSED_CORPORA},
            resampling=RESAMPLING,
        ),
    log:
        f"{LOGS}/knowledge_tables.log",
    resources:
        mem_mb=700,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


rule knowledge_figures:
    input:
        table=rules.knowledge_tables.output.table,
        links=rules.knowledge_tables.output.links,
    output:
        pdfs=expand(f"{FIGURES}/{{name}}.pdf", name=["knowledge", "knowledge_links"]),
        pngs=expand(f"{FIGURES}/{{name}}.png", name=["knowledge", "knowledge_links"]),
    params:
        **step("knowledge_figures", sample=SAMPLE, corpora=CORPUS_NAMES),
    log:
        f"{LOGS}/knowledge_figures.log",
    resources:
        mem_mb=700,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


if CROSSED[1:] and CROSSED_CORPORA:
    TARGET_FILES["all"] += [*rules.knowledge_tables.output, *rules.knowledge_figures.output]
