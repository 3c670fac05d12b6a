"""This computer's addresses. Only its own network interfaces are asked."""

from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tailscale", "wg", "hyper-v")


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest for a home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL) or "virtual" in adapter.nice_name.lower()
        for entry in adapter.ips:
            if isinstance(entry.ip, str):
                ip = IPv4Address(entry.ip)
                if not ip.is_loopback and not ip.is_link_local:
                    ranked.append((virtual, not ip.is_private, not entry.ip.startswith("192.168."), entry.ip))
    return [rank[-1] for rank in sorted(ranked)]
