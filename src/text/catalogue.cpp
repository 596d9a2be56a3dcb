#include "text/catalogue.hpp"

#include <algorithm>
#include <vector>

#include "base/fetched_files.hpp"

namespace parlor::text {
namespace {

std::string_view bytes_of(const Language& language) {
#ifdef PARLOR_FETCHES_CATALOGUES
    return fetched_text(std::string(language.code) + ".catalogue");
#else
    using namespace std::string_view_literals;
    constexpr std::string_view spanish =
#include "es.inc"
        ;
    constexpr std::string_view french =
#include "fr.inc"
        ;
    return language.code == "es" ? spanish : french;
#endif
}

/// tools/pack_catalogue.py describes the bytes.
std::vector<std::string_view> entries_in(std::string_view bytes) {
    std::vector<std::string_view> entries;
    for (auto end = bytes.find('\1'); end != std::string_view::npos; end = bytes.find('\1')) {
        entries.push_back(bytes.substr(0, end));
        bytes.remove_prefix(end + 1);
    }
    return entries;
}

template <std::size_t Place>
std::span<const std::string_view> entries_of() {
    static const std::vector<std::string_view> entries = entries_in(bytes_of(languages[Place]));
    return entries;
}

/// The forms of a message are separated by null characters.
std::string_view form_of(std::string_view forms, int form) {
    const auto end = forms.find('\0');
    return form == 0 || end == std::string_view::npos ? forms.substr(0, end) : forms.substr(end + 1);
}

}  // namespace

const Language* find_language(std::string_view code) {
    const auto found = std::ranges::find(languages, code, &Language::code);
    return found == languages.end() ? nullptr : &*found;
}

const Language& first_spoken(std::span<const std::string> tags) {
    for (const std::string& tag : tags) {
        if (const Language* language = find_language(tag.substr(0, tag.find_first_of("-_")))) {
            return *language;
        }
    }
    return languages.front();
}

Catalogue::Catalogue(const Language& language) {
    if (language.code != languages.front().code && !bytes_of(language).empty()) {
        entries_ = language.code == languages[1].code ? entries_of<1>() : entries_of<2>();
    }
}

std::optional<std::string_view> Catalogue::find(std::string_view context, std::string_view message,
                                                int form) const {
    if (entries_.empty()) {
        return std::nullopt;
    }
    const std::string key = std::string(context).append(context.empty() ? "" : "\4").append(message);
    const auto originals = entries_.first(entries_.size() / 2);
    const auto found = std::ranges::lower_bound(originals, std::string_view(key));
    if (found == originals.end() || *found != key) {
        return std::nullopt;
    }
    return form_of(entries_[originals.size() + static_cast<std::size_t>(found - originals.begin())], form);
}

}  // namespace parlor::text
