// The kernels in plain C.
#include "render/kernels/all.h"

const kernels_t kernels_plain = KERNEL_TABLE;
