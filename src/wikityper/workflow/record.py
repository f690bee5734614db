"""The list of a run's jobs, from which the progress bar, the summary and the report find each job's log."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from wikityper.files import write_text

JOBS_FILE = "logs/jobs.json"


@dataclass(frozen=True)
class JobRecord:
    rule: str
    log: str
    """Relative to the results folder."""
    runs: bool
    """False if its output was up to date."""
    megabytes: float
    """How much it reads from dumps or from the mirror."""


def write_jobs(out: Path, jobs: Iterable[JobRecord]) -> None:
    jobs = sorted(jobs, key=lambda job: job.log)
    for job in jobs:
        if job.runs:
            (out / job.log).unlink(missing_ok=True)
    write_text(out / JOBS_FILE, json.dumps([asdict(job) for job in jobs]))


def read_jobs(out: Path) -> list[JobRecord]:
    return [JobRecord(**job) for job in json.loads((out / JOBS_FILE).read_bytes())]
