"""The QR code names the adapter that phones can reach. The names are those of real systems."""

from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from lookalive.server.http.adapters import lan_addresses

HOME = "10.0.0.7"
"""Of a kind that loses to the others, as long as only addresses are compared."""


def adapter(name, address, *, device=None, up=True, flags=""):
    found = ifaddr.Adapter(name, device or name, [ifaddr.IP(address, 24, name)])
    return found, SimpleNamespace(isup=up, flags=flags)


@pytest.fixture
def ranked(monkeypatch):
    def ranked(*adapters):
        links = {found.name: link for found, link in adapters}
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [found for found, _ in adapters])
        monkeypatch.setattr(psutil, "net_if_stats", lambda: links)
        return lan_addresses()

    return ranked


@pytest.mark.parametrize(
    ("home", "other"),
    [
        (adapter("wlp3s0", HOME), adapter("enp0s31f6", "192.168.0.2", up=False)),
        (adapter("wlan0", HOME), adapter("docker0", "192.168.0.2")),
        (adapter("wlan0", HOME), adapter("office", "192.168.0.2")),
        (adapter("br0", HOME), adapter("office", "192.168.0.2", flags="up,pointopoint,running")),
        (adapter("eth0", "93.184.216.34"), adapter("nordlynx", "10.5.0.2")),
        (adapter("en0", HOME), adapter("utun4", "192.168.0.2")),
        (adapter("en0", HOME), adapter("ipsec0", "192.168.0.2")),
        (adapter("en0", HOME), adapter("bridge100", "192.168.64.1")),
        *(
            (adapter("WLAN", HOME, device="Intel(R) Wi-Fi 6 AX201 160MHz"), other)
            for other in [
                adapter("Ethernet", "192.168.0.2", device="Realtek PCIe GbE", up=False),
                adapter("Ethernet 2", "192.168.0.2", device="TAP-Windows Adapter V9"),
                adapter("Ethernet 3", "192.168.0.2", device="PANGP Virtual Ethernet Adapter"),
                adapter("home", "192.168.0.2", device="WireGuard Tunnel"),
                adapter("vEthernet (WSL)", "192.168.0.2", device="Hyper-V Virtual Ethernet"),
            ]
        ),
    ],
    ids=lambda given: given[0].name,
)
def test_wifi_or_ethernet_that_is_plugged_in_comes_first(ranked, home, other):
    assert ranked(other, home) == [home[0].ips[0].ip, other[0].ips[0].ip]


def test_addresses_that_lead_nowhere_are_left_out(ranked):
    assert ranked(adapter("lo", "127.0.0.1"), adapter("eth1", "169.254.3.4")) == []


def test_names_still_count_where_the_links_are_hidden(ranked, monkeypatch):
    def hidden():
        raise PermissionError

    ranked(adapter("docker0", "192.168.0.2"), adapter("wlan0", HOME))
    monkeypatch.setattr(psutil, "net_if_stats", hidden)
    assert lan_addresses() == [HOME, "192.168.0.2"]
