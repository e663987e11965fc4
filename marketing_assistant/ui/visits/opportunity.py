"""The dialog in which an opportunity gets its stage, its amount and its next steps."""

from decimal import Decimal
from typing import get_args

import streamlit as st

from marketing_assistant.export.dossier import awaits_approval
from marketing_assistant.services.customers import OPEN_STAGES, FollowUp, Opportunity, SalesStage
from marketing_assistant.services.customers.service import CustomerService
from marketing_assistant.ui.view import View
from marketing_assistant.wording import UserError, entry


def edit(view: View, seen: Opportunity) -> None:
    stage: SalesStage = st.segmented_control(
        view("visits.filters.stage"),
        get_args(SalesStage),
        default=seen.stage,
        format_func=lambda each: view(f"customers.stages.{each}"),
        required=True,
        disabled=seen.stage == "won" and view.user.role != "admin",
    )
    if stage == "won":
        st.caption(view("customers.frozen" if seen.stage == "won" else "customers.will_freeze"))
        if seen.quote and awaits_approval(seen.quote):
            st.warning(view("customers.won_unapproved"))
    with st.form(f"opportunity_{seen.id}", border=False):
        monthly = st.number_input(
            view("customers.amount"),
            min_value=0.0,
            value=float(seen.monthly),
            step=100.0,
            disabled=stage == seen.stage == "won",
        )
        reason = _reason(view, seen) if stage == "lost" else ""
        # Closing a deal settles what was planned for it.
        planned = () if seen.is_open and stage not in OPEN_STAGES else seen.follow_ups
        steps = [
            step_fields(view, each, f"{seen.id}_{len(planned)}_{number}", labelled=not number)
            for number, each in enumerate((*planned, FollowUp(words="")))
        ]
        if planned:
            st.caption(view("customers.steps_help"))
        if st.form_submit_button(view("visits.save"), type="primary"):
            kept = [each for each in steps[:-1] if each.words.strip()] + steps[-1:]
            try:
                amount = round(Decimal(str(monthly)), 2)
                CustomerService(view.workspace, view.user).update_opportunity(
                    seen, stage, kept, amount, reason
                )
                st.rerun()
            except UserError as error:
                view.refuse(error)
    if seen.visit:
        rows = view.phrases.summary(seen.visit)[:-1]
        view.html("visit_summary.html", heading=view("customers.deal"), rows=rows)


def step_fields(view: View, step: FollowUp, key: str, labelled: bool = True) -> FollowUp:
    with st.container(horizontal=True, gap="xsmall"):
        words = st.text_input(
            view("visits.next_step"),
            step.words,
            key=f"step_{key}",
            placeholder=view("visits.step_hint"),
            label_visibility="visible" if labelled else "collapsed",
        )
        due = st.date_input(
            view("customers.step_day"),
            step.due,
            key=f"due_{key}",
            format="YYYY-MM-DD",
            width=150,
            label_visibility="visible" if labelled else "collapsed",
        )
    return FollowUp(words=words, due=due)


def _reason(view: View, seen: Opportunity) -> str:
    usual = entry(view.language, "customers.lost_reasons")
    options: list[str] = list(dict.fromkeys(filter(None, (seen.lost_reason, *usual))))
    chosen = st.selectbox(
        view("customers.lost_reason"),
        options,
        0 if seen.lost_reason else None,
        placeholder=view("customers.reason_hint"),
        accept_new_options=True,
    )
    return chosen or ""
