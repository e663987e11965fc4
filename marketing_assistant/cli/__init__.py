"""The `marketing-assistant` command. Commands import the product lazily, so `--help` is quick."""

import typer

from marketing_assistant.cli import backup, chat, doctor, evaluate, kb, read, serve, users
from marketing_assistant.collector import collect_less_often

collect_less_often()
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(serve.serve)
app.command()(chat.chat)
app.command()(read.read)
app.add_typer(kb.app, name="kb")
app.add_typer(users.app, name="users")
app.command()(doctor.doctor)
app.command()(doctor.vocabulary)
app.command("eval")(evaluate.evaluate)
app.command()(backup.backup)
app.command()(backup.restore)
