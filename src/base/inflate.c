// One table look-up decodes nearly every symbol with its extra bits, and one refill of a 64-bit
// buffer serves a whole length and distance. Past the end of the input the reader yields zeroes,
// and the block's end finds out; the output's size bounds the work done until then.
#include "base/inflate.h"

#include <string.h>

enum { LONGEST_CODE = 15, TABLE_BITS = 11 };
enum { LITERAL_SYMBOLS = 288, DISTANCE_SYMBOLS = 32, CODE_LENGTH_SYMBOLS = 19 };
enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, LAST_LENGTH = 285, LAST_DISTANCE = 29 };
enum { LONGEST_MATCH = 258, COPY_STEP = 16 };
enum { BLOCK_STORED, BLOCK_FIXED, BLOCK_DYNAMIC };

typedef struct {
    bytes_t input;
    size_t position; // May pass the end.
    uint64_t bits;
    int bit_count;
} bit_reader_t;

// What a code stands for. Its low byte is how many bits it takes with its extra bits, and the next
// how many without. Its high half is the literal, or the amount to which the extra bits are added.
typedef uint32_t entry_t;
enum { CODE_BITS_SHIFT = 8, VALUE_SHIFT = 16 };
enum { IS_LITERAL = 1 << 12, IS_AMOUNT = 1 << 13, IS_END = 1 << 14, IS_INVALID = 1 << 15 };

typedef struct {
    entry_t table[1 << TABLE_BITS]; // 0 for longer codes.
    uint16_t counts[LONGEST_CODE + 1];
    entry_t entries[LITERAL_SYMBOLS]; // In the order of their codes.
} huffman_t;

typedef struct {
    bit_reader_t reader;
    uint8_t *start, *next, *end;
    huffman_t literals, distances;
} inflater_t;

// Leaves at least 56 bits in the buffer.
static inline void refill(bit_reader_t *reader)
{
    uint64_t word = 0;
    if (reader->position + 8 <= reader->input.size) {
        const uint8_t *next = reader->input.data + reader->position;
        word = read_le32(next) | (uint64_t)read_le32(next + 4) << 32;
    } else {
        for (size_t index = reader->input.size; index > reader->position; index--) {
            word = word << 8 | reader->input.data[index - 1];
        }
    }
    reader->bits |= word << reader->bit_count;
    reader->position += (63 - reader->bit_count) >> 3;
    reader->bit_count |= 56;
}

static inline int take_bits(bit_reader_t *reader, int count)
{
    int value = (int)(reader->bits & ((1U << count) - 1));
    reader->bits >>= count;
    reader->bit_count -= count;
    return value;
}

static size_t bytes_used(const bit_reader_t *reader)
{
    return reader->position - reader->bit_count / 8;
}

// Lengths and distances are small floating-point numbers: `1 << precision` symbols to each
// doubling.
static entry_t amount_entry(int symbol, int precision, int least)
{
    int extra_bits = max_int((symbol >> precision) - 1, 0);
    int leading = extra_bits ? 1 << precision | (symbol & ((1 << precision) - 1)) : symbol;
    return (entry_t)(least + (leading << extra_bits)) << VALUE_SHIFT | IS_AMOUNT | extra_bits;
}

static entry_t literal_or_length(int symbol)
{
    if (symbol <= END_OF_BLOCK) {
        return symbol < END_OF_BLOCK ? symbol << VALUE_SHIFT | IS_LITERAL : IS_END;
    }
    if (symbol >= LAST_LENGTH) {
        return symbol == LAST_LENGTH ? LONGEST_MATCH << VALUE_SHIFT | IS_AMOUNT : IS_INVALID;
    }
    return amount_entry(symbol - FIRST_LENGTH, 2, 3);
}

static entry_t distance_entry(int symbol)
{
    return symbol <= LAST_DISTANCE ? amount_entry(symbol, 1, 1) : IS_INVALID;
}

// Codes are packed from their highest bit.
static inline int reversed(int pattern, int length)
{
    pattern = (pattern & 0x5555) << 1 | (pattern >> 1 & 0x5555);
    pattern = (pattern & 0x3333) << 2 | (pattern >> 2 & 0x3333);
    pattern = (pattern & 0x0f0f) << 4 | (pattern >> 4 & 0x0f0f);
    return ((pattern & 0xff) << 8 | pattern >> 8) >> (16 - length);
}

// A table for codes of one more bit is the table so far twice over, and those codes.
static void fill_table(huffman_t *code)
{
    code->table[0] = 0;
    int index = 0;
    int pattern = 0;
    for (int length = 1; length <= TABLE_BITS; length++, pattern *= 2) {
        int half = 1 << (length - 1);
        memcpy(&code->table[half], code->table, sizeof(entry_t) * (size_t)half);
        for (int left = code->counts[length]; left > 0; left--) {
            code->table[reversed(pattern++, length)] = code->entries[index++];
        }
    }
}

