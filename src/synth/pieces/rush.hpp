#pragma once

#include <string_view>

namespace parlor::synth::pieces {

/// Urgent but light, in A minor: a marimba over a bass that runs three, three, two. The last section
/// climbs a step in each bar.
inline constexpr std::string_view rush = R"(
tempo 144
level -16.5
key A B C D E F G

part tune    marimba         1   0.15
part horn    brass          -5  -0.15
part keys    electric_piano -11 -0.35
part run     harp           -12  0.5
part bass    bass           -3   0
part kick    kick           -5   0
part brush   brush          -12  0.2
part shaker  shaker         -16 -0.4

chord Am    A2  E2  A3  C4  E4
chord G     G2  D3  G3  B3  D4
chord F     F2  C3  A3  C4  F4
chord E     E2  B2  G#3 B3  E4
chord Esus  E2  B2  A3  B3  E4
chord Dm    D2  A2  A3  D4  F4
chord C     C3  G2  G3  C4  E4
chord C/E   E2  C3  G3  C4  E4
chord D/F#  F#2 D3  A3  D4  F#4
chord E/G#  G#2 E2  B3  D4  E4

section chase
chords: Am | Am | G | G | F | F | Esus | E
tune:   A4 C5 E5 A5:2 E5 G5:2 | E5 D5 C5 E5:3 -:2 | G4 B4 D5 G5:2 D5 F5:2 | D5 C5 B4 D5:3 -:2
tune:   F4 A4 C5 F5:2 C5 E5:2 | C5 D5 E5 F5:2 G5 A5:2 | B5:3 A5:3 E5:2 | G#5:3 E5:3 B4:2
keys:   3+4+5:2 - 3+4+5:2 - 3+4+5 -
bass:   1:2! - 1:2 - 2:2 | 1:2! - 1:2 1? 2 1
kick:   x:3 x:3? x:2?
brush:  -:2 x:2 -:2 x:2
shaker: x x! x? x x x! x? x

section pursuit like chase
chords: Am | Am | G | C | Dm | F | E | Am
tune:   A4 C5 E5 A5:2 E5 G5:2 | E5 G5 A5 C6:3 A5:2 | G4 B4 D5 G5:2 D5 F5:2 | E5 D5 C5 G5:3 -:2
tune:   F5 E5 D5 A5:2 F5 D5:2 | C5 F5 A5 C6:2 A5 F5:2 | E5 G#5 B5 G#5:2 E5 D5 B4 | A4:3 A5:3 -:2
run:    3 4 5 3' 5 4 3 4

section call like chase
chords: F | G | C | Am | Dm | F | Esus | E
tune:   -:8 | -:4 3' 4' 5' 3''
horn:   A4:3 C5:3 F5:2 | D5:6 -:2 | G4:3 C5:3 E5:2 | C5:6 -:2
horn:   F4:3 A4:3 D5:2 | C5:3 A4:3 C5:2 | B4:8 | G#4:4 -:4

section climb like pursuit
chords: Dm | C/E | F | D/F# | G | E/G# | Am | E
tune:   D5 F5 A5 D5 F5 A5 F5:2 | E5 G5 C6 E5 G5 C6 G5:2 | F5 A5 C6 F5 A5 C6 A5:2 | F#5 A5 D6 F#5 A5 D6 A5:2
tune:   G5 B5 D6 G5 B5 D6 B5:2 | G#5 B5 D6 G#5 B5 D6 B5:2 | C6:3 A5:3 E5:2 | B5 G#5 E5 D5 B4 G#4 E4:2
horn:   F4:8? | G4:8? | A4:8? | A4:8? | B4:8? | B4:8? | C5:8 | B4:4 -:4
kick:   x:2 x:2? x:2 x:2?

play chase pursuit call climb
)";

}  // namespace parlor::synth::pieces
