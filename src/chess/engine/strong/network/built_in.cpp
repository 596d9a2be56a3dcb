#include "base/fetched_files.hpp"
#include "chess/engine/strong/network/network.hpp"

namespace parlor::chess::strong {

const Network& built_in_network() {
#ifdef PARLOR_FETCHES_WEIGHTS
    static const Network network(fetched_file("engine.weights"));
#else
    using namespace std::string_view_literals;
    constexpr std::string_view literal =
#include "engine.inc"
        ;
    static const Network network(bytes_of_literal(literal));
#endif
    return network;
}

}  // namespace parlor::chess::strong
