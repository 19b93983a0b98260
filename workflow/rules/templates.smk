rule templates:
    output:
        TEMPLATES,
    threads: workflow.cores
    params:
        options=options("templates"),
        depends=depends("templates"),
    shell:
        "{PYTHON} -m fontgen.templates {output:q} {params.options:q} --cores {threads}"
