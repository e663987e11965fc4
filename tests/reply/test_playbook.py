import re
from collections import Counter
from string import Formatter

from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.templates.figures import FIGURES
from marketing_assistant.services import LOCAL


def test_ids_and_phrasings_belong_to_one_entry(resources):
    seen = Counter(key for entry in resources.playbook for key in (entry.id, *entry.asks))
    assert [key for key, count in seen.items() if count > 1] == []


def test_entries_name_only_known_figures_and_scenarios(resources):
    for entry in resources.playbook:
        for words in (entry, *entry.cases):
            named = {name for _, name, _, _ in Formatter().parse(words.reply_with_quote) if name}
            assert named <= set(FIGURES) and "{" not in words.reply, entry.id
            assert all(intent in resources.scenarios for intent in words.scenarios), entry.id
        assert entry.reply or entry.advice, entry.id


def test_replies_hold_no_price_and_no_talk_of_the_tool(resources):
    for entry in resources.playbook:
        said = "".join(words.reply + words.reply_with_quote for words in (entry, *entry.cases))
        assert not re.search(r"\d\s*(元|块|折)|转人工|知识库|价目表", said), entry.id


def test_a_policy_that_backs_an_entry_is_in_the_sample_faq(resources, samples):
    questions = {words.backed_by for entry in resources.playbook for words in (entry, *entry.cases)}
    found = {each: samples.knowledge(LOCAL).answer(each).faq.title for each in questions - {""}}
    assert list(found) == list(found.values())


def test_the_first_case_that_applies_stands_in_for_all_the_words():
    cases = [{"when": "固定ip", "reply": "不用。"}, {"scenarios": ["office"], "reply": "办公室也能。"}]
    entry = PlaybookEntry(
        id="a", kind="know_how", asks=["能吗"], reply="能。", reply_with_quote="{product}能。", cases=cases
    )
    tailored = entry.tailored("要固定IP吗", "office")
    assert (tailored.reply, tailored.reply_with_quote) == ("不用。", "")
    assert entry.tailored("能吗", "office").reply == "办公室也能。"
    assert entry.tailored("能吗", "broadband").reply == "能。"


def test_no_reply_opens_with_a_bare_yes_or_no(resources):
    """An entry is found by questions of either polarity. Only a case knows the words that it answers."""
    bare = re.compile("(可以|能|不能|不行|不会|不用|不一定|是的|没有)[，。：]")
    assert [entry.id for entry in resources.playbook if bare.match(entry.reply)] == []
