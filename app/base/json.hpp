#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace skewlab {

/// A JSON value that remembers its line, with objects in the order written.
class Json {
 public:
  struct Member;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;

  Json();
  Json(bool value);
  Json(double value);
  Json(int value);
  Json(std::string value);
  Json(std::string_view value);
  Json(const char* value);
  Json(Array value);
  Json(Object value);

  /// The value if it is a T (bool, double, std::string, Array or Object), else null.
  template <typename T>
  [[nodiscard]] const T* get() const {
    return std::get_if<T>(&data_);
  }
  template <typename T>
  [[nodiscard]] T* get() {
    return std::get_if<T>(&data_);
  }
  [[nodiscard]] bool is_null() const { return data_.index() == 0; }

  /// An object's member, or null.
  [[nodiscard]] const Json* find(std::string_view key) const;

  /// For messages: "a list", "an object", or the value itself.
  [[nodiscard]] std::string describe() const;

  /// By value, whatever their lines. The order of an object's members counts.
  [[nodiscard]] bool operator==(const Json& other) const;

  /// Counted from 1; 0 for a value that was not read from text.
  int line = 0;

 private:
  std::variant<std::monostate, bool, double, std::string, Array, Object> data_;
};

struct Json::Member {
  std::string key;
  Json value;

  bool operator==(const Member&) const = default;
};

// These wait until Member is a complete type.
inline Json::Json() = default;
inline Json::Json(bool value) : data_(value) {}
inline Json::Json(double value) : data_(value) {}
inline Json::Json(int value) : data_(static_cast<double>(value)) {}
inline Json::Json(std::string value) : data_(std::move(value)) {}
inline Json::Json(std::string_view value) : data_(std::string(value)) {}
inline Json::Json(const char* value) : data_(std::string(value)) {}
inline Json::Json(Array value) : data_(std::move(value)) {}
inline Json::Json(Object value) : data_(std::move(value)) {}

inline bool Json::operator==(const Json& other) const { return data_ == other.data_; }

struct ParsedJson {
  Json root;
  bool has_comments = false;
};

/// Reads JSON as people save it: a byte order mark, UTF-16, comments and trailing commas are all fine.
/// A repeated key, text after the value, or nesting too deep for a scene is an Error that starts
/// "name:line:".
[[nodiscard]] ParsedJson parse_json(std::string_view bytes, const std::string& name);

/// Indented text, with whatever fits kept on one line. Text that is not UTF-8 is an Error.
[[nodiscard]] std::string write_json(const Json& root, std::size_t line_width = 110);

}  // namespace skewlab
