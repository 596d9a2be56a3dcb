#include "store/store.hpp"

#include <gmock/gmock.h>

namespace parlor::storage {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

class RecordingStore : public Store {
public:
    std::vector<Changes> transactions;

private:
    void persist(const Changes& changes) override { transactions.push_back(changes); }
};

TEST(Store, ListsOneCollectionInOrderOfName) {
    Store store;
    store.put({"scores", "b"}, "2");
    store.put({"scores", "a"}, "1");
    store.put({"scores.daily", "a"}, "3");
    EXPECT_THAT(store.list("scores"), ElementsAre(Pair("a", "1"), Pair("b", "2")));
}

TEST(Store, PersistsOnlyWhatChanged) {
    RecordingStore store;
    store.put({"c", "a"}, "1");
    store.put({"c", "a"}, "1");
    store.erase({"c", "missing"});
    store.commit({{{"c", "a"}, std::nullopt}, {{"c", "b"}, "2"}});
    ASSERT_EQ(store.transactions.size(), 2U);
    EXPECT_EQ(store.transactions[1].size(), 2U);
    EXPECT_EQ(store.get({"c", "a"}), std::nullopt);
}

TEST(Store, SetsUnreadableValuesAsideWithoutOverwritingEarlierOnes) {
    Store store;
    for (const char* value : {"first", "second"}) {
        store.put({"saves", "run"}, value);
        store.set_aside({"saves", "run"});
    }
    EXPECT_EQ(store.get({"saves", "run"}), std::nullopt);
    EXPECT_THAT(store.list("set-aside"),
                ElementsAre(Pair("saves/run/1", "first"), Pair("saves/run/2", "second")));
}

}  // namespace
}  // namespace parlor::storage
