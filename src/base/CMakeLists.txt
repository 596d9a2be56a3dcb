# Clang 18 and later name one of fmt 9's templates differently from the g++ that built the system's library.
set(fmt_target "$<IF:$<CXX_COMPILER_ID:Clang>,fmt::fmt-header-only,fmt::fmt>")

parlor_library(parlor_base
    PUBLIC ${fmt_target} nlohmann_json::nlohmann_json tl::expected)
target_compile_definitions(parlor_base PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
