"""The facts for the report of a run. The page itself is written when the run ends."""

# A deleted page comes back with the next run.
if workflow.is_main_process and not (OUT / REPORT).exists():
    (OUT / RUN_FACTS).unlink(missing_ok=True)


rule run_facts:
    """Counts, overlap, and examples with their evidence."""
    input:
        TYPES,
        "articles",
        # The evidence needs these. Naming them also rebuilds a deleted cache for `explain` and `evaluate`.
        ENTITIES,
        each_wiki(TITLES),
        each_wiki(ADAPTED) if settings["method"] == "default" else [],
        [PAPER_LABELS] if settings["method"] == "saleh" else [],
        matches=seeded(SEED_MATCHES, CHOSEN_SEEDS) if USES_SEEDS else [],
    output:
        RUN_FACTS,
    params:
        code=code("run_facts"),
        method=settings["method"],
    log:
        "logs/run_facts.log",
    threads: threads_for_size
    resources:
        **needs(1000, mb_per_gb=30),
    script:
        "../scripts/run_facts.py"
