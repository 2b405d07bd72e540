"""`python -m device.cli` is `automa`."""

from device.cli.main import main

if __name__ == "__main__":
    main()
