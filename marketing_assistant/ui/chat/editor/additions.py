"""The editor's forms that add a product, a site or an option."""

import streamlit as st

from marketing_assistant.catalog.product import LINE
from marketing_assistant.dialogue.commands import (
    AddLine,
    ChooseOption,
    ChooseProduct,
    CompareOptions,
    OptionCommand,
    RaiseNeed,
    RemoveSite,
    RequestUnlisted,
    SetTerms,
)
from marketing_assistant.dialogue.deal import UNNAMED
from marketing_assistant.quoting.options import MAX_OPTIONS
from marketing_assistant.quoting.sizing import price_drivers
from marketing_assistant.ui.chat import cards, needs_form
from marketing_assistant.ui.chat.editor.fields import MAX_QUANTITY, Editing
from marketing_assistant.ui.view import literal
from marketing_assistant.wording import UserError

MAX_NAME_CHARS = 40


def products(editing: Editing) -> None:
    view, key = editing.view, editing.key
    with st.form(f"add_{key}", border=False):
        product = editing.product_field(view("editor.product"), editing.products(), f"add_product_{key}")
        with st.container(key=f"fields_add_{key}"):
            quantity, site = _quantity_and_site(editing, f"add_{key}")
        added = editing.pressed("add", "primary")
    with st.expander(view("editor.by_hand")), st.form(f"hand_{key}", border=False):
        st.caption(view("editor.by_hand_help"))
        name = st.text_input(view("editor.item"), "", MAX_NAME_CHARS, f"hand_name_{key}").strip()
        with st.container(key=f"fields_hand_{key}"):
            monthly = editing.money_field(view("editor.each.monthly"), None, f"hand_monthly_{key}")
            one_off = editing.money_field(view("editor.each_once"), None, f"hand_once_{key}")
            count, place = _quantity_and_site(editing, f"hand_{key}")
        entered = editing.pressed("add_by_hand", "primary")
    if added:
        if product is None:
            raise UserError("editor.no_product")
        editing.submit([AddLine(product=product, quantity=quantity, site=site)])
    elif entered:
        if not name:
            raise UserError("editor.no_name")
        if listed := view.workspace.assistant().knowledge.catalogue().get(name):
            raise UserError("editor.is_listed", product=listed.name)
        line = AddLine(product=name, quantity=count, site=place, monthly=monthly, one_off=one_off)
        editing.submit([RequestUnlisted(item=name) if monthly is None and one_off is None else line])


def _quantity_and_site(editing: Editing, key: str) -> tuple[int, str | None]:
    view, names = editing.view, [site for site in editing.state.sites if site]
    quantity = st.number_input(view("editor.quantity"), 1, MAX_QUANTITY, 1, key=f"quantity_{key}")
    if not names:
        return quantity, None
    return quantity, st.selectbox(
        view("editor.site"), names, None, key=f"site_{key}", placeholder=view("editor.any_site")
    )


def sites(editing: Editing) -> None:
    view, say, key, state = editing.view, editing.view.phrases, editing.key, editing.state
    for at, (site, needs) in enumerate(state.sites.items()):
        with st.container(horizontal=True, vertical_alignment="center"):
            said = say.listed(say.need(intent, values) for intent, values in needs.items())
            st.markdown(
                f"**{literal(site or view('editor.unnamed_site'))}**　{literal(said)}", width="stretch"
            )
            busy = bool(editing.chat.jobs)
            if site != UNNAMED and st.button(view("editor.remove"), f"remove_site_{at}_{key}", disabled=busy):
                editing.submit([RemoveSite(site=site)])
    intents = list(say.scenarios.by_intent)
    first = intents.index(state.focus) if state.focus in intents else 0
    intent = st.selectbox(view("editor.site_need"), intents, first, say.scenario, f"site_need_{key}")
    if (
        (counted := state.sites_of(intent) or {UNNAMED: state.needs.get(intent, {})})
        .get(UNNAMED, {})
        .get("sites")
    ):
        st.caption(view("editor.counted_sites", count=counted[UNNAMED]["sites"]))
    with st.form(f"site_{key}", border=False):
        hint = view("editor.site_hint")
        name = st.text_input(
            view("editor.site_name"), "", MAX_NAME_CHARS, f"site_name_{key}", placeholder=hint
        )
        slots = dict.fromkeys((*price_drivers(say.scenarios, intent), "sites"))
        asked = [slot for slot in slots if slot in say.scenarios.slots(intent)]
        values = needs_form.slot_fields(view, intent, name.strip(), asked, {}, f"site_{intent}_{key}")
        added = editing.pressed("add_site", "primary")
    if added:
        if not name.strip():
            raise UserError("editor.no_site_name")
        editing.submit([RaiseNeed(intent=intent, site=name.strip()), *values])


def options(editing: Editing) -> None:
    view, say, key, quote = editing.view, editing.view.phrases, editing.key, editing.quote
    if quote is None or not quote.lines:
        st.caption(view("editor.no_lines"))
        return
    standing = cards.options_of(editing.chat)
    if standing:
        view.html("options.html", options=standing)
        with st.container(horizontal=True, gap="xsmall"):
            for number in (*range(1, len(standing) + 1), 0):
                label = view("chat.choose_option" if number else "chat.close_options", number=number)
                if st.button(label, f"option_{number}_{key}", disabled=bool(editing.chat.jobs)):
                    editing.submit([ChooseOption(number=number)])
    if len(standing) >= MAX_OPTIONS:
        return
    st.caption(view("editor.option_help"))
    lines = sorted((line for line in quote.lines if not line.backup), key=lambda line: line.category != LINE)
    at = st.selectbox(
        view("editor.option_line"),
        range(len(lines)),
        0,
        lambda at: say.placed(lines[at]),
        f"option_line_{key}",
    )
    line = lines[at]
    with st.form(f"option_{key}", border=False):
        others = editing.products(line.category)
        product = editing.product_field(view("editor.replace"), others, f"option_product_{at}_{key}")
        with st.container(key=f"fields_option_{key}"):
            payment = editing.payment_field(f"option_payment_{key}")
            months = editing.commitment_field(f"option_commitment_{key}")
        added = editing.pressed("add_option", "primary")
    if added:
        option: list[OptionCommand] = []
        if product and product != line.product:
            option.append(ChooseProduct(product=product, target=line.target))
        if payment != editing.payment or months:
            option.append(SetTerms(payment=payment, contract_months=months))
        others_too = editing.state.options or ((),)
        editing.submit([CompareOptions(options=(*others_too, tuple(option)))] if option else [])
