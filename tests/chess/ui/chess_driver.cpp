#include "chess/ui/chess_driver.hpp"

#include <QAccessible>

#include "chess/notation/text.hpp"
#include "chess/ui/live_match.hpp"

namespace parlor::testing {
namespace {

storage::Changes with_motion(storage::Changes stored, bool animated) {
    if (!animated) {
        stored[{"settings", "reduced-motion"}] = "on";
    }
    return stored;
}

}  // namespace

ChessDriver::ChessDriver(storage::Changes stored, bool animated)
    : AppDriver({.game = "chess"}, with_motion(std::move(stored), animated)) {}

void ChessDriver::resume(chess::Mode mode) {
    click(mode == chess::Mode::SinglePlayer ? "singlePlayer" : "twoPlayer");
    click("resume");
}

void ChessDriver::confirm_in_menu(const QString& entry) {
    click("menu");
    click(entry);
    click("confirm");
}

QPoint ChessDriver::middle_of(std::string_view square) const {
    return cell(QString::fromUtf8(square), 1, 0, 0);
}

void ChessDriver::tap_moves(std::string_view moves, Pointer pointer) {
    for (const std::string_view text : chess::split_words(moves)) {
        const QPoint to = middle_of(text.substr(2, 2));
        tap(middle_of(text.substr(0, 2)), pointer);
        tap(to, pointer);
    }
}

void ChessDriver::drag_moves(std::string_view moves, Pointer pointer) {
    for (const std::string_view text : chess::split_words(moves)) {
        drag(middle_of(text.substr(0, 2)), middle_of(text.substr(2, 2)), pointer);
    }
}

QString ChessDriver::spoken(const QString& square) const {
    return QAccessible::queryAccessibleInterface(&item(square))->text(QAccessible::Name);
}

const chess::Match& ChessDriver::match() const {
    return window().findChild<QQuickItem*>("gamePage")->property("match").value<chess::LiveMatch*>()->value();
}

void ChessDriver::wait_for_plies(std::size_t plies) const {
    wait_until([&] { return match().game().moves().size() == plies; }, "a move");
}

}  // namespace parlor::testing
