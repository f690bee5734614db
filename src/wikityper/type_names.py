"""The six types. They stand apart from `tables`, so that drawing a chart need not import polars."""

TYPE_NAMES = ("PER", "LOC", "ORG", "MISC", "NON", "DAB")
