#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <system_error>

namespace parlor::posix {

bool errors_go_to_a_terminal();

/// A limit on the size of files is then reported as a full disk, and does not end the program.
void survive_file_size_limit();

/// A descriptor that becomes readable on SIGTERM, SIGHUP or SIGINT. The same signal a second time ends the
/// program at once.
std::optional<int> watch_for_quit_signals();

/// Makes or replaces a file in one step, and returns once it would survive a power cut.
std::error_code write_durably(const std::filesystem::path& file, std::string_view bytes);

/// These two are as `Workers` describes them, and do nothing where the system has no way.
void advise_huge_pages(void* memory, std::size_t bytes);
void give_way();

}  // namespace parlor::posix
