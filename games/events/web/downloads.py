"""An event's results as a spreadsheet, and its link as a QR code."""

import csv

from django.http import HttpRequest, HttpResponse

from accounts.web.addresses import site_url
from accounts.web.api import api
from accounts.web.qr import qr_svg
from games.events.web import description
from games.events.web.api import visit

FIGURES = ("points", "same_seat", "wins", "rivals", "score", "final_place")


@api("GET")
def results(request: HttpRequest, code: str) -> HttpResponse:
    event = description.describe(*visit(request, code), site_url(request))
    names = {person["id"]: person["name"] for person in event["people"]}
    rounds = [f"round_{n + 1}" for n in range(min(event["round"], event["rounds"]))]
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = f'attachment; filename="event-{event["code"]}.csv"'
    # Without this mark, Excel reads the names in the machine's own code page.
    response.write("\ufeff")
    sheet = csv.writer(response)
    sheet.writerow(["rank", "name", "player", *FIGURES, *rounds])
    for row in event["standings"]:
        who = [row["rank"], as_text(names[row["player"]]), row["player"]]
        sheet.writerow([*who, *(row[figure] for figure in FIGURES), *row["by_round"]])
    return response


def as_text(name: str) -> str:
    """A spreadsheet takes `=…` for a formula, and `007` or `1/2` for a number or a date. Where a
    semicolon parts the columns, it would also begin a new cell at one."""
    name = name.replace(";", ";'")
    return name if name[0].isalpha() else f"'{name}"


@api("GET")
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    link = description.summary(visit(request, code)[0], site_url(request))["url"]
    return HttpResponse(qr_svg(link), content_type="image/svg+xml")
