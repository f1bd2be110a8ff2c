// ffmpeg.exe for the tests, since no package has one for Windows. It writes its arguments to the file
// "arguments", in UTF-16 with a zero after each, and its input to the file that it is asked to make.

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cwchar>

int wmain(int count, wchar_t** words) {
  std::FILE* arguments = std::fopen("arguments", "wb");
  for (int i = 1; i < count; ++i)
    std::fwrite(words[i], sizeof(wchar_t), std::wcslen(words[i]) + 1, arguments);
  if (std::FILE* failure = std::fopen("failure", "rb")) {
    for (int c = std::fgetc(failure); c != EOF; c = std::fgetc(failure)) std::fputc(c, stderr);
    return 1;
  }
  _setmode(_fileno(stdin), _O_BINARY);
  std::FILE* output = _wfopen(words[count - 1] + std::wcslen(L"file:"), L"wb");
  for (int c = std::getchar(); c != EOF; c = std::getchar()) std::fputc(c, output);
  return std::fclose(output);
}
