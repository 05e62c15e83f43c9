// The screenshot key.
#ifndef APP_SCREENSHOT_H
#define APP_SCREENSHOT_H
#include "app/app.h"

// Saves the picture, without notices, under a new name in the data folder, and says where.
void screenshot_take(app_t *app);
#endif
