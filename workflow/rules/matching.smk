rule matching:
    input:
        TEMPLATES,
    output:
        hand=f"{WRITER}/hand.npz",
        pages=f"{WRITER}/pages.json",
    log:
        f"{WRITER}/logs/matching.log",
    priority: turn
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("matching"),
        depends=depends("matching"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.matching {input:q} {output.hand:q} --pages {output.pages:q} --cores {threads} -- {params.options}"
