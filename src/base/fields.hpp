#pragma once

// Actions, views, effects and jobs are plain structs that list their fields once. Their JSON form
// (base/json.hpp) and the front ends' types (tools/front_end_types) are made from that list.

#include <string>
#include <string_view>
#include <vector>

/// The tool that writes the front ends' types defines this to learn of each struct.
#ifndef PARLOR_ON_FIELDS
#define PARLOR_ON_FIELDS(Type)
#endif

// clang-format off
/// Ends a struct by naming it and all its members, in order. Leaving one out does not compile.
/// `with_fields(call)` passes them all to `call`. A tuple for each struct would be much slower to compile.
#define PARLOR_FIELDS(Type, ...)                                                  \
    static constexpr std::string_view type_name = #Type;                          \
    static constexpr std::string_view field_list = "" #__VA_ARGS__;               \
    void with_fields(const auto& call) { call(__VA_ARGS__); }                     \
    void with_fields(const auto& call) const { call(__VA_ARGS__); }               \
    bool operator==(const Type&) const = default;                                 \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"") \
    void lists_every_field() const {                                              \
        __VA_OPT__([[maybe_unused]] const auto& [__VA_ARGS__] = *this;)           \
    }                                                                             \
    _Pragma("GCC diagnostic pop")                                                 \
    PARLOR_ON_FIELDS(Type)

/// Declares an enumeration whose names the front ends know. In JSON its values are numbers, from 0.
#define PARLOR_ENUM(Type, ...)                                                    \
    enum class Type { __VA_ARGS__ };                                              \
    constexpr ::parlor::EnumNames names_of_enum(Type) { return {#Type, #__VA_ARGS__}; }
// clang-format on

namespace parlor {

struct EnumNames {
    std::string_view type;
    std::string_view value_list;
};

template <class T>
concept HasFields = requires { T::field_list; };

/// Splits "white_king, turn" into "whiteKing" and "turn".
std::vector<std::string> camel_case_names(std::string_view list);

/// In the order that `with_fields` passes the fields.
template <HasFields T>
const std::vector<std::string>& field_names() {
    static const std::vector<std::string> names = camel_case_names(T::field_list);
    return names;
}

}  // namespace parlor
