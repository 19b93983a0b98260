rule generation:
    input:
        f"{WRITER}/hand.npz",
        TEMPLATES,
        f"{WRITER}/layouts.npz",
    output:
        f"{WRITER}/strokes.npz",
        f"{WRITER}/facts.json",
    threads: workflow.cores
    params:
        options=options("generation"),
        depends=depends("generation"),
    shell:
        "{PYTHON} -m fontgen.generation {input:q} {output:q} {params.options:q} --cores {threads}"
