"""Commands, and what they did to the quote, in words for the salesperson."""

from collections.abc import Iterator
from decimal import Decimal

from marketing_assistant.catalog.prices import MONTHS, Payment
from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.scenarios import spelled
from marketing_assistant.phrases.words import Phrases
from marketing_assistant.quoting.offer import Alternative, LineChange, QuoteChange, Refusal


def command_text(say: Phrases, command: c.Command) -> str:
    """A short label for any command, fit for a chip or a button."""
    text = _label(say, command)
    if site := getattr(command, "site", None):
        text = text if isinstance(command, c.RemoveSite) else say("labelled", label=site, text=text)
    if isinstance(command, c.Concession) and command.requested:
        return say("command.requested", text=text)
    hypothetical = isinstance(command, c.DealCommand) and command.hypothetical
    return say("command.hypothetical", text=text) if hypothetical else text


def change_texts(say: Phrases, change: QuoteChange) -> list[str]:
    """One text for each line that was added, removed, replaced or repriced."""
    return [text for line in change.lines if (text := _line_change(say, line, change.payment))]


def alternative_text(say: Phrases, alternative: Alternative) -> str:
    what = say.listed(_label(say, command) for command in alternative.commands)
    return say(
        "command.alternative", what=what or say.listed(alternative.products), monthly=alternative.monthly
    )


def refusal_text(say: Phrases, refusal: Refusal) -> str:
    why = say(f"refusals.{refusal.reason}")
    return say("command.refused", what=_label(say, refusal.command), why=why)


def target_text(say: Phrases, target: c.Target) -> str:
    """The lines that a command names, or nothing for the whole quote."""
    what = target.product or say.category(target.category or "")
    scenario = say.scenario(target.intent) if target.intent and not target.product else ""
    return say.sentences([target.site or "", scenario, what])


def terms_texts(say: Phrases, terms: c.SetTerms) -> Iterator[str]:
    if terms.contract_months:
        yield say("command.commit", period=say.period(terms.contract_months))
    if terms.payment:
        yield say(f"payments.{terms.payment}")
    if terms.region:
        yield say("command.region", region=terms.region)
    if terms.dedicated is not None:
        yield say("dedicated" if terms.dedicated else "not_dedicated")
    if terms.discount is not None:
        yield say.discount(terms.discount) if terms.discount < 1 else say("no_discount")


def concession_text(say: Phrases, command: c.Command) -> str:
    """What a concession gives, whether it is granted or only asked for."""
    match command:
        case c.GrantDiscount(share=share):
            text = say("command.discount", discount=say.discount(share)) if share < 1 else say("command.full")
        case c.SetPrice(amount=amount, months=months):
            text = say("command.price", price=say.price(amount, months))
        case c.TakeOff(amount=amount, months=months):
            text = say("command.amount_off", price=say.price(amount, months))
        case c.WaiveFee(share=share):
            key = "waive" if share == 0 else "charge" if share == 1 else "waive_part"
            text = say(f"command.{key}", discount=say.discount(share))
        case _:
            return _label(say, command)
    return say.sentences([target_text(say, command.target), text])


def _label(say: Phrases, command: c.Command) -> str:
    if isinstance(command, c.Concession):
        return concession_text(say, command)
    return _need_label(say, command) or _line_label(say, command) or _talk_label(say, command)


def _need_label(say: Phrases, command: c.Command) -> str:
    match command:
        case c.RaiseNeed() | c.DropNeed():
            return say(f"command.{command.act}", scenario=say.scenario(command.intent))
        case c.SetSlot():
            return _value_label(say, command)
        case c.RejectValue() | c.ClearSlot():
            return say(f"command.{command.act}", label=say.label(command.intent, command.slot))
        case c.RemoveSite():
            return say("command.remove_site", site=command.site)
        case c.SetTerms():
            return say.listed(terms_texts(say, command))
    return ""


def _value_label(say: Phrases, command: c.SetSlot) -> str:
    value, operation = command.value, command.operation
    if operation == "scale":
        return say("command.scale", label=say.label(command.intent, command.slot), times=spelled(value))
    key: str = operation
    if operation == "add" and not isinstance(value, str) and value < 0:
        key, value = "subtract", -value
    if command.months != 1 and not isinstance(value, str):
        price = say.price(Decimal(str(value)), round(command.months))
        text = say("labelled", label=say.label(command.intent, command.slot), text=price)
    else:
        text = say.values(command.intent, {command.slot: value})
    return say(f"command.operations.{key}", text=text)


def _line_label(say: Phrases, command: c.Command) -> str:
    match command:
        case c.ChooseProduct(product=None):
            return say("command.step_up" if command.step > 0 else "command.step_down")
        case c.ChooseProduct(product=str(product)):
            return say("command.choose", product=say.counted(product, command.quantity or 1))
        case c.AddLine():
            return say("command.add_line", product=say.counted(command.product, command.quantity))
        case c.RemoveLine():
            key = "keep_existing" if command.existing else "remove_line"
            return say(f"command.{key}", target=target_text(say, command.target) or say("command.everything"))
        case c.SetQuantity():
            target = target_text(say, command.target)
            return say(f"command.quantity_{command.operation}", target=target, quantity=command.quantity)
        case c.ShareLine():
            return say("command.share" if command.shared else "command.split")
        case c.SetBackup():
            return say("command.backup" if command.wanted else "command.no_backup")
        case c.RequestUnlisted():
            return say("command.unlisted" if command.wanted else "command.remove_line", target=command.item)
        case c.CompareOptions() if command.options:
            labels = (say.listed(_label(say, each) for each in option) for option in command.options)
            options = (label or say("command.as_it_stands") for label in labels)
            return say("labelled", label=say("command.plain.compare"), text=" / ".join(options))
        case c.ChooseOption():
            return say("command.option" if command.number else "command.no_option", number=command.number)
    return ""


def _talk_label(say: Phrases, command: c.Command) -> str:
    match command:
        case c.DecideApproval():
            return say("command.approved" if command.approved else "command.not_approved", by=command.by)
        case c.RememberFact():
            return say("labelled", label=say(f"command.facts.{command.kind}"), text=command.words)
        case c.AskQuestion():
            label, about = say(f"command.topics.{command.topic}"), say.listed(command.products)
            return say("labelled", label=label, text=about) if about else label
        case c.AskForHelp():
            return say(f"command.help.{command.kind}")
        case c.StartFlow():
            return say(f"command.flows.{command.action}")
    return say(f"command.plain.{command.act}")


def _line_change(say: Phrases, change: LineChange, payment: Payment) -> str:
    before, after = change.before, change.after
    if before is None or after is None:
        line = before or after
        key = "added" if after else "removed"
        return (
            say(f"change.{key}", name=say.placed(line), price=say.line_price(line, payment)) if line else ""
        )
    if (before.product, before.quantity) != (after.product, after.quantity):
        old = say.counted(before.product, before.quantity)
        return say("change.replaced", old=old, new=say.placed(after), price=say.line_price(after, payment))
    if before.monthly != after.monthly:
        was, new = (
            line.monthly if payment == "monthly" else line.amount(payment) for line in (before, after)
        )
        return say("change.repriced", name=say.placed(after), old=say.price(was, MONTHS[payment]), new=new)
    if before.one_off != after.one_off:
        return say("change.one_off", name=say.placed(after), old=before.one_off, new=after.one_off)
    return ""
