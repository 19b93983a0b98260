# Snakemake deletes a job's outputs before it starts, unless they are marked `update`. So only this
# last job touches output/, and the last good font survives any failure.
rule publish:
    input:
        files=FONTS + rules.proof.output,
        work=[
            TEMPLATES,
            *rules.matching.output,
            *rules.network.output,
            *rules.generation.output,
            *rules.outlines.output,
        ],
    output:
        [update(f"{OUTPUT}/{Path(file).name}") for file in FONTS + PAGES],
        touch(f"{WRITER}/published"),
    params:
        depends=depends("publish"),
    shell:
        "{PYTHON} -m fontgen.publish output/{wildcards.writer:q} {input.files:q}"
