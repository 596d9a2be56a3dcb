#include <stdexcept>

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "tools/front_end_types/schema.hpp"

namespace parlor::types {
namespace {

std::string view_name(const std::string& type) {
    return type.ends_with("View") ? type : type + "View";
}

std::string property_line(const Member& member) {
    using Kind = FieldType::Kind;
    const FieldType& type = member.type;
    if (type.list) {
        return type.kind == Kind::Struct || type.kind == Kind::AnyView
                   ? fmt::format("readonly property ViewList {}: ViewList {{}}", member.name)
                   : fmt::format("property var {}: []", member.name);
    }
    switch (type.kind) {
        case Kind::Flag:
            return "property bool " + member.name;
        case Kind::Whole:
        case Kind::Enumeration:
            return "property int " + member.name;
        case Kind::Real:
            return "property real " + member.name;
        case Kind::Text:
            return "property string " + member.name;
        case Kind::Struct:
            return fmt::format("readonly property {0} {1}: {0} {{}}", view_name(type.name), member.name);
        case Kind::AnyView:
            break;
    }
    return "property View " + member.name;
}

/// Qt writes a colour's opacity first, and the web last.
std::string qt_color(const std::string& web) {
    return "#" + web.substr(7) + web.substr(1, 6);
}

std::string tokens_qml(const nlohmann::json& tokens) {
    std::string text = fmt::format(R"(import QtQuick

QtObject {{
    property bool compact
    property bool wide
    property real zoom: 1
    property bool reducedMotion
    readonly property string family: {}
)",
                                   tokens.at("font").dump());
    for (const auto& [name, color] : tokens.at("colors").items()) {
        text += fmt::format("    readonly property color {}: \"{}\"\n", name, qt_color(color));
    }
    for (const auto& [name, length] : tokens.at("lengths").items()) {
        const int usual = length.at("usual");
        text +=
            fmt::format("    readonly property int {}: Math.round(zoom * (compact ? {} : wide ? {} : {}))\n",
                        name, length.value("compact", usual), length.value("wide", usual), usual);
    }
    for (const auto& [name, time] : tokens.at("motions").items()) {
        text += fmt::format("    readonly property int {}: reducedMotion ? 0 : {}\n", name, time.get<int>());
    }
    for (const auto& [name, time] : tokens.at("pauses").items()) {
        text += fmt::format("    readonly property int {}: {}\n", name, time.get<int>());
    }
    return text + "}\n";
}

}  // namespace

Files qml_module(const Schema& schema, const std::string& tokens) {
    Files files;
    std::string qmldir = "module Parlor.Views\nimport Parlor.Host\n";
    const auto add = [&](const std::string& type, const std::string& text) {
        if (!files.emplace(type + ".qml", text).second) {
            throw std::runtime_error("two types would be named " + type);
        }
        qmldir += fmt::format("{0} 1.0 {0}.qml\n", type);
    };
    add("DesignTokens", tokens_qml(nlohmann::json::parse(tokens)));
    for (const auto& [name, values] : schema.enumerations) {
        add(name, fmt::format("import QtQml\n\nQtObject {{\n    enum Value {{ {} }}\n}}\n",
                              fmt::join(values, ", ")));
    }
    for (const auto& [name, members] : schema.structs) {
        if (name == "JobOrder" || name == "JobEvent") {
            continue;  // Never drawn, and QML allows no property named `id`.
        }
        std::string text = "import Parlor.Host\n\nView {\n";
        for (const Member& member : members) {
            if (member.name == "id" || member.name == "present" || member.name == "animated") {
                throw std::runtime_error(name + " has a field named " + member.name +
                                         ", which QML needs for itself");
            }
            text += fmt::format("    {}\n", property_line(member));
        }
        add(view_name(name), text + "}\n");
    }
    files["qmldir"] = qmldir;
    std::string resources = "<RCC><qresource prefix=\"/qt/qml/Parlor/Views\">\n";
    for (const auto& [name, text] : files) {
        resources += fmt::format("<file>{}</file>\n", name);
    }
    files["views.qrc"] = resources + "</qresource></RCC>\n";
    return files;
}

}  // namespace parlor::types
