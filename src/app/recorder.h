// Plays a script through the real mixer on the virtual clock, and keeps what would be heard.
#ifndef APP_RECORDER_H
#define APP_RECORDER_H
#include "app/script.h"

// Takes the place of script_run. Writes a 16-bit stereo WAV file, also of a script that failed.
exit_code_t recorder_run(script_t *script, app_t *app, const char *path);
#endif
