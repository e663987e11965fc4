import pytest

from marketing_assistant.catalog.checks import doubts_about
from marketing_assistant.catalog.prices import Price
from marketing_assistant.catalog.product import Product


@pytest.mark.parametrize(
    ("rows", "kinds"),
    [
        ([{"monthly": 100, "yearly": 1000, "two_year": 1800, "floor": 90, "list_price": 150}], []),
        ([{"monthly": 100}, {"monthly": 80, "contract_months": 24}, {"monthly": 300, "region": "市区"}], []),
        ([{"monthly": 2800, "yearly": 2800}], ["odd_yearly"]),
        ([{"yearly": 2100, "two_year": 1800}], ["odd_two_year"]),
        ([{"monthly": 100, "floor": 120}], ["under_floor"]),
        ([{"yearly": 2800, "list_price": 4200}], ["odd_list_price"]),
        ([{"monthly": 100, "free_months": 12, "contract_months": 12}], ["too_many_free_months"]),
        ([{"monthly": 100}, {"monthly": 1000, "payment": "yearly"}], ["odd_terms"]),
    ],
)
def test_prices_that_contradict_each_other_are_doubtful(rows, kinds):
    product = Product(name="甲", prices=tuple(Price(**row) for row in rows))
    assert [doubt.kind for doubt in doubts_about(product)] == kinds
