"""A progress bar on a terminal, and a plain line now and then in a pipe."""

import itertools
import sys
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from wikityper.workflow.job import read_log
from wikityper.workflow.record import JobRecord

# A job that reads no dump counts as this share of all that are read, spread over such jobs.
_SHARE_OF_OTHER_JOBS = 0.35
_SECONDS_BETWEEN_LINES = 30


class State(NamedTuple):
    stage: str
    share: float
    amount: str


class Display:
    def __init__(self, out: Path) -> None:
        self._out = out
        self._stage = "starting"
        self._stopped = threading.Event()
        self._thread: threading.Thread | None = None
        self._shares: dict[JobRecord, float] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        if self._thread:
            self._thread.join()

    def start(self, jobs: Sequence[JobRecord]) -> None:
        self._shares = {job: 0.0 for job in jobs if job.runs}
        self._thread = threading.Thread(target=self._bar if sys.stderr.isatty() else self._lines)
        self._thread.start()

    def state(self) -> State:
        for job, share in self._shares.items():
            if share < 1 and (self._out / job.log).exists():
                entries = read_log(self._out / job.log)
                shares = [1.0 if "seconds" in entry else min(entry.get("progress", 0), 0.99) for entry in entries]
                self._shares[job] = max(shares, default=0)
                if self._shares[job] < 1 or self._stage == "starting":
                    self._stage = job.rule.replace("_", " ")
        total = sum(job.megabytes for job in self._shares)
        read = sum(job.megabytes * share for job, share in self._shares.items())
        others = [share for job, share in self._shares.items() if not job.megabytes] or [1.0]
        weight = _SHARE_OF_OTHER_JOBS if total else 1
        share = (1 - weight) * read / (total or 1) + weight * sum(others) / len(others)
        return State(self._stage, share, f"{read:,.0f}/{total:,.0f} MB" if total >= 1 else "")

    def _every(self, seconds: float, show: Callable[[State], None]) -> None:
        while not self._stopped.wait(seconds):
            show(self.state())

    def _bar(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

        columns = ("{task.description:<20}", BarColumn(), TaskProgressColumn(), "{task.fields[amount]}")
        console = Console(stderr=True)
        with Progress(
            *columns, TimeRemainingColumn(), "left", console=console, transient=True, auto_refresh=False
        ) as bar:
            task = bar.add_task("starting", total=1, amount="")
            self._every(
                0.25,
                lambda now: bar.update(
                    task, description=now.stage, completed=now.share, amount=now.amount, refresh=True
                ),
            )

    def _lines(self) -> None:
        started, ticks = time.perf_counter(), itertools.count(1)

        def show(now: State) -> None:
            if next(ticks) % _SECONDS_BETWEEN_LINES:
                return
            left = (time.perf_counter() - started) * (1 - now.share) / now.share / 60 if now.share else None
            words = [f"{now.share:.0%} {now.stage}", now.amount, f"about {max(left, 1):.0f} min left" if left else ""]
            print(", ".join(filter(None, words)), file=sys.stderr)

        self._every(1, show)  # Looking more often than it prints keeps the stage's name current.
