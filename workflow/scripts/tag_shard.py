import json

from wikityper.files import write_text
from wikityper.lexicon.ner.shard import tag_shard
from wikityper.lexicon.ner.usage import Usage
from wikityper.workflow.job import job

with job(snakemake.log[0]) as running:
    given, output, wiki = snakemake.input, snakemake.output, snakemake.wildcards.wiki
    indexes, usage = [given.titles, given.guesses], Usage.load(given.usage)
    counts = tag_shard(wiki, given.prose, indexes, usage, snakemake.params.min_confidence, output.sentences)
    write_text(output.counts, json.dumps(counts))
    running.count(counts)
