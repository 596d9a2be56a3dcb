#include "store/backup_file.hpp"

#include <charconv>
#include <istream>
#include <optional>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/checksum.hpp"

namespace parlor::storage {
namespace {

using Json = nlohmann::json;
using Kind = BackupError::Kind;

constexpr std::string_view backup_format = "parlor-backup";
constexpr std::string_view backup_opening = R"({"format":"parlor-backup",)";
constexpr std::size_t largest_backup_bytes = largest_backup_mebibytes << 20U;
/// Starts an entry that is not all UTF-8, whose three parts are then in hexadecimal.
constexpr std::string_view hex_marker = "hex";

tl::unexpected<BackupError> backup_error(Kind kind, std::string message) {
    return refuse(BackupError{kind, std::move(message)});
}

tl::unexpected<BackupError> too_large() {
    return backup_error(Kind::TooLarge,
                        fmt::format("the backup is larger than the limit of {} MiB and {} entries",
                                    largest_backup_mebibytes, most_backup_entries));
}

/// Of the stored bytes rather than the file's, so a change of line endings or indentation does no harm.
class BackupChecksum {
public:
    void add(const Key& key, std::string_view value) {
        const std::string before = fmt::format("{} {} {} ", text(), key.collection.size(), key.name.size());
        sum_ = checksum({before, key.collection, key.name, value});
    }

