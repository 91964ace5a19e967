"""From the background to noun-by-context matrices."""

from nouncoref.language.codes import DUTCH_CODE


def parts_of_kind(*kinds):
    return "|".join(re.escape(name) for name, part in study.background.items() if part.kind in kinds) or "none"


def parsed(wildcards):
    """A part's parse, or its own files if they are parsed already."""
    part = study.background[wildcards.part]
    if part.kind == "text":
        parse = f"{study.parses_of(wildcards.part)}/{wildcards.part}.conllu.gz"
        return {"inputs": [parse], "files": [parse], "encoding": "utf-8", "stamp": ""}
    return {"inputs": part.files.inputs, "files": part.files.paths, "encoding": part.encoding, "stamp": part.files.stamp}


def matrix_settings(wildcards):
    own, (kind, _) = SETTINGS["matrix"]["relations"], study.origin_and_language(wildcards.contexts)
    return SETTINGS["matrix"] | {"relations": {"topic": ["topic"], "joined": [*own, "topic"]}.get(kind, own)}


IN_A_LANGUAGE = "(?:_[a-z]{2,3})?"  # the end of a name, outside the main one


wildcard_constraints:
    contexts=rf"(?:dependency|topic|joined|background\d+){IN_A_LANGUAGE}",
    in_a_language=IN_A_LANGUAGE,


SENTENCES = f"{WORK}/sentences/{{which}}.json"  # a language's code, or newly_scored


def scored_sentences_in(language):
    """What reads these reruns by their stamp alone, so that mending a label counts nothing again."""
    return ancient(SENTENCES.format(which=language))


def corpora_with_sentences(which):
    return [study.corpora[name] for name in (study.newly_scored if which == "newly_scored" else study.scored_in(which))]


def sentences_stamp(which):
    return " ".join(sorted(corpus.text_stamp for corpus in corpora_with_sentences(which)))


rule scored_sentences:
    input:
        fetched=lambda w: [file for corpus in corpora_with_sentences(w.which) for file in corpus.files.inputs],
    output:
        out=SENTENCES,
    params:
        **step(
            "scored_sentences",
            stamp=lambda w: sentences_stamp(w.which),
            untracked=lambda w: {
                "corpora": [{"paths": list(map(str, c.paths)), "reading": c.reading} for c in corpora_with_sentences(w.which)]
            },
        ),
    wildcard_constraints:
        which="[a-z]{2,3}|newly_scored",
    log:
        f"{LOGS}/scored_sentences/{{which}}.log",
    resources:
        mem_mb=1000,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule count_contexts:
    input:
        parsed=lambda w: parsed(w)["inputs"],
        scored=lambda w: scored_sentences_in(study.background[w.part].language),
    output:
        out=f"{WORK}/counts/{{kind}}/{{part}}.parquet",
        warnings=f"{WORK}/counts/{{kind}}/{{part}}-warnings.tsv",
    params:
        **step(
            "count_contexts",
            kind=lambda w: w.kind,
            encoding=lambda w: parsed(w)["encoding"],
            max_skipped=SETTINGS["contexts"]["max_skipped"],
            language=lambda w: study.background[w.part].language,
            check=lambda w: study.background[w.part].kind == "parsed",  # text was, before it was parsed
            stamp=lambda w: parsed(w)["stamp"] + sentences_stamp(study.background[w.part].language),
            untracked=lambda w: {"files": parsed(w)["files"]},
        ),
    wildcard_constraints:
        kind="dependency|topic",
        part=parts_of_kind("text", "parsed"),
    log:
        f"{LOGS}/count_contexts/{{kind}}/{{part}}.log",
    resources:
        mem_mb=1000,
        runtime=240,
    conda:
        ENV
    shell:
        RUN


