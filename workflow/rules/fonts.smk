rule fonts:
    input:
        f"{WRITER}/outlines.npz",
    output:
        f"{WRITER}/{{writer}}.{{format}}",
    params:
        options=options("fonts"),
        depends=depends("fonts"),
    shell:
        "{PYTHON} -m fontgen.fonts {input:q} {output:q} {params.options:q} --format {wildcards.format}"
