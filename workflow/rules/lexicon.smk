"""Names, contexts and NER text."""
