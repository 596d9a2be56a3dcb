#include "store/form.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace parlor::storage {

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
        if (const std::size_t limit = form.largest_kibibytes; text.size() > limit * 1024) {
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

}  // namespace parlor::storage
