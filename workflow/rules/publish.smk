# Snakemake deletes a job's outputs before it starts, unless they are marked `update`. So only this
# last job touches output/, and the last good font survives any failure.
rule publish:
    input:
        files=FILES,
        work=[
            TEMPLATES,
            *rules.matching.output,
            *rules.network.output,
            *rules.generation.output,
            *expand(rules.other_weights.output, style=BUILD.styles, allow_missing=True),
        ],
    output:
        [update(file) for file in PUBLISHED],
        mark=f"{WRITER}/published",
    log:
        f"{WRITER}/logs/publish.log",
    priority: turn
    localrule: True
    threads: 1
    resources:
        mem_mb=200,
        runtime=5,
    params:
        folder="output/{writer}",
        made_from=lambda wildcards: BUILD.made_from(wildcards.writer),
        depends=depends("publish"),
    shell:
        "{JOB:q} {log:q} {output.mark:q} -- fontgen.publish {params.folder:q} {input.files:q} --mark {output.mark:q} --made-from {params.made_from}"
