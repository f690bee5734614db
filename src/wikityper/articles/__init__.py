"""From shards of a dump to the table of articles: parse, index the wiki, merge."""