    std::string text() const { return fmt::format("{:016x}", sum_); }

private:
    std::uint64_t sum_ = 0;
};

std::string to_hex(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) {
        digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    }
    return digits;
}

/// Bad digits give wrong bytes, which the checksum shows.
std::string from_hex(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        unsigned char byte = 0;
        std::from_chars(digits.data(), digits.data() + 2, byte, 16);
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::string entry_line(const Key& key, const std::string& value) {
    try {
        return Json::array({key.collection, key.name, value}).dump();
    } catch (const Json::type_error& /*not_utf8*/) {
        return Json::array({hex_marker, to_hex(key.collection), to_hex(key.name), to_hex(value)}).dump();
    }
}

/// Takes the entries as they are parsed, so that the file is never held as a tree. It parses on past a wrong
/// shape, since the version may yet show the file to be a newer one.
class BackupParser final : public Json::json_sax_t {
public:
    explicit BackupParser(EntryWatcher watch) : watch_(std::move(watch)) {}

    Result<Entries, BackupError> parse(std::string_view text);

    bool null() override { return other_value(); }
    bool boolean(bool /*value*/) override { return other_value(); }
    bool number_integer(number_integer_t /*value*/) override { return other_value(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return other_value(); }
    bool binary(binary_t& /*value*/) override { return other_value(); }
    bool number_unsigned(number_unsigned_t value) override;
    bool string(string_t& value) override;
    bool key(string_t& name) override;
    bool start_object(std::size_t /*size*/) override { return other_value() && descend(); }
    bool end_object() override { return --depth_ >= 0; }
    bool start_array(std::size_t /*size*/) override {
        return (depth_ < in_entry || other_value()) && descend();
    }
    bool end_array() override;
    bool parse_error(std::size_t place, const std::string& /*token*/,
                     const Json::exception& /*error*/) override;

private:
    // Depths of nesting.
    static constexpr int in_root = 1;
    static constexpr int in_entry = 3;
    static constexpr int deepest = 32;

    bool descend() { return ++depth_ <= deepest; }
    bool other_value();
    bool take_entry();

    EntryWatcher watch_;
    int depth_ = 0;
    /// The member of the root that is being parsed.
    std::string member_;
    std::vector<std::string> parts_;

    std::string format_;
    std::uint64_t version_ = 0;
    std::string stated_checksum_;
    Entries entries_;
    BackupChecksum checksum_;
    bool misshapen_ = false;
    std::optional<std::size_t> bad_byte_;
};

Result<Entries, BackupError> BackupParser::parse(std::string_view text) {
    const bool parsed = Json::sax_parse(text, this);
    const bool cut = bad_byte_ > text.size();
    if (format_ != backup_format && !backup_opening.starts_with(text)) {
        return backup_error(Kind::Foreign, "the file is not a Parlor backup");
    }
    if (version_ > backup_version) {
        return backup_error(
            Kind::NewerVersion,
            fmt::format("the backup is from a newer release: it has version {}, and this one reads up to {}",
                        version_, backup_version));
    }
    if (cut) {
        return backup_error(Kind::Cut, text.empty() ? "the file is empty" : "the backup is cut short");
    }
    if (entries_.size() > most_backup_entries) {
        return too_large();
    }
    if (bad_byte_) {
        return backup_error(
            Kind::Damaged, fmt::format("the backup is damaged: it is not valid JSON at byte {}", *bad_byte_));
    }
    if (!parsed || misshapen_ || version_ == 0) {
        return backup_error(Kind::Damaged,
                            "the backup is damaged: its version or an entry has the wrong form");
    }
    if (stated_checksum_ != checksum_.text()) {
        return backup_error(Kind::Damaged, "the backup is damaged: its entries do not match its checksum");
    }
    return std::move(entries_);
}

bool BackupParser::number_unsigned(number_unsigned_t value) {
    if (depth_ == in_root && member_ == "version") {
        version_ = value;
    }
    return other_value();
}

bool BackupParser::string(string_t& value) {
    if (depth_ == in_root && member_ == "format") {
        format_ = value;
    } else if (depth_ == in_root && member_ == "checksum") {
        stated_checksum_ = value;
    } else if (depth_ == in_entry && member_ == "entries" && parts_.size() < 4) {
        parts_.push_back(value);
    } else {
        return other_value();
    }
    return true;
}

bool BackupParser::key(string_t& name) {
    if (depth_ == in_root) {
        member_ = name;
    }
    return true;
}

bool BackupParser::end_array() {
    if (depth_-- == in_entry && member_ == "entries" && !take_entry()) {
        return false;
    }
    return entries_.size() <= most_backup_entries;
}

bool BackupParser::parse_error(std::size_t place, const std::string& /*token*/,
                               const Json::exception& /*error*/) {
    bad_byte_ = place;
    return false;
}

bool BackupParser::other_value() {
    misshapen_ = misshapen_ || member_ == "entries";
    return true;
}

bool BackupParser::take_entry() {
    std::vector<std::string> parts = std::exchange(parts_, {});
    if (parts.size() == 4 && parts[0] == hex_marker) {
        parts = {from_hex(parts[1]), from_hex(parts[2]), from_hex(parts[3])};
    }
    if (parts.size() != 3) {
        misshapen_ = true;
        return true;
    }
    Key key{std::move(parts[0]), std::move(parts[1])};
    checksum_.add(key, parts[2]);
    const auto [entry, is_new] = entries_.emplace(std::move(key), std::move(parts[2]));
    misshapen_ = misshapen_ || !is_new;
    return !watch_ || watch_(entry->first, entry->second);
}

}  // namespace

Result<std::string, BackupError> encode_backup(const Entries& entries) {
    std::string text = fmt::format(R"({}"version":{},"entries":[)", backup_opening, backup_version);
    BackupChecksum sum;
    const char* separator = "\n";
    for (const auto& [key, value] : entries) {
        text += std::exchange(separator, ",\n");
        text += entry_line(key, value);
        sum.add(key, value);
    }
    text += fmt::format("\n],\"checksum\":\"{}\"}}\n", sum.text());
    if (text.size() > largest_backup_bytes || entries.size() > most_backup_entries) {
        return too_large();
    }
    return text;
}

Result<Entries, BackupError> decode_backup(std::string_view text, const EntryWatcher& watch) {
    if (text.size() > largest_backup_bytes) {
        return too_large();
    }
    return BackupParser(watch).parse(text);
}

Result<Entries, BackupError> read_backup(std::istream& in, const EntryWatcher& watch) {
    std::string text;
    std::string block(std::size_t{1} << 16U, '\0');
    while (in) {
        in.read(block.data(), std::ssize(block));
        const auto count = static_cast<std::size_t>(in.gcount());
        if (text.size() + count > largest_backup_bytes) {
            return too_large();
        }
        text.append(block, 0, count);
    }
    if (in.bad() || !in.eof()) {
        return backup_error(Kind::Unreadable, "the file cannot be read");
    }
    return decode_backup(text, watch);
}

}  // namespace parlor::storage
