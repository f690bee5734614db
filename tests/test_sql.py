"""For a long fuzz run: FUZZ_EXAMPLES=5000 pytest tests/test_sql.py -k any_"""

import bz2
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import polars as pl
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sql_dumps import literal, preamble, write_table

from wikityper.dumps import sql, sql_tables
from wikityper.dumps.sql_header import read_header
from wikityper.errors import UserError

SPECIMENS = Path(__file__).parents[2] / "shared/specimens"
COLUMNS = ["a", "b", "c"]
HEAD = preamble("swwiki", "t", COLUMNS)
INSERT = b"INSERT INTO `t` VALUES "
seeded = settings(max_examples=int(os.getenv("FUZZ_EXAMPLES", "60")), derandomize=True, deadline=None, database=None)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("sql") / "t.sql"


def rows_of(path, block=sql.BLOCK_BYTES):
    with patch.object(sql, "BLOCK_BYTES", block):
        return [row for frame in sql.read_rows(path, COLUMNS) for row in frame.rows()]


def parse(path, body, block=sql.BLOCK_BYTES):
    path.write_bytes(HEAD + body)
    return rows_of(path, block)


def as_read(rows):
    def text(value):
        return value.decode(errors="replace") if isinstance(value, bytes) else str(value)

    return [tuple(None if value is None else text(value) for value in row) for row in rows]


def converted(tmp_path, table, columns, rows):
    source = write_table(tmp_path / f"{table}.sql.gz", "swwiki", table, columns.split(), rows)
    assert sql_tables.convert(source, tmp_path / "out.parquet") == len(rows)
    frame = pl.read_parquet(tmp_path / "out.parquet")
    assert frame.schema == sql_tables.SCHEMAS[table]
    return frame.rows()


def test_header(tmp_path):
    header = read_header(write_table(tmp_path / "x.sql.gz", "zh_yuewiki", "t", COLUMNS, []))
    assert (header.database, header.table, header.columns) == ("zh_yuewiki", "t", ("a", "b", "c"))


def test_header_on_one_line_with_a_byte_order_mark(path):
    path.write_text("\ufeffcreate table t (a decimal(5,2), `b` enum('x,y',');'), UNIQUE KEY k (a, b(9))) TYPE=InnoDB;")
    header = read_header(path)
    assert (header.database, header.columns) == (None, ("a", "b"))


@pytest.mark.parametrize("text", [b"", b"<mediawiki>", b"(1,'en','A')\n", HEAD[:200], INSERT + b"(1,2,3);\n" + HEAD])
def test_other_files_are_not_dumps(path, text):
    path.write_bytes(text)
    with pytest.raises(UserError, match=r"t\.sql is not an SQL dump"):
        read_header(path)


def test_header_does_not_import_polars():
    code = "import sys, wikityper.dumps.sql_header; assert not {'polars', 'numpy'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        (rb"'\0\'\"\\\n\r\Z\b\t'", "\0'\"\\\n\r\x1a\b\t"),
        (rb"'\\n\\\\\'\\'", "\\n\\\\'\\"),
        (rb"'\x\%\_'", r"x\%\_"),
        (rb"'it''s \'''\''", "it's '''"),
        (b"'),(;\nINSERT INTO `t` VALUES (1,2,3);'", "),(;\nINSERT INTO `t` VALUES (1,2,3);"),
        (b"'\xff\xc3'", "\ufffd\ufffd"),
        (b"_binary 'x'", "x"),
        (b"'NULL'", "NULL"),
        (b"''", ""),
        (b" NULL", None),
        (b"-1.5e-07", "-1.5e-07"),
    ],
)
def test_values(path, written, read):
    assert parse(path, INSERT + b"(1,%b,3),(4,5,6);" % written) == [("1", read, "3"), ("4", "5", "6")]


@pytest.mark.parametrize("block", [1, 7, 1000])
def test_whatever_lies_between_statements(path, block):
    body = (
        b"LOCK TABLES `t` WRITE;\nset autocommit=0;\n"
        b"INSERT INTO `t` VALUES (1,2,3);INSERT INTO `t` VALUES\r\n  (4, 5, 6),\r\n  (7,8,9);\r\n"
        b"-- don't INSERT INTO `t` VALUES (0,0,0);\n/* nor ' this */ commit;\n"
        b"insert ignore into t values(10,11,12) ;\nUNLOCK TABLES;\n-- Dump completed"
    )
    assert [row[0] for row in parse(path, body, block)] == ["1", "4", "7", "10"]


@pytest.mark.parametrize(
    "rest",
    [
        b"",
        b",",
        b",(4,'a",
        b",(4,5);",
        b",(4,5,6,7);",
        b"(4,5,6);",
        b";(4,5,6);",
        b",(4,five,6);",
        b",(4,'\xc3\\\xa9',6);",  # A backslash inside a character.
        b",(4,'a,6),(7,'b,9);",
        b";INSERT INTO `other` VALUES (4,5,6);",
        b";INSERT INTO `t` (c,b,a) VALUES (4,5,6);",
        b";UNLOCK TABLES\nINSERT INTO `t` VALUES (4,5,6);",
        b";/* INSERT INTO `t` VALUES (4,5,6);",
        b";INSERT INTO `t` VAL",
        b";" + HEAD,
    ],
)
def test_damage_is_refused(path, rest):
    with pytest.raises(UserError, match=r"t\.sql is cut short.*Download it again"):
        parse(path, INSERT + b"(1,2,3)" + rest)


