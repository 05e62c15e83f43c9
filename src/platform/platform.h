// Everything the game asks of the operating system. Text and paths are UTF-8.
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H
#include "base/arena.h"
#include "base/calendar.h"
#include "base/input.h"
#include "base/problem.h"

// The program proper, defined in app/ and called by the back end's entry point.
int kazik_main(int argument_count, char **arguments);

// ---- Process

void platform_print(const char *text);       // Standard output, flushed.
void platform_print_error(const char *text); // Standard error, flushed.
// Ends the process without any shutdown handling.
void platform_exit_at_once(int code);
int64_t platform_time_us(void);   // Monotonic.
int platform_minute_of_day(void); // Local time.
date_t platform_date(void);       // Local too.
uint64_t platform_entropy(void);
language_t platform_language(void);
int platform_core_count(void);
bool platform_has_avx2(void);
// Lets the system take back the pages of this memory, whose contents are lost until it is written.
void platform_discard_memory(void *start, size_t size);

// ---- Files

enum { PATH_CAPACITY = 4096 };

typedef enum { FILE_READ, FILE_MISSING, FILE_TOO_LARGE, FILE_UNREADABLE } file_status_t;

// Reads a whole file, or standard input when the path is NULL. Any other status than FILE_READ
// sets the problem.
file_status_t platform_read_file(const char *path, size_t size_limit, arena_t *arena,
                                 bytes_t *contents, problem_t *problem);
// Writes beside the file, flushes to the disk and swaps: a failure leaves the old file whole.
bool platform_replace_file(const char *path, bytes_t contents, problem_t *problem);
bool platform_rename_file(const char *from, const char *to, problem_t *problem);
bool platform_make_folders(const char *path, problem_t *problem);
bool platform_is_folder(const char *path);
// Calls `visit` with the name of each file, in no set order. A missing folder is an empty one.
bool platform_list_folder(const char *path, void (*visit)(void *context, const char *name),
                          void *context, problem_t *problem);

typedef enum { FOLDER_PROGRAM, FOLDER_LOCAL_DATA, FOLDER_ROAMING_DATA } known_folder_t;
bool platform_known_folder(known_folder_t folder, char path[PATH_CAPACITY]);

typedef struct file_lock file_lock_t;
typedef enum { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } lock_status_t;
// The system drops the lock when the process ends, however it ends.
lock_status_t platform_lock_file(const char *path, file_lock_t **lock, problem_t *problem);
void platform_unlock_file(file_lock_t *lock);

// A file built into the program, by its path under assets/. Its data is NULL if there is none.
bytes_t platform_embedded_file(const char *path);
// Copies some of one without bringing the program's own pages into memory, where they would stay.
void platform_copy_embedded(void *copy, bytes_t part);

// ---- Threads

typedef struct thread thread_t;
typedef struct semaphore semaphore_t;

thread_t *platform_thread_start(void (*run)(void *context), void *context); // NULL on failure.
void platform_thread_join(thread_t *thread);
void platform_thread_yield(void);
void platform_thread_sleep(int duration_ms);
semaphore_t *platform_semaphore_create(int count);
void platform_semaphore_destroy(semaphore_t *semaphore);
void platform_semaphore_post(semaphore_t *semaphore);
void platform_semaphore_wait(semaphore_t *semaphore);

// Sequentially consistent. MSVC's C has no <stdatomic.h>.
typedef struct {
    volatile int32_t value;
} atomic_counter_t;

int32_t platform_atomic_add(atomic_counter_t *counter, int32_t amount); // Returns the old value.
int32_t platform_atomic_load(const atomic_counter_t *counter);
void platform_atomic_store(atomic_counter_t *counter, int32_t value);
#endif
