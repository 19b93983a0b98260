rule network:
    input:
        f"{WRITER}/hand.npz",
        TEMPLATES,
    output:
        f"{WRITER}/layouts.npz",
    log:
        f"{WRITER}/logs/network.log",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("network"),
        depends=depends("network"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.network {input:q} {output:q} --cores {threads} -- {params.options}"
