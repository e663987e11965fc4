"""The team lead's queue of quotes to approve."""

from collections.abc import Callable

from marketing_assistant.assistant import Assistant
from marketing_assistant.dialogue.commands import DecideApproval
from marketing_assistant.dialogue.state import State
from marketing_assistant.frozen import Frozen
from marketing_assistant.quoting.quote import Quote
from marketing_assistant.services.accounts.user import User
from marketing_assistant.services.conversations.service import ConversationService
from marketing_assistant.store.approvals import awaiting_approval
from marketing_assistant.store.conversations import Conversation
from marketing_assistant.store.database import Database
from marketing_assistant.wording import UserError, say

MAX_COMMENT_CHARS = 300


class ApprovalRequest(Frozen):
    conversation: str
    owner: str
    active_at: float
    state: State
    quote: Quote

    def is_for(self, conversation: Conversation) -> bool:
        """A conversation that is continued from a summary carries its request along, so two may share one."""
        ours, theirs = self.state, conversation.state
        alike = (ours.customer, ours.needs, ours.approval) == (theirs.customer, theirs.needs, theirs.approval)
        related = conversation.id == self.conversation or (alike and conversation.owner == self.owner)
        return related and _prices(self.quote) == _prices(conversation.quote)


class ApprovalService:
    def __init__(
        self,
        user: User,
        database: Database,
        conversations: ConversationService,
        assistant: Callable[[], Assistant],
    ) -> None:
        user.require_admin()
        self._database, self._conversations, self._assistant = database, conversations, assistant

    def waiting(self) -> list[ApprovalRequest]:
        """The longest waiting first. A quote that has run out waits no longer."""
        found = list[ApprovalRequest]()
        for each in awaiting_approval(self._database):
            today = self._assistant().settings.today()
            if each.quote and each.quote.valid_until >= today and not any(r.is_for(each) for r in found):
                given = {name: getattr(each, name) for name in ("owner", "active_at", "state", "quote")}
                found.append(ApprovalRequest(conversation=each.id, **given))
        return found[::-1]

    def decide(self, seen: ApprovalRequest, approved: bool, comment: str = "") -> None:
        """Decides on exactly the quote that was seen. She may have talked on since, but not changed it."""
        comment = comment.strip()
        if len(comment) > MAX_COMMENT_CHARS:
            raise UserError("approvals.long_comment", limit=MAX_COMMENT_CHARS)
        if not approved and not comment:
            raise UserError("approvals.no_comment")
        waiting = [each for each in awaiting_approval(self._database) if seen.is_for(each)]
        if not waiting:
            raise UserError("approvals.changed")
        pricer = self._assistant().pricer()
        if approved and any(_prices(pricer.quote(each.state)) != _prices(seen.quote) for each in waiting):
            raise UserError("approvals.repriced")
        command = DecideApproval(approved=approved, by="", comment=comment)
        for each in waiting:
            text = say(each.state.language, f"approvals.turns.{'approved' if approved else 'refused'}")
            self._conversations.decide(each.id, each.turns, command, text)


def _prices(quote: Quote | None) -> object:
    if quote is None:
        return None
    lines = [
        (
            line.site,
            line.product,
            line.quantity,
            line.amount(quote.terms.payment),
            line.one_off,
            line.free_months,
        )
        for line in quote.lines
    ]
    return lines, quote.terms.payment, quote.contract_months
