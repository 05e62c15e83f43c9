// Writes the crash report. The heap may be ruined and the stack all but spent, so it works in
// static memory.
#include "platform/crash.h"
#include "platform/version.h"
#include "platform/win32/system.h"

#include "base/text_builder.h"

#include <signal.h>
#include <string.h>

enum { REPORT_CAPACITY = 8192, MOST_CALLS = 40, SPARE_STACK = 64 << 10, GAVE_UP = 0x4b415a4b };

static const crash_plan_t *crash_plan;
static atomic_counter_t crash_count;
static DWORD reporter; // The thread that failed first.
static char report[REPORT_CAPACITY];
static wchar_t wide_text[REPORT_CAPACITY], wide_file[PATH_CAPACITY];

static const char *cause_of(DWORD code)
{
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION:
        return "access violation";
    case EXCEPTION_STACK_OVERFLOW:
        return "stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return "division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return "illegal instruction";
    case EXCEPTION_IN_PAGE_ERROR:
        return "the program's file could not be read";
    case GAVE_UP:
        return "out of memory";
    default:
        return "exception";
    }
}

// As an offset into its module, whose folder is left out: it may hold the player's name.
static void add_address(text_builder_t *text, const void *address)
{
    MEMORY_BASIC_INFORMATION region = {0};
    wchar_t path[MAX_PATH + 1] = L"?";
    char name[MAX_PATH] = "";
    if (VirtualQuery(address, &region, sizeof region) && region.AllocationBase) {
        GetModuleFileNameW(region.AllocationBase, path, MAX_PATH);
    }
    const wchar_t *slash = wcsrchr(path, L'\\');
    WideCharToMultiByte(CP_UTF8, 0, slash ? slash + 1 : path, -1, name, sizeof name - 1, NULL,
                        NULL);
    text_builder_add(text, "%s+0x%lx\n", name,
                     (unsigned long)((uintptr_t)address - (uintptr_t)region.AllocationBase));
}

static void describe(text_builder_t *text, const EXCEPTION_RECORD *fault)
{
    SYSTEMTIME now;
    GetLocalTime(&now);
    text_builder_add(text, "Version: " KAZIK_VERSION "\nTime: %04d-%02d-%02d %02d:%02d:%02d\n",
                     now.wYear, now.wMonth, now.wDay, now.wHour, now.wMinute, now.wSecond);
    text_builder_add(text, "Processor: %d threads, %s AVX2\n", platform_core_count(),
                     platform_has_avx2() ? "with" : "without");
    text_builder_add(text, "Scene: %s\n",
                     crash_plan->scene && *crash_plan->scene ? *crash_plan->scene : "none");
    text_builder_add(text, "Cause: %s (0x%08lx)", cause_of(fault->ExceptionCode),
                     fault->ExceptionCode);
    if (fault->ExceptionCode == EXCEPTION_ACCESS_VIOLATION) {
        text_builder_add(
            text, ", %s %p", fault->ExceptionInformation[0] == 1 ? "writing" : "reading",
            (void *)fault->ExceptionInformation[1]); // NOLINT(performance-no-int-to-ptr)
    }
    text_builder_add(text, "\nAt: ");
    add_address(text, fault->ExceptionAddress);
    text_builder_add(text, "Calls:\n");
    void *calls[MOST_CALLS];
    for (int call = 0, count = CaptureStackBackTrace(0, MOST_CALLS, calls, NULL); call < count;
         call++) {
        text_builder_add(text, "  ");
        add_address(text, calls[call]);
    }
}

// With the mark and the line ends that any Notepad wants.
static bool write_report(void)
{
    if (!crash_plan->folder || !wide_path(crash_plan->folder, "", wide_file)) {
        return false;
    }
    CreateDirectoryW(wide_file, NULL);
    HANDLE file = wide_path(crash_plan->folder, "/crash.txt", wide_file)
                      ? CreateFileW(wide_file, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                                    FILE_ATTRIBUTE_NORMAL, NULL)
                      : INVALID_HANDLE_VALUE;
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    DWORD written = 0;
    bool is_written = WriteFile(file, "\xef\xbb\xbf", 3, &written, NULL);
    for (const char *line = report; *line; line += *line == '\n') {
        DWORD size = (DWORD)strcspn(line, "\n");
        is_written = is_written && WriteFile(file, line, size, &written, NULL) &&
                     WriteFile(file, "\r\n", 2, &written, NULL);
        line += size;
    }
    CloseHandle(file);
    return is_written;
}

static DWORD WINAPI show_message(void *unused)
{
    (void)unused;
    MessageBoxW(NULL, wide_text, L"KAZIK", MB_ICONERROR | MB_TOPMOST | MB_SETFOREGROUND);
    return 0;
}

// On a thread of its own: here the box would pump messages into the game that has just failed.
static void tell_player(bool is_written)
{
    if (is_written) { // Otherwise the box shows the report itself.
        text_builder_t text = text_builder_over(report, sizeof report);
        text_builder_add(&text, "%s%s\\crash.txt", crash_plan->advice, crash_plan->folder);
    }
    MultiByteToWideChar(CP_UTF8, 0, report, -1, wide_text, REPORT_CAPACITY);
    ClipCursor(NULL);
    HANDLE thread = CreateThread(NULL, 0, show_message, NULL, 0, NULL);
    if (thread) {
        WaitForSingleObject(thread, INFINITE);
    }
}

static LONG WINAPI report_crash(EXCEPTION_POINTERS *fault)
{
    if (!crash_plan) {
        return EXCEPTION_CONTINUE_SEARCH;
    }
    if (platform_atomic_add(&crash_count, 1) > 0) {
        // Another thread is reporting, and will end the process; or the report itself has failed.
        Sleep(reporter == GetCurrentThreadId() ? 0 : INFINITE);
        platform_exit_at_once(crash_plan->exit_code);
    }
    reporter = GetCurrentThreadId();
    text_builder_t text = text_builder_over(report, sizeof report);
    text_builder_add(&text, "%s", crash_plan->advice);
    describe(&text, fault->ExceptionRecord);
    bool is_written = write_report();
    platform_print_error(report);
    if (crash_plan->shows_message) {
        tell_player(is_written);
    }
    platform_exit_at_once(crash_plan->exit_code);
    return EXCEPTION_EXECUTE_HANDLER;
}

// Only an arena that cannot grow calls `abort`.
static void report_abort(int signal_number)
{
    (void)signal_number;
    // NOLINTNEXTLINE(bugprone-signal-handler,cert-sig30-c): `abort` calls this directly.
    RaiseException(GAVE_UP, EXCEPTION_NONCONTINUABLE, 0, NULL);
}

void platform_report_crashes(const crash_plan_t *plan)
{
    ULONG spare_stack = SPARE_STACK;
    crash_plan = plan;
    SetThreadStackGuarantee(&spare_stack);
    SetUnhandledExceptionFilter(report_crash);
    signal(SIGABRT, report_abort);
}
