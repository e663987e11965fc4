import io

import pytest
from openpyxl import Workbook

from marketing_assistant.importing import read_source


@pytest.fixture
def read(resources):
    def read(content, name="list.csv", **options):
        return read_source(
            name, content.encode() if isinstance(content, str) else content, resources, **options
        )

    return read


@pytest.fixture
def workbook():
    def workbook(rows, change=lambda sheet: None):
        book = Workbook()
        for row in rows:
            book.active.append(row)
        change(book.active)
        data = io.BytesIO()
        book.save(data)
        return data.getvalue()

    return workbook
