"""Public files, the corpora that our labels make of them, and the parses of plain text. Studies share these."""

from nouncoref.corpus.labelled.catalogue import CORPORA as LABELLED, SECOND_LABELLINGS
from nouncoref.study.gold import LABELLED_CORPUS, labels_stamp
from nouncoref.study.inputs import sources

# Nearly all public files are on one host. Set here, since --resources and other profiles replace a profile's limits.
if "downloads" not in workflow.global_resources:
    workflow.register_resource("downloads", 4)


def source(wildcards):
    return sources()[f"{SHARED}/sources/{wildcards.path}"]


rule fetch:
    output:
        out=f"{SHARED}/sources/{{path}}",
    params:
        **step(
            "fetch",
            sha256=lambda w: source(w)["sha256"],
            untracked=lambda w: {
                "url": source(w)["url"],
                "mirrored": SETTINGS["mirror"] and Path(SETTINGS["mirror"], w.path).expanduser(),
            },
            track_code=False,  # the checksum says what the file holds
        ),
    log:
        f"{SHARED}/logs/fetch/{{path}}.log",
    resources:
        downloads=0 if SETTINGS["mirror"] else 1,
        mem_mb=200,
        runtime=10,
    localrule: True  # a cluster's nodes often have no network
    conda:
        ENV
    shell:
        RUN


rule labelled_corpus:
    input:
        texts=lambda w: LABELLED[w.name].select_texts(sources()),
    output:
        out=LABELLED_CORPUS,
    params:
        **step("labelled_corpus", name=lambda w: w.name, stamp=lambda w: labels_stamp(w.name)),
    wildcard_constraints:
        name="|".join(LABELLED),
    log:
        f"{SHARED}/logs/labelled_corpus/{{name}}.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


rule label_agreement:
    input:
        texts=[text for labelling in SECOND_LABELLINGS.values() for text in labelling.select_texts(sources())],
    output:
        out=f"{TABLES}/agreement.tsv",
    params:
        **step("label_agreement", statistics=RESAMPLING, stamp=lambda w: content_stamp(RESOURCES / "labels")),
    log:
        f"{LOGS}/label_agreement.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


if any(entry.get("source") in LABELLED and entry["name"] in study.scored for entry in SETTINGS["corpora"]):
    TARGET_FILES["all"] += rules.label_agreement.output


def text_to_parse(wildcards):
    part = study.background[wildcards.part]
    return {"files": part.files, "spelling": study.spelling_in(part.language), "model": study.parser(part)}


rule parse:
    input:
        fetched=lambda w: text_to_parse(w)["files"].inputs + text_to_parse(w)["spelling"].inputs,
    output:
        out=f"{SHARED}/parses/{{parser}}/{{part}}.conllu.gz",
        warnings=f"{SHARED}/parses/{{parser}}/{{part}}-warnings.tsv",
    params:
        **step(
            "parse",
            encoding=lambda w: study.background[w.part].encoding,
            language=lambda w: study.background[w.part].language,
            stamp=lambda w: (own := text_to_parse(w))["files"].stamp + own["spelling"].stamp + study.stamp_of(own["model"]),
            untracked=lambda w: {
                "texts": text_to_parse(w)["files"].paths,
                "spelling": text_to_parse(w)["spelling"].paths,
                "model": text_to_parse(w)["model"],  # its name and version are in the output's path
            },
        ),
    log:
        f"{SHARED}/parses/{{parser}}/logs/{{part}}.log",
    resources:
        mem_mb=1200,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


rule index_wordnet:
    output:
        out=WORDNET,
    params:
        **step(
            "index_wordnet",
            language=study.wordnet_language,
            stamp=f"{SETTINGS['wordnet']} {study.lexicon_files.stamp}",
            untracked=lambda w: {"lexicon": study.lexicon},
        ),
    log:
        f"{LOGS}/index_wordnet.log",
    resources:
        mem_mb=2000,
        runtime=30,
    localrule: True
    conda:
        ENV
    shell:
        RUN
