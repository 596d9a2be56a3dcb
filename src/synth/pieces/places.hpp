#pragma once

#include <string_view>

// A variation on the in-game piece for each place of WordMonger's journey. Each opens with its figure.
namespace parlor::synth::pieces {

/// A walking country tune on the flute, over a plucked two-step.
inline constexpr std::string_view farm = R"(
tempo 92
swing 0.58
level -15
key C D E F G A B
part flute  flute  -2  -0.1
part harp   harp   -8  -0.3
part bass   bass   -4   0
part brush  brush  -20  0.3
chord C     C3  G2  G3  C4  E4
chord Dm    D2  A2  F3  A3  D4
chord F     F2  C3  A3  C4  F4
chord G     G2  D3  G3  B3  D4
chord Am    A2  E3  A3  C4  E4

section out
chords: C | G | Am | C | F | C | Dm | G
flute:  E5:2 G5:2 D5 E5 C5:2 | D5:2 B4 D5 G4:3 - | C5:2 E5:2 A4 C5 E5:2 | G5:6 -:2
flute:  A4:2 C5:2 G5 F5 C5:2 | E5:3 D5 C5:2 G4:2 | A4 D5 F5:2 D5:2 A4:2 | B4:2 D5:4 -:2
harp:   -:2 3+4+5:2 -:2 4+5 3?
bass:   1:3 - 2:3 -
brush:  -:2 x:2 -:2 x:2

section home like out
chords: C | G | Am | C | F | G | C | C
flute:  E5:2 G5:2 D5 E5 G5:2 | B5:2 A5 G5 D5:3 - | E5:2 A5:2 E5 D5 C5:2 | E5:6 -:2
flute:  A5:3 G5 F5:2 C5:2 | D5:2 G5:2 B4 C5 D5:2 | E5:2 D5:2 C5:4 | -:8

section field like out
flute:  G4:8? | G4:6? -:2 | A4:8? | G4:6? -:2 | A4:8? | G4:6? -:2 | A4:8? | B4:6? -:2
harp:   3' 4' 5':2 4' 3' 5:2

play out home field home
)";

/// A bustle on the marimba, with the figure in half the time.
inline constexpr std::string_view market = R"(
tempo 116
level -14
key C D E F G A B
part tune   marimba        0   0.1
part keys   electric_piano -9 -0.3
part bass   bass          -4   0
part shaker shaker       -19   0.4
chord C     C3  G2  G3  C4  E4
chord Dm    D2  A2  F3  A3  D4
chord Em    E2  B2  G3  B3  E4
chord F     F2  C3  A3  C4  F4
chord G     G2  D3  G3  B3  D4
chord Am    A2  E3  A3  C4  E4

section stalls
chords: F | G | Em | Am | Dm | G | C | C
tune:   A4 C5 G4:2 A4 C5 F5:2 | B4 D5 A4:2 B4 D5 G5:2 | G5 B5 E5:2 - G5 E5 D5 | C5:2 E5:2 A4:2 -:2
tune:   F5 A5 E5:2 F5 D5 A4:2 | D5 G5 - G5 B4 D5 G4:2 | E5 G5 D5:2 E5 C5 G4:2 | C5:2 -:6
keys:   - 3+4+5:2 - - 3+4+5 -:2
bass:   1:3 2:3 1:2?
shaker: x x? x x? x x? x x?

section crowd like stalls
chords: Am | Em | F | C | Dm | Em | F | G
tune:   E5 C5 A5:2 -:2 E5 C5 | G5:2 E5 B4 -:4 | C5 A4 F5:2 -:2 C5 A4 | E5:2 D5 C5 -:4
tune:   F5 D5 A5:2 -:2 F5 D5 | G5 E5 B5:2 -:2 G5 E5 | A5:2 G5 F5 C5:2 A4:2 | B4 D5 G5:2 -:4

play stalls crowd stalls stalls crowd
)";

