"""Refresh the four tables of results in docs/papers.md from a run of the `paper` target on the sample corpus.

python benchmarks/paper_figures.py RESULTS
"""

import csv
import re
import sys
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/papers.md"
TYPES = ("PER", "LOC", "ORG")


def rows(name: str, **keys: str) -> list[dict[str, str]]:
    with Path(sys.argv[1], "paper", f"{name}.tsv").open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if keys.items() <= row.items()]


def beside_published(among: list[dict[str, str]], column: str) -> str:
    ours, published = (max(float(row[name]) for row in among) for name in (column, f"{column}_published"))
    return f"{ours} ({published})"


def fresh_cells() -> dict[str, list[str]]:
    """The last cells of each line, by the cells that start it."""
    sweeps = {
        "Best of Tables 3 to 5": [row for number in (3, 4, 5) for row in rows(f"saleh-table-{number}")],
        "MAIN-E, unadjusted": rows("saleh-table-3", n="baseline"),
        "MAIN-EM+, unadjusted": rows("saleh-table-5", n="baseline"),
        "MAIN-EM+, n = 8": rows("saleh-table-5", n="8"),
    }
    cells = {name: [beside_published(among, f"{kind}_F1") for kind in TYPES] for name, among in sweeps.items()}
    cells["MAIN-E, bag of words"] = [beside_published([row], "E") for row in rows("saleh-table-13")]
    for row in rows("knopp-figure-8", iteration="10"):
        name = f"ours, {row['seeds']} | {row['measure'].replace('dice', 'Dice')}"
        cells[name] = [f"{float(row[f'{kind}_R']):.1f}" for kind in (*TYPES, "MISC")]
    for row in rows("claims")[::2]:
        difference = f"{row['difference']} ({row['difference_low']} to {row['difference_high']})".replace("-", "−")
        cells[row["claim"]] = [row["data"], row["compared"], difference, row["verdict"]]
    for row in rows("comparison"):
        columns = ("accuracy", *(f"{kind}_F1" for kind in TYPES))
        cells[row["method"]] = [f"{row[name]} ({row[f'{name}_low']}–{row[f'{name}_high']})" for name in columns]
    return cells


if __name__ == "__main__":
    text = PAGE.read_text(encoding="utf-8")
    for start, cells in fresh_cells().items():
        text, found = re.subn(rf"(?m)^\| {re.escape(start)} \|.*", f"| {' | '.join([start, *cells])} |", text)
        if found != 1:
            sys.exit(f"{PAGE} has {found} lines that start with {start!r}.")
    PAGE.write_text(text, encoding="utf-8")
