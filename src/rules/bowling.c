// Reads frames, bonuses and marks out of a list of rolls.
#include "rules/bowling.h"

#include <string.h>

// A game's rolls sorted into frames, and what the next ball faces.
typedef struct {
    int first_roll[BOWLING_FRAMES + 1];
    bowling_marks_t marks[BOWLING_FRAMES];
    int frame; // From 0.
    int standing;
    bool is_new_rack;
    char last_mark;
} sheet_t;

static char mark_of(const sheet_t *sheet, int pins)
{
    if (pins == sheet->standing) {
        return sheet->is_new_rack ? 'X' : '/';
    }
    return "-123456789"[pins];
}

static bool ends_frame(int frame, const char *marks)
{
    size_t balls = strlen(marks);
    bool has_cleared = strpbrk(marks, "X/") != NULL;
    if (frame < BOWLING_FRAMES - 1) {
        return has_cleared || balls == 2;
    }
    return balls == (has_cleared ? 3U : 2U);
}

static sheet_t read_sheet(const bowling_t *game)
{
    sheet_t sheet = {.standing = BOWLING_PINS, .is_new_rack = true};
    for (int roll = 0; roll < game->roll_count; roll++) {
        char *marks = sheet.marks[sheet.frame].text;
        sheet.last_mark = mark_of(&sheet, game->pins[roll]);
        marks[roll - sheet.first_roll[sheet.frame]] = sheet.last_mark;
        sheet.standing -= game->pins[roll];
        sheet.is_new_rack = sheet.standing == 0;
        if (ends_frame(sheet.frame, marks)) {
            sheet.first_roll[++sheet.frame] = roll + 1;
            sheet.is_new_rack = true;
        }
        sheet.standing = sheet.is_new_rack ? BOWLING_PINS : sheet.standing;
    }
    return sheet;
}

bool bowling_roll(bowling_t *game, int pins)
{
    sheet_t sheet = read_sheet(game);
    if (sheet.frame == BOWLING_FRAMES || pins < 0 || pins > sheet.standing) {
        return false;
    }
    game->pins[game->roll_count++] = (uint8_t)pins;
    return true;
}

int bowling_frame(const bowling_t *game)
{
    return read_sheet(game).frame + 1;
}

bool bowling_is_over(const bowling_t *game)
{
    return bowling_frame(game) > BOWLING_FRAMES;
}

bool bowling_needs_rack(const bowling_t *game)
{
    return read_sheet(game).is_new_rack;
}

// Adds up the balls that count toward the first so many frames. False if some are yet to come.
static bool add_up(const bowling_t *game, int frames, int *total)
{
    sheet_t sheet = read_sheet(game);
    bool is_settled = frames <= sheet.frame;
    *total = 0;
    for (int frame = 0; frame < frames && frame <= sheet.frame; frame++) {
        int first = sheet.first_roll[frame];
        int end = first + (strpbrk(sheet.marks[frame].text, "X/") ? 3 : 2);
        is_settled &= end <= game->roll_count;
        for (int roll = first; roll < min_int(end, game->roll_count); roll++) {
            *total += game->pins[roll];
        }
    }
    return is_settled;
}

int bowling_total(const bowling_t *game, int frame)
{
    int total = 0;
    return add_up(game, frame, &total) ? total : BOWLING_PENDING;
}

int bowling_score(const bowling_t *game)
{
    int total = 0;
    add_up(game, BOWLING_FRAMES, &total);
    return total;
}

bowling_marks_t bowling_marks(const bowling_t *game, int frame)
{
    return read_sheet(game).marks[frame - 1];
}

char bowling_last_mark(const bowling_t *game)
{
    return read_sheet(game).last_mark;
}

int bowling_turn(const bowling_t games[BOWLING_PLAYERS])
{
    if (bowling_is_over(&games[1])) {
        return -1;
    }
    return bowling_frame(&games[0]) > bowling_frame(&games[1]);
}
