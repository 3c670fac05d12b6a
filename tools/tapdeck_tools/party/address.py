"""Chooses the address to listen on."""

from tapdeck_tools.errors import BadInput
from tapdeck_tools.serving.network import LOOPBACK, own_addresses

ANY = "auto"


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
