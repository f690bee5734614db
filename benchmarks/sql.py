"""Speed and memory of converting a made-up `categorylinks` table: python benchmarks/sql.py [MILLIONS_OF_ROWS ...]"""

import gzip
import multiprocessing
import os
import random
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

os.environ["POLARS_MAX_THREADS"] = "1"
sys.path.append(str(Path(__file__).parents[1] / "tests"))

from sql_dumps import literal, preamble

from wikityper.dumps.sql_tables import convert

LAYOUTS = {
    "cl_target_id": "cl_from cl_sortkey cl_timestamp cl_sortkey_prefix cl_type cl_collation_id cl_target_id",
    "cl_to": "cl_from cl_to cl_sortkey cl_timestamp cl_sortkey_prefix cl_collation cl_type",
}
WORDS = ["Living", "people", "births", "from", "Zürich", "Women's", "films", "(band)", "1984", "Articles", "with"]
STATEMENT_ROWS = 10_000


def statement(columns: list[str], rng: random.Random) -> bytes:
    """Eight categories a page, and binary sort keys as on English Wikipedia."""
    rows = []
    for page in rng.sample(range(80_000_000), STATEMENT_ROWS // 8):
        row = {
            "cl_from": page,
            "cl_sortkey": bytes(rng.choices([*range(1, 94), 0x8F, 0xDC], k=rng.randint(15, 60))),
            "cl_sortkey_prefix": rng.choice(["", "", "O'Brien, Flann"]),
            "cl_type": rng.choices(["page", "subcat", "file"], [92, 5, 3])[0],
            "cl_collation": "uca-default-u-kn",
            "cl_collation_id": 1,
        }
        for _ in range(8):
            row["cl_to"] = "_".join(rng.choices(WORDS, k=5))
            row["cl_target_id"] = rng.randrange(100_000_000)
            row["cl_timestamp"] = f"2025-{rng.randint(1, 12):02}-{rng.randint(1, 28):02} 13:31:{rng.randrange(60):02}"
            rows.append(b"(%b)" % b",".join(literal(row[name]) for name in columns))
    return b"INSERT INTO `categorylinks` VALUES %b;\n" % b",".join(rows)


def measure(path: Path) -> str:
    start = time.process_time()
    rows = convert(path, path.with_name("out.parquet"))
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return f"{rows:>11,} rows  {rows / seconds / 1e6:.2f} million rows a CPU second  peak {peak:.0f} MB"


def main() -> None:
    for layout, names in LAYOUTS.items():
        member = gzip.compress(statement(names.split(), random.Random(0)))
        for millions in [float(argument) for argument in sys.argv[1:]] or [2, 10]:
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "categorylinks.sql.gz")
                with path.open("wb") as stream:
                    stream.write(gzip.compress(preamble("enwiki", "categorylinks", names.split())))
                    stream.writelines([member] * round(millions * 1e6 / STATEMENT_ROWS))
                # A new process each time, so that the peak belongs to this size alone.
                with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                    print(f"{layout:<13}{pool.submit(measure, path).result()}")


if __name__ == "__main__":
    main()
