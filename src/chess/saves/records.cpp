#include "chess/saves/records.hpp"

namespace parlor::chess {

Records load_records(const storage::Store& store) {
    Records records;
    records.results = load_results(store);
    records.overall = standing_of(records.results.readable);
    records.ratings = rating_history(records.results.readable);
    records.trophies = trophies_of(records.results.readable);
    return records;
}

}  // namespace parlor::chess
