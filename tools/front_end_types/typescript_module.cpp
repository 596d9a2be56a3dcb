#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tools/front_end_types/schema.hpp"

namespace parlor::types {
namespace {

std::string typescript_type(const FieldType& type) {
    using Kind = FieldType::Kind;
    std::string name = type.name;
    if (type.kind == Kind::Flag) {
        name = "boolean";
    } else if (type.kind == Kind::Whole || type.kind == Kind::Real) {
        name = "number";
    } else if (type.kind == Kind::Text) {
        name = "string";
    } else if (type.kind == Kind::AnyView) {
        name = "AnyView";
    }
    if (type.list) {
        return "readonly " + name + "[]";
    }
    return type.optional || type.kind == Kind::AnyView ? name + " | null" : name;
}

std::string views_ts(const Schema& schema) {
    std::string text;
    for (const auto& [name, values] : schema.enumerations) {
        text += fmt::format("export const {} = {{", name);
        for (std::size_t number = 0; number < values.size(); ++number) {
            text += fmt::format(" {}: {},", values[number], number);
        }
        text += fmt::format(" }} as const;\nexport type {0} = (typeof {0})[keyof typeof {0}];\n\n", name);
    }
    std::string any = "export type AnyView =";
    for (const auto& [name, members] : schema.structs) {
        text += fmt::format("export interface {0} {{\n  readonly $type: '{0}';\n", name);
        for (const Member& member : members) {
            text += fmt::format("  readonly {}: {};\n", member.name, typescript_type(member.type));
        }
        text += "}\n\n";
        any += "\n  | " + name;
    }
    return text + any + ";\n";
}

/// "bodySize" becomes "--body-size".
std::string css_name(const std::string& token) {
    std::string name = "--";
    for (const char letter : token) {
        const auto lower = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        name += lower == letter ? std::string{letter} : std::string{'-', lower};
    }
    return name;
}

std::string css_lengths(const nlohmann::json& tokens, const std::string& shape) {
    std::string text;
    for (const auto& [name, length] : tokens.at("lengths").items()) {
        const int pixels = length.value(shape, length.at("usual").get<int>());
        text += fmt::format("  {}: calc({} * var(--dp));\n", css_name(name), pixels);
    }
    return text;
}

std::string tokens_css(const nlohmann::json& tokens) {
    std::string usual = fmt::format("  --font: {};\n", tokens.at("font").dump());
    std::string still;
    for (const auto& [name, color] : tokens.at("colors").items()) {
        usual += fmt::format("  {}: {};\n", css_name(name), color.get<std::string>());
    }
    for (const auto& [name, time] : tokens.at("motions").items()) {
        usual += fmt::format("  {}: {}ms;\n", css_name(name), time.get<int>());
        still += fmt::format("  {}: 0ms;\n", css_name(name));
    }
    for (const auto& [name, time] : tokens.at("pauses").items()) {
        usual += fmt::format("  {}: {}ms;\n", css_name(name), time.get<int>());
    }
    return fmt::format(
        ":root {{\n{}{}}}\n:root.wide {{\n{}}}\n:root.compact {{\n{}}}\n:root.still {{\n{}}}\n", usual,
        css_lengths(tokens, "usual"), css_lengths(tokens, "wide"), css_lengths(tokens, "compact"), still);
}

}  // namespace

Files typescript_module(const Schema& schema, const std::string& tokens) {
    const auto parsed = nlohmann::json::parse(tokens);
    const nlohmann::json for_scripts{{"lengths", parsed.at("lengths")},
                                     {"motions", parsed.at("motions")},
                                     {"pauses", parsed.at("pauses")}};
    return {{"views.ts", views_ts(schema)},
            {"tokens.css", tokens_css(parsed)},
            {"tokens.ts", fmt::format("export const tokens = {} as const;\n", for_scripts.dump(2))}};
}

}  // namespace parlor::types
