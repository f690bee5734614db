from wikityper.files import publish
from wikityper.workflow.job import job

with job(snakemake.log[0]):
    for source, path in zip(snakemake.input, snakemake.output, strict=True):
        publish(source, path)
