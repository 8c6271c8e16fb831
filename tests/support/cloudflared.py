"""Stands in for cloudflared, in the words of its log. It opens no connection.

It notes how it was started in `started.json`, in the folder STAND_IN_FOLDER. It then does what
STAND_IN says, and after that each word that a test appends to the file `orders` there.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

ADDRESS = "https://fare-write-waste-gadgets.trycloudflare.com"
LINES = {
    "greet": "INF Terms of Use (https://www.cloudflare.com/website-terms/)\n"
    "INF Requesting new quick Tunnel on trycloudflare.com...",
    "fail": 'failed to request: Post "https://api.trycloudflare.com/tunnel": no such host',
    "address": f"INF |  {ADDRESS}   |",
    "connect": "INF Registered tunnel connection connIndex=0",
    "retry": "INF Retrying connection in up to 1s connIndex=0",
    "chatter": "ERR dest=/api/rooms/KXQZB ip=203.0.113.9 \udcff\n" * 20_000,
}


def obey(word: str) -> None:
    if word == "exit":
        sys.exit(3)
    sys.stderr.buffer.write(f"{LINES[word]}\n".encode(errors="surrogateescape"))
    sys.stderr.flush()


def main() -> None:
    folder = Path(os.environ["STAND_IN_FOLDER"])
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The real one takes 30 s over it.
    started = {"pid": os.getpid(), "arguments": sys.argv[1:], "variables": list(os.environ)}
    (folder / "draft").write_text(json.dumps(started))
    (folder / "draft").rename(folder / "started.json")
    for word in os.environ["STAND_IN"].split():
        obey(word)
    with (folder / "orders").open() as orders:
        while True:
            for word in orders.read().split():
                obey(word)
            time.sleep(0.02)


if __name__ == "__main__":
    main()
