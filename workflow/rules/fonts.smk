rule fonts:
    input:
        outlines=f"{WRITER}/outlines{{style}}.npz",
        facts=f"{WRITER}/facts.json",
    output:
        f"{WRITER}/{{writer}}{{style}}.{{format}}",
    log:
        f"{WRITER}/logs/fonts{{style}}.{{format}}.log",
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


rule centre_lines:
    input:
        f"{WRITER}/strokes.npz",
        outlines=[f"{WRITER}/outlines{style}.npz" for style in BUILD.styles],
    output:
        f"{WRITER}/{CENTRE_LINES}",
    log:
        f"{WRITER}/logs/centre-lines.log",
    threads: 1
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        depends=depends("fonts"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.fonts.centre_lines {input[0]:q} {output:q} {input.outlines:q}"
