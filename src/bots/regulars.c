// The guests' names and grades.
#include "bots/regulars.h"

static const struct {
    const char *id;
    grade_t grade;
} regulars[RIVAL_COUNT] = {
    [REGULAR_KABAN] = {"kaban", GRADE_WEAK},
    [REGULAR_SHUSTRY] = {"shustry", GRADE_MIDDLING},
    [REGULAR_GRAFINYA] = {"grafinya", GRADE_STRONG},
    [REGULAR_DOCENT] = {"docent", GRADE_STRONG},
    [REGULAR_MAJOR] = {"major", GRADE_STRONG},
    [REGULAR_ZINA] = {"zina", GRADE_STRONG},
    [REGULAR_STAMBUL] = {"stambul", GRADE_MIDDLING},
    [REGULAR_STREKOZA] = {"strekoza", GRADE_WEAK},
    [REGULAR_BOTSMAN] = {"botsman", GRADE_WEAK},
    [REGULAR_MAESTRO] = {"maestro", GRADE_MIDDLING},
    [REGULAR_OWNER] = {"owner", GRADE_STRONG},
};

const char *regular_id(regular_t regular)
{
    return regulars[regular].id;
}

grade_t regular_grade(regular_t regular)
{
    return regulars[regular].grade;
}

int64_t grade_highest_stake(grade_t grade)
{
    static const int64_t stakes[GRADE_COUNT] = {100, 1000, 5000};
    return stakes[grade];
}
