"""The named targets, and what each writes under the results folder."""

TARGETS = {
    "articles": ["articles"],
    "types": ["types.parquet", "report.html"],
    "names": ["names"],
    "contexts": ["contexts"],
    "ner": ["ner"],
    "knopp": ["paper"],
    "saleh": ["paper"],
    "paper": ["paper", "paper/report.html"],
    "models": ["models"],
}
