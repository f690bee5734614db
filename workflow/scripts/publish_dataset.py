from pathlib import Path

from wikityper.files import publish_folder
from wikityper.workflow.job import job

with job(snakemake.log[0]):
    publish_folder(
        {f"{path.parent.name}-{path.name}": path for path in map(Path, snakemake.input)}, snakemake.output[0]
    )
