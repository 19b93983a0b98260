rule network:
    input:
        f"{WRITER}/hand.npz",
    output:
        f"{WRITER}/network.npz",
    log:
        f"{WRITER}/logs/network.log",
    priority: turn
    threads: 1
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("network"),
        depends=depends("network"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.network {input:q} {output:q} -- {params.options}"
