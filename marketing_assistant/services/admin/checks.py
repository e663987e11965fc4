"""Tries each thing that the product depends on."""

from typing import NamedTuple

from marketing_assistant.frozen import Language
from marketing_assistant.llm.client import Model
from marketing_assistant.llm.trial import try_model
from marketing_assistant.services.workspace import Workspace
from marketing_assistant.settings import Settings
from marketing_assistant.wording import UserError, say


class CheckResult(NamedTuple):
    ok: bool
    text: str


def check_model(settings: Settings, language: Language) -> CheckResult:
    if not settings.has_model:
        return CheckResult(True, say(language, "commands.no_model"))
    trial = try_model(Model(settings))
    return CheckResult(trial.ok, trial.text(language))


def check_all(workspace: Workspace, language: Language) -> list[CheckResult]:
    """Opening the workspace has already tried the database and read the scenarios."""
    workspace.database.check()
    assistant = workspace.assistant()
    settings, count = assistant.settings, len(assistant.knowledge.catalogue().products)
    try:
        assistant.knowledge.check()
        index = CheckResult(True, say(language, "commands.index_ok", embedder=settings.embedder))
    except UserError as error:
        index = CheckResult(False, error.text(language))
    workspace.tokens.load()
    return [
        CheckResult(
            True,
            say(language, "commands.database_ok", kind=workspace.database.engine.name, home=settings.home),
        ),
        CheckResult(
            count > 0, say(language, "commands.products" if count else "commands.no_products", count=count)
        ),
        index,
        check_model(settings, language),
        CheckResult(
            True,
            say(language, "commands.tokens_exact" if workspace.tokens.exact else "commands.tokens_estimated"),
        ),
    ]
