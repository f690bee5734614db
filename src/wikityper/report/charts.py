"""Small SVG charts, to put into a page or to save as a file. All text is escaped."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

from markupsafe import Markup

from wikityper.type_names import TYPE_NAMES

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
_PALETTE = ("#0072b2", "#009e73", "#d55e00", "#cc79a7", "#8d97a3", "#e69f00", "#56b4e9", "#5d3a9b", "#b8a800")
_INK, _GRID = "#1c2430", "#dde2e8"
_WIDTH, _RIGHT, _LETTER = 480, 456, 7
_LONGEST_LABEL = 24


@dataclass(frozen=True)
class Chart:
    title: str
    body: Markup
    height: float
    width: float = _WIDTH

    def __html__(self) -> Markup:
        """The whole `<svg>` element. A template calls this for `{{ chart }}`."""
        return _tag(
            "svg",
            _tag("title", self.title) + _tag("rect", width="100%", height="100%", fill="#fff") + self.body,
            xmlns="http://www.w3.org/2000/svg",
            class_="chart",
            role="img",
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            width=self.width,
            height=self.height,
            font_family="system-ui, sans-serif",
            font_size=12,
            fill=_INK,
        )


def colours(names: Sequence[str]) -> dict[str, str]:
    """Each of the six types has one colour in every chart."""
    fixed = {name: colour for name, colour in zip(TYPE_NAMES, _PALETTE, strict=False) if name in names}
    free = cycle(colour for colour in _PALETTE if colour not in fixed.values())
    return {name: fixed.get(name) or next(free) for name in names}


def stacked_bars(title: str, labels: Sequence[str], series: Mapping[str, Sequence[float]]) -> Chart:
    """A horizontal bar for each label, with a segment for each series. One series makes a plain bar chart."""
    colour = colours(list(series))
    parts, top = _heading(title, colour if len(series) > 1 else {})
    left = 12 + _LETTER * min(_LONGEST_LABEL, max(map(len, labels), default=0))
    ticks = _ticks(max(map(sum, zip(*series.values(), strict=True)), default=0))
    scale, bottom = (_RIGHT - left) / ticks[-1], top + 20 * len(labels)
    for tick in ticks:
        x = left + tick * scale
        parts += [_line(x, top, x, bottom), _text(_short(tick), x, bottom + 15, "middle")]
    for row, label in enumerate(labels):
        x, y = left, top + 20 * row
        parts.append(_text(label, left - 6, y + 14, "end"))
        for name, values in series.items():
            hint = _tag("title", f"{label}, {name}: {round(values[row], 2):,}")
            parts.append(_tag("rect", hint, x=x, y=y + 2, width=values[row] * scale, height=16, fill=colour[name]))
            x += values[row] * scale
    return Chart(title, Markup().join(parts), bottom + 24)


def percent_lines(
    title: str, x_title: str, solid: Mapping[str, Sequence[float]], dashed: Mapping[str, Sequence[float]]
) -> Chart:
    """Values from 0 to 100 over 0, 1, 2... A dashed line has the colour of the solid one of its name."""
    colour = colours(list({**solid, **dashed}))
    parts, top = _heading(title, colour)
    steps = max(map(len, [*solid.values(), *dashed.values()]), default=1)
    left, bottom = 44, top + 206
    xs = [left + step * (_RIGHT - left) / max(steps - 1, 1) for step in range(steps)]
    for tick in range(0, 101, 20):
        y = bottom - 2 * tick
        parts += [_line(left, y, _RIGHT, y), _text(f"{tick}%", left - 6, y + 4, "end")]
    parts += [_text(str(step), xs[step], bottom + 16, "middle") for step in range(0, steps, math.ceil(steps / 12))]
    parts.append(_tag("text", x_title, x=(left + _RIGHT) / 2, y=bottom + 34, text_anchor="middle"))
    for lines, dashes in ((solid, "none"), (dashed, "5 4")):
        for name, values in lines.items():
            points = [(x, bottom - 2 * value) for x, value in zip(xs, values, strict=True) if not math.isnan(value)]
            path, stroke = " ".join(f"{x:.1f},{y:.1f}" for x, y in points), colour[name]
            parts.append(
                _tag("polyline", points=path, fill="none", stroke=stroke, stroke_width=2, stroke_dasharray=dashes)
            )
            fill = stroke if lines is solid else "#fff"
            parts += [_tag("circle", cx=x, cy=y, r=2.5, fill=fill, stroke=stroke) for x, y in points]
    return Chart(title, Markup().join(parts), bottom + 42)


def interval(value: float, low: float, high: float) -> Chart:
    """An estimate with its interval, on a scale that has zero in the middle."""
    scale = 130 / (max(abs(low), abs(high), abs(value)) or 1)
    parts = [_line(0, 10, 280, 10), _line(140, 0, 140, 20, _INK), _text("0", 140, 32, "middle")]
    parts.append(_line(140 + low * scale, 10, 140 + high * scale, 10, _PALETTE[0], 3))
    parts.append(_tag("circle", cx=140 + value * scale, cy=10, r=4.5, fill=_PALETTE[0]))
    return Chart(f"{value:+.2f}, from {low:+.2f} to {high:+.2f}".replace("-", "−"), Markup().join(parts), 34, 280)


def message(title: str, lines: Sequence[str]) -> Chart:
    """What stands in for a chart that has no data."""
    parts, top = _heading(title, {})
    parts += [_tag("text", line, x=4, y=top + 14 + 18 * row) for row, line in enumerate(lines)]
    return Chart(title, Markup().join(parts), top + 18 * len(lines) + 8)


def side_by_side(title: str, charts: Sequence[Chart]) -> Chart:
    parts, x = [], 0.0
    for chart in charts:
        parts.append(_tag("g", chart.body, transform=f"translate({x:g})"))
        x += chart.width
    return Chart(title, Markup().join(parts), max(chart.height for chart in charts), x)


def _heading(title: str, legend: Mapping[str, str]) -> tuple[list[Markup], float]:
    """The title and the legend, and the height that they take."""
    parts, x, y = [_tag("text", title, x=4, y=16, font_size=13, font_weight=600)], 4, 28
    for name, colour in legend.items():
        width = 30 + (_LETTER + 1) * min(len(name), _LONGEST_LABEL)
        x, y = (4, y + 18) if x + width > _WIDTH else (x, y)
        parts += [_tag("rect", x=x, y=y, width=11, height=11, fill=colour), _text(name, x + 15, y + 10)]
        x += width
    return parts, y + 20 * bool(legend)


def _ticks(most: float) -> list[float]:
    """Round numbers from 0 to at least `most`."""
    most = most or 1
    unit = 10 ** math.floor(math.log10(most / 5))
    step = next(unit * factor for factor in (1, 2, 5, 10) if 5 * unit * factor >= most)
    return [step * index for index in range(math.ceil(most / step) + 1)]


def _short(number: float) -> str:
    return f"{number / 1e6:g}M" if number >= 1e6 else f"{number / 1e3:g}k" if number >= 1e3 else f"{number:g}"


def _text(label: str, x: float, y: float, anchor: str = "start") -> Markup:
    shown = label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
    return _tag("text", shown, x=x, y=y, text_anchor=anchor)


def _line(x1: float, y1: float, x2: float, y2: float, colour: str = _GRID, width: int = 1) -> Markup:
    return _tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=colour, stroke_width=width)


def _tag(name: str, content: str = "", **attributes: str | float) -> Markup:
    written = Markup().join(
        Markup(' {}="{}"').format(
            key.strip("_").replace("_", "-"), value if isinstance(value, str) else round(value, 1)
        )
        for key, value in attributes.items()
    )
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, content)
