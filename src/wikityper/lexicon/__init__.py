"""Names, contexts and NER text, and their exports."""
