// The gamepads that are plugged in. Only the Windows back end has any.
#ifndef PLATFORM_PAD_PORT_H
#define PLATFORM_PAD_PORT_H
#include "base/gamepad.h"

typedef struct pad_port pad_port_t;

// Returns at once: the driver is loaded, and pads are looked for, on a thread.
pad_port_t *pad_port_open(void);
void pad_port_close(pad_port_t *port);
// All the pads as one. Never waits.
gamepad_t pad_port_read(pad_port_t *port);
#endif
