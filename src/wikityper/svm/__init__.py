"""Saleh, Darwish and Fahmy (2010): linear SVMs over multilingual features, with adjusted thresholds."""
