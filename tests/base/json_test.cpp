#include "base/json.hpp"

#include <gtest/gtest.h>

namespace parlor {
namespace {

PARLOR_ENUM(Suit, Hearts, Spades)

struct Card {
    Suit suit = Suit::Hearts;
    bool face_up = false;

    PARLOR_FIELDS(Card, suit, face_up)
};

struct Hand {
    std::uint64_t seed = 0;
    std::vector<Card> cards;
    std::optional<std::string> owner;
    std::chrono::milliseconds held_for{};

    PARLOR_FIELDS(Hand, seed, cards, owner, held_for)
};

TEST(Json, AStructIsWrittenFromItsFieldListAndReadBack) {
    const Hand hand{0xFFFFFFFFFFFFFFFF, {{Suit::Spades, true}}, std::nullopt, std::chrono::milliseconds(5)};
    const std::string text = json::encode(hand);
    EXPECT_EQ(text, R"({"$type":"Hand","seed":"18446744073709551615",)"
                    R"("cards":[{"$type":"Card","suit":1,"faceUp":true}],"owner":null,"heldFor":5.0})");
    EXPECT_EQ(json::decode<Hand>(text), hand);
}

TEST(Json, AnotherShapeThrows) {
    EXPECT_THROW(json::decode<Card>(R"({"suit":1})"), std::exception);
    EXPECT_THROW(json::decode<Card>(R"({"suit":"x","faceUp":true})"), std::exception);
    EXPECT_THROW(json::decode<Card>("{"), std::exception);
}

}  // namespace
}  // namespace parlor
