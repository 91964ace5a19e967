# snakemake --workflow-profile profiles/slurm; every rule states its own memory and run time.
# It takes the place of the default profile, whose cap on total memory would hold back a cluster.
executor: slurm
jobs: 100
latency-wait: 60
retries: 1
default-resources:
  mem_mb: 1000
  runtime: 30
  # slurm_account: ... # or give both after --default-resources
  # slurm_partition: ...
scheduler: greedy
show-failed-logs: true
rerun-incomplete: true
