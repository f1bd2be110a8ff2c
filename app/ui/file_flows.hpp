#pragma once

#include "ui/desk.hpp"

// Opening, saving and adding files, with the questions that go with them. None loses an edit without asking.
namespace skewlab {

/// Shows what there is to know about the open scene's pictures and text.
void tell_warnings(Desk& desk);

void start_new(Desk& desk);
void choose_scene(Desk& desk);
/// A path or a built-in. If it cannot be opened, the open scene stays.
void open_named(Desk& desk, const std::string& name);
/// Scenes are opened, and pictures added to the open scene.
void open_dropped(Desk& desk, const std::vector<std::string>& paths);

/// `then` runs once the scene is safely written.
void save(Desk& desk, const std::function<void()>& then = {});
void save_as(Desk& desk, const std::function<void()>& then = {});
void quit(Desk& desk);

void choose_picture(Desk& desk);
void choose_picture_for(Desk& desk, const std::string& id);

/// Adds an entity in the middle of the stage.
void add_centred(Desk& desk, const std::string& id, Props props);

}  // namespace skewlab
