import argparse
import sys
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.pofile import read_po

from scripts.messages.checking import faults
from scripts.messages.finding import ROOT, NotLiteral, everything
from scripts.messages.gathering import catalog_of, save

MOST_SHOWN = 20


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m scripts.messages",
        description="Extract every message, and bring each language's catalogs up to date.",
    )
    parser.add_argument("locales", nargs="*", help="languages to start, such as de or pt_BR")
    parser.add_argument("--folder", type=Path, default=ROOT / "railway_rivals" / "locale")
    options = parser.parse_args()
    try:
        locales = {str(Locale.parse(each)) for each in options.locales}
        found = everything()
    except (NotLiteral, UnknownLocaleError, ValueError) as error:
        sys.exit(str(error))
    locales |= {each.parent.name for each in options.folder.glob("*/LC_MESSAGES")}
    for domain, messages in found.items():
        template = catalog_of(messages)
        save(template, options.folder / f"{domain}.pot")
        print(f"{domain}: {len(template)} messages")
        for locale in sorted(locales):
            path = options.folder / locale / "LC_MESSAGES" / f"{domain}.po"
            catalog = catalog_of([], locale)
            if path.exists():
                with path.open("rb") as file:
                    catalog = read_po(file, abort_invalid=True)
            catalog.update(template, update_creation_date=False)
            catalog.obsolete.clear()
            save(catalog, path)
            if left := list(faults(catalog, template)):
                print(f"{path}: {len(left)} to mend", *left[:MOST_SHOWN], sep="\n  ")


if __name__ == "__main__":
    main()
