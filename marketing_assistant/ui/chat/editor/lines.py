"""The editor's form for each line of the quote."""

import streamlit as st

from marketing_assistant.catalog.prices import MONTHS, fen
from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    ChooseProduct,
    Command,
    GrantDiscount,
    RemoveLine,
    RequestUnlisted,
    RestoreRecommendation,
    SetBackup,
    SetPrice,
    SetQuantity,
    ShareLine,
    WaiveFee,
)
from marketing_assistant.quoting.quote import Line, Quote
from marketing_assistant.ui.chat import cards
from marketing_assistant.ui.chat.discounts import share_typed
from marketing_assistant.ui.chat.editor.fields import MAX_QUANTITY, Editing
from marketing_assistant.ui.view import literal
from marketing_assistant.wording import UserError


def show(editing: Editing) -> None:
    view, say, quote = editing.view, editing.view.phrases, editing.quote
    if quote is None:
        st.caption(view("editor.no_lines"))
        return
    for at, line in enumerate(quote.lines):
        key = f"{at}_{editing.key}"
        marks = literal(say.listed(cards.marks(view, line)))
        label = f"**{literal(say.placed(line))}**　{literal(cards.price_of(view, quote, line))}"
        label += f"　:{'red' if line.below_floor or line.undersized else 'gray'}[{marks}]" if marks else ""
        row = st.expander(label, len(quote.lines) == 1, key=f"line_{key}", on_change="rerun")
        if row.open:
            with row:
                _line(editing, quote, line, key)
    actions: dict[str, Command] = {view("editor.recommend"): RestoreRecommendation()}
    if len(quote.parts) > 1:
        shared = any(line.shared_with for line in quote.lines)
        actions[view("editor.split" if shared else "editor.share")] = ShareLine(shared=not shared)
    for item in editing.state.unquoted:
        actions[literal(view("editor.drop_unquoted", item=item))] = RequestUnlisted(item=item, wanted=False)
    with st.container(horizontal=True, gap="xsmall"):
        for label, command in actions.items():
            if st.button(label, disabled=bool(editing.chat.jobs)):
                editing.submit([command])


def _line(editing: Editing, quote: Quote, line: Line, key: str) -> None:
    view, target, payment = editing.view, line.target, line.paid_by(editing.payment)
    each = fen((line.one_off if line.outright else line.amount(payment)) / max(line.charged, 1))
    floor = next(unit.floor for unit in cards.unit_prices(view, quote) if unit.line is line)
    view.html("editor_line.html", line=line, floor=floor)
    with st.form(f"form_{key}", border=False):
        others = {} if line.by_hand or line.backup else editing.products(line.category)
        others.pop(line.product, None)
        product = editing.product_field(view("editor.replace"), others, f"product_{key}") if others else None
        with st.container(key=f"fields_{key}"):
            most = max(MAX_QUANTITY, line.quantity)
            quantity = st.number_input(
                view("editor.quantity"), 1, most, line.quantity, key=f"quantity_{key}", disabled=line.backup
            )
            label = view("editor.each_once" if line.outright else f"editor.each.{payment}")
            price = editing.money_field(label, each, f"price_{key}")
            discount = editing.discount_field(f"discount_{key}")
        was_waived = bool(line.waived) and not line.one_off
        doubled = any(other.target == target.but(backup=True) for other in quote.lines)
        waived, backup = was_waived, doubled
        with st.container(horizontal=True):
            if line.one_off or line.waived:
                waived = st.checkbox(view("editor.waive"), was_waived, f"waive_{key}")
            if line.category == LINE and not line.backup:
                backup = st.checkbox(view("editor.backup"), doubled, f"backup_{key}")
        with st.container(horizontal=True, gap="xsmall"):
            saved, removed = editing.pressed("save", "primary"), editing.pressed("remove")
            existing = not line.by_hand and not line.backup and editing.pressed("existing")
    if removed and line.backup:
        editing.submit([SetBackup(wanted=False, target=target.but(backup=False))])
    elif removed or existing:
        editing.submit([RemoveLine(target=target, existing=existing)])
    elif saved:
        commands: list[Command] = []
        if product:
            commands.append(ChooseProduct(product=product, target=target))
            target = target.but(product=product)
        if quantity != line.quantity:
            commands.append(SetQuantity(target=target, quantity=quantity))
        if price is not None and price != each:
            if discount:
                raise UserError("editor.price_or_discount")
            commands.append(
                SetPrice(target=target, amount=price, months=1 if line.outright else MONTHS[payment])
            )
        elif discount:
            commands.append(GrantDiscount(target=target, share=share_typed(discount)))
        if waived != was_waived:
            commands.append(WaiveFee(target=target, share=int(not waived)))
        if backup != doubled:
            commands.append(SetBackup(wanted=backup, target=target))
        editing.submit(commands)
