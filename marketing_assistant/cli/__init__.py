"""The `marketing-assistant` command. Its modules import the product inside functions, so `--help` is quick."""

import typer

from marketing_assistant.cli import chat, doctor, kb, serve

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.serve)
app.command()(chat.chat)
app.add_typer(kb.app, name="kb")
app.command()(doctor.doctor)
app.command()(doctor.vocabulary)