// False if the lengths claim more codes than exist. Unused codes decode as invalid.
static bool build_code(huffman_t *code, const uint8_t *lengths, int count,
                       entry_t (*meaning)(int symbol))
{
    memset(code->counts, 0, sizeof code->counts);
    for (int symbol = 0; symbol < count; symbol++) {
        code->counts[lengths[symbol]]++;
    }
    int offsets[LONGEST_CODE + 2] = {0};
    int free_codes = 1;
    for (int length = 1; length <= LONGEST_CODE; length++) {
        free_codes = free_codes * 2 - code->counts[length];
        if (free_codes < 0) {
            return false;
        }
        offsets[length + 1] = offsets[length] + code->counts[length];
    }
    for (int symbol = 0; symbol < count; symbol++) {
        if (lengths[symbol]) {
            code->entries[offsets[lengths[symbol]]++] =
                meaning(symbol) + lengths[symbol] + (lengths[symbol] << CODE_BITS_SHIFT);
        }
    }
    fill_table(code);
    return true;
}

// Walks down the code a bit at a time, and returns what a table entry would hold.
static entry_t find_long_code(const huffman_t *code, uint64_t bits)
{
    int rank = 0; // Among the codes, complete or not, of the current length.
    int index = 0;
    for (int length = 1; length <= LONGEST_CODE; length++, bits >>= 1) {
        rank = rank * 2 + (int)(bits & 1);
        if (rank < code->counts[length]) {
            return code->entries[index + rank];
        }
        rank -= code->counts[length];
        index += code->counts[length];
    }
    return IS_INVALID;
}

static inline entry_t look_up(const bit_reader_t *reader, const huffman_t *code)
{
    entry_t entry = code->table[reader->bits & ((1 << TABLE_BITS) - 1)];
    return entry ? entry : find_long_code(code, reader->bits);
}

static inline int take_literal(bit_reader_t *reader, entry_t entry)
{
    take_bits(reader, (uint8_t)entry);
    return (int)(entry >> VALUE_SHIFT);
}

static inline size_t take_amount(bit_reader_t *reader, entry_t entry)
{
    int code_bits = entry >> CODE_BITS_SHIFT & LONGEST_CODE;
    return (entry >> VALUE_SHIFT) + (size_t)(take_bits(reader, (uint8_t)entry) >> code_bits);
}

// May write up to two steps too many, but never beyond `end`.
static inline void copy_match(uint8_t *next, const uint8_t *end, size_t distance, size_t length)
{
    const uint8_t *from = next - distance;
    if ((size_t)(end - next) < length + 2 * (size_t)COPY_STEP) {
        for (size_t done = 0; done < length; done++) {
            next[done] = from[done];
        }
    } else if (distance >= COPY_STEP) {
        memcpy(next, from, COPY_STEP);
        for (size_t done = COPY_STEP; done < length; done += COPY_STEP) {
            memcpy(next + done, from + done, COPY_STEP);
        }
    } else if (distance == 1 || distance == sizeof(uint32_t)) { // A run of bytes or of pixels.
        uint32_t pixel;
        memcpy(&pixel, from, sizeof pixel);
        pixel = distance == 1 ? *from * 0x01010101U : pixel;
        const uint32_t run[COPY_STEP / sizeof pixel] = {pixel, pixel, pixel, pixel};
        for (size_t done = 0; done < length; done += COPY_STEP) {
            memcpy(next + done, run, COPY_STEP);
        }
    } else {
        // Only a step's first `distance` bytes are right, and the next step overwrites the rest.
        uint8_t pattern[COPY_STEP];
        memcpy(pattern, from, COPY_STEP);
        for (size_t done = 0; done < length; done += distance) {
            memcpy(next + done, pattern, COPY_STEP);
        }
    }
}

static bool read_coded_block(inflater_t *inflater)
{
    // Local copies, which writes through a byte pointer cannot alias, stay in registers.
    bit_reader_t reader = inflater->reader;
    uint8_t *next = inflater->next;
    const uint8_t *start = inflater->start;
    const uint8_t *end = inflater->end;
    refill(&reader);
    entry_t entry = look_up(&reader, &inflater->literals);
    for (;;) {
        if (entry & IS_LITERAL && next < end) {
            *next++ = (uint8_t)take_literal(&reader, entry);
            entry = look_up(&reader, &inflater->literals); // Need not wait for the refill.
            refill(&reader);
            continue;
        }
        if (!(entry & IS_AMOUNT)) {
            take_literal(&reader, entry);
            break;
        }
        size_t length = take_amount(&reader, entry);
        entry_t back = look_up(&reader, &inflater->distances);
        size_t distance = take_amount(&reader, back);
        if (back & IS_INVALID || distance > (size_t)(next - start) ||
            length > (size_t)(end - next)) {
            break;
        }
        refill(&reader);
        entry = look_up(&reader, &inflater->literals);
        copy_match(next, end, distance, length);
        next += length;
    }
    inflater->reader = reader;
    inflater->next = next;
    return entry & IS_END;
}

