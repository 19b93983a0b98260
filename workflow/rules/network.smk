rule network:
    input:
        f"{WRITER}/hand.npz",
        TEMPLATES,
    output:
        f"{WRITER}/layouts.npz",
    threads: workflow.cores
    params:
        options=options("network"),
        depends=depends("network"),
    shell:
        "{PYTHON} -m fontgen.network {input:q} {output:q} {params.options:q} --cores {threads}"
