#include "qt/robustness/player.hpp"

#include <algorithm>

#include "native/storage/data_folder.hpp"
#include "qt/host/application.hpp"
#include "wordmonger/lexicon/english.hpp"
#include "wordmonger/play/solver.hpp"
#include "wordmonger/rules/step.hpp"

namespace parlor::testing {
namespace {

ui::Control action_of(const chess::ChessGameView& match, const char* key) {
    return *std::ranges::find(match.actions, key, &ui::Control::key);
}

/// A run with the letters that `board` shows, which is enough for the solver.
wordmonger::State state_like(const wordmonger::LetterBoard& board) {
    wordmonger::State state;
    for (const wordmonger::BoardTile& tile : board.tiles) {
        state.board[wordmonger::all_cells.at(tile.cell)] =
            wordmonger::Tile{.letter = static_cast<char>(std::tolower(tile.letter.at(0)))};
    }
    return state;
}

}  // namespace

const chess::ChessGameView* match_on_screen(const WindowDriver& app) {
    return app.page_view().as<chess::ChessGameView>();
}

const wordmonger::RunView* run_on_screen(const WindowDriver& app) {
    const auto* game = app.page_view().as<wordmonger::WordMongerGameView>();
    return game == nullptr ? nullptr : &game->run;
}

bool is_over(const chess::ChessGameView& match) {
    return action_of(match, "menu").primary;
}

bool awaits_player(const chess::ChessGameView& match) {
    return action_of(match, "hint").enabled;
}

bool play_chess_move(WindowDriver& app, Random& random) {
    if (app.top_view().as<chess::ChessGameView>() == nullptr || !awaits_player(*match_on_screen(app))) {
        return false;
    }
    const auto reachable = [&] {
        std::vector<chess::ChessSquare> squares = match_on_screen(app)->board.squares;
        std::erase_if(squares, [](const auto& square) { return square.reach == chess::SquareReach::None; });
        return squares;
    };
    std::vector<chess::ChessSquare> squares = match_on_screen(app)->board.squares;
    random.shuffle(squares);
    for (auto square = squares.begin(); square != squares.end() && reachable().empty(); ++square) {
        app.application().dispatch(input::Choose{"board", square->key});
    }
    const auto destinations = reachable();
    const QQuickItem* item =
        destinations.empty() ? nullptr : app.find(QString::fromStdString(random.pick(destinations).name));
    if (item != nullptr) {
        app.tap(item->mapToScene(item->boundingRect().center()).toPoint(), Pointer::Mouse);
    }
    return item != nullptr;
}

bool play_word_or_slide(WindowDriver& app, Random& random) {
    using wordmonger::Cell;
    const wordmonger::RunView* run = run_on_screen(app);
    const QQuickItem* board = run == nullptr ? nullptr : app.find("board");
    if (board == nullptr || !run->board.time_passes) {
        return false;
    }
    const auto swipe = [&](Cell from, Cell to, Pointer pointer) {
        const auto at = [&](Cell cell) {
            const QPointF middle(cell.column + 0.5, cell.row + 0.5);
            return board->mapToScene(middle * board->width() / wordmonger::board_size).toPoint();
        };
        app.drag(at(from), at(to), pointer);
    };
    const auto words = readable_words(state_like(run->board), wordmonger::english_lexicon());
    if (words.empty() || random.chance(1, 4)) {
        const int row = random.below(wordmonger::board_size);
        swipe({random.below(3), row}, {random.between(3, 6), row}, Pointer::RightButton);
    } else {
        const wordmonger::SubmitWord word = random.pick(words).submit;
        swipe(word.from, word.to, Pointer::Mouse);
    }
    return true;
}

storage::Entries stored_by(const WindowDriver& app) {
    return storage::DataFolder(app.data_folder().toStdString()).read().entries;
}

int number_from_environment(const char* name, int usual) {
    if (!qEnvironmentVariableIsSet(name)) {
        return usual;
    }
    bool is_number = false;
    const int number = qEnvironmentVariableIntValue(name, &is_number);
    if (!is_number || number < 0) {
        throw std::runtime_error(std::string(name) + " must be a whole number");
    }
    return number;
}

}  // namespace parlor::testing
