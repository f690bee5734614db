"""Metrics, tables, figures and the HTML reports."""
