from lookalive.cli import main

main()
