// The table of key names.
#include "base/key_names.h"

#include "base/utf8.h"

typedef struct {
    scan_code_t key;
    const char *name;
} named_key_t;

static const named_key_t NAMES[] = {
    {0x01, "escape"},    {0x02, "1"},           {0x03, "2"},
    {0x04, "3"},         {0x05, "4"},           {0x06, "5"},
    {0x07, "6"},         {0x08, "7"},           {0x09, "8"},
    {0x0a, "9"},         {0x0b, "0"},           {0x0c, "minus"},
    {0x0d, "equals"},    {0x0e, "backspace"},   {0x0f, "tab"},
    {0x10, "q"},         {0x11, "w"},           {0x12, "e"},
    {0x13, "r"},         {0x14, "t"},           {0x15, "y"},
    {0x16, "u"},         {0x17, "i"},           {0x18, "o"},
    {0x19, "p"},         {0x1a, "leftbracket"}, {0x1b, "rightbracket"},
    {0x1c, "enter"},     {0x1d, "ctrl"},        {0x1e, "a"},
    {0x1f, "s"},         {0x20, "d"},           {0x21, "f"},
    {0x22, "g"},         {0x23, "h"},           {0x24, "j"},
    {0x25, "k"},         {0x26, "l"},           {0x27, "semicolon"},
    {0x28, "quote"},     {0x29, "backquote"},   {0x2a, "shift"},
    {0x2b, "backslash"}, {0x2c, "z"},           {0x2d, "x"},
    {0x2e, "c"},         {0x2f, "v"},           {0x30, "b"},
    {0x31, "n"},         {0x32, "m"},           {0x33, "comma"},
    {0x34, "period"},    {0x35, "slash"},       {0x36, "rshift"},
    {0x37, "padstar"},   {0x38, "alt"},         {0x39, "space"},
    {0x3a, "capslock"},  {0x3b, "f1"},          {0x3c, "f2"},
    {0x3d, "f3"},        {0x3e, "f4"},          {0x3f, "f5"},
    {0x40, "f6"},        {0x41, "f7"},          {0x42, "f8"},
    {0x43, "f9"},        {0x44, "f10"},         {0x47, "pad7"},
    {0x48, "pad8"},      {0x49, "pad9"},        {0x4a, "padminus"},
    {0x4b, "pad4"},      {0x4c, "pad5"},        {0x4d, "pad6"},
    {0x4e, "padplus"},   {0x4f, "pad1"},        {0x50, "pad2"},
    {0x51, "pad3"},      {0x52, "pad0"},        {0x53, "padperiod"},
    {0x56, "iso"},       {0x57, "f11"},         {0x58, "f12"},
    {0x11c, "padenter"}, {0x11d, "rctrl"},      {0x135, "padslash"},
    {0x138, "ralt"},     {0x147, "home"},       {0x148, "up"},
    {0x149, "pageup"},   {0x14b, "left"},       {0x14d, "right"},
    {0x14f, "end"},      {0x150, "down"},       {0x151, "pagedown"},
    {0x152, "insert"},   {0x153, "delete"},
};

static const named_key_t OTHER_SPELLINGS[] = {
    {0x01, "esc"},  {0x1c, "return"}, {0x1d, "control"}, {0x1d, "lctrl"}, {0x2a, "lshift"},
    {0x38, "lalt"}, {0x149, "pgup"},  {0x151, "pgdn"},   {0x153, "del"},  {0x0d, "plus"},
    {0x0c, "-"},    {0x0d, "="},      {0x0d, "+"},       {0x1a, "["},     {0x1b, "]"},
    {0x27, ";"},    {0x28, "'"},      {0x29, "`"},       {0x2b, "\\"},    {0x33, ","},
    {0x34, "."},    {0x35, "/"},      {0x35, "?"},
};

const char *key_name(scan_code_t key)
{
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        if (NAMES[index].key == key) {
            return NAMES[index].name;
        }
    }
    return NULL;
}

static scan_code_t find_key(const named_key_t *table, int count, const char *name)
{
    for (int index = 0; index < count; index++) {
        if (utf8_equal_ignoring_case(table[index].name, name)) {
            return table[index].key;
        }
    }
    return KEY_NONE;
}

scan_code_t key_from_name(const char *name)
{
    scan_code_t key = find_key(NAMES, COUNT_OF(NAMES), name);
    return key ? key : find_key(OTHER_SPELLINGS, COUNT_OF(OTHER_SPELLINGS), name);
}
