#include "base/json.hpp"

#include <nlohmann/json.hpp>

namespace parlor::json {

void write(Json& json, bool value) {
    json = value;
}

void write(Json& json, int value) {
    json = value;
}

void write(Json& json, double value) {
    json = value;
}

void write(Json& json, std::int64_t value) {
    json = std::to_string(value);
}

void write(Json& json, std::uint64_t value) {
    json = std::to_string(value);
}

void write(Json& json, const std::string& value) {
    json = value;
}

void read(const Json& json, bool& value) {
    json.get_to(value);
}

void read(const Json& json, int& value) {
    json.get_to(value);
}

void read(const Json& json, double& value) {
    json.get_to(value);
}

void read(const Json& json, std::int64_t& value) {
    value = std::stoll(json.get<std::string>());
}

void read(const Json& json, std::uint64_t& value) {
    value = std::stoull(json.get<std::string>());
}

void read(const Json& json, std::string& value) {
    json.get_to(value);
}

void start_object(Json& json, std::string_view type, std::size_t members) {
    json = Json::object();
    json.get_ref<Json::object_t&>().reserve(members + 1);
    add_member(json, std::string(type_member)) = type;
}

Json& add_member(Json& object, const std::string& name) {
    return object.get_ref<Json::object_t&>().emplace_back(name, nullptr).second;
}

const Json& member(const Json& object, const std::string& name) {
    return object.at(name);
}

void start_array(Json& json, std::size_t items) {
    json = Json::array();
    json.get_ref<Json::array_t&>().reserve(items);
}

Json& add_item(Json& array) {
    return array.emplace_back();
}

std::size_t item_count(const Json& array) {
    return array.get_ref<const Json::array_t&>().size();
}

const Json& item(const Json& array, std::size_t index) {
    return array.at(index);
}

bool is_null(const Json& json) {
    return json.is_null();
}

std::string text_of(const std::function<void(Json&)>& write) {
    Json json;
    write(json);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void parse(std::string_view text, const std::function<void(const Json&)>& read) {
    read(Json::parse(text));
}

}  // namespace parlor::json
