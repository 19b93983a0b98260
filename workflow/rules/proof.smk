rule proof:
    input:
        facts=f"{WRITER}/facts.json",
        pages=f"{WRITER}/pages.json",
        fonts=FONTS,
    output:
        expand(f"{WRITER}/{{file}}", file=PAGES, allow_missing=True),
    log:
        f"{WRITER}/logs/proof.log",
    priority: turn
    threads: 1
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("proof"),
        depends=depends("proof"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.proof {input.facts:q} {output:q} {input.fonts:q} --pages {input.pages:q} -- {params.options}"
