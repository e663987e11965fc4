"""What a page works with, and the only ways in which it shows text that someone else wrote."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from typing import NoReturn
from unicodedata import normalize

import streamlit as st
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from marketing_assistant.frozen import Language
from marketing_assistant.phrases import Phrases
from marketing_assistant.services import User, Workspace
from marketing_assistant.services.conversations import Heading
from marketing_assistant.services.conversations.approvals import ApprovalService
from marketing_assistant.text.masking import personal_numbers
from marketing_assistant.wording import UserError, say

ASSETS = Path(__file__).parent / "assets"
OUTCOME = "outcome"
_HTML = Environment(
    loader=FileSystemLoader(ASSETS),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def dialled(contact: str) -> str:
    """The number that a phone would call, or "" where the contact has none."""
    number = next((each[0] for each in personal_numbers(contact)), "")
    return "".join(re.findall("[+0-9]", normalize("NFKC", number)))


_HTML.globals["dialled"] = dialled


def literal(text: object) -> str:
    """Text for a widget that reads Markdown, with every mark escaped so that it appears as typed."""
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", str(text)).replace("\n", "  \n")


def moment(at: float) -> str:
    """A time in the team's zone, which `frame.page` puts in the session."""
    return datetime.fromtimestamp(at, st.session_state["time_zone"]).strftime("%m-%d %H:%M")


@dataclass(frozen=True)
class View:
    workspace: Workspace
    user: User
    language: Language

    def __call__(self, key: str, /, **values: object) -> str:
        return say(self.language, key, **values)

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.workspace.assistant().scenarios, self.language)

    @cached_property
    def _names(self) -> dict[str, str]:
        return self.workspace.accounts.display_names()

    def approvals(self) -> ApprovalService:
        workspace, user = self.workspace, self.user
        return ApprovalService(user, workspace.database, workspace.conversations(user), workspace.assistant)

    def name_of(self, owner: str) -> str:
        return self._names.get(owner, owner) or self("visits.local_user")

    def moment(self, at: float) -> str:
        return moment(at)

    def today(self) -> date:
        return self.workspace.settings_in_force().today()

    def html(self, template: str, /, **values: object) -> None:
        """A template of `assets/`, with every value escaped."""
        st.html(_HTML.get_template(template).render(t=self, say=self.phrases, **values))

    def refuse(self, error: UserError) -> None:
        st.error(literal(error.text(self.language)))

    def done(self, text: str) -> NoReturn:
        """Closes the dialog, and says what it did on the page that is drawn next."""
        st.session_state[OUTCOME] = text
        st.rerun()

    def title_of(self, conversation: Heading) -> str:
        """The user's name for it, else the customer's, else its needs."""
        needs = self.phrases.listed(map(self.phrases.scenario, conversation.state.needs))
        return conversation.title or conversation.state.customer or needs or self("chat.untitled")
