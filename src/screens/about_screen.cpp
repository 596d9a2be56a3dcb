#include "screens/about_screen.hpp"

#include "base/version.hpp"

namespace parlor::ui {

AnyView AboutScreen::render(Controls& /*controls*/) {
    Blocks blocks{
        HeadingBlock{"parlor " + std::string(version()), true},
        TextBlock{tr("Two games for a good ten minutes. They work offline, need no account and show no ads. "
                     "Everything that you save stays on this device.")},
        HeadingBlock{tr("origins")},
        TextBlock{tr("WordMonger and Chess follow the rules of two games for the Zune HD. The code, art and "
                     "text are new, and Parlor has no connection with the makers of the originals.")},
        HeadingBlock{tr("credits")},
        TextBlock{tr("The English words come from SCOWL, by Kevin Atkinson and its contributors, and from "
                     "WordNet 3.0, by Princeton University. The Spanish words are from Santiago Bosio’s "
                     "dictionary, and the French from Dicollecte’s. How common each is comes from SUBTLEX, "
                     "pyspellchecker, spaCy and zxcvbn.")},
        TextBlock{
            tr("The chess opponents learnt from the games of Lichess’s players, in its open database.")},
        TextBlock{tr("Parlor is built with Qt and SQLite on the desktop, and with Emscripten and Svelte for "
                     "the browser. It is set in Open Sans.")},
        TextBlock{tr("The Spanish and French translations, and most definitions of common words, were "
                     "written by an AI model.")},
        HeadingBlock{tr("licence")},
        TextBlock{tr("Parlor is free software under the MIT licence. The notices for the work of others come "
                     "with it, in the file THIRD_PARTY_NOTICES.md.")},
    };
    return PlainPage{.blocks = std::move(blocks), .read_out = true};
}

}  // namespace parlor::ui
