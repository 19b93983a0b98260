rule outlines:
    input:
        f"{WRITER}/strokes.npz",
    output:
        f"{WRITER}/outlines.npz",
    threads: workflow.cores
    params:
        options=options("outlines"),
        depends=depends("outlines"),
    shell:
        "{PYTHON} -m fontgen.outlines {input:q} {output:q} {params.options:q} --cores {threads}"
