"""The study, and the names that all rule files share."""

import gc
import os
import re
import shlex
from collections import defaultdict

from snakemake.utils import update_config

from nouncoref.errors import InputError
from nouncoref.report.corpora import corpus_names, labels_of, model_labelled, used_for
from nouncoref.report.quoting import quoted_corpora
from nouncoref.report.sample import is_sample
from nouncoref.study.calls import RUN, step
from nouncoref.study.code import keep_digests, recall_digests
from nouncoref.study.config_files import read_config
from nouncoref.study.history import record
from nouncoref.study.inputs import content_stamp
from nouncoref.study.layout import CONDA_ENV, PACKAGE, PUBLISHED, PUBLISHED_COUNTS, RESOURCES, ROOT, SHARED
from nouncoref.study.messages import closing_message, log_lines
from nouncoref.study.outdated import set_aside
from nouncoref.study.plan import Study
from nouncoref.study.profiles import check_profile
from nouncoref.study.terminal import Terminal

gc.set_threshold(100_000)  # the graph of jobs is many small objects, all of which stay
DIGESTS = Path(".snakemake/nouncoref/digests.json")
recall_digests(DIGESTS)

# Snakemake documents no way to ask for the deployment method, files of settings, targets or first folder; pyproject.toml bounds its version.
USES_CONDA = any(method.name == "CONDA" for method in workflow.deployment_settings.deployment_method)
try:
    check_profile(sys.argv, workflow.rundir)
    for file in filter(os.path.isfile, workflow.overwrite_configfiles or []):
        read_config(Path(file))  # Snakemake has merged it already; this refuses what YAML misreads
    overrides, config = config, read_config(ROOT / "config.yaml")
    update_config(config, overrides)
    study = Study(config, asked=lambda: workflow.dag_settings.targets, conda=USES_CONDA)
except InputError as error:
    sys.exit(f"Error: {error}")

SETTINGS, OUT, WORK = study.settings, study.out, study.work
SEED, SIZES, CORPORA = SETTINGS["seed"], SETTINGS["sizes"], list(study.corpora)
GRID, MODEL_LABELLED = study.grid, model_labelled(SETTINGS)  # both among CORPORA
GRID_LANGUAGES = list(dict.fromkeys([study.main_language, *map(study.language, GRID)]))
TABLES, FIGURES, LOGS = f"{OUT}/tables", f"{OUT}/figures", f"{OUT}/logs"
WORDNET = f"{WORK}/wordnet.json"
RESAMPLING = {key: SETTINGS["statistics"][key] for key in ("resamples", "level")} | {"seed": SEED}
SAMPLE = is_sample(SETTINGS)
CORPUS_NAMES = corpus_names(SETTINGS)
QUOTED = quoted_corpora(SETTINGS)
TARGET_FILES = defaultdict(list)  # rule files add what each target of the Snakefile asks for

ENV = str(CONDA_ENV)
# Jobs import this copy of the package. The command sets the path, since Snakemake clears it for a conda environment.
PYTHON_PATH = os.pathsep.join(filter(None, [str(PACKAGE.parent), not USES_CONDA and os.environ.get("PYTHONPATH")]))
# With -P, no file in the working folder hides a library.
PYTHON = f"PYTHONPATH={shlex.quote(PYTHON_PATH)} " + shlex.join(
    ["python" if USES_CONDA else sys.executable, "-P", *study.plugins.arguments]
)


def active(corpora):
    """Those of them that the targets reach. Only a function in a rule can ask, since the targets are read late."""
    try:
        return [name for name in corpora if name in study.active]
    except InputError as error:
        sys.exit(f"Error: {error}")


def language(wildcards):
    return study.language(wildcards.corpus)


def result_files(wildcards):
    active(CORPORA)
    return SCORE_FILES + [file for target in ["all", *study.targets] for file in TARGET_FILES[target]]


wildcard_constraints:
    corpus="|".join(map(re.escape, CORPORA)),
    condition="[^/]+",
    split=r"\w+",
    size=r"\d+",
    seed=r"\d+",


def stages():
    """A stage is a rule file, or a folder of them."""
    files = {rule.name: Path(rule.snakefile) for rule in workflow.rules if rule.output}
    return {name: file.stem if file.parent.name == "rules" else file.parent.name for name, file in files.items()}


terminal, asked_for = Terminal(stages, lambda: closing_message(study)), workflow.output_settings
if not (asked_for.dryrun or asked_for.quiet or asked_for.verbose or asked_for.printshellcmds):
    terminal.attach(logger)


onstart:
    study.remember_targets()
    # Under a limit on jobs per second, each finished job wakes the scheduler once a second for the rest of the run,
    # which soon takes a whole core. No public setting lifts the default limit, hence the upper bound on Snakemake's
    # version in pyproject.toml. A cluster keeps the limit, which protects its scheduler.
    limiter = workflow.scheduler.job_rate_limiter
    if limiter and not workflow.non_local_exec and (limiter.max_jobs, limiter.timespan) == (100, 1):
        workflow.scheduler.job_rate_limiter = None


onsuccess:
    current = SCORE_FILES + [file for files in TARGET_FILES.values() for file in files]
    terminal.close()
    outdated, recorded = set_aside(study, current), record(Path(OUT), result_files(None))
    print(closing_message(study, outdated, log, recorded), file=sys.stderr)


onerror:
    terminal.close()
    print(*log_lines(log), "Finished jobs are kept: the same command goes on from here.", sep="\n", file=sys.stderr)
