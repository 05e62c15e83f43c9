// Packs one picture, counts the answers that packing it would give, or unpacks it again.
#include "assets/figure_decoder.h"
#include "assets/figure_model.h"

struct coder {
    uint32_t *answers; // Noes and yeses of each question, or NULL.
    const uint8_t *odds;
    uint32_t low, high;
    uint8_t *next;
};

// A pack without odds is only counted. Returns the number of bytes written to `packed`.
int press_picture(const uint32_t *palette, int colour_count, const uint8_t *followers,
                  const uint8_t *odds, const uint8_t *picture, uint8_t *model, int width,
                  int height, uint32_t *answers, uint8_t *packed);
void press_unpack(const uint32_t *palette, int colour_count, const uint8_t *followers,
                  const uint8_t *odds, const uint8_t *packed, int size, uint8_t *model, int width,
                  int height);
int press_question_count(void);

static inline bool code_bit(coder_t *coder, int question, bool answer)
{
    if (!coder->odds) {
        coder->answers[2 * question + answer]++;
        return answer;
    }
    uint32_t middle = figure_split(coder->low, coder->high, coder->odds[question]);
    if (answer) {
        coder->high = middle;
    } else {
        coder->low = middle + 1;
    }
    while ((coder->low ^ coder->high) >> 24 == 0) {
        *coder->next++ = (uint8_t)(coder->high >> 24);
        coder->low <<= 8;
        coder->high = coder->high << 8 | UINT8_MAX;
    }
    return answer;
}

static figure_pack_t pack_of(const uint32_t *palette, int colour_count, const uint8_t *followers,
                             const uint8_t *odds)
{
    figure_pack_t pack = {.colour_count = colour_count, .followers = followers, .odds = odds};
    memcpy(&pack.palette[1], palette, sizeof *palette * (size_t)colour_count);
    return pack;
}

int press_picture(const uint32_t *palette, int colour_count, const uint8_t *followers,
                  const uint8_t *odds, const uint8_t *picture, uint8_t *model, int width,
                  int height, uint32_t *answers, uint8_t *packed)
{
    figure_pack_t pack = pack_of(palette, colour_count, followers, odds);
    coder_t coder = {.odds = odds, .high = UINT32_MAX, .next = packed};
    coder.answers = answers;
    code_picture(&coder, &pack, figure_plane_over(model, (rect_t){0, 0, width, height}), picture);
    // The reader finds zeroes past the end, which after this byte still lie within the range.
    *coder.next++ = (uint8_t)(coder.high >> 24);
    return (int)(coder.next - packed);
}

void press_unpack(const uint32_t *palette, int colour_count, const uint8_t *followers,
                  const uint8_t *odds, const uint8_t *packed, int size, uint8_t *model, int width,
                  int height)
{
    figure_pack_t pack = pack_of(palette, colour_count, followers, odds);
    figure_decode(&pack, (bytes_t){packed, (size_t)size},
                  figure_plane_over(model, (rect_t){0, 0, width, height}));
}

int press_question_count(void)
{
    return ASK_COUNT;
}
