cores: all
keep-going: true
rerun-incomplete: true
scheduler: greedy
quiet: [host, progress, reason, rules]
nolock: true # the workflow has a lock of its own, which no crash leaves behind
