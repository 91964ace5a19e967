"""A calm terminal: a line per finished stage in place of Snakemake's dozen per job, which still go to its log file.

Snakemake's quiet settings would silence that file and the errors too, and a logger plugin works only once it is
installed. So this filters the handler that writes to the terminal.
"""

import logging
import re
import sys
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from tqdm import tqdm

_HANDLER = "DefaultStreamHandler"
_PER_JOB = ("job_info", "job_started", "group_info", "progress", "resources_info", "shellcmd")
_ROUTINE = re.compile("Select jobs|Using shell|Conda environments: ignored|Touching output|Elapsed time|Complete log")
_FAILED_COMMAND = re.compile(r"CalledProcessError.*' (returned non-zero exit status \d+|died with \S+)", re.DOTALL)
_CAUSE_LINES = 30


class Terminal(logging.Filter):
    def __init__(self, stages: Callable[[], Mapping[str, str]], when_up_to_date: Callable[[], str]) -> None:
        """`stages` gives the stage of each rule that does work."""
        super().__init__()
        self._find_stages, self._when_up_to_date = stages, when_up_to_date
        self._stage_of: Mapping[str, str] = {}
        self._rules: dict[int, str] = {}  # of the jobs that have started
        self._planned: Counter[str] = Counter()
        self._done: Counter[str] = Counter()
        self._attempts: Counter[int] = Counter()  # per job
        self._failed: set[tuple[int, int]] = set()  # job and attempt
        self._ending = ""
        self._bar: tqdm | None = None

    def attach(self, logger: logging.Logger) -> None:
        for handler in logger.handlers:
            if handler.name == _HANDLER:
                handler.addFilter(self)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def filter(self, record: logging.LogRecord) -> bool:
        """Whether Snakemake may print the record itself."""
        told: dict[str, Any] = vars(record)
        event, text = str(told.get("event")), str(record.msg)
        if event == "run_info" and "stats" in told:
            self._start(told["stats"])
        elif event == "job_info":
            self._rules[told["jobid"]] = told["rule_name"]
            self._attempts[told["jobid"]] += 1
        elif event == "job_finished":
            self._finish(self._rules.get(told["job_id"], ""))
        elif event == "job_error" and self._ending:
            self._fail(told["jobid"], told["rule_name"], list(map(Path, told["log"])))
        elif record.levelno >= logging.ERROR and (failed := _FAILED_COMMAND.search(text)):
            self._ending = failed[1]
        elif text.startswith("Nothing to be done"):
            _say(f"Nothing to be done: all is up to date.\n{self._when_up_to_date()}")
        elif event not in _PER_JOB and not _ROUTINE.match(text):
            if self._bar is not None:
                self._bar.clear()
            return True
        return False

    def _start(self, jobs: Mapping[str, int]) -> None:
        self._stage_of = self._find_stages()
        for rule, stage in self._stage_of.items():
            self._planned.update({stage: jobs[rule]} if jobs.get(rule) else {})
        _say(f"{_jobs(self._planned.total())} to run: {', '.join(self._planned)}.")
        shape = "{percentage:3.0f}% {bar:20} {n}/{total} jobs, {elapsed}  {desc}"
        self._bar = tqdm(total=self._planned.total(), bar_format=shape, leave=False, disable=None)

    def _finish(self, rule: str) -> None:
        if self._bar is None or not (stage := self._stage_of.get(rule)):
            return
        self._done[stage] += 1
        self._bar.set_description_str(stage, refresh=False)
        self._bar.update()
        if self._done[stage] == self._planned[stage]:
            _say(f"{self._done.total() / self._planned.total():4.0%}  {stage}: {_jobs(self._done[stage])} done")

    def _fail(self, job: int, rule: str, logs: list[Path]) -> None:
        attempt = self._attempts[job]
        if (job, attempt) in self._failed:  # Snakemake repeats each error at the end
            return
        self._failed.add((job, attempt))
        cause = [line for log in logs if log.is_file() for line in log.read_text(errors="replace").splitlines()]
        lines = cause[-_CAUSE_LINES:] or [f"The command {self._ending}, and wrote no message."]
        heading = f"Error in rule {rule}{f', attempt {attempt}' if attempt > 1 else ''}:"
        _say("\n  ".join([heading, *lines, *(f"(The job's log is {log})" for log in logs)]))


def _jobs(count: int) -> str:
    return f"{count:,} job{'s' * (count != 1)}"


def _say(text: str) -> None:
    tqdm.write(text, file=sys.stderr)
