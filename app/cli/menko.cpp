#include <iomanip>
#include <iostream>

#include "base/number.hpp"
#include "cli/commands.hpp"
#include "eval/evaluator.hpp"
#include "platform/stop.hpp"

namespace skewlab {
namespace {

Json throw_json(const menko::Match& match, std::size_t index) {
  const menko::Round& round = match.round(index);
  Json::Object cards;
  for (std::size_t i = 0; i < round.result.impulses.size(); ++i) {
    const menko::Impulse& impulse = round.result.impulses[i];
    const menko::Card& card = round.result.cards[i];
    cards.push_back({match.piece(card.piece).id, Json::Object{{"distance", impulse.distance},
                                                              {"force", impulse.force},
                                                              {"v", Json::Array{impulse.v.x, impulse.v.y}},
                                                              {"spinX", impulse.spin.x},
                                                              {"spinY", impulse.spin.y},
                                                              {"x", card.centre.x},
                                                              {"y", card.centre.y},
                                                              {"angle", card.angle().value},
                                                              {"faceUp", card.face_up()}}});
  }
  Json::Object captured;
  for (const menko::Capture& capture : round.captures)
    captured.push_back({match.piece(capture.card.piece).id, static_cast<int>(capture.by) + 1});
  return Json::Object{{"id", match.setup().throws[index].piece.id},
                      {"seconds", round.seconds()},
                      {"cards", std::move(cards)},
                      {"captured", std::move(captured)}};
}

void print_throw(const menko::Match& match, std::size_t index) {
  const menko::Throw& slam = match.setup().throws[index];
  const menko::Round& round = match.round(index);
  const auto pair = [](Vec2 v) { return "(" + format_rounded(v.x, 1) + ", " + format_rounded(v.y, 1) + ")"; };
  std::cout << slam.piece.id << ": " << format_exact(slam.speed) << " mm/s at " << pair(slam.piece.position)
            << ", at rest after " << format_rounded(round.motion_seconds(), 2) << " s\n";
  for (std::size_t i = 0; i < round.result.impulses.size(); ++i) {
    const menko::Card& card = round.result.cards[i];
    const menko::Capture* capture = round.capture_of(card.piece);
    std::cout << "  " << std::left << std::setw(12) << match.piece(card.piece).id << " d " << std::setw(7)
              << format_rounded(round.result.impulses[i].distance, 1) << " E/d " << std::setw(7)
              << format_rounded(round.result.impulses[i].force, 1) << " to " << std::setw(18)
              << pair(card.position()) << (card.face_up() ? "face up" : "face down")
              << (card.face_up() != match.table_after(index)[i].face_up() ? ", flipped" : "")
              << (capture != nullptr ? ", won by player " + std::to_string(capture->by + 1) : "") << '\n';
  }
  if (!round.captures.empty() && round.captures.back().reason == menko::Reason::Foul)
    std::cout << "  a foul: " << slam.piece.id << " left the ring\n";
}

}  // namespace

int run_menko(const std::string& scene, const SceneFlags& flags, bool json) {
  const StopRequests stop_requests;
  const OpenedScene opened = open_with(scene, flags);
  const Frame frame = evaluate(opened.scene, opened.moment);
  if (!frame.menko)
    throw Error(opened.name + ": this scene has no \"menko\" table. builtin:menko is one that has.");
  const menko::Match& match = *frame.menko->match;
  // The throws go out one by one: a thousand of them say too much to hold.
  if (json) std::cout << "{\n  \"throws\": [";
  for (std::size_t i = 0; i < match.setup().throws.size(); ++i) {
    if (StopRequests::any()) throw Interrupted{};
    if (json) {
      std::cout << (i == 0 ? "\n    " : ",\n    ")
                << replace_all(trim(write_json(throw_json(match, i))), "\n", "\n    ");
    } else {
      print_throw(match, i);
    }
  }
  if (json) {
    std::cout << "\n  ],\n  \"hash\": \"" << match.hash_text() << "\"\n}\n";
  } else {
    std::cout << (match.setup().throws.empty() ? "The scene has no throws.\n" : "") << "hash "
              << match.hash_text() << '\n';
  }
  return 0;
}

}  // namespace skewlab
