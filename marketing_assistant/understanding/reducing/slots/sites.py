"""Places that are told apart as sites (总店, 城北分公司), as against the parts of one site (门口, 车间)."""

import re
from typing import NamedTuple

from marketing_assistant.understanding.reducing.message import LabelledMessage
from marketing_assistant.understanding.spans.span import Span

_LONGEST_NAME = 4
_NOT_IN_A_NAME = re.compile(
    r"(?s).*(?:[^\u3400-\u9fff]|[在有个家和跟与把给要是的就还也再另每各那这该都说装做换们他她]|客户|改成)"
)
_WHOLE_SITES = ("店", "校区", "院区", "厂区", "分公司", "办事处", "分厂", "分院", "分校")


class SiteMention(NamedTuple):
    start: int
    name: str
    clause: int


def named_sites(message: LabelledMessage) -> list[SiteMention]:
    """A site that the deal has, one of several that the message sets apart, or a far one that is added."""
    known, fresh = [], []
    for number, clause in enumerate(message.parse.clauses):
        for noun in message.words["site_noun"].finditer(clause.text):
            before = clause.text[max(0, noun.start() - 12) : noun.start()]
            name = _NOT_IN_A_NAME.sub("", before.removesuffix("的"), count=1)[-_LONGEST_NAME:] + noun[0]
            mention = SiteMention(clause.start + noun.start(), name, number)
            far = message.words["distant"].match(name) or message.words["far_away"].search(before)
            same = [site for site in message.state.sites if name.endswith(site) or site.endswith(name)]
            if len(same) == 1 and len(name) > 1 and not before.endswith(("每家", "每个", "每", "各")):
                known.append(mention._replace(name=same[0]))
            elif len(name) > 1 and (far or (noun[0] in _WHOLE_SITES and len(name) > len(noun[0]) + 1)):
                fresh.append((mention, bool(far) and name not in ("车间", "新办公室")))
    figures = {span.clause for span in message.having("set", "part", "add") if span.quantity}
    told = [m for m, _ in fresh if m.clause in figures and not _only_counted(message, m)]
    if len({mention.name for mention in (*known, *told)}) > 1:
        return sorted((*known, *told))
    wanted = {span.intent for span in message.having("want") if span.intent} - set(message.state.needs)
    adds = message.state.sites or (message.state.needs and wanted)
    sized = [(m, far) for m, far in fresh if not figures.isdisjoint((m.clause, m.clause + 1))]
    is_another = bool(message.state.needs) and message.parse.text.startswith(
        ("还有一家", "另外一家", "再加一家")
    )
    return sorted((*known, *(m for m, far in sized if is_another or (adds and (far or message.state.sites)))))


def _only_counted(message: LabelledMessage, mention: SiteMention) -> bool:
    """Whether the place is a kind of shop, as in 4家便利店, and not one with a name."""
    before = message.parse.text[max(0, mention.start - _LONGEST_NAME - 1) : mention.start]
    chain = re.match(
        r".{1,3}[两二三四五六七八九十\d][个家](?:点|店|门店|分店)", message.parse.text[mention.start :]
    )
    return not message.words["distant"].match(mention.name) and bool(chain or re.search("[家个]", before))


def sites_of(message: LabelledMessage, span: Span, sites: list[SiteMention], is_total: bool) -> list[str]:
    """The sites that a value is for. What is said after them all, and is not counted out, is for each."""
    here = [site for site in sites if site.clause == span.clause]
    if here:
        figures = [s for s in message.clause(span).spans if s.type == span.type and s.end <= span.start]
        since = figures[-1].end if figures else 0
        return [site.name for site in here if since <= site.start < span.start] or [here[-1].name]
    earlier = [site.name for site in sites if site.start < span.start]
    if is_total or len(earlier) not in (0, len(sites)):
        return earlier[-1:]
    return list(dict.fromkeys(site.name for site in sites))
