#include "chess/ui/diagram.hpp"

#include "chess/notation/fen.hpp"
#include "chess/ui/board_input.hpp"

namespace parlor::chess {

QString Diagram::fen() const {
    return QString::fromStdString(to_fen(game_.position()));
}

void Diagram::setFen(const QString& fen) {
    const auto position = parse_fen(fen.toStdString());
    if (!position) {
        qWarning("The diagram \"%s\" is not a position: %s", qPrintable(fen),
                 position.error().message.c_str());
        return;
    }
    game_ = Game(*position);
    board_.show(game_);
    emit changed();
}

QList<int> Diagram::destinations() const {
    // Exactly what a player would see after tapping the piece.
    BoardInput input;
    input.offer(game_.position());
    input.activate(selected());
    return input.destinations();
}

int Diagram::square(const QString& name) {
    return square_number(parse_square(name.toStdString()));
}

}  // namespace parlor::chess
