// parlor-front-end-types qml|typescript TOKENS FOLDER
// Writes the types that a front end draws from, as the application's views declare them.

#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <typeindex>

#include "tools/front_end_types/schema.hpp"

namespace {

std::vector<void (*)()>& describers() {
    static std::vector<void (*)()> functions;
    return functions;
}

template <class T>
void describe();

template <class T>
bool enrol() {
    describers().push_back(describe<T>);
    return true;
}

}  // namespace

#define PARLOR_ON_FIELDS(Type) static inline const bool enrolled = enrol<Type>();
#include "host/action.hpp"
#include "view_headers.inc"

namespace {

using parlor::types::FieldType;

parlor::types::Schema schema;

/// A front end knows a type by its bare name, so two namespaces may not share one.
void claim_name(const std::string& name, std::type_index type) {
    static std::map<std::string, std::type_index> owners;
    if (owners.emplace(name, type).first->second != type) {
        throw std::runtime_error("two types are named " + name);
    }
}

template <class T>
FieldType type_of(const T& /*field*/) {
    using Kind = FieldType::Kind;
    if constexpr (std::is_same_v<T, bool>) {
        return {Kind::Flag};
    } else if constexpr (std::is_same_v<T, int>) {
        return {Kind::Whole};
    } else if constexpr (std::is_same_v<T, double>) {
        return {Kind::Real};
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::uint64_t>) {
        return {Kind::Text};
    } else if constexpr (std::is_same_v<T, parlor::ui::AnyView>) {
        return {Kind::AnyView};
    } else if constexpr (std::is_enum_v<T>) {
        const parlor::EnumNames names = names_of_enum(T{});
        const std::string name(names.type);
        claim_name(name, typeid(T));
        schema.enumerations[name] = parlor::camel_case_names(names.value_list);
        return {Kind::Enumeration, name};
    } else {
        return {Kind::Struct, std::string(T::type_name)};
    }
}

template <class T>
FieldType type_of(const std::optional<T>& /*field*/) {
    static_assert(parlor::HasFields<T>, "in a view, only a struct may be optional");
    FieldType type = type_of(T{});
    type.optional = true;
    return type;
}

template <class T>
FieldType type_of(const std::vector<T>& /*field*/) {
    FieldType type = type_of(T{});
    type.list = true;
    return type;
}

template <class T>
void describe() {
    const std::string name(T::type_name);
    claim_name(name, typeid(T));
    auto& members = schema.structs[name];
    const T value{};
    value.with_fields([&](const auto&... fields) {
        [[maybe_unused]] auto field_name = parlor::field_names<T>().begin();
        (members.push_back({*field_name++, type_of(fields)}), ...);
    });
}

void write_files(const parlor::types::Files& files, const std::filesystem::path& folder) {
    create_directories(folder);
    for (const auto& [name, text] : files) {
        if (!(std::ofstream(folder / name) << text << std::flush)) {
            throw std::runtime_error("cannot write " + name);
        }
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const std::string language = argc == 4 ? argv[1] : "";
    if (language != "qml" && language != "typescript") {
        throw std::runtime_error("usage: parlor-front-end-types qml|typescript TOKENS FOLDER");
    }
    for (const auto describer : describers()) {
        describer();
    }
    std::ostringstream tokens;
    tokens << std::ifstream(argv[2]).rdbuf();
    const auto module = language == "qml" ? parlor::types::qml_module : parlor::types::typescript_module;
    write_files(module(schema, tokens.str()), argv[3]);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "parlor-front-end-types: error: " << error.what() << '\n';
    return 1;
}
