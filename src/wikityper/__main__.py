import sys

from wikityper.cli import main

sys.exit(main())
