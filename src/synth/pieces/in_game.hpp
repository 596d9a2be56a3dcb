#pragma once

#include <string_view>

namespace parlor::synth::pieces {

/// Slow and spacious, to think over. A three-note figure (up a third, down a fourth) walks down with the
/// bass, is turned over by the flute, stretched by the bell and set moving by the vibes. It is in C, the
/// key of the cues.
inline constexpr std::string_view in_game = R"(
tempo 72
level -15
key C D E F G A B

part piano   piano   0   0.05
part flute   flute  -5  -0.15
part vibes   vibes  -3   0.2
part bell    bell    0   0.2
part harp    harp   -10 -0.3
part pad     pad    -16  0.4
part bass    bass   -5   0
part brush   brush  -21  0.3
part shaker  shaker -23 -0.4

chord C     C3  G2  G3  C4  E4
chord C/E   E2  C3  G3  C4  D4
chord Dm    D2  A2  F3  A3  C4
chord Em    E2  B2  G3  B3  D4
chord Em/G  G2  E3  G3  B3  E4
chord F     F2  C3  A3  C4  E4
chord Fm    F2  C3  Ab3 C4  D4
chord G     G2  D3  G3  B3  D4
chord Gsus  G2  D3  G3  C4  D4
chord G/B   B2  D3  G3  B3  D4
chord Am    A2  E3  G3  C4  E4
chord Bb    Bb2 F3  A3  D4  F4

section theme
chords: C | G/B | Am | Em/G | F | C/E | Dm | Gsus G
piano:  E5:3 G5 D5:4 | -:2 B4 C5 D5:2 G4:2 | C5:3 E5 B4:4 | -:2 G4 A4 B4:2 E5:2
piano:  A4:3 C5 G5:4 | E5:3 D5 C5:2 G4:2 | A4:2 C5:2 F5:2 E5:2 | D5:6 -:2
harp:   - 3 4 5:2 4 3:2 | - 3 4:2 5:4
pad:    3+5:8
bass:   1:8

section reply like theme
chords: C | G/B | Am | Em/G | F | Dm G | F Fm | C
piano:  E5:3 G5 D5:4 | -:2 B4 C5 D5:2 G5:2 | E5:2 C5 E5 B4:4 | -:2 G4 A4 B4:2 G5:2
piano:  A4:3 C5 C5+A5:4 | F5:3 E5 D5:2 B4:2 | A4+C5:4 Ab4+D5:4 | G4+C5:6 -:2
pad:    3+5:8 | 3+5:8 | 3+5:8 | 3+5:8 | 3+5:8 | 3+5:4 3+5:4 | 3+4:4 3+4:4 | 3+5:8
bass:   1:6 2:2? | 1:4 1:4? | 1:6 2:2? | 1:8 | 1:6 2:2? | 1:4 1:4 | 1:4 1:4? | 1:8
shaker: -:2 x:2 -:2 x x?

section turned
chords: Am | Em | F | C | Dm | Am | Bb | Gsus G
flute:  E5:3 C5 A5:4 | G5:6 E5:2 | C5:3 A4 E5:4 | D5:2 E5:2 G4:3 -
flute:  F5:3 D5 A5:4 | G5:2 E5:2 C5:3 - | D5:3 F5 C5:2 D5:2 | D5:4 B4:2 -:2
piano:  -:2 3+4+5:4? 4+5:2?
harp:   1' 3 4 5 -:4 | -:4 5 4 3:2
bass:   1:6 2:2?
brush:  -:4 x:4

section still
chords: F | C/E | Dm | Am | F | C/E | Bb | Gsus
bell:   A5:6 C6:2 | G5:8 | F5:6 A5:2 | E5:8 | -:4 C5:2 E5:2 | D5:4 G5:4 | F5:6 D5:2 | D5:4 -:4
harp:   3:3! 4:3! 5:2! | 3:3! 5:5!
pad:    3+4+5:8!
bass:   1:8

section moving
chords: F | G | Em | Am | Dm | Em | F | Gsus G
vibes:  A4 C5 G4:2 A4 C5 E5:2 | D5:6 -:2 | G4 B4 E4:2 G4 B4 D5:2 | C5:6 -:2
vibes:  F5 A5 E5:2 D5:2 A4:2 | G5 B5 E5:2 D5:2 B4:2 | C5:2 E5:2 A5:3 G5 | G5:4 D5:2 -:2
harp:   3 4 5 4 -:4 | 3 4 5 3' 5 4 3:2
pad:    3+5:8
bass:   1:3 1? 2:4 | 1:4 1:4?
brush:  -:2 x:2 -:2 x:2
shaker: x x? x:2 x x? x:2

section recalled like theme
flute:  -:8 | -:8 | E4:8? | G4:6? -:2 | A4:8? | G4:6? -:2 | F4:4? A4:4? | G4:6? -:2

section farewell like reply
bell:   -:8 | G5:8? | -:8 | B5:8? | -:8 | -:8 | -:8 | -:3 E5? G5:2? D6:2?

play theme reply turned still moving recalled farewell
)";

}  // namespace parlor::synth::pieces
