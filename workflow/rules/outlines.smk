rule outlines:
    input:
        f"{WRITER}/strokes.npz",
    output:
        f"{WRITER}/outlines{{style}}.npz",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("outlines"),
        weight=weight,
        depends=depends("outlines"),
    shell:
        "{JOB} {output:q} -- fontgen.outlines {input:q} {output:q} {params.options:q} --weight {params.weight} --cores {threads}"
