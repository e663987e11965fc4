"""The knowledge base from the command line."""

import shlex
from collections import defaultdict
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from marketing_assistant.cli.common import AsJson, lines, opened, write_json

if TYPE_CHECKING:
    from marketing_assistant.importing.draft import Draft

app = typer.Typer(help="Import, confirm, remove, list and search knowledge.", no_args_is_help=True)

_PRICES = ("monthly", "yearly", "one_off")


@app.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(exists=True, dir_okay=False)],
    answer: Annotated[
        list[str] | None, typer.Option(metavar="QUESTION=CHOICE", help="Answer a question of the import.")
    ] = None,
    as_document: Annotated[bool, typer.Option("--as-document", help="Read no products or prices.")] = False,
    internal: Annotated[bool, typer.Option("--internal", help="Never send or prompt its text.")] = False,
) -> None:
    """Import files, each replacing its earlier version. A refused file changes nothing."""
    from marketing_assistant.importing import MAX_FILE_BYTES, read_source
    from marketing_assistant.services import LOCAL
    from marketing_assistant.services.knowledge.publishing import Publication, name_for
    from marketing_assistant.wording import UserError, say

    given = {key: value for key, _, value in (each.rpartition("=") for each in answer or ())}
    imported: list[str] = []
    with opened() as workspace:
        knowledge, resources = workspace.knowledge(LOCAL), workspace.resources()
        for file in (each.absolute() for each in files):
            with file.open("rb") as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
            try:
                answers = {**knowledge.answers(), **given}
                draft = read_source(file.name, data, resources, None, answers, as_document, file.parent.name)
                _check(given, draft)
                path = file.parent.resolve() / file.name
                name = name_for(path, draft, knowledge.base.published(), imported)
                knowledge.publish_all([Publication(draft.but(name=name), None, internal or None, str(path))])
            except UserError as error:
                typer.echo(say("zh", "commands.refused", name=file.name, why=error), err=True)
                continue
            imported.append(name)
            held = knowledge.contents(name)
            counts = {"products": len(held.products), "passages": len(held.passages)}
            typer.echo(say("zh", "commands.imported", name=name, **counts))
            if name != file.name:
                _tell("side_by_side", file=file.name)
            _report(draft.but(name=name, products=held.products, passages=held.passages))
    raise typer.Exit(len(imported) < len(files))


@app.command()
def confirm(
    names: Annotated[list[str] | None, typer.Argument(help="Products, or whole sources.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Confirm every doubtful product.")] = False,
) -> None:
    """Confirm doubtful prices, so that they are quoted."""
    from marketing_assistant.services import LOCAL
    from marketing_assistant.wording import UserError, say

    if bool(names) == everything:
        raise typer.BadParameter("give the names of products or sources, or --all")
    with opened() as workspace:
        knowledge = workspace.knowledge(LOCAL)
        sources, catalogue = {source.name for source in knowledge.sources()}, knowledge.catalogue()
        named = {name: catalogue.get(name) for name in names or ()}
        if unknown := [name for name, product in named.items() if not product and name not in sources]:
            raise UserError("knowledge.command.nothing_named", name=unknown[0])
        chosen = [p for p in knowledge.doubtful() if everything or p.source in named or p in named.values()]
        knowledge.confirm(chosen)
        typer.echo(say("zh", "knowledge.command.confirmed", count=len(chosen)))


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
    """List the products, at their prices on the default terms."""
    from marketing_assistant.catalog.prices import Conditions
    from marketing_assistant.services import LOCAL

    with opened() as workspace:
        resources, region = workspace.resources(), workspace.settings_in_force().default_region
        numeric = [name for name, each in resources.scenarios.attributes.items() if each.kind != "flag"]
        for product in workspace.knowledge(LOCAL).catalogue().products:
            price = product.price_under(Conditions(region=region or None)) or product.price
            row: dict[str, object] = {
                **product.model_dump(include={"name", "intents", "category"}),
                **{name: _plain(getattr(price, name)) for name in _PRICES},
                **{name: _plain(product.attributes.get(name)) for name in numeric},
                "source": product.source,
                "confirmed": product.confirmed,
            }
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


def _tell(key: str, **values: object) -> None:
    from marketing_assistant.wording import say

    typer.echo(say("zh", f"knowledge.command.{key}", **values), err=True)


def _check(given: dict[str, str], draft: "Draft") -> None:
    from marketing_assistant.wording import UserError

    choices = {question.key: [choice.value for choice in question.choices] for question in draft.questions}
    for key, value in given.items():
        if not key or value not in choices.get(key, [value]):
            raise UserError("knowledge.command.bad_answer", given=f"{key}={value}".lstrip("="))


def _report(draft: "Draft") -> None:
    """What was skipped, what is withheld and why, and how to settle it."""
    from marketing_assistant.wording import say

    for kind, remarks in (("skipped", draft.skipped), ("warning", draft.warnings)):
        for remark in remarks:
            typer.echo(say("zh", f"commands.{kind}", place=remark.place.zh, why=remark.reason.zh), err=True)
    for question in draft.questions:
        if chosen := [choice for choice in question.choices if choice.value == question.answer]:
            _tell("remembered", text=question.text.zh, label=chosen[0].label.zh)
            continue
        _tell("question", text=question.text.zh)
        for choice in question.choices:
            _tell("choice", given=shlex.quote(f"{question.key}={choice.value}"), label=choice.label.zh)
    doubted = defaultdict(list)
    for product in draft.products:
        for doubt in product.doubts:
            doubted[doubt.reason.zh].append(product.name)
    for why, names in doubted.items():
        _tell("doubtful", why=why, names="、".join(names))
    if doubted:
        _tell("how_to_confirm", name=shlex.quote(draft.name))
    for number, passage in enumerate(draft.passages, 1):
        if passage.suspect:
            _tell("suspect", title=passage.title.partition("\n")[0] or f"#{number}")


def _plain(value: object) -> object:
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    return value
