"""One run at a time in a results folder."""

import fcntl
import os
from pathlib import Path

from wikityper.errors import UserError


def lock_folder(out: Path) -> None:
    """Hold the folder until this process ends, however it ends."""
    out.mkdir(parents=True, exist_ok=True)
    try:
        fcntl.flock(os.open(out / ".lock", os.O_WRONLY | os.O_CREAT), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise UserError(f"Another run is writing to {out}. Wait for it to end, or choose another --out.") from error
