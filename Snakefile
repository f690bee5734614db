"""wikityper: Wikipedia dumps to named-entity data. Settings are in config/config.yaml."""


include: "workflow/rules/setup.smk"


workdir: OUT


include: "workflow/rules/dumps.smk"
include: "workflow/rules/articles.smk"
include: "workflow/rules/entities.smk"
include: "workflow/rules/bootstrap.smk"
include: "workflow/rules/typer.smk"
include: "workflow/rules/saleh.smk"
include: "workflow/rules/types.smk"
include: "workflow/rules/lexicon.smk"
include: "workflow/rules/paper.smk"
include: "workflow/rules/report.smk"


rule types:
    """Every article with its type."""
    default_target: True
    localrule: True
    input:
        TYPED_RUN,


rule articles:
    """Every article with its lead, categories and structure."""
    localrule: True
    input:
        rules.publish_articles.output,


include: "workflow/rules/cluster.smk"
