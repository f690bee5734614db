from xml.etree import ElementTree

import pytest
from browser import needs_browser, opened

from wikityper.report.charts import colours, interval, percent_lines, side_by_side, stacked_bars
from wikityper.report.pages import render_page

MARKUP = '<b id="x">&amp;'


def shapes(chart, name):
    return ElementTree.fromstring(chart.__html__()).findall(f".//{{*}}{name}")


def test_segments_are_in_proportion_and_abut():
    first, second = shapes(stacked_bars("Bars", ["en"], {"PER": [100], "LOC": [300]}), "rect")[-2:]
    assert float(second.get("width")) == pytest.approx(3 * float(first.get("width")), abs=0.3)
    assert float(second.get("x")) == pytest.approx(float(first.get("x")) + float(first.get("width")), abs=0.2)


def test_text_stays_text():
    charts = [stacked_bars(MARKUP, [MARKUP], {MARKUP: [0], "b": [0]}), percent_lines(MARKUP, MARKUP, {MARKUP: [1]}, {})]
    assert [text.text for text in shapes(side_by_side(MARKUP, charts), "text")].count(MARKUP) == 6


def test_lines_skip_missing_values():
    (line,) = shapes(percent_lines("Lines", "step", {"PER": [0, float("nan"), 100]}, {}), "polyline")
    assert len(line.get("points").split()) == 2


def test_an_interval_above_zero_lies_right_of_the_middle():
    assert float(shapes(interval(2, 1, 3), "line")[-1].get("x1")) > 140


def test_a_type_keeps_its_colour():
    assert colours(["SHIP", "LOC"])["LOC"] == colours(["PER", "LOC"])["LOC"] != colours(["SHIP", "LOC"])["SHIP"]


@needs_browser
def test_the_base_page_stands_alone(tmp_path):
    path = tmp_path / "page.html"
    path.write_text(render_page("base.html"), encoding="utf-8")
    with opened(path, width=390) as page:
        assert page.texts(".brand") == ["wikityper"]
        assert page.evaluate("[innerWidth, getComputedStyle(document.querySelector('nav')).position]") == [
            390,
            "sticky",
        ]
        assert (page.requests, page.errors, page.scrolls_sideways) == ([path.as_uri()], [], False)
