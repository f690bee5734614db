"""What the Snakefile needs: settings, the plan of a run, and a wrapper for jobs. Quick to import."""
