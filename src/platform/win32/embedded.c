// Finds a built-in file among the exe's resources. The first resource lists their paths, one a
// line, and the files follow in that order.
#include "platform/win32/system.h"

#include <string.h>

enum { INDEX_RESOURCE = 1 };

static bytes_t load_resource(int number)
{
    HRSRC resource = FindResourceW(NULL, MAKEINTRESOURCEW(number), RT_RCDATA);
    if (!resource) {
        return (bytes_t){NULL, 0};
    }
    return (bytes_t){LockResource(LoadResource(NULL, resource)), SizeofResource(NULL, resource)};
}

bytes_t platform_embedded_file(const char *path)
{
    bytes_t index = load_resource(INDEX_RESOURCE);
    size_t length = strlen(path);
    size_t start = 0;
    int number = INDEX_RESOURCE + 1;
    for (size_t end = 0; end < index.size; end++) {
        if (index.data[end] != '\r' && index.data[end] != '\n') {
            continue;
        }
        if (end - start == length && memcmp(index.data + start, path, length) == 0) {
            return load_resource(number);
        }
        number += index.data[end] == '\n';
        start = end + 1;
    }
    return (bytes_t){NULL, 0};
}
