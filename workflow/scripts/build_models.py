from pathlib import Path

from wikityper.tables import read
from wikityper.typer.training import build_models
from wikityper.workflow.job import job

with job(snakemake.log[0]) as running:
    given = snakemake.input
    counts = build_models(given.articles, read(given.labels), Path(snakemake.output[0]), snakemake.params.seed)
    running.note("Trained on " + ", ".join(f"{count:,} {wiki} labels" for wiki, count in counts.items()) + ".")
