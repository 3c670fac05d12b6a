"""What the console asks of Remix beyond its card's words: the hero of a build."""

from tapdeck.games.remix.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapdeck.ticket import Ticket

# One for each action, side by side, in an emblem's inks.
_HEROES = """
....ww...ww..... ....sss..sss.... ......ww.ww..... ..ss............ ...gggg.........
...wwpw.wwpw.... .....dd..dd..... ......wc.wc..... ...sss.......... ..gg.ggww.......
...wwpwmwwpw.... ...ssssssssss... ......wc.wc..... ....dsss........ ..g.dwwwww......
...mwwmmmwwmm... ..ssspppppppps.. ......wwwwww.... ...gwwwwwss..... ....dwppppw.....
..mmmmmmmmmmmm.. ..sssppwwpwwps.. ......wwwpwwp... ..ggwwwwsssw.... ....dwpspsw.....
..mmpmmmmmmpmm.. ..sssppwwpwwps.. ......wwwpwwpw.. ..gwddwwwwwwww.. ....ddwwww.sss..
..mmmppppppmmm.. ..sssppwwpwwps.. ....dwwwwwwwcw.. ..gwddwwwwwwww.. .....dddd.swss..
...mmggggggm.... ..ssssssssssss.. ..wwdwwwwwwww... ..ggdddddddd.... ...sssssssswss..
..mmmggggggmm... ...ssssssssss... ...dwwwwwwwd.... ...gddddd....... ...dssssss.ss...
..mm.mggggm.mm.. .....dd..dd..... ...ddwww.wwd.... ....dsss........ ....dd..dd......
..mmm.mm.mm.mm.. ....sss..sss.... ....wwwww.www... ...sss.......... ....www.www.....
"""
_ACTIONS = 5


def emblem(ticket: "Ticket") -> str:
    words = _HEROES.split()
    return " ".join([words[at] for at in range(Parts(ticket.build.seed()).action, len(words), _ACTIONS)])
