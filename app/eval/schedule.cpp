#include "eval/schedule.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "eval/live_values.hpp"

namespace skewlab {
namespace {

/// A depth-first search. A chain of links may be as long as the scene, so it keeps its own stack.
class Scheduler {
 public:
  Scheduler(Frame& frame, std::span<const DeferredNode> nodes, std::span<const Dependency> dependencies)
      : frame_(frame), first_task_(nodes.back().index + 1, no_task) {
    for (const DeferredNode& deferred : nodes) {
      const auto node = static_cast<std::uint32_t>(deferred.index);
      const auto reads = dependencies.subspan(deferred.first_dependency, deferred.dependencies);
      first_task_[node] = tasks_.size();
      tasks_.push_back({{node, Step::Measure}, reads});
      tasks_.push_back({{node, Step::Place}, reads});
      for (std::size_t i = 0; i < frame.nodes[node].props->links.size(); ++i)
        tasks_.push_back({{node, Step::Link, static_cast<std::uint16_t>(i)}, reads});
    }
  }

  std::vector<Task> sort() {
    std::vector<Task> order;
    for (std::size_t first = 0; first < tasks_.size(); ++first) {
      for (stack_ = {first}; !stack_.empty();) {
        const std::size_t top = stack_.back();
        Vertex& task = tasks_[top];
        if (task.state == State::New) {
          task.state = State::Open;
          open_.push_back(top);
          push_needs(task);
          continue;
        }
        if (task.state == State::Open) {
          order.push_back(static_cast<const Task&>(task));
          task.state = State::Done;
          open_.pop_back();
        }
        stack_.pop_back();
      }
    }
    return order;
  }

 private:
  using Step = Task::Step;
  enum class State : std::uint8_t { New, Open, Done };
  struct Vertex : Task {
    /// All of its node's.
    std::span<const Dependency> reads;
    State state = State::New;
  };
  static constexpr std::size_t no_task = SIZE_MAX;

  void need(std::size_t task) {
    if (tasks_[task].state == State::New) stack_.push_back(task);
    if (tasks_[task].state == State::Open) report_loop(task);
  }

  void need(std::size_t node, Step step) {
    if (node < first_task_.size() && first_task_[node] != no_task)
      need(first_task_[node] + static_cast<std::size_t>(step));
  }

  template <typename Wanted>
  void need_links(std::size_t node, Wanted wanted) {
    const std::vector<Link>& links = frame_.nodes[node].props->links;
    for (std::size_t i = 0; i < links.size(); ++i) {
      if (wanted(*links[i].property)) need(first_task_[node] + static_cast<std::size_t>(Step::Link) + i);
    }
  }

  void need_source(const Dependency& read) {
    if (!read.node || !read.key || read.key->part == LiveKey::Part::Css) return;
    const EntityProperty* source = read.key->property;
    if (source == nullptr) return need(*read.node, Step::Place);
    if (source->role == Role::Side && !has_own_side(*frame_.nodes[*read.node].props, *source))
      return need(*read.node, Step::Measure);
    // In TeX, a number keeps room for its whole range.
    const bool needs_range = source->range != nullptr && read.reader->content == Content::EntityText;
    need_links(*read.node, [&](const PropertyInfo& row) {
      return &row == source || (needs_range && row.own_kind == source->own_kind);
    });
  }

  [[nodiscard]] const EntityProperty& linked_row(const Task& task) const {
    return static_cast<const EntityProperty&>(*frame_.nodes[task.node].props->links[task.link].property);
  }

  /// Whether the task itself reads this, and not through a link, which is a task of its own.
  [[nodiscard]] bool is_read_by(const Task& task, const Dependency& read) const {
    if (task.step == Step::Link) return read.reader == &linked_row(task);
    return !read.reader->links && read.stage == (task.step == Step::Measure ? Stage::Size : Stage::Matrix);
  }

  void push_needs(const Vertex& task) {
    const Node& node = frame_.nodes[task.node];
    const auto need_stage = [&](std::size_t index, Stage stage) {
      need_links(index, [&](const PropertyInfo& row) { return row.stage == stage; });
    };
    if (task.step == Step::Place) {
      need(task.node, Step::Measure);
      need_stage(task.node, Stage::Matrix);
    } else if (task.step == Step::Measure) {
      need_stage(task.node, Stage::Size);
      if (node.in_plane != nullptr) need_stage(node.in_plane->plane, Stage::ChildUnits);
    }
    for (const Dependency& read : task.reads) {
      if (is_read_by(task, read)) need_source(read);
    }
    if (task.step == Step::Place && node.parent) need(*node.parent, Step::Place);
  }

  [[nodiscard]] std::string name_of(const Task& task) const {
    const std::string& id = frame_.nodes[task.node].entity->id;
    if (task.step == Step::Link) return id + "." + std::string(linked_row(task).key);
    return (task.step == Step::Measure ? "the size of " : "the matrix of ") + id;
  }

  void report_loop(std::size_t start) {
    if (std::exchange(has_loop_, true)) return;
    const std::span<const std::size_t> loop(std::ranges::find(open_, start), open_.end());
    constexpr std::size_t most = 12;
    std::string chain;
    for (std::size_t i = 0; i < std::min(loop.size(), most); ++i) chain += name_of(tasks_[loop[i]]) + " → ";
    chain += (loop.size() > most ? "… → " : "") + name_of(tasks_[start]);
    // The fault is that of the first link in the loop; or else of a live size, or of a chain.
    for (const Step step : {Step::Link, Step::Measure, Step::Place}) {
      for (const std::size_t index : loop) {
        const Vertex& task = tasks_[index];
        const auto read = std::ranges::find_if(
            task.reads, [&](const Dependency& one) { return one.node && is_read_by(task, one); });
        if (task.step == step && read != task.reads.end())
          return add_fault(frame_, frame_.nodes[task.node], *read->reader,
                           "the links make a loop: " + chain + ".");
      }
    }
  }

  Frame& frame_;
  /// For each deferred node: Measure, Place, then one for each link.
  std::vector<Vertex> tasks_;
  std::vector<std::size_t> first_task_;
  std::vector<std::size_t> stack_;
  /// The tasks that wait for those after them.
  std::vector<std::size_t> open_;
  bool has_loop_ = false;
};

}  // namespace

std::vector<Task> schedule(Frame& frame, std::span<const DeferredNode> nodes,
                           std::span<const Dependency> dependencies) {
  return nodes.empty() ? std::vector<Task>() : Scheduler(frame, nodes, dependencies).sort();
}

}  // namespace skewlab
