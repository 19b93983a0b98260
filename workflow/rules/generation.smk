rule generation:
    input:
        f"{WRITER}/hand.npz",
        TEMPLATES,
        f"{WRITER}/network.npz",
    output:
        f"{WRITER}/strokes.npz",
        f"{WRITER}/facts.json",
    log:
        f"{WRITER}/logs/generation.log",
    priority: turn
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("generation"),
        depends=depends("generation"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.generation {input:q} {output:q} --cores {threads} -- {params.options}"
