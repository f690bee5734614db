from wikityper.download.transfer import fetch
from wikityper.workflow.job import job

with job(snakemake.log[0]) as running:
    request = snakemake.params.request
    fetch(request.file, lambda held: running.progress(held / max(request.file.size, 1)), contact=request.contact)
