#include "base/version.hpp"

namespace parlor {

std::string_view version() {
    return PARLOR_VERSION;
}

}  // namespace parlor
