#pragma once

// The JSON form of plain values. It is written against a few functions of json.cpp, so that the many files
// that only pass values on do not each compile the JSON library.

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "base/fields.hpp"

namespace parlor::json {

/// Keeps members in the order of their struct.
using Json = nlohmann::ordered_json;

/// The member that holds a struct's name.
inline constexpr std::string_view type_member = "$type";

void write(Json& json, bool value);
void write(Json& json, int value);
void write(Json& json, double value);
/// As a string, since JavaScript's numbers have only 53 bits.
void write(Json& json, std::int64_t value);
void write(Json& json, std::uint64_t value);
void write(Json& json, const std::string& value);

/// Reading throws a `std::exception` if the JSON has another shape.
void read(const Json& json, bool& value);
void read(const Json& json, int& value);
void read(const Json& json, double& value);
void read(const Json& json, std::int64_t& value);
void read(const Json& json, std::uint64_t& value);
void read(const Json& json, std::string& value);

void start_object(Json& json, std::string_view type, std::size_t members);
Json& add_member(Json& object, const std::string& name);
const Json& member(const Json& object, const std::string& name);
void start_array(Json& json, std::size_t items);
Json& add_item(Json& array);
std::size_t item_count(const Json& array);
const Json& item(const Json& array, std::size_t index);
bool is_null(const Json& json);

std::string text_of(const std::function<void(Json&)>& write);
void parse(std::string_view text, const std::function<void(const Json&)>& read);

/// Specialize this to give another type a JSON form.
template <class T>
struct Codec {
    static void write(Json& json, const T& value) { json::write(json, value); }
    static void read(const Json& json, T& value) { json::read(json, value); }
};

template <class T>
void write_value(Json& json, const T& value) {
    Codec<T>::write(json, value);
}

template <class T>
T read_value(const Json& json) {
    T value{};
    Codec<T>::read(json, value);
    return value;
}

template <HasFields T>
struct Codec<T> {
    static void write(Json& json, const T& value) {
        value.with_fields([&](const auto&... fields) {
            start_object(json, T::type_name, sizeof...(fields));
            [[maybe_unused]] auto name = field_names<T>().begin();
            (write_value(add_member(json, *name++), fields), ...);
        });
    }
    static void read(const Json& json, T& value) {
        value.with_fields([&]<class... Field>(Field&... fields) {
            [[maybe_unused]] auto name = field_names<T>().begin();
            ((fields = read_value<Field>(member(json, *name++))), ...);
        });
    }
};

template <class T>
    requires std::is_enum_v<T>
struct Codec<T> {
    static void write(Json& json, T value) { json::write(json, static_cast<int>(value)); }
    static void read(const Json& json, T& value) { value = static_cast<T>(read_value<int>(json)); }
};

template <class Rep, class Period>
struct Codec<std::chrono::duration<Rep, Period>> {
    using Duration = std::chrono::duration<Rep, Period>;
    static void write(Json& json, Duration value) { json::write(json, static_cast<double>(value.count())); }
    static void read(const Json& json, Duration& value) {
        value = Duration(static_cast<Rep>(read_value<double>(json)));
    }
};

template <class T>
struct Codec<std::optional<T>> {
    static void write(Json& json, const std::optional<T>& value) {
        if (value) {
            write_value(json, *value);
        }
    }
    static void read(const Json& json, std::optional<T>& value) {
        value = is_null(json) ? std::nullopt : std::optional(read_value<T>(json));
    }
};

template <class T>
struct Codec<std::vector<T>> {
    static void write(Json& json, const std::vector<T>& values) {
        start_array(json, values.size());
        for (const T& value : values) {
            write_value(add_item(json), value);
        }
    }
    static void read(const Json& json, std::vector<T>& values) {
        for (std::size_t index = 0; index < item_count(json); ++index) {
            values.push_back(read_value<T>(item(json, index)));
        }
    }
};

template <class T>
std::string encode(const T& value) {
    return text_of([&](Json& json) { write_value(json, value); });
}

template <class T>
T decode(std::string_view text) {
    T value{};
    parse(text, [&](const Json& json) { Codec<T>::read(json, value); });
    return value;
}

}  // namespace parlor::json
