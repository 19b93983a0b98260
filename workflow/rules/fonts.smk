rule fonts:
    input:
        outlines=f"{WRITER}/outlines{{style}}.npz",
        facts=f"{WRITER}/facts.json",
    output:
        f"{WRITER}/{{writer}}{{style}}.{{format}}",
    log:
        f"{WRITER}/logs/fonts{{style}}.{{format}}.log",
    priority: turn
    threads: 1
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("fonts"),
        weight=weight,
        depends=depends("fonts"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.fonts {input.outlines:q} {output:q} --facts {input.facts:q} --weight {params.weight} --format {wildcards.format} -- {params.options}"
