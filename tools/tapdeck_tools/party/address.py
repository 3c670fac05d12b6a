"""Chooses the address to listen on. It asks only this computer's own network interfaces."""

from ipaddress import IPv4Address

import ifaddr

from tapdeck_tools.errors import BadInput

LOOPBACK = "127.0.0.1"
ANY = "auto"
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


def choose(lan: str | None) -> tuple[str, str]:
    """The address for a value of --lan, and a line that tells the host who can reach it."""
    if lan is None:
        return LOOPBACK, "Only this computer can open that. To let phones in, run: tapdeck party --lan"
    own = own_addresses()
    if lan == ANY:
        if not own:
            raise BadInput("--lan: this computer is on no network; join the same Wi-Fi as the phones")
        lan = own[0]
    elif lan not in (*own, LOOPBACK):
        raise BadInput(
            f"--lan: '{lan}' is not an address of this computer ({', '.join(own) or 'it has none'})"
        )
    advice = "Phones must be on the same network, and the firewall must let Python take connections."
    others = [other for other in own if other != lan]
    return lan, advice + (f" If they cannot connect, try --lan {' or '.join(others)}" if others else "")
