# Builds a font for every folder in samples/. docs/architecture.md describes the stages.


include: "workflow/common.smk"


rule all:
    default_target: True
    input:
        expand(f"{WRITER}/published", writer=BUILD.writers),
        expand(f"{OUTPUT}/{{file}}", writer=BUILD.writers, file=PAGES),
        expand(f"{OUTPUT}/{{writer}}.{{format}}", writer=BUILD.writers, format=BUILD.formats),


include: "workflow/rules/templates.smk"
include: "workflow/rules/matching.smk"
include: "workflow/rules/network.smk"
include: "workflow/rules/generation.smk"
include: "workflow/rules/outlines.smk"
include: "workflow/rules/fonts.smk"
include: "workflow/rules/proof.smk"
include: "workflow/rules/publish.smk"


onsuccess:
    print(closing_words(map(Path, expand(OUTPUT, writer=BUILD.writers))), file=sys.stderr)
