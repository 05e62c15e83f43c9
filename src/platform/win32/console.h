// What the entry point needs of console.c, beyond platform_print.
#ifndef PLATFORM_WIN32_CONSOLE_H
#define PLATFORM_WIN32_CONSOLE_H

// The last error message that had neither pipe nor console to go to; empty if there was none.
const char *console_unseen_error(void);
#endif
