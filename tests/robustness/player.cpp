#include "robustness/player.hpp"

#include "wordmonger/play/solver.hpp"

namespace parlor::testing {

chess::ChessGame& chess_of(const AppDriver& app) {
    return *app.window().property("chess").value<chess::ChessGame*>();
}

wordmonger::WordMonger& wordmonger_of(const AppDriver& app) {
    return *app.window().property("wordMonger").value<wordmonger::WordMonger*>();
}

SaveQueue& saves_of(const AppDriver& app) {
    return *app.window().property("saves").value<SaveQueue*>();
}

wordmonger::Run* run_on_screen(const AppDriver& app) {
    const auto* navigator = app.window().findChild<QQuickItem*>("navigator");
    return navigator->property("currentItem").value<QQuickItem*>()->property("run").value<wordmonger::Run*>();
}

bool play_chess_move(AppDriver& app, Random& random) {
    chess::Table& table = *chess_of(app).table();
    if (!table.active() || !table.match()->awaitsHuman()) {
        return false;
    }
    const chess::Move move = random.pick(table.match()->value().position().legal_moves());
    for (const chess::Square square : {move.from(), move.to()}) {
        const QQuickItem* item = app.find(QString::fromStdString(std::string(name(square))));
        if (item == nullptr) {
            return false;
        }
        app.tap(item->mapToScene(item->boundingRect().center()).toPoint(), Pointer::Mouse);
    }
    return true;
}

bool play_word_or_slide(AppDriver& app, Random& random) {
    using wordmonger::Cell;
    const wordmonger::Run* run = run_on_screen(app);
    const QQuickItem* board = run == nullptr ? nullptr : app.find("board");
    if (board == nullptr || run->phase() != wordmonger::Run::Playing) {
        return false;
    }
    const auto swipe = [&](Cell from, Cell to, Pointer pointer) {
        const auto at = [&](Cell cell) {
            const QPointF middle(cell.column + 0.5, cell.row + 0.5);
            return board->mapToScene(middle * board->width() / wordmonger::board_size).toPoint();
        };
        app.drag(at(from), at(to), pointer);
    };
    const auto words = readable_words(run->session().state(), run->session().lexicon());
    if (words.empty() || random.chance(1, 4)) {
        const int row = random.below(wordmonger::board_size);
        swipe({random.below(3), row}, {random.between(3, 6), row}, Pointer::RightButton);
    } else {
        const wordmonger::SubmitWord word = random.pick(words).submit;
        swipe(word.from, word.to, Pointer::Mouse);
    }
    return true;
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