static bool read_stored_block(inflater_t *inflater)
{
    bytes_t input = inflater->reader.input;
    size_t position = bytes_used(&inflater->reader) + 4;
    if (position > input.size) {
        return false;
    }
    size_t size = read_le16(input.data + position - 4);
    if ((size ^ read_le16(input.data + position - 2)) != UINT16_MAX ||
        size > input.size - position || size > (size_t)(inflater->end - inflater->next)) {
        return false;
    }
    memcpy(inflater->next, input.data + position, size);
    inflater->next += size;
    inflater->reader = (bit_reader_t){.input = input, .position = position + size};
    return true;
}

static bool build_fixed_codes(inflater_t *inflater)
{
    uint8_t literals[LITERAL_SYMBOLS];
    memset(literals, 8, sizeof literals);
    memset(literals + 144, 9, 256 - 144);
    memset(literals + 256, 7, 280 - 256);
    uint8_t distances[DISTANCE_SYMBOLS];
    memset(distances, 5, sizeof distances);
    return build_code(&inflater->literals, literals, LITERAL_SYMBOLS, literal_or_length) &&
           build_code(&inflater->distances, distances, DISTANCE_SYMBOLS, distance_entry);
}

static bool read_code_lengths(bit_reader_t *reader, const huffman_t *code, uint8_t *lengths,
                              int count)
{
    enum { REPEAT_LAST = 16, FEW_ZEROES = 17, MANY_ZEROES = 18 };
    for (int done = 0; done < count;) {
        refill(reader);
        entry_t entry = look_up(reader, code);
        int symbol = entry & IS_LITERAL ? take_literal(reader, entry) : CODE_LENGTH_SYMBOLS;
        int length = 0;
        int repeats = 1;
        if (symbol < REPEAT_LAST) {
            length = symbol;
        } else if (symbol == REPEAT_LAST && done > 0) {
            length = lengths[done - 1];
            repeats = 3 + take_bits(reader, 2);
        } else if (symbol == FEW_ZEROES) {
            repeats = 3 + take_bits(reader, 3);
        } else if (symbol == MANY_ZEROES) {
            repeats = 11 + take_bits(reader, 7);
        } else {
            return false;
        }
        if (repeats > count - done) {
            return false;
        }
        memset(lengths + done, length, repeats);
        done += repeats;
    }
    return true;
}

static bool read_dynamic_codes(inflater_t *inflater)
{
    static const uint8_t ORDER[CODE_LENGTH_SYMBOLS] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                       11, 4,  12, 3, 13, 2, 14, 1, 15};
    bit_reader_t *reader = &inflater->reader;
    int literal_count = FIRST_LENGTH + take_bits(reader, 5);
    int distance_count = 1 + take_bits(reader, 5);
    int header_count = 4 + take_bits(reader, 4);
    uint8_t lengths[LITERAL_SYMBOLS + DISTANCE_SYMBOLS] = {0};
    for (int index = 0; index < header_count; index++) {
        refill(reader);
        lengths[ORDER[index]] = (uint8_t)take_bits(reader, 3);
    }
    huffman_t header_code;
    return build_code(&header_code, lengths, CODE_LENGTH_SYMBOLS, literal_or_length) &&
           read_code_lengths(reader, &header_code, lengths, literal_count + distance_count) &&
           build_code(&inflater->literals, lengths, literal_count, literal_or_length) &&
           build_code(&inflater->distances, lengths + literal_count, distance_count,
                      distance_entry);
}

static bool read_block(inflater_t *inflater, int kind)
{
    switch (kind) {
    case BLOCK_STORED:
        return read_stored_block(inflater);
    case BLOCK_FIXED:
        return build_fixed_codes(inflater) && read_coded_block(inflater);
    case BLOCK_DYNAMIC:
        return read_dynamic_codes(inflater) && read_coded_block(inflater);
    default:
        return false;
    }
}

bool inflate_exactly(bytes_t input, uint8_t *output, size_t size, problem_t *problem)
{
    inflater_t inflater = {.reader.input = input};
    inflater.start = inflater.next = output;
    inflater.end = output + size;
    bit_reader_t *reader = &inflater.reader;
    for (bool is_last = false; !is_last;) {
        refill(reader);
        is_last = take_bits(reader, 1);
        bool is_valid = read_block(&inflater, take_bits(reader, 2));
        if (bytes_used(reader) > input.size) {
            return problem_set(problem, "the compressed data is cut short");
        }
        if (!is_valid) {
            return problem_set(problem, "the compressed data is damaged");
        }
    }
    if (inflater.next != inflater.end || bytes_used(reader) != input.size) {
        return problem_set(problem, "the compressed data does not match its stated size");
    }
    return true;
}
