"""Dump parsing: shards of XML to the table of articles."""

PARSED = "cache/parsed/{wiki}/{shard}.articles.parquet"
OTHER_PAGES = "cache/parsed/{wiki}/{shard}.others.parquet"
TITLES = "cache/index/{wiki}/titles.parquet"
CATEGORIES = "cache/index/{wiki}/categories.parquet"
TEMPLATES = "cache/index/{wiki}/templates.parquet"
WIKI_FACTS = "cache/index/{wiki}/facts.json"
ARTICLES = "cache/articles/{wiki}/{part}.parquet"


def wiki_articles(wildcards):
    return each_part(ARTICLES, [wildcards.wiki])


def shard_names(wildcards):
    wiki = plan.wikis[wildcards.wiki]
    return wiki.parts[wildcards.part] if "part" in wildcards.keys() else list(wiki.shards)


def shard_files(pattern):
    return lambda wildcards: expand(pattern, wiki=wildcards.wiki, shard=shard_names(wildcards))


rule parse_shard:
    """Read one byte range of a dump."""
    input:
        fetched_shards,
    output:
        articles=PARSED,
        others=OTHER_PAGES,
    params:
        code=code("parse_shard"),
        shard=lambda w: plan.wikis[w.wiki].describe(w.shard),
        megabytes=xml_megabytes,
    log:
        "logs/parse_shard/{wiki}/{shard}.log",
    resources:
        **needs(900, mb_per_gb=1000, seconds_per_gb=25),
    script:
        "../scripts/parse_shard.py"


rule index_wiki:
    """Resolve redirects, build the category graph, and find pages that were given twice."""
    input:
        articles=shard_files(PARSED),
        others=shard_files(OTHER_PAGES),
        sql=lambda w: list(sql_tables(w).values()),
    output:
        titles=TITLES,
        categories=CATEGORIES,
        templates=TEMPLATES,
        superseded="cache/index/{wiki}/superseded.parquet",
        facts=WIKI_FACTS,
    params:
        code=code("index_wiki"),
        shards=shard_names,
        sql=sql_tables,
        date=lambda w: plan.wikis[w.wiki].date,
        first_part=lambda w: plan.wikis[w.wiki].first_part,
    log:
        "logs/index_wiki/{wiki}.log",
    threads: threads_for_size
    resources:
        **needs(mb_per_gb=70),
    script:
        "../scripts/index_wiki.py"


rule merge_articles:
    """Complete the articles of a run of shards from the SQL tables and the category pages."""
    input:
        articles=shard_files(PARSED),
        superseded=rules.index_wiki.output.superseded,
        categories=CATEGORIES,
        sql=lambda w: list(sql_tables(w).values()),
    output:
        ARTICLES,
    params:
        code=code("merge_articles"),
        shards=shard_names,
        sql=sql_tables,
    log:
        "logs/merge_articles/{wiki}/{part}.log",
    threads: threads_for_size
    resources:
        **needs(1000, mb_per_gb=1000, seconds_per_gb=3),
    script:
        "../scripts/merge_articles.py"


rule publish_articles:
    input:
        each_part(ARTICLES),
    output:
        directory("articles"),
    log:
        "logs/publish_articles.log",
    localrule: True
    script:
        "../scripts/publish_dataset.py"
