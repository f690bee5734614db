from pathlib import Path

from wikityper.download.release import RemoteFile
from wikityper.download.transfer import fetch
from wikityper.workflow.job import job

with job(snakemake.log[0]) as running:
    remote = RemoteFile(**snakemake.params.remote | {"path": Path(snakemake.params.remote["path"])})
    fetch(remote, lambda held: running.progress(held / max(remote.size, 1)), contact=snakemake.params.contact)
