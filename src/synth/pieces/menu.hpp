#pragma once

#include <string_view>

namespace parlor::synth::pieces {

/// An easy swing in F. Its first four notes (third, fifth, sixth, fifth) are Parlor's motto, which returns
/// in the endings.
inline constexpr std::string_view menu = R"(
tempo 102
swing 0.62
level -15.5
key F G A Bb C D E

part tune    vibes           0   0.1
part flute   flute          -3  -0.2
part keys    electric_piano -10 -0.3
part harp    harp           -11  0.5
part bass    bass           -3   0
part brush   brush          -15  0.3
part shaker  shaker         -19 -0.4

chord F     F2  C3  A3  C4  E4
chord F6    F2  C3  A3  C4  D4
chord F7    F2  C3  A3  C4  Eb4
chord Dm    D2  A2  A3  C4  F4
chord D7    D2  A2  A3  C4  F#4
chord Gm    G2  D3  Bb3 D4  F4
chord G7    G2  D3  B3  D4  F4
chord Am    A2  E2  G3  C4  E4
chord A7    A2  E2  G3  C#4 E4
chord Bb    Bb2 F2  A3  D4  F4
chord Bbm   Bb2 F2  G3  Db4 F4
chord Csus  C3  G2  Bb3 D4  F4
chord C7    C3  G2  Bb3 C4  E4

section question
chords: F | Dm | Gm | C7 | Am | D7 | Gm | Csus C7
tune:   A4 C5 D5 C5:3 G5:2 | F5:3 D5 A4:4 | Bb4 D5 F5 D5:3 A5:2 | G5:3 E5 C5:3 -
tune:   C5 E5 G5 E5:3 C5:2 | D5:2 F#5 A5:3 F#5:2 | G5:2 F5 D5:2 Bb4 A4 Bb4 | D5:3 C5:3 -:2
keys:   3+4+5:3 3+4+5? -:4 | -:2 3+4+5 -:2 3+4+5:2? -
bass:   1:3 1? 2:3 - | 1:4 2:3 1? | 1:3 1? 2:3 - | 1:4 1:2 2:2
brush:  -:2 x:2 -:2 x:2
shaker: x:2 x x? x:2 x x?

section answer like question
chords: F | Dm | Gm | C7 | F F7 | Bb Bbm | Csus C7 | F6
tune:   A4 C5 D5 C5:3 G5:2 | F5:3 D5 A4:4 | Bb4 D5 F5 D5:3 A5:2 | G5:3 A5 G5:2 E5:2
tune:   A5:3 G5 F5:2 Eb5:2 | D5:3 F5 Db5:3 Bb4 | D5:2 F5:2 E5:2 G5:2 | F5:6 -:2
keys:   3+4+5:3 - 3+4+5? -:3 | 3+4+5:2 -:3 3+4+5:2? -
bass:   1:3 1? 2:3 - | 1:4 1:3 2?

# The flute sighs the tune's falling third down by steps, over a walking bass.
section bridge
chords: Bb | C7 | Am | Dm | Gm | A7 | Dm G7 | Csus C7
flute:  -:2 F5:2 D5:3 F5 | E5:6 G5:2 | -:2 E5:2 C5:3 E5 | D5:6 F5:2
flute:  -:2 D5:2 Bb4:3 D5 | C#5:3 E5 G5:2 E5:2 | F5:3 D5 B4:3 D5 | G5:4 E5:2 -:2
keys:   3+4+5:4? 3+4+5:4?
harp:   -:8 | - 3 4 5 3' 4' 5':2
bass:   1:2 2:2 1:2 2:2
brush:  x:2? x:2 x:2? x x?

section duet like question
tune:   A4 C5 D5 C5:2 E5 G5 A5 | F5:2 E5 D5 A4:4 | Bb4 D5 F5 D5:2 F5 A5 Bb5 | G5:3 E5 C5:3 -
tune:   C5 E5 G5 E5:2 G5 A5 C6 | A5:3 F#5 D5:2 C5:2 | Bb4 D5 G5:2 F5 D5 Bb4 G4 | D5:3 C5:3 -:2
flute:  -:8 | -:4 D4:2? F4:2? | G4:8? | -:4 G4:2? Bb4:2? | A4:8? | F#4:4? A4:4? | G4:8? | F4:4? E4:4?

section close like answer
harp:   -:8 | -:8 | -:8 | -:4 3 4 5 3' | -:8 | -:8 | -:8 | -:2 3 4 5 3' 4':2

play question answer bridge duet close
)";

}  // namespace parlor::synth::pieces
