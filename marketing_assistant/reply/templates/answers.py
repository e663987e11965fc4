"""Answers from the team's FAQ and documents, and from the playbook."""

import re
from string import Formatter

from marketing_assistant.catalog.product import LINE
from marketing_assistant.passage import Passage
from marketing_assistant.playbook import PlaybookEntry
from marketing_assistant.reply.cues import clauses, cue, quotable, time_named
from marketing_assistant.reply.facts import Facts, Lookup, Script
from marketing_assistant.reply.templates import recall, sums
from marketing_assistant.reply.templates.figures import figures_of
from marketing_assistant.reply.templates.relevance import CLEAR, FAIR, FELT
from marketing_assistant.reply.templates.sales import decided
from marketing_assistant.reply.templates.stories import story_script
from marketing_assistant.text.normalise import HAN
from marketing_assistant.text.sentences import sentences, split_sentences

_MOST_EXCERPT = 220
"""The characters that a reply takes from a document."""
_LEAST_ANSWER = 20
"""The characters that an answer keeps when its closing request is left out."""
_FIRM = 0.7
"""The score from which an entry's opening yes is taken to answer the very question asked."""
_DEFAULT_KINDS = {"complaint": "complaint", "rival": "rival", "price": "objection"}


def answers_to(
    facts: Facts, lookups: list[Lookup], beside: str, brief: bool
) -> tuple[Script, Script, list[Lookup]]:
    """What meets complaints and objections, what answers questions, and what nothing answers.

    Nothing is said twice, nor what the rest of the reply, `beside`, says.
    """
    felt, answers, unanswered = Script(), Script(), []
    for lookup in sorted(lookups, key=lambda each: not each.sure):
        said = felt + answers
        answer = _from_deal(facts, lookup)
        if not answer.text or (lookup.faq and cue(facts, "asks_what_a_fee_is", lookup.question)):
            answer += answer_script(facts, lookup, brief=brief or len(lookups) > 1)
        repeats = (answer.text and answer.text in said.text + beside) or {*answer.told} & {*said.told}
        if answers.text and lookup.about == "question" and _follows_on(facts, lookup, lookups):
            answer = Script(notes=(facts.staff("note.follow_on", question=lookup.question),) * (not repeats))
        elif not (answer.text or lookup.found or lookup.about in (*FELT, "stray")):
            unanswered.append(lookup)
        elif repeats:
            answer = Script(notes=answer.notes, unanswered=answer.unanswered)
        felt, answers = (felt + answer, answers) if lookup.about in FELT else (felt, answers + answer)
    return felt, answers, unanswered


def _follows_on(facts: Facts, lookup: Lookup, lookups: list[Lookup]) -> bool:
    """Whether a question has no subject of its own, or chose the words in which another is answered."""
    others = (each.playbook for each in lookups if each.playbook and each is not lookup)
    chose = any(entry.tailored_to(lookup.question) for entry in others)
    bare = lookup.odds < FAIR and cue(facts, "no_subject", lookup.question)
    return not lookup.own and bool(bare or (chose and lookup.odds < CLEAR))


def _from_deal(facts: Facts, lookup: Lookup) -> Script:
    entry = lookup.playbook
    particular = (
        entry and entry.kind == "know_how" and entry.tailored_to(lookup.question) and lookup.odds >= CLEAR
    )
    if lookup.about not in ("question", "stray") or lookup.own or particular:
        return Script()
    if cue(facts, "wants_story", lookup.question):
        return story_script(facts, ())
    quote = facts.offer.quote
    return Script(body=sums.quoted_answer(facts, quote, lookup.question) if quote else "")


def promise_script(facts: Facts, lookups: list[Lookup], alone: bool) -> Script:
    """One promise to check, for all that has no answer. It names what is to be checked wherever it can."""
    say = facts.say
    lookups = [each for each in lookups if each.about != "remark" or cue(facts, "demands", each.question)]
    lookups = [each for each in lookups if not cue(facts, "their_errand", each.question)]
    if not lookups:
        return Script()
    questions = [each.question for each in lookups if each.about != "remark"]
    named = [words for each in questions if (words := _named(facts, each))]
    if alone and facts.state.focus and questions and cue(facts, "challenges", questions[0]):
        text = say("follow_up.reassuring")
    elif named:
        text = say("answers.will_check_this", question=say("semicolon").join(named))
    elif questions:
        text = say("answers.will_check") * alone
    else:
        text = say("answers.will_ask") if alone else say("answers.will_ask_too") * (not facts.plan.help)
    return Script(
        body=text,
        notes=tuple(_unanswered_note(facts, each) for each in lookups),
        unanswered=tuple(each.question for each in lookups),
        told=tuple(recall.PROMISE + words for words in named),
    )


