// Stands in for glad in the browser, where Emscripten links WebGL 2 as OpenGL ES 3.
#pragma once

#include <GLES3/gl3.h>

#define glad_glGenBuffers glGenBuffers
#define glad_glDeleteBuffers glDeleteBuffers
#define glad_glGenTextures glGenTextures
#define glad_glDeleteTextures glDeleteTextures
#define glad_glGenVertexArrays glGenVertexArrays
#define glad_glDeleteVertexArrays glDeleteVertexArrays
#define glad_glGenFramebuffers glGenFramebuffers
#define glad_glDeleteFramebuffers glDeleteFramebuffers
