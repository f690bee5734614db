"""Two changes to Snakemake 9 for which it has no setting. The tests of the workflow cover both."""

import shlex
from typing import Any

from snakemake.dag import DAG
from snakemake.script import PythonScript

_update_needrun, _execute_cmd = DAG.update_needrun, PythonScript._execute_cmd


def apply_fixes() -> None:
    DAG.update_needrun = _distrust_unrecorded_outputs
    PythonScript._execute_cmd = _quote_interpreter


async def _distrust_unrecorded_outputs(dag: DAG, *args: Any, **options: Any) -> None:
    """Without its record of a job, as in a copied results folder, Snakemake takes any output for up to date."""
    if dag.workflow.is_main_process:
        recorded = dag.workflow.persistence.has_metadata
        dag.forcefiles.update(file for job in dag.jobs if not recorded(job) for file in job.output)
    await _update_needrun(dag, *args, **options)


def _quote_interpreter(script: PythonScript, command: str, **values: Any) -> Any:
    """Snakemake gives the shell the path of Python as it is, which fails in a folder with a space in its name."""
    if "{py_exec} " in command:
        values["py_exec"] = shlex.quote(values["py_exec"])
    return _execute_cmd(script, command, **values)
