// The ten guests as players: who they are and how strong.
#ifndef BOTS_REGULARS_H
#define BOTS_REGULARS_H
#include "base/common.h"

typedef enum {
    REGULAR_KABAN,
    REGULAR_SHUSTRY,
    REGULAR_GRAFINYA,
    REGULAR_DOCENT,
    REGULAR_MAJOR,
    REGULAR_ZINA,
    REGULAR_STAMBUL,
    REGULAR_STREKOZA,
    REGULAR_BOTSMAN,
    REGULAR_MAESTRO,
    REGULAR_COUNT,
    REGULAR_OWNER = REGULAR_COUNT, // No guest: he plays only the final.
    RIVAL_COUNT
} regular_t;

// Each grade has at least three guests, which fills a domino table.
typedef enum { GRADE_WEAK, GRADE_MIDDLING, GRADE_STRONG, GRADE_COUNT } grade_t;

// Their ID in the cast, such as "kaban".
const char *regular_id(regular_t regular);
grade_t regular_grade(regular_t regular);
// The most that guests of a grade will wager on one game.
int64_t grade_highest_stake(grade_t grade);
#endif
