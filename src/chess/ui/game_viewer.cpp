#include "chess/ui/game_viewer.hpp"

#include <algorithm>

#include <QRegularExpression>

#include "chess/notation/san.hpp"
#include "chess/ui/game_file.hpp"

namespace parlor::chess {

GameViewer::GameViewer() : sharing_([this] { return game_; }, [this] { return position(); }) {}

void GameViewer::show(PgnGame game) {
    game_ = std::move(game);
    shown_ = Game(game_.game.start());
    moves_.show(game_.game);
    emit gameChanged();
    goTo(0);
}

void GameViewer::goTo(int ply) {
    const int wanted = std::clamp(ply, 0, plies());
    while (this->ply() > wanted) {
        shown_.undo();
    }
    while (this->ply() < wanted) {
        shown_.play(game_.game.moves()[this->ply()]);
    }
    board_.show(shown_);
    emit plyChanged();
}

QString GameViewer::white() const {
    return shown_tag(game_.tags, "White");
}

QString GameViewer::black() const {
    return shown_tag(game_.tags, "Black");
}

QString GameViewer::occasion() const {
    return occasion_of(game_.tags);
}

QString GameViewer::lastMove() const {
    if (ply() == 0) {
        return {};
    }
    const Position& before = shown_.positions()[ply() - 1];
    return QString::fromStdString(fmt::format("{}{} {}", before.fullmove_number(),
                                              before.side_to_move() == Color::White ? "." : "…",
                                              to_san(before, shown_.moves().back())));
}

QString GameViewer::comment() const {
    QStringList comments;
    if (const auto note = game_.notes.find(ply()); note != game_.notes.end()) {
        for (const std::string& comment : note->second.comments) {
            comments.append(QString::fromStdString(comment));
        }
    }
    // Commands such as [%clk 0:03:01] are for programs.
    return comments.join(' ').remove(QRegularExpression(R"(\[%[^\]]*\])")).simplified();
}

}  // namespace parlor::chess
