#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/result.hpp"
#include "chess/pgn/pgn_error.hpp"
#include "chess/pgn/token.hpp"

namespace parlor::chess::pgn {

PgnError error_at(int line, PgnError::Kind kind, std::string_view subject, std::string_view cause);

/// Makes one game from its tokens. After the first error, which it keeps, it reads only tags and brackets.
class GameBuilder {
public:
    bool has_tag(const std::string& name) const;
    void add_tag(const Token& token);
    /// Sets up the position that the tags describe.
    void end_tags();

    /// Any token that comes between the tags and the result.
    void add(const Token& token);
    void set_result(std::string_view result) { game_.result = result; }
    void refuse_game(PgnError error);

    bool in_variation() const { return depth_ > 0; }
    /// The number of words in the main line so far, whether or not they were legal moves.
    int main_words() const { return main_words_; }

    Result<PgnGame, PgnError> finish() &&;

private:
    struct OpenVariation {
        PgnVariation variation;
        Position before;  ///< the position before the variation's last move
        Position after;
        int line;
    };

    struct TagPlace {
        std::size_t index;
        int line;
    };

    void refuse_tag(const std::string& name, PgnError::Kind kind, std::string_view cause);
    void add_move(const Token& token);
    void add_comment(const std::string& text);
    void open_variation(int line);
    void close_variation(int line);
    PgnNotes& notes();
    std::size_t plies() const;

    PgnGame game_;
    std::unordered_map<std::string, TagPlace> tag_places_;  ///< by name in lower case
    std::vector<OpenVariation> open_;
    std::vector<int> early_glyphs_;  ///< written before a line's first move, and kept for it
    int depth_ = 0;
    int main_words_ = 0;
    int total_plies_ = 0;
    std::optional<PgnError> error_;
};

}  // namespace parlor::chess::pgn
