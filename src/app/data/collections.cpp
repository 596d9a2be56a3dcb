#include "app/data/collections.hpp"

namespace parlor::data {

storage::Collections collections() {
    static const std::vector<storage::Collection> all = [] {
        std::vector<storage::Collection> found{{.name = "settings"}};
        for (const auto& of_game : {chess_collections(), wordmonger_collections()}) {
            found.insert(found.end(), of_game.begin(), of_game.end());
        }
        return found;
    }();
    return all;
}

}  // namespace parlor::data
