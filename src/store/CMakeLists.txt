parlor_library(parlor_store PUBLIC parlor_base nlohmann_json::nlohmann_json)
