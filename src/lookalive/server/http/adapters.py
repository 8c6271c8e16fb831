"""Which of this machine's addresses a phone in the house is likeliest to reach."""

import re
from ipaddress import IPv4Address

import ifaddr
import psutil

_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vboxnet|u?tun|tap|wg|zt|feth|ppp|ipsec"
    r"|cni|flannel|lxc|lxd|incus|podman|ham\d)"
    r"|virtual|vpn|vmware|wsl|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|anyconnect|fortinet|juniper|sonicwall|warp|loopback|bluetooth",
    re.IGNORECASE,
)
"""Adapters of containers, virtual machines and VPNs, which no phone in the house can reach."""
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|802\.11|ethernet", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest home network first. No packet is sent."""
    try:
        links = psutil.net_if_stats()
    except OSError:  # A sandbox can hide them.
        links = {}
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in (ip for ip in adapter.ips if ip.is_IPv4):
            address = IPv4Address(ip.ip)
            if address.is_loopback or address.is_link_local:
                continue
            # Windows has two: the device's, and the connection's, which is "Ethernet 2" for a VPN.
            names = adapter.nice_name, ip.nice_name
            link = links.get(ip.nice_name) or links.get(ip.nice_name.partition(":")[0])
            unplugged = link is not None and not link.isup
            tunnel = link is not None and "pointopoint" in link.flags
            doubts = (
                unplugged,
                tunnel or any(map(_VIRTUAL.search, names)),
                not any(map(_PHYSICAL.search, names)),
                not address.is_private,
                not str(address).startswith("192.168."),
            )
            found.append((doubts, str(address)))
    return [address for _, address in sorted(found)]
