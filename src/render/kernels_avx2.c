// The kernels for processors with AVX2. Nothing else in the game may use those instructions.
#define LANES_AVX2
#include "render/kernels/all.h"

const kernels_t kernels_avx2 = KERNEL_TABLE;
