#include "store/form.hpp"

#include <charconv>
#include <utility>

#include <nlohmann/json.hpp>

namespace parlor::storage {
namespace {

/// Whether a member "version", at any depth, has a number above `version`.
bool mentions_later_version(std::string_view text, int version) {
    constexpr std::string_view member = R"("version")";
    for (auto place = text.find(member); place != std::string_view::npos; place = text.find(member)) {
        text.remove_prefix(place + member.size());
        text.remove_prefix(std::min(text.find_first_not_of(": \t\r\n"), text.size()));
        int mentioned = 0;
        std::from_chars(text.data(), text.data() + text.size(), mentioned);
        if (mentioned > version) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool Field::has(const char* name) const {
    return json_->contains(name);
}

Field Field::operator[](const char* name) const {
    std::string path = path_.empty() ? name : fmt::format("{}.{}", path_, name);
    if (!has(name)) {
        throw Damage(fmt::format("{} is missing", path));
    }
    return Field(json_->at(name), std::move(path));
}

std::vector<Field> Field::items() const {
    expect(json_->is_array(), "a list");
    std::vector<Field> items;
    for (const nlohmann::json& item : *json_) {
        items.emplace_back(item, fmt::format("{}[{}]", path_, items.size()));
    }
    return items;
}

bool Field::is_null() const {
    return json_->is_null();
}

bool Field::flag() const {
    expect(json_->is_boolean(), "true or false");
    return json_->get<bool>();
}

std::uint64_t Field::bits(std::uint64_t largest) const {
    if (!json_->is_number_unsigned() || json_->get<std::uint64_t>() > largest) {
        expect(false, fmt::format("a whole number from 0 to {}", largest));
    }
    return json_->get<std::uint64_t>();
}

std::uint64_t Field::wide_number() const {
    if (!json_->is_string()) {
        return bits();
    }
    const auto& digits = json_->get_ref<const std::string&>();
    const char* end = digits.data() + digits.size();
    std::uint64_t value = 0;
    const auto read = std::from_chars(digits.data(), end, value);
    expect(read.ec == std::errc{} && read.ptr == end, "a whole number of at most 64 bits");
    return value;
}

int Field::number(int low, int high) const {
    if (!json_->is_number_unsigned() || std::cmp_less(bits(), low) || std::cmp_greater(bits(), high)) {
        expect(false, fmt::format("a whole number from {} to {}", low, high));
    }
    return json_->get<int>();
}

std::string Field::text() const {
    expect(json_->is_string(), "text");
    return json_->get<std::string>();
}

void Field::expect(bool holds, std::string_view wanted) const {
    if (!holds) {
        throw Damage(fmt::format("{} should be {}", path_, wanted));
    }
}

void Field::reject(std::string_view cause) const {
    throw Damage(fmt::format("{}: {}", path_, cause));
}

nlohmann::json blank_form(const Form& form) {
    return {{"format", form.format}, {"version", form.version}};
}

Result<void, FormError> read_form(std::string_view text, const Form& form,
                                  const std::function<void(const Field&)>& read) {
    try {
        if (const std::size_t limit = form.largest_kibibytes;
            text.size() > limit * 1024 && !is_newer(text, form)) {
            throw Damage(fmt::format("it is larger than the limit of {} {}",
                                     limit < 1024 ? limit : limit / 1024, limit < 1024 ? "KiB" : "MiB"));
        }
        const auto json = nlohmann::json::parse(text, nullptr, /*allow_exceptions=*/false);
        if (json.is_discarded()) {
            throw Damage("it is cut short, or not valid JSON");
        }
        const Field root(json);
        root["format"].expect(root["format"].text() == form.format,
                              fmt::format("{}, so this is not a {}", form.format, form.noun));
        if (const int version = root["version"].number(1); version > form.version) {
            return refuse(FormError{
                FormError::Kind::NewerVersion,
                fmt::format("the {} is from a newer release: it has version {}, and this one reads up to {}",
                            form.noun, version, form.version)});
        }
        read(root);
        return {};
    } catch (const Damage& damage) {
        return refuse(FormError{FormError::Kind::Damaged,
                                fmt::format("the {} is damaged: {}", form.noun, damage.what())});
    }
}

bool is_newer(std::string_view text, const Form& form) {
    if (!mentions_later_version(text, form.version)) {
        return false;
    }
    Form of_any_size = form;
    of_any_size.largest_kibibytes = text.size() / 1024 + 1;
    const auto read = read_form(text, of_any_size, [](const Field&) {});
    return !read && read.error().kind == FormError::Kind::NewerVersion;
}

}  // namespace parlor::storage
