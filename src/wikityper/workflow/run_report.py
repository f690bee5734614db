"""`report.html`, written when a run has ended so that it has the time and memory of every stage."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from wikityper import __version__
from wikityper.files import write_text
from wikityper.report import charts
from wikityper.report.pages import render_page
from wikityper.workflow.job import read_log
from wikityper.workflow.record import JobRecord
from wikityper.workflow.targets import REPORT, RUN_FACTS

_MOST_BARS = 20


def write_report(out: Path, jobs: Sequence[JobRecord]) -> None:
    facts = json.loads((out / RUN_FACTS).read_bytes()) if (out / RUN_FACTS).exists() else None
    page = render_page(
        "run.html", facts=facts, charts=_charts(facts) if facts else {}, stages=stages(out, jobs), version=__version__
    )
    write_text(out / REPORT, page)


def _charts(facts: dict[str, Any]) -> dict[str, charts.Chart]:
    counts = dict(list(facts["counts"].items())[:_MOST_BARS])
    # Rounded down to binary fractions, so that no bar sums to more than 100 and stretches the axis.
    shares = {
        name: [1600 * row[index] // sum(row) / 16 for row in counts.values()]
        for index, name in enumerate(facts["types"])
    }
    tenths = [f"{low / 10:.1f} to {(low + 1) / 10:.1f}" for low in range(10)]
    spread = facts["confidence"]
    return {
        "shares": charts.stacked_bars("Share of each wiki's articles, %", list(counts), shares),
        "confidence": charts.stacked_bars("Articles by confidence", tenths, spread),
        "doubtful": charts.stacked_bars(
            "The same, below 0.9", tenths[:-1], {name: row[:-1] for name, row in spread.items()}
        ),
    }


def stages(out: Path, jobs: Sequence[JobRecord]) -> list[dict[str, Any]]:
    """Each rule's jobs together, in the order in which they last ran."""
    stages: dict[str, dict[str, Any]] = {}
    for job in sorted(
        (job for job in jobs if (out / job.log).exists()), key=lambda job: (out / job.log).stat().st_mtime
    ):
        for usage in (entry for entry in read_log(out / job.log) if "cpu_seconds" in entry):
            stage = stages.setdefault(
                job.rule, {"rule": job.rule, "jobs": 0, "cached": 0, "cpu": 0, "longest": 0, "peak": 0}
            )
            stage["jobs"] += 1
            stage["cached"] += not job.runs
            stage["cpu"] += usage["cpu_seconds"]
            stage["longest"] = max(stage["longest"], usage["seconds"])
            stage["peak"] = max(stage["peak"], usage["peak_megabytes"])
    return list(stages.values())
