"""Do automatic noun clusters help Dutch coreference resolution? See README.md."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(workflow.basedir, "workflow")))  # the package, in a checkout


include: "workflow/rules/setup.smk"  # reads config.yaml
include: "workflow/rules/sources.smk"
include: "workflow/rules/background.smk"
include: "workflow/rules/clusters.smk"
include: "workflow/rules/pairing.smk"
include: "workflow/rules/classification.smk"
include: "workflow/rules/scoring.smk"
include: "workflow/rules/resolver.smk"
include: "workflow/rules/errors.smk"
include: "workflow/rules/neural.smk"
include: "workflow/rules/knowledge.smk"
include: "workflow/rules/answer.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/applications.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/publishing.smk"


keep_digests(DIGESTS)


rule all:
    """The sources of knowledge, the thesis's grid, the planned contrasts and the report."""
    default_target: True
    input:
        result_files,


rule extended:
    """Adds all controls, splits and seeds, the other ways to use meaning, and the learning curves."""
    input:
        result_files,


rule resolver:
    """Adds Hoste's complete resolver and the ranking system, scored on chains."""
    input:
        result_files,


rule neural:
    """Adds the resolver on a pretrained encoder. It needs the extra `neural`, and `verify` leaves it out."""
    input:
        result_files,


rule experiments:
    """Adds all of Hoste's learning experiments; experiments.smk also has a target for each."""
    input:
        result_files,


rule replication:
    """Adds the planned test on the corpora with `replication: true`: in the open study, Norwegian and English."""
    input:
        result_files,


rule applications:
    """Facts, questions and the relation finder, without and with coreference. With `all`, the report has them too."""
    input:
        application_files,
