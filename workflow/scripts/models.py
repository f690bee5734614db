from pathlib import Path

from wikityper.files import publish_folder
from wikityper.workflow.job import job

with job(snakemake.log[0]):
    publish_folder({path.name: path for path in Path(snakemake.input[0]).glob("*.parquet")}, snakemake.output[0])
