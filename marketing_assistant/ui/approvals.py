"""The team lead's page of quotes that wait for approval."""

import streamlit as st

from marketing_assistant.services.conversations.approvals import (
    MAX_COMMENT_CHARS,
    ApprovalRequest,
    ApprovalService,
)
from marketing_assistant.services.customers.filing import conceded
from marketing_assistant.ui import frame
from marketing_assistant.ui.chat import cards
from marketing_assistant.ui.view import View, literal
from marketing_assistant.wording import UserError

PAGE = 20
POLL_SECONDS = 10


def show(view: View) -> None:
    approvals = view.approvals()
    waiting = approvals.waiting()
    view.html("approvals_head.html", count=len(waiting))
    outcome = st.session_state.pop("approval_outcome", None)
    with st.container():
        if isinstance(outcome, UserError):
            view.refuse(outcome)
        elif outcome:
            st.success(literal(outcome))
    for request in waiting[:PAGE]:
        _request(view, approvals, request)
    _watch(approvals, waiting)


def _request(view: View, approvals: ApprovalService, request: ApprovalRequest) -> None:
    """The buttons' keys follow the quote, so a click on one that has since changed decides nothing."""
    key = f"{request.conversation}_{hash(request.quote.model_dump_json())}"
    with st.container(border=True, key=f"request_{request.conversation}"):
        units = cards.unit_prices(view, request.quote)
        when = view.moment(request.active_at)
        view.html(
            "approval_request.html", request=request, units=units, when=when, given=conceded(request.quote)
        )
        with st.form(f"decide_{key}", border=False, enter_to_submit=False):
            st.text_input(view("approvals.comment"), max_chars=MAX_COMMENT_CHARS, key=f"comment_{key}")
            with st.container(horizontal=True, vertical_alignment="center"):
                for approved, name in ((True, "approve"), (False, "refuse")):
                    st.form_submit_button(
                        view(f"approvals.{name}"),
                        type="primary" if approved else "secondary",
                        on_click=_decide,
                        args=(view, approvals, request, approved, f"comment_{key}"),
                    )
                where = {"c": request.conversation}
                st.page_link(frame.page_of("chat"), label=view("approvals.open"), query_params=where)


def _decide(
    view: View, approvals: ApprovalService, seen: ApprovalRequest, approved: bool, field: str
) -> None:
    try:
        approvals.decide(seen, approved, st.session_state[field])
    except UserError as error:
        st.session_state["approval_outcome"] = error
    else:
        st.session_state["approval_outcome"] = view("approvals.approved" if approved else "approvals.refused")


@st.fragment(run_every=POLL_SECONDS)
def _watch(approvals: ApprovalService, shown: list[ApprovalRequest]) -> None:
    """An empty queue fills by itself. One that is being read stays still."""
    if not shown and approvals.waiting():
        st.rerun()
