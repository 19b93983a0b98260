rule templates:
    output:
        TEMPLATES,
    log:
        ".snakemake/fontgen/logs/templates.log",
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("templates"),
        depends=depends("templates"),
    shell:
        "{JOB:q} {log:q} {output:q} -- fontgen.templates {output:q} --cores {threads} -- {params.options}"
