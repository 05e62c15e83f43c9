// The kernels for x86-64 processors without AVX2.
#include "render/frame.h"

#ifdef RENDER_HAS_SSE2
#define LANES_SSE2
#include "render/kernels/all.h"

const kernels_t kernels_sse2 = KERNEL_TABLE;
#endif
