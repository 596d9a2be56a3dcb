#pragma once

#include "host/host.hpp"

namespace parlor::qt {

class QtPrograms : public Programs {
public:
    std::string machine() const override;
    /// Looks in the absolute folders of PATH, and then in those where distributions put games.
    std::optional<std::string> find(std::string_view file_name) const override;
    bool is_program(const std::string& path) const override;
};

}  // namespace parlor::qt
