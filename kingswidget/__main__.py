from kingswidget.cli import main

main()
