#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "eval/crowd_finder.hpp"
#include "eval/pose_tracks.hpp"
#include "eval/schedule.hpp"
#include "eval/steps.hpp"

namespace skewlab {

/// A slide, compiled: the work that takes its frame from one instant to another.
///
/// compile() gives each node its Timing, and works out once all that is still. run() then visits only the
/// rest, in an order that is already known. It reads no file, and parses no expression, chain or path.
class CompiledSlide {
 public:
  /// For the frame's scene and slide, at its time. `overrides` are those of --set, and their values may
  /// change from run to run. `before` is what the frame's nodes show, if they are still good for its
  /// pictures, fonts and colours: plain ones are then kept.
  void compile(Frame& frame, std::span<const Override> overrides, const Entities* before);
  /// Loads the pictures and fonts, and parses the texts, that keys will bring in.
  void load_keys(Frame& frame) const;

  /// Whether run() can do for this time and these overrides. It cannot once a key or an override has changed
  /// a kind, a text or what a link reads, since the order of the work may then differ.
  [[nodiscard]] bool holds_for(double time, std::span<const Override> overrides) const;
  void run(Frame& frame, std::span<const Override> overrides);

  /// How many nodes a run visits, apart from those of crowds.
  [[nodiscard]] std::size_t moving_nodes() const { return in_tree_order_.size() + deferred_.size(); }

 private:
  /// How much of a node is worked out again when it is visited.
  enum class Work : std::uint8_t { Inherit, Pose, All };

  /// What compiling found out about a node. These are kept apart from the nodes, which are for drawing.
  struct Plan {
    Work work : 2 = Work::Inherit;
    /// It or an ancestor has links, gives its children units, or is in 3D: it is placed by tasks.
    bool is_deferred : 1 = false;
    /// Its opacity and its visibility are its parent's, and no overlay explains it.
    bool is_plain : 1 = false;
    /// Its texts or its outline read other entities, or the time.
    bool has_live_parts : 1 = false;
    /// All but its world matrix and its opacity follow from its entity alone, so it can be kept through an
    /// edit.
    bool is_self_contained : 1 = false;
    /// It was kept, and needs no measuring.
    bool is_kept : 1 = false;
  };

  struct Visit {
    std::uint32_t node = 0;
    Work work = Work::Inherit;
    /// How many of `poses_` are its own.
    std::uint8_t channels = 0;
  };

  struct Graph;

  /// `before` is as for compile(). With `keeps_nodes` off, only crowds are kept.
  [[nodiscard]] Graph plan(Frame& frame, const Entities* before, bool keeps_nodes);
  void align_nodes(Frame& frame, const Entities* before);
  /// Stops, and returns false, at the first entity that makes copies.
  bool plan_entities(Frame& frame, Graph& graph, CrowdFinder& crowds);
  void plan_copies(Frame& frame, Graph& graph, CrowdFinder& crowds);
  void plan_node(Frame& frame, std::size_t index, const Entity& entity, Graph& graph);
  static void spread_timing(Frame& frame, const Graph& graph);
  void work_out_still_nodes(Frame& frame, const Graph& graph);
  /// The entity's props with its keys and overrides applied, and its links not yet worked out.
  [[nodiscard]] Props props_at(const Entity& entity, double time, const ColorScheme& scheme,
                               bool is_extra_copy = false) const;
  static void perform(Frame& frame, const Task& task);
  void start_over(Frame& frame, std::size_t index) const;
  void note_flat_readings(Frame& frame) const;
  void settle(Frame& frame, std::size_t index) const {
    skewlab::settle(frame, index, plans_[index].is_plain);
  }

  /// The slide's `set`, then --set from `first_given_` on.
  std::vector<Override> overrides_;
  std::size_t first_given_ = 0;
  std::unordered_map<std::string_view, std::vector<const Override*>> overrides_by_id_;
  /// The tracks whose keys may change the order of the work, each with its Track::phase().
  std::vector<std::pair<const Track*, std::size_t>> phases_;

  /// One for each node.
  std::vector<Plan> plans_;
  /// What a run adds to.
  Findings still_;
  /// The ids of entities that would be in crowds if nothing read them.
  std::vector<std::string> read_ids_;

  // The work of a run, in its order.
  std::vector<std::size_t> deferred_;
  std::vector<Visit> in_tree_order_;
  PoseTracks poses_;
  std::vector<Task> tasks_;
  std::vector<std::size_t> to_prepare_;
  /// A node in 3D, and one that reads the cells or the determinant of its matrix.
  std::vector<std::pair<std::size_t, std::size_t>> flat_readings_;
};

}  // namespace skewlab
