rule fonts:
    input:
        f"{WRITER}/outlines{{style}}.npz",
    output:
        f"{WRITER}/{{writer}}{{style}}.{{format}}",
    threads: 1
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("fonts"),
        weight=weight,
        depends=depends("fonts"),
    shell:
        "{JOB} {output:q} -- fontgen.fonts {input:q} {output:q} {params.options:q} --weight {params.weight} --format {wildcards.format}"