def _unanswered_note(facts: Facts, lookup: Lookup) -> str:
    staff, near = facts.staff, lookup.near
    words = entry_text(facts, near) if near and _readable(facts, near.reply) else ""
    return staff.sentences(
        [staff("note.unanswered", question=lookup.question), words and staff("note.near", words=words)]
    )


def _named(facts: Facts, question: str) -> str:
    """The question, or else its last clause, where that can be said back and tells what it is about."""
    words = quotable(facts, question) or quotable(facts, "".join(clauses(facts, question)[-1:]))
    return "" if cue(facts, "no_subject", words) else words


def answer_script(facts: Facts, lookup: Lookup, brief: bool) -> Script:
    """The best source's answer. A `brief` one leaves out its closing request, since the reply goes on."""
    entry = playbook_entry(facts, lookup)
    faq = lookup.faq if lookup.faq and _readable(facts, lookup.faq.text) else None
    document = next((p for p in lookup.passages if p.kind == "document" and _readable(facts, p.text)), None)
    outranked = entry is not None and _outranks(facts, lookup, entry)
    if faq and not outranked and (lookup.own or lookup.about != "complaint"):
        asks_can = cue(facts, "yes_or_no", lookup.question) and cue(facts, "asks_can", lookup.question)
        unsure = faq.score < _FIRM or not asks_can
        open_question = unsure and not lookup.own
        text = faq.text if lookup.own else _for_this_line(facts, _trimmed(facts, faq.text))
        return _from_source(
            facts, lookup, faq, text.removeprefix(cue(facts, "bare_yes", text) * open_question)
        )
    if (
        document
        and lookup.about not in _DEFAULT_KINDS
        and (entry is None or lookup.own or (entry.kind == "policy" and not lookup.playbook_closer))
    ):
        return _from_source(facts, lookup, document, _excerpt(document.text))
    if entry and not (lookup.about == "complaint" and f"playbook:{entry.id}" in facts.state.told):
        return entry_script(facts, entry, brief, lookup)
    return _in_general(facts, lookup, brief) if lookup.about in _DEFAULT_KINDS else Script()


def _for_this_line(facts: Facts, answer: str) -> str:
    """An answer that takes leased lines and broadband in turn, without the kind that nobody has in mind."""
    quote = facts.offer.quote
    quoted = " ".join(line.product for line in (quote.lines if quote else ()) if line.category == LINE)
    parts = re.split("(?<=[。；])", answer)

    def kinds(text: str) -> set[str]:
        return {kind for kind in ("leased_line", "broadband") if cue(facts, f"kinds_of_line.{kind}", text)}

    meant = kinds(quoted + facts.text)
    if not quoted or len(meant) != 1 or meant not in map(kinds, parts):
        return answer
    return re.sub("；$", "。", "".join(part for part in parts if not kinds(part) or kinds(part) & meant))


def _in_general(facts: Facts, lookup: Lookup, brief: bool) -> Script:
    """For a complaint, an objection or a rival's offer that the playbook has nothing on. It is said once."""
    say, key = facts.say, f"fallback:{lookup.about}"
    if lookup.about != "complaint":
        return (
            Script() if key in facts.state.told else Script(body=say(f"answers.{lookup.about}"), told=(key,))
        )
    if brief or not (_troubled(facts, lookup) or cue(facts, "poor_service")):
        return Script()
    then = (
        "will_serve" if cue(facts, "poor_service") else "will_look" if facts.state.focus else "tell_me_more"
    )
    return Script(body=say.sentences([say("answers.complaint"), say(f"answers.{then}")]))


def _troubled(facts: Facts, lookup: Lookup) -> bool:
    """Readers take plain descriptions for complaints too, and those call for no sympathy."""
    return bool(cue(facts, "symptom", lookup.question if facts.plan.recorded else facts.text))


def _outranks(facts: Facts, lookup: Lookup, entry: PlaybookEntry) -> bool:
    """Whether a playbook entry is sent in place of an FAQ entry. The team's own always stands."""
    if lookup.own:
        return False
    particular = entry.only_with or entry.tailored_to(facts.text) or _with_figures(facts, entry)
    if lookup.about in _DEFAULT_KINDS or entry.default or lookup.backing or particular:
        return True
    repeated = lookup.faq is not None and _key(lookup.faq) in facts.state.told
    settles = entry.kind != "policy" and not cue(facts, "will_check", entry.reply)
    return settles and (lookup.playbook_closer or repeated)


