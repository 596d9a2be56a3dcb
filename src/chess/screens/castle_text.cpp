#include "chess/screens/castle_text.hpp"

namespace parlor::chess {
namespace {

struct ResidentText {
    std::string_view name;
    std::string_view detail;
    /// In the order of `Occasion`.
    std::array<std::string_view, 5> remarks;
};

/// In the order of `Resident`.
constexpr std::array<ResidentText, residents.size()> resident_texts{{
    {text::mark("the mouse"),
     text::mark("Has just learnt the moves, and loves to push pawns."),
     {text::mark("The horse is the one that jumps, yes?"), text::mark("Oh! May I keep it?"),
      text::mark("Was that one important?"), text::mark("I won? I won!"),
      text::mark("That was fun. Again?")}},
    {text::mark("the hare"),
     text::mark("Rushes the queen out, and looks afterwards."),
     {text::mark("Ready? Then off we go!"), text::mark("Too quick for you!"),
      text::mark("I may have hurried that."), text::mark("First past the post!"),
      text::mark("The tortoise all over again.")}},
    {text::mark("the hedgehog"),
     text::mark("Curls up around the king, and waits."),
     {text::mark("You come to me. I can wait."), text::mark("Mind the prickles."),
      text::mark("Time to curl up tighter."), text::mark("Patience pays."),
      text::mark("You found the soft side.")}},
    {text::mark("the badger"),
     text::mark("Trades pieces at every chance, and likes a tidy board."),
     {text::mark("Far too many pieces on this board."), text::mark("That one was a bargain."),
      text::mark("That was no fair trade."), text::mark("And the books balance."),
      text::mark("I shall note it as a loss.")}},
    {text::mark("the fox"),
     text::mark("Sets traps. Look twice before the obvious move."),
     {text::mark("Do take whatever you like."), text::mark("Oh dear. How did that happen?"),
      text::mark("That was not meant as bait."), text::mark("No hard feelings?"),
      text::mark("Outfoxed. How embarrassing.")}},
    {text::mark("the boar"),
     text::mark("Charges at your king with everything."),
     {text::mark("Where is your king? Never mind."), text::mark("Out of my way!"),
      text::mark("A scratch. Onward!"), text::mark("Trampled!"), text::mark("Hmph. That wall was solid.")}},
    {text::mark("the heron"),
     text::mark("Shuns trades, and keeps the tension until you slip."),
     {text::mark("There is no hurry at all."), text::mark("It swam a little too close."),
      text::mark("A ripple. Most unwelcome."), text::mark("All things come to the still."),
      text::mark("Elegantly done.")}},
    {text::mark("the wolf"),
     text::mark("Loves gambits: gives a pawn to start the hunt."),
     {text::mark("What is a pawn, between friends?"), text::mark("It strayed from the flock."),
      text::mark("So you have teeth too."), text::mark("A good hunt."),
      text::mark("You lead the pack today.")}},
    {text::mark("the owl"),
     text::mark("Has no favourite move, and misses very little."),
     {text::mark("Show me what you have learnt."), text::mark("We will look at that afterwards."),
      text::mark("Well seen."), text::mark("Shall we go over it together?"),
      text::mark("The castle is yours. Well played.")}},
}};

const ResidentText& text_of(Resident resident) {
    return resident_texts[static_cast<std::size_t>(resident)];
}

}  // namespace

std::string resident_name(const text::Translator& text, Resident resident) {
    return text.tr(text_of(resident).name);
}

std::string resident_detail(const text::Translator& text, Resident resident) {
    return text.tr(text_of(resident).detail);
}

std::string resident_remark(const text::Translator& text, Resident resident, Occasion occasion) {
    return text.tr(text_of(resident).remarks[static_cast<std::size_t>(occasion)]);
}

std::string portrait_of(Resident resident) {
    return "opponents/" + std::string(name(resident));
}

}  // namespace parlor::chess
