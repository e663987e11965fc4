"""The knowledge base from the command line."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from marketing_assistant.cli.common import AsJson, lines, opened, write_json

app = typer.Typer(help="Import, remove, list and search knowledge.", no_args_is_help=True)

_PRODUCT_FIELDS = (
    *("name", "intents", "category", "monthly", "yearly", "one_off"),
    *("uplink_mbps", "downlink_mbps", "static_ips", "retention_days", "source"),
)


@app.command("import")
def import_(files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Import files, each replacing any of the same name. A refused file changes nothing."""
    from marketing_assistant.importing import MAX_FILE_BYTES, read_source
    from marketing_assistant.services import LOCAL
    from marketing_assistant.wording import UserError, say

    refused = False
    with opened() as workspace:
        for file in files:
            with file.open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
            try:
                draft = read_source(file.name, data, workspace.resources())
                workspace.knowledge(LOCAL).publish(draft)
            except UserError as error:
                typer.echo(say("zh", "commands.refused", name=file.name, why=error), err=True)
                refused = True
                continue
            counts = {"products": len(draft.products), "passages": len(draft.passages)}
            typer.echo(say("zh", "commands.imported", name=file.name, **counts))
            for kind, remarks in (("skipped", draft.skipped), ("warning", draft.warnings)):
                for remark in remarks:
                    typer.echo(
                        say("zh", f"commands.{kind}", place=remark.place.zh, why=remark.reason.zh), err=True
                    )
    raise typer.Exit(refused)


@app.command()
def remove(
    names: Annotated[list[str] | None, typer.Argument()] = None,
    everything: Annotated[bool, typer.Option("--all", help="Remove every source, the samples too.")] = False,
) -> None:
    """Remove sources with their products and vectors."""
    from marketing_assistant.services import LOCAL
    from marketing_assistant.wording import say

    if bool(names) == everything:
        raise typer.BadParameter("give the names of sources, or --all")
    with opened() as workspace:
        knowledge = workspace.knowledge(LOCAL)
        names = names or [source.name for source in knowledge.sources()]
        knowledge.remove(names)
        typer.echo(say("zh", "commands.removed", count=len(names)))


@app.command()
def products(as_json: AsJson = False) -> None:
    """List the products."""
    from marketing_assistant.services import LOCAL

    with opened() as workspace:
        for product in workspace.knowledge(LOCAL).catalogue().products:
            row = {name: _plain(getattr(product, name)) for name in _PRODUCT_FIELDS}
            if as_json:
                write_json(row)
            else:
                row["intents"] = ",".join(product.intents)
                typer.echo("\t".join(f"{name}={value}" for name, value in row.items() if value is not None))


@app.command()
def search(
    query: Annotated[str | None, typer.Argument(help="Default: one query a line on standard input.")] = None,
    as_json: AsJson = False,
) -> None:
    """Search the knowledge, best hit first."""
    from marketing_assistant.services import LOCAL

    with opened() as workspace:
        for line in [query] if query else lines():
            hits = workspace.knowledge(LOCAL).search(line) if line.strip() else []
            if as_json:
                write_json([{"text": hit.text, "source": hit.source, "score": hit.score} for hit in hits])
            else:
                for hit in hits:
                    typer.echo(f"{hit.score:.2f}\t{hit.source}\t{' '.join(hit.text.split())}")


def _plain(value: object) -> object:
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    return value