def test_damage_is_located_without_reading_on(path, monkeypatch):
    monkeypatch.setattr(sql, "MAX_ROW_BYTES", 200)
    good = INSERT + b"(1,2,3)," * 100
    with pytest.raises(UserError, match=rf"at byte {len(HEAD + good):,} .*\(oops"):
        parse(path, good + b"(oops)" + b",(1,2,3)" * 1_000_000 + b";", block=50)


def test_compressed_files(tmp_path):
    rows = [(number, "x", None) for number in range(50_000)]
    plain = write_table(tmp_path / "t.sql", "swwiki", "t", COLUMNS, rows[:9])
    plain.write_bytes(bz2.compress(plain.read_bytes()))
    assert rows_of(plain) == as_read(rows[:9])
    packed = write_table(tmp_path / "t.sql.gz", "swwiki", "t", COLUMNS, rows)
    assert rows_of(packed) == as_read(rows)
    packed.write_bytes(packed.read_bytes()[:-4])
    with pytest.raises(UserError, match=r"t\.sql\.gz is truncated"):
        rows_of(packed)


pieces = st.sampled_from([*(bytes([byte]) for byte in b"'\\(),; \n\0n_N1\xff"), b"),(", b"NULL", "é".encode(), INSERT])
strings = st.lists(pieces, max_size=6).map(b"".join) | st.binary(max_size=8) | st.text(max_size=8)
values = st.none() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | strings
tables = st.lists(st.tuples(values, values, values), min_size=1, max_size=6)
blocks = st.integers(16, 400)


def one_statement(rows):
    return b",".join(b"(%b)" % b",".join(map(literal, row)) for row in rows)


@seeded
@given(tables, st.booleans(), st.integers(1, 4), blocks)
def test_any_table_reads_back(path, rows, one_row_a_line, rows_a_statement, block):
    write_table(path, "swwiki", "t", COLUMNS, rows, one_row_a_line, rows_a_statement)
    assert rows_of(path, block) == as_read(rows)


@seeded
@given(tables, blocks, st.data())
def test_any_cut_inside_a_statement_is_refused(path, rows, block, data):
    body = INSERT + one_statement(rows)
    with pytest.raises(UserError, match="cut short"):
        parse(path, body[: data.draw(st.integers(1, len(body)))], block)


def read_slowly(text):
    """A second opinion on a list of rows, a token at a time. None if it is malformed."""
    escapes = {
        b"0": b"\0",
        b"b": b"\b",
        b"n": b"\n",
        b"r": b"\r",
        b"t": b"\t",
        b"Z": b"\x1a",
        b"%": rb"\%",
        b"_": rb"\_",
    }
    shape, found = "", []
    for token in re.findall(rb"'(?:[^'\\]|\\[\0-\x7f]|'')*'|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|NULL|.", text, re.DOTALL):
        if token == b"NULL":
            found.append(None)
        elif token[-1:].isdigit():
            found.append(token)
        elif len(token) > 1:
            found.append(re.sub(rb"(?s)[\\'](.)", lambda match: escapes.get(match[1], match[1]), token[1:-1]))
        else:
            shape += token.decode() if token in b"(), \n" else "?"
            continue
        shape += "v"
    row = r"\s*\(v, ?v, ?v\)\s*"
    return as_read(zip(*[iter(found)] * 3, strict=True)) if re.fullmatch(f"{row}(,{row})*", shape) else None


@seeded
@given(tables, blocks, st.data())
def test_any_edit_is_refused_or_read_as_written(path, rows, block, data):
    text = one_statement(rows)
    for _ in range(data.draw(st.integers(1, 2))):
        at = data.draw(st.integers(0, len(text)))
        piece = data.draw(pieces.filter(lambda piece: piece != b";") | st.just(b""))
        text = text[:at] + piece + text[at + data.draw(st.integers(0, 1)) :]
    try:
        found = parse(path, INSERT + text + b";", block)
    except UserError:
        found = None
    assert found == read_slowly(text)


