"""Checks on an installation."""

from pathlib import Path
from typing import Annotated

import typer

from marketing_assistant.cli.common import opened


def doctor() -> None:
    """Try the model, the embedder and the stores, and say what is wrong."""
    from marketing_assistant.services.admin.checks import check_all

    with opened() as workspace:
        findings = check_all(workspace, "zh")
    for finding in findings:
        typer.echo(f"{'✓' if finding.ok else '✗'} {finding.text}")
    raise typer.Exit(not all(finding.ok for finding in findings))


def vocabulary(file: Annotated[Path | None, typer.Argument(exists=True, dir_okay=False)] = None) -> None:
    """Download tiktoken's vocabulary, or take it from FILE, for exact token counts."""
    from marketing_assistant.wording import say

    with opened() as workspace:
        workspace.tokens.install(file)
    typer.echo(say("zh", "commands.tokens_exact"))
