"""From articles to entities: the interlanguage join, name detection and labels."""
