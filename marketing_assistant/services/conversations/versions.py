"""Numbers the quotes that were downloaded or sent."""

import time
from datetime import date

from marketing_assistant.store.accounts import Profile
from marketing_assistant.store.conversations import Conversation, ConversationChange, QuoteVersion
from marketing_assistant.visit import Visit


def keep_version(
    change: ConversationChange, conversation: Conversation, visit: Visit, owner: Profile, today: date
) -> QuoteVersion:
    """A new version of the deal's quote, or the latest one again if the quote has not changed."""
    latest = change.latest_version(conversation)
    signed = {"salesperson": owner.display_name or conversation.owner, "phone": owner.phone, "visit": visit}
    if latest and _printed(latest.visit) == _printed(visit):
        return latest.but(**signed)
    version = QuoteVersion(
        conversation=conversation.id,
        number=latest.number if latest else f"Q{today:%Y%m%d}-{conversation.id[:6].upper()}",
        version=latest.version + 1 if latest else 1,
        at=time.time(),
        **signed,
    )
    change.add_version(version)
    return version


def _printed(visit: Visit) -> object:
    quote = visit.quote and visit.quote.model_dump(mode="json", exclude={"parts"})
    return quote, visit.state.model_dump(mode="json", include={"customer", "contact", "options", "unquoted"})