def test_langlinks(tmp_path):
    rows = [(1, "nb", "NaN"), (1, "nan", "A b"), (2, "en", ""), (3, "no", "Null"), (4, "new-wiki", "1984")]
    assert converted(tmp_path, "langlinks", "ll_from ll_lang ll_title", rows) == [
        (1, "no", "NaN"),
        (1, "zh-min-nan", "A b"),
        (3, "no", "Null"),
        (4, "new-wiki", "1984"),
    ]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ("cl_from cl_to cl_sortkey cl_timestamp", [(1, "A b", None), (2, None, None), (3, "C", None)]),
        ("cl_from cl_to cl_sortkey cl_timestamp cl_collation cl_type", [(1, "A b", None), (2, None, None)]),
        ("cl_from cl_to cl_sortkey cl_type cl_collation_id cl_target_id", [(1, "A b", None), (2, None, 2**40)]),
        ("cl_from cl_sortkey cl_timestamp cl_type cl_collation_id cl_target_id", [(1, None, None), (2, None, 2**40)]),
    ],
)
def test_categorylinks(tmp_path, columns, expected):
    links = [
        {"cl_from": 1, "cl_to": "A_b", "cl_type": "page", "cl_target_id": None},
        {"cl_from": 2, "cl_to": "", "cl_type": "subcat", "cl_target_id": 2**40},
        {"cl_from": 3, "cl_to": "C", "cl_type": "file", "cl_target_id": 9},
    ]
    rows = [[link.get(name, bytes(range(256))) for name in columns.split()] for link in links]
    assert converted(tmp_path, "categorylinks", columns, rows) == expected


def test_linktarget(tmp_path):
    rows = [(1, 0, "A"), (2, 14, "Women's_C++")]
    assert converted(tmp_path, "linktarget", "lt_id lt_namespace lt_title", rows) == [(2, "Women's C++")]


def test_page_props(tmp_path):
    rows = [(1, "templatedata", b"\x1f\x8b"), (2, "hiddencat", ""), (3, "wikibase_item", "Q1")]
    assert converted(tmp_path, "page_props", "pp_page pp_propname pp_value", rows) == rows[1:]


def test_redirect(tmp_path):
    rows = [(1, 0, "A_b", "", "C d"), (2, 0, "B", "fr", ""), (3, 14, "C", None, None), (4, -1, "D", "", "")]
    found = converted(tmp_path, "redirect", "rd_from rd_namespace rd_title rd_interwiki rd_fragment", rows)
    assert found == [(1, 0, "A b", "C d"), (3, 14, "C", None), (4, -1, "D", None)]
    assert converted(tmp_path, "redirect", "rd_from rd_namespace rd_title", [(1, 0, "A")]) == [(1, 0, "A", None)]


def test_page(tmp_path):
    rows = [(1, 0, "A_b", "", 1), (2, 1, "A", "", 0), (3, 10, "T", "", 0), (4, 14, "C", "", 0)]
    found = converted(tmp_path, "page", "page_id page_namespace page_title page_restrictions page_is_redirect", rows)
    assert found == [(1, 0, "A b", True), (3, 10, "T", False), (4, 14, "C", False)]


def test_empty_table(tmp_path):
    assert converted(tmp_path, "langlinks", "ll_from ll_lang ll_title", []) == []


def test_row_groups_keep_file_order_and_have_statistics(tmp_path, monkeypatch):
    monkeypatch.setattr(sql, "BLOCK_BYTES", 500)
    monkeypatch.setattr(sql_tables, "ROW_GROUP", 100)
    rows = [(number, "en", "A") for number in range(400, 0, -1)]
    assert converted(tmp_path, "langlinks", "ll_from ll_lang ll_title", rows) == rows
    metadata = pq.read_metadata(tmp_path / "out.parquet")
    assert metadata.num_row_groups == 4
    assert metadata.row_group(0).column(0).statistics.max == 400


@pytest.mark.parametrize(
    ("table", "columns", "row", "message"),
    [
        ("pagelinks", "pl_from", (1,), "holds table `pagelinks`"),
        ("categorylinks", "cl_from cl_type", (1, "page"), "no column cl_to"),
        ("langlinks", "ll_from ll_lang ll_title", ("x", "en", "A"), "not a whole number"),
        ("langlinks", "ll_from ll_lang ll_title", (2**70, "en", "A"), "not a whole number"),
    ],
)
def test_unusable_table_leaves_no_output(tmp_path, table, columns, row, message):
    with pytest.raises(UserError, match=message):
        converted(tmp_path, table, columns, [row])
    assert [file.name for file in tmp_path.iterdir()] == [f"{table}.sql.gz"]


@pytest.mark.skipif(not SPECIMENS.is_dir(), reason="the specimens are not part of the repository")
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("aawiki-20260101-categorylinks", 156),
        ("enwiki-2014-categorylinks", 31),
        ("enwiki-2014-page", 88),
        ("enwiki-20210701-page", 10),
        ("enwiki-20210701-page_props", 14),
        ("enwiki-20210701-redirect", 138),
        ("rmwiki-20240301-page", 7),
        ("dewiki-20240901-linktarget", "cut short"),
        ("skwiki-2014-langlinks-rows", "not an SQL dump"),
    ],
)
def test_specimens(tmp_path, name, expected):
    source = SPECIMENS / name.split("-")[0] / f"{name}.sql.gz"
    if isinstance(expected, int):
        assert sql_tables.convert(source, tmp_path / "out.parquet") == expected
    else:
        with pytest.raises(UserError, match=expected):
            sql_tables.convert(source, tmp_path / "out.parquet")
