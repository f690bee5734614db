"""Fetching dump files, and reading their SQL tables."""

from types import SimpleNamespace

DOWNLOADED = "cache/downloaded/{name}"
SQL_TABLE = "cache/sql/{wiki}/{table}.parquet"

# Wikimedia allows two connections from one address.
workflow.global_resources["connections"] = 2

for name, remote in plan.downloads.items():
    if workflow.is_main_process and not remote.is_fetched():
        (OUT / DOWNLOADED.format(name=name)).unlink(missing_ok=True)


def fetched(files):
    """What a job that reads these files must wait for. A local file is tracked by its version in the job's params."""
    return [ancient(DOWNLOADED.format(name=file.name)) for file in files if file.name in plan.downloads]


def fetched_shards(wildcards):
    """`fetched` for a job on one shard or one part."""
    wiki = plan.wikis[wildcards.wiki]
    return fetched(wiki.sources([wildcards.shard] if "shard" in wildcards.keys() else wiki.parts[wildcards.part]))


def sql_tables(wildcards):
    return {table: SQL_TABLE.format(wiki=wildcards.wiki, table=table) for table in plan.wikis[wildcards.wiki].tables}


def sql_file(wildcards):
    return plan.wikis[wildcards.wiki].tables[wildcards.table]


rule download:
    """Fetch one file. The output only marks it as there, so Snakemake never deletes a download."""
    output:
        touch(DOWNLOADED),
    params:
        # Snakemake compares only plain values, so another mirror or contact reruns nothing.
        request=lambda w: SimpleNamespace(file=plan.downloads[w.name], contact=settings["download"]["contact"]),
        megabytes=lambda w: plan.downloads[w.name].size / 2**20,
    log:
        "logs/download/{name}.log",
    localrule: True
    priority: 10
    threads: 0
    resources:
        connections=1,
    script:
        "../scripts/download.py"


rule read_sql_table:
    """One SQL dump to Parquet."""
    input:
        lambda w: fetched([sql_file(w)]),
    output:
        SQL_TABLE,
    params:
        code=code("read_sql_table"),
        path=lambda w: sql_file(w).path,
        version=lambda w: sql_file(w).version,
    log:
        "logs/read_sql_table/{wiki}/{table}.log",
    priority: 5  # A table cannot be split, so it should not start last.
    resources:
        **needs(1000, seconds_per_gb=60, size=lambda w: sql_file(w).size / 2**20),
    script:
        "../scripts/read_sql_table.py"
