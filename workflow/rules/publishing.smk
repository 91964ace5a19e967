"""results/published/ is no rule's output: if it were, a fresh clone would think that its work was done."""


def study_files(wildcards):
    if SETTINGS["name"] != "open" or SETTINGS["report"]["sentences"]:
        sys.exit("Error: `publish` and `verify` need --configfile resources/studies/open.yaml, with report.sentences off.")
    runs = study.all_runs.values() if "extended" in study.targets else study.runs.default()
    return sorted({*result_files(wildcards), *(file for run in runs for file in study.clusters_of(run.condition))})


rule publish:
    """Runs every target of the open study, and replaces results/published/."""
    input:
        files=study_files,
    output:
        done=touch(f"{WORK}/published"),
    params:
        **step("publish", study=OUT, untracked=lambda w: {"folder": PUBLISHED}),
    log:
        f"{LOGS}/publish.log",
    resources:
        mem_mb=200,
        runtime=10,
    localrule: True
    conda:
        ENV
    shell:
        RUN


rule verify:
    """Compares the open study, as far as it has been asked for, with results/published/."""
    input:
        files=study_files,
    output:
        out=f"{OUT}/verified.txt",
    params:
        **step(
            "verify",
            study=OUT,
            stamp=lambda w: content_stamp(PUBLISHED),
            untracked=lambda w: {"published": PUBLISHED},
        ),
    log:
        f"{LOGS}/verify.log",
    resources:
        mem_mb=1000,
        runtime=10,
    localrule: True
    conda:
        ENV
    shell:
        RUN
