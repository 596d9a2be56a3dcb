#pragma once

#include <string_view>

namespace parlor::synth::pieces {

/// The menu's four-note motto as a fanfare, which returns to the tonic through two borrowed chords.
inline constexpr std::string_view victory = R"(
tempo 132
level -15.5
key C D E F G A B

part tune     brass    0   0.1
part horns    brass   -10 -0.3
part harp     harp    -8   0.4
part bass     bass    -3   0
part timpani  timpani -5   0.2
part cymbal   cymbal  -15  0.3

chord C   C3  G2  G3  C4  E4
chord F   F2  C3  A3  C4  F4
chord G   G2  D3  B3  D4  G4
chord Ab  Ab2 Eb3 Ab3 C4  Eb4
chord Bb  Bb2 F2  Bb3 D4  F4

section fanfare
chords:  C | F G | Ab Bb | C
tune:    E4 G4 A4 G4:3 C5:2 | A4 C5 D5 C5 B4:2 D5:2 | Eb5:3 C5 F5:3 D5 | E5+G5:7 -
horns:   3+4+5:3 3+4+5 -:4 | 3+4+5:3 - 3+4+5:3 - | 3+4+5:4 3+4+5:4 | 3+4+5:7 -
harp:    -:8 | -:8 | 3 4 5 3' 3 4 5 3' | 3' 4' 5' 3'' 4'':4
bass:    1:4 2:4 | 1:4 1:4 | 1:4 1:4 | 1:8
timpani: C3:4 G2:4 | -:4 G2:4 | -:4 Bb2? Bb2? Bb2 Bb2 | C3:8!
cymbal:  x:8? | -:8 | -:8 | x:8

play fanfare
)";

/// The motto in the minor, sinking to a gentle close.
inline constexpr std::string_view defeat = R"(
tempo 84
level -15.5
key A B C D E F G

part tune  piano  0   0.1
part harp  harp  -10 -0.3
part pad   pad   -15  0.4
part bass  bass  -4   0

chord Am    A2  E3  A3  C4  E4
chord Am/G  G2  E3  A3  C4  E4
chord F     F2  C3  A3  C4  F4
chord Dm    D2  A2  A3  D4  F4
chord E7    E2  B2  G#3 B3  D4

section lament
chords: Am Am/G | F Dm | E7 E7 | Am
tune:   C5 E5 F5 E5:3 C5:2 | A4 C5 D5 C5 A4:2 F4:2 | E4:2 B4:3 A4 G#4:2 | E4+A4:8
harp:   - 3 4:2 - 3 5:2 | - 3 4:2 - 3 4:2 | - 3 4 5:5 | 2 3 4:6
pad:    3+5:4 3+4:4 | 3+4:4 3+4:4 | 3+5:8 | 3+4:6 -:2
bass:   1:4 1:4 | 1:4 1:4 | 1:8 | 1:8

play lament
)";

/// The motto on bells, a step higher each time.
inline constexpr std::string_view high_score = R"(
tempo 126
swing 0.58
level -15.5
key C D E F G A B

part tune    bell            0   0.15
part double  marimba        -5  -0.2
part keys    electric_piano -9  -0.35
part bass    bass           -3   0
part brush   brush          -13  0.3
part shaker  shaker         -17 -0.4

chord C   C3  G2  G3  C4  E4
chord D7  D3  A2  F#3 C4  D4
chord Em  E2  B2  G3  B3  E4
chord F   F2  C3  A3  C4  F4
chord G   G2  D3  G3  B3  D4
chord C6  C3  G2  A3  C4  E4

section parade
chords: C | D7 | Em F | F G | C6
tune:   E5 G5 A5 G5:3 C5:2 | F#5 A5 B5 A5:3 D5:2 | G5 B5 D6 B5 C6:2 A5:2 | F5 A5 C6 A5 B5:2 D6:2 | G5+C6:8!
double: -:4 3' 4' 5':2 | -:4 3' 4' 5':2 | 3':2 5':2 3':2 5':2 | 3':2 4':2 3':2 5':2 | 3 4 5 3' 4':4
keys:   3+4+5:3 3+4+5 -:4 | 3+4+5:3 3+4+5 -:4 | 3+4+5:4 3+4+5:4 | 3+4+5:4 3+4+5:4 | 3+4+5:8
bass:   1:4 2:4 | 1:4 2:4 | 1:4 1:4 | 1:2 2:2 1:2 2:2 | 1:8
brush:  -:2 x:4 x:2 | -:2 x:4 x:2 | -:2 x:4 x:2 | -:2 x:2 x x x x! | x:8
shaker: x:2 x x? x:2 x x? | x:2 x x? x:2 x x? | x:2 x x? x:2 x x? | x:2 x x? x:4 | -:8

play parade
)";

}  // namespace parlor::synth::pieces
