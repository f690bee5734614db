# For `wikityper run --profile slurm`, or `snakemake --profile workflow/profiles/slurm`.
executor: slurm
jobs: 100
# For downloads and for the jobs that stay on the submit host.
local-cores: 2
# Each retry asks for twice the memory and time.
retries: 2
latency-wait: 30
# Most jobs take seconds. The plugin's own first wait is 40 s, and a run has some ten stages in a row.
slurm-init-seconds-before-status-checks: 2
max-jobs-per-timespan: 20/1s
