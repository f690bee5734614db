"""Names, contexts and NER text."""

PROSE = "cache/prose/{wiki}/{shard}.paragraphs.parquet"
CLAIMS = "cache/prose/{wiki}/{shard}.claims.parquet"
TITLE_INDEX = "cache/lexicon/{wiki}/titles.arrow"
NAME_COUNTS = "cache/lexicon/{wiki}/{part}.names"
LINKED_TITLES = "cache/lexicon/{wiki}/{part}.linked.parquet"
CONTEXTS = "cache/contexts/{wiki}/{part}.parquet"
TAGGED = "cache/ner/{wiki}/{shard}.parquet"
NER_FILES = "cache/ner/{wiki}/corpus"


rule read_prose:
    """Read one byte range of a dump again, for its paragraphs and links."""
    input:
        fetched_shards,
        superseded=rules.index_wiki.output.superseded,
    output:
        prose=PROSE,
        claims=CLAIMS,
    params:
        code=code("read_prose"),
        shard=lambda w: plan.wikis[w.wiki].describe(w.shard),
        megabytes=xml_megabytes,
    log:
        "logs/read_prose/{wiki}/{shard}.log",
    priority: -1  # The stages of typing run one after another, and these jobs fill the other cores meanwhile.
    resources:
        **needs(900, seconds_per_gb=60),
    script:
        "../scripts/read_prose.py"


rule index_titles:
    """Write the index from title to entity that the later jobs map."""
    input:
        titles=TITLES,
        types=TYPES,
        claims=shard_files(CLAIMS),
    output:
        TITLE_INDEX,
    params:
        code=code("index_titles"),
    log:
        "logs/index_titles/{wiki}.log",
    threads: threads_for_size
    resources:
        **needs(mb_per_gb=50),
    script:
        "../scripts/index_titles.py"


rule find_contexts:
    """Find each link to a named entity in one part."""
    input:
        prose=shard_files(PROSE),
        titles=TITLE_INDEX,
        facts=WIKI_FACTS,
    output:
        CONTEXTS,
    params:
        code=code("find_contexts"),
    log:
        "logs/find_contexts/{wiki}/{part}.log",
    threads: threads_for_size
    resources:
        **needs(900, seconds_per_gb=15),
    script:
        "../scripts/find_contexts.py"


rule publish_contexts:
    input:
        each_part(CONTEXTS),
    output:
        directory("contexts"),
    log:
        "logs/publish_contexts.log",
    localrule: True
    script:
        "../scripts/publish_dataset.py"


rule count_names:
    """Count one part's names, and list its titles in other languages."""
    input:
        prose=shard_files(PROSE),
        articles=ARTICLES,
        titles=TITLES,
        title_index=TITLE_INDEX,
        types=TYPES,
    output:
        names=directory(NAME_COUNTS),
        linked=LINKED_TITLES,
    params:
        code=code("count_names"),
        share=lambda w: [list(plan.wikis[w.wiki].parts).index(w.part), len(plan.wikis[w.wiki].parts)],
    log:
        "logs/count_names/{wiki}/{part}.log",
    threads: threads_for_size
    resources:
        **needs(1000, mb_per_gb=700, seconds_per_gb=15),
    script:
        "../scripts/count_names.py"


rule merge_names:
    """Merge the parts into the two dictionaries, one range of names at a time."""
    input:
        names=each_part(NAME_COUNTS),
        linked=each_part(LINKED_TITLES),
        facts=each_wiki(WIKI_FACTS),
    output:
        aliases="cache/names/aliases.parquet",
        translations="cache/names/translations.parquet",
    params:
        code=code("merge_names"),
        facts=by_wiki(WIKI_FACTS),
    log:
        "logs/merge_names.log",
    threads: threads_for_size
    resources:
        **needs(1000, mb_per_gb=30, seconds_per_gb=2),
    script:
        "../scripts/merge_names.py"


rule publish_names:
    input:
        "cache/names/{dictionary}.parquet",
    output:
        "names/{dictionary,aliases|translations}.parquet",
    log:
        "logs/publish_names/{dictionary}.log",
    localrule: True
    script:
        "../scripts/publish_file.py"


rule study_wiki:
    """Learn from a sample how a wiki writes: its sentences, its capitals, its common names and its red links."""
    input:
        prose=shard_files(PROSE),
        titles=TITLE_INDEX,
        types=TYPES,
        articles=each_part(ARTICLES),
    output:
        usage="cache/ner/{wiki}/usage.json",
        guesses="cache/ner/{wiki}/guesses.arrow",
    params:
        code=code("study_wiki"),
        seed=settings["random_seed"],
        min_confidence=settings["ner"]["min_confidence"],
    log:
        "logs/study_wiki/{wiki}.log",
    resources:
        **needs(4000, mb_per_gb=10, seconds_per_gb=5),
    script:
        "../scripts/study_wiki.py"


rule tag_shard:
    """Tag the sentences of one shard."""
    input:
        prose=PROSE,
        titles=TITLE_INDEX,
        usage=rules.study_wiki.output.usage,
        guesses=rules.study_wiki.output.guesses,
    output:
        sentences=TAGGED,
        counts=TAGGED + ".json",
    params:
        code=code("tag_shard"),
        max_sentences=settings["ner"]["max_sentences"],
        seed=settings["random_seed"],
        min_confidence=settings["ner"]["min_confidence"],
    log:
        "logs/tag_shard/{wiki}/{shard}.log",
    resources:
        **needs(1200, seconds_per_gb=400),
    script:
        "../scripts/tag_shard.py"


rule write_corpus:
    """Cap and split a wiki's sentences, and write them as CoNLL."""
    input:
        sentences=shard_files(TAGGED),
        counts=shard_files(TAGGED + ".json"),
        usage=rules.study_wiki.output.usage,
        facts=WIKI_FACTS,
    output:
        directory(NER_FILES),
    params:
        code=code("write_corpus"),
        seed=settings["random_seed"],
        options={name: value for name, value in settings["ner"].items() if name != "min_confidence"},
    log:
        "logs/write_corpus/{wiki}.log",
    threads: threads_for_size
    resources:
        **needs(1500, seconds_per_gb=10),
    script:
        "../scripts/write_corpus.py"


rule publish_ner:
    input:
        each_wiki(NER_FILES),
    output:
        directory("ner"),
    log:
        "logs/publish_ner.log",
    localrule: True
    script:
        "../scripts/publish_ner.py"


rule names:
    """The translation and disambiguation dictionaries."""
    localrule: True
    input:
        TYPED_RUN,
        "names/aliases.parquet",
        "names/translations.parquet",


rule contexts:
    """Each link to a named entity, in its paragraph."""
    localrule: True
    input:
        TYPED_RUN,
        rules.publish_contexts.output,


rule ner:
    """Sentences tagged in IOB2."""
    localrule: True
    input:
        TYPED_RUN,
        rules.publish_ner.output,
