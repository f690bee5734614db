"""Markup to titles, structure and prose. Everything here works on whole columns of pages."""
