"""A plain CRF, trained on the English NER text and scored on WikiGold.

    .venv-consumers/bin/python benchmarks/crf.py RESULTS wikigold.conll

`make test-consumers` makes that environment. WikiGold's own articles are left out of the training text.
"""

import argparse
import random
import re
import tempfile
from collections import Counter
from pathlib import Path

import duckdb
import pycrfsuite

SHARED_WORDS = 8
Sentence = tuple[list[str], list[str]]


def read_gold(path: Path) -> list[list[Sentence]]:
    documents = []
    for document in re.split(r"(?m)^-DOCSTART-.*$", path.read_text(encoding="utf-8")):
        blocks = [[line.split() for line in block.splitlines()] for block in re.split(r"\n\s*\n", document.strip())]
        documents.append([([row[0] for row in rows], [row[-1] for row in rows]) for rows in blocks if rows])
    return [document for document in documents if document]


def spans(tags: list[str]) -> set[tuple[int, int, str]]:
    """Reads IOB2, and WikiGold's I- tags."""
    found: list[list] = []
    for at, (previous, tag) in enumerate(zip(["O", *tags], tags, strict=False)):
        if tag.startswith("I-") and previous[2:] == tag[2:]:
            found[-1][1] = at + 1
        elif tag != "O":
            found.append([at, at + 1, tag[2:]])
    return set(map(tuple, found))


def shingles(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[at : at + SHARED_WORDS]) for at in range(len(words) - SHARED_WORDS + 1)}


def training_text(results: Path, gold: list[list[Sentence]], size: int, seed: int) -> tuple[list[Sentence], int]:
    """WikiGold has no titles. An article goes if it shares eight words running with it, or has a text's first name."""
    seen = set().union(*(shingles(" ".join(tokens)) for document in gold for tokens, _ in document))
    firsts = [(tokens, min(spans(tags))) for (tokens, tags), *_ in gold if spans(tags)]
    subjects = {" ".join(tokens[start:end]) for tokens, (start, end, _) in firsts}
    leads = duckdb.read_parquet(str(results / "articles/en-*.parquet")).select("page_id, title, lead").fetchall()
    rows = duckdb.read_parquet(str(results / "ner/en.parquet")).select("page_id, tokens, tags").fetchall()
    left_out = {page for page, title, lead in leads if title.split(" (")[0] in subjects or shingles(lead) & seen}
    left_out |= {page for page, tokens, _ in rows if shingles(" ".join(tokens)) & seen}
    usable = [(tokens, tags) for page, tokens, tags in rows if page not in left_out]
    return random.Random(seed).sample(usable, min(size, len(usable))), len(left_out)


def features(tokens: list[str]) -> list[list[str]]:
    """Words, shapes and affixes in a window of two."""
    shapes = [re.sub(r"(.)\1+", r"\1", "".join(map(shape, token))) for token in tokens]
    own = [
        [f"w={t.lower()}", f"shape={s}", f"pre={t[:3]}", f"suf={t[-3:]}"] for t, s in zip(tokens, shapes, strict=True)
    ]
    padded = [["edge"]] * 2 + own + [["edge"]] * 2
    return [[f"{step}{name}" for step in range(5) for name in padded[at + step]] for at in range(len(tokens))]


def shape(character: str) -> str:
    return "X" if character.isupper() else "x" if character.islower() else "0" if character.isdigit() else character


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("results", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--sentences", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    gold = read_gold(options.gold)
    training, left_out = training_text(options.results, gold, options.sentences, options.seed)
    trainer = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.1, "max_iterations": 100}, verbose=False)
    for tokens, tags in training:
        trainer.append(features(tokens), tags)
    tagger = pycrfsuite.Tagger()
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(f"{folder}/model")
        tagger.open(f"{folder}/model")
    counts: Counter[str] = Counter()
    for tokens, tags in (sentence for document in gold for sentence in document):
        found, true = spans(tagger.tag(features(tokens))), spans(tags)
        counts.update(right=len(found & true), found=len(found), true=len(true))
    right, found, true = 100 * counts["right"], counts["found"], counts["true"]
    print(f"{len(training):,} sentences; {left_out} articles left out")
    print(f"precision {right / found:.1f}  recall {right / true:.1f}  F1 {2 * right / (found + true):.1f}")


if __name__ == "__main__":
    main()
