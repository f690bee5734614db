"""Finding a dump on a mirror and fetching its files."""
