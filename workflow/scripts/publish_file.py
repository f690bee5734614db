from wikityper.files import publish
from wikityper.workflow.job import job

with job(snakemake.log[0]):
    (source,), (path,) = snakemake.input, snakemake.output
    publish(source, path)
