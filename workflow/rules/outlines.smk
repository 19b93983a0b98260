rule outlines:
    input:
        f"{WRITER}/strokes.npz",
    output:
        f"{WRITER}/outlines{{style}}.npz",
    log:
        f"{WRITER}/logs/outlines{{style}}.log",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("outlines"),
        weight=weight,
        depends=depends("outlines"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.outlines {input:q} {output:q} --weight {params.weight} --cores {threads} -- {params.options}"


rule centre_lines:
    input:
        f"{WRITER}/strokes.npz",
        f"{WRITER}/facts.json",
    output:
        f"{WRITER}/{CENTRE_LINES}",
    log:
        f"{WRITER}/logs/centre-lines.log",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("outlines"),
        depends=depends("outlines"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.outlines.centre_lines {input:q} {output:q} --cores {threads} -- {params.options}"
