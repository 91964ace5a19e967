# Snakemake loads this profile by itself.
resources:
  mem_mb: 12000 # for all running jobs together; without a cap, --cores 16 starts 16 jobs whatever they declare
scheduler: greedy # the default solves an integer program at every turn, which takes longer than most jobs
show-failed-logs: true
rerun-incomplete: true
