from wikityper.entities.join import join_entities
from wikityper.tables import ENTITIES, write_table
from wikityper.workflow.job import job

with job(snakemake.log[0]) as running:
    entities = join_entities(snakemake.input.articles, snakemake.params.titles)
    write_table(entities, ENTITIES, snakemake.output[0])
    running.count({"articles": len(entities), "entities": entities["entity"].n_unique()})
