#include "player/chrome.hpp"

namespace skewlab {

const Chrome& chrome_of(Theme theme) {
  static constexpr Chrome dark{.panel = rgb(0x1d2128),
                               .line = rgb(0x0e1014),
                               .field = rgb(0x2a2f3a),
                               .field_hot = rgb(0x353c4a),
                               .selected = rgb(0x2c3d5a),
                               .popup = rgb(0x232831),
                               .well = rgb(0x14171c),
                               .accent = rgb(0x3574d4),
                               .accent_hot = rgb(0x4a88e6),
                               .outside = rgb(0x101216)};
  static constexpr Chrome light{.panel = rgb(0xf3f5f8),
                                .line = rgb(0xd5dae2),
                                .field = rgb(0xe3e7ee),
                                .field_hot = rgb(0xd5dbe5),
                                .selected = rgb(0xcddff8),
                                .popup = rgb(0xffffff),
                                .well = rgb(0xeaedf2),
                                .accent = rgb(0x2b6bcc),
                                .accent_hot = rgb(0x3f7dda),
                                .outside = rgb(0xe6e9ee)};

  return theme == Theme::Dark ? dark : light;
}

}  // namespace skewlab
