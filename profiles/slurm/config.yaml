# Give this as --workflow-profile slurm, so that it takes the default one's place: `cores: all`
# there would hold every job to the cores of the login node. See docs/configuration.md.
executor: slurm
jobs: 50
local-cores: 2
latency-wait: 60
keep-going: true
rerun-incomplete: true
scheduler: greedy
quiet: [host, reason, rules]
nolock: true # the workflow has a lock of its own, which no crash leaves behind
