rule templates:
    output:
        TEMPLATES,
    threads: share_of_cores
    resources:
        mem_mb=memory,
        runtime=minutes,
    params:
        options=options("templates"),
        depends=depends("templates"),
    shell:
        "{JOB} {output:q} -- fontgen.templates {output:q} {params.options:q} --cores {threads}"
