// Validates ANM1.
#include "assets/image.h"

#include <inttypes.h>
#include <string.h>

bool animation_parse(bytes_t contents, animation_t *animation, problem_t *problem)
{
    if (contents.size < 4 || memcmp(contents.data, "ANM1", 4) != 0) {
        return problem_set(problem, "not an ANM1 pack: it does not begin with \"ANM1\"");
    }
    if (contents.size < ANM1_HEADER_SIZE) {
        return problem_set(problem, "the ANM1 header is cut short");
    }
    uint64_t width = read_le32(contents.data + 4);
    uint64_t height = read_le32(contents.data + 8);
    uint64_t frame_count = read_le32(contents.data + 12);
    uint64_t stated_size = read_le32(contents.data + 16);
    if (width < 1 || width > ANM1_LARGEST_SIDE || height < 1 || height > ANM1_LARGEST_SIDE) {
        return problem_set(problem, "frames of %" PRIu64 "x%" PRIu64 ": a side must be 1 to %d",
                           width, height, ANM1_LARGEST_SIDE);
    }
    if (frame_count < 1 || frame_count > ANM1_MOST_FRAMES) {
        return problem_set(problem, "%" PRIu64 " frames: there must be 1 to %d", frame_count,
                           ANM1_MOST_FRAMES);
    }
    uint64_t needed_size = width * height * frame_count * sizeof(uint32_t);
    if (stated_size != needed_size) {
        return problem_set(problem,
                           "the header states %" PRIu64 " bytes of payload, but its frames take "
                           "%" PRIu64,
                           stated_size, needed_size);
    }
    uint64_t actual_size = contents.size - ANM1_HEADER_SIZE;
    if (actual_size != needed_size) {
        return problem_set(problem, "the payload is %s: %" PRIu64 " bytes instead of %" PRIu64,
                           actual_size < needed_size ? "cut short" : "too long", actual_size,
                           needed_size);
    }
    const void *pixels = contents.data + ANM1_HEADER_SIZE;
    *animation = (animation_t){(int)width, (int)height, (int)frame_count, pixels};
    return true;
}
