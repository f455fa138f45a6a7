"""One page of a long list."""

from typing import Any, TypeVar

from django.core.paginator import EmptyPage, Page, PageNotAnInteger, Paginator
from django.db.models import Model, QuerySet

from accounts.refusals import Refusal
from accounts.words import say

Row = TypeVar("Row", bound=Model)


def page_of(rows: QuerySet[Row], number: str, size: int, total: int | None = None) -> "Page[Row]":
    """`total` is how many rows there are, if there is a quicker way to know than to count them."""
    paginator = Paginator(rows, size)
    if total is not None:
        paginator.count = total
    try:
        return paginator.page(number or 1)
    except PageNotAnInteger:
        raise Refusal(
            "malformed", say("records.bad_page", "The page must be a whole number.")
        ) from None
    except EmptyPage:
        raise Refusal(
            "not_found", say("records.no_such_page", "This list has no such page.")
        ) from None


def position(page: "Page[Any]") -> dict[str, int]:
    return {"page": page.number, "pages": page.paginator.num_pages, "total": page.paginator.count}
