"""How a node is set up. docs/hosting.md explains each choice."""

from msgspec import Struct

CLASS_DAYS = 365


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    """Those for one address leave room for a school of 1,000 behind it."""

    sockets: int = 20_000
    sockets_per_address: int = 2_000
    rooms_per_hour: int = 3_000
    """New ones, from one address. Many more, and a month of them would take every code."""
    wrong_codes_per_hour: int = 2_000
    requests_per_minute: int = 20_000
    """To the API, from one address. Opening a socket is one."""
    wrong_passwords_per_hour: int = 100


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    host: str = "0.0.0.0"
    port: int = 8080
    data: str
    """The folder of the SQLite journal."""
    database: str | None = None
    """A PostgreSQL URL, in place of that. It can hold a password."""
    node_address: str | None = None
    """Where the other nodes on that database reach this one: a host, with or without a port."""
    public_url: str | None = None
    """With a closing slash."""
    lan_address: str | None = None
    """Stands in for a loopback host in invitations."""
    trusted_proxies: tuple[str, ...] = ()
    """The networks whose forwarded headers are believed."""
    password: str | None = None
    """Opening a room takes it. Joining one does not."""
    tunnel: str | None = None
    """The company whose service carries the traffic of guests from outside."""
    keep_days: float = 30
    metrics: bool = False
    limits: Limits = Limits()
    page: str | None = None
    """A folder, in place of the page that is installed."""
    tempo: float = 1
    """Scales the rooms' scenes and time limits, for tests in real time."""
    unload_after_s: float = 30
    """How long a room without sockets stays in memory."""

    @property
    def class_days(self) -> float:
        """How long the code of a class's room is kept unused. Its names go after `keep_days`."""
        return max(CLASS_DAYS, self.keep_days)
