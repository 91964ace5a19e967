"""What the study was made from, and how."""

from nouncoref.report.provenance import portable, version_rows
from nouncoref.study.inputs import digest, locate
from nouncoref.study.languages import with_parsers
from nouncoref.study.published import FROM_PUBLISHED

PORTABLE_SETTINGS = portable(with_parsers(SETTINGS), study.model) | study.plugins.described()
KNOWLEDGE_FILES = {
    name: [entry["files"], *(part.files for part, _ in entry.get("parts", {}).values())]
    for name, entry in study.knowledge.items()
}


def is_read(language):
    """Whether its background is, as it is if the study has a use for it and the published counts do not stand in."""
    used = GRID or language in map(study.language, CORPORA)
    return used and (language != DUTCH_CODE or not study.takes_published_counts)


READ_FILES = [
    *(part.files for part in study.background.values() if is_read(part.language)),
    *(files for own in KNOWLEDGE_FILES.values() for files in own),
    *(entry["files"] for entry in study.ready.values()),
    *(entry["files"] for entry in study.resolvers.tools.values()),
    *study.plugins.files.values(),
    study.spelling,
    study.lexicon_files,
]


def applied_files():
    return {own.name: text_files(kind) for kind, own in TEXTS.items() if "applications" in study.targets}


def read_files():
    return [*(study.corpora[name].files for name in active(CORPORA)), *READ_FILES, *applied_files().values()]


def input_entries(wildcards):
    """Each setting that names files, with its role, a name that holds no path of this machine, and the paths."""
    found = [("corpus", name, study.corpora[name].paths) for name in active(CORPORA)]
    found += [("corpus", name, files.paths) for name, files in applied_files().items()]
    if study.takes_published_counts:
        found.append((FROM_PUBLISHED, "dependency.parquet", [PUBLISHED_COUNTS]))
    for entry, shown in zip(SETTINGS["background"], PORTABLE_SETTINGS["background"]):
        if not is_read(language_in(entry)):
            continue
        name = shown.get("source") or shown.get("bundled") or shown["path"]
        found.append(("background", name if isinstance(name, str) else ", ".join(name), locate(entry, "background").paths))
    found += [("ready clusters", name, entry["files"].paths) for name, entry in study.ready.items()]
    found += [("response", name, entry["files"].paths) for (_, name), entry in study.resolvers.tools.items()]
    found += [("knowledge", name, [p for files in own for p in files.paths]) for name, own in KNOWLEDGE_FILES.items()]
    found += [("plugin", name, files.paths) for name, files in study.plugins.files.items()]
    found.append(("spelling", PORTABLE_SETTINGS["spelling"], study.spelling.paths))
    found.append(("wordnet", PORTABLE_SETTINGS["wordnet"], [study.lexicon] if os.path.isfile(study.lexicon) else []))
    return {"entries": [{"role": role, "name": name, "paths": list(map(str, paths))} for role, name, paths in found if paths]}


rule input_checksums:
    input:
        fetched=lambda w: [file for files in read_files() for file in files.inputs],
    output:
        inputs=f"{TABLES}/inputs.tsv",
        input_files=f"{TABLES}/input_files.tsv",
    params:
        **step(
            "input_checksums",
            stamp=lambda w: digest([CORPORA, list(study.ready), SETTINGS["knowledge"], [*study.resolvers.tools], SETTINGS["wordnet"], *(f.stamp for f in read_files())]),
            untracked=input_entries,
        ),
    log:
        f"{LOGS}/input_checksums.log",
    resources:
        mem_mb=1000,
        runtime=120,
    conda:
        ENV
    shell:
        RUN


rule methods:
    input:
        data=f"{TABLES}/data.tsv",
        background=of_the_grid(f"{TABLES}/background.tsv"),
        audit=of_the_grid(f"{TABLES}/audit.tsv"),
        answer=answer_table,
        scores=of_the_grid(f"{TABLES}/scores.tsv"),  # so that the versions are those of the latest results
    output:
        methods=f"{TABLES}/methods.tsv",
        all_settings=f"{TABLES}/settings.tsv",
        versions=f"{TABLES}/versions.tsv",
    params:
        **step(
            "methods",
            settings=PORTABLE_SETTINGS,
            stamp=lambda w: digest(list(version_rows())),
            folds={corpus: study.fold_count(corpus, study.runs.split) for corpus in GRID},
        ),
    log:
        f"{LOGS}/methods.log",
    resources:
        mem_mb=500,
        runtime=10,
    conda:
        ENV
    shell:
        RUN


TARGET_FILES["all"] += [*rules.input_checksums.output, *rules.methods.output]
