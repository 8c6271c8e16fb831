"""A script that runs a program until its own input closes, and exits with that program's status.

The system closes a pipe however its writer ends, so the program cannot outlive even a SIGKILL.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress


def main() -> int:
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        print(f"cannot run {sys.argv[1]}: {error.strerror}")
        return 1

    def end(*_: object) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                program.kill()
            else:
                os.killpg(program.pid, signal.SIGKILL)  # It may be a wrapper round the real one.

    def end_with_the_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        end()

    signal.signal(signal.SIGTERM, end)
    threading.Thread(target=end_with_the_input, daemon=True).start()
    status = program.wait()
    end()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main())
