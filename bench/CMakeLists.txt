find_package(SFML 2 REQUIRED COMPONENTS graphics)
find_package(SDL2 REQUIRED)

add_executable(skewlab_bench main.cpp ours.cpp floor.cpp peers.cpp editor.cpp own_work.cpp menko_rates.cpp)
target_include_directories(skewlab_bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(skewlab_bench PRIVATE skewlab_ui_shell sfml-graphics SDL2::SDL2)
skewlab_options(skewlab_bench)
