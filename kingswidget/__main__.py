from kingswidget.cli.command import main

main()
