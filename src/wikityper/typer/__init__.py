"""The default classifier: linear models over groups of features, adapted to the dump at hand."""
