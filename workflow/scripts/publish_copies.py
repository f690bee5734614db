import shutil

from wikityper.files import atomic
from wikityper.workflow.job import job

# Snakemake touches a job's outputs one by one. With hard links that would touch the inputs too, and it would then
# refuse the first output as older than the last input. So a job links one file, or copies several small ones.
with job(snakemake.log[0]):
    for source, path in zip(snakemake.input, snakemake.output, strict=True):
        with atomic(path) as partial:
            shutil.copyfile(source, partial)
