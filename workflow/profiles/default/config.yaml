# The local profile. Snakemake applies it to every run, also beneath `--profile slurm`.
# Each rule has a hash of its code among its params. Snakemake's own `code` trigger would rerun all after a reinstall.
rerun-triggers: [mtime, params, input]
rerun-incomplete: true
# The Snakefile takes a lock that the system releases when a run is killed.
nolock: true
scheduler: greedy
