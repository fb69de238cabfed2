"""Renders sheets as they print: `python -m tests.office.pictures BOOK FOLDER SHEET...`"""

import subprocess
import sys
from pathlib import Path

from tests.office.driver import running_office


def render(book, title, stem, resolution=110):
    """Writes `<stem>-1.png` and so on, one for each page."""
    pdf = stem.with_suffix(".pdf")
    book.print_to_pdf(title, pdf.resolve())
    subprocess.run(["pdftoppm", "-png", "-r", str(resolution), pdf, stem], check=True)
    pdf.unlink()
    pages = sorted(stem.parent.glob(f"{stem.name}-*.png"))
    subprocess.run(
        ["mogrify", "-trim", "-bordercolor", "white", "-border", "12", *pages], check=True
    )
    return pages


if __name__ == "__main__":
    path, folder, *titles = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    with running_office() as office, office.open(path) as opened:
        opened.recalculate()
        for name in titles:
            print(*render(opened, name, Path(folder) / name.replace(" ", "_")))
