"""Guarding a results folder: one run at a time, and no folder of the user's own replaced."""

import fcntl
import os
from pathlib import Path

from wikityper.errors import UserError


def lock_folder(out: Path) -> None:
    """Hold the folder until this process ends, however it ends."""
    out.mkdir(parents=True, exist_ok=True)
    lock = os.open(out / ".lock", os.O_WRONLY | os.O_CREAT, 0o666)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError as error:
        raise UserError(f"Another run is writing to {out}. Wait for it to end, or choose another --out.") from error
    except OSError:
        pass  # Some cluster file systems have no locks.


def check_ours(folder: Path, log: Path) -> None:
    """Snakemake deletes a folder before it writes it anew. One that a job wrote has its stamp, or at least its log."""
    if (
        folder.is_dir()
        and any(folder.iterdir())
        and not (folder / ".snakemake_timestamp").exists()
        and not log.exists()
    ):
        raise UserError(
            f"{folder} is not from an earlier run, and would be replaced. Move it, or choose another --out."
        )
