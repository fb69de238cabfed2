import sys

from hullwright_workbook.cli import main

sys.exit(main())
