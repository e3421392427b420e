"""Where the download begins. It has no python of its own, so the game's other processes begin here too."""

import multiprocessing
import sys

multiprocessing.freeze_support()
if sys.argv[1:4] == ["-P", "-m", "game.api.bot_process"]:
    from game.api.bot_process import main

    del sys.argv[1:4]
    main()
else:
    from game import cli

    cli.main()
