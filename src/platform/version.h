// The one place that states the version. The resource compiler reads it too.
#ifndef PLATFORM_VERSION_H
#define PLATFORM_VERSION_H

#define KAZIK_VERSION_MAJOR 1
#define KAZIK_VERSION_MINOR 0
#define KAZIK_VERSION_PATCH 0

#define KAZIK_QUOTE(text) #text
// NOLINTNEXTLINE(bugprone-macro-parentheses): they would end up in the text.
#define KAZIK_DOTTED(major, minor, patch) KAZIK_QUOTE(major.minor.patch)
#define KAZIK_VERSION KAZIK_DOTTED(KAZIK_VERSION_MAJOR, KAZIK_VERSION_MINOR, KAZIK_VERSION_PATCH)
#endif
