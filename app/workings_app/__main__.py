from workings_app.cli import main

raise SystemExit(main())
