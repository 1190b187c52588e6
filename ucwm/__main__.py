from ucwm.cli import main

main()
