/* For clang-tidy on Linux. tests/packages/test_macos.py compiles with Apple's own header. */
extern "C" int _NSGetExecutablePath(char* file, unsigned* size);
