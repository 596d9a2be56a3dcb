#include "chess/pgn/pgn_writer.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "chess/notation/fen.hpp"
#include "chess/notation/san.hpp"
#include "chess/notation/text.hpp"
#include "chess/pgn/characters.hpp"
#include "chess/pgn/entities.hpp"

namespace parlor::chess {
namespace {

constexpr std::size_t max_line_bytes = 79;

/// The seven tag roster but for Result, with the value that means unknown.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> roster_tags{
    {{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}}};

bool is_control(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F';
}

/// So that text which looks like an HTML entity is read back as it is.
std::string with_entities_escaped(std::string_view text) {
    std::string escaped;
    for (; !text.empty(); text.remove_prefix(1)) {
        escaped += text.front() == '&' && pgn::read_entity(text) ? "&amp;" : text.substr(0, 1);
    }
    return escaped;
}

void write_tag(std::string& out, std::string_view name, std::string_view value) {
    out += '[';
    for (const char byte : name) {
        out += pgn::is_ascii_letter(byte) || pgn::is_digit(byte) ? byte : '_';
    }
    out += " \"";
    for (const char byte : with_entities_escaped(value)) {
        if (byte == '"' || byte == '\\') {
            out += '\\';
        }
        out += is_control(byte) ? ' ' : byte;
    }
    out += "\"]\n";
}

bool is_written_apart(std::string_view name, bool chess960) {
    const auto is = [&](std::string_view other) { return equal_ignoring_case(name, other); };
    return std::ranges::any_of(roster_tags, [&](const auto& tag) { return is(tag.first); }) || is("Result") ||
           is("SetUp") || is("FEN") || (chess960 && is("Variant"));
}

void write_tags(std::string& out, const PgnGame& game, std::string_view result) {
    for (const auto& [name, unknown] : roster_tags) {
        const std::string_view value = game.tag(name);
        write_tag(out, name, value.empty() ? unknown : value);
    }
    write_tag(out, "Result", result);
    const Position& start = game.game.start();
    const bool chess960 = start.variant() == Variant::Chess960;
    if (chess960) {
        write_tag(out, "Variant", "Chess960");
    }
    if (start.setup() != initial_setup()) {
        write_tag(out, "SetUp", "1");
        write_tag(out, "FEN", to_fen(start));
    }
    for (const PgnTag& tag : game.tags) {
        if (!tag.name.empty() && !is_written_apart(tag.name, chess960)) {
            write_tag(out, tag.name, tag.value);
        }
    }
    if (!game.award.empty() && game.tag("AwardedResult").empty()) {
        write_tag(out, "AwardedResult", game.award);
    }
}

/// The words of a comment. A command such as "[%clk 0:03:00]" is one, as other readers need it on one line.
std::vector<std::string> unbroken_words(std::string_view comment) {
    const std::size_t last_closer = comment.rfind(']');
    std::vector<std::string> words;
    bool in_command = false;
    for (const std::string_view word : split_words(comment)) {
        (in_command ? words.back().append(" ") : words.emplace_back()).append(word);
        const std::size_t opener = word.rfind("[%");
        const bool closer_follows =
            last_closer != std::string_view::npos && &comment[last_closer] > &word.back();
        in_command = closer_follows && (in_command || opener != std::string_view::npos) &&
                     word.find(']', opener == std::string_view::npos ? 0 : opener) == std::string_view::npos;
    }
    return words;
}

/// Appends moves and notes to a text, in wrapped lines.
class MoveTextWriter {
public:
    explicit MoveTextWriter(std::string& out) : out_(out), line_start_(out.size()) {}

    void write_line(Position position, std::span<const Move> moves, const PgnNotes& notes) {
        if (const auto opening = notes.find(0); opening != notes.end()) {
            write_comments(opening->second.comments);
        }
        bool interrupted = true;
        for (std::size_t ply = 0; ply < moves.size(); ++ply) {
            const bool white = position.side_to_move() == Color::White;
            if (white || interrupted) {
                write_word(std::to_string(position.fullmove_number()) + (white ? "." : "..."));
            }
            write_word(to_san(position, moves[ply]));
            const auto note = notes.find(ply + 1);
            interrupted = note != notes.end() && write_note(position, note->second);
            position = position.play_or_pass(moves[ply]);
        }
    }

    void write_word(std::string_view word) {
        if (out_.size() > line_start_ && !std::exchange(joined_, false)) {
            // At the start of a line, '%' would hide the line from other readers.
            if (!word.starts_with('%')) {
                last_gap_ = out_.size();
            }
            out_ += ' ';
        }
        append(word);
    }

private:
    void append(std::string_view text) {
        out_ += text;
        if (out_.size() - line_start_ > max_line_bytes && last_gap_ > line_start_) {
            out_[last_gap_] = '\n';
            line_start_ = last_gap_ + 1;
        }
    }

    void open(std::string_view bracket) {
        write_word(bracket);
        joined_ = true;
    }

    /// True if Black's next move needs its number again.
    bool write_note(const Position& before, const PgnNote& note) {
        for (const int nag : note.nags) {
            write_word("$" + std::to_string(nag));
        }
        write_comments(note.comments);
        for (const PgnVariation& variation : note.variations) {
            if (!variation.moves.empty()) {
                open("(");
                write_line(before, variation.moves, variation.notes);
                append(")");
            }
            write_comments(variation.comments_after);
        }
        return !note.comments.empty() || !note.variations.empty();
    }

    void write_comments(const std::vector<std::string>& comments) {
        for (const std::string& written : comments) {
            std::string comment = with_entities_escaped(written);
            std::ranges::replace(comment, '{', '(');
            std::ranges::replace(comment, '}', ')');
            std::ranges::replace_if(comment, is_control, ' ');
            open("{");
            for (const std::string& word : unbroken_words(comment)) {
                write_word(word);
            }
            joined_ = false;
            append("}");
        }
    }

    std::string& out_;
    std::size_t line_start_;
    std::size_t last_gap_ = 0;  ///< the last space at which the line may be broken
    bool joined_ = false;       ///< the next word follows an opening bracket
};

}  // namespace

std::string write_pgn(const PgnGame& game) {
    const std::string_view result = forced_result(game.game).value_or(game.result);
    std::string out;
    write_tags(out, game, result);
    out += '\n';
    MoveTextWriter writer(out);
    writer.write_line(game.game.start(), game.game.moves(), game.notes);
    writer.write_word(result);
    out += "\n\n";
    return out;
}

}  // namespace parlor::chess
