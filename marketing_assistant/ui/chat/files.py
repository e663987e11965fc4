"""The quote's downloads. A file is made on the click, and the quote is then kept as a numbered version."""

import base64
from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from marketing_assistant.export import FileKind, quote_file
from marketing_assistant.export.dossier import Dossier, Letterhead, awaits_approval, sales_case
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.services.conversations import QuoteVersion
from marketing_assistant.ui.chat import cards, dialogs
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View
from marketing_assistant.visit import Visit

_DOCUMENTS: tuple[FileKind, ...] = ("pdf", "docx", "xlsx")


def downloads(chat: ChatSession, visit: Visit, place: str) -> None:
    if chat.conversation is None or visit.quote is None or not visit.quote.lines:
        return
    keep = partial(chat.conversations.keep_version, chat.conversation.id)
    options = cards.options_of(chat)
    if any(map(awaits_approval, options)) and not awaits_approval(visit.quote):
        chat.view.html("notice.html", text=chat.view("chat.option_is_draft"))
    with st.container(horizontal=True, gap="xsmall", key=f"files_{place}"):
        if st.button(chat.view("chat.files.png"), key=f"png_{place}", width="stretch"):
            dialogs.switch_to(chat, "picture")
        buttons(chat.view, visit, place, keep, options)
    if not chat.read_only and not all(chat.view.workspace.accounts.profile(chat.view.user.name)):
        st.caption(chat.view("chat.files.unsigned"))


def buttons(
    view: View, visit: Visit, key: str, keep: Callable[[], QuoteVersion], options: Sequence[Quote] = ()
) -> None:
    """`keep` gives the version that the file is made from. It runs on another thread."""
    for kind in _DOCUMENTS:
        st.download_button(
            view(f"chat.files.{kind}"),
            partial(_file, view, kind, keep, options),
            _name(view, visit, kind),
            key=f"{kind}_{key}",
            on_click="ignore",
            width="stretch",
        )


def picture(chat: ChatSession, visit: Visit, key: str) -> None:
    """It is shown, since copying a picture from the page is the quickest way into a chat app."""
    view, conversation = chat.view, chat.conversation
    if conversation is None:
        return
    drawn = st.session_state.get("picture")
    if drawn is None or drawn[0] != (key, conversation.turns):
        keep = partial(chat.conversations.keep_version, conversation.id)
        with st.spinner(view("chat.files.drawing")):
            drawn = (key, conversation.turns), _file(view, "png", keep, cards.options_of(chat))
        st.session_state["picture"] = drawn
    st.caption(view("chat.files.picture_help"))
    name = _name(view, visit, "png")
    st.download_button(view("chat.files.save"), drawn[1], name, on_click="ignore", width="stretch")
    st.image(drawn[1], width="stretch", output_format="PNG")


def _name(view: View, visit: Visit, kind: FileKind) -> str:
    title = view("documents.titles.proposal" if kind == "docx" else "documents.titles.quote")
    day = str(visit.quote.made_on) if visit.quote else ""
    return "-".join(filter(None, (visit.state.customer, title, day))) + f".{kind}"


def _file(view: View, kind: FileKind, keep: Callable[[], QuoteVersion], options: Sequence[Quote]) -> bytes:
    assistant, version = view.workspace.assistant(), keep()
    settings, knowledge, quote = assistant.settings, assistant.knowledge, version.visit.quote
    assert quote is not None
    samples = {source.name for source in knowledge.sources() if source.sample}
    sample = any(line.source in samples for each in (quote, *options) for line in each.lines)
    letterhead = Letterhead(
        team=settings.team_name,
        logo=base64.b64decode(settings.team_logo),
        terms=settings.quote_terms,
        **{name: getattr(version, name) for name in ("salesperson", "phone", "number", "version")},
    )
    dossier = Dossier(
        deal=version.visit.state, quote=quote, options=tuple(options), letterhead=letterhead, sample=sample
    )
    if kind == "docx":
        case = sales_case(
            quote,
            knowledge.catalogue(),
            lambda question: knowledge.answer(question).faq,
            view.language,
            invented=set() if sample else samples,
        )
        dossier = dossier.but(case=case)
    return quote_file(kind, dossier, assistant.scenarios, view.language)
