"""The few lines that end a run."""

import os
from collections.abc import Sequence
from pathlib import Path

from wikityper.report.text_tables import aligned
from wikityper.result_files import staleness
from wikityper.workflow.job import read_log
from wikityper.workflow.record import JobRecord
from wikityper.workflow.targets import TARGETS

_BUILT_ON_TYPES = ("names", "contexts", "ner")


def summary(out: Path, targets: Sequence[str], jobs: Sequence[JobRecord], seconds: float, here: Path) -> str:
    """`jobs` is empty if all was up to date. Paths are shown as seen from `here`."""
    entries = [entry for job in jobs for entry in read_log(out / job.log)]
    notes = list(dict.fromkeys(entry["note"] for entry in entries if "note" in entry))
    if {"types", *_BUILT_ON_TYPES} & set(targets):
        lines = _type_counts(out / "types.parquet")
        notes += filter(None, (staleness(out, name) for name in _BUILT_ON_TYPES if name not in targets))
    else:
        counts = [
            entry["counts"]
            for job in jobs
            if job.rule == "index_wiki"
            for entry in read_log(out / job.log)
            if "counts" in entry
        ]
        lines = [f"Read {sum(count['articles'] for count in counts):,} articles."] if counts else []
    written = dict.fromkeys(out / path for target in targets for path in TARGETS.get(target, []))
    shown = [
        f"  {os.path.relpath(path, here) if path.is_relative_to(here) else path}{'/' * path.is_dir()}"
        for path in written
    ]
    ending = f"Done in {duration(seconds)}. Results:" if jobs else "Nothing to do. These are up to date:"
    return "\n\n".join("\n".join(block) for block in (lines, notes, [ending, *shown]) if block)


def duration(seconds: float) -> str:
    return f"{seconds:.1f} s" if seconds < 120 else f"{seconds / 60:.0f} min"


def _type_counts(path: Path) -> list[str]:
    from wikityper.tables import scan  # polars is not loaded for a run that fails early.
    from wikityper.type_names import TYPE_NAMES

    counts = {
        (wiki, kind or "untyped"): n for wiki, kind, n in scan(path).group_by("wiki", "type").len().collect().rows()
    }
    found = {kind for _, kind in counts}
    kinds = [kind for kind in TYPE_NAMES if kind in found] + sorted(found - set(TYPE_NAMES))
    rows = [["wiki", "articles", *kinds]]
    for wiki in sorted({wiki for wiki, _ in counts}):
        numbers = [counts.get((wiki, kind), 0) for kind in kinds]
        rows.append([wiki, *(f"{number:,}" for number in [sum(numbers), *numbers])])
    return aligned(rows)
