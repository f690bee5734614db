"""The default typer: adapt to each wiki, score its parts, and give each entity one type."""

ADAPTED = "cache/typer/{wiki}.model.parquet"
SCORES = "cache/typer/{wiki}/{part}.parquet"
TITLE_LABELS = RESOURCES / "titles/en.tsv"
LABELS_IF_ANY = [USER_LABELS] if settings["labels"] else []

with plain_errors():
    MODELS_VERSION = content(settings["typer"]["models"] or RESOURCES / "models")


def typer_sources(wildcards):
    """For params: the arguments of `Sources`."""
    return dict(
        wiki=wildcards.wiki,
        entities=ENTITIES,
        categories=CATEGORIES.format(wiki=wildcards.wiki),
        templates=TEMPLATES.format(wiki=wildcards.wiki),
        models=settings["typer"]["models"],
        typed_categories=next(iter(own_seeds(wildcards)), None),
        own_types=OWN_TYPES,
    )


def own_seeds(wildcards):
    """The shipped seeds are for the bootstrap alone: the models know more than they do."""
    has_seeds = settings["seeds"] and wildcards.wiki in SEED_FILES
    return [TYPED_CATEGORIES.format(seeds=CHOSEN_SEEDS, wiki=wildcards.wiki)] if has_seeds else []


rule adapt_typer:
    """Fit the typer to a sample of one wiki. Other languages learn from the typed English pages."""
    input:
        ENTITIES,
        CATEGORIES,
        TEMPLATES,
        own_seeds,
        ancient("articles"),  # If there is too little evidence, `wikityper label` needs these.
        articles=wiki_articles,
        english=lambda w: each_part(SCORES, ["en"]) if w.wiki != "en" and "en" in WIKIS else [],
        labels=LABELS_IF_ANY,
    output:
        ADAPTED,
    params:
        code=code("adapt_typer"),
        sources=typer_sources,
        models=MODELS_VERSION,
        sample=settings["typer"]["sample"],
        seed=settings["random_seed"],
    log:
        "logs/adapt_typer/{wiki}.log",
    threads: threads_for_size
    resources:
        **needs(2000, mb_per_gb=5),
    script:
        "../scripts/adapt_typer.py"


rule score_articles:
    """The probability of each type for the articles of one part."""
    input:
        ENTITIES,
        CATEGORIES,
        TEMPLATES,
        own_seeds,
        articles=ARTICLES,
        typer=ADAPTED,
    output:
        SCORES,
    params:
        code=code("score_articles"),
        sources=typer_sources,
        models=MODELS_VERSION,
    log:
        "logs/score_articles/{wiki}/{part}.log",
    threads: threads_for_size
    resources:
        **needs(1000, mb_per_gb=500, seconds_per_gb=10),
    script:
        "../scripts/score_articles.py"


rule type_entities:
    """The type of every article by `method: default`."""
    input:
        entities=ENTITIES,
        scores=each_part(SCORES),
        typers=each_wiki(ADAPTED),
        labels=LABELS_IF_ANY,
    output:
        "cache/types/default.parquet",
    params:
        code=code("type_entities"),
        scores={wiki: each_part(SCORES, [wiki]) for wiki in WIKIS},
    log:
        "logs/type_entities.log",
    threads: threads_for_size
    resources:
        **needs(mb_per_gb=40),
    script:
        "../scripts/type_entities.py"


rule build_models:
    """Train the models that wikityper ships, from the labels outside the test split."""
    input:
        articles=each_part(ARTICLES),
        labels=PAPER_LABELS,
    output:
        directory("cache/models"),
    params:
        code=code("build_models"),
        titles=literal(str(TITLE_LABELS)),
        version=lambda w: content(TITLE_LABELS),
        seed=settings["random_seed"],
    log:
        "logs/build_models.log",
    threads: threads_for_size
    resources:
        **needs(4000, mb_per_gb=10, seconds_per_gb=3),
    script:
        "../scripts/build_models.py"


rule models:
    """Models to use with the setting `typer.models`."""
    input:
        rules.build_models.output,
    output:
        directory("models"),
    log:
        "logs/models.log",
    localrule: True
    script:
        "../scripts/models.py"
