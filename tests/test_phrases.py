from decimal import Decimal
from typing import get_args

import pytest

from marketing_assistant.dialogue import commands as c
from marketing_assistant.phrases import Phrases, command_text, refusal_text
from marketing_assistant.quoting.offer import Refusal

REQUIRED = {
    "intent": "office",
    "slot": "users",
    "value": 3,
    "site": "总店",
    "product": "办公AP 标准版",
    "target": c.Target(category="无线覆盖"),
    "quantity": 2,
    "shared": True,
    "item": "防火墙",
    "share": Decimal("0.85"),
    "amount": Decimal(100),
    "approved": True,
    "by": "主管",
    "number": 1,
    "topic": "quote",
    "action": "lead",
}


def one_of(kind):
    fields = {name: field for name, field in kind.model_fields.items() if field.is_required()}
    values = {name: REQUIRED.get(name) or get_args(field.annotation)[0] for name, field in fields.items()}
    return kind(**values, **({"payment": "yearly"} if kind is c.SetTerms else {}))


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_command_and_refusal_has_its_own_words(scenarios, language):
    say = Phrases(scenarios, language)
    commands = [one_of(kind) for kind in get_args(get_args(c.Command)[0])]
    reasons = get_args(Refusal.model_fields["reason"].annotation)
    texts = [command_text(say, command) for command in commands]
    texts += [refusal_text(say, Refusal(command=c.Undo(), reason=reason)) for reason in reasons]
    assert all(texts) and len(set(texts)) == len(texts)


@pytest.mark.parametrize(
    ("command", "text"),
    [
        (c.GrantDiscount(share=Decimal("0.875"), requested=True), "客户要求：打8.75折"),
        (c.SetPrice(amount=Decimal(6000), months=12, hypothetical=True), "试算：按一年6000元"),
        (
            c.SetSlot(intent="surveillance", slot="cameras", value=-2, operation="add", site="仓库"),
            "仓库：减少2个摄像头",
        ),
        (c.SetTerms(contract_months=36, payment="yearly"), "签三年、年付"),
    ],
)
def test_a_command_says_whose_it_is_and_what_it_does(scenarios, command, text):
    assert command_text(Phrases(scenarios, "zh"), command) == text
