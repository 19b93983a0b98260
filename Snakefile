# Builds a font for every folder in samples/. docs/architecture.md describes the stages.


include: "workflow/common.smk"


rule all:
    default_target: True
    input:
        everything,


# Fails the run, and nothing else, when samples/ holds what cannot be built. The last words name it.
rule refuse:
    output:
        REFUSED,
    localrule: True
    shell:
        "exit 1"


include: "workflow/rules/templates.smk"
include: "workflow/rules/matching.smk"
include: "workflow/rules/network.smk"
include: "workflow/rules/generation.smk"
include: "workflow/rules/outlines.smk"
include: "workflow/rules/fonts.smk"
include: "workflow/rules/proof.smk"
include: "workflow/rules/publish.smk"


onstart:
    begin()


onsuccess:
    end()


onerror:
    end()