/// A barcarolle in A minor: the vibes rock over the harp's swell.
inline constexpr std::string_view harbour = R"(
tempo 84
beats 3
level -15
key C D E F G A B
part vibes vibes -1   0.2
part harp  harp  -8  -0.3
part pad   pad   -16  0.4
part bass  bass  -5   0
chord C     C3  G2  G3  C4  E4
chord Dm    D2  A2  F3  A3  D4
chord Em    E2  B2  G3  B3  E4
chord F     F2  C3  A3  C4  F4
chord G     G2  D3  G3  B3  D4
chord Am    A2  E3  A3  C4  E4

section tide
chords: Am | G | F | C | Dm | Am | Em | Am
vibes:  C5:2 E5 A4:3 | B4:2 D5 G4:3 | A4:2 C5 F5:3 | E5:5 -
vibes:  F5:2 A5 D5:3 | E5:2 C5 A4:3 | B4:2 E5 G5:2 E5 | A4:4 -:2
harp:   3 4 5 3' 5 4
pad:    3+5:6
bass:   1:3 2:3?

section offing like tide
chords: C | G | Am | Em | F | C | Dm | Em
vibes:  E5:2 G5 C5:3 | D5:2 G5 B5:3 | A5:2 E5 C5:3 | B4:5 -
vibes:  C5:2 F5 A5:3 | G5:2 E5 C5:3 | D5:2 F5 A4:3 | B4:4 -:2

play tide offing tide offing
)";

/// Two quiet voices on the piano, the lower answering the upper.
inline constexpr std::string_view library = R"(
tempo 66
level -15.4
key C D E F G A B
part right piano  0   0.15
part left  piano -5  -0.15
part pad   pad   -19  0.4
chord C     C3  G2  G3  C4  E4
chord Dm    D2  A2  F3  A3  D4
chord Em    E2  B2  G3  B3  E4
chord F     F2  C3  A3  C4  F4
chord G     G2  D3  G3  B3  D4
chord Am    A2  E3  A3  C4  E4

section question
chords: C | G | Am | Em | F | C | Dm | G
right:  G4 C5 E5 G5 D5:4 | - G4 B4 D5 G5:2 D5:2 | E4 A4 C5 E5 A4:4 | - G4 B4 E5 G5:2 E5:2
right:  F4 A4 C5 F5 A5:2 F5:2 | G5 E5 C5 E5 G4:4 | A4 D5 F5 A5 F5:2 D5:2 | B4:2 D5:2 G4:4
left:   1':2 3:2 4 5 3:2
pad:    1'+3:8

section answer like question
chords: Am | Em | F | C | Dm | Am | G | C
right:  E5:3 C5 A5:4 | G5:3 E5 B4:4 | C5:3 A4 F5:4 | E5:2 D5:2 C5:4
right:  F5:3 D5 A5:4 | E5:2 C5:2 A4:4 | B4:2 D5:2 G5:2 D5:2 | C5:8
left:   1' 3 4 5 4:2 3:2

play question answer
)";

/// The figure stretched out on a bell, high over long chords.
inline constexpr std::string_view observatory = R"(
tempo 60
level -12
key C D E F G A B
part bell bell  0   0.2
part harp harp -10 -0.4
part pad  pad  -11  0.3
part bass bass -7   0
chord C     C3  G2  G3  C4  E4
chord Dm    D2  A2  F3  A3  D4
chord Em    E2  B2  G3  B3  E4
chord F     F2  C3  A3  C4  F4
chord G     G2  D3  G3  B3  D4
chord Am    A2  E3  A3  C4  E4

section dusk
chords: F | C | G | Am | F | C | Dm | G
bell:   A5:3 C6 G5:4 | E6:6 G5:2? | B5:3 D6 A5:4 | E6:6 -:2
bell:   C6:3 F6 A5:4 | G5:4 E6:4? | F6:3 D6 A5:4 | D6:6 -:2
harp:   -:2 3' 5':2 4'? 3'':2?
pad:    3+4+5:8
bass:   1:8

section midnight like dusk
chords: Am | Em | F | C | Dm | Em | F | C
bell:   E6:3 C6 A6:4? | G6:8? | C6:3 A5 F6:4 | E6:8?
bell:   A5:4 D6:4 | B5:4 G6:4? | A6:4? F6:2? C6:2 | G5:8

play dusk midnight
)";

}  // namespace parlor::synth::pieces
