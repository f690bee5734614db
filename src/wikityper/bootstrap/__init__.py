"""Knopp (2011): typing entities by bootstrapping over categories."""
