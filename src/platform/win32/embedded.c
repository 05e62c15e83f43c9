// Finds a built-in file among the exe's resources. The first resource lists their paths, one a
// line, and the files follow in that order.
#include "base/hash.h"
#include "platform/win32/system.h"

#include <string.h>

enum { INDEX_RESOURCE = 1, SLOTS = 1 << 14 }; // Several for every file.

typedef struct {
    bytes_t path; // No data in a free slot.
    int resource;
} slot_t;

static slot_t slots[SLOTS];
static HANDLE program_file = INVALID_HANDLE_VALUE;
static INIT_ONCE slots_are_filled = INIT_ONCE_STATIC_INIT;

static bytes_t load_resource(int number)
{
    HRSRC resource = FindResourceW(NULL, MAKEINTRESOURCEW(number), RT_RCDATA);
    if (!resource) {
        return (bytes_t){NULL, 0};
    }
    return (bytes_t){LockResource(LoadResource(NULL, resource)), SizeofResource(NULL, resource)};
}

// The path's slot, or the free one where it belongs.
static slot_t *slot_of(bytes_t path)
{
    for (uint64_t at = hash_bytes(HASH_START, path.data, path.size) >> 32;; at++) {
        slot_t *slot = &slots[at % SLOTS];
        if (!slot->path.data ||
            (slot->path.size == path.size && memcmp(slot->path.data, path.data, path.size) == 0)) {
            return slot;
        }
    }
}

static BOOL CALLBACK fill_slots(INIT_ONCE *once, void *parameter, void **context)
{
    (void)once;
    (void)parameter;
    (void)context;
    wchar_t program[PATH_CAPACITY];
    if (GetModuleFileNameW(NULL, program, PATH_CAPACITY) < PATH_CAPACITY) {
        program_file = CreateFileW(program, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, NULL,
                                   OPEN_EXISTING, 0, NULL);
    }
    bytes_t index = load_resource(INDEX_RESOURCE);
    size_t start = 0;
    int resource = INDEX_RESOURCE + 1;
    for (size_t end = 0; end < index.size && resource < SLOTS; end++) {
        if (index.data[end] != '\r' && index.data[end] != '\n') {
            continue;
        }
        bytes_t path = {index.data + start, end - start};
        if (path.size > 0) {
            *slot_of(path) = (slot_t){path, resource++};
        }
        start = end + 1;
    }
    return TRUE;
}

bytes_t platform_embedded_file(const char *path)
{
    InitOnceExecuteOnce(&slots_are_filled, fill_slots, NULL, NULL);
    const slot_t *slot = slot_of((bytes_t){(const uint8_t *)path, strlen(path)});
    return slot->path.data ? load_resource(slot->resource) : (bytes_t){NULL, 0};
}

// Where loaded bytes of the program lie in its file, or 0.
static DWORD offset_in_file(const uint8_t *loaded)
{
    const uint8_t *base = (const uint8_t *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers =
        (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
    const IMAGE_SECTION_HEADER *section = IMAGE_FIRST_SECTION(headers);
    for (int left = headers->FileHeader.NumberOfSections; left > 0; left--, section++) {
        DWORD within = (DWORD)(loaded - base) - section->VirtualAddress;
        if (within < section->SizeOfRawData) {
            return section->PointerToRawData + within;
        }
    }
    return 0;
}

void platform_copy_embedded(void *copy, bytes_t part)
{
    OVERLAPPED position = {0};
    position.Offset = offset_in_file(part.data);
    DWORD copied = 0;
    if (position.Offset == 0 ||
        !ReadFile(program_file, copy, (DWORD)part.size, &copied, &position) ||
        copied != part.size) {
        memcpy(copy, part.data, part.size);
    }
}
