"""results/published/ is no rule's output: if it were, a fresh clone would think that its work was done."""


from nouncoref.study.layout import INSTALLED
from nouncoref.study.published import published_settings


def study_files(wildcards):
    if INSTALLED and "publish" in study.asked():
        sys.exit(f"Error: `publish` replaces results/published/ in a checkout. Your results are in {OUT}/.")
    if any(entry["name"] in QUOTED and not entry.get("sentences") for entry in SETTINGS["corpora"]):
        sys.exit(
            "Error: `publish` and `verify` need a study with report.sentences off, given with --configfile. "
            "A corpus whose licence allows quotes can then have `sentences: true` of its own."
        )
    if (name := published_settings(PUBLISHED).get("name")) not in (None, SETTINGS["name"]):
        sys.exit(
            f"Error: results/published/ holds the study `{name}`, not `{SETTINGS['name']}`. Give that study's "
            "--configfile, or remove the folder to publish this one in its place."
        )
    runs = study.all_runs.values() if "extended" in study.targets else study.runs.default()
    clusters = [file for run in runs for file in study.clusters_of(run.condition)]
    return sorted({*result_files(wildcards), *clusters, *study.source_files()})


rule publish:
    """Runs every target of the study, and replaces results/published/."""
    input:
        files=study_files,
        counts=study.merged_counts(),
    output:
        done=touch(f"{WORK}/published"),
    params:
        **step("publish", study=OUT, untracked=lambda w: {"folder": PUBLISHED, "earlier": PUBLISHED}),
    log:
        f"{LOGS}/publish.log",
    resources:
        mem_mb=2000,
        runtime=10,
    localrule: True
    conda:
        ENV
    shell:
        RUN


rule verify:
    """Compares the study, as far as it has been asked for, with results/published/."""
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
