"""From the models' probabilities to the best reading, and to the readings that come close."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from marketing_assistant.understanding.labels import CHANGES, HELP, ROLES, Labels, ScoringContext
from marketing_assistant.understanding.scoring.linear import LinearModel, Probabilities
from marketing_assistant.understanding.spans.span import Parse, Span

_RAISE_AT, _SWITCH_AT, _OFF_TOPIC_AT = 0.4, 0.55, 0.5
"""The probability at which the subject raises a first scenario or another one, and is off topic."""
_DESCRIBES_A_NEED = ("need", "complaint", "trade", "vague")
_CHOSEN_ACT = 4
"""How much more the chosen act counts towards the roles of its spans than its probability says."""
_BETTER_THAN_NOTHING = 0.1


class RunnerUp(NamedTuple):
    """One decision, with the reading that its runner-up would give."""

    odds: float
    """The runner-up's probability over the winner's."""
    clause: int
    labels: Labels


class MessageScores(NamedTuple):
    parse: Parse
    situation: ScoringContext
    acts: list[Probabilities]
    moods: list[Probabilities]
    roles: dict[int, Probabilities]
    subjects: Probabilities
    role_by_act: LinearModel

    def best(self) -> Labels:
        acts = [self._acts(number) for number in range(len(self.acts))]
        chosen = tuple(_ranked_acts(each)[0][0] for each in acts)
        moods = tuple(_top(self._moods(number)) for number in range(len(acts)))
        roles: dict[int, str] = {}
        for number, act in enumerate(chosen):
            roles |= self._clause_roles(number, act, acts[number])
        return Labels(chosen, moods, roles, self._subject(chosen, roles))

    def _clause_roles(self, number: int, act: str, acts: Probabilities) -> dict[int, str]:
        """A change is about something, so its likeliest figure gets a role if no span has one."""
        spans = [span for span in self.parse.clauses[number].spans if span.start in self.roles]
        scores = {span.start: self._roles(span, act, acts) for span in spans}
        roles = {start: _top(each) for start, each in scores.items()}
        denies = self.parse.clauses[number].has("unwanted", "dont", "too_little", "others")
        if act in CHANGES and set(roles.values()) == {"no"} and not denies:
            figures = (span.start for span in spans if span.quantity and span.quantity.value != 1)
            odds, role, start = max(
                ((*_runner_up(scores[at])[::-1], at) for at in figures), default=(0, "", 0)
            )
            roles |= {start: role} if odds > _BETTER_THAN_NOTHING else {}
        return roles

    def doubts(self, best: Labels, least: float) -> Iterator[RunnerUp]:
        """The decisions whose runner-up has at least these odds."""
        for number, clause in enumerate(self.parse.clauses):
            acts = self._acts(number)
            spans = [span for span in clause.spans if span.start in self.roles]
            (_, first), *others = _ranked_acts(acts)
            for act, second in others:
                if second >= least * first:
                    roles = best.roles | {s.start: _top(self._roles(s, act, {act: 1})) for s in spans}
                    labels = best._replace(acts=_with(best.acts, number, act), roles=roles)
                    yield RunnerUp(second / first, number, labels)
            mood, odds = _runner_up(self._moods(number))
            if odds >= least:
                yield RunnerUp(odds, number, best._replace(moods=_with(best.moods, number, mood)))
            for span in spans:
                scores = self._roles(span, best.acts[number], acts)
                chosen = scores.pop(best.role(span))
                role = _top(scores)
                if (odds := min(1, scores[role] / chosen)) >= least and (odds < 1 or role != "no"):
                    yield RunnerUp(odds, number, best._replace(roles=best.roles | {span.start: role}))

    def _acts(self, number: int) -> Probabilities:
        """Two models say whether a clause changes the deal, and their mean counts."""
        acts = self.acts[number]
        change = min(max(sum(acts[act] for act in CHANGES), 1e-9), 1 - 1e-9)
        mean = (change + 1 - self.moods[number]["talk"]) / 2
        return {
            a: p * (mean / change if a in CHANGES else (1 - mean) / (1 - change)) for a, p in acts.items()
        }

    def _moods(self, number: int) -> Probabilities:
        """The mood that the clause has, if it is a change."""
        return {mood: p + 1e-12 for mood, p in self.moods[number].items() if mood != "talk"}

    def _roles(self, span: Span, act: str, acts: Probabilities) -> Probabilities:
        """The span's own scores, weighed by the roles that such spans have under the clause's likely acts."""
        expected = dict.fromkeys(ROLES[span.type], 0.003)
        for each, chance in acts.items():
            for role, share in self._usual_roles(span, each).items() if chance > 0.01 else ():
                expected[role] += chance * share * (_CHOSEN_ACT if each == act else 1)
        return {role: p * expected[role] + 1e-30 for role, p in self.roles[span.start].items()}

    def _usual_roles(self, span: Span, act: str) -> Probabilities:
        context = f"{act} {span.type}"
        if context not in self.role_by_act.columns:
            return {"no": 1.0}
        return self.role_by_act.probabilities([context], ROLES[span.type])

    def _subject(self, acts: tuple[str, ...], roles: dict[int, str]) -> str:
        subjects, clauses = self.subjects, self.parse.clauses
        lengths = [len(clause.tokens) for clause in clauses]
        stray = sum(each["off_topic"] * n for each, n in zip(self.acts, lengths, strict=True)) / sum(lengths)
        in_a_sale = bool(self.situation.raised or self.situation.quoted)
        wanted = any(span.intent and roles[span.start] == "want" for span in self.parse.spans)
        if (2 * subjects["other"] + stray) / 3 > _OFF_TOPIC_AT + 0.25 * wanted:
            return "other"
        needs = {name: p for name, p in subjects.items() if name not in ("sale", "other", "vague")}
        intent = _top(needs)
        described = any(act in _DESCRIBES_A_NEED for act in acts)
        if in_a_sale:
            turns = described and any(clause.has("also") for clause in clauses)
            return intent if turns and needs[intent] > _SWITCH_AT else "sale"
        asks = any(
            clause.asks or clause.has("whether", "what", "when", "how_much", "can") for clause in clauses
        )
        described = described or not (asks or any(act in HELP for act in acts))
        told = any(role in ("set", "now") for role in roles.values())
        likeliest = sorted(needs.values(), reverse=True)[: 1 + told]  # What is counted settles between two.
        share = sum(likeliest) / (1 - subjects["sale"] * described + 1e-9)
        if share > _RAISE_AT and needs[intent] > (_SWITCH_AT if not described else 0.01 if told else 0.05):
            return intent
        return "vague" if subjects["vague"] > _RAISE_AT else "sale"


def _top(probabilities: Probabilities) -> str:
    return max(probabilities, key=probabilities.__getitem__)


def _runner_up(probabilities: Probabilities) -> tuple[str, float]:
    (_, first), (label, second), *_ = sorted(probabilities.items(), key=lambda pair: -pair[1])
    return label, second / first


def _ranked_acts(acts: Probabilities) -> list[tuple[str, float]]:
    """The best act of the likelier side (change or talk), then the other side's best and its own second."""
    sides = [{a: p for a, p in acts.items() if (a in CHANGES) == changes} for changes in (True, False)]
    likelier, other = sorted(sides, key=lambda side: -sum(side.values()))
    mass, (second, odds) = sum(likelier.values()), _runner_up(likelier)
    return [(_top(likelier), mass), (_top(other), sum(other.values())), (second, mass * odds)]


def _with(labels: Iterable[str], number: int, label: str) -> tuple[str, ...]:
    return tuple(label if at == number else each for at, each in enumerate(labels))
