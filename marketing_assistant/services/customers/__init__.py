"""Customers, their visits and their opportunities."""

from marketing_assistant.store.customers import OPEN_STAGES, Customer, FollowUp, Opportunity, SalesStage
from marketing_assistant.store.figures import Disliked
from marketing_assistant.store.lists import CustomerRow, DateRange, Filter, ListPage, OpportunityRow, VisitRow

__all__ = [
    "OPEN_STAGES",
    "Customer",
    "CustomerRow",
    "DateRange",
    "Disliked",
    "Filter",
    "FollowUp",
    "ListPage",
    "Opportunity",
    "OpportunityRow",
    "SalesStage",
    "VisitRow",
]
