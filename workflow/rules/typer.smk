"""The default typer."""
