from dorehami.cli.main import main

raise SystemExit(main())
