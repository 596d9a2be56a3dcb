#include "chess/screens/chess_module.hpp"

#include "chess/saves/autosave.hpp"
#include "chess/screens/learn/learning.hpp"
#include "chess/screens/library/background_reviews.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/menu/menu_screen.hpp"
#include "chess/screens/menu/menu_views.hpp"
#include "chess/screens/menu/title_screen.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace {

std::string progress_text(const ui::Context& context) {
    const text::Translator& text = context.text;
    if (const auto match = load_autosave(context.store, Mode::SinglePlayer).value_or(std::nullopt)) {
        return match->awaits_human() ? text.tr("your move") : text.tr("computer’s move");
    }
    if (const auto match = load_autosave(context.store, Mode::TwoPlayer).value_or(std::nullopt)) {
        return to_move_text(text, match->position().side_to_move());
    }
    return text.tr("one or two players");
}

}  // namespace

ChessModule::ChessModule(ui::Context& context, Random seeds)
    : context_(context),
      seeds_(seeds),
      library_(std::make_unique<library::GameLibrary>(context)),
      background_reviews_(std::make_unique<library::BackgroundReviews>(context, *library_)) {}

ChessModule::~ChessModule() = default;

learn::Learning& ChessModule::learning() {
    if (!learning_) {
        learning_ = std::make_unique<learn::Learning>(*this);
    }
    return *learning_;
}

ui::AnyView ChessModule::card(ui::Controls& controls, bool focused) {
    return ChessCard{controls.button({.key = "chess",
                                      .label = context_.text.tr("chess"),
                                      .detail = progress_text(context_),
                                      .focused = focused},
                                     [this] { context_.stack.open<TitleScreen>(*this); })};
}

void ChessModule::open_menu() {
    context_.stack.open<MenuScreen>(*this);
}

void ChessModule::resume(std::string_view mode) {
    const std::string_view kind = mode.substr(0, mode.find('/'));
    const std::string_view rest = mode.substr(std::min(kind.size() + 1, mode.size()));
    if (kind == "look" || kind == "friend") {
        open_link(*this, kind == "look" ? LinkKind::ToLookAt : LinkKind::ToPlayOn, rest);
    } else if (kind == "learn") {
        open_learn(*this);
    } else if (kind == "game") {
        if (auto game = library_->open({std::string(rest)})) {
            open_analysis(*this, std::move(*game));
        }
    } else if (auto match =
                   load_autosave(context_.store, kind == "two" ? Mode::TwoPlayer : Mode::SinglePlayer)
                       .value_or(std::nullopt)) {
        open_game(*this, std::move(*match));
    }
}

// PGN has no sure mark, so chess is asked last and takes all that is left.
bool ChessModule::wants([[maybe_unused]] const File& file) const {
    return true;
}

void ChessModule::open_file(const File& file) {
    open_games(*this, file);
}

}  // namespace parlor::chess
