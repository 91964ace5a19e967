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


def vector_source(wildcards):
    name, parser = study.vectors[wildcards.name]
    return KNOWLEDGE[name] | {"parser": parser}


rule read_vectors:
    input:
        fetched=lambda w: vector_source(w)["files"].inputs,
    output:
        matrix=f"{WORK}/matrix/source_{{name}}.npz",
        words=f"{WORK}/matrix/source_{{name}}.json",
    params:
        **step(
            "read_vectors",
            encoding=lambda w: vector_source(w)["encoding"],
            vocabulary=lambda w: vector_source(w).get("vocabulary", VECTORS),
            stamp=lambda w: own["files"].stamp if (own := vector_source(w))["files"].paths else study.stamp_of(own["parser"]),
            untracked=lambda w: {"file": vector_source(w)["files"].paths, "model": vector_source(w)["parser"]},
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
        scored=lambda w: scored_sentences_in(text_part(w).language),
    output:
        out=DESCRIPTIONS,
        warnings=DESCRIPTIONS.replace(".tsv", "-warnings.tsv"),
    params:
        **step(
            "describe_names",
            encoding=lambda w: text_part(w).encoding,
            lines=lambda w: knowledge_source(w)["parts"][w.part][1],
            language=lambda w: text_part(w).language,
            stamp=lambda w: (own := text_part(w)).files.stamp + study.stamp_of(study.parser(own)) + sentences_stamp(own.language),
            untracked=lambda w: {"files": text_part(w).files.paths, "model": study.parser(text_part(w))},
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
        name = study.vectors_of(name, wildcards.corpus)
        return [*expand(rules.read_vectors.output, name=name), study.clusters(origin=f"source_{name}")]
    if needs == "cluster_file":
        return [OWN_CLUSTERS.format(name=name)]
    if needs == "descriptions":
        return study.descriptions(name)
    return {"clusters": [study.clusters(language=language(wildcards))], "wordnet": [WORDNET]}.get(needs, [])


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
        wordnet=lambda w: [WORDNET] if study.wordnet_language == language(w) else [],
    output:
        counts=TRIED.replace("{what}", "counts"),
        reach=TRIED.replace("{what}", "reach"),
    params:
        **step(
            "try_source",
            cells=source_cells,
            language=language,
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


def sources_of(corpus, use):
    return [name for name in sources_for(use, KNOWLEDGE) if name in study.sources_of(corpus)]


def tried(files, corpora, use, **wildcards):
    """Of each corpus with each source that has that use and speaks its language."""
    return [files.format(corpus=c, name=name, **wildcards) for c in corpora for name in sources_of(c, use)]


# The first source is `none`.
CROSSED_CORPORA = [
    name
    for name, entry in KNOWLEDGE_CORPORA.items()
    if not entry.get("confirmatory") and not entry.get("replication") and sources_of(name, "table")[1:]
]


rule knowledge_tables:
    input:
        counts=tried(TRIED, CROSSED_CORPORA, "table", what="counts"),
        reach=tried(TRIED, CROSSED_CORPORA, "table", what="reach"),
    output:
        table=f"{TABLES}/knowledge.tsv",
        links=f"{TABLES}/knowledge_links.tsv",
        documents=f"{TABLES}/knowledge_documents.tsv",
    params:
        **step(
            "knowledge_tables",
            planned=[name for name in sources_for("table", KNOWLEDGE) if KNOWLEDGE[name]["planned"]],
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


if CROSSED_CORPORA:
    TARGET_FILES["all"] += [*rules.knowledge_tables.output, *rules.knowledge_figures.output]
