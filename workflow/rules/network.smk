rule network:
    input:
        f"{WRITER}/hand.npz",
        TEMPLATES,
    output:
        f"{WRITER}/layouts.npz",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("network"),
        depends=depends("network"),
    shell:
        "{JOB} {output:q} -- fontgen.network {input:q} {output:q} {params.options:q} --cores {threads}"
