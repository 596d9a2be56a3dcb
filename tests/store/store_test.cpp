#include "store/store.hpp"

#include <gmock/gmock.h>

namespace parlor::storage {
namespace {

using ::testing::ElementsAre;
using ::testing::Pair;

/// Takes any value that starts with "newer" to be from a newer release.
void protect_newer(Store& store) {
    store.protect([](const Key&, std::string_view value) { return value.starts_with("newer"); });
}

TEST(Store, ListsOneCollectionInOrderOfName) {
    Store store;
    store.put({"scores", "b"}, "2");
    store.put({"scores", "a"}, "1");
    store.put({"scores.daily", "a"}, "3");
    EXPECT_THAT(store.list("scores"), ElementsAre(Pair("a", "1"), Pair("b", "2")));
}

TEST(Store, GivesEachChangeOnceWithItsLatestValue) {
    Store store(Entries{{{"c", "a"}, "1"}, {{"c", "same"}, "1"}});
    store.put({"c", "same"}, "1");
    store.erase({"c", "missing"});
    store.put({"c", "b"}, "1");
    store.commit({{{"c", "a"}, std::nullopt}, {{"c", "b"}, "2"}});
    EXPECT_EQ(store.take_changes(), (Changes{{{"c", "a"}, std::nullopt}, {{"c", "b"}, "2"}}));
    EXPECT_EQ(store.take_changes(), Changes{});
    EXPECT_EQ(store.get({"c", "a"}), std::nullopt);
}

TEST(Store, NeverMovesOrDeletesANewerValue) {
    Store store(Entries{{{"c", "a"}, "newer"}});
    protect_newer(store);
    store.set_aside({"c", "a"});
    store.erase({"c", "a"});
    EXPECT_TRUE(store.holds_newer({"c", "a"}));
    EXPECT_EQ(store.take_changes(), Changes{});
}

TEST(Store, KeepsWhatIsWrittenOverANewerValueBesideIt) {
    Store store(Entries{{{"c", "a"}, "newer"}});
    protect_newer(store);
    store.put({"c", "a"}, "ours");
    EXPECT_EQ(store.take_changes(), (Changes{{{"stand-ins", "c/a"}, "ours"}}));
    EXPECT_EQ(store.get({"c", "a"}), "ours");
    EXPECT_THAT(store.list("c"), ElementsAre(Pair("a", "ours")));
    EXPECT_FALSE(store.holds_newer({"c", "a"}));
    store.erase({"c", "a"});
    EXPECT_EQ(store.entries(), (Entries{{{"c", "a"}, "newer"}}));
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
