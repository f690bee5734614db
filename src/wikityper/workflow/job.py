"""The frame around each rule's script: a log with progress, notes, time and memory, and errors as one line."""

import errno
import json
import resource
import sys
import time
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wikityper.errors import UserError

ERROR_PREFIX = "wikityper: error: "


class Job:
    """The log has one JSON object a line. The command line and the run's report read it."""

    def __init__(self, log: Path) -> None:
        self._log = log
        self._reported = 0.0
        log.write_text("")

    def write(self, **entry: Any) -> None:
        with self._log.open("a", encoding="utf-8") as file:
            file.write(json.dumps(entry) + "\n")

    def progress(self, share: float) -> None:
        if share >= self._reported + 0.02:
            self._reported = share
            self.write(progress=round(share, 3))

    def note(self, text: str) -> None:
        """Tell the user something in the summary at the end of the run."""
        self.write(note=text)

    def count(self, counts: Mapping[str, float]) -> None:
        """Record what the job kept and dropped."""
        self.write(counts=counts)


@contextmanager
def job(log: str) -> Iterator[Job]:
    started = time.perf_counter()
    try:
        running = Job(Path(log))
        yield running
        usage = resource.getrusage(resource.RUSAGE_SELF)
        running.write(
            seconds=round(time.perf_counter() - started, 3),
            cpu_seconds=round(usage.ru_utime + usage.ru_stime, 3),
            peak_megabytes=usage.ru_maxrss // (1 << 20 if sys.platform == "darwin" else 1 << 10),
        )
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        message = (
            explain_failure(error)
            or f"{type(error).__name__}: {error}. This is a bug; {Path(log).absolute()} has the traceback."
        )
        with suppress(OSError):  # The disk may be full.
            Job(Path(log)).write(error=message, traceback=traceback.format_exc())
        sys.exit(ERROR_PREFIX + " ".join(message.splitlines()))


def explain_failure(error: BaseException) -> str | None:
    """The message for a failure that is no fault of ours."""
    if isinstance(error, UserError):
        return str(error)
    # polars and Arrow pass the system's words on in exceptions of their own.
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or "No space left on device" in str(error):
        return "The disk is full. Free some space and run the same command again; finished work is kept."
    if isinstance(error, MemoryError):
        return "The machine ran out of memory. Run again with fewer --cores; finished work is kept."
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}."
    return None


def read_log(log: Path) -> list[dict[str, Any]]:
    """The entries so far. A job that has not started has none."""
    with suppress(FileNotFoundError):
        return [json.loads(line) for line in log.read_text(encoding="utf-8").split("\n")[:-1] if line.startswith("{")]
    return []
