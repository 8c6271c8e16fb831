"""A real nginx on loopback, in front of one server or several."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.ports import listens, reserved_port, wait_for_start
from tools.install_programs import find_nginx

_UPGRADES = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"
_CONFIG = """
daemon off;
master_process off;
pid nginx.pid;
error_log stderr;
events {{ worker_connections 4096; }}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    upstream nodes {{ {servers} }}
    server {{
        listen 127.0.0.1:{port};
        location {prefix} {{
            proxy_pass http://nodes/;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
            proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
            proxy_set_header X-Forwarded-Proto $scheme;
            {upgrades}
        }}
    }}
}}
"""


@contextmanager
def nginx(*servers: str, prefix: str = "/", upgrades: bool = True) -> Iterator[str]:
    """Share requests among the servers at these URLs, and yield the URL of the prefix."""
    program = find_nginx()
    if program is None:
        raise RuntimeError("nginx is not installed: run `make programs`")
    with tempfile.TemporaryDirectory(prefix="lookalive-nginx-") as name, reserved_port() as port:
        config, log = Path(name, "nginx.conf"), Path(name, "log")
        config.write_text(
            _CONFIG.format(
                servers=" ".join(f"server {urlsplit(url).netloc} max_fails=0;" for url in servers),
                port=port,
                prefix=prefix,
                upgrades=_UPGRADES if upgrades else "",
            )
        )
        command = [str(program), "-p", name, "-c", str(config), "-e", "stderr"]
        with log.open("wb") as output, subprocess.Popen(command, stderr=output) as process:
            try:
                wait_for_start(process, lambda: listens(port), log)
                yield f"http://127.0.0.1:{port}{prefix}"
            finally:
                process.kill()
