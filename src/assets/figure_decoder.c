// Answers the questions of figure_model.h from a range-coded stream.
#include "assets/figure_decoder.h"

#include "assets/figure_model.h"

struct coder {
    const uint8_t *odds;
    const uint8_t *next, *end;
    uint32_t low, high, code;
};

static inline void take_byte(coder_t *coder)
{
    coder->code = coder->code << 8 | (coder->next < coder->end ? *coder->next++ : 0);
}

static inline bool code_bit(coder_t *coder, int question, bool answer)
{
    uint32_t middle = figure_split(coder->low, coder->high, coder->odds[question]);
    answer = coder->code <= middle;
    coder->high = answer ? middle : coder->high;
    coder->low = answer ? coder->low : middle + 1;
    while ((coder->low ^ coder->high) >> 24 == 0) {
        coder->low <<= 8;
        coder->high = coder->high << 8 | UINT8_MAX;
        take_byte(coder);
    }
    return answer;
}

size_t figure_odds_size(void)
{
    return ASK_COUNT;
}

size_t figure_plane_size(rect_t bounds)
{
    return (size_t)(bounds.width + 2 * PLANE_MARGIN) * (size_t)(bounds.height + 2 * PLANE_MARGIN);
}

figure_plane_t figure_plane_over(uint8_t *memory, rect_t bounds)
{
    int stride = bounds.width + 2 * PLANE_MARGIN;
    return (figure_plane_t){bounds, &memory[PLANE_MARGIN * stride + PLANE_MARGIN], stride};
}

void figure_decode(const figure_pack_t *pack, bytes_t data, figure_plane_t plane)
{
    coder_t coder = {pack->odds, data.data, data.data + data.size, 0, UINT32_MAX, 0};
    for (size_t byte = 0; byte < sizeof coder.code; byte++) {
        take_byte(&coder);
    }
    code_picture(&coder, pack, plane, NULL);
}
