#pragma once

#include <map>
#include <string>
#include <vector>

namespace parlor::types {

/// A field's type, in terms that any front end has.
struct FieldType {
    enum class Kind { Flag, Whole, Real, Text, Enumeration, Struct, AnyView };

    Kind kind = Kind::Flag;
    /// Of an enumeration or a struct.
    std::string name;
    bool list = false;
    bool optional = false;

    bool operator==(const FieldType&) const = default;
};

struct Member {
    std::string name;
    FieldType type;
};

/// All the structs and enumerations that pass between the application and a front end, by name.
struct Schema {
    std::map<std::string, std::vector<Member>> structs;
    std::map<std::string, std::vector<std::string>> enumerations;
};

/// The contents of files, by name.
using Files = std::map<std::string, std::string>;

/// The QML module Parlor.Views: a type for each struct and enumeration, and the tokens. `tokens` is the text
/// of assets/tokens.json.
Files qml_module(const Schema& schema, const std::string& tokens);

/// `views.ts`, with an interface for each struct and an object for each enumeration, and the tokens as
/// `tokens.css` and `tokens.ts`.
Files typescript_module(const Schema& schema, const std::string& tokens);

}  // namespace parlor::types
