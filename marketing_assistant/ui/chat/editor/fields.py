"""What the editor's forms share."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

import streamlit as st

from marketing_assistant.catalog.prices import MONTHS, Payment, fen
from marketing_assistant.dialogue.commands import Command
from marketing_assistant.dialogue.state import State
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.ui.chat import dialogs
from marketing_assistant.ui.chat.session import ChatSession
from marketing_assistant.ui.view import View

MAX_QUANTITY = 100_000
MAX_YUAN = 100_000_000.0


@dataclass(frozen=True)
class Editing:
    chat: ChatSession
    state: State
    quote: Quote | None
    key: str
    """It changes with each turn, so the fields always start from the stored deal."""

    @property
    def view(self) -> View:
        return self.chat.view

    @property
    def payment(self) -> Payment:
        return (self.quote or self.state).terms.payment

    def pressed(self, name: str, kind: Literal["primary", "secondary"] = "secondary") -> bool:
        """A form's button. It waits while a turn is running, so a second click adds nothing twice."""
        return st.form_submit_button(self.view(f"editor.{name}"), type=kind, disabled=bool(self.chat.jobs))

    def submit(self, commands: Sequence[Command]) -> None:
        dialogs.submit(self.chat, commands)

    def products(self, category: str | None = None) -> dict[str, str]:
        """The products on sale by name, each with a label that has its price under the deal's terms."""
        say, pricer = self.view.phrases, self.view.workspace.assistant().pricer()
        availability, labels = pricer.availability(self.state.terms), {}
        for product in pricer.catalogue.shelf(None, category or None):
            if rate := availability.rate(product):
                price = (
                    say.money(rate.row.one_off or Decimal(0))
                    if rate.outright
                    else say.price(rate.monthly.over(1))
                )
                labels[product.name] = f"{product.name} · {price}"
        return labels

    def product_field(self, label: str, products: dict[str, str], key: str) -> str | None:
        placeholder = self.view("editor.search")
        return st.selectbox(label, list(products), None, products.__getitem__, key, placeholder=placeholder)

    def money_field(self, label: str, value: Decimal | None, key: str) -> Decimal | None:
        now = None if value is None else float(fen(value))
        typed = st.number_input(label, 0.0, max(MAX_YUAN, now or 0), now, 10.0, "%.10g", key, placeholder="")
        return None if typed is None else fen(Decimal(str(typed)))

    def discount_field(self, key: str) -> str:
        view = self.view
        return st.text_input(
            view("editor.discount"), "", 12, key, placeholder=view("editor.discount_hint")
        ).strip()

    def payment_field(self, key: str) -> Payment:
        payments, view = list(MONTHS), self.view
        return st.selectbox(
            view("editor.payment"),
            payments,
            payments.index(self.payment),
            lambda each: view(f"editor.payments.{each}"),
            key,
        )

    def commitment_field(self, key: str) -> int | None:
        """The months typed, or None where they are as they were."""
        now = (self.quote and self.quote.contract_months) or self.state.terms.contract_months
        months = st.number_input(self.view("editor.commitment"), 0, max(120, now or 0), now, 12, key=key)
        return months if months and months != now else None
