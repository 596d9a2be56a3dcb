#include <algorithm>

#include "chess/notation/fen.hpp"
#include "chess/notation/text.hpp"
#include "chess/screens/analysis/analysis_menu.hpp"
#include "chess/screens/analysis/analysis_views.hpp"
#include "chess/screens/analysis/play_on_dialog.hpp"
#include "chess/screens/analysis/setup_board.hpp"
#include "chess/screens/match_text.hpp"
#include "chess/screens/routes.hpp"
#include "screens/screen_stack.hpp"

namespace parlor::chess {
namespace study {
namespace {

/// The longest FEN is under 100.
constexpr std::size_t longest_typed_fen = 200;

std::string impossibility_text(const text::Translator& text, const Impossibility& flaw) {
    const bool white = flaw.side == Color::White;
    switch (flaw.kind) {
        case Impossibility::Kind::NoKing:
            return white ? text.tr("White has no king.") : text.tr("Black has no king.");
        case Impossibility::Kind::ManyKings:
            return white ? text.tr("White has more than one king.")
                         : text.tr("Black has more than one king.");
        case Impossibility::Kind::ManyPawns:
            return white ? text.tr("White has more than eight pawns.")
                         : text.tr("Black has more than eight pawns.");
        case Impossibility::Kind::ManyPieces:
            return white ? text.tr("White has more pieces than promotions can explain.")
                         : text.tr("Black has more pieces than promotions can explain.");
        case Impossibility::Kind::PawnOnEdge:
            return text.tr("A pawn cannot stand on {0}.", name(flaw.square));
        case Impossibility::Kind::WaitingInCheck:
            return white ? text.tr("White is in check, but it is Black’s move.")
                         : text.tr("Black is in check, but it is White’s move.");
        case Impossibility::Kind::ManyCheckers:
            break;
    }
    return text.tr("No move could have given all these checks at once.");
}

/// Sets up a position, and says what is wrong with one that is impossible.
class PositionEditor : public ui::Screen {
public:
    using Picker = std::function<void(const Position&)>;

    /// With `on_picked`, the position is given to that, and neither analysed nor played.
    PositionEditor(ChessModule& chess, const Position& position, Picker on_picked)
        : Screen(chess.context()), chess_(chess), on_picked_(std::move(on_picked)), setup_(position.setup()) {
        write_fen();
    }

    std::string title() const override { return tr("position"); }

    ui::AnyView render(ui::Controls& controls) override {
        const std::string wrong = fault();
        BoardPage page{
            .board = board_.view(controls, flipped_),
            .tools = {controls.button({.key = "flip", .label = tr("flip"), .icon = "icons/flip"},
                                      [this] { flipped_ = !flipped_; })},
            .blocks =
                {board_.palette(controls),
                 ui::TextBlock{wrong.empty() ? tr("Choose a piece, and then its squares.") : wrong,
                               wrong.empty() ? ui::Tone::Usual : ui::Tone::Warning, true},
                 ui::ChoiceBlock{{turn_option(controls, Color::White), turn_option(controls, Color::Black)}},
                 ui::ButtonsBlock{
                     {controls.button({.key = "startPosition", .label = tr("starting position")},
                                      [this] { reset(initial_setup()); }),
                      controls.button({.key = "clearBoard", .label = tr("clear")}, [this] { reset({}); })}},
                 controls.field(
                     {.key = "fen", .label = tr("position (FEN)"), .text = fen_, .warning = fen_fault_},
                     [this](const std::string& typed) { read_fen(typed); })},
            .buttons = buttons(controls)};
        add_castling(page.blocks, controls);
        return page;
    }

private:
    std::optional<Position> position() const {
        const auto valid = Position::from_setup(setup_);
        return valid && fen_fault_.empty() ? std::optional(*valid) : std::nullopt;
    }

    std::string fault() const {
        const auto flaw = find_impossibility(setup_);
        return flaw ? impossibility_text(context().text, *flaw) : "";
    }

    /// Those that stand, with their king, where castling starts.
    Bitboard castling_candidates() const {
        Setup hopeful = setup_;
        hopeful.castling_rooks = setup_.board.pieces(PieceType::Rook);
        const auto has_king = [this](Color side) {
            return count(setup_.board.pieces(side, PieceType::King)) == 1;
        };
        return std::ranges::all_of(colors, has_king)
                   ? possible_castling_rooks(hopeful) | possible_castling_rooks(setup_)
                   : 0;
    }

    void write_fen() {
        Setup shown = setup_;
        shown.castling_rooks &= castling_candidates();
        fen_ = to_fen(shown);
        fen_fault_.clear();
    }

    void changed() {
        setup_.en_passant.reset();
        setup_.halfmove_clock = 0;
        write_fen();
        context().effects.say(fault());
    }

    void reset(const Setup& setup) {
        setup_ = setup;
        changed();
    }

    void read_fen(const std::string& typed) {
        fen_ = first_bytes(typed, longest_typed_fen);
        const auto whole = parse_fen_of_any_variant(fen_);
        const auto read = whole ? whole->setup() : parse_setup(fen_);
        const bool usable = whole || (read && find_impossibility(*read));
        fen_fault_ = usable ? "" : tr("This is not a FEN ({0}).", whole.error().message);
        if (usable) {
            setup_ = *read;
            context().effects.say(fault());
        }
    }

    ui::Control turn_option(ui::Controls& controls, Color side) {
        return controls.button({.key = side == Color::White ? "whiteToMove" : "blackToMove",
                                .label = to_move_text(context().text, side),
                                .chosen = setup_.side_to_move == side},
                               [this, side] {
                                   setup_.side_to_move = side;
                                   changed();
                               });
    }

    void add_castling(ui::Blocks& blocks, ui::Controls& controls) {
        for (const Square rook : SquaresOf(castling_candidates())) {
            blocks.emplace_back(controls.toggle({.key = "castling" + name(rook),
                                                 .label = tr("the rook on {0} may castle", name(rook)),
                                                 .chosen = contains(setup_.castling_rooks, rook)},
                                                [this, rook](bool /*on*/) {
                                                    setup_.castling_rooks ^= bit(rook);
                                                    write_fen();
                                                }));
        }
    }

    std::vector<ui::Control> buttons(ui::Controls& controls) {
        const auto made = position();
        if (on_picked_) {
            return {controls.button(
                {.key = "confirm", .label = tr("search"), .enabled = made.has_value(), .primary = true},
                [this, made] {
                    close();
                    on_picked_(*made);
                })};
        }
        return {
            controls.button(
                {.key = "analyse", .label = tr("analyse"), .enabled = made.has_value(), .primary = true},
                [this, made] { open_analysis(chess_, {{.game = Game(*made)}}); }),
            controls.button({.key = "playOn", .label = tr("play on"), .enabled = made && is_playable(*made)},
                            [this, made] { open<PlayOnDialog>(chess_, *made); })};
    }

    ChessModule& chess_;
    Picker on_picked_;
    Setup setup_;
    SetupBoard board_{context(), setup_.board, [this] { changed(); }};
    bool flipped_ = false;
    /// As it is typed.
    std::string fen_;
    std::string fen_fault_;
};

}  // namespace
}  // namespace study

void open_position_editor(ChessModule& chess, const Position& position) {
    open_position_picker(chess, position, {});
}

void open_position_picker(ChessModule& chess, const Position& position,
                          std::function<void(const Position&)> on_picked) {
    chess.context().stack.open<study::PositionEditor>(chess, position, std::move(on_picked));
}

}  // namespace parlor::chess
