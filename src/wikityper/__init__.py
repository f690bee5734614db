"""Turn Wikipedia dumps into named-entity data."""

__version__ = "0.1.0"
