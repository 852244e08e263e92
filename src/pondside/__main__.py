from pondside.cli.main import main

main()
