"""Saleh, Darwish and Fahmy (2010)."""
