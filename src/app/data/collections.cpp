#include "app/data/collections.hpp"

#include "store/shelf.hpp"

namespace parlor::data {

storage::Collections collections() {
    static const std::vector<storage::Collection> all = [] {
        std::vector<storage::Collection> found{{.name = "settings"}, storage::shelf_rules()};
        for (const auto& of_game : {chess_collections(), wordmonger_collections()}) {
            found.insert(found.end(), of_game.begin(), of_game.end());
        }
        return found;
    }();
    return all;
}

}  // namespace parlor::data
