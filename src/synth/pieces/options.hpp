#pragma once

#include <string_view>

namespace parlor::synth::pieces {

/// A music-box waltz in G, with a middle in E minor.
inline constexpr std::string_view options = R"(
tempo 104
beats 3
level -14.5
key G A B C D E F#

part box    bell    0   0.1
part flute  flute  -5  -0.15
part harp   harp   -11 -0.3
part pad    pad    -18  0.4
part bass   bass   -4   0
part brush  brush  -22  0.3

chord G     G2  D3  G3  B3  D4
chord G/B   B2  D3  G3  B3  D4
chord Bm    B2  F#2 F#3 B3  D4
chord B7    B2  F#2 A3  B3  D#4
chord C     C3  G2  G3  C4  E4
chord Cm    C3  G2  G3  C4  Eb4
chord Am    A2  E2  A3  C4  E4
chord A7    A2  E2  G3  C#4 E4
chord D     D3  A2  F#3 A3  D4
chord D7    D3  A2  F#3 C4  D4
chord Em    E2  B2  G3  B3  E4

section opening
chords: G | Bm | C | G/B | Am | Em | A7 | D7
box:    D5:2 G5:3 A5 | B5:2 F#5:4 | E5:2 G5:3 A5 | G5:2 D5:4
box:    C5:2 E5:3 A5 | G5:2 F#5 G5 E5:2 | C#5:2 E5:2 G5:2 | F#5:4 -:2
harp:   -:2 3+4+5:2 4+5:2? | -:2 3+4+5:2 5? 4?
bass:   1:5 -
brush:  -:2 x:2 x:2?

section closing like opening
chords: G | Bm | C | Cm | G/B | Am | D7 | G
box:    D5:2 G5:3 A5 | B5:2 D6:4 | C6:2 G5:3 E5 | Eb5:2 G5:4
box:    D5:2 G5 A5 B5:2 | A5:2 E5:2 C5:2 | D5:2 A5:2 F#5:2 | G5:4 -:2
pad:    3+5:6

section middle
chords: Em | B7 | Em | C | Am | G/B | A7 | D
flute:  B4:2 E5:3 F#5 | D#5:2 B4:3 - | G5:3 F#5 E5:2 | E5:4 -:2
flute:  A4:2 C5:3 E5 | D5:2 G5:3 - | E5:3 D5 C#5:2 | D5:4 -:2
box:    -:6 | -:6 | -:6 | -:2 3'? 4'? 5':2?
harp:   1' 3 4 5 4 3
pad:    3+5:6
bass:   1:4 2:2?

section together like closing
flute:  B4:6? | D5:4? B4:2? | C5:6? | C5:4? G4:2? | B4:6? | C5:4? A4:2? | A4:4? C5:2? | B4:4? -:2

play opening closing middle together
)";

}  // namespace parlor::synth::pieces
