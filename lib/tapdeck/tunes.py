"""The bank of tunes that a game's TUNES can name. docs/sound.md explains the notes."""

BANK = (
    "win square 200 G4:1/2 D5:1/2 B4:1/2 G5 E5:1/2 F#5:1/2 A5:1/2 G5:3/2 once",
    "lose triangle 150 Bb4:1/2 F4:1/2 Ab4:1/2 Eb4:1/2 Gb4:1/2 F4:1/2 Bb3:3/2 once",
    """stroll triangle 132
    F4 A4:1/2 C5:1/2 A4 -:1/2 G4:1/2 | F4:1/2 G4:1/2 D4 C4 - |
    D4 F4:1/2 Bb4:1/2 A4 -:1/2 F4:1/2 | G4:1/2 A4:1/2 G4:2 - |
    F4 A4:1/2 C5:1/2 D5 -:1/2 C5:1/2 | Bb4:1/2 A4:1/2 G4 D4 - |
    Bb3 D4:1/2 G4:1/2 E4 C4:1/2 E4:1/2 | G4:1/2 E4:1/2 F4:2 -
    """,
    """chase pulse 320
    E3 E3 B3 E3 D4 E3 B3 A3 | E3 E3 B3 E3 G4 F#4 D4 - |
    C3 C3 G3 C3 E4 C3 D4 C4 | D3 D3 A3 D3 F#4 D4 A3 - |
    E3 E3 B3 E3 D4 E3 B3 A3 | E3 E3 B3 E3 G4 A4 B4 - |
    C4 G4 E4 C4 D4 A4 F#4 D4 | B3 F#4 D#4 B3 F#3 B2:2 -
    """,
)
