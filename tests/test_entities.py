"""The interlanguage join and name detection."""

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from runs import write_dump
from sql_dumps import write_table
from stages import read_wiki

from wikityper.entities.components import one_page_a_wiki
from wikityper.entities.join import join_entities
from wikityper.entities.names import detect_names, is_name


@pytest.fixture
def joined(tmp_path):
    """Each page's row of entities and name flags, by `wiki:title`."""

    def join(items=None, **wikis):
        read = {}
        for wiki, pages in wikis.items():
            dumps = [write_dump(tmp_path, pages, wiki)]
            if items:
                rows = [(n, "wikibase_item", items[title]) for n, title in enumerate(pages, 1) if title in items]
                columns = ["pp_page", "pp_propname", "pp_value"]
                dumps.append(write_table(tmp_path / f"{wiki}.sql", f"{wiki}wiki", "page_props", columns, rows))
            read[wiki] = read_wiki(dumps, tmp_path / wiki)
        articles = [wiki.articles for wiki in read.values()]
        entities = join_entities(articles, {code: wiki.titles for code, wiki in read.items()})
        assert sorted(set(entities["entity"])) == list(range(entities["entity_id"].n_unique()))
        rows = entities.join(detect_names(articles, entities), ["wiki", "page_id"])
        return {f"{row['wiki']}:{row['title']}": row for row in rows.iter_rows(named=True)}

    return join


def ids(pages):
    return {page: row["entity_id"] for page, row in pages.items()}


def test_links_join_in_either_direction_and_through_redirects(joined):
    pages = joined(
        en={"Vienna": "[[de:Wien]]", "Wien": "#REDIRECT [[Vienna]]"}, de={"Wien": ""}, fr={"Vienne": "[[en:wien]]"}
    )
    assert ids(pages) == dict.fromkeys(["de:Wien", "en:Vienna", "fr:Vienne"], "en:Vienna")


def test_a_section_joins_nothing(joined):
    pages = joined(
        en={"Band": "", "Singer": "#REDIRECT [[Band#Members]]"}, fr={"A": "[[en:Singer]]"}, de={"B": "[[en:Band#Past]]"}
    )
    assert all(page == entity for page, entity in ids(pages).items())


def test_conflicting_links_do_not_chain_subjects(joined):
    pages = joined(
        en={"Bonnie": "[[fr:Duo]]", "Clyde": "[[fr:Duo]]", "City": "[[fr:Ville]]", "Town": "[[fr:Ville]]"},
        fr={"Duo": "", "Ville": "[[en:City]]"},
    )
    assert {page: entity for page, entity in ids(pages).items() if page != entity} == {"fr:Ville": "en:City"}


def test_an_absent_english_page_joins_its_twins(joined):
    pages = joined(fr={"Londres": "[[en:London]]"}, ru={"Лондон": "[[en:London]]"})
    assert {(row["entity_id"], row["english_title"]) for row in pages.values()} == {("fr:Londres", "London")}


def test_wikidata_ids_join_and_outweigh_links(joined):
    items = {"Rome": "Q220", "Roma": "Q220", "Empire": "Q2277"}
    pages = joined(items, en={"Rome": "", "Empire": "[[it:Roma]]"}, it={"Roma": "[[en:Empire]]", "Altro": ""})
    assert ids(pages) == {"en:Rome": "Q220", "it:Roma": "Q220", "en:Empire": "Q2277", "it:Altro": "it:Altro"}


def test_a_wiki_without_articles(joined):
    assert ids(joined(en={"Category:A": ""}, fr={"A": "[[en:A]]"})) == {"fr:A": "fr:A"}


@given(
    st.lists(st.integers(0, 3), min_size=12, max_size=12),
    st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11), st.sampled_from([2, 3, 100])), max_size=30),
)
def test_no_entity_has_two_pages_of_a_wiki_whatever_the_order_of_links(wikis, links):
    links = [link for link in links if wikis[link[0]] != wikis[link[1]]]
    edges = pl.DataFrame(links, {"node": pl.UInt32, "other": pl.UInt32, "weight": pl.Int32}, orient="row")
    component = one_page_a_wiki(np.array(wikis), edges).tolist()
    assert len(set(zip(component, wikis, strict=True))) == len(wikis)
    assert one_page_a_wiki(np.array(wikis), edges.reverse()).tolist() == component
    joined = {node for link in links if component[link[0]] == component[link[1]] for node in link[:2]}
    assert joined == {node for node, number in enumerate(component) if component.count(number) > 1}


@pytest.mark.parametrize(
    ("title", "capitalised", "small", "expected"),
    [
        ("Bank of the West", 0, 9, True),
        ("Charles d'Orléans", 0, 0, True),
        ("Prime number", 9, 0, False),
        ("NATO", 0, 9, True),
        ("Turkey", 3, 1, True),
        ("Turkey (bird)", 2, 1, False),
        ("Paris (band)", 0, 0, True),
        ("1984", 0, 0, False),
    ],
)
def test_the_capitalisation_rules(title, capitalised, small, expected):
    row = pl.DataFrame({"title": [title], "capitalised": [capitalised], "small": [small]})
    assert row.select(is_name(*map(pl.col, row.columns))).item() is expected


def test_pages_follow_their_english_page_or_link(joined):
    pages = joined(
        en={"Apple": "An apple is a fruit.", "Mercury": "{{dab}}"},
        de={"Apfel": "Der Apfel. [[en:Apple]]", "Primzahl": "[[en:Prime number]]", "Ding": "", "M": "[[en:Mercury]]"},
    )
    assert [page for page, row in pages.items() if row["is_name"]] == ["de:Ding"]