rule ready_counts:
    output:
        out=f"{WORK}/counts/dependency/{{part}}.parquet",
    params:
        **step(
            "copy_file",
            stamp=lambda w: study.background[w.part].files.stamp,
            untracked=lambda w: {"original": study.background[w.part].files.paths},
        ),
    wildcard_constraints:
        part=parts_of_kind("counts"),
    log:
        f"{LOGS}/ready_counts/{{part}}.log",
    resources:
        mem_mb=100,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule merge_counts:
    input:
        counts=lambda w: study.counts(w.contexts),
    output:
        out=f"{WORK}/counts/{{contexts}}.parquet",
    params:
        **step("merge_counts"),
    log:
        f"{LOGS}/merge_counts/{{contexts}}.log",
    resources:
        mem_mb=2000,
        runtime=240,
    conda:
        ENV
    shell:
        RUN


PARSED_PARTS = [part for part in study.parts_in(DUTCH_CODE).values() if part.kind == "parsed"]


rule reduce_counts:
    """The published counts, less the sentences of corpora that the published study did not score."""
    input:
        counts=str(PUBLISHED_COUNTS),
        fetched=[file for part in PARSED_PARTS for file in part.files.inputs],
        scored=ancient(SENTENCES.format(which="newly_scored")),
    output:
        out=f"{WORK}/counts/reduced.parquet",
    params:
        **step(
            "reduce_counts",
            stamp=lambda w: sentences_stamp("newly_scored") + "".join(part.files.stamp for part in PARSED_PARTS),
            untracked=lambda w: {
                "parts": [{"paths": list(map(str, part.files.paths)), "encoding": part.encoding} for part in PARSED_PARTS]
            },
        ),
    log:
        f"{LOGS}/reduce_counts.log",
    resources:
        mem_mb=2000,
        runtime=240,
    conda:
        ENV
    shell:
        RUN


rule matrix:
    input:
        counts=lambda w: study.merged_counts(w.contexts),
    output:
        out=f"{WORK}/matrix/{{contexts}}.npz",
        summary=f"{WORK}/matrix/{{contexts}}.tsv",
    params:
        **step("matrix", settings=matrix_settings, language=lambda w: study.origin_and_language(w.contexts)[1]),
    log:
        f"{LOGS}/matrix/{{contexts}}.log",
    resources:
        mem_mb=4000,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


MATRIX = study.matrix()


def vector_model(wildcards):
    return study.vector_model(wildcards.in_a_language[1:] or study.main_language)


rule vector_matrix:
    input:
        matrix=f"{WORK}/matrix/dependency{{in_a_language}}.npz",
    output:
        out=f"{WORK}/matrix/vectors{{in_a_language}}.npz",
    params:
        **step("vector_matrix", stamp=lambda w: study.stamp_of(vector_model(w)), untracked=lambda w: {"model": vector_model(w)}),
    log:
        f"{LOGS}/vector_matrix{{in_a_language}}.log",
    resources:
        mem_mb=1200,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule export_matrix:
    """The matrix in CLUTO's sparse format, with its row and column labels."""
    input:
        matrix=MATRIX,
    output:
        out=f"{OUT}/cluto/nouns.mat",
        row_labels=f"{OUT}/cluto/nouns.mat.rlabel",
        column_labels=f"{OUT}/cluto/nouns.mat.clabel",
    params:
        **step("export_matrix"),
    log:
        f"{LOGS}/export_matrix.log",
    resources:
        mem_mb=2000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


if not any(part.kind == "counts" for part in study.background.values()):

    rule bundle_counts:
        """Remakes the sample's counts from this study's background."""
        input:
            counts=f"{WORK}/counts/dependency.parquet",
        output:
            out=touch(f"{WORK}/counts/bundled"),
        params:
            **step(
                "bundle_counts",
                settings=SETTINGS["matrix"],
                untracked=lambda w: {"out": RESOURCES / "sample/book-counts.parquet"},
            ),
        log:
            f"{LOGS}/bundle_counts.log",
        resources:
            mem_mb=2000,
            runtime=30,
        conda:
            ENV
        shell:
            RUN
