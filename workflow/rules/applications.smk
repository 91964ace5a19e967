"""Does coreference help an application? Facts, answers and the relation finder; see docs/relations.md."""

from functools import cache

from nouncoref.study.applications import NO_PARSER

TEXTS = study.applications
APPLIED = f"{WORK}/applications/{{kind}}"
APPLICATION_LOGS = f"{LOGS}/applications"


def text_files(kind):
    try:
        return TEXTS[kind].files
    except InputError as error:
        sys.exit(f"Error: {error}")


def resolving_stamp(wildcards):
    stored = TEXTS[wildcards.kind].parse
    parse = stored.stamp if stored.paths else study.parser_stamp
    return " ".join([text_files(wildcards.kind).stamp, parse, content_stamp(PACKAGE / "resolve/shipped")])


rule resolve_entries:
    input:
        fetched=lambda w: text_files(w.kind).inputs,
    output:
        resolved=f"{APPLIED}/resolved.conllu",
        tags=f"{APPLIED}/tags.tsv",
        warnings=f"{APPLIED}/warnings.tsv",
    params:
        **step(
            "resolve_entries",
            kind=lambda w: w.kind,
            reading=lambda w: TEXTS[w.kind].reading,
            stamp=resolving_stamp,
            untracked=lambda w: {
                "files": text_files(w.kind).paths,
                "parse": TEXTS[w.kind].parse.paths,
                "parser": SETTINGS["parser"],
            },
        ),
    log:
        f"{APPLICATION_LOGS}/resolve_entries/{{kind}}.log",
    resources:
        mem_mb=2000,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


rule find_relations:
    input:
        resolved=rules.resolve_entries.output.resolved,
        tags=rules.resolve_entries.output.tags,
    output:
        out=f"{APPLIED}/relations.tsv",
    params:
        **step(
            "find_relations",
            corpus=lambda w: TEXTS[w.kind].name,
            note=lambda w: TEXTS[w.kind].note,
            folds=SETTINGS["applications"]["folds"],
            resampling=RESAMPLING,
        ),
    log:
        f"{APPLICATION_LOGS}/find_relations/{{kind}}.log",
    resources:
        mem_mb=2000,
        runtime=60,
    conda:
        ENV
    shell:
        RUN


rule score_facts:
    input:
        resolved=rules.resolve_entries.output.resolved.format(kind="biographies"),
        fetched=lambda w: text_files("biographies").inputs,
    output:
        facts=f"{TABLES}/facts.tsv",
        questions=f"{TABLES}/questions.tsv",
        differences=f"{TABLES}/fact_differences.tsv",
        gains=f"{TABLES}/fact_gains.tsv",
    params:
        **step(
            "score_facts",
            corpus=lambda w: TEXTS["biographies"].name,
            note=lambda w: TEXTS["biographies"].note,
            resampling=RESAMPLING,
            stamp=lambda w: text_files("biographies").stamp + content_stamp(PACKAGE / "dutch/fact_patterns.yaml"),
            untracked=lambda w: {"biographies": text_files("biographies").paths},
        ),
    log:
        f"{APPLICATION_LOGS}/score_facts.log",
    resources:
        mem_mb=1000,
        runtime=30,
    conda:
        ENV
    shell:
        RUN


APPLICATION_TABLES = [joined_table("relations", expand(rules.find_relations.output.out, kind=TEXTS))]
APPLICATION_TABLES += rules.score_facts.output if "biographies" in TEXTS else []


rule beside_talk:
    input:
        tables=APPLICATION_TABLES,
    output:
        scores=f"{TABLES}/applications.tsv",
        counts=[f"{TABLES}/fact_counts.tsv"] if "biographies" in TEXTS else [],
    params:
        **step(
            "beside_talk",
            stamp=lambda w: content_stamp(RESOURCES / "papers/hoste.tsv"),
            untracked=lambda w: {"hoste": RESOURCES / "papers/hoste.tsv"},
        ),
    log:
        f"{APPLICATION_LOGS}/beside_talk.log",
    resources:
        mem_mb=200,
        runtime=10,
    localrule: True
    conda:
        ENV
    shell:
        RUN


TARGET_FILES["applications"] += [*APPLICATION_TABLES, *rules.beside_talk.output] if TEXTS else []


@cache
def check_applications():
    if study.lacks_parser_for_facts:
        logger.warning(NO_PARSER)
    if not TEXTS:
        sys.exit("Error: `applications` has no texts; set applications.medical.path or applications.biographies.path.")


def application_files(wildcards):
    """They need nothing of the rest of the study, so the report is only brought up to date, and never begun."""
    check_applications()
    return result_files(wildcards) if Path(OUT, "report.html").exists() else TARGET_FILES["applications"]
