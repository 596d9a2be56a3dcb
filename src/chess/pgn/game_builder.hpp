#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/result.hpp"
#include "chess/notation/fen_finder.hpp"
#include "chess/notation/move_error.hpp"
#include "chess/notation/piece_letters.hpp"
#include "chess/pgn/pgn_error.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

PgnError error_at(int line, PgnError::Kind kind, std::string_view subject, std::string_view cause);

PgnWarning warning_at(int line, PgnWarning::Kind kind, std::string_view subject, std::string_view cause);

/// A game as it reads with one language's piece letters, and what tells whether that is the right language.
struct Reading {
    Result<PgnGame, PgnError> game;
    int plies = 0;  ///< that the main line reached
    int lost_variations = 0;
    bool has_foreign_letter = false;
    /// "R", which is the king in several languages.
    bool has_letter_r = false;
    /// Such as "e4".
    bool has_plain_pawn_move = false;
    /// The first move that was played although its letter is not English, such as "Pf3" or "Cc6".
    std::optional<Token> odd_pawn_move;
};

/// Makes one game from its tokens. After the first error, which it keeps, it reads only tags and brackets.
class GameBuilder {
public:
    explicit GameBuilder(const PieceLetters& letters) : letters_(letters) {}

    bool has_tag(const std::string& name) const;
    void add_tag(const Token& token);
    /// Makes the tags for a position that came without any.
    void add_position(const FoundFen& position, const PgnBookmark& start);
    /// Sets up the position that the tags describe.
    void end_tags();

    /// Any token that comes between the tags and the result.
    void add(const Token& token);
    /// Whether the Result tag gives the result that `token` may stand for.
    bool tag_awards(const Token& token) const;
    void set_result(const Token& token);
    void refuse_game(PgnError error);

    bool is_refused() const { return error_.has_value(); }
    bool in_variation() const { return depth_ > 0; }
    /// The number of words in the main line so far, whether or not they were legal moves.
    int main_words() const { return main_words_; }

    Reading finish() &&;

private:
    struct OpenVariation {
        PgnVariation variation;
        Position before;  ///< the position before the variation's last move
        Position after;
        int line;
        bool lost;  ///< it, or one around it, has a move that cannot be played
    };

    struct TagPlace {
        std::size_t index;
        int line;
    };

    void refuse_tag(const std::string& name, PgnError::Kind kind, std::string_view cause);
    void settle_result();
    Result<Move, MoveError> move_of(const Token& token, const Position& position);
    void add_move(const Token& token);
    void add_comment(const std::string& text);
    void open_variation(int line);
    void close_variation(int line);
    PgnNotes& notes();
    std::size_t plies() const;

    const PieceLetters& letters_;
    PgnGame game_;
    Reading reading_;  ///< but for its game
    Token result_;
    std::unordered_map<std::string, TagPlace> tag_places_;  ///< by name in lower case
    std::vector<OpenVariation> open_;
    std::vector<int> early_glyphs_;  ///< written before a line's first move, and kept for it
    int depth_ = 0;
    int main_words_ = 0;
    int total_plies_ = 0;
    std::optional<PgnError> error_;
};

}  // namespace parlor::chess::pgn
