"""The types of the chosen method, as the result on which the later stages build."""

from wikityper.workflow.targets import REPORT, RUN_FACTS

TYPES = "types.parquet"
# What every target that builds on the types also writes.
TYPED_RUN = [TYPES, "articles", RUN_FACTS]


rule publish_types:
    input:
        f"cache/types/{settings['method']}.parquet",
    output:
        TYPES,
    log:
        "logs/publish_types.log",
    localrule: True
    script:
        "../scripts/publish_file.py"
