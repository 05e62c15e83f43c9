// Dates of the Gregorian calendar, and days counted from 1 January 1970.
#ifndef BASE_CALENDAR_H
#define BASE_CALENDAR_H
#include "base/common.h"

enum { CALENDAR_FIRST_YEAR = 1601, CALENDAR_LAST_YEAR = 30827 }; // All that Windows can be set to.

typedef struct {
    int year, month, day; // January is 1.
} date_t;

int calendar_day(date_t date);
date_t calendar_date(int day);
bool calendar_is_valid(date_t date);
#endif
