import json

from wikityper import tables
from wikityper.articles.index import index_wiki
from wikityper.articles.notes import missing_tables
from wikityper.articles.sql_data import SqlData
from wikityper.files import write_text
from wikityper.workflow.job import job

with job(snakemake.log[0]) as running:
    given, output, sql = snakemake.input, snakemake.output, SqlData(snakemake.params.sql)
    index = index_wiki(dict(zip(snakemake.params.shards, given.articles, strict=True)), given.others, sql)
    tables.write_table(index.titles, tables.TITLES, output.titles)
    tables.write_table(index.categories, tables.CATEGORIES, output.categories)
    tables.write_table(index.templates, tables.TEMPLATES, output.templates)
    tables.write_table(index.superseded, tables.SUPERSEDED, output.superseded)
    facts = {"articles": index.articles, "dump_date": snakemake.params.date, "newest_revision": index.newest}
    write_text(output.facts, json.dumps(facts))
    running.count({"articles": index.articles, "given twice": len(index.superseded)})
    if note := missing_tables(snakemake.wildcards.wiki, index, given.articles, sql):
        running.note(note)
    if (part := snakemake.params.first_part) > 1:
        running.note(f"{snakemake.wildcards.wiki}: the files start at part {part}, so earlier pages are missing.")
