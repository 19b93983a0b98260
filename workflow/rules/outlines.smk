rule outlines:
    input:
        strokes=f"{WRITER}/strokes.npz",
        facts=f"{WRITER}/facts.json",
    output:
        outlines=f"{WRITER}/outlines.npz",
        lines=f"{WRITER}/{CENTRE_LINES}",
    log:
        f"{WRITER}/logs/outlines.log",
    priority: turn
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("outlines"),
        depends=depends("outlines"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.outlines {input.strokes:q} {output.outlines:q} --centre-lines {output.lines:q} --facts {input.facts:q} --cores {threads} -- {params.options}"


rule other_weights:
    input:
        f"{WRITER}/strokes.npz",
    output:
        f"{WRITER}/outlines{{style}}.npz",
    log:
        f"{WRITER}/logs/outlines{{style}}.log",
    wildcard_constraints:
        style="|".join(filter(None, WEIGHTS)),
    priority: turn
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
