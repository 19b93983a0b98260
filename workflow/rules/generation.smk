rule generation:
    input:
        f"{WRITER}/hand.npz",
        TEMPLATES,
        f"{WRITER}/layouts.npz",
    output:
        f"{WRITER}/strokes.npz",
        f"{WRITER}/facts.json",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("generation"),
        depends=depends("generation"),
    shell:
        "{JOB} {output:q} -- fontgen.generation {input:q} {output:q} {params.options:q} --cores {threads}"
