#pragma once

#include <string_view>
#include <unordered_map>

#include "model/document.hpp"

// Reading "ID.KEY" and the other ways that people point into a scene.
namespace skewlab {

/// Checks overrides against the ids of one document, which must outlive it.
class OverrideReader {
 public:
  explicit OverrideReader(const Document& document);

  /// One member of a slide's `set`.
  [[nodiscard]] Override read(std::string_view target, const Json& value) const;

  /// One of a slide's `sliders`: a number or a switch of an entity.
  [[nodiscard]] Override slider(std::string_view target) const;

  /// "ID.KEY=VALUE", as --set takes it.
  [[nodiscard]] Override parse(std::string_view assignment) const;

  /// With no value.
  [[nodiscard]] Override resolve(std::string_view target) const;

 private:
  const Document& document_;
  [[nodiscard]] Override fitting(Override change) const;

  std::unordered_map<std::string_view, KindId> ids_;
};

/// One that is read on trust, since the scene that it is for is not to be had. Without a value, it is a
/// slider.
[[nodiscard]] Override unchecked_override(std::string_view target, const Json* value);

/// Replaces the override of the same id and property, or adds one.
void put_override(std::vector<Override>& list, Override change);

[[nodiscard]] const Override* find_override(std::span<const Override> list, std::string_view id,
                                            const PropertyInfo& property);

/// As a slide's `set` is written.
[[nodiscard]] Json write_overrides(std::span<const Override> list);

/// A slide's name, or its number from 1 if it has none.
[[nodiscard]] std::string slide_label(const Document& document, std::size_t index);

/// The index of the slide with this name, or else this number from 1.
[[nodiscard]] std::size_t find_slide(const Document& document, std::string_view number_or_name);

}  // namespace skewlab
