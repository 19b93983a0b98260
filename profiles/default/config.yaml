__use_yte__: true
__definitions__:
  - from fontgen.core.machine import free_megabytes
cores: all
resources:
  mem_mb: ?free_megabytes() # jobs wait for each other, sooner than make a laptop swap
keep-going: true
rerun-incomplete: true
scheduler: greedy
quiet: [host, progress, reason, rules]
nolock: true # the workflow has a lock of its own, which no crash leaves behind
