"""A model's answer as commands. Only what the message, the scenarios and the catalogue bear out counts."""

import json
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, NamedTuple

from marketing_assistant.catalog.names import names_of
from marketing_assistant.dialogue import commands as c
from marketing_assistant.dialogue.scenarios import Slot, Value, spelled
from marketing_assistant.text.masking import MASK, masked, personal_numbers
from marketing_assistant.text.normalise import folded
from marketing_assistant.text.numerals import numerals
from marketing_assistant.text.quantities import quantities
from marketing_assistant.understanding.llm.prompt import ReadingContext
from marketing_assistant.understanding.llm.schema import REPORTABLE, named_fields, reportable_fields

MAX_COMMANDS = 40
_FORMAT_1_FIELDS = {"quote": "words", "what_if": "hypothetical"}
"""A team's edited rules may still ask for these."""
_PERIODS = (1, 3, 6, 12, 24, 36)
_MOST_FIGURES = 8
_ROUGHLY = re.compile("来|出头|左右|上下")


class ModelReading(NamedTuple):
    commands: tuple[c.Command, ...]
    discarded: tuple[str, ...]


def validated(reported: Sequence[Any], context: ReadingContext) -> ModelReading:
    """A command that fails is discarded alone."""
    check, commands, discarded = _Validator(context), [], []
    for said in reported[:MAX_COMMANDS]:
        try:
            commands.append(check.command(named_fields(said)))
        except (ValueError, ArithmeticError):
            discarded.append(json.dumps(said, ensure_ascii=False)[:160])
    return ModelReading(tuple(dict.fromkeys(commands)), tuple(discarded))


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


def _as_group(option: Any) -> list[Any]:
    """An option of one command may lack the list around it."""
    is_group = isinstance(option, list) and not any(isinstance(first, str) for first in option[:1])
    return option if is_group else [option]


def _letters(text: str) -> str:
    return "".join(re.findall(r"[^\W_]", folded(text)))


def _figures(text: str) -> list[float]:
    """Each number of the text, as written and in its unit."""
    plain = folded(text)
    found = [value for each in numerals(plain) for value in (each.value, each.upper)]
    found += [abs(value) for each in quantities(plain) for value in (each.value, each.upper)]
    return list(dict.fromkeys(found))


def _tallies(words: str) -> set[float]:
    """What the numbers come to in their order, each added or multiplied: 6栋每栋2个，大门1个 gives 13."""
    counted = re.sub("(?<=[要来加装配])个", "一个", folded(words))
    ways = {(0.0, 0.0)}  # The sum so far, and the product that is still open.
    for number in [each.upper for each in numerals(counted)][:_MOST_FIGURES]:
        ways = {way for done, last in ways for way in ((done + last, number), (done, last * number))}
    return {done + last for done, last in ways if last}


def _within_a_range(value: float, words: str) -> bool:
    """十几个 allows 15, and 二十来个 allows 25."""
    plain = folded(words)
    return any(
        each.value <= value <= each.upper * (1.5 if _ROUGHLY.match(plain, each.end) else 1)
        for each in numerals(plain)
    )


def _among(value: float | Decimal, figures: Iterable[float]) -> bool:
    return any(abs(abs(float(value)) - figure) < 0.011 for figure in figures)


