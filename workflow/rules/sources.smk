"""Public files, and the parses of plain text. Both are shared between studies."""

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


rule parse:
    input:
        fetched=lambda w: study.background[w.part].files.inputs + study.spelling.inputs,
    output:
        out=f"{study.parses}/{{part}}.conllu.gz",
        warnings=f"{study.parses}/{{part}}-warnings.tsv",
    params:
        **step(
            "parse",
            encoding=lambda w: study.background[w.part].encoding,
            stamp=lambda w: study.background[w.part].files.stamp + study.spelling.stamp + study.parser_stamp,
            untracked=lambda w: {
                "texts": study.background[w.part].files.paths,
                "spelling": study.spelling.paths,
                "model": SETTINGS["parser"],  # its name and version are in the output's path
            },
        ),
    log:
        f"{study.parses}/logs/{{part}}.log",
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
