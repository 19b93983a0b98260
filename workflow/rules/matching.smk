rule matching:
    input:
        TEMPLATES,
    output:
        f"{WRITER}/hand.npz",
    threads: workflow.cores
    params:
        options=options("matching"),
        depends=depends("matching"),
    shell:
        "{PYTHON} -m fontgen.matching {input:q} {output:q} {params.options:q} --cores {threads}"
