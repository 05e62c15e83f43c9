// Counts days by whole years and months, which is quick enough for a date a second.
#include "base/calendar.h"

enum { EPOCH_YEAR = 1970, MONTHS = 12, FEBRUARY = 2, SHORT_YEAR_DAYS = 365 };

static int leap_years_through(int year)
{
    return year / 4 - year / 100 + year / 400;
}

static int days_in_month(int year, int month)
{
    static const int DAYS[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_leap = leap_years_through(year) > leap_years_through(year - 1);
    return DAYS[month - 1] + (month == FEBRUARY && is_leap);
}

int calendar_day(date_t date)
{
    int day = (date.year - EPOCH_YEAR) * SHORT_YEAR_DAYS + leap_years_through(date.year - 1) -
              leap_years_through(EPOCH_YEAR - 1) + date.day - 1;
    for (int month = 1; month < date.month; month++) {
        day += days_in_month(date.year, month);
    }
    return day;
}

date_t calendar_date(int day)
{
    date_t date = {EPOCH_YEAR + day / SHORT_YEAR_DAYS, 1, 1};
    while (calendar_day(date) > day) {
        date.year--;
    }
    date.day += day - calendar_day(date);
    while (date.day > days_in_month(date.year, date.month)) {
        date.day -= days_in_month(date.year, date.month);
        date.year += date.month == MONTHS;
        date.month = date.month % MONTHS + 1;
    }
    return date;
}

bool calendar_is_valid(date_t date)
{
    return date.year >= CALENDAR_FIRST_YEAR && date.year <= CALENDAR_LAST_YEAR && date.month >= 1 &&
           date.month <= MONTHS && date.day >= 1 &&
           date.day <= days_in_month(date.year, date.month);
}