def playbook_entry(facts: Facts, lookup: Lookup) -> PlaybookEntry | None:
    """The entry that was found or else the default one of its kind, if the customer can read it."""
    kind, focus = _DEFAULT_KINDS.get(lookup.about), facts.state.focus
    if kind == "complaint" and (cue(facts, "poor_service") or not _troubled(facts, lookup)):
        kind = None
    defaults = (
        e.tailored(facts.text, focus) for e in facts.resources.playbook if e.default and e.kind == kind
    )
    entry = lookup.playbook or next((e for e in defaults if not e.scenarios or focus in e.scenarios), None)
    return entry if entry and _readable(facts, entry.reply or entry.advice) else None


def entry_script(facts: Facts, entry: PlaybookEntry, brief: bool, lookup: Lookup) -> Script:
    staff, key = facts.staff, f"playbook:{entry.id}"
    if key in facts.state.told and lookup.about == "price":
        return Script()
    backing = lookup.backing
    promises = entry.kind == "policy" and not backing and bool(cue(facts, "will_check", entry.reply))
    coached = entry.kind == "stall" and any(each.coaches for each in facts.lookups)
    notes = (
        staff("note.no_policy") * promises,
        staff("note.advice", advice=entry.advice) * bool(entry.advice and not coached),
    )
    text, source = entry_text(facts, entry, brief and not backing), Script()
    if backing:
        policy = _for_this_line(facts, _trimmed(facts, backing.text))
        text = facts.say.sentences(
            [*split_sentences(text)[:-1], policy.removeprefix(cue(facts, "bare_yes", policy))]
        )
        source = _from_source(facts, lookup, backing, "")
    if key in facts.state.told and lookup.about == "rival":
        text = facts.say("answers.rival_again")
    unanswered = (lookup.question,) * promises
    return Script(body=text, notes=tuple(filter(None, notes)), unanswered=unanswered, told=(key,)) + source


def entry_text(facts: Facts, entry: PlaybookEntry, brief: bool = False) -> str:
    return _trimmed(facts, _with_figures(facts, entry) or entry.reply, brief and entry.kind != "policy")


def _with_figures(facts: Facts, entry: PlaybookEntry) -> str:
    """The reply with the deal's figures where it has them all, unless the plan is about to be given."""
    if not entry.reply_with_quote or (entry.reply and (facts.offer.change or decided(facts))):
        return ""
    figures = figures_of(facts)
    try:
        wanted = {name for _, name, _, _ in Formatter().parse(entry.reply_with_quote) if name is not None}
    except ValueError:
        return ""
    return entry.reply_with_quote.format(**figures) if wanted <= figures.keys() else ""


def _trimmed(facts: Facts, text: str, brief: bool = False) -> str:
    """Without its closing request, where the reply goes on or the day that it asks for has been named."""
    *kept, last = split_sentences(text) or [""]
    needless = brief or (cue(facts, "asks_for_a_day", last) and time_named(facts))
    request = cue(facts, "closing_request", last) and not cue(facts, "will_check", last)
    cut = needless and request and len("".join(kept)) >= _LEAST_ANSWER
    return facts.say.sentences(sentence.strip() for sentence in (kept if cut else [*kept, last]))


def _key(passage: Passage) -> str:
    return f"source:{passage.source}:{passage.title}"


def _from_source(facts: Facts, lookup: Lookup, passage: Passage, text: str) -> Script:
    title, key = passage.title.split("\n")[0], _key(passage)
    if key in facts.state.told and lookup.about in (*_DEFAULT_KINDS, "remark"):
        return Script(cited=(passage,))
    note = facts.staff(
        "note.source" if passage.kind == "faq" else "note.excerpt", source=passage.source, title=title
    )
    return Script(body=text, cited=(passage,), notes=(note,), told=(key,))


def _excerpt(text: str) -> str:
    """A passage's first whole sentences."""
    kept = ""
    for sentence in sentences([text]):
        if kept and len(kept) + len(sentence) > _MOST_EXCERPT:
            break
        kept += sentence
    return kept.strip()


def _readable(facts: Facts, text: str) -> bool:
    """Chinese text is not sent to someone who writes English."""
    return facts.state.language == "zh" or len(re.findall(f"[{HAN}]", text)) * 4 < len(text)
