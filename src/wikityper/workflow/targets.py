"""The named targets, and what each writes under the results folder."""

REPORT, RUN_FACTS = "report.html", "cache/run_facts.json"

TARGETS = {
    "articles": ["articles"],
    "types": ["types.parquet", REPORT],
    "names": ["names"],
    "contexts": ["contexts"],
    "ner": ["ner"],
    "knopp": ["paper"],
    "saleh": ["paper"],
    "paper": ["paper", "paper/report.html"],
    "models": ["models"],
}