class _Validator:
    def __init__(self, context: ReadingContext) -> None:
        self._context, self._focus = context, context.state.focus
        self._message = masked(context.text)
        self._earlier = "\n".join(masked(said) for said, _ in context.history[-20:])

    def command(self, said: dict[str, Any]) -> Any:
        _require(isinstance(said.get("act"), str) and said["act"] in REPORTABLE)
        command = REPORTABLE[said["act"]].model_validate(self._fields(said))
        command = self._borne_out(self._listed(command))
        if isinstance(command, c.RaiseNeed):
            self._focus = command.intent
        return command

    def _fields(self, said: dict[str, Any]) -> dict[str, Any]:
        """The known fields, in the shapes that the commands take."""
        act, known = said["act"], reportable_fields(said["act"])
        given = {_FORMAT_1_FIELDS.get(k, k): v for k, v in said.items() if v not in (None, "", [], {})}
        fields = {name: value for name, value in given.items() if name in known}
        if "target" in known:
            target = given.get("target", {k: v for k, v in given.items() if k not in known})
            target = {"product": target} if isinstance(target, str) else target
            _require(isinstance(target, dict))
            fields["target"] = {k: v for k, v in target.items() if k in c.Target.model_fields and v}
        if "requested" in known:
            fields.setdefault("requested", True)
        if act in ("give", "forget"):
            fields.setdefault("intent", self._focus)
        if act == "compare":
            options = fields.get("options", [])
            _require(isinstance(options, list))
            inherited = {"words": self._message}
            fields["options"] = [
                [self.command(named_fields(each) | inherited) for each in _as_group(option)]
                for option in options
            ]
        return fields

    def _listed(self, command: c.BaseCommand) -> c.BaseCommand:
        """The command with the catalogue's own names, if its scenarios and categories exist."""
        scenarios, catalogue = self._context.scenarios, self._context.catalogue
        target: c.Target | None = getattr(command, "target", None)
        intents = [getattr(command, "intent", None), target and target.intent]
        intents += [*getattr(command, "intents", ()), *getattr(command, "candidates", ())]
        _require(all(intent in scenarios for intent in intents if intent))
        if target:
            _require(target.category in (None, *catalogue.categories))
            command = command.but(target=self._aimed(target))
        if isinstance(command, c.ChooseProduct | c.AddLine) and command.product:
            name = self._product(command.product)
            _require(name or self._quotes(command.product))
            return command.but(product=name or command.product)
        if isinstance(command, c.AskQuestion):
            names = {said: self._product(said) for said in command.products}
            unknown = (said for said, name in names.items() if not name and not self._meant(said))
            return command.but(
                products=tuple(filter(None, names.values())),
                unlisted=tuple(filter(self._quotes, dict.fromkeys([*command.unlisted, *unknown]))),
                category=command.category if command.category in catalogue.categories else None,
            )
        return command

    def _aimed(self, target: c.Target) -> c.Target:
        if not target.product:
            return target
        lines = self._context.quote.lines if self._context.quote else ()
        quoted = [name for name in self._meant(target.product) if any(name == x.product for x in lines)]
        name = self._product(target.product) or (quoted[0] if len(quoted) == 1 else target.product)
        return target.but(product=name)

    def _meant(self, name: str) -> list[str]:
        """A word that is too short to be found in a message, such as 枪机, may still end one name."""
        catalogue = self._context.catalogue
        found = names_of(catalogue).candidates(name)
        return [x.name for x in found or catalogue.products if found or x.name.endswith(f" {name}")]

    def _product(self, name: str) -> str | None:
        if product := self._context.catalogue.get(name):
            return product.name
        meant = self._meant(name)
        return meant[0] if len(meant) == 1 else None

    def _as_said(self, words: str) -> str:
        """A fact that the model put in its own words is kept in those of the clause that it is nearest to."""
        if self._quotes(words):
            return words
        nearest = get_close_matches(words, re.split(r"[，,。；;！!？?\n]", self._message), n=1)
        _require(nearest)
        return nearest[0]

    def _quotes(self, words: str, earlier: bool = False) -> bool:
        """Whether the words are the user's. An ellipsis or a comma may stand for words left out."""
        pieces = [piece for each in re.split(r"…|\.{3}|[，；]", words) if (piece := _letters(each))]
        source = _letters(self._message + "\n" + self._earlier * earlier)
        return bool(pieces) and all(piece in source for piece in pieces)

    def _borne_out(self, command: c.BaseCommand) -> c.BaseCommand:
        said = _figures(self._message)
        match command:
            case c.SetSlot():
                return self._value(command)
            case c.ClearSlot():
                _require(command.slot in self._context.scenarios.slots(command.intent))
            case c.Concession():
                _require(self._quotes(command.words) and self._concedes_what_was_said(command))
            case c.AddLine():
                _require(all(_among(each, said) for each in (command.monthly, command.one_off) if each))
            case c.RememberFact():
                words = self._unmasked(self._as_said(command.words))
                reachable = command.kind != "contact" or re.search("[0-9a-z]{5}", _letters(words))
                return command.but(words=words, kind=command.kind if reachable else "other")
            case c.AskQuestion() if command.claimed is not None and not _among(command.claimed, said):
                command = command.but(claimed=None)
            case c.EndVisit() if command.rest:
                _require(self._quotes(command.rest))
            case c.MakeSmallTalk() if command.kind in ("accept", "unread"):
                command = command.but(kind="ok")
        return command if self._quotes(command.words) else command.but(words="")

    def _unmasked(self, words: str) -> str:
        """The words with the message's own phone numbers back in place."""
        numbers = [each[0] for each in personal_numbers(self._context.text)]
        _require(words.count(MASK) in (0, len(numbers)))
        return re.sub(re.escape(MASK), lambda _: numbers.pop(0), words)

    def _concedes_what_was_said(self, command: c.Concession) -> bool:
        """The figure may come from an earlier message, as in 就按他说的给."""
        text = folded(f"{self._earlier}\n{self._message}")
        if isinstance(command, c.SetPrice | c.TakeOff):
            return command.months in _PERIODS and _among(command.amount, _figures(text))
        assert isinstance(command, c.GrantDiscount | c.WaiveFee)
        shares = [1.0, *[0.0] * isinstance(command, c.WaiveFee), *[0.5] * bool(re.search("半|half", text))]
        for each in quantities(text):
            if each.dimension == "discount":
                shares.append(each.value)
            elif each.dimension == "percent":
                shares += [each.value / 100, 1 - each.value / 100]
            elif each.unit == "成":
                shares += [each.value / 10, 1 - each.value / 10]
        return any(abs(float(command.share) - share) < 1e-6 for share in shares)

    def _value(self, command: c.SetSlot) -> c.SetSlot | c.RejectValue:
        slots = self._context.scenarios.slots(command.intent)
        _require(command.slot in slots and command.per_slot in (None, *slots) and command.months > 0)
        _require(self._quotes(command.words, earlier=command.operation in ("set", "per_unit")))
        slot = slots[command.slot]
        value = _typed(slot, command.value)
        if not isinstance(value, bool | str):
            _require(self._follows(command, slot, value))
            _require(command.times is None or _among(command.times, self._counts()))
        elif not slot.admits(value):
            raise ValueError
        if command.operation == "set" and command.months == 1 and not slot.admits(value):
            return c.RejectValue(intent=command.intent, slot=command.slot, words=command.words)
        periods = (each.months for each in quantities(folded(self._message)))
        periodless = command.months == 1 and not any(periods) and not re.search("月|month", self._message)
        return command.but(
            value=value,
            months=command.months if slot.kind == "money" else 1,
            period_assumed=slot.kind == "money" and periodless and self._quotes(command.words),
        )

    def _counts(self) -> list[float]:
        given = (value for values in self._context.state.needs.values() for value in values.values())
        known = [float(value) for value in given if not isinstance(value, str)]
        return _figures(self._message)[: 3 * _MOST_FIGURES] + known

    def _follows(self, command: c.SetSlot, slot: Slot, value: float) -> bool:
        """Whether the number is in the quoted words, or is a plain sum of those that are."""
        if slot.kind in ("months", "days") and not command.words.isdigit():
            return True  # Dates and words such as 半个月 are the model's to count.
        figures = _figures(command.words)[:_MOST_FIGURES]
        if not figures:
            return abs(value) in (0, 1, 2) or command.operation == "scale"
        if slot.kind == "count" and (
            _among(value, _tallies(command.words)) or _within_a_range(value, command.words)
        ):
            return True
        derived = {*figures, sum(each.upper for each in quantities(folded(command.words)))}
        derived |= {abs(a + sign * b) for a in figures for b in figures for sign in (1, -1) if a != b}
        if slot.kind == "count":
            earlier = _figures(self._earlier)[-_MOST_FIGURES:]
            derived |= {a + b for a in figures for b in earlier}
            # After 七层楼, the words 每层1个 are tallied as 7层1个.
            derived = derived.union(*(_tallies(command.words.replace("每", f" {n:g}", 1)) for n in earlier))
            derived |= {each + 1 for each in derived if re.search("加|和|and", command.words)}
        if slot.split or slot.kind in ("money", "area"):
            derived |= {a * b for a in derived for b in self._counts()}
        known = self._context.state.needs.get(command.intent, {}).get(command.slot)
        if isinstance(known, int | float):
            derived |= {known + sign * each for each in derived for sign in (1, -1)}
        periods = _PERIODS if slot.kind == "money" and command.months == 1 else (1,)
        return _among(value, (each / months for each in derived for months in periods))


def _typed(slot: Slot, value: Value) -> Value:
    _require(slot.kind != "flag" or spelled(value) in ("true", "false"))
    return slot.parsed(spelled(value))
