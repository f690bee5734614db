"""Dump files to pages and SQL rows."""
