rule matching:
    input:
        TEMPLATES,
    output:
        hand=f"{WRITER}/hand.npz",
        pages=f"{WRITER}/pages.json",
    threads: workflow.cores
    params:
        options=options("matching"),
        depends=depends("matching"),
    shell:
        "{PYTHON} -m fontgen.matching {input:q} {output.hand:q} --pages {output.pages:q} {params.options:q} --cores {threads}"
